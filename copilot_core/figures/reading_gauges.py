"""The measures of one member's readings, and of what it has counted."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from copilot_core.arrays import as_rows, overlaps
from copilot_core.figures.aspects import RATIOS, UTILITIES, is_power, thing_member
from copilot_core.figures.courses import within
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.query import Measure, Subject
from copilot_core.figures.result import Figure, Member
from copilot_core.figures.series import Cells, is_of_the_house, is_rough, is_stored, means, state_at, timeline
from copilot_core.history.reader import HistoryReader
from copilot_core.history.timeline import Timeline
from copilot_core.home.reader import Readers
from copilot_core.things.energy import Amount, EnergyFigures, Flow, Own, Utility
from copilot_core.things.energy.metering import Metering
from copilot_core.things.energy.slots import Slots
from copilot_core.things.model import Thing
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs.reader import RunReader
from copilot_core.times import HOUR, Micros, Span, length
from copilot_core.units import base_of, converted

# Of more groups, only the highest and the lowest are read again to find the very minute.
_MOST_TIMED = 32
_NEARLY_ALL = 0.99


def of_readings(
    readers: Readers, member: Member, measure: Measure, cells: Cells, extent: Span
) -> list[Figure]:
    """The minimum, maximum, mean or median."""
    has_no_mean = member.aspect == "battery_days" or (member.kind == "meter" and member.thing)
    if member.kind in ("states", "presses") or has_no_mean or (member.aspect in RATIOS and measure != "mean"):
        raise CannotTellError("measure", member.key, f"has no {measure} of its {member.aspect or 'state'}")
    is_attribute = any(source.attribute for source in member.sources)
    if is_of_the_house(member, "power") and measure == "maximum":
        peaks = zip(EnergyFigures(readers, cells).peak(), cells, strict=True)
        return [replace(_figure(peak.power, spans), at=peak.at) for peak, spans in peaks]
    is_derived = not is_stored(member) or is_of_the_house(member, "power")
    if measure == "mean" and is_derived and not is_attribute:
        return list(map(_figure, means(readers, member, cells), cells))
    if measure == "median" or is_derived or is_attribute:
        line = timeline(readers, member, extent)
        return of_timeline(line, measure, cells, is_estimate=is_rough(readers, member, extent))
    return _of_sensor(readers, member, measure, cells)


def of_timeline(line: Timeline, measure: Measure, cells: Cells, *, is_estimate: bool) -> list[Figure]:
    edges = np.array([*(mark.at for mark in line.marks), line.period[1]], np.int64)
    levels = np.array([np.nan if isinstance(mark.state, str) else mark.state for mark in line.marks])
    figures = []
    for spans in cells:
        known, figure = within(line.known, spans), Figure()
        if known:
            first = int(edges.searchsorted(int(known[0][0]), "right")) - 1
            last = int(edges.searchsorted(int(known[-1][1])))
            weights = overlaps(as_rows(known), edges[first:last], edges[first + 1 : last + 1])
            places = first + np.flatnonzero((weights > 0) & ~np.isnan(levels[first:last]))
            if len(places):
                values, weights = levels[places], weights[places - first]
                spread = (float(values.min()), float(values.max()))
                figure = Figure(float(np.average(values, weights=weights)), spread=spread)
            if len(places) and measure == "median":
                passed = weights[order := values.argsort()].cumsum()
                figure = replace(figure, value=float(values[order[passed.searchsorted(passed[-1] / 2)]]))
            elif len(places) and measure != "mean":
                best = places[values.argmin() if measure == "minimum" else values.argmax()]
                at = within(known, [tuple(edges[best : best + 2].tolist())])[0][0]
                figure = replace(figure, value=float(levels[best]), at=at)
        asked = length(spans)
        figures.append(replace(figure, asked=asked, missing=asked - length(known), is_estimate=is_estimate))
    return figures


def change(readers: Readers, member: Member, spans: Sequence[Span]) -> Figure:
    """Over several spans, the sum of what it did in each."""
    if member.kind != "readings":
        raise CannotTellError("measure", member.key, "has no reading that could change")
    read, known = [], []
    for start, end in spans:
        first, last = (state_at(readers, member, at) for at in (start, min(end, readers.now)))
        if isinstance(first, float) and isinstance(last, float):
            read.append((first, last))
            known.append((start, end))
    figure = Figure(asked=length(spans), missing=length(spans) - length(known))
    if not read:
        return figure
    is_estimate = any(
        is_rough(readers, member, (at, at + 1)) and at % HOUR for at in (known[0][0], known[-1][1])
    )
    value = sum(last - first for first, last in read)
    return replace(figure, value=value, ends=(read[0][0], read[-1][1]), is_estimate=is_estimate)


def counted(
    readers: Readers, member: Member, cells: Cells, *, is_cost: bool, are_runs: bool
) -> tuple[list[Figure], str | None]:
    """Also their unit."""
    utility, of = _metered(readers, member)
    if (
        not (is_cost or are_runs)
        and len(cells) == 1
        and (whole := _plainly_counted(readers, member, cells[0]))
    ):
        amounts = [whole]
    elif is_cost or (member.thing and (member.aspect == "energy" or not member.sources)):
        figures = EnergyFigures(readers, cells, utility)
        amounts = figures.cost(of) if is_cost else figures.amount(of)
        if is_cost:
            # A price that was not recorded from the start leaves the time before it missing.
            amounts = [each._replace(value=each.partial) if each.value is None else each for each in amounts]
        if are_runs and member.thing:
            amounts = _as_the_runs_have_it(readers, member.thing, cells, amounts, figures.amount(of))
    elif is_power(readers, member):
        kilowatts = converted(1.0, member.unit, "W") / 1000
        amounts = [
            a._replace(
                value=a.value and a.value * kilowatts * a.known * (length(s) / HOUR),
                unit="kWh",
                is_estimate=True,
            )
            for a, s in zip(means(readers, member, cells), cells, strict=True)
        ]
    else:
        metering = Metering(readers, Slots(cells, readers.now))
        amounts = metering.slots.amounts(metering.counted(member.entity_ids, member.unit))
    return list(map(_figure, amounts, cells)), amounts[0].unit


def whole_of(readers: Readers, members: Sequence[Member]) -> Member | None:
    """The house's use of what these meters count, or its solar production. None unless they are meters."""
    if not members or any(member.kind != "meter" for member in members):
        return None
    wholes = {_whole_for(readers, member) for member in members}
    utility, flow = min(wholes)
    house = readers[ThingReader].things.get(utility)
    if len(wholes) > 1 or not (whole := house and thing_member(readers, house, Subject(aspect=flow))):
        raise CannotTellError("measure", members[0].key, "has no meter of the house that it is a share of")
    return whole


