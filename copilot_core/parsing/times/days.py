"""Which days were said. Where that is open, they are the latest that have begun."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from dateutil.easter import easter

from copilot_core.figures.calendar import Calendar, each_day
from copilot_core.figures.periods import WEEKDAYS, months_before, named_span, spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.times.said import DaysSaid, SenselessTimeError, Units
from copilot_core.parsing.times.vocabulary import TimeUnit

_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_DAYS = {"day": 1, "week": 7, "weekend": 7, "fortnight": 14}
_DAY = timedelta(1)
_YEARLY = {"day", "week", "month", "quarter", "season", "feast"}


class DaysMeant(NamedTuple):
    first: date
    last: date
    # The relative name, where they were said so.
    name: str | None = None

    @property
    def period(self) -> Period:
        return Period(relative=self.name) if self.name else Period(start=str(self.first), end=str(self.last))

    @property
    def unit(self) -> TimeUnit | None:
        """That of which they are a whole one."""
        units: tuple[TimeUnit, ...] = ("day", "weekend", "week", "month", "quarter", "year")
        return next((unit for unit in units if around(self.first, unit)[:2] == self[:2]), None)


def around(day: date, unit: TimeUnit) -> DaysMeant:
    if size := _MONTHS.get(unit):
        first = months_before(day.replace(day=1), (day.month - 1) % size)
        return DaysMeant(first, months_before(first, -size) - _DAY)
    if unit == "day":
        return DaysMeant(day, day)
    monday = day - timedelta(day.weekday())
    return DaysMeant(monday + timedelta(5 * (unit == "weekend")), monday + timedelta(6))


def moved(day: date, unit: TimeUnit, count: float) -> date:
    if count != int(count) or unit in ("minute", "hour"):
        raise SenselessTimeError
    if unit in _MONTHS:
        return months_before(day, -int(count) * _MONTHS[unit])
    return day + timedelta(count * _DAYS[unit])


def counted_name(unit: TimeUnit, back: int) -> str:
    names = ("today", "yesterday") if unit == "day" else (f"this_{unit}", f"last_{unit}")
    return names[back] if back < 2 else f"{back}_{unit}s_ago"


def length_name(units: Units) -> str:
    """Such as 90_minutes. A length has one name, however it was said."""
    unit, count = units
    if unit in _MONTHS and (months := count * _MONTHS[unit]) == int(months):
        name, count = "month", months
    else:
        days = _DAYS.get(unit) or 30 * _MONTHS.get(unit, 0)
        minutes = round(count * {"minute": 1, "hour": 60}.get(unit, 1440 * days))
        is_days = minutes > 1440 and not minutes % 1440 and days
        name, size = ("day", 1440) if is_days else ("minute", 1) if minutes % 60 else ("hour", 60)
        count = minutes // size
    if not count:
        raise SenselessTimeError
    return f"{int(count)}_{name}{'s' * (count != 1)}"


@dataclass(frozen=True)
class DayReader:
    calendar: Calendar
    # The days that "the week before" counts from.
    anchor: DaysMeant | None = None

    def days_in(self, period: Period) -> DaysMeant | None:
        moment = None if period.at and period.at[2:3] == ":" else period.at
        if not (period.relative or period.start or moment):
            return None
        plain = Period(relative=period.relative, start=period.start, end=period.end, at=moment)
        start, end = spans_of(plain, self.calendar).bounds
        return DaysMeant(self.calendar.day_of(start), self.calendar.day_of(end - 1), period.relative)

    def named(self, name: str) -> DaysMeant:
        start, end = named_span(name, self.calendar)
        return DaysMeant(self.calendar.day_of(start), self.calendar.day_of(end - 1), name)

    def read(self, said: DaysSaid, not_before: date | None = None) -> DaysMeant | None:
        """`not_before` is for the end of a range, which is the first that fits from its start on."""
        own = self._own(said.but(shift=None, same=None, trip=None), not_before)
        if said.same == "day" and said.counted:
            return self.shifted(self.anchor or self.named("today"), said.counted.unit, -said.counted.number)
        if not said.shift:
            return own
        unit, count = said.shift
        if own and count:
            return self._beside(own, unit, int(count))
        if not self.anchor and count >= 0:
            raise SenselessTimeError
        anchor = self.anchor or self.named(counted_name("week" if unit == "fortnight" else unit, 0))
        whole = around(anchor.first, unit)
        is_shorter = anchor.last - anchor.first <= whole.last - whole.first or anchor.unit == unit
        if count and is_shorter and (unit != "weekend" or anchor.unit == unit):
            return self.shifted(anchor, unit, count)
        if count and unit in ("day", "weekend"):
            return self._beside(anchor, unit, int(count))
        if not is_shorter:
            raise SenselessTimeError
        return self._like(anchor, whole)

    def shifted(self, days: DaysMeant, unit: TimeUnit, count: float) -> DaysMeant:
        first, last = moved(days.first, unit, count), moved(days.last + _DAY, unit, count) - _DAY
        return self._like(days, DaysMeant(first, first if days.first == days.last else last))

    def _beside(self, days: DaysMeant, unit: TimeUnit, count: int) -> DaysMeant:
        """The day, or the seven days, before or after them."""
        edge = days.first if count < 0 else days.last
        if unit == "weekend":
            sunday = around(edge + _DAY * (count > 0), unit).last
            return self._like(days, around(sunday + timedelta(weeks=count - (count > 0)), unit))
        if unit == "day" or abs(count) > 1:
            return self._like(days, around(moved(edge, unit, count), "day"))
        first, last = sorted((moved(edge, unit, count), edge + count * _DAY))
        return self._like(days, DaysMeant(first, last))

    def _like(self, model: DaysMeant, days: DaysMeant) -> DaysMeant:
        """With a relative name, if the model has one."""
        today, unit = self.calendar.today, days.unit
        if not model.name or not unit or days.first > today:
            return days
        if unit == "day" and model.name in WEEKDAYS and (today - days.first).days < 7:
            return self.named(WEEKDAYS[days.first.weekday()])
        if unit in _MONTHS:
            back = (12 * (today.year - days.first.year) + today.month - days.first.month) // _MONTHS[unit]
        else:
            back = (around(today, unit).first - days.first).days // _DAYS[unit]
        return self.named(counted_name(unit, back))

    def _own(self, said: DaysSaid, not_before: date | None) -> DaysMeant | None:
        days, given = self._counted(said), said.given()
        is_long = given & _YEARLY and not said.day
        if days and (said.year or (is_long and days.unit != "year")):
            # "The last week of 2025" is neither last week nor that year.
            raise SenselessTimeError
        if given & _YEARLY:
            days = self._yearly(said, days, not_before)
        elif said.year:
            days = around(date(said.year, 1, 1), "year")
        if said.of_month:
            if not days or days.unit != "month":
                raise SenselessTimeError
            part = list(each_day(days.first, days.last))[slice(*said.of_month)]
            days = DaysMeant(part[0], part[-1])
        if said.weekday is not None or said.weekend:
            days = self._weekday(said, days, not_before)
        if said.whole_week:
            if not days or days.unit != "day":
                raise SenselessTimeError
            days = around(days.first, "week")
        if said and not days:
            raise SenselessTimeError
        return days

    def _counted(self, said: DaysSaid) -> DaysMeant | None:
        if said.rolling:
            if said.given() & {*_YEARLY, "weekday"}:
                raise SenselessTimeError
            return self.named(f"past_{length_name(said.rolling)}")
        day = None if said.back is None else self.named(counted_name("day", said.back))
        if not said.counted:
            return day
        unit, count = said.counted
        if day:
            return self.shifted(day, unit, -count)
        if count != int(count):
            raise SenselessTimeError
        return self.named(
            counted_name("week", 2 * int(count)) if unit == "fortnight" else counted_name(unit, int(count))
        )

    def _yearly(self, said: DaysSaid, within: DaysMeant | None, not_before: date | None) -> DaysMeant:
        today = self.calendar.today
        years = [said.year] if said.year else range(today.year - 4, today.year + 2)
        fitting = [
            each
            for year in years
            for each in self._in_year(said, year)
            if not within or within.first <= each.first <= within.last
        ]
        if said.season and (said.year or within) and fitting[0].first.year != fitting[0].last.year:
            # A year has parts of two such seasons.
            raise SenselessTimeError
        if said.step:
            return [each for each in fitting if each.last < today][-said.step]
        if said.step == 0 and said.season:
            return min(fitting, key=lambda each: max(each.first - today, today - each.last))
        if not_before:
            return next((each for each in fitting if each.last >= not_before), fitting[-1])
        return next((each for each in reversed(fitting) if each.first <= today), fitting[0])

    def _in_year(self, said: DaysSaid, year: int) -> Iterator[DaysMeant]:
        if said.day is not None:
            for month in range(1, 13) if said.month is None else [said.month]:
                with suppress(ValueError):
                    yield around(date(year, month, said.day), "day")
        elif len(said.given() & _YEARLY) > 1:
            raise SenselessTimeError
        elif said.week:
            with suppress(ValueError):
                yield around(date.fromisocalendar(year, said.week, 1), "week")
        elif said.season:
            first = date(year, (said.season + 6 * self._is_southern() - 1) % 12 + 1, 1)
            yield DaysMeant(first, months_before(first, -3) - _DAY)
        elif feast := said.feast:
            eve = date(year, 12, 24)
            november = date(year, 11, 22)
            movable = {
                "easter": easter(year),
                "advent": eve - timedelta(eve.isoweekday() % 7),
                "thanksgiving": november + timedelta((3 - november.weekday()) % 7),
            }
            day = movable.get(feast.feast or "") or date.fromisoformat(f"{year}-{feast.feast}")
            yield DaysMeant(day + timedelta(feast.offset), day + timedelta(feast.offset + feast.days - 1))
        else:
            month = said.month or 3 * (said.quarter or 0)
            yield around(date(year, month, 1), "month" if said.month else "quarter")

    def _weekday(self, said: DaysSaid, within: DaysMeant | None, not_before: date | None) -> DaysMeant:
        weekday, today = 5 if said.weekday is None else said.weekday, self.calendar.today
        unit: TimeUnit = "weekend" if said.weekday is None else "day"
        if not within and not said.step and self.anchor and self.anchor.name and "_week" in self.anchor.name:
            # "And on Tuesday?" stays in the week that was spoken of.
            week = self._like(self.anchor, around(self.anchor.first, "week"))
            within = week if self.anchor.unit == "day" and week.first + timedelta(weekday) <= today else None
        if within:
            if unit == "weekend" and within.unit == "day" and within.first.weekday() == 6:
                return around(within.first, unit)
            (day,) = (day for day in each_day(within.first, within.last) if day.weekday() == weekday)
            if unit == "day" and within.name and within.unit == "week":
                return self.named(f"{WEEKDAYS[weekday]}_{within.name}")
            return self._like(within, around(day, unit))
        latest = self.named("this_weekend" if unit == "weekend" else WEEKDAYS[weekday])
        if said.step:
            weeks = said.step - (latest.last < today)
            return self.shifted(latest, "week", -weeks) if weeks else latest
        return self.shifted(latest, "week", 1) if not_before and latest.first < not_before else latest

    def _is_southern(self) -> bool:
        """Clocks go forward in summer. Where they never change, we cannot tell."""
        year, zone = self.calendar.today.year, self.calendar.zone
        january, july = (datetime(year, month, 1, tzinfo=zone).utcoffset() or timedelta() for month in (1, 7))
        if january == july:
            raise SenselessTimeError
        return january > july
