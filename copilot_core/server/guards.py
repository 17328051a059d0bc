"""What every request passes: the token, the protocol range, the limits of a body, and errors as JSON."""

import asyncio
import logging
import secrets

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from copilot_core import errors
from copilot_core.errors import CopilotError, InvalidRequestError
from copilot_core.version import PROTOCOL_MAX, PROTOCOL_MIN, VERSION

MAX_JSON_BYTES = 32 * 2**20
# Longer than clients keep an unused connection, so that none is closed under a new request.
PATIENCE_SECONDS = 60.0
_FEWEST_BYTES_MEANWHILE = 10_000
_LOGGER = logging.getLogger(__name__)
_PROTOCOL_HEADER = "X-Home-Copilot-Protocol"
_UNAVAILABLE = (errors.ModelUnavailableError, errors.StorageError, errors.StartingError, errors.StoppingError)
_HTTP_ERRORS = {
    404: ("not_found", "There is no such route. The routes are under /api/v1/."),
    405: ("method_not_allowed", "This route does not take that method."),
    413: ("too_large", "The request is too large: 32 MB of JSON, or 2 GB a file. Send it in smaller parts."),
}


def _status_of(error: CopilotError) -> int:
    if error.code.startswith("unknown_"):
        return 404
    if isinstance(error, InvalidRequestError | errors.InvalidFileError):
        return 400
    return 503 if isinstance(error, _UNAVAILABLE) else 500


def error_reply(status: int, code: str, message: str) -> web.Response:
    return web.json_response({"error": {"code": code, "message": message}}, status=status)


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except CopilotError as error:
        return error_reply(_status_of(error), error.code, str(error))
    except web.HTTPError as error:
        return error_reply(
            error.status, *_HTTP_ERRORS.get(error.status, ("invalid_request", error.text or error.reason))
        )
    except (ConnectionError, web.RequestPayloadError):
        return error_reply(400, InvalidRequestError.code, "The body broke off. Send it again.")
    except Exception:
        _LOGGER.exception("%s %s failed", request.method, request.path)
        return error_reply(
            500, "internal_error", "Something went wrong in the sidecar. Its log has the details."
        )


@web.middleware
async def body_limits(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse from the headers alone. Uploads have limits of their own, for each file."""
    if request.headers.get("Content-Encoding", "identity").lower() != "identity":
        raise InvalidRequestError("Send the body as it is, without a Content-Encoding.")
    if request.content_type != "multipart/form-data" and (request.content_length or 0) > MAX_JSON_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_JSON_BYTES, request.content_length or 0)
    return await handler(request)


@web.middleware
async def steady_body(request: web.Request, handler: Handler) -> web.StreamResponse:
    """End a request whose body stalls or trickles. A large upload may take as long as it needs."""
    body, loop = request.content, asyncio.get_running_loop()
    if body.is_eof():
        return await handler(request)

    timer: asyncio.TimerHandle

    def look(received: int) -> None:
        nonlocal timer
        if body.is_eof():
            return
        if body.total_bytes - received < _FEWEST_BYTES_MEANWHILE:
            deadline.reschedule(loop.time())
        else:
            timer = loop.call_later(PATIENCE_SECONDS, look, body.total_bytes)

    timer = loop.call_later(PATIENCE_SECONDS, look, body.total_bytes)
    try:
        async with asyncio.timeout(None) as deadline:
            return await handler(request)
    except TimeoutError:
        if not deadline.expired():
            raise
        reply = error_reply(408, "too_slow", f"The body stalled for {PATIENCE_SECONDS:g} s. Send it again.")
        reply.force_close()
        return reply
    finally:
        timer.cancel()


def admission(token: str) -> Middleware:
    @web.middleware
    async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path == "/health":
            return await handler(request)
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(
            given.strip().encode(errors="replace"), token.encode()
        ):
            reply = error_reply(
                401, "unauthorized", "The token is missing or wrong. `home-copilot token` shows it."
            )
            reply.headers["WWW-Authenticate"] = "Bearer"
            return reply
        spoken = request.headers.get(_PROTOCOL_HEADER, str(PROTOCOL_MAX))
        if spoken not in map(str, range(PROTOCOL_MIN, PROTOCOL_MAX + 1)) and request.path != "/api/v1/info":
            message = (
                f"The client speaks protocol {spoken[:10]!r}, and sidecar {VERSION} speaks {PROTOCOL_MIN} to "
                f"{PROTOCOL_MAX}. Update whichever is older."
            )
            return error_reply(409, "protocol_mismatch", message)
        return await handler(request)

    return admit
