"""An integration for `benchmarks.event_loop`: it makes a busy home, and watches the loop from inside."""

import asyncio
import random
import time
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.typing import ConfigType

DOMAIN = "event_loop_probe"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
_TICK_SECONDS = 0.002
_CHANGES_A_TURN = 100


class _Probe:
    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._chance = random.Random(6)
        self._attributes: dict[str, dict[str, Any]] = {}
        self._watching: asyncio.Task[None] | None = None
        self._longest = self._longest_busy = 0.0

    async def furnish(self, call: ServiceCall) -> dict[str, Any]:
        registry, areas = er.async_get(self._hass), ar.async_get(self._hass)
        for entity in call.data["entities"]:
            domain, _, name = entity["entity_id"].partition(".")
            entry = registry.async_get_or_create(
                domain, DOMAIN, name, suggested_object_id=name, original_name=entity["name"]
            )
            area = areas.async_get_or_create(entity["area_id"])
            registry.async_update_entity(entry.entity_id, area_id=area.id)
            attributes = {"friendly_name": entity["name"], "device_class": entity["device_class"]}
            self._attributes[entry.entity_id] = attributes
            self._hass.states.async_set(entry.entity_id, "unknown", attributes)
        return {}

    async def change(self, call: ServiceCall) -> dict[str, Any]:
        entity_ids, states = list(self._attributes), self._hass.states
        for number, entity_id in enumerate(self._chance.choices(entity_ids, k=call.data["count"])):
            attributes, old = self._attributes[entity_id], states.get(entity_id)
            state = "off" if old and old.state == "on" else "on"
            if entity_id.startswith("sensor."):
                state = f"{self._chance.uniform(15, 30):.6f}"
            elif entity_id.startswith("light.") and state == "on":
                attributes = {**attributes, "brightness": 200}
            states.async_set(entity_id, state, attributes)
            if number % _CHANGES_A_TURN == 0:
                await asyncio.sleep(0)
        await get_instance(self._hass).async_block_till_done()
        return {}

    async def clock(self, _call: ServiceCall) -> dict[str, Any]:
        """The processor time of the loop's thread."""
        return {"seconds": time.thread_time()}

    async def watch(self, _call: ServiceCall) -> dict[str, Any]:
        """Begin to watch, or stop and return the longest stall."""
        if self._watching:
            self._watching.cancel()
            self._watching = None
        else:
            self._longest = self._longest_busy = 0.0
            self._watching = self._hass.async_create_background_task(self._tick(), DOMAIN)
        return {"seconds": self._longest, "busy_seconds": self._longest_busy}

    async def _tick(self) -> None:
        while True:
            due, used = time.perf_counter() + _TICK_SECONDS, time.thread_time()
            await asyncio.sleep(_TICK_SECONDS)
            self._longest = max(self._longest, time.perf_counter() - due)
            self._longest_busy = max(self._longest_busy, time.thread_time() - used)


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    probe = _Probe(hass)
    for action in (probe.furnish, probe.change, probe.clock, probe.watch):
        hass.services.async_register(DOMAIN, action.__name__, action, supports_response=SupportsResponse.ONLY)
    return True
