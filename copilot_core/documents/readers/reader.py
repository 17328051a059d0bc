"""Hands files to the reading process, so that a parser's crash costs only that file."""

import pickle
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from copilot_core import background
from copilot_core.documents.content import Content
from copilot_core.documents.model import Chunking, DocumentType
from copilot_core.errors import InvalidFileError
from copilot_core.progress import Progress


class Reader:
    """One process serves file after file, and another takes over if it dies."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def read(
        self, path: Path, document_type: DocumentType, chunking: Chunking, progress: Progress
    ) -> Content:
        if self._process is None:
            self._process = background.start("copilot_core.documents.readers.worker")
        process = self._process
        assert process.stdin and process.stdout
        try:
            progress("reading", 0, None)
            pickle.dump((path, document_type, chunking), process.stdin)
            process.stdin.flush()
            while not isinstance(message := pickle.load(process.stdout), Content | InvalidFileError):
                progress(*message)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError) as error:
            self.close()
            if process.returncode == -signal.SIGPROF:
                raise InvalidFileError("reading it got stuck. It is probably damaged.") from error
            raise InvalidFileError("reading it crashed. It is damaged, or memory ran out.") from error
        if isinstance(message, InvalidFileError):
            raise message
        return message

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()
