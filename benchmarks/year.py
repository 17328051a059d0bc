"""Resident memory while a year of events arrives, with the jobs run as the server runs them."""

import os
from pathlib import Path

import click

from benchmarks.data_folder import END, home_options, large_home
from benchmarks.figures import figure
from benchmarks.memory import everyday_requests
from benchmarks.served import usage
from benchmarks.traffic import Traffic
from copilot_core.api.table import OPERATIONS
from copilot_core.copilot import Copilot
from copilot_core.progress import NO_HOOKS
from copilot_core.services.housekeeping import tidy
from copilot_core.services.memory import giving_memory_back, share_one_heap
from copilot_core.times import DAY_SECONDS

_QUARTERS, _MONTHS = 4, 3
_MONTH_SECONDS = 365 * DAY_SECONDS / 12
_CHANGES_A_MONTH = 84_000
_MOST_GROWTH = 0.05


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    share_one_heap()
    operations, megabytes, now = {row.route: row for row in OPERATIONS}, [], float(END)
    with large_home(size, homes) as (folder, home), Copilot(folder) as copilot:
        traffic = Traffic(home)
        for _ in range(_QUARTERS):
            for _ in range(_MONTHS):
                for batch in traffic.batches(now, now := now + _MONTH_SECONDS, size * _CHANGES_A_MONTH):
                    copilot.add_events(batch)
                with giving_memory_back():
                    tidy(copilot.backend.services)
            copilot.learn()
            with giving_memory_back():
                copilot.backend.jobs.index()
            for name, body in everyday_requests(home):
                copilot.backend.perform(operations[name], body, NO_HOOKS)
            megabytes.append(usage(os.getpid()).megabytes)
    figure(
        "Memory after each quarter of a year",
        f"{', '.join(f'{each:.0f}' for each in megabytes)} MB",
        f"flat: within {_MOST_GROWTH:.0%}",
        max(megabytes) <= megabytes[0] * (1 + _MOST_GROWTH),
    )


if __name__ == "__main__":
    main()
