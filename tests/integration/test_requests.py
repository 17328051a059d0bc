"""What the sidecar asks of Home Assistant."""

import pytest
from homeassistant.helpers import area_registry as ar

from custom_components.home_copilot.feed import Feeder, feeder
from tests.integration.harness import LIGHT, add_entity


@pytest.fixture
async def unhurried(hass, copilot, monkeypatch):
    """Nothing is sent unasked."""
    add_entity(hass, LIGHT)
    monkeypatch.setattr(feeder, "GATHER_SECONDS", 3600)
    await copilot.set_up()
    return copilot


async def call_the_sidecar(copilot, route, body):
    """Past Home Assistant, as a program or the command line does."""
    return await copilot.hass.async_add_executor_job(copilot.sidecar.api, route, body)


async def test_a_question_over_http_sees_the_light_that_was_just_switched(hass, unhurried):
    hass.states.async_set(LIGHT, "on")
    assert (await call_the_sidecar(unhurried, "ask", {"question": f"Is {LIGHT} on?"}))["value"] == "on"


async def test_an_action_sees_it_too(hass, unhurried):
    hass.states.async_set(LIGHT, "on")
    assert (await unhurried.call("ask", question=f"Is {LIGHT} on?"))["value"] == "on"


async def test_a_listing_has_the_area_that_was_just_made(hass, unhurried):
    ar.async_get(hass).async_create("Attic")
    areas = (await call_the_sidecar(unhurried, "list_zones", {}))["areas"]
    assert [area["name"] for area in areas] == ["Attic"]


async def test_nothing_is_sent_when_nothing_waits(unhurried):
    unhurried.sent.clear()
    assert (await call_the_sidecar(unhurried, "ask", {"question": f"Is {LIGHT} on?"}))["value"] == "off"
    assert unhurried.sent == []


async def test_a_request_that_fails_is_logged_and_the_next_one_is_answered(hass, unhurried, caplog):
    async def fail(_feeder):
        raise RuntimeError

    hass.states.async_set(LIGHT, "on")
    question = {"question": f"Is {LIGHT} on?"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Feeder, "async_catch_up", fail)
        assert (await call_the_sidecar(unhurried, "ask", question))["value"] == "off"
    assert "request send_waiting failed" in caplog.text
    assert (await call_the_sidecar(unhurried, "ask", question))["value"] == "on"
