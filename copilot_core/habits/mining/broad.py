"""Fits routines that are spread over hours: "if the blind is still down at nine, it is up by ten"."""

from collections.abc import Iterable

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.habits.clock import format_time, seconds_to_nearest
from copilot_core.habits.mining.candidate import (
    BROAD_SECONDS,
    FEWEST_BROAD_HITS,
    LEAST_CONFIDENCE,
    Candidate,
    assess,
)
from copilot_core.habits.mining.likelihood import contrast, lower_bound
from copilot_core.habits.mining.splits import WEEKEND, WORKDAYS
from copilot_core.habits.model import Action, Habit, TimeTrigger, WeekdayCondition
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS

_TIMES = np.arange(0, DAY_SECONDS, 900, dtype=np.float64)
_DAY_SETS = (tuple(range(7)), WORKDAYS, WEEKEND)
# Hits beyond misses that a weekday condition must add.
_PRICE_OF_WEEKDAYS = 2
_LEAST_SURE_CONFIDENCE = 0.5
_MOST_ROUTINES = 3
# A routine that follows the sun blocks the times that it covers on this share of the days.
_OVERLAP_SHARE = 0.25


class BroadRoutines:
    """Replays the widest window at every time of day."""

    def __init__(self, replayer: Replayer) -> None:
        self._replayer = replayer
        clock, observations = replayer.clock, replayer.observations
        days = clock.day(clock.daily(DAY_SECONDS / 2, observations.start, observations.end))
        # A row for each day, and a column for each time.
        at = clock.epoch(days[:, None] * DAY_SECONDS + _TIMES)
        attended = replayer.attended.covers(at - BROAD_SECONDS, at + BROAD_SECONDS)
        self._at, self._attended = at[attended.any(1)], attended[attended.any(1)]
        weekdays = clock.weekday(self._at[:, len(_TIMES) // 2])
        self._in_day_set = np.array([np.isin(weekdays, day_set) for day_set in _DAY_SETS], dtype=np.float64)

    def fit(self, action: Action, needed: float, found: Iterable[Habit] = ()) -> list[Candidate]:
        """The best windows with `needed` nats against the rest of the day, clear of the routines `found`."""
        lookahead = self._replayer.lookahead(action, self._at - BROAD_SECONDS)
        ready = lookahead.ready & self._attended
        hits = self._in_day_set @ (ready & (lookahead.next_at <= self._at + BROAD_SECONDS))
        chances = self._in_day_set @ ready
        usable = (hits >= FEWEST_BROAD_HITS) & (hits >= LEAST_CONFIDENCE * chances)
        if usable.any():
            usable &= lower_bound(hits, chances, z=1.0) >= _LEAST_SURE_CONFIDENCE
            usable &= contrast(hits, chances, hits[0].sum(), chances[0].sum()) >= needed
        if not usable.any():
            return []
        gain = np.where(usable, 2 * hits - chances, 0)
        gain[1:] -= _PRICE_OF_WEEKDAYS
        for habit in found:
            gain[self._overlapping(habit)] = 0
        fits: list[Candidate] = []
        while gain.max() > 0 and len(fits) < _MOST_ROUTINES:
            day_set, column = np.unravel_index(gain.argmax(), gain.shape)
            conditions = (WeekdayCondition(_DAY_SETS[day_set]),) if day_set else ()
            habit = Habit("", TimeTrigger(format_time(_TIMES[column])), action, BROAD_SECONDS, conditions)
            fits.append(assess(self._replayer, habit))
            gain[self._overlapping(habit)] = 0
        return fits

    def _overlapping(self, routine: Habit) -> Bools:
        """The windows, by day set and time, that overlap the routine's."""
        firings = self._replayer.firings(routine.trigger)
        weekdays = [c for c in routine.conditions if isinstance(c, WeekdayCondition)]
        firings = firings[self._replayer.holds(weekdays, firings, firings)]
        close = np.abs(seconds_to_nearest(self._at, firings)) < BROAD_SECONDS + routine.within_seconds
        return np.asarray(self._in_day_set @ close > _OVERLAP_SHARE * self._in_day_set.sum(1, keepdims=True))
