"""Turns what happened into what the sidecar is told. Live and recorded events both pass through here."""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

from homeassistant.const import (
    ATTR_RESTORED,
    ATTR_UNIT_OF_MEASUREMENT,
    EVENT_CALL_SERVICE,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import TemperatureConverter

from ..const import DOMAIN
from ..models import Json
from .privacy import Privacy, Sharing, Verdict
from .private_states import is_shareable
from .targets import TARGET_KEYS, targeted_entities, with_members

RUN_KINDS: Final = {"automation_triggered": "automation", "script_started": "script"}
CAUSE_EVENTS: Final = (*RUN_KINDS, EVENT_CALL_SERVICE)
NO_VALUE: Final = (STATE_UNAVAILABLE, STATE_UNKNOWN)
PRESENCE_DOMAINS: Final = ("person", "device_tracker")
_SET_POINTS: Final = ("temperature", "target_temp_low", "target_temp_high")
# The attributes that may leave Home Assistant.
NUMBERS: Final = {
    "light": ("brightness", "color_temp_kelvin"),
    "climate": (*_SET_POINTS, "humidity", "current_temperature", "current_humidity"),
    "water_heater": (*_SET_POINTS, "current_temperature"),
    "humidifier": ("humidity", "current_humidity"),
    "cover": ("current_position",),
    "valve": ("current_position",),
    "fan": ("percentage",),
    "media_player": ("volume_level",),
    "weather": ("temperature", "humidity"),
}
ACTIVITIES: Final = {"climate": "hvac_action", "humidifier": "action", "media_player": "app_name"}
LONGEST_ACTIVITY: Final = 64
DOMAINS_WITH_UNITS: Final = ("sensor", "number", "input_number")
# All that is looked at here, and so all that need be read from the recorder.
DOMAINS_READ_WITH_ATTRIBUTES: Final = frozenset({*NUMBERS, *ACTIVITIES, *DOMAINS_WITH_UNITS, "event"})
READ_ATTRIBUTES: Final = frozenset(
    {ATTR_UNIT_OF_MEASUREMENT, "state_class", "last_reset", "temperature_unit", "media_title", "event_type"}
).union(ACTIVITIES.values(), *NUMBERS.values())
LATEST_TIME: Final = 1e11
REQUESTED_STATE_FIELDS: Final = {
    "climate.set_hvac_mode": "hvac_mode",
    "climate.set_temperature": "hvac_mode",
    "input_select.select_option": "option",
    "select.select_option": "option",
    "water_heater.set_operation_mode": "operation_mode",
}
# With these a service leads elsewhere or takes longer: `light.turn_on` with no brightness switches off.
REQUESTED_LEVELS: Final = frozenset(
    {"brightness", "brightness_pct", "brightness_step", "brightness_step_pct", "white"}
    | {"percentage", "position", "transition"}
)
LARGEST_LEVEL: Final = 1e6
# How an `automation_triggered` event words its source. The wording itself may hold a topic or a place.
TRIGGER_WORDING: Final = {
    "state of ": "state",
    "numeric state of ": "numeric_state",
    "time pattern": "time_pattern",
    "time change": "other",
    "time": "time",
    "sun": "sun",
    "event ": "event",
    "Home Assistant start": "start",
}
_TRIGGER_ENTITY: Final = re.compile(
    r"(?:^(?:numeric )?state of |^time set in |^(?=\S+ (?:via template|entering|leaving)))(\w+\.\w+)"
)
STALE_PRESS_SECONDS: Final = 10


class Origin(NamedTuple):
    """A context, without the event that a live one keeps alive."""

    id: str
    parent_id: str | None
    user_id: str | None


class Reading(NamedTuple):
    state: str
    attributes: Mapping[str, Any]


class Fact(NamedTuple):
    """One item of a batch, named for the list it goes into."""

    kind: Literal["changes", "runs", "calls"]
    at: float
    origin: Origin | None
    fields: Json


class Translator:
    """Facts are judged when they are made, and again when sent: an exclusion also holds for what waits."""

    def __init__(self, hass: HomeAssistant, privacy: Privacy) -> None:
        self._hass = hass
        self._privacy = privacy

    def change(
        self, entity_id: str, old: Reading | None, new: Reading, at: float, origin: Origin | None
    ) -> Fact | None:
        """Return the fact, unless nothing that may be told has changed. Without `old`, it was found so."""
        verdict = self._privacy.verdict(entity_id)
        # An automation that is edited looks deleted for a moment, and only that tells of the edit.
        may_come_back = verdict.sharing is Sharing.MISSING and ATTR_RESTORED in new.attributes
        if verdict.sharing is not Sharing.STREAMED and not may_come_back:
            return None
        domain = entity_id.partition(".")[0]
        state = _shared_state(domain, new, verdict)
        details = self._details(domain, new)
        if old is not None and (old.attributes is new.attributes or details == self._details(domain, old)):
            if old.state == new.state:
                return None
            # From one zone to the next is no change, nor is one withheld text after another.
            if domain != "event" and state != new.state and state == _shared_state(domain, old, verdict):
                return None
        fields: Json = {"entity_id": entity_id, "state": state, **details}
        if verdict.registry_id:
            fields["registry_id"] = verdict.registry_id
        if old is None or (domain == "event" and _is_earlier_press(old, new, at)):
            fields["initial"] = True
        return Fact("changes", at, origin, fields)

    def cause(self, event_type: str, data: Mapping[str, Any], at: float, origin: Origin) -> Fact | None:
        """Return the fact for one of `CAUSE_EVENTS`, unless it can explain no change."""
        if event_type in RUN_KINDS:
            return Fact("runs", at, origin, _run(RUN_KINDS[event_type], data))
        service_data = data.get("service_data")
        if data.get("domain") in (None, DOMAIN) or not isinstance(service_data, Mapping):
            return None
        if not (target := {key: service_data[key] for key in TARGET_KEYS if key in service_data}):
            return None
        service = f"{data['domain']}.{data.get('service')}"
        fields: Json = {"service": service, "target": target}
        state = service_data.get(REQUESTED_STATE_FIELDS.get(service))
        if isinstance(state, str) and is_shareable(state):
            fields["state"] = state
        if levels := _requested_levels(service_data):
            fields["levels"] = levels
        return Fact("calls", at, origin, fields)

    def batch(self, facts: Iterable[Fact]) -> Json:
        """Return the lists of a batch."""
        finishers = {"changes": self._finish_change, "runs": self._finish_run, "calls": self._finish_call}
        batch: Json = {}
        for fact in facts:
            if (item := finishers[fact.kind](dict(fact.fields))) is not None:
                item["at"] = fact.at
                if fact.origin:
                    item["context"] = fact.origin._asdict()
                batch.setdefault(fact.kind, []).append(item)
        return batch

    def _details(self, domain: str, reading: Reading) -> Json:
        """The fields of a change beside its state."""
        if domain in DOMAINS_WITH_UNITS:
            return {} if reading.state in NO_VALUE else _unit_and_reset(reading.attributes)
        shared = _shared_attributes(domain, reading.attributes)
        if domain == "weather":
            shared = self._as_measured(shared, reading.attributes.get("temperature_unit"))
        return {"attributes": shared} if shared else {}

    def _as_measured(self, weather: Json, unit: object) -> Json:
        """The weather's numbers are no set points, and it has a unit of its own."""
        usual = self._hass.config.units.temperature_unit
        if "temperature" in weather and unit != usual and str(unit) in TemperatureConverter.VALID_UNITS:
            converted = TemperatureConverter.convert(weather["temperature"], str(unit), usual)
            weather["temperature"] = round(converted, 1)
        return {f"current_{name}": value for name, value in weather.items()}

    def _finish_change(self, change: Json) -> Json | None:
        if "registry_id" in change:  # It may have been renamed meanwhile.
            if (entry := er.async_get(self._hass).async_get(change["registry_id"])) is None:
                return None
            change["entity_id"] = entry.entity_id
        return change if self._privacy.is_streamed(change["entity_id"]) else None

    def _finish_run(self, run: Json) -> Json:
        if not self._privacy.is_described(run["entity_id"]):
            # Its changes must still not pass for a person's.
            return {"kind": run["kind"]}
        if "trigger_entity_id" in run and not self._privacy.is_described(run["trigger_entity_id"]):
            del run["trigger_entity_id"]
        return run

    def _finish_call(self, call: Json) -> Json | None:
        domain = call["service"].partition(".")[0]
        named = {entity_id for entity_id, _ in targeted_entities(self._hass, call.pop("target"), domain)}
        call["entity_ids"] = sorted(filter(self._privacy.is_streamed, with_members(self._hass, named)))
        return call if call["entity_ids"] else None


def _shared_state(domain: str, reading: Reading, verdict: Verdict) -> str:
    state = reading.state
    if state in NO_VALUE:
        return state
    if domain in PRESENCE_DOMAINS:
        return STATE_HOME if state == STATE_HOME else STATE_NOT_HOME
    if domain == "event":
        state = str(reading.attributes.get("event_type") or STATE_UNKNOWN)
    return state if state and verdict.shares(state) else STATE_UNKNOWN


def _shared_attributes(domain: str, attributes: Mapping[str, Any]) -> Json:
    shared: Json = {
        name: value
        for name in NUMBERS.get(domain, ())
        if isinstance(value := attributes.get(name), int | float)
        and not isinstance(value, bool)
        and math.isfinite(value)
    }
    if (name := ACTIVITIES.get(domain)) and isinstance(text := attributes.get(name), str):
        # Some players give what they play as their app.
        is_title = text == attributes.get("media_title")
        if 0 < len(text) <= LONGEST_ACTIVITY and not is_title and is_shareable(text):
            shared[name] = str(text)
    return shared


def _unit_and_reset(attributes: Mapping[str, Any]) -> Json:
    fields: Json = {}
    if unit := attributes.get(ATTR_UNIT_OF_MEASUREMENT):
        fields["unit"] = str(unit)
    reset = attributes.get("state_class") == "total" and attributes.get("last_reset")
    if reset and (seconds := _epoch_seconds(str(reset))) is not None:
        fields["last_reset"] = seconds
    return fields


@lru_cache(maxsize=512)
def _epoch_seconds(text: str) -> float | None:
    """A meter that was never reset may name the year 1, or 1970 in its own time zone."""
    with suppress(ValueError, OverflowError):
        if moment := dt_util.parse_datetime(text):
            return min(max(dt_util.as_timestamp(moment), 0), LATEST_TIME)
    return None


def _requested_levels(service_data: Mapping[str, Any]) -> dict[str, float]:
    """The data is as it was written, so a number may be text."""
    levels = {}
    for name in REQUESTED_LEVELS.intersection(service_data):
        with suppress(TypeError, ValueError, OverflowError):
            if abs(level := float(service_data[name])) <= LARGEST_LEVEL:
                levels[name] = level
    return levels


def _is_earlier_press(old: Reading, new: Reading, at: float) -> bool:
    """A button that comes back shows the time of its last press again, though nobody touched it."""
    pressed = dt_util.parse_datetime(new.state) if old.state in NO_VALUE else None
    return pressed is not None and at - pressed.timestamp() > STALE_PRESS_SECONDS


def _run(kind: str, data: Mapping[str, Any]) -> Json:
    run = {"kind": kind, "entity_id": str(data.get("entity_id"))}
    if isinstance(source := data.get("source"), str):
        kinds = (kind for wording, kind in TRIGGER_WORDING.items() if source.startswith(wording))
        named = _TRIGGER_ENTITY.search(source)
        # "sun.sun via template" only begins like a sun trigger.
        run["trigger_kind"] = "other" if named and named.start(1) == 0 else next(kinds, "other")
        if named:
            run["trigger_entity_id"] = named[1]
    return run
