"""A FAISS index that follows a table of vectors in SQLite."""

import threading
from collections.abc import Callable, Iterable

import numpy as np

from copilot_core.embeddings.catalogue import Mask
from copilot_core.embeddings.embedder import Embedder, EmbedderLoader
from copilot_core.embeddings.local_model import Matrix
from copilot_core.storage.database import Storage


class VectorIndex:
    """The table has `serial`, `passage`, `model` and `vector`. Touch the topic after deleting rows."""

    def __init__(self, storage: Storage, table: str, topic: str, embedder: Embedder) -> None:
        # Importing FAISS costs 40 MB, which a command that searches nothing should not pay.
        import faiss

        self._faiss, self._storage, self._table, self._topic = faiss, storage, table, topic
        self.model = embedder.identity
        self._index = faiss.IndexIDMap2(faiss.IndexFlatIP(embedder.dimensions))
        self._serials: dict[int, int] = {}
        self._serial, self._revision = 0, ""
        self._lock = threading.Lock()

    def catch_up(self) -> None:
        storage = self._storage
        sql = (
            f"SELECT serial, passage, vector FROM {self._table} WHERE serial > ? AND +model = ? "
            "ORDER BY serial LIMIT 2000"
        )
        with self._lock, storage.snapshot():
            if (revision := storage.revision(self._topic)) != self._revision:
                self._remove_deleted()
                self._revision = revision
            while page := storage.rows(sql, self._serial, self.model):
                serials, ids, vectors = zip(*page, strict=True)
                self._remove(self._serials.keys() & ids)
                matrix = np.frombuffer(b"".join(vectors), np.float32).reshape(len(ids), -1)
                self._index.add_with_ids(matrix, np.array(ids, np.int64))
                self._serials.update(zip(ids, serials, strict=True))
                self._serial = serials[-1]

    def nearest(self, question: Matrix, allowed: Mask, most: int) -> dict[int, float]:
        bitmap = np.packbits(allowed, bitorder="little")
        selector = self._faiss.IDSelectorBitmap(len(bitmap), self._faiss.swig_ptr(bitmap))
        with self._lock:
            cosines, ids = self._index.search(
                question, most, params=self._faiss.SearchParameters(sel=selector)
            )
        return {int(key): float(cosine) for key, cosine in zip(ids[0], cosines[0], strict=True) if key >= 0}

    def cosines(self, question: Matrix, passage_ids: Iterable[int]) -> dict[int, float]:
        with self._lock:
            return {
                key: float(self._index.reconstruct(key) @ question[0])
                for key in passage_ids
                if key in self._serials
            }

    def _remove_deleted(self) -> None:
        # A reader on an older snapshot must not take for deleted what it cannot see yet.
        newest = _newest_serial(self._storage, self._table)
        stored = self._storage.rows(f"SELECT passage FROM {self._table} WHERE model = ?", self.model)
        seen = {key for key, serial in self._serials.items() if serial <= newest}
        self._remove(seen.difference(row[0] for row in stored))

    def _remove(self, passage_ids: set[int]) -> None:
        if passage_ids:
            self._index.remove_ids(np.array(sorted(passage_ids), np.int64))
            for key in passage_ids:
                del self._serials[key]


class VectorTable:
    """A table of vectors, with the index of the model in use."""

    def __init__(
        self,
        storage: Storage,
        table: str,
        topic: str,
        loader: EmbedderLoader,
        count: Callable[[str | None], tuple[int, int]],
    ) -> None:
        self._storage, self._table, self._topic = storage, table, topic
        self._loader, self._count = loader, count
        self._index: VectorIndex | None = None
        self._counted: tuple[object, tuple[int, int]] | None = None

    def index_of(self, embedder: Embedder) -> VectorIndex:
        index = self._index
        if index is None or index.model != embedder.identity:
            index = self._index = VectorIndex(self._storage, self._table, self._topic, embedder)
        index.catch_up()
        return index

    def similarities(
        self, text: str, pools: Iterable[Mask], most: int, also: Iterable[int]
    ) -> dict[int, float]:
        """By id, of the `most` nearest in each pool and of those in `also`. Empty without a model."""
        if not (embedder := self._loader.embedder) or (vector := self._loader.embed(embedder, text)) is None:
            return {}
        index = self.index_of(embedder)
        cosines = {key: cosine for pool in pools for key, cosine in index.nearest(vector, pool, most).items()}
        cosines |= index.cosines(vector, (key for key in also if key not in cosines))
        return {key: embedder.similarity(cosine) for key, cosine in cosines.items()}

    def counts(self) -> tuple[int, int]:
        """How many vectors there are, and how many texts wait for one. The status asks every second."""
        model = embedder.identity if (embedder := self._loader.embedder) else None
        with self._storage.snapshot():
            state = (model, self._storage.revision(self._topic), _newest_serial(self._storage, self._table))
            counted = self._counted
            if counted is None or counted[0] != state:
                counted = self._counted = (state, self._count(model))
        return counted[1]


def _newest_serial(storage: Storage, table: str) -> int:
    return int(storage.value("SELECT seq FROM sqlite_sequence WHERE name = ?", table) or 0)
