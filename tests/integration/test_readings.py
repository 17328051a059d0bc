"""Attributes, units and devices' health, which the stream and the backfill must tell alike."""

import time

import pytest
from homeassistant.components.recorder.db_schema import StateAttributes
from homeassistant.const import EntityCategory
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance
from sqlalchemy import event

from custom_components.home_copilot.feed import recorded
from tests.integration.harness import LIGHT, MOTION, add_entity, add_hall_with_a_habit, flip

METER = "sensor.net_energy"
DIAGNOSTIC = {"entity_category": EntityCategory.DIAGNOSTIC}


@pytest.fixture(params=["live", "backfill", "plain history"])
def told(request, hass, copilot, monkeypatch):
    """Takes an entity through states, and gives what was sent of all but the first."""
    if request.param == "plain history":
        monkeypatch.setattr(recorded, "KNOWN_SCHEMAS", ())

    async def tell(entity_id, first, *later):
        add_entity(hass, entity_id, *first)
        if request.param == "live":
            await copilot.set_up()
        for state, attributes in later:
            hass.states.async_set(entity_id, state, attributes)
        await (copilot.settle() if request.param == "live" else copilot.set_up())
        assert copilot.entry.runtime_data.feeder.diagnostics()["rejected_by_sidecar"] == 0
        return [
            {name: change[name] for name in ("state", "attributes", "unit", "last_reset") if name in change}
            for change in copilot.sent_items("changes")
            if change["entity_id"] == entity_id and not change.get("initial")
        ]

    return tell


async def test_a_thermostat_tells_what_it_does_and_measures(told):
    idle = {"temperature": 21, "current_temperature": 20.5, "current_humidity": 48, "hvac_action": "idle"}
    heating = idle | {"hvac_action": "heating"}
    warmer = heating | {"current_temperature": 20.8}

    changes = await told(
        "climate.den", ("heat", idle), ("heat", heating), ("heat", heating | {"valve": 3}), ("heat", warmer)
    )

    assert changes == [{"state": "heat", "attributes": heating}, {"state": "heat", "attributes": warmer}]


@pytest.mark.parametrize(
    ("entity_id", "attributes", "sent"),
    [
        ("humidifier.den", {"humidity": 50, "current_humidity": 41, "action": "humidifying"}, None),
        ("water_heater.tank", {"temperature": 55, "current_temperature": 47.5}, None),
        (
            "weather.home",
            {"temperature": 50, "temperature_unit": "°F", "humidity": 80, "pressure": 1013},
            {"current_temperature": 10, "current_humidity": 80},
        ),
    ],
)
async def test_other_devices_do_too(told, entity_id, attributes, sent):
    changes = await told(entity_id, ("on", {}), ("on", attributes))

    assert changes == [{"state": "on", "attributes": sent or attributes}]


async def test_a_player_tells_its_app_and_no_title_or_address(told, copilot):
    changes = await told(
        "media_player.tv",
        ("playing", {}),
        ("playing", {"app_name": "Channel 4", "media_title": "Secret film"}),
        ("playing", {"app_name": "Channel 4", "media_title": "Secret sequel"}),
        ("playing", {"app_name": "http://secret.example/stream"}),
        ("playing", {"app_name": "Secret show", "media_title": "Secret show"}),
    )

    assert changes == [{"state": "playing", "attributes": {"app_name": "Channel 4"}}, {"state": "playing"}]
    assert "secret" not in copilot.everything_sent.lower()


async def test_a_reading_has_its_own_unit_and_reset_and_either_makes_a_change(told):
    def total(unit, reset, **others):
        return {"state_class": "total", "unit_of_measurement": unit, "last_reset": reset, **others}

    monday, tuesday = "2026-03-02T00:00:00+01:00", "2026-03-03T00:00:00+01:00"
    changes = await told(
        METER,
        ("0", total("Wh", monday)),
        ("0", total("kWh", monday)),
        ("0", total("kWh", monday, status="collecting")),
        ("0", total("kWh", tuesday)),
        ("unavailable", total("kWh", tuesday)),
        ("1", total("kWh", "0001-01-01T00:00:00+01:00")),
        ("2", total("kWh", "yesterday")),
        ("3", total("kWh", monday, state_class="total_increasing")),
    )

    assert changes == [
        {"state": "0", "unit": "kWh", "last_reset": 1772406000},
        {"state": "0", "unit": "kWh", "last_reset": 1772492400},
        {"state": "unavailable"},
        {"state": "1", "unit": "kWh", "last_reset": 0},
        {"state": "2", "unit": "kWh"},
        {"state": "3", "unit": "kWh"},
    ]


