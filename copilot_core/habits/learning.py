"""One learning run, from the stored history to what is known of the household."""

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.loading import load_observations
from copilot_core.habits.mining.learner import learn
from copilot_core.habits.model import stored_names
from copilot_core.habits.reader import HabitReader
from copilot_core.home.reader import Readers


def learn_habits(readers: Readers) -> tuple[Knowledge, list[str]]:
    """The result by ref, and the ids of the habits that it began with."""
    known, progress = readers[HabitReader].knowledge, readers.hooks.progress
    observations = load_observations(readers, readers.home.entities, progress)
    progress("Learning", 0, None)
    return learn(observations, known.habits).translated(stored_names(readers.home.refs)), list(known.by_id)
