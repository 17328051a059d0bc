"""Lengths of time as documents write them: 24 months, two (2) years, zweijährig."""

import re
from collections.abc import Iterator
from functools import cache

from dateutil.relativedelta import relativedelta

from copilot_core.documents.criteria.phrases import TextSpan
from copilot_core.documents.criteria.values import Value
from copilot_core.documents.vocabulary import listed
from copilot_core.language.words import words
from copilot_core.parsing.words import counting_words

_UNITS = ("years", "months", "weeks", "days")
# In words, only these: the twenty of "a hundred and twenty days" is no count.
_USUAL_COUNTS = {*range(1, 13), 14, 18, 24, 30, 36, 60, 90}
# Never the end of a longer number, such as 2,5 or twenty-seven.
_START = r"(?<![\w.,])(?<![^\W\d]-)"
# One word, or a count and a unit.
_CANDIDATES = [
    re.compile(rf"{_START}(?=({form}))")
    for form in (r"[^\W_]+", r"[^\W_]+\)?[ -][^\W\d_]+", r"[^\W\d_]+[ -][^\W\d_]+[ -][^\W\d_]+")
]


def periods_in(text: str) -> Iterator[Value]:
    form, counts, units = _period_words()
    end = 0
    for span in sorted(TextSpan(*match.span(1)) for each in _CANDIDATES for match in each.finditer(text)):
        if span.start >= end and (found := form.fullmatch(" ".join(words(text[span.start : span.end])))):
            count, end = counts.get(found[1]) or int(found[1]), span.end
            yield Value(span, (relativedelta(**{units[found[2]]: count}),))  # type: ignore[arg-type]


@cache
def _period_words() -> tuple[re.Pattern[str], dict[str, int], dict[str, str]]:
    counts = {word: value for word, value in counting_words().items() if value in _USUAL_COUNTS}
    counts |= dict.fromkeys(listed("one"), 1)
    units = {word: unit for unit in _UNITS for word in listed(unit)}
    return re.compile(rf"([1-9][0-9]{{0,2}}|0[1-9]|{'|'.join(counts)}) ?({'|'.join(units)})"), counts, units
