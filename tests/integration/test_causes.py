"""Who gets the credit for a change. Each case is run live and from the recorder, with the same result."""

import asyncio
import time
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.sun import get_astral_event_next
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from devtools.demo_home.life import Happening
from devtools.demo_home.past import async_record_past
from tests.integration.harness import (
    LIGHT,
    MOTION,
    add_entity,
    add_hall_with_a_habit,
    exclusion_label,
    flip,
    hall_habit,
    set_up_component,
)

LAMP = "input_boolean.lamp"
TURN_ON = {"action": "input_boolean.turn_on", "target": {"entity_id": LAMP}}
ON_MOTION = {"trigger": "state", "entity_id": MOTION, "to": "on"}


@pytest.fixture(params=["live", "recorded"])
def observe(request, hass, copilot):
    """Builds the home, lets `happen` run, and returns the changes that the sidecar stored."""

    async def observe(happen, entity_id=LAMP, **components):
        add_entity(hass, MOTION)
        for domain, config in {"input_boolean": {"lamp": None}, **components}.items():
            await set_up_component(hass, domain, config)
        if request.param == "live":
            await copilot.set_up()
        await happen()
        await hass.async_block_till_done()
        await (copilot.settle() if request.param == "live" else copilot.set_up())
        return copilot.stored.changes(entity_id)

    return observe


async def add_recorded_hour(hass):
    await async_record_past(hass, [Happening(time.time() - 3600, LIGHT, "off")], {})


async def move(hass):
    flip(hass, MOTION, 1)
    await hass.async_block_till_done()


async def test_a_person_and_then_the_wall_switch(hass, observe, hass_admin_user):
    async def happen():
        context = Context(user_id=hass_admin_user.id)
        await hass.services.async_call("input_boolean", "turn_on", {"entity_id": LAMP}, True, context)
        # For five seconds, Home Assistant lends a command's context to whatever the device reports.
        hass.states.async_set(LAMP, "off", context=context)
        flip(hass, LAMP, 1)

    changes = await observe(happen)

    assert [(change.cause, change.probable, change.user_id) for change in changes] == [
        ("user", False, hass_admin_user.id),
        ("device", True, None),
        ("device", False, None),
    ]


async def test_an_automation_through_a_script_with_what_set_it_off(hass, observe):
    [change] = await observe(
        lambda: move(hass),
        script={"light_up": {"sequence": [TURN_ON]}},
        automation=[
            {"alias": "Welcome", "triggers": [ON_MOTION], "actions": [{"action": "script.light_up"}]}
        ],
    )

    assert (change.cause, change.actor) == ("automation", "automation.welcome")
    assert (change.trigger_kind, change.trigger) == ("state", MOTION)


async def test_a_sunset_automation_is_no_hand_on_the_switch(hass, observe):
    async def sunset():
        async_fire_time_changed(hass, get_astral_event_next(hass, "sunset") + timedelta(seconds=1))

    automation = {"alias": "Dusk", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [TURN_ON]}
    [change] = await observe(sunset, automation=[automation])

    assert (change.cause, change.actor, change.trigger_kind) == ("automation", "automation.dusk", "sun")
    assert not change.probable
    await hass.services.async_call("automation", "turn_off", {"entity_id": "automation.dusk"}, blocking=True)


async def test_a_thermostat_that_reports_22_seconds_late(hass, observe):
    await add_recorded_hour(hass)
    with ago(600):
        add_entity(hass, "climate.hall", area="Hall")
    async_mock_service(hass, "climate", "set_hvac_mode")
    heat = {"action": "climate.set_hvac_mode", "target": {"area_id": "hall"}, "data": {"hvac_mode": "heat"}}

    async def happen():
        with ago(22):
            await move(hass)
        hass.states.async_set("climate.hall", "heat")

    automation = {"alias": "Warm up", "triggers": [ON_MOTION], "actions": [heat]}
    [change] = await observe(happen, "climate.hall", automation=[automation])

    assert (change.cause, change.actor, change.probable) == ("automation", "automation.warm_up", True)


@contextmanager
def ago(seconds):
    with patch("time.time", return_value=time.time() - seconds):
        yield


@pytest.mark.parametrize(
    ("action", "data", "before", "at_once", "later", "probable"),
    [
        ("alarm_control_panel.alarm_arm_away", {}, "disarmed", "arming", "armed_away", False),
        ("cover.open_cover", {}, "closed", "opening", "open", False),
        ("light.turn_on", {"brightness": "0"}, "on", "off", None, False),
        ("lawn_mower.start_mowing", {}, "docked", None, "mowing", True),
    ],
)
async def test_what_an_automation_began_is_its_doing(
    hass, observe, action, data, before, at_once, later, probable
):
    domain, service = action.split(".")
    device = f"{domain}.thing"
    await add_recorded_hour(hass)
    with ago(600):
        add_entity(hass, device, before)

    @callback
    def answer(call):
        if at_once:
            hass.states.async_set(device, at_once, context=call.context)

    async def happen():
        with ago(0 if at_once else 70):
            await move(hass)
        if later:
            hass.states.async_set(device, later)

    hass.services.async_register(domain, service, answer)
    actions = [{"action": action, "target": {"entity_id": device}, "data": data}]
    changes = await observe(
        happen, device, automation=[{"alias": "Go", "triggers": [ON_MOTION], "actions": actions}]
    )

    assert (changes[-1].state, changes[-1].actor) == (later or at_once, "automation.go")
    assert changes[-1].probable == probable


