"""Error codes and model numbers, which must be found exactly however they are spelt."""

import re
from collections.abc import Iterator

_JOINED = r"""
    (?:[A-Za-z]+ | (?:[A-Z]{1,4}|[efh]|[Ee]rr?)[:.\-]) \d+ (?:\.\d{1,2}(?!\d))? [A-Za-z\d]*  # E24, F.28, E1.2
    | \d+ [A-Za-z]+ \d [A-Za-z\d]*  # 55UN7300
    | \d{1,2} [CEFHPcef]  # 4C, 5E
"""
# With a space only after capitals, or "in 2024" would be a code.
_SPACED = r"(?:[A-Z]{2,4}|[B-HJ-Zefh]):?[ ]\d+(?![.,]\d)[A-Za-z\d]*"
_CODE = re.compile(rf"(?<![^\W_])(?<!['\u2019°])(?:{_JOINED}|{_SPACED})(?![^\W_])", re.VERBOSE)
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_ROW_START = re.compile(r"\W{0,3}(?:(?:error|fault|code|fehler|fehlercode|störung)\W{1,2}){0,2}", re.I)
_LONGEST_ERROR_CODE = 5


def codes_in(text: str) -> list[str]:
    """E24, e-24, E:24 and E 024 are all `e24`."""
    return list(dict.fromkeys(code for code, _ in find_codes(text)))


def find_codes(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    return ((_plain(match[0]), match) for match in _CODE.finditer(text))


def leading_code(line: str) -> str | None:
    """The code that a line begins with, as in a table that explains them."""
    start = _ROW_START.match(line)
    match = _CODE.match(line, start.end() if start else 0)
    return _plain(match[0]) if match else None


def is_model_number(code: str) -> bool:
    return len(code) > _LONGEST_ERROR_CODE


def _plain(written: str) -> str:
    # The point of E1.2 is kept as a letter, or it would be taken for E12.
    parted = re.sub(r"(?<=\d)\.", "p", written.lower())
    return _LEADING_ZEROS.sub("", re.sub(r"\W", "", parted))
