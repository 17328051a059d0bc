"""Error codes and model numbers, which must be found exactly however they are spelt."""

import re
from collections.abc import Iterator
from itertools import pairwise

from copilot_core.documents.model import CELL_BORDER

_CUE = r"(?i:error|fault|code|fehler|fehlercode|störung|störcode)"
_FORMS = rf"""
    # Error 24, which is E24
    {_CUE} :?[ ] (?:\#|N[or]\.?[ ])? (?P<number>\d{{1,4}}) (?![.,]\d)
    # E24, F.28, E:61-03, SMS6ZCI49E
    | (?:[A-Za-z]+ | (?:[A-Z]{{1,4}}|[efh]|[Ee]rr?)[:.\-]) \d+ (?:[.\-]\d\d?(?!\d))? [A-Za-z\d]*
    # 55UN7300, 4C
    | \d+ [A-Za-z]+ \d [A-Za-z\d]* | \d\d? [CEFHPcef]
    # WAT 28400, but not "in 2024"
    | (?:[A-Z]{{2,4}}|[B-HJ-Zefh]) :?[ ] \d+ (?![.,]\d) (?:-\d\d?(?!\d))? [A-Za-z\d]*
"""
_CODE = re.compile(rf"(?<![^\W_])(?<!['\u2019°])(?:{_FORMS})(?![^\W_])", re.VERBOSE)
_BEFORE_A_CODE = re.compile(rf"\W{{0,3}}(?:{_CUE}\W{{1,2}}(?!\d+\b)){{0,2}}")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
# A term has only letters and digits, so a letter stands for the point that keeps E1.2 from being E12.
_POINT = "p"
_ERROR_CODE = re.compile(rf"([a-z]{{1,3}})(\d{{1,4}})({_POINT}\d+)?")
_RANGE = re.compile(r" ?(?:[-\u2013…]|to|bis) ?")
_WIDEST_RANGE = 50
_SHORTEST_MODEL_NUMBER = 6


def codes_in(text: str) -> list[str]:
    """E24, e-24, E:24, E 024 and "error 24" are all `e24`."""
    return list(dict.fromkeys(code for code, _ in find_codes(text)))


def find_codes(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    return ((_plain(match), match) for match in _CODE.finditer(text))


def is_model_number(code: str) -> bool:
    return len(re.sub(rf"(?<=\d){_POINT}\d+$", "", code)) >= _SHORTEST_MODEL_NUMBER


def leading_code(line: str) -> str | None:
    before = _BEFORE_A_CODE.match(line)
    match = _CODE.match(line, before.end() if before else 0)
    return _plain(match) if match else None


def explained_codes(line: str, passage: str) -> set[str]:
    """The codes that a line of the passage explains: those that begin it, or one of its cells."""
    if " " in line and not re.search(r"[^\W\d_]{3}", line) and not _CODE.fullmatch(line):
        # Without a word, it is an example or a row of figures.
        return set()
    cells = line.split(CELL_BORDER)
    if cells[1:] and re.fullmatch("[0-9]{1,4}", cells[0]) and re.search(rf"\b{_CUE}", passage):
        return {f"e{int(cells[0])}"}
    codes = {code for cell in cells for code in _listed_at_start(cell)}
    # A question about E61 is also answered by the row of E61-03.
    return codes | {found[1] + found[2] for code in codes if (found := _ERROR_CODE.fullmatch(code))}


def _listed_at_start(cell: str) -> Iterator[str]:
    """Such as "E25 / E26" or "F30 to F39"."""
    if not (first := leading_code(cell)):
        return
    yield first
    for (code, before), (other, match) in pairwise(find_codes(cell)):
        between = cell[before.end() : match.start()]
        low, high = _ERROR_CODE.fullmatch(code), _ERROR_CODE.fullmatch(other)
        if _RANGE.fullmatch(between) and low and high and low[1] == high[1]:
            yield from (f"{low[1]}{n}" for n in range(int(low[2]), int(high[2]))[:_WIDEST_RANGE])
        elif not re.fullmatch(r"\W*(?:or|and|oder|und)?\W*", between):
            return
        yield other


def _plain(match: re.Match[str]) -> str:
    written = f"e{match['number']}" if match["number"] else match[0].lower()
    return _LEADING_ZEROS.sub("", re.sub(r"\W", "", re.sub(r"(?<=\d)[.-]", _POINT, written)))
