"""Keeps what things are worked out from, beside the home: behaviour, corrections and ids."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from sqlite_utils import Database, Migrations

from copilot_core.home.scope import ScopedHome
from copilot_core.home.store import KEPT_SCOPES, HomeStore
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores
from copilot_core.things.kinds import Keys
from copilot_core.things.model import Correction, Things, room_id
from copilot_core.things.recognition.identity import FormerIds, number_of
from copilot_core.things.recognition.recognising import Recognition
from copilot_core.times import Span

# In place of a source that was forgotten.
_GONE = 0
migrations = Migrations("things")


@migrations()
def create_things(db: Database) -> None:
    for table in (
        "thing_parts (entity INTEGER PRIMARY KEY, part TEXT NOT NULL)",
        "behaviours (entity INTEGER PRIMARY KEY, tags TEXT NOT NULL)",
        "thing_corrections (thing TEXT PRIMARY KEY, kind TEXT, name TEXT, flags TEXT NOT NULL)",
        # Without an entity, it has no such aspect.
        "thing_sources (thing TEXT NOT NULL, aspect TEXT NOT NULL, entity INTEGER)",
    ):
        db.execute(f"CREATE TABLE {table}")


class ThingStore(Store):
    migrations = migrations
    derived_from = ("home", "things")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        # By ref, when a new entity was first studied, and when last. In memory, to spare the card.
        self.young: dict[int, Span] = {}
        self._last_number = Record(self._storage, "last_thing_number", 0)
        self._things = Cached(self._storage, self.derived_from, lambda: self.recognition().things)
        self._limited = Cached(
            self._storage, self.derived_from, lambda: lru_cache(KEPT_SCOPES)(self.things.limited_to)
        )

    def limited_to(self, home: ScopedHome) -> Things:
        return self._limited.get()(home)

    @property
    def things(self) -> Things:
        """Of the whole home."""
        return self._things.get()

    def recognition(self) -> Recognition:
        """Made anew, as its clues take several times the memory of the things."""
        with self._storage.snapshot():
            home = self._stores[HomeStore].home
            ids = home.entity_ids_by_ref
            seen = {ids[ref]: tags for ref, tags in self.behaviours().items() if ref in ids}
            parts = {ids[ref]: part for ref, part in self._parts().items() if ref in ids}
            corrections, former = self.corrections(), FormerIds(parts, self._last_number.get())
        return Recognition(home, seen, corrections, former)

    def behaviours(self) -> dict[int, Keys]:
        return {ref: frozenset(tags.split()) for ref, tags in self._storage.rows("SELECT * FROM behaviours")}

    def save_behaviours(self, studied: Mapping[int, Keys]) -> None:
        with self._storage.write() as db:
            before, present = self.behaviours(), self._stores[HomeStore].home.entity_ids_by_ref
            if changed := [
                ref for ref, tags in studied.items() if ref in present and before.get(ref) != tags
            ]:
                rows = [(ref, " ".join(sorted(studied[ref]))) for ref in changed]
                db.conn.executemany("INSERT OR REPLACE INTO behaviours VALUES (?, ?)", rows)
                self._storage.touch("things")

    def corrections(self) -> dict[str, Correction]:
        """A source that is gone or excluded stays named, under no id that the home has."""
        ids = self._stores[HomeStore].home.entity_ids_by_ref
        sources: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
        for thing, aspect, ref in self._storage.rows("SELECT * FROM thing_sources ORDER BY rowid"):
            named = () if ref is None else (ids.get(ref, ""),)
            sources[thing][aspect] = (*sources[thing].get(aspect, ()), *named)
        return {
            thing: Correction(kind, name, sources[thing], **dict.fromkeys(json.loads(flags), True))
            for thing, kind, name, flags in self._storage.rows("SELECT * FROM thing_corrections")
        }

    def correct(self, thing_id: str, said: Correction) -> None:
        """Takes the place of what was said of it before."""
        refs, flags = self._stores[HomeStore].home.refs, ("is_dismissed", "is_apart")
        with self._storage.write() as db:
            self._drop_corrections("thing = ?", thing_id)
            if said != Correction():
                row = [
                    thing_id,
                    said.kind,
                    said.name,
                    json.dumps([flag for flag in flags if getattr(said, flag)]),
                ]
                db.execute("INSERT INTO thing_corrections VALUES (?, ?, ?, ?)", row)
            for aspect, entity_ids in said.sources.items():
                named: list[int | None] = [refs.get(key, _GONE) for key in entity_ids]
                for ref in named or [None]:
                    db.execute("INSERT INTO thing_sources VALUES (?, ?, ?)", [thing_id, aspect, ref])
            self._storage.touch("things")

    def derive(self) -> None:
        """Notes the ids, so that they hold when entities come and go."""
        things, stored = self.things, self._parts()
        parts = (part for thing in things.all.values() for part in thing.parts)
        current = {things.home.refs[key]: part.part_id for part in parts for key in part.entity_ids}
        changed = [(ref, part_id) for ref, part_id in current.items() if stored.get(ref) != part_id]
        self._storage.db.conn.executemany("INSERT OR REPLACE INTO thing_parts VALUES (?, ?)", changed)
        self._last_number.set(max([self._last_number.get(), *map(number_of, current.values())]))
        for thing in things.all.values():
            if thing.parts and thing.parts[0].part_id != thing.thing_id:
                self._hand_over(thing.thing_id, thing.parts[0].part_id)

    def _hand_over(self, thing_id: str, lead_id: str) -> None:
        """A thing's first part takes over its id, name and sources, which then stay when a plug leaves."""
        corrections = self.corrections()
        giver, lead = (corrections.get(key, Correction()) for key in (thing_id, lead_id))
        swap = "UPDATE thing_parts SET part = iif(part = ?1, ?2, ?1) WHERE part IN (?1, ?2)"
        self._storage.db.execute(swap, [thing_id, lead_id])
        self.correct(thing_id, lead.over(giver))
        self.correct(lead_id, giver.of_the_part)

    def erase(self, erasure: Erasure) -> None:
        db, refs = self._storage.db, [(ref,) for ref in erasure.refs]
        for table in ("behaviours",) if erasure.only_past else ("behaviours", "thing_parts"):
            db.conn.executemany(f"DELETE FROM {table} WHERE entity = ?", refs)
        if not erasure.only_past:
            db.conn.executemany(f"UPDATE thing_sources SET entity = {_GONE} WHERE entity = ?", refs)
            self._drop_corrections(
                "? OR (thing GLOB 'thing_*' AND thing NOT IN (SELECT part FROM thing_parts))",
                erasure.everything,
            )
        self._storage.touch("things")

    def erase_traces(self) -> None:
        """A room may be known only from the names of its entities, and is gone with them."""
        for key in self.corrections().keys() - self.things.all.keys():
            if key.startswith(room_id("")):
                self.correct(key, Correction())

    def merge(self, merge: Merge) -> None:
        """The new entity's device becomes the thing that the old one's was, unless it is the older."""
        db, parts = self._storage.db, self._parts()
        db.execute("DELETE FROM behaviours WHERE entity IN (?, ?)", merge[:2])
        db.execute("UPDATE thing_sources SET entity = ?2 WHERE entity = ?1", merge[:2])
        db.execute("DELETE FROM thing_parts WHERE entity = ?", [merge.old])
        self._storage.touch("things")
        if not (old := parts.get(merge.old)) or old == (new := parts.get(merge.new)):
            return
        corrections, kept = self.corrections(), min(old, new or old, key=number_of)
        before, since = (corrections.get(key or "", Correction()) for key in (old, new))
        db.execute("DELETE FROM thing_parts WHERE part = ?", [old])
        db.execute("UPDATE thing_parts SET part = ? WHERE part = ?", [kept, new])
        db.execute("INSERT OR REPLACE INTO thing_parts VALUES (?, ?)", [merge.new, kept])
        for key in (old, new or old):
            self.correct(key, Correction())
        self.correct(kept, replace(since.over(before), kind=since.kind or before.kind))

    def _parts(self) -> dict[int, str]:
        return dict(self._storage.rows("SELECT entity, part FROM thing_parts"))

    def _drop_corrections(self, condition: str, value: object) -> None:
        for table in ("thing_corrections", "thing_sources"):
            self._storage.db.execute(f"DELETE FROM {table} WHERE {condition}", [value])
