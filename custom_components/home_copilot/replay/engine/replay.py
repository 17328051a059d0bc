"""One replay, from its job to its result."""

import asyncio
import os
import re
import resource
import signal
import time
from copy import deepcopy
from itertools import groupby
from pkgutil import iter_modules
from typing import Any, Final, NoReturn

import probatio as vol
from homeassistant import components
from homeassistant.components import automation
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.components.script.config import async_validate_config as async_validate_scripts
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.loader import async_get_integration
from homeassistant.util import dt as dt_util

from . import bare_home
from .actions import Actions
from .clock import call_at
from .confinement import MOST_BYTES
from .host import Host, Json
from .lacks import Lack, Lacks, local
from .listening import Listening
from .nodes import kind_of, targeted, walk
from .records import Records
from .runs import MOST_LISTED, Runs
from .spans import without
from .stand_ins import replace_unreplayable
from .states import PastStates
from .switching import Switch, pauses

# It begins this much earlier, so that a delay or a `for` that is under way at the start is there.
LEAD_SECONDS: Final = 86_400
MOST_DEVICES: Final = 12
PROGRESS_STEPS: Final = 50
SUN: Final = "sun.sun"
_NEEDS_THE_SUN: Final = re.compile(
    r"elevation|azimuth|rising|next_(?:dawn|dusk|noon|midnight|setting)|\"sun\.(?!sun)"
)
_AT_RANDOM: Final = re.compile(r"\| *(?:random|shuffle)\b|\b(?:random|shuffle)\(")
_MATCHING_KEYS: Final = {"from", "to", "not_from", "not_to"}


