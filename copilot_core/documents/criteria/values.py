"""A date, number or period in a text, with all that it may mean."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from copilot_core.documents.criteria.phrases import TextSpan
from copilot_core.documents.vocabulary import listed
from copilot_core.language.words import words


class Value(NamedTuple):
    span: TextSpan
    # Several where the writing leaves it open: 03/04/2026, 1.234.
    meanings: tuple[Any, ...]
    # A month without a day, which stands for its first and last day.
    is_vague: bool = False


def overlaps(span: TextSpan, others: Iterable[TextSpan]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)


def spans_a_range(between: str) -> bool:
    """Whether what stands between two values makes them the ends of one."""
    return bool(re.fullmatch(r" ?[-\u2013] ?", between)) or " ".join(words(between)) in listed("range_words")


def ends_a_range(text: str, value: Value, values: Sequence[Value]) -> bool:
    earlier = [other for other in values if other.span.end <= value.span.start]
    return bool(earlier) and spans_a_range(text[earlier[-1].span.end : value.span.start])
