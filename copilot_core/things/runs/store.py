"""The stored runs, how far each thing has been followed, and the finished runs that were told lately."""

import json
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database, Migrations

from copilot_core.history.spans import WHOLE_HOME
from copilot_core.storage.database import Record
from copilot_core.storage.store import Erasure, Merge, Store, Stores
from copilot_core.things.runs.model import FinishedRun, RunProgress, RunUpdate, ThingRun
from copilot_core.times import DAY, EPOCH, HOUR, SECOND, Micros, Span, merged

# For that long Home Assistant can still fetch a finished run.
_OFFERED = HOUR
_AMONG = "EXISTS (SELECT 1 FROM json_each({}) WHERE value IN (SELECT value FROM json_each(?)))"
_REF_COLUMNS = (
    ("thing_runs", "refs"),
    ("thing_runs", "energy_refs"),
    ("told_runs", "refs"),
    ("run_searches", "refs"),
)

migrations = Migrations("runs")


@migrations()
def create_runs(db: Database) -> None:
    # `refs` and `energy_refs` are JSON lists of the entities that a run and its energy were found in.
    db.execute(
        "CREATE TABLE thing_runs (thing TEXT NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL, "
        "energy_kwh REAL, is_start_seen INTEGER NOT NULL, is_end_seen INTEGER NOT NULL, refs TEXT NOT NULL, "
        "energy_refs TEXT NOT NULL, PRIMARY KEY (thing, start)) WITHOUT ROWID"
    )
    db.execute(
        "CREATE TABLE run_progress (thing TEXT PRIMARY KEY, settled INTEGER NOT NULL, "
        "is_awaited INTEGER NOT NULL, progress TEXT NOT NULL)"
    )
    db.execute(
        "CREATE TABLE told_runs (number INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, "
        "thing TEXT NOT NULL, end INTEGER NOT NULL, refs TEXT NOT NULL, told TEXT)"
    )


@migrations()
def create_run_searches(db: Database) -> None:
    db.execute(
        "CREATE TABLE run_searches (thing TEXT NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL, "
        "refs TEXT NOT NULL, PRIMARY KEY (thing, start)) WITHOUT ROWID"
    )


class StoredRun(NamedTuple):
    run: ThingRun
    refs: list[int]
    energy_refs: list[int]


