"""All stores of one data folder, and the services that only read and write them."""

import secrets
import time
from pathlib import Path

from copilot_core.checkup import marks
from copilot_core.checkup.service import Checkup
from copilot_core.documents import schema as documents_schema
from copilot_core.documents.library import Library
from copilot_core.embeddings import passage_store
from copilot_core.embeddings.vector_store import VectorStore
from copilot_core.errors import StorageError
from copilot_core.habits.store import HabitStore
from copilot_core.history import schema as history_schema
from copilot_core.history.long_term import LongTermStatistics
from copilot_core.history.store import EventStore
from copilot_core.home import schema as home_schema
from copilot_core.home.settings import SettingsStore
from copilot_core.home.store import HomeStore
from copilot_core.knowledge_graph import graph_store
from copilot_core.moods import lessons
from copilot_core.moods.service import Moods
from copilot_core.rag.query_engine import QueryEngine
from copilot_core.storage.database import Storage
from copilot_core.suggestions import decisions
from copilot_core.suggestions.inbox import Inbox
from copilot_core.worker import Workers

_SCHEMAS = (
    home_schema.migrations,
    history_schema.migrations,
    graph_store.migrations,
    passage_store.migrations,
    documents_schema.migrations,
    decisions.migrations,
    lessons.migrations,
    marks.migrations,
)


class Stores:
    def __init__(self, folder: Path) -> None:
        self.storage = Storage(folder, _SCHEMAS)
        self.workers = Workers()
        self.settings = SettingsStore(self.storage)
        self.homes = HomeStore(self.storage)
        self.events = EventStore(self.storage, self.homes)
        self.long_term = LongTermStatistics(self.storage, self.homes, self.settings)
        self.habits = HabitStore(self.storage, self.homes)
        self.graph = graph_store.GraphStore(self.storage)
        self.vectors = VectorStore(self.storage)
        self.library = Library(self.storage, self.homes, self.vectors.slot)
        self.engine = QueryEngine(
            self.storage, self.homes, self.events, self.habits, self.graph, self.vectors
        )
        self.inbox = Inbox(self.storage, self.homes, self.habits)
        self.moods = Moods(self.storage, self.events, self.engine)
        self.checkup = Checkup(
            self.storage, self.homes, self.settings, self.events, self.habits, self.workers
        )
        try:
            if not self.storage.fact("instance_id"):
                self.homes.tombstones.rescue()
                self.storage.set_fact("created_at", time.time())
                self.storage.set_fact("instance_id", secrets.token_hex(16))
        except StorageError:
            self.storage.close()
            raise
        self.instance_id: str = self.storage.fact("instance_id")