def _whole_for(readers: Readers, member: Member) -> tuple[str, str]:
    utility, of = _metered(readers, member)
    return utility, "solar" if of == "export" else "use"


def _plainly_counted(readers: Readers, member: Member, spans: Sequence[Span]) -> Amount | None:
    """One sensor that was heard nearly all the time needs no look at each hour, and is read twice as fast."""
    is_plain = member.sources or member.aspect == "energy"
    if (
        not (spans and is_plain and len(member.entity_ids) == 1)
        or member.without
        or is_of_the_house(member, "power")
    ):
        return None
    (key,) = member.entity_ids
    unit = readers.home.entities[key].unit
    stats = readers[HistoryReader].readings(key, (spans[0][0], spans[-1][1])).summary(spans)
    if not stats or (known := stats.known / length(spans)) < _NEARLY_ALL:
        return None
    if member.sources and not is_power(readers, member):
        return Amount(
            converted(stats.used, unit, member.unit), member.unit, known, stats.is_rough, stats.left_out
        )
    energy = converted(stats.mean, unit, "W") / 1000 * (stats.known / HOUR)
    return Amount(energy, "kWh", known, True, stats.left_out) if stats.minimum >= 0 else None


def _metered(readers: Readers, member: Member) -> tuple[Utility, Flow | Thing | Own]:
    """What the energy figures know it as."""
    thing, has_power = member.thing, is_power(readers, member)
    entity = None if thing else readers.home.entities[member.key]
    # An export has no classes, so any bare number may be a meter.
    may_count = (
        entity and member.kind == "readings" and not (member.aspect or entity.unit or entity.state_class)
    )
    if member.kind != "meter" and not (has_power or may_count):
        raise CannotTellError(
            "measure", member.key, "has no meter and no power here, and so no amount or cost"
        )
    if thing and thing.kind in UTILITIES and not has_power:
        return UTILITIES[thing.kind], cast("Flow", member.aspect)
    if thing and member.aspect == "energy":
        return "electricity", Own(thing) if member.without else thing
    for utility in UTILITIES.values():
        house = readers[ThingReader].things.get(utility)
        for flow in ("import", "export", "use", "solar") if house else ():
            if house and tuple(source.entity_id for source in house.sources(flow)) == member.entity_ids:
                return utility, flow
    sort = (entity.device_class if entity else member.aspect) or ""
    utility = UTILITIES.get(sort, "electricity" if has_power or base_of(member.unit) != "L" else "water")
    aspect = "power" if has_power else "energy" if utility == "electricity" else utility
    return utility, Thing(member.key, "plug", "entity", {aspect: member.sources})


