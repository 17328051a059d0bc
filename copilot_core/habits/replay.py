"""Applies a habit to a history: its chances, and whether the action followed."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Self

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Bools, SpanArray
from copilot_core.habits.clock import WallClock, parse_time
from copilot_core.habits.levels import is_at
from copilot_core.habits.model import (
    Action,
    Condition,
    Example,
    Habit,
    LimitTrigger,
    NumericCondition,
    StateCondition,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    Trigger,
    WeekdayCondition,
)
from copilot_core.habits.observations import Actor, Observations, Times
from copilot_core.habits.operated import command_rows, rows_in, rows_under_way
from copilot_core.habits.witnesses import household_activity, trips_in
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

SUN = "sun.sun"
SUN_STATES = {"sunrise": "above_horizon", "sunset": "below_horizon"}
# The miner works on one action at a time.
_CACHED_ACTIONS = 8
# A trip counts from this much later, so that what people do on leaving is still learned.
_LEAVING_SECONDS = HOUR_SECONDS
_CACHED_STATES = 64
# A reading that hovers around a limit passes it once, until it has stayed outside for this long.
_REARMING_SECONDS = 900


@dataclass(frozen=True)
class Chances:
    """The moments at which a habit could have happened. It is a hit where the action followed."""

    at: Times
    # When states were read: at a sequence's trigger, or at the start of a routine's window.
    read_at: Times
    # NaN for a miss.
    action_at: Times

    def __len__(self) -> int:
        return len(self.at)

    @property
    def hit(self) -> Bools:
        return ~np.isnan(self.action_at)

    @property
    def hits(self) -> int:
        return int(np.count_nonzero(self.hit))

    @property
    def confidence(self) -> float:
        return self.hits / len(self) if len(self) else 0.0

    def where(self, chosen: Bools | NDArray[np.intp] | slice) -> "Chances":
        return Chances(self.at[chosen], self.read_at[chosen], self.action_at[chosen])

    def examples(self) -> list[Example]:
        rows = zip(self.at.tolist(), self.action_at.tolist(), self.hit.tolist(), strict=True)
        return [Example(at, action_at if hit else None) for at, action_at, hit in rows]


@dataclass(frozen=True)
class Lookahead:
    """For each of several moments: whether an action was possible then, and when it next happened."""

    # Its state is known, and it is neither in the action's state nor moving.
    ready: Bools
    # When it next is in the action's state; infinite if never.
    next_at: Times
    # Whether that arrival is a change that we may learn from.
    is_learnable: Bools


@dataclass(frozen=True)
class ActionTrack:
    """A device's rows, as they bear on one action."""

    times: Times
    # Whether it came to where the action puts it, and whether that is a change that we may learn from.
    arrives: Bools
    is_learnable: Bools
    # Whether it is elsewhere, and not moving.
    ready: Bools
    # Who asked for each row.
    actors: NDArray[np.int8]
    makers: NDArray[np.int16]


