"""Time and memory of importing and learning, through the real server, with queries and events going on."""

import json
import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click
import numpy as np

from benchmarks.figures import figure
from benchmarks.large_home import describe
from benchmarks.served import serving
from benchmarks.timing import milliseconds, report
from copilot_core.copilot import Copilot

_DAYS = 88
_START = 1_767_225_600
_ONE_HABIT_IN = 10


def _write_history(path: Path, entity_ids: list[str], changes: int) -> int:
    """Everything pulses at random through the waking day; every tenth entity follows the next one."""
    chance, pulses = np.random.default_rng(1), changes // len(entity_ids) // 2
    with path.open("w") as file:
        file.write("entity_id,state,last_changed\n")
        starts = np.empty(0)
        for number, entity_id in reversed(list(enumerate(entity_ids))):
            if number % _ONE_HABIT_IN:
                starts = np.sort(
                    86400 * chance.integers(_DAYS, size=pulses) + chance.uniform(6, 22, pulses) * 3600
                )
            else:
                starts = np.sort(starts + chance.uniform(2, 12, pulses))[chance.random(pulses) < 0.9]
            lengths = np.minimum(chance.lognormal(5, 1, len(starts)), np.diff(starts, append=np.inf) / 2)
            times = (1000 * (_START + np.column_stack([starts, starts + lengths]).ravel())).astype(
                "datetime64[ms]"
            )
            file.writelines(
                f"{entity_id},{('on', 'off')[n % 2]},{at}Z\n" for n, at in enumerate(times.astype(str))
            )
    return len(entity_ids[::_ONE_HABIT_IN])


def _learn_beside_traffic(folder: Path, entity_id: str) -> None:
    queries: list[float] = []
    events: list[float] = []
    with serving(folder, with_model=False) as sidecar, ThreadPoolExecutor() as pool:
        sidecar.settle()
        learning = pool.submit(sidecar.call, "learn", {})
        while not learning.done():
            change = {"entity_id": entity_id, "state": str(len(events) % 2), "at": time.time()}
            events += milliseconds([partial(sidecar.call, "events", {"changes": [change]})])
            queries += milliseconds([partial(sidecar.call, "query", {"entity_id": entity_id})])
            time.sleep(0.2)
        learning.result()
    report("query over HTTP while learning", queries, 100)
    report("event over HTTP while learning", events, 100)


def _peak_megabytes(who: int) -> float:
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


@click.command()
@click.option("--changes", default=1_000_000, show_default=True)
@click.option("--entities", "entity_count", default=1000, show_default=True)
def main(changes: int, entity_count: int) -> None:
    os.environ["HOME_COPILOT_EMBEDDING"] = "none"
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    home = describe(entity_count)
    entity_ids = [entity["entity_id"] for entity in home["entities"] if "area_id" in entity]
    with tempfile.TemporaryDirectory() as scratch:
        folder, history = Path(scratch) / "data", Path(scratch) / "history.csv"
        planted = _write_history(history, entity_ids, int(changes * 1.01))
        with Copilot(folder) as copilot:
            copilot.set_home(home)
            started = time.perf_counter()
            copilot.import_files([history])
            imported = time.perf_counter()
            copilot.learn()
            learned, status = time.perf_counter(), copilot.status()
        print(
            json.dumps({key: status[key] for key in ("events", "habits", "database_bytes")}),
            f"{planted} habits planted",
        )
        figure("Learning", f"{learned - imported:.0f} s (with the import, {imported - started:.0f} s)")
        own, miner = _peak_megabytes(resource.RUSAGE_SELF), _peak_megabytes(resource.RUSAGE_CHILDREN)
        figure("Learning: peak memory, no model", f"{own:.0f} MB, and at most {miner:.0f} MB in the miner")
        _learn_beside_traffic(folder, entity_ids[-1])


if __name__ == "__main__":
    main()
