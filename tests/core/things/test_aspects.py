"""Aspects and health, read from a stored history."""

import time

import pytest

from copilot_core.services.things import study_behaviour
from copilot_core.things import aspects, health
from copilot_core.times import DAY, HOUR, from_seconds, length
from tests.core.things.homes import (
    PLUG,
    THERMOMETER,
    binary,
    described,
    device,
    helper,
    part,
    readers_of,
    record,
    sensor,
    sources,
    things_of,
)

BATTERY = sensor("Battery", "battery", category="diagnostic", streamed=True)


def acting(action, temperature=20):
    return {"hvac_action": action, "current_temperature": temperature, "temperature": 21}


def look(copilot, name, start, days):
    things = things_of(copilot)
    period = (from_seconds(start), from_seconds(start) + days * DAY)
    return readers_of(copilot), things.get(name) or things.of_entity(name), period


def test_the_heating_runs_when_any_zone_heats_and_is_unknown_while_an_idle_zone_is_away(empty):
    empty.set_home(described(device("Hall", part("climate")), device("Den", part("climate"))))
    start = record(
        empty,
        2,
        climate__hall=[
            (0, "heat", acting("idle")),
            (2, "heat", acting("heating")),
            (3, "heat", acting("heating", 21)),
            (5, "heat", acting("idle")),
            (20, "off"),
        ],
        climate__den=[
            (1, "heat", acting("idle")),
            (4, "heat", acting("heating")),
            (6, "heat", acting("idle")),
            (8, "unavailable"),
            (10, "heat", acting("idle")),
            (12, "heat", acting("heating")),
            (13, "heat", acting("idle")),
        ],
    )
    readers, heating, period = look(empty, "heating", start, 1)

    line = aspects.timeline(readers, heating, "running", period)

    assert [(mark.at - period[0]) / HOUR for mark in line.changes(aspects.is_on)] == [2, 12]
    assert (length(line.spans_in(aspects.is_on)) / HOUR, length(line.known) / HOUR) == (5, 22)
    assert aspects.current(readers, heating, "running") == "off"


def test_a_thermostat_that_reports_no_action_is_not_taken_to_run_by_its_mode(empty):
    empty.set_home(described(device("Hall", part("climate"))))
    start = record(empty, 2, climate__hall=[(0, "heat", {"temperature": 21})])
    readers, heating, period = look(empty, "heating", start, 1)
    assert aspects.timeline(readers, heating, "running", period).known == []

    study_behaviour(empty.backend.services)

    assert things_of(empty).get("heating") is None


def test_a_rooms_figures_come_from_its_thermostat(empty):
    empty.set_home(described(device("Valve", part("climate"), area="Den"), temperature_unit="°F"))
    rows = [
        (0, "heat", acting("idle", 60)),
        (6, "heat", acting("idle", 70)),
        (12, "unavailable"),
        (18, "heat", acting("idle", 68)),
    ]
    readers, room, period = look(empty, "room_den", record(empty, 2, climate__valve=rows), 1)
    (source,) = room.sources("temperature")

    figures = aspects.readings(readers, source, period).summary([period])

    assert (figures.minimum, figures.maximum, figures.mean, figures.known / HOUR) == (60, 70, 66, 18)
    assert (aspects.current(readers, room, "temperature"), aspects.unit_of(readers.home, source)) == (
        68,
        "°F",
    )


def test_behaviour_tells_a_freezers_probe_a_dead_sensor_and_an_understood_state(empty):
    rooms = [device(name, *THERMOMETER, area="Den") for name in ("A1", "B2", "C3")]
    empty.set_home(described(*rooms, device("Washer", sensor("Status"), *PLUG)))
    record(
        empty,
        20,
        sensor__a1_temperature=[(0, -18), (100, -17)],
        sensor__b2_temperature=[(0, 21), (5, "unavailable")],
        sensor__c3_temperature=[(0, 21), (470, 22)],
        sensor__washer_status=[(0, "idle"), (5, "rinsing"), (6, "done")],
        sensor__washer_power=[(0, 0)],
    )

    study_behaviour(empty.backend.services)

    things = things_of(empty)
    assert sources(things.room("den"), "temperature") == ["sensor.c3_temperature"]
    assert sources(things.of_entity("switch.washer"), "running") == ["sensor.washer_status"]


