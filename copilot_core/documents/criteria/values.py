"""Dates, numbers and periods as documents write them, with every way in which they can be read."""

import calendar
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from dateutil.relativedelta import relativedelta

from copilot_core.documents.codes import find_codes
from copilot_core.documents.criteria.phrases import Span
from copilot_core.documents.vocabulary import listed
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import fold

_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_NAME, _YEAR = r"(?P<name>[^\W\d_]{3,9})\.?", r"(?P<year>(?:19|20)\d\d)"
_DATES = [
    re.compile(rf"(?<![\w./-]){form}(?![^\WT]|[./-]\d)")
    for form in (
        rf"{_YEAR}(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
        r"(?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>\d\d)",
        r"(?P<first>\d\d?)(?P<mark>[-/])(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)",
        rf"{_DAY}[ -]?(?:of )?{_NAME},?[ -]{_YEAR}",
        rf"{_NAME} {_DAY},? {_YEAR}",
        rf"{_NAME} {_YEAR}",
        rf"(?P<month>\d\d?)[./]{_YEAR}",
    )
]
_NUMBER = re.compile(r"(?<![\w.,])[-\u2212]?(?:\d{1,3}(?:[ '\u2019]\d{3})+(?!\d)|\d+)(?:[.,]\d+)*")
_PERIOD = re.compile(r"(?<![\w.,])(?=((\d{1,3}|[^\W\d_]+)\)?[ -]([^\W\d_]+)))")
_UNITS = ("years", "months", "weeks", "days")


class Value(NamedTuple):
    span: Span
    # Several where the writing leaves it open: 03/04/2026, 1.234.
    readings: tuple[Any, ...]
    # A month without a day, read as its first and last.
    is_vague: bool = False


def dates_in(text: str, date_order: str | None = None) -> list[Value]:
    found: list[Value] = []
    for pattern in _DATES:
        for match in pattern.finditer(text):
            parts, span = match.groupdict(), Span(*match.span())
            if not _overlaps(span, [value.span for value in found]) and (
                readings := _dates(parts, date_order)
            ):
                found.append(Value(span, readings, is_vague=parts.keys().isdisjoint({"day", "first"})))
    return sorted(found)


def numbers_in(text: str, unit: str | None, decimal_mark: str | None) -> Iterator[Value]:
    """With a unit, only those that have it. It is then part of the span."""
    taken = [value.span for value in dates_in(text)]
    if not unit:
        taken += [Span(*match.span()) for _, match in find_codes(text)]
    written = r"\s?".join(map(re.escape, (unit or "").replace(" ", "")))
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        if _overlaps(Span(start, end), taken):
            continue
        if unit:
            if after := re.match(rf"[ -]?{written}(?![^\W_]|/\w)", text[end:], re.IGNORECASE):
                end += after.end()
            elif before := re.search(rf"(?<!\w){written}[)\]]?[:| ]*$", text[:start], re.IGNORECASE):
                start = start if before[0].rstrip() != before[0][: len(unit)] else before.start()
            else:
                continue
        if readings := _numbers(match[0], decimal_mark):
            yield Value(Span(start, end), readings)


def periods_in(text: str) -> Iterator[Value]:
    counts, units = _period_words()
    for match in _PERIOD.finditer(text):
        count = int(match[2]) if match[2].isdigit() else counts.get(fold(match[2]))
        if count and (unit := units.get(fold(match[3]))):
            yield Value(Span(*match.span(1)), (relativedelta(**{unit: count}),))  # type: ignore[arg-type]


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)


def _dates(parts: dict[str, str], date_order: str | None) -> tuple[date, ...]:
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        orders = {"dmy": (second, first), "mdy": (first, second)}
        days = [orders[date_order]] if date_order else list(orders.values())
    elif not 1 <= (month := _month(parts["name"]) if "name" in parts else int(parts["month"])) <= 12:
        return ()
    elif "day" in parts:
        days = [(month, int(parts["day"]))]
    else:
        days = [(month, 1), (month, calendar.monthrange(year, month)[1])]
    readings = set()
    for month, day in days:
        with suppress(ValueError):
            readings.add(date(year, month, day))
    return tuple(sorted(reading for reading in readings if 1900 <= reading.year < 2200))


def _month(name: str) -> int:
    """0 for a word that is no month's name, nor the start of one."""
    folded = fold(name)
    for language in LANGUAGES:
        for number, names in enumerate(read_data(language)["months"], 1):
            if len(folded) > 2 and any(fold(known).startswith(folded) for known in names.split()):
                return number
    return 0


def _numbers(written: str, decimal_mark: str | None) -> tuple[float, ...]:
    plain, readings = re.sub(r"[ '\u2019]", "", written).replace("\u2212", "-"), set()
    for mark in [decimal_mark] if decimal_mark else ".,":
        group = "," if mark == "." else "."
        if re.fullmatch(rf"-?(\d+|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{mark}]\d+)?", plain):
            readings.add(float(plain.replace(group, "").replace(mark, ".")))
    return tuple(sorted(readings))


@cache
def _period_words() -> tuple[dict[str, int], dict[str, str]]:
    counts = {word: n for key in LANGUAGES for n, word in enumerate(listed("number_words", key), 1)}
    return counts, {word: unit for unit in _UNITS for word in listed(unit)}
