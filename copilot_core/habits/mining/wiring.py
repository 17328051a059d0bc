"""Recognises links that come from how devices are connected, and so are no habits."""

import numpy as np

from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.observations import Actor
from copilot_core.habits.operated import is_operated
from copilot_core.habits.replay import Chances, Replayer

_REPORTING_LAG_SECONDS = 2.0
_FASTEST_REACTION_SECONDS = 0.5


def is_wiring(replayer: Replayer, habit: Habit, chances: Chances) -> bool:
    """Whether trigger and action are one change: of one device or group, or by one command."""
    trigger = habit.trigger
    if not isinstance(trigger, StateTrigger) or _usual_delay(habit, chances) > _REPORTING_LAG_SECONDS:
        return False
    tracks = replayer.observations.tracks
    cause, effect = tracks[trigger.entity_id], tracks[habit.action.entity_id]
    if cause is effect or (cause.device_id is not None and cause.device_id == effect.device_id):
        return True
    if is_operated(cause.entity_id) and is_faster_than_a_person(replayer, habit, chances):
        return True
    groups = (track for track in tracks.values() if track.members)
    return any({cause.entity_id, effect.entity_id} <= {group.entity_id, *group.members} for group in groups)


def is_faster_than_a_person(replayer: Replayer, habit: Habit, chances: Chances) -> bool:
    """Whether changes put down to a person come faster than one reacts, as from a hub's own rule."""
    if _usual_delay(habit, chances) > _FASTEST_REACTION_SECONDS:
        return False
    track = replayer.observations.tracks[habit.action.entity_id]
    actors = track.actors[track.times.searchsorted(chances.action_at[chances.hit])]
    return bool(np.mean(actors == Actor.HAND) > 0.5)


def _usual_delay(habit: Habit, chances: Chances) -> float:
    """Seconds from the trigger's change to the action; infinite without either."""
    if habit.kind != "sequence" or not chances.hits:
        return np.inf
    return float(np.median((chances.action_at - chances.at)[chances.hit])) + habit.wait_seconds
