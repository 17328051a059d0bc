"""What a device is taken for, and which devices are one thing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.things.kinds import kinds, phase_of, rule_book
from tests.core.things.homes import (
    PLUG,
    THERMOMETER,
    binary,
    device,
    exported,
    helper,
    part,
    recognised,
    sensor,
    sources,
)

TV, BOX = part("media_player", "", "tv"), part("media_player")
OPERATION = sensor("Operation state", "enum")


def only(things):
    (thing,) = (thing for thing in things if thing.parts)
    return thing


def test_the_table_names_only_rules_words_and_kinds_that_exist():
    book, packs = rule_book(), [read_data(language) for language in LANGUAGES]
    assert {name for kind in kinds().values() for names in kind.aspects.values() for name in names} == set(
        book.rules
    )
    assert all(pack["thing_kinds"].keys() == kinds().keys() for pack in packs)
    assert read_data("products")["products"].keys() <= kinds().keys()
    rules = [*book.rules.values(), *book.classes]
    rules += [
        rule for kind in kinds().values() for rule in (*kind.settled_by, *kind.suggests, *kind.shown_by)
    ]
    rules += [inner for rule in rules for inner in (*rule.beside, *rule.lacks)]
    fields = ("named", "also", "own", "ends", "not_named", "not_own", "only", "all_words", "where")
    used = {key for rule in rules for name in fields for key in getattr(rule, name)} | book.measures
    assert used <= {key for pack in packs for key in (*pack["thing_kinds"], *pack["thing_terms"])}
    assert {rule.phases for rule in rules} - {None} == set(book.phases)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Washer plug", "washer"),
        ("Steckdose Waschmaschine", "washer"),
        ("Waschmaschinensteckdose", "washer"),
        ("dish_washer", "dishwasher"),
        ("Geschirrspueler", "dishwasher"),
        ("Heat pump dryer", "dryer"),
        ("Wärmepumpentrockner", "dryer"),
        ("Hair dryer", "small_appliance"),
        ("Handtuchtrockner", "heater"),
        ("Kühlschrank Keller", "fridge"),
        ("Tiefkühltruhe", "freezer"),
        ("Lamp behind TV", "lamp"),
        ("Coffee table lamp", "lamp"),
        ("Boiler room socket", "plug"),
        ("Steckdose Serverraum", "plug"),
        ("Sump pump", "pump"),
        ("EV charger", "car_charger"),
        ("Nespresso", "coffee_machine"),
        ("Plug 7", "plug"),
        ("Carpet", "plug"),
        ("WiFi range extender", "plug"),
        ("Garage ohne Wallbox", "plug"),
    ],
)
def test_a_metering_plug_is_what_its_name_says(name, kind):
    assert only(recognised(device(name, *PLUG))).kind == kind


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        (
            device("Washing machine", binary("Leak", "moisture"), sensor("Temperature", "temperature")),
            "leak_sensor",
        ),
        (device("Dishwasher", part("light"), sensor("Power", "power")), "lamp"),
        (
            device("Freezer corner", binary("Motion", "motion"), sensor("Temperature", "temperature")),
            "motion_sensor",
        ),
        (
            device("Hall", binary("Motion", "motion"), part("switch", "Enabled", category="config")),
            "motion_sensor",
        ),
        (device("Hall-AC-Pro", sensor("Clients")), "device"),
        (device("Solar forecast", sensor("Estimated production today", "energy")), "device"),
        (device("Bertha", part("vacuum")), "vacuum"),
        (device("Bertha", sensor("Odometer", "distance"), part("climate", "Cabin"), part("lock")), "car"),
        (device("Bertha", OPERATION, model="Front load washer"), "washer"),
        (device("Bertha", OPERATION, binary("Door", "door")), "appliance"),
        (device("XK200", part("fan"), sensor("PM2.5", "pm25", unit="µg/m³")), "purifier"),
        (device("Hall", part("climate"), part("weather"), *THERMOMETER), "thermostat"),
        (device("Cellar", *THERMOMETER, model="lumi.weather"), "room_sensor"),
        (device("Fire TV", TV), "tv_box"),
        (device("Shelly 84A1", part("switch", name="Kettle"), sensor("Power", "power")), "kettle"),
    ],
    ids=lambda value: value if isinstance(value, str) else value["name"],
)
def test_what_a_device_has_counts_beside_its_name(given, kind):
    assert only(recognised(given)).kind == kind


def test_the_energy_dashboard_beats_a_name():
    row = {
        "kind": "device",
        "name": "Dryer",
        "meters": [{"role": "use", "entity_id": "sensor.old_washer_energy"}],
    }

    thing = only(recognised(device("Old washer", *PLUG), energy=[row]))

    assert (thing.kind, thing.ground, thing.name) == ("dryer", "dashboard", "Dryer")


def test_behaviour_and_former_ids_only_raise_a_question():
    behaving = only(recognised(device("Plug 2", *PLUG), seen={"sensor.plug_2_power": "like:washer"}))
    renamed = only(recognised(device("Spare", sensor("Power", "power", entity_id="sensor.dryer_power"))))

    assert [(thing.kind, thing.guess) for thing in (behaving, renamed)] == [
        ("plug", "washer"),
        ("plug", "dryer"),
    ]


def test_running_comes_from_its_own_state_then_its_power_and_last_from_a_relay_that_is_switched():
    own, template = device("Washer", OPERATION), helper("binary_sensor", "Washer running", "running")
    plug, relay = device("Washer plug", *PLUG), device("Washer plug", part("switch"))

    assert sources(only(recognised(own, plug, template)), "running") == ["sensor.washer_operation_state"]
    assert sources(only(recognised(plug, template)), "running") == ["sensor.washer_plug_power"]
    assert sources(only(recognised(relay, template)), "running") == ["binary_sensor.washer_running"]
    assert sources(only(recognised(relay)), "running") == []
    assert sources(only(recognised(relay, seen={"switch.washer_plug": "switched"})), "running") == [
        "switch.washer_plug"
    ]


@pytest.mark.parametrize("tags", ["silent", "words foreign"])
def test_a_state_that_is_dead_or_not_understood_gives_way_to_the_power(tags):
    things = recognised(device("Washer", OPERATION, *PLUG), seen={"sensor.washer_operation_state": tags})

    assert sources(only(things), "running") == ["sensor.washer_power"]


def test_a_tv_its_box_and_its_plug_are_one_thing():
    things = recognised(
        device("OLED55", TV, area="Den"),
        device("Apple TV", BOX, area="Den"),
        device("TV corner", *PLUG, area="Den"),
        device("Chromecast", BOX, area="Attic"),
        device("TV backlight", part("light"), area="Den"),
    )

    (tv,) = things.of_kind("tv")
    assert [each.name for each in tv.parts] == ["OLED55", "TV corner", "Apple TV"]
    assert (sources(tv, "running"), sources(tv, "power")) == (
        ["media_player.oled55"],
        ["sensor.tv_corner_power"],
    )


@pytest.mark.parametrize(
    "devices",
    [
        [device("Freezer", *PLUG, area="Garage"), device("Freezer probe", *THERMOMETER, area="Cellar")],
        [device("Garage freezer", *PLUG), device("Cellar freezer", *THERMOMETER)],
        [device("Freezer 1", *PLUG), device("Freezer 2", *THERMOMETER)],
        [device("Freezer", *PLUG, area="Garage"), device("Deep freeze", *PLUG, area="Garage")],
        [device("Oven", OPERATION, area="Den"), device("Pizza oven", *PLUG, area="Den")],
        [device("Fridge", *PLUG, area="Den"), device("Wine fridge probe", *THERMOMETER, area="Den")],
        [device("Toaster", *PLUG), device("Iron", part("switch"))],
        [device("Front door", part("lock")), device("Front door", binary("", "door"))],
        [helper("person", "Kim"), device("Kim temp sensor", *THERMOMETER)],
        [helper("light", "Kitchen"), helper("sensor", "Kitchen temperature", "temperature")],
        [
            device("Left freezer", *PLUG),
            device("Right freezer", *PLUG),
            device("Freezer probe", *THERMOMETER),
        ],
    ],
)
def test_devices_that_may_be_two_things_stay_apart(devices):
    assert sum(bool(thing.parts) for thing in recognised(*devices)) == len(devices)


def test_the_sockets_of_a_strip_and_the_circuits_of_a_panel_are_things():
    sockets = [
        each
        for name in ("Dryer", "Socket 3")
        for each in (part("switch", name), sensor(f"{name} power", "power"))
    ]
    circuits = [sensor(f"{name} energy", "energy") for name in ("Total", "Oven", "Upstairs")]
    row = {"kind": "device", "meters": [{"role": "use", "entity_id": "sensor.main_panel_upstairs_energy"}]}

    things = recognised(device("Strip", *sockets), device("Main panel", *circuits), energy=[row])

    assert {thing.entity_ids[0]: thing.kind for thing in things if thing.parts} == {
        "sensor.strip_dryer_power": "dryer",
        "sensor.strip_socket_3_power": "plug",
        "sensor.main_panel_oven_energy": "oven",
        "sensor.main_panel_upstairs_energy": "plug",
        "sensor.main_panel_total_energy": "electricity_meter",
    }


def test_a_plugs_own_thermometer_is_not_the_freezers():
    plug = device("Freezer", *PLUG, sensor("Temperature", "temperature"))

    assert sources(only(recognised(plug)), "temperature") == []
    assert sources(only(recognised(plug, device("Freezer probe", *THERMOMETER))), "temperature") == [
        "sensor.freezer_probe_temperature"
    ]


def test_an_export_with_only_ids():
    things = exported(
        "switch.waschmaschine",
        "sensor.waschmaschine_energy_power",
        "sensor.waschmaschine_energy_total",
        "sensor.waschmaschine_wifi",
        "binary_sensor.waschmaschine_leak",
        "sensor.attic_temp_humidity",
        "climate.living_room",
        "sensor.energy_production_today",
        seen={"sensor.energy_production_today": "numbers wavering"},
    )

    (washer,) = things.of_kind("washer")
    assert [sources(washer, aspect) for aspect in ("running", "energy")] == [
        ["sensor.waschmaschine_energy_power"],
        ["sensor.waschmaschine_energy_total"],
    ]
    assert {room.name: set(room.aspects) for room in things.of_kind("room")} == {
        "Attic": {"humidity"},
        "Living room": {"temperature"},
    }
    assert sources(things.get("heating"), "running") == ["climate.living_room"]
    assert things.get("electricity") is None


@pytest.mark.parametrize(
    ("phases", "state", "phase"),
    [
        ("work", "BSH.Common.EnumType.OperationState.Run", "on"),
        ("work", "Wäscht", "on"),
        ("work", "not_running", "off"),
        ("work", "delayedstart", "off"),
        ("work", "pause", "paused"),
        ("work", "zz9", None),
        ("charging", "charging", "on"),
        ("charging", "Not Charging", "off"),
        ("charging", "ready_for_charging", "off"),
        ("heating", "Warmwasser heizen", "off"),
        ("heating", "unavailable", None),
    ],
)
def test_states_are_read_as_phases(phases, state, phase):
    assert phase_of(phases, state) == phase


@given(
    st.lists(
        st.tuples(
            st.text(st.characters(min_codepoint=1, exclude_categories=["Cs"]), max_size=30),
            st.sampled_from([PLUG, THERMOMETER, (TV,)]),
            st.sampled_from([None, "Den"]),
        ),
        max_size=6,
    )
)
def test_whatever_the_names_each_entity_of_a_device_belongs_to_one_thing(rows):
    devices = [
        device(
            f"{name}.",
            *(
                {**each, "entity_id": f"{each['domain']}.e{number}_{place}"}
                for place, each in enumerate(parts)
            ),
            area=area,
        )
        for number, (name, parts, area) in enumerate(rows)
    ]

    things = recognised(*devices)

    assert sorted(key for thing in things for key in thing.entity_ids) == sorted(things.home.entities)
