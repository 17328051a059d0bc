"""Watches a suggestion on the days since its trial began, without acting."""

from copilot_core.habits.loading import load_observations
from copilot_core.habits.model import Habit
from copilot_core.habits.replay import SUN, replay
from copilot_core.home.reader import Readers
from copilot_core.suggestions.candidates import Replay
from copilot_core.suggestions.inbox import TRIAL_DAYS
from copilot_core.times import DAY, SECOND, from_seconds


def trial_so_far(readers: Readers, habit: Habit, began: float) -> Replay:
    home, start = readers.home, from_seconds(began)
    end = max(start, min(readers.now, start + TRIAL_DAYS * DAY))
    needed = habit.entity_ids | {SUN} | {entity.entity_id for entity in home.personal_entities}
    observations = load_observations(readers, home.entities.keys() & needed, period=(start, end))
    return Replay(began, end / SECOND, tuple(replay(observations, habit)))
