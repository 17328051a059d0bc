"""Keeps what users told us, and the debounced moods of the sensors."""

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
from copilot_core.moods.debouncing import DebouncedMoods
from copilot_core.moods.edges import build_moods
from copilot_core.moods.feedback import Feedback
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores
from copilot_core.things.store import ThingStore

_CORRECTIONS_KEPT = 500
MOST_PREFERENCES = 500

migrations = Migrations("moods")


@migrations()
def create_lessons(db: Database) -> None:
    columns = {"id": str, "at": float, "user_id": str, "refs": str, "mood": str, "zone_id": str, "text": str}
    db.table("lessons").create(columns, pk="id")


class MoodStore(Store):
    migrations = migrations
    derived_from = ("home", "habits", "things", "lessons")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self.debounced = DebouncedMoods()
        self._all = Cached(self._storage, ["lessons"], self._load)

    @property
    def corrections(self) -> list[Feedback]:
        """Oldest first."""
        return [feedback for feedback in self._all.get() if feedback.text is None]

    @property
    def preferences(self) -> list[Feedback]:
        return [feedback for feedback in self._all.get() if feedback.text is not None]

    def correct(
        self, mood: str, zone_id: str | None, refs: Sequence[int], user_id: str | None, now: float
    ) -> None:
        with self._storage.write():
            self._write(Feedback(secrets.token_hex(5), now, user_id, tuple(refs), mood, zone_id))
            self._delete([feedback.id for feedback in self.corrections[:-_CORRECTIONS_KEPT]])

    def remember(self, text: str, refs: Sequence[int], user_id: str | None, now: float) -> Feedback:
        with self._storage.write():
            known = self.preferences
            for feedback in known:
                if (feedback.text, feedback.user_id) == (text, user_id):
                    return feedback
            if len(known) >= MOST_PREFERENCES:
                raise InvalidRequestError(
                    f"There are {MOST_PREFERENCES} preferences already. Forget some first."
                )
            self._write(feedback := Feedback(secrets.token_hex(5), now, user_id, tuple(refs), text=text))
        return feedback

    def derive(self) -> None:
        homes, knowledge = self._stores[HomeStore], self._stores[HabitStore].knowledge
        self._stores[GraphStore].replace(
            "moods",
            build_moods(self._stores[ThingStore].things, knowledge, self.corrections, self.preferences),
        )
        writer, entries, passages = PassageWriter(homes.home), homes.registry.directory.by_ref, []
        for feedback in self.preferences:
            named = [entries[ref] for ref in feedback.refs]
            if all(entry.status != "hidden" for entry in named):
                present = tuple(entry.entity.entity_id for entry in named if entry.status == "present")
                passages.append(
                    writer.remembered(feedback.id, feedback.text or "", present, feedback.user_id)
                )
        self._stores[PassageStore].replace("moods", passages)

    def merge(self, merge: Merge) -> None:
        for feedback in self._all.get():
            if merge.old in feedback.refs:
                refs = {merge.new if ref == merge.old else ref for ref in feedback.refs}
                self._write(replace(feedback, refs=tuple(refs)))

    def erase(self, erasure: Erasure) -> None:
        """A preference that speaks of something erased goes whole; a correction only loses that device."""
        names = [] if erasure.everything else [name for name in erasure.names if not is_generic(name)]
        for feedback in self._all.get():
            rest = tuple(ref for ref in feedback.refs if ref not in erasure.refs)
            is_named = f"preference:{feedback.id}" in erasure.identifiers
            is_named |= feedback.user_id in erasure.user_ids
            names_one = any(says(feedback.text or feedback.zone_id or "", name) for name in names)
            if erasure.everything or is_named or names_one or (feedback.text and rest != feedback.refs):
                self._delete([feedback.id])
            elif rest != feedback.refs:
                self._write(replace(feedback, refs=rest))

    def _delete(self, feedback_ids: Collection[str]) -> None:
        if feedback_ids:
            with self._storage.write() as db:
                db.conn.executemany("DELETE FROM lessons WHERE id = ?", [(key,) for key in feedback_ids])
                self._storage.touch("lessons")

    def _write(self, feedback: Feedback) -> None:
        with self._storage.write() as db:
            db.table("lessons").upsert({**vars(feedback), "refs": json.dumps(feedback.refs)}, pk="id")
            self._storage.touch("lessons")

    def _load(self) -> list[Feedback]:
        rows = self._storage.rows(
            "SELECT id, at, user_id, refs, mood, zone_id, text FROM lessons ORDER BY at"
        )
        return [
            Feedback(key, at, user_id, tuple(json.loads(refs)), *rest)
            for key, at, user_id, refs, *rest in rows
        ]
