"""Reads a home.json, which describes the home behind an imported history."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.home.description import without_repeats
from copilot_core.home.home_file_places import Place, Places
from copilot_core.home.model import Description, Entity, Home
from copilot_core.json_text import MOST_JSON_BYTES, json_documents
from copilot_core.language.wording import language_called
from copilot_core.language.words import words
from copilot_core.text_files import read_text

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_]\w{2,8})*", re.IGNORECASE)
_OTHER_NAMES = {"friendlyname": "name", "unitofmeasurement": "unit", "room": "area", "tz": "time_zone"}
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
    texts = dict.fromkeys(("name", "area", "floor", "device_class", "unit"), v.name)
    entity = _typed_record({"entity_id": v.entity_id}, {**texts, "aliases": v.list_of(v.text)}, unread)
    whole = _typed_record(
        {"entities": v.list_of(entity)}, {"time_zone": v.time_zone, "language": _language}, unread
    )
    data = v.validated(whole, document)
    rows, language = data["entities"], data.get("language")
    places = Places({row["entity_id"]: Place(row.get("area"), row.get("floor")) for row in rows}, known)
    entities = dict.fromkeys(
        Entity(
            row["entity_id"],
            name=row.get("name", ""),
            aliases=row.get("aliases", ()),
            area_id=places.area_id(Place(row.get("area"), row.get("floor"))),
            device_class=row.get("device_class", "").lower() or None,
            unit=row.get("unit"),
        )
        for row in rows
    )
    description = Description(
        language=language,
        floors=places.floors,
        areas=places.areas,
        entities=v.validated(without_repeats, tuple(entities)),
    )
    warnings = []
    if unread:
        names = ", ".join(repr(name[:40]) for name in sorted(unread)[:_MOST_NAMED])
        warnings.append(f"These fields are not known, and were not read: {names}.")
    if language and not language_called(language):
        warnings.append(f"There is no wording in {language!r}, so texts are in English.")
    return HomeFile(description, data.get("time_zone"), warnings)


def _typed_record(required: Mapping[str, Any], optional: Mapping[str, Any], unread: set[str]) -> v.Validator:
    """As people type it: timezone is time_zone, and a blank is absent. Other fields go to `unread`."""
    check, ours = v.record(required, optional), [*required, *optional]
    spellings = {_letters(name): name for name in ours}
    spellings |= {other: name for other, name in _OTHER_NAMES.items() if name in ours}

    def validate(value: object) -> Any:
        if not isinstance(value, dict):
            return check(value)
        fields = {}
        # Our own spelling comes first, and outranks another.
        for key in sorted(value, key=lambda key: key not in ours):
            if (item := value[key]) is None or (isinstance(item, str) and not item.strip()):
                continue
            if (name := key if key in ours else spellings.get(_letters(key))) and name not in fields:
                fields[name] = item
            else:
                unread.add(key)
        return check(fields)

    return validate


def _letters(name: str) -> str:
    return "".join(words(name))


def _language(value: object) -> str:
    name = v.name(value)
    if not (language_called(name) or _LANGUAGE_CODE.fullmatch(name)):
        raise vol.Invalid(f"expected en or de, not {name[:60]!r}")
    return language_called(name) or name
