"""Runs a query: read it, follow its recipe, put the result together."""

from collections.abc import Callable

from copilot_core.errors import InvalidRequestError
from copilot_core.home.reader import Readers
from copilot_core.language.wording import Wording
from copilot_core.rag.context_aggregator import aggregate
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery, parse_query
from copilot_core.rag.models import RAGQuery, RAGResult
from copilot_core.rag.presenter import Presenter
from copilot_core.rag.recipes import RECIPES
from copilot_core.rag.retriever import Retriever

Recipe = Callable[[Retriever, ParsedQuery], list[Hit]]


def run_query(readers: Readers, query: RAGQuery) -> RAGResult:
    """Runs a query on the graph and the vectors."""
    return run_recipe(readers, query, lambda retriever, parsed: RECIPES[parsed.query_type](retriever, parsed))


def run_recipe(readers: Readers, query: RAGQuery, recipe: Recipe) -> RAGResult:
    is_about_something = query.text or query.entity_id or query.zone_id or query.mood or query.time_context
    if not is_about_something and query.query_type not in ("causal", "temporal"):
        raise InvalidRequestError(
            "text: is required, unless entity_id, zone_id, mood or time_context is given"
        )
    retriever, parsed = Retriever(readers), parse_query(query, readers.home)
    result = aggregate(recipe(retriever, parsed), query, Presenter(readers))
    if result.results:
        return result
    return RAGResult(note=Wording(readers.home.language).say(f"note.{_why_empty(retriever, parsed)}"))


def _why_empty(retriever: Retriever, parsed: ParsedQuery) -> str:
    if parsed.query_type in ("causal", "temporal"):
        return "no_matching_habit" if retriever.habits else "no_habits"
    return "nothing_for_mood" if parsed.query_type == "contextual" and parsed.mood else "nothing_found"
