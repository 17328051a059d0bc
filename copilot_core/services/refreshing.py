"""Keeps up what is derived: the graph, the passages and their vectors."""

from collections.abc import Callable

from copilot_core.documents.indexing import embed_waiting
from copilot_core.embeddings.store import PassageStore
from copilot_core.home.store import SettingsStore
from copilot_core.services.wiring import Services
from copilot_core.storage.database import Record
from copilot_core.version import VERSION


def refresh(services: Services) -> None:
    """Have the stores derive their parts anew. Cheap when nothing that they derive from has changed."""
    storage = services.storage
    topics = sorted({topic for store in services.stores for topic in store.derived_from})
    derived_from = Record[list[str]](storage, "derived_from", [], list[str])
    if derived_from.get() != [VERSION, *map(storage.revision, topics)]:
        with storage.write():
            for store in services.stores:
                store.derive()
            derived_from.set([VERSION, *map(storage.revision, topics)])


def embed(services: Services, *, retry: bool = False, is_interrupted: Callable[[], bool] = bool) -> None:
    """Load the model, and embed what waits. With `retry`, a model that has failed is tried again."""
    passages, settings = services[PassageStore], services[SettingsStore]
    passages.loader.load(chosen := settings.embedding, retry=retry)
    passages.embed_pending(services.hooks.progress, lambda: settings.embedding != chosen)
    embed_waiting(services.stores, services.hooks.progress, is_interrupted)
