"""Searches documents by meaning, by words and by exact codes at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from copilot_core.documents.content import explanation_term
from copilot_core.documents.matching import Matcher, Sought
from copilot_core.documents.model import Document
from copilot_core.documents.question import Bearing, Question, standing_of
from copilot_core.documents.ranking import ANSWERED, Hit
from copilot_core.documents.reader import DocumentReader

# Below this, the search is repeated with related terms.
SURE = 0.75
_RESULTS, _RESULTS_OF_A_RETRY = 5, 10
_CANDIDATES = 20
_CODE_WEIGHT = 10


@dataclass(frozen=True)
class Findings:
    hits: Sequence[Hit]
    retried: bool = False
    related_terms: Sequence[str] = ()

    @property
    def confidence(self) -> float:
        return self.hits[0].confidence if self.hits else 0.0

    @property
    def found(self) -> bool:
        return self.confidence >= ANSWERED


def search(
    reader: DocumentReader, question: Question, documents: Sequence[Document], most: int | None = None
) -> Findings:
    """The caller selects the documents in a snapshot that it still holds."""
    return _Search(reader, question, documents).run(most) if documents else Findings([])


class _Search:
    def __init__(self, reader: DocumentReader, question: Question, documents: Sequence[Document]) -> None:
        self._reader, self._question = reader, question
        self._standings = {each.id: standing_of(each, question, reader.tied_to(each)) for each in documents}
        self._documents = sorted(documents, key=lambda document: -self._standings[document.id].bearing)
        named = [document for document in documents if self._standings[document.id].bearing >= Bearing.NAMED]
        # With "dishwasher" left in, every question would be most like the cover of its manual.
        self._gist = question.without({word for each in named for word in self._standings[each.id].naming})
        self._allowed = reader.mask(documents)
        # The named documents put up candidates of their own, so that no others can crowd them out.
        self._pools = [self._allowed, *([reader.mask(named)] if 0 < len(named) < len(documents) else [])]

    def run(self, most: int | None) -> Findings:
        matcher = Matcher(self._reader, self._allowed)
        sought = matcher.sought(self._question)
        first = Findings(self._best(sought, most or _RESULTS))
        if first.confidence >= SURE:
            return first
        widened = [matcher.widened(each) for each in sought]
        hits = self._best([each for each, _ in widened], most or _RESULTS_OF_A_RETRY)
        return Findings(hits, True, list(dict.fromkeys(term for _, terms in widened for term in terms)))

    def _best(self, sought: Sequence[Sought], most: int) -> list[Hit]:
        count = max(most, _CANDIDATES)
        met = np.zeros(len(self._allowed), np.float32)
        for each in sought:
            met += each.strengths * (each.weight * (_CODE_WEIGHT if each.is_code else 1))
        explanations = (explanation_term(form) for each in sought if each.is_code for form in each.forms)
        met[self._reader.texts_with(explanations)] *= 2
        by_words = {key for pool in self._pools for key in _highest(met * pool, count)}
        similarities = self._reader.similarities(self._gist, self._pools, count, by_words)
        found = self._reader.passages({*by_words, *similarities}, self._documents)
        hits = [
            Hit(
                passage,
                self._question,
                self._standings[passage.document.id],
                sought,
                [float(each.strengths[key]) for each in sought],
                similarities.get(key),
            )
            for key, passage in found.items()
        ]
        hits.sort(key=_rank)
        return hits[:most]


def _rank(hit: Hit) -> tuple[int, float, str, int]:
    """An answer in the device's own documents comes before any other."""
    precedence = hit.bearing if hit.bearing >= Bearing.NAMED and hit.confidence >= ANSWERED else 0
    return -precedence, -hit.score, hit.passage.document.file, hit.passage.position


def _highest(values: np.ndarray, count: int) -> list[int]:
    (ids,) = np.nonzero(values)
    best: list[int] = ids[np.argsort(-values[ids], kind="stable")[:count]].tolist()
    return best
