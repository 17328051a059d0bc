"""What must never leave Home Assistant. The tests look at every request that does."""

from hashlib import sha256

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.home_copilot.feed import async_get_dashboard
from custom_components.home_copilot.feed.privacy import Privacy
from custom_components.home_copilot.feed.private_states import is_shareable
from custom_components.home_copilot.saved import async_get_saved
from devtools.process import REPOSITORY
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


def test_both_parts_have_the_same_rules():
    ours, sidecars = (
        REPOSITORY / folder for folder in ("custom_components/home_copilot/feed", "copilot_core/home")
    )
    assert (ours / "privacy_rules.toml").read_text() == (sidecars / "privacy_rules.toml").read_text()


def test_states_are_judged_by_how_they_look():
    for state in ("HDMI 1", "2026-12-25T08:00:00.123456+00:00", "07:30:00", "Eco 40-60", "heat_cool", "1e3"):
        assert is_shareable(state), state
    for state in (
        *("52.3731, 4.8922", "52,3731; 4,8922", "-33.8688 151.2093"),
        *("192.0.2.1", "2001:db8::1", "00:00:5E:00:53:01", "00-00-5e-00-53-01", "00005e0053af"),
        *("https://example.org/a", "www.example.org", "/api/camera_proxy/x", "someone@example.org"),
        *("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9", "123e4567-e89b-12d3-a456-426614174000", "nul\0"),
    ):
        assert not is_shareable(state), state


async def judge(hass):
    return Privacy(hass, {}, await async_get_saved(hass), await async_get_dashboard(hass))


@pytest.mark.parametrize(
    ("name", "platform", "unit", "is_streamed"),
    [
        *((name, "test", None, False) for name in ("Public IP", "WLAN-Name", "Adresse", "Türcode")),
        *((name, "test", None, True) for name in ("Relative humidity", "Zipper", "Machine state")),
        ("Wi-Fi plug power", "test", "W", True),
        ("Längengrad", "test", "°", False),
        ("Last notification", "mobile_app", None, False),
        ("Distance", "proximity", "m", False),
    ],
)
async def test_entities_are_judged_by_what_they_are_called(hass, name, platform, unit, is_streamed):
    add_entity(hass, "sensor.renamed", platform=platform, original_name=name, unit_of_measurement=unit)
    assert (await judge(hass)).is_streamed("sensor.renamed") == is_streamed


async def test_the_integration_judges_states_as_the_sidecar_does(hass):
    for entity_id, _ in PRIVATE + HARMLESS:
        hass.states.async_set(entity_id, "unknown")
    privacy = await judge(hass)

    def stays(entity_id, state):
        return not (privacy.is_streamed(entity_id) and privacy.verdict(entity_id).shares(state))

    assert [case for case in PRIVATE + HARMLESS if stays(*case)] == PRIVATE


async def test_an_automation_of_ours_is_excluded_with_what_it_is_named_after(hass, copilot):
    add_entity(hass, LIGHT)
    lamp = add_entity(hass, "light.secret")
    automation = {
        "alias": "When Secret turns on, turn on Hall",
        "variables": {"home_copilot_suggestion": "id-1a"},
        "triggers": [{"trigger": "state", "entity_id": lamp.entity_id}],
        "actions": [{"action": "light.turn_on", "target": {"entity_id": LIGHT}}],
    }
    async_mock_service(hass, "light", "turn_on")
    await set_up_component(hass, "automation", [automation])

    await copilot.set_up(excluded_entities=[lamp.entity_id])
    flip(hass, lamp.entity_id, 1)
    await copilot.settle()

    assert "secret" not in copilot.everything_sent.lower()
    assert [run["kind"] for run in copilot.sent_items("runs")] == ["automation"]
