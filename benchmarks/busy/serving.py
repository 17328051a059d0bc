"""The real server on the year: its writes, its memory, and how long heavy work holds up events."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import click
import numpy as np

from benchmarks.busy.rows import DAY, END, HOUR, START, changes, home
from benchmarks.busy.stores import add_to_duck, open_duck
from benchmarks.busy.wear import bytes_written
from benchmarks.figures import figure, rounded, under
from benchmarks.served import Served, serving, usage
from benchmarks.timing import milliseconds
from benchmarks.traffic import context_id
from copilot_core.cli.remote import RemoteCopilot
from copilot_core.storage.database import DATABASE_NAME
from copilot_core.times import Micros, to_iso

_BATCH_SECONDS = 2
_CAP_SHARE = 0.9
_QUESTIONS = (
    "Which device used the most energy last year?",
    "What was the highest Plug 0 power last year?",
    "How long was Plug 0 power above 1000 last year?",
)


def _batches(size: int, start: int) -> Iterator[dict[str, Any]]:
    """From then on, as the integration sends them."""
    for hour in range(start, start + 99 * HOUR, HOUR):
        for step, batch in groupby(changes(size, hour, hour + HOUR), key=lambda c: c[0] // _BATCH_SECONDS):
            span = [step * _BATCH_SECONDS, (step + 1) * _BATCH_SECONDS]
            sent = [
                {"entity_id": entity["entity_id"], "state": state, "at": at, "unit": entity.get("unit")}
                | {"context": {"id": context_id(at)}}
                for at, entity, state in batch
            ]
            yield {"changes": sent, "coverage": [span], "synced": span}


def written_by_duck(size: int, folder: Path) -> int:
    with open_duck(folder / "year.duckdb") as duck:
        before = bytes_written(os.getpid())
        for _, batch in groupby(changes(size, END, END + HOUR), key=lambda c: c[0] // _BATCH_SECONDS):
            rows = [(len(e["entity_id"]), at * 1e6, float(s) if "unit" in e else 0) for at, e, s in batch]
            add_to_duck(duck, *np.array(rows).T.copy())
        duck.execute("CHECKPOINT")
        return bytes_written(os.getpid()) - before


def measure(size: int, folder: Path, others_written: str) -> None:
    cap = int(_CAP_SHARE * _megabytes(folder))
    with serving(folder / "data") as sidecar:
        sidecar.settle()
        batches, before = _batches(size, END), bytes_written(sidecar.pid)
        while (batch := next(batches))["synced"][0] < (END + HOUR) / 1e6:
            sidecar.call("events", batch)
        under("Written in a day", 24 * (bytes_written(sidecar.pid) - before) / 1e9, 2, "GB", others_written)
        for question in _QUESTIONS:
            (took,) = milliseconds([partial(_ask, sidecar, question)])
            figure(f"“{question}”", f"{rounded(took)} ms")
        lamp = next(
            each["entity_id"] for each in home(size)["entities"] if each["entity_id"].startswith("light")
        )
        for what, work in {
            "forgetting a lamp": partial(sidecar.call, "forget", {"entity_ids": [lamp]}),
            "forgetting a busy sensor": partial(
                sidecar.call, "forget", {"entity_ids": ["sensor.plug_3_power"]}
            ),
            "an import, thinning to the cap and learning": partial(
                _import_at_the_cap, sidecar, size, folder, cap
            ),
        }.items():
            _while_events_arrive(what, work, sidecar, batches)
        used = usage(sidecar.pid)
    under("The server's memory, at its peak", used.peak_megabytes, 300, "MB")
    shown = f"{_megabytes(folder):,.0f} MiB (cap {cap:,})"
    figure("The file after thinning", shown, "within the cap", _megabytes(folder) <= cap)


def _megabytes(folder: Path) -> float:
    return (folder / "data" / DATABASE_NAME).stat().st_size / 2**20


def _ask(sidecar: Served, question: str) -> None:
    reply = sidecar.call("ask", {"question": question, "now": to_iso(Micros(END + HOUR))})
    if reply["status"] != "answered":
        raise click.ClickException(f"{question} {reply['answer']}")


def _import_at_the_cap(sidecar: Served, size: int, folder: Path, cap: int) -> None:
    with (export := folder / "history.csv").open("w") as file:
        print("entity_id,state,last_changed", file=file)
        for at, entity, state in changes(size, START - DAY // 6, START):
            print(f"{entity['entity_id']},{state},{to_iso(Micros(round(at * 1e6)))}", file=file)
    sidecar.call("settings", {"max_size_mb": cap}, "PUT")
    RemoteCopilot(sidecar.url, sidecar.token).import_files([export])


def _while_events_arrive(
    what: str, work: Callable[[], object], sidecar: Served, batches: Iterator[dict[str, Any]]
) -> None:
    waits, started = [0.0], time.perf_counter()
    with ThreadPoolExecutor(1) as other:
        working = other.submit(work)
        while not working.done():
            waits += milliseconds([partial(sidecar.call, "events", next(batches))])
            time.sleep(0.2)
    working.result()
    remark = f"it took {time.perf_counter() - started:.0f} s"
    under(f"Longest wait of events during {what}", max(waits), 1000, "ms", remark)
