"""Which habits are worth suggesting, and in what order."""

from copilot_core.automations.wiring import may_lead_to, orders_of
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.mining.holdout import Holdout
from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.rules.proof import Proof
from copilot_core.home.model import Home
from copilot_core.suggestions.commands import commands_for
from copilot_core.suggestions.safety import involves_safety_device

_LEAST_CONFIDENCE = 0.7
_LEAST_REPLAY_SHARE = 0.6
_FEWEST_REPLAY_HITS = 3
_MOST_AUTOMATED_SHARE = 0.2
# Bedtime varies by half an hour, and switching off at its average leaves people in the dark.
_LOOSEST_SWITCH_OFF_SECONDS = 900
# Where the history names no cause, a quicker reaction than this is taken to be automated.
_QUICKEST_HAND_SECONDS = 1.5


def ranked_candidates(home: Home, knowledge: Knowledge) -> dict[str, Proof]:
    """By habit id, the one that saves the most effort first."""
    proven = {
        habit.id: proof
        for habit in knowledge.habits
        if (proof := knowledge.proofs.get(habit.id))
        and _has_held(knowledge.holdouts[habit.id])
        and _has_held(proof)
        and proof.trips_saved > 0
        and _is_steady_and_by_hand(habit)
        and can_be_automated(home, knowledge, habit)
        and not proof.has_rival
    }
    return dict(sorted(proven.items(), key=lambda item: (-item[1].saved_per_week, item[0])))


def can_be_automated(home: Home, knowledge: Knowledge, habit: Habit) -> bool:
    device, trigger = habit.action.entity_id, habit.trigger
    if isinstance(trigger, StateTrigger) and trigger.entity_id == device and not trigger.for_seconds:
        # "On, and off again within half an hour" names no moment at which to switch off.
        return False
    mirrors = next((group for group in knowledge.mirrors if device in group), (device,))
    return bool(commands_for(habit.action, home.entities[device])) and not involves_safety_device(
        home, mirrors
    )


def rivals_of(home: Home, habit: Habit) -> frozenset[str]:
    """The automations that read its trigger and take its action. That shows before the history does."""
    trigger, action = getattr(habit.trigger, "entity_id", None), habit.action
    return frozenset(
        each.entity_id
        for each in home.entities.values()
        if each.domain == "automation"
        and any(used.entity_id == trigger for used in each.reads)
        and may_lead_to(action.entity_id, orders_of(home, each).get(action.entity_id, ()), [action.state])
    )


def has_unknown_cause(habit: Habit) -> bool:
    evidence = habit.evidence
    return evidence.hits_by_hand + evidence.hits_automated < evidence.hits / 2


def _has_held(replay: Holdout | Proof) -> bool:
    return replay.hits >= max(_FEWEST_REPLAY_HITS, _LEAST_REPLAY_SHARE * len(replay.examples))


def _is_steady_and_by_hand(habit: Habit) -> bool:
    evidence = habit.evidence
    if habit.status != "active" or habit.confidence < _LEAST_CONFIDENCE:
        return False
    if evidence.hits_automated > _MOST_AUTOMATED_SHARE * evidence.hits:
        return False
    is_timed_switch_off = habit.kind == "routine" and habit.action.state == "off"
    if is_timed_switch_off and habit.within_seconds > _LOOSEST_SWITCH_OFF_SECONDS:
        return False
    is_instant = habit.kind == "sequence" and (evidence.usual_delay_seconds or 0) < _QUICKEST_HAND_SECONDS
    return not (is_instant and has_unknown_cause(habit))
