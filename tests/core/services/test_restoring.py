"""A database from before a `forget` is told what the later one knew."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot
from tests.core.sample_home import ALEX, KETTLE, LAMP, LIGHT, description, history, ids
from tests.core.traces import traces


@pytest.fixture
def restore(learned, folder, tmp_path, sql):
    """Runs something on a twin of the learned home, and tells the original what the twin has forgotten."""

    def run(act):
        learned.remember("The quince jam is mine")
        sql("PRAGMA wal_checkpoint(TRUNCATE)")
        with Copilot(shutil.copytree(folder, tmp_path / "later")) as later:
            act(later)
            copy = later.share_forgotten()
            assert learned.share_forgotten(**copy) == copy
            return later.status()

    return run


@pytest.mark.parametrize(
    ("what", "words"),
    [
        ({"entity_ids": [ALEX]}, ["alex", "winter"]),
        ({"device_ids": ["plug"]}, ["kettl", "p110"]),
        ({"area_ids": ["kitchen"]}, ["kitchen"]),
        ({"area_ids": ["kitchen"], "keep_learning": True}, []),
        ({"everything": True}, ["kitchen", "quince"]),
    ],
)
def test_it_forgets_the_same(learned, folder, restore, what, words):
    later = restore(lambda copilot: copilot.forget(**what))
    assert [learned.status()[key] for key in ("events", "habits")] == [later["events"], later["habits"]]
    assert traces(folder, *words) == []
    learned.set_home(description())
    assert learned.add_events(history())["stored"] == 0


def test_it_forgets_a_preference(folder, restore):
    restore(lambda c: c.forget(preference_ids=[each["id"] for each in c.panel.overview()["preferences"]]))
    assert traces(folder, "quince") == []


def test_a_merge_is_no_forgetting(restore, stored):
    before = stored(LAMP)
    restore(lambda copilot: copilot.merge_entity(LAMP, LIGHT))
    assert stored(LAMP) == before


def test_an_older_copy_does_not_undo_letting_in(learned):
    learned.forget(entity_ids=[KETTLE])
    older = learned.share_forgotten()
    learned.forget(entity_ids=[KETTLE], keep_learning=True)
    assert not any(each["blocked"] for each in learned.share_forgotten(**older)["tombstones"])


def test_a_database_begun_later_loses_only_what_is_to_stay_out(described, tmp_path):
    described.forget(entity_ids=[KETTLE])
    described.forget(entity_ids=[LAMP], keep_learning=True)
    described.forget(everything=True)
    with Copilot(tmp_path / "new") as new:
        new.set_home(description())
        stored = new.add_events(history())["stored"]
        new.share_forgotten(**described.share_forgotten())
        kettles = sum(change["entity_id"] == KETTLE for change in history()["changes"])
        assert new.status()["events"] == stored - kettles


@pytest.mark.parametrize(("first", "documents"), [({}, 0), ({"keep_learning": True}, 1)])
def test_letting_a_device_in_again_does_not_bring_its_manual_back(learned, restore, write, first, documents):
    learned.documents.add([write("kettle.txt", "Descale the kettle with quince juice.")], device_id="plug")

    def act(copilot):
        copilot.forget(device_ids=["plug"], **first)
        copilot.forget(device_ids=["plug"], keep_learning=True)

    restore(act)
    assert len(learned.documents.list()["documents"]) == documents
    learned.set_home(description())
    assert KETTLE in ids(learned.search("kettle"))


def test_a_long_read_does_not_hold_up_the_reply(learned, folder, restore, stored):
    with closing(sqlite3.connect(folder / "home-copilot.db")) as reader:

        def act(copilot):
            copilot.forget(entity_ids=[LAMP], keep_learning=True)
            reader.executescript("BEGIN")
            reader.execute("SELECT * FROM entities").fetchall()

        restore(act)
    assert stored(LAMP) == []


def test_a_backup_may_undo_what_removing_the_integration_erased_in_the_first_release(
    learned, restore, tmp_path
):
    events = learned.status()["events"]

    def act(copilot):
        with closing(sqlite3.connect(tmp_path / "later" / "home-copilot.db")) as db, db:
            db.execute("INSERT OR REPLACE INTO facts VALUES ('forgotten_before', '4000000000.0')")
        assert copilot.sync_state()["not_before"] == 4e9

    restore(act)
    assert learned.status()["events"] == events > 0
