"""Turns a tested candidate into a habit with its figures."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.mining.likelihood import lower_bound
from copilot_core.habits.mining.wiring import is_faster_than_a_person
from copilot_core.habits.model import Evidence, Habit, HabitStatus
from copilot_core.habits.observations import Actor
from copilot_core.habits.operated import command_rows
from copilot_core.habits.replay import Replayer
from copilot_core.habits.settings import usual_settings

_EXAMPLES = 10
_RECENT_HITS = 5


def with_evidence(replayer: Replayer, candidate: Candidate, status: HabitStatus) -> Habit:
    """The habit with that status, or `automated` where it is active and an automation does it now."""
    habit = candidate.habit
    chances = replayer.as_reported(candidate.since).chances(habit)
    evidence = Evidence(
        chances=len(chances), examples=tuple(chances.where(slice(-_EXAMPLES, None)).examples())
    )
    if not chances.hits:
        return replace(habit, status=status, confidence=0.0, evidence=evidence)
    hits = chances.where(chances.hit)
    track = replayer.observations.tracks[habit.action.entity_id]
    rows = track.times.searchsorted(hits.action_at)
    actors = track.actors[command_rows(track)[rows]]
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
    distinct_rows, first_hits = np.unique(rows, return_index=True)
    by_automation = np.mean(actors[first_hits][-_RECENT_HITS:] == Actor.AUTOMATION) > 0.5
    if status == "active" and (by_automation or is_faster_than_a_person(replayer, habit, chances)):
        status = "automated"
    settings = usual_settings(track, habit.action.state, distinct_rows)
    action = structs.replace(habit.action, data=settings or None)
    return replace(habit, action=action, status=status, confidence=chances.confidence, evidence=evidence)
