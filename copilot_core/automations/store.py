"""Keeps the latest endings of each automation. An entity in them is written as `ref.12`."""

import json
from collections.abc import Collection, Iterable

import msgspec
from sqlite_utils import Database, Migrations

from copilot_core.automations.endings import Ending
from copilot_core.history.spans import StoredSpans
from copilot_core.home.store import HomeStore
from copilot_core.storage.store import Erasure, Merge, Store, Stores
from copilot_core.times import EPOCH, FOREVER, Micros, Span, current_time, from_seconds, without

KEPT_OF_EACH = 1000
_DECODER = msgspec.json.Decoder(Ending)

migrations = Migrations("automations")


@migrations()
def create_endings(db: Database) -> None:
    db.execute(
        "CREATE TABLE endings (entity INTEGER NOT NULL, at INTEGER NOT NULL, ending TEXT NOT NULL, "
        "PRIMARY KEY (entity, at)) WITHOUT ROWID"
    )


class EndingStore(Store):
    migrations = migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self._watched = StoredSpans(self._storage, "watched")
        # By automation, the time whose endings were deleted.
        self._dropped = StoredSpans(self._storage, "endings_dropped")

    def add(self, endings: Iterable[Ending], watched: Span | None) -> None:
        """One that was told while it was under way is replaced."""
        homes = self._stores[HomeStore]
        refs, forgotten = homes.home.refs, from_seconds(homes.tombstones.everything_before.get())
        rows = [
            (refs[each.entity_id], at, msgspec.json.encode(stored).decode())
            for each in endings
            if each.entity_id and each.entity_id in refs and (at := from_seconds(each.at)) > forgotten
            for stored in [each.renamed(lambda key: f"ref.{refs[key]}" if key in refs else None)]
        ]
        with self._storage.write() as db:
            db.conn.executemany("INSERT OR REPLACE INTO endings VALUES (?, ?, ?)", rows)
            if watched and watched[1] > forgotten:
                self._watched.add((max(watched[0], forgotten), watched[1]))
            for ref in {ref for ref, _, _ in rows}:
                sql = "SELECT at FROM endings WHERE entity = ? ORDER BY at DESC LIMIT 1 OFFSET ?"
                if self._storage.value(sql, ref, KEPT_OF_EACH + KEPT_OF_EACH // 10):
                    self._drop(ref, self._storage.value(sql, ref, KEPT_OF_EACH))

    def between(self, ref: int, span: Span) -> list[Ending]:
        sql = "SELECT ending FROM endings WHERE entity = ? AND at >= ? AND at < ? ORDER BY at"
        return [_DECODER.decode(text) for (text,) in self._storage.rows(sql, ref, *span)]

    def watched(self, ref: int) -> list[Span]:
        """The time of which it has every ending."""
        return without(self._watched.of(), self._dropped.of(ref))

    def merge(self, merge: Merge) -> None:
        self._forget([merge.old])

    def erase(self, erasure: Erasure) -> None:
        self._forget(erasure.refs)
        if erasure.everything:
            self._storage.db.execute("DELETE FROM endings")
            self._watched.clear()
            self._dropped.clear()
        for ref in erasure.refs if erasure.only_past and not erasure.everything else ():
            if self._stores[HomeStore].home.entity_ids_by_ref.get(ref, "").startswith("automation."):
                self._drop(ref, current_time())

    def _forget(self, refs: Collection[int]) -> None:
        """An automation that has met one of them loses all its endings, and a replay stands in."""
        names = json.dumps([f"ref.{ref}" for ref in refs])
        sql = (
            "SELECT DISTINCT entity FROM endings, json_tree(ending) "
            "WHERE atom IN (SELECT value FROM json_each(?))"
        )
        for (ref,) in self._storage.rows(sql, names):
            self._drop(ref, max(current_time(), self._storage.value("SELECT max(at) FROM endings")))
        for ref in refs:
            self._storage.db.execute("DELETE FROM endings WHERE entity = ?", [ref])
            self._dropped.cut((EPOCH, FOREVER), ref)

    def _drop(self, ref: int, until: Micros) -> None:
        self._storage.db.execute("DELETE FROM endings WHERE entity = ? AND at <= ?", [ref, until])
        self._dropped.add((EPOCH, until + 1), ref)
