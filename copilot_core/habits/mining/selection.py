"""Keeps, of the rivals for one action, those that explain something the better ones do not."""

from collections.abc import Iterable

import numpy as np

from copilot_core.habits.mining.candidate import FEWEST_DAYS, Candidate
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import Replayer

_LEAST_NEW_SHARE = 0.25
_LEAST_NEW_CONFIDENCE = 0.45


def explained_by(candidates: Iterable[Candidate]) -> Times:
    return np.concatenate([np.empty(0), *(c.chances.action_at[c.chances.hit] for c in candidates)])


def adds_to(replayer: Replayer, candidate: Candidate, kept: Iterable[Candidate]) -> bool:
    """Whether the habit still stands on the chances that the kept ones leave.

    This also removes A→C where A→B and B→C tell the story.
    """
    rest = candidate.chances.where(~np.isin(candidate.chances.action_at, explained_by(kept)))
    if len(rest) == len(candidate.chances):
        return True
    return (
        rest.hits >= _LEAST_NEW_SHARE * candidate.chances.hits
        and rest.confidence >= _LEAST_NEW_CONFIDENCE
        and len(np.unique(replayer.clock.day(rest.at[rest.hit]))) >= FEWEST_DAYS
    )
