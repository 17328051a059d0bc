"""The times that a period comes to by the calendar. Events and trips are looked up by the engine.

Relative names, with UNIT one of day, week, weekend, month, quarter, year:
    today, yesterday, this_UNIT, last_UNIT, 3_UNITs_ago    whole ones; a week begins on Monday
    monday … sunday                                        the latest that has begun
    monday_last_week, friday_2_weeks_ago                   that day of a week
    past_3_UNITs                                           counted back from now; also minutes and hours
    3_minutes_ago, 3_hours_ago, now                        a moment
"""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import get_args

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.calendar import Calendar, each_day
from copilot_core.figures.query import Period, Times, Weekday
from copilot_core.times import DAY, EPOCH, HOUR, MINUTE, Micros, Span, common, from_datetime, merged, without

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
DAY_MINUTES = 24 * 60
_MOST_DAYS = 25_000
_CLOCK_UNITS = {"minute": MINUTE, "hour": HOUR}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_UNIT = "(?P<unit>minute|hour|day|weekend|week|month|quarter|year)"
_RELATIVE = (
    re.compile(rf"(?P<way>this|last)_{_UNIT}"),
    re.compile(rf"(?P<count>\d{{1,4}})_{_UNIT}s?_(?P<way>ago)"),
    re.compile(rf"(?P<way>past)_(?P<count>\d{{1,4}})_{_UNIT}s?"),
)
_WEEK = re.compile(r"(this|last)_week|\d+_weeks?_ago")
_SYNONYMS = {"today": "this_day", "yesterday": "last_day", "now": "0_minutes_ago"}


@dataclass(frozen=True)
class Spans:
    """They may reach into the future, as "today" does."""

    spans: tuple[Span, ...]
    # From the start of its first day to the end of its last, before hours and exceptions are cut out.
    bounds: Span

    @property
    def start(self) -> Micros:
        return self.spans[0][0] if self.spans else self.bounds[0]

    @property
    def end(self) -> Micros:
        return self.spans[-1][1] if self.spans else self.bounds[1]

    @property
    def is_moment(self) -> bool:
        return self.end == self.start + 1

    def until(self, now: Micros) -> list[Span]:
        return common(self.spans, [(EPOCH, now + 1)])


def spans_of(period: Period, calendar: Calendar) -> Spans:
    if period.at:
        at = _moment(period, period.at, calendar)
        return Spans(((at, at + 1),), (at, at + 1))
    bounds = _bounds(period, calendar, (calendar.since, calendar.now + 1))
    spans = _within(period, bounds, calendar)
    for times in period.except_:
        reach = (calendar.days_before(bounds[0], 1), calendar.days_before(bounds[1], -1))
        spans = without(spans, _within(times, _bounds(times, calendar, reach), calendar))
    return Spans(tuple(spans), bounds)


def named_span(name: str, calendar: Calendar) -> Span:
    """Of a relative name, a date, or a date with a time."""
    if name in WEEKDAYS:
        back = (calendar.today.weekday() - WEEKDAYS.index(name)) % 7
        return calendar.whole_day(calendar.today - timedelta(back))
    matches = (pattern.fullmatch(_SYNONYMS.get(name, name)) for pattern in _RELATIVE)
    weekday, _, week = name.partition("_")
    try:
        if weekday in WEEKDAYS and _WEEK.fullmatch(week):
            monday = calendar.day_of(named_span(week, calendar)[0])
            return calendar.whole_day(monday + timedelta(WEEKDAYS.index(weekday)))
        if match := next(filter(None, matches), None):
            count = int(match.groupdict().get("count") or match["way"] == "last")
            return _relative(match["way"], count, match["unit"], calendar)
        if len(name) <= len("2026-03-01"):
            return calendar.whole_day(date.fromisoformat(name))
        at = from_datetime(datetime.fromisoformat(name), calendar.zone)
    except (ValueError, OverflowError) as error:
        raise InvalidRequestError(
            f"period: {name!r} is no date such as 2026-03-01, and no name such as yesterday, last_week, "
            "2_months_ago or past_7_days."
        ) from error
    return at, at + 1


def minutes_of(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


def clock_of(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def _moment(period: Period, at: str, calendar: Calendar) -> Micros:
    if not re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d|24:00", at):
        return named_span(at, calendar)[0]
    day = calendar.day_of(_bounds(period, calendar, calendar.whole_day(calendar.today))[0])
    return calendar.at(day, minutes_of(at))


def _bounds(times: Times, calendar: Calendar, otherwise: Span) -> Span:
    start, end = named_span(times.relative, calendar) if times.relative else otherwise
    if times.start:
        start = named_span(times.start, calendar)[0]
    if times.end:
        first, last = named_span(times.end, calendar)
        end = first if last == first + 1 else last
    return start, end


def _within(times: Times, bounds: Span, calendar: Calendar) -> list[Span]:
    if bounds[0] >= bounds[1]:
        return []
    if not (times.hours or times.weekdays):
        return [bounds]
    after, before = map(minutes_of, times.hours or ("00:00", "24:00"))
    before += DAY_MINUTES * (before <= after)
    first, last = calendar.day_of(bounds[0]), calendar.day_of(bounds[1] - 1)
    if (last - first).days > _MOST_DAYS:
        raise InvalidRequestError(f"period: hours and weekdays are of at most {_MOST_DAYS} days.")
    # A night belongs to the day on which it begins, unless the period itself begins or ends within a day.
    is_cut = bounds[0] != calendar.at(first)
    days = each_day(first - timedelta(is_cut), last)
    spans = merged(
        (calendar.at(day, after), calendar.at(day, before))
        for day in days
        if not times.weekdays or WEEKDAYS[day.weekday()] in times.weekdays
    )
    end = calendar.at(last, before) if bounds[1] == calendar.whole_day(last)[1] else bounds[1]
    return common(spans, [(bounds[0], end)])


def _relative(way: str, count: int, unit: str, calendar: Calendar) -> Span:
    now, today = calendar.now, calendar.today
    if unit in _CLOCK_UNITS:
        start = now - count * _CLOCK_UNITS[unit]
        if way == "this" or way == "last":
            raise ValueError(unit)
        return start, (now if way == "past" else start) + 1
    if way == "past" and unit in _MONTHS:
        return calendar.days_before(now, (today - months_before(today, count * _MONTHS[unit])).days), now + 1
    if way == "past":
        return now - count * DAY * (1 if unit == "day" else 7), now + 1
    if unit in _MONTHS:
        size = _MONTHS[unit]
        first = months_before(today.replace(day=1), (today.month - 1) % size + count * size)
        return calendar.at(first), calendar.at(months_before(first, -size))
    if unit == "day":
        return calendar.whole_day(today - timedelta(count))
    monday = today - timedelta(today.weekday(), weeks=count)
    # Until Saturday, "this weekend" can only be the one that has been.
    if unit == "weekend" and not count and today.weekday() < 5:
        monday -= timedelta(7)
    return calendar.at(monday + timedelta(5 * (unit == "weekend"))), calendar.at(monday + timedelta(7))


def months_before(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 - months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
