"""The FAISS index, which follows the vectors in SQLite."""

import threading
from collections.abc import Iterable

import numpy as np

from copilot_core.embeddings.local_model import Matrix
from copilot_core.embeddings.passage_store import Catalogue, Mask, PassageStore


class VectorIndex:
    def __init__(self, passages: PassageStore, model: str, dimensions: int) -> None:
        # Importing FAISS costs 40 MB, which a command that searches nothing should not pay.
        import faiss

        self._faiss, self._passages, self.model = faiss, passages, model
        self._index = faiss.IndexIDMap2(faiss.IndexFlatIP(dimensions))
        self._ids: set[int] = set()
        self._serial = 0
        self._catalogue: Catalogue | None = None
        self._lock = threading.Lock()

    def catch_up(self) -> None:
        with self._lock:
            if (catalogue := self._passages.catalogue) is not self._catalogue:
                self._remove(self._ids.difference(self._passages.embedded_ids(self.model)))
                self._catalogue = catalogue
            for page in self._passages.vectors_after(self.model, self._serial):
                serials, ids, vectors = zip(*page, strict=True)
                self._remove(self._ids.intersection(ids))
                matrix = np.frombuffer(b"".join(vectors), np.float32).reshape(len(ids), -1)
                self._index.add_with_ids(matrix, np.array(ids, np.int64))
                self._ids.update(ids)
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
                if key in self._ids
            }

    def _remove(self, passage_ids: set[int]) -> None:
        if passage_ids:
            self._index.remove_ids(np.array(sorted(passage_ids), np.int64))
            self._ids -= passage_ids
