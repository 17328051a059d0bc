from typing import Literal

import pytest
from msgspec import field

from copilot_core.errors import InvalidRequestError
from copilot_core.inputs import MAX_ITEMS, EntityId, Limit, Many, Moment, Name, Request, Text, checked


class Item(Request):
    entity_id: EntityId
    count: Limit = 3


class Order(Request):
    name: Name
    items: Many[Item] = ()
    speed: Literal["slow", "quick"] | None = None
    note: Text = ""
    at: Moment | None = None


def test_what_people_type_gives_the_same_as_a_clean_request():
    typed = {
        "name": " Tea ",
        "items": [None, {"entity_id": "Switch.Kettle ", "count": 5.0}],
        "speed": "QUICK",
    }

    assert checked(Order, {**typed, "note": None}) == Order("Tea", (Item("switch.kettle", 5),), "quick")


class Filter(Request):
    is_: bool | Name | Many[Name] | None = field(default=None, name="is")
    ends: tuple[Limit, Limit] | None = None


@pytest.mark.parametrize(("typed", "meant"), [(" on", "on"), ([" on", None], ("on",)), (False, False)])
def test_a_field_may_have_another_name_and_take_one_or_many(typed, meant):
    assert checked(Filter, {"is": typed, "ends": [1.0, 2]}) == Filter(meant, (1, 2))
    assert checked(Filter, Filter(meant)) == Filter(meant)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"is_": True}, "is_: is not a field here; use is, ends"),
        ({"is": ["on", 5]}, "is[1]: expected text, not 5"),
        ({"is": 5}, "is: expected text, not 5"),
        ({"ends": [1]}, "ends: expected a list of 2 items, not 1"),
        ({"ends": [1, None]}, "ends[1]: expected a number, not None"),
    ],
)
def test_such_a_field_is_named_as_it_is_written(fields, message):
    with pytest.raises(InvalidRequestError) as refusal:
        checked(Filter, fields)
    assert str(refusal.value) == message


def test_a_text_is_kept_as_it_is():
    assert checked(Order, {"name": "Tea", "note": " Two\nLines "}).note == " Two\nLines "


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": None}, "name: is required"),
        ({"name": "  "}, "name: must not be empty"),
        ({"name": "a" * 2001}, "name: is longer than 2000 characters"),
        ({"name": "a\ud800"}, "name: holds characters that are not valid text"),
        ({"note": "a\0"}, "note: holds characters that are not valid text"),
        ({"note": 5}, "note: expected text, not 5"),
        ({"nmae": "a"}, "nmae: is not a field here; use name, items, speed, note, at"),
        ({"speed": "warp"}, "speed: expected one of slow, quick, not 'warp'"),
        ({"at": "noon"}, "at: expected a time such as 2026-03-01T18:00, not 'noon'"),
        ({"at": "0001-01-01T00:00:00Z"}, "at: expected a year from 1971 to 2999, not 1"),
        ({"items": "kettle"}, "items: expected a list"),
        ({"items": [None] * (MAX_ITEMS + 1)}, "items: has 100001 items; send at most 100000 at a time"),
        ({"items": [None, 5]}, "items[1]: expected an object with named fields"),
        (
            {"items": [{"entity_id": "a.b\n c"}]},
            "items[0].entity_id: expected an entity id such as light.kitchen",
        ),
        ({"items": [{"entity_id": "a.b", "count": 1.5}]}, "items[0].count: expected a whole number, not 1.5"),
        ({"items": [{"entity_id": "a.b", "count": True}]}, "items[0].count: expected a number, not True"),
        (
            {"items": [{"entity_id": "a.b", "count": 10**400}]},
            "items[0].count: expected a number from 1 to 100",
        ),
    ],
)
def test_a_refusal_names_the_field_and_what_it_takes(fields, message):
    with pytest.raises(InvalidRequestError) as refusal:
        checked(Order, {"name": "Tea", **fields})

    assert str(refusal.value).startswith(message)


def test_a_record_that_a_program_has_built_is_checked_too():
    with pytest.raises(InvalidRequestError, match="count: expected a number from 1 to 100"):
        checked(Item, Item("a.b", 0))
