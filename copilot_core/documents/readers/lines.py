"""Makes sentences whole again that a page's margin has broken into lines."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from copilot_core.documents.codes import leading_code

LIST_MARK = r"(?:[-*\u2013•·▪■●▶►→]|\d{1,3}[.)]|[a-z]\))"
_OWN_LINE = re.compile(rf"{LIST_MARK}\s|[^\s:]+(?: [^\s:]+){{0,3}}:\s")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\uf8ff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LEADER = re.compile(r"(?:\. ?){5,}")
_NARROWEST_COLUMN = 40
_FULL_LINE = 0.75


def tidied(line: str) -> str:
    line = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _INVISIBLE.sub("", line))
    return " ".join(_LEADER.sub(" … ", unicodedata.normalize("NFC", line)).split())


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
