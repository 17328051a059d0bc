"""A document that has been read, and is ready to be embedded and stored."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from copilot_core.documents.chunking import chunks_of
from copilot_core.documents.codes import codes_in, explained_codes
from copilot_core.documents.model import Block, Chunk, Chunking
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.language.words import words

_OPENING_CHUNKS = 3
_OPENING_CHARACTERS = 300


class PreparedChunk(NamedTuple):
    chunk: Chunk
    # Equal for chunks that are stored once.
    digest: str
    # What the full-text index holds of it.
    terms: str


@dataclass(frozen=True)
class Content:
    pieces: list[PreparedChunk]
    pages: int | None
    scanned_pages: list[int]
    opening: str
    language: str | None
    # The uncut text, from which other chunk sizes can be tried when the file is long gone.
    packed: bytes


def content_of(blocks: Sequence[Block], pages: int | None, chunking: Chunking) -> Content:
    pieces = [
        PreparedChunk(chunk, _digest(chunk), _chunk_terms(chunk)) for chunk in chunks_of(blocks, chunking)
    ]
    opening = "\n".join(piece.chunk.text for piece in pieces[:_OPENING_CHUNKS])[:_OPENING_CHARACTERS]
    language = vocabulary().language_of(term for piece in pieces for term in piece.terms.split())
    packed = zlib.compress(json.dumps(blocks, ensure_ascii=False).encode())
    pictured = {block.page for block in blocks if block.page and block.has_images}
    scanned = sorted(pictured - {piece.chunk.page for piece in pieces})
    return Content(pieces, pages, scanned, opening, language, packed)


def unpacked(packed: bytes) -> list[Block]:
    return [Block(*fields) for fields in json.loads(zlib.decompress(packed))]


def terms_of(text: str) -> str:
    explained = {code for line in text.split("\n") for code in explained_codes(line, text)}
    return " ".join([*words(text), *sorted({*codes_in(text), *explained, *map(explanation_term, explained)})])


def explanation_term(code: str) -> str:
    """Marks the chunks that explain a code, among the many that may mention it. No word is spelt so."""
    return f"0x0{code}"


def _chunk_terms(chunk: Chunk) -> str:
    return " ".join([terms_of(chunk.in_context), *map(explanation_term, codes_in(chunk.section or ""))])


def _digest(chunk: Chunk) -> str:
    return hashlib.sha256(f"{chunk.in_context}\0{len(chunk.text)}".encode()).hexdigest()[:32]
