"""Timer helpers, which the automation and the record may both start."""

import time
from asyncio import TimerHandle
from bisect import bisect_right
from datetime import timedelta
from operator import attrgetter
from typing import Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from .clock import call_at
from .host import Json
from .records import Records
from .states import PastStates
from .track import STATE


def is_of_own_start(records: Records, event_type: str, event: Json) -> bool:
    """A timer's events have no context, but its change at that moment has a cause."""
    entity_id = event["data"].get("entity_id")
    if not event_type.startswith("timer.") or not isinstance(entity_id, str):
        return False
    rows = records.past(entity_id).rows
    return rows[bisect_right(rows, event["at"], key=attrgetter("at")) - 1].by == "this"


class Timers:
    def __init__(self, hass: HomeAssistant, states: PastStates) -> None:
        self._hass, self._states = hass, states
        self._endings: dict[str, TimerHandle] = {}

    def call(self, entity_id: str, service: str, data: Json, context: Context | None) -> None:
        track = self._states.track(entity_id)
        state, now = track.value(), int(time.time())
        if service != "start" and state == "idle":
            return
        if ending := self._endings.pop(entity_id, None):
            ending.cancel()
        if service in ("cancel", "finish"):
            self._tell(entity_id, "idle", "cancelled" if service == "cancel" else "finished", {}, context)
            return
        shown = self._states.get(entity_id)
        attributes = shown.attributes if shown else {}
        if state == "active" and service != "start":
            left = dt_util.as_timestamp(attributes.get("finishes_at") or dt_util.utcnow()) - now
            left += _seconds(data.get("duration"))
        else:
            left = _seconds(data.get("duration"))
            left = left or _seconds(attributes.get("remaining" if state == "paused" else "duration"))
        values = {"remaining": str(timedelta(seconds=int(left)))}
        if service == "pause":
            self._tell(entity_id, "paused", "paused", values, context)
            return
        values["finishes_at"] = end = dt_util.utc_from_timestamp(now + left).isoformat()
        transition = "changed" if service == "change" else "started" if state == "idle" else "restarted"
        self._tell(entity_id, "active", transition, values, context)
        self._endings[entity_id] = call_at(now + left, self._run_out, entity_id, end)

    def _run_out(self, entity_id: str, end: str) -> None:
        """Unless somebody else has stopped it or started it again."""
        track = self._states.track(entity_id)
        if (track.value(), track.value("finishes_at")) == ("active", end):
            self._tell(entity_id, "idle", "finished", {}, None)

    def _tell(
        self, entity_id: str, state: str, transition: str, values: Json, context: Context | None
    ) -> None:
        blank = {"finishes_at": None, "remaining": None}
        self._states.set_values(
            entity_id, {STATE: state, "last_transition": transition, **blank, **values}, context
        )
        self._hass.bus.async_fire(f"timer.{transition}", {"entity_id": entity_id})


def _seconds(length: Any) -> float:
    return cv.time_period(length).total_seconds() if length else 0
