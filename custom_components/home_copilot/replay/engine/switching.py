"""Switches the replayed automation off for the times in which the real one could not run."""

import asyncio
from contextvars import Context
from typing import Any, Final

from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, STATE_OFF

from .clock import call_at
from .lacks import Lack, Lacks
from .records import Records
from .spans import Span, merged, without

# A restart takes less, and is not worth telling.
TOLD_GAP_SECONDS: Final = 600


def pauses(records: Records, lacks: Lacks, entity_id: str | None) -> list[Span]:
    gaps = without([records.period], records.heard)
    lacks.note(Lack("no_record"), [(start, end) for start, end in gaps if end - start >= TOLD_GAP_SECONDS])
    # The recorder begins before the automations do.
    starts = [event["at"] for event in records.events(str(EVENT_HOMEASSISTANT_STARTED))] if gaps else []
    gaps = [
        (start, next((at for at in starts if end <= at < end + TOLD_GAP_SECONDS), end)) for start, end in gaps
    ]
    # Whoever replays one that is off now wants to see what it would do.
    if entity_id and records.present(entity_id).get("state") != STATE_OFF:
        lacks.note(Lack("switched_off"), off := records.past(entity_id).spans_of(STATE_OFF))
        gaps += off
    return merged(gaps)


class Switch:
    def __init__(self, automation: Any, pauses: list[Span]) -> None:
        self._automation = automation
        self._is_attaching = False
        self._tasks: set[asyncio.Task[None]] = set()
        for start, end in pauses:
            call_at(start, self._start, automation.async_turn_off)
            if end < float("inf"):
                call_at(end, self._start, automation.async_turn_on)

    def attach_afresh(self) -> None:
        if self._automation.is_on and not self._is_attaching:
            self._is_attaching = True
            self._start(self._async_attach_afresh)

    async def _async_attach_afresh(self) -> None:
        await self._automation.async_turn_off(stop_actions=False)
        await self._automation.async_turn_on()
        self._is_attaching = False

    def _start(self, work: Any) -> None:
        self._tasks.add(task := asyncio.create_task(work(), context=Context()))
        task.add_done_callback(self._tasks.discard)
