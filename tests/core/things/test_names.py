"""What things and entities are called."""

import random
from dataclasses import replace

import pytest

from copilot_core.language.wording import LANGUAGES, Wording
from copilot_core.things.model import Things
from copilot_core.things.names import SpokenNames, stored_name
from tests.core.things.homes import (
    PLUG,
    THERMOMETER,
    binary,
    device,
    helper,
    part,
    recognised,
    sensor,
    things_of,
)

LIGHT, MOTION, DOOR = part("light"), binary("Occupancy", "occupancy"), binary("Door", "door")
PIECES = "Hue lamp Door plug 0x00158d01 2 Nora 's Küche power - ( ) {0} . _ 💡 ß sensor S P110 the"
PEOPLE = [helper("person", name) for name in ("Nora", "Ben", "Shelly")]


def said(things, language="en"):
    """Of all but the people, in the order in which they were given."""
    names = SpokenNames(things, language)
    return [names.entities_in_sentence([key])[0] for key in things.home.entities if "person." not in key]


def renamed(things, entity_id, name):
    thing = replace(things.of_entity(entity_id), name=name, is_corrected=True)
    return Things(things.home, {**things.all, thing.thing_id: thing}), thing


@pytest.mark.parametrize(
    ("given", "english", "german"),
    [
        # What the factory called it.
        (
            device("0x54ef441000a1b2c3", MOTION, area="Porch"),
            "the porch motion sensor",
            "Bewegungsmelder Porch",
        ),
        (device("a4:c1:38:0b:1c:2d", MOTION, area="Flur"), "the Flur motion sensor", "Bewegungsmelder Flur"),
        (
            device("lumi.sensor_motion.aq2", MOTION, area="Loft"),
            "the loft motion sensor",
            "Bewegungsmelder Loft",
        ),
        (device("SNZB-04 Pantry", DOOR), "the pantry door", "Tür Pantry"),
        (device("Hue white lamp 7", LIGHT, area="Den"), "the den lamp", "Licht Den"),
        (device("shellyplus1pm-a8032ab12345", LIGHT, area="Attic"), "the attic light", "Licht Attic"),
        (device("Shelly Plug S 7C41", part("switch"), area="Shed"), "the shed switch", "Schalter Shed"),
        (device("Acme Study", LIGHT, manufacturer="Acme"), "the study light", "Licht Study"),
        # A product stays where nothing else would, or where people say it.
        (device("Roborock Q7 Max", part("vacuum"), area="Hall"), "the Roborock", "Roborock"),
        (device("Hue Go", LIGHT, area="Hall"), "the Hue Go", "Hue Go"),
        (
            device("Den Apple TV", part("media_player"), manufacturer="Apple"),
            "the den Apple TV",
            "Den Apple TV",
        ),
        (device("Ring light", LIGHT, manufacturer="Ring"), "the ring light", "Ring light"),
        # Doubled words, and what only senses or feeds it.
        (device("Side Door", DOOR), "the side door", "Side Door"),
        (device("Patio Door Sensor", DOOR), "the patio door", "Patio Door"),
        (device("Kettle smart plug", *PLUG), "the kettle", "Kettle"),
        (device("Steckdose Wasserkocher", *PLUG), "Wasserkocher", "Wasserkocher"),
        (helper("input_boolean", "Guest Mode Guest Mode"), "the guest mode", "Guest Mode"),
        (device("Lamp 1 + 1 =", LIGHT), "“Lamp 1 + 1 =”", None),
        (
            device("Study light", part("light", "by the piano")),
            "“Study light by the piano”",
            "Study light by the piano",
        ),
        # The kind is added where the name only says where.
        (device("Bedroom 2", LIGHT), "the bedroom 2 light", "Licht Bedroom 2"),
        (device("Yale Side Door", part("lock")), "the side door lock", "Schloss Side Door"),
        (device("Bed occupancy", MOTION), "the bed occupancy sensor", "Bed occupancy"),
        (device("Study", part("cover", "", "curtain")), "the study curtain", "Vorhang Study"),
        (device("Leak sensor dishwasher", binary("Wet", "moisture")), "the dishwasher leak sensor", None),
        (device("Study window", part("cover")), "the study window", "Study window"),
        # People's and pet names.
        (device("Bertha", part("vacuum")), "Bertha", "Bertha"),
        (device("R2D2", part("vacuum")), "R2D2", "R2D2"),
        (device("Bam Bam", part("vacuum")), "Bam Bam", "Bam Bam"),
        (device("Kasa KP115 Nora PC", *PLUG), "Nora's PC", "Nora PC"),
        (device("Bedside Ben", LIGHT), "Bedside Ben", "Bedside Ben"),
        (device("Shelly desk lamp", LIGHT), "Shelly's desk lamp", "Shelly desk lamp"),
        (device("Christmas Tree", LIGHT), "the Christmas tree", "Christmas Tree"),
        (device("Lamp 2", LIGHT), "Lamp 2", "Lamp 2"),
        (helper("sensor", "Office co2", "carbon_dioxide"), "the office CO2", "Office co2"),
        # What is no noun keeps its quotation marks.
        (helper("input_boolean", "Someone is home"), "“Someone is home”", "Someone is home"),
        (helper("switch", "No. {name}"), "“No. {name}”", "No. {name}"),
        (helper("automation", "Hue lamp 12345 off"), "“Hue lamp 12345 off”", "Hue lamp 12345 off"),
    ],
)
def test_a_name(given, english, german):
    things = recognised(given, *PEOPLE)
    assert said(things)[0] == english
    assert said(things, "de")[0] == f"„{german or given['name']}“"


