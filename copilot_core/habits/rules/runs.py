"""The quick replay: when a rule would have run. Home Assistant's engine finds the same for its config."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.habits.clock import parse_time
from copilot_core.habits.model import (
    Condition,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeTrigger,
)
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import SUN, SUN_STATES, holds_by_clock, is_within
from copilot_core.habits.rules.model import AutomationRule, States, accepted_states, named_press
from copilot_core.habits.rules.recording import LEAD_SECONDS, RecordedStates
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import domain_of
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

# Home Assistant looks at the conditions this much after the trigger, and so sees what came with it.
_DISPATCH_SECONDS = 0.001
_CLOCK_LAG_SECONDS = 0.05


class RuleRun(NamedTuple):
    at: float
    # False if the device was no longer ready when the delay was over.
    acts: bool


def runs_of(rule: AutomationRule, recording: RecordedStates, start: float) -> list[RuleRun]:
    """From `start` to the end of the recording. An action holds until the device's state next changes."""
    known, device = recording.known(rule), recording.log(rule.action.entity_id)
    times = occasions_of(rule, recording, start - LEAD_SECONDS)
    times = times[device.is_in(rule.ready_states, times)]
    due = times + rule.delay_seconds
    changes = [*device.times[1:][device.states[1:] != device.states[:-1]].tolist(), np.inf]
    # A delay is lost where the record breaks off.
    ends = known.ends[known.starts.searchsorted(times, "right") - 1]
    runs, free_from = [], -np.inf
    for at, acts_at, end, is_ready in zip(
        times.tolist(), due.tolist(), ends.tolist(), device.is_in(rule.ready_states, due), strict=True
    ):
        if at < free_from:
            continue
        free_from = min(acts_at, end)
        runs.append(RuleRun(at, acts := bool(is_ready) and acts_at <= end))
        if acts and rule.lasts:
            free_from = changes[bisect_right(changes, acts_at)]
    return [run for run in runs if run.at >= start]


def occasions_of(rule: AutomationRule, recording: RecordedStates, start: float) -> Times:
    """When the trigger fired and the conditions held, whatever state the device was in."""
    known = recording.known(rule).between(start, np.inf)
    match rule.trigger:
        case TimeTrigger(time):
            times = recording.clock.daily(seconds := parse_time(time), start, recording.end)
            # A time that the clocks skip does not come, and one that they repeat comes twice.
            times = np.union1d(times, times + HOUR_SECONDS)
            times = known.select(times[recording.clock.time_of_day(times) == seconds]) + _CLOCK_LAG_SECONDS
        case SunTrigger() as trigger:
            times = known.select(_sun_events(trigger, recording) + trigger.offset_seconds)
        case StateTrigger() as trigger:
            begins, wait = _changes(rule, trigger, recording), trigger.for_seconds or 0
            times = begins[known.covers(begins, begins + wait)] + wait + _DISPATCH_SECONDS
    for condition in rule.conditions:
        times = times[_holds(condition, recording, times)]
    return times


def _changes(rule: AutomationRule, trigger: StateTrigger, recording: RecordedStates) -> Times:
    """Those that the trigger accepts, and that last for as long as it waits."""
    log, transition = recording.log(trigger.entity_id), rule.transition(trigger)
    fires = log.changed[1:] & log.rows_in(transition.before)[:-1] & log.rows_in(transition.after)[1:]
    if domain_of(trigger.entity_id) not in PRESS_DOMAINS:
        fires &= log.states[1:] != log.states[:-1]
    elif named_press(trigger):
        fires &= log.states[1:] == trigger.state
    begins: Times = log.times[1:][fires]
    breaks = np.append(log.times[~log.rows_in(transition.lasting)], np.inf)
    return begins[breaks[breaks.searchsorted(begins, "right")] > begins + (trigger.for_seconds or 0)]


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


def _holds(condition: Condition, recording: RecordedStates, times: Times) -> Bools:
    match condition:
        case StateCondition():
            return recording.log(condition.entity_id).is_in(accepted_states(condition), times)
        case NumericCondition():
            return is_within(condition, recording.numbers(condition.entity_id).at(times))
    return holds_by_clock(condition, recording.clock, times)
