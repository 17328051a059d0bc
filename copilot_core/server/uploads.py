"""Receives the files of an import, and documents, and tells how far the work on them is."""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import BadHttpMessage

from copilot_core.api.operation import Operation
from copilot_core.documents.files import GivenFile, shown_name
from copilot_core.documents.limits import MOST_FILE_BYTES
from copilot_core.errors import CopilotError, InvalidRequestError, StorageError
from copilot_core.history.importers.source import MOST_HISTORY_BYTES
from copilot_core.inputs import fields_of
from copilot_core.json_object import Json
from copilot_core.json_text import MOST_JSON_BYTES
from copilot_core.services.importing import ImportFiles

MAX_FILE_BYTES = MOST_HISTORY_BYTES
MOST_BYTES_BY_PART = {"file": MAX_FILE_BYTES, "wal": MAX_FILE_BYTES, "home": MOST_JSON_BYTES}
_LOGGER = logging.getLogger(__name__)
_PROGRESS_SECONDS = 0.25
_MOST_PARTS = 1000
_CHUNK_BYTES = 2**20
# What aiohttp's reader raises for a body that it cannot follow.
_MALFORMED = (ValueError, LookupError, RuntimeError, AssertionError, BadHttpMessage, ConnectionError)
_FLAGS = {"true": True, "on": True, "false": False}


async def receive(operation: Operation, request: web.Request, folder: Path) -> Json:
    """The request's fields, with its files saved in the folder."""
    is_import = operation.request is ImportFiles
    options = [
        name for name in fields_of(operation.request) if name not in ("files", "home", "paths", "user_id")
    ]
    fields: Json = {"files": []} if is_import else {"paths": [], "user_id": request.query.get("user_id")}
    await _receive(request, folder, partial(_take_import if is_import else _take_document, fields, options))
    fields.pop("source", None)
    if is_import and not fields["files"] and "home" not in fields:
        raise InvalidRequestError("file: is required")
    return fields


async def streamed(
    request: web.Request, work: asyncio.Future[str], state: Callable[[], Json]
) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})

    async def send(message: Json) -> None:
        # The work goes on when the caller has left, and its files must stay until it is done.
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write(f"{json.dumps(message)}\n".encode())

    sent: Json = {}
    while not work.done():
        await asyncio.wait([work], timeout=_PROGRESS_SECONDS)
        if (now := state()) != sent:
            await send({"type": "progress", **(sent := now)})
    try:
        await send({"type": "result", **json.loads(work.result())})
    except CopilotError as error:
        await send({"type": "error", "error": {"code": error.code, "message": str(error)}})
    except Exception:
        # The status has been sent, so the usual reply to a fault can no longer be.
        _LOGGER.exception("An upload failed")
        message = "Adding the files failed. The sidecar's log has the details."
        await send({"type": "error", "error": {"code": CopilotError.code, "message": message}})
    return response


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
        raise StorageError(f"Cannot keep the upload: {error.strerror}.") from error
    raise InvalidRequestError(f"Send fewer than {_MOST_PARTS} files at a time.")


async def _take_import(fields: Json, options: list[str], part: BodyPartReader, own_folder: Path) -> None:
    files = fields["files"]
    if part.name in options:
        fields[part.name] = await part.text()
    elif part.name == "wal" and files:
        await _save(part, files[-1].with_name(f"{files[-1].name}-wal"))
    elif part.name == "file":
        files.append(await _save(part, own_folder / _plain_name(part)))
    elif part.name == "home":
        fields["home"] = await _save(part, own_folder / _plain_name(part), cut_after=MOST_JSON_BYTES)
    else:
        raise InvalidRequestError(
            f"{part.name!r} is not a part here; use file, wal, home, {', '.join(options)}"
        )


async def _take_document(fields: Json, options: list[str], part: BodyPartReader, own_folder: Path) -> None:
    if part.name in options or part.name == "source":
        # A form sends its empty fields too.
        text = await part.text()
        is_flag = part.name in ("shared", "replace") and text.lower() in _FLAGS
        fields[part.name] = _FLAGS[text.lower()] if is_flag else text or None
    elif part.name == "file":
        path = await _save(part, own_folder / "document", cut_after=MOST_FILE_BYTES)
        fields["paths"].append(
            GivenFile(shown_name(unquote(part.filename or "")), path, fields.pop("source", None))
        )
    else:
        raise InvalidRequestError(f"{part.name!r} is not a part here; use file, source, {', '.join(options)}")


def _plain_name(part: BodyPartReader) -> str:
    """Messages name the file, so it keeps its name, but nothing of it can lead to another folder."""
    name = unquote(part.filename or "").rpartition("/")[2]
    return re.sub(r"[^\w .()-]", "_", name)[-60:].strip(". ") or "upload"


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
