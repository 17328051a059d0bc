"""Erases for good: rows, edges, vectors, the full-text index and the bytes in the file."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.belongings import digests_of
from copilot_core.home.registry import Entry
from copilot_core.jobs.news import erase_titles
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.stores import Stores
from copilot_core.knowledge_graph.models import node_key

FORGET_FIELDS = {
    "entity_ids": v.list_of(v.entity_id),
    "device_ids": v.list_of(v.name),
    "area_ids": v.list_of(v.name),
    "preference_ids": v.list_of(v.name),
    "everything": v.flag,
    "keep_learning": v.flag,
    "damaged_copies": v.flag,
}


@dataclass(frozen=True)
class ForgetRequest:
    entity_ids: Sequence[str] = ()
    device_ids: Sequence[str] = ()
    area_ids: Sequence[str] = ()
    preference_ids: Sequence[str] = ()
    everything: bool = False
    # Erase only the past, and lift an earlier block.
    keep_learning: bool = False
    damaged_copies: bool = False


def forget(stores: Stores, request: ForgetRequest) -> dict[str, Any]:
    with stores.storage.exclusive():
        with stores.storage.write():
            if request.everything:
                stores.homes.tombstones.add_everything(time.time())
            erased = erase_everything(stores) if request.everything else _forget_some(stores, request)
        if request.everything or request.damaged_copies:
            stores.storage.delete_damaged_copies()
        stores.storage.scrub()
    warnings = [
        f"The damaged database {copy} still holds this. To delete it, call forget with damaged_copies."
        for copy in stores.storage.damaged_copies
    ]
    return {**erased, "warnings": warnings} if warnings else erased


def erase_entities(stores: Stores, refs: Collection[int], *, keep_described: bool = False) -> dict[str, int]:
    """The caller scrubs the file once the transaction is over."""
    with stores.storage.write():
        stores.storage.owe_scrub()
        entities = [stores.homes.registry.directory.by_ref[ref].entity for ref in refs]
        user_ids = {entity.user_id for entity in entities if entity.domain == "person" and entity.user_id}
        stores.library.erase(() if keep_described else refs, user_ids)
        erased = {
            "entities": len(refs),
            "events": stores.events.erase(refs),
            "habits": stores.habits.erase(refs, user_ids),
        }
        stores.inbox.decisions.erase(refs, user_ids)
        stores.checkup.erase(refs)
        erase_titles(stores)
        names = [name for entity in entities for name in (entity.label, *entity.aliases)]
        stores.moods.lessons.erase(refs, user_ids, names)
        for user_id in user_ids:
            stores.events.causes.forget_user(user_id)
        keys = [node_key("entity", str(ref)) for ref in refs] + [node_key("user", key) for key in user_ids]
        stores.graph.erase_edges_of(keys)
        if not keep_described:
            stores.homes.erase(refs)
        stores.storage.touch("identities")
        stores.storage.touch("home")
        refresh(stores)
        stores.vectors.passages.erase_traces()
    return erased


def erase_everything(stores: Stores) -> dict[str, int]:
    stores.library.erase_all()
    stores.homes.erase_layout()
    stores.moods.lessons.erase_all()
    erased = erase_entities(stores, set(stores.homes.registry.directory.by_ref))
    stores.events.erase_rest()
    stores.habits.erase_rest()
    stores.checkup.erase_rest()
    return erased


def erase_forgotten(
    stores: Stores, identifiers: Collection[str], refs: Collection[int], *, keep_learning: bool
) -> dict[str, int]:
    """Erase these entities, and what else belongs to the areas, devices and preferences named."""
    lessons = stores.moods.lessons
    lessons.delete([lesson.id for lesson in lessons.preferences if f"preference:{lesson.id}" in identifiers])
    areas = [area for key, area in stores.homes.home.areas.items() if f"area:{key}" in identifiers]
    lessons.erase((), (), [name for area in areas for name in (area.area_id, area.name, *area.aliases)])
    if not keep_learning:
        stores.library.erase_tied_to(identifiers)
    return erase_entities(stores, refs, keep_described=keep_learning)


def with_what_goes_along(stores: Stores, entries: Sequence[Entry], *, keep_learning: bool) -> list[Entry]:
    """An automation goes with a device only for its name, which stays if the device does."""
    named = {entry.ref for entry in entries}
    others = {e.entity: e for ref, e in stores.homes.registry.directory.by_ref.items() if ref not in named}
    digests = {key for entry in entries for key in digests_of(entry.entity)}
    going = stores.homes.belongings.going_with(digests, others, only_owned=keep_learning)
    return [*entries, *(others[entity] for entity in going)]


def _forget_some(stores: Stores, request: ForgetRequest) -> dict[str, int]:
    targets = [
        *(_target(stores, "entity", entity_id) for entity_id in request.entity_ids),
        *(_target(stores, "device", device_id) for device_id in request.device_ids),
        *(_target(stores, "area", area_id) for area_id in request.area_ids),
    ]
    if not (targets or request.preference_ids or request.damaged_copies):
        raise InvalidRequestError(
            "Say what to forget: entity_ids, device_ids, area_ids, preference_ids or everything."
        )
    known = [lesson.id for lesson in stores.moods.lessons.preferences]
    if unknown := [key for key in request.preference_ids if key not in known]:
        raise UnknownNameError("preference", unknown[0], known)
    tombstones, now, keep_learning = stores.homes.tombstones, time.time(), request.keep_learning
    preferences = [f"preference:{key}" for key in request.preference_ids]
    for preference in preferences:
        tombstones.add([preference], now, blocked=False, along_with=preference)
    refs: set[int] = set()
    for identifier, named in targets:
        if keep_learning:
            tombstones.lift(identifier, now)
            stores.homes.ask_for_description()
        elif not named and tombstones.cutoffs().blocks(identifier):
            continue
        entries = with_what_goes_along(stores, named, keep_learning=keep_learning)
        names = [identifier, *_names_of(stores, entries)]
        tombstones.add(names, now, blocked=not keep_learning, along_with=identifier)
        refs.update(entry.ref for entry in entries)
    identifiers = [*preferences, *(identifier for identifier, _ in targets)]
    return erase_forgotten(stores, identifiers, refs, keep_learning=keep_learning)


def let_in(stores: Stores, root: str) -> None:
    """`root` is the digest that something was blocked with: its id may have changed since."""
    with stores.storage.write():
        if not stores.homes.tombstones.lift_along_with(root, time.time()):
            raise InvalidRequestError("digest: nothing is kept out under it.")
        stores.homes.ask_for_description()


def _target(stores: Stores, kind: str, wanted: str) -> tuple[str, list[Entry]]:
    """A tombstone's identifier, and the entities behind it."""
    home, directory = stores.homes.home, stores.homes.registry.directory
    identifier = wanted if kind == "entity" else f"{kind}:{wanted}"
    if stores.homes.tombstones.cutoffs().blocks(identifier):
        return identifier, []
    entries = directory.by_ref.values()
    if kind == "entity":
        return identifier, [directory.require(wanted)]
    if kind == "area":
        found = [entry for entry in entries if entry.entity.area_id == wanted]
        area_id = wanted if found else home.find_area(wanted).area_id
        return f"area:{area_id}", [entry for entry in entries if entry.entity.area_id == area_id]
    devices = {wanted} | {key for key, device in home.devices.items() if device.parent_device_id == wanted}
    if not (found := [entry for entry in entries if entry.entity.device_id in devices]):
        raise UnknownNameError("device", wanted, home.devices)
    return identifier, found


def _names_of(stores: Stores, entries: Sequence[Entry]) -> list[str]:
    former = stores.homes.registry.directory.former_ids_of({entry.ref for entry in entries})
    current = [
        name for entry in entries for name in (entry.entity.entity_id, entry.entity.registry_id) if name
    ]
    accounts = [
        f"user:{e.entity.user_id}" for e in entries if e.entity.domain == "person" and e.entity.user_id
    ]
    return current + former + accounts
