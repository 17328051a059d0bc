"""Reads the table in a CSV file, also after a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from copilot_core.history.importers.source import ImportSource

if TYPE_CHECKING:
    from _csv import Reader

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_LONGEST_SEARCHED = 10_000
_REPORT_EVERY = 20_000
# Some programs number a repeated name, as in "temperature.1".
_NO_PART_OF_A_NAME = re.compile(r"[\W_\d]+")


class Header:
    def __init__(self, cells: Sequence[str], line: int) -> None:
        self.cells, self.line = [cell.strip() for cell in cells], line
        self._positions: dict[str, list[int]] = {}
        for position, cell in enumerate(cells):
            self._positions.setdefault(_name(cell), []).append(position)
        self._asked: dict[str, list[int]] = {}

    def positions(self, column: str) -> list[int]:
        if column not in self._asked:
            self._asked[column] = self._positions.get(_name(column), [])
        return self._asked[column]

    def cell(self, row: Sequence[str], column: str) -> str:
        """Of columns that share a name, the first that is filled."""
        for position in self.positions(column):
            if position < len(row) and (text := row[position].strip()):
                return text
        return ""


class Table:
    """`columns` are those that it must have. One of them is entity_id."""

    def __init__(self, source: ImportSource, columns: Sequence[str]) -> None:
        self._source, self._columns = source, columns
        _, self._line, self._delimiter = find_header(source, {"": columns})

    def rows(self) -> Iterator[tuple[int, Header, list[str]]]:
        """Each with its line and its header: downloads pasted one below the other each have their own."""
        with self._source.lines() as lines:
            reader = _reader(islice(lines, self._line - 1, None), self._delimiter)
            line = self._line
            try:
                header, needed, key = self._header(next(reader), line)
                for row in reader:
                    line = self._line - 1 + reader.line_num
                    if not "".join(row).strip():
                        continue
                    if key < len(row) and "." not in row[key] and _name(row[key]) == "entityid":
                        header, needed, key = self._header(row, line)
                        continue
                    if not needed <= len(row) <= len(header.cells):
                        self._check_width(row, needed, len(header.cells), line)
                    if line % _REPORT_EVERY == 0:
                        self._source.progress(f"Reading {self._source.path.name}", line, None)
                    yield line, header, row
            except csv.Error as error:
                raise self._source.error(
                    f"{error}. Is a quotation mark missing?", self._line - 1 + reader.line_num
                ) from error

    def column(self, name: str) -> Iterator[str]:
        return (header.cell(row, name) for _, header, row in self.rows())

    def _header(self, cells: Sequence[str], line: int) -> tuple[Header, int, int]:
        """With the number of fields that a row needs, and the position of its entity id."""
        header = Header(cells, line)
        if missing := _missing(header, self._columns):
            raise self._source.error(f"the header lacks {' and '.join(missing)}.", line)
        needed = max(header.positions(column)[0] for column in self._columns) + 1
        return header, needed, header.positions("entity_id")[0]

    def _check_width(self, row: Sequence[str], needed: int, width: int, line: int) -> None:
        if len(row) < needed:
            raise self._source.error(
                f"expected {needed} fields and found {len(row)}. Is the file cut off?", line
            )
        if "".join(row[width:]).strip():
            raise self._source.error(f"found {len(row)} fields under a header of {width}.", line)


def find_header(source: ImportSource, kinds: Mapping[str, Sequence[str]]) -> tuple[str, int, str]:
    """The first of the kinds whose columns it has, its line and the delimiter."""
    nearest: tuple[int, list[str], int] = (0, [], 0)
    with source.lines() as lines:
        for line, text in enumerate(islice(lines, _LINES_ABOVE_HEADER), 1):
            for delimiter in _DELIMITERS:
                # A title may hold anything.
                with suppress(csv.Error):
                    header = Header(next(_reader(iter([text[:_LONGEST_SEARCHED]]), delimiter), []), line)
                    for kind, columns in kinds.items():
                        if not (missing := _missing(header, columns)):
                            return kind, line, delimiter
                        if (found := len(columns) - len(missing)) > nearest[0]:
                            nearest = (found, missing, line)
    if nearest[0]:
        raise source.error(f"the header lacks {' and '.join(nearest[1])}.", nearest[2])
    raise source.error(
        "there is no header with entity_id, state and last_changed. Expected a download from the History, "
        "Activity or Energy panel, a recorder database, or Habitus events or rules."
    )


def _reader(lines: Iterator[str], delimiter: str) -> "Reader":
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")


def _missing(header: Header, columns: Sequence[str]) -> list[str]:
    return [column for column in columns if not header.positions(column)]


def _name(cell: str) -> str:
    return _NO_PART_OF_A_NAME.sub("", cell).lower()
