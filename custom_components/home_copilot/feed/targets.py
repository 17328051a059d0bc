"""From the target of an action, trigger or condition to entities."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final

from homeassistant.const import ENTITY_MATCH_ALL, ENTITY_MATCH_NONE
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.group import expand_entity_ids
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from .private_states import device_class_of

# Each key of a target, and the protocol's word for that way of naming an entity.
TARGET_KEYS: Final = {
    "entity_id": "entity",
    "device_id": "device",
    "area_id": "area",
    "floor_id": "floor",
    "label_id": "label",
}


def as_ids(value: Any) -> list[str]:
    """Read ids as written: one, a list, or separated by commas. Unvalidated data may hold anything."""
    items = value if isinstance(value, list | tuple | set) else [value]
    return [
        part.strip() for item in items if isinstance(item, str) for part in item.split(",") if part.strip()
    ]


def targeted_entities(
    hass: HomeAssistant, target: Mapping[str, Any], kind: str | None
) -> Iterator[tuple[str, str]]:
    """Yield (entity id, via). `kind` is the part before the dot in `light.turn_on` or `motion.detected`."""
    for key, via in TARGET_KEYS.items():
        if not (ids := [id_ for id_ in as_ids(target.get(key)) if id_ != ENTITY_MATCH_NONE]):
            continue
        if via == "entity":
            yield from ((entity_id, via) for id_ in ids for entity_id in _named(hass, id_.lower(), kind))
        else:
            selected = async_extract_referenced_entity_ids(
                hass, TargetSelection({key: ids}), expand_group=False
            )
            found = sorted(selected.indirectly_referenced)
            yield from ((entity_id, via) for entity_id in found if _is_of_kind(hass, entity_id, kind))


def listed_in(attributes: Mapping[str, Any]) -> list[str]:
    """A group's members, or what a scene sets."""
    return as_ids(attributes.get("group_entities") or attributes.get("entity_id"))


def with_members(hass: HomeAssistant, entity_ids: Collection[str]) -> set[str]:
    """Add the members of groups. A bridge switches those of its own without a call for each."""
    reached = {*entity_ids, *expand_entity_ids(hass, entity_ids)}
    for state in filter(None, map(hass.states.get, list(reached))):
        members = listed_in(state.attributes)
        # A scene lists what it sets, and a sensor what it reads.
        reached.update(member for member in members if member.startswith(f"{state.domain}."))
    return reached


def _named(hass: HomeAssistant, name: str, kind: str | None) -> list[str]:
    if name == ENTITY_MATCH_ALL:
        return hass.states.async_entity_ids(kind) if kind else []
    if valid_entity_id(name):
        return [name]
    # Device automations name an entity by its registry id.
    entry = er.async_get(hass).async_get(name)
    return [entry.entity_id] if entry else []


def _is_of_kind(hass: HomeAssistant, entity_id: str, kind: str | None) -> bool:
    if kind in (None, "homeassistant") or entity_id.startswith(f"{kind}."):
        return True
    entry = er.async_get(hass).async_get(entity_id)
    if kind == (entry.platform if entry else None):  # An integration's own action, such as `sonos.snapshot`.
        return True
    # `switch.turn_on` does not reach a cover whose device class happens to be a domain's name.
    return not hass.services.async_services_for_domain(kind or "") and kind == device_class_of(entry, None)
