"""Runs the background jobs of a serving sidecar."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from copilot_core.documents.indexing import embed_waiting
from copilot_core.errors import CopilotError, StoppingError
from copilot_core.jobs import checking, housekeeping
from copilot_core.jobs.learning import Learner
from copilot_core.jobs.memory import giving_memory_back
from copilot_core.jobs.refreshing import refresh, refresh_states
from copilot_core.jobs.stores import Stores
from copilot_core.jobs.suggesting import keep_up

_LOGGER = logging.getLogger(__name__)
_INTERVAL_SECONDS = 300
_WATCH_SECONDS = 30
_STOP_SECONDS = 10
# The night's work is due from this long after local midnight.
_NIGHTLY_AT = timedelta(hours=3, minutes=30)


class Scheduler:
    """A thread for each job, so that neither a model download nor a night's learning holds up the rest."""

    def __init__(self, stores: Stores, learner: Learner) -> None:
        self._stores, self._learner = stores, learner
        self._stopping, self._wake_indexer = threading.Event(), threading.Event()
        self._wake_checker = threading.Event()
        self._indexed_at = -float(_INTERVAL_SECONDS)
        self._threads = [
            threading.Thread(target=self._repeat, args=job, daemon=True)
            for job in (
                (self.index, _INTERVAL_SECONDS, self._wake_indexer),
                (self.nightly, _INTERVAL_SECONDS, self._stopping),
                (self.check, _INTERVAL_SECONDS, self._wake_checker),
                (self.watch, _WATCH_SECONDS, self._stopping),
            )
        ]

    @property
    def is_running(self) -> bool:
        return self._threads[0].is_alive()

    def start(self) -> None:
        for thread in self._threads:
            thread.start()
        signals = (self._stopping, self._wake_indexer, self._wake_checker)
        atexit.register(_end_before_exit, self._threads, signals)

    def index_soon(self) -> None:
        """Follow a change of the home or the habits, in the index and in the findings."""
        self._wake_indexer.set()
        self._wake_checker.set()

    def stop(self) -> None:
        self._stopping.set()
        self.index_soon()

    def index(self) -> None:
        stores, now = self._stores, time.monotonic()
        is_routine = now - self._indexed_at >= _INTERVAL_SECONDS
        refresh(stores)
        if is_routine:
            self._indexed_at = now
            refresh_states(stores)
        embedding = stores.settings.embedding
        stores.vectors.slot.load(embedding, retry=is_routine)
        stores.vectors.embed_pending(self._go_on, lambda: stores.settings.embedding != embedding)
        embed_waiting(stores.library, self._go_on, self._wake_indexer.is_set)

    def nightly(self) -> None:
        stores = self._stores
        night = (datetime.fromtimestamp(time.time(), stores.homes.home.time_zone) - _NIGHTLY_AT).date()
        last_night = stores.storage.fact("last_night")
        # Noted first, so that a job which brings the process down is not tried again at each start.
        if stores.storage.set_fact("last_night", night.isoformat()) and last_night:
            housekeeping.erase_excluded(stores, night)
            housekeeping.tidy(stores, self._go_on)
            if stores.events.count:
                self._learner.learn(self._go_on)
                self.index_soon()
        elif housekeeping.is_over_size(stores):
            housekeeping.tidy(stores, self._go_on)

    def check(self) -> None:
        checking.check(self._stores, self._go_on)

    def watch(self) -> None:
        self._stores.moods.follow(time.time())
        keep_up(self._stores, time.time())

    def _go_on(self, *_progress: object) -> None:
        if self._stopping.is_set():
            raise StoppingError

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
