"""Reads the times that a text names into the history query's periods."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from msgspec.structs import replace

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.calendar import Calendar
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import MOST_CONDITIONS, Period
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.times.days import DayReader, counted_name
from copilot_core.parsing.times.period_reader import OnePeriod
from copilot_core.parsing.times.said import ClockSaid, DaysSaid, SenselessTimeError, TimeSaid, Units
from copilot_core.parsing.times.taking import times_in
from copilot_core.parsing.words import Word, shown


class PeriodsRead(NamedTuple):
    # None, one, or two with the first-named first.
    periods: tuple[Period, ...] = ()
    # The first of them twelve hours apart, where a.m. or p.m. was not said.
    other_half: Period | None = None
    # Whether only hours were said, so that the day is the latest on which they have begun.
    is_undated: bool = False
    # Whether the two are a choice: "on Monday or Tuesday?"
    is_either: bool = False


@dataclass(frozen=True)
class TimeWords:
    said: tuple[TimeSaid, ...] = ()
    words: tuple[Word, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.said)

    def __add__(self, other: Self) -> "TimeWords":
        return TimeWords(self.said + other.said, self.words + other.words)

    @property
    def has_day(self) -> bool:
        return any(each.days for each in self.said)

    def read(
        self,
        calendar: Calendar,
        *,
        earlier: Period | None = None,
        with_evening: bool = False,
        compares: bool = False,
    ) -> PeriodsRead:
        """A follow-up builds on `earlier`. `with_evening` lets "last night" begin at 17:00."""
        if not self.said:
            return PeriodsRead()
        try:
            return _TimesReading(calendar, earlier, with_evening).read(self.said, compares)
        except (ValueError, OverflowError, IndexError, InvalidRequestError) as error:
            # Also days that the calendar lacks, such as 30 February.
            raise Doubt("unclear", (shown(self.words),)) from error


def take_times(words: Sequence[Word], language: str) -> tuple[TimeWords, list[Word]]:
    """And the other words."""
    said, taken = times_in(words, language)
    places = {word.place for word in taken}
    return TimeWords(tuple(said), tuple(taken)), [word for word in words if word.place not in places]


@dataclass(frozen=True)
class _TimesReading:
    calendar: Calendar
    earlier: Period | None
    with_evening: bool

    def read(self, said: Sequence[TimeSaid], compares: bool) -> PeriodsRead:
        if any(each.is_senseless for each in said):
            raise SenselessTimeError
        times, exceptions = _without_exceptions(_amended(said))
        first, second = _sides(times, compares)
        is_either = bool(second) and second[0].joint == "or"
        if first and second:
            first, second = _sharing(first, second), _sharing(second, first)
            periods = self._two(first, second)
        elif compares or second:
            periods = self._with_the_present(first or second, is_second=bool(second))
        else:
            periods = [self._one(first, self.earlier) if first else self.earlier or Period()]
        later = _twelve_hours_later(first) if first and (second or not compares) else None
        other = self._one(later, self.earlier) if later else None
        if other and spans_of(other, self.calendar).start > self.calendar.now:
            other = None
        clock = self.earlier and (self.earlier.at or (self.earlier.hours or [""])[-1])
        if other and not second and clock and clock[2:3] == ":" and clock > "12:00":
            # After "at 3 pm", "and at 5?" is in the afternoon too.
            periods, other = [other], periods[0]
        reader = OnePeriod(self.calendar, None, with_evening=False)
        left_out = tuple(map(reader.exception, exceptions))
        is_undated = not (self.earlier or any(each.days for each in times))
        if is_undated and left_out and not periods[0].at:
            # "In the evening, except on Sundays" is about all evenings.
            periods, other = [replace(each, relative=None) for each in periods], None
        periods = [replace(each, except_=each.except_ + left_out) for each in periods]
        for each in periods:
            is_empty = (each.relative or each.end) and not spans_of(each, self.calendar).spans
            if is_empty or len(each.except_) > MOST_CONDITIONS:
                raise SenselessTimeError
        is_undated &= bool(periods[0].relative or periods[0].start)
        return PeriodsRead(tuple(periods), other and replace(other, except_=left_out), is_undated, is_either)

    def _one(self, times: Sequence[TimeSaid], anchor: Period | None) -> Period:
        return OnePeriod(self.calendar, anchor, self.with_evening).read(times)

    def _two(self, first: list[TimeSaid], second: list[TimeSaid]) -> list[Period]:
        one, days = self._one(first, self.earlier), second[0].days
        meant = DayReader(self.calendar).days_in(one)
        is_named = first[0].days.given() & {"month", "season", "feast", "weekday"}
        if days.given() == {"step"} and meant:
            # "This month than last"
            if is_named:
                days = first[0].days | days
            elif meant.unit:
                days = DaysSaid(counted=Units(meant.unit, days.step or 0))
        elif days == DaysSaid(counted=Units("year", 1)) and meant and meant.unit not in ("year", "day"):
            # "In March than last year" is about March of both.
            days = (
                days.but(same="day")
                if first[0].days.given() & {"counted", "month", "season", "feast"}
                else days
            )
        is_bound = days.shift or days.same or not any(each.hours for each in second)
        other = self._one([second[0].but(days=days), *second[1:]], one if is_bound else None)
        if self._is_same(one, other) and meant and (days.step or (days.counted and days.counted.number)):
            # On a Monday, "this weekend" is over and "last weekend" the one before it.
            unit = "year" if is_named and days.weekday is None else "week"
            other = self._one([TimeSaid(days=DaysSaid(shift=Units(unit, -1)))], one)
        if self._is_same(one, other):
            raise SenselessTimeError
        return [one, other]

    def _with_the_present(self, times: list[TimeSaid], is_second: bool) -> list[Period]:
        """ "More than last week?" is about this week."""
        days = times[0].days if times else DaysSaid()
        if days.same and days.counted and days.counted.unit in ("month", "year") and not self.earlier:
            return self._two([TimeSaid(days=DaysSaid(counted=Units("month", 0)))], times)
        period = self._one(times, self.earlier)
        if self.earlier and not self._is_same(self.earlier, period):
            return [self.earlier, period]
        if period.at:
            return [Period(at="now"), period]
        meant = DayReader(self.calendar).days_in(period)
        if not meant or not meant.unit or (meant.name or "").startswith("past_"):
            raise SenselessTimeError
        present = replace(period, relative=counted_name(meant.unit, 0), start=None, end=None)
        if spans_of(present, self.calendar).start > self.calendar.now:
            raise SenselessTimeError
        if not self._is_same(present, period):
            return [present, period]
        if is_second:
            raise SenselessTimeError
        # "Did we use more this week?"
        return [period, self._one([TimeSaid(days=DaysSaid(shift=Units(meant.unit, -1)))], period)]

    def _is_same(self, one: Period, other: Period) -> bool:
        return one.trip == other.trip and spans_of(one, self.calendar) == spans_of(other, self.calendar)


def _amended(said: Sequence[TimeSaid]) -> Sequence[TimeSaid]:
    """In "yesterday, I mean Monday" a date replaces the date; in "I mean in the evening" it is kept."""
    *before, last = said
    if all(each.joint != "instead" for each in said):
        return said
    if last.joint != "instead" or len(before) > 1:
        raise SenselessTimeError
    first = before[0] if before else TimeSaid()
    both = (first | last).but(joint=first.joint)
    return [both.but(days=last.days or first.days, hours=last.hours or first.hours)]


def _without_exceptions(said: Sequence[TimeSaid]) -> tuple[list[TimeSaid], list[list[TimeSaid]]]:
    times, exceptions, is_excepting = list[TimeSaid](), list[list[TimeSaid]](), False
    for each in said:
        is_open = is_excepting and exceptions[-1][-1].link == "between"
        if is_excepting and (each.link in ("to", "until") or (is_open and each.link == "and")):
            exceptions[-1].append(each)
        elif is_excepting := each.joint == "except" or (
            is_excepting and (each.link == "and" or each.joint == "or")
        ):
            exceptions.append([each.but(link=None if each.link == "and" else each.link)])
        else:
            times.append(each)
    return times, exceptions


def _sides(times: list[TimeSaid], compares: bool) -> tuple[list[TimeSaid], list[TimeSaid]]:
    cuts = [place for place, each in enumerate(times) if each.joint in ("than", "or")]
    if not cuts and compares and len(times) == 2:
        # "The difference between today and yesterday" is no range.
        one, other = times
        is_pair = one.link in (None, "between", "from") and other.link in (None, "and", "to")
        if is_pair and one.clashes(other) and (one.days or not other.link):
            return [one.but(link=None)], [other.but(link=None)]
    if len(cuts) > 1:
        raise SenselessTimeError
    return (times[: cuts[0]], times[cuts[0] :]) if cuts else (times, [])


def _sharing(side: list[TimeSaid], other: list[TimeSaid]) -> list[TimeSaid]:
    """What is said once holds for both: "in the morning or in the evening yesterday"."""
    own, others = side[-1], other[-1]
    if own.days.weekend and others.weekdays:
        own = own.but(days=own.days.but(weekend=None), weekdays=frozenset((5, 6)))
    if not any(each.days for each in side):
        own = own.but(days=others.days.but(weekend=None) if own.weekdays else others.days)
    elif own.days.given() == {"weekday"} and others.days.weekday is not None:
        own = own.but(days=own.days.but(counted=others.days.counted))
    if len(side) == len(other) == 1 and not own.hours and not own.weekdays and others.joint == "or":
        own = own.but(hours=others.hours)
    return [*side[:-1], own]


def _twelve_hours_later(times: Sequence[TimeSaid]) -> list[TimeSaid] | None:
    has_days = any(each.days.day or each.days.week for each in times if each.link)
    clocks = [
        ClockSaid(each.bare * 60) if each.bare is not None and not has_days else each.hours.clock
        for each in times
    ]
    given = [clock for clock in clocks if clock]
    is_open = given and all(clock.is_open for clock in given) and given == sorted(given)
    if not is_open or any(each.hours.named for each in times):
        return None
    return [
        each.but(bare=None, hours=each.hours.but(clock=ClockSaid(clock.minutes, 12))) if clock else each
        for each, clock in zip(times, clocks, strict=True)
    ]
