"""A state machine that holds the past. An entity is read when it is first needed, and then kept up lazily."""

import time
from asyncio import TimerHandle
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, override

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, HomeAssistant, State, StateMachine, States, valid_entity_id

from .clock import call_at
from .lacks import RUN, Lack, Lacks, Run
from .records import Records
from .rows import Details, Past, Row
from .track import Track

# Home Assistant hands a change to its triggers a moment later. By then, what came with it is there too.
DISPATCH_SECONDS: Final = 0.001


class _EveryState(States):
    """Templates go through all states by this door."""

    read_all: Callable[[], list[State]]

    @override
    def values(self) -> Any:
        return self.read_all()


class PastStates(StateMachine):
    def __init__(self, hass: HomeAssistant, records: Records, lacks: Lacks, entity_ids: list[str]) -> None:
        super().__init__(hass.bus, hass.loop)
        self._states = states = _EveryState()
        self._states_data, states.read_all = states.data, self.async_all
        self._records, self._lacks, self._entity_ids = records, lacks, entity_ids
        self.tracks: dict[str, Track] = {}
        # Those that run here for real, such as the automation itself.
        self.live: set[str] = set()
        self.stand_ins: dict[str, Lack] = {}
        # By entity, the runs that wait for it. None is a trigger of the automation.
        self._followers: defaultdict[str, list[Run | None]] = defaultdict(list)
        self._timers: dict[str, TimerHandle] = {}
        self._shown: dict[str, State] = {}
        self.last_action = 0.0
        # For when a state has changed without an event, so that triggers no longer know where they stand.
        self.on_jump: Callable[[], None] = lambda: None

    def track(self, entity_id: str) -> Track:
        if (track := self.tracks.get(entity_id)) is None:
            lack = self.stand_ins.get(entity_id)
            past = Past([Row(0, None, Details(), True)], lack) if lack else self._records.past(entity_id)
            track = self.tracks[entity_id] = Track(entity_id, past, self._lacks, lambda: self.last_action)
        if entity_id not in self._timers:
            now = time.time()
            while (row := track.next_row) and row.at <= now:
                track.step()
                self._shown.pop(entity_id, None)
        return track

    def exists(self, entity_id: str) -> bool:
        return self.track(entity_id).past.lack.reason != "unknown_entity"

    def set_values(self, entity_id: str, values: Mapping[str, Any], context: Context | None) -> None:
        old = self.get(entity_id)
        if self.track(entity_id).set(values, context):
            self._announce(entity_id, old)

    def follow(self, entity_id: str) -> Callable[[], None]:
        """Fire its changes as events, until the returned function is called."""
        if entity_id in self.live or not valid_entity_id(entity_id):
            return lambda: None
        track, run = self.track(entity_id), RUN.get()
        follower = run if run and not run.is_over else None
        if not self.exists(entity_id):
            self._lacks.note(track.past.lack)
        elif follower is None:
            self._lacks.note(track.past.lack, track.past.spans())
        elif track.value() is None:
            track.meet()
        self._followers[entity_id].append(follower)
        if entity_id not in self._timers:
            self._await_next(track)

        def stop() -> None:
            self._followers[entity_id].remove(follower)
            if not self._followers[entity_id] and (timer := self._timers.pop(entity_id, None)):
                timer.cancel()

        return stop

    @override
    def get(self, entity_id: str) -> State | None:
        entity_id = entity_id.lower()
        if entity_id in self.live:
            return super().get(entity_id)
        if not valid_entity_id(entity_id):
            return None
        track = self.track(entity_id)
        if track.past.lack.reason == "unknown_entity":
            self._lacks.note(track.past.lack)
            return None
        if (state := self._shown.get(entity_id)) is None:
            state = self._shown[entity_id] = track.as_state()
        return state

    @override
    def async_entity_ids(self, domain_filter: str | Iterable[str] | None = None) -> list[str]:
        if domain_filter is None:
            return list(self._entity_ids)
        domains = [domain_filter.lower()] if isinstance(domain_filter, str) else domain_filter
        starts = tuple(f"{domain}." for domain in domains)
        return [entity_id for entity_id in self._entity_ids if entity_id.startswith(starts)]

    @override
    def async_entity_ids_count(self, domain_filter: str | Iterable[str] | None = None) -> int:
        return len(self.async_entity_ids(domain_filter))

    @override
    def async_all(self, domain_filter: str | Iterable[str] | None = None) -> list[State]:
        return list(filter(None, map(self.get, self.async_entity_ids(domain_filter))))

    @override
    def async_reserve(self, entity_id: str) -> None:
        super().async_reserve(entity_id)
        self.live.add(entity_id)

    def _await_next(self, track: Track) -> None:
        if row := track.next_row:
            self._timers[track.entity_id] = call_at(row.at + DISPATCH_SECONDS, self._take_next, track, row)
        else:
            self._timers.pop(track.entity_id, None)

    def _take_next(self, track: Track, row: Row) -> None:
        entity_id = track.entity_id
        old, before = self.get(entity_id), track.value()
        is_news = track.step()
        self._await_next(track)
        if not (row.is_found or row.state is None or before is None):
            if is_news:
                self._announce(entity_id, old)
            return
        self._shown.pop(entity_id, None)
        if track.value() != before:
            for run in filter(None, self._followers[entity_id]):
                self._lacks.doubt(run, track.past.lack)
            if None in self._followers[entity_id]:
                self.on_jump()

    def _announce(self, entity_id: str, old: State | None) -> None:
        new = self._shown[entity_id] = self.tracks[entity_id].as_state()
        data = {"entity_id": entity_id, "old_state": old, "new_state": new}
        self._bus.async_fire_internal(EVENT_STATE_CHANGED, data, context=new.context)  # type: ignore[misc]
