"""Ready-made queries behind the product's commands and actions."""

from msgspec import structs

from copilot_core.home.day_parts import TimeName
from copilot_core.home.reader import Readers
from copilot_core.inputs import EntityId, Limit, Name, Request, Share
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.models import MoodName, RAGQuery, RAGResult, SearchText
from copilot_core.rag.query_engine import run_recipe
from copilot_core.rag.recipes.contextual import contextual
from copilot_core.rag.recipes.semantic import matching
from copilot_core.rag.retriever import Retriever


class Search(Request):
    text: SearchText
    max_results: Limit = 10


class RelatedPatterns(Request):
    entity_id: EntityId
    max_results: Limit = 10
    min_confidence: Share = 0.5
    include_evidence: bool = False


class MoodEntities(Request):
    mood: MoodName
    zone_id: Name | None = None
    time_context: TimeName | None = None
    max_results: Limit = 10
    min_confidence: Share = 0.5


def search(readers: Readers, request: Search) -> RAGResult:
    """The best matches for a text, however poor."""
    query = RAGQuery(**structs.asdict(request), min_confidence=0)
    return run_recipe(
        readers, query, lambda retriever, _: matching(retriever, request.text, request.max_results)
    )


def related_patterns(readers: Readers, request: RelatedPatterns) -> RAGResult:
    """The habits in which an entity is the trigger, a condition or the device."""
    query = RAGQuery(**structs.asdict(request), query_type="causal")
    return run_recipe(readers, query, lambda retriever, _: retriever.patterns_of([request.entity_id]))


def mood_entities(readers: Readers, request: MoodEntities) -> RAGResult:
    """The entities, scenes and scripts that are tied to a mood."""

    def recipe(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
        return [hit for hit in contextual(retriever, parsed) if hit.type in ("entity", "automation")]

    return run_recipe(readers, RAGQuery(**structs.asdict(request), query_type="contextual"), recipe)
