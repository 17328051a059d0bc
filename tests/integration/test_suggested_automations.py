"""Each form of automation that the sidecar writes is valid, and fires when it should and only then."""

import asyncio
import json
import subprocess
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.helpers.sun import get_astral_event_next
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from devtools.process import REPOSITORY
from devtools.sidecar import COMMAND
from tests.integration.harness import set_up_component

MOTION, LAMP, ROBIN, LUX = "binary_sensor.motion", "light.lamp", "person.robin", "sensor.lux"
HOME = "zone.home"
STATES = {
    **dict.fromkeys((MOTION, LAMP, "media_player.tv", "fan.ceiling", "climate.bath"), "off"),
    **dict.fromkeys(("event.button", "input_button.bell", "cover.blind", "input_select.scene"), "unknown"),
    ROBIN: "home",
}
MOVE = [(MOTION, "off"), (MOTION, "on")]


@pytest.fixture(scope="module")
def automations():
    python = Path(COMMAND).with_name("python")
    return json.loads(subprocess.check_output([python, "-m", "tests.core.suggestions.forms"], cwd=REPOSITORY))


@pytest.fixture
async def home(hass, automations, freezer):
    class Home:
        async def create(self, form):
            for entity_id, state in STATES.items():
                hass.states.async_set(entity_id, state)
            await async_validate_config_item(hass, "suggested", automations[form])
            await set_up_component(hass, "automation", [automations[form]])

        async def play(self, steps):
            """A step sets a state, waits some seconds, or waits until a time."""
            for step in steps:
                if isinstance(step, tuple):
                    hass.states.async_set(*step)
                else:
                    freezer.move_to(
                        step if isinstance(step, datetime) else dt_util.utcnow() + timedelta(seconds=step)
                    )
                    async_fire_time_changed(hass)
                for _ in range(20):
                    await asyncio.sleep(0)

    # Noon on a Friday.
    freezer.move_to(local(0, 12))
    yield Home()
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


def local(day, hour, minute=0):
    return datetime(2036, 3, 7 + day, hour, minute, tzinfo=ZoneInfo("US/Pacific"))


def press(kind, second):
    return "event.button", f"2036-03-07T12:00:{second:02}+00:00", {"event_type": kind}


@pytest.mark.parametrize(
    ("form", "near_misses", "occasion"),
    [
        ("state", [(MOTION, "unavailable"), (MOTION, "on"), (LAMP, "on"), *MOVE, (LAMP, "off")], MOVE),
        ("quiet", [(MOTION, "on"), (MOTION, "off"), 290, (MOTION, "on"), 20], [(MOTION, "off"), 301]),
        (
            "named press",
            [press("single", 1), ("event.button", "unavailable"), press("double", 2)],
            [press("double", 3)],
        ),
        (
            "any press",
            [("input_button.bell", "unavailable"), ("input_button.bell", "a")],
            [("input_button.bell", "b")],
        ),
        (
            "leaving",
            [(ROBIN, "unavailable"), (ROBIN, "Work"), (ROBIN, "not_home"), (ROBIN, "home")],
            [(ROBIN, "Work")],
        ),
        ("clock", [local(1, 0, 4)], [61]),
        ("hours", [*MOVE, local(1, 2, 1), *MOVE], [local(2, 1), *MOVE]),
        ("weekdays", [local(1, 12), *MOVE], [local(3, 12), *MOVE]),
        ("other state", MOVE, [("media_player.tv", "on"), *MOVE]),
        ("away", [*MOVE, (ROBIN, "unknown"), *MOVE], [(ROBIN, "Work"), *MOVE]),
        ("below", [(LUX, "100"), *MOVE, (LUX, "unavailable"), *MOVE], [(LUX, "99"), *MOVE]),
        ("above", [(LUX, "0"), *MOVE], [(LUX, "1"), *MOVE]),
        ("limit", [(LUX, "unavailable"), (LUX, "10"), (LUX, "50")], [(LUX, "49")]),
        (
            "adjusted",
            [*MOVE, (LAMP, "on", {"brightness": 52}), *MOVE],
            [(LAMP, "on", {"brightness": 200}), *MOVE],
        ),
        ("last one leaves", [(HOME, "2"), (HOME, "1"), 61, (HOME, "0"), 50], [11]),
        ("somebody home", [(HOME, "0"), *MOVE], [(HOME, "1"), *MOVE]),
        ("date", [*MOVE, local(1, 23, 59), *MOVE], [local(2, 0, 1), *MOVE]),
        ("season", [*MOVE, local(1, 23, 59), *MOVE], [local(2, 0, 1), *MOVE]),
        ("two rules", [(LUX, "100"), *MOVE, (MOTION, "off"), 301], [(LUX, "99"), *MOVE]),
        ("delayed", [*MOVE, 290], [11]),
        ("presence in the dark", [(LUX, "300"), *MOVE, 121], [(LUX, "20"), *MOVE, 121]),
    ],
)
async def test_triggers_and_conditions(hass, home, form, near_misses, occasion):
    calls = async_mock_service(hass, "light", "turn_on")
    await home.create(form)
    await home.play(near_misses)
    assert calls == []
    await home.play(occasion)
    assert [call.data["entity_id"] for call in calls] == [[LAMP]]


