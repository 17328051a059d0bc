"""Runs the server until it is told to stop, whatever state its database is in."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NoReturn

from aiohttp import web
from yarl import URL

from copilot_core.copilot import Copilot
from copilot_core.errors import CopilotError, DatabaseDamagedError, DataFolderBusyError, StorageError
from copilot_core.server import access, discovery
from copilot_core.server.app import create_app, create_standby_app
from copilot_core.storage import damage
from copilot_core.storage.database import DATABASE_NAME
from copilot_core.version import VERSION

_LOGGER = logging.getLogger(__name__)
_GRACE_SECONDS = 3
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_WATCH_SECONDS = 1
_LONGEST_RETRY_SECONDS = 300


def run(data_folder: Path, host: str, port: int) -> NoReturn:
    """Serve, then end the process; or replace it, when its database has to be checked."""
    asyncio.run(_Server(data_folder, host, port).run())


class _Server:
    def __init__(self, data_folder: Path, host: str, port: int) -> None:
        self._folder, self._host, self._port = data_folder, host, port
        self._token = access.api_token(data_folder)
        self._stopping = asyncio.Event()

    async def run(self) -> NoReturn:
        for signal_number in _STOP_SIGNALS:
            asyncio.get_running_loop().add_signal_handler(signal_number, self._stopping.set)
        if copilot := await self._open():
            with copilot:
                await self._serve(copilot)
        must_stop = await self._stops_within(0.01)
        logging.shutdown()
        if not must_stop:
            # A new process has no thread left that could touch the file which it sets aside.
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
        # All is on disk. An orderly exit would wait for a download or a language model, and crash on a
        # thread that is still inside a C++ library.
        os._exit(0)

    async def _open(self) -> Copilot | None:
        """Ending on an error would hide it in a loop of restarts, so it is served until it is mended."""
        if not isinstance(outcome := self._try_to_open(), StorageError):
            return outcome
        if isinstance(outcome, DataFolderBusyError):
            raise outcome
        failure, pause = outcome, 1
        _LOGGER.error("%s", failure)
        async with self._listening(create_standby_app(lambda: failure, self._token)):
            while not await self._stops_within(pause):
                if not isinstance(outcome := await asyncio.to_thread(self._try_to_open), StorageError):
                    return outcome
                failure, pause = outcome, min(2 * pause, _LONGEST_RETRY_SECONDS)
        return None

    def _try_to_open(self) -> Copilot | StorageError:
        try:
            return Copilot(self._folder)
        except StorageError as error:
            return error

    async def _serve(self, copilot: Copilot) -> None:
        app = create_app(copilot, self._token, self._folder)
        with suppress(DatabaseDamagedError):
            copilot.start_jobs()
        async with self._listening(app):
            url = URL.build(scheme="http", host=_LOOPBACK_FOR.get(self._host, self._host), port=self._port)
            access.announce_locally(self._folder, str(url), self._token)
            try:
                while not await self._stops_within(_WATCH_SECONDS):
                    if damage.is_suspected(self._folder / DATABASE_NAME):
                        _LOGGER.warning("Starting again, to check the database.")
                        return
            finally:
                access.withdraw(self._folder)

    async def _stops_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)
        return self._stopping.is_set()

    @asynccontextmanager
    async def _listening(self, app: web.Application) -> AsyncIterator[None]:
        runner = web.AppRunner(app, access_log=None, auto_decompress=False, shutdown_timeout=_GRACE_SECONDS)
        await runner.setup()
        announcing = None
        try:
            self._port = await _listen(runner, self._host, self._port)
            _LOGGER.info(
                "Home CoPilot %s is listening on %s, port %d, with its data in %s",
                VERSION,
                self._host,
                self._port,
                self._folder,
            )
            announcing = asyncio.create_task(discovery.announce_if_add_on(self._port, self._token))
            yield
        finally:
            if announcing:
                announcing.cancel()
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
