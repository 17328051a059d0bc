"""What a user does with the integration, and small homes to do it in."""

import asyncio
import json
from collections import deque
from datetime import timedelta

from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import (
    async_add_external_statistics,
    async_import_statistics,
)
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from devtools.demo_home.life import Happening
from devtools.demo_home.past import async_record_past

DOMAIN = "home_copilot"
CONNECTED = "binary_sensor.home_copilot_connected"
MOTION, LIGHT = "binary_sensor.hall_motion", "light.hall"


async def until(condition):
    """Wait for something that happens by itself. The limit only keeps a failure from hanging."""
    async with asyncio.timeout(60):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result


class Copilot:
    def __init__(self, hass, sidecar):
        self.hass, self.sidecar, self.stored = hass, sidecar, sidecar.stored
        self.entry = None
        self.sent = []

    async def load(self, url=None, **options):
        data = {"url": url or self.sidecar.url, "token": self.sidecar.token}
        self.entry = MockConfigEntry(domain=DOMAIN, unique_id=DOMAIN, data=data, options=options)
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)

    async def set_up(self, **options):
        await self.load(**options)
        await self.settle()

    async def settle(self):
        """Wait until the sidecar has everything."""
        await self.hass.async_block_till_done()
        await until(lambda: self.hass.states.is_state(CONNECTED, "on"))
        runtime = self.entry.runtime_data
        while True:
            requests = len(self.sent)
            await runtime.feeder.async_catch_up()
            await until(lambda: not runtime.feeder.diagnostics()["backfill_running"])
            await until(lambda: runtime.coordinator.data and runtime.coordinator.data.has_home)
            if len(self.sent) == requests:
                return

    async def kill_sidecar(self):
        self.sidecar.kill()
        await until(lambda: self.hass.states.is_state(CONNECTED, "off"))

    async def start_sidecar(self):
        await self.hass.async_add_executor_job(self.sidecar.start)

    async def call(self, action, user=None, /, **fields):
        context = Context(user_id=user and user.id)
        return await self.hass.services.async_call(
            DOMAIN, action, fields, blocking=True, context=context, return_response=True
        )

    async def found(self, text, user=None):
        """Return the entities that a search finds."""
        reply = await self.call("query", user, text=text, query_type="semantic", min_confidence=0)
        return {result["entity_id"] for result in reply["results"] if result.get("entity_id")}

    async def habits(self, entity_id=LIGHT, user=None):
        return (await self.call("related_patterns", user, entity_id=entity_id))["results"]

    async def all_habits(self):
        """In a thread, since Home Assistant has to reply to the sidecar meanwhile."""
        return (await self.hass.async_add_executor_job(self.sidecar.api, "habits"))["habits"]

    @property
    def everything_sent(self):
        return json.dumps([body for _, body in self.sent if isinstance(body, dict)], ensure_ascii=False)

    @property
    def home(self):
        return [body for route, body in self.sent if route == "home"][-1]

    def described(self, entity_id):
        return next((entity for entity in self.home["entities"] if entity["entity_id"] == entity_id), None)

    def sent_items(self, kind):
        return [item for route, body in self.sent if route == "events" for item in body.get(kind, ())]

    @property
    def repairs(self):
        issues = ir.async_get(self.hass).issues
        return {issue.translation_key: issue for (domain, _), issue in issues.items() if domain == DOMAIN}


class Browser:
    """A signed-in user's WebSocket."""

    def __init__(self, socket):
        self.socket = socket
        self._events = deque()

    async def send(self, command, **fields):
        await self.socket.send_json_auto_id({"type": f"{DOMAIN}/{command}", **fields})
        while (message := await self.socket.receive_json(timeout=60))["type"] == "event":
            self._events.append(message)
        return message

    async def result(self, command, **fields):
        reply = await self.send(command, **fields)
        assert reply["success"], reply
        return reply["result"]

    async def error(self, command, **fields):
        return (await self.send(command, **fields)).get("error", {}).get("code")

    async def next_event(self):
        return (self._events.popleft() if self._events else await self.socket.receive_json(timeout=60))[
            "event"
        ]

    async def ask(self, question, **fields):
        """Return every event of the question's progress."""
        await self.result("ask", question=question, **fields)
        events = [await self.next_event()]
        while events[-1]["type"] not in ("result", "error"):
            events.append(await self.next_event())
        return events


def limit_reading(user, *entity_ids):
    user.mock_policy({"entities": {"entity_ids": dict.fromkeys(entity_ids, True)}})


