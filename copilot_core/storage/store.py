"""What every owner of stored data has in common."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from sqlite_utils import Migrations

from copilot_core.progress import Progress
from copilot_core.storage.database import Storage
from copilot_core.times import Span
from copilot_core.worker import Workers


@dataclass(frozen=True)
class Erasure:
    """What is to be forgotten. Each store erases its part of it."""

    refs: Collection[int]
    # The accounts of the people among those entities.
    user_ids: Collection[str]
    # What the entities and areas were called, for finding them in users' own words.
    names: Collection[str]
    # An id after `area:`, `device:` or `preference:`.
    identifiers: Collection[str]
    # The entities and their documents stay, and only their history is erased.
    only_past: bool
    # What belongs to no single entity goes too.
    everything: bool
    # What the stores have erased, for the reply.
    counts: Counter[str] = field(default_factory=Counter)


class Merge(NamedTuple):
    """Two entities have turned out to be one. The old one has left the registry."""

    old: int
    new: int
    old_device_id: str | None


class Store:
    """Owns tables, and says here how they are migrated, erased, merged and derived from.

    A subclass in a package's `store.py` is found at the start, and needs no other registration.
    """

    # A migration's name is its identity: never rename or edit a released one.
    migrations: ClassVar[Migrations | None] = None
    # The topics whose change calls for `derive`.
    derived_from: ClassVar[tuple[str, ...]] = ()

    def __init__(self, stores: "Stores") -> None:
        self._stores, self._storage = stores, stores.storage

    def convert(self, progress: Progress) -> None:
        """Finish an upgrade that is too long for one transaction. Called at each start."""

    def erase(self, erasure: Erasure) -> None:
        """Called within one transaction, while the home still has the entities."""

    def merge(self, merge: Merge) -> None:
        """Hand what refers to the old ref to the new one."""

    def history_added(self, spans: Mapping[int, Span], *, from_file: bool) -> None:
        """Called within each batch's transaction, so it must be quick. By ref, or 0 for the whole home."""

    def derive(self) -> None:
        """Write this store's part of the graph and of the passages."""

    def erase_traces(self) -> None:
        """Called last in an erasure, for indexes in which deleted text lives on."""


AnyStore = TypeVar("AnyStore", bound=Store)


class Stores:
    """The stores of one database, each made when it is first asked for."""

    def __init__(self, storage: Storage, borrowed: Iterable[Store] = ()) -> None:
        self.storage, self.workers = storage, Workers()
        self._made: dict[type[Store], Any] = {type(store): store for store in borrowed}

    def __getitem__(self, kind: type[AnyStore]) -> AnyStore:
        store: AnyStore = self._made.get(kind) or self._made.setdefault(kind, kind(self))
        return store

    def __iter__(self) -> Iterator[Store]:
        return iter(self._made.values())


T = TypeVar("T")


class Cached(Generic[T]):
    """A value built from the database, and built again when one of its topics was touched."""

    def __init__(self, storage: Storage, topics: Sequence[str], load: Callable[[], T]) -> None:
        self._storage, self._topics, self._load = storage, topics, load
        self._entry: tuple[list[str], T] | None = None

    def get(self) -> T:
        with self._storage.snapshot():
            revisions = [self._storage.revision(topic) for topic in self._topics]
            entry = self._entry
            if entry is None or entry[0] != revisions:
                entry = self._entry = (revisions, self._load())
        return entry[1]
