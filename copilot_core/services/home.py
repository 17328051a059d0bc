"""Takes the home's description, zones and settings, and follows entities through replacements."""

import time
from dataclasses import dataclass, field

from msgspec import Struct

from copilot_core.checkup.replacements import SWITCHED_DOMAINS
from copilot_core.errors import InvalidRequestError
from copilot_core.history.store import EventStore
from copilot_core.home.model import Description, Entity, refuse_repeats
from copilot_core.home.settings import Settings
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.home.tombstones import MERGED
from copilot_core.inputs import EntityId, Many, Name, Request, TimeZone
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services
from copilot_core.storage.store import Merge


@dataclass(frozen=True, kw_only=True)
class SentDescription(Description):
    time_zone: TimeZone = field()
    entities: Many[Entity] = field()

    def __post_init__(self) -> None:
        refuse_repeats(self.entities)


class SetZone(Request):
    name: Name
    areas: Many[Name]
    zone_id: Name | None = None


class SavedZone(Struct):
    zone_id: str
    name: str
    areas: list[str]


class MergeEntity(Request):
    old_entity_id: EntityId
    new_entity_id: EntityId


def set_settings(services: Services, settings: Settings) -> None:
    """Replaces the settings. Without `embedding`, the sidecar's environment decides."""
    services[SettingsStore].record.set(settings)


def set_zone(services: Services, request: SetZone) -> SavedZone:
    """Defines a zone of areas, given by id or name. No areas removes the zone."""
    with services.storage.write():
        zone = services[HomeStore].zones.set(
            services[HomeStore].home, request.name, request.areas, request.zone_id
        )
        refresh(services)
    return SavedZone(zone.zone_id, zone.name, list(zone.area_ids))


def set_home(services: Services, description: SentDescription) -> None:
    """Replaces the home's description. A known entity that is missing from it counts as removed."""
    with services.storage.write():
        changes = services[HomeStore].replace(description)
        for merge in changes.merged:
            _apply_merge(services, merge)
        if changes.readmitted:
            services[EventStore].synced.clear()
        refresh(services)


def merge_entity(services: Services, request: MergeEntity) -> None:
    """Gives an entity the history, habits, decisions and papers of the one that it replaces."""
    old_entity_id, new_entity_id = request.old_entity_id, request.new_entity_id
    with services.storage.write():
        registry = services[HomeStore].registry
        old, new = registry.directory.require(old_entity_id), registry.directory.require(new_entity_id)
        if old_entity_id == new_entity_id:
            raise InvalidRequestError("new_entity_id: must differ from old_entity_id")
        if old.ref == new.ref:
            return
        domains = {old.entity.domain, new.entity.domain}
        if len(domains) > 1 and not domains <= SWITCHED_DOMAINS:
            raise InvalidRequestError(
                f"new_entity_id: a {new.entity.domain} cannot take over the history of a {old.entity.domain}"
            )
        if old.entity.unit and new.entity.unit and old.entity.unit != new.entity.unit:
            raise InvalidRequestError(
                f"new_entity_id: it measures in {new.entity.unit} and the old one in {old.entity.unit}. "
                "Give it the same unit in Home Assistant first."
            )
        if "hidden" in (old.status, new.status):
            raise InvalidRequestError("One of the two entities is excluded. Remove the exclusion first.")
        if old.status == "present" and not old.from_file:
            # Home Assistant still has it and will describe it again, but its past has moved for good.
            names = filter(None, (old.entity.entity_id, old.entity.registry_id))
            services[HomeStore].tombstones.add(names, time.time(), blocked=False, along_with=MERGED)
        _apply_merge(services, registry.absorb(old, new.ref))
        refresh(services)


def _apply_merge(services: Services, merge: Merge) -> None:
    for store in services.stores:
        store.merge(merge)
    services.storage.touch("identities")
