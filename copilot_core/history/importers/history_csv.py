"""Reads the CSV file that Home Assistant's History panel downloads."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from copilot_core.history.importers.recording import Recording
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.importers.spelling import Spelling
from copilot_core.history.importers.times import TimeReader
from copilot_core.home.privacy import KEPT_ATTRIBUTES
from copilot_core.inputs import ENTITY_ID
from copilot_core.times import MINUTE

_COLUMNS = ("entity_id", "state", "last_changed")
_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_LONGEST_HEADER = 10_000
_LONGEST_STATE = 255
_REPORT_EVERY = 20_000


@dataclass(frozen=True)
class _Layout:
    line: int
    delimiter: str
    # The positions of the entity id, the state and the time.
    columns: tuple[int, ...]
    attributes: tuple[tuple[int, str], ...]
    width: int


def read_history_csv(source: ImportSource) -> HistoryFile:
    layout = _find_header(source)
    times = TimeReader(source, lambda: (row[layout.columns[2]].strip() for _, row in _rows(source, layout)))
    recording, spelling = Recording(), Spelling()
    entity_ids: dict[str, str] = {}
    states: set[str] = set()
    entity_column, state_column, time_column = layout.columns
    for line, row in _rows(source, layout):
        written_id, state = row[entity_column], row[state_column].strip()
        if (entity_id := entity_ids.get(written_id)) is None:
            if _name(written_id) == _name(_COLUMNS[0]):
                # Exports pasted one below the other repeat the header.
                continue
            entity_id = entity_ids[written_id] = _entity_id(source, written_id, line)
        if state not in states:
            if len(state) > _LONGEST_STATE or "\0" in state:
                raise source.error(f"{state[:40]!r}… is not a state. Is a quotation mark missing?", line)
            states.add(state)
            spelling.watch(state, line)
        try:
            attributes = _attributes(row, layout, spelling) if layout.attributes else None
            recording.add(entity_id, state, times.read(row[time_column].strip()), attributes)
        except ValueError as error:
            raise source.error(str(error), line) from error
        if line % _REPORT_EVERY == 0:
            source.progress(f"Reading {source.path.name}", line, None)
    if doubt := spelling.ambiguous:
        raise source.error(
            f"the comma in {doubt[0]!r} may mark decimals or thousands. Use a point.", doubt[1]
        )
    warnings = [*times.warnings, *recording.settle_repeated_hour()]
    if recording.row_count > 20 and recording.precision == MINUTE:
        warnings.append("The times have no seconds, so quick habits cannot be seen. Use the original export.")
    return HistoryFile(recording.batches(source.progress, spelling.state), warnings=warnings)


def _name(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell).lower()


def _find_header(source: ImportSource) -> _Layout:
    wanted, kept = [_name(column) for column in _COLUMNS], {_name(name): name for name in KEPT_ATTRIBUTES}
    best: list[str] = []
    with source.lines() as lines:
        for line, text in enumerate(islice(lines, _LINES_ABOVE_HEADER), 1):
            for delimiter in _DELIMITERS:
                names = [_name(cell) for cell in text[:_LONGEST_HEADER].split(delimiter)]
                if all(name in names for name in wanted):
                    attributes = tuple(
                        (index, kept[name]) for index, name in enumerate(names) if name in kept
                    )
                    return _Layout(line, delimiter, tuple(map(names.index, wanted)), attributes, len(names))
                best = max(best, [column for column in _COLUMNS if _name(column) in names], key=len)
    if best:
        raise source.error(f"the header lacks {' and '.join(c for c in _COLUMNS if c not in best)}.")
    raise source.error(
        "there is no header with entity_id, state and last_changed. Expected a History export, "
        "a recorder database, or Habitus events or rules."
    )


def _rows(source: ImportSource, layout: _Layout) -> Iterator[tuple[int, list[str]]]:
    needed = max(layout.columns) + 1
    with source.lines() as lines:
        reader = csv.reader(
            islice(lines, layout.line, None),
            delimiter=layout.delimiter,
            skipinitialspace=layout.delimiter != "\t",
        )
        try:
            for row in reader:
                line = layout.line + reader.line_num
                if not "".join(row).strip():
                    continue
                if len(row) < needed:
                    raise source.error(
                        f"expected {needed} fields and found {len(row)}. Is the file cut off?", line
                    )
                if len(row) > layout.width and "".join(row[layout.width :]).strip():
                    raise source.error(f"found {len(row)} fields under a header of {layout.width}.", line)
                yield line, row
        except csv.Error as error:
            raise source.error(
                f"{error}. Is a quotation mark missing?", layout.line + reader.line_num
            ) from error


def _entity_id(source: ImportSource, written: str, line: int) -> str:
    if not ENTITY_ID.fullmatch(entity_id := written.strip().lower()):
        raise source.error(f"{written[:60]!r} is not an entity id such as light.kitchen.", line)
    return entity_id


def _attributes(row: list[str], layout: _Layout, spelling: Spelling) -> dict[str, float]:
    cells = ((name, row[index].strip()) for index, name in layout.attributes if index < len(row))
    return {name: float(number) for name, cell in cells if cell and (number := spelling.number(cell))}
