"""The moments, hours and days of one rule, from all that its parts say of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from copilot_core.habits.clock import format_time, parse_time
from copilot_core.habits.model import Action, SunTrigger, TimeCondition, TimeTrigger
from copilot_core.habits.rules.model import DateCondition, SeasonCondition
from copilot_core.history.reader import HistoryReader
from copilot_core.parsing.automating.grouping import TimedPart
from copilot_core.parsing.automating.marks import words_of
from copilot_core.parsing.automating.reading import UndecidedError, WishReading
from copilot_core.parsing.automating.timing import ClockTime, Timing, hours_of
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.times.said import MIDNIGHT, NOON
from copilot_core.times import MINUTE_SECONDS, to_datetime

# "At 7" is taken for the half of the day in which the device has been used so many times as often.
_CLEARLY_MORE = 5
_MINUTES_AROUND, _LATEST_CHANGES, _MOST_DEVICES = 120, 60, 5
_GETTING_UP = range(5 * 60, 8 * 60)
_SMALL_HOURS, _LATE = 6 * 60, 22 * 60


class Hours(NamedTuple):
    condition: TimeCondition
    # Which ends were said with a clock time, and whether the last was with "until".
    has_start: bool
    has_end: bool
    is_until: bool


class RuleClocks:
    def __init__(
        self, group: Sequence[TimedPart], actions: Sequence[Action], reading: WishReading, earlier: str | None
    ) -> None:
        """`earlier` is the time of the rule before."""
        self._earlier = earlier
        self._group, self._actions, self._reading = group, actions, reading
        self._timings = _with_own_days([each.timing for each in group])

    @property
    def moments(self) -> list[TimeTrigger | SunTrigger]:
        suns = [SunTrigger(*each) for timing in self._timings for each in timing.suns]
        return [*suns, *(TimeTrigger(_text(self._minutes(e))) for t in self._timings for e in t.moments)]

    @property
    def days_by_time(self) -> dict[str, frozenset[int]]:
        times = (each for timing in self._timings for each in timing.moments)
        return {_text(self._minutes(each)): each.weekdays for each in times if each.weekdays}

    @property
    def is_dark(self) -> bool | None:
        return next((each.is_dark for each in self._timings if each.is_dark is not None), None)

    @property
    def is_ahead(self) -> bool:
        return any(each.is_ahead for each in self._timings)

    @property
    def dates(self) -> list[DateCondition | SeasonCondition]:
        months = tuple(sorted({month for each in self._timings for month in each.months}))
        days = tuple(sorted({day for each in self._timings for day in each.days_of_month}))
        seasons = (each.season for each in self._timings if each.season)
        return [*seasons, *[DateCondition(months, days)] * bool(months or days)]

    @property
    def weekdays(self) -> frozenset[int] | None:
        days = [each.weekdays for each in self._timings if each.weekdays is not None]
        if days and not frozenset.intersection(*days):
            raise Doubt("unclear")
        return frozenset.intersection(*days) if days else None

    @property
    def hours(self) -> Hours | None:
        exact = [each for each in self._timings if (each.start or each.end) and not each.is_vague]
        # In "in the evening, at 7" the part of the day only tells which 7.
        is_settled = exact or any(each.moments for each in self._timings)
        timed = exact if is_settled else [each for each in self._timings if each.is_vague]
        starts, ends = [each.start for each in timed if each.start], [each.end for each in timed if each.end]
        if starts[1:] or ends[1:]:
            raise Doubt("one_at_a_time")
        if not timed:
            return None
        start, end = (self._minutes(each[0]) if each else None for each in (starts, ends))
        if end is not None and starts and start != starts[0].minutes:
            # Both ends were read twelve hours too early.
            end = (end + NOON) % MIDNIGHT
        condition = TimeCondition(*map(_text, hours_of(start, end)))
        if condition.after == condition.before:
            raise Doubt("which_moment")
        return Hours(
            condition, bool(exact and starts), bool(exact and ends), timed[0].is_until and not starts
        )

    def _minutes(self, time: ClockTime) -> int:
        """Where it may be morning or evening: by other words, by when the device is used, or asked back."""
        early, late = time.minutes, (time.minutes + NOON) % MIDNIGHT
        if not time.is_open:
            return early
        if part := next((each.start for each in self._timings if each.is_vague), None):
            is_past_midnight = part.minutes >= _LATE and early < _SMALL_HOURS
            return late if part.minutes >= NOON and not is_past_midnight else early
        if self._earlier:
            since = parse_time(self._earlier) // MINUTE_SECONDS
            return min(early, late, key=lambda each: (each - since - 1) % MIDNIGHT)
        if self._reading.half_day is not None:
            return late if self._reading.half_day else early
        if not self._actions and early <= _GETTING_UP.start:
            # Nobody wants a notice in the small hours without saying so.
            return late
        key = -MIDNIGHT * self._group[0].part.place - early
        if isinstance(chosen := self._reading.chosen.get(key), int):
            return chosen
        in_the_morning, in_the_evening = self._uses_around(early), self._uses_around(late)
        if max(in_the_morning, in_the_evening) >= _CLEARLY_MORE * (min(in_the_morning, in_the_evening) + 1):
            return early if in_the_morning > in_the_evening else late
        is_for_workdays = (time.weekdays or self.weekdays or {6}).isdisjoint((5, 6)) and early in _GETTING_UP
        if (
            is_for_workdays
            and in_the_morning >= in_the_evening
            and all(a.state != "off" for a in self._actions)
        ):
            return early
        # German has a clock of 24 hours.
        words = words_of(each for timed in self._group for each in timed.part.run)
        if self._reading.setting.language == "de" and any(
            w.form == "clock" or w.text == "uhr" for w in words
        ):
            return early
        raise UndecidedError(key, [(_text(each), each) for each in (early, late)])

    def _uses_around(self, minutes: int) -> int:
        """How often the devices have lately come into their states at about that time of day."""
        readers = self._reading.setting.readers
        history, zone, count = readers[HistoryReader], readers.home.time_zone, 0
        for action in (each for each in self._actions[:_MOST_DEVICES] if not each.adjusts):
            for row in history.last_changes(action.entity_id, _LATEST_CHANGES):
                local = to_datetime(row.at, zone)
                apart = abs((local.hour * 60 + local.minute - minutes + NOON) % MIDNIGHT - NOON)
                count += row.state == action.state and apart <= _MINUTES_AROUND
        return count


def _with_own_days(timings: list[Timing]) -> list[Timing]:
    """In "on at 6, at weekends at 8" the later times take their days from the first."""
    timed = [each for each in timings if each.moments]
    if not timed[1:] or not all(each.weekdays for each in timed[1:]):
        return timings
    taken = frozenset(day for each in timed[1:] for day in each.weekdays or ())

    def own(timing: Timing) -> Timing:
        days = (timing.weekdays or frozenset(range(7))) - taken if timing is timed[0] else timing.weekdays
        return replace(
            timing, moments=[each._replace(weekdays=days) for each in timing.moments], weekdays=None
        )

    return [own(each) if each.moments else each for each in timings]


def _text(minutes: int) -> str:
    return format_time(minutes * MINUTE_SECONDS)
