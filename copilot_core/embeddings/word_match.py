"""How well a passage's words fit a question's."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from copilot_core.embeddings.catalogue import Mask, Terms
from copilot_core.embeddings.passage import Passage
from copilot_core.language.tokens import Token

# How much of a word's weight counts, by the way in which it matched.
_SYNONYM, _LOOKALIKE, _HINT = 0.9, 0.75, 0.6
_SHORTEST_LOOKALIKE = 4
_MOST_LOOKALIKES = 5
_TIE_BREAK = 1e-4


class WordMatch(NamedTuple):
    # The share of the question that the passage accounts for, of what anything in the home could.
    fit: float = 0.0
    # The same, of the whole question: a word that nothing here knows speaks against every passage.
    coverage: float = 0.0
    # The share of the passage's name that the question says.
    naming: float = 0.0


class WordMatcher:
    def __init__(self, question: Sequence[Token], terms: Terms) -> None:
        self._terms = terms
        self._tokens: list[tuple[float, dict[str, float]]] = []
        self._unmet = 0.0
        # By a name's token: how far the question says it.
        self._named: dict[str, float] = {}
        for token in dict.fromkeys(question):
            if strengths := self._strengths(token):
                strongest = max(strengths.values())
                commonest = max(
                    terms.frequency(term) for term, s in strengths.items() if s >= min(strongest, _SYNONYM)
                )
                self._tokens.append((self._rarity(commonest), strengths))
            elif not token.stem.isdigit():
                self._unmet += self._rarity(1) * (_HINT if token.hints and not token.concepts else 1)
        self._possible = sum(weight * max(strengths.values()) for weight, strengths in self._tokens)
        self._strength: dict[str, float] = {}
        for _, strengths in self._tokens:
            for term, strength in strengths.items():
                self._strength[term] = max(strength, self._strength.get(term, 0))

    def best_fitting(self, allowed: Mask, most: int) -> list[int]:
        """Ids of the passages with the best `fit`; of equals, those with the shortest names."""
        met = np.zeros(len(allowed), np.float32)
        for weight, strengths in self._tokens:
            strongest = np.zeros_like(met)
            for term in sorted(strengths, key=strengths.__getitem__):
                strongest[self._terms.passages_with(term)] = strengths[term]
            met += weight * strongest
        (ids,) = np.nonzero(allowed & (met > 0))
        rank = self._terms.catalogue.name_lengths[ids] * _TIE_BREAK - met[ids]
        best: list[int] = (ids[np.argpartition(rank, most)[:most]] if len(ids) > most else ids).tolist()
        return best

    def match(self, passage: Passage) -> WordMatch:
        if not self._tokens:
            return WordMatch()
        terms = f"{passage.names} {passage.place} {passage.details}".replace("|", " ").split()
        present = self._strength.keys() & terms
        met = sum(
            weight * max(map(strengths.__getitem__, strengths.keys() & present), default=0)
            for weight, strengths in self._tokens
        )
        naming = max(map(self._share_named, passage.names.splitlines()), default=0.0)
        return WordMatch(met / self._possible, met / (self._possible + self._unmet), naming)

    def _share_named(self, name: str) -> float:
        name_tokens = name.split()
        for token in name_tokens:
            if token not in self._named:
                strength = max([self._strength.get(term, 0) for term in token.split("|")])
                self._named[token] = strength if strength > _HINT else 0.0
        return sum(map(self._named.__getitem__, name_tokens)) / len(name_tokens)

    def _strengths(self, token: Token) -> dict[str, float]:
        strengths = dict.fromkeys((concept.term for concept in token.hints), _HINT)
        strengths |= dict.fromkeys((concept.term for concept in token.concepts), _SYNONYM)
        strengths[token.stem] = 1.0
        known = {term: strength for term, strength in strengths.items() if self._terms.frequency(term)}
        if known or token.concepts or token.hints or len(token.stem) < _SHORTEST_LOOKALIKE:
            return known
        return dict.fromkeys(self._lookalikes(token.stem), _LOOKALIKE)

    def _lookalikes(self, stem: str) -> list[str]:
        """Words that it may be a typo of, or share a compound with."""
        vocabulary = self._terms.catalogue.vocabulary
        typos = process.extract(stem, vocabulary, scorer=fuzz.ratio, score_cutoff=80, limit=None)
        long_words = (word for word in vocabulary if min(len(word), len(stem)) > _SHORTEST_LOOKALIKE)
        parts = [word for word in long_words if word in stem or stem in word]
        found = ([typo[0] for typo in typos], parts)
        return [
            word for each in found for word in islice(filter(self._terms.frequency, each), _MOST_LOOKALIKES)
        ]

    def _rarity(self, frequency: int) -> float:
        return math.log(2 + self._terms.count / frequency)
