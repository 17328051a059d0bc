"""Moves the readings, hours and samples that 0.1.0 kept as rows into blocks.

Each step moves some rows in one transaction, so it goes on where it was after a kill.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from copilot_core.arrays import as_rows, lies_in
from copilot_core.history.journal import READING
from copilot_core.history.summaries import Origin, blank
from copilot_core.history.tables import Tables
from copilot_core.history.tags import Tag
from copilot_core.home.registry import Entry
from copilot_core.progress import Progress
from copilot_core.times import HOUR, SECOND

_ROWS_A_STEP = 65_536
_HOURLY = ("at", "minimum", "maximum", "mean", "known_seconds", "used", "last", "ends_known")


def convert(tables: Tables, entries: Mapping[int, Entry], progress: Progress) -> None:
    storage = tables.storage
    if not storage.db.table("hourly").exists():
        return
    sources = [
        ("hourly", ", ".join(_HOURLY), "1", _move_hours),
        ("samples", "at, value", "1", _move_samples),
        ("changes", "at, state, initial, cause", "typeof(state) = 'real'", _move_readings),
    ]
    work = [
        (entry, source, count)
        for entry in entries.values()
        for source in sources[: None if entry.entity.domain == "sensor" else 2]
        if (
            count := storage.value(
                f"SELECT count(*) FROM {source[0]} WHERE entity = ? AND {source[2]}", entry.ref
            )
        )
    ]
    done, total = 0, sum(count for *_, count in work)
    # The file is written anew at the end, so zeroing each page before that would only wear the card.
    storage.db.execute("PRAGMA secure_delete = FAST")
    for entry, (table, columns, condition, move), count in work:
        where = f"FROM {table} WHERE entity = ? AND {condition}"
        for _ in range(0, count, _ROWS_A_STEP):
            with storage.write() as db:
                rows = storage.rows(f"SELECT {columns} {where} ORDER BY at LIMIT ?", entry.ref, _ROWS_A_STEP)
                move(tables, entry, rows)
                db.execute(f"DELETE {where} AND at <= ?", [entry.ref, rows[-1][0]])
            progress("Converting the history", done := done + len(rows), total)
    storage.db.execute("PRAGMA secure_delete = ON")
    storage.rewrite()
    with storage.write() as db:
        for table in ("hourly", "samples"):
            db.execute(f"DROP TABLE {table}")


def _move_readings(tables: Tables, entry: Entry, rows: list[Any]) -> None:
    @cache
    def tag(initial: int, cause: int | None) -> int:
        return tables.raw.tags.number(entry.ref, Tag(entry.entity.unit, bool(initial), cause))

    readings = [(at, value, 0, tag(initial, cause), 0) for at, value, initial, cause in rows]
    tables.raw.blocks.put(entry.ref, np.array(readings, READING))


def _move_samples(tables: Tables, entry: Entry, rows: list[Any]) -> None:
    tag = tables.raw.tags.number(entry.ref, Tag(entry.entity.unit))
    tables.samples.put(entry.ref, np.array([(at, value, 0, tag, 0) for at, value in rows], READING))


def _move_hours(tables: Tables, entry: Entry, rows: list[Any]) -> None:
    columns, hours = dict(zip(_HOURLY, np.array(rows, np.float64).T, strict=True)), blank(len(rows))
    hours["known"] = np.rint(columns.pop("known_seconds") * int(SECOND))
    for name, column in columns.items():
        hours[name] = column
    hours["end"], hours["tag"] = (
        hours["at"] + int(HOUR),
        tables.raw.tags.number(entry.ref, Tag(entry.entity.unit)),
    )
    from_statistics = lies_in(as_rows(tables.coverage.from_statistics.of(entry.ref)), hours["at"])
    hours["origin"] = np.where(from_statistics, Origin.STATISTICS, Origin.THINNED)
    tables.figures.put(entry.ref, hours)
