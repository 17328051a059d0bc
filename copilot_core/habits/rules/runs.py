"""The quick replay: when rules would have run. Home Assistant's engine finds the same for their config."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from copilot_core.habits.model import Action
from copilot_core.habits.rules.model import AutomationRule, lasts, ready_states
from copilot_core.habits.rules.occasions import occasions_of
from copilot_core.habits.rules.recording import LEAD_SECONDS, RecordedStates
from copilot_core.habits.settings import tolerance_of
from copilot_core.times import DAY_SECONDS


class RuleRun(NamedTuple):
    at: float
    # Its place among the rules.
    rule: int
    # False if no device was ready any more when the delay was over.
    acts: bool


def runs_of(rules: Sequence[AutomationRule], recording: RecordedStates, start: float) -> list[RuleRun]:
    """Of one automation, from `start` to the end of the recording. Several rules run side by side."""
    known, told = recording.known(*rules), dict[str, tuple[Action, float]]()
    occasions = sorted(
        (at, number)
        for number, rule in enumerate(rules)
        for at in known.select(occasions_of(rule, recording, start - LEAD_SECONDS)).tolist()
    )
    starts, ends = known.starts.tolist(), known.ends.tolist()
    first, last = (
        [[_Target(recording, action, told) for action in getattr(rule, name)] for rule in rules]
        for name in ("actions", "closing")
    )

    def is_ready(number: int, at: float) -> bool:
        return not rules[number].checks_devices or any(each.is_ready(at) for each in first[number])

    runs, free_from = [], -np.inf
    for at, number in occasions:
        rule = rules[number]
        if at < free_from or not is_ready(number, at):
            continue
        # A delay is lost where the record breaks off.
        due, end = at + rule.delay_seconds, ends[bisect_right(starts, at) - 1]
        runs.append(RuleRun(at, number, acts := due <= end and (due == at or is_ready(number, due))))
        if not rules[1:]:
            free_from = min(due + acts * rule.rest_seconds, end)
        if rule.once_a_day:
            midnight = (recording.clock.day(np.array([at])) + 1.0) * DAY_SECONDS
            free_from = max(free_from, recording.clock.epoch(midnight)[0])
        for targets, moment in ((first, due), (last, due + rule.rest_seconds)) if acts else ():
            for each in targets[number]:
                each.take(moment)
    return [run for run in runs if run.at >= start]


def level_reach(action: Action) -> float:
    """A device that is nearer than this to the action's level is left alone."""
    return tolerance_of(action.adjusts or "", action.level or 0) / 2


class _Target:
    """An action's device: as it was recorded, but that what it was `told` holds until it next changes.

    It is asked once for each run, for which lists are much quicker than arrays.
    """

    def __init__(
        self, recording: RecordedStates, action: Action, told: dict[str, tuple[Action, float]]
    ) -> None:
        self._action, self._told, self._lasts, self._barred = (
            action,
            told,
            lasts(action),
            ready_states(action),
        )
        log = recording.log(action.entity_id)
        self._times, self._ready = log.times.tolist(), [False, *log.rows_in(self._barred).tolist()]
        self._turns = recording.turns(action).tolist()
        self._levels = None if action.level is None else recording.numbers(action.entity_id, action.adjusts)

    def take(self, at: float) -> None:
        if self._lasts:
            self._told[self._action.entity_id] = self._action, self._turns[bisect_right(self._turns, at)]

    def is_ready(self, at: float) -> bool:
        action = self._action
        told, until = self._told.get(action.entity_id, (action, -np.inf))
        if (is_told := at < until) and not told.adjusts:
            is_ready = told.state not in self._barred.names
        else:
            is_ready = self._ready[bisect_right(self._times, at)]
        if not is_ready or self._levels is None or action.level is None:
            return is_ready
        recorded = self._levels.at(np.array([at]))[0]
        level = (told.data or {}).get(action.adjusts or "", recorded) if is_told else recorded
        return not abs(level - action.level) < level_reach(action)
