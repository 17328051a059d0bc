"""Decides what sets a rule off, and what must only hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from copilot_core.habits.model import NumericCondition, StateCondition, StateTrigger, SunTrigger, TimeTrigger
from copilot_core.habits.replay import SUN
from copilot_core.habits.rules.model import AnyCondition, AutomationRule, RuleCondition, RuleTrigger
from copilot_core.home.model import domain_of
from copilot_core.parsing.automating.clocks import RuleClocks
from copilot_core.parsing.automating.grouping import TimedPart
from copilot_core.parsing.automating.marks import has
from copilot_core.parsing.automating.watching import Happening
from copilot_core.parsing.question import Doubt


class Awaited(NamedTuple):
    said: TimedPart
    happening: Happening
    # Of one that says "while": the other state.
    opposite: Happening | None = None


def with_triggers(
    rule: AutomationRule, awaited: Sequence[Awaited], clocks: RuleClocks
) -> tuple[AutomationRule, tuple[RuleTrigger, ...]]:
    """With its triggers and conditions, and the triggers that take it back."""
    endings = [
        t for e in awaited if e.said.part.joint == "until" for t in e.happening.triggers_after(e.said.wait)
    ]
    awaited = [each for each in awaited if each.said.part.joint != "until"]
    triggers: list[RuleTrigger] = [*clocks.moments]
    # "At 22:00, or when we leave"
    is_another = bool(awaited) and awaited[0].said.part.link == "or"
    if (
        triggers
        and not is_another
        and any(each.said.part.link == "or" and each.happening.is_change for each in awaited)
    ):
        raise Doubt("one_at_a_time")
    causes = [] if triggers and not is_another else _causes(awaited)
    awaited = [each for each in awaited if not any(_only_precedes(each, cause) for cause in causes)]
    if any(each.said.wait for each in awaited if each not in causes):
        raise Doubt("one_at_a_time")
    for each in causes:
        wait = each.said.wait
        if rule.delay_seconds and not causes[1:] and _must_last(each.happening, rule):
            wait, rule = (wait or 0) + rule.delay_seconds, replace(rule, delay_seconds=0)
        triggers += each.happening.triggers_after(wait)
        rule = replace(rule, rest_seconds=rule.rest_seconds or each.happening.rest_seconds)
        endings += each.opposite.triggers_after(None) if each.opposite and rule.actions else ()
    conditions = list(_conditions(awaited, causes))
    if hours := clocks.hours:
        after, before = TimeTrigger(hours.condition.after), TimeTrigger(hours.condition.before)
        if hours.is_until and triggers and rule.actions:
            endings.append(before)
        elif hours.has_start and not triggers:
            # "From 16:00 to 23:00" is when it is to be on.
            triggers, endings = [after], endings + [before] * hours.has_end
        elif causes and not any(each.happening.is_change or each.said.wait for each in causes):
            # "If it is open after 22:00" is also so where it was opened before.
            triggers, conditions = [*triggers, after], [*_conditions(awaited, []), hours.condition]
        else:
            conditions.append(hours.condition)
    if (is_dark := clocks.is_dark) is not None:
        conditions += [StateCondition(SUN, "below_horizon" if is_dark else "above_horizon")] * bool(triggers)
        if clocks.is_ahead and not triggers:
            raise Doubt("which_moment")
        triggers = triggers or [SunTrigger("sunset" if is_dark else "sunrise", 0)]
    if any(_excludes(each, trigger) for each in conditions for trigger in triggers if not triggers[1:]):
        raise Doubt("unclear")
    if not triggers:
        rule, triggers = replace(rule, delay_seconds=0), [_own_timer(rule)]
    return replace(rule, triggers=tuple(dict.fromkeys(triggers)), conditions=tuple(conditions)), tuple(
        endings
    )


def _excludes(condition: RuleCondition, trigger: RuleTrigger) -> bool:
    """Such a rule would never run, so it has been misread."""
    if isinstance(condition, StateCondition) and isinstance(trigger, StateTrigger):
        return condition.entity_id == trigger.entity_id and condition.state != trigger.state
    return False


def _only_precedes(state: Awaited, cause: Awaited) -> bool:
    """In "when it is on and is switched off" the first no longer holds once the second has happened."""
    own, other = state.happening, cause.happening
    is_of_states = not any(isinstance(each, NumericCondition) for each in own.tests)
    is_same = own.meant.entity_ids == other.meant.entity_ids and own.tests != other.tests
    comes_first = state.said.part.place < cause.said.part.place and not own.meant.is_set
    return is_same and is_of_states and comes_first and other.is_change and not own.is_change


def _must_last(happening: Happening, rule: AutomationRule) -> bool:
    """A wait after a room has emptied, or a device has come on, starts again if that changes."""
    is_own = not {each.entity_id for each in rule.actions}.isdisjoint(happening.meant.entity_ids)
    return (is_own or happening.is_emptiness) and not happening.rest_seconds


def _own_timer(rule: AutomationRule) -> StateTrigger:
    """For "switch the iron off after 30 minutes"."""
    action = next(iter(rule.actions), None)
    is_switched = (
        action and action.state == "off" and domain_of(action.entity_id) in ("light", "switch", "fan")
    )
    if not (action and is_switched and rule.delay_seconds) or rule.actions[1:]:
        raise Doubt("which_moment")
    return StateTrigger(action.entity_id, "on", rule.delay_seconds)


def _causes(awaited: Sequence[Awaited]) -> list[Awaited]:
    """One that must last, else the changes, else any state that completes the others."""
    said_so = [each for each in awaited if each.said.part.joint == "when"] or [
        each for each in awaited if each.said.part.joint != "unless"
    ]
    chosen = [each for each in said_so if each.said.wait or not each.happening.tests] or [
        each for each in said_so if each.happening.is_change
    ]
    # "And it is not running" only holds it back.
    chosen = chosen or [each for each in said_so if not has(each.said.timing.rest, "negates")]
    return said_so if not chosen or any(each.said.part.link == "or" for each in said_so) else chosen


def _conditions(awaited: Sequence[Awaited], causes: Sequence[Awaited]) -> Iterator[RuleCondition]:
    """A lone cause need not be tested again, nor need those of which any one will do."""
    alternatives: list[list[Awaited]] = []
    for each in awaited:
        part = each.said.part
        # "Unless A or B" asks that neither is so.
        is_alternative = bool(part.link) and (part.link == "or") != (part.joint == "unless")
        is_alternative &= bool(alternatives) and alternatives[-1][-1].said.part.joint == part.joint
        alternatives += [] if is_alternative else [[]]
        alternatives[-1].append(each)
    for either in alternatives:
        needs_all = any(each.happening.needs_all and each.happening.tests[1:] for each in either)
        if list(causes) == either and not needs_all:
            continue
        if any(not each.happening.tests for each in either) or (needs_all and either[1:]):
            raise Doubt("one_at_a_time")
        tests = tuple(test for each in either for test in each.happening.tests)
        yield from tests if needs_all or not tests[1:] else [AnyCondition(tests)]
