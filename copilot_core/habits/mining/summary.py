"""What a learning run saw, dropped and still needs."""

import math
from dataclasses import dataclass

import numpy as np

from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.observations import Actor
from copilot_core.habits.operated import action_states, command_rows, rows_in
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS

# By then a daily habit has shown itself, also one of workdays only.
DAYS_FOR_DAILY_HABITS = 14


@dataclass(frozen=True)
class Summary:
    # Days of listening, those away included.
    days_observed: float = 0.0
    days_away: float = 0.0
    days_not_listening: float = 0.0
    changes_seen: int = 0
    # Changes of things that people operate, by who made them.
    actions_by_hand: int = 0
    actions_automated: int = 0
    actions_ignored: int = 0
    actions_unknown: int = 0
    # Changes of groups and mirrors, which are not counted as actions again.
    changes_mirrored: int = 0
    candidates_tested: int = 0
    days_still_needed: int = DAYS_FOR_DAILY_HABITS


def summarise(replayer: Replayer, mirrors: Mirrors, candidates_tested: int) -> Summary:
    observations = replayer.observations
    seen = mirrored = 0
    actions = np.zeros(len(Actor), dtype=np.int64)
    for track in observations.tracks.values():
        changed = track.changed & (track.times >= observations.start)
        seen += int(changed.sum())
        if track.entity_id in mirrors.duplicates:
            mirrored += int(changed.sum())
        elif states := action_states(track):
            actors = track.actors[command_rows(track)]
            actions += np.bincount(actors[changed & rows_in(track, *states)], minlength=len(Actor))
    listening, attended = replayer.listening.seconds / DAY_SECONDS, replayer.attended.seconds / DAY_SECONDS
    return Summary(
        days_observed=round(listening, 1),
        days_away=round(listening - attended, 1),
        days_not_listening=round((observations.end - observations.start) / DAY_SECONDS - listening, 1),
        changes_seen=seen,
        actions_by_hand=int(actions[Actor.HAND]),
        actions_automated=int(actions[Actor.AUTOMATION]),
        actions_ignored=int(actions[Actor.IGNORED]),
        actions_unknown=int(actions[Actor.UNKNOWN]),
        changes_mirrored=mirrored,
        candidates_tested=candidates_tested,
        days_still_needed=max(0, math.floor(DAYS_FOR_DAILY_HABITS - attended + 0.5)),
    )
