"""Picks from a passage the few words that answer, short enough to be spoken."""

import re
import textwrap
from collections.abc import Sequence

from copilot_core.documents.codes import codes_in, leading_code
from copilot_core.documents.model import CELL_BORDER, EMPTY_CELL
from copilot_core.documents.ranking import DocumentHit
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.sentences import column_headings

_LONGEST_QUOTE = 400
# A statement shorter than this seldom stands alone, so the next ones are added while they fit.
_ENOUGH = 160
_SAID_WHOLE = 250
_HEADING = 40
_CLEAR_LEAD = 0.25
_COVERAGE = 0.5
_MOST_EMBEDDED = 12
_MOST_EMBEDDED_CHARACTERS = 800


def quote(reader: DocumentReader, hit: DocumentHit) -> str:
    statements, chunk = hit.statements, hit.passage.chunk
    if hit.explaining_row is not None:
        chosen = _run_from(statements, hit.explaining_row, _LONGEST_QUOTE)
    else:
        # A heading only says what follows, unless it holds a model number or is all there is.
        has_heading = chunk.section in statements[:-1] and not codes_in(chunk.section or "")
        first = statements.index(chunk.section or "") + 1 if has_heading else 0
        if len(chunk.text) <= _SAID_WHOLE and not chunk.has_tables:
            chosen = statements[first:]
        else:
            chosen = _run_from(statements, max(first, _best_statement(reader, hit)), _ENOUGH)
    *earlier, last = map(_spoken, chosen)
    spoken = " ".join([*map(_closed, earlier), last])
    return textwrap.shorten(spoken, _LONGEST_QUOTE, placeholder=" …", break_on_hyphens=False)


def _run_from(statements: Sequence[str], start: int, enough: int) -> list[str]:
    """A table's row stands alone, and what is said of one code ends where the next begins."""
    if start in column_headings(statements):
        return list(statements[start : start + 2])
    chosen = [statements[start]]
    for statement in statements[start + 1 :] if CELL_BORDER not in chosen[0] else ():
        length = sum(map(len, chosen))
        is_other_row = leading_code(statement) not in (None, *codes_in(chosen[0])) or (
            CELL_BORDER in statement and length > _HEADING
        )
        if length >= enough or length + len(statement) > _LONGEST_QUOTE or is_other_row:
            break
        chosen.append(statement)
    return chosen


def _spoken(statement: str) -> str:
    return " \u2013 ".join(cell for cell in statement.split(CELL_BORDER) if cell != EMPTY_CELL)


def _closed(statement: str) -> str:
    """A heading or a list's item needs a stop before what follows it."""
    return f"{statement}." if re.search(r"[\w)]$", statement) else statement


def _best_statement(reader: DocumentReader, hit: DocumentHit) -> int:
    """By words where they decide, since embedding the statements takes longer than the whole search."""
    shares = hit.statement_shares
    candidates = sorted(set(range(len(shares))) - column_headings(hit.statements))
    ranked = sorted(candidates, key=lambda index: -shares[index])[:_MOST_EMBEDDED]
    rivals = [index for index in ranked if shares[index] > shares[ranked[0]] - _CLEAR_LEAD]
    if len(rivals) == 1:
        return ranked[0]
    texts = _truncated([hit.statements[index] for index in rivals])
    if not (alike := reader.compare(hit.question.text, texts)):
        return ranked[0]
    scores = {index: each + _COVERAGE * shares[index] for index, each in zip(rivals, alike, strict=True)}
    return max(rivals, key=scores.__getitem__)


def _truncated(texts: Sequence[str]) -> list[str]:
    """Cuts the longest texts until all fit the budget, which bounds the time spent embedding them."""
    width = _MOST_EMBEDDED_CHARACTERS
    while sum(min(len(text), width) for text in texts) > _MOST_EMBEDDED_CHARACTERS:
        width -= 10
    return [text[:width] for text in texts]
