import os
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest

from copilot_core.errors import InvalidRequestError, StoppingError, WorkerError
from copilot_core.progress import no_progress
from copilot_core.storage.database import Record, Storage
from copilot_core.worker import Workers


def tell_priority(progress):
    progress("looking", 1, 2)
    return os.getpid(), os.nice(0)


def fail(error, progress):
    raise error


def wait(progress):
    progress("waiting", os.getpid(), None)
    time.sleep(600)


def call(work, progress, workers=None):
    with (workers or Workers()).open() as worker:
        return worker.call(work, progress)


def test_work_runs_at_low_priority_in_another_process_and_reports():
    steps = []
    process_id, niceness = call(tell_priority, lambda *step: steps.append(step))
    assert process_id != os.getpid()
    assert niceness == min(19, os.nice(0) + 10)
    assert steps == [("looking", 1, 2)]


def test_an_error_keeps_its_cause():
    with pytest.raises(InvalidRequestError, match="no such day"):
        call(partial(fail, InvalidRequestError("no such day")), no_progress)
    with pytest.raises(WorkerError, match="MemoryError"):
        call(partial(fail, MemoryError()), no_progress)


def test_an_error_in_the_progress_report_ends_the_process():
    def call_off(_step, process_id, _total):
        raise LookupError(process_id)

    with pytest.raises(LookupError) as raised:
        call(wait, call_off)
    with pytest.raises(ProcessLookupError):
        os.kill(raised.value.args[0], 0)


def test_a_stop_ends_running_work_and_refuses_more():
    workers = Workers()
    with pytest.raises(StoppingError):
        call(wait, lambda *_: workers.stop(), workers)
    with pytest.raises(StoppingError):
        call(tell_priority, no_progress, workers)


def test_a_background_process_can_read_a_locked_folder_but_not_write(described, folder):
    with closing(Storage(folder, None)) as storage:
        assert Record(storage, "instance_id", "").get() == described.info()["instance_id"]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            storage.db.conn.execute("DELETE FROM facts")
