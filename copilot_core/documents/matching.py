"""Finds a question's words and codes in the documents, in all their forms."""

import math
import string
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from copilot_core.documents.question import DocumentQuestion
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.embeddings.catalogue import Mask

# How much of a word's weight counts, by the way in which it matched.
_EXACT, _FORM, _RELATED, _PART, _LOOKALIKE = 1.0, 0.9, 0.8, 0.7, 0.6
_LONGEST_ENDING = 4
_SHORTEST_PART = 5
_LIKENESS = 80
# Rarity is judged as if there were this many more texts, so that it means something in a leaflet too.
_UNSEEN_TEXTS = 50


@dataclass(frozen=True)
class Keyword:
    """One of the question's words or codes."""

    word: str
    is_code: bool
    weight: float
    # By term or phrase: how well it matches the word, from 0 to 1.
    forms: Mapping[str, float]
    # By text id: the best of the forms that it has.
    strengths: NDArray[np.float32]

    def strength_in(self, terms: str) -> float:
        padded = f" {terms} "
        return max((strength for form, strength in self.forms.items() if f" {form} " in padded), default=0.0)


class Matcher:
    """All figures come from the allowed texts, so no other collection or hidden document bears on them."""

    def __init__(self, reader: DocumentReader, allowed: Mask) -> None:
        self._reader, self._allowed = reader, allowed

    def keywords(self, question: DocumentQuestion) -> list[Keyword]:
        codes = [self._keyword(c, self._code_forms(c, spelt), True) for c, spelt in question.codes.items()]
        return codes + [self._keyword(word, self._word_forms(word), False) for word in question.words]

    def widened(self, keyword: Keyword) -> tuple[Keyword, list[str]]:
        """The keyword with synonyms, translations and likely spellings, and those that the documents use."""
        if keyword.is_code:
            return keyword, []
        others = dict.fromkeys(vocabulary().related(keyword.word), _RELATED)
        if not keyword.strengths.any():
            known = (each for each in self._lookalikes(keyword.word) if len(self._reader.texts_with([each])))
            others = dict.fromkeys(known, _LOOKALIKE) | others
        forms, used = dict(keyword.forms), []
        for other, share in others.items():
            own = self._word_forms(other)
            if self._allowed[self._reader.texts_with(own)].any():
                used.append(other)
                forms |= {form: max(strength * share, forms.get(form, 0)) for form, strength in own.items()}
        return (self._keyword(keyword.word, forms, False) if used else keyword), used

    def _keyword(self, word: str, forms: Mapping[str, float], is_code: bool) -> Keyword:
        strengths = np.zeros(len(self._allowed), np.float32)
        for strength in sorted(set(forms.values())):
            strengths[self._reader.texts_with(f for f, own in forms.items() if own == strength)] = strength
        strengths *= self._allowed
        texts = np.count_nonzero(self._allowed) + _UNSEEN_TEXTS
        return Keyword(word, is_code, math.log(texts / (np.count_nonzero(strengths) + 1)), forms, strengths)

    def _code_forms(self, code: str, spelt: str) -> dict[str, float]:
        """ "Error 28" names no letter, so it also matches F28 and the like."""
        forms = {code: _EXACT, spelt: _EXACT}
        if spelt.partition(" ")[0] in vocabulary().code_words:
            lettered = (f"{letters}{code[1:]}" for letters in (*string.ascii_lowercase, "er", "err"))
            return dict.fromkeys(lettered, _FORM) | forms
        return forms

    def _word_forms(self, word: str) -> dict[str, float]:
        stem, forms = vocabulary().stem(word), {}
        if stem.isalpha() and len(stem) >= _SHORTEST_PART:
            forms = dict.fromkeys(self._reader.terms_with(stem), _PART)
        if stem.isalpha():
            longest = len(stem) + (_LONGEST_ENDING if len(stem) > 3 else 1 if len(stem) == 3 else 0)
            forms |= {term: _FORM for term in self._reader.terms_starting(stem) if len(term) <= longest}
        return forms | {word: _EXACT}

    def _lookalikes(self, word: str) -> Iterator[str]:
        """Words that it may be a typo or a cognate of, and the parts of a compound."""
        if len(word) < _SHORTEST_PART or not word.isalpha():
            return
        terms = self._reader.terms_starting("")
        typos = process.extract(word, terms, scorer=fuzz.ratio, score_cutoff=_LIKENESS, limit=None)
        yield from (typo[0] for typo in typos)
        cuts = range(_SHORTEST_PART - 1, len(word) - _SHORTEST_PART + 2)
        yield from (part for cut in cuts for part in (word[:cut], word[cut:]) if len(part) >= _SHORTEST_PART)


def share_met(
    keywords: Sequence[Keyword], strengths: Sequence[float], ignored: Collection[str] = ()
) -> float:
    """The weighted share of the words that are there, leaving some out unless they are all that is asked."""
    pairs = list(zip(keywords, strengths, strict=True))
    pairs = [(each, strength) for each, strength in pairs if each.word not in ignored] or pairs
    total = sum(each.weight for each, _ in pairs)
    return sum(each.weight * strength for each, strength in pairs) / total if total else 0.0
