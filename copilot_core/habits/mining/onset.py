"""Habits that began lately, which would drown in the months before them."""

import math

import numpy as np

from copilot_core.habits.clock import DAY
from copilot_core.habits.mining.candidate import Candidate, assess
from copilot_core.habits.mining.likelihood import contrast
from copilot_core.habits.replay import Replayer

# The shorter one is the longest stretch in which the fewest days of hits can reach the least confidence.
_RECENT_DAYS = (21, 6)
_LEAST_PERIOD_RATIO = 1.5
_NEEDED_NATS = 7.0
_MOST_EARLIER_SHARE = 0.5


def recent_views(replayer: Replayer) -> list[Replayer]:
    """The latest stretches of the history, to be searched on their own."""
    return [
        replayer.between(midnight_before_last(replayer, days * DAY), math.inf)
        for days in _RECENT_DAYS
        if replayer.attended.seconds >= _LEAST_PERIOD_RATIO * days * DAY
    ]


def midnight_before_last(replayer: Replayer, seconds: float) -> float:
    """The midnight after which most nearly that much time counts."""
    midnights = replayer.clock.daily(0, replayer.observations.start, replayer.observations.end)
    remaining = replayer.attended.seconds - replayer.attended.seconds_until(midnights)
    return float(midnights[np.abs(remaining - seconds).argmin()])


def from_its_onset(replayer: Replayer, candidate: Candidate) -> Candidate | None:
    """A candidate of a recent stretch, judged from when it began; None if that stretch was only lucky."""
    chances = replayer.chances(candidate.habit)
    days, day_of_chance = np.unique(replayer.clock.day(chances.at), return_inverse=True)
    hits = np.append(0, np.bincount(day_of_chance, chances.hit).cumsum())
    trials = np.append(0, np.bincount(day_of_chance).cumsum())
    latest = int(days.searchsorted(replayer.clock.day(candidate.chances.at[:1])[0]))
    early_hits, early = hits[: latest + 1], trials[: latest + 1]
    rise = contrast(hits[-1] - early_hits, trials[-1] - early, early_hits, early)
    onset = int(rise.argmax())
    if latest == 0:
        # It had no chance before: one of its devices is new.
        return candidate
    earlier_rate = early_hits[onset] / max(early[onset], 1)
    if rise[onset] < _NEEDED_NATS or earlier_rate > _MOST_EARLIER_SHARE * candidate.chances.confidence:
        return None
    if onset == latest:
        return candidate
    since = float(chances.read_at[day_of_chance.searchsorted(onset)])
    return assess(replayer.between(since, math.inf), candidate.habit)
