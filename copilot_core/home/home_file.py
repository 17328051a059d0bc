"""Reads a home.json, which describes the home behind an imported history."""

import json
from pathlib import Path
from typing import Any

from copilot_core import validation as v
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.home.description import without_repeats
from copilot_core.home.model import Area, Description, Entity, Floor
from copilot_core.language.words import slug

_FILE_ENTITY = v.record(
    {"entity_id": v.entity_id},
    {
        **dict.fromkeys(("name", "area", "floor", "device_class", "unit"), v.text),
        "aliases": v.list_of(v.text),
    },
    ignore_extra=True,
)
_FILE = v.record(
    {"entities": v.list_of(_FILE_ENTITY)},
    {"time_zone": v.time_zone, "language": v.text},
    ignore_extra=True,
)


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
        entities=v.validated(without_repeats, tuple(dict.fromkeys(entities))),
    )
