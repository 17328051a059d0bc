"""Starting, stopping and removing, with the repairs and diagnostics along the way."""

import json

import pytest
from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from pytest_homeassistant_custom_component.components.diagnostics import get_diagnostics_for_config_entry

from custom_components.home_copilot import coordinator, issues
from custom_components.home_copilot.feed import feeder
from tests.integration.harness import (
    CONNECTED,
    DOMAIN,
    LIGHT,
    add_entity,
    add_hall_with_a_habit,
    flip,
    hall_habit,
    until,
)

# Without a recorder's help, only the queue can deliver.
without_recorded_lights = pytest.mark.parametrize("recorder_config", [{"exclude": {"domains": ["light"]}}])


@without_recorded_lights
async def test_set_up_does_not_wait_for_the_sidecar_and_queues_meanwhile(hass, copilot, sidecar):
    add_entity(hass, LIGHT)
    sidecar.kill()

    await copilot.load()
    assert copilot.entry.state is ConfigEntryState.LOADED
    assert hass.states.is_state(CONNECTED, "off")
    assert hass.states.is_state("sensor.home_copilot_habits", "unavailable")
    states = flip(hass, LIGHT, 5)
    await copilot.start_sidecar()

    await until(lambda: copilot.stored.states(LIGHT) == states)


async def test_the_home_is_not_described_while_entities_are_still_loading(hass, copilot):
    hass.set_state(CoreState.starting)
    await copilot.load()
    await until(lambda: hass.states.is_state(CONNECTED, "on"))
    await copilot.entry.runtime_data.feeder.async_catch_up()
    hass.states.async_set("light.slow_to_load", "off")
    assert [route for route, _ in copilot.sent] == ["info"]

    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)

    await until(lambda: "light.slow_to_load" in copilot.everything_sent)


@without_recorded_lights
@pytest.mark.parametrize("ending", ["unload", "stop"])
async def test_the_last_changes_are_handed_over(hass, copilot, monkeypatch, ending):
    monkeypatch.setattr(feeder, "GATHER_SECONDS", 3600)
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 3)

    await (
        hass.async_stop() if ending == "stop" else hass.config_entries.async_unload(copilot.entry.entry_id)
    )

    assert copilot.stored.states(LIGHT) == states
    assert copilot.stored.coverage()[-1][1] >= copilot.stored.changes(LIGHT)[-1].at


async def test_removing_and_adding_again_loses_nothing_and_lets_nothing_in(hass, copilot, sidecar):
    await add_hall_with_a_habit(hass)
    add_entity(hass, "lock.secret")
    options = {"excluded_domains": ["lock"], "keep_days": 3000}
    await copilot.set_up(**options, llm_api_key="key")
    states = copilot.stored.states(LIGHT)

    await hass.config_entries.async_remove(copilot.entry.entry_id)
    states += flip(hass, LIGHT, 2)
    form = {"url": sidecar.url, "token": sidecar.token}
    added = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"}, data=form)
    copilot.entry = added["result"]
    await copilot.settle()

    assert copilot.entry.options == options
    assert hall_habit(await copilot.habits())
    assert copilot.stored.states(LIGHT) == states
    assert "secret" not in copilot.everything_sent


async def test_only_a_long_outage_is_a_repair_and_it_is_logged_once(hass, copilot, monkeypatch, caplog):
    await copilot.set_up()
    await copilot.kill_sidecar()
    assert not copilot.repairs

    monkeypatch.setattr(coordinator, "OUTAGE_NOTICE_SECONDS", 0)
    await until(lambda: "unreachable" in copilot.repairs)
    await copilot.start_sidecar()
    await copilot.settle()

    assert not copilot.repairs
    assert caplog.text.count("No connection to the sidecar") == 1


@pytest.mark.parametrize("ending", ["disabled", "removed"])
async def test_repairs_end_with_the_entry(hass, copilot, ending):
    await copilot.set_up(learn_days=1)
    assert "settings_rejected" in copilot.repairs

    if ending == "disabled":
        await hass.config_entries.async_set_disabled_by(copilot.entry.entry_id, ConfigEntryDisabler.USER)
    else:
        await hass.config_entries.async_remove(copilot.entry.entry_id)

    assert not copilot.repairs


@pytest.mark.parametrize(("protocol", "repair"), [(1, "sidecar_too_old"), (3, "integration_too_old")])
async def test_a_protocol_mismatch_names_the_side_to_update(copilot, other_server, protocol, repair):
    info = {"instance_id": "other", "version": "9.9", "protocol_min": protocol, "protocol_max": protocol}
    await copilot.load(url=await other_server(data=info))

    await until(lambda: copilot.repairs)

    assert copilot.repairs[repair].translation_placeholders == {"version": "9.9"}


async def test_refused_settings_are_a_repair_and_the_stream_goes_on(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up(learn_days=1)
    states = flip(hass, LIGHT, 2)
    await copilot.settle()

    assert "learn_days" in copilot.repairs["settings_rejected"].translation_placeholders["message"]
    assert copilot.stored.states(LIGHT) == states


async def test_a_newer_sidecars_notice_is_shown_in_its_own_words(hass, copilot):
    issues.async_show_notices(hass, {"not_invented_yet": "Do this."})
    assert copilot.repairs["notice"].translation_placeholders == {"message": "Do this."}

    issues.async_show_notices(hass, {})
    assert not copilot.repairs


async def test_diagnostics_hold_no_secret_and_nothing_of_the_home(hass, copilot, sidecar, hass_client):
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up(
        excluded_patterns=["*.nursery_*"],
        ignored_users=["guest-id"],
        embedding_provider="none",
        embedding_api_key="very-secret",
        llm_provider="openai",
        llm_url=f"{sidecar.url}/v1",
        llm_model="small",
        llm_api_key="very-secret",
    )

    report = await get_diagnostics_for_config_entry(hass, hass_client, copilot.entry)

    assert report["sidecar"]["protocol_max"] >= 1
    assert report["status"]["has_home"] is True
    assert report["feed"]["described_entities"] == 1
    for private in (sidecar.token, sidecar.url, "very-secret", "nursery", "guest-id", "hall"):
        assert private.lower() not in json.dumps(report).lower()
