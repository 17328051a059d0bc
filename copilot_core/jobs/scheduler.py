"""Runs the background jobs of a serving sidecar."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from copilot_core.embeddings.store import PassageStore
from copilot_core.errors import CopilotError, StoppingError
from copilot_core.ha_requests import AskHa
from copilot_core.history.store import EventStore
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.inputs import Request
from copilot_core.progress import Hooks
from copilot_core.services import housekeeping
from copilot_core.services.deciding import announce_findings, try_changes
from copilot_core.services.learning import learn
from copilot_core.services.memory import giving_memory_back
from copilot_core.services.moods import follow_moods
from copilot_core.services.refreshing import embed, refresh
from copilot_core.services.runs import follow_runs
from copilot_core.services.things import study_behaviour
from copilot_core.services.wiring import Services
from copilot_core.storage.database import Record
from copilot_core.suggestions.store import SuggestionStore

_LOGGER = logging.getLogger(__name__)
INTERVAL_SECONDS = 300.0
WATCH_SECONDS = 30.0
_STOP_SECONDS = 10
# The night's work is due from this long after local midnight.
_NIGHTLY_AT = timedelta(hours=3, minutes=30)


class Scheduler:
    """A thread for each job, so that neither a model download nor a night's learning holds up the rest."""

    def __init__(self, services: Services) -> None:
        self._services = replace(services, hooks=Hooks(self.raise_if_stopping))
        self._stopping = threading.Event()
        self._wakers = self._wake_indexer, checker, adviser = [threading.Event() for _ in range(3)]
        self._indexed_at = -INTERVAL_SECONDS
        self._threads = [
            threading.Thread(target=self._repeat, args=job, daemon=True)
            for job in (
                (self.index, INTERVAL_SECONDS, self._wake_indexer),
                (self.nightly, INTERVAL_SECONDS, self._stopping),
                (self.check, INTERVAL_SECONDS, checker),
                (self.advise, INTERVAL_SECONDS, adviser),
                (self.watch, WATCH_SECONDS, self._stopping),
                (self.follow, WATCH_SECONDS, self._stopping),
            )
        ]

    def start(self) -> None:
        self._services[SettingsStore].embedding  # noqa: B018 - a mistake in the environment should stop the start
        for thread in self._threads:
            thread.start()
        atexit.register(_end_before_exit, self._threads, (self._stopping, *self._wakers))

    def connect(self, ask_ha: AskHa) -> None:
        self._services = replace(self._services, hooks=self._services.hooks._replace(ask_ha=ask_ha))

    def wake(self) -> None:
        """Follow a change soon, in the index and in the findings."""
        for waker in self._wakers:
            waker.set()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()

    def raise_if_stopping(self, *_progress: object) -> None:
        """Long work reports often, so that is where it is called off and rolled back."""
        if self._stopping.is_set():
            raise StoppingError

    def index(self) -> None:
        refresh(self._services)
        if is_routine := time.monotonic() - self._indexed_at >= INTERVAL_SECONDS:
            self._indexed_at = time.monotonic()
            self._services[PassageStore].follow_states()
        embed(self._services, retry=is_routine, is_interrupted=self._wake_indexer.is_set)

    def nightly(self) -> None:
        services, last_night = self._services, Record(self._services.storage, "last_night", "")
        night = (datetime.fromtimestamp(time.time(), services[HomeStore].home.time_zone) - _NIGHTLY_AT).date()
        has_run_before = last_night.get()
        # Noted first, so that a job which brings the process down is not tried again at each start.
        if last_night.set(night.isoformat()) and has_run_before:
            housekeeping.erase_excluded(services, night)
            housekeeping.tidy(services)
            if services[EventStore].count:
                learn(services, Request())
                self.wake()
        else:
            study_behaviour(services)
            housekeeping.keep_up(services)

    def check(self) -> None:
        announce_findings(self._services)

    def advise(self) -> None:
        try_changes(self._services)

    def watch(self) -> None:
        follow_moods(self._services)
        self._services[SuggestionStore].announce(time.time())

    def follow(self) -> None:
        follow_runs(self._services)

    def _repeat(self, job: Callable[[], None], seconds: int, wake: threading.Event) -> None:
        while not self._stopping.is_set():
            try:
                with giving_memory_back():
                    job()
            except Exception as error:
                if not self._stopping.is_set():
                    _LOGGER.error("%s", error, exc_info=not isinstance(error, CopilotError))
            if wake.wait(seconds) and not self._stopping.is_set():
                wake.clear()


def _end_before_exit(threads: Sequence[threading.Thread], signals: Sequence[threading.Event]) -> None:
    """Python's exit aborts on a thread that is inside a C++ library. Only a download outlasts the wait."""
    for signal in signals:
        signal.set()
    deadline = time.monotonic() + _STOP_SECONDS
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
