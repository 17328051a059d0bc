"""Ready-made queries behind the product's commands and actions."""

from copilot_core.home.scope import Scope
from copilot_core.rag.hits import Hit
from copilot_core.rag.models import RAGQuery, RAGResult
from copilot_core.rag.query_engine import QueryEngine
from copilot_core.rag.reading import Reading
from copilot_core.rag.recipes.contextual import contextual
from copilot_core.rag.recipes.semantic import matching
from copilot_core.rag.retriever import Retriever


def search(engine: QueryEngine, text: str, max_results: int, scope: Scope) -> RAGResult:
    """The best matches, however poor."""

    def recipe(retriever: Retriever, reading: Reading) -> list[Hit]:
        return matching(retriever, text, max_results)

    return engine.run(RAGQuery(text=text, max_results=max_results, min_confidence=0), scope, recipe)


def related_patterns(engine: QueryEngine, query: RAGQuery, scope: Scope) -> RAGResult:
    """The habits in which the query's entity is the trigger, a condition or the device."""

    def recipe(retriever: Retriever, reading: Reading) -> list[Hit]:
        return retriever.patterns_of(retriever.entities_about(reading) or ())

    return engine.run(query, scope, recipe)


def mood_entities(engine: QueryEngine, query: RAGQuery, scope: Scope) -> RAGResult:
    """The entities, scenes and scripts that are tied to the query's mood."""

    def recipe(retriever: Retriever, reading: Reading) -> list[Hit]:
        return [hit for hit in contextual(retriever, reading) if hit.type in ("entity", "automation")]

    return engine.run(query, scope, recipe)
