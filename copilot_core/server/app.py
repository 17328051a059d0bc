"""The aiohttp application. Nothing but waiting happens on its event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from functools import partial

from aiohttp import WSCloseCode, web

from copilot_core.api.backend import Backend
from copilot_core.api.operation import Operation
from copilot_core.api.table import ASK, OPERATIONS, STATUS
from copilot_core.errors import CopilotError, StoppingError
from copilot_core.json_object import Json
from copilot_core.json_text import parsed_body, to_json
from copilot_core.progress import NO_HOOKS, Hooks
from copilot_core.server import uploads
from copilot_core.server.asking import AskApi
from copilot_core.server.guards import MAX_JSON_BYTES, admission, body_limits, errors_as_json, steady_body
from copilot_core.server.ha_link import HaLink
from copilot_core.services.scratch import scratch_folder

_LOGGER = logging.getLogger(__name__)
_STATUS_SECONDS = 1.0
_HEARTBEAT_SECONDS = 60
_POOL_SIZES = {"read": 3, "write": 6, "upload": 3, "feed": 4, "status": 2}


def create_app(backend: Backend, token: str) -> web.Application:
    link = HaLink()
    backend.jobs.connect(link.ask)
    api, asking = _Api(backend, link), AskApi(backend, link.ask)
    app = web.Application(
        middlewares=[errors_as_json, admission(token), body_limits, steady_body],
        client_max_size=MAX_JSON_BYTES,
    )
    app.router.add_get("/health", _health)
    app.router.add_get("/api/v1/ws", api.keep_in_touch)
    app.router.add_post("/api/v1/ask/start", asking.start)
    app.router.add_get("/api/v1/ask/events/{query_id}", asking.stream)
    for operation in OPERATIONS:
        handler = partial(api.upload if operation.is_upload else api.answer, operation)
        app.router.add_route(
            operation.method, f"/api/v1/{operation.route}", asking.answer if operation is ASK else handler
        )
    app.on_shutdown.extend([api.shut_down, asking.shut_down])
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
    def __init__(self, backend: Backend, link: HaLink) -> None:
        self._backend, self._link = backend, link
        self._threads = {name: ThreadPoolExecutor(size, name) for name, size in _POOL_SIZES.items()}
        self._sockets: set[web.WebSocketResponse] = set()
        self._is_stopping = False

    async def answer(self, operation: Operation, request: web.Request) -> web.Response:
        body = await request.read()
        return web.json_response(text=await self._run(operation, lambda: parsed_body(body)))

    async def upload(self, operation: Operation, request: web.Request) -> web.StreamResponse:
        with scratch_folder(self._backend.services.storage.folder) as folder:
            fields, state = await uploads.receive(operation, request, folder), Json()

            def note(progress: Json) -> None:
                if self._is_stopping:
                    raise StoppingError
                state.update(progress)

            work = self._run(operation, lambda: fields, Hooks(on_event=note))
            if request.query.get("progress") == "true":
                return await uploads.streamed(request, work, state.copy)
            return web.json_response(text=await work)

    async def keep_in_touch(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=_HEARTBEAT_SECONDS)
        await socket.prepare(request)
        self._sockets.add(socket)
        sender = asyncio.create_task(self._send_changes(socket))
        try:
            await self._link.serve(socket, request.query.get("answers", "").split(","))
        finally:
            sender.cancel()
            self._sockets.discard(socket)
        return socket

    async def shut_down(self, _app: web.Application) -> None:
        self._is_stopping = True
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)
        for workers in self._threads.values():
            workers.shutdown(wait=False, cancel_futures=True)

    async def _send_changes(self, socket: web.WebSocketResponse) -> None:
        sent = None
        try:
            with suppress(ConnectionError):
                while True:
                    if (status := await self._run(STATUS, dict)) != sent:
                        await socket.send_str(f'{{"type": "status", "status": {(sent := status)}}}')
                    await asyncio.sleep(_STATUS_SECONDS)
        except Exception as error:
            if not isinstance(error, StoppingError):
                _LOGGER.error("No status: %s", error, exc_info=not isinstance(error, CopilotError))
            # The client connects again, instead of waiting for news that would never come.
            await socket.close(code=WSCloseCode.INTERNAL_ERROR)

    def _run(
        self, operation: Operation, body: Callable[[], object], hooks: Hooks = NO_HOOKS
    ) -> asyncio.Future[str]:
        if self._is_stopping:
            raise StoppingError
        hooks = hooks._replace(ask_ha=self._link.ask)
        return asyncio.get_running_loop().run_in_executor(
            self._threads[_pool_of(operation)],
            lambda: to_json(self._backend.perform(operation, body(), hooks)),
        )


def _pool_of(operation: Operation) -> str:
    # The others wait in their threads for what Home Assistant sends, so that needs threads of its own.
    if not operation.catches_up:
        return "feed" if operation.changes else "status"
    # Changes wait for each other, and an upload can take an hour. Neither may hold up a query.
    if operation.is_upload:
        return "upload"
    return "write" if operation.changes or operation.is_slow else "read"
