"""Who does what, and who undoes what."""

import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.observations import Actor
from tests.core.habits.household import LAMP, MOTION, Household


def test_each_user_has_their_own_share_and_settings() -> None:
    home = Household(days=10)
    home.use(LAMP, home.daily(8) + home.daily(12) + home.daily(16), user="ada", settings={"brightness": 250})
    home.use(LAMP, home.daily(20), user="ben", settings={"brightness": 40})

    assert [
        (p.user, p.actions, p.share, p.usual_state, p.usual_settings, p.preferred, p.avoided)
        for p in learn(home.observe()).preferences
    ] == [
        ("ada", 60, 0.75, "on", {"brightness": 250}, True, False),
        ("ben", 20, 0.25, "on", {"brightness": 40}, True, False),
    ]


@pytest.mark.parametrize(("delay", "reversals"), [(30, 10), (3600, 0)])
def test_undoing_an_automation_counts_only_soon_after(delay: int, reversals: int) -> None:
    home = Household(days=10)
    home.use(LAMP, home.daily(8), actor=Actor.AUTOMATION)
    for at in home.daily(20):
        home.set(LAMP, at, "on", actor=Actor.AUTOMATION)
        home.set(LAMP, at + delay, "off", user="ben")

    (found,) = learn(home.observe()).preferences

    assert (found.user, found.reversals, found.reversal_share) == ("ben", reversals, reversals / 20)
    assert (found.avoided, found.preferred) == (bool(reversals), not reversals)
    assert found.reversed_state == ("on" if reversals else None)


def test_too_little_or_the_wrong_evidence_gives_nothing() -> None:
    home = Household(days=10)
    home.use("light.one_day", home.moments(8, [2]), user="ada")
    home.use("light.wall_switch", home.moments(2))
    home.use("light.guest", home.moments(2), user="ben", actor=Actor.IGNORED)
    home.use("light.program", home.moments(2), user="ben", actor=Actor.AUTOMATION)
    home.use(MOTION, home.moments(2), user="ada")

    assert learn(home.observe()).preferences == ()
