"""Durable ingest over HTTP, beside bare SQLite writing the same rows to a copy of the same database."""

import json
import shutil
import sqlite3
import statistics
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from benchmarks.data_folder import END, home_options, large_home
from benchmarks.figures import figure
from benchmarks.served import serving
from benchmarks.timing import milliseconds
from benchmarks.traffic import BATCH_SIZE, Traffic
from copilot_core.json_object import Json
from copilot_core.storage.database import DATABASE_NAME
from copilot_core.times import DAY_SECONDS, from_seconds

_BATCHES = 100
_AIM = 0.25


def _rows(batch: Json, refs: dict[str, int]) -> list[tuple[object, ...]]:
    return [
        (
            refs[change["entity_id"]],
            from_seconds(change["at"]),
            float(change["state"]) if change["entity_id"].startswith("sensor.") else change["state"],
            json.dumps(change["attributes"]) if "attributes" in change else None,
        )
        for change in batch["changes"]
    ]


def _insert(connection: sqlite3.Connection, rows: list[tuple[object, ...]]) -> None:
    with connection:
        connection.executemany("INSERT INTO changes VALUES (?, ?, ?, 0, 1, ?)", rows)


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    with large_home(size, homes) as (folder, home):
        copy = shutil.copy(folder / DATABASE_NAME, folder.parent)
        with closing(sqlite3.connect(copy)) as bare, serving(folder, with_model=False) as sidecar:
            bare.execute("PRAGMA synchronous = FULL")
            refs = dict(bare.execute("SELECT entity_id, ref FROM entities"))
            sidecar.settle()
            before, pairs = sidecar.call("status")["events"], []
            # In turns, so that both meet the same moods of the machine.
            for batch in Traffic(home).batches(END, END + 9 * DAY_SECONDS / size, _BATCHES * BATCH_SIZE):
                over_http = partial(sidecar.call, "events", json.dumps(batch).encode())
                pairs.append(milliseconds([over_http, partial(_insert, bare, _rows(batch, refs))]))
            if (stored := sidecar.call("status")["events"] - before) != _BATCHES * BATCH_SIZE:
                raise click.ClickException(f"Only {stored} changes were stored.")
    ours, theirs = (1000 * BATCH_SIZE / statistics.mean(times) for times in zip(*pairs, strict=True))
    shown = f"{ours / theirs:.2f} ({round(ours, -2):,.0f} and {round(theirs, -2):,.0f} changes/s)"
    figure(
        "Ingest over HTTP, as a share of bare SQLite's rate", shown, f"at least {_AIM}", ours / theirs >= _AIM
    )


if __name__ == "__main__":
    main()
