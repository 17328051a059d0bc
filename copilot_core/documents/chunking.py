"""Cuts a document at headings and pages, then at paragraphs, sentences and words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from semantic_text_splitter import TextSplitter

from copilot_core.documents.model import Block, Chunk, Chunking

_BETWEEN = "\n\n"
# A piece shorter than this says too little alone, and joins a neighbour where there is room.
_SHORTEST = 60
_LONGEST_SECTION_NAME = 200


def chunks_of(blocks: Iterable[Block], chunking: Chunking) -> list[Chunk]:
    chunks: list[Chunk] = []
    section = None
    for part in _parts(blocks):
        headings = [block.text for block in part if block.kind == "heading" and block.text]
        section = headings[-1][:_LONGEST_SECTION_NAME] if headings else section
        text = "".join(block.text + _BETWEEN for block in part if block.text)
        starts = list(accumulate((len(b.text) + len(_BETWEEN) if b.text else 0 for b in part), initial=0))
        marked = [(b, at) for b, at in zip(part, starts, strict=False) if b.kind == "table" or b.has_images]
        lead = sum(len(heading) + len(_BETWEEN) for heading in headings)
        for start, end in _spans(text, lead, chunking):
            touched = [block for block, at in marked if _touches(block, at, start, end)]
            has_tables = any(block.kind == "table" for block in touched)
            has_images = any(block.has_images for block in touched)
            chunks.append(Chunk(text[start:end], section, part[0].page, has_tables, has_images))
    return chunks


def _touches(block: Block, at: int, start: int, end: int) -> bool:
    """A picture without text belongs to the chunk beside it."""
    return at < end and start < at + len(block.text) if block.text else start <= at <= end + len(_BETWEEN)


def _parts(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """Headings and what stands below them. No part crosses a page, so a chunk's page is certain."""
    part: list[Block] = []
    has_body = False
    for block in blocks:
        is_heading = block.kind == "heading"
        if part and (block.page != part[0].page or (is_heading and block.text and has_body)):
            yield part
            part, has_body = [], False
        part.append(block)
        has_body = has_body or bool(block.text and not is_heading)
    if part:
        yield part


def _spans(text: str, lead: int, chunking: Chunking) -> Sequence[tuple[int, int]]:
    """The headings stay with the first piece below them, unless they would crowd it out."""
    if lead > chunking.size // 4 or lead == len(text):
        lead = 0
    room = chunking.size - lead
    splitter = TextSplitter(room, overlap=min(chunking.overlap, room // 2))
    spans: list[tuple[int, int]] = []
    for offset, piece in splitter.chunk_indices(text[lead:]):
        start, end = lead + offset if spans else 0, lead + offset + len(piece)
        is_scrap = spans and min(len(piece), spans[-1][1] - spans[-1][0]) < _SHORTEST
        if is_scrap and end - spans[-1][0] <= chunking.size:
            start = spans.pop()[0]
        spans.append((start, end))
    return spans
