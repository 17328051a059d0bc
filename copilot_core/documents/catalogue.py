"""What filtering and scoring need to know of all documents, held in memory."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from copilot_core.documents.model import Document
from copilot_core.embeddings.catalogue import Mask


@dataclass(frozen=True)
class Catalogue:
    documents: Mapping[str, Document]
    # By document: the ids of its texts.
    text_ids: Mapping[str, NDArray[np.int64]]
    # Every term of the full-text index, sorted.
    terms: Sequence[str]

    @cached_property
    def _size(self) -> int:
        return max((int(ids.max()) for ids in self.text_ids.values()), default=0) + 1

    @cached_property
    def _all_terms(self) -> str:
        return f" {' '.join(self.terms)} "

    def mask(self, documents: Iterable[Document]) -> Mask:
        """By text id: whether one of the documents says it."""
        mask = np.zeros(self._size, bool)
        for document in documents:
            mask[self.text_ids[document.id]] = True
        return mask

    def starting_with(self, start: str) -> Sequence[str]:
        return self.terms[bisect_left(self.terms, start) : bisect_left(self.terms, start + "\U0010ffff")]

    def containing(self, part: str) -> Iterator[str]:
        text, end = self._all_terms, 0
        while (at := text.find(part, end)) >= 0:
            end = text.index(" ", at + 1)
            yield text[text.rindex(" ", 0, at) + 1 : end]
