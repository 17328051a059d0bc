"""Real automations produce each kind of finding, each beside a near miss.

Home Assistant lives through the days with its clock set back; the integration reads them from the recorder.
"""

from datetime import timedelta
from unittest.mock import patch

import pytest
from freezegun import freeze_time
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from devtools.demo_home.past import record_run
from tests.integration.harness import add_entity, flip, rename, set_up_component, until

DAYS = 14


def when(entity_id, state="on"):
    return {"trigger": "state", "entity_id": entity_id, "to": state}


def turn(state, name):
    return {"action": f"input_boolean.turn_{state}", "target": {"entity_id": f"input_boolean.{name}"}}


class Home:
    def __init__(self, hass, copilot, clock):
        self.hass, self.copilot, self._clock = hass, copilot, clock
        self._began = dt_util.utcnow()

    async def build(self, switches, **automations):
        """Each automation is its trigger, its action and maybe a condition."""
        await set_up_component(self.hass, "input_boolean", dict.fromkeys(switches.split()))
        configs = [
            {
                "id": name,
                "alias": name,
                "mode": "queued",
                **dict(zip(("triggers", "actions", "conditions"), parts, strict=False)),
            }
            for name, parts in automations.items()
        ]
        await set_up_component(self.hass, "automation", configs)
        self._configs = configs

    async def edit(self, name, **changes):
        configs = [{**config, **changes} if config["id"] == name else config for config in self._configs]
        with patch("homeassistant.config.load_yaml_config_file", return_value={"automation": configs}):
            await self.hass.services.async_call("automation", "reload", blocking=True)

    async def at(self, day, hour, seconds=0):
        await self.hass.async_block_till_done()
        self._clock.move_to(self._began + timedelta(day, seconds, hours=hour))

    async def pulse(self, entity_id, day, hour, seconds=90):
        for moment in (0, seconds):
            await self.at(day, hour, moment)
            flip(self.hass, entity_id, 1)

    async def switch_off(self, name, user):
        fields, context = {"entity_id": f"input_boolean.{name}"}, Context(user_id=user.id)
        await self.hass.services.async_call("input_boolean", "turn_off", fields, True, context)

    async def findings(self):
        if not self.copilot.entry:
            await self.at(DAYS, 0)
            await async_wait_recording_done(self.hass)
            await get_instance(self.hass).async_add_executor_job(
                record_run, self.hass, self._began.timestamp()
            )
            await self.copilot.load()
        await self.copilot.settle()
        return (await self.copilot.call("list_findings"))["findings"]


@pytest.fixture
def home(hass, copilot):
    began = dt_util.utcnow() - timedelta(DAYS)
    with freeze_time(began, tick=True, real_asyncio=True) as clock:
        yield Home(hass, copilot, clock)


def subjects(findings):
    return [(finding["kind"], finding["entity_id"]) for finding in findings]


async def test_undone_at_night_beside_a_light_that_is_switched_off_after_use(hass, home, hass_admin_user):
    motion = add_entity(hass, "binary_sensor.motion", original_device_class="motion").entity_id
    await home.build(
        "ceiling mirror",
        glare=(when(motion), turn("on", "ceiling")),
        welcome=(when(motion), turn("on", "mirror")),
    )
    for day in range(DAYS):
        for hour in (1, 9, 17):
            await home.pulse(motion, day, hour, 5)
            for seconds, name in sorted([(15 if hour == 1 else 900, "ceiling"), (150 + day, "mirror")]):
                await home.at(day, hour, seconds)
                await home.switch_off(name, hass_admin_user)

    [finding] = await home.findings()

    assert subjects([finding]) == [("undone", "automation.glare")]
    assert finding["evidence"]["replay"] == {"prevented": DAYS, "lost": 0, "remaining": 0}
    assert finding["evidence"]["conditions"][0].keys() == {"after", "before"}


