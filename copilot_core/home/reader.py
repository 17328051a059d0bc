"""A feature's only way to stored data: readers that are already limited to the asker."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from copilot_core.home.scope import Scope
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.home.visibility import Visibility
from copilot_core.llm.chat_client import ChatClient
from copilot_core.llm.model_server import ModelServer
from copilot_core.progress import NO_HOOKS, Hooks, Progress
from copilot_core.storage.database import Storage
from copilot_core.storage.store import Stores
from copilot_core.times import Micros, current_time


class Reader:
    """A package's `reader.py` subclasses this, and hands out nothing that `_visible` does not pass."""

    def __init__(self, stores: Stores, visible: Visibility, now: Micros) -> None:
        self._stores, self._storage, self._visible = stores, stores.storage, visible
        self.home, self.now = visible.home, now


AnyReader = TypeVar("AnyReader", bound=Reader)
T = TypeVar("T")


class Readers:
    """For one asker and one moment. `readers[HabitReader]` is the reader of habits, and so on."""

    def __init__(
        self, stores: Stores, scope: Scope, hooks: Hooks = NO_HOOKS, now: Micros | None = None
    ) -> None:
        self._stores, self._visible = stores, stores[HomeStore].visibility(scope)
        self._made: dict[type[Reader], Any] = {}
        self.home, self.hooks, self.now = self._visible.home, hooks, now or current_time()
        self.settings = stores[SettingsStore].current

    def __getitem__(self, kind: type[AnyReader]) -> AnyReader:
        reader: AnyReader = self._made.get(kind) or kind(self._stores, self._visible, self.now)
        self._made[kind] = reader
        return reader

    @property
    def chat(self) -> ChatClient | None:
        if not (chosen := self.settings.language_model):
            return None
        return ChatClient(ModelServer(chosen.provider, chosen.url, chosen.model, chosen.api_key))

    @contextmanager
    def snapshot(self, now: Micros | None = None) -> Iterator["Readers"]:
        """Fresh readers that all see one state of the database. Do not wait for a model in here."""
        with self._stores.storage.snapshot():
            yield Readers(self._stores, self.home.scope, self.hooks, now)


def read_folder(folder: Path, scope: Scope, work: Callable[[Readers], T], progress: Progress) -> T:
    """For a worker, which reads the database beside the process that has locked it."""
    with closing(Storage(folder, None)) as storage, storage.snapshot():
        return work(Readers(Stores(storage), scope, Hooks(progress)))
