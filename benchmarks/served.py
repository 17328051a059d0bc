"""The real server on loopback, and what its process uses. Linux only, as it reads /proc."""

import json
import os
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from copilot_core.server.access import announced_server

_PATIENCE_SECONDS = 900
_QUIET_SHARE = 0.2
# A proxy from the environment could not reach loopback.
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Usage(NamedTuple):
    processor_seconds: float
    megabytes: float
    peak_megabytes: float


def usage(pid: int) -> Usage:
    times = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    now, peak = (int(status[name].split()[0]) * 1024 / 1e6 for name in ("VmRSS", "VmHWM"))
    return Usage(sum(map(int, times)) / os.sysconf("SC_CLK_TCK"), now, peak)


def _has_children(pid: int) -> bool:
    return subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).returncode == 0


class Served(NamedTuple):
    url: str
    token: str
    pid: int

    def call(self, route: str, body: object = None, method: str | None = None) -> Any:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}"}
        request = urllib.request.Request(f"{self.url}/api/v1/{route}", data, headers, method=method)
        with _OPENER.open(request) as response:
            return json.load(response)

    def settle(self) -> None:
        """Wait until the work that follows a start or a change is done."""
        for _ in range(_PATIENCE_SECONDS):
            before = usage(self.pid).processor_seconds
            time.sleep(1)
            is_quiet = usage(self.pid).processor_seconds - before < _QUIET_SHARE / max(1, os.getloadavg()[0])
            if not is_quiet or _has_children(self.pid):
                continue
            if (model := self.call("status")["embedding"])["state"] != "loading":
                if model["state"] == "unavailable":
                    sys.exit(model["reason"])
                if model["state"] == "off" or not model["pending"]:
                    return
        sys.exit("The sidecar did not come to rest.")


@contextmanager
def serving(folder: Path, *, with_model: bool = True) -> Iterator[Served]:
    command = [sys.executable, "-m", "copilot_core", "--data", str(folder), "serve", "--host", "127.0.0.1"]
    env = {**os.environ, "HOME_COPILOT_EMBEDDING": "local" if with_model else "none"}
    for name in ("HOME_COPILOT_TOKEN", "SUPERVISOR_TOKEN"):
        env.pop(name, None)
    with subprocess.Popen([*command, "--port", "0"], env=env) as process:
        try:
            while not (address := announced_server(folder)):
                if process.poll() is not None:
                    sys.exit("The sidecar did not start.")
                time.sleep(0.1)
            yield Served(*address, process.pid)
        finally:
            process.terminate()
