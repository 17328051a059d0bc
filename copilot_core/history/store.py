"""The event store."""

from collections.abc import Generator, Iterable
from contextlib import closing

from copilot_core.history import schema
from copilot_core.history.causes import Causes
from copilot_core.history.intake import Intake
from copilot_core.history.long_term import LongTermStatistics
from copilot_core.history.model import CLOCK_SLACK, Batch, Receipt
from copilot_core.history.spans import StoredSpans
from copilot_core.history.states import SELECT_ROWS, Row, has_value
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Record
from copilot_core.storage.store import Erasure, Merge, Store, Stores
from copilot_core.times import DAY, FOREVER, Micros, current_time

_PER_ENTITY_TABLES = ("changes", "hourly", "samples", "contexts")


class EventStore(Store):
    migrations = schema.migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        storage, self._homes = stores.storage, stores[HomeStore]
        self.count = Record(storage, "event_count", 0)
        # Whether the latest batch held events dated in the future.
        self.is_clock_ahead = Record(storage, "clock_ahead", False)
        self.long_term = LongTermStatistics(stores)
        self.causes = Causes(storage)
        self.coverage = StoredSpans(storage, "coverage")
        self.synced = StoredSpans(storage, "synced")
        self.from_statistics = StoredSpans(storage, "statistics")

    def append(self, batches: Iterable[Batch], *, from_file: bool = False) -> Receipt:
        """Store all of the batches, or nothing."""
        with self._storage.write():
            intake = Intake(self._storage, self._homes, current_time(), from_file=from_file)
            for batch in batches:
                intake.add(batch)
            receipt = intake.receipt
            self.count.set(self.count.get() + receipt.stored)
            if not from_file and (receipt.stored or intake.future_times):
                self.is_clock_ahead.set(bool(intake.future_times))
        return receipt

    def recount(self) -> None:
        with self._storage.write():
            self.count.set(self._storage.value("SELECT count(*) FROM changes"))

    def newest(self) -> Micros | None:
        """The time of the newest event, overlooking any that a clock which has jumped back left ahead."""
        newest: Micros | None = self._storage.value(
            "SELECT max((SELECT max(at) FROM changes WHERE entity = ref AND at <= ?)) FROM entities",
            current_time() + CLOCK_SLACK,
        )
        return newest

    def start_of_last(self, days: int, end: Micros = FOREVER) -> Micros:
        """Where the last whole `days` that have data begin; 0 if there are fewer."""
        sql = "SELECT day FROM active_days WHERE day <= ? ORDER BY day DESC LIMIT 1 OFFSET ?"
        return int(self._storage.value(sql, end // DAY, days) or 0) * DAY

    def first_at(self, ref: int) -> Micros | None:
        first: Micros | None = self._storage.value(
            "SELECT min(at) FROM (SELECT min(at) AS at FROM changes WHERE entity = ?1 "
            "UNION ALL SELECT min(at) FROM hourly WHERE entity = ?1)",
            ref,
        )
        return first

    def is_numeric(self, ref: int) -> bool:
        with closing(self.rows_backwards(ref)) as rows:
            latest = next((row for row in rows if has_value(row.state)), None)
        if latest:
            return isinstance(latest.state, float)
        return bool(self._storage.value("SELECT 1 FROM hourly WHERE entity = ? LIMIT 1", ref))

    def merge(self, merge: Merge) -> None:
        """Where both have history, the new one's stands."""
        db, old, new = self._storage.db, merge.old, merge.new
        first = self._storage.value(
            "SELECT min(at) FROM (SELECT at FROM changes WHERE entity = ?1 "
            "AND state NOT IN ('unavailable', 'unknown') UNION ALL SELECT at FROM hourly WHERE entity = ?1)",
            new,
        )
        # Its first state is not a change from the old device's last.
        db.execute("UPDATE changes SET initial = 1 WHERE entity = ? AND at = ?", [new, first])
        for table in _PER_ENTITY_TABLES:
            sql = f"UPDATE OR REPLACE {table} SET entity = ?1 WHERE entity = ?2 AND (?3 IS NULL OR at < ?3)"
            db.execute(sql, [new, old, first])
        self.coverage.move(old, new)
        self.from_statistics.move(old, new)
        self.causes.rename(old, new)
        self._delete([old])

    def erase(self, erasure: Erasure) -> None:
        before = self.count.get()
        self._delete(erasure.refs)
        erasure.counts["events"] = before - self.count.get()
        for user_id in erasure.user_ids:
            self.causes.forget_user(user_id)
        for table in ("causes", "runs", "calls", "spans", "active_days") if erasure.everything else ():
            self._storage.db.execute(f"DELETE FROM {table}")

    def rows_backwards(self, ref: int, end: Micros = FOREVER) -> Generator[Row, None, None]:
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at <= ? ORDER BY at DESC"
        with closing(self._storage.db.conn.execute(sql, (ref, end))) as cursor:
            yield from map(Row._make, cursor)

    def _delete(self, refs: Iterable[int]) -> None:
        for ref in refs:
            for table in (*_PER_ENTITY_TABLES, "spans"):
                self._storage.db.execute(f"DELETE FROM {table} WHERE entity = ?", [ref])
            self.causes.rename(ref, None)
        self.recount()