class RunStore(Store):
    migrations = migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        # Held while things are followed, so that no older result replaces a newer one.
        self.following = threading.Lock()
        self._arrived: dict[int, Micros] | None = None
        # The latest moment that a file has told of.
        self._imported_until = Record(self._storage, "runs_imported_until", 0)

    @contextmanager
    def noting_arrivals(self) -> Iterator[None]:
        """While a thing is followed. History that arrives meanwhile may be missing from the result."""
        with self._storage.write():
            self._arrived = {}
        try:
            yield
        finally:
            self._arrived = None

    def progress(self, thing_id: str) -> RunProgress | None:
        text = self._storage.value("SELECT progress FROM run_progress WHERE thing = ?", thing_id)
        return msgspec.json.decode(text, type=RunProgress) if text else None

    def runs(self, thing_id: str, period: Span) -> list[StoredRun]:
        """Those that may lie partly in the period."""
        first = "SELECT max(start) FROM thing_runs WHERE thing = ?1 AND start <= ?2"
        sql = f"SELECT * FROM thing_runs WHERE thing = ?1 AND start >= ifnull(({first}), 0) AND start < ?3"
        return [
            StoredRun(ThingRun(start, end, kwh, bool(begun), bool(ended)), json.loads(refs), json.loads(more))
            for _, start, end, kwh, begun, ended, refs, more in self._storage.rows(
                f"{sql} ORDER BY start", thing_id, *period
            )
        ]

    def searched(self, thing_id: str, period: Span) -> list[tuple[Span, list[int]]]:
        """The times that were looked through for runs, each with the refs of the entities."""
        sql = "SELECT start, end, refs FROM run_searches WHERE thing = ? AND end > ? AND start < ?"
        rows = self._storage.rows(sql, thing_id, *period)
        return [((start, end), json.loads(refs)) for start, end, refs in rows]

    def save(self, thing_id: str, update: RunUpdate, *, is_announced: bool) -> None:
        progress = _revised(update.progress, self._arrived or {})
        refs = json.dumps(progress.refs), json.dumps(progress.energy_refs)
        with self._storage.write() as db:
            db.execute("DELETE FROM thing_runs WHERE thing = ? AND start >= ?", [thing_id, update.since])
            db.conn.executemany(
                "INSERT INTO thing_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(thing_id, *run, *refs) for run in update.runs if run.end is not None],
            )
            self._note_searched(thing_id, update, refs[0])
            row = [thing_id, progress.settled, is_announced and bool(progress.open_since), _as_text(progress)]
            db.execute("INSERT OR REPLACE INTO run_progress VALUES (?, ?, ?, ?)", row)

    def keep_following(self, thing_ids: Collection[str]) -> None:
        """The others' runs stay, for a thing that comes back."""
        gone = "FROM run_progress WHERE thing NOT IN (SELECT value FROM json_each(?))"
        if self._storage.value(f"SELECT 1 {gone}", kept := json.dumps(list(thing_ids))):
            with self._storage.write() as db:
                db.execute(f"DELETE {gone}", [kept])

    @property
    def awaits_an_end(self) -> bool:
        return bool(self._storage.value("SELECT 1 FROM run_progress WHERE is_awaited"))

    def drop_before(self, cutoff: Micros) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM thing_runs WHERE start < ?", [cutoff])
            db.execute("DELETE FROM run_searches WHERE end <= ?", [cutoff])
            db.execute("UPDATE run_searches SET start = ?1 WHERE start < ?1", [cutoff])

    def drop_with(self, dropped: Mapping[int, Micros]) -> None:
        """By ref, until when the size cap has taken even the hourly figures."""
        sources = self._storage.rows("SELECT DISTINCT value FROM thing_runs, json_each(refs)")
        rows = [(dropped[ref], json.dumps([ref])) for (ref,) in sources if ref in dropped]
        with self._storage.write() as db:
            db.conn.executemany(f"DELETE FROM thing_runs WHERE start < ? AND {_AMONG.format('refs')}", rows)

    def is_news(self, thing_id: str, run: ThingRun, refs: Collection[int]) -> bool:
        """Not if it came from a file, or if a part of it was told, also as another thing's."""
        sql = f"SELECT 1 FROM told_runs WHERE end > ? AND (thing = ? OR {_AMONG.format('refs')})"
        return (run.end or EPOCH) > Micros(self._imported_until.get()) and not self._storage.value(
            sql, run.start, thing_id, json.dumps(list(refs))
        )

    def tell(self, told: FinishedRun, end: Micros, refs: Collection[int], now: Micros) -> None:
        # By the clock, so that an emptied or restored database counts on from a higher number.
        last = self._storage.value("SELECT seq FROM sqlite_sequence WHERE name = 'told_runs'") or 0
        number = max(last + 1, now // SECOND)
        row = [number, now, told.id, end, json.dumps(list(refs)), _as_text(replace(told, number=number))]
        with self._storage.write() as db:
            db.execute("DELETE FROM told_runs WHERE at < ?", [now - DAY])
            db.execute("INSERT INTO told_runs VALUES (?, ?, ?, ?, ?, ?)", row)

    def told_lately(self, now: Micros) -> list[tuple[FinishedRun, list[int]]]:
        """Oldest first, each with the refs of the entities that it tells of."""
        sql = "SELECT told, refs FROM told_runs WHERE told IS NOT NULL AND at >= ? ORDER BY number"
        return [
            (msgspec.json.decode(told, type=FinishedRun), json.loads(refs))
            for told, refs in self._storage.rows(sql, now - _OFFERED)
        ]

    def history_added(self, spans: Mapping[int, Span], *, from_file: bool) -> None:
        if from_file and (end := max(int(end) for _, end in spans.values())) > self._imported_until.get():
            self._imported_until.set(end)
        starts = {ref: start for ref, (start, _) in spans.items()}
        if (arrived := self._arrived) is not None:
            arrived.update({ref: min(start, arrived.get(ref, start)) for ref, start in starts.items()})
        sql = "SELECT thing, progress FROM run_progress WHERE settled > ?"
        for thing_id, text in self._storage.rows(sql, min(starts.values())):
            progress = msgspec.json.decode(text, type=RunProgress)
            if (revised := _revised(progress, starts)) != progress:
                sql = "UPDATE run_progress SET progress = ? WHERE thing = ?"
                self._storage.db.execute(sql, [_as_text(revised), thing_id])

    def erase(self, erasure: Erasure) -> None:
        db, refs = self._storage.db, json.dumps(list(erasure.refs))
        for table in ("thing_runs", "told_runs", "run_searches"):
            db.execute(f"DELETE FROM {table} WHERE ? OR {_AMONG.format('refs')}", [erasure.everything, refs])
        sql = "UPDATE thing_runs SET energy_kwh = NULL, energy_refs = '[]'"
        db.execute(f"{sql} WHERE {_AMONG.format('energy_refs')}", [refs])
        # A name may hold that of a forgotten area or person.
        db.execute("UPDATE told_runs SET told = NULL")
        self._start_afresh(erasure.refs)

    def merge(self, merge: Merge) -> None:
        for table, column in _REF_COLUMNS:
            renamed = f"SELECT json_group_array(iif(value = ?, ?, value)) FROM json_each({column})"
            self._storage.db.execute(
                f"UPDATE {table} SET {column} = ({renamed}) WHERE {_AMONG.format(column)}",
                [merge.old, merge.new, json.dumps([merge.old])],
            )
        self._start_afresh([merge.old, merge.new])

    def _note_searched(self, thing_id: str, update: RunUpdate, refs: str) -> None:
        db, since = self._storage.db, [thing_id, update.since]
        db.execute("DELETE FROM run_searches WHERE thing = ? AND start >= ?", since)
        db.execute("UPDATE run_searches SET end = ?2 WHERE thing = ?1 AND end > ?2", since)
        sql = "SELECT start, end FROM run_searches WHERE thing = ? AND end = ? AND refs = ?"
        spans = merged([*self._storage.rows(sql, *since, refs), *update.searched])
        db.conn.executemany(
            "INSERT OR REPLACE INTO run_searches VALUES (?, ?, ?, ?)", [(thing_id, *s, refs) for s in spans]
        )

    def _start_afresh(self, refs: Collection[int]) -> None:
        lists = (_AMONG.format(f"progress, '$.{name}'") for name in ("refs", "energy_refs"))
        self._storage.db.execute(
            f"DELETE FROM run_progress WHERE {' OR '.join(lists)}", 2 * [json.dumps(list(refs))]
        )


def _revised(progress: RunProgress, arrived: Mapping[int, Micros]) -> RunProgress:
    """`arrived` has by ref the earliest moment of new history."""
    known = progress.settled if progress.revised_from is None else progress.revised_from
    refs = {WHOLE_HOME, *progress.refs, *progress.energy_refs} & arrived.keys()
    since = min((arrived[ref] for ref in refs), default=known)
    return replace(progress, revised_from=since) if since < known else progress


def _as_text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()
