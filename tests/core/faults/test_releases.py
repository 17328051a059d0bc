"""Databases of other releases: each earlier one opens whole, and a later one is left alone."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot
from copilot_core.version import VERSION
from tests.core.faults.full_home import FORGOTTEN, PREFERENCES, holdings
from tests.core.sample_home import END, LIGHT, change, ids
from tests.fixtures.make_release import RELEASES, empty_tables


def schema(folder):
    with closing(sqlite3.connect(folder / "home-copilot.db")) as db:
        return sorted(db.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL"))


@pytest.mark.parametrize("release", sorted({VERSION, *(path.name for path in RELEASES.glob("*"))}))
def test_the_database_of_each_release_opens_whole(release, folder, tmp_path):
    shutil.copytree(RELEASES / release, folder)
    assert empty_tables(folder) == []
    with Copilot(folder) as copilot, Copilot(tmp_path / "new"):
        assert holdings(copilot) == json.loads((folder / "holdings.json").read_text())
        assert all(text in json.dumps(copilot.search(text).results) for text in PREFERENCES)
        assert copilot.documents.search("E24 base")["results"][0]["file"] == "kettle.md"
        assert copilot.ask("What was the lowest quince store temperature on 3 March 2026?")["value"] == 10
        receipt = copilot.add_events({"changes": [change(key, "on", END) for key in (LIGHT, FORGOTTEN)]})
        assert (receipt["stored"], receipt["refused"]) == (1, 1)
        assert ids(copilot.search("kitchen light"))[0] == LIGHT
        assert copilot.status()["notices"] == []
    assert schema(folder) == schema(tmp_path / "new"), "a released migration was edited; add a new one"


def test_a_newer_releases_database_is_named_to_every_caller_and_not_touched(sidecar):
    with closing(sqlite3.connect(sidecar.database)) as db, db:
        db.execute(
            "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('history', 'not_written_yet')"
        )
    before = sidecar.database.read_bytes()
    sidecar.start()

    assert sidecar.send("GET", "/health")[0] == 200, "or a watchdog would restart it for ever"
    assert sidecar.send("GET", "info", Authorization="Bearer wrong")[0] == 401
    for route, body in (("info", None), ("events", {}), ("ask/start", {"question": "Why?"})):
        status, code, message = sidecar.refusal(route, body)
        assert (status, code) == (503, "database_too_new")
        assert "Update Home CoPilot" in message
    sidecar.stop()

    assert sidecar.log.count("newer release") == 1
    assert sidecar.database.read_bytes() == before
