"""The processes that the sidecar starts for heavy work, and how they keep out of its way."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

# Not the lowest: on a busy machine that gets next to no time, and `forget` waits for whoever is reading.
_NICENESS = 10


def start(module: str) -> subprocess.Popen[bytes]:
    """Run one of our modules, with pipes to its input and output."""
    environment = {
        **os.environ,
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
    }
    # -P keeps the working directory, and whatever lies in it, off the import path.
    command, pipe = [sys.executable, "-P", "-m", module], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)


def step_back() -> None:
    """Take a low priority, be the first to go when memory runs out, and end with the sidecar."""
    os.nice(_NICENESS)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
