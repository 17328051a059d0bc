"""The aiohttp application. Nothing but waiting happens on its event loop."""

import asyncio
import logging
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, web

from copilot_core.copilot import Copilot
from copilot_core.errors import CopilotError, InvalidRequestError, StoppingError
from copilot_core.json_text import to_json
from copilot_core.server import uploads
from copilot_core.server.asking import AskApi
from copilot_core.server.document_routes import add_document_upload
from copilot_core.server.guards import MAX_JSON_BYTES, admission, body_limits, errors_as_json, steady_body
from copilot_core.server.route import Route, parsed
from copilot_core.server.routes import ROUTES

_LOGGER = logging.getLogger(__name__)
_STATUS_SECONDS = 1.0
_HEARTBEAT_SECONDS = 60


def create_app(copilot: Copilot, token: str, data_folder: Path) -> web.Application:
    api = _Api(copilot, data_folder / "uploads")
    app = web.Application(
        middlewares=[errors_as_json, admission(token), body_limits, steady_body],
        client_max_size=MAX_JSON_BYTES,
    )
    app.router.add_get("/health", _health)
    app.router.add_get("/api/v1/ws", api.push_status)
    app.router.add_post("/api/v1/import", api.import_files)
    add_document_upload(app, copilot, data_folder / "uploads")
    for route in ROUTES:
        app.router.add_route(route.method, f"/api/v1/{route.name}", partial(api.answer, route))
    AskApi(copilot).add_to(app)
    app.on_shutdown.append(api.shut_down)
    return app


def create_standby_app(reason: Callable[[], Exception], token: str) -> web.Application:
    """Says why the database is not open. It is healthy, since starting it again would not help."""

    async def refuse(_request: web.Request) -> web.Response:
        raise copy(reason())

    app = web.Application(middlewares=[errors_as_json, admission(token)])
    app.router.add_get("/health", _health)
    app.router.add_route("*", "/api/v1/{route:.*}", refuse)
    return app


async def _health(_request: web.Request) -> web.Response:
    return web.json_response({"status": "ok"})


class _Api:
    def __init__(self, copilot: Copilot, upload_folder: Path) -> None:
        self._copilot, self._upload_folder = copilot, upload_folder
        self._readers, self._writers = ThreadPoolExecutor(3, "read"), ThreadPoolExecutor(6, "write")
        self._sockets: set[web.WebSocketResponse] = set()
        self._is_stopping = False
        # A crash may have left an upload behind, and `forget` would never reach it.
        shutil.rmtree(upload_folder, ignore_errors=True)

    async def answer(self, route: Route, request: web.Request) -> web.Response:
        body = await request.read()
        text = await self._run(
            lambda: to_json(route.answer(self._copilot, parsed(body))), writes=route.writes
        )
        return web.json_response(text=text)

    async def import_files(self, request: web.Request) -> web.Response:
        with uploads.scratch_folder(self._upload_folder) as folder:
            upload = await uploads.receive(request, folder)
            if not upload.files and "home" not in upload.options:
                raise InvalidRequestError("file: is required")
            report = await self._run(
                lambda: self._copilot.import_files(upload.files, **upload.options), writes=True
            )
        return web.json_response(report)

    async def push_status(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=_HEARTBEAT_SECONDS)
        await socket.prepare(request)
        self._sockets.add(socket)
        sender = asyncio.create_task(self._send_changes(socket))
        try:
            async for _ in socket:
                continue
        finally:
            sender.cancel()
            self._sockets.discard(socket)
        return socket

    async def shut_down(self, _app: web.Application) -> None:
        self._is_stopping = True
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)
        for workers in (self._readers, self._writers):
            workers.shutdown(wait=False, cancel_futures=True)

    async def _send_changes(self, socket: web.WebSocketResponse) -> None:
        sent = None
        try:
            with suppress(ConnectionError):
                while True:
                    if (status := await self._run(self._copilot.status)) != sent:
                        await socket.send_json({"type": "status", "status": (sent := status)})
                    await asyncio.sleep(_STATUS_SECONDS)
        except Exception as error:
            if not isinstance(error, StoppingError):
                _LOGGER.error("No status: %s", error, exc_info=not isinstance(error, CopilotError))
            # The client connects again, instead of waiting for news that would never come.
            await socket.close(code=WSCloseCode.INTERNAL_ERROR)

    async def _run(self, work: Callable[[], Any], *, writes: bool = False) -> Any:
        if self._is_stopping:
            raise StoppingError
        return await asyncio.get_running_loop().run_in_executor(
            self._writers if writes else self._readers, work
        )
