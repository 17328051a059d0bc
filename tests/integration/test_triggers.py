"""Answers tell an automation's real triggers, which stay in Home Assistant."""

import json

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.home_copilot.runtime import loaded_runtime
from tests.integration.harness import LIGHT, MOTION, add_device, add_entity, set_up_component

HUMIDITY, FAN, ROBIN, SECRET = "sensor.humidity", "fan.bathroom", "person.robin", "switch.secret"
AUTOMATION, OTHER = "automation.airing", {"kind": "other"}
ACTIONS = [{"action": "fan.turn_on", "target": {"entity_id": FAN}}]
BLUEPRINT = """
blueprint: {name: Damp, domain: automation, input: {sensor: {}, limit: {default: 75}}}
trigger: {platform: numeric_state, entity_id: !input sensor, above: !input limit}
action: []
"""


@pytest.fixture
async def home(hass, copilot):
    damp = {"friendly_name": "Humidity", "device_class": "humidity", "unit_of_measurement": "%"}
    device = add_device(hass, "Multisensor")
    entries = [
        add_entity(hass, HUMIDITY, "50", damp, device_id=device.id),
        add_entity(hass, MOTION, "off", {"device_class": "motion"}, device_id=device.id),
    ]
    add_entity(hass, FAN, "off", {"friendly_name": "Bathroom fan"})
    add_entity(hass, ROBIN, "home")
    for entity_id in (LIGHT, SECRET):
        add_entity(hass, entity_id)
    async_mock_service(hass, "fan", "turn_on")
    await copilot.set_up(excluded_patterns=[SECRET])
    yield entries
    # A time trigger would leave its timer behind.
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def automate(hass, *triggers, **more):
    config = {"alias": "Airing", "triggers": list(triggers), "actions": ACTIONS, **more}
    await set_up_component(hass, "automation", [config])
    assert hass.states.get(AUTOMATION).state == "on"


async def told(hass):
    """Without the fields that are empty."""
    reply = await loaded_runtime(hass).handlers["triggers"]({"entity_ids": [AUTOMATION, LIGHT + "_gone"]})
    triggers = json.loads(json.dumps(reply))["automations"][AUTOMATION]["triggers"]
    return [{name: value for name, value in each.items() if value} for each in triggers]


def state(entity_id, to, **more):
    return {"kind": "state", "entity_id": entity_id, "to": [to], **more}


def level(**limits):
    return {"kind": "level", "entity_id": HUMIDITY, **limits}


async def test_each_way_to_write_a_trigger_is_read(hass, home):
    humidity, motion = ({"trigger": "device", "device_id": e.device_id, "entity_id": e.id} for e in home)
    above = {"threshold": {"type": "above", "value": {"number": 70}}}
    cases = [
        ({"trigger": "numeric_state", "entity_id": HUMIDITY, "above": "80"}, level(above=80)),
        (
            {"platform": "state", "entity_id": MOTION, "from": "on", "for": "0:05"},
            state(MOTION, "off", for_seconds=300),
        ),
        (
            {"triggers": [{"trigger": "time", "at": "23:30", "weekday": "tue"}]},
            {"kind": "time", "time": "23:30", "weekdays": [1]},
        ),
        ({"trigger": "time_pattern", "minutes": "/5"}, {"kind": "interval", "every_seconds": 300}),
        (
            {"trigger": "sun", "event": "sunset", "offset": "-0:30"},
            {"kind": "sun", "sun": "sunset", "offset_seconds": -1800},
        ),
        (
            {"trigger": "sun.dawn", "options": {"offset": "0:10", "offset_type": "before"}},
            {"kind": "sun", "sun": "dawn", "offset_seconds": -600},
        ),
        (
            {"trigger": "numeric_state", "entity_id": "sun.sun", "attribute": "elevation", "below": 4},
            {"kind": "elevation", "below": 4},
        ),
        ({"trigger": "homeassistant", "event": "start"}, {"kind": "start"}),
        (
            {"trigger": "zone", "entity_id": ROBIN, "zone": "zone.home", "event": "leave"},
            state(ROBIN, "not_home"),
        ),
        ({**humidity, "domain": "sensor", "type": "humidity", "below": 40}, level(below=40)),
        ({**motion, "domain": "binary_sensor", "type": "no_motion"}, state(MOTION, "off")),
        ({"trigger": "motion.detected", "target": {"entity_id": MOTION}}, state(MOTION, "on")),
        (
            {"trigger": "humidity.crossed_threshold", "target": {"entity_id": HUMIDITY}, "options": above},
            level(above=70),
        ),
    ]
    await automate(hass, *(written for written, _ in cases), {**cases[0][0], "enabled": False})

    assert await told(hass) == [meant for _, meant in cases]


async def test_a_blueprints_inputs_are_filled_in(hass, home, tmp_path):
    hass.config.config_dir = str(tmp_path)
    (folder := tmp_path / "blueprints" / "automation").mkdir(parents=True)
    (folder / "damp.yaml").write_text(BLUEPRINT)
    blueprint = {"path": "damp.yaml", "input": {"sensor": HUMIDITY}}
    await set_up_component(hass, "automation", [{"alias": "Airing", "use_blueprint": blueprint}])

    assert await told(hass) == [level(above=75)]


async def test_no_template_text_place_or_excluded_entity_is_told(hass, home):
    private = [
        {"trigger": "template", "value_template": "{{ 1 > 2 }}"},
        {"trigger": "event", "event_type": "knock", "event_data": {"code": "1234"}},
        {"trigger": "numeric_state", "entity_id": HUMIDITY, "above": 1, "value_template": "{{ 0 }}"},
        {"trigger": "state", "entity_id": ROBIN, "to": "Clinic"},
        {"trigger": "zone", "entity_id": ROBIN, "zone": "zone.clinic", "event": "enter"},
        {"trigger": "state", "entity_id": HUMIDITY, "to": "https://example.org/key"},
        {"trigger": "state", "entity_id": LIGHT, "attribute": "effect", "to": "Party"},
        {"trigger": "state", "entity_id": SECRET, "to": "on"},
    ]
    await automate(hass, *private)

    assert await told(hass) == [OTHER] * len(private)


async def test_answers_tell_the_triggers_which_are_not_in_the_feed(hass, copilot, home):
    async def switch_on(call):
        hass.states.async_set(FAN, "on", hass.states.get(FAN).attributes, context=call.context)

    hass.services.async_register("fan", "turn_on", switch_on)
    damp = {"trigger": "numeric_state", "entity_id": HUMIDITY, "above": 80.125}
    await automate(hass, damp, {"trigger": "time", "at": "23:30"})
    hass.states.async_set(HUMIDITY, "94", hass.states.get(HUMIDITY).attributes)
    await hass.async_block_till_done()

    controls = (await copilot.call("ask", question="What controls the bathroom fan?"))["answer"]
    why = (await copilot.call("ask", question="Why did the bathroom fan come on?"))["answer"]

    assert "runs at 23:30, or when" in controls
    assert "goes above 80.125 %" in controls
    assert "goes above 80.125 %, as today" in why
    assert "23:30" not in why
    assert "80.125" not in copilot.everything_sent
