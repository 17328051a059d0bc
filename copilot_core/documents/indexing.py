"""From a file to a stored version: hash, read, embed what is new, then write it all at once."""

import hashlib
import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from copilot_core.documents import limits
from copilot_core.documents.content import Content
from copilot_core.documents.files import GivenFile
from copilot_core.documents.model import TYPES_BY_EXTENSION, Chunk, Chunking, Document, DocumentType, Tie
from copilot_core.documents.parsing import parse_file
from copilot_core.documents.store import DocumentStore
from copilot_core.embeddings.embedder import Embedder
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.home.privacy import NameMask
from copilot_core.home.store import HomeStore
from copilot_core.progress import Progress
from copilot_core.storage.store import Stores
from copilot_core.text_files import MEGABYTE
from copilot_core.worker import Worker

# More at once no longer fit the processor's cache, and are slower.
_TEXTS_AT_ONCE = 4
_TEXTS_A_TRANSACTION = 64
_NAMESAKE_KEPT = (
    "Another document has this name, and both are kept. Remove the other if this one replaces it."
)


@dataclass(frozen=True)
class IndexingOptions:
    """Where and how files are to be kept. What is not set stays as in a file's last version."""

    collection: str
    tie: Tie = field(default_factory=Tie)
    user_id: str | None = None
    chunk_size: Mapping[DocumentType, int] = field(default_factory=dict)
    chunk_overlap: Mapping[DocumentType, int] = field(default_factory=dict)
    shared: bool | None = None
    # Whether a file takes the place of a document of its name, wherever that came from.
    replaces: bool = False

    def chunking(self, document_type: DocumentType, before: Chunking) -> Chunking:
        size = self.chunk_size.get(document_type, before.size)
        usual = before.overlap if size == before.size else min(Chunking().overlap, size // 5)
        if (overlap := self.chunk_overlap.get(document_type, usual)) > size // 2:
            raise InvalidRequestError(f"chunk_overlap: must be at most half the chunk size, {size // 2}")
        return Chunking(size, overlap)


class IndexedFile(NamedTuple):
    status: Literal["added", "updated", "unchanged"]
    document: Document
    embedded: int = 0
    warnings: tuple[str, ...] = ()


class Indexer:
    """Adds the files of one request."""

    def __init__(
        self, stores: Stores, worker: Worker, options: IndexingOptions, room: Callable[[], float]
    ) -> None:
        """`room` gives the bytes that documents may still take."""
        self._room = room
        self._stores, self._store, self._homes = stores, stores[DocumentStore], stores[HomeStore]
        self._worker, self._options, self._started = worker, options, time.time()
        self._hashes: dict[str, str] = {}

    def add(self, source: GivenFile, progress: Progress, load_model: Callable[[], None]) -> IndexedFile:
        """The model is loaded only once there is something to embed."""
        document_type = _type_of(source.name)
        sha256, size_bytes = _fingerprint(source.path)
        if self._options.replaces and self._hashes.setdefault(source.name, sha256) != sha256:
            raise InvalidFileError("another of these files has the same name. Rename one of them.")
        with self._stores.storage.write():
            last = self._last_version(source, sha256)
            chunking = self._options.chunking(document_type, last.chunking if last else Chunking())
            if last and (last.sha256, last.chunking) == (sha256, chunking):
                return self._update_details(last, source)
        content = parse_file(self._worker, source.path, document_type, chunking, progress)
        room = max(self._room(), 0)
        load_model()
        embedder = self._store.loader.embedder
        vectors, embedded = vectors_for(self._stores, content, embedder, progress)
        with self._stores.storage.write():
            self._check_still_wanted()
            last = self._last_version(source, sha256)
            document = Document(
                id=last.id if last else secrets.token_hex(6),
                collection=self._options.collection,
                file=source.name,
                type=document_type,
                version=last.version + 1 if last else 1,
                sha256=sha256,
                size_bytes=size_bytes,
                pages=content.pages,
                chunks=len(content.pieces),
                chunking=chunking,
                tie=self._tie(last),
                added_by=self._user_id(),
                indexed_at=time.time(),
                opening=content.opening,
                language=content.language,
                shared=self._shared(last),
                source=_digest_of(source) or (last.source if last else None),
            )
            kept = () if last or not self._namesakes(source) else (_NAMESAKE_KEPT,)
            before = self._stores.storage.used_bytes()
            self._store.save(document, content)
            self._store.save_vectors(vectors, embedder.identity if embedder else "")
            if (needed := self._stores.storage.used_bytes() - before) > room:
                raise InvalidFileError(
                    f"it needs {needed / MEGABYTE:.1f} MB, and the size cap leaves {room / MEGABYTE:.1f} MB. "
                    "Raise the cap, or remove other documents."
                )
        return IndexedFile("updated" if last else "added", document, embedded, (*kept, *_warnings(content)))

    def _namesakes(self, source: GivenFile) -> list[Document]:
        """The documents of this name, except those that are tied to something else."""
        wanted = self._options.tie
        namesakes = [
            document
            for document in self._store.documents.values()
            if (document.collection, document.file) == (self._options.collection, source.name)
        ]
        tied_alike = [each for each in namesakes if each.tie == wanted]
        return tied_alike + [
            each for each in namesakes if each not in tied_alike and not (any(wanted) and any(each.tie))
        ]

    def _last_version(self, source: GivenFile, sha256: str) -> Document | None:
        """The document that this file updates. The name is not enough: many are called `manual.pdf`."""
        namesakes, origin = self._namesakes(source), _digest_of(source)
        same = [each for each in namesakes if origin and each.source == origin]
        same += [each for each in namesakes if each.sha256 == sha256]
        if same or not self._options.replaces:
            return same[0] if same else None
        nearest = [each for each in namesakes if each.tie == self._options.tie] or namesakes
        if len(nearest) > 1:
            raise InvalidFileError("several documents have this name. Remove the one that it is to replace.")
        return nearest[0] if nearest else None

    def _tie(self, last: Document | None) -> Tie:
        return last.tie if last and not any(self._options.tie) else self._options.tie

    def _shared(self, last: Document | None) -> bool | None:
        return last.shared if last and self._options.shared is None else self._options.shared

    def _update_details(self, last: Document, source: GivenFile) -> IndexedFile:
        origin = _digest_of(source) or last.source
        document = replace(last, tie=self._tie(last), shared=self._shared(last), source=origin)
        if document != last:
            self._check_still_wanted()
            self._store.describe(document)
        is_same = (document.tie, document.is_shared) == (last.tie, last.is_shared)
        return IndexedFile("unchanged" if is_same else "updated", document)

    def _user_id(self) -> str | None:
        user_id = self._options.user_id
        return None if self._homes.tombstones.cutoffs().blocks(f"user:{user_id}") else user_id

    def _check_still_wanted(self) -> None:
        tie = self._options.tie
        end = self._store.ties.resolved(tie)
        forgotten_at = self._homes.tombstones.cutoffs().earliest(
            f"device:{tie.device_id}", end.entity_id, f"area:{end.area_id}"
        )
        if forgotten_at > self._started or (tie.ref and not end.entity_id):
            raise InvalidFileError("what it belongs to was forgotten while it was being added.")


def vectors_for(
    stores: Stores, content: Content, embedder: Embedder | None, progress: Progress
) -> tuple[dict[str, bytes], int]:
    """The vectors by digest, and how many were new. `embed_waiting` later makes any that are missing."""
    if not embedder:
        return {}, 0
    chunks = {piece.digest: piece.chunk for piece in content.pieces}
    stored = stores[DocumentStore].embedded(chunks, embedder.identity)
    made = _embed(stores, embedder, {key: chunks[key] for key in chunks if key not in stored}, progress)
    return stored | made, len(made)


def embed_waiting(stores: Stores, progress: Progress, should_stop: Callable[[], bool] = bool) -> None:
    """Embed what was added while there was no model, or was embedded by another."""
    store, done = stores[DocumentStore], 0
    while not should_stop() and (embedder := store.loader.embedder) and (left := store.vectors.counts()[1]):
        chunks = store.waiting(embedder.identity, _TEXTS_A_TRANSACTION)
        vectors = _embed(stores, embedder, chunks, _offset(progress, done, done + left))
        store.save_vectors(vectors, embedder.identity)
        done += len(vectors)
    # Load now what the next search would otherwise have to.
    if store.catalogue.documents and (embedder := store.loader.embedder):
        store.vectors.index_of(embedder)


def _offset(progress: Progress, before: int, total: int) -> Progress:
    return lambda step, done, _: progress(step, before + done, total)


def _embed(
    stores: Stores, embedder: Embedder, chunks: Mapping[str, Chunk], progress: Progress
) -> dict[str, bytes]:
    loader, mask, digests = stores[DocumentStore].loader, NameMask(stores[HomeStore].home), iter(chunks)
    vectors: dict[str, bytes] = {}
    while batch := list(islice(digests, _TEXTS_AT_ONCE)):
        if (rows := loader.embed(embedder, [mask(chunks[digest].in_context) for digest in batch])) is None:
            break
        vectors.update((digest, row.tobytes()) for digest, row in zip(batch, rows, strict=True))
        progress("embedding", len(vectors), len(chunks))
    return vectors


def _digest_of(source: GivenFile) -> str | None:
    return hashlib.sha256(source.origin.encode()).hexdigest() if source.origin else None


def _type_of(name: str) -> DocumentType:
    if document_type := TYPES_BY_EXTENSION.get(PurePosixPath(name).suffix.lower()):
        return document_type
    raise InvalidFileError(
        f"this kind of file cannot be read. Save it as one of {', '.join(TYPES_BY_EXTENSION)}."
    )


def _fingerprint(path: Path) -> tuple[str, int]:
    try:
        limits.check_size(size_bytes := path.stat().st_size)
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest(), size_bytes
    except OSError as error:
        raise InvalidFileError(f"{error.strerror}.") from error


def _warnings(content: Content) -> tuple[str, ...]:
    if not (pages := content.scanned_pages):
        return ()
    return (
        f"Pages with pictures but no text cannot be searched: {len(pages)}, the first being page {pages[0]}.",
    )
