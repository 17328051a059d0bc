"""What following runs costs in the busy home, with 40 appliances that are at work most of the time."""

import tempfile
import time
from itertools import cycle, groupby
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click

from benchmarks.busy.rows import DAY, END, HOUR, changes, home, rows
from benchmarks.figures import figure, rounded, under
from copilot_core.copilot import Copilot
from copilot_core.history.model import Batch, Change
from copilot_core.history.store import EventStore
from copilot_core.jobs.scheduler import WATCH_SECONDS
from copilot_core.services.runs import follow_runs
from copilot_core.things.runs.store import RunStore
from copilot_core.times import Micros

_SIZE, _APPLIANCES, _DAYS_BEFORE, _BATCH_SECONDS = 10, 40, 3, 2
_NAMES = ("Washing machine", "Dishwasher", "Dryer", "Oven", "Kettle", "Coffee machine", "Fridge", "TV")


def _described() -> dict[str, Any]:
    """Its other 80 power sensors are plugs, which are followed too."""
    described = home(_SIZE)
    powers = [each for each in described["entities"] if each.get("device_class") == "power"]
    for number, (entity, name) in enumerate(zip(powers[:_APPLIANCES], cycle(_NAMES), strict=False)):
        entity |= {"name": f"{name} {number} Power", "device_id": f"appliance_{number}"}
        described["devices"].append({"device_id": f"appliance_{number}", "name": f"{name} {number}"})
    return described


def _add_past(copilot: Copilot, start: int, end: int) -> None:
    events, span = copilot.backend.services[EventStore], (Micros(start), Micros(end))
    for entity, times, values in rows(_SIZE, start, end):
        if entity.get("device_class") == "power":
            read = zip(times.tolist(), values.tolist(), strict=True)
            events.append(
                [Batch([Change(entity["entity_id"], str(v), at) for at, v in read], coverage=[span])]
            )
    events.raw.seal_all()


@click.command()
@click.option("--minutes", default=65, help="Of live readings. An hour has each thing stored at least once.")
def main(minutes: int) -> None:
    now, spent = END / 1e6, [0.0]
    noted = RunStore.history_added

    def noting(*arguments: Any, **options: Any) -> None:
        started = time.thread_time()
        noted(*arguments, **options)
        spent[0] += time.thread_time() - started

    with (
        tempfile.TemporaryDirectory() as folder,
        Copilot(Path(folder)) as copilot,
        patch("time.time", lambda: now),
    ):
        services = copilot.backend.services
        copilot.set_settings({"embedding": {"provider": "none"}})
        copilot.set_home(_described())
        _add_past(copilot, END - _DAYS_BEFORE * DAY, END)
        started = time.thread_time()
        follow_runs(services)
        things = services.storage.value("SELECT count(*) FROM run_progress")
        figure(
            f"Finding the runs of {things} things in {_DAYS_BEFORE} days",
            f"{rounded(time.thread_time() - started)} s",
        )
        live, followed_at = changes(_SIZE, END, END + minutes * HOUR // 60), now
        with patch.object(RunStore, "history_added", noting):
            for step, batch in groupby(live, key=lambda change: change[0] // _BATCH_SECONDS):
                before, now = now, (step + 1) * _BATCH_SECONDS
                sent = [{"entity_id": e["entity_id"], "state": state, "at": at} for at, e, state in batch]
                copilot.add_events({"changes": sent, "coverage": [[before, now]]})
                if now - followed_at >= WATCH_SECONDS:
                    started, followed_at = time.thread_time(), now
                    follow_runs(services)
                    spent[0] += time.thread_time() - started
        told = f"{len(copilot.status()['finished_runs'])} runs told in the last hour"
        under("Following runs", 100 * spent[0] / (60 * minutes), 1, "% of a core", told)


if __name__ == "__main__":
    main()