def test_an_entity_adds_what_it_measures():
    things = recognised(
        device("Washer plug", *PLUG, sensor("Rinse cycles")),
        device("ATC 9A0B", *THERMOMETER, sensor("Battery", "battery"), area="Living Room"),
        helper("sensor", "Dryer power", "power"),
    )
    assert said(things) == [
        "the washer's plug",
        "the washer's power",
        "the washer's energy",
        "the washer's rinse cycles",
        "the living room temperature",
        "the living room humidity",
        "the living room sensor's battery",
        "the dryer's power",
    ]
    assert said(things, "de")[1::3] == ["„Washer Leistung“", "„Living Room Temperatur“", "„Dryer Leistung“"]
    assert SpokenNames(things, "en").thing(things.of_entity("sensor.dryer_power")) == "Dryer"


def test_a_renamed_entity_names_a_device_that_was_left_as_it_came():
    things = recognised(device("Hue color lamp 1", part("light", name="Reading lamp"), area="Den"))
    assert SpokenNames(things, "en").thing(things.of_kind("lamp")[0]) == "Reading lamp"


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Bertha", ["Bertha", "Bertha's power"]),
        ("Big washer", ["the big washer", "the big washer's power"]),
        ("Miele WCR860 plug", ["the Miele WCR860 plug", "the Miele WCR860 plug's power"]),
        ("Nora's washer", ["Nora's washer", "Nora's washer power"]),
        ("is it on?", ["“Is it on?”", "“Is it on? power”"]),
    ],
)
def test_a_correction_stays_as_typed_and_names_the_entities(typed, names):
    things, thing = renamed(recognised(device("Kettle", *PLUG)), "switch.kettle", typed)
    assert [SpokenNames(things, language).thing(thing) for language in LANGUAGES] == [typed, typed]
    assert said(things)[:2] == names


@pytest.mark.parametrize(
    ("devices", "names"),
    [
        ([device("Light", LIGHT, area=a) for a in ("Den", "Loft")], ["the den light", "the loft light"]),
        (
            [device("Floor lamp", LIGHT, area=a) for a in ("Den", "Loft")],
            ["the den floor lamp", "the loft floor lamp"],
        ),
        ([device(f"Hue lamp {n}", LIGHT, area="Den") for n in "12"], ["the den lamp 1", "the den lamp 2"]),
        (
            [device(f"{maker} lamp", LIGHT, area="Den") for maker in ("Innr", "LIFX")],
            ["the den lamp (Innr)", "the den lamp (LIFX)"],
        ),
        (
            [device(code, MOTION, area="Den") for code in ("0x00aa11", "0x00bb22")],
            ["“0x00aa11”", "“0x00bb22”"],
        ),
    ],
)
def test_namesakes_get_what_tells_them_apart(devices, names):
    assert said(recognised(*devices)) == names


def test_namesakes_on_two_floors(empty):
    floors = [{"floor_id": name.lower(), "name": name} for name in ("Upstairs", "Downstairs")]
    areas = [{"area_id": f["name"], "name": "Bathroom", "floor_id": f["floor_id"]} for f in floors]
    lights = [
        {"entity_id": f"light.l{n}", "name": "Light", "area_id": area["area_id"]}
        for n, area in enumerate(areas)
    ]
    empty.set_home({"time_zone": "UTC", "floors": floors, "areas": areas, "entities": lights})
    assert said(things_of(empty)) == ["the upstairs bathroom light", "the downstairs bathroom light"]


def test_what_is_stored_for_all_askers_depends_on_no_other_thing():
    lamp = device("Nora floor lamp", LIGHT, area="Den")
    for things in (recognised(lamp), recognised(lamp, {**lamp, "area": "Loft"}, *PEOPLE)):
        assert stored_name(things.home, things.of_entity("light.nora_floor_lamp")) == "Nora floor lamp"


def test_any_names_give_choices_that_differ():
    pieces = PIECES.split()
    parts, choose = [LIGHT, MOTION, DOOR, *PLUG, *THERMOMETER], random.Random(4)
    for _ in range(25):
        devices = [
            device(
                choose.choice(" -").join(choose.choices(pieces, k=choose.randint(1, 4))),
                *(
                    {**p, "entity_id": f"{p['domain']}.e{n}_{i}"}
                    for i, p in enumerate(choose.sample(parts, 2))
                ),
                area=choose.choice([None, "Den", "💡", "Nora's Room"]),
            )
            for n in range(12)
        ]
        things = recognised(*devices, *PEOPLE)
        for names in (SpokenNames(things, language) for language in LANGUAGES):
            choices = names.choices(list(things.home.entities))
            assert all(choices.values()) and len(set(choices.values())) == len(choices)
            assert all(names.thing(thing).strip() for thing in things)


@pytest.mark.parametrize(
    ("name", "key", "sentence"),
    [
        ("Desk Lamp", "result.entity", "The desk lamp is on."),
        ("Desk spots", "result.entity", "The desk spots are on."),
        ("Desk spots", "result.no_state", "No state of the desk spots is recorded."),
        ("Desk spots", "sample.why", "Why were the desk spots on today?"),
        ("Desk status", "result.entity", "The desk status is on."),
        ("my lamp", "result.entity", "My lamp is on."),
    ],
)
def test_a_name_in_a_sentence(name, key, sentence):
    (spoken,) = said(recognised(device(name, LIGHT)))
    assert Wording("en").say(key, name=spoken, state="on", period="today") == sentence
