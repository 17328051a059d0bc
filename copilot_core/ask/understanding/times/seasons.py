"""Seasons, as weather services count them: three whole months."""

from datetime import date, datetime, timedelta

from copilot_core.ask.understanding.times.cursor import Fields, UnclearTimeError
from copilot_core.ask.understanding.times.dates import DATE_FIELDS, LENGTHS, Days
from copilot_core.ask.understanding.times.period import Calendar

_DECEMBER = 12


def season_of(fields: Fields, calendar: Calendar) -> Days:
    today = calendar.today
    month = (fields["season"] + 6 * _is_southern(calendar) - 1) % 12 + 1
    unit, steps = fields.get("counted", ("year", None))
    if unit != "year" or fields.keys() & DATE_FIELDS - {"season", "year", "counted"}:
        raise UnclearTimeError
    if year := fields.get("year") if steps is None else today.year + int(steps):
        if month == _DECEMBER:
            # A year has parts of two such seasons.
            raise UnclearTimeError
        return _from(date(year, month, 1))
    seasons = [_from(date(year, month, 1)) for year in range(today.year - 3, today.year + 2)]
    if step := fields.get("step"):
        return [each for each in seasons if each.last < today][int(step)]
    if step == 0:
        return min(seasons, key=lambda each: max(each.first - today, today - each.last))
    return [each for each in seasons if each.first <= today][-1]


def _from(first: date) -> Days:
    return Days(first, first + LENGTHS["quarter"] - timedelta(1), None)


def _is_southern(calendar: Calendar) -> bool:
    """Clocks go forward in summer. Where they never change, we cannot tell."""
    january, july = (
        datetime(calendar.today.year, month, 1, tzinfo=calendar.zone).utcoffset() or timedelta()
        for month in (1, 7)
    )
    if january == july:
        raise UnclearTimeError
    return january > july
