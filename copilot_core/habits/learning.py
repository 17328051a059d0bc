"""One learning run, from the stored history to what is known of the household."""

from collections.abc import Sequence
from pathlib import Path

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.loading import load_observations
from copilot_core.habits.mining import learn
from copilot_core.habits.model import Habit
from copilot_core.history.store import EventStore
from copilot_core.home.model import Home
from copilot_core.home.settings import Settings
from copilot_core.home.store import HomeStore
from copilot_core.progress import Progress
from copilot_core.storage.database import read_only


def learn_from_folder(
    folder: Path, home: Home, settings: Settings, known: Sequence[Habit], progress: Progress
) -> Knowledge:
    with read_only(folder) as storage:
        observations = load_observations(EventStore(storage, HomeStore(storage)), home, settings, progress)
    progress("Learning", 0, None)
    return Knowledge.of(learn(observations, known), observations)
