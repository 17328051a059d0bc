"""Keeps the home's description."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any
from zoneinfo import ZoneInfo

from copilot_core.home.belongings import Belongings, digests_of
from copilot_core.home.description import parse_description
from copilot_core.home.model import Description, Entity, Home
from copilot_core.home.privacy import is_listed
from copilot_core.home.registry import EntityRegistry, RegistryChanges
from copilot_core.home.tombstones import Tombstones
from copilot_core.home.zones import ZoneStore
from copilot_core.language.wording import supported_language
from copilot_core.storage.database import Cached, Storage


class HomeStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.registry = EntityRegistry(storage)
        self.tombstones = Tombstones(storage)
        self.zones = ZoneStore(storage)
        self._home = Cached(storage, ["home"], self._load)
        self._belongings = Cached(
            storage, ["home"], lambda: Belongings(storage.fact("belongings", ()), self._everything())
        )

    @property
    def home(self) -> Home:
        return self._home.get()

    @property
    def belongings(self) -> Belongings:
        return self._belongings.get()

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
            whole, description = description, self._admitted(description, description.excluded)
            # What has since come into a forgotten area, or to a forgotten person, counts as excluded.
            kept_ids = {entity.entity_id for entity in description.entities}
            kept_out = (entity for entity in whole.entities if entity.entity_id not in kept_ids)
            excluded = {*description.excluded, *(key for entity in kept_out for key in digests_of(entity))}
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
            description = self._admitted(description, self.excluded_digests)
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

    def erase(self, refs: Collection[int]) -> None:
        """Remove entities, every mention of them, and whatever a tombstone now blocks."""
        with self._storage.write():
            directory = self.registry.directory
            if directory.by_ref.keys() - refs:
                self._save_belongings(self.belongings)
            gone = [directory.by_ref[ref].entity for ref in refs]
            names = {*(e.entity_id for e in gone), *directory.former_ids_of(refs)}
            self.registry.erase(refs)
            rest = [entry for entry in directory.by_ref.values() if entry.ref not in refs]
            for entry in rest:
                if (cleaned := _without_mentions(entry.entity, names.__contains__)) != entry.entity:
                    self.registry.update(entry.ref, cleaned)
            if self.has_time_zone:
                layout = replace(self._layout(), entities=tuple(entry.entity for entry in rest))
                self._save_layout(self._without_forgotten(_without_people(layout, gone)))
            cutoffs = self.tombstones.cutoffs()
            self.zones.drop_areas(lambda area_id: cutoffs.blocks(f"area:{area_id}"))

    def erase_layout(self) -> None:
        with self._storage.write():
            self.zones.erase_all()
            self._storage.set_fact("layout", None)
            self._storage.set_fact("belongings", [])
            self.ask_for_description()
            self._storage.touch("home")

    def _admitted(self, description: Description, excluded: Collection[str]) -> Description:
        """Without what is forgotten, and what goes with something forgotten or excluded."""
        belongings, cutoffs = Belongings(self.belongings.all, description), self.tombstones.cutoffs()
        self._save_belongings(belongings)
        gone = {*excluded, *cutoffs.blocked_digests}
        gone.update(key for e in description.entities if cutoffs.blocks_entity(e) for key in digests_of(e))
        return self._without_forgotten(description, belongings.going_with(gone, description.entities))

    def _save_belongings(self, belongings: Belongings) -> None:
        if self._storage.set_fact("belongings", belongings.all):
            self._storage.touch("home")

    def _without_forgotten(self, description: Description, also: Iterable[Entity] = ()) -> Description:
        cutoffs = self.tombstones.cutoffs()
        blocks = cutoffs.blocks
        gone = {e.entity_id: e for e in (*also, *filter(cutoffs.blocks_entity, description.entities))}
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

    def _everything(self) -> Description:
        """With the entities that were removed or are excluded."""
        entries = self.registry.directory.by_ref.values()
        return replace(self._layout(), entities=tuple(entry.entity for entry in entries))

    def _load(self) -> Home:
        layout, belongings = self._everything(), self.belongings
        present = [entry for entry in self.registry.directory.by_ref.values() if entry.status == "present"]
        entities = {entry.entity.entity_id: entry.entity for entry in present}
        return Home(
            time_zone=ZoneInfo(layout.time_zone),
            language=supported_language(layout.language),
            entities=entities,
            refs={entry.entity.entity_id: entry.ref for entry in present},
            areas={area.area_id: area for area in layout.areas},
            owners={key: account for key, account in belongings.owners(layout).items() if key in entities},
            parts=belongings.parts(entities.values()),
            zones=self.zones.load(layout),
            labels={label.label_id: label for label in layout.labels},
            devices={device.device_id: device for device in layout.devices},
            users={user.user_id: user for user in layout.users},
        )


def _without_mentions(entity: Entity, is_gone: Callable[[str], bool]) -> Entity:
    return replace(
        entity,
        members=tuple(member for member in entity.members if not is_gone(member)),
        trackers=tuple(tracker for tracker in entity.trackers if not is_gone(tracker)),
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
