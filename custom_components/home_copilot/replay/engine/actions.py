"""Stands in for every action: it takes a note, and changes the replayed state of the device."""

import time
from contextlib import suppress
from typing import Any, Final, override

from homeassistant.const import ENTITY_MATCH_ALL, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, ServiceRegistry, SupportsResponse
from homeassistant.exceptions import ServiceNotFound

from .effects import effect
from .host import Json
from .lacks import RUN, Lack, Lacks, local
from .nodes import TARGET_KEYS, targeted
from .states import PastStates
from .timers import Timers
from .track import STATE

MOST_ACTIONS: Final = 200
STAND_IN_DEVICE_ACTION: Final = "home_copilot_device_action"
_RUN_FOR_REAL: Final = ("turn_on", "turn_off", "toggle", "trigger")
_SCENE_FIELDS: Final = (
    *("brightness", "color_temp_kelvin", "temperature", "percentage", "current_position", "volume_level"),
    "preset_mode",
)


class Actions(ServiceRegistry):
    """Only scripts, and the automation's own switch, reach a real handler."""

    def __init__(self, hass: HomeAssistant, states: PastStates, lacks: Lacks, job: Json) -> None:
        super().__init__(hass)
        self._states, self._lacks, self._known = states, lacks, job["services"]
        self._is_lenient = job["is_lenient"]
        self._timers = Timers(hass, states)
        self._scenes: dict[str, dict[str, Json]] = dict(job["scenes"])
        # In the order in which they were first acted on.
        self.devices: dict[str, None] = {}

    @override
    def has_service(self, domain: str, service: str) -> bool:
        return service in self._known.get(domain, ())

    @override
    def supports_response(self, domain: str, service: str) -> SupportsResponse:
        return SupportsResponse(self._known[domain][service])

    @override
    async def async_call(
        self,
        domain: str,
        service: str,
        service_data: Json | None = None,
        blocking: bool = False,
        context: Context | None = None,
        target: Json | None = None,
        return_response: bool = False,
    ) -> Any:
        domain, service, data = domain.lower(), service.lower(), {**(service_data or {}), **(target or {})}
        # An integration that is not loaded just now has no actions at all.
        is_missing = domain in self._known and service not in self._known[domain]
        if is_missing and not self._is_lenient:
            raise ServiceNotFound(domain, service)
        if domain == STAND_IN_DEVICE_ACTION:
            domain, service = data.pop("domain"), data.pop("type")
        run = RUN.get()
        is_script = domain == "script" and service not in (*_RUN_FOR_REAL, "reload")
        entity_ids = [f"script.{service}"] if is_script else self._targets(domain, data)
        fields = {name: value for name, value in data.items() if name not in TARGET_KEYS}
        if run and not run.lacks and len(run.actions) < MOST_ACTIONS:
            told: Json = {"action": f"{domain}.{service}", "entity_ids": entity_ids, "data": fields}
            told |= {"is_missing": True} if is_missing else {}
            run.actions.append({"at": local(time.time()), **told, "is_loaded": domain in self._known})
        if is_script and super().has_service(domain, service):
            return await super().async_call(domain, service, data, blocking, context, None, return_response)
        if return_response or is_script:
            self._lacks.meet(Lack("response", name=f"{domain}.{service}"))
        is_followed = bool(entity_ids) and not (run and run.lacks)
        for entity_id in entity_ids if is_followed else ():
            is_followed &= await self._async_apply(entity_id, service, fields, context)
        if domain == "scene" and service in ("apply", "create"):
            self._use_scene(service, data, context)
        elif not is_followed and domain not in ("notify", "persistent_notification", "logbook", "system_log"):
            self._states.last_action = time.time()
        return {} if return_response else None

    def _targets(self, domain: str, data: Json) -> list[str]:
        if data.get("entity_id") in (ENTITY_MATCH_ALL, [ENTITY_MATCH_ALL]):
            return self._states.async_entity_ids(domain)
        return targeted(self._hass, data, domain)

    async def _async_apply(self, entity_id: str, service: str, fields: Json, context: Context | None) -> bool:
        """Return whether its effect is known."""
        domain = entity_id.partition(".")[0]
        if entity_id in self._states.live:
            if super().has_service(domain, service) and service in _RUN_FOR_REAL:
                await super().async_call(domain, service, {**fields, "entity_id": entity_id}, True, context)
            return True
        if (domain, service) in (("script", "turn_on"), ("script", "toggle"), ("automation", "trigger")):
            self._lacks.note(Lack("response", name=f"{domain}.{service}: {entity_id}"))
            return False
        if domain == "scene" and entity_id in self._scenes:
            self._set_all(self._scenes[entity_id], context)
            return True
        return self._apply(entity_id, service, fields, context, set())

    def _apply(
        self, entity_id: str, service: str, fields: Json, context: Context | None, seen: set[str]
    ) -> bool:
        seen.add(entity_id)
        if (state := self._states.get(entity_id)) is None:
            return True
        self.devices[entity_id] = None
        if self._states.track(entity_id).value() == STATE_UNAVAILABLE:
            return True
        if state.domain == "timer":
            self._timers.call(entity_id, service, fields, context)
            return True
        values = {}
        with suppress(TypeError, ValueError):  # The real action would have refused such a value.
            values = effect(service, fields, state)
        if values:
            self._states.set_values(entity_id, values, context)
        members = state.attributes.get("group_entities") or state.attributes.get("entity_id")
        if service == "toggle" and values.get(STATE) in ("on", "off"):
            service = f"turn_{values[STATE]}"
        for member in members if isinstance(members, list | tuple) and state.domain != "scene" else ():
            if member not in seen and member not in self._states.live:
                self._apply(member, service, fields, context, seen)
        return bool(values) and state.domain != "scene"

    def _use_scene(self, service: str, data: Json, context: Context | None) -> None:
        written = data.get("entities") or {}
        wanted = {
            key: value if isinstance(value, dict) else {"state": value} for key, value in written.items()
        }
        if service == "apply":
            self._set_all(wanted, context)
            return
        for entity_id in targeted(self._hass, {"entity_id": data.get("snapshot_entities")}, None):
            track = self._states.track(entity_id)
            wanted[entity_id] = {
                "state": track.value(),
                **{name: track.value(name) for name in _SCENE_FIELDS},
            }
        self._scenes[f"scene.{data.get('scene_id')}"] = wanted

    def _set_all(self, wanted: dict[str, Json], context: Context | None) -> None:
        for entity_id, values in wanted.items():
            if entity_id in self._states.live or not self._states.exists(entity_id):
                continue
            self.devices[entity_id] = None
            state = {True: "on", False: "off"}.get(values.get("state"), values.get("state"))  # type: ignore[arg-type]
            if state is not None and self._states.track(entity_id).value() != STATE_UNAVAILABLE:
                levels = {name: values[name] for name in _SCENE_FIELDS if values.get(name) is not None}
                self._states.set_values(entity_id, {**levels, STATE: str(state)}, context)
