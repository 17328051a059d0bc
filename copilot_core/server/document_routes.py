"""The routes for documents. Adding can take an hour, so it has threads of its own."""

import asyncio
import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import web

from copilot_core.copilot import Copilot, CopilotError
from copilot_core.errors import StoppingError
from copilot_core.json_object import Json
from copilot_core.server import uploads
from copilot_core.server.route import Route, taking

_LOGGER = logging.getLogger(__name__)
_PROGRESS_SECONDS = 0.25
_WHERE = ("collection", "device_id", "area_id", "scope")


def _route(
    name: str, method: str, required: list[str], optional: tuple[str, ...], *, writes: bool = False
) -> Route:
    def call(copilot: Copilot, **fields: Any) -> Any:
        return getattr(copilot.documents, method)(**fields)

    return Route("POST", name, taking(call, required, optional), writes)


DOCUMENT_ROUTES = (
    _route("list_documents", "list", [], ("collection", "language", "scope")),
    _route("search_documents", "search", ["text"], (*_WHERE, "max_results")),
    _route("remove_document", "remove", [], ("document", "collection", "whole_collection"), writes=True),
    _route("share_document", "share", ["document"], ("collection", "shared"), writes=True),
    # These two only read, but for so long that they must not take the threads that answer questions.
    _route("check_documents", "check", ["checklist"], (*_WHERE, "document", "language", "now"), writes=True),
    _route("evaluate_documents", "evaluate", ["questions"], ("collection", "chunk_sizes"), writes=True),
)


def add_document_upload(app: web.Application, copilot: Copilot, upload_folder: Path) -> None:
    uploader = _Uploader(copilot, upload_folder)
    app.router.add_post("/api/v1/add_documents", uploader.add_documents)
    app.on_shutdown.append(uploader.shut_down)


class _Uploader:
    def __init__(self, copilot: Copilot, upload_folder: Path) -> None:
        self._copilot, self._upload_folder = copilot, upload_folder
        # Two, so that a receipt need not wait for a manual.
        self._workers = ThreadPoolExecutor(2, "documents")
        self._is_stopping = False

    async def add_documents(self, request: web.Request) -> web.StreamResponse:
        with uploads.scratch_folder(self._upload_folder) as folder:
            upload = await uploads.receive_documents(request, folder)
            if self._is_stopping:
                raise StoppingError
            state: Json = {}
            add = partial(
                self._copilot.documents.add,
                upload.files,
                user_id=request.query.get("user_id"),
                **upload.options,
            )
            work = asyncio.wrap_future(self._workers.submit(add, watcher=partial(self._note, state)))
            if request.query.get("progress") == "true":
                return await _streamed(request, work, state.copy)
            return web.json_response(await work)

    async def shut_down(self, _app: web.Application) -> None:
        self._is_stopping = True
        self._workers.shutdown(wait=False)

    def _note(self, state: Json, news: Json) -> None:
        if self._is_stopping:
            raise StoppingError
        state.update(news)


async def _streamed(
    request: web.Request, work: asyncio.Future[Json], state: Callable[[], Json]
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
        await send({"type": "result", **work.result()})
    except CopilotError as error:
        await send({"type": "error", "error": {"code": error.code, "message": str(error)}})
    except Exception:
        # The status has been sent, so the usual reply to a fault can no longer be.
        _LOGGER.exception("Adding documents failed")
        message = "Adding the documents failed. The sidecar's log has the details."
        await send({"type": "error", "error": {"code": CopilotError.code, "message": message}})
    return response
