"""What real automations are made of replays. Each test has many, since the engine takes seconds to start."""

from pathlib import Path

import yaml
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr

from tests.integration.harness import LIGHT, MOTION, add_device, add_entity, set_up_component
from tests.integration.replay.past_home import clock, done, lacks, times

LUX, PARTY, LAMP = "sensor.hall_lux", "input_boolean.party", "light.lamp"
ON, OFF = ({"action": f"light.turn_{word}", "target": {"entity_id": LIGHT}} for word in ("on", "off"))
SEEN = {"trigger": "state", "entity_id": MOTION, "to": "on"}
VISITS = {"07:00": "on", "07:01": "off", "07:02": "on", "07:03": "off", "12:00": "on", "12:01": "off"}
BLUEPRINT = """
blueprint: {name: Follow, domain: automation, input: {sensor: {}, lamp: {}}}
triggers: {trigger: state, entity_id: !input sensor, to: "on"}
actions: {action: light.turn_on, target: {entity_id: !input lamp}}
"""


def at(text, *actions, **more):
    return {"triggers": {"trigger": "time", "at": text}, "actions": list(actions), **more}


def add_hall(home):
    home.states(MOTION, "off", VISITS, device_class="motion")
    home.states(LUX, "5", {"09:00": "300", "20:00": "unavailable"}, unit_of_measurement="lx")
    home.states(LIGHT, "off", friendly_name="Hall")
    home.states(PARTY, "off", {"18:00": "on"})


async def test_triggers_conditions_waits_and_modes(home):
    add_hall(home)
    home.event("15:00", "zha_event", command="on")
    home.event("15:05", "zha_event", command="off")
    home.event("15:10", "hue_event", device_id="dial", type="short_release", subtype=2)
    home.event("15:15", "hue_event", device_id="dial", type="short_release", subtype=1)
    home.event("16:00", "homeassistant_started")
    await home.record()

    steps = [ON, {"wait_for_trigger": {**SEEN, "to": "off"}}, {"delay": 120}, OFF]
    dark = {"condition": "numeric_state", "entity_id": LUX, "below": 30}
    result = await home.replay({"triggers": SEEN, "conditions": dark, "actions": steps, "mode": "restart"})
    assert done(result) == [
        f"{when} light.turn_{to} {LIGHT}" for when, to in (("07:00", "on"), ("07:02", "on"), ("07:05", "off"))
    ]
    assert [run["outcome"] for run in result["runs"]] == ["restarted", "finished"]
    assert result["runs"][0]["trigger"]["entity_id"] == MOTION
    (skipped,) = result["skipped"]
    assert (clock(skipped), skipped["reason"]) == ("12:00", "condition")
    assert [skipped["condition"][key] for key in ("entity_id", "value", "below")] == [LUX, 300, 30]
    assert (result["totals"], result["not_replayed"]) == ({"runs": 2, "skipped": 1}, [])
    (device,) = result["devices"]
    assert (device["name"], times(device["recorded"])) == ("Hall", ["00:00"])
    assert [(clock(c), c["state"]) for c in device["replayed"]] == [
        ("00:00", "off"),
        ("07:00", "on"),
        ("07:05", "off"),
    ]

    result = await home.replay({"triggers": SEEN, "actions": [{"delay": "00:05:00"}, ON]})
    assert times(result["runs"]) == ["07:00", "12:00"]
    assert [(clock(each), each["reason"]) for each in result["skipped"]] == [("07:02", "already_running")]

    for trigger, expected in (
        ({**SEEN, "to": "off", "for": {"minutes": 5}}, ["07:08", "12:06"]),
        ({"platform": "numeric_state", "entity_id": LUX, "above": 100, "for": 60}, ["09:01"]),
        (
            {
                "trigger": "template",
                "value_template": f"{{{{ is_state('{PARTY}', 'on') and now().hour > 20 }}}}",
            },
            ["21:00"],
        ),
        ({"trigger": "time_pattern", "hours": "/8"}, ["00:00", "08:00", "16:00"]),
        ({"trigger": "event", "event_type": "zha_event", "event_data": {"command": "off"}}, ["15:05"]),
        ({"trigger": "homeassistant", "event": "start"}, ["16:00"]),
        (
            {
                "trigger": "device",
                "domain": "hue",
                "device_id": "dial",
                "type": "short_release",
                "subtype": 1,
            },
            ["15:15"],
        ),
        ({"trigger": "time", "at": "23:00"}, ["23:00"]),
    ):
        result = await home.replay({"trigger": [trigger], "action": [ON]})
        assert (times(result["runs"]), result["not_replayed"]) == (expected, []), trigger

    (sunset,) = (await home.replay({"triggers": {"trigger": "sun", "event": "sunset"}, "actions": ON}))[
        "runs"
    ]
    low = {"trigger": "numeric_state", "entity_id": "sun.sun", "attribute": "elevation", "below": -4}
    (dusk,) = (await home.replay({"triggers": low, "actions": ON}))["runs"]
    assert "16:20" < clock(sunset) < clock(dusk) < "19:30"

    either = {"or": [{"condition": "state", "entity_id": PARTY, "state": "off"}, "{{ false }}"]}
    neither = {"not": [{"condition": "state", "entity_id": [PARTY], "state": "on"}]}
    for condition, expected in (
        (either, {"entity_id": PARTY, "value": "on", "wanted": "off", "is_alone": False}),
        (neither, {"entity_id": PARTY, "value": "on", "is_negated": True}),
        (dark, {"entity_id": LUX, "value": "unavailable"}),
        (f"{{{{ is_state('{PARTY}', 'off') }}}}", {"kind": "template", "entity_id": PARTY, "value": "on"}),
        ({"condition": "time", "before": "08:00"}, {"kind": "time", "before": "08:00"}),
    ):
        (skipped,) = (await home.replay(at("21:00", ON, conditions=["{{ true }}", condition])))["skipped"]
        assert expected.items() <= skipped["condition"].items()


