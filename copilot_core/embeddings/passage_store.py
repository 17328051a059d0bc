"""Passages in SQLite, with their vectors and their full-text index."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database, Migrations

from copilot_core.embeddings.local_model import Matrix
from copilot_core.embeddings.passage import Passage, PassageType
from copilot_core.embeddings.vector_index import Mask, Tally
from copilot_core.home.scope import View
from copilot_core.storage.database import Cached, Storage

migrations = Migrations("embeddings")
_COMMON_TERM = 1000
_COLUMNS = "type, key, text, names, place, details, entity_ids, user_id, shown"
_SLOTS = ", ".join("?" for _ in _COLUMNS.split())


@migrations()
def create_passages(db: Database) -> None:
    db.execute(
        """CREATE TABLE passages (
            id INTEGER PRIMARY KEY, type TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL,
            names TEXT NOT NULL, place TEXT NOT NULL, details TEXT NOT NULL,
            entity_ids TEXT NOT NULL, user_id TEXT, shown TEXT NOT NULL, UNIQUE (type, key)
        )"""
    )
    # `serial` only ever grows, so the FAISS index can catch up without reading everything again.
    db.execute(
        """CREATE TABLE vectors (
            serial INTEGER PRIMARY KEY AUTOINCREMENT, passage INTEGER NOT NULL UNIQUE,
            model TEXT NOT NULL, outdated INTEGER NOT NULL DEFAULT 0, vector BLOB NOT NULL
        )"""
    )
    db.execute("CREATE INDEX vectors_by_model ON vectors (model, outdated, passage)")
    db.table("passages").enable_fts(["names", "place", "details"], create_triggers=True, tokenize="ascii")
    db.execute("CREATE VIRTUAL TABLE passage_terms USING fts5vocab(passages_fts, row)")


@dataclass(frozen=True)
class Filter:
    view: View
    types: Collection[PassageType] | None = None
    # Only passages that involve one of these.
    entity_ids: Collection[str] | None = None


class Catalogue:
    """What filtering and scoring need to know of all passages, held in memory."""

    def __init__(
        self, rows: Sequence[tuple[int, str, str, str | None, int]], frequencies: dict[str, int]
    ) -> None:
        self.count, self.frequencies = len(rows), frequencies
        self.vocabulary = [term for term in frequencies if term.isalpha()]
        size = max((row[0] for row in rows), default=0) + 1
        self._by_type: dict[str, Mask] = defaultdict(lambda: np.zeros(size, bool))
        self._by_entity: dict[str, list[int]] = defaultdict(list)
        self._by_user: dict[str, list[int]] = defaultdict(list)
        # The passages of each common term, which take too long to fetch at every search.
        self.postings: dict[str, NDArray[np.int64]] = {}
        self.name_lengths = np.zeros(size, np.float32)
        self.exists: Mask = np.zeros(size, bool)
        for passage_id, passage_type, entity_ids, user_id, name_length in rows:
            self.name_lengths[passage_id] = name_length
            self.exists[passage_id] = self._by_type[passage_type][passage_id] = True
            for entity_id in entity_ids.split():
                self._by_entity[entity_id].append(passage_id)
            if user_id:
                self._by_user[user_id].append(passage_id)

    def allowed(self, wanted: Filter) -> Mask:
        mask = self.exists.copy()
        if wanted.types is not None:
            mask &= np.logical_or.reduce([self._by_type[passage_type] for passage_type in wanted.types])
        if wanted.entity_ids is not None:
            involved = np.zeros_like(mask)
            involved[self._involving(wanted.entity_ids)] = True
            mask &= involved
        mask[self._involving(wanted.view.hidden_entity_ids)] = False
        for user_id, passage_ids in self._by_user.items():
            if not wanted.view.sees((), user_id):
                mask[passage_ids] = False
        return mask

    def _involving(self, entity_ids: Iterable[str]) -> list[int]:
        return [passage_id for entity_id in entity_ids for passage_id in self._by_entity.get(entity_id, ())]


class PassageStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._catalogue = Cached(storage, ["passages"], self._load_catalogue)
        self.counts = Tally(storage, "vectors", "passages", self._count)

    @property
    def catalogue(self) -> Catalogue:
        return self._catalogue.get()

    def replace(self, passage_type: PassageType, passages: Iterable[Passage]) -> None:
        """Make these the passages of a type, writing only what differs."""
        with self._storage.write() as db:
            sql = f"SELECT id, {_COLUMNS} FROM passages WHERE type = ?"
            stored = {row[2]: (row[0], row[1:]) for row in self._storage.rows(sql, passage_type)}
            before = db.conn.total_changes
            for passage in passages:
                passage_id, old = stored.pop(passage.key, (None, None))
                if (row := _to_row(passage)) == old:
                    continue
                if old is None:
                    db.execute(f"INSERT INTO passages ({_COLUMNS}) VALUES ({_SLOTS})", row)
                    continue
                db.execute(
                    f"UPDATE passages SET ({_COLUMNS}) = ({_SLOTS}) WHERE id = ?",
                    (*row, passage_id),
                )
                if passage.text != old[2]:
                    # The old vector is nearly right, and serves until the new one is made.
                    db.execute("UPDATE vectors SET outdated = 1 WHERE passage = ?", [passage_id])
            gone = [(passage_id,) for passage_id, _ in stored.values()]
            db.conn.executemany("DELETE FROM passages WHERE id = ?", gone)
            db.conn.executemany("DELETE FROM vectors WHERE passage = ?", gone)
            if db.conn.total_changes != before:
                self._storage.touch("passages")

    def erase_traces(self) -> None:
        """Deleted text lives on in the full-text index, and old text in outdated vectors."""
        with self._storage.write() as db:
            db.table("passages").rebuild_fts()
            db.execute("DELETE FROM vectors WHERE outdated")
            self._storage.touch("passages")

    def by_ids(self, passage_ids: Collection[int]) -> dict[int, Passage]:
        sql = f"SELECT id, {_COLUMNS} FROM passages WHERE id IN (SELECT value FROM json_each(?))"
        return {row[0]: _from_row(row[1:]) for row in self._storage.rows(sql, json.dumps(list(passage_ids)))}

    def containing(self, term: str) -> NDArray[np.int64]:
        """The ids of the passages that have a term."""
        # A term is letters and digits, so quoting it leaves no search syntax.
        sql = "SELECT group_concat(rowid) FROM passages_fts WHERE passages_fts MATCH ?"
        return np.fromstring(self._storage.value(sql, f'"{term}"') or "", np.int64, sep=",")

    def pending(self, model: str, after_id: int, most: int) -> list[tuple[int, str]]:
        return self._storage.rows(
            "SELECT id, text FROM passages LEFT JOIN vectors ON passage = id "
            "WHERE id > ? AND (model IS NOT ? OR outdated) ORDER BY id LIMIT ?",
            after_id,
            model,
            most,
        )

    def save_vectors(self, model: str, embedded: Sequence[tuple[int, str]], vectors: Matrix) -> None:
        with self._storage.write() as db:
            # A passage may have changed, or been forgotten, while it was being embedded.
            db.conn.executemany(
                "INSERT OR REPLACE INTO vectors (passage, model, vector) "
                "SELECT id, ?, ? FROM passages WHERE id = ? AND text = ?",
                [(model, vector.tobytes(), *row) for row, vector in zip(embedded, vectors, strict=True)],
            )

    def _count(self, model: str | None) -> tuple[int, int]:
        vectors = self._storage.value("SELECT count(*) FROM vectors WHERE model = coalesce(?, model)", model)
        done = self._storage.value("SELECT count(*) FROM vectors WHERE model = ? AND outdated = 0", model)
        return vectors, max(0, self.catalogue.count - done)

    def _load_catalogue(self) -> Catalogue:
        rows = self._storage.rows("SELECT id, type, entity_ids, user_id, length(names) FROM passages")
        catalogue = Catalogue(rows, dict(self._storage.rows("SELECT term, doc FROM passage_terms")))
        common = (term for term, count in catalogue.frequencies.items() if count >= _COMMON_TERM)
        catalogue.postings = {term: self.containing(term) for term in common}
        return catalogue


def _to_row(passage: Passage) -> tuple[str | None, ...]:
    fields = (passage.type, passage.key, passage.text, passage.names, passage.place, passage.details)
    return (*fields, " ".join(passage.entity_ids), passage.user_id, passage.shown)


def _from_row(row: Sequence[Any]) -> Passage:
    passage_type, key, text, names, place, details, entity_ids, user_id, shown = row
    return Passage(passage_type, key, text, names, place, details, tuple(entity_ids.split()), user_id, shown)
