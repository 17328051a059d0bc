"""The names that we say are understood, and show nothing that is hidden."""

import re

import pytest

from copilot_core.copilot import Scope
from tests.core.things.homes import PLUG, THERMOMETER, binary, described, device, helper, part, record

MOTION = binary("Occupancy", "occupancy")
HOME = described(
    device("0x00aa11bb22", MOTION, area="Hallway"),
    device("0x00cc33dd44", MOTION, area="Landing"),
    device("Side Door", binary("Door", "door")),
    device("Washer plug", *PLUG),
    device("ATC 9A0B", *THERMOMETER, area="Kitchen"),
    device("Floor lamp", part("light", aliases=["Giraffe"]), area="Kitchen"),
    device("Floor lamp", part("light"), area="Landing"),
    helper("light", "Nora desk lamp"),
    helper("person", "Nora", user_id="nora"),
)
LANDING = "binary_sensor.0x00cc33dd44_occupancy"


@pytest.fixture
def home(empty):
    empty.set_home(HOME)
    states = {
        each["entity_id"].replace(".", "__"): [(1, 20 if each["unit"] else "on")]
        for each in HOME["entities"]
        if each["name"] != "Nora"
    }
    record(empty, 1, **states)
    return empty


@pytest.mark.parametrize("question", ["What is the state of {}?", "Was ist der Zustand von {}?"])
def test_each_name_that_we_say_finds_its_entity(home, question):
    for key in (each["entity_id"] for each in HOME["entities"] if each["name"] != "Nora"):
        name = re.split(" (?:is|ist|liegt|steht|stands|reads) ", home.ask(question.format(key))["answer"])[0]
        assert "0x00" not in name and home.ask(question.format(name))["about"] == [key], name


@pytest.mark.parametrize("reply", ["Landing motion sensor", "the landing motion sensor"])
def test_a_reply_with_a_name_that_was_offered(home, reply):
    asked = home.ask("When did the motion sensor last detect motion?")
    assert asked["answer"] == "Which one do you mean: the hallway motion sensor or the landing motion sensor?"
    assert asked["choices"][:2] == ["Hallway motion sensor", "Landing motion sensor"]
    assert home.ask(reply, conversation_id=asked["conversation_id"])["about"] == [LANDING]


def test_a_corrected_name_is_said_and_understood_beside_the_old_ones(home):
    assert home.ask("Is the washer plug on?")["answer"] == "Yes. The washer's plug is on."
    home.set_thing("switch.washer_plug", name="Bertha")
    assert home.ask("Is Bertha on?")["answer"] == "No. Bertha is not running."
    assert home.ask("Is the washer plug on?")["answer"] == "Yes. Bertha's plug is on."
    assert home.ask("What is Bertha's power?")["answer"] == "Bertha's power is 20 W."
    assert home.ask("Is the giraffe on?")["answer"] == "Yes. The kitchen floor lamp is on."


def test_a_hidden_namesake_or_person_changes_no_name(home):
    scope = Scope(entity_ids=frozenset({"light.floor_lamp", "light.nora_desk_lamp"}))
    assert home.ask("Is the giraffe on?", scope=scope)["answer"] == "Yes. The floor lamp is on."
    assert home.ask("Is the desk lamp on?", scope=scope)["answer"] == "Yes. The Nora desk lamp is on."
    assert home.ask("Is the desk lamp on?")["answer"] == "Yes. Nora's desk lamp is on."


def test_a_thing_is_not_named_after_a_hidden_entity(empty):
    empty.set_home(described(device("Plug 1", part("switch", name="Secret dryer"), *PLUG[1:])))
    record(empty, 1, sensor__plug_1_power=[(1, 5)])
    scope = Scope(entity_ids=frozenset({"sensor.plug_1_power"}))
    assert "Secret" in empty.ask("What is sensor.plug_1_power?")["answer"]
    assert "Secret" not in empty.ask("What is sensor.plug_1_power?", scope=scope)["answer"]
