"""Runs the server until it is told to stop, whatever state its database is in."""

import asyncio
import gc
import logging
import os
import signal
import sys
from asyncio import FIRST_COMPLETED
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import NoReturn

from aiohttp import web
from yarl import URL

from copilot_core.api.backend import Backend
from copilot_core.errors import (
    CopilotError,
    DatabaseDamagedError,
    DataFolderBusyError,
    StartingError,
    StorageError,
)
from copilot_core.server import access, discovery, guards
from copilot_core.server.app import create_app, create_standby_app
from copilot_core.services.memory import share_one_heap
from copilot_core.storage import damage
from copilot_core.storage.database import DATABASE_NAME
from copilot_core.version import VERSION

_LOGGER = logging.getLogger(__name__)
_GRACE_SECONDS = 3
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_WATCH_SECONDS = 1
# A watchdog would end a long check or upgrade, again and again, if nothing answered meanwhile.
SILENT_SECONDS = 30
_LONGEST_RETRY_SECONDS = 300
# A batch of events makes thousands of short-lived objects, and collecting at the usual 700 slows it.
_OBJECTS_BETWEEN_COLLECTIONS = 30_000


def run(data_folder: Path, host: str, port: int) -> NoReturn:
    """Serve, then end the process; or replace it, when its database has to be checked."""
    share_one_heap()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    asyncio.run(_Server(data_folder, host, port).run())


class _Server:
    def __init__(self, data_folder: Path, host: str, port: int) -> None:
        self._folder, self._host, self._port = data_folder, host, port
        self._token = access.api_token(data_folder)
        self._stopping, self._has_failed = asyncio.Event(), asyncio.Event()
        self._obstacle: CopilotError = StartingError(
            "Home CoPilot is checking or upgrading its database. Try again in some minutes."
        )

    async def run(self) -> NoReturn:
        for signal_number in _STOP_SIGNALS:
            asyncio.get_running_loop().add_signal_handler(signal_number, self._stopping.set)
        if backend := await self._open():
            with closing(backend):
                await self._serve(backend)
        must_stop = await self._stops_within(0.01)
        logging.shutdown()
        if not must_stop:
            # A new process has no thread left that could touch the file which it sets aside.
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
        # All is on disk, or rolls back. An orderly exit would wait for a download or a language model.
        os._exit(0)

    async def _open(self) -> Backend | None:
        """None if told to stop. An error is reported over HTTP, since exiting would hide it in restarts."""
        opening = asyncio.create_task(self._keep_trying())
        stopping, failed = (asyncio.create_task(event.wait()) for event in (self._stopping, self._has_failed))
        await asyncio.wait([opening, stopping, failed], timeout=SILENT_SECONDS, return_when=FIRST_COMPLETED)
        if not (opening.done() or stopping.done()):
            async with self._listening(create_standby_app(lambda: self._obstacle, self._token)):
                await asyncio.wait([opening, stopping], return_when=FIRST_COMPLETED)
        return opening.result() if opening.done() else None

    async def _keep_trying(self) -> Backend:
        pause = 1
        while True:
            try:
                return await asyncio.to_thread(Backend, self._folder, self._note_progress)
            except StorageError as error:
                if not self._has_failed.is_set():
                    if isinstance(error, DataFolderBusyError):
                        raise
                    _LOGGER.error("%s", error)
                self._obstacle = error
                self._has_failed.set()
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    def _note_progress(self, step: str, done: float, total: float | None) -> None:
        message = f"Home CoPilot is upgrading its database. {step}: {5 * int(20 * done / (total or 1))}%."
        if message != str(self._obstacle):
            _LOGGER.info("%s", message)
            self._obstacle = StartingError(message)

    async def _serve(self, backend: Backend) -> None:
        app = create_app(backend, self._token)
        with suppress(DatabaseDamagedError):
            backend.jobs.start()
        async with self._listening(app):
            url = URL.build(scheme="http", host=_LOOPBACK_FOR.get(self._host, self._host), port=self._port)
            access.announce_locally(self._folder, str(url), self._token)
            try:
                while not await self._stops_within(_WATCH_SECONDS):
                    if damage.is_check_requested(self._folder / DATABASE_NAME):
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
        runner = web.AppRunner(
            app,
            access_log=None,
            auto_decompress=False,
            shutdown_timeout=_GRACE_SECONDS,
            # Also ends a connection whose request never gets to the end of its headers.
            keepalive_timeout=guards.PATIENCE_SECONDS,
        )
        await runner.setup()
        announcing = None
        try:
            self._port = await _listen(runner, self._host, self._port)
            where = f"on {self._host}, port {self._port}, with its data in {self._folder}"
            _LOGGER.info("Home CoPilot %s is listening %s", VERSION, where)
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
