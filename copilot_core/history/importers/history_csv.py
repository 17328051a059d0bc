"""Reads the CSV file that Home Assistant's History panel downloads."""

from collections.abc import Iterator
from functools import lru_cache, partial

from copilot_core.history.importers.batching import change_batches, figure_batches
from copilot_core.history.importers.entities import attribute_names, kept_attributes, read_entity_id
from copilot_core.history.importers.hourly_rows import HourlyRows, first_exact
from copilot_core.history.importers.recording import Recording, Stated, changes_among
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.importers.spelling import Spelling
from copilot_core.history.importers.table import Table
from copilot_core.history.importers.times import TimeReader
from copilot_core.history.model import Batch
from copilot_core.home.model import Entity, domain_of
from copilot_core.times import FOREVER

HISTORY_COLUMNS = ("entity_id", "state", "last_changed")
# A row's detail is the cells of its entity's attributes.
_Export = Recording[tuple[str, ...]]


def read_history_csv(source: ImportSource) -> HistoryFile:
    table = Table(source, HISTORY_COLUMNS)
    times = TimeReader(source, partial(table.column, "last_changed"))
    recording, spelling = _Export(), Spelling(source)
    states: set[str] = set()
    # Rows with the same attributes share one copy.
    details: dict[tuple[str, ...], tuple[str, ...]] = {}
    for line, header, row in table.rows():
        if (state := header.cell(row, "state")) not in states:
            states.add(state)
            spelling.watch(state, line)
        try:
            entity_id, cells = read_entity_id(header.cell(row, "entity_id")), None
            if len(row) > len(HISTORY_COLUMNS):
                cells = tuple(header.cell(row, name) for name in attribute_names(entity_id))
                if cells not in details:
                    for cell in cells:
                        spelling.watch(cell, line)
                cells = details.setdefault(cells, cells) if any(cells) else None
            recording.add(entity_id, state, times.read(header.cell(row, "last_changed")), cells)
        except ValueError as error:
            raise source.error(str(error), line) from error
    spelling.settle()
    warnings = [*times.warnings, *recording.settle_repeated_hour()]
    hourly = _hourly_rows(recording, spelling)
    if hourly:
        warnings.append(
            f"The oldest rows of {len(hourly)} sensors are hourly statistics, so their extremes and "
            "their readings within an hour are not known."
        )
    if len(hourly) < len(recording.entity_ids):
        warnings += recording.precision_warnings
    batches = recording.reported(_batches(recording, spelling, hourly), source.progress)
    return HistoryFile(batches, tuple(map(Entity, hourly)), warnings)


def _hourly_rows(recording: _Export, spelling: Spelling) -> dict[str, HourlyRows]:
    exact_since = min((first_exact(recording.times(key)) for key in recording.entity_ids), default=FOREVER)
    found = {
        entity_id: HourlyRows(_rows(recording, spelling, entity_id), recording.times(entity_id), exact_since)
        for entity_id in recording.entity_ids
        if domain_of(entity_id) == "sensor"
    }
    return {entity_id: hourly for entity_id, hourly in found.items() if hourly.end}


def _batches(recording: _Export, spelling: Spelling, hourly: dict[str, HourlyRows]) -> Iterator[Batch]:
    for entity_id in recording.entity_ids:
        old = hourly.get(entity_id)
        since = old.end + 1 if old and old.end else -FOREVER
        rows = (row for row in _rows(recording, spelling, entity_id) if row.at >= since)
        coverage = recording.listening(entity_id, since)
        yield from change_batches(entity_id, changes_among(entity_id, rows), coverage, recording.precision)
        if old:
            yield from figure_batches(Entity(entity_id), None, old.figures())


def _rows(recording: _Export, spelling: Spelling, entity_id: str) -> Iterator[Stated]:
    @lru_cache(maxsize=4096)
    def attributes(cells: tuple[str, ...]) -> dict[str, float | str]:
        values = (float(number) if (number := spelling.number(cell)) else cell.lower() for cell in cells)
        return kept_attributes(entity_id, dict(zip(attribute_names(entity_id), values, strict=True)))

    clean = lru_cache(maxsize=65_536)(partial(spelling.state, entity_id))
    for at, state, cells in recording.rows(entity_id):
        yield Stated(at, clean(state), attributes(cells) if cells else None)
