"""Habits over time: ids, fading, holidays and automation."""

import pickle

import msgspec
import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    Action,
    Habit,
    NumericCondition,
    StateTrigger,
    TimeTrigger,
)
from copilot_core.habits.observations import Actor
from copilot_core.json_object import as_json
from tests.core.habits.household import LAMP, MOTION, Household, habits_of, the_habit


def relearn(home: Household, *untils: int) -> list[Habit]:
    """The lamp's one habit after each of several runs."""
    known: tuple[Habit, ...] = ()
    seen = []
    for until in untils:
        learned = learn(home.observe(since=max(0, until - 60), until=until), known)
        known = learned.habits
        seen.append(the_habit(learned))
    return seen


def test_learning_is_deterministic_picklable_and_stable() -> None:
    home = Household()
    home.bustle()
    home.link(share=0.8, user="ada")
    learned = learn(home.observe())

    assert pickle.loads(pickle.dumps(learned)) == learned == learn(home.observe())
    assert learn(home.observe(), learned.habits) == learned
    assert msgspec.convert(as_json(the_habit(learned)), Habit) == the_habit(learned)
    assert "porch" not in the_habit(learned).id


def test_the_id_survives_a_drifting_time() -> None:
    home = Household(days=100)
    home.use(LAMP, [home.daily(7 + day / 200, [day])[0] for day in home.days])

    habits = relearn(home, 20, 60, 100)

    assert len({habit.id for habit in habits}) == 1
    assert len({habit.trigger for habit in habits}) == 3


def test_the_id_survives_a_new_window_and_threshold() -> None:
    home = Household()
    home.link()
    old = Habit(
        "old", StateTrigger(MOTION, "on"), Action(LAMP, "on"), 300, (NumericCondition("sensor.x", below=3),)
    )

    habit = the_habit(learn(home.observe(), [old]))

    assert (habit.id, habit.status, habit.within_seconds, habit.conditions) == ("old", "active", 15, ())


def test_a_habit_fades_and_comes_back() -> None:
    home = Household(days=70)
    home.link(range(30))
    home.link(range(30, 45), share=0)
    home.link(range(45, 70))

    habits = relearn(home, 30, 31, 36, 45, 60, 70)

    assert [habit.status for habit in habits] == ["active", "active", "faded", "faded", "active", "active"]
    assert len({habit.id for habit in habits}) == 1


def test_a_habit_fades_when_its_chances_stop_arising() -> None:
    home = Household(days=100)
    home.bustle()
    home.link(range(30))

    habits = relearn(home, 30, 34, 45, 100)

    assert [habit.status for habit in habits] == ["active", "active", "faded", "faded"]
    assert habits[-1].evidence.last_seen == habits[0].evidence.last_seen


def test_a_habit_that_stopped_before_it_was_known_is_not_reported() -> None:
    home = Household(days=42)
    home.link(range(34))
    home.link(range(34, 42), share=0)

    assert learn(home.observe()).habits == ()


def test_a_routine_that_moves_by_hours_is_a_new_one() -> None:
    home = Household(days=60)
    home.use(LAMP, home.daily(7, range(50), spread=25) + home.daily(9, range(50, 60), spread=25))
    known = learn(home.observe(until=50)).habits

    new, old = sorted(habits_of(learn(home.observe(), known)), key=lambda habit: habit.status)

    assert (old.id, old.status) == (known[0].id, "faded")
    assert (new.trigger, new.status, new.confidence) == (TimeTrigger("09:00"), "active", 1)
    assert new.evidence.since == pytest.approx(home.at(50, 9), abs=600)


@pytest.mark.parametrize("tracked", [True, False])
def test_two_weeks_away_fade_nothing(tracked: bool) -> None:
    home, at_home = Household(days=44), range(30)
    home.bustle(at_home)
    home.link(at_home)
    home.use("switch.kettle", home.daily(7, at_home))
    home.use("light.deterrent", home.daily(20), actor=Actor.AUTOMATION)
    if tracked:
        home.set("person.ada", home.at(-1), "home")
        home.set("person.ada", home.at(29, 23), "not_home")
    before = learn(home.observe(until=30))

    after = learn(home.observe(), before.habits)

    assert {h.id: h.status for h in after.habits} == {h.id: h.status for h in before.habits}
    assert after.summary.days_away == 14
    kettle = the_habit(after, "switch.kettle")
    assert (kettle.status, kettle.confidence) == ("active", 1 if tracked else 30 / 44)


def test_a_stuck_tracker_does_not_hide_a_lived_in_home() -> None:
    home = Household()
    home.link()
    home.set("person.ada", home.at(-1), "home")
    home.set("person.ada", home.at(2), "not_home")

    assert the_habit(learn(home.observe())).evidence.chances == 112


def test_time_without_data_fades_nothing() -> None:
    home = Household(days=400)
    home.use(LAMP, home.daily(7, range(20)))

    habit = the_habit(learn(home.observe(gaps=[(home.at(20), home.at(399, 23.9))])))

    assert (habit.status, habit.evidence.chances) == ("active", 20)


def test_a_few_days_of_data_leave_a_known_habit_alone() -> None:
    home = Household()
    home.use(LAMP, home.daily(7))
    known = learn(home.observe()).habits

    assert [h.status for h in learn(home.observe(since=26), known).habits] == ["active"]


def test_a_habit_is_automated_while_an_automation_does_it() -> None:
    home = Household(days=40)
    home.link(range(28))
    home.link(range(28, 34), actor=Actor.AUTOMATION)
    home.link(range(34, 40))

    habits = relearn(home, 28, 29, 40)

    assert [habit.status for habit in habits] == ["active", "automated", "active"]
    assert len({habit.id for habit in habits}) == 1
    assert (habits[1].evidence.hits_by_hand, habits[1].evidence.hits_automated) == (112, 4)
