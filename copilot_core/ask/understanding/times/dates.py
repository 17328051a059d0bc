"""Which days a mention of time means. Where it is open, that is the latest that has begun."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from copilot_core.ask.understanding.times.cursor import Fields, UnclearTimeError
from copilot_core.ask.understanding.times.period import each_day

DATE_FIELDS = frozenset({"counted", "week", "weekend", "weekday", "day_of_month", "month", "season", "year"})
LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "weekend": relativedelta(weeks=1),
    "fortnight": relativedelta(weeks=2),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}
_SATURDAY = 5
_DAY = timedelta(1)


class Days(NamedTuple):
    first: date
    last: date
    unit: str | None


def has_date(fields: Fields) -> bool:
    return bool(fields.keys() & {*DATE_FIELDS, "rolling", "preceding"})


def days_of(fields: Fields, today: date, not_before: date | None = None) -> Days | None:
    """`not_before` is for the end of a range, which is the first fit from its start on."""
    around = _counted(fields, today)
    if "day_of_month" in fields:
        day = _day_of_month(fields, around, today, not_before)
        return unit_around(day, "week" if "whole_week" in fields else "day")
    if "whole_week" in fields:
        raise UnclearTimeError
    if "month" in fields:
        if around and around.unit != "year":
            raise UnclearTimeError
        unit = "quarter" if "whole_quarter" in fields else "month"
        around = unit_around(_month(fields, around, today, not_before), unit)
    elif "year" in fields and "week" not in fields:
        if around:
            # "The last week of 2025" is neither last week nor that year.
            raise UnclearTimeError
        around = unit_around(date(fields["year"], 1, 1), "year")
    if "days_of_month" in fields:
        around = _part_of_month(around, fields["days_of_month"])
    if "weekday" in fields:
        day = _weekday(fields["weekday"], fields.get("step"), around, today, not_before)
        return Days(day, day, "day")
    if "weekend" in fields:
        return unit_around(_weekday(_SATURDAY, None, around, today, not_before), "weekend")
    return around


def unit_around(day: date, unit: str) -> Days:
    firsts = {
        "day": day,
        "week": day - timedelta(day.weekday()),
        "weekend": day - timedelta((day.weekday() - _SATURDAY) % 7),
        "month": day.replace(day=1),
        "quarter": day.replace(month=day.month - (day.month - 1) % 3, day=1),
        "year": day.replace(month=1, day=1),
    }
    first = firsts[unit]
    return Days(first, first + _DAY if unit == "weekend" else first + LENGTHS[unit] - _DAY, unit)


def _part_of_month(month: Days | None, part: slice) -> Days:
    if not month or month.unit != "month" or not (days := list(each_day(month.first, month.last))[part]):
        raise UnclearTimeError
    return Days(days[0], days[-1], None)


def _counted(fields: Fields, today: date) -> Days | None:
    if "week" in fields:
        year, week, _ = today.isocalendar()
        year = fields.get("year", year - (fields["week"] > week))
        return unit_around(date.fromisocalendar(year, fields["week"], 1), "week")
    if "counted" not in fields:
        return None
    unit, steps = fields["counted"]
    if steps != int(steps):
        raise UnclearTimeError
    if unit == "weekend" and steps < 0 and today.weekday() < _SATURDAY:
        # On a workday the latest weekend is the last one already.
        steps += 1
    return unit_around(today + LENGTHS[unit] * int(steps), "week" if unit == "fortnight" else unit)


def _day_of_month(fields: Fields, around: Days | None, today: date, not_before: date | None) -> date:
    def fitting() -> Iterator[date]:
        years = [fields["year"]] if "year" in fields else range(today.year - 4, today.year + 2)
        for year in years:
            for month in [fields["month"]] if "month" in fields else range(1, 13):
                if (
                    1 <= month <= 12
                    and 1 <= fields["day_of_month"] <= unit_around(date(year, month, 1), "month").last.day
                ):
                    yield date(year, month, fields["day_of_month"])

    days = [day for day in fitting() if not around or around.first <= day <= around.last]
    day = _nearest(days, today, not_before)
    if fields.get("weekday", day.weekday()) != day.weekday():
        raise UnclearTimeError
    return day


def _month(fields: Fields, around: Days | None, today: date, not_before: date | None) -> date:
    if year := fields.get("year") or (around and around.first.year):
        return date(year, fields["month"], 1)
    firsts = [date(year, fields["month"], 1) for year in range(today.year - 3, today.year + 2)]
    step = fields.get("step")
    if step == 0:
        return date(today.year, fields["month"], 1)
    latest = today.replace(day=1) - _DAY + relativedelta(years=step + 1) if step else today
    return _nearest(firsts, latest, not_before)


def _weekday(
    weekday: int, step: int | None, around: Days | None, today: date, not_before: date | None
) -> date:
    if around:
        days = (around.first + timedelta(offset) for offset in range((around.last - around.first).days + 1))
        fitting = [day for day in days if day.weekday() == weekday]
        if len(fitting) != 1:
            raise UnclearTimeError
        return fitting[0]
    if not_before and not step:
        return not_before + timedelta((weekday - not_before.weekday()) % 7)
    latest = today - _DAY + timedelta(weeks=step + 1) if step else today
    return latest - timedelta((latest.weekday() - weekday) % 7)


def _nearest(days: list[date], latest: date, not_before: date | None) -> date:
    if not days:
        raise UnclearTimeError
    if not_before:
        return next((day for day in days if day >= not_before), days[-1])
    return next((day for day in reversed(days) if day <= latest), days[0])
