"""The low-priority process that reads files: a request in, progress and one result out, all pickled."""

import pickle
import resource
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from copilot_core.background import step_back
from copilot_core.documents import limits
from copilot_core.documents.content import Content, content_of
from copilot_core.documents.model import Block, Chunking, DocumentType
from copilot_core.errors import InvalidFileError

_MOST_MEMORY_BYTES = 2 * 2**30
# Processor time, so that a busy machine does not make a file look stuck.
_STUCK_SECONDS = 180
_NAMES = {"pdf": "PDF", "docx": "DOCX", "markdown": "Markdown", "text": "text"}


def _send(message: object) -> None:
    signal.setitimer(signal.ITIMER_PROF, _STUCK_SECONDS)
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _blocks(path: Path, document_type: DocumentType) -> tuple[Iterable[Block], int | None]:
    """Each parser is imported when it is needed, since that takes longer than reading a small file."""
    if document_type == "pdf":
        from copilot_core.documents.readers import layout, pdf

        pages = pdf.read_pages(path, lambda *step: _send(step))
        return layout.blocks_of(pages), len(pages)
    if document_type == "docx":
        from copilot_core.documents.readers import word

        return word.read_docx(path), None
    from copilot_core.documents.readers import plain

    return (plain.read_markdown if document_type == "markdown" else plain.read_text)(path), None


def _read(path: Path, document_type: DocumentType, chunking: Chunking) -> Content:
    found, pages = _blocks(path, document_type)
    blocks = list(found)
    limits.check_length(sum(len(block.text) for block in blocks))
    if not any(character.isalnum() for block in blocks for character in block.text):
        advice = " If it is a scan, run text recognition (OCR) on it first."
        raise InvalidFileError(f"it has no text.{advice if document_type in ('pdf', 'docx') else ''}")
    return content_of(blocks, pages, chunking)


def _outcome(path: Path, document_type: DocumentType, chunking: Chunking) -> Content | InvalidFileError:
    try:
        return _read(path, document_type, chunking)
    except InvalidFileError as error:
        return error
    except MemoryError:
        return InvalidFileError("reading it takes too much memory. Split it into parts.")
    except ImportError as error:
        return InvalidFileError(f"its reader cannot be loaded ({error}). Install Home CoPilot again.")
    except Exception:  # A parser meets a damaged file with errors of any kind.
        return InvalidFileError(f"it is damaged, or not a {_NAMES[document_type]} file.")


def main() -> None:
    step_back()
    # Not every system lets a process limit its memory.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY_BYTES, _MOST_MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, _STUCK_SECONDS)
    # The pipes close, and Ctrl-C arrives, when the sidecar is ending.
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            _send(_outcome(*pickle.load(sys.stdin.buffer)))


if __name__ == "__main__":
    main()
