"""Starts the engine's process, talks to it, and ends it."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from ..const import LOGGER
from ..models import Json
from .errors import InvalidAutomationError, ReplayFailedError

MOST_SECONDS: Final = 300
# The engine stops by itself at its limit, and gives what it has. This is for one that cannot.
GRACE_SECONDS: Final = 60
# Starting takes longer than most replays, and one seldom comes alone.
LINGER_SECONDS: Final = 60
_LONGEST_LINE: Final = 64 * 2**20
_PASSED_ON: Final = ("LD_LIBRARY_PATH", "TZ", "LANG")

type Read = Callable[[str, Json], Awaitable[Json]]


class Engine:
    """Only one may use it at a time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._process: asyncio.subprocess.Process | None = None
        self._complaints: asyncio.Task[bytes] | None = None
        self._lingering: asyncio.TimerHandle | None = None
        self._endings: set[asyncio.Task[object]] = set()

    async def async_start(self) -> asyncio.subprocess.Process:
        if self._lingering:
            self._lingering.cancel()
        self._lingering = self._hass.loop.call_later(LINGER_SECONDS, self._kill)
        if self._process is None or self._process.returncode is not None:
            # It gets none of the tokens that are in our own environment.
            environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
            environment["PYTHONPATH"] = os.pathsep.join([str(Path(__file__).parent), *filter(None, sys.path)])
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-B", "-P", "-m", "engine"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                env={**environment, "OPENBLAS_NUM_THREADS": "1"},
                limit=_LONGEST_LINE,
                start_new_session=True,
            )
            assert self._process.stderr
            self._complaints = asyncio.create_task(self._process.stderr.read())
        return self._process

    async def async_run(self, job: Json, read: Read, on_progress: Callable[[int], None]) -> Json:
        process = await self.async_start()
        assert self._lingering
        self._lingering.cancel()
        try:
            async with asyncio.timeout(MOST_SECONDS + GRACE_SECONDS):
                last = await self._async_converse(
                    process, {**job, "seconds": MOST_SECONDS}, read, on_progress
                )
        except BaseException as err:
            self._kill()
            if isinstance(err, TimeoutError | ConnectionError | ValueError):
                raise ReplayFailedError(str(err) or "it took too long") from err
            raise
        self._lingering = self._hass.loop.call_later(LINGER_SECONDS, self._kill)
        if last["type"] == "invalid":
            raise InvalidAutomationError(last["message"])
        result: Json = last["result"]
        return result

    async def async_stop(self) -> None:
        self._kill()
        await asyncio.gather(*self._endings)

    async def _async_converse(
        self, process: asyncio.subprocess.Process, job: Json, read: Read, on_progress: Callable[[int], None]
    ) -> Json:
        assert process.stdin
        assert process.stdout
        reply: Json | None = job
        while True:
            if reply is not None:
                process.stdin.write(await self._hass.async_add_executor_job(json_bytes, reply) + b"\n")
                await process.stdin.drain()
            if not (line := await process.stdout.readline()):
                complaints = (await self._complaints if self._complaints else b"").decode(errors="replace")
                LOGGER.error("The replay's process ended early: %s", complaints[-4000:])
                raise ReplayFailedError(complaints.strip().rpartition("\n")[2] or "its process was ended")
            message: Json = json_loads_object(line)
            if message["type"] == "read":
                reply = await read(message["what"], message["fields"])
            elif message["type"] == "progress":
                reply = None
                on_progress(message["percent"])
            else:
                return message

    def _kill(self) -> None:
        if self._lingering:
            self._lingering.cancel()
        process, self._process = self._process, None
        if process is not None:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            for task in filter(None, (asyncio.create_task(process.wait()), self._complaints)):
                self._endings.add(task)
                task.add_done_callback(self._endings.discard)
