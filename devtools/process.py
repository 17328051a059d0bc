"""A server in a child process, and JSON requests to it."""

import json
import os
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, Self

REPOSITORY = Path(__file__).resolve().parent.parent
HOST = "127.0.0.1"
PATIENCE_SECONDS = 300
# A proxy from the environment could not reach loopback.
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class ServerError(Exception):
    """A server did not start, or refused a request."""


class Process(Protocol):
    """What a `Server` uses of `subprocess.Popen`."""

    pid: int

    def poll(self) -> int | None: ...
    def terminate(self) -> None: ...
    def kill(self) -> None: ...
    def wait(self, timeout: float | None = None) -> object: ...


def free_port(wanted: int = 0) -> int:
    """Return the wanted port, or any that is free."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, wanted))
        except (OSError, OverflowError) as err:
            raise ServerError(f"Port {wanted} cannot be used: {err}") from err
        return int(probe.getsockname()[1])


class Server:
    """Stops when its `with` block ends, and can be started again on the same port."""

    name: str

    def __init__(self, log: Path, port: int = 0) -> None:
        self.log = log
        self.port = free_port(port)
        self.url = f"http://{HOST}:{self.port}"
        self._process: Process | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self) -> int:
        if self._process is None:
            raise ServerError(f"{self.name} is not running.")
        return self._process.pid

    def stop(self) -> None:
        if self._process is not None:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(60)
            self.kill()

    def kill(self) -> None:
        """End it as a power cut would."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Let it hang, with its connections open."""
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    def wait_for[T](self, what: str, probe: Callable[[], T | None]) -> T:
        """Return the probe's first true result."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        problem = f"gave up waiting for {what}"
        while time.monotonic() < deadline:
            if not self.is_running:
                problem = f"it ended while we waited for {what}"
                break
            with suppress(OSError, ServerError):
                if result := probe():
                    return result
            time.sleep(0.1)
        last_lines = "\n".join(self.log.read_text(errors="replace").splitlines()[-20:])
        raise ServerError(f"{self.name}: {problem}. The end of {self.log}:\n{last_lines}")

    def create_process(self, command: Sequence[str | Path], env: Mapping[str, str] | None) -> Process:
        """Run the command with its output in the log. A subclass may have another way."""
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                cwd=self.log.parent,
                env=env,
            )

    def _spawn(self, command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> None:
        self._process = self.create_process(command, env)

    def _request(
        self,
        path: str,
        body: Any = None,
        *,
        token: str | None = None,
        as_form: bool = False,
        method: str | None = None,
    ) -> Any:
        """Without a `method`: GET, or POST if there is a body."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None
        if body is not None:
            data = (urllib.parse.urlencode(body) if as_form else json.dumps(body)).encode()
            headers["Content-Type"] = "application/x-www-form-urlencoded" if as_form else "application/json"
        try:
            with _OPENER.open(
                urllib.request.Request(self.url + path, data, headers, method=method),
                timeout=PATIENCE_SECONDS,
            ) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as err:
            with err:
                raise ServerError(
                    f"{self.name} answered {path} with {err.code}: {err.read().decode()}"
                ) from err