def add_entity(hass, entity_id, state="off", attributes=None, *, area=None, platform="test", **registered):
    """Add an entity as an integration would, and return its registry entry."""
    domain, object_id = entity_id.split(".")
    registry = er.async_get(hass)
    entry = registry.async_get_or_create(
        domain, platform, object_id, suggested_object_id=object_id, **registered
    )
    if area:
        entry = registry.async_update_entity(
            entity_id, area_id=ar.async_get(hass).async_get_or_create(area).id
        )
    hass.states.async_set(entity_id, state, attributes)
    return entry


async def add_statistics(hass, statistic_id, figures, unit, *, unit_class=None, first=None, name=None):
    """Import hours that follow each other, of an entity or, with a colon in the id, of none."""
    source, is_external, _ = statistic_id.partition(":")
    is_meter = "sum" in figures[0]
    metadata = {"statistic_id": statistic_id, "source": source if is_external else "recorder", "name": name}
    metadata |= {"unit_of_measurement": unit, "unit_class": unit_class, "has_sum": is_meter}
    metadata["mean_type"] = StatisticMeanType.NONE if is_meter else StatisticMeanType.ARITHMETIC
    first = first or (dt_util.utcnow().timestamp() // 3600 - 1000) * 3600
    rows = [{"start": dt_util.utc_from_timestamp(first + n * 3600), **row} for n, row in enumerate(figures)]
    (async_add_external_statistics if is_external else async_import_statistics)(hass, metadata, rows)
    await async_wait_recording_done(hass)


def add_device(hass, name, **changes):
    entry = MockConfigEntry(domain="test")
    entry.add_to_hass(hass)
    registry = dr.async_get(hass)
    device = registry.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", name)}, name=name
    )
    return registry.async_update_device(device.id, **changes)


def rename(hass, old_id, new_id):
    """Do what Home Assistant does to the registry and the states."""
    state = hass.states.get(old_id)
    er.async_get(hass).async_update_entity(old_id, new_entity_id=new_id)
    hass.states.async_remove(old_id)
    hass.states.async_set(new_id, state.state, state.attributes)


def remove(hass, entity_id):
    er.async_get(hass).async_remove(entity_id)
    hass.states.async_remove(entity_id)


def exclusion_label(hass):
    registry = lr.async_get(hass)
    label = registry.async_get_label_by_name("aicp.rag.excluded") or registry.async_create(
        "aicp.rag.excluded"
    )
    return {label.label_id}


def flip(hass, entity_id, times):
    """Switch as a hand on the wall switch would, and return the states that it went through."""
    states = []
    for _ in range(times):
        states.append("off" if hass.states.is_state(entity_id, "on") else "on")
        hass.states.async_set(entity_id, states[-1], hass.states.get(entity_id).attributes)
    return states


async def set_up_component(hass, domain, config):
    assert await async_setup_component(hass, domain, {domain: config})
    await hass.async_block_till_done()


def broken_automation(name):
    """Its trigger is an entity that does not exist, which makes a finding."""
    triggers = [{"trigger": "state", "entity_id": f"binary_sensor.gone_for_{name.lower()}"}]
    return {"id": name, "alias": name, "triggers": triggers, "actions": []}


async def add_hall_with_a_habit(hass, user=None):
    """Record three weeks in which the hall light follows motion, by the wall switch or through `user`."""
    first_day = dt_util.utcnow() - timedelta(days=22)
    happenings = []
    for visit in range(21 * 6):
        at = first_day.timestamp() + visit * 4 * 3600 + visit * visit * 977 % 10_000
        happenings += [
            Happening(at, MOTION, "on"),
            Happening(at + 3 + visit % 4, LIGHT, "on", "someone" if user else None),
            Happening(at + 60, MOTION, "off"),
            Happening(at + 600 + visit * 613 % 3000, LIGHT, "off"),
        ]
    await async_record_past(hass, happenings, {"someone": user.id} if user else {})
    add_entity(hass, MOTION, area="Hall", original_device_class="motion")
    add_entity(hass, LIGHT, area="Hall")
    return happenings


async def crash_the_recorded_run(hass):
    """Make the recorded past end at its last row, and not at this start."""

    def crash():
        with session_scope(hass=hass) as session:
            ended = session.query(RecorderRuns).filter(RecorderRuns.end.is_not(None))
            ended.update({"closed_incorrect": True})

    await get_instance(hass).async_add_executor_job(crash)


def hall_habit(habits, light=LIGHT):
    """Return the habit that `add_hall_with_a_habit` planted, if it is among these."""
    wanted = (MOTION, "on", light, "on")
    return next(
        (
            habit
            for habit in habits
            if (
                *map(habit["trigger"].get, ("entity_id", "state")),
                *map(habit["action"].get, ("entity_id", "state")),
            )
            == wanted
        ),
        None,
    )
