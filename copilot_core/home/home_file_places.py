"""Makes areas and floors of the bare names in a home.json. Only the same name is the same place."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from copilot_core.errors import InvalidFileError
from copilot_core.home.model import Area, Floor, Home
from copilot_core.language.words import fold, slug

# A hyphen before a number is no mere gap: Etage -1 is not Etage 1.
_GAP = re.compile(r"(?:[\s_.,'\u2019]|-(?!\d))+")
_DASH = re.compile("[\u2010-\u2015\u2212]")


class Place(NamedTuple):
    area: str | None
    floor: str | None


class Places:
    def __init__(self, by_entity: Mapping[str, Place], known: Home) -> None:
        floors = {key: zone.name for key, zone in known.zones.items() if zone.kind == "floor"}
        self._floor_ids = _Ids(floors, taken=known.zones)
        self._area_ids = _Ids({key: area.name for key, area in known.areas.items()}, taken=known.areas)
        self._known = known
        self._floors: dict[str, Floor] = {}
        self._areas: dict[str, Area] = {}
        self._floors_with: dict[str, set[str]] = defaultdict(set)
        for area, floor in by_entity.values():
            if area and floor:
                self._floors_with[_plain(area)].add(self._floor_id(floor))
            elif floor:
                self._floor_id(floor)
        # A known area keeps its floor, unless the file names all that is in it.
        for each in known.areas.values():
            floor_ids = self._floors_with.get(_plain(each.name))
            if floor_ids and each.floor_id and not known.entity_ids_in(each.area_id) <= by_entity.keys():
                floor_ids.add(each.floor_id)

    @property
    def floors(self) -> tuple[Floor, ...]:
        return tuple(self._floors.values())

    @property
    def areas(self) -> tuple[Area, ...]:
        return tuple(self._areas.values())

    def area_id(self, place: Place) -> str | None:
        if not place.area:
            return None
        name, floor_ids = place.area, self._floors_with[_plain(place.area)]
        if len(floor_ids) > 1 and not place.floor:
            raise InvalidFileError(
                f"several floors have an area {name!r}. Give each of its entities a floor."
            )
        floor_id = self._floor_id(place.floor) if place.floor else next(iter(floor_ids), None)
        namesake = self._known.areas.get(self._area_ids.find(name) or "")
        if floor_id:
            # Home Assistant lets no two areas share a name, and neither could a question tell them apart.
            longer = f"{name} ({self._floors[floor_id].name})"
            is_shared = len(floor_ids) > 1 and not (namesake and namesake.floor_id == floor_id)
            name = longer if is_shared or self._area_ids.find(longer) else name
        elif namesake:
            floor_id = namesake.floor_id
        key = self._area_ids.of(name)
        return self._areas.setdefault(key, Area(key, name, floor_id)).area_id

    def _floor_id(self, name: str) -> str:
        key = self._floor_ids.of(name)
        return self._floors.setdefault(key, Floor(key, name)).floor_id


class _Ids:
    def __init__(self, names: Mapping[str, str], taken: Iterable[str]) -> None:
        self._by_name = {_plain(name): key for key, name in names.items()}
        self._known, self._taken, self._tried = set(names), set(taken), Counter[str]()

    def find(self, name: str) -> str | None:
        """A file may also call a known place by its id."""
        return self._by_name.get(_plain(name)) or (name if name in self._known else None)

    def of(self, name: str) -> str:
        if key := self.find(name):
            return key
        key = stem = slug(name)
        while key in self._taken:
            self._tried[stem] += 1
            key = f"{stem}_{self._tried[stem] + 1}"
        self._taken.add(key)
        self._by_name[_plain(name)] = key
        return key


def _plain(name: str) -> str:
    return _GAP.sub(" ", _DASH.sub("-", fold(name))).replace(" -", "-").strip()
