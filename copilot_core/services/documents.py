"""Adds, removes, shares and evaluates documents."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self, cast, get_args

from msgspec import Meta, Struct

from copilot_core.documents import schema
from copilot_core.documents.content import content_of
from copilot_core.documents.evaluation import Score, score
from copilot_core.documents.files import GivenFile, sources_in
from copilot_core.documents.indexing import Indexer, IndexingOptions, vectors_for
from copilot_core.documents.model import (
    DEFAULT_COLLECTION,
    Document,
    DocumentType,
    FileProgress,
    IndexingStep,
)
from copilot_core.documents.presenting import ShownDocument, shown_document
from copilot_core.documents.probes import read_questions
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.store import DocumentStore
from copilot_core.embeddings.store import PassageStore
from copilot_core.errors import Failure, InvalidFileError, InvalidRequestError
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.inputs import Check, FieldError, Name, Request, read
from copilot_core.json_object import as_json
from copilot_core.services.housekeeping import room_for_documents
from copilot_core.services.refreshing import refresh
from copilot_core.services.scratch import scratch_folder
from copilot_core.services.wiring import Services
from copilot_core.storage.database import Storage
from copilot_core.storage.store import Stores

ChunkSize = Annotated[int, Meta(ge=100, le=4000)]
Overlap = Annotated[int, Meta(ge=0, le=2000)]


def _by_type(number: object, value: object) -> dict[DocumentType, int]:
    """800 for every type, or "pdf=800,docx=600", or the same as a mapping."""
    if isinstance(value, dict):
        return {
            read(DocumentType, key): read(number, each) for key, each in value.items() if each is not None
        }
    if not isinstance(value, str):
        return dict.fromkeys(get_args(DocumentType), read(number, value))
    found: dict[DocumentType, int] = {}
    for item in sorted(value.split(","), key=lambda each: "=" in each):
        if not (match := re.fullmatch(r"\s*(?:(\w+)\s*=\s*)?([0-9]{1,9})\s*", item)):
            raise FieldError(f"expected a number, or a type and a number as in pdf=800, not {item!r}")
        found |= _by_type(number, {match[1]: int(match[2])} if match[1] else int(match[2]))
    return found


def _sources(paths: Any) -> list[GivenFile]:
    listed = [paths] if isinstance(paths, str | PathLike) else paths
    return [
        each
        for path in listed
        for each in ([path] if isinstance(path, GivenFile) else sources_in([Path(path)]))
    ]


class AddDocuments(Request):
    paths: Annotated[list[GivenFile], Check(_sources)]
    collection: Name = DEFAULT_COLLECTION
    device_id: Name | None = None
    area_id: Name | None = None
    user_id: Name | None = None
    chunk_size: Annotated[dict[DocumentType, int], Check(partial(_by_type, ChunkSize))] | None = None
    chunk_overlap: Annotated[dict[DocumentType, int], Check(partial(_by_type, Overlap))] | None = None
    shared: bool | None = None
    replace: bool = False


class AddedFile(Struct):
    file: str
    status: Literal["added", "updated", "unchanged", "failed"]
    document: ShownDocument | None = None
    embedded: int = 0
    warnings: list[str] = []
    error: Failure | None = None

    @classmethod
    def failed(cls, file: str, error: InvalidFileError) -> Self:
        return cls(file, "failed", error=Failure(error.code, f"{file}: {error}"))


class AddedFiles(Struct):
    files: list[AddedFile]


class RemoveDocument(Request):
    document: Name | None = None
    collection: Name | None = None
    whole_collection: bool = False


class RemovedDocuments(Struct):
    removed: list[ShownDocument]


class ShareDocument(Request):
    document: Name
    collection: Name | None = None
    shared: bool = True


class SharedDocument(Struct):
    document: ShownDocument


class EvaluateDocuments(Request):
    # YAML text, or the list that it stands for.
    questions: Any
    collection: Name | None = None
    chunk_sizes: Annotated[tuple[ChunkSize, ...], Meta(max_length=10)] = ()


class Evaluation(Struct):
    runs: list[Score]


def add_documents(services: Services, request: AddDocuments) -> AddedFiles:
    """Adds files. One that cannot be read is reported, and the others go on."""
    if not request.paths:
        raise InvalidRequestError("There is no file to add.")
    store, chunking = services[DocumentStore], (request.chunk_size or {}, request.chunk_overlap or {})
    tie = store.ties.find(request.device_id, request.area_id, services.readers(ADMIN).home)
    options = IndexingOptions(
        request.collection, tie, request.user_id, *chunking, request.shared, request.replace
    )
    try:
        with services.stores.workers.open() as worker:
            indexer = Indexer(services.stores, worker, options, partial(room_for_documents, services))
            added = [_add(services, indexer, source, request.collection) for source in request.paths]
    finally:
        store.being_added.pop(threading.get_ident(), None)
    refresh(services)
    return AddedFiles(added)


def remove_document(services: Services, request: RemoveDocument) -> RemovedDocuments:
    """Removes a document, by its id or its file's name, or a whole collection."""
    if not (request.collection and not request.document if request.whole_collection else request.document):
        raise InvalidRequestError("Name either a document, or a collection together with whole_collection.")
    with services.storage.write():
        reader = services.readers(ADMIN)[DocumentReader]
        services[DocumentStore].delete(removed := _named(reader, request.collection, request.document))
        refresh(services)
    services.storage.release_free_space()
    return RemovedDocuments([shown_document(each, reader) for each in removed])


