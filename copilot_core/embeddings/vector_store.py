"""Search by meaning and by words at once."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from copilot_core.embeddings.embedder import EmbedderSlot
from copilot_core.embeddings.passage import Passage
from copilot_core.embeddings.passage_store import Catalogue, Filter, PassageStore
from copilot_core.embeddings.vector_index import IndexSlot, Mask
from copilot_core.embeddings.word_match import WordMatch, WordMatcher
from copilot_core.errors import ModelUnavailableError
from copilot_core.language.reading import Token
from copilot_core.progress import Progress
from copilot_core.storage.database import Storage

_CANDIDATES = 20
_TEXTS_AT_ONCE = 32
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


class VectorStore:
    def __init__(self, storage: Storage) -> None:
        self.passages = PassageStore(storage)
        self.slot = EmbedderSlot()
        self._index = IndexSlot(storage, "vectors", "passages")
        self._complete_for: tuple[str, Catalogue] | None = None

    def embed_pending(self, progress: Progress, should_stop: Callable[[], bool] = bool) -> None:
        """Embed what is new, changed, or was embedded by another model."""
        if not (embedder := self.slot.embedder):
            return
        model, done, last_id = embedder.identity, 0, 0
        state = (model, self.passages.catalogue)
        if state == self._complete_for:
            return
        _, total = self.passages.counts.of(model)
        while not should_stop() and (batch := self.passages.pending(model, last_id, _TEXTS_AT_ONCE)):
            try:
                vectors = embedder.embed([text for _, text in batch])
            except ModelUnavailableError as error:
                self.slot.fail(error)
                return
            self.passages.save_vectors(model, batch, vectors)
            done, last_id = done + len(batch), batch[-1][0]
            progress("Embedding", done, max(total, done))
        self._index.of(embedder)
        self._complete_for = None if should_stop() else state

    def counts(self) -> tuple[int, int]:
        """How many vectors there are, and how many passages wait for one."""
        model = self.slot.embedder.identity if self.slot.embedder else None
        return self.passages.counts.of(model)

    def search(self, masked_text: str, question: Sequence[Token], wanted: Filter, most: int) -> list[Match]:
        """`masked_text` is embedded, so people's names must be replaced in it.

        The `most` best by words and the `most` best by meaning are returned, best first.
        """
        catalogue = self.passages.catalogue
        allowed, matcher = catalogue.allowed(wanted), WordMatcher(question, catalogue)
        most = max(most, _CANDIDATES)
        by_words = matcher.best_fitting(self.passages, allowed, most)
        similarities = self._similarities(masked_text, allowed, by_words, most)
        found = {
            key: passage
            for key, passage in self.passages.by_ids({*by_words, *similarities}).items()
            if wanted.view.sees(passage.entity_ids, passage.user_id)
        }
        leads = _leads(found, similarities)
        matches = [
            Match(p, matcher.match(p), similarities.get(key), leads.get(key, 0.0)) for key, p in found.items()
        ]
        return sorted(matches, key=lambda match: (-match.score, match.passage.key))

    def _similarities(self, text: str, allowed: Mask, also: Collection[int], most: int) -> dict[int, float]:
        if not (embedder := self.slot.embedder):
            return {}
        try:
            vector = embedder.embed_question(text)
        except ModelUnavailableError as error:
            self.slot.fail(error)
            return {}
        index = self._index.of(embedder)
        cosines = index.nearest(vector, allowed, most)
        cosines |= index.cosines(vector, (key for key in also if key not in cosines))
        return {key: embedder.similarity(cosine) for key, cosine in cosines.items()}


def _leads(found: Mapping[int, Passage], similarities: Mapping[int, float]) -> dict[int, float]:
    by_type: dict[str, list[tuple[float, int]]] = defaultdict(list)
    for key in found.keys() & similarities.keys():
        by_type[found[key].type].append((similarities[key], key))
    ranked = (sorted(each, reverse=True) for each in by_type.values() if len(each) >= _FEWEST_TO_LEAD)
    return {best[1]: best[0] - second[0] for best, second, *_ in ranked}
