"""The one door to the sidecar. It knows nothing of Home Assistant."""

import asyncio
import json
import logging
from collections.abc import (
    AsyncGenerator,
    AsyncIterable,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterator,
    Mapping,
)
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from http import HTTPStatus
from typing import Any, BinaryIO, Final

import aiohttp

from .models import Info, Json, Status, SyncState

PROTOCOL: Final = 2
QUICK_SECONDS: Final = 10
USUAL_SECONDS: Final = 60
# A language model may be asked several times for one question.
QUESTION_SECONDS: Final = 120
# Learning, importing and erasing rewrite much of the database, on slow disks too.
LONG_SECONDS: Final = 1800
HEARTBEAT_SECONDS: Final = 60
# A busy sidecar still answers its health check. One that does not for this long hangs.
SILENCE_SECONDS: Final = 25
PROBE_SECONDS: Final = 5
# A streamed event is one line, and aiohttp refuses a line that outgrows its buffer.
_READ_BUFFER_BYTES: Final = 2**21
_LOGGER: Final = logging.getLogger(__package__)

# By kind, what answers a request of the sidecar: from its fields to its result.
type Handlers = Mapping[str, Callable[[Json], Awaitable[Json]]]


class SidecarError(Exception):
    """A request failed. `code` is also the key of the error's translation."""

    code = "sidecar_failed"

    def __init__(self, message: str, sidecar_code: str | None = None) -> None:
        super().__init__(message)
        self.sidecar_code = sidecar_code


class UnreachableError(SidecarError):
    """Nothing answered, or not in time."""

    code = "cannot_connect"


class NotASidecarError(SidecarError):
    """Something else answered."""

    code = "not_a_sidecar"


class UnauthorizedError(SidecarError):
    """The token is wrong."""

    code = "invalid_auth"


class SidecarTooOldError(SidecarError):
    """The sidecar does not speak our protocol yet."""

    code = "sidecar_too_old"


class IntegrationTooOldError(SidecarError):
    """The sidecar no longer speaks our protocol."""

    code = "integration_too_old"


class RejectedError(SidecarError):
    """The request itself is at fault, so repeating it cannot help."""

    code = "rejected"


@contextmanager
def _as_sidecar_errors() -> Iterator[None]:
    try:
        yield
    except (aiohttp.ClientError, TimeoutError) as err:
        raise UnreachableError(str(err) or "no answer in time") from err
    except (KeyError, TypeError, ValueError) as err:
        raise NotASidecarError(f"unexpected reply: {err!r}") from err


