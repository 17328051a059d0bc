"""The real sidecar without the time that its imports take, which is most of a short test's."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from devtools.sidecar import COMMAND, Sidecar


@contextmanager
def fork_server():
    """It ends with its input."""
    with subprocess.Popen(
        [COMMAND.with_name("python"), "-P", Path(__file__).with_name("fork_server.py")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
    ) as server:
        yield server


class ForkedSidecar(Sidecar):
    """Only its first start is a fork. Tests of restarts need a program that really loads."""

    def __init__(self, folder, forks):
        super().__init__(folder)
        self._forks = forks

    def create_process(self, command, env):
        if self.log.exists():
            return super().create_process(command, env)
        order = {"command": command, "env": env, "log": self.log}
        print(json.dumps(order, default=str), file=self._forks.stdin, flush=True)
        return _Fork(int(self._forks.stdout.readline()))


class _Fork:
    """A `Process` that is not our child."""

    def __init__(self, pid):
        self.pid = pid
        self._process = psutil.Process(pid)

    def poll(self):
        return None if self._process.is_running() else 0

    def terminate(self):
        with suppress(psutil.NoSuchProcess):
            self._process.terminate()

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def wait(self, timeout=None):
        psutil.wait_procs([self._process], timeout)
