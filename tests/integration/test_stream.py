"""What is streamed, and that each change is stored once whatever goes wrong on the way."""

import json
import shutil
from datetime import timedelta

import pytest
from homeassistant.const import EntityCategory
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.home_copilot.client import SidecarClient, UnreachableError
from custom_components.home_copilot.feed import live
from tests.integration.harness import LIGHT, add_entity, flip, rename, until


async def test_changes_are_sent_unasked_and_nothing_while_idle(hass, copilot):
    add_entity(hass, LIGHT)
    add_entity(hass, "sensor.signal", "-60", entity_category=EntityCategory.DIAGNOSTIC)
    await copilot.set_up()
    states = flip(hass, LIGHT, 2)
    await until(lambda: copilot.stored.states(LIGHT) == states)
    await copilot.settle()
    assert copilot.described("sensor.signal")["category"] == "diagnostic"
    assert {change["entity_id"] for change in copilot.sent_items("changes")} == {LIGHT}
    assert "home_copilot" not in copilot.everything_sent
    copilot.sent.clear()

    hass.states.async_set("sensor.signal", "-61")
    hass.states.async_set(LIGHT, "off", {"linkquality": 80})
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=20))
    await copilot.settle()

    assert copilot.sent == []


async def test_only_a_listed_attribute_makes_a_change(hass, copilot):
    add_entity(hass, "climate.hall", "heat", {"temperature": 20, "fan_mode": "low"})
    add_entity(hass, "weather.home", "rainy", {"wind_speed": 5})
    await copilot.set_up()

    hass.states.async_set("climate.hall", "heat", {"temperature": 20, "fan_mode": "high"})
    hass.states.async_set("climate.hall", "heat", {"temperature": 22, "humidity": float("nan")})
    hass.states.async_set("weather.home", "rainy", {"wind_speed": 6})
    await copilot.settle()

    assert [json.loads(change.attributes) for change in copilot.stored.changes("climate.hall")] == [
        {"temperature": 22}
    ]
    assert copilot.stored.changes("weather.home") == []


@pytest.mark.parametrize("path", ["live", "recorded"])
async def test_each_press_counts_but_not_a_button_coming_back(hass, copilot, path):
    add_entity(hass, "event.remote", "unknown")
    if path == "live":
        await copilot.set_up()
    long_ago = (dt_util.utcnow() - timedelta(hours=1)).isoformat()

    hass.states.async_set("event.remote", "unavailable")
    hass.states.async_set("event.remote", long_ago, {"event_type": "long"})
    for event_type in ("single", "single", "double"):
        hass.states.async_set("event.remote", dt_util.utcnow().isoformat(), {"event_type": event_type})
    await (copilot.settle() if path == "live" else copilot.set_up())

    assert copilot.stored.states("event.remote") == ["single", "single", "double"]


async def test_a_batch_whose_answer_is_lost_is_stored_once(hass, copilot, monkeypatch):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    copilot.sent.clear()
    request = SidecarClient.request

    async def losing_two_answers(client, *args, **kwargs):
        reply = await request(client, *args, **kwargs)
        if len(copilot.sent) <= 2:
            raise UnreachableError("the answer was lost")
        return reply

    monkeypatch.setattr(SidecarClient, "request", losing_two_answers)
    states = flip(hass, LIGHT, 4)
    await until(lambda: len(copilot.sent) == 3)
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states


async def test_what_a_full_queue_drops_comes_from_the_recorder(hass, copilot, monkeypatch):
    monkeypatch.setattr(live, "CAPACITY", 10)
    add_entity(hass, LIGHT)
    await copilot.set_up()
    await copilot.kill_sidecar()

    states = flip(hass, LIGHT, 50)
    assert copilot.entry.runtime_data.feeder.diagnostics()["queued"] == 10
    await copilot.start_sidecar()
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states
    assert len(copilot.sidecar.api("sync")["synced"]) == 1


async def test_a_burst_is_sent_in_several_batches(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()

    states = flip(hass, LIGHT, 2500)
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states
    assert max(len(body.get("changes", ())) for route, body in copilot.sent if route == "events") == 1000


async def test_an_emptied_sidecar_is_filled_again(hass, copilot, sidecar):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 3)
    await copilot.settle()
    instance = sidecar.api("info")["instance_id"]

    await copilot.kill_sidecar()
    shutil.rmtree(sidecar.data)
    states += flip(hass, LIGHT, 2)
    await copilot.start_sidecar()
    await copilot.settle()

    assert sidecar.api("info")["instance_id"] != instance
    assert copilot.stored.states(LIGHT) == states


async def test_a_rejected_item_takes_no_other_with_it(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()

    states = flip(hass, LIGHT, 3)
    call = {"domain": "light", "service": "x" * 5000, "service_data": {"entity_id": LIGHT}}
    hass.bus.async_fire("call_service", call)
    hass.bus.async_fire("call_service", {**call, "service_data": {"entity_id": {"odd": 1}, "area_id": 7}})
    hass.bus.async_fire("automation_triggered", {})
    states += flip(hass, LIGHT, 3)
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states
    assert copilot.entry.runtime_data.feeder.diagnostics()["rejected_by_sidecar"] == 1
    assert len(copilot.sidecar.api("sync")["synced"]) == 1


async def test_a_rename_during_an_outage_keeps_one_history(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 1)
    await copilot.settle()
    await copilot.kill_sidecar()

    states += flip(hass, LIGHT, 2)
    rename(hass, LIGHT, "light.entrance")
    states += flip(hass, "light.entrance", 2)
    await copilot.start_sidecar()
    await copilot.settle()

    assert copilot.stored.states("light.entrance") == states
    assert copilot.stored.states(LIGHT) == []
