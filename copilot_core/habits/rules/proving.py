"""Replays the rule of each habit that has held on later days, on those days."""

from dataclasses import replace

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import StateTrigger, entity_ids_by_stored_name
from copilot_core.habits.rules.proof import Proof, prove
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.history.reader import HistoryReader

# A device that drops out now and then must not open the trigger to every restart.
_LEAST_GAIN_FROM_UNAVAILABLE = 3


def with_proofs(history: HistoryReader, stored: Knowledge) -> Knowledge:
    """Takes and gives it by ref."""
    named = stored.translated(entity_ids_by_stored_name(history.home.refs))
    if not (periods := named.holdouts.values()):
        return stored
    recording = RecordedStates(
        history, min(each.start for each in periods), max(each.end for each in periods)
    )
    proofs: dict[str, Proof] = {}
    waking = set()
    for key, holdout in named.holdouts.items():
        habit = replace(named.by_id[key], from_unavailable=False)
        proofs[key] = prove(habit, recording, holdout.start)
        if isinstance(habit.trigger, StateTrigger):
            other = prove(replace(habit, from_unavailable=True), recording, holdout.start)
            if other.trips_saved >= proofs[key].trips_saved + _LEAST_GAIN_FROM_UNAVAILABLE:
                proofs[key] = other
                waking.add(key)
    habits = (replace(h, from_unavailable=h.id in waking) if h.id in proofs else h for h in stored.habits)
    return replace(stored, habits=tuple(habits), proofs=proofs)
