"""Replay, held to a plain reading of the definition of a chance."""

from dataclasses import replace
from datetime import date
from functools import cache

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from copilot_core.habits.model import (
    Action,
    Condition,
    Example,
    Habit,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.observations import Actor, NumericTrack, Observations
from copilot_core.habits.replay import replay
from tests.core.habits.household import LAMP, MOTION, Household

LINK = Habit("link", StateTrigger(MOTION, "on"), Action(LAMP, "on"), 60)
# A coarse grid makes changes, triggers and the edges of windows coincide.
STEP = 900
TIMES = st.sampled_from(["00:00", "01:45", "02:30", "03:00", "12:15", "23:45"])
TRIGGERS = st.one_of(
    st.builds(
        StateTrigger,
        st.sampled_from([MOTION, LAMP]),
        st.sampled_from(["on", "off"]),
        st.sampled_from([None, STEP]),
    ),
    st.builds(TimeTrigger, TIMES),
    st.builds(SunTrigger, st.sampled_from(["sunrise", "sunset"]), st.sampled_from([-STEP, 0, STEP])),
)
LEVELS = st.sampled_from([None, 1, 2])
CONDITIONS = st.one_of(
    st.builds(TimeCondition, TIMES, TIMES),
    st.builds(WeekdayCondition, st.sampled_from([(5,), (6,), (0, 6)])),
    st.builds(StateCondition, st.sampled_from([MOTION, "switch.absent"]), st.sampled_from(["on", "off"])),
    st.builds(NumericCondition, st.just("sensor.level"), LEVELS, LEVELS),
)


def random_history(home: Household) -> Observations:
    def moments() -> list[float]:
        return sorted(home.at(0) + STEP * step for step in home.random.sample(range(3 * 96), 150))

    sun = ("above_horizon", "below_horizon")
    for entity_id, states in ((MOTION, ("on", "off")), (LAMP, ("on", "off")), ("sun.sun", sun)):
        for at in moments():
            home.set(entity_id, at, home.random.choice(states), actor=home.random.choice(list(Actor)))
    levels = np.array(home.random.choices(range(4), k=150), np.float64)
    home.numbers["sensor.level"] = NumericTrack("sensor.level", np.array(moments()), levels)
    return home.observe(gaps=[(home.at(0, 10), home.at(0, 13))])


def naive_replay(home: Household, seen: Observations, habit: Habit) -> list[Example]:
    @cache
    def rows(entity_id: str) -> list[tuple[float, str, bool]]:
        track = seen.tracks.get(entity_id)
        if track is None:
            return []
        columns = zip(
            *(c.tolist() for c in (track.times, track.codes, track.changed, track.actors)), strict=True
        )
        return [
            (at, track.states[code], changed and actor != Actor.IGNORED)
            for at, code, changed, actor in columns
        ]

    def listening(start: float, end: float) -> bool:
        return any(first <= start and end <= last for first, last in seen.coverage)

    def firings() -> list[float]:
        trigger = habit.trigger
        if isinstance(trigger, TimeTrigger):
            return [home.at(day, int(trigger.time[:2]) + int(trigger.time[3:]) / 60) for day in home.days]
        if isinstance(trigger, SunTrigger):
            side = "above_horizon" if trigger.sun == "sunrise" else "below_horizon"
            return [
                at + trigger.offset_seconds for at, state, real in rows("sun.sun") if real and state == side
            ]
        wait, changes = trigger.for_seconds or 0, rows(trigger.entity_id)
        return [
            at + wait
            for at, state, real in changes
            if real and state == trigger.state and listening(at, at + wait)
            if not any(at < other <= at + wait for other, _, _ in changes)
        ]

    def holds(condition: Condition, at: float, read_at: float) -> bool:
        if isinstance(condition, WeekdayCondition):
            return home.local(at).weekday() in condition.weekdays
        if isinstance(condition, TimeCondition):
            now, after, before = home.local(at).strftime("%H:%M"), condition.after, condition.before
            return after <= now < before if after <= before else now >= after or now < before
        if isinstance(condition, StateCondition):
            return [state for when, state, _ in rows(condition.entity_id) if when < read_at][-1:] == [
                condition.state
            ]
        track = seen.numbers[condition.entity_id]
        values = [value for when, value in zip(track.times, track.values, strict=True) if when < read_at]
        return bool(values) and (condition.above or -1) < values[-1] < (condition.below or 9)

    examples = []
    for at in firings():
        begin, deadline = at - habit.within_seconds * (habit.kind == "routine"), at + habit.within_seconds
        before = [state for when, state, _ in rows(LAMP) if when <= begin]
        following = [
            (when, real) for when, state, real in rows(LAMP) if begin < when <= deadline and state == "on"
        ]
        is_chance = (
            before[-1:] == ["off"] and listening(begin, deadline) and (not following or following[0][1])
        )
        if is_chance and all(holds(condition, at, begin) for condition in habit.conditions):
            examples.append(Example(at, following[0][0] if following else None))
    return examples


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 1000),
    # Each holds a change of the clocks.
    first=st.sampled_from([date(2025, 3, 29), date(2025, 10, 25)]),
    habit=st.builds(
        Habit,
        st.just("any"),
        TRIGGERS,
        st.just(LINK.action),
        st.sampled_from([STEP, 2 * STEP]),
        st.lists(CONDITIONS, max_size=2).map(tuple),
    ),
)
def test_replay_agrees_with_the_naive_reading(seed: int, first: date, habit: Habit) -> None:
    home = Household(days=3, seed=seed, first=first)
    observations = random_history(home)

    assert replay(observations, habit) == naive_replay(home, observations, habit)


def test_a_hit_a_miss_and_what_is_no_chance() -> None:
    home = Household(days=1)
    hit, miss, already_on, not_listening, unfinished = (home.at(0, hour) for hour in (8, 10, 12, 14, 23.99))
    home.use(MOTION, [hit, miss, already_on, not_listening, unfinished], seconds=5)
    home.use(LAMP, [hit + 60, miss + 61, already_on - 10], seconds=100)
    observations = home.observe(gaps=[(not_listening + 30, not_listening + 90)])

    assert replay(observations, LINK) == [Example(hit, hit + 60), Example(miss, None)]
    assert replay(observations, LINK, start=hit + 1) == [Example(miss, None)]
    assert replay(observations, LINK, end=miss + 59) == [Example(hit, hit + 60)]


def test_leaving_counts_but_the_days_away_do_not() -> None:
    home = Household(days=6)
    home.use("person.ada", [home.at(1, 9)], 3 * 86400, ("not_home", "home"))
    home.use(LAMP, [])
    routine = replace(LINK, trigger=TimeTrigger("12:00"))
    on_leaving = replace(LINK, trigger=StateTrigger("person.ada", "not_home"))

    assert [chance.at for chance in replay(home.observe(), routine)] == [
        home.at(day, 12) for day in (0, 4, 5)
    ]
    assert replay(home.observe(), on_leaving) == [Example(home.at(1, 9), None)]
