"""Answers what the engine asks about the past and the present. It can only read."""

import time
from contextlib import suppress
from typing import Final

from homeassistant.components.recorder.entity_options import is_entity_recorded
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance

from ..client import SidecarClient, SidecarError
from ..feed.facts import ACTIVITIES, NUMBERS
from ..feed.privacy import Privacy
from ..feed.recorded import TableReader, are_tables_known
from ..models import Json, Span
from .recorded import recorded_events, recorded_states

_NOTHING: Final[Json] = {"rows": [], "runs": [], "known": [], "coverage": [], "next": None}


class Sources:
    def __init__(self, hass: HomeAssistant, client: SidecarClient, privacy: Privacy) -> None:
        self._hass, self._client, self._privacy = hass, client, privacy
        self._has_recorder = DATA_INSTANCE in hass.data and are_tables_known()
        self._has_sidecar = True

    async def async_coverage(self, start: float, end: float) -> Json:
        """When each record was being kept. Without the sidecar, the recorder's days still replay."""
        recorded: list[Span] = []
        excluded: set[object] = set()
        if self._has_recorder and await (recorder := get_instance(self._hass)).async_db_ready:
            await recorder.async_block_till_done()  # It commits only every few seconds.
            recorded = await recorder.async_add_executor_job(TableReader(self._hass).coverage, time.time())
            excluded.update(recorder.exclude_event_types)
        self._has_sidecar = False
        kept = []
        with suppress(SidecarError):
            kept = (await self._async_kept(start=start, end=end))["known"]
            self._has_sidecar = True
        return {"recorded": recorded, "kept": kept, "unrecorded_events": list(map(str, excluded))}

    async def async_read(self, what: str, fields: Json) -> Json:
        if what == "present":
            return self._present(fields["entity_id"])
        if what == "kept_states":
            is_there = self._has_sidecar and self._privacy.is_streamed(fields["entity_id"])
            return await self._async_kept(**fields) if is_there else _NOTHING
        if not self._has_recorder:
            return _NOTHING
        run, period = get_instance(self._hass).async_add_executor_job, (fields["start"], fields["end"])
        if what == "events":
            return await run(recorded_events, self._hass, fields["event_type"], fields["containing"], *period)
        return await run(recorded_states, self._hass, fields["entity_id"], *period, fields["is_first"])

    async def _async_kept(self, **fields: object) -> Json:
        return await self._client.request("POST", "past_states", {**fields, "scope": {"admin": True}})

    def _present(self, entity_id: str) -> Json:
        hass, domain = self._hass, entity_id.partition(".")[0]
        state, entry = hass.states.get(entity_id), er.async_get(hass).async_get(entity_id)
        present: Json = {
            "is_recorded": self._has_recorder and is_entity_recorded(hass, entity_id),
            "capabilities": list(entry.capabilities or ()) if entry else [],
            "kept": [*NUMBERS.get(domain, ()), *([ACTIVITIES[domain]] if domain in ACTIVITIES else [])],
            "unrecorded": [],
        }
        if state is None:
            return present
        unrecorded = state.state_info["unrecorded_attributes"] if state.state_info else ()
        return present | {
            "state": state.state,
            "attributes": state.attributes,
            "changed_at": state.last_changed_timestamp,
            "updated_at": state.last_updated_timestamp,
            "unrecorded": list(state.attributes if "*" in unrecorded else unrecorded),
        }
