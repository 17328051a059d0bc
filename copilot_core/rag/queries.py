"""The queries. Each is parsed, answered by a recipe, and put together as a result."""

from collections.abc import Callable, Mapping

from msgspec import structs

from copilot_core.errors import InvalidRequestError
from copilot_core.home.day_parts import TimeName
from copilot_core.home.reader import Readers
from copilot_core.inputs import EntityId, Limit, Name, Request, Share
from copilot_core.language.wording import Wording
from copilot_core.rag.aggregating import aggregate
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery, parse_query
from copilot_core.rag.models import MoodName, QueryType, RAGQuery, RAGResult, SearchText
from copilot_core.rag.presenter import Presenter
from copilot_core.rag.recipes.causal import causal
from copilot_core.rag.recipes.contextual import contextual
from copilot_core.rag.recipes.semantic import matching, semantic
from copilot_core.rag.recipes.structural import structural
from copilot_core.rag.recipes.temporal import temporal
from copilot_core.rag.retriever import Retriever

Recipe = Callable[[Retriever, ParsedQuery], list[Hit]]
_RECIPES: Mapping[QueryType, Recipe] = {
    "semantic": semantic,
    "structural": structural,
    "causal": causal,
    "temporal": temporal,
    "contextual": contextual,
}


class SearchHome(Request):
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


def run_query(readers: Readers, query: RAGQuery) -> RAGResult:
    """Runs a query on the graph and the vectors."""
    return _run_recipe(readers, query)


def search(readers: Readers, request: SearchHome) -> RAGResult:
    """The best matches for a text, however poor."""
    query = RAGQuery(**structs.asdict(request), min_confidence=0)
    return _run_recipe(
        readers, query, lambda retriever, _: matching(retriever, request.text, request.max_results)
    )


def related_patterns(readers: Readers, request: RelatedPatterns) -> RAGResult:
    """The habits in which an entity is the trigger, a condition or the device."""
    query = RAGQuery(**structs.asdict(request), query_type="causal")
    return _run_recipe(readers, query, lambda retriever, _: retriever.patterns_of([request.entity_id]))


def mood_entities(readers: Readers, request: MoodEntities) -> RAGResult:
    """The entities, scenes and scripts that are tied to a mood."""

    def recipe(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
        return [hit for hit in contextual(retriever, parsed) if hit.type in ("entity", "automation")]

    return _run_recipe(readers, RAGQuery(**structs.asdict(request), query_type="contextual"), recipe)


def _run_recipe(readers: Readers, query: RAGQuery, recipe: Recipe | None = None) -> RAGResult:
    is_about_something = query.text or query.entity_id or query.zone_id or query.mood or query.time_context
    if not is_about_something and query.query_type not in ("causal", "temporal"):
        raise InvalidRequestError(
            "text: is required, unless entity_id, zone_id, mood or time_context is given"
        )
    retriever, parsed = Retriever(readers), parse_query(query, readers.home)
    recipe = recipe or _RECIPES[parsed.query_type]
    result = aggregate(recipe(retriever, parsed), query, Presenter(readers))
    if result.results:
        return result
    return RAGResult(note=Wording(readers.home.language).say(f"note.{_why_empty(retriever, parsed)}"))


def _why_empty(retriever: Retriever, parsed: ParsedQuery) -> str:
    if parsed.query_type in ("causal", "temporal"):
        return "no_matching_habit" if retriever.habits else "no_habits"
    return "nothing_for_mood" if parsed.query_type == "contextual" and parsed.mood else "nothing_found"
