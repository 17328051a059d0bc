"""A stretch of time that a question is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from copilot_core.times import EPOCH, Micros, Span, common, from_datetime, to_datetime

# Minutes after midnight. The end may lie in the next day.
Window = tuple[int, int]


@dataclass(frozen=True)
class Period:
    spans: tuple[Span, ...]
    is_moment: bool = False
    # How it was put, where it is whole days or the same hours of each.
    days: tuple[date, date] | None = None
    window: Window | None = None
    weekdays: tuple[int, ...] = ()
    # The day, week, month or year that it is one of.
    unit: str | None = None
    # The moment that an hour with no a.m. or p.m. could also mean.
    other_moment: Micros | None = None
    # Whether a moment was given by the clock alone, so that it may be of an earlier day.
    is_undated: bool = False

    @classmethod
    def at(cls, moment: Micros) -> Self:
        return cls(((moment, moment + 1),), is_moment=True)

    @property
    def start(self) -> Micros:
        return self.spans[0][0]

    @property
    def end(self) -> Micros:
        return self.spans[-1][1]

    def until(self, now: Micros) -> list[Span]:
        return common(self.spans, [(EPOCH, now + 1)])


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo
    now: Micros
    # When the home's record begins.
    since: Micros

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    def day_of(self, at: Micros) -> date:
        return to_datetime(at, self.zone).date()

    def at(self, day: date, minutes: int = 0) -> Micros:
        """By the clock on the wall, so that a day with a clock change has 23 or 25 hours."""
        return from_datetime(datetime.combine(day, time(), self.zone) + timedelta(minutes=minutes))

    def days_before(self, at: Micros, days: int) -> Micros:
        """At the same time by the clock."""
        return from_datetime(to_datetime(at, self.zone) - timedelta(days))

    def whole_day(self, day: date) -> Span:
        return self.at(day), self.at(day + timedelta(1))


def each_day(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(offset) for offset in range((last - first).days + 1))
