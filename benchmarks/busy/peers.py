"""The same figures from DuckDB and from the recorder's tables. Neither judges a reading or minds a gap."""

import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from benchmarks.busy.rows import DAY, END, HOUR

# In microseconds.
Period = tuple[int, int]
# The recorder's default.
_DAYS_KEPT = 10
# The columns and indexes that its history and statistics queries use.
_RECORDER = """
CREATE TABLE states (state_id INTEGER PRIMARY KEY, metadata_id INTEGER, state TEXT, last_updated_ts FLOAT);
CREATE INDEX ix_states_metadata_id_last_updated_ts ON states (metadata_id, last_updated_ts);
CREATE TABLE statistics (id INTEGER PRIMARY KEY, metadata_id INTEGER, start_ts FLOAT, max FLOAT, sum FLOAT);
CREATE UNIQUE INDEX ix_statistics_statistic_id_start_ts ON statistics (metadata_id, start_ts);
"""


def _among(refs: Sequence[int]) -> str:
    return f"IN ({', '.join(map(str, refs))})"


class Duck:
    def __init__(self, duck: Any) -> None:
        self._duck = duck

    def count(self, ref: int, period: Period) -> float:
        return self._one(f"SELECT count(*) {self._rows([ref], period)} AND value = 1")

    def longest_above(self, refs: Sequence[int], limit: float, period: Period) -> float:
        start, end = period
        ends = f"lead(time, 1, {end}) OVER (PARTITION BY entity ORDER BY time)"
        # The state at the start was set within the day before.
        held = f"SELECT entity, value, time, {ends} AS until {self._rows(refs, (start - DAY, end))}"
        each = f"SELECT sum(until - greatest(time, {start})) AS lasted FROM ({held})"
        each += f" WHERE value > {limit} AND until > {start} GROUP BY entity"
        return self._one(f"SELECT max(lasted) / 1e6 FROM ({each})")

    def highest(self, ref: int, period: Period) -> float:
        return self._one(f"SELECT max(value) {self._rows([ref], period)}")

    def most_used(self, refs: Sequence[int], step: int, period: Period) -> float:
        each = f"SELECT max(value) - min(value) AS used {self._rows(refs, period)} "
        return self._one(f"SELECT max(used) FROM ({each} GROUP BY entity, time // {step})")

    def _rows(self, refs: Sequence[int], period: Period) -> str:
        return f"FROM rows WHERE entity {_among(refs)} AND time >= {period[0]} AND time < {period[1]}"

    def _one(self, sql: str) -> float:
        return float(self._duck.execute(sql).fetchone()[0])


class Recorder:
    """As in Home Assistant, SQLite gives the rows and Python the figure, from states or hourly statistics.

    It has only the entities that are asked about, and no SQLAlchemy, so the real one is slower.
    """

    def __init__(self, path: Path, duck: Any, refs: Mapping[str, Sequence[int]]) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(_RECORDER)
        with_states = _among([*refs["light"], *refs["door"], refs["power"][0]])
        states = (
            f"SELECT entity, CASE WHEN entity {_among(refs['power'])} THEN value::TEXT "
            f"WHEN value = 1 THEN 'on' ELSE 'off' END, time / 1e6 FROM rows WHERE entity {with_states} "
            f"AND time >= {END - _DAYS_KEPT * DAY} ORDER BY time"
        )
        hours = (
            f"SELECT entity, time // {HOUR} * 3600 AS hour, max(value), max(value) FROM rows "
            f"WHERE entity {_among([*refs['energy'], refs['power'][0]])} GROUP BY ALL ORDER BY hour"
        )
        with self._db as db:
            db.executemany("INSERT INTO states VALUES (NULL, ?, ?, ?)", duck.execute(states).fetchall())
            db.executemany("INSERT INTO statistics VALUES (NULL, ?, ?, ?, ?)", duck.execute(hours).fetchall())

    def close(self) -> None:
        self._db.close()

    def count(self, ref: int, period: Period) -> float:
        return sum(state == "on" for state, _ in self._states(ref, period)[1:])

    def longest_above(self, refs: Sequence[int], limit: float, period: Period) -> float:
        def lasted(ref: int) -> float:
            states = pairwise([*self._states(ref, period), ("", period[1] / 1e6)])
            return sum(
                end - at for (s, at), (_, end) in states if s == "on" or (s != "off" and float(s) > limit)
            )

        return max(map(lasted, refs))

    def highest(self, ref: int, period: Period) -> float:
        return float(max(value for *_, value in self._hours([ref], "max", period)))

    def most_used(self, refs: Sequence[int], step: int, period: Period) -> float:
        used = Counter[tuple[int, int]]()
        for ref, hours in groupby(self._hours(refs, "sum", period), key=lambda row: row[0]):
            for (*_, before), (_, at, total) in pairwise(hours):
                used[ref, at * 1e6 // step] += total - before
        return max(used.values())

    def _states(self, ref: int, period: Period) -> list[Any]:
        """The state at the start, and the changes."""
        sql = (
            "SELECT * FROM (SELECT state, ?2 FROM states WHERE metadata_id = ?1 AND last_updated_ts < ?2 "
            "ORDER BY last_updated_ts DESC LIMIT 1) UNION ALL SELECT state, last_updated_ts FROM states "
            "WHERE metadata_id = ?1 AND last_updated_ts >= ?2 AND last_updated_ts < ?3 ORDER BY 2"
        )
        return self._db.execute(sql, (ref, period[0] / 1e6, period[1] / 1e6)).fetchall()

    def _hours(self, refs: Sequence[int], column: str, period: Period) -> list[Any]:
        sql = (
            f"SELECT metadata_id, start_ts, {column} FROM statistics WHERE metadata_id {_among(refs)} "
            "AND start_ts >= ? AND start_ts < ? ORDER BY metadata_id, start_ts"
        )
        return self._db.execute(sql, (period[0] / 1e6, period[1] / 1e6)).fetchall()
