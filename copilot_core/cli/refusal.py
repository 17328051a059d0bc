"""Stands in for the commands where the processor cannot even load them."""

import argparse
import asyncio
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NoReturn

import platformdirs
from aiohttp import web

from copilot_core.errors import CopilotError
from copilot_core.server import access, discovery
from copilot_core.server.guards import PATIENCE_SECONDS, admission, error_reply


def refuse(complaint: str) -> NoReturn:
    """`serve` stays up to tell Home Assistant why, where ending would only start a loop of restarts."""
    parser = argparse.ArgumentParser(prog="home-copilot", add_help=False)
    parser.add_argument("command", nargs="?")
    parser.add_argument("--data", type=Path, default=os.environ.get("HOME_COPILOT_DATA") or None)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8099)
    given, _ = parser.parse_known_args()
    print(f"Error: {complaint}", file=sys.stderr, flush=True)
    if given.command != "serve":
        sys.exit(1)
    folder = given.data or platformdirs.user_data_path("home-copilot", appauthor=False)
    try:
        app = _app(complaint, access.api_token(folder.expanduser()), given.port)
        web.run_app(
            app,
            host=given.host,
            port=given.port,
            access_log=None,
            print=None,
            keepalive_timeout=PATIENCE_SECONDS,
        )
    except (CopilotError, OSError, OverflowError) as error:
        sys.exit(f"Error: {error}")
    sys.exit(0)


def _app(complaint: str, token: str, port: int) -> web.Application:
    async def answer(request: web.Request) -> web.Response:
        if request.path == "/health":
            return web.json_response({"status": "ok"})
        return error_reply(503, "processor_too_old", complaint)

    async def announced(_app: web.Application) -> AsyncIterator[None]:
        announcing = asyncio.create_task(discovery.announce_if_add_on(port, token))
        yield
        announcing.cancel()

    app = web.Application(middlewares=[admission(token)])
    app.router.add_route("*", "/{path:.*}", answer)
    app.cleanup_ctx.append(announced)
    return app
