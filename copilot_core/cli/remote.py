"""Stands in for `Copilot` when a server already holds the data folder."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import aiohttp

from copilot_core.api.operation import Operation
from copilot_core.api.table import Operations
from copilot_core.documents.files import GivenFile, sources_in
from copilot_core.documents.limits import check_size
from copilot_core.errors import CopilotError, InvalidFileError, InvalidRequestError
from copilot_core.json_object import Json, as_json
from copilot_core.progress import Hooks, Progress, no_progress
from copilot_core.server.uploads import MOST_BYTES_BY_PART
from copilot_core.services.documents import AddedFile
from copilot_core.services.importing import ImportFiles
from copilot_core.text_files import too_large


class ServerUnreachableError(CopilotError):
    code = "unreachable"


# Each stays open while it is sent.
_FILES_AT_ONCE = 100


class RemoteCopilot(Operations):
    def __init__(self, url: str, token: str, progress: Progress = no_progress) -> None:
        super().__init__(self._perform)
        self._url, self._token, self._progress = url, token, progress

    def _perform(self, operation: Operation, body: Any, _hooks: Hooks) -> Json:
        if not operation.is_upload:
            return self._request(operation.method, operation.route, json=as_json(body))
        options = {
            name: str(value)
            for name, value in body.items()
            if value is not None and name not in ("files", "home", "paths")
        }
        if operation.request is ImportFiles:
            return self._import(body["files"], body.get("home"), options)
        if not (sources := list(sources_in(body["paths"]))):
            raise InvalidRequestError("There is no file to add.")
        batches = (sources[at : at + _FILES_AT_ONCE] for at in range(0, len(sources), _FILES_AT_ONCE))
        return {"files": [report for batch in batches for report in self._add_documents(batch, options)]}

    def _import(self, files: Sequence[Path], home: Path | None, options: dict[str, str]) -> Json:
        parts = [("home", home)] if home else []
        for path in files:
            log = path.with_name(f"{path.name}-wal")
            parts += [("file", path), ("wal", log)] if log.exists() else [("file", path)]
        form = aiohttp.FormData(options, default_to_multipart=True)
        with ExitStack() as stack:
            for name, path in parts:
                try:
                    if path.stat().st_size > (most := MOST_BYTES_BY_PART[name]):
                        raise InvalidFileError(f"{path.name}: {too_large(most)}")
                    form.add_field(name, stack.enter_context(path.open("rb")), filename=path.name)
                except OSError as error:
                    raise InvalidFileError(f"{path.name}: {error.strerror}.") from error
            return self._request("POST", "import", data=form)

    def _add_documents(self, sources: Sequence[GivenFile], options: dict[str, str]) -> list[Json]:
        form, failures = aiohttp.FormData(options), []
        with ExitStack() as stack:
            for name, path, origin in sources:
                try:
                    check_size(path.stat().st_size)
                    file = stack.enter_context(path.open("rb"))
                except InvalidFileError as error:
                    failures.append(AddedFile.failed(name, error))
                except OSError as error:
                    failures.append(AddedFile.failed(name, InvalidFileError(f"{error.strerror}.")))
                else:
                    form.add_field("source", origin)
                    form.add_field("file", file, filename=name)
            has_files = len(failures) < len(sources)
            added = (
                self._request("POST", "add_documents?progress=true", data=form)["files"] if has_files else []
            )
        return [*added, *as_json(failures)]

    def _request(self, method: str, route: str, **body: Any) -> Json:
        return asyncio.run(self._send(method, f"{self._url}/api/v1/{route}", body))

    async def _send(self, method: str, url: str, body: Json) -> Json:
        headers, timeout = {"Authorization": f"Bearer {self._token}"}, aiohttp.ClientTimeout(sock_connect=10)
        try:
            async with aiohttp.request(method, url, headers=headers, timeout=timeout, **body) as response:
                reply = await _read_reply(response, self._progress)
        except aiohttp.ClientError as error:
            raise ServerUnreachableError(f"The server at {self._url} does not answer: {error}") from error
        if "error" in reply:
            failure = CopilotError(reply["error"]["message"])
            failure.code = reply["error"]["code"]
            raise failure
        return reply


async def _read_reply(response: aiohttp.ClientResponse, progress: Progress) -> Json:
    """A reply in JSON, or the last line of one that reports its progress."""
    if response.content_type != "application/x-ndjson":
        return dict(await response.json())
    pending = b""
    async for data in response.content.iter_any():
        *lines, pending = (pending + data).split(b"\n")
        for message in map(json.loads, lines):
            if message["type"] != "progress":
                return dict(message)
            progress(f"{message['step'].capitalize()} {message['file']}", message["done"], message["total"])
    raise aiohttp.ClientPayloadError("it stopped before the work was done")
