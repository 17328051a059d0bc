"""Documents, and the pieces that they are cut into."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

DocumentType = Literal["pdf", "docx", "markdown", "text"]

TYPES_BY_EXTENSION: dict[str, DocumentType] = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
}
DEFAULT_COLLECTION = "default"
# Stands between the cells of a table's row.
CELL_BORDER = " | "
# Keeps the later cells of a row under their headings.
EMPTY_CELL = "\u2013"


class Block(NamedTuple):
    """A heading, a paragraph or a table. A picture with no text is a block too."""

    text: str
    kind: Literal["heading", "text", "table"] = "text"
    page: int | None = None
    has_images: bool = False


class Chunking(NamedTuple):
    size: int = 1000
    overlap: int = 200


class Chunk(NamedTuple):
    text: str
    section: str | None
    page: int | None
    has_tables: bool
    has_images: bool

    @property
    def in_context(self) -> str:
        """What is searched: a section's later chunks are still about its heading."""
        if not self.section or self.section in self.text:
            return self.text
        return f"{self.section}\n{self.text}"


class Tie(NamedTuple):
    """What a document is about. An entity, by its ref, stands in where it has no device."""

    device_id: str | None = None
    ref: int | None = None
    area_id: str | None = None


class TiedTo(NamedTuple):
    """What a tie points at in the home as it is now."""

    # Where the tie is to a single entity.
    entity_id: str | None
    name: str | None
    # The device's maker and model.
    product: str
    entity_ids: tuple[str, ...]
    area_id: str | None


@dataclass(frozen=True)
class Document:
    id: str
    collection: str
    # A name to show and to know it by, never a path to open.
    file: str
    type: DocumentType
    version: int
    sha256: str
    size_bytes: int
    pages: int | None
    chunks: int
    chunking: Chunking
    tie: Tie
    added_by: str | None
    indexed_at: float
    # How it begins, which is where a manual says what it is for.
    opening: str
    # None for one in several languages, or in one that we do not know.
    language: str | None
    # None until someone has decided.
    shared: bool | None = None
    # A digest of where the file lay, by which its next version is known.
    source: str | None = None

    @property
    def is_shared(self) -> bool:
        """A device's manual is for those who use it, but a loose paper may hold anything."""
        return any(self.tie) if self.shared is None else bool(self.shared)


class DocumentPassage(NamedTuple):
    """A chunk where it stands in a document."""

    document: Document
    position: int
    chunk: Chunk


IndexingStep = Literal["reading", "embedding"]


class FileProgress(Struct):
    file: str
    collection: str
    step: IndexingStep
    done: float
    total: float | None
