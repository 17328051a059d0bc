"""A replay says what it lacks, refuses bad input, and can reach nothing."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
from homeassistant.components.recorder.db_schema import Events, States
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.recorder import get_instance, session_scope
from sqlalchemy import delete, select, update

from custom_components.home_copilot.replay import process
from tests.integration.harness import LIGHT, Browser, set_up_component
from tests.integration.replay.past_home import clock, done, lacks, times
from tests.integration.replay.test_automations import LUX, ON, SEEN, add_hall, at

TV, ALEX, BUTTON = "media_player.tv", "person.alex", "event.button"
ENDLESS = at("10:00", {"repeat": {"count": 10**12, "sequence": [{"variables": {"a": 1}}]}})


def purge_before(hass, moment):
    with session_scope(hass=hass) as session:
        purged = select(States.state_id).where(States.last_updated_ts < moment)
        session.execute(update(States).values(old_state_id=None).where(States.old_state_id.in_(purged)))
        session.execute(delete(States).where(States.last_updated_ts < moment))
        session.execute(delete(Events).where(Events.time_fired_ts < moment))


async def test_the_sidecar_has_the_days_that_the_recorder_has_purged_and_the_rest_is_told(hass, home):
    add_hall(home)
    home.states(TV, "off", {"19:00": ("playing", {"media_title": "News"}), (2, "19:00"): "off"})
    home.states(ALEX, "home", {"08:00": "not_home", "17:00": "home"})
    pressed = home.moment("13:00").isoformat()
    home.states(BUTTON, "unknown", {"13:00": (pressed, {"event_type": "double"})})
    home.states("sensor.later", "1", {(1, "12:00"): "2"})
    home.event("15:00", "zha_event")
    await home.record()
    hass.states.async_set("sensor.new", "1")
    await get_instance(hass).async_add_executor_job(purge_before, hass, home.moment((1, "06:00")).timestamp())

    double = "{{ trigger.to_state.attributes.event_type == 'double' }}"
    for config, expected in (
        ({"triggers": SEEN, "conditions": f"{{{{ states('{LUX}') == '5' }}}}"}, ["07:00", "07:02"]),
        (
            {"triggers": {"trigger": "zone", "entity_id": ALEX, "zone": "zone.home", "event": "leave"}},
            ["08:00"],
        ),
        ({"triggers": {"trigger": "numeric_state", "entity_id": "zone.home", "above": 0}}, ["17:00"]),
        ({"triggers": {"trigger": "state", "entity_id": BUTTON}, "conditions": double}, ["13:00"]),
    ):
        hass.states.async_set("zone.home", "1", {"friendly_name": "Home"})
        result = await home.replay({**config, "actions": ON})
        assert (times(result["runs"]), result["not_replayed"]) == (expected, []), config

    title = f"{{{{ state_attr('{TV}', 'media_title') }}}}"
    for config, lack in (
        (at("20:00", ON, conditions=title), ("attribute", TV)),
        (at("20:00", ON, conditions="{{ states('sensor.new') != '7' }}"), ("no_history", "sensor.new")),
        (at("20:00", ON, conditions={"condition": "zwave_js.anything"}), ("condition", "zwave_js.anything")),
        ({"triggers": {"trigger": "state", "entity_id": TV, "attribute": "media_title"}}, ("attribute", TV)),
        ({"triggers": {"trigger": "event", "event_type": "zha_event"}}, ("events", "zha_event")),
        ({"triggers": {"trigger": "mqtt", "topic": "a/b"}}, ("trigger", "mqtt")),
        ({"triggers": {**SEEN, "entity_id": "binary_sensor.typo"}}, ("unknown_entity", "binary_sensor.typo")),
    ):
        result = await home.replay({"actions": ON, **config})
        assert (result["runs"], result["skipped"], lacks(result)) == ([], [], {lack}), config

    ask = {"action": "media_player.browse_media", "entity_id": TV, "response_variable": "found"}
    result = await home.replay(at("20:00", ON, ask, ON))
    assert done(result) == [f"20:00 light.turn_on {LIGHT}", f"20:00 media_player.browse_media {TV}"]
    assert (result["runs"][0]["outcome"], result["not_replayed"][0]["runs"]) == ("not_replayed", 1)

    result = await home.replay(at("20:00", ON), start=home.moment((-5, "00:00")))
    (gap,) = result["not_replayed"]
    assert (len(result["runs"]), gap["reason"], clock(gap, "end")) == (3, "no_record", "00:00")

    await home.copilot.kill_sidecar()
    result = await home.replay(at("20:00", ON), end=home.moment((3, "00:00")))
    assert times(result["runs"]) == ["20:00", "20:00"]
    assert ("no_record", None) in lacks(result)


async def test_bad_input_is_refused_with_its_cause(hass, home):
    await home.record()
    bomb = "a: &a [x, x]\n" + "".join(
        f"{b}: &{b} [*{a}, *{a}, *{a}]\n"
        for a, b in zip("abcdefghijklmnopqr", "bcdefghijklmnopqrs", strict=True)
    )
    for fields, cause in (
        ({}, "entity_id, or a config"),
        ({"entity_id": "automation.gone"}, "no automation automation.gone"),
        ({"config": "triggers: [\n"}, "line 2"),
        ({"config": "triggers: !include secrets.yaml"}, "!include"),
        ({"config": [at("10:00"), at("11:00")]}, "one automation"),
        ({"config": bomb}, "more than 200000 values"),
        ({"config": "#" * 2**21}, "longer than"),
        ({"config": {"triggers": SEEN}}, "actions"),
        ({"config": at("25:00")}, "at"),
        ({"config": {"use_blueprint": {"path": "gone.yaml"}}}, "blueprint"),
        ({"config": at("10:00"), "days": 3, "start": "2020-01-01 00:00"}, "not both"),
        ({"config": at("10:00"), "start": "2020-01-01 00:00"}, "366 days"),
        ({"config": at("10:00"), "start": "2999-01-01 00:00"}, "in the past"),
    ):
        with pytest.raises(ServiceValidationError, match=cause):
            await home.copilot.call("replay_automation", **fields)


async def test_replays_take_turns_and_can_be_cancelled_or_run_out_of_time(
    hass, home, hass_ws_client, hass_read_only_access_token, monkeypatch
):
    add_hall(home)
    hall = {"id": "a", "alias": "Hall", "triggers": SEEN, "actions": [{"delay": 5}]}
    await set_up_component(hass, "automation", [hall])
    await home.record()
    first, second = Browser(await hass_ws_client(hass)), Browser(await hass_ws_client(hass))
    member = Browser(await hass_ws_client(hass, hass_read_only_access_token))
    assert await member.error("replay", entity_id="automation.hall") == "unauthorized"
    assert await member.error("read_automation", yaml="alias: Hall") == "unauthorized"
    assert await member.error("automation_yaml", entity_id="automation.hall") == "unauthorized"

    change = {"path": ["actions", 0, "delay"], "value": 60}
    edited = await second.result("automation_yaml", entity_id="automation.hall", change=change)
    assert (await second.result("read_automation", yaml=edited["yaml"]))["config"]["actions"] == [
        {"delay": 60}
    ]
    gone = {"path": ["actions", 3, "delay"], "value": 60}
    assert (
        await second.error("automation_yaml", entity_id="automation.hall", change=gone)
        == "invalid_automation"
    )

    endless = await first.send("replay", config=ENDLESS, days=2)
    assert await first.next_event() == {"type": "progress", "percent": 0}
    await second.result("replay", config=edited["yaml"], days=2)
    assert (await second.next_event())["type"] == "waiting"
    await first.socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": endless["id"]})
    percents = []
    while (event := await second.next_event())["type"] == "progress":
        percents.append(event["percent"])
    assert percents == sorted(percents)
    assert (percents[-1] > 90, event["result"]["entity_id"]) == (True, "automation.hall")

    monkeypatch.setattr(process, "MOST_SECONDS", 1)
    assert ("limit", "time") in lacks(await home.replay(ENDLESS))


async def test_its_process_can_write_nothing_and_open_no_connection(tmp_path):
    attempts = f"""
import socket, subprocess
from engine.confinement import confine
listener = socket.create_server(("127.0.0.1", 0))
confine()
for attempt in (
    lambda: open({str(tmp_path / "note")!r}, "w"),
    lambda: socket.socket().connect(listener.getsockname()),
    lambda: subprocess.run(["true"]),
    lambda: bytearray(2**31),
):
    try:
        attempt()
    except (PermissionError, MemoryError):
        print("refused")
"""
    command = [sys.executable, "-B", "-c", attempts]
    output = await asyncio.to_thread(
        subprocess.check_output, command, cwd=Path(process.__file__).parent, text=True
    )
    assert output.split() == ["refused"] * 4
    assert not (tmp_path / "note").exists()
