"""Finds a checklist's phrases in text, whatever their case, ending or compound."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from copilot_core.documents.criteria import forms
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.language.words import fold, words

# Stands for any words of the same sentence.
GAP = "*"
_SHORTEST_PART = 5
# "ungültig" is no compound of "gültig".
_NEGATING_PREFIXES = ("un", "in", "non", "dis")
_CLAUSE_END = re.compile(r"[,;.!?]\s|\s(?:but|aber|sondern)\s")
_WORDS_TO_NEGATION = 3


class TextSpan(NamedTuple):
    start: int
    end: int


class Statement:
    def __init__(self, text: str) -> None:
        self.text, self._ticked = text, forms.as_ticked(text)

    @cached_property
    def _words(self) -> list[tuple[str, TextSpan]]:
        return [(fold(match[0]), TextSpan(*match.span())) for match in re.finditer(r"[^\W_]+", self._ticked)]

    def find(self, phrases: Iterable[str]) -> list[TextSpan]:
        folded = " ".join(word for word, _ in self._words)
        possible = (phrase for phrase in phrases if all(stem in folded for stem in _stems(phrase)))
        return sorted({span for phrase in possible for span in self._find(phrase)})

    def is_negated(self, span: TextSpan) -> bool:
        """As in "not passed" and "no leaks were found"."""
        before = words(_CLAUSE_END.split(self._ticked[: span.start])[-1])[-_WORDS_TO_NEGATION:]
        return not vocabulary().negations.isdisjoint(before)

    def answer_to(self, span: TextSpan, following: "Statement | None") -> str:
        """What a form has filled in after those words: in their line, or else in the next."""
        rest = self._ticked[span.end :]
        if following and not rest.strip(":? "):
            rest = following._ticked
        return re.split(r"[.,;|(]", rest.lstrip(":?|-\u2013 "))[0]

    def _find(self, phrase: str) -> Iterator[TextSpan]:
        first, *later = filter(None, map(words, phrase.split(GAP)))
        for start in self._starts(first, 0):
            end = start + len(first)
            for run in later:
                if (at := next(self._starts(run, end), None)) is None:
                    return
                end = at + len(run)
            yield TextSpan(self._words[start][1].start, self._words[end - 1][1].end)

    def _starts(self, run: Sequence[str], earliest: int) -> Iterator[int]:
        for start in range(earliest, len(self._words) - len(run) + 1):
            if all(is_form_of(self._words[start + at][0], wanted) for at, wanted in enumerate(run)):
                yield start


@lru_cache(maxsize=1024)
def _stems(phrase: str) -> tuple[str, ...]:
    return tuple(map(vocabulary().stem, words(phrase)))


def is_form_of(word: str, wanted: str) -> bool:
    stem = vocabulary().stem(wanted)
    if stem not in word:
        return False
    if len(wanted) >= _SHORTEST_PART and wanted.isalpha() and wanted in word:
        return word.partition(wanted)[0] not in _NEGATING_PREFIXES
    return vocabulary().stem(word) == stem
