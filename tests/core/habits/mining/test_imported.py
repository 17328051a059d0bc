"""Imported rules are hypotheses."""

from dataclasses import replace

import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    Action,
    Habit,
    StateTrigger,
    WeekdayCondition,
)
from copilot_core.habits.observations import Actor
from tests.core.habits.household import LAMP, MOTION, Household, the_habit

FIGURES = {"confidence": 0.9}
RULE = Habit(
    "theirs", StateTrigger(MOTION, "on"), Action(LAMP, "on"), 120, status="unconfirmed", imported=FIGURES
)


def test_a_rule_that_is_borne_out_keeps_its_terms_and_has_no_twin() -> None:
    home = Household()
    home.link(share=0.8)

    (habit,) = learn(home.observe(), [RULE]).habits

    assert (habit.id, habit.status, habit.within_seconds, habit.imported) == (
        "theirs",
        "active",
        120,
        FIGURES,
    )
    assert habit.confidence == habit.evidence.hits / 112


def test_a_rule_that_holds_only_under_a_condition_takes_it_on() -> None:
    home = Household()
    home.link(when=lambda at: home.local(at).weekday() > 4)

    (habit,) = learn(home.observe(), [RULE]).habits

    assert (habit.id, habit.status, habit.imported) == ("theirs", "active", FIGURES)
    assert habit.conditions == (WeekdayCondition((5, 6)),)


def test_a_rule_that_our_history_contradicts_stays_unconfirmed() -> None:
    home = Household()
    home.link(share=0.1)

    (habit,) = learn(home.observe(), [replace(RULE, status="active")]).habits

    assert (habit.status, habit.evidence.chances) == ("unconfirmed", 112)


@pytest.mark.parametrize("present", [(), (MOTION,), (LAMP,)])
def test_a_rule_about_unknown_entities_is_kept(present: tuple[str, ...]) -> None:
    home = Household()
    for entity_id in present:
        home.use(entity_id, home.moments(2))

    assert learn(home.observe(), [RULE]).habits == (RULE,)


def test_a_rule_from_a_lamp_to_its_mirror_is_never_confirmed() -> None:
    home = Household()
    home.use(LAMP, home.moments(3), actor=Actor.UNKNOWN)
    home.copy(LAMP, "light.all")
    rule = replace(RULE, trigger=StateTrigger(LAMP, "on"), action=Action("light.all", "on"))

    assert [habit.status for habit in learn(home.observe(), [rule]).habits] == ["unconfirmed"]


def test_a_rule_imported_after_its_twin_was_mined_makes_one_habit_with_the_older_id() -> None:
    home = Household()
    home.link()
    mined = the_habit(learn(home.observe()))

    (habit,) = learn(home.observe(), [mined, RULE]).habits

    assert (habit.id, habit.status, habit.imported) == (mined.id, "active", FIGURES)
