"""Keeps the home's description."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any
from zoneinfo import ZoneInfo

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.description import parse_description
from copilot_core.home.model import Description, Entity, Home, Zone
from copilot_core.home.owners import find_owners
from copilot_core.home.privacy import digest, is_listed
from copilot_core.home.registry import EntityRegistry, RegistryChanges
from copilot_core.home.tombstones import Tombstones
from copilot_core.language.wording import supported_language
from copilot_core.language.words import slug
from copilot_core.storage.database import Cached, Storage


class HomeStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.registry = EntityRegistry(storage)
        self.tombstones = Tombstones(storage)
        self._home = Cached(storage, ["home"], self._load)

    @property
    def home(self) -> Home:
        return self._home.get()

    @property
    def is_described(self) -> bool:
        """Whether Home Assistant's description is here, or has to be sent (again)."""
        return bool(self._storage.fact("home_described", False))

    @property
    def has_time_zone(self) -> bool:
        return self._storage.fact("layout") is not None

    @property
    def excluded_digests(self) -> frozenset[str]:
        return frozenset(self._storage.fact("excluded", ()))

    def ask_for_description(self) -> None:
        self._storage.set_fact("home_described", False)

    def replace(self, description: Description) -> RegistryChanges:
        """Take Home Assistant's description, which is complete."""
        with self._storage.write():
            whole, description = description, self._without_forgotten(description)
            # What has since come into a forgotten area is kept out as if it were excluded.
            kept_ids = {entity.entity_id for entity in description.entities}
            names = (
                key
                for e in whole.entities
                if e.entity_id not in kept_ids
                for key in (e.entity_id, e.registry_id)
            )
            excluded = {*description.excluded, *(digest(name) for name in names if name)}
            changes = self.registry.reconcile(description.entities, excluded)
            were_excluded = self.excluded_digests
            changes.readmitted = any(
                is_listed(were_excluded, entity.entity_id, entity.registry_id)
                for entity in description.entities
            )
            from_files = [e.entity for e in self.registry.directory.by_ref.values() if e.from_file]
            self._save_layout(_joined(_only_areas_of(self._layout(), from_files), description))
            self._storage.set_fact("excluded", sorted(excluded))
            self._storage.set_fact("home_described", True)
        return changes

    def extend(self, description: Description) -> None:
        """Take a file's description. What Home Assistant said stays as it is."""
        with self._storage.write():
            description = self._without_forgotten(description)
            directory = self.registry.directory
            for entity in description.entities:
                entry = directory.find(entity.entity_id)
                if entry and entry.from_file and entry.entity != entity:
                    self.registry.update(entry.ref, entity)
            self.add_entities(description.entities)
            layout = self._layout()
            self._save_layout(
                _joined(*((description, layout) if self.is_described else (layout, description)))
            )

    def add_entities(self, entities: Iterable[Entity]) -> None:
        """Add those of a file's entities that are new, and neither excluded nor forgotten."""
        with self._storage.write():
            directory, excluded, cutoffs = (
                self.registry.directory,
                self.excluded_digests,
                self.tombstones.cutoffs(),
            )
            for entity in entities:
                key = entity.entity_id
                if not (directory.find(key) or is_listed(excluded, key) or cutoffs.blocks(key)):
                    self.registry.add(entity, from_file=True)

    def set_zone(self, name: str, areas: Sequence[str], zone_id: str | None) -> Zone:
        """Define a zone, or remove it when `areas` is empty."""
        with self._storage.write() as db:
            home = self.home
            zone_id = zone_id or next((k for k, z in home.zones.items() if z.name == name), slug(name))
            if zone_id in home.zones and home.zones[zone_id].kind == "floor":
                raise InvalidRequestError(
                    f"zone_id: {zone_id!r} is a floor. Change it in Home Assistant, or choose another name."
                )
            area_ids = tuple(dict.fromkeys(home.find_area(area).area_id for area in areas))
            if area_ids:
                row = {"zone_id": zone_id, "name": name, "area_ids": json.dumps(area_ids)}
                db.table("zones").upsert(row, pk="zone_id")
            elif not db.execute("DELETE FROM zones WHERE zone_id = ?", [zone_id]).rowcount:
                raise UnknownNameError("zone", zone_id, home.zones)
            self._storage.touch("home")
        return Zone(zone_id, name, area_ids)

    def erase(self, refs: Collection[int]) -> None:
        """Remove entities, every mention of them, and whatever a tombstone now blocks."""
        with self._storage.write() as db:
            directory = self.registry.directory
            gone = [directory.by_ref[ref].entity for ref in refs]
            names = {e.entity_id for e in gone} | {
                k for k, ref in directory.former_ids.items() if ref in refs
            }
            self.registry.erase(refs)
            rest = [entry for entry in directory.by_ref.values() if entry.ref not in refs]
            for entry in rest:
                if (cleaned := _without_mentions(entry.entity, names.__contains__)) != entry.entity:
                    self.registry.update(entry.ref, cleaned)
            if self.has_time_zone:
                layout = replace(self._layout(), entities=tuple(entry.entity for entry in rest))
                self._save_layout(self._without_forgotten(_without_people(layout, gone)))
            cutoffs = self.tombstones.cutoffs()
            for zone_id, area_ids in self._storage.rows("SELECT zone_id, area_ids FROM zones"):
                kept = [key for key in json.loads(area_ids) if not cutoffs.blocks(f"area:{key}")]
                db.table("zones").update(zone_id, {"area_ids": json.dumps(kept)})

    def erase_layout(self) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM zones")
            self._storage.set_fact("layout", None)
            self.ask_for_description()
            self._storage.touch("home")

    def _without_forgotten(self, description: Description) -> Description:
        blocks = self.tombstones.cutoffs().blocks
        gone = {
            e.entity_id: e
            for e in description.entities
            if blocks(e.entity_id, e.registry_id, f"area:{e.area_id}", f"device:{e.device_id}")
        }
        entities = tuple(
            _without_mentions(entity, lambda key: key in gone or blocks(key))
            for entity in description.entities
            if entity.entity_id not in gone
        )
        # A device often bears its entity's name, so it goes with its last entity.
        used = {entity.device_id for entity in entities}
        used |= {device.parent_device_id for device in description.devices if device.device_id in used}
        return replace(
            _without_people(description, gone.values()),
            entities=entities,
            areas=tuple(area for area in description.areas if not blocks(f"area:{area.area_id}")),
            devices=tuple(
                replace(device, area_id=None) if blocks(f"area:{device.area_id}") else device
                for device in description.devices
                if device.device_id in used
            ),
        )

    def _layout(self) -> Description:
        """The description without its entities."""
        stored = self._storage.fact("layout")
        return parse_description(stored) if stored else Description()

    def _save_layout(self, description: Description) -> None:
        if self._storage.set_fact("layout", asdict(replace(description, entities=(), excluded=()))):
            self._storage.touch("home")

    def _load(self) -> Home:
        layout = self._layout()
        present = [entry for entry in self.registry.directory.by_ref.values() if entry.status == "present"]
        areas = {area.area_id: area for area in layout.areas}
        zones = {
            zone_id: Zone(zone_id, name, tuple(key for key in json.loads(area_ids) if key in areas))
            for zone_id, name, area_ids in self._storage.rows("SELECT zone_id, name, area_ids FROM zones")
        }
        for floor in layout.floors:
            on_floor = tuple(key for key, area in areas.items() if area.floor_id == floor.floor_id)
            zones[floor.floor_id] = Zone(floor.floor_id, floor.name, on_floor, "floor", floor.aliases)
        return Home(
            time_zone=ZoneInfo(layout.time_zone),
            language=supported_language(layout.language),
            entities={entry.entity.entity_id: entry.entity for entry in present},
            refs={entry.entity.entity_id: entry.ref for entry in present},
            areas=areas,
            owners=find_owners([entry.entity for entry in present]),
            zones=zones,
            labels={label.label_id: label for label in layout.labels},
            devices={device.device_id: device for device in layout.devices},
            users={user.user_id: user for user in layout.users},
        )


