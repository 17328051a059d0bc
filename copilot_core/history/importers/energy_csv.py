"""Reads the CSV file that the Energy dashboard downloads: a row for each meter, a column for each period."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from copilot_core.history.importers.batching import figure_batches
from copilot_core.history.importers.energy_periods import periods_from, read_starts
from copilot_core.history.importers.entities import entity_of_statistic
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.importers.spelling import Spelling
from copilot_core.history.importers.table import Header, Table
from copilot_core.history.importers.times import TimeReader
from copilot_core.history.model import Batch, Figures
from copilot_core.history.states import is_reading
from copilot_core.home.model import Entity
from copilot_core.home.private_states import is_secret
from copilot_core.times import Span

ENERGY_COLUMNS = ("entity_id", "type", "unit")
MOST_CELLS = 1_000_000
_LONGEST_WORD = 64
_UNITS = ("Wh", "kWh", "MWh", "GWh", "kJ", "MJ", "GJ", "L", "m³", "ft³", "gal", "CCF", "MCF")
# The dashboard writes m3 for m³.
_UNITS_AS_WRITTEN = {unicodedata.normalize("NFKD", unit).lower(): unit for unit in _UNITS}

# With solar panels or a battery, no meter counts what the home used.
_WHOLE_HOME = Entity(
    "sensor.energy_dashboard__total_consumption",
    "Total electricity consumption",
    device_class="energy",
    unit="kWh",
    state_class="total",
)


class _Meter(NamedTuple):
    entity: Entity
    # The row's type, in plain words.
    kind: str
    line: int
    periods: Sequence[Span]
    cells: Sequence[str]


def read_energy_csv(source: ImportSource) -> HistoryFile:
    spelling, meters, warnings = Spelling(source), [], []
    columns: dict[Header, dict[int, Span]] = {}
    count = 0
    for line, header, row in Table(source, ENERGY_COLUMNS).rows():
        if header not in columns:
            columns[header], said = _columns(source, header)
            warnings += said
        if (count := count + len(columns[header]) + 1) > MOST_CELLS:
            raise source.error(f"it has more than {MOST_CELLS:,} figures. Download shorter periods.", line)
        cells = [row[position].strip() if position < len(row) else "" for position in columns[header]]
        for cell in filter(None, cells):
            spelling.watch(cell, line)
        kind = " ".join(header.cell(row, "type").lower().replace("_", " ").split())
        try:
            entity = _entity(header.cell(row, "entity_id"), kind, header.cell(row, "unit"))
        except ValueError as error:
            raise source.error(str(error), line) from error
        if entity and not is_secret(entity):
            meters.append(_Meter(entity, kind, line, list(columns[header].values()), cells))
    spelling.settle()
    return HistoryFile(
        list(_batches(source, spelling, meters)), _named(meters), list(dict.fromkeys(warnings))
    )


def _named(meters: Sequence[_Meter]) -> tuple[Entity, ...]:
    """A source is often named after its hardware, and asked for by what it measures."""
    # A meter may be both a source and a device, and sources come first.
    firsts = {meter.entity.entity_id: meter for meter in reversed(meters)}
    counts = Counter(meter.kind for meter in firsts.values())
    entities = []
    for entity, kind, *_ in reversed(firsts.values()):
        is_grid_beside_total = kind == "grid consumption" and _WHOLE_HOME.entity_id in firsts
        name = "Grid import" if is_grid_beside_total else kind.capitalize()
        if not kind or kind.startswith(("device", "calculated")):
            entities.append(entity)
        elif counts[kind] == 1:
            entities.append(replace(entity, name=name, aliases=(entity.label,)))
        else:
            entities.append(replace(entity, aliases=(name,)))
    return tuple(entities)


def _columns(source: ImportSource, header: Header) -> tuple[dict[int, Span], list[str]]:
    """The period at each position, and warnings."""
    # A column that somebody added, such as a total, has no digit in its name.
    cells = {position: cell for position, cell in enumerate(header.cells) if any(map(str.isdigit, cell))}
    if not cells and len(list(filter(None, header.cells))) > len(ENERGY_COLUMNS):
        raise source.error("no column has a time as its name, such as 2026-03-01T23:00:00Z.", header.line)
    times = TimeReader(source, cells.values)
    try:
        periods = periods_from(read_starts(times, list(cells.values())), source)
    except ValueError as error:
        raise source.error(str(error), header.line) from error
    saved = source.saved_at()
    # Its figure would pass for that of the whole day or month.
    whole = {key: span for key, span in zip(cells, periods, strict=True) if not span[0] <= saved < span[1]}
    unfinished = "The last column is left out: its period was not over when the file was saved."
    return whole, times.warnings + [unfinished] * (len(whole) < len(cells))


def _entity(written: str, kind: str, unit: str) -> Entity | None:
    """None for a row that only splits up the others."""
    words = kind.split()
    if not written and words[:1] == ["calculated"]:
        return _WHOLE_HOME if words[1:] == ["total", "consumption"] else None
    if not (entity := entity_of_statistic(written.lower())):
        raise ValueError(
            f"{written[:60]!r} is not an entity id such as sensor.gas_meter, nor a statistic id."
        )
    if not (kind + unit).isprintable() or max(len(kind), len(unit)) > _LONGEST_WORD:
        raise ValueError("expected a type and a unit, such as gas_consumption and m3.")
    if not {"cost", "compensation"}.isdisjoint(words):
        device_class, unit = "monetary", unit.upper()
    else:
        device_class = next((word for word in words if word in ("gas", "water")), "energy")
        unit = _UNITS_AS_WRITTEN.get(unicodedata.normalize("NFKD", unit).lower(), unit)
    return replace(entity, device_class=device_class, unit=unit or None, state_class="total")


def _batches(source: ImportSource, spelling: Spelling, meters: Sequence[_Meter]) -> Iterator[Batch]:
    for entity, _, line, periods, cells in meters:
        figures = []
        for period, cell in zip(periods, cells, strict=True):
            if not cell:
                continue
            if not (number := spelling.number(cell)) or not is_reading(used := float(number)):
                raise source.error(f"{cell[:40]!r} is not a number.", line)
            figures.append(Figures(*period, used=used))
        yield from figure_batches(entity, entity.unit, sorted(figures))
