"""Numbers and their units as documents write them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from copilot_core.documents.codes import find_codes
from copilot_core.documents.criteria.dates import dates_in
from copilot_core.documents.criteria.phrases import TextSpan
from copilot_core.documents.criteria.values import Value, overlaps
from copilot_core.language.wording import LANGUAGES, read_data

_MINUS = re.compile("[-\u2212\u2013]")
_NO_CENTS = re.compile(rf"(?<=\d[.,]){_MINUS.pattern}+$")
_NUMBER = re.compile(
    rf"""
    # A sign, or no digits before it; an abbreviation may end there, as in ca.5
    (?: (?<![\w.,]) {_MINUS.pattern} | (?<![\d.,]) | (?<=[^\W\d][.,]) )
    # 12 500, 1.299,00 and 49,-
    (?: (?: \d{{1,3}} (?:[ '\u2019]\d{{3}})+ (?!\d) | \d+ ) (?:[.,]\d+)* (?:[.,]{_MINUS.pattern}+(?!\w))?
    | (?<!\S) \.\d+ )
    """,
    re.VERBOSE,
)
_TIME_OF_DAY = re.compile(r"\b\d\d?:\d\d(?::\d\d)?\b")


def numbers_in(text: str, unit: str | None, decimal_mark: str | None) -> Iterator[Value]:
    """With a unit, only those that have it. It is then part of the span."""
    taken = [value.span for value in dates_in(text)] + [
        TextSpan(*m.span()) for m in _TIME_OF_DAY.finditer(text)
    ]
    if not unit:
        taken += [TextSpan(*match.span()) for _, match in find_codes(text)]
    for match in _NUMBER.finditer(text):
        bare = TextSpan(*match.span())
        span = _with_unit(text, bare, unit) if unit else _alone(text, bare)
        if span and not overlaps(bare, taken) and (meanings := _meanings(match[0], decimal_mark)):
            yield Value(span, meanings)


def _alone(text: str, number: TextSpan) -> TextSpan | None:
    return None if text[: number.start][-1:].isalpha() else number


def _with_unit(text: str, number: TextSpan, unit: str) -> TextSpan | None:
    written, (start, end) = _spellings(unit), number
    after = re.match(rf"[ -]?(?:{written})(?![^\W_]|/\w)", text[end:], re.IGNORECASE)
    if after and _alone(text, number):
        return TextSpan(start, end + after.end())
    # One that follows another number is that number's.
    before = re.search(rf"(?<!\w)(?<!\d )(?:{written})(?: ?|([)\]]?[:| ]*))$", text[:start], re.IGNORECASE)
    return before and (number if before[1] else TextSpan(before.start(), end))


@lru_cache(maxsize=64)
def _spellings(unit: str) -> str:
    groups = (
        ", ".join(read_data(language)["unit_spellings"][key] for language in LANGUAGES).split(", ")
        for key in read_data("en")["unit_spellings"]
    )
    same = [name for group in groups if unit.casefold() in map(str.casefold, group) for name in group]
    longest_first = sorted({unit, *same}, key=len, reverse=True)
    return "|".join(r"\s?".join(map(re.escape, name.replace(" ", ""))) for name in longest_first)


def _meanings(written: str, decimal_mark: str | None) -> tuple[float, ...]:
    plain = _MINUS.sub("-", _NO_CENTS.sub("0", re.sub(r"[ '\u2019]", "", written)))
    meanings = set()
    for mark in [decimal_mark] if decimal_mark else ".,":
        group = "," if mark == "." else "."
        if re.fullmatch(rf"-?(\d*|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{mark}]\d+)?", plain):
            meanings.add(float(plain.replace(group, "").replace(mark, ".")))
    return tuple(sorted(meanings))
