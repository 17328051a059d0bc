"""Turns a tested candidate into a habit with its figures."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.mining.likelihood import lower_bound
from copilot_core.habits.mining.retelling import is_automated, maker_of
from copilot_core.habits.mining.wiring import is_faster_than_a_person
from copilot_core.habits.model import Evidence, Habit, HabitStatus
from copilot_core.habits.observations import Actor
from copilot_core.habits.replay import Replayer
from copilot_core.habits.settings import usual_settings

_EXAMPLES = 10


def with_evidence(replayer: Replayer, candidate: Candidate, status: HabitStatus) -> Habit:
    """The habit with that status, or `automated` where it is active and an automation does it now."""
    habit = replace(candidate.habit, automation=None)
    chances = replayer.as_reported(candidate.since).chances(habit)
    evidence = Evidence(
        chances=len(chances), examples=tuple(chances.where(slice(-_EXAMPLES, None)).examples())
    )
    if not chances.hits:
        return replace(habit, status=status, confidence=0.0, evidence=evidence)
    hits = chances.where(chances.hit)
    track = replayer.track_of(habit.action)
    rows = track.times.searchsorted(hits.action_at)
    actors = track.actors[rows]
    evidence = replace(
        evidence,
        hits=len(hits),
        lower_bound=round(float(lower_bound(len(hits), len(chances))), 4),
        expected_rate=round(candidate.expected_rate, 4),
        usual_delay_seconds=round(float(np.median(hits.action_at - hits.at)), 2),
        days=len(np.unique(replayer.clock.day(hits.at))),
        first_seen=float(hits.action_at[0]),
        last_seen=float(hits.action_at[-1]),
        hits_by_hand=int(np.sum(actors == Actor.HAND)),
        hits_automated=int(np.sum(actors == Actor.AUTOMATION)),
        week_hours=replayer.clock.counts_by_week_hour(hits.at),
        since=candidate.since,
    )
    if status == "active" and (
        is_automated(replayer, habit, chances) or is_faster_than_a_person(replayer, habit, chances)
    ):
        maker = maker_of(replayer, habit, chances)
        status, habit = "automated", replace(habit, automation=maker.entity_id if maker else None)
    if not habit.action.adjusts and (device := replayer.observations.tracks.get(habit.action.entity_id)):
        settings = usual_settings(device, habit.action.state, np.unique(rows))
        habit = replace(habit, action=structs.replace(habit.action, data=settings or None))
    return replace(habit, status=status, confidence=chances.confidence, evidence=evidence)
