"""Tidies lines, marks their cells, and joins those that a page's margin has broken."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from copilot_core.documents.codes import leading_code
from copilot_core.documents.model import CELL_BORDER, EMPTY_CELL

_LIST_MARK = r"(?:[-*\u2013•·▪■●▶►→]|\d{1,3}[.)]|[a-z]\))"
NUMBERING = re.compile(rf"{_LIST_MARK}|\d+(\.\d+)+\.?|\W")
_COLUMN_GAP = re.compile(r"\t| {3}")
_OWN_LINE = re.compile(rf"{_LIST_MARK}\s|[^\s:]+(?: [^\s:]+){{0,3}}:\s")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\uf8ff]")
_HYPHEN = re.compile("[\u2010\u2011]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LEADER = re.compile(r"(?:\. ?){5,}")
_NARROWEST_COLUMN = 40
_FULL_LINE = 0.75


def tidied(line: str) -> str:
    line = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _INVISIBLE.sub("", line))
    return " ".join(_LEADER.sub(" … ", unicodedata.normalize("NFC", _HYPHEN.sub("-", line))).split())


def table_row(cells: Iterable[str]) -> str:
    """A row with a single text in it is only layout."""
    texts = list(map(tidied, cells))
    if sum(map(bool, texts)) < 2:
        return "".join(texts)
    return CELL_BORDER.join(text or EMPTY_CELL for text in texts)


def with_cell_borders(line: str) -> str:
    """For columns that were typed with tabs or spaces."""
    cells = [cell for part in _COLUMN_GAP.split(line) if (cell := tidied(part).strip("| "))]
    if cells and NUMBERING.fullmatch(cells[0]):
        cells[:2] = [" ".join(cells[:2])]
    return CELL_BORDER.join(cells)


def unwrapped(lines: Sequence[str]) -> str:
    """One paragraph. The items of a list and the fields of a form keep their lines."""
    lines = [line for line in map(tidied, lines) if line]
    width = max(map(len, lines), default=0)
    parts = lines[:1]
    for above, line in pairwise(lines):
        is_full = width >= _NARROWEST_COLUMN and len(above) >= _FULL_LINE * width
        stands_alone = (_OWN_LINE.match(line) or leading_code(line)) or "|" in line or "…" in above
        runs_on = line[0].islower() and line[1:2] != ")" and not leading_code(line)
        parts += [" " if runs_on or (is_full and not stands_alone) else "\n", line]
    return "".join(parts)
