"""Reads a home's description, from the integration or from a home.json."""

import json
from pathlib import Path
from typing import Any

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.home.model import Area, Description, Device, Entity, Floor, Label, Reference, User
from copilot_core.language.words import slug


def _part(build: Any, required: dict[str, Any], optional: dict[str, Any]) -> v.Validator:
    # Fields that a newer integration adds must not stop an older sidecar.
    return v.list_of(v.built(build, v.record(required, optional, ignore_extra=True)))


_TEXTS = v.list_of(v.text)
_REFERENCES = _part(Reference, {"entity_id": v.entity_id}, {"via": v.name})
_ENTITY_FIELDS = {
    **dict.fromkeys(("name", "registry_id", "area_id", "device_id", "device_class", "unit"), v.text),
    **dict.fromkeys(("state_class", "category", "icon", "user_id", "suggestion_id"), v.text),
    **dict.fromkeys(("aliases", "labels", "capabilities"), _TEXTS),
    "members": v.list_of(v.entity_id),
    "reads": _REFERENCES,
    "controls": _REFERENCES,
}
_DEVICE_FIELDS = dict.fromkeys(("name", "area_id", "parent_device_id", "manufacturer", "model"), v.text)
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

_FILE_ENTITY = v.record(
    {"entity_id": v.entity_id},
    {**dict.fromkeys(("name", "area", "floor", "device_class", "unit"), v.text), "aliases": _TEXTS},
    ignore_extra=True,
)
_FILE = v.record(
    {"entities": v.list_of(_FILE_ENTITY)},
    {"time_zone": v.time_zone, "language": v.text},
    ignore_extra=True,
)


def parse_description(data: object) -> Description:
    description = Description(**v.validated(_DESCRIPTION, data))
    v.validated(_without_repeats, description.entities)
    return description


def read_home_file(path: Path, default_time_zone: str) -> Description:
    try:
        data = v.validated(_FILE, json.loads(path.read_bytes()))
        return _from_file(data, default_time_zone)
    except OSError as error:
        raise InvalidFileError(f"{path.name}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise InvalidFileError(f"{path.name} is not valid JSON: {error}.") from error
    except InvalidRequestError as error:
        raise InvalidFileError(f"{path.name}: {error}.") from error


def _from_file(data: dict[str, Any], default_time_zone: str) -> Description:
    floors: dict[str, Floor] = {}
    areas: dict[str, Area] = {}
    entities = []
    for row in data["entities"]:
        texts = {key: value.strip() for key, value in row.items() if isinstance(value, str) and value.strip()}
        area, floor = texts.get("area"), texts.get("floor")
        if floor:
            floors.setdefault(slug(floor), Floor(slug(floor), floor))
        if area and (slug(area) not in areas or (floor and not areas[slug(area)].floor_id)):
            areas[slug(area)] = Area(slug(area), area, slug(floor) if floor else None)
        entities.append(
            Entity(
                row["entity_id"],
                name=texts.get("name", ""),
                aliases=row.get("aliases", ()),
                area_id=slug(area) if area else None,
                device_class=texts.get("device_class", "").lower() or None,
                unit=texts.get("unit"),
            )
        )
    return Description(
        time_zone=data.get("time_zone", default_time_zone),
        language=data.get("language"),
        floors=tuple(floors.values()),
        areas=tuple(areas.values()),
        entities=v.validated(_without_repeats, tuple(dict.fromkeys(entities))),
    )


def _without_repeats(entities: tuple[Entity, ...]) -> tuple[Entity, ...]:
    seen: set[str] = set()
    for entity in entities:
        for key in {entity.entity_id, entity.registry_id or entity.entity_id}:
            if key in seen:
                raise vol.Invalid(f"{key} is listed twice", path=["entities"])
            seen.add(key)
    return entities
