"""One learning run after another, each in a process of its own."""

import time
from functools import partial

from msgspec import Struct

from copilot_core.errors import LearningError, WorkerError
from copilot_core.habits.learning import learn_habits
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.store import HabitStore
from copilot_core.home.scope import ADMIN
from copilot_core.inputs import Request
from copilot_core.services.memory import giving_memory_back
from copilot_core.services.refreshing import refresh
from copilot_core.services.runs import follow_runs
from copilot_core.services.things import study_behaviour
from copilot_core.services.wiring import Services
from copilot_core.suggestions.proposing import propose_from_folder
from copilot_core.suggestions.store import SuggestionStore
from copilot_core.things.store import ThingStore


class LearningResult(Struct):
    habits: int
    summary: str


def learn(services: Services, _: Request) -> LearningResult:
    """Learns now, and replies when that is done."""
    habits = services[HabitStore]
    with giving_memory_back(), habits.learning:
        study_behaviour(services, of_all=True)
        follow_runs(services, of_all=True)
        try:
            while not _learn_once(services):
                continue
        except WorkerError as error:
            habits.failure = f"Learning failed: {error}. The habits from before are unchanged."
            raise LearningError(habits.failure) from error
        habits.failure = None
    with services.storage.snapshot():
        knowledge = habits.knowledge
        return LearningResult(
            len(knowledge.discovered), HabitPresenter(services[ThingStore].things).summary(knowledge)
        )


def _learn_once(services: Services) -> bool:
    """False if something was forgotten or merged meanwhile, which the result would bring back."""
    storage, progress = services.storage, services.hooks.progress
    identities = storage.revision("identities")
    with services.stores.workers.open() as worker:
        learned, known_ids = worker.call(partial(learn_habits, storage.folder, ADMIN), progress)
        proven = worker.call(partial(propose_from_folder, storage.folder, learned), progress)
    with storage.write():
        if storage.revision("identities") != identities:
            return False
        services[HabitStore].save(learned, known_ids, time.time())
        services[SuggestionStore].offer(proven)
        services[SuggestionStore].announce(time.time())
        refresh(services)
    progress("Learning", 1, 1)
    return True
