"""Hands made-up days to the recorder, which stores them exactly as it stores real ones."""

from collections.abc import Iterator, Mapping
from itertools import batched
from typing import Any

from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.const import EVENT_CALL_SERVICE, EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, HomeAssistant, State
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_at_time

from .life import RAN, Happening

SERVICES = {"on": "turn_on", "off": "turn_off", "open": "open_cover", "closed": "close_cover"}
COMMAND_SECONDS = 0.1


async def async_record_past(
    hass: HomeAssistant, happenings: list[Happening], user_ids: Mapping[str, str], since: float | None = None
) -> None:
    """Home Assistant has been running `since` then, or else since the first happening."""
    recorder = get_instance(hass)
    for events in batched(_events(happenings, user_ids), 1000, strict=False):
        for event in events:
            recorder.queue_task(event)
        await recorder.async_block_till_done()
    await recorder.async_add_executor_job(record_run, hass, since or happenings[0].at)


def _events(happenings: list[Happening], user_ids: Mapping[str, str]) -> Iterator[Event[Any]]:
    states: dict[str, State] = {}
    for happening in happenings:
        entity_id, at = happening.entity_id, happening.at
        context = Context(user_ids.get(happening.person or ""), id=ulid_at_time(at))
        if happening.automation:
            automation_id, source = happening.automation
            context = Context(id=ulid_at_time(at - 2 * COMMAND_SECONDS))
            if trigger := states.get(source.removeprefix("state of ")):
                context.parent_id = trigger.context.id
            name = automation_id.partition(".")[2].replace("_", " ").capitalize()
            run = {"name": name, "entity_id": automation_id, "source": source}
            yield Event(
                "automation_triggered", run, time_fired_timestamp=at - 2 * COMMAND_SECONDS, context=context
            )
        if happening.state == RAN:
            continue
        if happening.automation or happening.person:
            call = {"domain": entity_id.partition(".")[0], "service": SERVICES[happening.state]}
            data = {**call, "service_data": {"entity_id": entity_id}}
            yield Event(EVENT_CALL_SERVICE, data, time_fired_timestamp=at - COMMAND_SECONDS, context=context)
        state = State(
            entity_id, happening.state, last_updated=dt_util.utc_from_timestamp(at), context=context
        )
        change = {"entity_id": entity_id, "old_state": states.get(entity_id), "new_state": state}
        states[entity_id] = state
        yield Event(EVENT_STATE_CHANGED, change, time_fired_timestamp=at, context=context)


def record_run(hass: HomeAssistant, start: float) -> None:
    """Say that Home Assistant was running in those days."""
    recorder = get_instance(hass)
    with session_scope(hass=hass) as session:
        end = recorder.recorder_runs_manager.recording_start
        session.add(RecorderRuns(start=dt_util.utc_from_timestamp(start), end=end))
        # The history panel shows nothing from before what the recorder takes for its oldest row.
        recorder.states_manager.load_from_db(session)
