"""What must never leave Home Assistant. The tests look at every request that does."""

from hashlib import sha256

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.home_copilot.feed.private_states import holds_private_values, is_shareable
from tests.integration.harness import (
    LIGHT,
    add_device,
    add_entity,
    exclusion_label,
    flip,
    rename,
    set_up_component,
)
from tests.private_cases import HARMLESS, PRIVATE

both_paths = pytest.mark.parametrize("path", ["live", "recorded"])


@both_paths
async def test_what_is_excluded_appears_nowhere(hass, copilot, path):
    label = exclusion_label(hass)
    add_entity(hass, LIGHT)
    by_label = add_entity(hass, "light.secret_labelled")
    er.async_get(hass).async_update_entity(by_label.entity_id, labels=label)
    device = add_device(hass, "Secret device", labels=label)
    add_entity(hass, "light.secret_on_device", device_id=device.id)
    area = ar.async_get(hass).async_create("Secret room", labels=label)
    add_entity(hass, "light.secret_in_area", device_id=add_device(hass, "Secret lamp", area_id=area.id).id)
    add_entity(hass, "siren.secret_by_domain")
    add_entity(hass, "light.secret_by_pattern")
    secrets = [entity_id for entity_id in hass.states.async_entity_ids() if "secret" in entity_id]
    everything = [LIGHT, *secrets]
    hass.states.async_set("light.all", "off", {"entity_id": everything})
    hass.states.async_set("scene.bright", "unknown", {"entity_id": everything})
    async_mock_service(hass, "light", "turn_on")
    actions = [{"action": "light.turn_on", "target": {"entity_id": everything, "area_id": area.id}}]
    triggers = [{"trigger": "state", "entity_id": secrets}]
    await set_up_component(hass, "automation", [{"alias": "All", "triggers": triggers, "actions": actions}])
    options = {"excluded_domains": ["siren"], "excluded_patterns": [" *_BY_Pattern "]}
    if path == "live":
        await copilot.set_up(**options)

    for entity_id in everything:
        flip(hass, entity_id, 1)
        await hass.async_block_till_done()
    await (copilot.settle() if path == "live" else copilot.set_up(**options))

    assert "secret" not in copilot.everything_sent.lower()
    assert device.id not in copilot.everything_sent
    assert by_label.id not in copilot.everything_sent
    assert {sha256(id_.encode()).hexdigest() for id_ in (*secrets, by_label.id)} <= set(
        copilot.home["excluded"]
    )
    assert copilot.described("light.all")["members"] == [LIGHT]
    assert [call["entity_ids"] for call in copilot.sent_items("calls")] == [[LIGHT]] * len(secrets)
    assert len(copilot.sent_items("runs")) == len(secrets)


async def test_a_child_device_is_excluded_with_its_parent(hass, copilot):
    strip = add_device(hass, "Power strip")
    outlet = dr.async_get(hass).async_get_or_create_child(
        config_entry_id=strip.config_entry_id,
        parent_device_id=strip.id,
        identifiers={("test", "1")},
        name="Outlet",
    )
    add_entity(hass, "switch.outlet", device_id=outlet.id)
    await copilot.set_up()
    assert {device["device_id"]: device.get("parent_device_id") for device in copilot.home["devices"]} == {
        strip.id: None,
        outlet.id: strip.id,
    }

    dr.async_get(hass).async_update_device(strip.id, labels=exclusion_label(hass))
    await copilot.settle()

    assert copilot.home["devices"] == copilot.home["entities"] == []


async def test_a_label_hides_at_once_and_a_slip_can_be_undone(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 2)
    assert LIGHT in await copilot.found("hall")

    er.async_get(hass).async_update_entity(LIGHT, labels=exclusion_label(hass))
    assert LIGHT not in await copilot.found("hall")
    await copilot.settle()  # A changed home starts a backfill, which has its own requests.
    copilot.sent.clear()
    states += flip(hass, LIGHT, 3)
    await copilot.settle()
    assert copilot.sent == []

    er.async_get(hass).async_update_entity(LIGHT, labels=set())
    await copilot.settle()
    assert copilot.stored.states(LIGHT) == states


