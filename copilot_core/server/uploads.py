"""Receives the files of an import, and documents."""

import asyncio
import re
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import BadHttpMessage

from copilot_core.documents.files import Source, shown_name
from copilot_core.documents.limits import MOST_FILE_BYTES
from copilot_core.errors import InvalidRequestError, StorageError
from copilot_core.history.importers.source import MOST_HISTORY_BYTES
from copilot_core.jobs.importing import OPTION_FIELDS
from copilot_core.json_text import MOST_JSON_BYTES

MAX_FILE_BYTES = MOST_HISTORY_BYTES
MOST_BYTES_BY_PART = {"file": MAX_FILE_BYTES, "wal": MAX_FILE_BYTES, "home": MOST_JSON_BYTES}
_MOST_PARTS = 1000
_CHUNK_BYTES = 2**20
# What aiohttp's reader raises for a body that it cannot follow.
_MALFORMED = (ValueError, LookupError, RuntimeError, AssertionError, BadHttpMessage, ConnectionError)
_DOCUMENT_FIELDS = ("collection", "device_id", "area_id", "chunk_size", "chunk_overlap", "shared", "replace")
_FLAGS = {"true": True, "on": True, "false": False}


@dataclass
class Upload:
    files: list[Path] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)


@dataclass
class DocumentUpload:
    files: list[Source] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    next_origin: str | None = None


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    try:
        parent.mkdir(exist_ok=True)
        folder = tempfile.TemporaryDirectory(dir=parent)
    except OSError as error:
        raise _cannot_keep(error) from error
    with folder as name:
        yield Path(name)


def _cannot_keep(error: OSError) -> StorageError:
    return StorageError(f"Cannot keep the upload: {error.strerror}.")


async def receive(request: web.Request, folder: Path) -> Upload:
    await _receive(request, folder, partial(_take, upload := Upload()))
    return upload


async def receive_documents(request: web.Request, folder: Path) -> DocumentUpload:
    await _receive(request, folder, partial(_take_document, upload := DocumentUpload()))
    return upload


async def _receive(
    request: web.Request, folder: Path, take: Callable[[BodyPartReader, Path], Awaitable[None]]
) -> None:
    if request.content_type != "multipart/form-data":
        raise InvalidRequestError("Send the files as multipart/form-data, each in a part named file.")
    try:
        parts = await request.multipart()
        for number in range(_MOST_PARTS):
            if (part := await parts.next()) is None:
                return
            if not isinstance(part, BodyPartReader):
                raise InvalidRequestError("A part must not be multipart itself.")
            await take(part, folder / str(number))
    except _MALFORMED as error:
        raise InvalidRequestError(f"The multipart body is malformed: {error}") from error
    except OSError as error:
        raise _cannot_keep(error) from error
    raise InvalidRequestError(f"Send fewer than {_MOST_PARTS} files at a time.")


async def _take(upload: Upload, part: BodyPartReader, own_folder: Path) -> None:
    if part.name in OPTION_FIELDS:
        upload.options[part.name] = await part.text()
    elif part.name == "wal" and upload.files:
        await _save(part, upload.files[-1].with_name(f"{upload.files[-1].name}-wal"))
    elif part.name == "file":
        upload.files.append(await _save(part, own_folder / _plain_name(part)))
    elif part.name == "home":
        upload.options["home"] = await _save(part, own_folder / _plain_name(part), cut_after=MOST_JSON_BYTES)
    else:
        raise InvalidRequestError(
            f"{part.name!r} is not a part here; use file, wal, home, {', '.join(OPTION_FIELDS)}"
        )


async def _take_document(upload: DocumentUpload, part: BodyPartReader, own_folder: Path) -> None:
    if part.name in _DOCUMENT_FIELDS:
        # A form sends its empty fields too.
        text = await part.text()
        is_flag = part.name in ("shared", "replace") and text.lower() in _FLAGS
        upload.options[part.name] = _FLAGS[text.lower()] if is_flag else text or None
    elif part.name == "source":
        upload.next_origin = await part.text()
    elif part.name == "file":
        path = await _save(part, own_folder / "document", cut_after=MOST_FILE_BYTES)
        upload.files.append(Source(shown_name(unquote(part.filename or "")), path, upload.next_origin))
        upload.next_origin = None
    else:
        raise InvalidRequestError(
            f"{part.name!r} is not a part here; use file, source, {', '.join(_DOCUMENT_FIELDS)}"
        )


def _plain_name(part: BodyPartReader) -> str:
    """Messages name the file, so it keeps its name, but nothing of it can lead to another folder."""
    return (
        re.sub(r"[^\w .()-]", "_", unquote(part.filename or "").rpartition("/")[2])[-60:].strip(". ")
        or "upload"
    )


async def _save(part: BodyPartReader, path: Path, cut_after: int = MAX_FILE_BYTES) -> Path:
    """A file that is cut is still seen to be too large, but neither fills the disk nor stops the others."""
    path.parent.mkdir(exist_ok=True)
    with await asyncio.to_thread(path.open, "wb") as file:
        while chunk := await part.read_chunk(_CHUNK_BYTES):
            if file.tell() + len(chunk) > MAX_FILE_BYTES:
                raise web.HTTPRequestEntityTooLarge(MAX_FILE_BYTES, file.tell() + len(chunk))
            if file.tell() <= cut_after:
                await asyncio.to_thread(file.write, chunk)
    return path
