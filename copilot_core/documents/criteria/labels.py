"""Works out which of a passage's values a label such as "valid until" stands for."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from dateutil.relativedelta import relativedelta

from copilot_core.documents.criteria.phrases import Statement, TextSpan
from copilot_core.documents.criteria.values import Value, ends_a_range, spans_a_range
from copilot_core.documents.model import CELL_BORDER
from copilot_core.documents.vocabulary import listed
from copilot_core.language.words import words

Finder = Callable[[str], Iterable[Value]]

# In characters between a label and its value.
_FARTHEST = 80
# The next field begins before any value: "Valid until: Purchased: 1 May 2024".
_LEFT_EMPTY = re.compile(r" ?:[^:\w]*\w[\w .]*:")
_ADJECTIVES = re.compile(r"['\u2019]?[ -](?:[\w'\u2019]+ ){0,2}")


def labelled(
    statements: Sequence[Statement], find: Finder, near: Sequence[str], not_near: Sequence[str]
) -> Iterator[tuple[Statement, Value]]:
    for index, statement in enumerate(statements):
        for label in statement.find(near):
            if values := list(find(statement.text)):
                value = _beside(statement, label, values)
                if value and not _is_ruled_out(statement, label, value, values, not_near):
                    yield statement, value
            elif not Statement(_cell_at(statement, label)[1]).find(not_near):
                yield from _below(statement, label, statements[index + 1 :], find, not_near)


def _beside(statement: Statement, label: TextSpan, values: Sequence[Value]) -> Value | None:
    """The next value, or else the one before. Of a range, that is its end."""
    text = statement.text
    after = [value for value in values if value.span.end > label.end]
    before = [value for value in values if value.span.end <= label.end]
    if before and _qualifies(text, before[-1], label):
        return before[-1]
    after = [value for value in after if not _is_aside(text, value)] or after
    if after and after[0].span.start - label.end <= _FARTHEST:
        if _LEFT_EMPTY.match(text[label.end : after[0].span.start]):
            return None
        # In "Purchased on 1 May 2024 with a warranty until 1 May 2026", each label has its own.
        return after[1] if after[1:] and ends_a_range(text, after[1], after) else after[0]
    return before[-1] if before and label.start - before[-1].span.end <= _FARTHEST else None


def _qualifies(text: str, value: Value, label: TextSpan) -> bool:
    """A period belongs to the noun after it: "a 2-year limited warranty and 30 days to return it"."""
    between = text[value.span.end : label.start]
    return (
        isinstance(value.meanings[0], relativedelta)
        and bool(_ADJECTIVES.fullmatch(between))
        and set(listed("conjunctions")).isdisjoint(words(between))
        and not text[label.end :].startswith((":", CELL_BORDER))
    )


def _is_aside(text: str, value: Value) -> bool:
    """A report puts the allowed range beside a measurement: "Pressure (max. 3 bar)", or "1.0 to 2.0 bar"."""
    if not isinstance(value.meanings[0], float):
        return False
    before, after = text[: value.span.start], text[value.span.end :]
    gaps = (re.search(r"\d(\D+)$", before), re.match(r"(\D+)\d", after))
    return before.count("(") > before.count(")") or any(gap and spans_a_range(gap[1]) for gap in gaps)


def _is_ruled_out(
    statement: Statement, label: TextSpan, value: Value, values: Sequence[Value], not_near: Sequence[str]
) -> bool:
    """Only the words since the value before count: "Serviced 1 May 2026, next service May 2027"."""
    first = min(label.start, value.span.start)
    start = max((other.span.end for other in values if other.span.end <= first), default=0)
    return bool(Statement(statement.text[start : max(label.end, value.span.end)]).find(not_near))


def _cell_at(statement: Statement, label: TextSpan) -> tuple[int, str]:
    column = statement.text.count(CELL_BORDER, 0, label.start)
    return column, statement.text.split(CELL_BORDER)[column]


def _below(
    statement: Statement,
    label: TextSpan,
    following: Sequence[Statement],
    find: Finder,
    not_near: Sequence[str],
) -> Iterator[tuple[Statement, Value]]:
    """The column under a table's heading, or the value that a form has on the next line."""
    if borders := statement.text.count(CELL_BORDER):
        column, _ = _cell_at(statement, label)
        for row in takewhile(lambda row: _is_row(row, borders, find), following):
            cells = row.text.split(CELL_BORDER)
            # A PDF does not show which cell is empty, so of a shorter row only the first is certain.
            if (len(cells) > borders or column == 0) and not row.find(not_near):
                cell = Statement(cells[column])
                yield from ((cell, value) for value in list(find(cell.text))[:1])
    elif following and not statement.text[label.end :].strip(": "):
        yield from ((following[0], value) for value in find(following[0].text) if value.span.start == 0)


def _is_row(row: Statement, borders: int, find: Finder) -> bool:
    """Of a table with so many borders in a row. One that is only partly filled in has fewer."""
    cells = row.text.split(CELL_BORDER)
    is_a_value = (any(value.span == (0, len(cell)) for value in find(cell)) for cell in cells)
    return len(cells) == borders + 1 or (len(cells) <= borders and any(is_a_value))
