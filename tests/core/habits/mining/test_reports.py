"""What comes with the habits: holdouts, the summary and the watch list."""

import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    Example,
    StateTrigger,
)
from copilot_core.habits.replay import replay
from tests.core.habits.household import LAMP, MOTION, Household, the_habit


def test_a_holdout_replays_the_later_days() -> None:
    home = Household(days=42)
    home.link(share=0.8)
    learned = learn(home.observe())
    habit = the_habit(learned)

    holdout = learned.holdouts[habit.id]

    assert (holdout.start, holdout.end) == (home.at(28), home.at(42))
    assert list(holdout.examples) == replay(home.observe(), habit, holdout.start)


def test_a_holdout_is_not_fitted_to_its_own_days() -> None:
    home = Household(days=42)
    home.use(LAMP, home.daily(7, range(28), spread=25) + home.daily(7.1, range(28, 42), spread=25))
    learned = learn(home.observe())
    habit = the_habit(learned)

    examples = learned.holdouts[habit.id].examples

    assert habit.confidence == 1
    assert examples == tuple(Example(home.at(day, 7), None) for day in range(28, 42))


def test_no_holdout_where_the_earlier_days_support_no_fit() -> None:
    home = Household(days=21)
    home.bustle()
    home.link([3, 16, 17, 18, 19, 20])

    learned = learn(home.observe())

    assert (the_habit(learned).status, learned.holdouts) == ("active", {})


def test_a_new_home_is_told_what_is_watched_and_still_needed() -> None:
    home = Household(days=3)
    home.bustle()
    home.link()

    learned = learn(home.observe())

    assert learned.habits == ()
    assert [(habit.trigger, habit.status) for habit in learned.watching] == [
        (StateTrigger(MOTION, "on"), "unconfirmed")
    ]
    summary = learned.summary
    assert (summary.days_observed, summary.days_still_needed) == (3, 11)
    assert (summary.changes_seen, summary.actions_by_hand) == (120, 96)
    assert summary.candidates_tested > 0


@pytest.mark.parametrize("days", [0, 1, 30])
def test_an_empty_history(days: int) -> None:
    learned = learn(Household(days=days).observe())

    assert (learned.habits, learned.watching, learned.summary.changes_seen) == ((), (), 0)
