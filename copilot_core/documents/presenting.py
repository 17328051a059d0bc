"""Documents and passages as replies hold them, and as they are cited."""

import re
from textwrap import shorten

from msgspec import Struct

from copilot_core.documents.model import Document, DocumentPassage, DocumentType
from copilot_core.documents.ranking import DocumentHit
from copilot_core.documents.reader import DocumentReader
from copilot_core.home.model import Home
from copilot_core.language.wording import Wording
from copilot_core.times import from_seconds, to_iso

# Words and punctuation marks, so that the count does not change with the model.
_TOKEN = re.compile(r"\w+|[^\w\s]")
_SHOWN_OPENING = 60


class ShownDocument(Struct):
    document_id: str
    collection: str
    file: str
    type: DocumentType
    version: int
    size_bytes: int
    pages: int | None
    chunks: int
    chunk_size: int
    chunk_overlap: int
    device_id: str | None
    entity_id: str | None
    area_id: str | None
    tied_to: str | None
    opening: str
    shared: bool
    added_by: str | None
    indexed_at: str


class ShownPassage(Struct):
    text: str
    section: str | None
    page: int | None
    has_tables: bool
    has_images: bool
    score: float
    confidence: float
    document_id: str
    collection: str
    file: str
    document_type: DocumentType
    version: int
    index: int
    indexed_at: str
    characters: int
    tokens: int


def shown_document(document: Document, reader: DocumentReader) -> ShownDocument:
    tied_to = reader.tied_to(document)
    return ShownDocument(
        *_identity(document),
        document.size_bytes,
        document.pages,
        document.chunks,
        *document.chunking,
        device_id=document.tie.device_id,
        entity_id=tied_to.entity_id,
        area_id=document.tie.area_id,
        tied_to=tied_to.name,
        opening=shorten(document.opening, _SHOWN_OPENING, placeholder="…"),
        shared=document.is_shared,
        added_by=document.added_by,
        indexed_at=_indexed_at(document, reader.home),
    )


def shown_passage(passage: DocumentPassage, home: Home, score: float, confidence: float) -> ShownPassage:
    document, position, chunk = passage
    return ShownPassage(
        *chunk,
        round(score, 4),
        round(confidence, 3),
        *_identity(document),
        index=position,
        indexed_at=_indexed_at(document, home),
        characters=len(chunk.text),
        tokens=len(_TOKEN.findall(chunk.text)),
    )


def shown_hit(hit: DocumentHit, home: Home) -> ShownPassage:
    return shown_passage(hit.passage, home, hit.score, hit.confidence)


def citation(passage: DocumentPassage, wording: Wording) -> str:
    file, chunk = passage.document.file, passage.chunk
    if chunk.page:
        return wording.say("documents.page", file=file, page=chunk.page)
    return wording.say("documents.section", file=file, section=chunk.section) if chunk.section else file


def _identity(document: Document) -> tuple[str, str, str, DocumentType, int]:
    return document.id, document.collection, document.file, document.type, document.version


def _indexed_at(document: Document, home: Home) -> str:
    return to_iso(from_seconds(document.indexed_at), home.time_zone)