def _without_mentions(entity: Entity, is_gone: Callable[[str], bool]) -> Entity:
    return replace(
        entity,
        members=tuple(member for member in entity.members if not is_gone(member)),
        reads=tuple(used for used in entity.reads if not is_gone(used.entity_id)),
        controls=tuple(used for used in entity.controls if not is_gone(used.entity_id)),
    )


def _without_people(description: Description, gone: Iterable[Entity]) -> Description:
    user_ids = {entity.user_id for entity in gone if entity.domain == "person"}
    return replace(description, users=tuple(u for u in description.users if u.user_id not in user_ids))


def _only_areas_of(layout: Description, entities: Sequence[Entity]) -> Description:
    area_ids = {entity.area_id for entity in entities}
    areas = tuple(area for area in layout.areas if area.area_id in area_ids)
    floor_ids = {area.floor_id for area in areas}
    return Description(areas=areas, floors=tuple(f for f in layout.floors if f.floor_id in floor_ids))


def _joined(older: Description, newer: Description) -> Description:
    def union(part: str, key: str) -> tuple[Any, ...]:
        items = (*getattr(older, part), *getattr(newer, part))
        return tuple({getattr(item, key): item for item in items}.values())

    return replace(
        newer,
        language=newer.language or older.language,
        floors=union("floors", "floor_id"),
        areas=union("areas", "area_id"),
    )
