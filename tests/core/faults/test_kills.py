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
from tests.core.sample_home import END, START, entity
from tests.core.stored import count_of, figures_of, rows_of
from tests.core.waiting import eventually
from tests.fixtures.make_release import RELEASES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

COUNTER, METERS = "select.counter", [f"sensor.meter_{n}" for n in range(4)]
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
        changes += [{"entity_id": key, "state": str(n), "at": END + n * 3} for key in METERS for n in numbers]
        receipt = self.sidecar.api("events", {"changes": changes})
        assert (receipt["stored"], receipt["repeated"]) in ((len(changes), 0), (0, len(changes)))
        self.acknowledged += BATCH

    def run(self, pause):
        while True:
            self.send()
            self.is_flowing.set()
            time.sleep(pause)


def ingest(sidecar, _in_background):
    return 0.2


def sealing(sidecar, _in_background):
    return 1.0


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
KINDS = {ingest: {}, sealing: {"SMALL_STEPS": "1"}, learning: {}, passages: WITH_MODEL, documents: WITH_MODEL}
# With an upgrade, and the conversion of 0.1.0.
SEEDS = range(-(-int(os.environ.get("KILL_ROUNDS", 1)) // (len(KINDS) + 2)))


def kill_during(begin, sidecar, stream, chance):
    def until_cut_off(work, *arguments):
        with suppress(*CUT_OFF):
            work(*arguments)

    sidecar.start(**KINDS[begin])
    stream.is_flowing.clear()
    with ThreadPoolExecutor() as pool:
        try:
            sending = pool.submit(until_cut_off, stream.run, 0 if begin in (ingest, sealing) else 0.1)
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
        for key in METERS:
            assert rows_of(copy, key) == [(END + n * 3, n) for n in range(len(states))]
        assert count_of(copy) == events_before + len(states) * (1 + len(METERS))
        counted = "SELECT count(*) FROM document_chunks WHERE document = id"
        assert db.execute(f"SELECT file FROM documents WHERE chunks != ({counted})").fetchall() == []
        upgraded = db.execute("SELECT count(*) FROM _sqlite_migrations WHERE migration_set = 'next release'")
        assert upgraded.fetchone()[0] in (0, 2)
    shutil.rmtree(copy)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_acknowledged_event_is_lost_or_doubled_and_the_work_is_taken_up_again(sidecar, seed):
    chance, stream = random.Random(seed), Stream(sidecar)
    events_before = count_of(sidecar.folder)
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
    assert (status["events"], status["notices"]) == (
        events_before + stream.acknowledged * (1 + len(METERS)),
        [],
    )
    assert status["habits"] >= 3
    assert sidecar.api("search", {"text": "Spot 17"})["results"][0]["id"] == "light.spot_17"
    assert list(sidecar.folder.glob("uploads/*")) == []
    sidecar.stop()
    check(sidecar, stream, events_before)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_conversion_of_the_first_release_goes_on_where_it_was(sidecar, sql, seed):
    shutil.rmtree(sidecar.folder)
    shutil.copytree(RELEASES / "0.1.0", sidecar.folder)
    chance, sensor = random.Random(seed), full_home.DAYLIGHT
    of_sensor = f"WHERE entity = (SELECT ref FROM entities WHERE entity_id = '{sensor}')"
    sql(
        "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) INSERT INTO changes "
        "SELECT ref, (? + i) * 1000000, i / 10.0, 0, NULL, NULL FROM n, entities WHERE entity_id = ?",
        *(START + 30 * 86_400, sensor),
    )
    sql("UPDATE facts SET value = (SELECT count(*) FROM changes) WHERE name = 'event_count'")
    rows = sql(f"SELECT at / 1e6, state FROM changes {of_sensor} ORDER BY at")
    hours = sql(f"SELECT at, minimum, maximum, mean, used, last FROM hourly {of_sensor} ORDER BY at")
    [(events,)] = sql("SELECT count(*) FROM changes")

    sidecar.launch(SMALL_STEPS="1")
    percent = chance.randrange(5, 101, 5)
    sidecar.until(lambda: f"Converting the history: {percent}%" in sidecar.log)
    time.sleep(chance.uniform(0, 0.02))
    sidecar.kill()
    sidecar.start()

    assert sidecar.api("status")["events"] == count_of(sidecar.folder) == events
    assert rows_of(sidecar.folder, sensor) == rows
    assert (
        figures_of(sidecar.folder, sensor)[["at", "minimum", "maximum", "mean", "used", "last"]].tolist()
        == hours
    )
    assert sql("SELECT count(*) FROM changes WHERE typeof(state) = 'real'") == [(0,)]
    assert sql("PRAGMA integrity_check") == [("ok",)]
    sidecar.stop()
