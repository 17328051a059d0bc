"""The moments, hours and days of one rule, from all that its parts say of them."""

from collections.abc import Sequence
from typing import NamedTuple

from copilot_core.habits.clock import format_time, parse_time
from copilot_core.habits.model import Action, SunTrigger, TimeCondition, TimeTrigger
from copilot_core.habits.reader import HabitReader
from copilot_core.parsing.automating.grouping import TimedPart
from copilot_core.parsing.automating.marks import words_of
from copilot_core.parsing.automating.reading import UndecidedError, WishReading
from copilot_core.parsing.automating.timing import ClockTime, hours_of
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.times.said import MIDNIGHT, NOON
from copilot_core.times import MINUTE_SECONDS

# "At 7" is taken for the half of the day in which the device has been used so many times as often.
_CLEARLY_MORE = 5
_HOURS_AROUND = (-1, 0, 1)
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
        self._timings = [each.timing for each in group]

    @property
    def moments(self) -> list[TimeTrigger | SunTrigger]:
        suns = [SunTrigger(*each) for timing in self._timings for each in timing.suns]
        return [*suns, *(TimeTrigger(_text(self._minutes(e))) for t in self._timings for e in t.moments)]

    @property
    def is_dark(self) -> bool | None:
        return next((each.is_dark for each in self._timings if each.is_dark is not None), None)

    @property
    def months(self) -> set[int]:
        return {month for each in self._timings for month in each.months}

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
        key = -MIDNIGHT * self._group[0].part.place - early
        if isinstance(chosen := self._reading.chosen.get(key), int):
            return chosen
        in_the_morning, in_the_evening = self._uses_around(early), self._uses_around(late)
        if max(in_the_morning, in_the_evening) >= _CLEARLY_MORE * (min(in_the_morning, in_the_evening) + 1):
            return early if in_the_morning > in_the_evening else late
        # German has a clock of 24 hours.
        words = words_of(each for timed in self._group for each in timed.part.run)
        if self._reading.setting.language == "de" and any(
            w.form == "clock" or w.text == "uhr" for w in words
        ):
            return early
        raise UndecidedError(key, [(_text(each), each) for each in (early, late)])

    def _uses_around(self, minutes: int) -> int:
        usage = self._reading.setting.readers[HabitReader].knowledge.usage
        started = (each.entity_id for each in self._actions if each.state not in ("off", "closed"))
        hours = [(minutes // 60 + step) % 24 for step in _HOURS_AROUND]
        return sum(sum(usage.get(key, ())[hour::24]) for key in started for hour in hours)


def _text(minutes: int) -> str:
    return format_time(minutes * MINUTE_SECONDS)