def test_drop_outs_are_counted_and_the_present_one_has_its_start(empty):
    empty.set_home(
        described(device("Door", binary("", "door")), helper("binary_sensor", "WAN", "connectivity"))
    )
    start = record(
        empty,
        3,
        binary_sensor__door=[
            (0, "off"),
            (1, "unavailable"),
            (2, "off"),
            (30, "unavailable"),
            (31, "on"),
            (60, "unavailable"),
        ],
        binary_sensor__wan=[(0, "on"), (30, "off"), (32, "on")],
    )

    door, internet = (
        health.connection(*look(empty, name, start, 2)) for name in ("binary_sensor.door", "internet")
    )

    assert (door.is_online, (door.offline_since - from_seconds(start)) / HOUR, len(door.dropouts)) == (
        False,
        60,
        2,
    )
    assert (internet.is_online, len(internet.dropouts), internet.offline / HOUR) == (True, 1, 2)


@pytest.mark.parametrize(
    ("levels", "changed_on", "days_left"),
    [
        ([(day, 60 - day) for day in range(40)], None, 21),
        ([(0, 12), (5, 8), (10, 100), (20, 95), (30, 90), (39, 85)], 10, 170),
        ([(0, 10), (10, 38), (10.03, 65), (10.06, 100)], 10.03, None),
        ([(0, 100)], None, None),
        ([(0, 80), (20, 35), (20.1, 80)], None, None),
        ([(day / 2, 70 + 8 * (day % 2)) for day in range(80)], None, None),
    ],
    ids=["falling", "changed", "in steps", "full", "one cold night", "swinging"],
)
def test_a_batterys_change_and_days_left(empty, levels, changed_on, days_left):
    empty.set_home(described(device("Door", binary("", "door"), BATTERY)))
    start = record(empty, 40, sensor__door_battery=[(day * 24, level) for day, level in levels])

    battery = health.battery(*look(empty, "binary_sensor.door", start, 40)[:2])

    assert (battery.level, battery.is_rechargeable) == (levels[-1][1], False)
    assert (battery.changed_at and (battery.changed_at - from_seconds(start)) / DAY) == (
        changed_on and pytest.approx(changed_on)
    )
    assert battery.days_left == (days_left and pytest.approx(days_left, rel=0.3))


def test_a_battery_goes_on_falling_while_its_device_is_away(empty):
    empty.set_home(described(device("Door", binary("", "door"), BATTERY)))
    rows = [*((day * 24, 48 - 3 * day) for day in range(11)), (250, "unavailable")]
    start = record(empty, 45, sensor__door_battery=rows)

    assert health.battery(*look(empty, "binary_sensor.door", start, 45)[:2]).days_left == 0


def test_a_battery_that_is_charged_is_never_changed_and_a_cars_is_no_matter_of_health(empty):
    car = device("Car", sensor("Odometer", "distance"), sensor("Battery", "battery"))
    empty.set_home(described(device("Tag", BATTERY, part("update", category="config", streamed=True)), car))
    rows = [(hour, [20, 45, 70, 95, 60][hour % 5]) for hour in range(100)]
    start = record(empty, 5, sensor__tag_battery=rows, sensor__car_battery=rows, update__tag=[(0, "on")])
    readers, tag, _ = look(empty, "update.tag", start, 5)

    assert health.battery(readers, tag) == health.Battery(60, is_low=False, is_rechargeable=True)
    assert health.battery(*look(empty, "sensor.car_battery", start, 5)[:2]) is None
    assert health.pending_updates(readers, tag) == ["update.tag"]


def test_the_last_state_of_an_old_history_is_not_the_present_one(empty):
    empty.set_home(described(device("A1", *THERMOMETER, area="Den")))
    at = time.time() - 5 * 86_400
    empty.add_events(
        {
            "changes": [{"entity_id": "sensor.a1_temperature", "state": "20", "at": at}],
            "coverage": [[at, at + 60]],
        }
    )

    assert aspects.current(readers_of(empty), things_of(empty).room("den"), "temperature") is None


def test_a_past_that_arrives_later_is_studied_and_a_study_that_finds_nothing_new_writes_nothing(empty):
    empty.set_home(described(device("A1", *THERMOMETER, area="Den")))
    services = empty.backend.services
    study_behaviour(services)
    record(empty, 20, sensor__a1_temperature=[(0, -18), (100, -17)])

    study_behaviour(services)
    written = services.storage.db.conn.total_changes
    study_behaviour(services, of_all=True)

    assert sources(things_of(empty).room("den"), "temperature") == []
    assert services.storage.db.conn.total_changes == written
