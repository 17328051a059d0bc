"""Automations that have stopped."""

import pytest

from copilot_core.copilot import Scope
from tests.core.checkup.story import DOOR, KETTLE, KIM, MOTION, NIGHT_LIGHT
from tests.core.sample_home import at

DORMANT = [("dormant", NIGHT_LIGHT)]


@pytest.fixture(autouse=True)
def automation(story):
    story.has(NIGHT_LIGHT, "on", reads=[MOTION])
    story.daily(KETTLE, range(20))
    story.daily(DOOR, range(20))


def run(story, days, trigger=None):
    for day in days:
        story.run(NIGHT_LIGHT, at(day, 18), trigger)


def test_it_names_the_trigger_that_went_quiet(story):
    run(story, range(12), MOTION)
    story.daily(MOTION, range(12), hours=[18])

    silent, dormant = story.findings(20)

    assert (silent["entity_id"], dormant["entity_id"]) == (MOTION, NIGHT_LIGHT)
    assert dormant["description"].startswith("“Night light” has not run for 8 days.")
    assert dormant["description"].endswith("Its trigger, the hall motion sensor, has gone quiet too.")
    assert dormant["evidence"]["runs"] == 12


def test_a_trigger_that_still_changes_points_to_the_conditions(story):
    run(story, range(12), MOTION)
    story.daily(MOTION, range(20))

    [finding] = story.findings(20)

    assert finding["evidence"]["trigger"]["is_quiet"] is False
    assert "conditions" in finding["advice"]
    assert "Bedingungen" in story.findings(language="de")[0]["advice"]


@pytest.mark.usefixtures("any_size")
def test_it_clears_with_the_next_run(story):
    run(story, range(12))
    assert story.found(20) == DORMANT

    story.run(NIGHT_LIGHT, at(20, 0.5))

    assert story.found(20.05) == []


@pytest.mark.parametrize("days", [[1, 2], [0, 3, 4, 5, 12], [d for d in range(19) if d % 7 < 5]])
def test_what_ran_seldom_or_pauses_as_usual_is_not_dormant(story, days):
    run(story, days)

    assert story.found(21) == []


def test_one_that_was_switched_off_gets_a_fresh_start(story):
    run(story, range(10))
    story.set(NIGHT_LIGHT, "off", at(10, 0))
    assert story.found(18) == []

    story.set(NIGHT_LIGHT, "on", at(19, 0))
    assert story.found(20) == []


def test_a_holiday_stops_an_automation_without_a_finding(story):
    story.has(KIM, "home")
    run(story, range(20))
    story.set(KIM, "not_home", at(20, 8))

    assert story.found(34) == []


def test_one_whose_trigger_is_gone_is_broken_and_not_also_dormant(story):
    run(story, range(12), MOTION)
    story.tell(20)
    del story.entities[MOTION]

    assert story.found() == [("broken", NIGHT_LIGHT)]


def test_when_an_automation_last_greeted_someone_is_for_them_and_admins(story):
    story.has(KIM, user_id="kim")
    story.has(NIGHT_LIGHT, reads=[KIM])
    run(story, range(12))

    assert story.found(20) == story.found(scope=Scope(user_id="kim")) == DORMANT
    assert story.found(scope=Scope(user_id="guest")) == []
