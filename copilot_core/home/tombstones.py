"""Remembers that something was forgotten, without remembering its name."""

import math
from collections.abc import Iterable

from copilot_core.errors import InvalidRequestError
from copilot_core.home.privacy import digest
from copilot_core.storage.database import Cached, Storage


class Tombstones:
    """Identifiers are entity ids, registry ids, and `area:`, `device:` or `user:` followed by an id."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._cutoffs = Cached(storage, ["tombstones"], self._load)

    @property
    def everything_before(self) -> float:
        return float(self._storage.fact("forgotten_before", 0.0))

    def cutoffs(self) -> "Cutoffs":
        return self._cutoffs.get()

    def add(self, identifiers: Iterable[str], now: float, *, blocked: bool, along_with: str) -> None:
        with self._storage.write() as db:
            db.conn.executemany(
                "INSERT OR REPLACE INTO tombstones VALUES (?, ?, ?, ?)",
                [(digest(identifier), now, blocked, digest(along_with)) for identifier in identifiers],
            )
            self._storage.touch("tombstones")

    def add_everything(self, now: float) -> None:
        with self._storage.write():
            self._storage.set_fact("forgotten_before", now)
            self._storage.touch("tombstones")

    def lift(self, identifier: str, now: float) -> None:
        """Let in again, from now on, what was blocked together with this identifier."""
        with self._storage.write() as db:
            sql = "SELECT 1 FROM tombstones WHERE digest = ? AND blocked AND blocked_with != digest"
            if self._storage.value(sql, digest(identifier)):
                raise InvalidRequestError(
                    f"{identifier} was forgotten along with its area, device or person. "
                    "Let that in again instead."
                )
            db.execute(
                "UPDATE tombstones SET blocked = 0, before = ? WHERE blocked AND blocked_with IN "
                "(SELECT blocked_with FROM tombstones WHERE digest = ?)",
                [now, digest(identifier)],
            )
            self._storage.touch("tombstones")

    def rescue(self) -> None:
        """Take over from a damaged database, or the backfill would bring back what was forgotten."""
        storage = self._storage
        rows = storage.rescued_rows(
            "SELECT digest, before, blocked, blocked_with FROM tombstones WHERE typeof(before) = 'real'"
        )
        times = storage.rescued_rows("SELECT CAST(value AS REAL) FROM facts WHERE name = 'forgotten_before'")
        if rows or times:
            with storage.write() as db:
                db.conn.executemany("INSERT OR REPLACE INTO tombstones VALUES (?, ?, ?, ?)", rows)
                self.add_everything(max((at for (at,) in times), default=0.0))

    def _load(self) -> "Cutoffs":
        rows = self._storage.rows("SELECT digest, before, blocked FROM tombstones")
        by_digest = {key: math.inf if blocked else before for key, before, blocked in rows}
        return Cutoffs(by_digest, self.everything_before)


class Cutoffs:
    def __init__(self, by_digest: dict[str, float], everything_before: float) -> None:
        self._by_digest, self._everything_before = by_digest, everything_before

    def earliest(self, *identifiers: str | None) -> float:
        """The time before which nothing may be stored: infinite for what is blocked."""
        own = [self._by_digest.get(digest(key), 0.0) for key in identifiers if key and self._by_digest]
        return max([self._everything_before, *own])

    def blocks(self, *identifiers: str | None) -> bool:
        return self.earliest(*identifiers) == math.inf
