"""A habit as a complete Home Assistant automation."""

from typing import Any

from msgspec import structs

from copilot_core.habits.model import (
    Condition,
    Habit,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    Trigger,
    WeekdayCondition,
)
from copilot_core.history.states import PRESS_DOMAINS, PRESSED
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.suggestions.commands import commands_for

Config = dict[str, Any]

# By this variable the integration recognises the automation, whatever id and name it ends up with.
MARKER = "home_copilot_suggestion"
_NO_VALUE = ("unavailable", "unknown")
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
# A shorter pause is only the walk to the switch, which the automation should not copy.
_DELIBERATE_SECONDS = 120
_NO_BRACES = str.maketrans("{}", "()")


def deliberate_delay(habit: Habit) -> int:
    """The seconds that people wait on purpose between the trigger and the action, in whole minutes."""
    usual = habit.evidence.usual_delay_seconds or 0
    return 60 * round(usual / 60) if habit.kind == "sequence" and usual >= _DELIBERATE_SECONDS else 0


def automation_for(habit: Habit, alias: str, description: str) -> Config:
    conditions = [*_press_conditions(habit.trigger), *map(_condition, habit.conditions)]
    # As in the replay, a device that is already in the state is left as someone set it.
    conditions.append(_not(_in_state(habit.action.entity_id, habit.action.state)))
    trigger, delay = habit.trigger, deliberate_delay(habit)
    if isinstance(trigger, StateTrigger) and trigger.for_seconds:
        # Unlike a delay, a longer `for` starts again when the state changes meanwhile.
        trigger, delay = structs.replace(trigger, for_seconds=trigger.for_seconds + delay), 0
    return {
        "id": f"home_copilot_{habit.id}",
        "alias": alias.translate(_NO_BRACES),
        "description": description.translate(_NO_BRACES),
        # The prefix keeps an id such as 12e45 from being read as a number.
        "variables": {MARKER: f"id-{habit.id}"},
        "triggers": [_trigger(trigger)],
        "conditions": conditions,
        "actions": [*([{"delay": {"seconds": delay}}] if delay else []), *commands_for(habit.action)],
        "mode": "single",
        **({"max_exceeded": "silent"} if delay else {}),
    }


def _trigger(trigger: Trigger) -> Config:
    if isinstance(trigger, TimeTrigger):
        return {"trigger": "time", "at": f"{trigger.time}:00"}
    if isinstance(trigger, SunTrigger):
        minutes, seconds = divmod(abs(trigger.offset_seconds), 60)
        offset = f"{'-' * (trigger.offset_seconds < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        return {"trigger": "sun", "event": trigger.sun, "offset": offset}
    config: Config = {"trigger": "state", "entity_id": trigger.entity_id}
    if domain_of(trigger.entity_id) in PRESS_DOMAINS:
        # Its state in Home Assistant is the time of the press, and `unknown` before the first one.
        config |= {"not_from": ["unavailable"], "not_to": list(_NO_VALUE)}
    elif _is_away(trigger):
        config |= {"from": "home", "not_to": list(_NO_VALUE)}
    else:
        config |= {"not_from": list(_NO_VALUE), "to": trigger.state}
    return {**config, "for": {"seconds": trigger.for_seconds}} if trigger.for_seconds else config


def _press_conditions(trigger: Trigger) -> list[Config]:
    if (
        isinstance(trigger, StateTrigger)
        and domain_of(trigger.entity_id) == "event"
        and trigger.state != PRESSED
    ):
        return [{**_in_state(trigger.entity_id, trigger.state), "attribute": "event_type"}]
    return []


def _condition(condition: Condition) -> Config:
    if isinstance(condition, TimeCondition):
        return {"condition": "time", "after": f"{condition.after}:00", "before": f"{condition.before}:00"}
    if isinstance(condition, WeekdayCondition):
        return {"condition": "time", "weekday": [_DAYS[day] for day in condition.weekdays]}
    if isinstance(condition, StateCondition):
        if _is_away(condition):
            return _not(_in_state(condition.entity_id, ["home", *_NO_VALUE]))
        return _in_state(condition.entity_id, condition.state)
    limits = {"above": condition.above, "below": condition.below}
    given = {side: limit for side, limit in limits.items() if limit is not None}
    return {"condition": "numeric_state", "entity_id": condition.entity_id, **given}


def _is_away(part: StateTrigger | StateCondition) -> bool:
    """Our `not_home` is any place but home, and Home Assistant has a state for each."""
    return domain_of(part.entity_id) in PERSONAL_DOMAINS and part.state == "not_home"


def _in_state(entity_id: str, state: str | list[str]) -> Config:
    return {"condition": "state", "entity_id": entity_id, "state": state}


def _not(condition: Config) -> Config:
    return {"condition": "not", "conditions": [condition]}
