"""Applies the privacy rules, which say what stays in Home Assistant whatever the user excluded.

An address or a network name looks like any other text. So there are two guards: entities whose name
says what they hold are not streamed at all, and a sensor's free text passes only in a few plain forms.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Final

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from .external import state_of

_TABLE: Final = tomllib.loads(Path(__file__).with_name("privacy_rules.toml").read_text("utf-8"))
_PATTERNS: Final = {
    text: re.compile(text, re.I | re.X)
    for rules in _TABLE.values()
    for rule in rules
    for text in rule.values()
}


def applies(section: str, facts: Mapping[str, str]) -> bool:
    return any(
        all(_PATTERNS[text].search(facts.get(fact, "")) for fact, text in rule.items())
        for rule in _TABLE[section]
    )


def facts_of(entity_id: str, entry: er.RegistryEntry | None, state: State | None) -> dict[str, str]:
    domain, _, object_id = entity_id.partition(".")
    names: list[object] = [object_id, state and str(state.name)]
    if entry:
        # The integration's own names still tell what an entity is after the user renamed it.
        names += [entry.name, entry.original_name, entry.translation_key, *entry.aliases]
    return {
        "domain": domain,
        "platform": entry.platform if entry else "",
        "name": plain_words(" ".join(name for name in names if isinstance(name, str))),
        "device_class": device_class_of(entry, state) or "",
        "unit": unit_of(entry, state) or "",
    }


@lru_cache(maxsize=64)
def plain_words(text: str) -> str:
    return slugify(text, separator=" ")


@lru_cache(maxsize=1024)
def is_shareable(state: str, text: str = "fixed", name: str = "") -> bool:
    """Judge one state by how it looks."""
    try:
        float(state)
    except ValueError:
        return state.isprintable() and not applies(
            "private_state", {"state": state, "text": text, "name": name}
        )
    return True


def name_of(hass: HomeAssistant, entity_id: str) -> str | None:
    if state := state_of(hass, entity_id):
        return str(state.name)
    entry = er.async_get(hass).async_get(entity_id)
    return er.async_get_full_entity_name(hass, entry) if entry else None


def device_class_of(entry: er.RegistryEntry | None, state: State | None) -> str | None:
    registered = entry and (entry.device_class or entry.original_device_class)
    device_class = registered or (state and state.attributes.get(ATTR_DEVICE_CLASS))
    return str(device_class) if device_class else None


def unit_of(entry: er.RegistryEntry | None, state: State | None) -> str | None:
    unit = (state and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)) or (entry and entry.unit_of_measurement)
    return str(unit) if unit else None
