"""Looks into a sidecar's database, read-only, for tests to see what really arrived."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

_CHANGES = """
    SELECT c.state, c.at / 1e6, coalesce(k.kind, 'unknown'), coalesce(k.probable, 0), k.user_id,
           actor.entity_id, k.trigger_kind, source.entity_id, c.attributes
    FROM changes c JOIN entities e ON e.ref = c.entity
    LEFT JOIN causes k ON k.id = c.cause
    LEFT JOIN entities actor ON actor.ref = k.actor
    LEFT JOIN entities source ON source.ref = k.trigger
    WHERE e.entity_id = ? AND NOT c.initial AND c.state NOT IN ('unavailable', 'unknown') ORDER BY c.at
"""


class StoredChange(NamedTuple):
    state: str | float
    at: float
    cause: str
    probable: bool
    user_id: str | None
    actor: str | None
    trigger_kind: str | None
    trigger: str | None
    attributes: str | None


class Stored:
    def __init__(self, data: Path) -> None:
        self._file = data / "home-copilot.db"

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, parameters).fetchall()

    def changes(self, entity_id: str) -> list[StoredChange]:
        """Return the changes to a real state, without the states that were only found."""
        return [StoredChange(*row) for row in self.rows(_CHANGES, entity_id)]

    def states(self, entity_id: str) -> list[str | float]:
        return [change.state for change in self.changes(entity_id)]

    def coverage(self) -> list[tuple[float, float]]:
        return self.rows("SELECT start / 1e6, end / 1e6 FROM spans WHERE kind = 'coverage' ORDER BY start")

    def mentions(self, text: str) -> bool:
        """Return whether any byte of the data folder still holds this text."""
        return any(
            text.encode() in path.read_bytes() for path in self._file.parent.rglob("*") if path.is_file()
        )
