"""Links that only show how things are built."""

import numpy as np

from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.model import StateTrigger
from copilot_core.habits.observations import Observations

# Faster than a person can react.
_INSTANT_SECONDS = 2.0


def is_wiring(observations: Observations, candidate: Candidate) -> bool:
    """Whether trigger and action are parts of one device or group, and change at once."""
    trigger, chances = candidate.habit.trigger, candidate.chances
    if not isinstance(trigger, StateTrigger) or trigger.for_seconds or not chances.hits:
        return False
    if np.median((chances.action_at - chances.at)[chances.hit]) > _INSTANT_SECONDS:
        return False
    cause, effect = (
        observations.tracks[trigger.entity_id],
        observations.tracks[candidate.habit.action.entity_id],
    )
    if cause is effect or (cause.device_id is not None and cause.device_id == effect.device_id):
        return True
    groups = (track for track in observations.tracks.values() if track.members)
    return any({cause.entity_id, effect.entity_id} <= {group.entity_id, *group.members} for group in groups)
