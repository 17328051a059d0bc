"""Routines that are spread over hours."""

from collections.abc import Iterable

import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import Action, Habit, TimeTrigger, WeekdayCondition
from tests.core.habits.household import Household, habits_of, the_habit

BLIND = "cover.bedroom"


def with_blind(hours: tuple[float, float], days: Iterable[int] | None = None, seed: int = 0) -> Household:
    """The blind goes up at any time between those hours, and down at any time of the afternoon."""
    home = Household(days=56, seed=seed)
    home.bustle()
    home.set(BLIND, home.at(-1), "closed")
    for day in home.days if days is None else days:
        home.set(BLIND, home.at(day, home.random.uniform(*hours)), "open")
        home.set(BLIND, home.at(day, home.random.uniform(14, 23)), "closed")
    return home


@pytest.mark.parametrize("seed", range(3))
def test_what_is_not_done_by_nine_is_done_by_ten(seed: int) -> None:
    learned = learn(with_blind((7, 10), seed=seed).observe())

    habit = habits_of(learned, BLIND, "open")[0]

    assert isinstance(habit.trigger, TimeTrigger)
    assert "09:15" <= habit.trigger.time <= "09:45"
    assert (habit.within_seconds, habit.conditions) == (1800, ())
    assert habit.confidence >= 0.7
    assert learned.holdouts[habit.id].examples


def test_on_workdays_only() -> None:
    home = with_blind((7, 10), days=[day for day in range(56) if day % 7 < 5])

    habit = habits_of(learn(home.observe()), BLIND, "open")[0]

    assert habit.conditions == (WeekdayCondition((0, 1, 2, 3, 4)),)


def test_a_punctual_routine_is_not_also_told_vaguely() -> None:
    habit = the_habit(learn(with_blind((7.99, 8.01)).observe()), BLIND, "open")

    assert (habit.trigger, habit.within_seconds) == (TimeTrigger("08:00"), 60)


@pytest.mark.parametrize("seed", range(4))
def test_the_households_busy_hours_are_no_routine(seed: int) -> None:
    home = Household(days=56, seed=seed)
    for number in range(12):
        times = sorted(
            home.at(home.random.choice(home.days), home.random.uniform(17, 23)) for _ in range(330)
        )
        for index, at in enumerate(times):
            home.set(f"light.lamp_{number}", at, ("on", "off")[index % 2])

    assert learn(home.observe()).habits == ()


def test_a_known_routine_outlives_the_refit_of_its_neighbour() -> None:
    home = Household(days=21)
    home.use("switch.pump", home.daily(8, spread=30), seconds=60)
    # Too few days to be found, but enough to be kept.
    home.use("switch.pump", home.daily(8.75, days=(0, 7, 14), spread=30), seconds=60)
    monday = Habit("b", TimeTrigger("08:45"), Action("switch.pump", "on"), 60, (WeekdayCondition((0,)),))
    daily = the_habit(learn(home.observe()), "switch.pump")

    learned = learn(home.observe(), [daily, monday])

    assert {(h.id, h.status) for h in habits_of(learned, "switch.pump")} == {
        (daily.id, "active"),
        ("b", "active"),
    }
