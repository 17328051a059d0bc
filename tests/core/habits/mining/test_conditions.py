"""Conditions are found where they matter, and only there."""

import numpy as np
import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    NumericCondition,
    StateCondition,
    TimeCondition,
    WeekdayCondition,
)
from copilot_core.habits.observations import NumericTrack
from tests.core.habits.household import LAMP, MOTION, Household, the_habit


def test_a_time_of_day_across_midnight() -> None:
    home = Household()
    causes = [home.at(d, h + home.random.uniform(0, 1.5)) for d in home.days for h in range(d % 2, 24, 2)]
    home.use(MOTION, causes)
    home.use(LAMP, home.after(at for at in causes if not 2 <= home.local(at).hour < 21))

    assert the_habit(learn(home.observe())).conditions == (TimeCondition("21:00", "02:00"),)


@pytest.mark.parametrize("weekdays", [(0, 1, 2, 3, 4), (5, 6), (1, 3)])
def test_weekdays(weekdays: tuple[int, ...]) -> None:
    home = Household()
    home.link(when=lambda at: home.local(at).weekday() in weekdays)

    assert the_habit(learn(home.observe())).conditions == (WeekdayCondition(weekdays),)


@pytest.mark.parametrize(
    ("entity_id", "states"),
    [("person.ben", ("home", "not_home")), ("input_boolean.guests", ("on", "off"))],
)
def test_another_entitys_state(entity_id: str, states: tuple[str, str]) -> None:
    home = Household()
    home.use("person.ada", home.moments(1), states=("not_home", "home"))
    days = set(home.random.sample(home.days, 12))
    home.use(entity_id, [home.at(day, home.random.uniform(1, 3)) for day in days], 21 * 3600, states)
    home.link(days)
    home.link(sorted(set(home.days) - days), share=0)

    assert the_habit(learn(home.observe())).conditions == (StateCondition(entity_id, states[0]),)


def with_readings(home: Household, values: list[float]) -> NumericTrack:
    times = np.linspace(home.at(0), home.at(len(home.days)), len(values), endpoint=False)
    track = NumericTrack("sensor.level", times, np.array(values), device_class="illuminance")
    home.numbers[track.entity_id] = track
    return track


@pytest.mark.parametrize("side", ["below", "above"])
def test_a_threshold(side: str) -> None:
    home = Household()
    track = with_readings(home, [home.random.uniform(0, 200) for _ in range(600)])
    home.link(per_day=8, when=lambda at: (track.values[track.times < at][-1] < 80) == (side == "below"))

    assert the_habit(learn(home.observe())).conditions == (NumericCondition("sensor.level", **{side: 80}),)


def test_two_conditions_where_both_matter() -> None:
    home = Household(days=42)
    track = with_readings(home, [home.random.choice([10, 10, 10, 90]) for _ in range(900)])
    home.link(
        per_day=8, when=lambda at: track.values[track.times < at][-1] < 50 and home.local(at).weekday() < 5
    )

    assert set(the_habit(learn(home.observe())).conditions) == {
        NumericCondition("sensor.level", below=50),
        WeekdayCondition((0, 1, 2, 3, 4)),
    }


def test_two_conditions_of_which_neither_is_enough_alone() -> None:
    home = Household(days=56)
    track = with_readings(home, [home.random.choice([10, 10, 90, 90, 90]) for _ in range(1200)])
    home.link(
        per_day=12, when=lambda at: track.values[track.times < at][-1] < 50 and home.local(at).hour < 12
    )

    assert set(the_habit(learn(home.observe())).conditions) == {
        NumericCondition("sensor.level", below=50),
        TimeCondition("06:00", "11:30"),
    }


def test_a_condition_that_only_shows_in_a_long_window() -> None:
    home = Household(days=56)
    causes = home.moments(6)
    home.use(MOTION, causes)
    for at in causes:
        if home.random.random() < 0.35:
            home.use(LAMP, home.after([at], 1, 5), seconds=60)
        elif home.local(at).hour < 8:
            home.use(LAMP, home.after([at], 5, 900), seconds=60)

    habit = the_habit(learn(home.observe()))

    assert (habit.within_seconds, habit.confidence) == (900, 1)
    assert [type(condition) for condition in habit.conditions] == [TimeCondition]


@pytest.mark.parametrize("seed", range(8))
def test_random_misses_earn_no_condition(seed: int) -> None:
    home = Household(seed=seed)
    with_readings(home, [home.random.uniform(0, 200) for _ in range(600)])
    home.bustle()
    home.link(share=0.75)

    assert the_habit(learn(home.observe())).conditions == ()


def test_a_reading_that_follows_the_season_does_not_explain_a_new_habit() -> None:
    home = Household(days=60)
    with_readings(home, [day + home.random.uniform(-4, 4) for day in home.days])
    home.link(range(30), share=0)
    home.link(range(30, 60))

    habit = the_habit(learn(home.observe()))

    assert (habit.conditions, habit.confidence) == ((), 1)
