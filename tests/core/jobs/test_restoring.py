"""A database from before a `forget` is told what the later one knew."""

import shutil

import pytest

from copilot_core.copilot import Copilot
from tests.core.sample_home import ALEX, KETTLE, LAMP, LIGHT, description, history
from tests.core.traces import traces


@pytest.fixture
def restore(learned, folder, tmp_path):
    """Runs something on a twin of the learned home, and tells the original what the twin has forgotten."""

    def run(act):
        learned.remember("The quince jam is mine")
        learned._stores.storage.scrub()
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