async def test_a_conflict_and_a_loop_beside_an_on_off_pair_and_two_switches_kept_in_step(hass, home):
    door = add_entity(hass, "binary_sensor.door").entity_id
    await set_up_component(hass, "counter", {"rounds": None})
    count = {"action": "counter.increment", "target": {"entity_id": "counter.rounds"}}

    def copy(source, target):
        action = {**turn("on", target), "action": "input_boolean.turn_{{ trigger.to_state.state }}"}
        return when(f"input_boolean.{source}", ["on", "off"]), action

    await home.build(
        "heater cupboard pump left right",
        warm=(when(door), turn("on", "heater")),
        save=(when("input_boolean.heater"), turn("off", "heater")),
        cupboard_on=(when(door), turn("on", "cupboard")),
        cupboard_off=(when(door, "off"), turn("off", "cupboard")),
        stop=(when("input_boolean.pump"), [count, turn("off", "pump")]),
        start=(
            when("input_boolean.pump", "off"),
            turn("on", "pump"),
            "{{ states('counter.rounds') | int < 6 }}",
        ),
        to_right=copy("left", "right"),
        to_left=copy("right", "left"),
    )
    for day in range(DAYS - 4, DAYS):
        await home.pulse(door, day, 1, seconds=4)
        await home.pulse("input_boolean.left", day, 2, seconds=4)
    await home.at(DAYS - 1, 5)
    await hass.services.async_call("input_boolean", "turn_on", {"entity_id": "input_boolean.pump"}, True)

    findings = await home.findings()

    assert [(f["evidence"]["pattern"], {each["name"] for each in f["automations"]}) for f in findings] == [
        ("loop", {"stop", "start"}),
        ("opposed", {"warm", "save"}),
    ]

    await home.edit("save", conditions={"condition": "state", "entity_id": door, "state": "off"})

    assert await home.findings() == findings[:1]


async def test_a_silent_sensor_and_its_dormant_automation_beside_a_weekly_door(hass, home):
    letterbox, shed, hall = (
        add_entity(hass, f"binary_sensor.{name}", original_device_class="door").entity_id
        for name in ("letterbox", "shed", "hall")
    )
    await home.build(
        "flag", post=(when(letterbox), turn("on", "flag")), garden=(when(shed), turn("on", "flag"))
    )
    for day in range(DAYS):
        for hour, sensor, is_used in (
            (1, letterbox, day < 9),
            (2, shed, day % 5 == 0),
            *((hour, hall, True) for hour in (4, 9, 14)),
        ):
            if is_used:
                await home.pulse(sensor, day, hour)

    silent, dormant = findings = await home.findings()

    assert subjects(findings) == [("silent", letterbox), ("dormant", "automation.post")]
    assert silent["automations"] == [{"entity_id": "automation.post", "name": "post"}]
    assert (dormant["evidence"]["trigger"]["entity_id"], dormant["evidence"]["trigger"]["is_quiet"]) == (
        letterbox,
        True,
    )

    flip(hass, letterbox, 2)

    assert await home.findings() == []


async def test_broken_through_a_template_a_label_and_an_area_beside_a_brief_dropout(hass, home):
    for entity_id, area in (
        ("light.spot", "Den"),
        ("light.strip", None),
        ("light.flaky", "Den"),
        ("sensor.lux", None),
    ):
        add_entity(hass, entity_id, area=area)
    label = lr.async_get(hass).async_create("Mood").label_id
    er.async_get(hass).async_update_entity("light.strip", labels={label})
    never = {"trigger": "event", "event_type": "never"}
    await home.build(
        "flag",
        by_area=(never, {"action": "light.turn_on", "target": {"area_id": "den"}}),
        by_label=(never, {"action": "light.turn_on", "target": {"label_id": label}}),
        by_template=(never, turn("on", "flag"), "{{ states('sensor.lux') | int(0) < 40 }}"),
    )
    for day, entity_id in ((3, "light.spot"), (5, "light.strip"), (DAYS - 0.5, "light.flaky")):
        await home.at(day, 0)
        hass.states.async_set(entity_id, "unavailable")
    assert len(await home.findings()) == 2

    rename(hass, "sensor.lux", "sensor.daylight")
    findings = {finding["entity_id"]: finding for finding in await home.findings()}

    assert {
        key: (finding["kind"], *((use["entity_id"], use["via"]) for use in finding["evidence"]["uses"]))
        for key, finding in findings.items()
    } == {
        "automation.by_area": ("broken", ("light.spot", "area")),
        "automation.by_label": ("broken", ("light.strip", "label")),
        "automation.by_template": ("broken", ("sensor.lux", "template")),
    }
    assert "sensor.daylight" in findings["automation.by_template"]["advice"]
    await until(lambda: hass.states.is_state("sensor.home_copilot_findings", "3"))
    assert not home.copilot.repairs
