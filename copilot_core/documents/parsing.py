"""Reads a file of any format in a worker, so that a parser's crash costs only that file."""

import resource
import signal
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from copilot_core.documents import limits
from copilot_core.documents.content import Content, content_of
from copilot_core.documents.model import Block, Chunking, DocumentType
from copilot_core.errors import InvalidFileError, WorkerError
from copilot_core.progress import Progress
from copilot_core.worker import Worker

_MOST_MEMORY_BYTES = 2 * 2**30
# Processor time, so that a busy machine does not make a file look stuck.
_STUCK_SECONDS = 180
_NAMES = {"pdf": "PDF", "docx": "DOCX", "markdown": "Markdown", "text": "text"}


def parse_file(
    worker: Worker, path: Path, document_type: DocumentType, chunking: Chunking, progress: Progress
) -> Content:
    progress("reading", 0, None)
    try:
        return worker.call(partial(_within_limits, path, document_type, chunking), progress)
    except WorkerError as error:
        if error.exit_code == -signal.SIGPROF:
            raise InvalidFileError("reading it got stuck. It is probably damaged.") from error
        raise InvalidFileError("reading it crashed. It is damaged, or memory ran out.") from error


def _blocks(
    path: Path, document_type: DocumentType, progress: Progress
) -> tuple[Iterable[Block], int | None]:
    """Each parser is imported when it is needed, since that takes longer than reading a small file."""
    if document_type == "pdf":
        from copilot_core.documents.formats import layout, pdf

        pages = pdf.read_pages(path, progress)
        return layout.blocks_of(pages), len(pages)
    if document_type == "docx":
        from copilot_core.documents.formats import word

        return word.read_docx(path), None
    from copilot_core.documents.formats import plain

    return (plain.read_markdown if document_type == "markdown" else plain.read_text)(path), None


def _read(path: Path, document_type: DocumentType, chunking: Chunking, progress: Progress) -> Content:
    found, pages = _blocks(path, document_type, progress)
    blocks = list(found)
    limits.check_length(sum(len(block.text) for block in blocks))
    if not any(character.isalnum() for block in blocks for character in block.text):
        advice = " If it is a scan, run text recognition (OCR) on it first."
        raise InvalidFileError(f"it has no text.{advice if document_type in ('pdf', 'docx') else ''}")
    return content_of(blocks, pages, chunking)


def _within_limits(
    path: Path, document_type: DocumentType, chunking: Chunking, progress: Progress
) -> Content:
    def report(step: str, done: float, total: float | None) -> None:
        signal.setitimer(signal.ITIMER_PROF, _STUCK_SECONDS)
        progress(step, done, total)

    # Not every system lets a process limit its memory.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY_BYTES, _MOST_MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, _STUCK_SECONDS)
    try:
        return _read(path, document_type, chunking, report)
    except InvalidFileError:
        raise
    except MemoryError as error:
        raise InvalidFileError("reading it takes too much memory. Split it into parts.") from error
    except ImportError as error:
        raise InvalidFileError(
            f"its reader cannot be loaded ({error}). Install Home CoPilot again."
        ) from error
    except Exception as error:  # A parser meets a damaged file with errors of any kind.
        raise InvalidFileError(f"it is damaged, or not a {_NAMES[document_type]} file.") from error
