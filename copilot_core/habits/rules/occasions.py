"""When a rule's trigger fired and its conditions held, whatever state its devices were in."""

import numpy as np

from copilot_core.arrays import Bools, Ints
from copilot_core.habits.clock import parse_time
from copilot_core.habits.model import (
    RUN_ENDED,
    LimitTrigger,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeTrigger,
)
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import SUN, SUN_STATES, holds_by_clock, is_within
from copilot_core.habits.rules.model import (
    AnyCondition,
    AutomationRule,
    DateCondition,
    HouseholdCondition,
    HouseholdTrigger,
    RuleCondition,
    RuleTrigger,
    SeasonCondition,
    States,
    StatesCondition,
    StatesTrigger,
    accepted_states,
    named_press,
)
from copilot_core.habits.rules.recording import NumberLog, RecordedStates
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import domain_of
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

# Home Assistant looks at the conditions this much after the trigger, and so sees what came with it.
_DISPATCH_SECONDS = 0.001
_CLOCK_LAG_SECONDS = 0.05


def occasions_of(rule: AutomationRule, recording: RecordedStates, start: float) -> Times:
    times = np.sort(np.concatenate([_firings(rule, each, recording, start) for each in rule.triggers]))
    for condition in rule.conditions:
        times = times[holds(condition, recording, times)]
    return times


def holds(condition: RuleCondition, recording: RecordedStates, times: Times) -> Bools:
    match condition:
        case StateCondition() | StatesCondition():
            log = recording.log(condition.entity_id, getattr(condition, "attribute", None))
            return log.is_in(accepted_states(condition), times)
        case NumericCondition():
            return is_within(condition, recording.numbers(condition.entity_id, condition.attribute).at(times))
        case HouseholdCondition():
            return is_within(_people(condition.at_home), recording.people_at_home.at(times))
        case DateCondition(months, days):
            month, day = _dates(recording, times)
            return np.isin(month, months or range(1, 13)) & np.isin(day, days or range(1, 32))
        case SeasonCondition(first, last):
            month, day = _dates(recording, times)
            since, until = 100 * month + day >= first, 100 * month + day <= last
            return since & until if first <= last else since | until
        case AnyCondition():
            return np.logical_or.reduce([holds(each, recording, times) for each in condition.conditions])  # type: ignore[no-any-return]
    return holds_by_clock(condition, recording.clock, times)


def _dates(recording: RecordedStates, times: Times) -> tuple[Ints, Ints]:
    """Their months and their days of the month."""
    dates = recording.clock.day(times).astype("datetime64[D]")
    firsts = dates.astype("datetime64[M]")
    return firsts.astype(np.int64) % 12 + 1, (dates - firsts).astype(np.int64) + 1


def _firings(rule: AutomationRule, trigger: RuleTrigger, recording: RecordedStates, start: float) -> Times:
    known = recording.known(rule).between(start, np.inf)
    match trigger:
        case TimeTrigger(time):
            times = recording.clock.daily(seconds := parse_time(time), start, recording.end)
            # A time that the clocks skip does not come, and one that they repeat comes twice.
            times = np.union1d(times, times + HOUR_SECONDS)
            return known.select(times[recording.clock.time_of_day(times) == seconds]) + _CLOCK_LAG_SECONDS
        case SunTrigger():
            return known.select(_sun_events(trigger, recording) + trigger.offset_seconds)
        case StateTrigger(entity_id, state) if state == RUN_ENDED:
            return known.select(recording.ends_of_runs(entity_id))
        case LimitTrigger():
            log = recording.numbers(trigger.entity_id, trigger.attribute)
            begins, ends = _passings(trigger, log, ignores_returns=rule.ignores_returns)
        case HouseholdTrigger():
            begins, ends = _passings(
                _people(trigger.at_home), recording.people_at_home, ignores_returns=False
            )
        case _:
            begins, ends = _changes(rule, trigger, recording)
    due = begins + (trigger.for_seconds or 0)
    return due[(ends > due) & known.covers(begins, due)] + _DISPATCH_SECONDS


def _people(at_home: bool) -> LimitTrigger:
    return LimitTrigger("", above=0) if at_home else LimitTrigger("", below=1)


def _passings(trigger: LimitTrigger, log: NumberLog, *, ignores_returns: bool) -> tuple[Times, Times]:
    """When each stay within the limits began and ended."""
    inside = is_within(trigger, log.values)
    begins = log.times[1:][inside[1:] & ~inside[:-1] & ~(np.isnan(log.values[:-1]) & ignores_returns)]
    return begins, _first_after(log.times[~inside], begins)


def _changes(
    rule: AutomationRule, trigger: StateTrigger | StatesTrigger, recording: RecordedStates
) -> tuple[Times, Times]:
    """Those that the trigger accepts, and when a wait that began with each would be given up."""
    log = recording.log(trigger.entity_id, getattr(trigger, "attribute", None))
    transition, differs = rule.transition(trigger), log.states[1:] != log.states[:-1]
    fires = log.changed[1:] & log.rows_in(transition.before)[:-1] & log.rows_in(transition.after)[1:]
    if domain_of(trigger.entity_id) not in PRESS_DOMAINS:
        fires &= differs
    elif pressed := named_press(trigger):
        fires &= log.states[1:] == pressed.state
    begins = log.times[1:][fires]
    if not transition.after.excluded:
        return begins, _first_after(log.times[1:][differs], begins)
    # With no state to reach, Home Assistant waits for as long as the one that was left does not return.
    left, ends = log.states[:-1][fires], np.full(len(begins), np.inf)
    for state in set(left.tolist()) if trigger.for_seconds else ():
        ends[left == state] = _first_after(log.times[log.states == state], begins[left == state])
    return begins, ends


def _first_after(times: Times, moments: Times) -> Times:
    return np.append(times, np.inf)[times.searchsorted(moments, "right")]


def _sun_events(trigger: SunTrigger, recording: RecordedStates) -> Times:
    """Home Assistant works them out, so it also knows those that fall where our record has a gap."""
    log, state = recording.log(SUN), SUN_STATES[trigger.sun]
    before = log.rows_in(States(tuple(other for other in SUN_STATES.values() if other != state)))
    seen: Times = log.times[1:][log.changed[1:] & before[:-1] & (log.states[1:] == state)]
    if not len(seen):
        return seen
    days = np.rint((seen - seen[0]) / DAY_SECONDS)
    others = np.setdiff1d(np.arange(-1, (recording.end - seen[0]) // DAY_SECONDS + 2), days)
    guessed = np.interp(others, days, seen - days * DAY_SECONDS) + others * DAY_SECONDS
    # Where we were listening and saw none, it was polar day or night.
    return np.union1d(seen, guessed[~recording.coverage(SUN).covers(guessed, guessed)])
