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


def washers(copilot, plug="Washer plug"):
    """The plug was there before the washer with its own state."""
    parts = [{**each, "entity_id": f"{each['domain']}.p_{number}"} for number, each in enumerate(PLUG)]
    copilot.set_home(described(device(plug, *parts), device("Washer", sensor("Operation state", "enum"))))


def test_a_thing_keeps_its_id_and_name_when_its_first_plug_goes_to_another(empty):
    parts = [{**each, "entity_id": f"{each['domain']}.p_{number}"} for number, each in enumerate(PLUG)]
    empty.set_home(described(device("Washer plug", *parts)))
    thing_id = empty.set_thing("switch.p_0", name="Bertha")["id"]
    washers(empty)

    washers(empty, plug="Freezer plug")

    things = things_of(empty)
    assert (things.get(thing_id).kind, things.get(thing_id).name) == ("washer", "Bertha")
    assert (things.of_entity("switch.p_0").kind, things.of_entity("switch.p_0").name) == ("freezer", None)


@pytest.mark.parametrize(
    ("said", "undoing"),
    [({"dismissed": True}, {"dismissed": False}), ({"kind": "appliance", "name": "Bertha"}, {"reset": True})],
)
def test_a_thing_of_several_devices_is_corrected_and_restored_as_one(empty, said, undoing):
    washers(empty)
    before = things_of(empty).of_entity("switch.p_0")

    thing_id = empty.set_thing("switch.p_0", **said)["id"]
    assert things_of(empty).of_entity("switch.p_0").entity_ids == before.entity_ids
    empty.set_thing(thing_id, **undoing)

    assert things_of(empty).of_entity("switch.p_0") == before


def test_a_chosen_plug_in_another_area_stays_a_part_through_further_corrections(empty):
    washer = device("Washer", sensor("Operation state", "enum"), area="Bath")
    empty.set_home(described(device("Washer plug", *PLUG, area="Cellar"), washer))

    thing_id = empty.set_thing(
        "sensor.washer_operation_state", sources={"power": ["sensor.washer_plug_power"]}
    )["id"]

    assert empty.set_thing(thing_id, name="Bertha")["id"] == thing_id
    assert [(thing.name, len(thing.parts)) for thing in things_of(empty).of_kind("washer")] == [("Bertha", 2)]


@pytest.mark.parametrize("corrected", [POWER, "sensor.new_power"])
def test_a_merge_keeps_what_was_said_of_either_device_while_both_are_there(copilot, corrected):
    both = described(*DEVICES, device("New", *PLUG))
    copilot.set_home(both)
    thing_id = things_of(copilot).of_entity(POWER).thing_id
    copilot.set_thing(corrected, kind="washer", name="Bertha")

    copilot.merge_entity(POWER, "sensor.new_power")
    copilot.set_home(both)

    (thing,) = things_of(copilot).of_kind("washer")
    assert (thing.thing_id, thing.name, sources(thing, "power")) == (thing_id, "Bertha", ["sensor.new_power"])


def test_a_room_that_only_names_gave_is_forgotten_with_its_entities(empty, folder):
    empty.set_home(described(device("Quokka bedroom thermometer", *THERMOMETER), DEVICES[0]))
    empty.set_thing("room_quokka_bedroom", name="Wombat")

    empty.forget(device_ids=["device0"])

    stored = b"".join(path.read_bytes() for path in folder.glob("home-copilot.db*")).lower()
    assert (b"quokka" in stored, b"wombat" in stored) == (False, False)


def test_a_correction_does_not_show_the_dashboards_name_for_a_hidden_meter(empty):
    row = {"kind": "device", "name": "Hemp", "meters": [{"role": "use", "entity_id": "sensor.plug_3_energy"}]}
    empty.set_home(described(*DEVICES, energy=[row]))
    empty.set_thing(RELAY, kind="pump")

    assert things_of(empty, Scope(entity_ids=frozenset({RELAY}))).of_entity(RELAY).name is None
