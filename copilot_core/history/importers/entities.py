"""What the readers know of entities: their ids, the attributes to keep, and series without an entity."""

import re
from collections.abc import Mapping
from functools import lru_cache

from copilot_core.home.model import Entity, domain_of
from copilot_core.home.privacy import storable_attributes
from copilot_core.inputs import ENTITY_ID

_STATISTIC_ID = re.compile(r"[a-z0-9_]{1,64}:[a-z0-9_]{1,189}")
_HEATED = ("temperature", "target_temp_low", "target_temp_high", "current_temperature")
# By domain, as the integration sends them: a motion sensor's `temperature` is no set point.
_ATTRIBUTES = {
    "light": ("brightness", "color_temp_kelvin"),
    "climate": (*_HEATED, "humidity", "current_humidity", "hvac_action"),
    "water_heater": _HEATED,
    "humidifier": ("humidity", "current_humidity", "action"),
    "cover": ("current_position",),
    "valve": ("current_position",),
    "fan": ("percentage",),
    "media_player": ("volume_level", "app_name"),
    "weather": ("temperature", "humidity"),
}
_CLASSES = {
    "energy": ("Wh", "kWh", "MWh", "GWh", "kJ", "MJ", "GJ"),
    "power": ("W", "kW"),
    "temperature": ("°C", "°F"),
}


def attribute_names(entity_id: str) -> tuple[str, ...]:
    return _ATTRIBUTES.get(domain_of(entity_id), ())


def kept_attributes(entity_id: str, attributes: Mapping[str, object]) -> dict[str, float | str]:
    # Nobody sets the weather.
    prefix = "current_" if domain_of(entity_id) == "weather" else ""
    given = {prefix + name: attributes[name] for name in attribute_names(entity_id) if name in attributes}
    # Some players give what they play as their app.
    if "app_name" in given and given["app_name"] == attributes.get("media_title"):
        del given["app_name"]
    return storable_attributes(given)


def is_wanted(entity_id: str | None) -> bool:
    if not entity_id or not ENTITY_ID.fullmatch(entity_id):
        return False
    return domain_of(entity_id) != "zone" and ".home_copilot" not in entity_id


@lru_cache(maxsize=4096)
def read_entity_id(written: str) -> str:
    """Raises ValueError with a message for the user."""
    if not ENTITY_ID.fullmatch(entity_id := written.lower()):
        raise ValueError(f"{written[:60]!r} is not an entity id such as light.kitchen.")
    return entity_id


def entity_of_statistic(statistic_id: str) -> Entity | None:
    """A statistic id is an entity id or, as in tibber:consumption, names a series that has no entity."""
    if _STATISTIC_ID.fullmatch(statistic_id):
        source, _, name = statistic_id.partition(":")
        label = f"{source} {name}".replace("_", " ").capitalize()
        return Entity(f"sensor.{source}__{name}", label, registry_id=statistic_id, statistic_id=statistic_id)
    return Entity(statistic_id) if ENTITY_ID.fullmatch(statistic_id) else None


def class_of_unit(unit: str | None) -> str | None:
    return next((device_class for device_class, units in _CLASSES.items() if unit in units), None)
