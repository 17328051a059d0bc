"""Keeps what users told us, and the steadied moods of the sensors."""

import json
import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlite_utils import Database, Migrations

from copilot_core.embeddings.state_text import PassageWriter
from copilot_core.embeddings.store import PassageStore
from copilot_core.errors import InvalidRequestError
from copilot_core.habits.store import HabitStore
from copilot_core.home.store import HomeStore
from copilot_core.knowledge_graph.store import GraphStore
from copilot_core.language.tokens import is_generic, says
from copilot_core.moods.edges import build_moods
from copilot_core.moods.lessons import Lesson
from copilot_core.moods.steadying import SteadyMoods
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores

_CORRECTIONS_KEPT = 500
MOST_PREFERENCES = 500

migrations = Migrations("moods")


@migrations()
def create_lessons(db: Database) -> None:
    columns = {"id": str, "at": float, "user_id": str, "refs": str, "mood": str, "zone_id": str, "text": str}
    db.table("lessons").create(columns, pk="id")


class MoodStore(Store):
    migrations = migrations
    derived_from = ("home", "habits", "lessons")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self.steady = SteadyMoods()
        self._all = Cached(self._storage, ["lessons"], self._load)

    @property
    def corrections(self) -> list[Lesson]:
        """Oldest first."""
        return [lesson for lesson in self._all.get() if lesson.text is None]

    @property
    def preferences(self) -> list[Lesson]:
        return [lesson for lesson in self._all.get() if lesson.text is not None]

    def correct(
        self, mood: str, zone_id: str | None, refs: Sequence[int], user_id: str | None, now: float
    ) -> None:
        with self._storage.write():
            self._write(Lesson(secrets.token_hex(5), now, user_id, tuple(refs), mood, zone_id))
            self._delete([lesson.id for lesson in self.corrections[:-_CORRECTIONS_KEPT]])

    def remember(self, text: str, refs: Sequence[int], user_id: str | None, now: float) -> Lesson:
        with self._storage.write():
            known = self.preferences
            for lesson in known:
                if (lesson.text, lesson.user_id) == (text, user_id):
                    return lesson
            if len(known) >= MOST_PREFERENCES:
                raise InvalidRequestError(
                    f"There are {MOST_PREFERENCES} preferences already. Forget some first."
                )
            self._write(lesson := Lesson(secrets.token_hex(5), now, user_id, tuple(refs), text=text))
        return lesson

    def derive(self) -> None:
        homes, knowledge = self._stores[HomeStore], self._stores[HabitStore].knowledge
        self._stores[GraphStore].replace(
            "moods", build_moods(homes.home, knowledge, self.corrections, self.preferences)
        )
        writer, entries, passages = PassageWriter(homes.home), homes.registry.directory.by_ref, []
        for lesson in self.preferences:
            named = [entries[ref] for ref in lesson.refs]
            if all(entry.status != "hidden" for entry in named):
                present = tuple(entry.entity.entity_id for entry in named if entry.status == "present")
                passages.append(writer.remembered(lesson.id, lesson.text or "", present, lesson.user_id))
        self._stores[PassageStore].replace("moods", passages)

    def merge(self, merge: Merge) -> None:
        for lesson in self._all.get():
            if merge.old in lesson.refs:
                refs = {merge.new if ref == merge.old else ref for ref in lesson.refs}
                self._write(replace(lesson, refs=tuple(refs)))

    def erase(self, erasure: Erasure) -> None:
        """A preference that speaks of something erased goes whole; a correction only loses that device."""
        names = [] if erasure.everything else [name for name in erasure.names if not is_generic(name)]
        for lesson in self._all.get():
            rest = tuple(ref for ref in lesson.refs if ref not in erasure.refs)
            is_named = f"preference:{lesson.id}" in erasure.identifiers or lesson.user_id in erasure.user_ids
            names_one = any(says(lesson.text or lesson.zone_id or "", name) for name in names)
            if erasure.everything or is_named or names_one or (lesson.text and rest != lesson.refs):
                self._delete([lesson.id])
            elif rest != lesson.refs:
                self._write(replace(lesson, refs=rest))

    def _delete(self, lesson_ids: Collection[str]) -> None:
        if lesson_ids:
            with self._storage.write() as db:
                db.conn.executemany("DELETE FROM lessons WHERE id = ?", [(key,) for key in lesson_ids])
                self._storage.touch("lessons")

    def _write(self, lesson: Lesson) -> None:
        with self._storage.write() as db:
            db.table("lessons").upsert({**vars(lesson), "refs": json.dumps(lesson.refs)}, pk="id")
            self._storage.touch("lessons")

    def _load(self) -> list[Lesson]:
        rows = self._storage.rows(
            "SELECT id, at, user_id, refs, mood, zone_id, text FROM lessons ORDER BY at"
        )
        return [
            Lesson(key, at, user_id, tuple(json.loads(refs)), *rest) for key, at, user_id, refs, *rest in rows
        ]
