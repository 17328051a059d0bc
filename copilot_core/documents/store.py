"""Documents in SQLite, with their chunks, vectors and full-text index."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from copilot_core.documents.catalogue import Catalogue
from copilot_core.documents.content import Content, unpacked
from copilot_core.documents.model import Block, Chunk, Chunking, Document, Passage, Tie
from copilot_core.embeddings.vector_index import IndexSlot, Tally
from copilot_core.storage.database import Cached, Storage

TOPIC = "documents"
_LISTED = "(SELECT value FROM json_each(?))"
_CHUNK = "t.text, c.section, c.page, c.has_tables, c.has_images"


class DocumentStore:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.index = IndexSlot(storage, "document_vectors", TOPIC)
        self.counts = Tally(storage, "document_vectors", TOPIC, self._count)
        self._documents = Cached(storage, [TOPIC], self._load_documents)
        self._catalogue = Cached(storage, [TOPIC], self._load_catalogue)

    @property
    def documents(self) -> Mapping[str, Document]:
        return self._documents.get()

    @property
    def catalogue(self) -> Catalogue:
        return self._catalogue.get()

    def save(self, document: Document, content: Content) -> None:
        """Add a document, or replace its last version. The texts that both have keep their vectors."""
        with self.storage.write() as db:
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
        with self.storage.write() as db:
            db.table("documents").insert(row, replace=True)
            self.storage.touch(TOPIC)

    def delete(self, documents: Collection[Document]) -> None:
        if documents:
            with self.storage.write():
                self._delete_unused(self._unlink([document.id for document in documents]))
                self.storage.touch(TOPIC)

    def erase_traces(self) -> None:
        """Deleted text lives on in the full-text index."""
        with self.storage.write() as db:
            db.table("document_texts").rebuild_fts()

    def blocks(self, document: Document) -> list[Block]:
        return unpacked(
            self.storage.value("SELECT packed FROM document_contents WHERE document = ?", document.id)
        )

    def passages(self, text_ids: Collection[int], among: Sequence[Document]) -> dict[int, Passage]:
        """By text id: where it first stands in the first of the documents that has it."""
        ranks = {document.id: rank for rank, document in enumerate(among)}
        rows = self.storage.rows(
            f"SELECT t.id, c.document, min(c.position), {_CHUNK} FROM document_texts t "
            f"JOIN document_chunks c ON c.text_id = t.id WHERE t.id IN {_LISTED} GROUP BY t.id, c.document",
            json.dumps(list(text_ids)),
        )
        rows = sorted((row for row in rows if row[1] in ranks), key=lambda row: -ranks[row[1]])
        return {row[0]: Passage(among[ranks[row[1]]], row[2], _chunk(row[3:])) for row in rows}

    def containing(self, terms: Iterable[str]) -> NDArray[np.int64]:
        """The ids of the texts that have any of the terms or phrases."""
        # A term is letters and digits, so quoting it leaves no search syntax.
        if not (query := " OR ".join(f'"{term}"' for term in terms)):
            return np.zeros(0, np.int64)
        sql = "SELECT group_concat(rowid) FROM document_texts_fts WHERE document_texts_fts MATCH ?"
        return _ids(self.storage.value(sql, query))

    def embedded(self, digests: Iterable[str], model: str) -> dict[str, bytes]:
        sql = (
            "SELECT digest, vector FROM document_texts JOIN document_vectors ON passage = id "
            f"WHERE digest IN {_LISTED} AND +model = ?"
        )
        return dict(self.storage.rows(sql, json.dumps(list(digests)), model))

    def save_vectors(self, vectors: Mapping[str, bytes], model: str) -> None:
        """By digest. A text may have been removed while it was being embedded."""
        with self.storage.write() as db:
            db.conn.executemany(
                "INSERT OR REPLACE INTO document_vectors (passage, model, vector) SELECT id, ?1, ?2 "
                "FROM document_texts WHERE digest = ?3 "
                "AND NOT EXISTS (SELECT 1 FROM document_vectors WHERE passage = id AND model = ?1)",
                [(model, vector, digest) for digest, vector in vectors.items()],
            )

    def waiting(self, model: str, most: int) -> dict[str, Chunk]:
        """By digest: texts that this model has not embedded."""
        rows = self.storage.rows(
            f"SELECT t.digest, {_CHUNK} FROM document_chunks c JOIN document_texts t ON t.id = c.text_id "
            "WHERE c.text_id NOT IN (SELECT passage FROM document_vectors WHERE model = ?) LIMIT ?",
            model,
            most,
        )
        return {row[0]: _chunk(row[1:]) for row in rows}

    def _count(self, model: str | None) -> tuple[int, int]:
        sql = "SELECT count(*) FROM document_vectors WHERE model = coalesce(?, model)"
        vectors = self.storage.value(sql, model)
        return vectors, self.storage.value("SELECT count(*) FROM document_texts") - vectors

    def _unlink(self, document_ids: Sequence[str]) -> list[int]:
        """Returns the ids of the texts that they had."""
        wanted = json.dumps(document_ids)
        texts = self.storage.rows(f"SELECT text_id FROM document_chunks WHERE document IN {_LISTED}", wanted)
        for table, key in (
            ("documents", "id"),
            ("document_chunks", "document"),
            ("document_contents", "document"),
        ):
            self.storage.db.execute(f"DELETE FROM {table} WHERE {key} IN {_LISTED}", [wanted])
        return [row[0] for row in texts]

    def _delete_unused(self, text_ids: Sequence[int]) -> None:
        unused = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT text_id FROM document_chunks)"
        for table, key in (("document_texts", "id"), ("document_vectors", "passage")):
            self.storage.db.execute(f"DELETE FROM {table} WHERE {key} IN ({unused})", [json.dumps(text_ids)])

    def _load_documents(self) -> dict[str, Document]:
        documents = {}
        for row in self.storage.db.query("SELECT * FROM documents ORDER BY collection, file, id"):
            chunking, tie = (
                Chunking(row.pop("chunk_size"), row.pop("chunk_overlap")),
                Tie(*map(row.pop, Tie._fields)),
            )
            documents[row["id"]] = Document(**row, chunking=chunking, tie=tie)
        return documents

    def _load_catalogue(self) -> Catalogue:
        # One string a query keeps the work in SQLite, where it holds up no other thread.
        texts = self.storage.rows(
            "SELECT document, group_concat(text_id) FROM document_chunks GROUP BY document"
        )
        terms = self.storage.value("SELECT group_concat(term, ' ') FROM document_terms") or ""
        return Catalogue(self.documents, {key: _ids(ids) for key, ids in texts}, sorted(terms.split()))


def _ids(listed: str | None) -> NDArray[np.int64]:
    return np.fromstring(listed or "", np.int64, sep=",")


def _chunk(row: Sequence[Any]) -> Chunk:
    text, section, page, has_tables, has_images = row
    return Chunk(text, section, page, bool(has_tables), bool(has_images))
