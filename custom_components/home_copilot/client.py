"""The one door to the sidecar. It knows nothing of Home Assistant."""

import json
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any, BinaryIO, Final

import aiohttp

from .models import Info, Json, Status, SyncState

PROTOCOL: Final = 1
QUICK_SECONDS: Final = 10
USUAL_SECONDS: Final = 60
# Learning, importing and erasing rewrite much of the database, on slow disks too.
LONG_SECONDS: Final = 1800
HEARTBEAT_SECONDS: Final = 60


class SidecarError(Exception):
    """A request failed. `code` is also the key of the error's translation."""

    code = "sidecar_failed"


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
        with _as_sidecar_errors():
            async with self._session.request(
                method,
                f"{self.url}/api/v1/{route}",
                data=data,
                headers=self._headers,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(total=seconds, connect=QUICK_SECONDS),
            ) as response:
                content = await response.read()
            if response.status == HTTPStatus.UNAUTHORIZED:
                raise UnauthorizedError("the token was refused")
            if response.status in (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT):
                raise UnreachableError(f"a proxy answered {response.status}")
            reply = dict(json.loads(content))
            if response.status == HTTPStatus.OK:
                return reply
            message = reply["error"]["message"]
        if response.status == HTTPStatus.CONFLICT or response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise SidecarError(message)
        raise RejectedError(message)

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

    async def statuses(self) -> AsyncGenerator[Status]:
        """Yield the status now and at each change. A lost connection ends this with an error."""
        with _as_sidecar_errors():
            async with self._session.ws_connect(
                f"{self.url}/api/v1/ws", headers=self._headers, heartbeat=HEARTBEAT_SECONDS
            ) as socket:
                async for message in socket:
                    if (
                        message.type is aiohttp.WSMsgType.TEXT
                        and (data := message.json())["type"] == "status"
                    ):
                        yield Status.from_json(data["status"])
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
