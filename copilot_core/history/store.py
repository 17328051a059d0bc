"""The event store."""

import time
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass

from copilot_core.history.causes import Causes
from copilot_core.history.intake import Intake
from copilot_core.history.model import CLOCK_SLACK, Batch, Cause, Receipt
from copilot_core.history.spans import Spans
from copilot_core.history.states import PRESS_DOMAINS, SELECT_ROWS, Row, State, has_value
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Storage
from copilot_core.times import DAY, from_seconds

_PER_ENTITY_TABLES = ("changes", "hourly", "samples", "contexts")


@dataclass(frozen=True)
class StoredChange:
    at: int
    state: State
    cause: Cause


class EventStore:
    def __init__(self, storage: Storage, homes: HomeStore) -> None:
        self._storage, self._homes = storage, homes
        self.causes = Causes(storage)
        self.coverage = Spans(storage, "coverage")
        self.synced = Spans(storage, "synced")
        self.from_statistics = Spans(storage, "statistics")

    def append(self, batches: Iterable[Batch], *, from_file: bool = False) -> Receipt:
        """Store all of the batches, or nothing."""
        with self._storage.write():
            intake = Intake(self._storage, self._homes, from_seconds(time.time()), from_file=from_file)
            for batch in batches:
                intake.add(batch)
            receipt = intake.receipt
            self._storage.set_fact("event_count", self.count + receipt.stored)
            if not from_file and (receipt.stored or intake.future_times):
                self._storage.set_fact("clock_ahead", bool(intake.future_times))
        return receipt

    @property
    def count(self) -> int:
        return int(self._storage.fact("event_count", 0))

    @property
    def is_clock_ahead(self) -> bool:
        """Whether the latest batch held events dated in the future."""
        return bool(self._storage.fact("clock_ahead", False))

    def recount(self) -> None:
        with self._storage.write():
            self._storage.set_fact("event_count", self._storage.value("SELECT count(*) FROM changes"))

    def newest(self) -> int | None:
        """The time of the newest event, overlooking any that a clock which has jumped back left ahead."""
        newest: int | None = self._storage.value(
            "SELECT max((SELECT max(at) FROM changes WHERE entity = ref AND at <= ?)) FROM entities",
            from_seconds(time.time()) + CLOCK_SLACK,
        )
        return newest

    def start_of_last(self, days: int, end: int = 2**62) -> int:
        """Where the last whole `days` that have data begin; 0 if there are fewer."""
        sql = "SELECT day FROM active_days WHERE day <= ? ORDER BY day DESC LIMIT 1 OFFSET ?"
        return int(self._storage.value(sql, end // DAY, days) or 0) * DAY

    def current_state(self, ref: int) -> State | None:
        # A clock that has jumped back leaves rows ahead, which count only if there are no others.
        sql = "SELECT at, state FROM changes WHERE entity = ? AND at <= ? ORDER BY at DESC LIMIT 1"
        now = from_seconds(time.time()) + CLOCK_SLACK
        raw = self._storage.rows(sql, ref, now) or self._storage.rows(sql, ref, 2**62)
        rolled_up = self._storage.rows(
            "SELECT at, iif(ends_known, last, 'unavailable') FROM hourly "
            "WHERE entity = ? ORDER BY at DESC LIMIT 1",
            ref,
        )
        latest = max(raw + rolled_up, key=lambda row: row[0], default=None)
        return latest[1] if latest else None

    def rows(self, ref: int, start: int, end: int) -> list[Row]:
        """The rows of a period, after the last one with a value before it."""
        with closing(self._rows_backwards(ref, start - 1)) as earlier:
            before = next(([row] for row in earlier if has_value(row.state)), [])
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at BETWEEN ? AND ? ORDER BY at"
        return before + list(map(Row._make, self._storage.rows(sql, ref, start, end)))

    def readings(self, ref: int, start: int, end: int, step: int) -> list[tuple[int, float]]:
        """The last reading of each step, from raw rows and from what retention left of older ones."""
        return self._storage.rows(
            "SELECT max(at), value FROM ("
            " SELECT at, value FROM samples WHERE entity = ?1 AND at BETWEEN ?2 AND ?3 UNION ALL"
            " SELECT at, state FROM changes WHERE entity = ?1 AND at BETWEEN ?2 AND ?3"
            " AND typeof(state) = 'real'"
            ") GROUP BY at / ?4 ORDER BY 1",
            ref,
            start,
            end,
            step,
        )

    def is_numeric(self, ref: int) -> bool:
        with closing(self._rows_backwards(ref)) as rows:
            latest = next((row for row in rows if has_value(row.state)), None)
        if latest:
            return isinstance(latest.state, float)
        return bool(self._storage.value("SELECT 1 FROM hourly WHERE entity = ? LIMIT 1", ref))

    def last_changes(self, ref: int, domain: str, most: int) -> list[StoredChange]:
        """Real changes, newest first: outages, repeats and states that were only found are none."""
        found: list[Row] = []
        later: Row | None = None
        with closing(self._rows_backwards(ref)) as rows:
            for row in rows:
                if not has_value(row.state):
                    continue
                if later and not later.initial and (later.state != row.state or domain in PRESS_DOMAINS):
                    found.append(later)
                    if len(found) == most:
                        break
                later = row
        return [StoredChange(row.at, row.state, self.causes.by_id(row.cause)) for row in found]

    def merge(self, old: int, new: int) -> None:
        """Give `new` the past of `old`. Where both have history, the new one's stands."""
        with self._storage.write() as db:
            first = self._storage.value(
                "SELECT min(at) FROM (SELECT at FROM changes WHERE entity = ?1 "
                "AND state NOT IN ('unavailable', 'unknown') "
                "UNION ALL SELECT at FROM hourly WHERE entity = ?1)",
                new,
            )
            # Its first state is not a change from the old device's last.
            db.execute("UPDATE changes SET initial = 1 WHERE entity = ? AND at = ?", [new, first])
            for table in _PER_ENTITY_TABLES:
                db.execute(
                    f"UPDATE OR REPLACE {table} SET entity = ?1 "
                    "WHERE entity = ?2 AND (?3 IS NULL OR at < ?3)",
                    [new, old, first],
                )
            self.coverage.move(old, new)
            self.from_statistics.move(old, new)
            self.causes.rename(old, new)
            self.erase([old])

    def erase(self, refs: Iterable[int]) -> int:
        """Return the number of changes erased."""
        with self._storage.write() as db:
            before = self.count
            for ref in refs:
                for table in (*_PER_ENTITY_TABLES, "spans"):
                    db.execute(f"DELETE FROM {table} WHERE entity = ?", [ref])
                self.causes.rename(ref, None)
            self.recount()
            return before - self.count

    def erase_rest(self) -> None:
        """Erase what belongs to no single entity."""
        with self._storage.write() as db:
            for table in ("causes", "runs", "calls", "spans", "active_days"):
                db.execute(f"DELETE FROM {table}")

    def _rows_backwards(self, ref: int, end: int = 2**62) -> Generator[Row, None, None]:
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at <= ? ORDER BY at DESC"
        with closing(self._storage.db.conn.execute(sql, (ref, end))) as cursor:
            yield from map(Row._make, cursor)
