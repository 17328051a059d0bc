"""Which habits are worth suggesting, how much, and which are only worth watching."""

import math
from collections.abc import Iterator
from dataclasses import replace

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.mining.holdout import Holdout
from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.nearness import nearness_in
from copilot_core.habits.rules.proof import Proof, has_rival, prove
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.history.states import ENDED_STATES
from copilot_core.suggestions.admission import can_be_automated
from copilot_core.suggestions.guards import guarded_rule
from copilot_core.suggestions.harm import USED_IN_THE_ROOM, is_for_people_only, kind_behind
from copilot_core.suggestions.proposal import Proposal, Proven
from copilot_core.things.model import Things
from copilot_core.times import DAY_SECONDS

_LEAST_CONFIDENCE = 0.7
_LEAST_REPLAY_SHARE = 0.6
_FEWEST_REPLAY_HITS = 3
# The replay takes the last third of the history.
_FEWEST_HITS = 3 * _FEWEST_REPLAY_HITS
_YOUNG_DAYS = 21
_MOST_AUTOMATED_SHARE = 0.2
# Bedtime varies by half an hour, and switching off at its average leaves people in the dark.
_LOOSEST_SWITCH_OFF_SECONDS = 900
# Nobody is so punctual every day: it is the device's own timer.
_CLOCKWORK_SECONDS = 60
# Where the history names no cause, a quicker reaction than this is taken to be automated.
_QUICKEST_HAND_SECONDS = 1.5
# A device that drops out now and then must not open the trigger to every restart.
_LEAST_GAIN_FROM_UNAVAILABLE = 3
_SIGNALS = frozenset(
    {"door", "gate", "lock", "alarm", "button", "doorbell", "event", "input_boolean", "input_select"}
)
_PROMPT_SECONDS = 60
_WORTH_BY_NEARNESS = {"near": 1.0, "unknown": 0.7, "distant": 0.2}
# An automation that is often a quarter of an hour off is a lesser help, and one that starts a programme too.
_LOOSE_SECONDS, _WORTH_IF_LOOSE, _WORTH_OF_MEDIA = 900, 0.6, 0.4
# A room that is warm in time, or aired, is worth more than the trip.
_WORTH_OF_COMFORT = 2.0


def proven_habits(things: Things, knowledge: Knowledge, recording: RecordedStates) -> Iterator[Proven]:
    """Each by itself. Those that only lack days have `days_needed`."""
    active = [habit for habit in knowledge.habits if habit.status == "active"]
    for habit in (*active, *knowledge.watching):
        if not _is_sensible(things, habit) or not can_be_automated(
            things.home, knowledge, Proposal.of([habit])
        ):
            continue
        holdout, since = knowledge.holdouts.get(habit.id), max(habit.evidence.since or 0, recording.start)
        days_needed = knowledge.days_needed.get(habit.id)
        if not days_needed and not (holdout and _has_held(holdout)):
            days_needed = _days_to_a_replay(habit, holdout, (recording.end - since) / DAY_SECONDS)
            if not days_needed:
                continue
        start = holdout.start if holdout and not days_needed else since
        rule = guarded_rule(things, habit, recording)
        proof = prove([rule], recording, start)
        if (
            isinstance(habit.trigger, StateTrigger)
            and "unavailable" in recording.log(habit.trigger.entity_id).states
        ):
            other = prove([waking := replace(rule, from_unavailable=True)], recording, start)
            if other.trips_saved >= proof.trips_saved + _LEAST_GAIN_FROM_UNAVAILABLE:
                rule, proof = waking, other
        if _has_held(proof) and proof.trips_saved > 0 and not has_rival(rule, recording, start):
            worth = proof.saved_per_week * _weight(things, habit)
            yield Proven(Proposal.of([habit], [rule]), proof, worth, days_needed)


def has_unknown_cause(habit: Habit) -> bool:
    evidence = habit.evidence
    return evidence.hits_by_hand + evidence.hits_automated < evidence.hits / 2


def _has_held(replay: Holdout | Proof) -> bool:
    return replay.hits >= max(_FEWEST_REPLAY_HITS, _LEAST_REPLAY_SHARE * len(replay.examples))


def _days_to_a_replay(habit: Habit, holdout: Holdout | None, days: float) -> int | None:
    """None where it has had its chance, and failed."""
    has_failed = holdout and holdout.hits < _LEAST_REPLAY_SHARE * len(holdout.examples)
    if has_failed or (days >= _YOUNG_DAYS and habit.evidence.hits >= _FEWEST_HITS):
        return None
    return max(1, math.ceil(days * ((_FEWEST_HITS + 1) / max(habit.evidence.hits, 1) - 1)))


def _is_sensible(things: Things, habit: Habit) -> bool:
    evidence, trigger, action = habit.evidence, habit.trigger, habit.action
    if (
        habit.confidence < _LEAST_CONFIDENCE
        or evidence.hits_automated > _MOST_AUTOMATED_SHARE * evidence.hits
    ):
        return False
    if is_for_people_only(things, action) or _only_goes_along(things, habit):
        return False
    if not habit.is_link:
        is_loose = action.state == "off" and habit.within_seconds > _LOOSEST_SWITCH_OFF_SECONDS
        return habit.within_seconds > _CLOCKWORK_SECONDS and not is_loose
    if (
        isinstance(trigger, StateTrigger)
        and trigger.entity_id == action.entity_id
        and not trigger.for_seconds
    ):
        # "On, and off again within half an hour" names no moment at which to switch off.
        return False
    return not ((evidence.usual_delay_seconds or 0) < _QUICKEST_HAND_SECONDS and has_unknown_cause(habit))


def _only_goes_along(things: Things, habit: Habit) -> bool:
    """Whether trigger and action are only two steps of one routine.

    A lamp is for whoever is in its room. From elsewhere, it takes a signal or one sweep of the hand.
    """
    trigger, how_near = habit.trigger, nearness_in(things, habit)
    if how_near != "distant" or kind_behind(things, habit.action.entity_id) not in USED_IN_THE_ROOM:
        return how_near == "unrelated"
    if not isinstance(trigger, StateTrigger) or habit.kind == "threshold":
        return False
    is_prompt = habit.within_seconds + habit.wait_seconds <= _PROMPT_SECONDS
    is_alike = (trigger.state in ENDED_STATES) == (habit.action.state in ENDED_STATES)
    return kind_behind(things, trigger.entity_id) not in _SIGNALS and not (is_prompt and is_alike)


def _weight(things: Things, habit: Habit) -> float:
    weight = _WORTH_BY_NEARNESS[nearness_in(things, habit)]
    kind = kind_behind(things, habit.action.entity_id)
    if not habit.is_link and habit.within_seconds > _LOOSE_SECONDS and kind != "blind":
        weight *= _WORTH_IF_LOOSE
    if kind in ("tv", "speaker") and habit.action.state in ("on", "playing") and not habit.action.adjusts:
        weight *= _WORTH_OF_MEDIA
    is_comfort = habit.kind == "threshold" or habit.action.adjusts == "temperature"
    return weight * (_WORTH_OF_COMFORT if is_comfort and kind != "lamp" else 1)
