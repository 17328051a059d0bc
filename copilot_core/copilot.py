"""The Python API: the names in `__all__`. Everything else in the package is internal."""

from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Self

from copilot_core.api.backend import Backend
from copilot_core.api.operation import Operation
from copilot_core.api.table import Operations
from copilot_core.errors import CopilotError
from copilot_core.home.scope import Scope
from copilot_core.json_object import Json
from copilot_core.progress import Hooks, Progress, no_progress
from copilot_core.rag.models import RAGQuery, RAGResult
from copilot_core.services.refreshing import embed, refresh

__all__ = ["Copilot", "CopilotError", "RAGQuery", "RAGResult", "Scope"]


class Copilot(Operations):
    """One home's memory, in a data folder that it locks until closed. Its methods are in `api/table.py`.

    They block, may be called from several threads, and raise `CopilotError`. Their dictionaries are the JSON
    of the HTTP routes. Unlike a route, a change returns only when the graph has followed it, and a search
    waits for the embedding model and its vectors.
    """

    def __init__(self, data_folder: str | PathLike[str], *, progress: Progress = no_progress) -> None:
        super().__init__(self._perform)
        self.backend, self._progress = Backend(Path(data_folder), progress), progress

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def start_jobs(self) -> None:
        """Load the model, embed, learn, check and tidy in the background from now on."""
        self.backend.jobs.start()

    def close(self) -> None:
        self.backend.close()

    def _perform(self, operation: Operation, body: object, hooks: Hooks) -> Json:
        services = replace(self.backend.services, hooks=Hooks(self._progress))
        hooks = hooks._replace(progress=self._progress, wait_for_index=partial(embed, services))
        reply = self.backend.perform(operation, body, hooks)
        if operation.changes:
            refresh(services)
        return reply
