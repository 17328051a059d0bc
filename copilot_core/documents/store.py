"""Documents in SQLite, with their chunks, vectors and full-text index."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from copilot_core.documents import schema
from copilot_core.documents.catalogue import Catalogue
from copilot_core.documents.content import Content, unpacked
from copilot_core.documents.model import Block, Chunk, Chunking, Document, DocumentPassage, FileProgress, Tie
from copilot_core.documents.ties import Ties, build_documents
from copilot_core.embeddings.store import PassageStore
from copilot_core.embeddings.vector_index import VectorTable
from copilot_core.home.scope import ScopedHome
from copilot_core.home.store import HomeStore
from copilot_core.knowledge_graph.store import GraphStore
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores

TOPIC = "documents"
_LISTED = "(SELECT value FROM json_each(?))"
_CHUNK = "t.text, c.section, c.page, c.has_tables, c.has_images"


class DocumentStore(Store):
    migrations = schema.migrations
    derived_from = ("home", TOPIC)

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        storage, self._homes, self.loader = stores.storage, stores[HomeStore], stores[PassageStore].loader
        self.vectors = VectorTable(storage, "document_vectors", TOPIC, self.loader, self._count)
        # By thread: how far the file is that it adds.
        self.being_added: dict[int, FileProgress] = {}
        self._documents = Cached(storage, [TOPIC], self._load_documents)
        self._catalogue = Cached(storage, [TOPIC], self._load_catalogue)
        self._ties: Ties | None = None
        self._has_deleted_texts = Record(storage, "document_texts_deleted", True)
        stores[GraphStore].visible_ids["document"] = lambda asker: {
            each.id for each in self.visible(asker.home)
        }

    @property
    def ties(self) -> Ties:
        home, ties = self._homes.home, self._ties
        if ties is None or ties.home is not home:
            ties = self._ties = Ties(home, self._homes.registry.directory)
        return ties

    @property
    def documents(self) -> Mapping[str, Document]:
        return self._documents.get()

    @property
    def catalogue(self) -> Catalogue:
        return self._catalogue.get()

    def visible(self, home: ScopedHome) -> list[Document]:
        own = [d for d in self.documents.values() if d.is_shared or home.scope.may_see_person(d.added_by)]
        if not own:
            return []
        ties = self.ties
        return [document for document in own if ties.is_visible(document.tie, home)]

    def derive(self) -> None:
        self._stores[GraphStore].replace("documents", build_documents(self.documents.values(), self.ties))

    def merge(self, merge: Merge) -> None:
        """Moves the old entity's documents, and its device's once that has no entities left."""
        ties = self.ties
        for document in self.documents.values():
            tie = document.tie
            is_replaced = tie.device_id and tie.device_id == merge.old_device_id and not ties.entity_ids(tie)
            if is_replaced or tie.ref == merge.old:
                self.describe(replace(document, tie=ties.tie_of(merge.new)._replace(area_id=tie.area_id)))

    def erase(self, erasure: Erasure) -> None:
        ties, gone = self.ties, []
        for document in self.documents.values():
            tie = document.tie
            names = {f"device:{tie.device_id}", f"area:{ties.area_id(tie)}"}
            loses_its_subject = not names.isdisjoint(erasure.identifiers) or ties.ends_with(tie, erasure.refs)
            if erasure.everything or (loses_its_subject and not erasure.only_past):
                gone.append(document)
            elif document.added_by in erasure.user_ids:
                self.describe(replace(document, added_by=None))
        self.delete(gone)

    def erase_traces(self) -> None:
        # It takes seconds for a large library, and is needed only if texts have gone.
        if self._has_deleted_texts.set(False):
            self._storage.db.table("document_texts").rebuild_fts()

    def save(self, document: Document, content: Content) -> None:
        """Add a document, or replace its last version. The texts that both have keep their vectors."""
        with self._storage.write() as db:
            former = self._unlink([document.id])
            # Not `OR IGNORE`, which would use up an id for each text that is there already.
            db.conn.executemany(
                "INSERT INTO document_texts (digest, text, terms) SELECT ?1, ?2, ?3 "
                "WHERE NOT EXISTS (SELECT 1 FROM document_texts WHERE digest = ?1)",
                [(piece.digest, piece.chunk.text, piece.terms) for piece in content.pieces],
            )
            db.conn.executemany(
                "INSERT INTO document_chunks SELECT ?, ?, id, ?, ?, ?, ? "
                "FROM document_texts WHERE digest = ?",
                [
                    (document.id, at, *piece.chunk[1:], piece.digest)
                    for at, piece in enumerate(content.pieces)
                ],
            )
            db.execute("INSERT INTO document_contents VALUES (?, ?)", [document.id, content.packed])
            self.describe(document)
            self._delete_unused(former)

    def describe(self, document: Document) -> None:
        row = {**vars(document), **document.tie._asdict()}
        row["chunk_size"], row["chunk_overlap"] = row.pop("chunking")
        del row["tie"]
        with self._storage.write() as db:
            db.table("documents").insert(row, replace=True)
            self._storage.touch(TOPIC)

    def delete(self, documents: Collection[Document]) -> None:
        if documents:
            with self._storage.write():
                self._delete_unused(self._unlink([document.id for document in documents]))
                self._storage.touch(TOPIC)

    def blocks(self, document: Document) -> list[Block]:
        return unpacked(
            self._storage.value("SELECT packed FROM document_contents WHERE document = ?", document.id)
        )

    def passages(self, text_ids: Collection[int], among: Sequence[Document]) -> dict[int, DocumentPassage]:
        """By text id: where it first stands in the first of the documents that has it."""
        ranks = {document.id: rank for rank, document in enumerate(among)}
        rows = self._storage.rows(
            f"SELECT t.id, c.document, min(c.position), {_CHUNK} FROM document_texts t "
            f"JOIN document_chunks c ON c.text_id = t.id WHERE t.id IN {_LISTED} GROUP BY t.id, c.document",
            json.dumps(list(text_ids)),
        )
        rows = sorted((row for row in rows if row[1] in ranks), key=lambda row: -ranks[row[1]])
        return {row[0]: DocumentPassage(among[ranks[row[1]]], row[2], _chunk(row[3:])) for row in rows}

    def containing(self, terms: Iterable[str]) -> NDArray[np.int64]:
        """The ids of the texts that have any of the terms or phrases."""
        # A term is letters and digits, so quoting it leaves no search syntax.
        if not (query := " OR ".join(f'"{term}"' for term in terms)):
            return np.zeros(0, np.int64)
        sql = "SELECT group_concat(rowid) FROM document_texts_fts WHERE document_texts_fts MATCH ?"
        return _ids(self._storage.value(sql, query))

    def embedded(self, digests: Iterable[str], model: str) -> dict[str, bytes]:
        sql = (
            "SELECT digest, vector FROM document_texts JOIN document_vectors ON passage = id "
            f"WHERE digest IN {_LISTED} AND +model = ?"
        )
        return dict(self._storage.rows(sql, json.dumps(list(digests)), model))

    def save_vectors(self, vectors: Mapping[str, bytes], model: str) -> None:
        """By digest. A text may have been removed while it was being embedded."""
        with self._storage.write() as db:
            db.conn.executemany(
                "INSERT OR REPLACE INTO document_vectors (passage, model, vector) SELECT id, ?1, ?2 "
                "FROM document_texts WHERE digest = ?3 "
                "AND NOT EXISTS (SELECT 1 FROM document_vectors WHERE passage = id AND model = ?1)",
                [(model, vector, digest) for digest, vector in vectors.items()],
            )

    def waiting(self, model: str, most: int) -> dict[str, Chunk]:
        """By digest: texts that this model has not embedded."""
        rows = self._storage.rows(
            f"SELECT t.digest, {_CHUNK} FROM document_chunks c JOIN document_texts t ON t.id = c.text_id "
            "WHERE c.text_id NOT IN (SELECT passage FROM document_vectors WHERE model = ?) LIMIT ?",
            model,
            most,
        )
        return {row[0]: _chunk(row[1:]) for row in rows}

    def _count(self, model: str | None) -> tuple[int, int]:
        sql = "SELECT count(*) FROM document_vectors WHERE model = coalesce(?, model)"
        vectors = self._storage.value(sql, model)
        return vectors, self._storage.value("SELECT count(*) FROM document_texts") - vectors

    def _unlink(self, document_ids: Sequence[str]) -> list[int]:
        """Returns the ids of the texts that they had."""
        wanted = json.dumps(document_ids)
        texts = self._storage.rows(f"SELECT text_id FROM document_chunks WHERE document IN {_LISTED}", wanted)
        self._storage.db.execute(f"DELETE FROM documents WHERE id IN {_LISTED}", [wanted])
        for table in ("document_chunks", "document_contents"):
            self._storage.db.execute(f"DELETE FROM {table} WHERE document IN {_LISTED}", [wanted])
        return [row[0] for row in texts]

    def _delete_unused(self, text_ids: Sequence[int]) -> None:
        unused = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT text_id FROM document_chunks)"
        for table, key in (("document_texts", "id"), ("document_vectors", "passage")):
            self._storage.db.execute(f"DELETE FROM {table} WHERE {key} IN ({unused})", [json.dumps(text_ids)])
        if text_ids:
            self._has_deleted_texts.set(True)

    def _load_documents(self) -> dict[str, Document]:
        documents = {}
        for row in self._storage.db.query("SELECT * FROM documents ORDER BY collection, file, id"):
            chunking = Chunking(row.pop("chunk_size"), row.pop("chunk_overlap"))
            tie = Tie(*map(row.pop, Tie._fields))
            documents[row["id"]] = Document(**row, chunking=chunking, tie=tie)
        return documents

    def _load_catalogue(self) -> Catalogue:
        # One string a query keeps the work in SQLite, where it holds up no other thread.
        texts = self._storage.rows(
            "SELECT document, group_concat(text_id) FROM document_chunks GROUP BY document"
        )
        terms = self._storage.value("SELECT group_concat(term, ' ') FROM document_terms") or ""
        return Catalogue(self.documents, {key: _ids(ids) for key, ids in texts}, sorted(terms.split()))


def _ids(listed: str | None) -> NDArray[np.int64]:
    return np.fromstring(listed or "", np.int64, sep=",")


def _chunk(row: Sequence[Any]) -> Chunk:
    text, section, page, has_tables, has_images = row
    return Chunk(text, section, page, bool(has_tables), bool(has_images))
