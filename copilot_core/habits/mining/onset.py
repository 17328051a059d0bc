"""Habits that began lately, which the months before them would hide."""

import math

import numpy as np

from copilot_core.habits.mining.candidate import FEWEST_DAYS, Candidate, assess
from copilot_core.habits.mining.likelihood import contrast
from copilot_core.habits.replay import Chances, Replayer
from copilot_core.times import DAY_SECONDS

# The shorter one is the longest stretch in which the fewest days of hits can reach the least confidence.
_RECENT_DAYS = (21, 6)
_LEAST_PERIOD_RATIO = 1.5
_NEEDED_NATS = 7.0
_MOST_EARLIER_SHARE = 0.5


def recent_views(replayer: Replayer) -> list[Replayer]:
    """The latest stretches of the history, to be searched on their own."""
    return [
        replayer.between(midnight_before_last(replayer, days * DAY_SECONDS), math.inf)
        for days in _RECENT_DAYS
        if replayer.attended.seconds >= _LEAST_PERIOD_RATIO * days * DAY_SECONDS
    ]


def midnight_before_last(replayer: Replayer, seconds: float) -> float:
    """The midnight after which most nearly that much time counts."""
    midnights = replayer.clock.daily(0, replayer.observations.start, replayer.observations.end)
    remaining = replayer.attended.seconds - replayer.attended.seconds_until(midnights)
    return float(midnights[np.abs(remaining - seconds).argmin()])


def from_its_onset(replayer: Replayer, candidate: Candidate) -> Candidate | None:
    """A candidate of a recent stretch, judged from when it began; None if that stretch was only lucky."""
    chances = replayer.chances(candidate.habit)
    if chances.read_at[0] >= candidate.since:
        # It had no chance before: one of its devices is new.
        return candidate
    onset = _onset(replayer, chances)
    return None if onset is None else assess(replayer.between(onset, math.inf), candidate.habit)


def from_onset_if_any(replayer: Replayer, candidate: Candidate) -> Candidate:
    """A candidate of the whole period, without the weeks before it began."""
    onset = _onset(replayer, candidate.chances)
    return candidate if onset is None else assess(replayer.between(onset, math.inf), candidate.habit)


def _onset(replayer: Replayer, chances: Chances) -> float | None:
    """The first chance of the day from which hits are clearly more than twice as common as before."""
    day_of_chance = np.unique(replayer.clock.day(chances.at), return_inverse=True)[1]
    daily_hits = np.bincount(day_of_chance, chances.hit)
    early_hits, early = daily_hits.cumsum(), np.bincount(day_of_chance).cumsum()
    late_hits, late = chances.hits - early_hits, len(chances) - early
    late_days = np.count_nonzero(daily_hits) - (daily_hits > 0).cumsum()
    rise = contrast(late_hits, late, early_hits, early) * (late_days >= FEWEST_DAYS)
    day = int(rise.argmax())
    if (
        rise[day] < _NEEDED_NATS
        or early_hits[day] / early[day] > _MOST_EARLIER_SHARE * late_hits[day] / late[day]
    ):
        return None
    return float(chances.read_at[early[day]])
