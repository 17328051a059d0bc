"""Which findings were dismissed, and which announced. The findings themselves are not stored."""

from collections.abc import Collection, Iterable
from typing import Literal

from sqlite_utils import Database, Migrations

from copilot_core.checkup.model import Key
from copilot_core.storage.database import Storage

_UNORDERED = ("conflict", "opposed", "loop")

migrations = Migrations("checkup")


@migrations()
def create_finding_marks(db: Database) -> None:
    columns = {"mark": str, "topic": str, "first": str, "second": str, "at": float}
    db.table("finding_marks").create(columns, pk=("mark", "topic", "first", "second"))


@migrations()
def narrow_dismissals(db: Database) -> None:
    """They named only a subject. Which finding was meant is settled when one is found."""
    db.execute("UPDATE finding_marks SET mark = 'inherited' WHERE mark = 'dismissed'")
    db.execute(
        "INSERT INTO finding_marks SELECT 'dismissed', 'silent', first, '', at FROM finding_marks "
        "WHERE (mark, topic) = ('inherited', 'lapse') AND first NOT GLOB '*[^0-9]*'"
    )


class MarkedKeys:
    """The keys that bear one mark. `inherited` ones are dismissals made in release 0.1.0."""

    def __init__(self, storage: Storage, mark: Literal["dismissed", "inherited", "announced"]) -> None:
        self._storage, self._mark = storage, mark

    def all(self) -> dict[Key, float]:
        """Each key, with the time at which it was marked."""
        sql = "SELECT topic, first, second, at FROM finding_marks WHERE mark = ?"
        return {Key(*key): at for *key, at in self._storage.rows(sql, self._mark)}

    def add(self, keys: Iterable[Key], at: float) -> None:
        with self._storage.write() as db:
            db.conn.executemany(
                "INSERT OR IGNORE INTO finding_marks VALUES (?, ?, ?, ?, ?)",
                [(self._mark, *key, at) for key in keys],
            )

    def remove(self, keys: Iterable[Key]) -> None:
        with self._storage.write() as db:
            db.conn.executemany(
                "DELETE FROM finding_marks WHERE (mark, topic, first, second) = (?, ?, ?, ?)",
                [(self._mark, *key) for key in keys],
            )

    def merge(self, old: int, new: int) -> None:
        for key, at in self.all().items():
            if str(old) in key[1:]:
                refs = [str(new) if part == str(old) else part for part in key[1:]]
                self.remove([key])
                self.add([Key(key.topic, *(sorted(refs, key=int) if key.topic in _UNORDERED else refs))], at)

    def erase(self, refs_or_digests: Collection[int | str]) -> None:
        names = set(map(str, refs_or_digests))
        self.remove([key for key in self.all() if not names.isdisjoint(key[1:])])
