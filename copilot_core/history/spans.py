"""Stretches of time of one kind, by entity."""

from collections.abc import Callable

from copilot_core.storage.database import Storage
from copilot_core.times import FOREVER, TOUCHING, Micros, Span, merged, without

WHOLE_HOME = 0
_OVERLAPPING = "kind = ? AND entity = ? AND end > ? AND start < ?"


class StoredSpans:
    def __init__(self, storage: Storage, kind: str) -> None:
        self._storage, self._kind = storage, kind

    def add(self, span: Span, entity: int = WHOLE_HOME) -> list[Span]:
        """Returns the parts of it that are new."""
        near = "kind = ? AND entity = ? AND start <= ? AND end >= ?"
        parameters = (self._kind, entity, span[1] + TOUCHING, span[0] - TOUCHING)
        with self._storage.write() as db:
            touched = self._storage.rows(f"SELECT start, end FROM spans WHERE {near}", *parameters)
            if (joined := merged([span, *touched])) != touched:
                db.execute(f"DELETE FROM spans WHERE {near}", parameters)
                db.execute("INSERT INTO spans VALUES (?, ?, ?, ?)", [self._kind, entity, *joined[0]])
        return without([span], sorted(touched))

    def of(self, entity: int = WHOLE_HOME) -> list[Span]:
        sql = "SELECT start, end FROM spans WHERE kind = ? AND entity = ? ORDER BY start"
        return self._storage.rows(sql, self._kind, entity)

    def cut(self, span: Span, entity: int) -> None:
        parameters = (self._kind, entity, *span)
        if touched := self._storage.rows(f"SELECT start, end FROM spans WHERE {_OVERLAPPING}", *parameters):
            with self._storage.write() as db:
                db.execute(f"DELETE FROM spans WHERE {_OVERLAPPING}", parameters)
                for rest in without(touched, [span]):
                    self.add(rest, entity)

    def of_any(self, is_wanted: Callable[[int], bool]) -> list[Span]:
        """Those of the whole home, and of the entities with these refs."""
        rows = self._storage.rows("SELECT entity, start, end FROM spans WHERE kind = ?", self._kind)
        return merged({(start, end) for ref, start, end in rows if ref == WHOLE_HOME or is_wanted(ref)})

    def ends(self) -> dict[int, Micros]:
        """By entity, the latest first."""
        sql = "SELECT entity, max(end) FROM spans WHERE kind = ? GROUP BY entity ORDER BY 2 DESC, 1"
        return dict(self._storage.rows(sql, self._kind))

    def drop_before(self, cutoff: Micros) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM spans WHERE kind = ? AND end <= ?", [self._kind, cutoff])
            db.execute("UPDATE spans SET start = ?2 WHERE kind = ?1 AND start < ?2", [self._kind, cutoff])

    def clear(self) -> None:
        self.drop_before(FOREVER)
