"""Alternatives, verbs that belong to one kind of thing, and figures of meters."""

from functools import partial

import pytest

from copilot_core.copilot import Copilot
from copilot_core.services.things import study_behaviour
from tests.core.ask import home
from tests.core.ask.home import DOOR, HALL, at, iso
from tests.core.sample_home import change, entity

MINUTE, HOUR = 60, 3600
BACK, PATIO, RADIO, TV = "binary_sensor.back", "binary_sensor.patio", "media_player.radio", "media_player.tv"
ROBOT, OVEN, PORCH, PUMP = "vacuum.robot", "switch.oven", "light.porch", "climate.pump"
WATER, DRYER, SUE = "sensor.water", "sensor.dryer", "person.sue"
_ADDED = [
    (entity(BACK, "Back door", device_class="door"), "off, 31 10:00 on, 31 10:01 off"),
    (entity(PATIO, "Terrassentür", device_class="door"), "off"),
    (
        entity(RADIO, "Radio", "kitchen", device_class="speaker"),
        "off, 31 07:00 idle, 31 08:00 playing, 31 08:30 idle, 31 20:00 off",
    ),
    (entity(TV, "TV", device_class="tv"), "off, 31 20:00 playing, 31 22:00 off"),
    (entity(ROBOT, "Dusty"), "docked, 31 10:00 cleaning, 31 10:40 returning, 31 10:45 docked"),
    (entity(OVEN, "Oven", "kitchen"), "off, 31 06:00 on, 31 16:00 off"),
    (entity(PORCH, "Porch light"), "off, 31 21:00 on, 31 21:10 off"),
    (entity(PUMP, "Split unit", "garden"), "off, 31 06:00 heat, 31 07:00 cool, 31 09:00 off"),
    (
        entity(WATER, "Water meter", device_class="water", unit="L", state_class="total_increasing"),
        "1000, 30 12:00 1100, 31 12:00 1400",
    ),
    (
        entity(DRYER, "Dryer energy", device_class="energy", unit="kWh", state_class="total_increasing"),
        "10, 31 12:00 12",
    ),
    (
        entity(SUE, "Sue"),
        "home, "
        + ", ".join(
            f"{day} 07:{day} not_home, {day} {hour}:00 home"
            for day, hour in ((23, 10), (24, 13), (25, 16), (27, 19), (30, 22), (31, 11))
        ),
    ),
]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """The test home, with more kinds of thing."""
    history = home.history()
    for added, written in _ADDED:
        first, *later = written.split(", ")
        history["changes"].append(change(added["entity_id"], first, at("23 00:00"), initial=True))
        for when, state in (each.rsplit(" ", 1) for each in later):
            history["changes"].append(change(added["entity_id"], state, at(when)))
    entities = [*home.DESCRIPTION["entities"], *(added for added, _ in _ADDED)]
    with Copilot(tmp_path_factory.mktemp("wordings")) as copilot:
        copilot.set_home({**home.DESCRIPTION, "entities": entities})
        copilot.add_events(history)
        study_behaviour(copilot.backend.services)
        yield partial(copilot.ask, now=home.NOW)


