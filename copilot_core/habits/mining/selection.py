"""Keeps, of the rivals for one action, those that explain something the better ones do not."""

from collections.abc import Iterable, Sequence

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.habits.mining.candidate import FEWEST_DAYS, LEAST_CONFIDENCE, Candidate
from copilot_core.habits.nearness import nearness
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import Replayer

_LEAST_NEW_SHARE = 0.25
_LEAST_NEW_CONFIDENCE = 0.45
# A nearer trigger does as well if it has this share of the other's hits, and nearly its confidence.
_AS_MANY_SHARE = 0.75
_NEARLY_AS_SURE = 0.2
# So prompt a reaction shows that the trigger is the reason, wherever it is.
_PROMPT_SECONDS = 30
_LOOSEST_SECONDS = 1200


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


def without_outdone(replayer: Replayer, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Without links from another room, where a trigger that explains the action does as well."""
    how_near = [nearness(each.habit, replayer.observations.position_of) for each in candidates]
    near = [
        each
        for each, how in zip(candidates, how_near, strict=True)
        if how == "near" and each.habit.within_seconds <= _LOOSEST_SECONDS
    ]

    def is_outdone(link: Candidate) -> bool:
        if link.habit.within_seconds + link.habit.wait_seconds <= _PROMPT_SECONDS:
            return False
        least = max(LEAST_CONFIDENCE, link.chances.confidence - _NEARLY_AS_SURE)
        as_sure = (each for each in near if each.chances.confidence >= least)
        return bool(
            unexplained(link.chances.action_at[link.chances.hit], as_sure).mean() <= 1 - _AS_MANY_SHARE
        )

    return [
        c
        for c, how in zip(candidates, how_near, strict=True)
        if how in ("near", "unknown") or not is_outdone(c)
    ]
