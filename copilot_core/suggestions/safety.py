"""Devices that a suggestion must never operate."""

from collections.abc import Iterable

from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import Entity, Home
from copilot_core.language.tokens import concept_keys

SAFETY_LABEL = "aicp.role.safety"
_DOMAINS = frozenset({"lock", "alarm_control_panel", "siren", "valve"})
_COVER_CLASSES = frozenset({"garage", "gate", "door"})
# A relay may drive any of these, and then only its name tells.
_NAMED_KINDS = frozenset({"lock", "alarm", "valve", "gate", "door", "garage", "opener"})
_HARMLESS_KINDS = frozenset({"light", "fan", "blind", "curtain", "awning", "climate", "doorbell"})


def involves_safety_device(home: Home, entity_ids: Iterable[str]) -> bool:
    """Whether one of these, or of their members however deeply nested, is one."""
    seen, waiting = set(), list(entity_ids)
    while waiting:
        if (entity := home.entities.get(waiting.pop())) and entity.entity_id not in seen:
            if _is_labelled(home, entity) or _is_dangerous(entity):
                return True
            seen.add(entity.entity_id)
            waiting += entity.members
    return False


def _is_labelled(home: Home, entity: Entity) -> bool:
    device = home.devices.get(entity.device_id or "")
    parent = home.devices.get(device.parent_device_id or "") if device else None
    bearers = (entity, device, parent, home.area_of(entity.entity_id))
    labels = (home.labels.get(key) for bearer in bearers if bearer for key in bearer.labels)
    return any(label and label.name.strip().lower() == SAFETY_LABEL for label in labels)


def _is_dangerous(entity: Entity) -> bool:
    if entity.domain in _DOMAINS or (entity.domain == "cover" and entity.device_class in _COVER_CLASSES):
        return True
    if entity.domain not in ("switch", "cover", "input_boolean"):
        return False
    kinds = {kind.key for kind in kinds_of(entity)}
    named = concept_keys(f"{entity.label} {entity.entity_id.partition('.')[2]}", "kinds", "places", "things")
    if (named | kinds) & _HARMLESS_KINDS and not named & {"lock", "alarm", "valve"}:
        return False
    return bool(named & _NAMED_KINDS) or ("main" in named and bool(named & {"water", "gas"}))
