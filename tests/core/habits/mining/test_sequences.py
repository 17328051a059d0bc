"""Habits that follow a change."""

import numpy as np
import pytest

from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    Action,
    Habit,
    StateTrigger,
)
from copilot_core.habits.observations import Actor
from copilot_core.habits.replay import Chances, replay
from tests.core.habits.household import LAMP, MOTION, Household, habits_of, the_habit


@pytest.mark.parametrize("seed", range(5))
def test_two_weeks_of_wall_switch_use_yield_the_habit(seed: int) -> None:
    home = Household(days=14, seed=seed)
    home.bustle()
    home.link(per_day=2, share=0.9)

    (habit,) = learn(home.observe()).habits

    assert (habit.trigger, habit.action) == (StateTrigger(MOTION, "on"), Action(LAMP, "on"))
    assert (habit.status, habit.conditions, habit.within_seconds) == ("active", (), 15)


def test_the_evidence_is_that_of_the_replay() -> None:
    home = Household()
    home.link(share=0.8)
    observations = home.observe()

    habit = the_habit(learn(observations))

    chances, evidence = replay(observations, habit), habit.evidence
    hits = [chance.action_at for chance in chances if chance.action_at]
    assert (evidence.chances, evidence.hits, evidence.hits_by_hand) == (112, len(hits), len(hits))
    assert evidence.expected_rate < 0.05 < evidence.lower_bound < habit.confidence == len(hits) / 112
    assert (evidence.first_seen, evidence.last_seen) == (hits[0], hits[-1])
    assert evidence.days == len({home.local(at).date() for at in hits})
    assert evidence.usual_delay_seconds == pytest.approx(7.5, abs=1.5)
    assert evidence.week_hours[24 + 9] == sum(home.local(at).strftime("%u %H") == "2 09" for at in hits)
    assert (len(evidence.week_hours), sum(evidence.week_hours)) == (168, len(hits))
    assert evidence.examples == tuple(chances[-10:])


@pytest.mark.parametrize("seed", range(5))
def test_devices_that_only_share_busy_hours_have_no_habits(seed: int) -> None:
    home = Household(days=42, seed=seed)
    spells = home.moments(3)
    for number in range(14):
        home.use(f"light.lamp_{number}", home.after(spells, 0, 3600, share=0.8), seconds=None)

    assert learn(home.observe()).habits == ()


def test_the_quick_reactions_prove_a_link_that_is_often_slow() -> None:
    home = Household(days=12)
    causes = home.moments(1)
    home.use(MOTION, causes)
    starts = home.after(causes[::3], 1, 5) + home.after(causes[1::3] + causes[2::3], 600, 900)
    others = [home.random.uniform(home.at(0), home.at(12)) for _ in range(1100)]
    home.use(LAMP, starts + [at for at in others if all(not -60 < at - c < 900 for c in causes)], seconds=2)

    habit = the_habit(learn(home.observe()))

    assert (habit.trigger, habit.within_seconds) == (StateTrigger(MOTION, "on"), 900)


def test_two_routines_at_one_time_are_no_link() -> None:
    home = Household()
    home.use("switch.kettle", home.daily(7))
    home.use(LAMP, home.daily(7.1))

    assert the_habit(learn(home.observe())).kind == "routine"


def test_a_chain_is_not_also_told_from_end_to_end() -> None:
    home = Household()
    home.link()
    home.use(
        "fan.porch", home.after([c.at for c in home.changes[LAMP] if c.state == "on"], 20, 50, share=0.9)
    )

    assert the_habit(learn(home.observe()), "fan.porch").trigger == StateTrigger(LAMP, "on")


def test_one_action_can_have_two_triggers() -> None:
    home = Household()
    for sensor, days in ((MOTION, home.days[::2]), ("binary_sensor.gate", home.days[1::2])):
        causes = home.moments(3, days)
        home.use(sensor, causes)
        home.use(LAMP, home.after(causes))

    triggers = {habit.trigger for habit in habits_of(learn(home.observe()))}

    assert triggers == {StateTrigger(MOTION, "on"), StateTrigger("binary_sensor.gate", "on")}


def test_off_after_quiet_minutes() -> None:
    home = Household()
    for at in home.moments(3):
        visit = [at + 120 * step for step in range(home.random.randint(2, 5))]
        home.use(MOTION, visit, seconds=30)
        home.use(LAMP, [at + 5], seconds=visit[-1] + 30 + home.random.uniform(600, 640) - at - 5)

    habit = the_habit(learn(home.observe()), state="off")

    assert habit.trigger == StateTrigger(MOTION, "off", for_seconds=600)
    assert (habit.within_seconds, habit.confidence) == (45, 1)


