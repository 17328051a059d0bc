"""When an entity has no data, and when being unavailable means off."""

import pytest

from tests.core.sample_home import START, change, entity

HOUR, DAY = 3600, 86_400
LAMP, TV = "light.lamp", "media_player.tv"
HOME = {"time_zone": "Europe/Berlin", "entities": [entity(LAMP, "Lamp"), entity(TV, "TV", device_class="tv")]}


@pytest.fixture
def home(empty):
    empty.set_home(HOME)
    return empty


def ask(copilot, question):
    return copilot.ask(question, now="2026-03-12T12:00")


def test_what_the_recorder_leaves_out_has_no_data_for_a_gap_but_keeps_what_we_heard(home):
    first = [change(key, "off", START) for key in (LAMP, TV)]
    home.add_events({"changes": first, "coverage": [[START, START + DAY]]})
    whole = [START, START + 5 * DAY]

    home.add_events({"unrecorded": {"entity_ids": [LAMP, "light.unknown"], "span": whole}})
    home.add_events({"coverage": [whole]})

    question = "How often did the {} turn on on {} March?"
    assert [ask(home, question.format(*each))["value"] for each in (("lamp", 2), ("lamp", 4), ("TV", 4))] == [
        0,
        None,
        0,
    ]


def days_of(copilot, entity_id, day):
    """`day` lists the hours and states of each of ten days."""
    changes = [
        change(entity_id, state, START + n * DAY + hours * HOUR) for n in range(10) for hours, state in day
    ]
    copilot.add_events({"changes": changes, "coverage": [[START, START + 10 * DAY + 12 * HOUR]]})


@pytest.mark.parametrize(
    ("entity_id", "day"),
    [
        (LAMP, [(19, "on"), (20, "unavailable"), (20.01, "on"), (22.01, "unavailable")]),
        (TV, [(18.99, "off"), (19, "on"), (22, "off"), (22.2, "unavailable")]),
    ],
)
def test_coming_back_is_turning_on_where_that_is_its_habit(home, entity_id, day):
    days_of(home, entity_id, day)
    name = entity_id.partition(".")[2]

    lasted = ask(home, f"How long was the {name} on on 8 March?")

    assert ask(home, f"How often did the {name} turn on on 8 March?")["value"] == 1
    assert (lasted["value"], "no data" in lasted["answer"]) == (3 * HOUR, False)
    assert ask(home, f"Is the {name} on?")["value"] == "off"
    assert ask(home, f"How long was the {name} unavailable on 8 March?")["value"] > 20 * HOUR


@pytest.mark.parametrize(
    "day",
    [
        [(0, "on"), (3, "unavailable"), (4, "on"), (15, "unavailable"), (15.6, "on")],
        [(0, "off"), (3, "unavailable"), (15, "off")],
    ],
    ids=["stays on", "stays off"],
)
def test_a_drop_out_counts_for_nothing(home, day):
    days_of(home, LAMP, day)
    reply = ask(home, "How often did the lamp turn on on 8 March?")
    assert (reply["value"], "no data" in reply["answer"]) == (0, True)
