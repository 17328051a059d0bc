"""Reads a home.json, which describes the home behind an imported history."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from copilot_core import inputs
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.home.home_file_places import Place, Places
from copilot_core.home.model import Description, Entity, Home, refuse_repeats
from copilot_core.inputs import Check, EntityId, FieldError, Many, Name, Text, checked, read_fields
from copilot_core.json_text import MOST_JSON_BYTES, json_documents
from copilot_core.language.wording import language_called
from copilot_core.language.words import words
from copilot_core.text_files import read_text

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_]\w{2,8})*", re.IGNORECASE)
_OTHER_NAMES = {"friendlyname": "name", "unitofmeasurement": "unit", "room": "area", "tz": "time_zone"}
_TEXTS = dict.fromkeys(("name", "area", "floor", "device_class", "unit"), Name)
_MOST_NAMED = 10


@dataclass(frozen=True)
class HomeFile:
    description: Description
    time_zone: str | None = None
    warnings: list[str] = field(default_factory=list)


def read_home_file(path: Path, known: Home) -> HomeFile:
    """Its areas and floors get the ids of those that `known` has under their names, and never another's."""
    try:
        documents = json_documents(read_text(path, MOST_JSON_BYTES))
        if len(documents) != 1:
            raise InvalidFileError(f"expected one JSON object, and found {len(documents)}.")
        return _home(documents[0], known)
    except (InvalidFileError, InvalidRequestError) as error:
        raise InvalidFileError(f"{path.name}: {str(error).removesuffix('.')}.") from error


def _home(document: object, known: Home) -> HomeFile:
    unread: set[str] = set()
    entity = partial(_as_typed, {"entity_id": EntityId, **_TEXTS, "aliases": Many[Text]}, unread)
    entities = Many[Annotated[Any, Check(entity)]]
    whole = {"entities": entities, "time_zone": inputs.TimeZone, "language": Check(_language)}
    data = checked(Check(partial(_as_typed, whole, unread)), document)
    rows, language = data["entities"], data.get("language")
    places = Places({row["entity_id"]: Place(row.get("area"), row.get("floor")) for row in rows}, known)
    distinct = tuple(dict.fromkeys(_entity(places, **row) for row in rows))
    checked(Check(refuse_repeats), distinct)
    description = Description(language=language, floors=places.floors, areas=places.areas, entities=distinct)
    warnings = []
    if unread:
        names = ", ".join(repr(name[:40]) for name in sorted(unread)[:_MOST_NAMED])
        warnings.append(f"These fields are not known, and were not read: {names}.")
    if language and not language_called(language):
        warnings.append(f"There is no wording in {language!r}, so texts are in English.")
    return HomeFile(description, data.get("time_zone"), warnings)


def _entity(places: Places, device_class: str = "", **row: Any) -> Entity:
    area_id = places.area_id(Place(row.pop("area", None), row.pop("floor", None)))
    return Entity(**row, area_id=area_id, device_class=device_class.lower() or None)


def _as_typed(kinds: dict[str, Any], unread: set[str], value: object) -> object:
    """As people type it: timezone is time_zone, and a blank is absent. Other fields go to `unread`."""
    if not isinstance(value, dict):
        return read_fields(kinds, value)
    spellings = _OTHER_NAMES | {name.replace("_", ""): name for name in kinds}
    fields = {}
    # Our own spelling comes first, and outranks another.
    for key, item in sorted(value.items(), key=lambda pair: pair[0] not in kinds):
        if item is None or (isinstance(item, str) and not item.strip()):
            continue
        name = key if key in kinds else spellings.get("".join(words(key)))
        if name in kinds and name not in fields:
            fields[name] = item
        else:
            unread.add(key)
    return read_fields(kinds, fields, required=kinds.keys() & {"entities", "entity_id"})


def _language(value: object) -> str:
    name: str = inputs.read(Name, value)
    if not (language_called(name) or _LANGUAGE_CODE.fullmatch(name)):
        raise FieldError(f"expected en or de, not {name[:60]!r}")
    return language_called(name) or name
