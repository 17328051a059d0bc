"""What comes with a sensor's readings and seldom changes. Each reading names it by a number."""

from typing import NamedTuple

from copilot_core.storage.database import Storage


class Tag(NamedTuple):
    unit: str | None
    initial: bool = False
    cause: int | None = None


class Tags:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def of(self, ref: int) -> dict[int, Tag]:
        """Empty for an entity that has never had readings or figures."""
        rows = self._storage.rows("SELECT id, unit, initial, cause FROM tags WHERE entity = ?", ref)
        return {number: Tag(unit, bool(initial), cause) for number, unit, initial, cause in rows}

    def number(self, ref: int, tag: Tag) -> int:
        sql = "SELECT id FROM tags WHERE entity = ? AND unit IS ? AND initial = ? AND cause IS ?"
        if known := self._storage.value(sql, ref, *tag):
            return int(known)
        db = self._storage.db
        # What came without a unit is in the first that we hear of, whatever the unit is later.
        db.execute("UPDATE tags SET unit = ? WHERE entity = ? AND unit IS NULL", [tag.unit, ref])
        return int(db.execute("INSERT INTO tags VALUES (NULL, ?, ?, ?, ?)", [ref, *tag]).lastrowid or 0)
