"""Automations that work against each other, and those that work together."""

import pytest

from tests.core.checkup.story import AN_EVENT, DOOR, KETTLE, LIGHT, MOTION, NIGHT_LIGHT, SAVER
from tests.core.sample_home import at


@pytest.fixture(autouse=True)
def automations(story):
    story.has(NIGHT_LIGHT)
    story.has(SAVER)


def on_then_off(story, days, seconds):
    for day in days:
        story.set(LIGHT, "on", at(day, 18), by=NIGHT_LIGHT, trigger=MOTION)
        story.set(LIGHT, "off", at(day, 18) + seconds, by=SAVER)


def test_opposite_ways_within_moments_until_one_waits(story):
    on_then_off(story, range(4), 3)

    [finding] = story.findings(4)
    assert finding["description"] == (
        "“Saver” has reversed what “Night light” did to the hall light 4 times, usually after 3 seconds."
    )
    assert [each["entity_id"] for each in finding["automations"]] == [NIGHT_LIGHT, SAVER]
    assert "arbeiten gegeneinander" in story.findings(language="de")[0]["title"]

    on_then_off(story, range(4, 10), 600)
    assert story.findings(10) == []


def test_a_cupboard_light_follows_its_door_on_and_off(story):
    for day in range(5):
        story.pulse(DOOR, at(day, 18), 4)
        story.set(LIGHT, "on", at(day, 18) + 0.1, by=NIGHT_LIGHT, trigger=DOOR)
        story.set(LIGHT, "off", at(day, 18) + 4.1, by=SAVER, trigger=DOOR)

    assert story.findings(5) == []


def test_two_that_answer_one_change_of_a_sensor_differently(story):
    for day in range(5):
        story.pulse(DOOR, at(day, 18), 60)
        story.set(LIGHT, "on", at(day, 18) + 0.1, by=NIGHT_LIGHT, trigger=DOOR)
        story.set(LIGHT, "off", at(day, 18) + 0.2, by=SAVER, trigger=DOOR)

    assert story.found(5) == [("conflict", NIGHT_LIGHT)]


def test_a_rare_coincidence_is_no_conflict(story):
    for day in range(30):
        on_then_off(story, [day], 5 if day % 9 == 2 else 600)

    assert story.findings(30) == []


def follow_each_other(story, steps):
    """One copies the light to the kettle, and the other gives the light the opposite of the kettle."""
    story.set(LIGHT, "on", at(0, 18))
    rounds = [(KETTLE, "on"), (LIGHT, "off"), (KETTLE, "off"), (LIGHT, "on")]
    for step in range(steps):
        by, trigger = ((NIGHT_LIGHT, LIGHT), (SAVER, KETTLE))[step % 2]
        story.set(*rounds[step % 4], at(0, 18) + 1 + step, by=by, trigger=trigger)


def test_one_loop_is_a_finding_for_two_weeks(story):
    follow_each_other(story, 40)

    [finding] = story.findings(1)

    assert (finding["evidence"]["pattern"], finding["evidence"]["times"]) == ("loop", 1)
    assert set(finding["evidence"]["devices"]) == {LIGHT, KETTLE}
    assert story.findings(16) == []


def test_going_round_once_is_no_loop(story):
    follow_each_other(story, 3)

    assert story.findings(1) == []


def test_handing_over_from_one_lamp_of_a_group_to_another_is_no_conflict(story):
    story.has("light.all", "on", members=[LIGHT, "light.desk"])
    for day in range(5):
        story.set("light.all", "off", at(day, 18), by=SAVER)
        story.set("light.all", "on", at(day, 18) + 1, by=NIGHT_LIGHT)
    assert story.findings(5) == []

    for automation in (SAVER, NIGHT_LIGHT):
        story.has(automation, controls=["light.all"])
    assert story.found(6) == [("conflict", SAVER)]


@pytest.mark.parametrize(("spread", "is_conflict"), [(0, True), (5, False)])
def test_an_event_that_comes_as_unevenly_as_a_hand_may_be_a_remote(story, spread, is_conflict):
    for day in range(5):
        story.set(LIGHT, "on", at(day, 18), by=NIGHT_LIGHT)
        story.set(LIGHT, "off", at(day, 18) + 3 + day * spread, by=SAVER, trigger=AN_EVENT)

    assert bool(story.findings(5)) == is_conflict


def test_dismissing_a_clash_does_not_hide_the_loop_that_follows(story):
    on_then_off(story, range(1, 5), 3)
    story.copilot.dismiss_finding(story.findings(5)[0]["id"])
    assert story.findings() == []

    follow_each_other(story, 40)

    assert [each["evidence"]["pattern"] for each in story.findings(6)] == ["loop"]