class Replayer:
    """Replays any number of habits on one history."""

    def __init__(self, observations: Observations) -> None:
        self.clock = WallClock(observations.time_zone, observations.start, observations.end)
        self.listening = SpanArray.of(observations.coverage).between(observations.start, observations.end)
        self.trips = trips_in(observations, self.listening)
        leaving = _LEAVING_SECONDS if self.trips.tracked else 0
        self.away = SpanArray([(start + leaving, end) for start, end in self.trips.spans.pairs])
        # The time that counts: we were listening, and the household was not away.
        self.attended = self.listening.without(self.away)
        self._reported = self.attended if self.trips.tracked else self.listening
        self.activity = household_activity(observations)
        self._look_at(observations)

    def _look_at(self, observations: Observations) -> None:
        self.observations = observations
        self.stays = lru_cache(_CACHED_STATES)(partial(_stays, observations))
        self._passings = lru_cache(_CACHED_STATES)(partial(_passings, observations))
        self.track_of = track_of = lru_cache(_CACHED_ACTIONS)(partial(_action_track, observations))
        self._lookahead_by_row = lru_cache(_CACHED_ACTIONS)(
            lambda action: _lookahead_by_row(track_of(action))
        )

    def with_sensors(self, sensors: Observations) -> Self:
        """A view with these sensors added. It reuses the trips, which are slow to work out."""
        view, known = copy(self), self.observations
        tracks, numbers = {**known.tracks, **sensors.tracks}, {**known.numbers, **sensors.numbers}
        view._look_at(replace(known, tracks=tracks, numbers=numbers))
        return view

    def between(self, start: float, end: float) -> Self:
        """A view in which only that stretch of time counts."""
        view = copy(self)
        view.attended = self.attended.between(start, end)
        return view

    def as_reported(self, start: float = -np.inf, end: float = np.inf) -> Self:
        """The view behind every reported figure.

        Days that only look empty are not learned from, but count here, so a wrong guess inflates no figure.
        """
        view = copy(self)
        view.attended = self._reported.between(start, end)
        return view

    def changes(self, entity_id: str, state: str) -> Times:
        """When the entity took that state, in the time that counts."""
        return self.attended.select(self.stays(entity_id, state)[0])

    def done(self, action: Action) -> Times:
        """When the action was taken, in the time that counts."""
        if not action.adjusts:
            return self.changes(action.entity_id, action.state)
        track = self.track_of(action)
        return self.attended.select(track.times[track.arrives & track.is_learnable])

    def firings(self, trigger: Trigger) -> Times:
        match trigger:
            case TimeTrigger():
                return self.clock.daily(
                    parse_time(trigger.time), self.observations.start, self.observations.end
                )
            case SunTrigger():
                return self.stays(SUN, SUN_STATES[trigger.sun])[0] + trigger.offset_seconds
        begins, ends = (
            self._passings(trigger)
            if isinstance(trigger, LimitTrigger)
            else self.stays(trigger.entity_id, trigger.state)
        )
        if not trigger.for_seconds:
            return begins
        due = begins + trigger.for_seconds
        return due[(ends > due) & self.listening.covers(begins, due)]

    def codes_before(self, entity_id: str, times: Times) -> NDArray[np.int32]:
        """The entity's state codes just before those times; -1 where it had no state yet."""
        track = self.observations.tracks[entity_id]
        rows = track.times.searchsorted(times) - 1
        return np.where(rows >= 0, track.codes[rows], -1)

    def values_before(self, entity_id: str, times: Times) -> Times:
        """The entity's readings just before those times; NaN where it had none yet."""
        track = self.observations.numbers.get(entity_id)
        if track is None or not len(track.times):
            return np.full(len(times), np.nan)
        rows = track.times.searchsorted(times) - 1
        return np.where(rows >= 0, track.values[rows], np.nan)

    def holds(self, conditions: Sequence[Condition], at: Times, read_at: Times) -> Bools:
        held = np.ones(len(at), dtype=np.bool_)
        for condition in conditions:
            held &= self._holds(condition, at, read_at)
        return held

    def lookahead(self, action: Action, times: Times) -> Lookahead:
        changes, by_row = self._lookahead_by_row(action)
        # A change in the very same instant did not follow, so it counts as already made.
        rows = changes.searchsorted(times, "right")
        return Lookahead(by_row.ready[rows], by_row.next_at[rows], by_row.is_learnable[rows])

    def chances(self, habit: Habit) -> Chances:
        at = self.firings(habit.trigger)
        read_at = at if habit.is_link else at - habit.within_seconds
        deadline = at + habit.within_seconds
        lookahead = self.lookahead(habit.action, read_at)
        followed = lookahead.next_at <= deadline
        attended = self.attended.covers(read_at, deadline)
        counts = attended & lookahead.ready & (lookahead.is_learnable | ~followed)
        chances = Chances(at, read_at, np.where(followed, lookahead.next_at, np.nan)).where(counts)
        if not habit.conditions:
            return chances
        return chances.where(self.holds(habit.conditions, chances.at, chances.read_at))

    def _holds(self, condition: Condition, at: Times, read_at: Times) -> Bools:
        match condition:
            case StateCondition():
                track = self.observations.tracks.get(condition.entity_id)
                if track is None or not len(track.times) or condition.state not in track.states:
                    return np.zeros(len(at), dtype=np.bool_)
                return np.equal(
                    self.codes_before(track.entity_id, read_at), track.states.index(condition.state)
                )
            case NumericCondition():
                return is_within(condition, self.values_before(condition.entity_id, read_at))
        return holds_by_clock(condition, self.clock, at)


