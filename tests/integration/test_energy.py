"""The Energy dashboard's preferences, and areas' own sensors."""

import json

from homeassistant.components.energy.data import ENERGY_SOURCE_SCHEMA, async_get_manager
from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from tests.integration.harness import add_entity, add_statistics, exclusion_label, rename, set_up_component

KWH = {"unit_of_measurement": "kWh", "device_class": "energy", "state_class": "total_increasing"}


async def set_up_dashboard(hass, *sources, **devices):
    await set_up_component(hass, "energy", {})
    preferences = {"energy_sources": ENERGY_SOURCE_SCHEMA(list(sources)), **devices}
    await (await async_get_manager(hass)).async_update(preferences)
    await hass.async_block_till_done()


def add_meters(hass, *names, **registered):
    for name in names:
        add_entity(hass, f"sensor.{name}", "1", KWH, **registered)


def grid(meter, **others):
    return {"type": "grid", "stat_energy_from": f"sensor.{meter}", "cost_adjustment_day": 0, **others}


def device(meter, inside=None, **others):
    parent = {"included_in_stat": f"sensor.{inside}"} if inside else {}
    return {"stat_consumption": f"sensor.{meter}", **parent, **others}


def stored_layout(copilot):
    [(text,)] = copilot.stored.rows("SELECT value FROM facts WHERE name = 'layout'")
    return json.loads(text)


def stored_energy(copilot):
    return stored_layout(copilot)["energy"]


async def test_every_kind_of_source_is_described_when_the_dashboard_changes(hass, copilot):
    add_meters(hass, "peak", "night", "sold", "roof", "stored", "drawn", "kitchen", "oven", "tap", "shower")
    add_entity(hass, "sensor.spot", "0.3", {"unit_of_measurement": "EUR/kWh"})
    add_entity(hass, "sensor.net", "250", {"unit_of_measurement": "W", "device_class": "power"})
    add_entity(hass, "sensor.level", "80", {"unit_of_measurement": "%"})
    await copilot.set_up()
    assert copilot.home["energy"] == []

    await add_statistics(hass, "utility:gas", [{"sum": 1}], "m³", unit_class="volume")
    await add_statistics(hass, "utility:gas_bill", [{"sum": 1}], None)
    await set_up_dashboard(
        hass,
        grid(
            "peak",
            entity_energy_price="sensor.spot",
            stat_energy_to="sensor.sold",
            number_energy_price_export=0,
            power_config={"stat_rate_inverted": "sensor.net"},
        ),
        grid("night", number_energy_price=0.2, name="Off-peak"),
        {"type": "solar", "stat_energy_from": "sensor.roof"},
        {
            "type": "battery",
            "stat_energy_from": "sensor.drawn",
            "stat_energy_to": "sensor.stored",
            "stat_soc": "sensor.level",
        },
        {"type": "gas", "stat_energy_from": "utility:gas", "stat_cost": "utility:gas_bill"},
        {"type": "water", "stat_energy_from": "sensor.tap"},
        device_consumption=[
            device("kitchen"),
            device("oven", "kitchen", name="Oven", stat_rate="sensor.net"),
        ],
        device_consumption_water=[device("shower")],
    )
    await copilot.settle()

    def meter(role, name, **others):
        return {"role": role, "entity_id": f"sensor.{name}", **others}

    def source(kind, *meters, utility="electricity", **others):
        return {"kind": kind, "utility": utility, "meters": list(meters), **others}

    def priced(role, name, cost, **price):
        return meter(role, name, cost_entity_id=f"sensor.{name}_{cost}", price_per="kWh", **price)

    assert copilot.home["energy"] == [
        source(
            "grid",
            priced("import", "peak", "cost", price_entity_id="sensor.spot"),
            priced("export", "sold", "compensation", price=0),
            power_entity_id="sensor.net_inverted",
        ),
        source("grid", priced("import", "night", "cost", price=0.2), name="Off-peak"),
        source("solar", meter("solar", "roof")),
        source(
            "battery", meter("charge", "stored"), meter("discharge", "drawn"), level_entity_id="sensor.level"
        ),
        source(
            "grid", meter("import", "utility__gas", cost_entity_id="sensor.utility__gas_bill"), utility="gas"
        ),
        source("grid", meter("import", "tap"), utility="water"),
        source("device", meter("use", "kitchen")),
        source(
            "device",
            meter("use", "oven"),
            name="Oven",
            included_in="sensor.kitchen",
            power_entity_id="sensor.net",
        ),
        source("device", meter("use", "shower"), utility="water"),
    ]
    assert copilot.described("sensor.utility__gas")["device_class"] == "gas"
    assert copilot.described("sensor.utility__gas_bill")["device_class"] == "monetary"
    assert (copilot.home["temperature_unit"], copilot.home["currency"]) == ("°C", "EUR")
    assert stored_energy(copilot)[0]["meters"][0]["cost_entity_id"] == "sensor.peak_cost"
    assert len(stored_energy(copilot)) == 9


async def test_an_excluded_meter_is_not_named_and_leaves_a_visible_lack(hass, copilot):
    add_meters(hass, "secret_grid", "house", "secret_wing", "lamp")
    await set_up_dashboard(
        hass,
        grid("secret_grid", number_energy_price=0.3, name="Secret contract"),
        device_consumption=[
            device("house"),
            device("secret_wing", "house", name="Secret wing"),
            device("lamp", "secret_wing"),
        ],
    )
    for entity_id in ("sensor.secret_grid", "sensor.secret_wing"):
        er.async_get(hass).async_update_entity(entity_id, labels=exclusion_label(hass))

    await copilot.set_up()

    assert hass.states.get("sensor.secret_grid_cost")
    assert "secret" not in copilot.everything_sent.lower()
    contract, _, lamp = copilot.home["energy"]
    assert contract["meters"] == [{"role": "import"}]
    assert lamp["included_in"] == "sensor.house"


async def test_chosen_sensors_are_streamed_though_diagnostic_and_followed_through_a_rename(hass, copilot):
    add_meters(hass, "plug", entity_category=EntityCategory.DIAGNOSTIC)
    add_meters(hass, "fridge")
    celsius = {"unit_of_measurement": "°C", "device_class": "temperature"}
    add_entity(hass, "sensor.valve", "20", celsius, area="Den", entity_category=EntityCategory.DIAGNOSTIC)
    ar.async_get(hass).async_update("den", temperature_entity_id="sensor.valve")
    await set_up_dashboard(hass, device_consumption=[device("plug"), device("fridge")])
    await copilot.set_up()
    assert {"sensor.plug", "sensor.valve"} <= {
        change["entity_id"] for change in copilot.sent_items("changes")
    }

    rename(hass, "sensor.fridge", "sensor.larder")
    await copilot.settle()

    assert stored_layout(copilot)["areas"][0]["temperature_entity_id"] == "sensor.valve"
    assert [s["meters"][0]["entity_id"] for s in stored_energy(copilot)] == ["sensor.plug", "sensor.larder"]