@pytest.mark.parametrize(
    ("form", "event", "offset"), [("after sunset", "sunset", 1200), ("before sunrise", "sunrise", -3900)]
)
async def test_sun_triggers(hass, home, form, event, offset):
    calls = async_mock_service(hass, "light", "turn_on")
    await home.create(form)
    await home.play([get_astral_event_next(hass, event) + timedelta(seconds=offset - 30)])
    assert calls == []
    await home.play([60])
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("dimmed", {"light.turn_on": {"brightness": 102, "color_temp_kelvin": 2700}}),
        ("fan", {"fan.turn_on": {"percentage": 33}}),
        ("half open", {"cover.set_cover_position": {"position": 40}}),
        ("closed", {"cover.close_cover": {}}),
        (
            "set point",
            {
                "climate.set_hvac_mode": {"hvac_mode": "heat"},
                "climate.set_temperature": {"temperature": 21.5},
            },
        ),
        ("volume", {"media_player.media_play": {}, "media_player.volume_set": {"volume_level": 0.25}}),
        ("option", {"input_select.select_option": {"option": "Film: late"}}),
    ],
)
async def test_actions_pass_their_domains_own_schemas(hass, home, form, expected):
    await set_up_component(hass, next(iter(expected)).partition(".")[0], {})
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    await home.create(form)
    await home.play(MOVE)
    await hass.async_block_till_done()
    made = {
        f"{call.data['domain']}.{call.data['service']}": dict(call.data["service_data"]) for call in calls
    }
    assert {
        name: {k: v for k, v in data.items() if k != "entity_id"} for name, data in made.items()
    } == expected


async def test_once_a_day_is_by_the_homes_calendar(hass, home):
    calls = async_mock_service(hass, "light", "turn_on")
    await home.create("once a day")
    await home.play([*MOVE, local(0, 23, 59), *MOVE])
    assert len(calls) == 1
    await home.play([local(1, 0, 1), *MOVE, *MOVE])
    assert len(calls) == 2


async def test_a_notice_gives_the_reading_and_runs_no_template_of_its_words(hass, home):
    calls = async_mock_service(hass, "persistent_notification", "create")
    await home.create("reading")
    await home.play([(LUX, "12", {"unit_of_measurement": "lx"}), *MOVE])
    assert [call.data["message"] for call in calls] == ["(( 2 / 0 )): 12 lx"]


async def test_no_name_or_state_becomes_a_template(automations):
    assert automations["template"]["actions"] == []
    assert (automations["state"]["alias"], automations["state"]["description"]) == ("(( 1 / 0 ))", "(% if %)")
