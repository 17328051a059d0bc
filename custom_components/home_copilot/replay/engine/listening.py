"""Learns what the automation listens to, and plays it those changes and events and no others."""

import time
from asyncio import TimerHandle
from bisect import bisect_right
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, Final

from homeassistant.components.homeassistant.triggers import homeassistant as lifecycle
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, EVENT_HOMEASSISTANT_STOP, EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, Context, Event, EventBus, HassJob, HomeAssistant, callback
from homeassistant.helpers import event as event_helper

from .clock import call_at
from .host import Json
from .lacks import Lack, Lacks
from .records import Records
from .spans import holds, without
from .states import DISPATCH_SECONDS, PastStates
from .timers import is_of_own_start

# The modules whose listeners are an automation's own. Those of Home Assistant itself get nothing.
_TRIGGER_MODULES: Final = ("homeassistant.triggers.event", "tag.trigger")
_LIFECYCLE: Final = {
    "start": (EVENT_HOMEASSISTANT_STARTED, "Home Assistant starting"),
    "shutdown": (EVENT_HOMEASSISTANT_STOP, "Home Assistant stopping"),
}


class Listening:
    def __init__(
        self, hass: HomeAssistant, states: PastStates, records: Records, lacks: Lacks, job: Json
    ) -> None:
        self._hass, self._states, self._records, self._lacks, self._job = hass, states, records, lacks, job
        self._events: dict[str, list[Json]] = {}

    def install(self) -> None:
        helpers: Any = event_helper
        track, track_all = helpers._async_track_state_change_event, helpers._TrackStateChangeFiltered
        listen_to_all, listen = track_all._setup_all_listener, EventBus.async_listen

        def track_states(hass: HomeAssistant, entity_ids: str | Iterable[str], *rest: Any) -> CALLBACK_TYPE:
            entity_ids = [entity_ids] if isinstance(entity_ids, str) else list(entity_ids)
            return _all_of([*map(self._states.follow, entity_ids), track(hass, entity_ids, *rest)])

        def track_every_state(tracker: Any) -> None:
            listen_to_all(tracker)
            tracker._listeners["all"] = _all_of([tracker._listeners["all"], *self._follow_all()])

        def listen_to_events(bus: EventBus, event_type: str, listener: Any, *rest: Any, **more: Any) -> Any:
            stops = [listen(bus, event_type, listener, *rest, **more)]
            if not getattr(listener, "__module__", "").endswith(_TRIGGER_MODULES):
                return stops[0]
            if event_type == EVENT_STATE_CHANGED:
                return _all_of([*stops, *self._follow_all()])
            return _all_of([*stops, self._play(event_type, listener, more.get("event_filter"))])

        helpers._async_track_state_change_event = track_states
        track_all._setup_all_listener = track_every_state
        EventBus.async_listen = listen_to_events  # type: ignore[assignment, method-assign]
        vars(lifecycle)["async_attach_trigger"] = self._async_attach_lifecycle

    def _follow_all(self) -> list[CALLBACK_TYPE]:
        return list(map(self._states.follow, self._states.async_entity_ids()))

    async def _async_attach_lifecycle(
        self, hass: HomeAssistant, config: Json, action: Any, info: Json
    ) -> Any:
        """The real trigger waits for this process to start or stop."""
        event_type, description = _LIFECYCLE[config["event"]]
        told = {"platform": "homeassistant", "event": config["event"], "description": description}

        @callback
        def fire(_event: Event) -> None:
            hass.async_run_hass_job(HassJob(action), {"trigger": {**info["trigger_data"], **told}})

        return self._play(str(event_type), fire, None)

    def _play(
        self, event_type: str, listener: Any, is_wanted: Callable[[Json], bool] | None
    ) -> CALLBACK_TYPE:
        events, job = self._recorded(event_type), HassJob(listener)
        recorded = [] if event_type in self._job["unrecorded_events"] else self._records.recorded
        unrecorded = without(self._records.heard, recorded)
        self._lacks.note(lack := Lack("events", name=event_type), unrecorded)
        if holds(unrecorded, time.time()):
            self._lacks.meet(lack)
        timers: list[TimerHandle] = []

        def await_from(first: int) -> None:
            for index in range(first, len(events)):
                if is_wanted is None or is_wanted(events[index]["data"]):
                    timers[:] = [call_at(events[index]["at"] + DISPATCH_SECONDS, fire, index)]
                    return

        def fire(index: int) -> None:
            await_from(index + 1)
            context_id, parent_id, user_id = events[index]["context"]
            context = Context(user_id, parent_id, context_id)
            self._hass.async_run_hass_job(job, Event(event_type, events[index]["data"], context=context))

        await_from(bisect_right(events, time.time(), key=itemgetter("at")))
        return lambda: timers[0].cancel() if timers else None

    def _recorded(self, event_type: str) -> list[Json]:
        """Without those that the automation caused, since it causes them again."""
        if event_type not in self._events:
            self._events[event_type] = [
                event
                for event in self._records.events(event_type)
                if event["context"][0] not in self._records.own_contexts
                and not is_of_own_start(self._records, event_type, event)
            ]
        return self._events[event_type]


def _all_of(stops: list[CALLBACK_TYPE]) -> CALLBACK_TYPE:
    def stop_all() -> None:
        while stops:
            stops.pop()()

    return stop_all
