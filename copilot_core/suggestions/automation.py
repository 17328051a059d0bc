"""A rule as a complete Home Assistant automation."""

from typing import Any

from copilot_core.habits.model import (
    Condition,
    StateCondition,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.rules.model import AutomationRule, States, accepted_states, named_press
from copilot_core.home.model import Entity
from copilot_core.suggestions.commands import commands_for

Config = dict[str, Any]

# By this variable the integration recognises the automation, whatever id and name it ends up with.
MARKER = "home_copilot_suggestion"
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_NO_BRACES = str.maketrans("{}", "()")


def automation_for(
    rule: AutomationRule, device: Entity, habit_id: str, alias: str, description: str
) -> Config:
    conditions = list(map(_condition, rule.conditions))
    if pressed := named_press(rule.trigger):
        conditions.insert(
            0, {**_in_states(pressed.entity_id, States((pressed.state,))), "attribute": "event_type"}
        )
    # It is asked again after a delay, in which someone may have set the device.
    waiting = [{"delay": {"seconds": rule.delay_seconds}}, _is_ready(rule)] if rule.delay_seconds else []
    return {
        "id": f"home_copilot_{habit_id}",
        "alias": alias.translate(_NO_BRACES),
        "description": description.translate(_NO_BRACES),
        # The prefix keeps an id such as 12e45 from being read as a number.
        "variables": {MARKER: f"id-{habit_id}"},
        "triggers": [_trigger(rule)],
        "conditions": [*conditions, _is_ready(rule)],
        "actions": [*waiting, *commands_for(rule.action, device)],
        "mode": "single",
        **({"max_exceeded": "silent"} if waiting else {}),
    }


def _trigger(rule: AutomationRule) -> Config:
    trigger = rule.trigger
    if isinstance(trigger, TimeTrigger):
        return {"trigger": "time", "at": f"{trigger.time}:00"}
    if isinstance(trigger, SunTrigger):
        minutes, seconds = divmod(abs(trigger.offset_seconds), 60)
        offset = f"{'-' * (trigger.offset_seconds < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        return {"trigger": "sun", "event": trigger.sun, "offset": offset}
    config: Config = {"trigger": "state", "entity_id": trigger.entity_id}
    transition = rule.transition(trigger)
    for key, states in (("from", transition.before), ("to", transition.after)):
        config |= {f"not_{key}": list(states.names)} if states.excluded else {key: states.names[0]}
    return {**config, "for": {"seconds": trigger.for_seconds}} if trigger.for_seconds else config


def _is_ready(rule: AutomationRule) -> Config:
    return _in_states(rule.action.entity_id, rule.ready_states)


def _condition(condition: Condition) -> Config:
    if isinstance(condition, TimeCondition):
        return {"condition": "time", "after": f"{condition.after}:00", "before": f"{condition.before}:00"}
    if isinstance(condition, WeekdayCondition):
        return {"condition": "time", "weekday": [_DAYS[day] for day in condition.weekdays]}
    if isinstance(condition, StateCondition):
        return _in_states(condition.entity_id, accepted_states(condition))
    limits = {"above": condition.above, "below": condition.below}
    given = {side: limit for side, limit in limits.items() if limit is not None}
    return {"condition": "numeric_state", "entity_id": condition.entity_id, **given}


def _in_states(entity_id: str, states: States) -> Config:
    names = list(states.names)
    condition = {"condition": "state", "entity_id": entity_id, "state": names if names[1:] else names[0]}
    return {"condition": "not", "conditions": [condition]} if states.excluded else condition
