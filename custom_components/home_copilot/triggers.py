"""Tells the sidecar what sets a few automations off, for one answer. No template and no text is among it."""

import math
import re
from collections.abc import Iterator, Mapping
from datetime import time, timedelta
from typing import Any, Final

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers.entity_component import DATA_INSTANCES

from .feed.privacy import Privacy
from .feed.references import config_of
from .feed.targets import targeted_entities
from .feed.told_endings import HOME_ZONE
from .models import Json

MOST_AUTOMATIONS: Final = 10
MOST_TRIGGERS: Final = 50
# Stands for whatever cannot or may not be told.
_OTHER: Final[Json] = {"kind": "other"}
_SUN_EVENTS: Final = ("sunrise", "sunset", "dawn", "dusk")
_ATTRIBUTES: Final = ("current_temperature", "current_humidity", "current_position")
_PEOPLE: Final = ("person", "device_tracker")
_NUMBERS: Final = ("sensor", "number", "input_number", "counter")
# The state that a device's trigger, or one such as `light.turned_on`, waits for.
_STATES: Final = {
    "turned_on": "on",
    "turned_off": "off",
    "detected": "on",
    "cleared": "off",
    "opened": "open",
    "started_playing": "playing",
    "paused_playing": "paused",
    "started_cleaning": "cleaning",
    **{name: name for name in ("closed", "opening", "closing", "locked", "unlocked", "jammed", "pressed")},
    **{name: name for name in ("playing", "paused", "idle", "cleaning", "docked", "triggered", "disarmed")},
    **{name: name for name in ("armed_home", "armed_away", "armed_night", "armed_vacation")},
}
_PERIODS: Final = {"hours": (3600, 24), "minutes": (60, 60), "seconds": (1, 60)}


def triggers_of(hass: HomeAssistant, privacy: Privacy, entity_ids: list[str]) -> Json:
    component = hass.data.get(DATA_INSTANCES, {}).get("automation")
    found = {}
    for entity_id in filter(privacy.is_described, entity_ids[:MOST_AUTOMATIONS] if component else ()):
        # As Home Assistant has checked them: in one syntax, and with a blueprint's inputs filled in.
        configs = getattr(component and component.get_entity(entity_id), "_trigger_config", ())
        triggers = [
            _if_shared(privacy, trigger)
            for config in configs
            if config.get("enabled") is not False
            for trigger in list(_read(hass, {**config, **config.get("options", {})})) or [_OTHER]
        ]
        written = config_of(hass, entity_id) or {}
        found[entity_id] = {
            "triggers": triggers[:MOST_TRIGGERS] + [_OTHER] * (len(triggers) > MOST_TRIGGERS),
            "has_conditions": bool(written.get("conditions") or written.get("condition")),
            # Of any other, Home Assistant does not note how a run ends.
            "is_traced": bool(written.get("id")) and (written.get("trace") or {}).get("stored_traces") != 0,
        }
    return {"automations": found}


def _read(hass: HomeAssistant, config: Json) -> Iterator[Json]:
    platform, _, verb = config["platform"].partition(".")
    if config.get("enabled", True) is not True or "value_template" in config:
        return
    if config["platform"] == "time":
        yield from (_time(at, config.get("weekday", [])) for at in config["at"])
    elif platform == "time_pattern":
        yield _interval(config)
    elif platform == "sun" and (event := verb or config.get("event")) in _SUN_EVENTS:
        sign = -1 if config.get("offset_type") == "before" else 1
        yield {"kind": "sun", "sun": str(event), "offset_seconds": sign * _seconds(config.get("offset"))}
    elif verb == "elevation_crossed_threshold":
        yield _level("sun.sun", {**_threshold(config), "attribute": "elevation"}) | _held(config)
    elif platform == "homeassistant" and config.get("event") == "start":
        yield {"kind": "start"}
    else:
        target = config.get("target") or {"entity_id": config.get("entity_id")}
        entity_ids = [key for key, _ in targeted_entities(hass, target, platform if verb else None)]
        if platform == "cover":  # Its triggers are for one class each, as in `blind_opened`.
            device_class, _, verb = verb.rpartition("_")
            states = filter(None, map(hass.states.get, entity_ids))
            entity_ids = [s.entity_id for s in states if s.attributes.get("device_class") == device_class]
        if config.get("behavior") not in ("all", "last") or len(entity_ids) == 1:
            yield from (_of_entity(key, platform, verb, config) | _held(config) for key in entity_ids)