async def test_actions_change_the_replayed_state_and_no_real_one(hass, home, tmp_path):
    add_hall(home)
    home.states(LAMP, "off")
    home.states("timer.hall", "idle", duration="0:10:00")
    home.states("counter.visits", "0", step=1)
    device = add_device(hass, "Sensor")
    sensor = add_entity(
        hass, MOTION, device_id=device.id, area="Hall", original_name="Seen", original_device_class="motion"
    )
    lamp = add_entity(hass, LAMP, device_id=device.id)
    add_entity(hass, LIGHT, area="Hall")
    er.async_get(hass).async_update_entity(LAMP, labels={lr.async_get(hass).async_create("Cosy").label_id})
    hass.config.config_dir = str(tmp_path)
    await hass.async_add_executor_job(write_blueprint, tmp_path)
    await set_up_component(hass, "automation", [])
    await set_up_component(hass, "script", {"blink": {"sequence": [ON, {"delay": "{{ seconds }}"}, OFF]}})
    await set_up_component(hass, "scene", [{"name": "Bright", "entities": {LIGHT: "on"}}])
    await home.record()
    real_calls = []
    hass.services.async_register("light", "turn_on", real_calls.append)
    for service in ("turn_off", "toggle"):
        hass.services.async_register("light", service, real_calls.append)

    is_off = {"condition": "state", "entity_id": LIGHT, "state": "off"}
    result = await home.replay(
        {"triggers": SEEN, "conditions": is_off, "actions": ON}, start=home.moment("06:00")
    )
    assert (times(result["runs"]), times(result["skipped"])) == (["07:00"], ["07:02", "12:00"])

    toggles = {"repeat": {"count": 2, "sequence": [{**ON, "action": "light.toggle"}, {"delay": 60}]}}
    choice = {"choose": [{"conditions": is_off, "sequence": [ON]}], "default": [OFF]}
    by_device = {"device_id": device.id, "domain": "light", "entity_id": lamp.id, "type": "turn_on"}
    for steps, expected in (
        ([toggles], [f"10:00 light.toggle {LIGHT}", f"10:01 light.toggle {LIGHT}"]),
        ([OFF, choice, choice], [f"10:00 light.turn_{to} {LIGHT}" for to in ("off", "on", "off")]),
        ([{**ON, "target": {"area_id": "hall"}}], [f"10:00 light.turn_on {LIGHT}"]),
        ([{**ON, "target": {"label_id": "cosy"}}], [f"10:00 light.turn_on {LAMP}"]),
        ([by_device], [f"10:00 light.turn_on {LAMP}"]),
        (
            [{"action": "script.blink", "data": {"seconds": 60}}],
            [
                "10:00 script.blink script.blink",
                f"10:00 light.turn_on {LIGHT}",
                f"10:01 light.turn_off {LIGHT}",
            ],
        ),
        (
            [OFF, {"scene": "scene.bright"}, is_off, ON],
            [f"10:00 light.turn_off {LIGHT}", "10:00 scene.turn_on scene.bright"],
        ),
    ):
        result = await home.replay(at("10:00", *steps))
        assert (done(result), result["not_replayed"]) == (expected, [])
    assert (result["runs"][0]["outcome"], result["runs"][0]["condition"]["value"]) == ("stopped", "on")

    for trigger in (
        {
            "trigger": "device",
            "device_id": device.id,
            "domain": "binary_sensor",
            "entity_id": sensor.id,
            "type": "motion",
        },
        {"trigger": "motion.detected", "target": {"area_id": "hall"}},
    ):
        result = await home.replay({"triggers": trigger, "actions": ON})
        assert (times(result["runs"]), result["not_replayed"]) == (["07:00", "07:02", "12:00"], [])
    result = await home.replay(
        at("10:00", OFF, conditions={"condition": "light.is_on", "target": {"entity_id": LAMP}})
    )
    assert [result["skipped"][0]["condition"][key] for key in ("entity_id", "value")] == [LAMP, "off"]

    result = await home.replay(
        {"use_blueprint": {"path": "follow.yaml", "input": {"sensor": MOTION, "lamp": LAMP}}}
    )
    assert done(result)[0] == f"07:00 light.turn_on {LAMP}"

    with_timer = f"""
    - alias: As it stands in the file
      triggers:
        - {{trigger: state, entity_id: {MOTION}, to: "on", id: seen}}
        - {{trigger: event, event_type: timer.finished, event_data: {{entity_id: timer.hall}}}}
      actions:
        - if: {{condition: trigger, id: seen}}
          then:
            - {{action: timer.start, entity_id: timer.hall}}
            - {{action: counter.increment, entity_id: counter.visits}}
          else:
            action: persistent_notification.create
            data: {{message: "{{{{ states('counter.visits') }}}}"}}
    """
    hass.services.async_register("persistent_notification", "create", real_calls.append)
    notes = [run["actions"][0] for run in (await home.replay(with_timer))["runs"] if len(run["actions"]) == 1]
    assert [(clock(note), note["data"]) for note in notes] == [
        ("07:12", {"message": 2}),
        ("12:10", {"message": 3}),
    ]

    (run,) = (await home.replay(yaml.safe_dump(at("10:00", ON, {"action": "light.turn_onn"}))))["runs"]
    assert (run["outcome"], len(run["actions"])) == ("error", 1)
    assert "light.turn_onn" in run["error"]
    assert not real_calls
    assert hass.states.is_state(LIGHT, "off")