def _as_the_runs_have_it(
    readers: Readers, thing: Thing, cells: Cells, amounts: Sequence[Amount], used: Sequence[Amount]
) -> list[Amount]:
    """A meter reports late, and a run's own kWh allow for that."""
    spans = [span for cell in cells for span in cell]
    runs = readers[RunReader].runs(thing, (min(spans)[0], max(spans)[1])) if spans else []
    energies = {((run.start, run.end),): run.energy_kwh for run in runs}
    return [
        each._replace(value=each.value * energy / counted.value)
        if (energy := energies.get(tuple(cell))) and each.value and counted.value and counted.unit == "kWh"  # type: ignore[arg-type]
        else each
        for cell, each, counted in zip(cells, amounts, used, strict=True)
    ]


def _of_sensor(readers: Readers, member: Member, measure: Measure, cells: Cells) -> list[Figure]:
    metering, (key,) = Metering(readers, slots := Slots(cells, readers.now)), member.entity_ids
    pieces, figures, hours = metering.pieces(key), [], {}
    amounts = slots.means(metering.level(key, member.unit))
    for place, (amount, spans, own) in enumerate(zip(amounts, cells, slots.members, strict=True)):
        figure = _figure(amount, spans)
        if amount.value is not None:
            low, high = own[np.nanargmin(pieces.minimum[own])], own[np.nanargmax(pieces.maximum[own])]
            spread = (float(pieces.minimum[low]), float(pieces.maximum[high]))
            figure = replace(figure, spread=spread)
            if measure != "mean":
                hours[place] = tuple(slots.rows[low if measure == "minimum" else high].tolist())
                figure = replace(figure, value=spread[measure == "maximum"], at=hours[place][0])
        figures.append(figure)
    ranked = sorted(hours, key=lambda place: float(figures[place].value or 0))
    for place in ranked if len(ranked) <= _MOST_TIMED else {*ranked[:2], *ranked[-2:], 0} & hours.keys():
        if stats := readers[HistoryReader].readings(key, hours[place]).summary([hours[place]]):
            at = stats.minimum_at if measure == "minimum" else stats.maximum_at
            is_estimate = figures[place].is_estimate or stats.lacks_extremes
            figures[place] = replace(figures[place], at=at, is_estimate=is_estimate)
    return figures


def _figure(amount: Amount, spans: Sequence[Span]) -> Figure:
    asked = length(spans)
    known = Micros(0) if amount.value is None else round(asked * amount.known)
    return Figure(amount.value, None, None, asked, asked - known, amount.is_estimate, amount.left_out)