def _of_entity(entity_id: str, platform: str, verb: str, config: Json) -> Json:
    domain, state = entity_id.partition(".")[0], {"kind": "state", "entity_id": entity_id}
    if entity_id == HOME_ZONE:
        return _presence(platform, config)
    if platform == "numeric_state" or (platform == "device" and domain in _NUMBERS):
        return _level(entity_id, config)
    if verb == "crossed_threshold" and domain in _NUMBERS:
        return _level(entity_id, _threshold(config))
    if platform == "state":
        to, before = (_listed(config.get(side)) for side in ("to", "from"))
        if not to and before in (["on"], ["off"], ["home"]):
            to, before = [{"on": "off", "off": "on", "home": "not_home"}[before[0]]], []
        is_plain = not (config.get("attribute") or config.get("not_to") or (before and not to))
        return {**state, "to": to, "from": before} if is_plain else _OTHER
    if platform == "zone" and _listed(config.get("zone")) == ["zone.home"]:
        return {**state, "to": ["home" if (verb or config["event"]).startswith("enter") else "not_home"]}
    if platform == "device" and domain == "binary_sensor":
        return {**state, "to": ["off" if re.match("not?_|turned_off", config["type"]) else "on"]}
    name = str(config.get("type")) if platform == "device" else verb
    if name == "changed_states":
        return state
    if wanted := _STATES.get(name):
        binary = {"open": "on", "closed": "off"} if domain == "binary_sensor" else {}
        return {**state, "to": [binary.get(wanted, wanted)]}
    return _OTHER


def _presence(platform: str, config: Json) -> Json:
    """The home's zone counts the people in it."""
    to, before = (_listed(config.get(side)) for side in ("to", "from"))
    limits = (config.get("above"), config.get("below"))
    if config.get("attribute") or platform not in ("state", "numeric_state"):
        return _OTHER
    if to == ["0"] or limits == (None, 1):
        return {"kind": "all_left"}
    return {"kind": "first_home"} if (before == ["0"] and not to) or limits == (0, None) else _OTHER


def _level(entity_id: str, config: Mapping[str, Any]) -> Json:
    limits = {side: config[side] for side in ("above", "below") if config.get(side) is not None}
    attribute = config.get("attribute")
    if not limits or not all(isinstance(limit, str) or math.isfinite(limit) for limit in limits.values()):
        return _OTHER
    if (entity_id, attribute) == ("sun.sun", "elevation"):
        return {"kind": "elevation", **limits}
    if attribute not in (None, *_ATTRIBUTES):
        return _OTHER
    unit = config.get("unit_of_measurement")
    return {"kind": "level", "entity_id": entity_id, "attribute": attribute, "unit": unit, **limits}


def _threshold(config: Json) -> Json:
    threshold = config.get("threshold", {})
    kind = str(threshold.get("type"))
    keys = {"above": "value_min", "below": "value_max"} if kind == "between" else {kind: "value"}
    limits = {side: threshold.get(key, {}) for side, key in keys.items()}
    return {
        **{side: limit.get("number", limit.get("entity")) for side, limit in limits.items()},
        "unit_of_measurement": next(iter(limits.values())).get("unit_of_measurement"),
    }


def _time(at: object, weekdays: object) -> Json:
    trigger = {"kind": "time", "weekdays": sorted(map(WEEKDAYS.index, _listed(weekdays)))}
    if isinstance(at, time):
        return {**trigger, "time": f"{at:%H:%M}"}
    if isinstance(at, Mapping):
        return {**trigger, "entity_id": at["entity_id"], "offset_seconds": _seconds(at.get("offset"))}
    return {**trigger, "entity_id": at} if isinstance(at, str) else _OTHER


def _interval(config: Json) -> Json:
    """The largest unit decides: `minutes: /5` is every five minutes, and `minutes: 5` hourly."""
    name = next(name for name in _PERIODS if name in config)
    (size, most), pattern = _PERIODS[name], str(config[name]).replace("*", "/1")
    smaller = [str(config[each]) for each in _PERIODS if each != name and each in config]
    count = int(pattern[1:]) if pattern.startswith("/") else most
    is_even = count and most % count == 0 and all(map(str.isdigit, smaller))
    return {"kind": "interval", "every_seconds": count * size} if is_even else _OTHER


def _held(config: Json) -> Json:
    """Null stands for a length that a template gives."""
    length = config.get("for")
    return {"for_seconds": _seconds(length) if isinstance(length, timedelta | None) else None}


def _if_shared(privacy: Privacy, trigger: Json) -> Json:
    """A state is told only if the history could hold it: a person is at home or not, and in no other zone."""
    entity_id = trigger.get("entity_id")
    named = [value for key in ("entity_id", "above", "below") if isinstance(value := trigger.get(key), str)]
    if trigger["kind"] == "other" or not all(valid_entity_id(k) and privacy.is_streamed(k) for k in named):
        return _OTHER
    for state in (*trigger.get("to", ()), *trigger.get("from", ())):
        is_a_place = str(entity_id).startswith(_PEOPLE) and state not in ("home", "not_home")
        if is_a_place or not privacy.verdict(str(entity_id)).shares(state):
            return _OTHER
    return trigger


def _listed(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [str(item) for item in items if item not in (None, "*")]


def _seconds(length: timedelta | None) -> float:
    return length.total_seconds() if length else 0
