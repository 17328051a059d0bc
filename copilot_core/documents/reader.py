"""The documents that one asker may see."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from copilot_core.documents.catalogue import Catalogue
from copilot_core.documents.model import Document, DocumentPassage, FileProgress, TiedTo
from copilot_core.documents.store import DocumentStore
from copilot_core.documents.ties import Ties
from copilot_core.embeddings.catalogue import Mask
from copilot_core.errors import UnknownNameError
from copilot_core.home.privacy import NameMask
from copilot_core.home.reader import Reader


class DocumentReader(Reader):
    @cached_property
    def _store(self) -> DocumentStore:
        return self._stores[DocumentStore]

    @cached_property
    def documents(self) -> list[Document]:
        may_see = self.home.scope.may_see_person
        return [
            d if may_see(d.added_by) else replace(d, added_by=None) for d in self._store.visible(self.home)
        ]

    @property
    def being_added(self) -> list[FileProgress]:
        return list(self._store.being_added.copy().values()) if self.home.scope.admin else []

    def select(
        self,
        collection: str | None = None,
        document: str | None = None,
        device_id: str | None = None,
        area_id: str | None = None,
    ) -> list[Document]:
        """`document` is an id or a file's name."""
        found, ties = self.documents, self._store.ties
        if collection:
            known = {each.collection for each in found}
            if not (found := [each for each in found if each.collection == collection]):
                raise UnknownNameError("collection", collection, known)
        if document:
            known = {each.file for each in found}
            if not (found := [each for each in found if document in (each.id, each.file)]):
                raise UnknownNameError("document", document, known)
        wanted = ties.find(device_id, area_id, self.home)
        found = [each for each in found if not device_id or each.tie[:2] == wanted[:2]]
        return [each for each in found if not area_id or ties.area_id(each.tie) == wanted.area_id]

    def tied_to(self, document: Document) -> TiedTo:
        end = self._ties.resolved(document.tie)
        return end._replace(entity_ids=tuple(filter(self.home.entities.__contains__, end.entity_ids)))

    def mask(self, documents: Iterable[Document]) -> Mask:
        """By text id: whether one of the documents says it."""
        return self._catalogue.mask(documents)

    def terms_with(self, part: str) -> Iterator[str]:
        """Search for these and for `terms_starting`, but never show them: they include hidden documents."""
        return self._catalogue.containing(part)

    def terms_starting(self, start: str) -> Sequence[str]:
        return self._catalogue.starting_with(start)

    def texts_with(self, terms: Iterable[str]) -> NDArray[np.int64]:
        """The ids of the texts that have any of the terms or phrases."""
        ids = self._store.containing(terms)
        return np.asarray(ids[self._visible_texts[ids]])

    def passages(self, text_ids: Collection[int], among: Sequence[Document]) -> dict[int, DocumentPassage]:
        return self._store.passages(text_ids, among)

    def similarities(
        self, text: str, pools: Iterable[Mask], most: int, also: Iterable[int]
    ) -> dict[int, float]:
        visible = (pool & self._visible_texts for pool in pools)
        return self._store.vectors.similarities(NameMask(self._visible.whole)(text), visible, most, also)

    def compare(self, question: str, texts: Sequence[str]) -> list[float] | None:
        """How similar each text is to the question. None without a model."""
        loader, mask = self._store.loader, NameMask(self._visible.whole)
        if not (embedder := loader.embedder) or (asked := loader.embed(embedder, mask(question))) is None:
            return None
        vectors = loader.embed(embedder, list(map(mask, texts)))
        return None if vectors is None else list(map(embedder.similarity, vectors @ asked[0]))

    @cached_property
    def _catalogue(self) -> Catalogue:
        return self._store.catalogue

    @cached_property
    def _ties(self) -> Ties:
        return self._store.ties

    @cached_property
    def _visible_texts(self) -> Mask:
        return self.mask(self.documents)
