"""Questions about a brightness or a set point, and about what a device reports beside its state."""

from functools import partial

import pytest

from copilot_core.copilot import Copilot
from tests.core.ask.home import NOW, ZONE, at, iso
from tests.core.sample_home import change, entity

LAMP, PLAIN, THERMOSTAT, TV = "light.reading", "light.porch", "climate.office", "media_player.tv"
HUMIDIFIER, WEATHER, BOILER, BLIND = "humidifier.bedroom", "weather.home", "water_heater.tank", "cover.blind"
COSY, SETBACK = "automation.cosy", "automation.setback"
NAMES = {
    LAMP: "Corner lamp",
    PLAIN: "Porch light",
    THERMOSTAT: "Thermostat",
    TV: "TV",
    HUMIDIFIER: "Humidifier",
    WEATHER: "Weather",
    BOILER: "Water heater",
    BLIND: "Blind",
    COSY: "Cosy",
    SETBACK: "Setback",
}


def heat(set_point, measured, action):
    return "heat", {"temperature": set_point, "current_temperature": measured, "hvac_action": action}


# When, what, and by whom.
PAST = {
    LAMP: [
        ("31 18:00", "on", {"brightness": 255}, None),
        ("31 20:15", "on", {"brightness": 51}, COSY),
        ("31 20:45", "on", {"brightness": 204}, "kim"),
        ("31 23:00", "off", {}, None),
    ],
    PLAIN: [("31 18:00", "on", {}, None)],
    THERMOSTAT: [
        ("31 06:00", *heat(21, 18, "heating"), "kim"),
        ("31 22:00", *heat(17, 21, "idle"), SETBACK),
        ("1 06:00", *heat(21, 18, "idle"), "kim"),
        ("1 06:01", *heat(21, 18, "heating"), None),
        ("1 19:00", *heat(21, 19.5, "heating"), None),
    ],
    TV: [
        ("1 18:00", "playing", {"volume_level": 0.2, "app_name": "News"}, None),
        ("1 18:30", "playing", {"volume_level": 0.4, "app_name": "News"}, "kim"),
        ("1 19:00", "playing", {"volume_level": 0.4, "app_name": "Films"}, None),
    ],
    HUMIDIFIER: [("1 18:00", "on", {"humidity": 50, "current_humidity": 41, "action": "humidifying"}, None)],
    WEATHER: [("1 18:00", "rainy", {"current_temperature": 7.5}, None)],
    BOILER: [("1 18:00", "eco", {"temperature": 55}, None)],
    BLIND: [
        ("31 07:00", "open", {"current_position": 100}, None),
        ("31 14:00", "closing", {"current_position": 100}, "kim"),
        ("31 14:00:20", "open", {"current_position": 30}, None),
    ],
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    changes = [change(key, "closed" if key == BLIND else "off", at("30 00:00"), initial=True) for key in PAST]
    runs = []
    for key, rows in PAST.items():
        for when, state, attributes, by in rows:
            changes.append(change(key, state, at(when), by if by == "kim" else None, attributes=attributes))
            if by in NAMES:
                run = {"kind": "automation", "entity_id": by, "at": at(when) - 0.5}
                runs.append({**run, "context": changes[-1]["context"]})
    entities = [
        entity(key, name, "office" if key in (LAMP, THERMOSTAT) else None) for key, name in NAMES.items()
    ]
    with Copilot(tmp_path_factory.mktemp("levels")) as copilot:
        places = {"time_zone": ZONE.key, "areas": [{"area_id": "office", "name": "Office"}]}
        copilot.set_home({**places, "users": [{"user_id": "kim", "name": "Kim"}], "entities": entities})
        copilot.add_events({"changes": changes, "runs": runs, "coverage": [[at("30 00:00"), at("1 20:00")]]})
        yield partial(copilot.ask, now=NOW)


@pytest.mark.parametrize(
    ("question", "when", "said"),
    [
        (
            "Why did the corner lamp dim?",
            "31 20:15",
            "from 100% brightness to 20% brightness yesterday at 20:15",
        ),
        ("Why did the corner lamp get darker yesterday?", "31 20:15", "automation “Cosy”"),
        ("Who dimmed the corner lamp?", "31 20:15", "automation “Cosy”"),
        ("Why did the corner lamp get brighter?", "31 20:45", "Kim"),
        ("Why did the brightness of the corner lamp change?", "31 20:45", "Kim"),
        ("Why did the corner lamp change yesterday at 20:15?", "31 20:15", "“Cosy”"),
        ("Why did the corner lamp change?", "31 23:00", "turned off"),
        ("Why did the corner lamp turn on?", "31 18:00", "turned on"),
        ("Why is the corner lamp so dim?", "31 23:00", "turned off"),
        ("Why did the set point change?", "1 06:00", "from 17° to 21° today at 06:00. That was Kim"),
        ("Who changed the set point?", "1 06:00", "Kim"),
        ("Why did the target temperature drop?", "31 22:00", "“Setback”"),
        ("Why was the thermostat turned down?", "31 22:00", "“Setback”"),
        ("Why did the thermostat change?", "1 06:00", "Kim"),
        ("Why did the TV get louder?", "1 18:30", "from 20% volume to 40% volume"),
        (
            "Why did the blind change?",
            "31 14:00:20",
            "from 100% open to 30% open yesterday at 14:00. That was Kim",
        ),
        ("Warum wurde die Corner lamp gestern gedimmt?", "31 20:15", "auf 20 % Helligkeit gestellt"),
        ("Warum ist die Corner lamp gedimmt worden?", "31 20:15", "„Cosy“"),
        ("Warum wurde die Corner lamp dunkler?", "31 20:15", "Automation „Cosy“"),
        ("Warum ist die Corner lamp heller geworden?", "31 20:45", "Kim"),
        ("Warum hat sich die Corner lamp gestern um 20:15 geändert?", "31 20:15", "„Cosy“"),
        ("Warum hat sich der Sollwert geändert?", "1 06:00", "von 17° auf 21°"),
        ("Warum wurde die Solltemperatur gestern geändert?", "31 22:00", "„Setback“"),
        ("Wer hat die Heizung runtergedreht?", "31 22:00", "„Setback“"),
    ],
)
def test_a_level_has_a_cause_of_its_own(ask, question, when, said):
    answer = ask(question)
    assert (answer["value"], said in answer["answer"]) == (iso(when), True), answer["answer"]


@pytest.mark.parametrize(
    ("question", "value", "said"),
    [
        (
            "What is the state of the thermostat?",
            "heat",
            "in heat mode (set to 21°, measuring 19.5°, heating)",
        ),
        ("What is the temperature of the thermostat?", 19.5, "measuring 19.5°"),
        ("What is the thermostat set to?", 21, "set to 21°"),
        ("What is the set point?", 21, "The thermostat"),
        ("How warm is the office?", 19.5, "The thermostat"),
        ("What was the temperature in the office yesterday at 23:00?", 21, "set to 17°, measuring 21°, idle"),
        ("Was the thermostat running yesterday at 23:00?", "off", "No. "),
        ("Was the thermostat on yesterday at 23:00?", "heat", "Yes. "),
        ("Wie warm ist es am Thermostat?", 19.5, "(eingestellt auf 21°, gemessen 19,5°, beim Heizen)"),
        ("Is the humidifier on?", "on", "(set to 50% humidity, measuring 41% humidity, humidifying)"),
        ("What is the weather?", "rainy", "(measuring 7.5°)"),
        ("Is the TV on?", "on", "(40% volume, in the app “Films”)"),
        ("How loud is the TV?", 40, "40% volume"),
        ("How bright was the corner lamp yesterday at 20:30?", 20, "20% brightness"),
        ("Wie hell war die Corner lamp gestern um 21 Uhr?", 80, "80 % Helligkeit"),
        ("How bright is the corner lamp?", "off", "is off"),
    ],
)
def test_a_state_is_told_with_what_the_device_reports(ask, question, value, said):
    answer = ask(question)
    assert (answer["value"], said in answer["answer"]) == (value, True), answer["answer"]


@pytest.mark.parametrize(
    ("question", "status", "said"),
    [
        ("Why did the porch light dim?", "no_data", "No such change"),
        ("Why did the corner lamp dim today?", "no_data", "No such change"),
        ("Why did the TV get quieter?", "no_data", "No such change"),
        ("How bright is the porch light?", "no_data", "not recorded"),
        (
            "How warm is the water heater?",
            "no_data",
            "(set to 55°). The value that you asked for is not recorded.",
        ),
        ("How bright is the office?", "no_data", ""),
    ],
)
def test_nothing_else_is_given_in_its_place(ask, question, status, said):
    answer = ask(question)
    assert (answer["status"], answer["value"], said in answer["answer"]) == (status, None, True), answer[
        "answer"
    ]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("How warm was the thermostat yesterday?", pytest.approx((16 * 18 + 2 * 21) / 18, abs=0.001)),
        ("How often did the set point of the thermostat change yesterday?", 1),
        ("How often did the corner lamp dim yesterday?", 1),
        ("When was the thermostat turned down?", iso("31 22:00")),
    ],
)
def test_a_figure_is_that_of_the_level_and_not_of_the_state(ask, question, value):
    assert ask(question)["value"] == value
