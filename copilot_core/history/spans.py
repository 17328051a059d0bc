"""Stretches of time: when we were listening, and what needs no backfill."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal

from copilot_core.history.model import MILLISECOND, Span
from copilot_core.storage.database import Storage

# "statistics" are an entity's hours that came from Home Assistant's long-term statistics.
Kind = Literal["coverage", "synced", "statistics", "statistics_synced"]
WHOLE_HOME = 0
# Times pass through floats on the way, so spans that are meant to touch may miss by a hair.
_TOUCHING = MILLISECOND
_OVERLAPPING = "kind = ? AND entity = ? AND end > ? AND start < ?"


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1] + _TOUCHING:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def common(first: Sequence[Span], second: Sequence[Span]) -> list[Span]:
    """The time that is in both. Each is in order, and does not overlap itself."""
    result, i, j = [], 0, 0
    while i < len(first) and j < len(second):
        start, end = max(first[i][0], second[j][0]), min(first[i][1], second[j][1])
        if start < end:
            result.append((start, end))
        i, j = (i + 1, j) if first[i][1] <= second[j][1] else (i, j + 1)
    return result


def length(spans: Iterable[Span]) -> int:
    return sum(end - start for start, end in spans)


def holds(spans: Sequence[Span], at: int) -> bool:
    index = bisect_right(spans, at, key=lambda span: span[0])
    return index > 0 and at < spans[index - 1][1]


def without(spans: Iterable[Span], holes: Sequence[Span]) -> list[Span]:
    """What is left of `spans` outside `holes`, which must be merged."""
    rest: list[Span] = []
    for start, end in spans:
        for hole in holes[bisect_right(holes, start, key=lambda hole: hole[1]) :]:
            if hole[0] >= end:
                break
            rest.append((start, hole[0]))
            start = hole[1]
        rest.append((start, end))
    return [(start, end) for start, end in rest if start < end]


class Spans:
    def __init__(self, storage: Storage, kind: Kind) -> None:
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
        # Statistics cover their own entity, but are no time in which we listened to the home.
        also = "statistics" if self._kind == "coverage" else self._kind
        sql = "SELECT start, end FROM spans WHERE kind IN (?, ?) AND entity IN (?, ?)"
        return merged(self._storage.rows(sql, self._kind, also, WHOLE_HOME, entity))

    def touches(self, span: Span, entity: int) -> bool:
        return bool(
            self._storage.value(f"SELECT 1 FROM spans WHERE {_OVERLAPPING}", self._kind, entity, *span)
        )

    def cut(self, span: Span, entity: int) -> None:
        parameters = (self._kind, entity, *span)
        with self._storage.write() as db:
            touched = self._storage.rows(f"SELECT start, end FROM spans WHERE {_OVERLAPPING}", *parameters)
            db.execute(f"DELETE FROM spans WHERE {_OVERLAPPING}", parameters)
            for rest in without(touched, [span]):
                self.add(rest, entity)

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
