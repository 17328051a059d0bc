"""Recognises links that come from how devices are connected, and so are no habits."""

import numpy as np

from copilot_core.habits.clock import seconds_to_nearest
from copilot_core.habits.mining.retelling import is_automated
from copilot_core.habits.model import Habit, LimitTrigger, StateTrigger
from copilot_core.habits.observations import Actor
from copilot_core.habits.operated import is_operated
from copilot_core.habits.replay import Chances, Replayer

_REPORTING_LAG_SECONDS = 2.0
_FASTEST_REACTION_SECONDS = 0.5
_ECHO_SECONDS = 30
_ECHO_SHARE = 0.7


def is_wiring(replayer: Replayer, habit: Habit, chances: Chances) -> bool:
    """Whether trigger and action are one change: of one device or group, or by one command."""
    trigger = habit.trigger
    if isinstance(trigger, LimitTrigger):
        reading, device = map(replayer.observations.position_of, (trigger.entity_id, habit.action.entity_id))
        is_its_power = (
            reading.device_class == "power" and reading.owner_id and reading.owner_id == device.owner_id
        )
        return bool(is_its_power) or _is_echo(replayer, habit, chances)
    if not isinstance(trigger, StateTrigger) or _usual_delay(habit, chances) > _REPORTING_LAG_SECONDS:
        return False
    tracks = replayer.observations.tracks
    if not (cause := tracks.get(trigger.entity_id)) or not (effect := tracks.get(habit.action.entity_id)):
        return True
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
    track = replayer.track_of(habit.action)
    actors = track.actors[track.times.searchsorted(chances.action_at[chances.hit])]
    return bool(np.mean(actors == Actor.HAND) > 0.5)


def _is_echo(replayer: Replayer, habit: Habit, chances: Chances) -> bool:
    """Whether the reading only shows the device's own changes, as its power or the light in its room does."""
    if _usual_delay(habit, chances) <= _REPORTING_LAG_SECONDS:
        return not is_automated(replayer, habit, chances)
    lags = seconds_to_nearest(chances.at, replayer.track_of(habit.action).times)
    return bool(np.mean((lags <= 0) & (lags >= -_ECHO_SECONDS)) >= _ECHO_SHARE)


def _usual_delay(habit: Habit, chances: Chances) -> float:
    """Seconds from the trigger's change to the action; infinite without either."""
    if not habit.is_link or not chances.hits:
        return np.inf
    return float(np.median((chances.action_at - chances.at)[chances.hit])) + habit.wait_seconds
