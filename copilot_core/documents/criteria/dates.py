"""Dates as documents write them."""

import calendar
import re
from contextlib import suppress
from datetime import date

from copilot_core.documents.criteria.phrases import TextSpan
from copilot_core.documents.criteria.values import Value, overlaps
from copilot_core.documents.vocabulary import listed
from copilot_core.language.words import words
from copilot_core.parsing.times.vocabulary import month_called

_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_NAME, _YEAR = r"(?P<name>[^\W\d_]{3,9})\.?", r"(?P<year>(?:19|20)\d\d)"
# Where little else marks a date, only these decades do: 3.2.10 is a section, and 14 March 20:15 has no year.
_SHORT_YEAR = r"(?P<year>[23]\d)(?![:,]\d)"
_FORMS = [
    re.compile(rf"(?<![\w/-])(?<!\d\.){form}(?![^\WT]|[./-]\d)")
    for form in (
        rf"{_YEAR}(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"{_YEAR}-{_NAME}-(?P<day>\d\d?)",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
        r"(?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>\d\d)",
        rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_SHORT_YEAR}",
        r"(?P<first>\d\d?)(?P<mark>[-/]| / )(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)",
        rf"{_DAY}[ /-]?(?:day )?(?:of )?{_NAME},?[ /-]?{_YEAR}",
        rf"{_NAME}[ -]{_DAY}(?:, ?|[ -]){_YEAR}",
        rf"{_DAY}[ /-]?{_NAME}[ /-]{_SHORT_YEAR}",
        rf"{_NAME}[ -]{_YEAR}",
        rf"(?P<month>\d\d?)(?:[./]| / ){_YEAR}",
    )
]
# As in 01.02.2024-31.01.2027 or 1.2.-5.2.2024. Any other hyphen beside a date makes it part of a code.
_HYPHEN_BETWEEN_DATES = re.compile(r"(?:(?<=\d[./]\d{4})|(?<=\d[./]\d\d)|(?<=\d\.))-(?=\d\d?[./:]\d)")
_FIRST_OF_LAST_CENTURY = 69


def dates_in(text: str, date_order: str | None = None) -> list[Value]:
    text = _HYPHEN_BETWEEN_DATES.sub("\u2013", text)
    found: list[Value] = []
    for form in _FORMS:
        for match in form.finditer(text):
            parts, span = match.groupdict(), TextSpan(*match.span())
            is_vague = parts.keys().isdisjoint({"day", "first"})
            if overlaps(span, (value.span for value in found)) or (is_vague and _is_reference(text, span)):
                continue
            if meanings := _meanings(parts, date_order):
                found.append(Value(span, meanings, is_vague))
    return sorted(found)


def _is_reference(text: str, span: TextSpan) -> bool:
    """Invoice no. 11/2026 is not of November."""
    return text[span.start].isdigit() and any(
        word.endswith(listed("reference_words")) for word in words(text[: span.start])[-1:]
    )


def _meanings(parts: dict[str, str], date_order: str | None) -> tuple[date, ...]:
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 1900 if year >= _FIRST_OF_LAST_CENTURY else 2000
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        orders = {"dmy": (second, first), "mdy": (first, second)}
        days = [orders[date_order]] if date_order else list(orders.values())
    elif not 1 <= (month := month_called(parts["name"]) if "name" in parts else int(parts["month"])) <= 12:
        return ()
    elif "day" in parts:
        days = [(month, int(parts["day"]))]
    else:
        days = [(month, 1), (month, calendar.monthrange(year, month)[1])]
    meanings = set()
    for month, day in days:
        with suppress(ValueError):
            meanings.add(date(year, month, day))
    return tuple(sorted(meaning for meaning in meanings if 1900 <= meaning.year < 2200))
