"""One learning run after another, each in its own process."""

import threading
import time
from functools import partial

from copilot_core.errors import LearningError, WorkerError
from copilot_core.habits.learning import learn_from_folder
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.stores import Stores
from copilot_core.jobs.suggesting import keep_up
from copilot_core.progress import Progress


class Learner:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._running = threading.Lock()
        self.failure: str | None = None

    @property
    def is_running(self) -> bool:
        return self._running.locked()

    def learn(self, progress: Progress) -> None:
        with self._running:
            try:
                while not self._run_once(progress):
                    continue
            except WorkerError as error:
                self.failure = f"Learning failed: {error}. The habits from before are unchanged."
                raise LearningError(self.failure) from error
            self.failure = None

    def _run_once(self, progress: Progress) -> bool:
        """False if something was forgotten or merged meanwhile, which the result would bring back."""
        stores, storage = self._stores, self._stores.storage
        with storage.snapshot():
            identities = storage.revision("identities")
            home, known = stores.homes.home, stores.habits.knowledge.habits
            work = partial(learn_from_folder, storage.folder, home, stores.settings.current, known)
        learned = stores.workers.call(work, progress)
        with storage.write():
            if storage.revision("identities") != identities:
                return False
            stores.habits.save(learned, known, home.refs, time.time())
            keep_up(stores, time.time())
            refresh(stores)
        progress("Learning", 1, 1)
        return True