def holds_by_clock(condition: WeekdayCondition | TimeCondition, clock: WallClock, at: Times) -> Bools:
    if isinstance(condition, WeekdayCondition):
        return np.array([day in condition.weekdays for day in range(7)])[clock.weekday(at)]
    after, before = parse_time(condition.after), parse_time(condition.before)
    return (clock.wall(at) - after) % DAY_SECONDS < (before - after) % DAY_SECONDS


def is_within(condition: NumericCondition | LimitTrigger, values: Times) -> Bools:
    above = -np.inf if condition.above is None else condition.above
    below = np.inf if condition.below is None else condition.below
    return (values > above) & (values < below)


def replay(
    observations: Observations, habit: Habit, start: float = -np.inf, end: float = np.inf
) -> list[Example]:
    """The habit's chances whose whole window lies between `start` and `end`, oldest first."""
    return Replayer(observations).as_reported(start, end).chances(habit).examples()


def _stays(observations: Observations, entity_id: str, state: str) -> tuple[Times, Times]:
    """When each stay in that state began and ended."""
    track = observations.states_of(entity_id)
    if track is None or state not in track.states:
        return np.empty(0), np.empty(0)
    begins = (track.codes == track.states.index(state)) & track.changed & (track.actors != Actor.IGNORED)
    return track.times[begins], np.append(track.times[1:], np.inf)[begins]


def _passings(observations: Observations, trigger: LimitTrigger) -> tuple[Times, Times]:
    """When each stay within the limits began and ended."""
    if (track := observations.numbers.get(trigger.entity_id)) is None:
        return np.empty(0), np.empty(0)
    inside = is_within(trigger, track.values)
    turns = np.flatnonzero(inside[1:] != inside[:-1]) + 1
    times = np.concatenate(([-np.inf], track.times[turns], [np.inf]))
    begins = inside[turns] & (np.diff(times[:-1]) >= _REARMING_SECONDS)
    return times[1:-1][begins], times[2:][begins]


def _action_track(observations: Observations, action: Action) -> ActionTrack:
    if action.level is not None and (level := observations.levels.get(action.goal[:2])):
        there = is_at(level, action.level, level.values)
        arrives, is_learnable = there & ~np.append(False, there[:-1]), level.actors != Actor.IGNORED
        ready = ~there & ~np.isnan(level.values)
        return ActionTrack(
            level.times, arrives, level.adjusted & is_learnable, ready, level.actors, level.makers
        )
    if action.adjusts or (track := observations.states_of(action.entity_id)) is None:
        none = np.empty(0, np.bool_)
        return ActionTrack(np.empty(0), none, none, none, np.empty(0, np.int8), np.empty(0, np.int16))
    there, commands = rows_in(track, action.state), command_rows(track)
    actors = track.actors[commands]
    makers = np.full(len(there), -1, np.int16) if track.makers is None else track.makers[commands]
    is_learnable = track.changed & (actors != Actor.IGNORED)
    return ActionTrack(track.times, there, is_learnable, ~there & ~rows_under_way(track), actors, makers)


def _lookahead_by_row(track: ActionTrack) -> tuple[Times, Lookahead]:
    """The track's times, and the lookahead before its first row and after each row."""
    arrivals = np.flatnonzero(track.arrives)
    upcoming = arrivals.searchsorted(np.arange(len(track.times) + 1))
    return track.times, Lookahead(
        ready=np.append(False, track.ready),
        next_at=np.append(track.times[arrivals], np.inf)[upcoming],
        is_learnable=np.append(track.is_learnable[arrivals], False)[upcoming],
    )
