"""The documents as part of the home: who sees which, and what is erased with what."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from copilot_core.documents.model import Document, Tie
from copilot_core.documents.store import DocumentStore
from copilot_core.documents.ties import Ties
from copilot_core.embeddings.embedder import EmbedderSlot
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.privacy import NameMask
from copilot_core.home.scope import View
from copilot_core.home.store import HomeStore
from copilot_core.language.wording import Wording
from copilot_core.storage.database import Storage


class Library:
    def __init__(self, storage: Storage, homes: HomeStore, slot: EmbedderSlot) -> None:
        self.store, self.homes, self.slot = DocumentStore(storage), homes, slot
        self._ties: Ties | None = None

    @property
    def ties(self) -> Ties:
        home, ties = self.homes.home, self._ties
        if ties is None or ties.home is not home:
            ties = self._ties = Ties(home, self.homes.registry.directory)
        return ties

    @property
    def name_mask(self) -> NameMask:
        home = self.homes.home
        return NameMask(home, Wording(home.language).say("general.hidden_name"))

    def vector_counts(self) -> tuple[int, int]:
        """How many vectors there are, and how many texts wait for one."""
        return self.store.counts.of(self.slot.embedder.identity if self.slot.embedder else None)

    def warm_up(self) -> None:
        """Load now what the next search would otherwise have to."""
        if self.store.catalogue.documents and (embedder := self.slot.embedder):
            self.store.index.of(embedder)

    def has_documents(self, view: View) -> bool:
        return any(self._shows(document, view) for document in self.store.documents.values())

    def visible(self, view: View) -> list[Document]:
        return [document for document in self.store.documents.values() if self._shows(document, view)]

    def select(
        self,
        view: View,
        collection: str | None = None,
        document: str | None = None,
        device_id: str | None = None,
        area_id: str | None = None,
    ) -> list[Document]:
        """`document` is an id or a file's name."""
        found, ties = self.visible(view), self.ties
        if collection:
            known = {each.collection for each in found}
            if not (found := [each for each in found if each.collection == collection]):
                raise UnknownNameError("collection", collection, known)
        if document:
            known = {each.file for each in found}
            if not (found := [each for each in found if document in (each.id, each.file)]):
                raise UnknownNameError("document", document, known)
        wanted = ties.find(device_id, area_id, view)
        if device_id:
            device = wanted._replace(area_id=None)
            found = [each for each in found if ties.current(each.tie)._replace(area_id=None) == device]
        return [each for each in found if not area_id or ties.area_id(each.tie) == wanted.area_id]

    def remove(self, view: View, collection: str | None, document: str | None) -> list[Document]:
        with self.store.storage.write():
            found = self._named(view, collection, document)
            self.store.delete(found)
        return found

    def share(self, view: View, collection: str | None, document: str, *, shared: bool) -> Document:
        with self.store.storage.write():
            (found,) = self._named(view, collection, document)
            self.store.describe(changed := replace(found, shared=shared))
        return changed

    def erase(self, refs: Collection[int] = (), user_ids: Collection[str] = ()) -> int:
        """The documents of devices that go with those entities, and the note that those users added any."""
        with self.store.storage.write():
            for document in self.store.documents.values():
                if document.added_by in user_ids:
                    self.store.describe(replace(document, added_by=None))
            ties = self.ties
            return self._erase([d for d in self.store.documents.values() if ties.ends_with(d.tie, refs)])

    def erase_tied_to(self, identifiers: Collection[str]) -> int:
        """Identifiers are those of tombstones: `device:` or `area:`, followed by an id."""

        def is_tied(tie: Tie) -> bool:
            return f"device:{tie.device_id}" in identifiers or f"area:{self.ties.area_id(tie)}" in identifiers

        return self._erase([document for document in self.store.documents.values() if is_tied(document.tie)])

    def erase_all(self) -> int:
        return self._erase(list(self.store.documents.values()))

    def _shows(self, document: Document, view: View) -> bool:
        return (document.is_shared or view.may_see_person(document.added_by)) and self.ties.is_visible(
            document.tie, view
        )

    def _named(self, view: View, collection: str | None, document: str | None) -> list[Document]:
        found = self.select(view, collection, document)
        if document and len(found) > 1:
            choices = ", ".join(f"{each.id} ({each.collection}, {each.opening[:30]!r})" for each in found)
            raise InvalidRequestError(f"Several documents are called {document!r}. Give an id: {choices}.")
        return found

    def _erase(self, documents: Sequence[Document]) -> int:
        with self.store.storage.write():
            self.store.delete(documents)
            self.store.erase_traces()
        return len(documents)
