"""Settles what the words leave open by what really happened."""

from contextlib import suppress

from msgspec import structs

from copilot_core.errors import CopilotError
from copilot_core.figures.engine import run
from copilot_core.figures.periods import WEEKDAYS, spans_of
from copilot_core.figures.query import HistoryQuery, Period
from copilot_core.figures.result import Figure
from copilot_core.home.day_parts import hours_of
from copilot_core.parsing.measures import Asked
from copilot_core.parsing.question import Setting
from copilot_core.parsing.resolving import Circumstances
from copilot_core.times import HOUR

_DAYS_BACK = 7
_NIGHTS: dict[tuple[str, str] | None, tuple[str, str]] = {
    hours_of("night"): ("22:00", "07:00"),
    hours_of("evening", "night"): ("17:00", "07:00"),
}
_WIDER = {
    hours_of("evening"): ("16:00", "03:00"),
    ("05:00", "12:00"): ("00:00", "12:00"),
    hours_of("morning"): ("00:00", "12:00"),
    ("12:00", "17:00"): ("12:00", "18:30"),
    hours_of("night"): ("17:00", "07:00"),
    hours_of("evening", "night"): ("15:00", "07:00"),
}


def figure_of(query: HistoryQuery, setting: Setting) -> Figure:
    """What cannot be run is told when the answer is made."""
    with suppress(CopilotError):
        return run(setting.readers, query).figure
    return Figure()


def in_the_likelier_half(query: HistoryQuery, other: Period | None, setting: Setting) -> HistoryQuery:
    """ "Before 6" is in the evening for somebody who came home at 5 pm."""
    halves = [query, structs.replace(query, period=other)] if other else [query]
    return min(halves, key=lambda each: _hours_to_a_change(each, setting)) if other else query


def at_the_likeliest(query: HistoryQuery, found: Circumstances, setting: Setting) -> HistoryQuery:
    """A change "at 3" may be in the afternoon, and of one of the last days."""
    halves = [each for each in (query.period, found.times.other_half) if each]
    days = range(_DAYS_BACK * found.times.is_undated)
    periods = [
        *halves,
        *(Period(relative=f"{back}_days_ago", at=each.at) for back in days for each in halves),
    ]
    past = (each for each in periods if spans_of(each, setting.calendar).start <= setting.calendar.now)
    tries = (structs.replace(query, period=each) for each in past)
    return next((each for each in tries if figure_of(each, setting).at), query)


def until_morning(query: HistoryQuery) -> HistoryQuery:
    """Last night's lowest reading, and the heating's hours in it, are not over at five."""
    if not (
        query.period and query.period.hours in _NIGHTS and query.period.relative in ("yesterday", *WEEKDAYS)
    ):
        return query
    return structs.replace(query, period=structs.replace(query.period, hours=_NIGHTS[query.period.hours]))


def widened(query: HistoryQuery, setting: Setting) -> HistoryQuery:
    """Who asks when something happened in the evening or the morning may mean the night beside it."""
    period = query.period
    if (
        not (period and period.hours and (hours := _WIDER.get(period.hours)))
        or figure_of(query, setting).value is not None
    ):
        return query
    wider = structs.replace(query, period=structs.replace(period, hours=hours))
    return query if figure_of(wider, setting).value is None else wider


def by_anybody(query: HistoryQuery, setting: Setting) -> HistoryQuery:
    """ "When did I turn the TV off?" asks for the time, and a remote control tells no name."""
    is_of_a_person = (query.of.by or "").startswith("person.") and bool(query.period) and not query.group_by
    if not is_of_a_person or figure_of(query, setting).value is not None:
        return query
    unnamed = structs.replace(query, of=structs.replace(query.of, by=None))
    return query if figure_of(unnamed, setting).value is None else unnamed


def counted_or_timed(query: HistoryQuery, asked: Asked, setting: Setting) -> HistoryQuery:
    """Whether something was on is told by how often, unless it was on from before."""
    cue, meant = asked.cue, asked.meant
    is_measured = (
        cue.measure or cue.asks or cue.total or cue.extreme or cue.typical or cue.more or cue.compares
    )
    if is_measured or cue.together or query.group_by or asked.bounds or not meant.is_in_use:
        return query
    counted, timed = structs.replace(query, measure="count"), structs.replace(query, measure="duration")
    if query.measure == "duration" and not (query.while_ or cue.throughout or asked.lasts):
        return counted if figure_of(counted, setting).value else query
    if (
        query.measure == "count"
        and meant.kind == "states"
        and not (meant.says_change or meant.subject.changes)
    ):
        return timed if figure_of(query, setting).value == 0 and figure_of(timed, setting).value else query
    return query


def _hours_to_a_change(query: HistoryQuery, setting: Setting) -> float:
    period, calendar = query.period or Period(), setting.calendar
    clock = period.at or next((each for each in period.hours or () if each not in ("00:00", "24:00")), None)
    days = Period(relative=period.relative, start=period.start, end=period.end)
    with suppress(CopilotError):
        changes = run(setting.readers, HistoryQuery(of=query.of, measure="count", period=days)).occurrences
        said = (spans_of(Period(start=str(calendar.day_of(each.at)), at=clock), calendar) for each in changes)
        return min(
            (abs(at.start - each.at) / HOUR for at, each in zip(said, changes, strict=True)), default=24
        )
    return 24
