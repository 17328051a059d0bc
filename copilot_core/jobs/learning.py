"""One learning run after another, each in its own process."""

import pickle
import subprocess
import threading
import time

from copilot_core import background
from copilot_core.errors import LearningError, StoppingError
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.loading import load_observations
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.stores import Stores
from copilot_core.jobs.suggesting import keep_up
from copilot_core.progress import Progress


class Learner:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._running = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self.failure: str | None = None

    @property
    def is_running(self) -> bool:
        return self._running.locked()

    def learn(self, progress: Progress) -> None:
        with self._running:
            try:
                while not self._run_once(progress):
                    continue
            except LearningError as error:
                self.failure = str(error)
                raise
            self.failure = None

    def stop(self) -> None:
        self._stopped = True
        if process := self._process:
            process.kill()

    def _run_once(self, progress: Progress) -> bool:
        """False if something was forgotten or merged meanwhile, which the result would bring back."""
        stores, storage = self._stores, self._stores.storage
        with storage.snapshot():
            identities = storage.revision("identities")
            home, known = stores.homes.home, stores.habits.knowledge.habits
            job = pickle.dumps(
                (load_observations(stores.events, home, stores.settings.current, progress), known)
            )
        progress("Learning", 0, None)
        learned = self._mine(job)
        with storage.write():
            if storage.revision("identities") != identities:
                return False
            stores.habits.save(learned, known, home.refs, time.time())
            keep_up(stores, time.time())
            refresh(stores)
        progress("Learning", 1, 1)
        return True

    def _mine(self, job: bytes) -> Knowledge:
        with background.start("copilot_core.jobs.mining_process", stderr=subprocess.PIPE) as process:
            self._process = process
            try:
                if self._stopped:
                    raise StoppingError
                output, complaints = process.communicate(job)
            finally:
                process.kill()
        if process.returncode:
            last_line = complaints.decode(errors="replace").strip().rpartition("\n")[2]
            reason = last_line or "its process was ended, perhaps for lack of memory"
            raise LearningError(f"Learning failed: {reason}. The habits from before are unchanged.")
        learned: Knowledge = pickle.loads(output)
        return learned
