"""Keeps the home's description, and the settings."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any
from zoneinfo import ZoneInfo

from copilot_core.home import energy, schema
from copilot_core.home.belongings import Belonging, Belongings, digests_of
from copilot_core.home.model import Description, Entity, Home, from_stored
from copilot_core.home.privacy import is_listed
from copilot_core.home.registry import EntityRegistry, RegistryChanges
from copilot_core.home.scope import Scope
from copilot_core.home.settings import EmbeddingSettings, Settings, embedding_from_environment
from copilot_core.home.tombstones import Tombstones
from copilot_core.home.visibility import Visibility
from copilot_core.home.zones import Zones
from copilot_core.language.wording import supported_language
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Erasure, Store, Stores

# The askers whose view of the home is kept ready: each user, and Assist.
KEPT_SCOPES = 12


class SettingsStore(Store):
    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self.record = Record(stores.storage, "settings", Settings(), topic="settings")
        self._current = Cached(stores.storage, ["settings"], self.record.get)

    @property
    def current(self) -> Settings:
        return self._current.get()

    @property
    def embedding(self) -> EmbeddingSettings:
        return self.current.embedding or embedding_from_environment()


class HomeStore(Store):
    migrations = schema.migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        storage = stores.storage
        self.registry = EntityRegistry(storage)
        self.tombstones = Tombstones(storage)
        self.zones = Zones(storage)
        # Whether Home Assistant's description is here, or has to be sent (again).
        self.is_described = Record(storage, "home_described", False, topic="description")
        self.excluded_digests = Record[list[str]](storage, "excluded", [], list[str])
        self._stored_layout = Record[Any](storage, "layout", None, Any, "home")
        self._links = Record[list[Belonging]](storage, "belongings", [], list[Belonging], "home")
        self._home = Cached(storage, ["home"], self._load)
        self._belongings = Cached(
            storage, ["home"], lambda: Belongings(self._links.get(), self._everything())
        )
        self._visibilities = Cached(storage, ["home"], self._visibility_cache)

    @property
    def home(self) -> Home:
        return self._home.get()

    @property
    def belongings(self) -> Belongings:
        return self._belongings.get()

    @property
    def has_time_zone(self) -> bool:
        return self._stored_layout.get() is not None

    def visibility(self, scope: Scope) -> Visibility:
        return self._visibilities.get()(scope)

    def replace(self, description: Description) -> RegistryChanges:
        """Take Home Assistant's description, which is complete."""
        with self._storage.write():
            whole, description = description, self._admitted(description, description.excluded)
            # What has since come into a forgotten area, or to a forgotten person, counts as excluded.
            kept_ids = {entity.entity_id for entity in description.entities}
            kept_out = (entity for entity in whole.entities if entity.entity_id not in kept_ids)
            excluded = {*description.excluded, *(key for entity in kept_out for key in digests_of(entity))}
            changes = self.registry.reconcile(description.entities, excluded)
            were_excluded = set(self.excluded_digests.get())
            names = (key for entity in description.entities for key in (entity.entity_id, entity.registry_id))
            changes.readmitted |= is_listed(were_excluded, *names)
            from_files = [e.entity for e in self.registry.directory.by_ref.values() if e.from_file]
            self._save_layout(_joined(_only_areas_of(self._layout(), from_files), description))
            self.excluded_digests.set(sorted(excluded))
            self.is_described.set(True)
        return changes

    def extend(self, description: Description) -> None:
        """Take a file's description. What Home Assistant said stays as it is."""
        with self._storage.write():
            description = self._admitted(description, self.excluded_digests.get())
            directory = self.registry.directory
            for entity in description.entities:
                entry = directory.find(entity.entity_id)
                if entry and entry.from_file and entry.entity != entity:
                    self.registry.update(entry.ref, entity)
            self.add_entities(description.entities)
            layout = self._layout()
            self._save_layout(
                _joined(*((description, layout) if self.is_described.get() else (layout, description)))
            )

    def add_entities(self, entities: Iterable[Entity]) -> None:
        """Add those of a file's entities that are new, and neither excluded nor forgotten."""
        with self._storage.write():
            directory, cutoffs = self.registry.directory, self.tombstones.cutoffs()
            excluded = set(self.excluded_digests.get())
            for entity in entities:
                key = entity.entity_id
                if entry := directory.find(key):
                    # An export names nothing but the id, and a later file may know more.
                    if entry.from_file and entry.entity == Entity(key) != entity:
                        self.registry.update(entry.ref, entity)
                elif not (is_listed(excluded, key) or cutoffs.blocks(key)):
                    self.registry.add(entity, from_file=True)

    def erase(self, erasure: Erasure) -> None:
        """Remove entities, every mention of them, and whatever a tombstone now blocks."""
        if erasure.only_past:
            return
        directory, refs = self.registry.directory, erasure.refs
        rest = [entry for entry in directory.by_ref.values() if entry.ref not in refs]
        if rest or erasure.everything:
            self._links.set(self.belongings.all if rest else [])
        gone = [directory.by_ref[ref].entity for ref in refs]
        names = {*(e.entity_id for e in gone), *directory.former_ids_of(refs)}
        self.registry.erase(refs)
        for entry in rest:
            if (cleaned := entry.entity.without(names.__contains__)) != entry.entity:
                self.registry.update(entry.ref, cleaned)
        if erasure.everything:
            self.zones.erase_all()
            self._stored_layout.set(None)
            self.is_described.set(False)
        elif self.has_time_zone:
            layout = replace(self._layout(), entities=tuple(entry.entity for entry in rest))
            self._save_layout(self._without_forgotten(_without_people(layout, gone)))
        cutoffs = self.tombstones.cutoffs()
        self.zones.drop_areas(lambda area_id: cutoffs.blocks(f"area:{area_id}"))

    def _visibility_cache(self) -> Callable[[Scope], Visibility]:
        return lru_cache(KEPT_SCOPES)(partial(Visibility, self.home, self.registry.directory.by_ref))

    def _admitted(self, description: Description, excluded: Collection[str]) -> Description:
        """Without what is forgotten, and what goes with something forgotten or excluded."""
        belongings, cutoffs = Belongings(self.belongings.all, description), self.tombstones.cutoffs()
        self._links.set(belongings.all)
        gone = {*excluded, *cutoffs.blocked_digests}
        gone.update(key for e in description.entities if cutoffs.blocks_entity(e) for key in digests_of(e))
        return self._without_forgotten(description, belongings.going_with(gone, description.entities))

    def _without_forgotten(self, description: Description, also: Iterable[Entity] = ()) -> Description:
        cutoffs = self.tombstones.cutoffs()
        blocks = cutoffs.blocks
        gone = {e.entity_id: e for e in (*also, *filter(cutoffs.blocks_entity, description.entities))}
        entities = tuple(
            entity.without(lambda key: key in gone or blocks(key))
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
        layout: Description = from_stored(Description, self._stored_layout.get() or {})
        return layout

    def _save_layout(self, description: Description) -> None:
        self._stored_layout.set(self._resolved(replace(description, entities=(), excluded=())))

    def _resolved(self, layout: Description) -> Description:
        """Home Assistant goes on naming a meter or an area's sensor by its former id, or when it is gone."""
        directory = self.registry.directory

        def present_id(entity_id: str | None) -> str | None:
            entry = directory.find(entity_id) if entity_id else None
            return entry.entity.entity_id if entry and entry.status == "present" else None

        areas = tuple(area.resolved(present_id) for area in layout.areas)
        return replace(layout, areas=areas, energy=energy.resolved(layout.energy, present_id))

    def _everything(self) -> Description:
        """With the entities that were removed or are excluded."""
        entries = self.registry.directory.by_ref.values()
        return replace(self._layout(), entities=tuple(entry.entity for entry in entries))

    def _load(self) -> Home:
        layout, belongings = self._resolved(self._everything()), self.belongings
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
            temperature_unit=layout.temperature_unit,
            currency=layout.currency,
            energy=layout.energy,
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
