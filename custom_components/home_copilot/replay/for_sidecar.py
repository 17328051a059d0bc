"""The replays that the sidecar asks for. It gets what came of them, and no template or text."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Final

from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..feed.privacy import Privacy
from ..feed.targets import listed_in
from ..feed.told_endings import EndingTeller
from ..models import Json, Span, filled
from .engine.nodes import targeted
from .errors import ReplayError
from .replayer import Replayer
from .variants import Knob, knobs_of
from .written import as_saved, async_written, with_change

MOST_AUTOMATIONS: Final = 6
MOST_TRIES: Final = 16
# No automation has such a number, so it shows where a blueprint puts an input.
_TRACER: Final = 86_399


class SidecarReplays:
    def __init__(self, hass: HomeAssistant, privacy: Privacy, replayer: Replayer) -> None:
        self._hass, self._privacy, self._replayer = hass, privacy, replayer

    async def async_endings(self, fields: Json) -> Json:
        """By automation, what came of each trigger in a period."""
        found = {}
        for entity_id in filter(self._privacy.is_streamed, fields["entity_ids"][:MOST_AUTOMATIONS]):
            with suppress(ReplayError):
                found[entity_id] = await self._async_endings(entity_id, (fields["start"], fields["end"]))
        return {"automations": found}

    async def async_variants(self, fields: Json) -> Json:
        """What a device would have been told: first by the automation as it is, then with each change."""
        entity_id, period = fields["entity_id"], (fields["start"], fields["end"])
        variants: list[Json] = []
        with suppress(HomeAssistantError):
            saved = as_saved(self._hass, entity_id)
            knobs = await self._async_knobs(entity_id, saved)
            tries = [(knob, value) for knob in knobs for value in knob.tries()][:MOST_TRIES]
            if tries and self._privacy.is_streamed(entity_id):
                variants.append(
                    {"orders": await self._async_orders(entity_id, None, fields["device"], period)}
                )
            for knob, value in tries if variants else ():
                change = {"path": knob.path, "value": knob.written(value)}
                orders = await self._async_orders(
                    entity_id, with_change(saved, **change), fields["device"], period
                )
                limited = targeted(self._hass, {"entity_id": knob.entity_id}, None)
                told = {"kind": knob.kind, "before": knob.value, "after": value, "change": change}
                variants.append(
                    {**told, "entity_id": self._if_shared(next(iter(limited), None)), "orders": orders}
                )
        return {"variants": variants}

    async def _async_endings(self, entity_id: str, period: Span) -> Json:
        written = await async_written(self._hass, entity_id, None)
        result = await self._replayer.async_run(written, period, is_lenient=True)
        teller, endings = EndingTeller(self._hass, self._privacy, written.config), []
        for run in (*result["runs"], *result["skipped"]):
            await asyncio.sleep(0)
            orders = [{**action, "at": _seconds(action["at"])} for action in run.get("actions", ())]
            ended_at = run.get("ended_at", run["at"])
            ended = {"outcome": run.get("reason"), **run}
            endings.append(teller.told(ended, _seconds(run["at"]), ended_at and _seconds(ended_at), orders))
            if missing := next((order for order in orders if order.get("is_missing")), None):
                is_notice = missing["action"].startswith("notify.")
                endings[-1] |= {"error": "missing_action", "failed_to_notify": is_notice}
        lacks = [
            filled(reason=lack["reason"], entity_id=self._if_shared(lack["entity_id"]))
            | {side: _seconds(lack[side]) for side in ("start", "end")}
            for lack in result["not_replayed"]
        ]
        if sum(result["totals"].values()) > len(endings):
            lacks.append({"reason": "limit", "start": period[0], "end": period[1]})
        return {"endings": endings, "lacks": lacks}

    async def _async_orders(
        self, entity_id: str, config: Json | None, device: str, period: Span
    ) -> list[Json]:
        result = await self._replayer.async_run(await async_written(self._hass, entity_id, config), period)
        if any(lack["reason"] not in ("no_record", "switched_off") for lack in result["not_replayed"]):
            raise HomeAssistantError("it does not replay whole")
        return [
            {"entity_id": device, "action": action["action"].partition(".")[2], "at": _seconds(action["at"])}
            for run in result["runs"]
            for action in run["actions"]
            if any(key == device or self._has_member(key, device) for key in action["entity_ids"])
        ]

    async def _async_knobs(self, entity_id: str, saved: Json) -> list[Knob]:
        """Of a blueprint's, those that an input sets."""
        knobs = list(knobs_of((await async_written(self._hass, entity_id, None)).config))
        if "use_blueprint" not in saved:
            return knobs
        inputs = await async_get_blueprints(self._hass).async_inputs_from_config(saved)
        settable = []
        for name in (
            name for name, value in inputs.inputs_with_default.items() if type(value) in (int, float)
        ):
            path = ("use_blueprint", "input", name)
            traced = await async_written(self._hass, entity_id, with_change(saved, path, _TRACER))
            paths = {
                each.path for each in knobs_of(traced.config) if each.value == _TRACER * (each.unit or 1)
            }
            settable += [knob._replace(path=path) for knob in knobs if knob.path in paths][:1]
        return settable

    def _has_member(self, entity_id: str, device: str) -> bool:
        return (state := self._hass.states.get(entity_id)) is not None and device in listed_in(
            state.attributes
        )

    def _if_shared(self, entity_id: str | None) -> str | None:
        return entity_id if entity_id and self._privacy.is_described(entity_id) else None


def _seconds(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()
