"""Sorts the mentions of time in a question into one period, or into two that are compared."""

from collections.abc import Sequence

from copilot_core.ask.understanding.times.cursor import TimeMention, UnclearTimeError
from copilot_core.ask.understanding.times.dates import DATE_FIELDS, has_date
from copilot_core.ask.understanding.times.hours import HOURS_FIELDS
from copilot_core.ask.understanding.times.period import Calendar, Period
from copilot_core.ask.understanding.times.period_reader import PeriodReader

_CALENDAR_FIELDS = DATE_FIELDS - {"weekday", "weekend"}


def read_periods(mentions: Sequence[TimeMention], calendar: Calendar, *, compares: bool) -> list[Period]:
    """None, one, or two with the first-named first."""
    try:
        return _periods(_amended([mention for mention in mentions if mention.fields]), calendar, compares)
    except (ValueError, OverflowError, KeyError) as error:
        # Dates beyond the calendar, and units that cannot be counted back.
        raise UnclearTimeError from error


def _amended(mentions: list[TimeMention]) -> list[TimeMention]:
    """In "yesterday, I mean Monday" a date replaces the date; in "I mean in the evening" it is kept."""
    if all(mention.link != "instead" for mention in mentions):
        return mentions
    *earlier, last = mentions
    if last.link != "instead" or len(earlier) > 1:
        raise UnclearTimeError
    first = earlier[0] if earlier else TimeMention()
    has_hours = not last.fields.keys().isdisjoint(HOURS_FIELDS)
    kept = {
        name: value
        for name, value in first.fields.items()
        if not (has_hours if name in HOURS_FIELDS else has_date(last.fields))
    }
    return [TimeMention(first.link, kept | last.fields)]


def _periods(mentions: list[TimeMention], calendar: Calendar, compares: bool) -> list[Period]:
    if any("rolling" in each.fields and each.fields.keys() & _CALENDAR_FIELDS for each in mentions):
        # "The last ten days of 2025" does not count back from now.
        raise UnclearTimeError
    cut = next((index for index, each in enumerate(mentions) if each.link in ("than", "or")), None)
    if cut is None and compares and len(mentions) == 2 and all(map(has_date, (m.fields for m in mentions))):
        cut, mentions = 1, [TimeMention(None, mention.fields) for mention in mentions]
    if cut is None:
        return [PeriodReader(calendar).period(mentions)] if mentions else []
    first = PeriodReader(calendar).period(mentions[:cut]) if cut else None
    reference = calendar.day_of(first.start) if first else calendar.today
    fields = mentions[cut].fields
    if cut == 1 == len(mentions) - 1 and fields.keys().isdisjoint(HOURS_FIELDS):
        # "Warmer yesterday at 3 than today" is about the same hour of both.
        fields = {name: value for name, value in mentions[0].fields.items() if name in HOURS_FIELDS} | fields
    second = PeriodReader(calendar, reference).period([TimeMention(None, fields), *mentions[cut + 1 :]])
    if not first:
        # "More than last week?" is about this week.
        unit = mentions[cut].fields.get("preceding") or second.unit
        if not unit:
            raise UnclearTimeError
        first = PeriodReader(calendar).period([TimeMention(None, {"counted": (unit, 0)})])
    return [first, second]
