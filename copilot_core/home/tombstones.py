"""Remembers that something was forgotten, without remembering its name."""

import math
from collections.abc import Iterable

from msgspec import structs

from copilot_core.errors import InvalidRequestError
from copilot_core.home.model import Entity
from copilot_core.home.privacy import digest
from copilot_core.inputs import Amount, Name, Request
from copilot_core.storage.database import Record, Storage
from copilot_core.storage.store import Cached

# In place of an identifier, for a past that was handed to another entity and not forgotten.
MERGED = "merged"


class Tombstone(Request):
    digest: Name
    before: Amount
    blocked: bool
    # The digest of what the user named, such as the area of an entity.
    blocked_with: Name


class Tombstones:
    """Identifiers: an entity or registry id, or an id after `area:`, `device:`, `user:`, `preference:`."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._cutoffs = Cached(storage, ["tombstones"], self._load)
        self.everything_before = Record(storage, "forgotten_before", 0.0, topic="tombstones")
        self._on_purpose = Record(storage, "forgotten_on_purpose", False, topic="tombstones")

    @property
    def everything_on_purpose_before(self) -> float:
        """Release 0.1.0 also erased everything when the integration was removed, which a backup may undo."""
        return self.everything_before.get() if self._on_purpose.get() else 0.0

    @property
    def of_forgetting(self) -> list[Tombstone]:
        sql = "SELECT digest, before, blocked, blocked_with FROM tombstones WHERE blocked_with != ?"
        rows = self._storage.rows(f"{sql} ORDER BY digest", digest(MERGED))
        return [Tombstone(key, before, bool(blocked), root) for key, before, blocked, root in rows]

    def cutoffs(self) -> "Cutoffs":
        return self._cutoffs.get()

    def add(self, identifiers: Iterable[str], now: float, *, blocked: bool, along_with: str) -> None:
        self._write(Tombstone(digest(key), now, blocked, digest(along_with)) for key in identifiers)

    def adopt(self, tombstones: Iterable[Tombstone]) -> list[Tombstone]:
        """Take those that are later than ours, and return them."""
        ours = dict(self._storage.rows("SELECT digest, before FROM tombstones"))
        if later := [each for each in tombstones if each.before > ours.get(each.digest, 0.0)]:
            self._write(later)
        return later

    def add_everything(self, now: float, *, on_purpose: bool = True) -> None:
        with self._storage.write():
            self.everything_before.set(now)
            self._on_purpose.set(on_purpose)

    def lift(self, identifier: str, now: float) -> None:
        sql = "SELECT 1 FROM tombstones WHERE digest = ? AND blocked AND blocked_with != digest"
        if self._storage.value(sql, digest(identifier)):
            raise InvalidRequestError(
                f"{identifier} was forgotten along with its area, device or person. "
                "Let that in again instead."
            )
        self.lift_along_with(digest(identifier), now)

    def lift_along_with(self, root: str, now: float) -> int:
        """Let in again, from now on, what was blocked with this digest. Return how many ids those are."""
        with self._storage.write() as db:
            sql = "UPDATE tombstones SET blocked = 0, before = ? WHERE blocked AND blocked_with = ?"
            if count := db.execute(sql, [now, root]).rowcount:
                self._write([Tombstone(mark_of_letting_in(root), now, False, root)])
            return count

    def rescue(self) -> None:
        """Take over from a damaged database, or the backfill would bring back what was forgotten."""
        storage = self._storage
        rows = storage.rescued_rows(
            "SELECT digest, before, blocked, blocked_with FROM tombstones WHERE typeof(before) = 'real'"
        )
        times = storage.rescued_rows("SELECT CAST(value AS REAL) FROM facts WHERE name = 'forgotten_before'")
        marks = storage.rescued_rows(
            "SELECT 1 FROM facts WHERE name = 'forgotten_on_purpose' AND value = 'true'"
        )
        if rows or times:
            with storage.write():
                self._write(Tombstone(*row) for row in rows)
                self.add_everything(max((at for (at,) in times), default=0.0), on_purpose=bool(marks))

    def _write(self, tombstones: Iterable[Tombstone]) -> None:
        with self._storage.write() as db:
            db.conn.executemany(
                "INSERT OR REPLACE INTO tombstones VALUES (?, ?, ?, ?)", map(structs.astuple, tombstones)
            )
            self._storage.touch("tombstones")

    def _load(self) -> "Cutoffs":
        rows = self._storage.rows("SELECT digest, before, blocked FROM tombstones")
        by_digest = {key: math.inf if blocked else before for key, before, blocked in rows}
        return Cutoffs(by_digest, self.everything_before.get())


class Cutoffs:
    def __init__(self, by_digest: dict[str, float], everything_before: float) -> None:
        self._by_digest, self._everything_before = by_digest, everything_before

    def earliest(self, *identifiers: str | None) -> float:
        """The time before which nothing may be stored: infinite for what is blocked."""
        own = [self._by_digest.get(digest(key), 0.0) for key in identifiers if key and self._by_digest]
        return max([self._everything_before, *own])

    def blocks(self, *identifiers: str | None) -> bool:
        return self.earliest(*identifiers) == math.inf

    def blocks_entity(self, entity: Entity) -> bool:
        return self.blocks(*identifiers_of(entity))

    @property
    def blocked_digests(self) -> set[str]:
        return {key for key, before in self._by_digest.items() if before == math.inf}


def identifiers_of(entity: Entity) -> tuple[str | None, ...]:
    """Every identifier under which it can be forgotten."""
    return entity.entity_id, entity.registry_id, f"area:{entity.area_id}", f"device:{entity.device_id}"


def mark_of_letting_in(root: str) -> str:
    """The digest that marks `root` as erased and then let in again, not just cleared of history."""
    return digest(f"let in:{root}")
