"""Lists and searches the documents."""

from msgspec import Struct

from copilot_core.documents import limits
from copilot_core.documents.criteria.checklist import shipped
from copilot_core.documents.model import TYPES_BY_EXTENSION, FileProgress
from copilot_core.documents.presenting import ShownDocument, ShownPassage, shown_document, shown_hit
from copilot_core.documents.question import DocumentQuestion
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.search import search
from copilot_core.home.reader import Readers
from copilot_core.inputs import Limit, Name, Request
from copilot_core.language.wording import Language


class ListDocuments(Request):
    collection: Name | None = None
    language: Language | None = None


class CollectionSize(Struct):
    name: str
    documents: int = 0
    chunks: int = 0


class ShippedChecklist(Struct):
    name: str
    title: str | None


class DocumentLimits(Struct):
    file_bytes: int
    pages: int
    extensions: list[str]


class DocumentList(Struct):
    documents: list[ShownDocument]
    collections: list[CollectionSize]
    indexing: list[FileProgress]
    checklists: list[ShippedChecklist]
    limits: DocumentLimits


class SearchDocuments(Request):
    text: Name
    collection: Name | None = None
    device_id: Name | None = None
    area_id: Name | None = None
    max_results: Limit | None = None


class FoundPassages(Struct):
    results: list[ShownPassage]
    found: bool
    confidence: float
    related_terms: list[str]


def list_documents(readers: Readers, request: ListDocuments) -> DocumentList:
    """Lists the documents of one collection, or of all."""
    reader, language = readers[DocumentReader], request.language or readers.home.language
    documents, sizes = reader.select(request.collection), dict[str, CollectionSize]()
    for document in documents:
        size = sizes.setdefault(document.collection, CollectionSize(document.collection))
        size.documents += 1
        size.chunks += document.chunks
    titles = {name: each.title.in_(language) if each.title else None for name, each in shipped().items()}
    return DocumentList(
        [shown_document(document, reader) for document in documents],
        list(sizes.values()),
        reader.being_added,
        [ShippedChecklist(name, title) for name, title in titles.items()],
        DocumentLimits(limits.MOST_FILE_BYTES, limits.MOST_PAGES, list(TYPES_BY_EXTENSION)),
    )


def search_documents(readers: Readers, request: SearchDocuments) -> FoundPassages:
    """Finds the passages that answer a question."""
    reader = readers[DocumentReader]
    documents = reader.select(request.collection, None, request.device_id, request.area_id)
    found = search(reader, DocumentQuestion(request.text), documents, request.max_results)
    passages = [shown_hit(hit, readers.home) for hit in found.hits]
    return FoundPassages(passages, found.found, round(found.confidence, 3), list(found.related_terms))
