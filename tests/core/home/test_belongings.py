"""What goes with a person, and with the devices that an automation of ours is named after."""

import time

import pytest

from copilot_core.copilot import Scope
from copilot_core.home.privacy import digest
from tests.core.sample_home import KETTLE, LIGHT, PORCH, ROBIN, change, description, entity, ids
from tests.core.traces import pass_days, traces

HELPER, STEPS, BATTERY, TRACKER = "input_boolean.a", "sensor.b", "sensor.c", "device_tracker.d"
LAMP = entity("light.e", "Robin's lamp")
THEIRS = [
    entity(HELPER, "Robin at work"),
    entity(STEPS, "Pixel steps", device_id="phone"),
    entity(BATTERY, "Pixel battery", device_id="phone", device_class="battery"),
    entity(TRACKER, "Pixel", device_id="phone", user_id="robin"),
]
WELCOME = entity(
    "automation.when_robin_arrives_turn_on_porch_light",
    "When Robin arrives, turn on Porch light",
    suggestion_id="1a",
    reads=[{"entity_id": ROBIN}],
    controls=[{"entity_id": PORCH}],
)
TEA = entity(
    "automation.when_kitchen_light_turns_on_turn_on_kettle",
    "When Kitchen light turns on, turn on Kettle",
    suggestion_id="2b",
    reads=[{"entity_id": LIGHT}],
    controls=[{"entity_id": KETTLE}],
)


def home(*more, without=(), excluded=()):
    entities = [e for e in (*description()["entities"], *more) if e["entity_id"] not in (*without, *excluded)]
    return description(entities=entities, excluded=list(map(digest, excluded)))


def found(copilot, words="robin pixel work steps", scope=Scope("alex")):  # noqa: B008
    return set(ids(copilot.search(words, max_results=50, scope=scope)))


def test_a_forgotten_person_takes_along_what_is_theirs_also_later(empty, folder):
    empty.set_home(home(*THEIRS, WELCOME))
    assert empty.forget(entity_ids=[ROBIN])["entities"] == 6
    assert traces(folder, "robin", "pixel") == []

    later = [entity("binary_sensor.f", "Robin asleep"), entity("sensor.g", "Pixel floors", device_id="phone")]
    empty.set_home(home(*THEIRS, WELCOME, *later))
    changes = [change(each["entity_id"], "on", time.time()) for each in (*THEIRS, *later)]
    assert empty.add_events({"changes": changes})["stored"] == 0
    assert traces(folder, "robin", "pixel") == []

    empty.forget(entity_ids=[ROBIN], keep_learning=True)
    empty.set_home(home(*THEIRS, LAMP))
    assert found(empty) == {BATTERY, LAMP["entity_id"]}
    assert found(empty, scope=Scope("robin")) >= {HELPER, STEPS, TRACKER}


def test_an_excluded_person_takes_along_what_is_theirs_for_as_long_as_it_lasts(empty, folder):
    empty.set_home(home(*THEIRS, LAMP))
    for _before_and_after_erasing in range(2):
        empty.set_home(home(*THEIRS, LAMP, excluded=[ROBIN]))
        assert found(empty, scope=Scope(admin=True)) == {LAMP["entity_id"]}
        pass_days(empty, 8)
    assert traces(folder, "pixel", "at work") == []
    empty.set_home(home(*THEIRS))
    assert found(empty, scope=Scope("robin")) >= {HELPER, STEPS}


@pytest.mark.parametrize("gone", [ROBIN, TRACKER])
def test_an_owner_is_remembered_when_what_showed_it_is_gone(empty, gone):
    empty.set_home(home(*THEIRS))
    empty.set_home(home(*THEIRS, without=[gone]))
    assert found(empty) == {BATTERY}


def test_a_phone_stays_hidden_when_only_its_tracker_is_forgotten(empty):
    empty.set_home(home(*THEIRS))
    empty.forget(entity_ids=[TRACKER])
    empty.set_home(home(*THEIRS, without=[TRACKER]))
    assert found(empty) == {BATTERY}


def test_things_can_change_hands(empty):
    empty.set_home(home(*THEIRS))
    empty.set_home(home(entity(HELPER, "Work day"), *THEIRS[1:3], {**THEIRS[3], "user_id": "alex"}))
    assert found(empty) == {HELPER, STEPS, BATTERY, TRACKER}
    assert empty.forget(entity_ids=[ROBIN])["entities"] == 1


def test_an_automation_of_ours_is_for_those_who_may_see_whom_it_names(empty):
    empty.set_home(
        home({**WELCOME, "name": "When Robin is there, turn on Porch light", "entity_id": "automation.a"})
    )
    assert "automation.a" not in found(empty, "porch light")
    assert "automation.a" in found(empty, "porch light", Scope("robin"))
    assert (
        "Robin" not in empty.ask("Which automations control the porch light?", scope=Scope("alex"))["answer"]
    )


@pytest.mark.parametrize("target", [{"entity_ids": [KETTLE]}, {"device_ids": ["plug"]}])
def test_an_automation_of_ours_is_forgotten_with_a_device_that_it_names(empty, folder, target):
    empty.set_home(home(TEA))
    empty.forget(**target, keep_learning=True)
    assert TEA["entity_id"] in found(empty, "kettle")
    empty.forget(**target)
    empty.set_home(home(TEA))
    assert traces(folder, "kettl") == []


def test_an_automation_of_ours_is_excluded_with_a_device_that_only_its_name_still_has(empty, folder):
    empty.set_home(home(TEA))
    empty.set_home(home({**TEA, "controls": []}, excluded=[KETTLE]))
    assert found(empty, "kettle", Scope(admin=True)) == set()
    pass_days(empty, 8)
    assert traces(folder, "kettl") == []
