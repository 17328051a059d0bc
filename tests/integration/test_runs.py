"""A finished run reaches Home Assistant, also in a home where nothing else happens."""

import shutil
import time

import pytest
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.home_copilot.feed.feeder import HEARTBEAT_INTERVAL
from devtools.process import REPOSITORY
from tests.integration.harness import DOMAIN, add_device, add_entity, set_up_component, until

RUN = "event.home_copilot_run"
POWER = {"device_class": "power", "unit_of_measurement": "W", "state_class": "measurement"}
KETTLE, TEA_KETTLE, COFFEE = "sensor.kettle_power", "sensor.tea_kettle_power", "sensor.coffee_machine_power"
NAMES = {KETTLE: "Kettle", TEA_KETTLE: "Tea kettle", COFFEE: "Coffee machine"}


@pytest.fixture
async def kitchen(hass, copilot):
    """Sends what the appliances drew so many seconds ago, and has the job look at it."""
    for entity_id, name in NAMES.items():
        attributes = {**POWER, "friendly_name": f"{name} Power"}
        add_entity(hass, entity_id, "0", attributes, device_id=add_device(hass, name).id)
    began = time.time()
    await copilot.set_up()

    async def drew(watts_by_age):
        changes = [
            {"entity_id": entity_id, "state": str(watts), "at": began - age}
            for entity_id in NAMES
            for age, watts in watts_by_age.items()
        ]
        batch = {"changes": changes, "coverage": [[began - 3600, time.time()]]}
        for route, body in (("events", batch), ("learn", {})):
            await hass.async_add_executor_job(copilot.sidecar.api, route, body)

    return drew


async def test_runs_that_end_together_are_each_told_once(hass, copilot, kitchen, tmp_path):
    shutil.copytree(REPOSITORY / "blueprints", tmp_path / "home-assistant" / "blueprints")
    hass.config.config_dir = str(tmp_path / "home-assistant")
    sent = async_mock_service(hass, "notify", "send_message")
    inputs = {"kinds": ["kettle"], "phones": ["notify.phone"]}
    blueprint = {"path": f"{DOMAIN}/appliance_finished.yaml", "input": inputs}
    await set_up_component(hass, "automation", [{"use_blueprint": blueprint}])

    await kitchen({3600: 0, 480: 2000, 300: 0})
    await until(lambda: len(sent) == 2)
    told = hass.states.get(RUN).attributes
    assert (told["event_type"], told["duration"], told["energy"]) == ("finished", 180, 0.1)

    await hass.config_entries.async_reload(copilot.entry.entry_id)
    await copilot.settle()
    assert sorted(call.data["message"].lower() for call in sent) == [
        "kettle has finished after 3 min.",
        "tea kettle has finished after 3 min.",
    ]


async def test_silence_is_reported_only_while_an_end_is_awaited(hass, copilot, kitchen):
    coordinator = copilot.entry.runtime_data.coordinator

    async def reports():
        await copilot.settle()
        copilot.sent.clear()
        async_fire_time_changed(hass, dt_util.utcnow() + HEARTBEAT_INTERVAL)
        await copilot.settle()
        return [body for route, body in copilot.sent if route == "events" and not body.get("changes")]

    assert not await reports()
    await kitchen({3600: 0, 180: 2000})
    await until(lambda: coordinator.data.awaits_run_end)
    assert [len(body["coverage"]) for body in await reports()] == [1]
