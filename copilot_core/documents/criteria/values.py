"""A date, number or period in a text, with every way in which it can be read."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from copilot_core.documents.criteria.phrases import Span
from copilot_core.documents.vocabulary import listed
from copilot_core.language.words import words


class Value(NamedTuple):
    span: Span
    # Several where the writing leaves it open: 03/04/2026, 1.234.
    readings: tuple[Any, ...]
    # A month without a day, read as its first and last.
    is_vague: bool = False


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)


def spans_a_range(between: str) -> bool:
    """Whether what stands between two values makes them the ends of one."""
    return bool(re.fullmatch(r" ?[-\u2013] ?", between)) or " ".join(words(between)) in listed("range_words")


def ends_a_range(text: str, value: Value, values: Sequence[Value]) -> bool:
    earlier = [other for other in values if other.span.end <= value.span.start]
    return bool(earlier) and spans_a_range(text[earlier[-1].span.end : value.span.start])
