import sqlite3
import time
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot, CopilotError
from copilot_core.habits.learning import learn_habits
from copilot_core.home.privacy import digest
from copilot_core.home.scope import ADMIN
from tests.core.sample_home import (
    ALEX,
    AUTOMATION,
    END,
    KETTLE,
    LAMP,
    LIGHT,
    MOTION,
    START,
    TV,
    change,
    description,
    edited,
    entity,
    history,
    ids,
    recent_changes,
    rules,
    without,
)
from tests.core.traces import pass_days, traces


def resend_everything(copilot):
    copilot.set_home(description())
    copilot.add_events(history())
    copilot.learn()


@pytest.mark.parametrize("target", [{"entity_ids": [KETTLE]}, {"device_ids": ["plug"]}])
def test_nothing_is_left_in_any_byte_and_a_backfill_brings_nothing_back(learned, folder, stored, target):
    count = len(stored(KETTLE))
    assert traces(folder, "kettl", "p110") == ["kettl", "p110"]
    erased = learned.forget(**target)
    assert (erased["entities"], erased["events"]) == (1, count)
    assert erased["habits"] >= 1
    assert traces(folder, "kettl", "p110") == []
    resend_everything(learned)
    assert traces(folder, "kettl", "p110") == []
    assert (MOTION, "on", LIGHT, "on") in rules(learned)


def test_a_forgotten_room_takes_its_entities_edges_and_vectors(learned, folder, sql):
    learned.set_settings({"embedding": {"provider": "local"}})
    learned.set_zone("Cooking", ["kitchen", "living_room"])
    learned.search("kitchen")
    vectors = learned.status()["vectors"]
    assert learned.forget(area_ids=["Kitchen"])["entities"] == 3
    resend_everything(learned)
    assert traces(folder, "kitchen", "kettl") == []
    assert 0 < learned.status()["vectors"] < vectors
    assert (
        sql(
            "SELECT * FROM edges WHERE source NOT IN (SELECT key FROM nodes) "
            "OR target NOT IN (SELECT key FROM nodes)"
        )
        == []
    )
    assert not {MOTION, LIGHT, KETTLE} & set(ids(learned.search("kitchen light")))


def test_a_forgotten_entity_stays_out_under_a_new_id(learned, stored):
    learned.forget(entity_ids=[KETTLE])
    renamed = edited(KETTLE, new_id="switch.boiler")
    learned.set_home(renamed)
    learned.add_events(
        {
            "changes": [
                change("switch.boiler", "on", time.time(), registry_id=renamed["entities"][2]["registry_id"])
            ]
        }
    )
    assert stored("switch.boiler") == []


def test_forgetting_a_person_erases_who_did_what(learned, folder):
    learned.forget(entity_ids=[ALEX])
    resend_everything(learned)
    assert traces(folder, "alex", "winter") == []
    assert {change["cause"]["kind"] for change in recent_changes(learned, LAMP)} == {"user", "device"}


def test_a_forgotten_automation_is_no_longer_named_as_a_cause(learned, folder):
    run = {"kind": "automation", "entity_id": AUTOMATION, "at": END, "context": {"id": "run"}}
    learned.add_events({"runs": [run], "changes": [change(LAMP, "on", END + 1, context={"id": "run"})]})
    learned.forget(entity_ids=[AUTOMATION])
    assert recent_changes(learned, LAMP)[-1]["cause"] == {"kind": "automation", "probable": False}
    assert traces(folder, "dusk") == []


@pytest.mark.parametrize("blocked_before", [False, True])
def test_keep_learning_erases_only_the_past(learned, stored, blocked_before):
    if blocked_before:
        learned.forget(area_ids=["kitchen"])
    learned.forget(area_ids=["kitchen"], keep_learning=True)
    resend_everything(learned)
    assert stored(KETTLE) == []
    learned.add_events({"changes": [change(KETTLE, "on", time.time() + 1)]})
    assert learned.search("kettle").results[0]["state"] == "on"


def test_forgetting_everything(learned, folder):
    learned.forget(everything=True)
    status = learned.status()
    assert (status["events"], status["habits"], status["vectors"], status["has_home"]) == (0, 0, 0, False)
    assert traces(folder, "kitchen", "alex", "robin", "televis", "berlin") == []
    resend_everything(learned)
    assert learned.status()["events"] == 0
    assert learned.sync_state()["not_before"] > END


