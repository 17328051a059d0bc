"""Checks what a language model says against the passages that it was given."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from copilot_core.documents.codes import codes_in
from copilot_core.documents.model import DocumentPassage
from copilot_core.documents.vocabulary import listed
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import words

LANGUAGE_NAMES = {"en": "English", "de": "German"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def as_data(passages: Sequence[DocumentPassage]) -> list[dict[str, object]]:
    return [{"number": n, "text": passage.chunk.in_context} for n, passage in enumerate(passages, 1)]


def has_only_figures_of(text: str, sources: Iterable[str]) -> bool:
    return _figures(text) <= _figures("\n".join(sources))


def as_written_in(text: str, quoted: str) -> str | None:
    """The quotation with the text's own spacing and capitals, if it stands there as whole words."""
    pattern = r"\s+".join(map(re.escape, quoted.split()))
    found = re.search(rf"(?<!\w)(?<!\d[.,]){pattern}(?!\w|[.,]\d)", text, re.IGNORECASE) if pattern else None
    return found[0] if found else None


def _figures(text: str) -> set[str]:
    """Numbers in digits or in words, and codes. A translation may change the decimal mark."""
    numbers = {number.replace(",", ".").lstrip("0") for number in _NUMBER.findall(text)}
    return {*numbers, *codes_in(text), *filter(None, map(_number_words().get, words(text)))}


@cache
def _number_words() -> dict[str, str]:
    """Without "one" and "ein", which are mostly no figures."""
    values = [*range(1, 13), 15, *range(20, 101, 10), 1000, 1000000]
    spelt = (listed("number_words", key) + listed("large_number_words", key) for key in LANGUAGES)
    return {word: str(n) for each in spelt for word, n in zip(each, values, strict=True) if n > 1}