async def test_an_exclusion_holds_for_what_is_already_queued(hass, copilot, sidecar):
    add_entity(hass, LIGHT)
    async_mock_service(hass, "light", "turn_on")
    sidecar.kill()
    await copilot.load()
    await hass.services.async_call("light", "turn_on", {"entity_id": LIGHT}, blocking=True)
    flip(hass, LIGHT, 2)

    rename(hass, LIGHT, "light.hall_renamed")
    er.async_get(hass).async_update_entity("light.hall_renamed", labels=exclusion_label(hass))
    await copilot.start_sidecar()
    await copilot.settle()

    assert "hall" not in copilot.everything_sent


@both_paths
async def test_places_networks_and_secrets_stay(hass, copilot, path):
    private = {
        "sensor.phone_geocoded_location": "Elm Road",
        "sensor.router_ssid": "Elmnet",
        "sensor.car_latitude": "52.37311",
        "sensor.parked_at": "Elm Road 12, Elmtown",
        "sensor.uplink": "192.0.2.44",
        "input_text.note": "Elm",
        "select.stream": "rtsp://elm.example/live",
        "person.robin": "Elm Clinic",
        "device_tracker.phone": "Elm Clinic",
        "zone.elm_clinic": "1",
    }
    attributes = {"latitude": 52.37311, "entity_picture": "/api/camera_proxy/x?token=elm", "ssid": "Elmnet"}
    for entity_id in (*private, "camera.door"):
        hass.states.async_set(entity_id, "home")
    async_mock_service(hass, "camera", "record")
    if path == "live":
        await copilot.set_up()

    for entity_id, state in {**private, "camera.door": "recording"}.items():
        hass.states.async_set(entity_id, state, attributes)
    hass.states.async_set("person.robin", "Elm Pub")
    await hass.services.async_call("camera", "record", {"entity_id": "camera.door", "filename": "elm"}, True)
    await (copilot.settle() if path == "live" else copilot.set_up())

    for text in ("elm", "52.37311", "192.0.2.44"):
        assert text not in copilot.everything_sent.lower()
    assert (
        copilot.stored.states("person.robin") == copilot.stored.states("device_tracker.phone") == ["not_home"]
    )
    assert copilot.stored.states("camera.door") == ["recording"]


def test_states_are_judged_by_how_they_look():
    for state in ("on", "-3.5", "1e3", "Washing done", "Läuft", "button_1_single", "clear-night"):
        assert is_shareable(state, is_free_text=True), state
    for state in ("HDMI 1", "2026-12-25T08:00:00.123456+00:00", "07:30:00", "Eco 40-60", "heat_cool"):
        assert is_shareable(state, is_free_text=False), state
    for state in ("12 Elm Road", "Elmstraße 12", "Elm Road, Elmtown", "this is a whole private message"):
        assert not is_shareable(state, is_free_text=True), state
    for state in (
        *("52.3731, 4.8922", "52,3731; 4,8922", "-33.8688 151.2093"),
        *("192.0.2.1", "2001:db8::1", "00:00:5E:00:53:01", "00-00-5e-00-53-01", "00005e0053af"),
        *("https://example.org/a", "www.example.org", "/api/camera_proxy/x", "someone@example.org"),
        *("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9", "123e4567-e89b-12d3-a456-426614174000", "nul\0"),
    ):
        assert not is_shareable(state, is_free_text=False), state


def test_entities_are_judged_by_what_they_are_called():
    for name in ("wifi_connection", "Public IP", "WLAN-Name", "Standort", "api_key", "Adresse", "lat"):
        assert holds_private_values("sensor", "test", [name], is_measured=False), name
    for name in ("washer_program", "relative_humidity", "Zipper", "machine_state", "keypad_action"):
        assert not holds_private_values("sensor", "test", [name], is_measured=False), name
    assert not holds_private_values("sensor", "test", ["wifi_plug_power"], is_measured=True)
    assert not holds_private_values("light", "test", ["street_light"], is_measured=False)
    assert holds_private_values("sensor", "test", ["Längengrad"], is_measured=True)
    assert holds_private_values("sensor", "mobile_app", ["last_notification"], is_measured=False)
    assert holds_private_values("sensor", "proximity", ["distance"], is_measured=True)


def test_the_integration_judges_as_the_sidecar_does():
    def stays(entity_id, state):
        domain, name = entity_id.split(".")
        is_telling = holds_private_values(domain, "test", [name], is_measured=False)
        return is_telling or not is_shareable(state, is_free_text=domain == "sensor")

    assert [case for case in PRIVATE + HARMLESS if stays(*case)] == PRIVATE
