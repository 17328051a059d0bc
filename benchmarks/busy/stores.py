"""Puts the year into the sidecar's store and into DuckDB."""

import shutil
from pathlib import Path
from typing import Any

import duckdb
import numpy as np

from benchmarks.busy.rows import DAY, END, START, Rows, home, rows
from copilot_core.copilot import Copilot
from copilot_core.history.journal import READING
from copilot_core.history.states import Row
from copilot_core.history.store import EventStore
from copilot_core.history.tags import Tag
from copilot_core.home.store import HomeStore
from copilot_core.services.housekeeping import tidy
from copilot_core.storage.database import Record
from copilot_core.times import Micros

NO_CAP = {"max_size_mb": 100_000}


def open_duck(path: Path) -> Any:
    duck = duckdb.connect(path)
    duck.execute("CREATE TABLE IF NOT EXISTS rows (entity SMALLINT, time BIGINT, value DOUBLE)")
    return duck


def add_to_duck(duck: Any, refs: Any, times: Any, values: Any) -> None:
    duck.register("added", {"entity": refs, "time": times, "value": values})
    duck.execute("INSERT INTO rows SELECT * FROM added")


def built(size: int, homes: Path | None, scratch: Path) -> Path:
    """The folder with both stores. It is filled unless `homes` has it already."""
    if not (folder := (homes or scratch) / f"busy-{size}").exists():
        _fill(size, scratch / "unfinished")
        shutil.move(scratch / "unfinished", folder)
    return folder


def _fill(size: int, folder: Path) -> None:
    """Readings go straight into blocks: through the routes, a year would take hours."""
    with Copilot(folder / "data") as copilot, open_duck(folder / "year.duckdb") as duck:
        services, count = copilot.backend.services, 0
        copilot.set_settings(NO_CAP)
        copilot.set_home(home(size))
        refs = services[HomeStore].home.refs
        for each in rows(size, START, END):
            ref, values = refs[each.entity["entity_id"]], each.values[: len(each.times)]
            with services.storage.write():
                _add(services[EventStore], ref, each)
            add_to_duck(duck, np.full(len(values), ref, np.int16), each.times, values)
            count += len(values)
        with services.storage.write() as db:
            Record(services.storage, "event_count", 0).set(count)
            db.conn.executemany(
                "INSERT INTO active_days VALUES (?)", [[day] for day in range(START // DAY, END // DAY)]
            )
        copilot.add_events({"coverage": [[START / 1e6, END / 1e6]]})
        tidy(services)


def _add(events: EventStore, ref: int, each: Rows) -> None:
    if each.is_sensor:
        readings = np.zeros(len(each.times), READING)
        readings["at"], readings["value"] = each.times, each.values
        readings["tag"] = events.raw.tags.number(ref, Tag(each.entity["unit"]))
        events.raw.blocks.put(ref, readings)
    else:
        times = enumerate(map(Micros, each.times.tolist()))
        events.raw.add_rows([(ref, Row(at, ("off", "on")[n % 2], False, None, None)) for n, at in times])