def share_document(services: Services, request: ShareDocument) -> SharedDocument:
    """Shares a document with every account. Otherwise it is for whoever added it, and for admins."""
    with services.storage.write():
        reader = services.readers(ADMIN)[DocumentReader]
        (document,) = _named(reader, request.collection, request.document)
        services[DocumentStore].describe(changed := replace(document, shared=request.shared))
        refresh(services)
    return SharedDocument(shown_document(changed, reader))


def evaluate_documents(services: Services, request: EvaluateDocuments) -> Evaluation:
    """Scores the search on test questions, also with other chunk sizes. What is stored does not change."""
    if not (documents := services.readers(ADMIN)[DocumentReader].select(request.collection)):
        raise InvalidRequestError("There are no documents yet. Add some first.")
    probes, ids = read_questions(request.questions, documents), [each.id for each in documents]
    runs = []
    for size in request.chunk_sizes:
        with _rechunked(services, ids, size) as trial:
            runs.append(score(Readers(trial, ADMIN, services.hooks), ids, probes, size))
    return Evaluation(runs or [score(services.readers(ADMIN), ids, probes, None)])


def _add(services: Services, indexer: Indexer, source: GivenFile, collection: str) -> AddedFile:
    def report(step: str, done: float, total: float | None) -> None:
        state = FileProgress(source.name, collection, cast(IndexingStep, step), done, total)
        services[DocumentStore].being_added[threading.get_ident()] = state
        services.hooks.progress(f"{step.capitalize()} {source.name}", done, total)
        if services.hooks.on_event:
            services.hooks.on_event(as_json(state))

    try:
        status, document, embedded, warnings = indexer.add(source, report, services.hooks.wait_for_index)
    except InvalidFileError as error:
        return AddedFile.failed(source.name, error)
    shown = shown_document(document, services.readers(ADMIN)[DocumentReader])
    return AddedFile(source.name, status, shown, embedded, list(warnings))


def _named(reader: DocumentReader, collection: str | None, document: str | None) -> list[Document]:
    found = reader.select(collection, document)
    if document and len(found) > 1:
        choices = ", ".join(f"{each.id} ({each.collection}, {each.opening[:30]!r})" for each in found)
        raise InvalidRequestError(f"Several documents are called {document!r}. Give an id: {choices}.")
    return found


@contextmanager
def _rechunked(services: Services, document_ids: Sequence[str], size: int) -> Iterator[Stores]:
    """A copy of the documents with chunks of another size, in a database that is thrown away afterwards."""
    store, embedder = services[DocumentStore], services[DocumentStore].loader.embedder
    with (
        scratch_folder(services.storage.folder) as folder,
        closing(Storage(folder, [schema.migrations])) as storage,
    ):
        trial = Stores(storage, [services[HomeStore], services[SettingsStore], services[PassageStore]])
        for key in document_ids:
            with services.storage.snapshot():
                if not (document := store.documents.get(key)):
                    continue
                blocks = store.blocks(document)
            chunking = IndexingOptions("", chunk_size={document.type: size}).chunking(
                document.type, document.chunking
            )
            content = content_of(blocks, document.pages, chunking)
            vectors, _ = vectors_for(services.stores, content, embedder, services.hooks.progress)
            trial[DocumentStore].save(
                replace(document, chunks=len(content.pieces), chunking=chunking), content
            )
            trial[DocumentStore].save_vectors(vectors, embedder.identity if embedder else "")
        yield trial
