"""Days and clock times in the home's time zone."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from copilot_core.times import Micros, Span, from_datetime, to_datetime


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

    def seconds_of_day(self, at: Micros) -> int:
        """By the clock on the wall."""
        local = to_datetime(at, self.zone)
        return (local.hour * 60 + local.minute) * 60 + local.second

    def days_before(self, at: Micros, days: int) -> Micros:
        """At the same time by the clock."""
        return from_datetime(to_datetime(at, self.zone) - timedelta(days))

    def whole_day(self, day: date) -> Span:
        return self.at(day), self.at(day + timedelta(1))


def each_day(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(offset) for offset in range((last - first).days + 1))
