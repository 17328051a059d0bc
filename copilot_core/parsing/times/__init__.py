"""Reads the times that a text names into the history query's periods."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from msgspec.structs import replace

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.calendar import Calendar
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import MOST_CONDITIONS, Period
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.times.comparing import both, sides_of, with_the_present
from copilot_core.parsing.times.placing import TimePlacer
from copilot_core.parsing.times.ranges import left_out, period_of
from copilot_core.parsing.times.said import ClockSaid, SenselessTimeError, TimeSaid
from copilot_core.parsing.times.taking import times_in
from copilot_core.parsing.times.vocabulary import terms_of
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
    # As in "every night last week", where a yes needs each of the days.
    says_every: bool = False

    def __bool__(self) -> bool:
        return bool(self.said)

    def __add__(self, other: Self) -> "TimeWords":
        return TimeWords(
            self.said + other.said, self.words + other.words, self.says_every or other.says_every
        )

    @property
    def has_clock(self) -> bool:
        return any(each.hours.clock or each.bare is not None for each in self.said)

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
            return _read(self.said, TimePlacer(calendar, earlier, with_evening), earlier, compares)
        except (ValueError, OverflowError, IndexError, InvalidRequestError) as error:
            # Also days that the calendar lacks, such as 30 February.
            raise Doubt("unclear", (shown(self.words),)) from error


def take_times(words: Sequence[Word], language: str) -> tuple[TimeWords, list[Word]]:
    """And the other words."""
    said, taken = times_in(words, language)
    places = {word.place for word in taken}
    says_every = any(term.means.role == "every" for term in terms_of(taken, language))
    rest = [word for word in words if word.place not in places]
    return TimeWords(tuple(said), tuple(taken), says_every), rest


def _read(
    said: Sequence[TimeSaid], placer: TimePlacer, earlier: Period | None, compares: bool
) -> PeriodsRead:
    # "The weekend before Christmas" is not all the time before it.
    is_beside = any(a.days.weekend and b.link in ("before", "after") and b.days for a, b in pairwise(said))
    if is_beside or any(each.is_senseless for each in said):
        raise SenselessTimeError
    calendar, (times, exceptions) = placer.calendar, _without_exceptions(_amended(said))
    first, second = sides_of(times, compares)
    if first and second:
        periods = both(first, second, placer)
    elif compares or second:
        periods = with_the_present(first or second, placer, earlier)
    else:
        periods = [period_of(first, placer) if first else earlier or Period()]
    later = _twelve_hours_later(first) if second or not compares else None
    other = period_of(later, placer) if later else None
    if other and spans_of(other, calendar).start > calendar.now:
        other = None
    clock = earlier and (earlier.at or (earlier.hours or [""])[-1])
    if other and not second and clock and clock[2:3] == ":" and clock > "12:00":
        # After "at 3 pm", "and at 5?" is in the afternoon too.
        periods, other = [other], periods[0]
    is_undated = not (earlier or any(each.days for each in times))
    if is_undated and (exceptions or (first and second)) and not any(each.at for each in periods):
        # "In the evening, except on Sundays" is about all evenings, and so is "than in the evening".
        periods, other = [replace(each, relative=None) for each in periods], None
    cut_out = tuple(left_out(each, TimePlacer(calendar)) for each in exceptions)
    periods = [replace(each, except_=each.except_ + cut_out) for each in periods]
    for each in periods:
        is_empty = not spans_of(each, calendar).spans and (each.relative or (each.start and each.end))
        if is_empty or len(each.except_) > MOST_CONDITIONS:
            raise SenselessTimeError
    is_undated &= bool(periods[0].relative or periods[0].start)
    is_either = bool(second) and second[0].joint == "or"
    return PeriodsRead(tuple(periods), other and replace(other, except_=cut_out), is_undated, is_either)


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
            continue
        is_excepting = each.joint == "except" or (is_excepting and (each.link == "and" or each.joint == "or"))
        if is_excepting:
            exceptions.append([each.but(link=None if each.link == "and" else each.link)])
        else:
            times.append(each)
    return times, exceptions


def _twelve_hours_later(times: Sequence[TimeSaid]) -> list[TimeSaid] | None:
    has_days = bool(times[1:]) and any(each.days.day or each.days.week for each in times if each.link)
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
