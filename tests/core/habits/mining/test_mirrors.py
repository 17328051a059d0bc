"""Groups and mirrors count once."""

from dataclasses import replace

import numpy as np
import pytest

from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import (
    StateTrigger,
)
from copilot_core.habits.observations import Actor
from tests.core.habits.household import LAMP, MOTION, Household, the_habit


def test_a_lamp_in_three_groups_has_one_habit() -> None:
    home = Household()
    home.link()
    for name, member in (("light.a", LAMP), ("light.b", "light.a"), ("light.c", "light.b")):
        home.copy(LAMP, name, lag=-0.01, members=(member,))

    learned = learn(home.observe())

    assert [(habit.trigger, habit.action.entity_id) for habit in learned.habits] == [
        (StateTrigger(MOTION, "on"), LAMP)
    ]
    assert learned.mirrors == ((LAMP, "light.a", "light.b", "light.c"),)
    assert (learned.summary.actions_by_hand, learned.summary.changes_mirrored) == (224, 3 * 224)


def test_a_mirror_without_a_member_list_is_recognised() -> None:
    home = Household()
    home.link(actor=Actor.UNKNOWN)
    home.copy(LAMP, "light.all")

    learned = learn(home.observe())

    assert learned.mirrors == ((LAMP, "light.all"),)
    assert [habit.action.entity_id for habit in learned.habits] == [LAMP]


@pytest.mark.parametrize(("members", "actor"), [((LAMP, "light.path"), Actor.UNKNOWN), ((), Actor.HAND)])
def test_a_group_of_separately_used_lamps_does_not_follow_them(
    members: tuple[str, ...], actor: Actor
) -> None:
    home = Household()
    home.link(home.days[::2], actor=actor)
    home.use("light.path", home.moments(4, home.days[1::2]), actor=actor)
    home.copy(LAMP, "light.outside", members=members)
    home.changes["light.outside"] += [replace(c, at=c.at + 0.1) for c in home.changes["light.path"]]

    learned = learn(home.observe())

    assert learned.mirrors == ()
    assert [(habit.trigger, habit.action.entity_id) for habit in learned.habits] == [
        (StateTrigger(MOTION, "on"), LAMP)
    ]


def test_a_lamp_driven_by_a_sensor_is_no_mirror_of_it() -> None:
    home = Household()
    home.use(MOTION, home.moments(3), actor=Actor.AUTOMATION)
    home.copy(MOTION, LAMP)

    learned = learn(home.observe())

    assert learned.mirrors == ()
    assert the_habit(learned).status == "automated"


def test_a_habit_keeps_its_id_when_its_lamp_turns_out_to_be_a_mirror() -> None:
    home = Household()
    home.link()
    known = the_habit(learn(home.observe()))
    home.copy(LAMP, "light.bulb", lag=-0.2)

    (habit,) = learn(home.observe(), [known]).habits

    assert (habit.id, habit.status, habit.action.entity_id) == (known.id, "active", "light.bulb")


def test_nightly_restarts_make_no_rules_and_are_disclosed() -> None:
    home = Household()
    for number in range(40):
        for day in home.days:
            home.set(f"light.lamp_{number}", home.at(day, 4) + number / 10, "on" if day % 2 else "off")
    observations = home.observe(gaps=[(home.at(day, 3), home.at(day, 4)) for day in home.days])
    found = {
        e: replace(track, changed=np.zeros_like(track.changed)) for e, track in observations.tracks.items()
    }

    learned = learn(replace(observations, tracks=found))

    assert (learned.habits, learned.mirrors, learned.summary.changes_seen) == ((), (), 0)
    assert learned.summary.days_not_listening == 1.2
