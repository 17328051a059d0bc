"""A stop at any moment is a clean one. STOP_ROUNDS=100 tries more moments."""

import os
import random
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.core.faults.running import download_from
from tests.core.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

SEEDS = range(int(os.environ.get("STOP_ROUNDS", 1)))
PROGRAM = """
import sys, time
from copilot_core.copilot import Copilot

with Copilot(sys.argv[1]) as copilot:
    copilot.start_jobs()
    time.sleep(float(sys.argv[2]))
"""


def moment(seed):
    """While the model loads, or embeds for the first time."""
    return random.Random(seed).uniform(0, 1.5)


@pytest.fixture
def unindexed(sidecar):
    with closing(sqlite3.connect(sidecar.database)) as db, db:
        db.execute("DELETE FROM document_vectors")
        db.execute("DELETE FROM vectors")
    return sidecar


@pytest.mark.parametrize("seed", SEEDS)
def test_the_server_stops_in_its_first_seconds(unindexed, seed):
    unindexed.start(HOME_COPILOT_EMBEDDING="local")
    time.sleep(moment(seed))
    unindexed.process.send_signal((signal.SIGTERM, signal.SIGINT)[seed % 2])
    assert unindexed.process.wait(120) == 0, unindexed.log
    assert len(unindexed.log.splitlines()) == 1, unindexed.log
    assert not (unindexed.folder / "server.json").exists()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_program_that_uses_the_python_api_ends_in_its_first_seconds(unindexed, seed):
    done = subprocess.run(
        [sys.executable, "-X", "faulthandler", "-c", PROGRAM, unindexed.folder, str(moment(seed))],
        env={**os.environ, "HOME_COPILOT_EMBEDDING": "local"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_a_long_start_is_healthy_says_so_and_can_be_stopped(sidecar):
    with closing(sqlite3.connect(sidecar.database)) as holder:
        holder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        sidecar.start(SLOW_START="1")
        assert sidecar.send("GET", "/health")[0] == 200
        assert sidecar.refusal("info")[:2] == (503, "starting")
        sidecar.stop()


def test_a_stop_waits_for_no_download_no_model_server_and_no_subprocess(sidecar):
    # It accepts connections and never answers.
    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor() as pool:
        silent.settimeout(120)
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        sidecar.start(HOME_COPILOT_EMBEDDING="local", **download_from(url, sidecar.folder.parent))
        with silent.accept()[0]:
            sidecar.api("settings", {"language_model": {"provider": "ollama", "url": url, "model": "slow"}})
            sidecar.api("ask/start", {"question": "Is the kitchen light on?"})
            work = [
                pool.submit(sidecar.request, "learn", {}),
                pool.submit(sidecar.upload, "add_documents", ("file", "notes.txt", b"Some words. " * 10**5)),
            ]
            sidecar.until(lambda: len(sidecar.children()) == 2 or any(each.done() for each in work))
            sidecar.stop()
    eventually(lambda: not sidecar.children(), 60)
