"""Follows entities through renames and replacements."""

import time

from copilot_core.checkup.replacements import SWITCHED_DOMAINS
from copilot_core.errors import InvalidRequestError
from copilot_core.home.model import Description
from copilot_core.home.tombstones import MERGED
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.stores import Stores


def describe_home(stores: Stores, description: Description) -> None:
    with stores.storage.write():
        changes = stores.homes.replace(description)
        for old, new in changes.merged:
            _move_data(stores, old, new)
        if changes.readmitted:
            stores.events.synced.clear()
        refresh(stores)


def merge_entity(stores: Stores, old_entity_id: str, new_entity_id: str) -> None:
    with stores.storage.write():
        registry = stores.homes.registry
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
            stores.homes.tombstones.add(names, time.time(), blocked=False, along_with=MERGED)
        registry.absorb(old, new.ref)
        _move_data(stores, old.ref, new.ref)
        refresh(stores)


def _move_data(stores: Stores, old: int, new: int) -> None:
    stores.events.merge(old, new)
    stores.habits.merge(old, new)
    stores.inbox.decisions.merge(old, new)
    stores.moods.lessons.merge(old, new)
    stores.checkup.merge(old, new)
    stores.storage.touch("identities")
