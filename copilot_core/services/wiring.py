"""Finds every package's stores, and opens them on a data folder."""

import secrets
import time
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import copilot_core
from copilot_core.habits.store import HabitStore
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN, Scope
from copilot_core.home.store import HomeStore
from copilot_core.progress import NO_HOOKS, Hooks, Progress, no_progress
from copilot_core.storage.database import Record, Storage
from copilot_core.storage.store import AnyStore, Store, Stores
from copilot_core.suggestions.proposing import propose
from copilot_core.suggestions.store import SuggestionStore


@dataclass(frozen=True)
class Services:
    """All stores, and the hooks of whoever has set the work going. `services[HomeStore]` is one store."""

    stores: Stores
    hooks: Hooks

    def __getitem__(self, kind: type[AnyStore]) -> AnyStore:
        return self.stores[kind]

    @property
    def storage(self) -> Storage:
        return self.stores.storage

    @property
    def instance_id(self) -> Record[str]:
        return Record(self.storage, "instance_id", "")

    @property
    def created_at(self) -> Record[float]:
        return Record(self.storage, "created_at", 0.0)

    def between_deletions(self, step: str) -> None:
        self.storage.keep_free_list_short()
        self.hooks.progress(step, 0, None)

    def readers(self, scope: Scope) -> Readers:
        return Readers(self.stores, scope, self.hooks)


def open_services(folder: Path, progress: Progress = no_progress) -> Services:
    root = Path(copilot_core.__file__).parent
    for path in root.rglob("store.py"):
        import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
    # The home comes first, because the others refer to its entities.
    kinds = sorted(Store.__subclasses__(), key=lambda kind: (kind is not HomeStore, kind.__module__))
    services = Services(
        Stores(Storage(folder, [kind.migrations for kind in kinds if kind.migrations])), NO_HOOKS
    )
    try:
        for kind in kinds:
            services[kind].convert(progress)
        if services[SuggestionStore].has_yet_to_offer and (learned := services[HabitStore].stored).holdouts:
            # What 0.1.0 has learned would give no suggestions until the next night.
            services[SuggestionStore].offer(propose(services.readers(ADMIN), learned))
        if not services.instance_id.get():
            services[HomeStore].tombstones.rescue()
            services.created_at.set(time.time())
            services.instance_id.set(secrets.token_hex(16))
    except BaseException:
        services.storage.close()
        raise
    return services
