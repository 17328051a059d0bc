"""Watches a suggestion on the days since its trial began, without acting."""

from dataclasses import replace

from copilot_core.habits.loading import load_observations
from copilot_core.habits.model import Habit
from copilot_core.habits.replay import SUN, replay
from copilot_core.history.store import EventStore
from copilot_core.home.model import Home
from copilot_core.home.settings import Settings
from copilot_core.suggestions.candidates import Replay
from copilot_core.suggestions.inbox import TRIAL_DAYS
from copilot_core.times import DAY, SECOND, from_seconds


def trial_so_far(
    events: EventStore, home: Home, settings: Settings, habit: Habit, began: float, now: float
) -> Replay:
    start = from_seconds(began)
    end = max(start, min(from_seconds(now), start + TRIAL_DAYS * DAY))
    needed = habit.entity_ids | {SUN} | {entity.entity_id for entity in home.personal_entities}
    part_of_home = replace(home, entities={key: home.entities[key] for key in needed & home.entities.keys()})
    observations = load_observations(events, part_of_home, settings, period=(start, end))
    return Replay(began, end / SECOND, tuple(replay(observations, habit)))
