"""What an asker may not see can neither be counted nor worked out."""

import pytest

from copilot_core.errors import UnknownNameError
from copilot_core.figures.errors import CannotTellError
from copilot_core.home.scope import Scope
from tests.core.things.homes import helper

LAMP, KIM = "light.lamp", Scope(user_id="kim")


def by(user_id, name):
    return {"context": {"id": name, "user_id": user_id}}


@pytest.fixture
def home(small):
    small.describe(
        helper("light", "Lamp"),
        helper("light", "Hall"),
        helper("person", "Kim", user_id="kim"),
        helper("person", "Sam", user_id="sam"),
        helper("automation", "Welcome", reads=[{"entity_id": "person.sam"}]),
        users=[{"user_id": "kim"}, {"user_id": "sam"}],
    )
    causes = [by("kim", "a"), by("sam", "b"), by(None, "c"), by(None, "run")]
    small.record(
        72,
        runs=[{"at": 6.9999, "context": {"id": "run"}, "entity_id": "automation.welcome"}],
        light__lamp=[(0, "off")]
        + [row for n, cause in enumerate(causes) for row in ((2 * n + 1, "on", cause), (2 * n + 2, "off"))],
        light__hall=[(0, "off"), (1, "on"), (2, "off")],
        person__kim=[(0, "home"), (10, "not_home"), (40, "home")],
        person__sam=[(0, "home"), (12, "not_home"), (50, "home")],
    )
    return small


def causes(found):
    return {group.key: group.figure.value for group in found.groups}


def test_a_hidden_person_is_not_told_from_a_wall_switch(home):
    assert causes(home.ask(LAMP, "count", group_by="cause")) == dict.fromkeys(
        ["automation.welcome", "hand", "person.kim", "person.sam"], 1
    )
    assert causes(home.ask(LAMP, "count", scope=KIM, group_by="cause")) == {
        "automation": 1,
        "hand": 2,
        "person.kim": 1,
    }
    assert home.ask({"entity": LAMP, "by": "person.kim"}, "duration", scope=KIM).value == 3600
    with pytest.raises(UnknownNameError):
        home.ask({"entity": LAMP, "by": "person.sam"}, "count", scope=KIM)
    with pytest.raises(CannotTellError):
        home.ask({"entity": LAMP, "by": "automation.welcome"}, "count", scope=KIM)
    assert home.ask("automation.welcome", "count", scope=KIM).value is None


def test_a_change_without_a_known_cause_is_missing_data(home):
    found = home.ask({"entity": "light.hall", "by": "hand"}, "count")

    assert (found.value, found.figure.coverage) == (None, 0)


def test_the_household_is_unknown_to_who_cannot_see_everybody(home):
    away = {"thing": "household", "is": False}

    assert home.ask(away, "duration", unit="h").value == 28
    assert home.ask(LAMP, "share", {"trip": "last"}).figure.asked == 28 * 3600 * 10**6
    assert home.ask(away, "duration", scope=KIM).value is None
    assert home.ask(LAMP, "count", scope=KIM, while_=[away]).value is None
    with pytest.raises(CannotTellError):
        home.ask(LAMP, "count", {"trip": "last"}, scope=KIM)


def test_a_hidden_thing_looks_like_one_that_does_not_exist(home):
    scope, hidden = Scope(admin=True, entity_ids=frozenset([LAMP])), home.thing("light.hall")["thing"]

    def refusal(field, name):
        with pytest.raises(UnknownNameError) as raised:
            home.ask({field: name}, "count", scope=scope)
        return str(raised.value).replace(name, "")

    assert refusal("thing", hidden) == refusal("thing", "thing_99")
    assert refusal("entity", "light.hall") == refusal("entity", "light.none")
    assert home.ask({"domain": "light"}, "count", scope=scope).value == 4
