"""What a user says of a thing holds, and so does its id."""

import pytest

from copilot_core.copilot import Copilot, CopilotError, Scope
from tests.core.things.homes import PLUG, THERMOMETER, described, device, part, sensor, sources, things_of

POWER, RELAY = "sensor.plug_3_power", "switch.plug_3"
DEVICES = (
    device("Plug 3", *PLUG, area="Cellar"),
    device("Dishwasher", sensor("Operation state", "enum"), area="Cellar"),
    device("A1", *THERMOMETER, area="Cellar"),
    device("OLED55", part("media_player", "", "tv"), area="Den"),
    device("TV corner", *PLUG, area="Den"),
)


@pytest.fixture
def copilot(empty):
    empty.set_home(described(*DEVICES))
    return empty


def renamed(home, old, new):
    def swapped(each, key, old, new):
        return {**each, key: each[key].replace(old, new)}

    ids = [text.lower().replace(" ", "_") for text in (old, new)]
    entities = [swapped(swapped(each, "name", old, new), "entity_id", *ids) for each in home["entities"]]
    return home | {
        "entities": entities,
        "devices": [swapped(each, "name", old, new) for each in home["devices"]],
    }


def test_a_correction_holds_through_a_restart_and_a_rename(folder):
    with Copilot(folder) as copilot:
        copilot.set_home(described(*DEVICES))
        thing_id = copilot.set_thing(POWER, kind="washer", name="Bertha")["id"]
    with Copilot(folder) as copilot:
        copilot.set_home(renamed(described(*DEVICES), "Plug 3", "Fairy lights"))
        thing = things_of(copilot).get(thing_id)

    assert (thing.kind, thing.name, thing.ground) == ("washer", "Bertha", "user")
    assert sources(thing, "running") == ["sensor.fairy_lights_power"]


def test_a_replaced_plug_takes_over_the_id_and_what_was_said(copilot):
    thing_id = copilot.set_thing(POWER, kind="washer")["id"]
    copilot.set_home(described(*DEVICES[1:], device("New", *PLUG, device_id="new")))

    copilot.merge_entity(POWER, "sensor.new_power")

    thing = things_of(copilot).of_entity("switch.new")
    assert (thing.thing_id, thing.kind) == (thing_id, "washer")


def test_a_plug_that_is_said_to_be_the_dishwasher_joins_it(copilot):
    thing_id = copilot.set_thing("Plug 3", kind="Dishwasher")["id"]

    (thing,) = things_of(copilot).of_kind("dishwasher")
    assert (thing.thing_id, sources(thing, "power"), sources(thing, "running")) == (
        thing_id,
        [POWER],
        ["sensor.dishwasher_operation_state"],
    )


def test_a_chosen_source_brings_its_device_along_and_leaves_the_room(copilot):
    copilot.set_thing(POWER, kind="freezer", sources={"temperature": ["sensor.a1_temperature"]})

    things = things_of(copilot)
    assert things.of_entity("sensor.a1_humidity").kind == "freezer"
    assert things.room("cellar").aspects == {}


def test_a_part_is_detached_and_that_is_undone(copilot):
    copilot.set_thing("media_player.oled55", detach=["switch.tv_corner"])
    assert sources(things_of(copilot).of_entity("media_player.oled55"), "power") == []
    assert things_of(copilot).of_entity("switch.tv_corner").entity_ids[0] == "sensor.tv_corner_energy"

    copilot.set_thing("switch.tv_corner", reset=True)
    assert sources(things_of(copilot).of_entity("media_player.oled55"), "power") == ["sensor.tv_corner_power"]


def test_no_such_thing(copilot):
    copilot.set_thing("Dishwasher", dismissed=True)
    copilot.set_thing("room_den", dismissed=True)
    copilot.set_thing("A1", dismissed=True)

    things = things_of(copilot)
    assert (things.of_kind("dishwasher"), things.room("den"), things.room("cellar").aspects) == ([], None, {})
    copilot.set_thing("room_den", dismissed=False)
    assert things_of(copilot).room("den").name == "Den"


def test_the_heating_can_be_given_a_source_where_none_was_found(copilot):
    copilot.set_thing("heating", sources={"running": [RELAY]})

    (source,) = things_of(copilot).get("heating").sources("running")
    assert (source.entity_id, source.phases) == (RELAY, "switch")


def test_a_chosen_source_that_is_gone_is_not_replaced_by_a_guess(copilot):
    copilot.set_thing("room_cellar", sources={"temperature": ["sensor.a1_temperature"]})
    others = [each for each in DEVICES if each["name"] != "A1"]
    copilot.set_home(described(*others, device("B2", *THERMOMETER, area="Cellar")))

    room = things_of(copilot).room("cellar")
    assert (sources(room, "temperature"), room.lacks) == ([], {"temperature"})


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ({}, "Say what to change"),
        ({"kind": "washr"}, "washer"),
        ({"kind": "room"}, "kind"),
        ({"kind": "washer", "dismissed": True}, "not both"),
        ({"name": "x" * 101}, "name"),
        ({"kind": "washer", "sources": {"colour": [POWER]}}, "aspect"),
        ({"kind": "washer", "sources": {"power": ["sensor.a1_humidity"]}}, "measures something else"),
        ({"kind": "washer", "sources": {"power": ["sensor.nope"]}}, "sensor.nope"),
        (
            {"kind": "freezer", "sources": {"temperature": ["sensor.a1_temperature", "sensor.a1_humidity"]}},
            "only one",
        ),
        ({"detach": [POWER]}, "nothing would be left"),
        ({"detach": ["switch.tv_corner"]}, "no part of"),
    ],
)
def test_a_correction_that_cannot_be_is_refused_whole(copilot, said, message):
    before = things_of(copilot).all

    with pytest.raises(CopilotError, match=message):
        copilot.set_thing(POWER, **said)

    assert things_of(copilot).all == before


def test_forgetting_takes_the_id_and_the_name_for_good(copilot, folder):
    thing_id = copilot.set_thing("switch.tv_corner", name="Quokka")["id"]
    copilot.set_thing("room_den", name="Wombat")

    copilot.forget(area_ids=["den"])
    copilot.set_home(described(*DEVICES, device("Later", *PLUG)))

    assert thing_id not in things_of(copilot).all
    stored = b"".join(path.read_bytes() for path in folder.glob("home-copilot.db*"))
    assert (b"Quokka" in stored, b"Wombat" in stored) == (False, False)


def test_an_asker_gets_no_aspect_whose_source_is_hidden_and_no_worse_one_in_its_place(copilot):
    copilot.set_thing(POWER, kind="washer")

    things = things_of(copilot, Scope(entity_ids=frozenset({RELAY, "switch.tv_corner"})))

    assert set(things.of_entity(RELAY).aspects) <= {"switch", "online"}
    assert [each.name for each in things.of_entity("switch.tv_corner").parts] == ["TV corner"]
    assert things.of_kind("dishwasher") == []
