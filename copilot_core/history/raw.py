"""Every change and reading as it came, wherever it is kept.

A sensor's numbers go into the journal, and from there into blocks. All else is a row of `changes`.
"""

import heapq
import json
from collections.abc import Collection, Generator, Iterator, Mapping
from contextlib import closing
from operator import attrgetter

import numpy as np

from copilot_core.arrays import Records
from copilot_core.history.blocks import Blocks, in_order
from copilot_core.history.journal import READING, Journal
from copilot_core.history.states import SELECT_ROWS, Row
from copilot_core.history.tags import Tag, Tags
from copilot_core.storage.database import Record, Storage
from copilot_core.times import FOREVER, Micros, Span

# About half an hour of a very busy home, and 3 MB of memory.
JOURNAL_READINGS = 100_000
BLOCK_READINGS = 8192
# A batch seals one group of sensors, and one more for each so many readings that it brings.
_READINGS_A_GROUP = 2000
_TIME = attrgetter("at")


class RawHistory:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.blocks = Blocks(storage, "reading_blocks", READING, BLOCK_READINGS)
        self.journal, self.tags = Journal(storage), Tags(storage)
        # Without the journal, so that a batch of readings need not change it.
        self._counted = Record(storage, "event_count", 0)

    @property
    def total(self) -> int:
        with self._storage.snapshot():
            return self._counted.get() + len(self.journal.readings)

    def add_rows(self, rows: Collection[tuple[int, Row]]) -> None:
        sql = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)"
        self._storage.db.conn.executemany(sql, [(ref, *row) for ref, row in rows])
        self._count(len(rows))

    def update_row(self, ref: int, row: Row) -> None:
        sql = "UPDATE changes SET initial = ?, cause = ?, attributes = ? WHERE entity = ? AND at = ?"
        self._storage.db.execute(sql, [row.initial, row.cause, row.attributes, ref, row.at])

    def add_readings(self, readings: Records, replacing: int = 0) -> None:
        """`replacing` of them take the place of stored ones."""
        if len(readings):
            self.journal.append(readings)
            self._count(-replacing)

    def seal_some(self, added: int) -> None:
        """A share of the work for each batch, so that none waits long and no job is needed."""
        for _ in range(1 + added // _READINGS_A_GROUP):
            if (group := self.journal.take_group()) is not None:
                self._seal(group)
            elif len(self.journal.readings) > JOURNAL_READINGS:
                self.journal.regroup()
            else:
                return

    def seal_all(self) -> None:
        with self._storage.write():
            self.journal.regroup()
        while True:
            with self._storage.write():
                if (group := self.journal.take_group()) is None:
                    return
                self._seal(group)

    def seal(self, refs: Collection[int], before: Micros = FOREVER) -> None:
        """So that their blocks hold all until then, to be cut or moved. It writes the whole journal anew."""
        fresh = self.journal.readings
        if (fresh["at"][np.isin(fresh["ref"], list(refs))] < int(before)).any():
            self._seal(self.journal.regroup(without=refs))

    def cut(self, ref: int, span: Span) -> None:
        """Of an entity that has been sealed."""
        self.cut_rows(ref, span)
        self.cut_readings(ref, span)

    def cut_rows(self, ref: int, span: Span) -> None:
        sql = "DELETE FROM changes WHERE entity = ? AND at >= ? AND at < ?"
        self._count(-self._storage.db.execute(sql, [ref, *span]).rowcount)

    def cut_readings(self, ref: int, span: Span) -> None:
        self._count(-self.blocks.cut(ref, *span))

    def readings(self, ref: int, start: Micros, end: Micros, margin: int = 0) -> Records:
        """With up to `margin` more on either side."""
        # The journal comes first: what is sealed between the two reads is then met twice, not never.
        fresh, blocks = self.journal.of(ref), self.blocks
        parts = [blocks.between(ref, start, end) if start < end else fresh[:0], fresh]
        if margin:
            parts = [blocks.before(ref, start, margin), parts[0], blocks.after(ref, end, margin), fresh]
        readings = in_order(parts, READING)
        first, last = readings["at"].searchsorted([int(start), int(end)])
        return readings[max(first - margin, 0) : last + margin]

    def rows(self, ref: int, start: Micros, end: Micros, most: int | None = None) -> list[Row]:
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at >= ? AND at < ? ORDER BY at LIMIT ?"
        rows = list(map(Row._make, self._storage.rows(sql, ref, start, end, most or -1)))
        if tags := self.tags.of(ref):
            rows = sorted([*rows, *_as_rows(self.readings(ref, start, end)[:most], tags)], key=_TIME)
        return rows[:most]

    def backwards(self, ref: int, end: Micros = FOREVER) -> Generator[Row, None, None]:
        """From the last one at or before `end`. Close it when done."""
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at <= ? ORDER BY at DESC"
        with closing(self._storage.db.conn.execute(sql, (ref, end))) as cursor:
            rows = map(Row._make, cursor)
            if tags := self.tags.of(ref):
                yield from heapq.merge(
                    rows, self._readings_backwards(ref, end, tags), key=_TIME, reverse=True
                )
            else:
                yield from rows

    def latest(self, ref: int, end: Micros = FOREVER) -> Row | None:
        with closing(self.backwards(ref, end)) as rows:
            return next(rows, None)

    def newest(self, end: Micros) -> Micros | None:
        """The time of the last event until then."""
        fresh, of_each = self.journal.readings["at"], "SELECT max(({})) FROM entities"
        times = [
            int(fresh.max(where=fresh <= int(end), initial=0)),
            *(
                self._storage.value(
                    of_each.format(f"SELECT max({at}) FROM {table} WHERE entity = ref AND {at} <= ?"), end
                )
                for table, at in (("changes", "at"), ("reading_blocks", "last"))
            ),
        ]
        return max(map(Micros, filter(None, times)), default=None)

    def periods(self, refs: Collection[int], *tables: Blocks) -> dict[int, Span]:
        """The first and the last moment of each that has any, here or in those other tables."""
        ends = [("changes", "at", "at"), *((each.table, "first", "last") for each in (self.blocks, *tables))]
        fresh = self.journal.readings
        fresh = fresh[np.isin(fresh["ref"], list(refs))]
        found = [*_periods_of(fresh).items()]
        for table, first, last in ends:
            of_entity = f"FROM {table} WHERE entity = value"
            sql = (
                f"SELECT value, (SELECT {first} {of_entity} ORDER BY {last} LIMIT 1), "
                f"(SELECT max({last}) {of_entity}) FROM json_each(?)"
            )
            rows = self._storage.rows(sql, json.dumps(list(refs)))
            found += [(ref, (start, end)) for ref, start, end in rows if start is not None]
        periods: dict[int, Span] = {}
        for ref, (start, end) in found:
            known = periods.get(ref, (start, end))
            periods[ref] = min(start, known[0]), max(end, known[1])
        return periods

    def with_any(self, spans: Mapping[int, Span], *tables: Blocks) -> set[int]:
        """Those that may have something in their span, here or in those other tables. Few do."""
        in_blocks = " ".join(
            f"OR (SELECT first FROM {each.table} WHERE entity = ref AND last >= start "
            "ORDER BY last LIMIT 1) < end"
            for each in (self.blocks, *tables)
        )
        asked = ", ".join(
            f"json_extract(value, '$[{n}]') AS {name}" for n, name in enumerate(("ref", "start", "end"))
        )
        sql = (
            f"SELECT ref FROM (SELECT {asked} FROM json_each(?)) WHERE "
            f"EXISTS (SELECT 1 FROM changes WHERE entity = ref AND at >= start AND at < end) {in_blocks}"
        )
        start, end = min(start for start, _ in spans.values()), max(end for _, end in spans.values())
        fresh = self.journal.readings
        near = _periods_of(fresh.take(np.flatnonzero((fresh["at"] >= int(start)) & (fresh["at"] < int(end)))))
        found = {
            ref
            for ref, (first, last) in near.items()
            if ref in spans and first < spans[ref][1] and last >= spans[ref][0]
        }
        stored = self._storage.rows(sql, json.dumps([(ref, *span) for ref, span in spans.items()]))
        return found | {ref for (ref,) in stored}

    def count(self, refs: Collection[int]) -> int:
        among = "WHERE entity IN (SELECT value FROM json_each(?1))"
        sql = f"SELECT total(count) + (SELECT count(*) FROM changes {among}) FROM reading_blocks {among}"
        fresh = np.isin(self.journal.readings["ref"], list(refs)).sum()
        return int(fresh + self._storage.value(sql, json.dumps(list(refs))))

    def _readings_backwards(self, ref: int, end: Micros, tags: Mapping[int, Tag]) -> Iterator[Row]:
        # Most callers want only the last few.
        most, until, fresh = 8, end + 1, self.journal.of(ref)
        while True:
            parts = [self.blocks.before(ref, until, most), fresh[: fresh["at"].searchsorted(int(until))]]
            if not len(page := in_order(parts, READING)[-most:]):
                return
            yield from reversed(_as_rows(page, tags))
            most, until = min(8 * most, BLOCK_READINGS), Micros(int(page["at"][0]))

    def _seal(self, readings: Records) -> None:
        for ref in np.unique(readings["ref"]).tolist():
            own = in_order([readings[readings["ref"] == ref]], READING).copy()
            # The block's row names the entity, so that a merge need not open it.
            own["ref"] = 0
            self.blocks.put(ref, own)
        self._count(len(readings))

    def _count(self, more: int) -> None:
        if more:
            self._counted.set(self._counted.get() + more)


def _as_rows(readings: Records, tags: Mapping[int, Tag]) -> list[Row]:
    columns = (readings[name].tolist() for name in ("at", "value", "tag"))
    return [
        Row(at, value, tags[tag].initial, tags[tag].cause, None)
        for at, value, tag in zip(*columns, strict=True)
    ]


def _periods_of(readings: Records) -> dict[int, Span]:
    refs, owners = np.unique(readings["ref"], return_inverse=True)
    firsts, lasts = np.full(len(refs), int(FOREVER)), np.zeros(len(refs), np.int64)
    np.minimum.at(firsts, owners, readings["at"].copy())
    np.maximum.at(lasts, owners, readings["at"].copy())
    return dict(zip(refs.tolist(), zip(firsts.tolist(), lasts.tolist(), strict=True), strict=True))
