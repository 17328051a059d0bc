"""The quick replay: when rules would have run. Home Assistant's engine finds the same for their config."""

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
    known, devices = recording.known(*rules), _Devices(recording)
    occasions = sorted(
        (at, number)
        for number, rule in enumerate(rules)
        for at in known.select(occasions_of(rule, recording, start - LEAD_SECONDS)).tolist()
    )
    runs, free_from = [], -np.inf
    for at, number in occasions:
        rule = rules[number]
        if at < free_from or not devices.are_ready(rule, at):
            continue
        # A delay is lost where the record breaks off.
        due, end = at + rule.delay_seconds, known.ends[known.starts.searchsorted(at, "right") - 1]
        runs.append(RuleRun(at, number, acts := bool(due <= end) and devices.are_ready(rule, due)))
        if not rules[1:]:
            free_from = min(due + acts * rule.rest_seconds, end)
        if rule.once_a_day:
            midnight = (recording.clock.day(np.array([at])) + 1.0) * DAY_SECONDS
            free_from = max(free_from, recording.clock.epoch(midnight)[0])
        if acts:
            devices.take(rule.actions, due)
            devices.take(rule.closing, due + rule.rest_seconds)
    return [run for run in runs if run.at >= start]


def level_reach(action: Action) -> float:
    """A device that is nearer than this to the action's level is left alone."""
    return tolerance_of(action.adjusts or "", action.level or 0) / 2


class _Devices:
    """Their recorded states, but that an action holds until the device next changes."""

    def __init__(self, recording: RecordedStates) -> None:
        self._recording = recording
        self._told: dict[str, tuple[Action, float]] = {}

    def are_ready(self, rule: AutomationRule, at: float) -> bool:
        return not rule.checks_devices or any(self._is_ready(action, at) for action in rule.actions)

    def take(self, actions: Sequence[Action], at: float) -> None:
        for action in filter(lasts, actions):
            self._told[action.entity_id] = action, self._recording.next_change(action, at)

    def _is_ready(self, action: Action, at: float) -> bool:
        told, until = self._told.get(action.entity_id, (action, -np.inf))
        is_told, barred = at < until, ready_states(action)
        log, moment = self._recording.log(action.entity_id), np.array([at])
        if not (
            told.state not in barred.names if is_told and not told.adjusts else log.is_in(barred, moment)[0]
        ):
            return False
        if action.level is None:
            return True
        recorded = self._recording.numbers(action.entity_id, action.adjusts).at(moment)[0]
        level = (told.data or {}).get(action.adjusts or "", recorded) if is_told else recorded
        return not abs(level - action.level) < level_reach(action)
