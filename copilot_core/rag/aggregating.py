"""Joins what the graph and the vectors found into one result."""

import heapq
from collections.abc import Iterable

from copilot_core.home.model import AUTOMATION_DOMAINS, domain_of
from copilot_core.rag.hits import Hit
from copilot_core.rag.models import RAGQuery, RAGResult
from copilot_core.rag.presenter import Presenter


def aggregate(hits: Iterable[Hit], query: RAGQuery, presenter: Presenter) -> RAGResult:
    trusted = [hit for hit in _each_once(hits) if hit.confidence >= query.min_confidence]
    best = heapq.nsmallest(query.max_results, trusted, key=lambda hit: (-hit.score, hit.id))
    if not best:
        return RAGResult()
    sources = {(source["type"], source["id"]): source for hit in best for source in presenter.sources(hit)}
    return RAGResult(
        results=list(map(presenter.result, best)),
        sources=list(sources.values()),
        confidence=round(best[0].confidence, 3),
        evidence=list(map(presenter.evidence, best)) if query.include_evidence else [],
    )


def _each_once(hits: Iterable[Hit]) -> Iterable[Hit]:
    """What was found twice keeps its better figures, and both ways of finding it."""
    found: dict[tuple[str, str], Hit] = {}
    for hit in hits:
        kind = "automation" if hit.type == "entity" and domain_of(hit.id) in AUTOMATION_DOMAINS else hit.type
        if twin := found.get((kind, hit.id)):
            found[kind, hit.id] = twin._replace(
                score=max(twin.score, hit.score),
                confidence=max(twin.confidence, hit.confidence),
                path=twin.path or hit.path,
                match=twin.match or hit.match,
            )
        else:
            found[kind, hit.id] = hit if kind == hit.type else hit._replace(type=kind)
    return found.values()
