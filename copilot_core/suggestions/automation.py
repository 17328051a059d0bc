"""The rules of a suggestion as one complete Home Assistant automation."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from copilot_core.habits.levels import VALUE
from copilot_core.habits.model import (
    RUN_ENDED,
    Action,
    LimitTrigger,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.rules.model import (
    AnyCondition,
    AutomationRule,
    DateCondition,
    HouseholdCondition,
    HouseholdTrigger,
    Notice,
    RuleCondition,
    RuleTrigger,
    SeasonCondition,
    States,
    accepted_states,
    named_press,
    ready_states,
)
from copilot_core.habits.rules.runs import level_reach
from copilot_core.suggestions.commands import commands_for
from copilot_core.suggestions.proposal import Proposal
from copilot_core.things.model import Things

Config = dict[str, Any]

# By this variable the integration recognises the automation, whatever id and name it ends up with.
MARKER = "home_copilot_suggestion"
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_NO_BRACES = str.maketrans("{}", "()")
_HOME_ZONE, _RUN_EVENT = "zone.home", "event.home_copilot_run"
# Home Assistant also fires when a sensor comes back from an outage with a reading beyond the limit.
_HAD_A_STATE = (
    "trigger.from_state is not defined or trigger.from_state.state not in ['unavailable', 'unknown']"
)
_NOT_YET_TODAY = "not this.attributes.last_triggered or this.attributes.last_triggered < today_at()"


def automation_for(
    things: Things,
    proposal: Proposal,
    alias: str,
    description: str,
    message_of: Callable[[AutomationRule], str],
) -> Config:
    rules = proposal.rules
    branches = [
        {"conditions": list(_conditions(things, rule)), "sequence": _steps(things, rule, message_of)}
        for rule in rules
    ]
    triggers = [[_trigger(rule, each) for each in rule.triggers] for rule in rules]
    conditions, actions = branches[0]["conditions"], branches[0]["sequence"]
    if rules[1:]:
        # A run is then one in which a rule has something to do, as it is with one rule alone.
        picks = [{"condition": "trigger", "id": f"rule_{number}"} for number in range(1, len(rules) + 1)]
        triggers = [
            [{**each, "id": pick["id"]} for each in own] for own, pick in zip(triggers, picks, strict=True)
        ]
        pairs = list(zip(picks, branches, strict=True))
        conditions = [
            _any([{"condition": "and", "conditions": [dict(p), *b["conditions"]]} for p, b in pairs])
        ]
        actions = [{"choose": [{"conditions": [dict(p)], "sequence": b["sequence"]} for p, b in pairs]}]
    waits = any(rule.delay_seconds or rule.rest_seconds for rule in rules)
    return {
        "id": f"home_copilot_{proposal.id}",
        "alias": alias.translate(_NO_BRACES),
        "description": description.translate(_NO_BRACES),
        # The prefix keeps an id such as 12e45 from being read as a number.
        "variables": {MARKER: f"id-{'_'.join(proposal.ids)}"},
        "triggers": [each for own in triggers for each in own],
        "conditions": conditions,
        "actions": actions,
        "mode": "parallel" if rules[1:] else "single",
        **({"max_exceeded": "silent"} if waits else {}),
    }


def _trigger(rule: AutomationRule, trigger: RuleTrigger) -> Config:
    match trigger:
        case TimeTrigger():
            return {"trigger": "time", "at": f"{trigger.time}:00"}
        case SunTrigger():
            minutes, seconds = divmod(abs(trigger.offset_seconds), 60)
            offset = f"{'-' * (trigger.offset_seconds < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
            return {"trigger": "sun", "event": trigger.sun, "offset": offset}
        case StateTrigger() if trigger.state == RUN_ENDED:
            return {
                "trigger": "state",
                "entity_id": _RUN_EVENT,
                "not_from": ["unavailable"],
                "not_to": ["unavailable", "unknown"],
            }
        case LimitTrigger() | HouseholdTrigger():
            config: Config = {"trigger": "numeric_state", **_limits(trigger)}
        case _:
            config = {"trigger": "state", **_series(trigger)}
            transition = rule.transition(trigger)
            for key, states in (("from", transition.before), ("to", transition.after)):
                config |= (
                    {f"not_{key}": list(states.names)}
                    if states.excluded
                    else {key: _one_or_all(states.names)}
                )
    return {**config, "for": {"seconds": trigger.for_seconds}} if trigger.for_seconds else config


def _conditions(things: Things, rule: AutomationRule) -> Iterator[Config]:
    events = [
        _in_states(each.entity_id, States((each.state,)), "event_type")
        for each in filter(None, map(named_press, rule.triggers))
    ]
    ended = (
        things.of_entity(t.entity_id)
        for t in rule.triggers
        if isinstance(t, StateTrigger) and t.state == RUN_ENDED
    )
    if ids := tuple(thing.thing_id for thing in ended if thing):
        events.append(_in_states(_RUN_EVENT, States(ids), "id"))
    yield from events
    if rule.ignores_returns and any(isinstance(each, LimitTrigger) for each in rule.triggers):
        yield _template(_HAD_A_STATE)
    if rule.once_a_day:
        yield _template(_NOT_YET_TODAY)
    yield from map(_condition, rule.conditions)
    if rule.checks_devices:
        yield _any(list(map(_is_ready, rule.actions)))


def _steps(things: Things, rule: AutomationRule, message_of: Callable[[AutomationRule], str]) -> list[Config]:
    def commands(actions: Sequence[Action]) -> list[Config]:
        return [
            each
            for action in actions
            for each in commands_for(action, things.home.entities[action.entity_id])
        ]

    steps: list[Config] = [{"delay": {"seconds": rule.delay_seconds}}] if rule.delay_seconds else []
    if rule.delay_seconds and rule.checks_devices:
        # It is asked again after a delay, in which someone may have set the device.
        steps.append(_any(list(map(_is_ready, rule.actions))))
    steps += commands(rule.actions)
    if notice := rule.notice:
        named = {getattr(each, "entity_id", None) for each in rule.triggers}
        is_one_of_several = len(named) > 1 and None not in named and not any(map(_ends_a_run, rule.triggers))
        prefix = "{{ trigger.to_state.name }}: " if is_one_of_several and not notice.message else ""
        value = (
            f" {{{{ states('{notice.reading}', rounded=True, with_unit=True) }}}}" if notice.reading else ""
        )
        steps.append(_telling(notice, prefix + message_of(rule).translate(_NO_BRACES) + value))
    return (
        [*steps, {"delay": {"seconds": rule.rest_seconds}}, *commands(rule.closing)]
        if rule.rest_seconds
        else steps
    )


def _telling(notice: Notice, message: str) -> Config:
    if notice.speaker:
        data = {"media_player_entity_id": notice.speaker, "message": message}
        return {"action": "tts.speak", "target": {"entity_id": notice.voice}, "data": data}
    if notice.phones:
        target = {"entity_id": _one_or_all(notice.phones)}
        return {"action": "notify.send_message", "target": target, "data": {"message": message}}
    return {"action": "persistent_notification.create", "data": {"message": message}}


def _ends_a_run(trigger: RuleTrigger) -> bool:
    return isinstance(trigger, StateTrigger) and trigger.state == RUN_ENDED


def _is_ready(action: Action) -> Config:
    ready = _in_states(action.entity_id, ready_states(action))
    if action.level is not None:
        reach, attribute = level_reach(action), None if action.adjusts == VALUE else action.adjusts
        there = NumericCondition(
            action.entity_id, round(action.level - reach, 4), round(action.level + reach, 4), attribute
        )
        ready["conditions"].append(_condition(there))
    return ready


def _condition(condition: RuleCondition) -> Config:
    match condition:
        case TimeCondition():
            return {"condition": "time", "after": f"{condition.after}:00", "before": f"{condition.before}:00"}
        case WeekdayCondition():
            return {"condition": "time", "weekday": [_DAYS[day] for day in condition.weekdays]}
        case NumericCondition() | HouseholdCondition():
            return {"condition": "numeric_state", **_limits(condition)}
        case DateCondition(months, days):
            tests = (
                f"now().{name} in {list(own)}" for name, own in (("month", months), ("day", days)) if own
            )
            return _template(" and ".join(tests))
        case SeasonCondition(first, last):
            today = "100 * now().month + now().day"
            return _template(f"{today} >= {first} {'and' if first <= last else 'or'} {today} <= {last}")
        case AnyCondition():
            return _any(list(map(_condition, condition.conditions)))
    attribute = None if isinstance(condition, StateCondition) else condition.attribute
    return _in_states(condition.entity_id, accepted_states(condition), attribute)


def _limits(part: LimitTrigger | NumericCondition | HouseholdTrigger | HouseholdCondition) -> Config:
    if isinstance(part, HouseholdTrigger | HouseholdCondition):
        return {"entity_id": _HOME_ZONE, **({"above": 0} if part.at_home else {"below": 1})}
    limits = {"above": part.above, "below": part.below}
    return {**_series(part), **{side: limit for side, limit in limits.items() if limit is not None}}


def _series(part: Any) -> Config:
    attribute = getattr(part, "attribute", None)
    return {"entity_id": part.entity_id, **({"attribute": attribute} if attribute else {})}


def _in_states(entity_id: str, states: States, attribute: str | None = None) -> Config:
    condition = {"condition": "state", "entity_id": entity_id, "state": _one_or_all(states.names)}
    condition |= {"attribute": attribute} if attribute else {}
    return {"condition": "not", "conditions": [condition]} if states.excluded else condition


def _template(test: str) -> Config:
    return {"condition": "template", "value_template": f"{{{{ {test} }}}}"}


def _any(conditions: list[Config]) -> Config:
    return {"condition": "or", "conditions": conditions} if conditions[1:] else conditions[0]


def _one_or_all(names: Sequence[str]) -> str | list[str]:
    return names[0] if len(names) == 1 else list(names)