def test_a_device_that_always_runs_equally_long() -> None:
    home = Household()
    for at in home.moments(2):
        home.use("fan.shower", [at], seconds=home.random.uniform(900, 1000))

    (habit,) = learn(home.observe()).habits

    assert (habit.trigger, habit.action.state) == (StateTrigger("fan.shower", "on", for_seconds=900), "off")


@pytest.mark.parametrize(
    ("button", "press"), [("event.remote", "double_press"), ("input_button.film", "pressed")]
)
def test_a_button_press_that_repeats(button: str, press: str) -> None:
    home = Household()
    presses = home.moments(2)
    for at in (home.at(-1), *presses):
        home.set(button, at, press)
    home.use(LAMP, home.after(presses))

    assert the_habit(learn(home.observe())).trigger == StateTrigger(button, press)


def test_coming_home() -> None:
    home = Household()
    arrivals = home.moments(1)
    home.use("person.ada", [at - 4 * 3600 for at in arrivals], 4 * 3600, ("not_home", "home"))
    home.use(
        "climate.hall", home.after(arrivals, 60, 280), states=("heat", "off"), settings={"temperature": 21.5}
    )

    habit = the_habit(learn(home.observe()), "climate.hall", "heat")

    assert habit.trigger == StateTrigger("person.ada", "home")
    assert habit.action.data == {"temperature": 21.5}


def test_only_steady_settings_are_part_of_the_action() -> None:
    home = Household()
    for day in home.days:
        home.link([day], settings={"brightness": 128, "color_temp_kelvin": home.random.uniform(2000, 6500)})

    assert the_habit(learn(home.observe())).action.data == {"brightness": 128}


def test_a_sensor_is_never_the_action() -> None:
    home = Household()
    causes = home.moments(4)
    home.use(LAMP, causes)
    home.use(MOTION, home.after(causes))

    assert learn(home.observe()).habits == ()


def test_a_moving_blind_is_one_action_of_whoever_started_it() -> None:
    home, blind = Household(), "cover.study"
    causes = home.moments(2)
    home.use(MOTION, causes)
    home.set(blind, home.at(-1), "closed")
    for at in home.after(causes):
        home.set(blind, at, "opening", actor=Actor.AUTOMATION)
        home.set(blind, at + 15, "open")
        closing = at + min(30 + home.random.expovariate(1 / 400), 1500)
        home.set(blind, closing, "closing")
        home.set(blind, closing + 15, "closed")

    (habit,) = learn(home.observe()).habits

    assert (habit.trigger, habit.action) == (StateTrigger(MOTION, "on"), Action(blind, "open"))
    assert habit.status == "automated"


def test_ignored_accounts_teach_nothing() -> None:
    home = Household()
    home.link(actor=Actor.IGNORED)

    learned = learn(home.observe())

    assert learned.habits == ()
    assert (learned.summary.actions_ignored, learned.summary.actions_by_hand) == (224, 0)


def test_a_hubs_own_rule_is_automated() -> None:
    home = Household()
    causes = home.moments(3)
    home.use(MOTION, causes)
    home.use(LAMP, home.after(causes, 0.1, 0.3))

    assert the_habit(learn(home.observe())).status == "automated"


def test_one_afternoon_of_play_does_not_make_a_habit_of_a_weak_link() -> None:
    home = Household()
    home.link([day for day in home.days if day != 20], per_day=2, share=0.3)
    play = [home.at(20, 12) + 60 * minute for minute in range(150)]
    home.use(MOTION, play, seconds=20)
    home.use(LAMP, home.after(play), seconds=20)

    assert [habit for habit in habits_of(learn(home.observe())) if not habit.conditions] == []


@pytest.mark.parametrize(("expected_rate", "stands_out"), [(0.3, True), (0.96, False)])
def test_what_would_nearly_always_happen_anyway_is_no_habit(expected_rate: float, stands_out: bool) -> None:
    at = np.arange(3000.0)
    habit = Habit("", StateTrigger(MOTION, "off"), Action(LAMP, "off"), 900)
    candidate = Candidate(habit, Chances(at, at, at + 1), 0, expected_rate, evidence=50, merit=1, days=60)

    assert candidate.stands_out(needed=10) == stands_out
