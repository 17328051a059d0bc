"""Reads a home's description, as the integration sends it."""

from typing import Any

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.home.model import Area, Description, Device, Entity, Floor, Label, Reference, User


def _part(build: Any, required: dict[str, Any], optional: dict[str, Any]) -> v.Validator:
    # Fields that a newer integration adds must not stop an older sidecar.
    return v.list_of(v.built(build, v.record(required, optional, ignore_extra=True)))


_TEXTS = v.list_of(v.text)
_REFERENCES = _part(Reference, {"entity_id": v.entity_id}, {"via": v.name})
_ENTITY_FIELDS = {
    **dict.fromkeys(("name", "registry_id", "area_id", "device_id", "device_class", "unit"), v.text),
    **dict.fromkeys(("state_class", "category", "icon", "user_id", "suggestion_id"), v.text),
    **dict.fromkeys(("aliases", "labels", "capabilities"), _TEXTS),
    **dict.fromkeys(("members", "trackers"), v.list_of(v.entity_id)),
    "reads": _REFERENCES,
    "controls": _REFERENCES,
    "admins_only": v.flag,
}
_DEVICE_FIELDS = dict.fromkeys(
    ("name", "area_id", "parent_device_id", "manufacturer", "model", "user_id"), v.text
)
_ENTITIES = _part(Entity, {"entity_id": v.entity_id}, _ENTITY_FIELDS)
_DESCRIPTION = v.record(
    {"time_zone": v.time_zone, "entities": _ENTITIES},
    {
        "language": v.text,
        "floors": _part(
            Floor, {"floor_id": v.name, "name": v.text}, {"level": v.number(), "aliases": _TEXTS}
        ),
        "areas": _part(
            Area,
            {"area_id": v.name, "name": v.text},
            {"floor_id": v.text, "aliases": _TEXTS, "labels": _TEXTS},
        ),
        "labels": _part(Label, {"label_id": v.name, "name": v.text}, {}),
        "devices": _part(Device, {"device_id": v.name}, {**_DEVICE_FIELDS, "labels": _TEXTS}),
        "users": _part(User, {"user_id": v.name}, {"name": v.text}),
        "excluded": _TEXTS,
    },
    ignore_extra=True,
)


def parse_description(data: object) -> Description:
    description = Description(**v.validated(_DESCRIPTION, data))
    v.validated(without_repeats, description.entities)
    return description


def without_repeats(entities: tuple[Entity, ...]) -> tuple[Entity, ...]:
    seen: set[str] = set()
    for entity in entities:
        for key in {entity.entity_id, entity.registry_id or entity.entity_id}:
            if key in seen:
                raise vol.Invalid(f"{key} is listed twice", path=["entities"])
            seen.add(key)
    return entities
