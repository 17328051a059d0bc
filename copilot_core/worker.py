"""Calls a function in a low-priority process of its own, which takes its memory with it when it ends."""

import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from copilot_core import background
from copilot_core.errors import CopilotError, StoppingError, WorkerError
from copilot_core.progress import Progress

Result = TypeVar("Result")


class _FieldPickler(pickle.Pickler):
    """Leaves out cached properties, which another thread may add while the object is being pickled."""

    def reducer_override(self, obj: object) -> Any:
        if is_dataclass(obj) and not isinstance(obj, type) and hasattr(obj, "__dict__"):
            return object.__new__, (type(obj),), {each.name: getattr(obj, each.name) for each in fields(obj)}
        return NotImplemented


class Workers:
    def __init__(self) -> None:
        self._running: set[subprocess.Popen[bytes]] = set()
        self._is_stopped = False

    def call(self, work: Callable[[Progress], Result], progress: Progress) -> Result:
        """`work` and its result are pickled. An error that `progress` raises ends the process."""
        process = background.start(__name__)
        self._running.add(process)
        try:
            if self._is_stopped:
                raise StoppingError
            result: Result = self._follow(process, work, progress)
            return result
        finally:
            self._running.discard(process)
            with suppress(BrokenPipeError), process:
                process.kill()

    def stop(self) -> None:
        self._is_stopped = True
        for process in list(self._running):
            process.kill()

    def _follow(self, process: subprocess.Popen[bytes], work: object, progress: Progress) -> Any:
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):
            _FieldPickler(process.stdin).dump(work)
            process.stdin.close()
        while True:
            try:
                kind, content = pickle.load(process.stdout)
            except (EOFError, pickle.UnpicklingError) as error:
                if self._is_stopped:
                    raise StoppingError from error
                raise WorkerError("its process was ended, perhaps for lack of memory") from error
            if kind == "result":
                return content
            if kind == "error":
                raise content
            progress(*content)


def _send(kind: str, content: object) -> None:
    pickle.dump((kind, content), sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _outcome(work: Callable[[Progress], object]) -> tuple[str, object]:
    try:
        return "result", work(lambda *step: _send("progress", step))
    except CopilotError as error:
        return "error", error
    except BrokenPipeError:
        raise
    except Exception as error:
        traceback.print_exc()
        return "error", WorkerError(repr(error))


if __name__ == "__main__":
    background.step_back()
    # The pipes close, and Ctrl-C arrives, when the sidecar is ending.
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        _send(*_outcome(pickle.load(sys.stdin.buffer)))
