import os
import sqlite3
import time
from dataclasses import dataclass
from functools import cached_property, partial

import pytest

from copilot_core.errors import InvalidRequestError, StoppingError, WorkerError
from copilot_core.progress import no_progress
from copilot_core.worker import Workers


def tell_priority(progress):
    progress("looking", 1, 2)
    return os.getpid(), os.nice(0)


def fail(error, progress):
    raise error


def wait(progress):
    progress("waiting", os.getpid(), None)
    time.sleep(600)


class Meddler:
    """Asks the shelf for its count while it is being pickled, as another thread may."""

    def __reduce__(self):
        return str, (f"one of {self.shelf.count}",)


@dataclass(frozen=True)
class Shelf:
    things: list
    label: str

    @cached_property
    def count(self):
        return len(self.things)


def tell_things(shelf, progress):
    return shelf.things, shelf.label, shelf.count


def test_what_is_sent_may_be_in_use_meanwhile():
    meddler = Meddler()
    meddler.shelf = shelf = Shelf([meddler], "top")
    assert Workers().call(partial(tell_things, shelf), no_progress) == (["one of 1"], "top", 1)


def test_work_runs_at_low_priority_in_another_process_and_reports():
    steps = []
    process_id, niceness = Workers().call(tell_priority, lambda *step: steps.append(step))
    assert process_id != os.getpid()
    assert niceness == min(19, os.nice(0) + 10)
    assert steps == [("looking", 1, 2)]


def test_an_error_keeps_its_cause():
    with pytest.raises(InvalidRequestError, match="no such day"):
        Workers().call(partial(fail, InvalidRequestError("no such day")), no_progress)
    with pytest.raises(WorkerError, match="MemoryError"):
        Workers().call(partial(fail, MemoryError()), no_progress)


def test_an_error_in_the_progress_report_ends_the_process():
    def call_off(_step, process_id, _total):
        raise LookupError(process_id)

    with pytest.raises(LookupError) as raised:
        Workers().call(wait, call_off)
    with pytest.raises(ProcessLookupError):
        os.kill(raised.value.args[0], 0)


def test_a_stop_ends_running_work_and_refuses_more():
    workers = Workers()
    with pytest.raises(StoppingError):
        workers.call(wait, lambda *_: workers.stop())
    with pytest.raises(StoppingError):
        workers.call(tell_priority, no_progress)


def test_a_background_process_can_read_a_locked_folder_but_not_write(described, folder):
    with read_only(folder) as storage:
        assert storage.fact("instance_id") == described.info()["instance_id"]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            storage.db.conn.execute("DELETE FROM facts")
