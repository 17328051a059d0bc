"""Floors, and the groups of areas that users define. No name, however alike, lets one displace another."""

import json
from collections.abc import Callable, Container, Sequence
from itertools import count

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.model import Description, Home, Zone
from copilot_core.language.words import slug
from copilot_core.storage.database import Storage


class Zones:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def load(self, layout: Description) -> dict[str, Zone]:
        known = {area.area_id for area in layout.areas}
        zones = {
            zone_id: Zone(zone_id, name, tuple(key for key in json.loads(area_ids) if key in known))
            for zone_id, name, area_ids in self._storage.rows("SELECT zone_id, name, area_ids FROM zones")
        }
        taken = {*zones, *(floor.floor_id for floor in layout.floors)}
        for floor in layout.floors:
            # The zone was there first, and cards and sensors know it by its id.
            key = free_id(f"{floor.floor_id}_floor", taken) if floor.floor_id in zones else floor.floor_id
            on_floor = tuple(area.area_id for area in layout.areas if area.floor_id == floor.floor_id)
            zones[key] = Zone(key, floor.name, on_floor, "floor", floor.aliases)
        return zones

    def set(self, home: Home, name: str, areas: Sequence[str], zone_id: str | None) -> Zone:
        """Define a zone, or remove it when `areas` is empty."""
        wanted = name.strip().casefold()
        namesakes = [key for key, zone in home.zones.items() if zone.name.strip().casefold() == wanted]
        namesakes.sort(key=lambda key: home.zones[key].kind == "floor")
        zone_id = zone_id or next(iter(namesakes), None)
        if not zone_id and not areas:
            raise UnknownNameError("zone", name, [zone.name for zone in home.zones.values()])
        zone_id = zone_id or free_id(slug(name), {*home.zones, *home.areas})
        if zone_id in home.zones and home.zones[zone_id].kind == "floor":
            raise InvalidRequestError(
                f"zone_id: {zone_id!r} is a floor. Change it in Home Assistant, or choose another name."
            )
        if areas and namesakes and zone_id not in namesakes:
            raise InvalidRequestError(
                f"name: a zone or floor is called {name!r} already. Choose another name."
            )
        area_ids = tuple(dict.fromkeys(home.find_area(area).area_id for area in areas))
        with self._storage.write() as db:
            if area_ids:
                row = {"zone_id": zone_id, "name": name, "area_ids": json.dumps(area_ids)}
                db.table("zones").upsert(row, pk="zone_id")
            elif not db.execute("DELETE FROM zones WHERE zone_id = ?", [zone_id]).rowcount:
                raise UnknownNameError("zone", zone_id, home.zones)
            self._storage.touch("home")
        return Zone(zone_id, name, area_ids)

    def drop_areas(self, is_gone: Callable[[str], bool]) -> None:
        with self._storage.write() as db:
            for zone_id, area_ids in self._storage.rows("SELECT zone_id, area_ids FROM zones"):
                kept = [key for key in json.loads(area_ids) if not is_gone(key)]
                db.table("zones").update(zone_id, {"area_ids": json.dumps(kept)})

    def erase_all(self) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM zones")


def free_id(wanted: str, taken: Container[str]) -> str:
    return next(key for n in count(1) if (key := wanted if n == 1 else f"{wanted}_{n}") not in taken)
