"""Runs a history query."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from copilot_core.figures.causes import traced
from copilot_core.figures.choosing import across, chosen, limited
from copilot_core.figures.errors import MixedUnitsError
from copilot_core.figures.groups import CALENDAR_UNITS, measured
from copilot_core.figures.inquiry import ADDITIVE, OF_NUMBERS, Inquiry
from copilot_core.figures.periods import WEEKDAYS, Spans, clock_of, minutes_of
from copilot_core.figures.query import Comparison, HistoryQuery
from copilot_core.figures.result import Contrast, Figure, Found, Group, Occurrence
from copilot_core.figures.tracks import Check, carry_on
from copilot_core.figures.when import calendar_of, when_of
from copilot_core.home.reader import Readers
from copilot_core.things.names import SpokenNames
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY, EPOCH, MINUTE, SECOND, common, from_seconds, length, to_iso
from copilot_core.units import base_of, converted

__all__ = ["run", "when_of"]

_LISTED_OCCURRENCES = 100
# Two periods are of a kind, and two known times alike, if the shorter has this share of the longer.
_ALIKE = 0.85


def run(readers: Readers, query: HistoryQuery, raise_if_cancelled: Check = carry_on) -> Found:
    found = _found(Inquiry(readers, query, raise_if_cancelled), query)
    if not query.compare:
        return found
    contrast = _contrast(readers, found, query.compare, raise_if_cancelled)
    if query.give == "difference":
        found = replace(
            found, value=contrast.values and round(abs(contrast.values[0] - contrast.values[1]), 4)
        )
    return replace(found, contrast=contrast)


def _found(inquiry: Inquiry, as_asked: HistoryQuery) -> Found:
    query, taken = inquiry.query, measured(inquiry)
    picked = chosen(query, taken)
    figure, unit, first = taken.overall, taken.unit, None
    is_counted = query.measure == "state" and figure.cases > 0
    if query.across:
        number, first = across(query, taken, picked)
        figure = first.figure if first else replace(figure, value=number, at=None, holds=None, spread=None)
        is_counted = query.across == "count" or (query.measure == "state" and taken.overall.holds is not None)
    elif query.order:
        first = next(iter(picked.kept), None)
        figure = first.figure if first else replace(figure, value=None, at=None, holds=None)
        is_counted = query.measure == "state" and figure.cases > 0
    value, unit = _value(inquiry, figure, first, None if is_counted else unit)
    held = length(inquiry.while_held(inquiry.asked)) if inquiry.held else None
    return Found(
        as_asked,
        inquiry.members,
        inquiry.when,
        inquiry.marker,
        value,
        "d" if query.across == "count" and query.group_by == "day" else unit,
        figure,
        taken.overall,
        taken.unit,
        tuple(limited(query, picked.kept)),
        kept=len(picked.kept),
        judged=len(picked.kept) + len(picked.dropped),
        unknown=picked.unknown,
        dropped=tuple(picked.dropped),
        occurrences=tuple(
            traced(inquiry.readers, each) for each in _occurrences(inquiry)[-_LISTED_OCCURRENCES:]
        ),
        meanwhile=held,
        is_per_day=query.group_by in ("hour", "weekday") and query.measure in ADDITIVE,
    )


def _occurrences(inquiry: Inquiry) -> Sequence[Occurrence]:
    measure = inquiry.query.measure
    if measure in (*OF_NUMBERS, "state") or inquiry.whole:
        return []
    if measure == "since" or inquiry.looks_back:
        return sorted(
            {(each.at, each.member.key): each for each in inquiry.seen}.values(), key=lambda e: e.at
        )
    found = inquiry.of.course(inquiry.reach).occurrences_in(inquiry.while_held(inquiry.asked))
    return found[:1] if measure == "first" and not inquiry.query.group_by else found


def _value(
    inquiry: Inquiry, figure: Figure, group: Group | None, unit: str | None
) -> tuple[float | str | None, str | None]:
    """As the API has it."""
    query, value, zone = inquiry.query, figure.value, inquiry.calendar.zone
    is_a_time = query.measure in ("first", "last") and query.across != "count"
    if value is None:
        return None, None if query.give else unit
    if query.give == "difference" and not isinstance(value, str):
        return _in_unit(value, unit, query.unit)
    if query.give == "fall":
        return (value if isinstance(value, str) else 0.0 - round(value, 4)), unit
    if query.give == "name":
        return _name(inquiry, group) if group else None, None
    if query.give or (is_a_time and figure.at):
        is_dated = group and query.group_by in CALENDAR_UNITS and not is_a_time
        at = group.span[0] if is_dated and group and group.span else figure.at
        if at and query.give == "age":
            return _in_unit((inquiry.readers.now - at) / SECOND, "s", query.unit)
        if not at and group and query.group_by in ("hour", "weekday"):
            return _name(inquiry, group), None
        return to_iso(at, zone) if at else None, None
    if isinstance(value, str):
        return value, None
    if is_a_time and query.group_by != "day":
        return to_iso(from_seconds(value), zone), None
    if is_a_time or (query.measure == "usual_time" and query.across != "count"):
        return clock_of(round(value / 60)), None
    return _in_unit(value, unit, query.unit)


def _in_unit(value: float, unit: str | None, wanted: str | None) -> tuple[float, str | None]:
    if wanted and wanted != unit and base_of(wanted) == base_of(unit):
        return round(converted(value, unit, wanted), 4), wanted
    return round(value) if unit == "s" else round(value, 4), unit


def _name(inquiry: Inquiry, group: Group) -> str:
    home, grouping, key = inquiry.readers.home, inquiry.query.group_by, group.key
    if isinstance(key, int):
        return WEEKDAYS[key] if grouping == "weekday" else clock_of(key * 60)
    if grouping == "room":
        return home.areas[key].name
    things = inquiry.readers[ThingReader].things
    names, thing = SpokenNames(things, home.language), things.get(key)
    return names.thing(thing) if thing else names.entity(key) if key in home.entities else key


def _contrast(readers: Readers, found: Found, comparison: Comparison, check: Check) -> Contrast:
    query = found.query
    other_query = structs.replace(
        query,
        of=comparison.of or query.of,
        period=comparison.period or query.period,
        while_=query.while_ if comparison.while_ is None else comparison.while_,
        compare=None,
        give=None if query.give == "difference" else query.give,
    )
    sides = [found, _found(Inquiry(readers, other_query, check), other_query)]
    other, is_rate = sides[1], query.across in ("mean", "median")
    if found.unit and other.unit and base_of(found.unit) != base_of(other.unit):
        raise MixedUnitsError(f"compare: one side is in {found.unit}, and the other in {other.unit}.")
    adds_up = query.measure in ADDITIVE and query.across in (None, "sum") and not query.order
    adds_up = adds_up or (query.across == "count" and query.group_by in ("day", "stretch"))
    is_over_time = query.measure not in ("state", "since", "first", "last", "usual_time")
    cut = _same_part(readers, sides, check) if is_over_time and not is_rate else None
    by_held = comparison.while_ is not None
    if cut and (not adds_up or _are_alike([_days(side, by_held) for side in cut])):
        return Contrast(other, "same_part", _values(cut))
    values, days = _values(sides), [_days(side, by_held) for side in sides]
    if values and adds_up and all(days) and max(days) >= _ALIKE and (cut or not _are_alike(days)):
        return Contrast(other, "per_day", (values[0] / days[0], values[1] / days[1]))
    return Contrast(other, "whole", values)


def _same_part(readers: Readers, sides: Sequence[Found], check: Check) -> list[Found] | None:
    """With the finished one cut to as much as has passed of the other, by the clock on the wall."""
    now = readers.now
    finished, going = sorted(sides, key=lambda side: side.when.end)
    sizes = [length([side.when.bounds]) / DAY for side in sides]
    if not (finished.when.end <= now + 1 < going.when.end and going.when.start <= now and _are_alike(sizes)):
        return None
    calendar = calendar_of(readers)
    first, second = (calendar.day_of(side.when.bounds[0]) for side in (finished, going))
    end = calendar.days_before(now, (second - first).days)
    if not (spans := tuple(common(finished.when.spans, [(EPOCH, end + 1)]))):
        return None
    cut = _found(Inquiry(readers, finished.query, check, Spans(spans, finished.when.bounds)), finished.query)
    return [cut if side is finished else side for side in sides]


def _are_alike(sizes: Sequence[float]) -> bool:
    return min(sizes) >= _ALIKE * max(sizes)


def _days(side: Found, by_held: bool) -> float:
    """For how many days it has data. An evening is the day of a query about evenings."""
    hours = side.query.period and side.query.period.hours
    day = (minutes_of(hours[1]) - minutes_of(hours[0])) * MINUTE % DAY if hours else DAY
    known = side.overall.asked - side.overall.missing
    return (min(known, side.meanwhile) if by_held and side.meanwhile is not None else known) / (day or DAY)


def _values(sides: Sequence[Found]) -> tuple[float, float] | None:
    """In the unit of the first side's figures."""
    (first, second), (unit, other_unit) = (
        [side.figure.value for side in sides],
        [s.figure_unit for s in sides],
    )
    if isinstance(first, str | None) or isinstance(second, str | None):
        return None
    is_a_step = sides[0].query.measure == "change"
    zero = converted(0.0, other_unit, unit) if is_a_step else 0
    is_counted = sides[0].query.across == "count"
    return first, second if is_counted else converted(second, other_unit, unit) - zero
