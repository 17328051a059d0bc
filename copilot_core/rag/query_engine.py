"""Runs a query: read it, follow its recipe, put the result together."""

from collections.abc import Callable

from copilot_core.embeddings.vector_store import VectorStore
from copilot_core.habits.store import HabitStore
from copilot_core.history.store import EventStore
from copilot_core.home.scope import Scope, View
from copilot_core.home.store import HomeStore
from copilot_core.knowledge_graph.graph_store import GraphStore
from copilot_core.knowledge_graph.traversal import Traversal
from copilot_core.language.wording import Wording
from copilot_core.rag.context_aggregator import aggregate
from copilot_core.rag.hits import Hit
from copilot_core.rag.models import RAGQuery, RAGResult
from copilot_core.rag.presenter import Presenter
from copilot_core.rag.reading import Reading, read
from copilot_core.rag.recipes import RECIPES
from copilot_core.rag.retriever import Retriever
from copilot_core.storage.database import Storage

Recipe = Callable[[Retriever, Reading], list[Hit]]


class QueryEngine:
    def __init__(
        self,
        storage: Storage,
        homes: HomeStore,
        events: EventStore,
        habits: HabitStore,
        graph: GraphStore,
        vectors: VectorStore,
    ) -> None:
        self._storage, self._homes, self._events = storage, homes, events
        self._habits, self._vectors = habits, vectors
        self.traversal = Traversal(graph)

    def retriever(self, scope: Scope) -> Retriever:
        return Retriever(
            View(self._homes.home, scope), self._habits.knowledge, self.traversal, self._vectors, self._events
        )

    def run(self, query: RAGQuery, scope: Scope, recipe: Recipe | None = None) -> RAGResult:
        query = query.checked()
        with self._storage.snapshot():
            retriever = self.retriever(scope)
            view = retriever.view
            reading = read(query, view)
            hits = (recipe or RECIPES[reading.query_type])(retriever, reading)
            result = aggregate(hits, query, Presenter(view, self._events))
        if result.results:
            return result
        return RAGResult(note=Wording(view.home.language).say(f"note.{_why_empty(retriever, reading)}"))


def _why_empty(retriever: Retriever, reading: Reading) -> str:
    if reading.query_type in ("causal", "temporal"):
        sees_any = any(reading.view.sees(habit.entity_ids) for habit in retriever.knowledge.habits)
        return "no_matching_habit" if sees_any else "no_habits"
    return "nothing_for_mood" if reading.query_type == "contextual" and reading.mood else "nothing_found"
