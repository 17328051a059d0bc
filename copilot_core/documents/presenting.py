"""Documents and passages as JSON, and as they are cited."""

import re
from datetime import datetime
from textwrap import shorten

from copilot_core.documents.model import Document, Passage
from copilot_core.documents.ranking import Hit
from copilot_core.documents.ties import Ties
from copilot_core.errors import InvalidFileError
from copilot_core.home.model import Home
from copilot_core.home.scope import View
from copilot_core.json_object import Json
from copilot_core.language.wording import Wording

# Words and punctuation marks, so that the count does not change with the model.
_TOKEN = re.compile(r"\w+|[^\w\s]")
_SHOWN_OPENING = 60


def document_json(document: Document, ties: Ties, view: View) -> Json:
    return {
        "document_id": document.id,
        **{
            key: getattr(document, key)
            for key in ("collection", "file", "type", "version", "size_bytes", "pages", "chunks")
        },
        "chunk_size": document.chunking.size,
        "chunk_overlap": document.chunking.overlap,
        **ties.current(document.tie)._asdict(),
        "tied_to": ties.name(document.tie),
        "opening": shorten(document.opening, _SHOWN_OPENING, placeholder="…"),
        "shared": document.is_shared,
        "added_by": document.added_by if view.sees((), document.added_by) else None,
        "indexed_at": _time(document, view.home),
    }


def failure_json(file: str, error: InvalidFileError) -> Json:
    failure = {"code": error.code, "message": f"{file}: {error}"}
    return {
        "file": file,
        "status": "failed",
        "document": None,
        "embedded": 0,
        "warnings": [],
        "error": failure,
    }


def passage_json(passage: Passage, home: Home, score: float, confidence: float) -> Json:
    document, chunk = passage.document, passage.chunk
    return {
        "file": document.file,
        **chunk._asdict(),
        "score": round(score, 4),
        "confidence": round(confidence, 3),
        "collection": document.collection,
        "document_id": document.id,
        "document_type": document.type,
        "version": document.version,
        "index": passage.position,
        "indexed_at": _time(document, home),
        "characters": len(chunk.text),
        "tokens": len(_TOKEN.findall(chunk.text)),
    }


def hit_json(hit: Hit, home: Home) -> Json:
    return passage_json(hit.passage, home, hit.score, hit.confidence)


def citation(passage: Passage, wording: Wording) -> str:
    file, chunk = passage.document.file, passage.chunk
    if chunk.page:
        return wording.say("documents.page", file=file, page=chunk.page)
    return wording.say("documents.section", file=file, section=chunk.section) if chunk.section else file


def _time(document: Document, home: Home) -> str:
    return datetime.fromtimestamp(document.indexed_at, home.time_zone).isoformat(timespec="seconds")
