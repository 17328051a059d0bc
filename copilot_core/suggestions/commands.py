"""The Home Assistant actions that put a device into a state."""

import re
from typing import Any

from copilot_core.habits.levels import SET_BY_VALUE, VALUE
from copilot_core.habits.model import Action
from copilot_core.home.model import Entity

_ON_OFF = {"on": "turn_on", "off": "turn_off"}
_BY_STATE = {
    **dict.fromkeys(("light", "switch", "fan", "input_boolean", "humidifier", "remote"), _ON_OFF),
    "media_player": {**_ON_OFF, "playing": "media_play", "paused": "media_pause"},
    "cover": {"open": "open_cover", "closed": "close_cover"},
    "vacuum": {"cleaning": "start", "docked": "return_to_base"},
    "lawn_mower": {"mowing": "start_mowing"},
}
# Where the state is a choice: the action, and the field that takes it.
_BY_CHOICE = {
    "climate": ("set_hvac_mode", "hvac_mode"),
    "water_heater": ("set_operation_mode", "operation_mode"),
    "select": ("select_option", "option"),
    "input_select": ("select_option", "option"),
}
# A usual setting's action and field. With no action, it goes along with switching on.
_SETTINGS = {
    ("light", "brightness"): (None, "brightness"),
    ("light", "color_temp_kelvin"): (None, "color_temp_kelvin"),
    ("light", "hue"): (None, "hs_color"),
    ("light", "flash"): (None, "flash"),
    ("fan", "percentage"): (None, "percentage"),
    ("cover", "current_position"): ("set_cover_position", "position"),
    ("climate", "temperature"): ("set_temperature", "temperature"),
    ("water_heater", "temperature"): ("set_temperature", "temperature"),
    ("humidifier", "humidity"): ("set_humidity", "humidity"),
    ("media_player", "volume_level"): ("volume_set", "volume_level"),
    **{(domain, VALUE): ("set_value", "value") for domain in SET_BY_VALUE},
}
# The capability without which Home Assistant refuses a setting. A lamp overlooks what it cannot do.
_NEEDS = {
    ("fan", "percentage"): "speed",
    ("cover", "current_position"): "position",
    ("climate", "temperature"): "target_temperature",
    ("media_player", "volume_level"): "volume",
}
_FRACTIONAL = frozenset({"temperature", "volume_level", VALUE})
_TEMPLATE = re.compile(r"\{[{%#]")


def as_supported(action: Action, device: Entity) -> Action:
    """Without the settings that the device only reports."""
    data = {
        name: value
        for name, value in (action.data or {}).items()
        if _NEEDS.get((device.domain, name)) in (None, *device.capabilities)
        # A file tells no capabilities, and a thermostat that has a set point takes one.
        or name == action.adjusts == "temperature"
    }
    return Action(action.entity_id, action.state, data or None, action.adjusts)


def commands_for(action: Action, device: Entity) -> list[dict[str, Any]]:
    """Empty where no action of the device leads to that state, or where it would be read as a template."""
    domain, action = device.domain, as_supported(action, device)
    data: dict[str, dict[str, Any]]
    if action.adjusts:
        # The device is in its state already. A lamp is dimmed by switching it on again.
        main, data = "turn_on", {}
    elif domain in _BY_CHOICE and not _TEMPLATE.search(action.state):
        main, field = _BY_CHOICE[domain]
        data = {main: {field: action.state}}
    elif main := _BY_STATE.get(domain, {}).get(action.state, ""):
        data = {main: {}}
    else:
        return []
    for name, value in (action.data or {}).items():
        if (domain, name) in _SETTINGS and action.state not in ("off", "closed"):
            own, field = _SETTINGS[domain, name]
            data.setdefault(own or main, {})[field] = _as_sent(name, value)
    if "set_cover_position" in data:
        # Opening first would drive the cover past the position.
        data.pop(main, None)
    elif main in data and main in device.unsupported:
        if domain != "cover" or "position" not in device.capabilities:
            return []
        data = {"set_cover_position": {"position": 100 * (action.state == "open")}}
    target = {"entity_id": action.entity_id}
    return [
        {"action": f"{domain}.{service}", "target": dict(target), **({"data": fields} if fields else {})}
        for service, fields in data.items()
    ]


def _as_sent(setting: str, value: float) -> object:
    if setting == "hue":
        return [round(value), 100]
    return "long" if setting == "flash" else round(value, 2) if setting in _FRACTIONAL else round(value)
