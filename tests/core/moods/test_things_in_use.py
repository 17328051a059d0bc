"""The mood goes by what things do, and says what it rests on."""

import time

import pytest

from copilot_core.copilot import RAGQuery, Scope
from copilot_core.home.scope import ADMIN
from copilot_core.services.correcting import SetThing, set_thing
from tests.core.things.homes import DAY, HOUR, PLUG, binary, described, device, helper, part, record, sensor

MIDNIGHT = 20_000 * DAY
MOTION, SOFA, COFFEE = "binary_sensor.hall_motion", "light.sofa_lamp", "switch.coffee_machine"
EVENING = [(hours + step / 50, state) for hours in range(42, 46) for step, state in enumerate(("on", "off"))]


@pytest.fixture
def mood_at(empty, monkeypatch):
    """Hours count from the midnight before yesterday, for the mood and for the states."""
    empty.set_home(
        described(
            device("Coffee machine", *PLUG, area="Kitchen"),
            device("Freezer", *PLUG, area="Kitchen"),
            device("Dishwasher", sensor("Operation state", "enum"), area="Kitchen"),
            device("Hall", binary("Motion", "motion"), area="Hall"),
            device("Sofa lamp", part("light"), area="Living room"),
            device("Porch light", part("light"), area="Garden"),
            device("Gizmo", part("switch", device_class="outlet"), area="Hall"),
            helper("person", "Kim", user_id="kim"),
        )
    )
    usual = {
        "switch__coffee_machine": "on",
        "sensor__coffee_machine_power": 0.4,
        "switch__freezer": "on",
        "sensor__freezer_power": 90,
        "sensor__dishwasher_operation_state": "ready",
        "binary_sensor__hall_motion": "off",
        "light__sofa_lamp": "off",
        "light__porch_light": "off",
        "person__kim": "home",
    }

    def mood(hours, scope=ADMIN, **states):
        monkeypatch.setattr(time, "time", lambda: MIDNIGHT + hours * HOUR)
        rows = {key: [(0, usual.get(key, "off")), *states.get(key, ())] for key in usual | states}
        record(empty, hours / 24, **rows)
        return empty.get_mood(scope=scope)

    return mood


def grounds(reply):
    return reply["mood"], [each["entity_id"] or each["id"] for each in reply["evidence"]]


def test_a_plug_that_is_always_on_a_freezer_and_a_porch_light_keep_nobody_awake(mood_at):
    assert grounds(mood_at(50, light__porch_light=[(44, "on")])) == ("sleep", ["dark_and_still"])


def test_a_machine_is_in_use_while_it_draws_power(mood_at):
    brewing = [(at + step / 20, watts) for at in (7, 31, 40) for step, watts in enumerate((1200, 0.4))]
    reply = mood_at(55.04, sensor__coffee_machine_power=[*brewing, (55, 1200)])
    assert grounds(reply) == ("active", [COFFEE])
    assert reply["evidence"][0]["description"].startswith("The coffee machine")


@pytest.mark.parametrize(("hours", "expected"), [(42.1, "active"), (43, "unknown"), (50.1, "sleep")])
def test_a_dishwasher_shows_people_only_when_they_have_just_started_it(mood_at, hours, expected):
    runs = [(at, state) for at, state in ((42, "run"), (44, "finished"), (50, "run")) if at < hours]
    assert mood_at(hours, sensor__dishwasher_operation_state=runs)["mood"] == expected


def test_a_thing_with_only_sensors_is_found_by_its_mood_but_is_no_entity_to_switch(empty, mood_at):
    found = empty.query(RAGQuery(mood="active")).results
    assert [result["kind"] for result in found if result["type"] == "thing"] == ["dishwasher"]
    assert [result["id"] for result in empty.mood_entities("active").results] == [COFFEE]


def test_what_has_been_on_for_a_day_says_nothing(mood_at):
    assert mood_at(44, light__sofa_lamp=[(1, "on")])["mood"] == "unknown"


def test_the_moods_of_a_thing_follow_a_correction(empty, mood_at):
    set_thing(empty.backend.services, SetThing("switch.gizmo", kind="computer"))
    set_thing(empty.backend.services, SetThing(COFFEE, dismissed=True))
    assert [result["id"] for result in empty.mood_entities("focus").results] == ["switch.gizmo"]
    assert empty.mood_entities("active").results == []


@pytest.mark.parametrize(("movements", "expected"), [(EVENING, "sleep"), (EVENING[:2], "unknown")])
def test_who_cannot_see_the_people_does_not_take_an_empty_house_for_asleep(mood_at, movements, expected):
    assert mood_at(50, Scope(), binary_sensor__hall_motion=movements)["mood"] == expected


def test_who_sees_only_a_few_entities_gets_no_mood(empty, mood_at):
    assert grounds(mood_at(44, light__sofa_lamp=[(43, "on")])) == ("relax", [SOFA])
    assert grounds(empty.get_mood(scope=Scope(entity_ids=frozenset([SOFA, MOTION])))) == ("unknown", [])


def test_being_away_and_a_mood_that_was_set_have_evidence_too(empty, mood_at):
    assert grounds(mood_at(36, person__kim=[(32, "not_home")])) == ("away", ["nobody_home"])
    assert grounds(empty.set_mood("focus")) == ("focus", ["set_by_user"])
