"""Receives the files of an import."""

import asyncio
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import BadHttpMessage

from copilot_core.errors import InvalidRequestError, StorageError
from copilot_core.jobs.importing import OPTION_FIELDS

MAX_FILE_BYTES = 2 * 2**30
_MOST_PARTS = 1000
_CHUNK_BYTES = 2**20


@dataclass
class Upload:
    files: list[Path] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)


async def receive(request: web.Request, folder: Path) -> Upload:
    if request.content_type != "multipart/form-data":
        raise InvalidRequestError("Send the files as multipart/form-data, each in a part named file.")
    upload = Upload()
    try:
        parts = await request.multipart()
        for number in range(_MOST_PARTS):
            if (part := await parts.next()) is None:
                return upload
            if not isinstance(part, BodyPartReader):
                raise InvalidRequestError("A part must not be multipart itself.")
            await _take(upload, part, folder / str(number))
    except (ValueError, AssertionError, BadHttpMessage) as error:
        raise InvalidRequestError(f"The multipart body is malformed: {error}") from error
    except OSError as error:
        raise StorageError(f"Cannot keep the upload: {error.strerror}.") from error
    raise InvalidRequestError(f"Send fewer than {_MOST_PARTS} files at a time.")


async def _take(upload: Upload, part: BodyPartReader, own_folder: Path) -> None:
    if part.name in OPTION_FIELDS:
        upload.options[part.name] = await part.text()
    elif part.name == "wal" and upload.files:
        await _save(part, upload.files[-1].with_name(f"{upload.files[-1].name}-wal"))
    elif part.name == "file":
        upload.files.append(await _save(part, own_folder / _plain_name(part)))
    elif part.name == "home":
        upload.options["home"] = await _save(part, own_folder / _plain_name(part))
    else:
        raise InvalidRequestError(
            f"{part.name!r} is not a part here; use file, wal, home, {', '.join(OPTION_FIELDS)}"
        )


def _plain_name(part: BodyPartReader) -> str:
    """Messages name the file, so it keeps its name, but nothing of it can lead to another folder."""
    return (
        re.sub(r"[^\w .()-]", "_", unquote(part.filename or "").rpartition("/")[2])[-60:].strip(". ")
        or "upload"
    )


async def _save(part: BodyPartReader, path: Path) -> Path:
    path.parent.mkdir(exist_ok=True)
    with await asyncio.to_thread(path.open, "wb") as file:
        while chunk := await part.read_chunk(_CHUNK_BYTES):
            if file.tell() + len(chunk) > MAX_FILE_BYTES:
                raise web.HTTPRequestEntityTooLarge(MAX_FILE_BYTES, file.tell() + len(chunk))
            await asyncio.to_thread(file.write, chunk)
    return path
