"""Errors that a user can act on. Each has a stable code and a message that says what to do."""

from collections.abc import Iterable

from msgspec import Struct
from rapidfuzz import fuzz, process, utils


class Failure(Struct):
    """An error, as a reply tells it."""

    code: str
    message: str


class CopilotError(Exception):
    code = "internal_error"


class InvalidRequestError(CopilotError):
    code = "invalid_request"


class InvalidFileError(CopilotError):
    code = "invalid_file"


class StorageError(CopilotError):
    code = "storage_failed"


class DataFolderBusyError(StorageError):
    """Another process is using the data folder."""


class DatabaseDamagedError(StorageError):
    code = "database_damaged"


class DatabaseTooNewError(StorageError):
    code = "database_too_new"


class StartingError(CopilotError):
    code = "starting"


class StoppingError(CopilotError):
    code = "stopping"

    def __init__(self) -> None:
        super().__init__("Home CoPilot is stopping. Try again when it is back.")


class WorkerError(CopilotError):
    """A background process gave no result. The message is the reason alone."""

    def __init__(self, reason: str, exit_code: int | None = None) -> None:
        super().__init__(reason)
        self.exit_code = exit_code


class LearningError(CopilotError):
    code = "learning_failed"


class ModelUnavailableError(CopilotError):
    code = "model_unavailable"


class UnknownNameError(CopilotError):
    """No entity, area, device, zone or mood has that name."""

    def __init__(self, kind: str, name: str, known: Iterable[str]) -> None:
        self.code = f"unknown_{kind}"
        nearest = process.extract(
            name, sorted(known), scorer=fuzz.ratio, processor=utils.default_process, limit=3
        )
        hint = f"Nearest: {', '.join(match[0] for match in nearest)}." if nearest else "None is known yet."
        super().__init__(f"Unknown {kind} {name!r}. {hint}")
