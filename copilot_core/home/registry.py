"""Gives each entity a number that outlasts renames, removals and replaced devices."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal

from copilot_core.errors import UnknownNameError
from copilot_core.home.model import Entity, from_stored
from copilot_core.home.privacy import is_listed
from copilot_core.storage.database import Storage
from copilot_core.storage.store import Cached, Merge

EntryStatus = Literal["present", "removed", "hidden"]


@dataclass(frozen=True)
class Entry:
    ref: int
    entity: Entity
    status: EntryStatus
    from_file: bool


@dataclass
class RegistryChanges:
    # The caller has the stores follow these.
    merged: list[Merge] = field(default_factory=list)
    # Whether an entity is no longer excluded, or is streamed from now on, so that its history has a hole.
    readmitted: bool = False


class Directory:
    """Finds entries by what an event or a user calls them."""

    def __init__(self, entries: Iterable[Entry], former_ids: dict[str, int]) -> None:
        self.by_ref = {entry.ref: entry for entry in entries}
        self.by_entity_id = {entry.entity.entity_id: entry for entry in self.by_ref.values()}
        self.by_registry_id = {e.entity.registry_id: e for e in self.by_ref.values() if e.entity.registry_id}
        self.former_ids = former_ids

    def find(self, entity_id: str, registry_id: str | None = None) -> Entry | None:
        if entry := self.by_registry_id.get(registry_id or "") or self.by_entity_id.get(entity_id):
            return entry
        # A registry id that we have not met is a new entity, even under a name that was once used.
        return None if registry_id else self.by_ref.get(self.former_ids.get(entity_id, 0))

    def former_ids_of(self, refs: Collection[int]) -> list[str]:
        return [entity_id for entity_id, ref in self.former_ids.items() if ref in refs]

    def require(self, entity_id: str) -> Entry:
        if entry := self.find(entity_id):
            return entry
        known = [key for key, entry in self.by_entity_id.items() if entry.status != "hidden"]
        raise UnknownNameError("entity", entity_id, known)


class EntityRegistry:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._directory = Cached(storage, ["home"], self._load)

    @property
    def directory(self) -> Directory:
        return self._directory.get()

    def add(self, entity: Entity, *, from_file: bool) -> int:
        with self._storage.write() as db:
            cursor = db.execute(
                "INSERT INTO entities (entity_id, registry_id, from_file, details) VALUES (?, ?, ?, ?)",
                [entity.entity_id, entity.registry_id, from_file, _details(entity)],
            )
            db.execute("DELETE FROM former_ids WHERE entity_id = ?", [entity.entity_id])
            self._storage.touch("home")
        return int(cursor.lastrowid or 0)

    def update(self, ref: int, entity: Entity) -> None:
        with self._storage.write() as db:
            db.execute("UPDATE entities SET details = ? WHERE ref = ?", [_details(entity), ref])
            self._storage.touch("home")

    def reconcile(self, entities: Sequence[Entity], excluded: Collection[str]) -> RegistryChanges:
        """Follow Home Assistant's full list of entities."""
        changes = RegistryChanges()
        with self._storage.write():
            directory = self.directory
            matched = _match(directory, entities)
            kept = {entry.ref for entry in matched.values()}
            for entity_id, entry in matched.items():
                holder = directory.by_entity_id.get(entity_id)
                if holder and holder.ref not in kept:
                    # Renaming a device to the id of one that is gone is how people replace it.
                    changes.merged.append(self.absorb(holder, entry.ref))
            stale = [
                (known, entity)
                for entity in entities
                if (known := matched.get(entity.entity_id))
                and (known.entity, known.status, known.from_file) != (entity, "present", False)
            ]
            changes.readmitted = any(entity.streamed > known.entity.streamed for known, entity in stale)
            self._rewrite(stale)
            for entity in entities:
                if entity.entity_id not in matched:
                    self.add(entity, from_file=False)
            handled = kept | {merge.old for merge in changes.merged}
            for entry in directory.by_ref.values():
                if entry.ref not in handled:
                    self._mark_absent(entry, excluded)
        return changes

    def absorb(self, old: Entry, new_ref: int) -> Merge:
        with self._storage.write() as db:
            db.execute("UPDATE former_ids SET ref = ? WHERE ref = ?", [new_ref, old.ref])
            db.execute("INSERT OR REPLACE INTO former_ids VALUES (?, ?)", [old.entity.entity_id, new_ref])
            db.execute("DELETE FROM entities WHERE ref = ?", [old.ref])
            self._storage.touch("home")
        return Merge(old.ref, new_ref, old.entity.device_id)

    def erase(self, refs: Collection[int]) -> None:
        with self._storage.write() as db:
            for table in ("entities", "former_ids"):
                db.conn.executemany(f"DELETE FROM {table} WHERE ref = ?", [(ref,) for ref in refs])
            self._storage.touch("home")

    def count_hidden_day(self) -> None:
        with self._storage.write() as db:
            db.execute("UPDATE entities SET hidden_days = hidden_days + 1 WHERE status = 'hidden'")

    def hidden_longer_than(self, days: int) -> list[int]:
        rows = self._storage.rows(
            "SELECT ref FROM entities WHERE status = 'hidden' AND hidden_days > ?", days
        )
        return [ref for (ref,) in rows]

    def _rewrite(self, stale: Sequence[tuple[Entry, Entity]]) -> None:
        db = self._storage.db
        # Two entities may swap ids, so all old ids are let go before any is taken.
        for entry, _ in stale:
            db.execute("UPDATE entities SET entity_id = ref WHERE ref = ?", [entry.ref])
            db.execute("INSERT OR REPLACE INTO former_ids VALUES (?, ?)", [entry.entity.entity_id, entry.ref])
        for entry, entity in stale:
            db.execute("DELETE FROM former_ids WHERE entity_id = ?", [entity.entity_id])
            db.execute(
                "UPDATE entities SET entity_id = ?, registry_id = ?, details = ?, status = 'present', "
                "from_file = 0, hidden_days = 0 WHERE ref = ?",
                [entity.entity_id, entity.registry_id, _details(entity), entry.ref],
            )
        if stale:
            self._storage.touch("home")

    def _mark_absent(self, entry: Entry, excluded: Collection[str]) -> None:
        status: EntryStatus
        if entry.status == "hidden" or is_listed(excluded, entry.entity.entity_id, entry.entity.registry_id):
            status = "hidden"
        else:
            # Home Assistant knows nothing of what only a file described.
            status = entry.status if entry.from_file else "removed"
        if status != entry.status:
            self._storage.db.execute("UPDATE entities SET status = ? WHERE ref = ?", [status, entry.ref])
            self._storage.touch("home")

    def _load(self) -> Directory:
        sql, entries = "SELECT ref, entity_id, registry_id, details, status, from_file FROM entities", []
        for ref, entity_id, registry_id, details, status, from_file in self._storage.rows(sql):
            fields = {**json.loads(details), "entity_id": entity_id, "registry_id": registry_id}
            entries.append(Entry(ref, from_stored(Entity, fields), status, bool(from_file)))
        return Directory(entries, dict(self._storage.rows("SELECT entity_id, ref FROM former_ids")))


def _match(directory: Directory, entities: Sequence[Entity]) -> dict[str, Entry]:
    """Pair entities with entries: by registry id, and what is left by entity id."""
    matched = {
        entity.entity_id: entry
        for entity in entities
        if (entry := directory.by_registry_id.get(entity.registry_id or ""))
    }
    taken = {entry.ref for entry in matched.values()}
    for entity in entities:
        entry = directory.by_entity_id.get(entity.entity_id)
        if entry and entity.entity_id not in matched and entry.ref not in taken:
            matched[entity.entity_id] = entry
    return matched


def _details(entity: Entity) -> str:
    fields = asdict(entity)
    del fields["entity_id"], fields["registry_id"]
    kept = {name: value for name, value in fields.items() if value not in (None, (), False)}
    return json.dumps(kept, ensure_ascii=False)
