"""What an entity can do, in the knowledge graph's words."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.components.climate.const import ClimateEntityFeature
from homeassistant.components.cover.const import CoverEntityFeature
from homeassistant.components.fan.const import FanEntityFeature
from homeassistant.components.light.helper import brightness_supported, color_supported, color_temp_supported
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.components.vacuum.const import VacuumEntityFeature
from homeassistant.components.valve.const import ValveEntityFeature

COLOR_MODE_TESTS: Final = {
    "dimmable": brightness_supported,
    "color_temp": color_temp_supported,
    "color": color_supported,
}
FEATURES: Final[dict[str, dict[str, int]]] = {
    "climate": {
        "target_temperature": ClimateEntityFeature.TARGET_TEMPERATURE
        | ClimateEntityFeature.TARGET_TEMPERATURE_RANGE
    },
    "cover": {"position": CoverEntityFeature.SET_POSITION, "tilt": CoverEntityFeature.SET_TILT_POSITION},
    "fan": {"speed": FanEntityFeature.SET_SPEED},
    "media_player": {"volume": MediaPlayerEntityFeature.VOLUME_SET},
    "valve": {"position": ValveEntityFeature.SET_POSITION},
}
# The actions that a suggestion may take, and the feature that each needs.
ACTIONS: Final[dict[str, dict[str, int]]] = {
    "cover": {"open_cover": CoverEntityFeature.OPEN, "close_cover": CoverEntityFeature.CLOSE},
    "media_player": {
        "turn_on": MediaPlayerEntityFeature.TURN_ON,
        "turn_off": MediaPlayerEntityFeature.TURN_OFF,
        "media_play": MediaPlayerEntityFeature.PLAY,
        "media_pause": MediaPlayerEntityFeature.PAUSE,
    },
    "vacuum": {"start": VacuumEntityFeature.START},
}
METER_DEVICE_CLASSES: Final = ("power", "energy")
METERED_DOMAINS: Final = ("switch", "light", "climate", "fan", "cover", "water_heater")


def capabilities_of(domain: str, attributes: Mapping[str, Any]) -> list[str]:
    """Return those that show on the entity itself."""
    if domain == "light":
        modes = attributes.get("supported_color_modes")
        return [
            name for name, test in COLOR_MODE_TESTS.items() if isinstance(modes, list | set) and test(modes)
        ]
    features = attributes.get("supported_features")
    return [
        name
        for name, flags in FEATURES.get(domain, {}).items()
        if isinstance(features, int) and features & flags
    ]


def unsupported_by(domain: str, attributes: Mapping[str, Any]) -> list[str]:
    features = attributes.get("supported_features")
    return [
        name
        for name, flag in ACTIONS.get(domain, {}).items()
        if isinstance(features, int) and not features & flag
    ]