@pytest.mark.parametrize(
    ("question", "entity_ids"),
    [
        ("Which door was opened least yesterday, front or back?", [BACK]),
        ("Which door was opened less yesterday, the front or the back?", [BACK]),
        ("Which door was opened most yesterday, back or patio?", [BACK]),
        ("Did the front door open more than the back one yesterday?", [DOOR, BACK]),
        ("How often was the back or front door opened yesterday?", [BACK, DOOR]),
        ("Wie oft wurden Haus- und Terrassentür gestern geöffnet?", [DOOR, PATIO]),
        ("Which was on longest yesterday, the oven, the hall light or the porch light?", [OVEN]),
        ("Was the hall light on longer than the oven yesterday?", [HALL, OVEN]),
        ("Which got more use yesterday, the oven or the porch light?", [OVEN]),
        ("Which room got warmer yesterday?", [home.WARMTH]),
        ("Wie lange war das Verandalicht gestern an?", [PORCH]),
        ("What had the highest energy consumption yesterday?", [DRYER]),
    ],
)
def test_the_things_that_are_meant(ask, question, entity_ids):
    answer = ask(question)
    assert [result["entity_id"] for result in answer["results"]] == entity_ids, answer["answer"]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("When did Kim get back from work yesterday?", iso("31 17:00")),
        ("Wann kam Kim gestern aus der Schule?", iso("31 17:00")),
        ("When did Kim go to work yesterday?", iso("31 08:00")),
        ("When did Kim set off yesterday?", iso("31 08:00")),
        ("Wann ist Kim gestern los?", iso("31 08:00")),
        ("Wann ist Kim gestern losgegangen?", iso("31 08:00")),
        ("Wann ist Kim gestern gefahren?", iso("31 08:00")),
        ("Wann ist Kim gestern nach Hause gefahren?", iso("31 17:00")),
        ("How long were Kim and Max both home yesterday?", 15 * HOUR),
        ("Wie lange waren Kim und Max gestern zusammen unterwegs?", 6 * HOUR),
        ("How long was music playing in the kitchen yesterday?", 30 * MINUTE),
        ("Wie lange lief gestern Musik?", 30 * MINUTE),
        ("Wann ging gestern die Musik aus?", iso("31 08:30")),
        ("When did the radio start playing yesterday?", iso("31 08:00")),
        ("When did the radio stop playing yesterday?", iso("31 08:30")),
        ("When did something last play in the kitchen?", iso("31 08:00")),
        ("When did Dusty last clean?", iso("31 10:00")),
        ("Wie lange hat Dusty gestern geputzt?", 40 * MINUTE),
        ("When did the robot vacuum last dock?", iso("31 10:45")),
        ("How long did the split unit cool yesterday?", 2 * HOUR),
        ("How long did the split unit heat yesterday?", HOUR),
        ("How long was the garden below freezing yesterday?", 6 * HOUR),
        ("Wann gab es im Garten zuletzt Frost?", iso("31 04:00")),
        ("What was the coldest day in the garden this week?", iso("31 00:00")),
        ("What was our highest water usage this week?", 300),
        ("Höchster Wasserverbrauch diese Woche", 300),
        ("Wie viel Wasser haben wir von Montag bis Dienstag im Schnitt am Tag verbraucht?", 200),
        ("Wasserzählerstand Ende März", 1400),
        ("How many litres did we use yesterday?", 300),
        ("Wie viele Liter haben wir gestern verbraucht?", 300),
        ("gallons used yesterday", 79.2516),
        ("Wie viel Kubik Wasser haben wir gestern verbraucht?", 0.3),
        ("How warm was the study yesterday at 1 pm in fahrenheit?", 75.2),
        ("What was the water meter reading half an hour ago?", 1400),
        ("I should like to know when Kim left yesterday", iso("31 08:00")),
        ("May I ask when Kim left yesterday?", iso("31 08:00")),
        ("Seien Sie so gut und sagen Sie mir den Wasserverbrauch von gestern", 300),
    ],
)
def test_the_value(ask, question, value):
    answer = ask(question)
    assert (answer["status"], answer["value"]) == ("answered", value), answer["answer"]


def test_the_mean_of_a_meter_is_its_daily_use(ask):
    # What it counted while nobody listened arrives afterwards, so that day counts too.
    assert ask("average water usage")["value"] == pytest.approx(400 / (9 + 20 / 24), rel=0.01)


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("When was the oven last cleaned?", "no_data"),
        ("When did something last play in the hall?", "no_data"),
        ("When did Kim leave work yesterday?", "clarify"),
        ("When does Sue usually get home?", "no_data"),
        ("How much did we use yesterday?", "clarify"),
        ("How many cubic metres did we use yesterday?", "clarify"),
        ("Gasverbrauch gestern in kWh", "no_data"),
        ("How much water did we use half an hour ago?", "clarify"),
        ("Wie viel Gas wurde gestern um 15 Uhr verbraucht?", "clarify"),
        ("How much water are we using right now?", "clarify"),
        ("Wie warm war es gestern im Wintergarten?", "no_data"),
        ("max study RH yesterday", "no_data"),
    ],
)
def test_what_cannot_be_told(ask, question, status):
    assert ask(question)["status"] == status


def test_an_hour_or_a_weekday_stands_out(ask):
    assert ask("When did we use the most water yesterday?")["value"] == "12:00"
    assert ask("What is the busiest day of the week for the front door?")["value"] == "tuesday"


def test_usual_hours_come_from_the_history_where_there_is_no_habit(ask):
    text = ask("What time does Sue usually leave?")["answer"]
    assert text.startswith("Sue usually left around 07:26") and "between 07:23 and 07:31" in text


@pytest.mark.parametrize("question", ["Tiefstwert Study temperature 31.3.", "Flurlicht Einschaltdauer KW 13"])
def test_compounds_tell_the_language_of_a_terse_question(ask, question):
    answer = ask(question)
    assert (answer["status"], answer["language"]) == ("answered", "de")
