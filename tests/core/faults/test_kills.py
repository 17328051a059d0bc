"""kill -9 at random moments. KILL_ROUNDS=200 runs more than one round of each kind."""

import os
import random
import shutil
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.core.faults import full_home
from tests.core.faults.running import CUT_OFF
from tests.core.sample_home import END, entity
from tests.core.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

COUNTER = "select.counter"
BATCH = 50
WITH_MODEL = {"HOME_COPILOT_EMBEDDING": "local"}
MANUAL = "\n\n".join(f"# Fault {n}\n\nCode F{n} means that valve {n} is stuck." for n in range(40)).encode()


class Stream:
    """Sends numbered changes as the integration does: a batch is sent again until it is acknowledged."""

    def __init__(self, sidecar):
        self.sidecar, self.acknowledged, self.is_flowing = sidecar, 0, threading.Event()

    def send(self):
        numbers = range(self.acknowledged, self.acknowledged + BATCH)
        changes = [{"entity_id": COUNTER, "state": f"n{n}", "at": END + n * 3} for n in numbers]
        receipt = self.sidecar.api("events", {"changes": changes})
        assert (receipt["stored"], receipt["repeated"]) in ((BATCH, 0), (0, BATCH))
        self.acknowledged += BATCH

    def run(self, pause):
        while True:
            self.send()
            self.is_flowing.set()
            time.sleep(pause)


def ingest(sidecar, _in_background):
    return 0.2


def learning(sidecar, in_background):
    work = in_background(sidecar.api, "learn", {})
    sidecar.until(lambda: sidecar.children() or work.done())
    return 0.8


def passages(sidecar, _in_background):
    home = full_home.description()
    home["entities"] += [entity(f"light.spot_{n}", f"Spot {n}", "office") for n in range(60)]
    sidecar.until(lambda: sidecar.api("status")["embedding"]["state"] == "ready")
    sidecar.api("home", home)
    return 0.6


def documents(sidecar, in_background):
    sidecar.until(lambda: sidecar.api("status")["embedding"]["state"] == "ready")
    work = in_background(sidecar.upload, "add_documents", ("file", "valves.md", MANUAL))
    sidecar.until(lambda: sidecar.children() or work.done())
    return 1.5


# Each begins its work, and returns about how many seconds that takes.
KINDS = {ingest: {}, learning: {}, passages: WITH_MODEL, documents: WITH_MODEL}
ROUNDS_A_TEST = len(KINDS) + 1


def kill_during(begin, sidecar, stream, chance):
    def until_cut_off(work, *arguments):
        with suppress(*CUT_OFF):
            work(*arguments)

    sidecar.start(**KINDS[begin])
    stream.is_flowing.clear()
    with ThreadPoolExecutor() as pool:
        try:
            sending = pool.submit(until_cut_off, stream.run, 0 if begin is ingest else 0.1)
            eventually(lambda: stream.is_flowing.is_set() or sending.done())
            time.sleep(chance.uniform(0, begin(sidecar, lambda *work: pool.submit(until_cut_off, *work))))
        finally:
            sidecar.kill()
    sending.result()
    eventually(lambda: not sidecar.children(), 60)


def check(sidecar, stream, events_before):
    """On a copy, so that recovering from the kill is left to the sidecar."""
    copy = shutil.copytree(sidecar.folder, sidecar.folder.with_name("copy"))
    with closing(sqlite3.connect(copy / sidecar.database.name)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for index in ("passages_fts", "document_texts_fts"):
            db.execute(f"INSERT INTO {index} ({index}, rank) VALUES ('integrity-check', 1)")
        sql = "SELECT state FROM changes JOIN entities ON ref = entity WHERE entity_id = ? ORDER BY at"
        states = [state for (state,) in db.execute(sql, [COUNTER])]
        assert len(states) in (stream.acknowledged, stream.acknowledged + BATCH)
        assert states == [f"n{n}" for n in range(len(states))]
        assert db.execute("SELECT count(*) FROM changes").fetchone() == (events_before + len(states),)
        counted = "SELECT count(*) FROM document_chunks WHERE document = id"
        assert db.execute(f"SELECT file FROM documents WHERE chunks != ({counted})").fetchall() == []
        upgraded = db.execute("SELECT count(*) FROM _sqlite_migrations WHERE migration_set = 'next release'")
        assert upgraded.fetchone()[0] in (0, 2)
    shutil.rmtree(copy)


@pytest.mark.parametrize("seed", range(int(os.environ.get("KILL_ROUNDS", ROUNDS_A_TEST)) // ROUNDS_A_TEST))
def test_no_acknowledged_event_is_lost_or_doubled_and_the_work_is_taken_up_again(sidecar, sql, seed):
    chance, stream = random.Random(seed), Stream(sidecar)
    [(events_before,)] = sql("SELECT count(*) FROM changes")
    for begin in KINDS:
        kill_during(begin, sidecar, stream, chance)
        check(sidecar, stream, events_before)

    sidecar.launch(NEXT_RELEASE="1")
    sidecar.until(lambda: list(sidecar.folder.glob("*.before-upgrade*")))
    time.sleep(chance.uniform(0, 0.3))
    sidecar.kill()
    check(sidecar, stream, events_before)

    sidecar.start(NEXT_RELEASE="1", **WITH_MODEL)
    stream.send()
    status = sidecar.until(lambda: (status := sidecar.api("status"))["state"] == "ready" and status)
    assert (status["events"], status["notices"]) == (events_before + stream.acknowledged, [])
    assert status["habits"] >= 3
    assert sidecar.api("search", {"text": "Spot 17"})["results"][0]["id"] == "light.spot_17"
    assert list(sidecar.folder.glob("uploads/*")) == []
    sidecar.stop()
    check(sidecar, stream, events_before)
