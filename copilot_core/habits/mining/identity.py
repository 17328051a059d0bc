"""Recognises a known habit in a newly fitted one, and names new ones."""

import hashlib
import math
from collections.abc import Collection

import numpy as np

from copilot_core.habits.clock import parse_time, seconds_to_nearest
from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.model import (
    Habit,
    LimitTrigger,
    StateTrigger,
    SunTrigger,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

_FARTHEST_DRIFT_SECONDS = HOUR_SECONDS
_ID_LENGTH = 10


def distance(replayer: Replayer, mirrors: Mirrors, one: Habit, other: Habit) -> float:
    """How far two habits are apart, from 0; infinite unless they can be the same one, refitted."""
    one, other = (habit.with_entity_ids(mirrors.representative) for habit in (one, other))
    if one.action.goal != other.action.goal:
        return math.inf
    if not _weekdays(one) & _weekdays(other):
        return math.inf
    match one.trigger, other.trigger:
        case StateTrigger() as a, StateTrigger() as b:
            is_same = (a.entity_id, a.state) == (b.entity_id, b.state)
            return abs(one.wait_seconds - other.wait_seconds) if is_same else math.inf
        case LimitTrigger() as old, LimitTrigger() as new:
            is_same = (old.entity_id, old.above is None) == (new.entity_id, new.above is None)
            return abs((old.above or old.below or 0) - (new.above or new.below or 0)) if is_same else math.inf
        case _ if one.is_link or other.is_link:
            return math.inf
        case TimeTrigger() as early, TimeTrigger() as late:
            apart = abs(parse_time(early.time) - parse_time(late.time))
            drift: float = min(apart, DAY_SECONDS - apart)
        case SunTrigger() as first, SunTrigger() as second:
            drift = abs(first.offset_seconds - second.offset_seconds) if first.sun == second.sun else math.inf
        case _:
            # What looked like a time of day in the first weeks can turn out to follow the sun.
            ours, theirs = replayer.firings(one.trigger), replayer.firings(other.trigger)
            gaps = np.abs(seconds_to_nearest(ours, theirs))
            drift = float(np.quantile(gaps, 0.25, method="lower")) if len(gaps) else math.inf
    return drift if drift <= _FARTHEST_DRIFT_SECONDS else math.inf


def new_id(habit: Habit, salt: float, taken: Collection[str]) -> str:
    """The salt keeps an id from giving away a guessable entity id."""
    digest = repr((habit.trigger, habit.action.goal, salt))
    while True:
        digest = hashlib.sha256(digest.encode()).hexdigest()
        if digest[:_ID_LENGTH] not in taken:
            return digest[:_ID_LENGTH]


def _weekdays(habit: Habit) -> set[int]:
    return set(range(7)).intersection(
        *(c.weekdays for c in habit.conditions if isinstance(c, WeekdayCondition))
    )
