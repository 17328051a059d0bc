"""The latest news."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from sqlite_utils import Database, Migrations

from copilot_core.storage.store import Erasure, Store

MOST_AT_ONCE = 3
_KEPT = 10

NewsType = Literal["suggestion", "trial_finished", "finding"]
migrations = Migrations("news")


@migrations()
def create_news(db: Database) -> None:
    # AUTOINCREMENT: listeners tell by its number whether an item is new.
    db.execute(
        "CREATE TABLE news (number INTEGER PRIMARY KEY AUTOINCREMENT, type TEXT NOT NULL, id TEXT NOT NULL, "
        "title TEXT, entity_ids TEXT NOT NULL)"
    )
    for (stored,) in db.execute("SELECT value FROM facts WHERE name = 'news'").fetchall():
        for number, kind, key, *more in json.loads(stored):
            title, entity_ids = more or (None, ())
            db.execute(
                "INSERT INTO news VALUES (?, ?, ?, ?, ?)", [number, kind, key, title, " ".join(entity_ids)]
            )
    db.execute("DELETE FROM facts WHERE name = 'news'")


class News(NamedTuple):
    type: NewsType
    id: str
    # For a finding, which is not stored itself: its title, and the entities that this names.
    title: str | None = None
    entity_ids: tuple[str, ...] = ()


class NewsStore(Store):
    migrations = migrations

    def latest(self) -> dict[int, News]:
        """By number, oldest first."""
        rows = self._storage.rows("SELECT * FROM news ORDER BY number")
        return {number: News(kind, key, title, tuple(ids.split())) for number, kind, key, title, ids in rows}

    def tell(self, news: Iterable[News]) -> None:
        with self._storage.write() as db:
            rows = [(*each[:3], " ".join(each.entity_ids)) for each in news]
            db.conn.executemany("INSERT INTO news VALUES (NULL, ?, ?, ?, ?)", rows)
            db.execute("DELETE FROM news WHERE number <= (SELECT max(number) FROM news) - ?", [_KEPT])

    def erase(self, erasure: Erasure) -> None:
        """All titles, as one may name an entity by an id that it no longer has."""
        self._storage.db.execute("UPDATE news SET title = NULL, entity_ids = ''")
