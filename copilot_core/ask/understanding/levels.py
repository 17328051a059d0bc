"""Which of a device's attributes a question is about: its brightness, its set point, or what it measures."""

from collections.abc import Mapping
from typing import NamedTuple

from copilot_core.ask.understanding.mention import Mention

# By domain.
Attributes = Mapping[str, tuple[str, ...]]

_DEGREES = ("temperature", "target_temp_low", "target_temp_high")
SET_POINTS: Attributes = {"climate": _DEGREES, "water_heater": _DEGREES, "humidifier": ("humidity",)}
BRIGHTNESS: Attributes = {"light": ("brightness",)}
_VOLUME: Attributes = {"media_player": ("volume_level",)}
# What is turned up or down.
_MAIN: Attributes = {
    **SET_POINTS,
    **BRIGHTNESS,
    **_VOLUME,
    **dict.fromkeys(("cover", "valve"), ("current_position",)),
    "fan": ("percentage",),
}
ANY_LEVEL: Attributes = {
    **_MAIN,
    "light": ("brightness", "color_temp_kelvin"),
    "climate": (*_DEGREES, "humidity"),
}
_MEASURED: Mapping[str, Attributes] = {
    "temperature": dict.fromkeys(("climate", "water_heater", "weather"), ("current_temperature",)),
    "humidity": dict.fromkeys(("climate", "humidifier", "weather"), ("current_humidity",)),
}


class AskedLevel(NamedTuple):
    attributes: Attributes
    # `up`, `down`, or empty for either.
    direction: str = ""


def level_set(mention: Mention) -> AskedLevel | None:
    """One that somebody sets."""
    if mention.state not in (None, "changed") or mention.has("above", "below", "mode"):
        return None
    compared = "up" if mention.has("more") else "down" if mention.has("less") else ""
    direction = mention.tags.get("adjusts") or mention.direction or compared
    # The brightness of a room is not that of its lamp.
    names_a_device = mention.entity_ids or not all(part.is_place for part in mention.parts)
    kind = mention.tags.get("kind") if names_a_device else None
    if mention.has("dims") or kind == "illuminance":
        return AskedLevel(BRIGHTNESS, direction)
    if kind == "sound":
        return AskedLevel(_VOLUME, direction)
    if mention.has("setting") and "humidity" in mention.kinds:
        return AskedLevel(dict.fromkeys(("climate", "humidifier"), ("humidity",)), direction)
    return AskedLevel(_MAIN, direction) if mention.has("setting", "adjusts") else None


def level_shown(mention: Mention) -> AskedLevel | None:
    """One that is set, or else one that the device measures."""
    if mention.says_state:
        return None
    measured = (AskedLevel(each) for kind, each in _MEASURED.items() if kind in mention.kinds)
    return level_set(mention) or next(measured, None)
