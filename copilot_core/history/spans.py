"""Stretches of time: when we were listening, and what needs no backfill."""

from collections.abc import Iterable
from typing import Literal

from copilot_core.history.model import MILLISECOND, Span
from copilot_core.storage.database import Storage

WHOLE_HOME = 0
# Times pass through floats on the way, so spans that are meant to touch may miss by a hair.
_TOUCHING = MILLISECOND


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1] + _TOUCHING:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


class Spans:
    def __init__(self, storage: Storage, kind: Literal["coverage", "synced"]) -> None:
        self._storage, self._kind = storage, kind

    def add(self, span: Span, entity: int = WHOLE_HOME) -> None:
        near = "kind = ? AND entity = ? AND start <= ? AND end >= ?"
        parameters = (self._kind, entity, span[1] + _TOUCHING, span[0] - _TOUCHING)
        with self._storage.write() as db:
            touched = self._storage.rows(f"SELECT start, end FROM spans WHERE {near}", *parameters)
            if (joined := merged([span, *touched])) != touched:
                db.execute(f"DELETE FROM spans WHERE {near}", parameters)
                db.execute("INSERT INTO spans VALUES (?, ?, ?, ?)", [self._kind, entity, *joined[0]])

    def of(self, entity: int = WHOLE_HOME) -> list[Span]:
        sql = "SELECT start, end FROM spans WHERE kind = ? AND entity IN (?, ?)"
        return merged(self._storage.rows(sql, self._kind, WHOLE_HOME, entity))

    def of_any(self) -> list[Span]:
        return merged(self._storage.rows("SELECT DISTINCT start, end FROM spans WHERE kind = ?", self._kind))

    def drop_before(self, cutoff: int) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM spans WHERE kind = ? AND end <= ?", [self._kind, cutoff])
            db.execute("UPDATE spans SET start = ?2 WHERE kind = ?1 AND start < ?2", [self._kind, cutoff])

    def move(self, old: int, new: int) -> None:
        sql = "SELECT start, end FROM spans WHERE kind = ? AND entity = ?"
        for span in self._storage.rows(sql, self._kind, old):
            self.add(span, new)

    def clear(self) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM spans WHERE kind = ?", [self._kind])
