"""Counts, and what the user should know about."""

from typing import Any

from copilot_core.home.privacy import digest
from copilot_core.jobs.checking import count_open
from copilot_core.jobs.housekeeping import has_reached_size_cap
from copilot_core.jobs.learning import Learner
from copilot_core.jobs.news import read_news
from copilot_core.jobs.stores import Stores
from copilot_core.times import from_seconds, to_iso

_SHOWN_TOPICS = (
    "home",
    "graph",
    "habits",
    "decisions",
    "findings",
    "lessons",
    "documents",
    "settings",
    "tombstones",
)


def read_status(stores: Stores, learner: Learner) -> dict[str, Any]:
    slot, last_learned = stores.vectors.slot, stores.habits.last_learned
    vectors, pending = map(sum, zip(stores.vectors.counts(), stores.library.vector_counts(), strict=True))
    nodes, edges = stores.graph.counts
    if learner.is_running:
        state = "learning"
    elif slot.state != "ready":
        state = "full_text_only"
    else:
        state = "indexing" if pending else "ready"
    return {
        "state": state,
        "revision": _revision(stores),
        "events": stores.events.count,
        "habits": len(stores.habits.knowledge.holding),
        "suggestions": sum(each.status == "open" for each in stores.inbox.suggestions),
        "findings": count_open(stores),
        "moods": stores.moods.steady(stores.homes.home),
        "news": read_news(stores),
        "graph_nodes": nodes,
        "graph_edges": edges,
        "vectors": vectors,
        "last_learned": to_iso(from_seconds(last_learned)) if last_learned else None,
        "database_bytes": stores.storage.used_bytes(),
        "forgotten_revision": stores.storage.revision("tombstones"),
        "has_home": stores.homes.is_described,
        "embedding": {
            "state": slot.state,
            "model": slot.embedder.name if slot.embedder else None,
            "pending": pending,
            "reason": slot.reason,
        },
        "notices": [
            {"code": code, "message": message}
            for code, message in _notices(stores, learner).items()
            if message
        ],
    }


def _revision(stores: Stores) -> str:
    """Changes whenever something that a screen lists may have: not with each event."""
    revisions = map(stores.storage.revision, _SHOWN_TOPICS)
    return digest(repr([*revisions, stores.habits.last_learned, stores.homes.is_described]))[:16]


def _notices(stores: Stores, learner: Learner) -> dict[str, str | bool | None]:
    slot, cap = stores.vectors.slot, stores.settings.current.max_size_mb
    copies = stores.storage.damaged_copies
    return {
        "embedding_unavailable": slot.state == "unavailable" and slot.reason,
        "size_cap": has_reached_size_cap(stores)
        and f"The database reached its cap of {cap} MB, so the oldest detail was dropped early. "
        "Raise the cap, or exclude busy sensors.",
        "future_events": stores.events.is_clock_ahead
        and "Events dated in the future were refused. Check the clocks of Home Assistant and the sidecar.",
        "learning_failed": learner.failure,
        "storage_failed": stores.storage.write_failure,
        "database_damaged": bool(copies)
        and f"The database was damaged. It was set aside as {copies[-1]}, and a new one was begun. "
        "That copy holds all it held, also what is forgotten later. Restore a backup to get the older "
        "history back, or delete the copy: call forget with damaged_copies.",
    }
