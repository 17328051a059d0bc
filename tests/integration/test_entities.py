"""The sensors and the button."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import AsyncMock, Mock

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events, async_fire_time_changed

from custom_components.home_copilot.coordinator import CopilotCoordinator
from custom_components.home_copilot.feed import Feeder
from custom_components.home_copilot.models import Status
from tests.integration.harness import CONNECTED, LIGHT, add_entity, add_hall_with_a_habit, flip, until

SENSORS = (
    "habits",
    "suggestions",
    "findings",
    "mood",
    "status",
    "events",
    "graph_nodes",
    "vectors",
    "last_learned",
)
BUTTON = "button.home_copilot_learn"


def sensor(hass, key):
    return hass.states.get(f"sensor.home_copilot_{key}")


@pytest.mark.parametrize(("language", "name"), [("en", "Habits"), ("de", "Gewohnheiten")])
async def test_ids_are_the_same_in_every_language(hass, copilot, sidecar, language, name):
    hass.config.language = language
    await copilot.set_up()

    entries = er.async_entries_for_config_entry(er.async_get(hass), copilot.entry.entry_id)
    assert {entry.entity_id for entry in entries} == {
        CONNECTED,
        BUTTON,
        "event.home_copilot_news",
        "event.home_copilot_run",
        "conversation.home_copilot",
        *(f"sensor.home_copilot_{key}" for key in SENSORS),
    }
    assert sensor(hass, "habits").name == f"Home CoPilot {name}"
    assert copilot.home["language"] == language
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), copilot.entry.entry_id)
    assert device.sw_version == sidecar.api("info")["version"]


async def test_sensors_show_the_sidecars_counts_while_it_is_there(hass, copilot, sidecar):
    await add_hall_with_a_habit(hass)
    await copilot.set_up()

    def agree():
        status = sidecar.api("status")
        return all(sensor(hass, key).state == str(status[key]) for key in ("habits", "events", "graph_nodes"))

    await until(agree)
    assert int(sensor(hass, "habits").state) >= 1
    assert dt_util.parse_datetime(sensor(hass, "last_learned").state)
    await until(lambda: sensor(hass, "status").state == "full_text_only")

    await copilot.kill_sidecar()
    assert {sensor(hass, key).state for key in SENSORS} == {"unavailable"}
    assert hass.states.is_state(BUTTON, "unavailable")


async def test_the_button_learns_for_admins_only(hass, copilot, hass_admin_user, hass_read_only_user):
    await copilot.set_up()
    copilot.sent.clear()
    hass_read_only_user.mock_policy({"entities": True})

    async def press(user):
        context = Context(user_id=user.id)
        await hass.services.async_call(
            "button", "press", {"entity_id": BUTTON}, blocking=True, context=context
        )

    with pytest.raises(Unauthorized):
        await press(hass_read_only_user)
    assert "learn" not in dict(copilot.sent)
    await press(hass_admin_user)
    assert "learn" in dict(copilot.sent)


async def test_a_small_step_of_a_count_is_shown_later(hass, copilot, sidecar):
    add_entity(hass, LIGHT)
    flip(hass, LIGHT, 100)
    await copilot.set_up()
    await until(lambda: sensor(hass, "last_learned").state != "unknown")
    shown = int(sensor(hass, "events").state)

    flip(hass, LIGHT, 2)
    await until(lambda: copilot.entry.runtime_data.coordinator.data.events == shown + 2)
    assert sensor(hass, "events").state == str(shown)

    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(hours=1, seconds=1))
    assert sensor(hass, "events").state == str(shown + 2)


async def test_a_day_adds_under_200_rows_to_the_recorder(hass, copilot, monkeypatch, freezer):
    """The day's statuses are played in, as a real sidecar's clock cannot be hurried."""
    monkeypatch.setattr(CopilotCoordinator, "async_run", AsyncMock())
    monkeypatch.setattr(Feeder, "async_start", Mock())
    await copilot.load()
    status = replace(
        Status.from_json(copilot.sidecar.api("status")), state="ready", events=50_000, vectors=500
    )
    writes = async_capture_events(hass, EVENT_STATE_CHANGED)

    for minute in range(24 * 60):
        freezer.tick(timedelta(minutes=1))
        async_fire_time_changed(hass)
        status = replace(status, events=status.events + 20)
        if minute % 5 == 0:
            copilot.entry.runtime_data.coordinator.async_set_updated_data(replace(status, state="indexing"))
        copilot.entry.runtime_data.coordinator.async_set_updated_data(status)

    assert 24 <= len(writes) < 200
    assert not any("state_class" in sensor(hass, key).attributes for key in SENSORS)
