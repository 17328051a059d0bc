"""Error codes and model numbers, which must be found exactly however they are spelt."""

import re
from collections.abc import Iterator

_CUE = r"(?i:error|fault|code|fehler|fehlercode|störung|störcode)"
_FORMS = rf"""
    {_CUE} :?[ ] (?:\#|N[or]\.?[ ])? (?P<number>\d{{1,4}}) (?![.,]\d)  # Error 24, which is E24
    | (?:[A-Za-z]+ | (?:[A-Z]{{1,4}}|[efh]|[Ee]rr?)[:.\-]) \d+ (?:\.\d\d?(?!\d))? [A-Za-z\d]*  # E24, F.28
    | \d+ [A-Za-z]+ \d [A-Za-z\d]*  # 55UN7300
    | \d\d? [CEFHPcef]  # 4C
    | (?:[A-Z]{{2,4}}|[B-HJ-Zefh]) :?[ ] \d+ (?![.,]\d) [A-Za-z\d]*  # WAT 28400, but not "in 2024"
"""
_CODE = re.compile(rf"(?<![^\W_])(?<!['\u2019°])(?:{_FORMS})(?![^\W_])", re.VERBOSE)
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_BEFORE_A_CODE = re.compile(rf"\W{{0,3}}(?:{_CUE}\W{{1,2}}(?!\d+\b)){{0,2}}")
_NUMBERED_ROW = re.compile(r"^(\d{1,4}) \| ", re.MULTILINE)
_LONGEST_ERROR_CODE = 5


def codes_in(text: str) -> list[str]:
    """E24, e-24, E:24, E 024 and "error 24" are all `e24`."""
    return list(dict.fromkeys(code for code, _ in find_codes(text)))


def find_codes(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    return ((_plain(match), match) for match in _CODE.finditer(text))


def leading_code(line: str) -> str | None:
    """The code that a line begins with, as in a table that explains them."""
    before = _BEFORE_A_CODE.match(line)
    match = _CODE.match(line, before.end() if before else 0)
    return _plain(match) if match else None


def numbered_rows(text: str) -> dict[str, str]:
    """In a table of errors that gives only their numbers: by each row's start, its code."""
    rows = {match[0]: f"e{int(match[1])}" for match in _NUMBERED_ROW.finditer(text)}
    return rows if rows and re.search(rf"\b{_CUE}", text) else {}


def is_model_number(code: str) -> bool:
    return len(code) > _LONGEST_ERROR_CODE


def _plain(match: re.Match[str]) -> str:
    written = f"e{match['number']}" if match["number"] else match[0].lower()
    # The point of E1.2 is kept as a letter, or it would be taken for E12.
    return _LEADING_ZEROS.sub("", re.sub(r"\W", "", re.sub(r"(?<=\d)\.", "p", written)))
