"""What a change and the graph take on disk, and whether the size cap holds."""

import sqlite3
from contextlib import closing
from pathlib import Path

import click

from benchmarks.data_folder import home_options, large_home
from benchmarks.figures import figure, under
from copilot_core.copilot import Copilot
from copilot_core.services.housekeeping import tidy
from copilot_core.storage.database import DATABASE_NAME

_HISTORY = ("changes", "causes", "runs", "calls", "contexts", "spans", "active_days", "journal", "tags")
_BLOCKS = ("reading_blocks", "summary_blocks", "summed")
_GRAPH = ("nodes", "edges")
_CAP_SHARE = 0.8
_MEBIBYTE = 2**20


def _bytes_by_table(path: Path) -> dict[str, int]:
    """Whole pages, with those of the table's indexes."""
    sql = "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) GROUP BY tbl_name"
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute(sql))


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    with large_home(size, homes) as (folder, home):
        path = folder / DATABASE_NAME
        sizes, before = _bytes_by_table(path), path.stat().st_size / _MEBIBYTE
        cap = max(50, int(before * _CAP_SHARE))
        with Copilot(folder) as copilot:
            changes = copilot.status()["events"]
            copilot.set_settings({"max_size_mb": cap})
            tidy(copilot.backend.services)
        after = path.stat().st_size / _MEBIBYTE
    under("Disk for a change", sum(map(sizes.__getitem__, _HISTORY + _BLOCKS)) / changes, 40, "bytes")
    thousands = len(home["entities"]) / 1000
    under("Graph, for each 1,000 entities", sum(map(sizes.__getitem__, _GRAPH)) / 1e6 / thousands, 5, "MB")
    shown = f"{after:.0f} MiB (from {before:.0f}, cap {cap})"
    figure("File after the size cap is lowered", shown, "within the cap", after <= cap < before)


if __name__ == "__main__":
    main()