async def test_a_bridge_switches_the_members_of_its_group(hass, observe):
    add_entity(hass, LIGHT)
    add_entity(hass, "light.room", attributes={"entity_id": {LIGHT}})
    async_mock_service(hass, "light", "turn_on")

    async def happen():
        await move(hass)
        flip(hass, LIGHT, 1)

    actions = [{"action": "light.turn_on", "target": {"entity_id": "light.room"}}]
    [change] = await observe(
        happen, LIGHT, automation=[{"alias": "Go", "triggers": [ON_MOTION], "actions": actions}]
    )

    assert (change.actor, change.probable) == ("automation.go", True)


DOOR, WARMTH = "binary_sensor.door", "sensor.warmth"
WAIT = {"wait_for_trigger": [{"trigger": "event", "event_type": "go_on"}]}
IF_OPENED = {"condition": "template", "value_template": "{{ trigger.to_state.state == 'on' }}"}
ON_DOOR = {"trigger": "state", "entity_id": DOOR}
CHANGING = "It runs when the door changes"
OPENING = "It runs when the door opens"


@pytest.mark.parametrize(
    ("automation", "said"),
    [
        ({"triggers": [{**ON_DOOR, "to": "on"}], "actions": [WAIT, TURN_ON]}, OPENING),
        ({"triggers": [ON_DOOR], "mode": "parallel", "actions": [IF_OPENED, WAIT, TURN_ON]}, CHANGING),
        (
            # The run that the opening set off has to wait for one that is under way.
            {"triggers": [ON_DOOR, {**ON_MOTION, "id": "first"}], "mode": "queued"}
            | {
                "actions": [
                    {"if": {"condition": "trigger", "id": "first"}, "then": [WAIT], "else": [TURN_ON]}
                ]
            },
            CHANGING,
        ),
        (
            {"triggers": [{"trigger": "template", "value_template": f"{{{{ is_state('{DOOR}', 'on') }}}}"}]}
            | {"actions": [WAIT, TURN_ON]},
            OPENING,
        ),
        (
            {
                "triggers": [{"trigger": "numeric_state", "entity_id": WARMTH, "above": 25}],
                "actions": [WAIT, TURN_ON],
            },
            "It runs when Warmth goes above 25",
        ),
        (
            {"triggers": [{**ON_DOOR, "attribute": "battery"}], "actions": [WAIT, TURN_ON]},
            "The door set it off.",
        ),
    ],
    ids=["delayed", "parallel", "queued", "template", "numeric", "attribute"],
)
async def test_the_change_that_set_a_run_off_is_named(hass, observe, copilot, automation, said):
    door = {"device_class": "door", "friendly_name": "Door", "battery": 80}
    add_entity(hass, DOOR, "off", door, original_device_class="door")
    add_entity(hass, WARMTH, "20", {"friendly_name": "Warmth"})

    async def happen():
        for entity_id, state, attributes in (
            (MOTION, "on", None),
            (DOOR, "on", door),
            (WARMTH, "26", {"friendly_name": "Warmth"}),
            (DOOR, "off", door),
            (WARMTH, "21", {"friendly_name": "Warmth"}),
            (DOOR, "off", {**door, "battery": 70}),
        ):
            hass.states.async_set(entity_id, state, attributes)
            await asyncio.sleep(0.02)  # Waiting for all to be done would wait for the run as well.
        hass.bus.async_fire("go_on")

    await observe(happen, automation=[{"alias": "Go", **automation}])

    assert said in (await copilot.call("ask", question=f"Why did {LAMP} turn on?"))["answer"]


async def test_an_excluded_automation_stays_nameless_but_is_no_person(hass, observe, copilot):
    entry = er.async_get(hass).async_get_or_create(
        "automation", "automation", "1", suggested_object_id="secret"
    )
    er.async_get(hass).async_update_entity(entry.entity_id, labels=exclusion_label(hass))
    automation = {"id": "1", "alias": "Secret", "triggers": [ON_MOTION], "actions": [TURN_ON]}

    [change] = await observe(lambda: move(hass), automation=[automation])

    assert (change.cause, change.actor, change.trigger) == ("automation", None, None)
    assert "secret" not in copilot.everything_sent.lower()


@pytest.mark.parametrize(("option", "status"), [(None, "active"), ("program_users", "automated")])
async def test_what_a_program_account_does_is_automated(hass, copilot, hass_admin_user, option, status):
    await add_hall_with_a_habit(hass, hass_admin_user)

    await copilot.set_up(**({option: [hass_admin_user.id]} if option else {}))

    assert hall_habit(await copilot.all_habits())["status"] == status


async def test_nothing_is_learned_from_an_ignored_account(hass, copilot, hass_admin_user):
    await add_hall_with_a_habit(hass, hass_admin_user)

    await copilot.set_up(ignored_users=[hass_admin_user.id])

    assert len(copilot.stored.states(LIGHT)) > 200
    assert not hall_habit(await copilot.all_habits())
