"""Carries operations out on an open data folder."""

from contextlib import nullcontext, suppress
from pathlib import Path

from copilot_core.api.operation import Operation
from copilot_core.errors import StorageError
from copilot_core.jobs.scheduler import Scheduler
from copilot_core.json_object import Json, as_json
from copilot_core.progress import Hooks, Progress
from copilot_core.services.refreshing import refresh
from copilot_core.services.scratch import remove_leftovers
from copilot_core.services.wiring import Services, open_services


class Backend:
    def __init__(self, folder: Path, progress: Progress) -> None:
        self.services = open_services(folder, progress)
        self.jobs = Scheduler(self.services)
        remove_leftovers(folder)
        # On a full disk the graph stays as it is, and reading still works.
        with suppress(StorageError):
            refresh(self.services)

    def perform(self, operation: Operation, body: object, hooks: Hooks) -> Json:
        def report(step: str, done: float, total: float | None) -> None:
            self.jobs.raise_if_stopping()
            hooks.progress(step, done, total)

        (request, scope), storage = operation.parse(body), self.services.storage
        if operation.catches_up:
            hooks.ask_ha("send_waiting", {})
        services, touches = Services(self.services.stores, hooks._replace(progress=report)), storage.touches
        if operation.searches and getattr(request, "text", True):
            hooks.wait_for_index()
        if operation.is_scoped:
            with nullcontext() if operation.is_slow else storage.snapshot():
                reply = operation.run(services.readers(scope), request)
        else:
            reply = operation.run(services, request)
            if storage.touches != touches:
                self.jobs.wake()
        return dict(as_json(reply or {}))

    def close(self) -> None:
        self.jobs.stop()
        self.services.stores.workers.stop()
        self.services.storage.close()
