"""The event store."""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import closing

from copilot_core.history import schema, upgrading
from copilot_core.history.causes import Causes
from copilot_core.history.intake import Intake, Tally
from copilot_core.history.long_term import LongTermStatistics
from copilot_core.history.model import CLOCK_SLACK, Batch, Receipt
from copilot_core.history.retention import Retention
from copilot_core.history.spans import StoredSpans
from copilot_core.history.states import has_value
from copilot_core.history.tables import Tables
from copilot_core.home.store import HomeStore
from copilot_core.progress import Progress
from copilot_core.storage.database import Record
from copilot_core.storage.store import Erasure, Merge, Store, Stores
from copilot_core.times import DAY, EPOCH, FOREVER, Micros, current_time

_BLOCK_TABLES = ("reading_blocks", "figure_blocks", "sample_blocks")


class EventStore(Store):
    migrations = schema.migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        storage, self._homes = stores.storage, stores[HomeStore]
        self.tables = tables = Tables(storage)
        self.raw, self.coverage = tables.raw, tables.coverage
        # Whether the latest batch held events dated in the future.
        self.is_clock_ahead = Record(storage, "clock_ahead", False)
        self.long_term = LongTermStatistics(stores, tables)
        self.retention = Retention(tables, self._homes.registry)
        self.causes = Causes(storage)
        self.synced = StoredSpans(storage, "synced")

    @property
    def count(self) -> int:
        return self.raw.total

    def convert(self, progress: Progress) -> None:
        upgrading.convert(self.tables, self._homes.registry.directory.by_ref, progress)

    def append(self, batches: Iterable[Batch], *, from_file: bool = False) -> Receipt:
        """Each batch is a transaction of its own."""
        tally = Tally()
        for batch in batches:
            with self._storage.write():
                if added := Intake(self.tables, self._homes, tally, from_file=from_file).add(batch):
                    for store in self._stores:
                        store.history_added(added, from_file=from_file)
                self.raw.seal_some(len(batch.changes))
                if not from_file and (tally.stored or tally.future_times):
                    self.is_clock_ahead.set(bool(tally.future_times))
        return tally.receipt

    def newest(self) -> Micros | None:
        """The time of the newest event, overlooking any that a clock which has jumped back left ahead."""
        return self.raw.newest(current_time() + CLOCK_SLACK)

    def start_of_last(self, days: int, end: Micros = FOREVER) -> Micros:
        """Where the last whole `days` that have data begin; 0 if there are fewer.

        So an old export counts as recent, and a clock that jumps by years ages the history by one day.
        """
        sql = "SELECT day FROM active_days WHERE day <= ? ORDER BY day DESC LIMIT 1 OFFSET ?"
        return int(self._storage.value(sql, end // DAY, days) or 0) * DAY

    def age_limit(self, days: int) -> Micros:
        """As `start_of_last`, but also before the first day with events, where only statistics are."""
        ((first, count),) = self._storage.rows("SELECT min(day), count(*) FROM active_days")
        return self.start_of_last(days) or max((first or 0) - (days + 1 - count), 0) * DAY

    def is_numeric(self, ref: int) -> bool:
        with closing(self.raw.backwards(ref)) as rows:
            latest = next((row for row in rows if has_value(row.state)), None)
        return isinstance(latest.state, float) if latest else bool(self.tables.figures.extents(ref, most=1))

    def merge(self, merge: Merge) -> None:
        """Where both have history, the new one's stands."""
        db, tables, old, new = self._storage.db, self.tables, merge.old, merge.new
        self.raw.seal([old, new])
        sql = "SELECT min(at) FROM changes WHERE entity = ? AND state NOT IN ('unavailable', 'unknown')"
        blocks = [*self.raw.blocks.extents(new, most=1), *tables.figures.extents(new, most=1)]
        first: Micros = min([self._storage.value(sql, new) or FOREVER, *(each.first for each in blocks)])
        # Its first state is not a change from the old device's last.
        db.execute("UPDATE changes SET initial = 1 WHERE entity = ? AND at = ?", [new, first])
        self.raw.cut(old, (first, FOREVER))
        for each in (tables.figures, tables.samples):
            each.cut(old, first, FOREVER)
        # Of two rows at one time the old one stays, and the other must leave the count too.
        before = "SELECT at FROM changes WHERE entity = ? AND at < ?"
        for (at,) in self._storage.rows(f"{before} INTERSECT {before}", old, first, new, first):
            self.raw.cut_rows(new, (at, at + 1))
        if period := tables.period(old):
            for span in (*tables.handovers.of(old), (start := min(period[1] + 1, first), start + 1)):
                tables.handovers.add(span, new)
        for table in ("changes", "contexts", "tags", *_BLOCK_TABLES):
            db.execute(f"UPDATE OR IGNORE {table} SET entity = ? WHERE entity = ?", [new, old])
        tables.set_summed(new, "", [])
        self.coverage.hand_over(old, new, first)
        self.causes.rename([old], new)
        self._delete([old])

    def drop_past(self, refs: Collection[int], on_step: Callable[[], None]) -> int:
        """Most of what `erase` would take, in steps that hold nothing up. Returns how many events went."""
        if not (large := list(filter(self.retention.is_large, refs))):
            return 0
        before = self.raw.count(large)
        with self._storage.write():
            self._storage.owe_scrub()
            self.raw.seal(large)
        for ref, (_, last) in self.raw.periods(large).items():
            while self.retention.drop_before(ref, last) < last:
                on_step()
        return max(before - self.raw.count(large), 0)

    def erase(self, erasure: Erasure) -> None:
        before = self.count
        self._delete(erasure.refs)
        erasure.counts["events"] = before - self.count
        for user_id in erasure.user_ids:
            self.causes.forget_user(user_id)
        for table in ("causes", "runs", "calls", "spans", "active_days") if erasure.everything else ():
            self._storage.db.execute(f"DELETE FROM {table}")

    def _delete(self, refs: Collection[int]) -> None:
        self.raw.seal(refs)
        for ref in refs:
            self.raw.cut(ref, (EPOCH, FOREVER))
        for table in ("contexts", "spans", "summed", "summary_blocks", "tags", *_BLOCK_TABLES):
            sql = f"DELETE FROM {table} WHERE entity IN (SELECT value FROM json_each(?))"
            self._storage.db.execute(sql, [json.dumps(list(refs))])
        self.causes.rename(refs, None)
