"""How a process that the sidecar starts for heavy work keeps out of its way."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

_LOWEST_PRIORITY = 19


def step_back() -> None:
    """Take the lowest priority, be the first to go when memory runs out, and end with the sidecar."""
    os.nice(_LOWEST_PRIORITY)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
