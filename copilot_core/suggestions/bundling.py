"""Makes one automation of the habits that belong together."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace

from copilot_core.habits.model import Action, Habit, Link, StateCondition, StateTrigger
from copilot_core.habits.nearness import nearness_in
from copilot_core.habits.rules.model import AutomationRule, switches_off
from copilot_core.habits.rules.proof import OCCUPANCY_CLASSES, prove
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.suggestions.admission import takes
from copilot_core.suggestions.guards import room_sensors
from copilot_core.suggestions.harm import kind_behind, miss_cost
from copilot_core.suggestions.proposal import Proposal, Proven
from copilot_core.things.model import Things
from copilot_core.times import HOUR_SECONDS, MINUTE_SECONDS

# The ids of so many fit into the marker of their automation.
_MOST_HABITS = 3
_QUIET_MINUTES = (3, 5, 10, 15, 20, 30)
_MOST_DARK_SHARE = 0.03


def bundled(
    things: Things, singles: Sequence[Proven], recording: RecordedStates, fate_of: Callable[[Habit], object]
) -> Iterator[Proven]:
    """Only habits with the same `fate_of` are joined, so that no decision on one comes to cover another."""
    by_device: dict[object, list[Proven]] = defaultdict(list)
    for each in sorted(
        singles, key=lambda each: (each.days_needed is not None, -each.worth, each.proposal.id)
    ):
        by_device[_habit(each).action.entity_id, fate_of(_habit(each))].append(each)
    # Their own switch-off is suggested by itself, or has been decided on.
    switched_off = {action.entity_id for each in singles if switches_off(action := _habit(each).action)}
    for waiting in by_device.values():
        while waiting:
            group = [waiting.pop(0)]
            while other := next((o for o in waiting if any(_belong_together(m, o) for m in group)), None):
                waiting.remove(other)
                if _may_join(things, group, other):
                    group.append(other)
                elif not any(_habit(other).action.goal == _habit(each).action.goal for each in group):
                    yield other
            yield _joined(things, group, recording, switched_off)


def _habit(single: Proven) -> Habit:
    return single.proposal.habits[0]


def _belong_together(one: Proven, other: Proven) -> bool:
    """The same action, or two levels of one setting, or there and back by one sensor or by the clock."""
    first, second = _habit(one), _habit(other)
    if first.action.goal[:2] == second.action.goal[:2]:
        return True
    causes = [each.trigger.entity_id for each in (first, second) if isinstance(each.trigger, Link)]
    return not causes or (len(causes) == 2 and causes[0] == causes[1])


def _may_join(things: Things, group: Sequence[Proven], other: Proven) -> bool:
    """Another trigger for the same action must explain it, and do so at other times."""
    has_delay = any(each.proposal.rules[0].delay_seconds for each in (*group, other))
    is_as_ripe = (other.days_needed is None) == (group[0].days_needed is None)
    if len(group) >= _MOST_HABITS or has_delay or not is_as_ripe:
        return False
    alike = [each for each in group if _habit(each).action.goal == _habit(other).action.goal]
    repeated = _actions_taken(other) & set().union(*map(_actions_taken, alike))
    return not alike or (
        nearness_in(things, _habit(other)) == "near" and len(repeated) < other.proof.hits / 2
    )


def _actions_taken(single: Proven) -> set[float]:
    return {each.action_at for each in single.proof.examples if each.action_at is not None}


def _joined(
    things: Things, group: Sequence[Proven], recording: RecordedStates, switched_off: Container[str]
) -> Proven:
    # It reads best in the order in which it happens, and keeps its id while the figures move.
    group = sorted(group, key=_place_in_bundle)
    rules = [each.proposal.rules[0] for each in group]
    start = max(each.proof.start for each in group)
    is_left_on = len(rules) == 1 and rules[0].actions[0].entity_id not in switched_off
    if is_left_on and (closing := _switching_off_again(things, group[0], recording)):
        rules.append(closing)
    if len(rules) == 1:
        return group[0]
    days_needed = max((each.days_needed or 0 for each in group), default=0) or None
    proposal = Proposal.of(list(map(_habit, group)), rules)
    return Proven(proposal, prove(rules, recording, start), sum(each.worth for each in group), days_needed)


def _place_in_bundle(single: Proven) -> tuple[object, ...]:
    habit = _habit(single)
    return (
        switches_off(habit.action),
        -(habit.action.level or 0),
        getattr(habit.trigger, "time", ""),
        habit.id,
    )


def _switching_off_again(things: Things, single: Proven, recording: RecordedStates) -> AutomationRule | None:
    """A lamp that motion switches on goes off again, after the shortest wait that left nobody in the dark."""
    rule = single.proposal.rules[0]
    (trigger,), (action,) = rule.triggers, rule.actions
    if (
        not isinstance(trigger, StateTrigger)
        or (trigger.state, action.state) != ("on", "on")
        or action.adjusts
    ):
        return None
    home, off = things.home, Action(action.entity_id, "off")
    is_motion = home.entities[trigger.entity_id].device_class in OCCUPANCY_CLASSES
    if not is_motion or kind_behind(things, action.entity_id) != "lamp" or rule.delay_seconds:
        return None
    reading = (
        e for e in home.entities.values() if any(used.entity_id == trigger.entity_id for used in e.reads)
    )
    if any(takes(home, each, off) for each in reading):
        return None
    others = (key for key in room_sensors(things, action.entity_id) if key != trigger.entity_id)
    closing = replace(
        rule,
        actions=(off,),
        conditions=tuple(StateCondition(key, "off") for key in others),
        window_seconds=HOUR_SECONDS,
        miss_cost=miss_cost(things, off),
    )
    quiet = (StateTrigger(trigger.entity_id, "off", minutes * MINUTE_SECONDS) for minutes in _QUIET_MINUTES)
    tried, most = (
        (replace(closing, triggers=(each,)) for each in quiet),
        _MOST_DARK_SHARE * len(single.proof.examples),
    )
    return next((each for each in tried if prove([each], recording, single.proof.start).misses <= most), None)
