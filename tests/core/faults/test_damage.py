"""A damaged database is set aside and never lost, and a new one takes its place."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot
from copilot_core.errors import DatabaseDamagedError
from tests.core.faults import full_home
from tests.core.faults.full_home import FORGOTTEN, holdings
from tests.core.sample_home import END, KETTLE, LIGHT, change
from tests.core.traces import traces

PAGE = 4096


def overwrite(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)


def break_table(path, name):
    with closing(sqlite3.connect(path)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    overwrite(path, (page - 1) * PAGE, b"\xff" * PAGE)


def test_damage_that_shows_while_it_serves(sidecar):
    break_table(sidecar.database, "calls")
    sidecar.start()
    before = sidecar.api("info")["instance_id"]
    call = {"service": "light.turn_on", "entity_ids": [LIGHT], "at": END, "context": {"id": "c"}}

    assert sidecar.refusal("events", {"calls": [call]})[:2] == (503, "database_damaged")

    sidecar.wait_for_start(2)
    assert sidecar.api("info")["instance_id"] != before
    assert (sidecar.api("status")["has_home"], sidecar.api("sync")["synced"]) == (False, [])
    copy = sidecar.folder / "home-copilot.db.damaged-1"
    assert str(copy) in sidecar.notices()["database_damaged"]
    with closing(sqlite3.connect(f"{copy.as_uri()}?mode=ro", uri=True)) as db:
        assert db.execute("SELECT count(*) FROM changes").fetchone()[0] > 500

    sidecar.api("home", full_home.description())
    receipt = sidecar.api("events", {"changes": [change(key, "on", END) for key in (KETTLE, FORGOTTEN)]})
    assert (receipt["stored"], receipt["refused"]) == (1, 1), "what was forgotten stays out"

    assert str(copy) in sidecar.api("forget", {"entity_ids": [KETTLE]})["warnings"][0]
    assert "warnings" not in sidecar.api("forget", {"damaged_copies": True})
    assert (traces(sidecar.folder, "kettl"), sidecar.notices()) == ([], {})
    sidecar.stop()


def test_forgetting_everything_takes_the_copy_too(sidecar, folder):
    overwrite(sidecar.database, 0, b"no longer SQLite")
    with Copilot(folder) as copilot:
        assert traces(folder, "kettl") == ["kettl"]
        copilot.forget(everything=True)
    assert traces(folder, "kettl") == []


def test_a_broken_full_text_index_is_made_anew_and_costs_no_history(sidecar, folder):
    with Copilot(folder) as copilot:
        before = holdings(copilot)
    with closing(sqlite3.connect(sidecar.database)) as db, db:
        db.execute("DELETE FROM passages_fts_data WHERE id > 10")
    with Copilot(folder) as copilot, pytest.raises(DatabaseDamagedError):
        copilot.search("kitchen light")

    with Copilot(folder) as copilot:
        assert copilot.search("kitchen light").results[0]["id"] == LIGHT
        assert (holdings(copilot), copilot.status()["notices"]) == (before, [])


def cut_off(path, chance):
    os.truncate(path, chance.randrange(1, path.stat().st_size - PAGE))


def lose_a_page(path, chance):
    filler = chance.choice([bytes(PAGE), b"\xff" * PAGE, chance.randbytes(PAGE)])
    overwrite(path, chance.randrange(path.stat().st_size // PAGE) * PAGE, filler)


def spoil_the_header(path, chance):
    overwrite(path, chance.randrange(0, 112, 4), chance.randbytes(4))


@pytest.mark.parametrize("seed", range(int(os.environ.get("DAMAGE_ROUNDS", 4))))
@pytest.mark.parametrize("spoil", [cut_off, lose_a_page, spoil_the_header])
def test_any_damage_ends_in_a_working_database(full_folder, folder, spoil, seed):
    def use():
        with Copilot(folder) as copilot:
            holdings(copilot)
            copilot.search("kettle")
            copilot.documents.search("descaling")
            copilot.set_home(full_home.description())
            copilot.add_events({"changes": [change(LIGHT, "on", END)]})

    shutil.copytree(full_folder, folder)
    spoil(folder / "home-copilot.db", random.Random(seed))
    try:
        use()
        use()  # It reads other pages, now that the history is longer.
    except DatabaseDamagedError:
        use()
    assert traces(folder, "citric acid", "quince") != []
