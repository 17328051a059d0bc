"""Rooms, outdoors, the heating and the meters of the house."""

import pytest

from tests.core.things.homes import (
    PLUG,
    THERMOMETER,
    binary,
    device,
    helper,
    part,
    recognised,
    sensor,
    sources,
)

TEMPERATURE = sensor("Temperature", "temperature")
NOT_THE_AIR = [
    device("Freezer", *THERMOMETER, area="Den"),
    device("Vorlauf", TEMPERATURE, area="Den"),
    device("Plug 4", *PLUG, TEMPERATURE, area="Den"),
    device("Pi", sensor("CPU temperature", "temperature"), area="Den"),
    device("Fern", TEMPERATURE, sensor("Moisture", "moisture"), area="Den"),
    device("Door", binary("", "door"), sensor("Device temperature", "temperature"), area="Den"),
    device("Node 5", sensor("Heatsink temperature", "temperature"), area="Den"),
    device("Fridge thermostat", part("climate"), area="Den"),
    helper("sensor", "Den dew point", "temperature", area="Den"),
]


def energy(*names):
    return [sensor(name, "energy") for name in names]


def test_a_room_takes_its_own_sensor_then_a_room_sensor_then_a_thermostat_and_never_a_probe():
    valve, meter = device("Valve", part("climate"), area="Den"), device("A1", *THERMOMETER, area="Den")
    own = {"area_id": "den", "name": "Den", "temperature_entity_id": "sensor.pi_cpu_temperature"}

    def chosen(*devices, **more):
        return sources(recognised(*NOT_THE_AIR, *devices, **more).room("den"), "temperature")

    assert chosen() == []
    assert chosen(valve) == ["climate.valve"]
    assert chosen(valve, meter) == ["sensor.a1_temperature"]
    assert chosen(valve, meter, areas=[own]) == ["sensor.pi_cpu_temperature"]


@pytest.mark.parametrize(
    ("area", "tags", "is_taken"),
    [
        ("Kitchen", "chilled", False),
        ("Garage", "chilled", True),
        ("Garage", "chilled frozen", False),
        ("Attic", "hot", True),
        ("Hall", "hot", False),
    ],
)
def test_a_nameless_sensor_is_judged_by_what_it_reads(area, tags, is_taken):
    things = recognised(device("A1", *THERMOMETER, area=area), seen={"sensor.a1_temperature": tags})

    assert bool(sources(things.room(area.lower()), "temperature")) == is_taken


def test_a_device_without_an_area_is_where_its_name_says():
    things = recognised(
        device("Lamp", part("light"), area="Boiler room"),
        device("Boiler room sensor", *THERMOMETER),
        helper("sensor", "Kim bedroom temperature", "temperature"),
        helper("sensor", "Guest bedroom temperature", "temperature"),
    )

    assert {room.name: sources(room, "temperature") for room in things.of_kind("room")} == {
        "Boiler room": ["sensor.boiler_room_sensor_temperature"],
        "Kim bedroom": ["sensor.kim_bedroom_temperature"],
        "Guest bedroom": ["sensor.guest_bedroom_temperature"],
    }


def test_outdoors_is_no_room_and_takes_a_thermometer_before_the_forecast():
    forecast = device("Forecast", part("weather"))
    car = device("Car", sensor("Odometer", "distance"), sensor("Outside temperature", "temperature"))
    pump = device(
        "Heat pump", sensor("Power", "power"), sensor("Outside temperature", "temperature"), area="Cellar"
    )
    station = device("WS1", sensor("Indoor temperature", "temperature"), TEMPERATURE, area="Garden")

    def chosen(*devices):
        return sources(recognised(*devices).get("outdoors"), "temperature")

    assert chosen(forecast, car) == ["weather.forecast"]
    assert chosen(forecast, car, pump) == ["sensor.heat_pump_outside_temperature"]
    assert chosen(forecast, car, pump, station) == ["sensor.ws1_temperature"]
    assert [room.name for room in recognised(pump, station).of_kind("room")] == ["Cellar"]


def test_the_heating_is_its_zones_and_its_boiler_and_not_a_car_or_a_pool():
    things = recognised(
        device("Hall", part("climate")),
        device("Split unit", part("climate")),
        device("Old valve", part("climate")),
        device("Therme", binary("Flamme"), binary("Warmwasser", "running")),
        device("Heat pump", *PLUG),
        device("Pool heater", part("climate")),
        device("Terrarium thermostat", part("climate")),
        device("Car", sensor("Odometer", "distance"), part("climate")),
        seen={"climate.split_unit": "cools only_cools", "climate.old_valve": "silent"},
    )

    assert sorted(sources(things.get("heating"), "running")) == [
        "binary_sensor.therme_flamme",
        "climate.hall",
    ]
    assert sources(things.get("cooling"), "running") == ["climate.split_unit"]


@pytest.mark.parametrize(
    ("names", "taken"),
    [
        (["Import", "Import tariff 1", "Import tariff 2", "Import today"], ["import"]),
        (
            ["Import tariff 1", "Import tariff 2", "Import today", "Export"],
            ["import_tariff_1", "import_tariff_2"],
        ),
        (["Bezug HT", "Bezug NT", "Einspeisung HT"], ["bezug_ht", "bezug_nt"]),
        (["Import tariff 1", "Import today", "Import yesterday"], ["import_today"]),
        (["Energy L1", "Energy L2", "Energy L3"], ["energy_l1", "energy_l2", "energy_l3"]),
        (["Battery import", "Load import", "Site import", "Solar import"], ["site_import"]),
    ],
)
def test_without_a_dashboard_the_import_is_counted_once_and_whole(names, taken):
    things = recognised(device("Smart meter", *energy(*names)), device("Dryer", *PLUG))

    assert sources(things.get("electricity"), "import") == [f"sensor.smart_meter_{name}" for name in taken]


def test_an_appliances_meter_is_not_the_houses():
    things = recognised(
        device("Plug", part("switch"), *energy("Summation delivered")),
        device("Washer", sensor("Power", "power"), sensor("Water", "water")),
    )

    assert (things.get("electricity"), things.get("water")) == (None, None)


def test_of_two_meters_that_do_not_say_what_they_count_neither_is_taken():
    things = recognised(*(device(name, *energy("Energy")) for name in ("Energy meter 1", "Energy meter 2")))

    assert things.get("electricity") is None


def test_the_internet_is_a_routers_or_a_ping_and_not_any_connection():
    bridge, ping = (
        device("Bridge", binary("Connection", "connectivity")),
        device("1.1.1.1", binary("", "connectivity")),
    )

    assert recognised(bridge).get("internet") is None
    assert sources(recognised(bridge, ping).get("internet"), "online") == ["binary_sensor.1_1_1_1"]


@pytest.mark.parametrize(("area", "plants"), [("Balcony", 1), ("Shed", 2)])
def test_a_plug_beside_an_inverter_measures_the_same_plant(area, plants):
    things = recognised(
        device("Balcony solar", *PLUG, area=area, manufacturer="Acme", model="P1"),
        device("Inverter", *PLUG[1:], area="Balcony", manufacturer="Bright", model="600"),
    )
    for aspect, own in (("solar", "energy"), ("solar_power", "power")):
        found = sources(things.get("electricity"), aspect)
        assert (f"sensor.inverter_{own}" in found, len(found)) == (True, plants)
