"""Habits of the clock and of the sun."""

from datetime import date

import pytest

from copilot_core.habits.clock import parse_time
from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    Habit,
    SunTrigger,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.times import DAY_SECONDS
from tests.core.habits.household import LAMP, Household, habits_of, the_habit


def minutes_off(habit: Habit, time: str) -> float:
    assert isinstance(habit.trigger, TimeTrigger)
    return (
        abs(
            (parse_time(habit.trigger.time) - parse_time(time) + DAY_SECONDS / 2) % DAY_SECONDS
            - DAY_SECONDS / 2
        )
        / 60
    )


def with_sun(home: Household) -> dict[str, list[float]]:
    """Days that grow by four minutes."""
    events = {
        "sunrise": [home.at(day, 7 - day / 30) for day in home.days],
        "sunset": [home.at(day, 18 + day / 30) for day in home.days],
    }
    home.set("sun.sun", home.at(-1), "below_horizon")
    for sunrise, sunset in zip(*events.values(), strict=True):
        home.set("sun.sun", sunrise, "above_horizon")
        home.set("sun.sun", sunset, "below_horizon")
    return events


@pytest.mark.parametrize("seed", range(3))
def test_two_weeks_in_a_home_of_one_lamp(seed: int) -> None:
    home = Household(days=14, seed=seed)
    home.use(LAMP, home.daily(6.75, home.random.sample(home.days, 12)))

    (habit,) = learn(home.observe()).habits

    assert minutes_off(habit, "06:45") <= 2
    assert (habit.conditions, habit.confidence) == ((), 12 / 14)


def test_several_a_day_and_one_across_midnight() -> None:
    home = Household()
    home.use(LAMP, home.daily(8) + home.daily(13.5) + home.daily(24))

    habits = habits_of(learn(home.observe()))

    assert len(habits) == 3
    for time in ("08:00", "13:30", "00:00"):
        assert any(minutes_off(habit, time) <= 1 and habit.confidence > 0.9 for habit in habits)


@pytest.mark.parametrize(
    ("zone", "first"),
    [
        ("Europe/Vienna", date(2025, 3, 17)),
        ("America/Chicago", date(2025, 10, 20)),
        ("Australia/Lord_Howe", date(2025, 9, 22)),
    ],
)
def test_a_routine_keeps_its_time_when_the_clocks_change(zone: str, first: date) -> None:
    home = Household(zone=zone, first=first)
    home.use(LAMP, home.daily(6.5, spread=50))

    habit = the_habit(learn(home.observe()))

    assert (habit.trigger, habit.evidence.hits, habit.confidence) == (TimeTrigger("06:30"), 28, 1)


def test_workdays_and_weekend_each_have_their_time() -> None:
    home = Household(days=42)
    home.use(LAMP, [home.daily(6.5 if day % 7 < 5 else 9, [day], spread=25)[0] for day in home.days])

    assert {(habit.trigger, habit.conditions) for habit in habits_of(learn(home.observe()))} == {
        (TimeTrigger("06:30"), (WeekdayCondition((0, 1, 2, 3, 4)),)),
        (TimeTrigger("09:00"), (WeekdayCondition((5, 6)),)),
    }


def test_once_a_week() -> None:
    home = Household(days=56)
    home.use("vacuum.robot", home.daily(10, home.days[5::7]), states=("cleaning", "docked"))

    (habit,) = learn(home.observe()).habits

    assert habit.conditions == (WeekdayCondition((5,)),)
    assert minutes_off(habit, "10:00") <= 2


@pytest.mark.parametrize(("sun", "offset"), [("sunset", 1200), ("sunrise", -900)])
def test_following_the_sun(sun: str, offset: int) -> None:
    home = Household(days=42)
    home.use(LAMP, home.after(with_sun(home)[sun], offset - 200, offset + 200))

    trigger = the_habit(learn(home.observe())).trigger

    assert isinstance(trigger, SunTrigger)
    assert trigger.sun == sun
    assert trigger.offset_seconds == pytest.approx(offset, abs=60)


@pytest.mark.parametrize("seed", range(4))
def test_a_time_near_sunrise_is_still_the_clocks(seed: int) -> None:
    home = Household(days=21, seed=seed)
    with_sun(home)
    home.use(LAMP, home.daily(6.75, spread=600))

    assert minutes_off(the_habit(learn(home.observe())), "06:45") <= 6
