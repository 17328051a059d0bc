"""Erases for good: rows, edges, vectors, the full-text index and the bytes in the file."""

import time
from collections.abc import Collection, Sequence
from functools import partial

from msgspec import Struct

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.history.store import EventStore
from copilot_core.home.belongings import digests_of
from copilot_core.home.registry import Entry
from copilot_core.home.store import HomeStore
from copilot_core.inputs import EntityId, Many, Name, Request
from copilot_core.moods.store import MoodStore
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services
from copilot_core.storage.store import Erasure


class Forget(Request, kw_only=True):
    entity_ids: Many[EntityId] = ()
    device_ids: Many[Name] = ()
    area_ids: Many[Name] = ()
    preference_ids: Many[Name] = ()
    everything: bool = False
    # Erase only the past, and lift an earlier block.
    keep_learning: bool = False
    damaged_copies: bool = False


class LetIn(Request):
    digest: Name


class Erased(Struct, omit_defaults=True):
    entities: int
    events: int
    habits: int
    warnings: list[str] = []


def forget(services: Services, request: Forget) -> Erased:
    """Erases now, to the byte, and counts what went. It warns while a damaged copy still holds the data."""
    storage = services.storage
    dropped = drop_most(services, _refs_meant(services, request))
    with storage.write():
        if request.everything:
            services[HomeStore].tombstones.add_everything(time.time())
        erased = erase(services, everything=True) if request.everything else _forget_some(services, request)
    if request.everything or request.damaged_copies:
        storage.delete_damaged_copies()
    storage.scrub_if_owed()
    erased.events += dropped
    erased.warnings = [
        f"The damaged database {copy} still holds this. To delete it, call forget with damaged_copies."
        for copy in storage.damaged_copies
    ]
    return erased


def drop_most(services: Services, refs: Collection[int]) -> int:
    """Before `erase`, whose one transaction would hold up events for as long as years of history take."""
    return services[EventStore].drop_past(refs, partial(services.between_deletions, "Erasing"))


def erase(
    services: Services,
    refs: Collection[int] = (),
    identifiers: Collection[str] = (),
    *,
    only_past: bool = False,
    everything: bool = False,
) -> Erased:
    """Have every store erase its part. The caller scrubs the file once the transaction is over."""
    with services.storage.write():
        homes = services[HomeStore]
        entries = homes.registry.directory.by_ref
        entities = {ref: entries[ref].entity for ref in (entries if everything else refs)}
        areas = [area for key, area in homes.home.areas.items() if f"area:{key}" in identifiers]
        names = [name for e in entities.values() for name in (e.label, *e.aliases)]
        names += [name for area in areas for name in (area.area_id, area.name, *area.aliases)]
        user_ids = {e.user_id for e in entities.values() if e.domain == "person" and e.user_id}
        erasure = Erasure(entities.keys(), user_ids, names, identifiers, only_past, everything)
        services.storage.owe_scrub()
        for store in reversed(list(services.stores)):
            store.erase(erasure)
        services.storage.touch("identities")
        services.storage.touch("home")
        refresh(services)
        for store in services.stores:
            store.erase_traces()
    return Erased(len(entities), erasure.counts["events"], erasure.counts["habits"])


def with_dependents(services: Services, entries: Sequence[Entry], *, keep_learning: bool) -> list[Entry]:
    """Adds what people own and, unless only the past is erased, the automations named after a device."""
    named = {entry.ref for entry in entries}
    others = {
        e.entity: e for ref, e in services[HomeStore].registry.directory.by_ref.items() if ref not in named
    }
    digests = {key for entry in entries for key in digests_of(entry.entity)}
    going = services[HomeStore].belongings.going_with(digests, others, only_owned=keep_learning)
    return [*entries, *(others[entity] for entity in going)]


def _refs_meant(services: Services, request: Forget) -> Collection[int]:
    with services.storage.snapshot():
        if request.everything:
            return services[HomeStore].registry.directory.by_ref.keys()
        named = [entry for _, entries in _targets(services, request) for entry in entries]
        return [entry.ref for entry in with_dependents(services, named, keep_learning=request.keep_learning)]


def _targets(services: Services, request: Forget) -> list[tuple[str, list[Entry]]]:
    """Refuses a request that names anything unknown."""
    targets = [
        *(_target(services, "entity", entity_id) for entity_id in request.entity_ids),
        *(_target(services, "device", device_id) for device_id in request.device_ids),
        *(_target(services, "area", area_id) for area_id in request.area_ids),
    ]
    if not (targets or request.preference_ids or request.damaged_copies):
        raise InvalidRequestError(
            "Say what to forget: entity_ids, device_ids, area_ids, preference_ids or everything."
        )
    known = [feedback.id for feedback in services[MoodStore].preferences]
    if unknown := [key for key in request.preference_ids if key not in known]:
        raise UnknownNameError("preference", unknown[0], known)
    return targets


def _forget_some(services: Services, request: Forget) -> Erased:
    targets = _targets(services, request)
    tombstones, now, keep_learning = services[HomeStore].tombstones, time.time(), request.keep_learning
    preferences = [f"preference:{key}" for key in request.preference_ids]
    for preference in preferences:
        tombstones.add([preference], now, blocked=False, along_with=preference)
    refs: set[int] = set()
    for identifier, named in targets:
        if keep_learning:
            tombstones.lift(identifier, now)
            services[HomeStore].is_described.set(False)
        elif not named and tombstones.cutoffs().blocks(identifier):
            continue
        entries = with_dependents(services, named, keep_learning=keep_learning)
        names = [identifier, *_names_of(services, entries)]
        tombstones.add(names, now, blocked=not keep_learning, along_with=identifier)
        refs.update(entry.ref for entry in entries)
    identifiers = [*preferences, *(identifier for identifier, _ in targets)]
    return erase(services, refs, identifiers, only_past=keep_learning)


def let_in(services: Services, request: LetIn) -> None:
    """Learns again from what was kept out. `digest` is its `blocked_with`, as `forgotten` lists it."""
    with services.storage.write():
        if not services[HomeStore].tombstones.lift_along_with(request.digest, time.time()):
            raise InvalidRequestError("digest: nothing is kept out under it.")
        services[HomeStore].is_described.set(False)


def _target(services: Services, kind: str, wanted: str) -> tuple[str, list[Entry]]:
    """A tombstone's identifier, and the entities behind it."""
    home, directory = services[HomeStore].home, services[HomeStore].registry.directory
    identifier = wanted if kind == "entity" else f"{kind}:{wanted}"
    if services[HomeStore].tombstones.cutoffs().blocks(identifier):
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


def _names_of(services: Services, entries: Sequence[Entry]) -> list[str]:
    former = services[HomeStore].registry.directory.former_ids_of({entry.ref for entry in entries})
    current = [
        name for entry in entries for name in (entry.entity.entity_id, entry.entity.registry_id) if name
    ]
    accounts = [
        f"user:{e.entity.user_id}" for e in entries if e.entity.domain == "person" and e.entity.user_id
    ]
    return current + former + accounts