class Replay:
    def __init__(self, host: Host, job: Json) -> None:
        self._host, self._job = host, job
        self._period = job["start"], job["end"]
        self._lacks = Lacks(self._period)

    async def async_run(self) -> None:
        job, lacks = self._job, self._lacks
        hass = self._hass = HomeAssistant(job["config_dir"])
        records = self._records = Records(
            self._host, job, (time.time(), job["end"]), lambda: self._finish(limit="recorded changes")
        )
        states = self._states = hass.states = PastStates(hass, records, lacks, job["entity_ids"])
        self._actions = hass.services = Actions(hass, states, lacks, job)
        self._runs = Runs(hass, states, lacks, job["start"], job["config"])
        signal.signal(signal.SIGALRM, lambda *_: self._finish(limit="time"))
        signal.alarm(job["seconds"])
        await bare_home.async_set_up(hass, job)
        records.read_own_runs()
        self._runs.install()
        Listening(hass, states, records, lacks, job).install()
        if _NEEDS_THE_SUN.search(records.text) or (SUN in records.text and self._is_sun_missing()):
            bare_home.start_sun(hass, states)
        if _AT_RANDOM.search(records.text):
            lacks.note(Lack("random"))
        try:
            entity = await self._async_load()
        except (vol.Invalid, HomeAssistantError) as err:
            self._host.tell("invalid", message=str(err))
            return
        states.on_jump = Switch(entity, pauses(records, lacks, job["entity_id"])).attach_afresh
        self._note_unwatched_attributes()
        start, end = time.time(), job["end"]
        for step in range(1, PROGRESS_STEPS):
            call_at(start + (end - start) * step / PROGRESS_STEPS, self._report, step * 100 // PROGRESS_STEPS)
        await asyncio.sleep(end - start)
        self._finish()

    def _is_sun_missing(self) -> bool:
        heard = self._records.heard
        return without(heard, self._records.past(SUN).spans()) != heard

    async def _async_load(self) -> Any:
        """Not through `async_setup_component`, which would bring the web server."""
        hass, job = self._hass, self._job
        config, scripts = deepcopy(job["config"]), deepcopy(job["scripts"])
        integrations = {each.name for each in iter_modules(components.__path__)}.union(job["components"])
        for written in (config, *scripts.values()):
            replace_unreplayable(written, self._states.stand_ins, integrations)
        config |= {"id": job["id"], "initial_state": True}
        trace = await (await async_get_integration(hass, "trace")).async_get_component()
        await trace.async_setup(hass, {})
        if scripts:
            script = await (await async_get_integration(hass, "script")).async_get_component()
            await script.async_setup(hass, await async_validate_scripts(hass, {"script": scripts}))
        await automation.async_setup(
            hass, {"automation": [await async_validate_config_item(hass, "", config)]}
        )
        entities: list[Any] = [
            e
            for d in ("automation", "script")
            for e in getattr(hass.data[DATA_INSTANCES].get(d), "entities", ())
        ]
        if not entities or not entities[0].entity_id.startswith("automation."):
            raise HomeAssistantError("Home Assistant could not set up its conditions")
        for entity in entities if "last_triggered" in self._records.text else ():
            if (at := self._records.last_run_before(entity.entity_id, time.time())) is not None:
                sequence = getattr(entity, "action_script", None) or getattr(entity, "script", entity)
                sequence.last_triggered = dt_util.utc_from_timestamp(at)
                entity.async_write_ha_state()
        return entities[0]

    def _note_unwatched_attributes(self) -> None:
        """A change that is in no record never makes a trigger look, so it would go unnoticed."""
        for role, _, node in walk(self._job["config"]):
            if role != "trigger" or kind_of(node, role) not in ("state", "numeric_state"):
                continue
            for entity_id in set(targeted(self._hass, node, None)) - self._states.live:
                past = self._records.past(entity_id)
                if name := node.get("attribute"):
                    self._lacks.note(
                        Lack("attribute", entity_id, name), without(past.spans(name), past.spans())
                    )
                elif kind_of(node, role) == "state" and not _MATCHING_KEYS & node.keys():
                    spans = without(past.spans_missing_updates(), past.spans())
                    self._lacks.note(Lack("no_history", entity_id), spans)

    def _report(self, percent: int) -> None:
        self._host.tell("progress", percent=percent)
        # Home Assistant would take a `MemoryError` for a fault of the automation, and go on.
        if _peak_bytes() > 0.8 * MOST_BYTES:
            self._finish(limit="memory")

    def _finish(self, limit: str | None = None) -> NoReturn:
        """A limit may be reached anywhere, and Home Assistant would catch an exception."""
        signal.alarm(0)
        start, end = self._period
        if limit:
            self._lacks.note(Lack("limit", name=limit), [(min(time.time(), end - 1), end)])
        recorded = [at for at in self._records.own_runs if start <= at <= end]
        self._host.tell(
            "result",
            result={
                "start": local(start),
                "end": local(end),
                **self._runs.listed(),
                "not_replayed": self._lacks.listed(self._records.heard),
                "recorded_runs": list(map(local, recorded[-MOST_LISTED:])),
                "devices": [] if limit else self._devices(),
            },
        )
        os._exit(0)

    def _devices(self) -> list[Json]:
        start, end = self._period
        wanted = dict.fromkeys([*self._job["devices"], *self._actions.devices]).keys() - self._states.live
        devices = []
        for entity_id in sorted(filter(self._states.exists, sorted(wanted)[:MOST_DEVICES])):
            track = self._states.track(entity_id)
            rows = (next(same) for _, same in groupby(track.past.rows, key=lambda row: row.state))
            recorded = _within([(row.at, {"state": row.state, "by": row.by}) for row in rows], start, end)
            replayed = _within([(at, {"state": state}) for at, state in track.changes], start, end)
            name = track.value("friendly_name") or entity_id
            devices.append({"entity_id": entity_id, "name": name, "recorded": recorded, "replayed": replayed})
        return devices


def _within(changes: list[tuple[float, Json]], start: float, end: float) -> list[Json]:
    """With the state at the start."""
    first = [fields for at, fields in changes if at <= start][-1:]
    later = [{"at": local(at), **fields} for at, fields in changes if start < at <= end]
    return [*({"at": local(start), **fields} for fields in first), *later][-2 * MOST_LISTED :]


def _peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if os.uname().sysname == "Darwin" else peak * 1024
