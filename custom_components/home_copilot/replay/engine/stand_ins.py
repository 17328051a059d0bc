"""Replaces the parts of an automation that need more than states, events and the clock."""

from collections.abc import Container
from typing import Any, Final

from .actions import STAND_IN_DEVICE_ACTION
from .buttons import as_event_trigger
from .host import Json
from .lacks import Lack
from .nodes import COMPOUNDS, kind_of, walk

# A trigger or condition that is not known to be of this sort might never fire, and nobody would notice.
_REPLAYABLE: Final = frozenset(
    {"state", "numeric_state", "template", "time", "time_pattern", "event", "homeassistant", "trigger", "tag"}
    | {"sun", "moon", "zone", *COMPOUNDS}
    | {"air_quality", "battery", "door", "doorbell", "garage_door", "gate", "humidity", "illuminance"}
    | {"moisture", "motion", "occupancy", "power", "temperature", "vibration", "window"}
    | {"alarm_control_panel", "assist_satellite", "binary_sensor", "button", "climate", "counter", "cover"}
    | {"device_tracker", "fan", "humidifier", "lawn_mower", "light", "lock", "media_player", "number"}
    | {"person", "remote", "scene", "schedule", "select", "sensor", "siren", "switch", "text", "timer"}
    | {"update", "vacuum", "valve", "water_heater"}
)
_BY_STATE: Final = ("calendar", "todo")
_KEPT_KEYS: Final = ("id", "alias", "enabled", "variables", "continue_on_error")


def replace_unreplayable(config: Any, stand_ins: dict[str, Lack], integrations: Container[str]) -> None:
    """Each comes to read an entity of which nothing is known, and which is added to `stand_ins`."""
    for role, _, node in walk(config):
        is_of_device = "device_id" in node and "domain" in node
        if role == "action":
            if is_of_device and not (node["domain"] in _REPLAYABLE and "entity_id" in node):
                data = {"type": "action", **{key: node[key] for key in node.keys() - _KEPT_KEYS}}
                _replace(node, {"action": f"{STAND_IN_DEVICE_ACTION}.call", "data": data})
            continue
        if role == "trigger" and is_of_device and (event_trigger := as_event_trigger(node)):
            _replace(node, event_trigger)
            continue
        kind = str(node["domain"]) if is_of_device else kind_of(node, role)
        domain = kind.partition(".")[0]
        if (domain in _REPLAYABLE and (not is_of_device or "entity_id" in node)) or (
            role == "condition" and domain in _BY_STATE
        ):
            continue
        if domain not in integrations:
            continue  # A slip of the pen, which Home Assistant will refuse in its own words.
        entity_id = f"not_replayed.part_{len(stand_ins)}"
        stand_ins[entity_id] = Lack(role, name=f"device ({kind})" if is_of_device else kind)
        if role == "trigger":
            _replace(node, {"trigger": "state", "entity_id": entity_id})
        else:
            _replace(node, {"condition": "state", "entity_id": entity_id, "state": "on"})


def _replace(node: Json, fields: Json) -> None:
    kept: Json = {key: node[key] for key in _KEPT_KEYS if key in node}
    node.clear()
    node.update(kept, **fields)
