"""Keeps the history within the age that the user has set, and within its share of the size cap.

All of it goes in short transactions, so that events keep arriving meanwhile.
"""

import threading
from collections.abc import Callable, Collection
from typing import Literal

from copilot_core.history.causes import EVERY_REF
from copilot_core.history.spans import WHOLE_HOME, StoredSpans
from copilot_core.history.summing import Summing, can_be_thinned
from copilot_core.history.tables import Tables
from copilot_core.home.registry import EntityRegistry
from copilot_core.times import EPOCH, FOREVER, Micros

_ROWS_A_STEP, _BLOCKS_A_STEP, _FEW_ROWS = 20_000, 200, 200
# About what SQLite takes for a row beside its texts, and for a run with its index and its changes' contexts.
_ROW_BYTES, _RUN_BYTES = 22, 200
# Less is not worth a loss: it frees no page, or hardly one.
_LEAST_GAIN = 8192

_Part = Literal["readings", "samples", "past", "runs"]


class Retention:
    def __init__(self, tables: Tables, registry: EntityRegistry) -> None:
        self._tables, self._storage, self._registry = tables, tables.storage, registry
        self._shrinking = threading.Lock()
        # What the size cap has taken, by entity. The runs of automations are the whole home's.
        self.thinned, self.dropped = (StoredSpans(tables.storage, kind) for kind in ("thinned", "dropped"))

    def with_sealed_readings(self) -> list[int]:
        sql = "SELECT ref FROM entities WHERE EXISTS (SELECT 1 FROM reading_blocks WHERE entity = ref)"
        return [ref for (ref,) in self._storage.rows(sql)]

    def summarise(self, ref: int) -> bool:
        """One step of it, if there is any left to do."""
        with self._storage.write():
            entry = self._registry.directory.by_ref.get(ref)
            return entry is not None and Summing(self._tables, ref, entry.entity).summarise()

    def drop_all_before(self, cutoff: Micros, on_step: Callable[[], None]) -> None:
        tables = self._tables
        for ref, (first, _) in tables.raw.periods(self._registry.directory.by_ref, tables.figures).items():
            while first < cutoff and self.drop_before(ref, cutoff) < cutoff:
                on_step()
        while self._drop_runs(cutoff, _ROWS_A_STEP):
            on_step()
        for spans in (tables.coverage.heard, tables.coverage.unheard, tables.coverage.from_statistics):
            spans.drop_before(cutoff)

    def drop_before(self, ref: int, cutoff: Micros) -> Micros:
        """One step of it. Returns until when the entity now has no data."""
        tables, value = self._tables, self._storage.value
        with self._storage.write() as db:
            tables.raw.seal([ref], cutoff)
            sql = "SELECT at FROM changes WHERE entity = ? ORDER BY at LIMIT 1 OFFSET ?"
            borders = tables.raw.blocks.borders(ref, EPOCH, cutoff)[_BLOCKS_A_STEP:]
            cutoff = min(cutoff, value(sql, ref, _ROWS_A_STEP) or FOREVER, *borders[:1])
            # The last of each kind stays: it gives the state at the cutoff.
            sql = "SELECT max(at) FROM changes WHERE entity = ? AND at < ?"
            tables.raw.cut_rows(ref, (EPOCH, value(sql, ref, cutoff) or EPOCH))
            for last in tables.raw.blocks.before(ref, cutoff, 1)["at"].tolist():
                tables.raw.cut_readings(ref, (EPOCH, last))
            for last in tables.figures.before(ref, cutoff, 1)["at"].tolist():
                tables.figures.cut(ref, EPOCH, last)
            for blocks in (tables.samples, tables.summaries):
                blocks.cut(ref, EPOCH, cutoff)
            db.execute("DELETE FROM contexts WHERE entity = ? AND at < ?", [ref, cutoff])
            tables.coverage.drop_before(ref, cutoff)
        return cutoff

    def is_large(self, ref: int) -> bool:
        """Whether deleting all of it is worth a transaction of its own."""
        sql = "SELECT 1 FROM changes WHERE entity = ? LIMIT 1 OFFSET ?"
        return len(self._tables.raw.blocks.extents(ref, most=3)) > 2 or bool(
            self._storage.value(sql, ref, _FEW_ROWS)
        )

    def detail_bytes(self) -> int:
        """What can go with no figure of a whole hour lost."""
        return sum(self._sizes(("readings", "samples")).values())

    def shrink(self, target: float, least: float, on_step: Callable[[], None]) -> None:
        """Until the database is that small, or the history has only its `least` bytes left.

        Detail goes before anything else, and always that of whichever sensor has most.
        """
        with self._shrinking:
            self._shrink(target, least, on_step)

    def _shrink(self, target: float, least: float, on_step: Callable[[], None]) -> None:
        everything = sum(self._sizes(("past", "runs")).values())
        target = max(target, self._storage.used_bytes() - everything + least)
        tiers: tuple[tuple[_Part, ...], ...] = (("readings", "samples"), ("past", "runs"))
        for parts in tiers:
            sizes = self._sizes(parts) if self._storage.used_bytes() > target else {}
            while sizes and (excess := self._storage.used_bytes() - target) > 0:
                (part, ref), size = max(sizes.items(), key=lambda item: item[1])
                if size < _LEAST_GAIN:
                    break
                with self._storage.write():
                    self._give_way(part, ref, min(max(excess, _LEAST_GAIN) / size, 0.25), size)
                left = self._sizes([part], ref).get((part, ref), 0)
                sizes[part, ref] = left if left < size else 0
                on_step()

    def _give_way(self, part: _Part, ref: int, share: float, size: int) -> None:
        tables, until = self._tables, None
        if part == "runs":
            if until := self._drop_runs(FOREVER, min(round(share * size / _RUN_BYTES) + 1, _ROWS_A_STEP)):
                self.dropped.add((EPOCH, until), WHOLE_HOME)
        elif entry := self._registry.directory.by_ref.get(ref):
            if part == "readings":
                until = Summing(tables, ref, entry.entity).thin(share * size)
            elif part == "samples":
                for oldest in tables.samples.extents(ref, most=1):
                    tables.samples.cut(ref, EPOCH, until := oldest.last + 1)
            elif period := tables.period(ref):
                start = max(period[0], *(end for _, end in self.dropped.of(ref)), EPOCH)
                until = self._drop_share(ref, start, period[1], share, size)
            if until:
                (self.dropped if part == "past" else self.thinned).add((EPOCH, until), ref)

    def _drop_share(self, ref: int, start: Micros, end: Micros, share: float, size: int) -> Micros:
        """Its oldest time may hold next to nothing, so this goes on until something is gained."""
        while start < end and self._sizes(["past"], ref).get(("past", ref), 0) >= size:
            start = self.drop_before(ref, min(start + round((end - start) * share) + 1, end))
            share = min(2 * share, 0.25)
        return start

    def _drop_runs(self, cutoff: Micros, most: int) -> Micros | None:
        """Returns the time of the last that went."""
        with self._storage.write() as db:
            # Context ids begin with their time, so the table's own order has the oldest first.
            oldest = "SELECT at FROM runs ORDER BY context_id LIMIT ?"
            if not (
                until := self._storage.value(f"SELECT max(at) FROM ({oldest}) WHERE at < ?", most, cutoff)
            ):
                return None
            for table in ("runs", "contexts"):
                db.execute(f"DELETE FROM {table} WHERE entity IN ({EVERY_REF}) AND at <= ?", [until])
        return Micros(until)

    def _sizes(self, parts: Collection[_Part], ref: int | None = None) -> dict[tuple[_Part, int], int]:
        """In bytes, of all entities or of one."""
        sizes: dict[tuple[_Part, int], int] = {}
        where = "" if ref is None else f"WHERE entity = {ref:d}"

        def add(part: _Part, table: str, size: str = "length(data)") -> None:
            for each, total in self._storage.rows(
                f"SELECT entity, sum({size}) FROM {table} {where} GROUP BY 1"
            ):
                sizes[part, each] = sizes.get((part, each), 0) + total

        tables = self._tables
        if "readings" in parts:
            for each in self._registry.directory.by_ref if ref is None else [ref]:
                sizes["readings", each] = sum(
                    b.size for b in tables.raw.blocks.extents(each) if can_be_thinned(b)
                )
        if "samples" in parts:
            add("samples", tables.samples.table)
        if "past" in parts:
            for blocks in (tables.raw.blocks, tables.summaries, tables.figures, tables.samples):
                add("past", blocks.table)
            add("past", "changes", f"{_ROW_BYTES} + length(state) + ifnull(length(attributes), 0)")
        if "runs" in parts:
            sizes["runs", WHOLE_HOME] = _RUN_BYTES * self._storage.value("SELECT count(*) FROM runs")
        return sizes