async def test_an_edit_replaces_what_the_automation_really_did(hass, home):
    config = {"id": "hall", "alias": "Hall", "triggers": {**SEEN, "to": "off", "for": 300}, "actions": OFF}
    add_hall(home)
    first, second = home.ran("07:08", "automation.hall"), home.ran("12:06", "automation.hall")
    home.states(
        LIGHT,
        "off",
        {"06:59": "on", "07:08:01": ("off", {}, first), "11:59": "on", "12:06:01": ("off", {}, second)},
    )
    home.states("automation.hall", "on", {"11:00": "off", "11:30": "on"})
    await home.record()
    await set_up_component(hass, "automation", [config])

    result = await home.replay(entity_id="automation.hall")
    assert times(result["runs"]) == [text[11:16] for text in result["recorded_runs"]] == ["07:08", "12:06"]
    assert lacks(result) == {("switched_off", None)}

    result = await home.replay({**config, "triggers": {**config["triggers"], "for": 600}})
    (device,) = result["devices"]
    assert result["entity_id"] == "automation.hall"
    assert [each["by"] for each in device["recorded"] if each["state"] == "off"] == [
        "unknown",
        "this",
        "this",
    ]
    assert times(device["replayed"]) == ["00:00", "06:59", "07:13", "11:59", "12:11"]

    recently = "{{ now().timestamp() - as_timestamp(this.attributes.last_triggered, 0) > 6 * 3600 }}"
    result = await home.replay({**config, "conditions": recently})
    assert (times(result["runs"]), times(result["skipped"])) == (["07:08"], ["12:06"])


def write_blueprint(folder: Path):
    (folder / "blueprints/automation").mkdir(parents=True)
    (folder / "blueprints/automation/follow.yaml").write_text(BLUEPRINT)