def test_mining_holds_no_snapshot_that_forgetting_would_wait_for(learned, folder):
    def empty_the_log(step, _done, _total):
        if step == "Learning":
            learned.remember("Something new is in the log")
            with closing(sqlite3.connect(folder / "home-copilot.db", timeout=0)) as connection:
                is_held_up.append(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])

    is_held_up = []
    learn_habits(folder, ADMIN, empty_the_log)
    assert is_held_up == [0]


def test_a_question_under_way_does_not_tell_of_what_was_forgotten_meanwhile(learned):
    def forget_once_understood(event):
        if event["type"] == "hypothesis":
            learned.forget(entity_ids=[KETTLE])

    question = "What usually happens after the kitchen light turns on?"
    assert "kettle" in learned.ask(question)["answer"]
    assert "kettle" not in str(learned.ask(question, on_event=forget_once_understood)).lower()


def test_a_learning_run_that_was_under_way_brings_nothing_back(learned, folder):
    def forget_while_mining(step, done, total):
        if step == "Learning" and not forgotten:
            forgotten.append(copilot.forget(entity_ids=[KETTLE], keep_learning=True))

    forgotten = []
    learned.close()
    with Copilot(folder, progress=forget_while_mining) as copilot:
        copilot.learn()
        assert forgotten
        assert not any(KETTLE in rule for rule in rules(copilot))
        assert (MOTION, "on", LIGHT, "on") in rules(copilot)


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ({}, "Say what to forget"),
        ({"entity_ids": [TV, "switch.ketle"]}, f"Nearest: {KETTLE}"),
        ({"area_ids": ["kitchn"]}, "Nearest: kitchen"),
    ],
)
def test_an_unclear_request_erases_nothing(learned, target, message):
    events = learned.status()["events"]
    with pytest.raises(CopilotError, match=message):
        learned.forget(**target)
    assert learned.status()["events"] == events


def test_an_exclusion_hides_at_once_and_can_be_undone_for_a_week(learned):
    learned.add_events({"synced": [START, END]})
    before = rules(learned)
    learned.set_home(without(KETTLE, excluded=[digest(KETTLE)]))
    assert KETTLE not in ids(learned.search("kettle"))
    assert not any(KETTLE in rule for rule in rules(learned))
    assert learned.add_events({"changes": [change(KETTLE, "on", END)]})["refused"] == 1
    pass_days(learned, 7, step=1000)
    learned.set_home(description())
    assert rules(learned) == before
    assert learned.sync_state()["synced"] == []


def test_an_exclusion_is_erased_after_a_week(learned, folder, write):
    learned.set_home(without(KETTLE, excluded=[digest(KETTLE)]))
    pass_days(learned, 8)
    learned.import_files(
        [write("history.csv", f"entity_id,state,last_changed\n{KETTLE},on,2026-03-03T10:00:01Z")]
    )
    assert traces(folder, "kettl") == []


def test_what_comes_into_a_forgotten_room_stays_out_too(learned, stored):
    learned.forget(area_ids=["bedroom"])
    home = edited(LAMP, area_id="bedroom")
    home["entities"].append(entity("binary_sensor.bed", "Bed", "bedroom"))
    learned.set_home(home)
    receipt = learned.add_events(
        {"changes": [change(key, "on", time.time()) for key in ("binary_sensor.bed", LAMP)]}
    )
    assert (receipt["stored"], receipt["refused"]) == (0, 2)


def test_a_forgotten_persons_trackers_go_too_and_their_account_is_not_noted_again(learned):
    phone = entity("device_tracker.pixel", "Pixel", user_id="alex")
    learned.set_home(description(entities=[*description()["entities"], phone]))
    assert learned.forget(entity_ids=[ALEX])["entities"] == 2
    learned.add_events({"changes": [change(LAMP, "on", time.time(), "alex")]})
    assert recent_changes(learned, LAMP)[-1]["cause"] == {"kind": "user", "probable": False}


def test_one_entity_cannot_let_its_whole_forgotten_room_back_in(learned):
    learned.forget(area_ids=["kitchen"])
    with pytest.raises(CopilotError, match="along with its area"):
        learned.forget(entity_ids=[KETTLE], keep_learning=True)
