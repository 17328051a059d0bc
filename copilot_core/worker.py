"""Runs heavy work in a low-priority process, so that its memory is freed and a crash spares the sidecar."""

import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from copilot_core.errors import CopilotError, StoppingError, WorkerError
from copilot_core.progress import Progress

# Not the lowest: on a busy machine that gets next to no time, and `forget` waits for whoever is reading.
_NICENESS = 10

Returned = TypeVar("Returned")


class Worker:
    """One process serves call after call, and a new one takes over if it dies."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_stopped = False

    def call(self, work: Callable[[Progress], Returned], progress: Progress) -> Returned:
        """`work` and its result are pickled. An error that `progress` raises ends the process."""
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        try:
            if self._is_stopped:
                raise StoppingError
            pickle.dump(work, process.stdin)
            process.stdin.flush()
            while isinstance(message := pickle.load(process.stdout), list):
                progress(*message)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError) as error:
            self.close()
            if self._is_stopped:
                raise StoppingError from error
            raise WorkerError(
                "its process was ended, perhaps for lack of memory", process.returncode
            ) from error
        except BaseException:
            self.close()
            raise
        result: Returned
        result, failure = message
        if failure:
            raise failure
        return result

    def stop(self) -> None:
        """Called from another thread."""
        self._is_stopped = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


class Workers:
    """Those of one sidecar, which stop with it."""

    def __init__(self) -> None:
        self._open: set[Worker] = set()
        self._is_stopped = False

    @contextmanager
    def open(self) -> Iterator[Worker]:
        with closing(Worker()) as worker:
            self._open.add(worker)
            try:
                if self._is_stopped:
                    raise StoppingError
                yield worker
            finally:
                self._open.discard(worker)

    def stop(self) -> None:
        self._is_stopped = True
        for worker in list(self._open):
            worker.stop()


def _start() -> subprocess.Popen[bytes]:
    path = os.pathsep.join(filter(None, sys.path))
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": path}
    # -P keeps the working directory, and whatever lies in it, off the import path.
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)


def _send(message: object) -> None:
    """A list is progress, and a pair is the result and the error."""
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _outcome(work: Callable[[Progress], object]) -> tuple[object, CopilotError | None]:
    try:
        return work(lambda *step: _send(list(step))), None
    except CopilotError as error:
        return None, error
    except BrokenPipeError:
        raise
    except Exception as error:
        traceback.print_exc()
        return None, WorkerError(repr(error))


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    os.nice(_NICENESS)
    with suppress(OSError):  # When memory runs out, this process is to go first.
        Path("/proc/self/oom_score_adj").write_text("1000")
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    # The pipes close, and Ctrl-C arrives, when the sidecar is ending.
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            _send(_outcome(pickle.load(sys.stdin.buffer)))