class SidecarClient:
    """Speaks the HTTP API. Every failure is a `SidecarError`."""

    def __init__(self, session: aiohttp.ClientSession, url: str, token: str) -> None:
        self.url = url
        self._session = session
        self._headers = {"Authorization": f"Bearer {token}", "X-Home-Copilot-Protocol": str(PROTOCOL)}

    async def request(
        self,
        method: str,
        route: str,
        body: Json | aiohttp.FormData | None = None,
        seconds: float = USUAL_SECONDS,
    ) -> Json:
        """Call a route below /api/v1/ and return its reply."""
        data: Any = aiohttp.JsonPayload(body) if isinstance(body, dict) else body
        async with self._reply(method, route, seconds, data=data) as reply:
            return dict(json.loads(await reply.read()))

    async def handshake(self) -> Info:
        """Identify the sidecar, and make sure that we understand each other."""
        with _as_sidecar_errors():
            try:
                info = Info.from_json(await self.request("GET", "info", seconds=QUICK_SECONDS))
            except RejectedError as err:
                raise NotASidecarError(str(err)) from err
        if info.protocol_max < PROTOCOL:
            raise SidecarTooOldError(info.version)
        if info.protocol_min > PROTOCOL:
            raise IntegrationTooOldError(info.version)
        return info

    async def statuses(self, handlers: Handlers) -> AsyncGenerator[Status]:
        """Yield the status now and at each change, and answer the sidecar's requests meanwhile.

        A lost connection ends this with an error.
        """
        answering: set[asyncio.Task[None]] = set()
        with _as_sidecar_errors():
            async with self._session.ws_connect(
                f"{self.url}/api/v1/ws",
                params={"answers": ",".join(handlers)},
                headers=self._headers,
                heartbeat=HEARTBEAT_SECONDS,
            ) as socket:
                try:
                    async for message in socket:
                        if message.type is not aiohttp.WSMsgType.TEXT:
                            continue
                        data = message.json()
                        if data["type"] == "status":
                            yield Status.from_json(data["status"])
                        elif data["type"] == "request":
                            task = asyncio.create_task(_answer(socket, data["id"], data, handlers))
                            answering.add(task)
                            task.add_done_callback(answering.discard)
                finally:
                    for task in answering:
                        task.cancel()
        raise UnreachableError("the connection was closed")

    async def sync_state(self) -> SyncState:
        """Ask which stretches of time need no backfill."""
        with _as_sidecar_errors():
            return SyncState.from_json(await self.request("GET", "sync"))

    async def learn(self) -> Json:
        """Learn now, and wait for the result."""
        return await self.request("POST", "learn", {}, LONG_SECONDS)

    async def import_rules(self, name: str, file: BinaryIO) -> Json:
        """Upload a file of habits or rules."""
        form = aiohttp.FormData({"only": "rules"}, quote_fields=False)
        form.add_field("file", file, filename=name)
        return await self.request("POST", "import", form, LONG_SECONDS)

    async def add_document(self, name: str, file: BinaryIO, fields: Json, user_id: str | None) -> Json:
        """Upload a document as it is read, and wait until it is indexed."""
        form = aiohttp.FormData(fields, quote_fields=False)
        form.add_field("file", file, filename=name)
        params = {"user_id": user_id} if user_id else {}
        async with self._reply("POST", "add_documents", None, data=form, params=params) as reply:
            return dict(json.loads(await reply.read())["files"][0])

    async def progress_of(self, query_id: str) -> AsyncGenerator[Json]:
        """Yield a started question's events, up to its result or error. Leaving early cancels it."""
        async with self._reply("GET", f"ask/events/{query_id}", LONG_SECONDS) as lines:
            async for line in lines:
                if line.startswith(b"data:"):
                    yield (event := json.loads(line.removeprefix(b"data:")))
                    if event["type"] in ("result", "error"):
                        return
        raise UnreachableError("the connection was closed")

    def relayed_documents(
        self, form: AsyncIterable[bytes], content_type: str, user_id: str
    ) -> AbstractAsyncContextManager[AsyncIterable[bytes]]:
        """Pass on a multipart form as it arrives, and give the lines of progress."""
        params = {"user_id": user_id, "progress": "true"}
        payload = aiohttp.AsyncIterablePayload(form, content_type=content_type)
        return self._reply("POST", "add_documents", None, data=payload, params=params)

    @asynccontextmanager
    async def _reply(
        self, method: str, route: str, seconds: float | None, **request: Any
    ) -> AsyncIterator[aiohttp.StreamReader]:
        silence = asyncio.create_task(self._until_silent())
        try:
            with _as_sidecar_errors():
                async with await self._response(silence, method, route, seconds, request) as response:
                    # Whoever reads it then fails, as if the connection had broken.
                    silence.add_done_callback(lambda _: response.close())
                    if response.status != HTTPStatus.OK:
                        raise _failure(response.status, await response.read())
                    yield response.content
        finally:
            silence.cancel()

    async def _response(
        self, silence: asyncio.Task[None], method: str, route: str, seconds: float | None, request: Json
    ) -> aiohttp.ClientResponse:
        def give_up(_silence: object) -> None:
            if is_waiting:
                patience.reschedule(0)

        async with asyncio.timeout(None) as patience:
            is_waiting = True
            silence.add_done_callback(give_up)
            try:
                return await self._session.request(
                    method,
                    f"{self.url}/api/v1/{route}",
                    headers=self._headers,
                    allow_redirects=False,
                    timeout=aiohttp.ClientTimeout(total=seconds, connect=QUICK_SECONDS),
                    read_bufsize=_READ_BUFFER_BYTES,
                    **request,
                )
            finally:
                is_waiting = False

    async def _until_silent(self) -> None:
        """Return once the sidecar has stopped answering, so that no request waits long for a frozen one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SILENCE_SECONDS) as silence:
                while True:
                    await asyncio.sleep(PROBE_SECONDS)
                    with suppress(aiohttp.ClientError):
                        async with self._session.get(f"{self.url}/health", allow_redirects=False):
                            silence.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)


async def _answer(
    socket: aiohttp.ClientWebSocketResponse, number: int, request: Json, handlers: Handlers
) -> None:
    try:
        result = await handlers[request["kind"]](request["fields"])
    except Exception:  # Even after a fault of ours, the sidecar must not be left waiting.
        _LOGGER.exception("The sidecar's request %s failed", request.get("kind"))
        result = None
    with suppress(ConnectionError, aiohttp.ClientError):
        await socket.send_json({"type": "reply", "id": number, "result": result})


def _failure(status: int, content: bytes) -> SidecarError:
    if status == HTTPStatus.UNAUTHORIZED:
        return UnauthorizedError("the token was refused")
    if status in (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT):
        return UnreachableError(f"a proxy answered {status}")
    error = json.loads(content)["error"]
    is_our_fault = status != HTTPStatus.CONFLICT and status < HTTPStatus.INTERNAL_SERVER_ERROR
    return (RejectedError if is_our_fault else SidecarError)(error["message"], error["code"])
