"""Runs the server until it is told to stop."""

import asyncio
import logging
import os
import signal
from pathlib import Path

from aiohttp import web
from yarl import URL

from copilot_core.copilot import Copilot
from copilot_core.errors import CopilotError
from copilot_core.server import access, discovery
from copilot_core.server.app import create_app
from copilot_core.version import VERSION

_LOGGER = logging.getLogger(__name__)
_GRACE_SECONDS = 3
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def serve(copilot: Copilot, data_folder: Path, host: str, port: int) -> None:
    token, stopping = access.api_token(data_folder), asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    runner = web.AppRunner(
        create_app(copilot, token, data_folder), access_log=None, shutdown_timeout=_GRACE_SECONDS
    )
    await runner.setup()
    announcing = None
    try:
        copilot.start_jobs()
        port = await _listen(runner, host, port)
        url = str(URL.build(scheme="http", host=_LOOPBACK_FOR.get(host, host), port=port))
        access.announce_locally(data_folder, url, token)
        _LOGGER.info(
            "Home CoPilot %s is listening on %s, port %d, with its data in %s",
            VERSION,
            host,
            port,
            data_folder,
        )
        if supervisor_token := os.environ.get("SUPERVISOR_TOKEN"):
            announcing = asyncio.create_task(
                discovery.announce(discovery.SUPERVISOR_URL, supervisor_token, port, token)
            )
        await stopping.wait()
    finally:
        if announcing:
            announcing.cancel()
        access.withdraw(data_folder)
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> int:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise CopilotError(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another with --host or --port."
        ) from error
    return int(runner.addresses[0][1])
