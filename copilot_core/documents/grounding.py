"""Checks what a language model says against the passages that it was given."""

import re
from collections.abc import Iterable, Sequence

from copilot_core.documents.codes import codes_in
from copilot_core.documents.model import DocumentPassage
from copilot_core.language.words import words
from copilot_core.parsing.words import counting_words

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
    # "One" and "ein" are mostly no figures.
    spelt = {str(value) for word in words(text) if (value := counting_words().get(word, 0)) > 1}
    return {*numbers, *codes_in(text), *spelt}
