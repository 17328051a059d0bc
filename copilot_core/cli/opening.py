"""Opens the data folder, or the server that holds it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from copilot_core.api.table import Operations
from copilot_core.cli.output import progress_bars, warn
from copilot_core.cli.remote import RemoteCopilot, ServerUnreachableError
from copilot_core.copilot import Copilot
from copilot_core.errors import DataFolderBusyError
from copilot_core.progress import Progress
from copilot_core.server import access

_PATIENCE_SECONDS = 600
_POLL_SECONDS = 0.2


@contextmanager
def opened(folder: Path) -> Iterator[Operations]:
    if not os.path.exists(folder):  # noqa: PTH110 - `Path.exists` raises where it may not look
        warn(f"Starting a new data folder, {folder}.")
    with progress_bars() as progress:
        for attempt in range(int(_PATIENCE_SECONDS / _POLL_SECONDS)):
            try:
                copilot = Copilot(folder, progress=progress)
            except DataFolderBusyError:
                if remote := _running_server(folder, progress):
                    yield remote
                    return
                if attempt == 0:
                    warn(f"Waiting for another command that is using {folder}.")
                time.sleep(_POLL_SECONDS)
            else:
                with copilot:
                    # We hold the folder, so a server's note in it is left over from a crash.
                    access.withdraw(folder)
                    yield copilot
                return
    raise DataFolderBusyError(f"Another command is still using {folder}. Try again when it has finished.")


def _running_server(folder: Path, progress: Progress) -> RemoteCopilot | None:
    if not (announced := access.announced_server(folder)):
        return None
    remote = RemoteCopilot(*announced, progress)
    try:
        remote.status()
    except ServerUnreachableError:
        return None
    return remote
