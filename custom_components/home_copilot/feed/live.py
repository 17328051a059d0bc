"""Listens to the event bus, and keeps what the sidecar has not taken yet."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any, Final

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback

from .facts import CAUSE_EVENTS, Fact, Origin, Reading, Translator
from .privacy import Privacy, Sharing
from .upload import BATCH_SIZE, Parcel

# About 10 MB. What does not fit is read from the recorder later.
CAPACITY: Final = 20_000


class LiveQueue:
    """A bounded queue that knows for which stretch of time it can vouch."""

    def __init__(
        self, hass: HomeAssistant, privacy: Privacy, translator: Translator, on_fact: Callable[[], None]
    ) -> None:
        self._hass = hass
        self._privacy = privacy
        self._translator = translator
        self._on_fact = on_fact
        self._facts: deque[Fact] = deque()
        self._held_back: set[str] = set()
        # Everything since then is in the queue. What came before was taken, or is the backfill's job.
        self.complete_since = time.time()
        self.has_left_gap = False
        self.dropped = 0

    def __len__(self) -> int:
        return len(self._facts)

    @callback
    def async_listen(self) -> list[CALLBACK_TYPE]:
        self.complete_since = time.time()
        return [
            self._hass.bus.async_listen(EVENT_STATE_CHANGED, self._state_changed),
            *(self._hass.bus.async_listen(event_type, self._cause_seen) for event_type in CAUSE_EVENTS),
        ]

    @callback
    def async_add_present_states(self) -> None:
        """Tell the state of every entity, since a quiet one may have no row left in the recorder."""
        now = time.time()
        for state in self._hass.states.async_all():
            self._add(
                self._translator.change(
                    state.entity_id, None, Reading(state.state, state.attributes), now, None
                )
            )

    @callback
    def async_note_lifted_exclusions(self) -> None:
        """Stop vouching for a time in which changes were held back that are wanted after all."""
        if wanted := set(filter(self._privacy.is_streamed, self._held_back)):
            self._held_back -= wanted
            self.complete_since = time.time()
            self.has_left_gap = True

    def take(self) -> Parcel:
        """Remove the oldest facts, with the span that they complete."""
        facts = [self._facts.popleft() for _ in range(min(len(self._facts), BATCH_SIZE))]
        now = time.time()
        start = min(self.complete_since, now)  # The clock may have been set back.
        end = self.complete_since = max(start, min(self._facts[0].at, now) if self._facts else now)
        return Parcel(facts, [(start, end)], (start, end)) if start < end else Parcel(facts)

    @callback
    def _state_changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id, old, new = event.data["entity_id"], event.data["old_state"], event.data["new_state"]
        if new is None:
            return
        if self._privacy.verdict(entity_id).sharing is Sharing.EXCLUDED:
            self._held_back.add(entity_id)
            return
        self._add(
            self._translator.change(
                entity_id,
                None if old is None else Reading(old.state, old.attributes),
                Reading(new.state, new.attributes),
                new.last_updated_timestamp,
                _origin(event),
            )
        )

    @callback
    def _cause_seen(self, event: Event) -> None:
        self._add(
            self._translator.cause(
                str(event.event_type), event.data, event.time_fired_timestamp, _origin(event)
            )
        )

    def _add(self, fact: Fact | None) -> None:
        if fact is None:
            return
        self._facts.append(fact)
        if len(self._facts) > CAPACITY:
            self._facts.popleft()
            self.complete_since = max(self.complete_since, self._facts[0].at)
            self.has_left_gap = True
            self.dropped += 1
        self._on_fact()


def _origin(event: Event[Any]) -> Origin:
    context = event.context
    return Origin(context.id, context.parent_id, context.user_id)
