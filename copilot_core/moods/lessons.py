"""What users told us: corrections of the mood, and preferences in their own words."""

import json
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from sqlite_utils import Database, Migrations

from copilot_core.errors import InvalidRequestError
from copilot_core.language.reading import is_generic, says
from copilot_core.storage.database import Cached, Storage

_CORRECTIONS_KEPT = 500
MOST_PREFERENCES = 500

migrations = Migrations("moods")


@migrations()
def create_lessons(db: Database) -> None:
    columns = {"id": str, "at": float, "user_id": str, "refs": str, "mood": str, "zone_id": str, "text": str}
    db.table("lessons").create(columns, pk="id")


@dataclass(frozen=True)
class Lesson:
    """With `text` a preference and the entities it names; without, a correction and what was then in use."""

    id: str
    at: float
    user_id: str | None
    refs: tuple[int, ...]
    mood: str | None = None
    zone_id: str | None = None
    text: str | None = None


class LessonStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._all = Cached(storage, ["lessons"], self._load)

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
            self.delete([lesson.id for lesson in self.corrections[:-_CORRECTIONS_KEPT]])

    def remember(self, text: str, refs: Sequence[int], user_id: str | None, now: float) -> Lesson:
        with self._storage.write():
            known = self.preferences
            if same := next(
                (lesson for lesson in known if (lesson.text, lesson.user_id) == (text, user_id)), None
            ):
                return same
            if len(known) >= MOST_PREFERENCES:
                raise InvalidRequestError(
                    f"There are {MOST_PREFERENCES} preferences already. Forget some first."
                )
            self._write(lesson := Lesson(secrets.token_hex(5), now, user_id, tuple(refs), text=text))
        return lesson

    def delete(self, lesson_ids: Collection[str]) -> None:
        if lesson_ids:
            with self._storage.write() as db:
                db.conn.executemany("DELETE FROM lessons WHERE id = ?", [(key,) for key in lesson_ids])
                self._storage.touch("lessons")

    def merge(self, old: int, new: int) -> None:
        for lesson in self._all.get():
            if old in lesson.refs:
                self._write(replace(lesson, refs=tuple({new if ref == old else ref for ref in lesson.refs})))

    def erase(self, refs: Collection[int], user_ids: Collection[str], names: Collection[str]) -> None:
        """A preference that speaks of something erased goes whole; a correction only loses that device."""
        for lesson in self._all.get():
            rest = tuple(ref for ref in lesson.refs if ref not in refs)
            names_one = any(
                says(lesson.text or lesson.zone_id or "", name) for name in names if not is_generic(name)
            )
            if lesson.user_id in user_ids or names_one or (lesson.text and rest != lesson.refs):
                self.delete([lesson.id])
            elif rest != lesson.refs:
                self._write(replace(lesson, refs=rest))

    def erase_all(self) -> None:
        self.delete([lesson.id for lesson in self._all.get()])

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
