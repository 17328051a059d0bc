"""For an automation that people undo, other values are tried on the recorded past."""

import asyncio

import pytest
import yaml
from homeassistant.core import Context

from tests.integration.harness import set_up_component

MOTION, LIGHT, AUTOMATION = "binary_sensor.study_motion", "light.study", "automation.study_off"
TRIGGER = {"trigger": "state", "entity_id": MOTION, "to": "off"}
ACTION = {"action": "light.turn_off", "entity_id": LIGHT}
BLUEPRINT = f"""
blueprint: {{name: Off when still, domain: automation, input: {{wait: {{default: 300}}}}}}
triggers: {{trigger: state, entity_id: {MOTION}, to: "off", for: !input wait}}
actions: {{action: light.turn_off, entity_id: {LIGHT}}}
"""


def add_study(home, user_id):
    """Somebody sits still for seven minutes, twice a day, and leaves after the third time."""
    motion, light = {}, {}
    for day in (-1, 0, 1, 2):
        light[day, "08:50"] = ("on", {}, Context(user_id=user_id))
        motion[day, "08:50"] = "on"
        for hour in (9, 10, 11):
            motion[day, f"{hour:02}:00"] = "off"
            run = home.ran((day, f"{hour:02}:05"), AUTOMATION, f"state of {MOTION}")
            light[day, f"{hour:02}:05:01"] = ("off", {}, run)
            if hour < 11:
                motion[day, f"{hour:02}:07"] = "on"
                light[day, f"{hour:02}:07:05"] = ("on", {}, Context(user_id=user_id))
    home.states(MOTION, "off", motion, device_class="motion", friendly_name="Study motion")
    home.states(LIGHT, "off", light, friendly_name="Study light")
    home.states(AUTOMATION, "on")


@pytest.mark.parametrize(
    ("config", "change"),
    [
        (
            {"triggers": [TRIGGER | {"for": {"minutes": 5}}], "actions": [ACTION]},
            {"path": ["triggers", 0, "for", "minutes"], "value": 10},
        ),
        (
            {"use_blueprint": {"path": "still.yaml", "input": {}}},
            {"path": ["use_blueprint", "input", "wait"], "value": 600},
        ),
    ],
)
async def test_a_longer_wait_is_advised(
    hass, home, hass_admin_user, hass_ws_client, tmp_path, config, change
):
    hass.config.config_dir = str(tmp_path)
    (folder := tmp_path / "blueprints" / "automation").mkdir(parents=True)
    (folder / "still.yaml").write_text(BLUEPRINT)
    add_study(home, hass_admin_user.id)
    await set_up_component(hass, "automation", [{"id": "study", "alias": "Study off", **config}])
    await home.record()
    client = await hass_ws_client(hass)

    async def advised():
        findings = (await home.copilot.call("list_findings"))["findings"]
        return [each for each in findings if each["evidence"].get("change")]

    async with asyncio.timeout(120):
        while not (found := await advised()):  # noqa: ASYNC110 - the advice comes by itself
            await asyncio.sleep(0.2)
    (finding,) = found
    assert finding["evidence"]["change"] == change
    assert "10 minutes instead of 5" in finding["advice"]
    assert "all 8" in finding["advice"]

    await client.send_json_auto_id(
        {"type": "home_copilot/automation_yaml", "entity_id": AUTOMATION, "change": change}
    )
    changed = yaml.safe_load((await client.receive_json())["result"]["yaml"])
    assert [run["at"][11:16] for run in (await home.replay(changed))["runs"]] == ["11:10"]
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
