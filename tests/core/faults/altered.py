"""The `home-copilot` command, in surroundings that a test cannot give it from outside.

SHIFTED_CLOCK names a file with the seconds by which this process's clock is off.
NEXT_RELEASE adds a store with migrations. With SLOW_START, any start counts as slow.
PATIENCE is the seconds that a request may stall. With SMALL_STEPS, sealing and converting never rest.
"""

import os
import time
from pathlib import Path

from sqlite_utils import Migrations

from copilot_core.cli import main

NEXT_RELEASE = Migrations("next release")


@NEXT_RELEASE()
def move_changes_out(db):
    db.execute("CREATE TABLE moved AS SELECT * FROM changes")
    db.execute("DELETE FROM changes")


@NEXT_RELEASE()
def move_changes_back(db):
    # Long enough for a kill to land while the table is empty.
    db.execute("WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1e6) SELECT max(i) FROM n")
    db.execute("INSERT INTO changes SELECT * FROM moved")
    db.execute("DROP TABLE moved")


def shift_clock(offset_file):
    from copilot_core.jobs import scheduler

    real_time = time.time
    time.time = lambda: real_time() + float(offset_file.read_text())
    scheduler.INTERVAL_SECONDS = scheduler.WATCH_SECONDS = 0.5


def add_store():
    from copilot_core.storage.store import Store

    class NextStore(Store):
        migrations = NEXT_RELEASE

    return NextStore


def count_as_slow():
    from copilot_core.server import serving

    serving.SILENT_SECONDS = 0


def shorten_patience(seconds):
    from copilot_core.server import guards

    guards.PATIENCE_SECONDS = seconds


def take_small_steps():
    from copilot_core.history import journal, raw, upgrading

    for module, name, value in (
        (raw, "JOURNAL_READINGS", 300),
        (raw, "BLOCK_READINGS", 500),
        (journal, "_SENSORS_A_GROUP", 2),
        (upgrading, "_ROWS_A_STEP", 50),
    ):
        setattr(module, name, value)


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    if "SHIFTED_CLOCK" in os.environ:
        shift_clock(Path(os.environ["SHIFTED_CLOCK"]))
    if "NEXT_RELEASE" in os.environ:
        next_store = add_store()  # A class that nobody holds is collected, and then not found.
    if "SLOW_START" in os.environ:
        count_as_slow()
    if "PATIENCE" in os.environ:
        shorten_patience(float(os.environ["PATIENCE"]))
    if "SMALL_STEPS" in os.environ:
        take_small_steps()
    main()