async def test_the_backfill_reads_a_sensors_attributes_once_for_all_pages(hass, copilot, monkeypatch):
    monkeypatch.setattr(recorded, "PAGE_ROWS", 5)
    add_entity(hass, METER, "0", {"unit_of_measurement": "W"})
    for watts in range(1, 51):
        hass.states.async_set(METER, str(watts), {"unit_of_measurement": "W"})
    await get_instance(hass).async_block_till_done()
    reader, statements, units = recorded.reader_for(hass, []), [], []
    event.listen(get_instance(hass).engine, "before_cursor_execute", lambda *args: statements.append(args[2]))

    start, end = 0, time.time()
    while start < end:
        page = await get_instance(hass).async_add_executor_job(reader.page, start, end)
        units += [row.new.attributes["unit_of_measurement"] for row in page.changes]
        start = page.end

    assert units == ["W"] * 51
    assert sum(f"FROM {StateAttributes.__tablename__}" in statement for statement in statements) == 1


async def test_of_diagnostic_entities_only_health_is_streamed(hass, copilot):
    percent = {"unit_of_measurement": "%"}
    health = {
        "sensor.door_level": ("80", percent, "battery"),
        "sensor.lock_battery": ("70", percent, None),
        "sensor.mower_akkustand": ("60", percent, None),
        "sensor.remote_battery_state": ("low", None, None),
        "sensor.valve_node_status": ("alive", None, "enum"),
        "binary_sensor.door_low": ("off", None, "battery"),
        "binary_sensor.smoke_low_battery": ("off", None, None),
        "binary_sensor.mower_plugged": ("on", None, "battery_charging"),
        "binary_sensor.hub_link": ("on", None, "connectivity"),
        "binary_sensor.camera_online": ("on", None, None),
        "update.hub": ("off", None, None),
    }
    others = {
        "sensor.door_battery_voltage": ("3.0", {"unit_of_measurement": "V"}, "voltage"),
        "sensor.door_battery_type": ("CR2032", None, None),
        "sensor.hub_load": ("12", percent, None),
        "sensor.router_wifi_connection_state": ("Our network", None, None),
        "binary_sensor.home_connect_remote_start": ("on", None, None),
        "switch.battery_saver": ("on", None, None),
    }
    for entity_id, (state, attributes, device_class) in (health | others).items():
        add_entity(hass, entity_id, state, attributes, original_device_class=device_class, **DIAGNOSTIC)
    add_entity(hass, "sensor.pixel_battery_state", "charging", platform="mobile_app", **DIAGNOSTIC)

    await copilot.set_up()

    assert {change["entity_id"] for change in copilot.sent_items("changes")} == set(health)
    assert {entity["entity_id"] for entity in copilot.home["entities"] if "streamed" in entity} == set(health)


async def test_what_is_streamed_from_now_on_gets_its_recorded_past(hass, copilot):
    sensor = add_entity(hass, "binary_sensor.hub_link", **DIAGNOSTIC).entity_id
    await copilot.set_up()
    states = flip(hass, sensor, 3)
    flip(hass, add_entity(hass, LIGHT).entity_id, 1)
    await copilot.settle()
    assert copilot.stored.states(sensor) == []

    er.async_get(hass).async_update_entity(sensor, device_class="connectivity")
    await copilot.settle()

    assert copilot.stored.states(sensor) == states


async def test_health_is_kept_and_makes_no_habit(hass, copilot):
    await add_hall_with_a_habit(hass)
    er.async_get(hass).async_update_entity(MOTION, device_class="connectivity", **DIAGNOSTIC)

    await copilot.set_up()

    assert len(copilot.stored.states(MOTION)) > 200
    assert copilot.sidecar.api("status")["last_learned"]
    assert await copilot.habits(MOTION) == []


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entity_globs": ["light.attic*"]}}])
async def test_what_the_recorder_leaves_out_is_named_before_a_gaps_pages(hass, copilot):
    await add_hall_with_a_habit(hass)
    add_entity(hass, "light.attic")
    add_entity(hass, "light.attic_secret")

    await copilot.set_up(excluded_patterns=["*secret"])

    batches = [body for route, body in copilot.sent if route == "events"]
    named = next(batch for batch in batches if "unrecorded" in batch)
    assert named["unrecorded"]["entity_ids"] == ["light.attic"]
    start, end = named["unrecorded"]["span"]
    assert start == pytest.approx(copilot.stored.coverage()[0][0], abs=1e-3)
    earlier = batches[: batches.index(named)]
    assert all(span[0] > end - 1e-3 for batch in earlier for span in batch.get("coverage", ()))


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": ["light.attic"]}}])
async def test_a_lamp_that_is_not_recorded_has_no_data_for_a_gap(hass, copilot, sidecar):
    await add_hall_with_a_habit(hass)
    add_entity(hass, "light.attic", attributes={"friendly_name": "Attic light"})
    long_ago = time.time() - 30 * 86_400
    change = {"entity_id": "light.attic", "state": "off", "at": long_ago}
    sidecar.api("events", {"changes": [change], "coverage": [[long_ago, long_ago + 3600]]})

    await copilot.set_up()

    attic, hall = [
        await copilot.call("ask", question=f"How often was the {room} light turned on 3 days ago?")
        for room in ("attic", "hall")
    ]
    assert (attic["status"], attic["value"]) == ("no_data", None)
    assert hall["value"] > 0
