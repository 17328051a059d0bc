"""Stores causes, and the automation runs and service calls from which they are worked out."""

import json
from collections.abc import Callable, Collection, Sequence

from msgspec import structs

from copilot_core.history.model import UNKNOWN_CAUSE, Call, Cause, Run
from copilot_core.storage.database import Storage
from copilot_core.times import MILLISECOND, MINUTE, SECOND, Micros

_CALLS_KEPT = 20_000
# With `entity IN` this, a search by time alone can use the index by entity and time.
EVERY_REF = "SELECT 0 AS ref UNION ALL SELECT ref FROM entities"


class Causes:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def record(
        self,
        runs: Sequence[Run],
        calls: Sequence[Call],
        ref_of: Callable[[str | None], int],
        precision: Micros,
    ) -> None:
        """`ref_of` gives 0 for an entity that may not be stored."""
        ran = []
        for kind, at, context, entity_id, trigger_kind, trigger_id, _ in runs:
            ref, trigger = ref_of(entity_id), ref_of(trigger_id)
            if not self._has_run(context.id, ref, at, precision):
                ran.append((context.id, at, ref, kind, trigger_kind, trigger, context.parent_id))
        called = [
            (*structs.astuple(c.context), c.at, ref, _anonymous(c.service), c.state, _levels(c))
            for c in calls
            for ref in {ref_of(entity_id) for entity_id in c.entity_ids} or {0}
        ]
        with self._storage.write() as db:
            db.conn.executemany("INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?)", ran)
            if calls:
                db.execute("DELETE FROM calls WHERE id <= (SELECT max(id) FROM calls) - ?", [_CALLS_KEPT])
            db.conn.executemany("INSERT OR IGNORE INTO calls VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", called)

    def drop_implied(self, runs: Sequence[Run]) -> None:
        implied = [(run.context.id,) for run in runs if run.is_implied]
        with self._storage.write() as db:
            db.conn.executemany("DELETE FROM runs WHERE context_id = ?", implied)

    def _has_run(self, context_id: str, ref: int, at: Micros, precision: Micros) -> bool:
        """A download has its times in milliseconds, and after a spreadsheet perhaps in seconds or minutes."""
        sql = "SELECT at FROM runs WHERE context_id = ? AND entity = ? AND at > ? AND at < ?"
        return any(
            abs(stored - at) < max(precision, MILLISECOND, *(s for s in (SECOND, MINUTE) if not stored % s))
            for (stored,) in self._storage.rows(sql, context_id, ref, at - MINUTE, at + MINUTE)
        )

    def id_of(self, cause: Cause) -> int | None:
        if cause.kind == "unknown":
            return None
        same = " AND ".join(f"{name} IS ?" for name in Cause._fields)
        if known := self._storage.value(f"SELECT id FROM causes WHERE {same}", *cause):
            return int(known)
        with self._storage.write() as db:
            return db.execute("INSERT INTO causes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", cause).lastrowid

    def by_id(self, cause_id: int | None) -> Cause:
        rows = self._storage.rows(f"SELECT {', '.join(Cause._fields)} FROM causes WHERE id = ?", cause_id)
        return Cause(rows[0][0], bool(rows[0][1]), *rows[0][2:]) if rows else UNKNOWN_CAUSE

    def rename(self, old: Collection[int], new: int | None) -> None:
        """Point every mention of these entities at another one, or at none."""
        among, parameters = (
            "IN (SELECT value FROM json_each(:old))",
            {"old": json.dumps(list(old)), "new": new},
        )
        with self._storage.write() as db:
            for column in ("actor", "via", "trigger"):
                db.execute(f"UPDATE causes SET {column} = :new WHERE {column} {among}", parameters)
            db.execute(f"UPDATE runs SET trigger = :new WHERE trigger {among}", parameters)
            for table in ("runs", "calls"):
                if new is not None:
                    db.execute(f"UPDATE OR IGNORE {table} SET entity = :new WHERE entity {among}", parameters)
                db.execute(f"DELETE FROM {table} WHERE entity {among}", parameters)

    def forget_user(self, user_id: str) -> None:
        with self._storage.write() as db:
            for table in ("causes", "calls"):
                db.execute(f"UPDATE {table} SET user_id = NULL WHERE user_id = ?", [user_id])


def _levels(call: Call) -> str | None:
    return json.dumps(call.levels) if call.levels else None


def _anonymous(service: str) -> str:
    """A script's service is its entity id, which must not outlive the entity."""
    domain = service.partition(".")[0]
    return f"{domain}.call" if domain in ("script", "notify", "rest_command", "shell_command") else service
