"""Searches the passages that one asker may see, by meaning and by words at once."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from copilot_core.embeddings.catalogue import Mask, PassageCatalogue, Terms
from copilot_core.embeddings.passage import Passage, PassageType
from copilot_core.embeddings.store import PassageStore
from copilot_core.embeddings.word_match import WordMatch, WordMatcher
from copilot_core.home.privacy import NameMask
from copilot_core.home.reader import Reader
from copilot_core.language.lexicon import Concept
from copilot_core.language.tokens import Token

_CANDIDATES = 20
_FEWEST_TO_LEAD = 8


@dataclass(frozen=True)
class Match:
    passage: Passage
    words: WordMatch
    # None without a model, or before the passage is embedded.
    similarity: float | None
    # For the most similar passage of a type: how far it stands above the next.
    lead: float

    @cached_property
    def score(self) -> float:
        similarity = self.words.fit * 0.8 if self.similarity is None else self.similarity
        return 0.35 * similarity + 0.5 * self.words.fit + 0.15 * self.words.naming

    @property
    def confidence(self) -> float:
        """The chance that this is what was asked for. `benchmarks.calibration` fits the weights."""
        log_odds = -8.5 + 10.7 * self.words.coverage + 3.4 * self.words.naming + 12.0 * self.lead
        return 1 / (1 + math.exp(-log_odds))


class PassageReader(Reader):
    def search(
        self,
        text: str,
        question: Sequence[Token],
        most: int,
        types: Collection[PassageType] | None = None,
        entity_ids: Collection[str] | None = None,
    ) -> list[Match]:
        """The `most` best by words and the `most` best by meaning, best first."""
        store, most = self._stores[PassageStore], max(most, _CANDIDATES)
        catalogue = store.catalogue
        visible = self._mask(catalogue)
        allowed = visible & catalogue.matching(types, entity_ids)
        matcher = WordMatcher(question, Terms(catalogue, visible, store.containing))
        by_words = matcher.best_fitting(allowed, most)
        similarities = store.vectors.similarities(
            NameMask(self._visible.whole)(text), [allowed], most, by_words
        )
        found = self._by_ids({*by_words, *similarities})
        leads = _leads(found, similarities)
        matches = [
            Match(p, matcher.match(p), similarities.get(key), leads.get(key, 0.0)) for key, p in found.items()
        ]
        return sorted(matches, key=lambda match: (-match.score, match.passage.key))

    def mentioning(self, concept: Concept, passage_type: PassageType) -> list[Passage]:
        store = self._stores[PassageStore]
        ids, catalogue = store.containing(concept.term), store.catalogue
        allowed = self._mask(catalogue) & catalogue.matching([passage_type], None)
        return list(self._by_ids(ids[allowed[ids]].tolist()).values())

    def _mask(self, catalogue: PassageCatalogue) -> Mask:
        return catalogue.without(self._visible.hidden_entity_ids, self.home.scope.may_see_person)

    def _by_ids(self, ids: Collection[int]) -> dict[int, Passage]:
        """A passage may be older than the home, and name an entity that has left it."""
        found = self._stores[PassageStore].by_ids(ids).items()
        return {key: each for key, each in found if self._visible.sees(each.entity_ids, each.user_id)}


def _leads(found: Mapping[int, Passage], similarities: Mapping[int, float]) -> dict[int, float]:
    by_type: dict[str, list[tuple[float, int]]] = defaultdict(list)
    for key in found.keys() & similarities.keys():
        by_type[found[key].type].append((similarities[key], key))
    ranked = (sorted(each, reverse=True) for each in by_type.values() if len(each) >= _FEWEST_TO_LEAD)
    return {best[1]: best[0] - second[0] for best, second, *_ in ranked}
