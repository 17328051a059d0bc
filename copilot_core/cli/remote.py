"""Stands in for `Copilot` when a server already holds the data folder."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Any

import aiohttp

from copilot_core.cli.docs_remote import RemoteDocuments
from copilot_core.copilot import RAGQuery, RAGResult
from copilot_core.errors import CopilotError, InvalidFileError
from copilot_core.json_object import Json
from copilot_core.progress import Progress, no_progress
from copilot_core.server.uploads import MOST_BYTES_BY_PART
from copilot_core.text_files import too_large


class ServerUnreachableError(CopilotError):
    code = "unreachable"


class RemoteCopilot:
    def __init__(self, url: str, token: str, progress: Progress = no_progress) -> None:
        self._url, self._token = url, token
        self.documents = RemoteDocuments(self._request, progress)

    def status(self) -> Json:
        return self._request("GET", "status")

    def habits(self) -> Json:
        return self._request("GET", "habits")

    def suggestions(self, **fields: str | int | None) -> Json:
        return self._request("POST", "list_suggestions", json=fields)

    def findings(self, **fields: str | None) -> Json:
        return self._request("POST", "list_findings", json=fields)

    def dismiss_finding(self, finding_id: str, *, undo: bool = False) -> Json:
        return self._request("POST", "dismiss_finding", json={"finding_id": finding_id, "undo": undo})

    def ask(self, question: str, **fields: str | None) -> Json:
        return self._request("POST", "ask", json={"question": question, **fields})

    def query(self, query: RAGQuery) -> RAGResult:
        return RAGResult(**self._request("POST", "query", json=asdict(query)))

    def search(self, text: str, *, max_results: int) -> RAGResult:
        return RAGResult(**self._request("POST", "search", json={"text": text, "max_results": max_results}))

    def import_files(self, files: Sequence[Path], *, home: Path | None, **options: str | None) -> Json:
        parts = [("home", home)] if home else []
        for path in files:
            log = path.with_name(f"{path.name}-wal")
            parts += [("file", path), ("wal", log)] if log.exists() else [("file", path)]
        form = aiohttp.FormData(
            {name: value for name, value in options.items() if value}, default_to_multipart=True
        )
        with ExitStack() as stack:
            for name, path in parts:
                try:
                    if path.stat().st_size > (most := MOST_BYTES_BY_PART[name]):
                        raise InvalidFileError(f"{path.name}: {too_large(most)}")
                    form.add_field(name, stack.enter_context(path.open("rb")), filename=path.name)
                except OSError as error:
                    raise InvalidFileError(f"{path.name}: {error.strerror}.") from error
            return self._request("POST", "import", data=form)

    def _request(self, method: str, route: str, **body: Any) -> Json:
        return asyncio.run(self._send(method, f"{self._url}/api/v1/{route}", body))

    async def _send(self, method: str, url: str, body: Json) -> Json:
        headers, timeout = {"Authorization": f"Bearer {self._token}"}, aiohttp.ClientTimeout(sock_connect=10)
        on_progress = body.pop("on_progress", None)
        try:
            async with aiohttp.request(method, url, headers=headers, timeout=timeout, **body) as response:
                reply = await _read_reply(response, on_progress)
        except aiohttp.ClientError as error:
            raise ServerUnreachableError(f"The server at {self._url} does not answer: {error}") from error
        if "error" in reply:
            failure = CopilotError(reply["error"]["message"])
            failure.code = reply["error"]["code"]
            raise failure
        return reply


async def _read_reply(response: aiohttp.ClientResponse, on_progress: Callable[[Json], None] | None) -> Json:
    """A reply in JSON, or the last line of one that reports its progress."""
    if not on_progress or response.content_type != "application/x-ndjson":
        return dict(await response.json())
    pending = b""
    async for data in response.content.iter_any():
        *lines, pending = (pending + data).split(b"\n")
        for message in map(json.loads, lines):
            if message["type"] != "progress":
                return dict(message)
            on_progress(message)
    raise aiohttp.ClientPayloadError("it stopped before the work was done")
