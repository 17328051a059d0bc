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
    if not documents:
        return Findings([])
    standings = {each.id: standing_of(each, question, reader.tied_to(each)) for each in documents}
    ordered = sorted(documents, key=lambda document: -standings[document.id].bearing)
    named = [document for document in documents if standings[document.id].bearing >= Bearing.NAMED]
    # With "dishwasher" left in, every question would be most like the cover of its manual.
    topic = question.without({word for each in named for word in standings[each.id].naming})
    allowed = reader.mask(documents)
    # The named documents put up candidates of their own, so that no others can crowd them out.
    pools = [allowed, *([reader.mask(named)] if 0 < len(named) < len(documents) else [])]

    def best(sought: Sequence[Sought], most: int) -> list[Hit]:
        count, scores = max(most, _CANDIDATES), _word_scores(reader, sought, len(allowed))
        by_words = {key for pool in pools for key in _highest(scores * pool, count)}
        similarities, hits = reader.similarities(topic, pools, count, by_words), []
        for key, passage in reader.passages({*by_words, *similarities}, ordered).items():
            standing, strengths = standings[passage.document.id], [float(s.strengths[key]) for s in sought]
            hits.append(Hit(passage, question, standing, sought, strengths, similarities.get(key)))
        return sorted(hits, key=_rank)[:most]

    matcher = Matcher(reader, allowed)
    sought = matcher.sought(question)
    first = Findings(best(sought, most or _RESULTS))
    if first.confidence >= SURE:
        return first
    widened = [matcher.widened(each) for each in sought]
    hits = best([each for each, _ in widened], most or _RESULTS_OF_A_RETRY)
    return Findings(hits, True, list(dict.fromkeys(term for _, terms in widened for term in terms)))


def _word_scores(reader: DocumentReader, sought: Sequence[Sought], size: int) -> np.ndarray:
    """By text id. A text that explains one of the codes counts twice."""
    scores = np.zeros(size, np.float32)
    for each in sought:
        scores += each.strengths * (each.weight * (_CODE_WEIGHT if each.is_code else 1))
    explanations = (explanation_term(form) for each in sought if each.is_code for form in each.forms)
    scores[reader.texts_with(explanations)] *= 2
    return scores


def _rank(hit: Hit) -> tuple[int, float, str, int]:
    """An answer in the device's own documents comes before any other."""
    precedence = hit.bearing if hit.bearing >= Bearing.NAMED and hit.confidence >= ANSWERED else 0
    return -precedence, -hit.score, hit.passage.document.file, hit.passage.position


def _highest(values: np.ndarray, count: int) -> list[int]:
    (ids,) = np.nonzero(values)
    best: list[int] = ids[np.argsort(-values[ids], kind="stable")[:count]].tolist()
    return best
