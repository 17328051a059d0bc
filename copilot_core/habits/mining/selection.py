"""Keeps, of the rivals for one action, those that explain something the better ones do not."""

from collections.abc import Iterable

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.habits.mining.candidate import FEWEST_DAYS, Candidate
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import Replayer

_LEAST_NEW_SHARE = 0.25
_LEAST_NEW_CONFIDENCE = 0.45


def unexplained(action_times: Times, candidates: Iterable[Candidate]) -> Bools:
    """Which action times no candidate has as a hit. A NaN, which is a miss, counts as unexplained."""
    left = np.ones(len(action_times), dtype=np.bool_)
    for candidate in candidates:
        hits = np.append(candidate.chances.action_at[candidate.chances.hit], np.inf)
        left &= hits[hits[:-1].searchsorted(action_times)] != action_times
    return left


def adds_to(replayer: Replayer, candidate: Candidate, kept: Iterable[Candidate]) -> bool:
    """Whether the habit still stands on the chances that the kept ones leave.

    This also removes A→C where A→B and B→C already explain it.
    """
    rest = candidate.chances.where(unexplained(candidate.chances.action_at, kept))
    return len(rest) == len(candidate.chances) or (
        rest.hits >= _LEAST_NEW_SHARE * candidate.chances.hits
        and rest.confidence >= _LEAST_NEW_CONFIDENCE
        and len(np.unique(replayer.clock.day(rest.at[rest.hit]))) >= FEWEST_DAYS
    )
