"""Passages in SQLite, with their vectors and their full-text index."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database, Migrations

from copilot_core.embeddings.catalogue import PassageCatalogue
from copilot_core.embeddings.embedder import EmbedderLoader
from copilot_core.embeddings.local_model import Matrix
from copilot_core.embeddings.passage import Passage
from copilot_core.embeddings.state_text import PassageWriter
from copilot_core.embeddings.thing_text import names_given, thing_passages
from copilot_core.embeddings.vector_index import VectorTable
from copilot_core.habits.store import HabitStore
from copilot_core.history.reader import HistoryReader
from copilot_core.history.store import EventStore
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.home.store import HomeStore
from copilot_core.progress import Progress
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Store, Stores
from copilot_core.things.store import ThingStore

migrations = Migrations("embeddings")
_COMMON_TERM = 1000
_TEXTS_AT_ONCE = 32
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


@migrations()
def add_owners(db: Database) -> None:
    db.execute("ALTER TABLE passages ADD COLUMN owner TEXT NOT NULL DEFAULT 'habits'")
    db.execute("UPDATE passages SET owner = 'states' WHERE type = 'state_snapshot'")
    db.execute("UPDATE passages SET owner = 'moods' WHERE type = 'user_pref' AND NOT instr(key, ':')")


class PassageStore(Store):
    migrations = migrations
    derived_from = ("home", "habits", "things")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self.loader = EmbedderLoader()
        self.vectors = VectorTable(self._storage, "vectors", "passages", self.loader, self._count)
        self._catalogue = Cached(self._storage, ["passages"], self._load_catalogue)
        self._states_at = Record(self._storage, "states_at_count", -1)
        self._embedded_for: tuple[str, PassageCatalogue] | None = None

    @property
    def catalogue(self) -> PassageCatalogue:
        return self._catalogue.get()

    def derive(self) -> None:
        writer, knowledge = PassageWriter(self._stores[HomeStore].home), self._stores[HabitStore].knowledge
        patterns = (writer.pattern(habit) for habit in knowledge.habits if habit.status != "faded")
        preferences = map(writer.preference, knowledge.preferences)
        self.replace("habits", [*patterns, *preferences, *writer.contexts(knowledge.holding)])
        self.replace("things", thing_passages(self._stores[ThingStore].things))
        self._states_at.set(self._stores[EventStore].count)
        self.replace("states", self._state_passages())

    def follow_states(self) -> None:
        """Put the entities' present states into their passages. Events wait only for what has changed."""
        with self._storage.snapshot():
            count, revisions = self._stores[EventStore].count, self._revisions()
            if count == self._states_at.get():
                return
            passages = self._state_passages()
        with self._storage.write():
            # Otherwise they were derived anew meanwhile, perhaps without something that is forgotten.
            if self._revisions() == revisions:
                self._states_at.set(count)
                self.replace("states", passages)

    def _revisions(self) -> list[str]:
        return [self._storage.revision(topic) for topic in ("home", "things")]

    def _state_passages(self) -> list[Passage]:
        home, history = self._stores[HomeStore].home, Readers(self._stores, ADMIN)[HistoryReader]
        write = PassageWriter(home).state_snapshot
        told = names_given(self._stores[ThingStore].things)
        # Readings and free text change all day, and each change would cost an embedding.
        return [
            write(each, None if each.domain == "sensor" else history.current_state(key), told.get(key, ()))
            for key, each in home.entities.items()
        ]

    def replace(self, owner: str, passages: Iterable[Passage]) -> None:
        """Make these the owner's passages, writing only what differs."""
        with self._storage.write() as db:
            sql = f"SELECT id, {_COLUMNS} FROM passages WHERE owner = ?"
            stored = {row[1:3]: (row[0], row[1:]) for row in self._storage.rows(sql, owner)}
            before = db.conn.total_changes
            for passage in passages:
                passage_id, old = stored.pop((passage.type, passage.key), (None, None))
                if (row := _to_row(passage)) == old:
                    continue
                if old is None:
                    sql = f"INSERT INTO passages ({_COLUMNS}, owner) VALUES ({_SLOTS}, ?)"
                    db.execute(sql, (*row, owner))
                    continue
                db.execute(f"UPDATE passages SET ({_COLUMNS}) = ({_SLOTS}) WHERE id = ?", (*row, passage_id))
                if passage.text != old[2]:
                    # The old vector is nearly right, and serves until the new one is made.
                    db.execute("UPDATE vectors SET outdated = 1 WHERE passage = ?", [passage_id])
            gone = [(passage_id,) for passage_id, _ in stored.values()]
            db.conn.executemany("DELETE FROM passages WHERE id = ?", gone)
            db.conn.executemany("DELETE FROM vectors WHERE passage = ?", gone)
            if db.conn.total_changes != before:
                self._storage.touch("passages")

    def erase_traces(self) -> None:
        self._storage.db.table("passages").rebuild_fts()
        # An outdated vector was made of a text that may have named what is erased.
        self._storage.db.execute("DELETE FROM vectors WHERE outdated")
        self._storage.touch("passages")

    def by_ids(self, passage_ids: Collection[int]) -> dict[int, Passage]:
        sql = f"SELECT id, {_COLUMNS} FROM passages WHERE id IN (SELECT value FROM json_each(?))"
        return {row[0]: _from_row(row[1:]) for row in self._storage.rows(sql, json.dumps(list(passage_ids)))}

    def containing(self, term: str) -> NDArray[np.int64]:
        """The ids of the passages that have a term."""
        # A term is letters and digits, so quoting it leaves no search syntax.
        sql = "SELECT group_concat(rowid) FROM passages_fts WHERE passages_fts MATCH ?"
        return np.fromstring(self._storage.value(sql, f'"{term}"') or "", np.int64, sep=",")

    def embed_pending(self, progress: Progress, should_stop: Callable[[], bool] = bool) -> None:
        """Embed what is new, changed, or was embedded by another model."""
        embedder = self.loader.embedder
        if not embedder or (state := (embedder.identity, self.catalogue)) == self._embedded_for:
            return
        model, done, last_id, total = embedder.identity, 0, 0, self.vectors.counts()[1]
        sql = (
            "SELECT id, text FROM passages LEFT JOIN vectors ON passage = id "
            f"WHERE id > ? AND (model IS NOT ? OR outdated) ORDER BY id LIMIT {_TEXTS_AT_ONCE}"
        )
        while not should_stop() and (batch := self._storage.rows(sql, last_id, model)):
            if (vectors := self.loader.embed(embedder, [text for _, text in batch])) is None:
                return
            self._save_vectors(model, batch, vectors)
            done, last_id = done + len(batch), batch[-1][0]
            progress("Embedding", done, max(total, done))
        self.vectors.index_of(embedder)
        self._embedded_for = None if should_stop() else state

    def _save_vectors(self, model: str, embedded: Sequence[tuple[int, str]], vectors: Matrix) -> None:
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

    def _load_catalogue(self) -> PassageCatalogue:
        rows = self._storage.rows("SELECT id, type, entity_ids, user_id, length(names) FROM passages")
        catalogue = PassageCatalogue(rows, dict(self._storage.rows("SELECT term, doc FROM passage_terms")))
        common = (term for term, count in catalogue.frequencies.items() if count >= _COMMON_TERM)
        catalogue.postings = {term: self.containing(term) for term in common}
        return catalogue


def _to_row(passage: Passage) -> tuple[str | None, ...]:
    fields = (passage.type, passage.key, passage.text, passage.names, passage.place, passage.details)
    return (*fields, " ".join(passage.entity_ids), passage.user_id, passage.shown)


def _from_row(row: Sequence[Any]) -> Passage:
    passage_type, key, text, names, place, details, entity_ids, user_id, shown = row
    return Passage(passage_type, key, text, names, place, details, tuple(entity_ids.split()), user_id, shown)
