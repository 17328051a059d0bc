"""A table of compressed blocks, each with a stretch of one entity's records in time order."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import closing
from sqlite3 import Cursor
from typing import NamedTuple

import numpy as np
from msgspec import DecodeError

from copilot_core.arrays import Ints, Records
from copilot_core.history.packing import pack, unpack
from copilot_core.storage import damage
from copilot_core.storage.database import Storage
from copilot_core.times import EPOCH, FOREVER, Micros


class Extent(NamedTuple):
    first: Micros
    last: Micros
    records: int
    size: int


class Blocks:
    """A record has a time `at`, which is its key. One that also has an `end` lasts until then."""

    def __init__(self, storage: Storage, table: str, kind: np.dtype[np.void], most_records: int) -> None:
        self._storage, self.table, self.kind, self._most = storage, table, kind, most_records

    def between(self, ref: int, start: Micros, end: Micros) -> Records:
        """Those of which any part lies in that time."""
        records = self._read(
            f"WHERE entity = ?1 AND last >= ?2 AND last <= {self._last_of_block_at('?3')} AND first < ?3 "
            "ORDER BY last",
            (ref, start, end),
        )
        return records[_lasts(records).searchsorted(int(start)) : records["at"].searchsorted(int(end))]

    def before(self, ref: int, end: Micros, most: int) -> Records:
        """The last that are over by then."""
        where = f"WHERE entity = ?1 AND last <= {self._last_of_block_at('?2')} AND first < ?2"
        parts: list[Records] = []
        with closing(self._select(f"{where} ORDER BY last DESC", (ref, end))) as blocks:
            while (left := most - sum(map(len, parts))) and (block := blocks.fetchone()):
                records = self._unpacked(*block)
                parts.insert(0, records[: _lasts(records).searchsorted(int(end))][-left:])
        return joined(parts, self.kind)

    def after(self, ref: int, start: Micros, most: int) -> Records:
        """The first that begin then or later."""
        parts: list[Records] = []
        with closing(self._select("WHERE entity = ? AND last >= ? ORDER BY last", (ref, start))) as blocks:
            while (left := most - sum(map(len, parts))) and (block := blocks.fetchone()):
                records = self._unpacked(*block)
                parts.append(records[records["at"].searchsorted(int(start)) :][:left])
        return joined(parts, self.kind)

    def extents(self, ref: int, start: Micros = EPOCH, end: Micros = FOREVER, most: int = -1) -> list[Extent]:
        sql = (
            f"SELECT first, last, count, length(data) FROM {self.table} WHERE entity = ?1 AND last >= ?2 "
            f"AND last <= {self._last_of_block_at('?3')} AND first < ?3 ORDER BY last LIMIT ?4"
        )
        return list(map(Extent._make, self._storage.rows(sql, ref, start, end, most)))

    def borders(self, ref: int, start: Micros, end: Micros) -> list[Micros]:
        """Where one block gives way to the next. It needs only the index, so it is quick for years."""
        sql = f"SELECT last + 1 FROM {self.table} WHERE entity = ? AND last >= ? AND last < ? ORDER BY last"
        return [at for (at,) in self._storage.rows(sql, ref, start, end - 1)]

    def put(self, ref: int, records: Records) -> None:
        """They are in order, and replace those of the same time."""
        while len(records):
            at = int(records["at"][0])
            sql = f"SELECT first, last, count FROM {self.table} WHERE entity = ? AND last {{}} LIMIT 1"
            following = self._storage.rows(sql.format(">= ? ORDER BY last"), ref, at)
            if following and following[0][0] <= at:
                host, limit = following[0][1], following[0][1] + 1
            else:
                # Between blocks they join the one before, until that is large enough.
                earlier = self._storage.rows(sql.format("< ? ORDER BY last DESC"), ref, at)
                host = earlier[0][1] if earlier and 2 * earlier[0][2] < self._most else None
                limit = following[0][0] if following else int(FOREVER)
            taken, records = np.split(records, [records["at"].searchsorted(limit)])
            self._insert(ref, in_order([self._take(ref, host), taken], self.kind))

    def cut(self, ref: int, start: Micros, end: Micros) -> int:
        """Delete those of which any part lies in that time, and return how many they were."""
        removed = 0
        for first, last, count, _ in self.extents(ref, start, end):
            if start <= first and last < end:
                self._delete(ref, last)
                removed += count
            elif (inside := _lie_in(self._at(ref, last), start, end)).any():
                records = self._take(ref, last)
                # Apart, so that no block spans the hole.
                self._insert(ref, records[: inside.argmax()])
                self._insert(ref, records[inside.argmax() + inside.sum() :])
                removed += int(inside.sum())
        return removed

    def _last_of_block_at(self, moment: str) -> str:
        """SQL that ends a walk along the index, which knows only where blocks end."""
        latest = f"SELECT min(last) FROM {self.table} WHERE entity = ?1 AND last >= {moment}"
        return f"ifnull(({latest}), {moment})"

    def _select(self, where: str, parameters: Sequence[object]) -> Cursor:
        return self._storage.db.conn.execute(f"SELECT data, count FROM {self.table} {where}", parameters)

    def _read(self, where: str, parameters: Sequence[object]) -> Records:
        blocks = self._storage.rows(f"SELECT data, count FROM {self.table} {where}", *parameters)
        return joined([self._unpacked(*block) for block in blocks], self.kind)

    def _unpacked(self, data: bytes, count: int) -> Records:
        try:
            return unpack(data, count, self.kind)
        except (DecodeError, zlib.error, ValueError, IndexError) as error:
            raise damage.request_check(self._storage.path, error) from error

    def _at(self, ref: int, last: Micros | None) -> Records:
        return self._read("WHERE entity = ? AND last = ?", (ref, last))

    def _take(self, ref: int, last: Micros | None) -> Records:
        records = self._at(ref, last)
        self._delete(ref, last)
        return records

    def _delete(self, ref: int, last: Micros | None) -> None:
        self._storage.db.execute(f"DELETE FROM {self.table} WHERE entity = ? AND last = ?", [ref, last])

    def _insert(self, ref: int, records: Records) -> None:
        for part in np.array_split(records, -(-len(records) // self._most)) if len(records) else ():
            self._storage.db.execute(
                f"INSERT INTO {self.table} VALUES (?, ?, ?, ?, ?)",
                [ref, int(part["at"][0]), int(_lasts(part)[-1]), len(part), pack(part)],
            )


def joined(parts: Iterable[Records], kind: np.dtype[np.void]) -> Records:
    """As bytes, since NumPy copies records field by field."""
    filled = [part for part in parts if len(part)]
    if len(filled) == 1:
        return filled[0]
    return np.frombuffer(bytearray().join(np.ascontiguousarray(part).data for part in filled), kind)


def in_order(parts: Iterable[Records], kind: np.dtype[np.void]) -> Records:
    """By time. Of those that share one, the last given stands."""
    records = joined(parts, kind)
    times = records["at"]
    if (times[1:] > times[:-1]).all():
        return records
    order = times.argsort(kind="stable")
    return np.asarray(records.take(order[np.append(np.diff(times[order]) > 0, True)]))


def _lasts(records: Records) -> Ints:
    lasts: Ints = records["end"] - 1 if "end" in (records.dtype.names or ()) else records["at"]
    return lasts


def _lie_in(records: Records, start: Micros, end: Micros) -> Records:
    return np.asarray((_lasts(records) >= int(start)) & (records["at"] < int(end)))
