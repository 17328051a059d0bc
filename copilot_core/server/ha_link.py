"""Carries requests to Home Assistant, and its replies, over the WebSocket that it holds open."""

import asyncio
import itertools
import logging
from collections.abc import Collection, Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, Literal

import msgspec
from aiohttp import WSMsgType, web

from copilot_core.ha_requests import LIMIT_SECONDS, Kind

_LOGGER = logging.getLogger(__name__)


class _Reply(msgspec.Struct):
    type: Literal["reply"]
    id: int
    result: dict[str, Any] | None = None


class _Connection:
    def __init__(self, socket: web.WebSocketResponse, kinds: Collection[str]) -> None:
        self.kinds, self.loop, self._socket = kinds, asyncio.get_running_loop(), socket
        self._ids = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[dict[str, Any] | None]] = {}
        self._overdue: dict[int, Kind] = {}

    async def request(self, kind: Kind, fields: Mapping[str, Any]) -> dict[str, Any] | None:
        # Otherwise a frozen Home Assistant would cost each question the whole limit.
        if kind in self._overdue.values():
            return None
        number = next(self._ids)
        self._waiting[number] = self.loop.create_future()
        reply = self._waiting[number]
        try:
            async with asyncio.timeout(LIMIT_SECONDS[kind]):
                message = {"type": "request", "id": number, "kind": kind, "fields": dict(fields)}
                await self._socket.send_json(message)
                return await asyncio.shield(reply)
        except TimeoutError:
            if not reply.done():
                _LOGGER.info("Home Assistant did not reply to %s in time.", kind)
                self._overdue[number] = kind
        except ConnectionError:
            pass
        finally:
            self._waiting.pop(number, None)
        return None

    async def take_replies(self) -> None:
        try:
            async for message in self._socket:
                if message.type is WSMsgType.TEXT:
                    with suppress(msgspec.DecodeError, RecursionError):
                        self._take(msgspec.json.decode(message.data, type=_Reply))
        finally:
            for number in list(self._waiting):
                self._waiting.pop(number).set_result(None)

    def _take(self, reply: _Reply) -> None:
        self._overdue.pop(reply.id, None)
        if waiting := self._waiting.pop(reply.id, None):
            waiting.set_result(reply.result)


class HaLink:
    def __init__(self) -> None:
        # Newest first, since a connection from before a restart may linger. Threads read it.
        self._connections: tuple[_Connection, ...] = ()

    async def serve(self, socket: web.WebSocketResponse, kinds: Collection[str]) -> None:
        """Until the socket closes. `kinds` are the requests that its client has offered to answer."""
        connection = _Connection(socket, kinds)
        self._connections = (connection, *self._connections)
        try:
            await connection.take_replies()
        finally:
            self._connections = tuple(each for each in self._connections if each is not connection)

    def ask(self, kind: Kind, fields: Mapping[str, Any]) -> dict[str, Any] | None:
        """An `AskHa`, for any thread but that of the event loop."""
        if connection := next((each for each in self._connections if kind in each.kinds), None):
            # The loop may end meanwhile, and the request with it.
            with suppress(RuntimeError, CancelledError, TimeoutError):
                request = asyncio.run_coroutine_threadsafe(connection.request(kind, fields), connection.loop)
                return request.result(2 * LIMIT_SECONDS[kind])
        return None
