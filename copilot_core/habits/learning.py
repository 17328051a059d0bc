"""One learning run, from the stored history to what is known of the household."""

from collections.abc import Mapping
from pathlib import Path

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.loading import load_observations
from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import stored_names
from copilot_core.habits.observations import Observations
from copilot_core.habits.reader import HabitReader
from copilot_core.home.reader import Readers, read_folder
from copilot_core.home.scope import Scope
from copilot_core.progress import Progress


def learn_habits(folder: Path, scope: Scope, progress: Progress) -> tuple[Knowledge, list[str]]:
    """The result by ref, and the ids of the habits that it began with."""
    # The database is closed again before the mining, which `forget` would otherwise have to wait for.
    observations, known, refs = read_folder(folder, scope, _load, progress)
    progress("Learning", 0, None)
    return learn(observations, known.habits).translated(stored_names(refs)), list(known.by_id)


def _load(readers: Readers) -> tuple[Observations, Knowledge, Mapping[str, int]]:
    observations = load_observations(readers, readers.home.entities, readers.hooks.progress)
    return observations, readers[HabitReader].knowledge, readers.home.refs
