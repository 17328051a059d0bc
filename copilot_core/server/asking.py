"""Questions over HTTP: answered at once, or started and followed as server-sent events."""

import asyncio
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from aiohttp import web

from copilot_core.api.backend import Backend
from copilot_core.api.table import ASK
from copilot_core.errors import CopilotError, StoppingError
from copilot_core.ha_requests import AskHa
from copilot_core.json_text import parsed_body, to_json
from copilot_core.progress import Hooks
from copilot_core.server.guards import error_reply

_LOGGER = logging.getLogger(__name__)
_WORKERS = 4
_KEPT_SECONDS = 60
_GLANCE_SECONDS = 0.25
_LAST_EVENTS = ("result", "error")


class _RunningQuestion:
    def __init__(self) -> None:
        self.events: list[dict[str, Any]] = []
        self.cancelled = threading.Event()
        self.has_news = asyncio.Event()
        self.listeners = 0

    def add(self, event: dict[str, Any]) -> None:
        self.events.append(event)
        self.has_news.set()
        self.has_news = asyncio.Event()


class AskApi:
    """With threads of its own, so that a slow language model holds up no other query."""

    def __init__(self, backend: Backend, ask_ha: AskHa) -> None:
        self._backend, self._workers = backend, ThreadPoolExecutor(_WORKERS, "ask")
        self._ask_ha = ask_ha
        self._questions: dict[str, _RunningQuestion] = {}

    async def answer(self, request: web.Request) -> web.Response:
        question, work = await self._begin(request)
        while not (await asyncio.wait([work], timeout=_GLANCE_SECONDS))[0]:
            if _has_left(request):
                question.cancelled.set()
        return web.json_response(work.result(), dumps=to_json)

    async def start(self, request: web.Request) -> web.Response:
        question, work = await self._begin(request)
        first = asyncio.ensure_future(question.has_news.wait())
        await asyncio.wait([first, work], return_when=asyncio.FIRST_COMPLETED)
        first.cancel()
        if not question.events:
            work.result()
        ids = {name: question.events[0][name] for name in ("query_id", "session_id")}
        self._questions[ids["query_id"]] = question
        work.add_done_callback(partial(self._finished, ids["query_id"]))
        return web.json_response(ids)

    async def stream(self, request: web.Request) -> web.StreamResponse:
        if not (question := self._questions.get(request.match_info["query_id"])):
            message = (
                f"There is no such question. Its events are kept for {_KEPT_SECONDS} s after the answer."
            )
            return error_reply(404, "unknown_query", message)
        response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
        )
        question.listeners += 1
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                await _send_events(question, request, response)
        finally:
            question.listeners -= 1
            if not question.listeners:
                question.cancelled.set()
        return response

    async def _begin(self, request: web.Request) -> tuple[_RunningQuestion, asyncio.Future[Any]]:
        body, question, loop = await request.read(), _RunningQuestion(), asyncio.get_running_loop()
        hooks = Hooks(
            on_event=lambda event: loop.call_soon_threadsafe(question.add, event),
            cancelled=question.cancelled,
            ask_ha=self._ask_ha,
        )
        try:
            return question, loop.run_in_executor(
                self._workers, lambda: self._backend.perform(ASK, parsed_body(body), hooks)
            )
        except RuntimeError as error:
            raise StoppingError from error

    def _finished(self, query_id: str, work: asyncio.Future[Any]) -> None:
        if not work.cancelled() and (error := work.exception()) and not isinstance(error, CopilotError):
            _LOGGER.error("A question failed", exc_info=error)
        asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._questions.pop, query_id)

    async def shut_down(self, _app: web.Application) -> None:
        for question in self._questions.values():
            question.cancelled.set()
        self._workers.shutdown(wait=False, cancel_futures=True)


async def _send_events(
    question: _RunningQuestion, request: web.Request, response: web.StreamResponse
) -> None:
    sent = 0
    while not _has_left(request):
        if sent == len(question.events):
            with suppress(TimeoutError):
                await asyncio.wait_for(question.has_news.wait(), _GLANCE_SECONDS)
            continue
        event, sent = question.events[sent], sent + 1
        await response.write(f"data: {to_json(event)}\n\n".encode())
        if event["type"] in _LAST_EVENTS:
            return


def _has_left(request: web.Request) -> bool:
    return request.transport is None or request.transport.is_closing()
