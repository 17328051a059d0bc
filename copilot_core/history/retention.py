"""Thins and drops old history.

Ages are counted in days that have data, back from the newest. So an old export keeps its detail,
and a clock that jumps by years ages the history by one day.
"""

from dataclasses import dataclass
from itertools import groupby

from copilot_core.history.rollup import HourRow, LastReading, reset_share, summarise
from copilot_core.history.states import State, can_be_condition, has_value
from copilot_core.history.store import EventStore
from copilot_core.home.registry import Entry
from copilot_core.storage.database import Storage
from copilot_core.times import DAY, EPOCH, HOUR, MINUTE, Micros, without

SAMPLE_STEP = 5 * MINUTE
_ROLL_AT_ONCE = 7 * DAY


@dataclass(frozen=True)
class Horizons:
    """How many days each kind of data is kept, in the order in which they give way to the size cap."""

    raw_readings: int
    samples: int
    hourly: int
    changes: int


class Retention:
    def __init__(self, storage: Storage, events: EventStore) -> None:
        self._storage, self._events = storage, events

    @property
    def days_with_data(self) -> int:
        return int(self._storage.value("SELECT count(*) FROM active_days"))

    def apply(self, entry: Entry, horizons: Horizons) -> None:
        with self._storage.write() as db:
            if self._events.is_numeric(entry.ref):
                self._roll_up(entry, self._events.start_of_last(horizons.raw_readings))
            for table in ("samples", "contexts"):
                db.execute(
                    f"DELETE FROM {table} WHERE entity = ? AND at < ?",
                    [entry.ref, self._events.start_of_last(horizons.samples)],
                )
            for table, days in (("hourly", horizons.hourly), ("changes", horizons.changes)):
                # The last row before the cutoff stays: it gives the state at the cutoff.
                db.execute(
                    f"DELETE FROM {table} WHERE entity = ?1 AND at < "
                    f"(SELECT max(at) FROM {table} WHERE entity = ?1 AND at < ?2)",
                    [entry.ref, self._events.start_of_last(days)],
                )

    def finish(self, horizons: Horizons) -> None:
        """Drop what belongs to no single entity."""
        with self._storage.write() as db:
            db.execute("DELETE FROM runs WHERE at < ?", [self._events.start_of_last(horizons.samples)])
            oldest = self._events.start_of_last(horizons.changes)
            self._events.coverage.drop_before(oldest)
            self._events.from_statistics.drop_before(self._events.start_of_last(horizons.hourly))
            self._events.recount()

    def _roll_up(self, entry: Entry, cutoff: Micros) -> None:
        coverage = self._events.coverage.of(entry.ref)
        keeps_samples = can_be_condition(entry.entity.device_class, entry.entity.state_class)
        resets_below = reset_share(entry.entity.state_class)
        first_after = "SELECT min(at) FROM changes WHERE entity = ? AND at >= ?"
        end = EPOCH
        while (first := self._storage.value(first_after, entry.ref, end)) is not None and first < cutoff:
            start = first - first % HOUR
            end = min(start + _ROLL_AT_ONCE, cutoff)
            sql = "SELECT at, state FROM changes WHERE entity = ? AND at >= ? AND at < ? ORDER BY at"
            stored = self._storage.rows(sql, entry.ref, start, end)
            for hour, group in groupby(stored, key=lambda row: row[0] - row[0] % HOUR):
                rows = list(group)
                # The rest of a half-covered hour may still arrive, and a word cannot be averaged.
                has_words = any(isinstance(state, str) and has_value(state) for _, state in rows)
                if not has_words and not without([(hour, hour + HOUR)], coverage):
                    last = self._reading_before(entry.ref, hour)
                    self._replace(entry.ref, summarise(hour, rows, last, resets_below))
                    if keeps_samples:
                        self._keep_samples(entry.ref, rows)

    def _reading_before(self, ref: int, hour: Micros) -> LastReading:
        latest = "WHERE entity = ?1 AND at < ?2 {} ORDER BY at DESC LIMIT 1"
        summed = self._storage.rows(f"SELECT at, last, ends_known FROM hourly {latest.format('')}", ref, hour)
        since, value, holds = summed[0] if summed else (EPOCH, None, False)
        last = LastReading(value, bool(holds))
        raw = f"SELECT state FROM changes {latest}"
        state = self._storage.value(raw.format("AND at >= ?3"), ref, hour, since)
        if state is not None:
            reading = self._storage.value(
                raw.format("AND at >= ?3 AND typeof(state) = 'real'"), ref, hour, since
            )
            last = LastReading(last.value if reading is None else reading, isinstance(state, float))
        return last

    def _replace(self, ref: int, hour: HourRow) -> None:
        connection = self._storage.db.conn
        connection.execute("INSERT OR IGNORE INTO hourly VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (ref, *hour))
        connection.execute(
            "DELETE FROM changes WHERE entity = ? AND at >= ? AND at < ?", (ref, hour.at, hour.at + HOUR)
        )

    def _keep_samples(self, ref: int, rows: list[tuple[Micros, State]]) -> None:
        last_of_step = {at // SAMPLE_STEP: (ref, at, state) for at, state in rows if isinstance(state, float)}
        self._storage.db.conn.executemany(
            "INSERT OR IGNORE INTO samples VALUES (?, ?, ?)", last_of_step.values()
        )
