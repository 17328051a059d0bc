"""Searches documents by meaning, by words and by exact codes at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from copilot_core.documents.content import explanation_term
from copilot_core.documents.matching import Keyword, Matcher
from copilot_core.documents.model import Document
from copilot_core.documents.question import DocumentQuestion, Relevance, match_document
from copilot_core.documents.ranking import ANSWERED, DocumentHit
from copilot_core.documents.reader import DocumentReader

# Below this, the search is repeated with related terms.
SURE = 0.75
_RESULTS, _RESULTS_OF_A_RETRY = 5, 10
_CANDIDATES = 20
_CODE_WEIGHT = 10


@dataclass(frozen=True)
class SearchResult:
    hits: Sequence[DocumentHit]
    retried: bool = False
    related_terms: Sequence[str] = ()

    @property
    def confidence(self) -> float:
        return self.hits[0].confidence if self.hits else 0.0

    @property
    def found(self) -> bool:
        return self.confidence >= ANSWERED


def search(
    reader: DocumentReader, question: DocumentQuestion, documents: Sequence[Document], most: int | None = None
) -> SearchResult:
    """The caller selects the documents in a snapshot that it still holds."""
    if not documents:
        return SearchResult([])
    matches = {each.id: match_document(each, question, reader.tied_to(each)) for each in documents}
    ordered = sorted(documents, key=lambda document: -matches[document.id].relevance)
    named = [document for document in documents if matches[document.id].relevance >= Relevance.NAMED]
    # With "dishwasher" left in, every question would be most like the cover of its manual.
    topic = question.without({word for each in named for word in matches[each.id].device_words})
    allowed = reader.mask(documents)
    # The named documents put up candidates of their own, so that no others can crowd them out.
    pools = [allowed, *([reader.mask(named)] if 0 < len(named) < len(documents) else [])]

    def best(keywords: Sequence[Keyword], most: int) -> list[DocumentHit]:
        count, scores = max(most, _CANDIDATES), _word_scores(reader, keywords, len(allowed))
        by_words = {key for pool in pools for key in _highest(scores * pool, count)}
        similarities, hits = reader.similarities(topic, pools, count, by_words), []
        for key, passage in reader.passages({*by_words, *similarities}, ordered).items():
            match, strengths = matches[passage.document.id], [float(k.strengths[key]) for k in keywords]
            hits.append(DocumentHit(passage, question, match, keywords, strengths, similarities.get(key)))
        return sorted(hits, key=_rank)[:most]

    matcher = Matcher(reader, allowed)
    keywords = matcher.keywords(question)
    first = SearchResult(best(keywords, most or _RESULTS))
    if first.confidence >= SURE:
        return first
    widened = [matcher.widened(each) for each in keywords]
    hits = best([each for each, _ in widened], most or _RESULTS_OF_A_RETRY)
    return SearchResult(hits, True, list(dict.fromkeys(term for _, terms in widened for term in terms)))


def _word_scores(reader: DocumentReader, keywords: Sequence[Keyword], size: int) -> np.ndarray:
    """By text id. A text that explains one of the codes counts twice."""
    scores = np.zeros(size, np.float32)
    for each in keywords:
        scores += each.strengths * (each.weight * (_CODE_WEIGHT if each.is_code else 1))
    explanations = (explanation_term(form) for each in keywords if each.is_code for form in each.forms)
    scores[reader.texts_with(explanations)] *= 2
    return scores


def _rank(hit: DocumentHit) -> tuple[int, float, str, int]:
    """An answer in the device's own documents comes before any other."""
    precedence = hit.relevance if hit.relevance >= Relevance.NAMED and hit.confidence >= ANSWERED else 0
    return -precedence, -hit.score, hit.passage.document.file, hit.passage.position


def _highest(values: np.ndarray, count: int) -> list[int]:
    (ids,) = np.nonzero(values)
    best: list[int] = ids[np.argsort(-values[ids], kind="stable")[:count]].tolist()
    return best
