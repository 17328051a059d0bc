"""Works out which of a passage's values a label such as "valid until" stands for."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from copilot_core.documents.criteria.phrases import Span, Statement
from copilot_core.documents.criteria.values import Value
from copilot_core.documents.model import CELL_BORDER

Finder = Callable[[str], Iterable[Value]]

# In characters between a label and its value.
_FARTHEST = 80
_RANGE = re.compile(r" ?(?:[-\u2013]|to|until|through|bis|bis zum) ?")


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


def _beside(statement: Statement, label: Span, values: Sequence[Value]) -> Value | None:
    """The next value, or else the one before. Of a range, that is its end."""
    after = [value for value in values if value.span.end > label.end]
    if after and after[0].span.start - label.end <= _FARTHEST:
        is_range = after[1:] and _RANGE.fullmatch(statement.text[after[0].span.end : after[1].span.start])
        # In "Purchased on 1 May 2024 with a warranty until 1 May 2026", each label has its own.
        return after[1] if is_range else after[0]
    before = [value for value in values if value.span.end <= label.end]
    return before[-1] if before and label.start - before[-1].span.end <= _FARTHEST else None


def _is_ruled_out(
    statement: Statement, label: Span, value: Value, values: Sequence[Value], not_near: Sequence[str]
) -> bool:
    """Only the words since the value before count: "Serviced 1 May 2026, next service May 2027"."""
    first = min(label.start, value.span.start)
    start = max((other.span.end for other in values if other.span.end <= first), default=0)
    return bool(Statement(statement.text[start : max(label.end, value.span.end)]).find(not_near))


def _cell_at(statement: Statement, label: Span) -> tuple[int, str]:
    column = statement.text.count(CELL_BORDER, 0, label.start)
    return column, statement.text.split(CELL_BORDER)[column]


def _below(
    statement: Statement, label: Span, following: Sequence[Statement], find: Finder, not_near: Sequence[str]
) -> Iterator[tuple[Statement, Value]]:
    """The column under a table's heading, or the value that a form has on the next line."""
    if borders := statement.text.count(CELL_BORDER):
        column, _ = _cell_at(statement, label)
        for row in following:
            if row.text.count(CELL_BORDER) != borders:
                return
            cell = Statement(row.text.split(CELL_BORDER)[column])
            if not row.find(not_near):
                yield from ((cell, value) for value in list(find(cell.text))[:1])
    elif following and not statement.text[label.end :].strip(": "):
        yield from ((following[0], value) for value in find(following[0].text) if value.span.start == 0)
