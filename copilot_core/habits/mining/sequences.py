"""Fits "after this, that": the window, the quiet time and the conditions."""

from dataclasses import replace

import numpy as np

from copilot_core.habits.mining.candidate import LEAST_CONFIDENCE, Candidate, assess
from copilot_core.habits.mining.conditions import choose_conditions
from copilot_core.habits.mining.context import Context
from copilot_core.habits.mining.likelihood import contrast, shortest_window
from copilot_core.habits.mining.rhythm import sequence_baseline
from copilot_core.habits.model import Action, Habit, StateTrigger
from copilot_core.habits.operated import domain_of
from copilot_core.habits.replay import Replayer

WINDOWS = np.array([5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 450, 600, 900], dtype=np.float64)
QUIET_TIMES = np.array([60, 120, 180, 240, 300, 420, 600, 900, 1200, 1800], dtype=np.float64)
_FEWEST_HITS = 3
# A short wait is only worth its words if it makes the habit more reliable.
_LEAST_GAIN_OF_WAITING = 0.1
_LONG_WAIT_SECONDS = 180
# "Off after 20 minutes" is a habit only if it is punctual; every lamp goes off in the end.
_TIMER_PRECISION = 0.5


def fit_sequences(
    replayer: Replayer, context: Context, trigger: StateTrigger, action: Action, needed: float
) -> list[Candidate]:
    """The link as it is and after a quiet time, as far as either has `needed` nats of evidence."""
    is_timer = trigger.entity_id == action.entity_id
    prompt = None if is_timer else _fit(replayer, context, trigger, action, needed)
    quiet_time = _quiet_time(replayer, trigger, action, is_timer)
    if quiet_time is None:
        return [prompt] if prompt else []
    waiting = _fit(replayer, context, replace(trigger, for_seconds=quiet_time), action, needed)
    if waiting and is_timer and waiting.habit.within_seconds > _TIMER_PRECISION * quiet_time:
        return []
    if waiting and prompt and quiet_time < _LONG_WAIT_SECONDS:
        gain = waiting.chances.confidence - prompt.chances.confidence
        waiting = waiting if gain >= _LEAST_GAIN_OF_WAITING else None
    return [candidate for candidate in (prompt, waiting) if candidate]


def _fit(
    replayer: Replayer, context: Context, trigger: StateTrigger, action: Action, needed: float
) -> Candidate | None:
    habit = _with_window(replayer, Habit("", trigger, action, int(WINDOWS[-1])), needed)
    if habit is None:
        return None
    narrowing = choose_conditions(replayer, replayer.chances(habit), context.around(habit.entity_ids))
    habit = replace(habit, conditions=narrowing.conditions)
    if replayer.chances(habit).confidence < LEAST_CONFIDENCE:
        return None
    return assess(replayer, habit, narrowing.cost)


def _with_window(replayer: Replayer, habit: Habit, needed: float) -> Habit | None:
    chances = replayer.chances(habit)
    if chances.hits < _FEWEST_HITS:
        return None
    hits = np.sort((chances.action_at - chances.at)[chances.hit]).searchsorted(WINDOWS, "right")
    baseline = sequence_baseline(replayer, habit, WINDOWS)
    evidence = contrast(hits, len(chances), baseline.rates * baseline.moments, baseline.moments)
    if evidence.max() < needed:
        return None
    index = shortest_window(hits / len(chances), baseline.rates, len(chances))
    return replace(habit, within_seconds=int(WINDOWS[index]))


def _quiet_time(replayer: Replayer, trigger: StateTrigger, action: Action, is_timer: bool) -> int | None:
    """The wait after which the action is best foreseen, if waiting is better than not."""
    if domain_of(trigger.entity_id) == "event":
        return None
    begins, ends = replayer.stays(trigger.entity_id, trigger.state)
    outlook = replayer.outlook(action, begins)
    usable = outlook.ready & replayer.attended.covers(begins, begins + QUIET_TIMES[-1] + WINDOWS[-1])
    delays, lengths = (outlook.next_at - begins)[usable], (ends - begins)[usable]
    acted = outlook.next_at[usable]
    rate = len(replayer.changes(action.entity_id, action.state)) / max(replayer.attended.seconds, 1)
    waits = np.append(0, QUIET_TIMES)
    hits, actions, chances = np.zeros((3, len(waits), len(WINDOWS)))
    for index, wait in enumerate(waits):
        fires = (lengths > wait) & (delays > wait)
        bins = WINDOWS.searchsorted(delays[fires] - wait)
        last_before_action = np.append(acted[fires][1:], np.nan) != acted[fires]
        hits[index] = np.bincount(bins, minlength=len(WINDOWS) + 1).cumsum()[:-1]
        actions[index] = np.bincount(bins[last_before_action], minlength=len(WINDOWS) + 1).cumsum()[:-1]
        chances[index] = len(bins)
    confidence = (hits + 0.5) / (chances + 1)
    merit = actions * np.log(confidence / (WINDOWS * max(rate, 1e-12))) + (chances - hits) * np.log1p(
        -confidence
    )
    merit[actions < _FEWEST_HITS] = 0
    if is_timer:
        merit[(_TIMER_PRECISION * waits[:, None] < WINDOWS) | (confidence < LEAST_CONFIDENCE)] = 0
    return int(waits[merit.max(1).argmax()]) or None if merit.max() > 0 else None
