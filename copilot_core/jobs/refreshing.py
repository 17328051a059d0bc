"""Rebuilds what is derived, the graph and the passages, when its sources have changed."""

import time
from collections.abc import Iterator

from copilot_core.documents.edges import build_documents
from copilot_core.embeddings.passage import Passage
from copilot_core.embeddings.state_text import PassageWriter
from copilot_core.jobs.stores import Stores
from copilot_core.knowledge_graph.builder import build_structure
from copilot_core.knowledge_graph.pattern_importer import build_patterns
from copilot_core.moods.edges import build_moods
from copilot_core.suggestions.edges import build_decisions
from copilot_core.version import VERSION


def refresh(stores: Stores) -> None:
    """Follow the home, the habits and what users told us. Cheap when none of them has changed."""
    storage = stores.storage

    def sources() -> list[str]:
        return [VERSION, *map(storage.revision, ("home", "habits", "decisions", "lessons", "documents"))]

    if storage.fact("derived_from") == sources():
        return
    with storage.write():
        home, knowledge, now = stores.homes.home, stores.habits.knowledge, time.time()
        stores.graph.replace("structure", build_structure(home), now)
        stores.graph.replace("patterns", build_patterns(home, knowledge), now)
        lessons = stores.moods.lessons
        stores.graph.replace("decisions", build_decisions(home, stores.inbox.suggestions), now)
        stores.graph.replace(
            "moods", build_moods(home, knowledge, lessons.corrections, lessons.preferences), now
        )
        stores.graph.replace("documents", build_documents(stores.library), now)
        writer, passages = PassageWriter(home), stores.vectors.passages
        passages.replace("pattern", (writer.pattern(h) for h in knowledge.habits if h.status != "faded"))
        passages.replace(
            "user_pref", [*map(writer.preference, knowledge.preferences), *_remembered(stores, writer)]
        )
        passages.replace("context", writer.contexts(knowledge.holding))
        refresh_states(stores, force=True)
        storage.set_fact("derived_from", sources())


def refresh_states(stores: Stores, *, force: bool = False) -> None:
    """Put the entities' present states into their passages."""
    with stores.storage.write():
        if stores.storage.set_fact("states_at_count", stores.events.count) or force:
            home = stores.homes.home
            writer = PassageWriter(home)
            stores.vectors.passages.replace(
                "state_snapshot",
                (
                    writer.state_snapshot(entity, stores.events.current_state(home.refs[entity_id]))
                    for entity_id, entity in home.entities.items()
                ),
            )


def _remembered(stores: Stores, writer: PassageWriter) -> Iterator[Passage]:
    """Without those that speak of an excluded entity."""
    entries = stores.homes.registry.directory.by_ref
    for lesson in stores.moods.lessons.preferences:
        named = [entries[ref] for ref in lesson.refs]
        if all(entry.status != "hidden" for entry in named):
            present = tuple(entry.entity.entity_id for entry in named if entry.status == "present")
            yield writer.remembered(lesson.id, lesson.text or "", present, lesson.user_id)
