"""Notes how each run of an automation ends. Home Assistant keeps only the last five, and fires no event."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from datetime import timedelta
from itertools import takewhile
from typing import Any, Final

from homeassistant.components.trace.const import DATA_TRACE
from homeassistant.components.trace.models import ActionTrace
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval

from ..const import LOGGER
from ..models import Json, filled
from ..replay.engine.nodes import node_at, targeted
from ..replay.engine.traces import ending
from .privacy import Privacy
from .references import references
from .told_endings import EndingTeller

LOOK_INTERVAL: Final = timedelta(seconds=2)
# They go along with the next batch of changes, unless there are this many.
WORTH_A_BATCH: Final = 200
CAPACITY: Final = 2000
_OTHER_ACTIONS: Final = {"device_id", "scene", "event"}
# In the result of a condition, and of a step that is switched off.
_NOT_TAKEN: Final = {"result", "enabled"}


class Endings:
    def __init__(self, hass: HomeAssistant, privacy: Privacy, on_many: Callable[[], None]) -> None:
        self._hass, self._privacy, self._on_many = hass, privacy, on_many
        self._newest: dict[str, str] = {}
        self._under_way: list[ActionTrace] = []
        self._waiting: deque[ActionTrace] = deque()
        # All that has ended since then is waiting, or under way.
        self._since = time.time()

    def __len__(self) -> int:
        return len(self._waiting)

    @callback
    def async_listen(self) -> CALLBACK_TYPE:
        return async_track_time_interval(self._hass, self.async_look, LOOK_INTERVAL, cancel_on_shutdown=True)

    @callback
    def async_look(self, _now: object = None) -> None:
        """One that is under way is told at once, and again when it has ended."""
        ended = list(filter(_has_ended, self._under_way))
        fresh = [
            trace
            for key, kept in self._hass.data.get(DATA_TRACE, {}).items()
            for trace in self._new(key, kept)
        ]
        self._under_way = [trace for trace in (*self._under_way, *fresh) if not _has_ended(trace)]
        self._waiting += [*ended, *fresh]
        while len(self._waiting) > CAPACITY:
            self._since = max(self._since, _began(self._waiting.popleft()))
        if len(self._waiting) >= WORTH_A_BATCH:
            self._on_many()

    def take(self) -> Json:
        """The fields of a batch. They are made only now, so that an exclusion also holds for what waits."""
        self.async_look()
        traces = [self._waiting.popleft() for _ in range(min(len(self._waiting), WORTH_A_BATCH))]
        batch = filled(endings=list(filter(None, map(self._told, dict.fromkeys(traces)))))
        if not self._waiting:
            now = time.time()
            batch["watched"], self._since = (min(self._since, now), now), now
        return batch

    def _new(self, key: str, kept: Any) -> list[ActionTrace]:
        newest, seen = next(reversed(kept.runs), None), self._newest.get(key)
        if newest in (None, seen) or not key.startswith("automation."):
            return []
        self._newest[key] = newest
        fresh = takewhile(lambda trace: trace.run_id != seen, reversed(kept.runs.values()))
        # The others were restored from before a restart.
        return [trace for trace in fresh if isinstance(trace, ActionTrace)][::-1]

    def _told(self, trace: ActionTrace) -> Json | None:
        registry = er.async_get(self._hass)
        entity_id = registry.async_get_entity_id("automation", "automation", trace.key.partition(".")[2])
        if entity_id is None or not self._privacy.is_streamed(entity_id):
            return None
        whole = trace.as_extended_dict()
        finish = whole["timestamp"]["finish"]
        try:
            told = EndingTeller(self._hass, self._privacy, whole["config"]).told(
                ending(self._hass, whole), _began(trace), finish and finish.timestamp(), self._orders(whole)
            )
        except Exception:  # A trace is Home Assistant's own business, and must not hold up the changes.
            LOGGER.debug("A trace of %s was not understood", entity_id, exc_info=True)
            told = {"at": _began(trace), "outcome": "not_replayed"}
        return {"entity_id": entity_id, **told}

    def _orders(self, trace: Json) -> Iterator[Json]:
        for path, steps in trace["trace"].items():
            if not (steps and path.startswith("action/")) or "error" in steps[0]:
                continue
            at, result = steps[0]["timestamp"].timestamp(), steps[0].get("result", {})
            node = node_at(trace["config"], path)
            if called := result.get("params"):
                domain, action = called["domain"], f"{called['domain']}.{called['service']}"
                named = targeted(self._hass, {**called["service_data"], **called["target"]}, domain)
                named = named or [action] * (domain == "script")
                yield {"action": action, "entity_ids": named, "data": called["service_data"], "at": at}
            elif isinstance(node, dict) and node.keys() & _OTHER_ACTIONS and not result.keys() & _NOT_TAKEN:
                used = [each for each in references(self._hass, node) if each.role == "controls"]
                action = f".{used[0].action if used else ''}"
                yield {"action": action, "entity_ids": [each.entity_id for each in used], "at": at}


def _has_ended(trace: ActionTrace) -> bool:
    return bool(trace.as_short_dict()["state"] == "stopped")


def _began(trace: ActionTrace) -> float:
    return float(trace.as_short_dict()["timestamp"]["start"].timestamp())
