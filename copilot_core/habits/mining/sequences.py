"""Fits "after this, that": the window, the quiet time and the conditions."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from copilot_core.habits.mining.candidate import LEAST_CONFIDENCE, Candidate, assess
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.conditions import choose_conditions
from copilot_core.habits.mining.likelihood import attributable, best_window, contrast, excess
from copilot_core.habits.mining.quiet import TIMER_PRECISION, quiet_times
from copilot_core.habits.mining.rhythm import sequence_baseline, windows_of
from copilot_core.habits.model import Action, Habit, Link, StateTrigger
from copilot_core.habits.replay import Replayer

_FEWEST_HITS = 3
_MOST_STEPS_LONGER = 2
# A link that owes next to nothing to luck may fall a little short of the least confidence.
_CLEAR_EFFECT = 0.55
# A short wait complicates the rule, so it is kept only if it makes the habit more reliable.
_LEAST_GAIN_OF_WAITING = 0.1
_LONG_WAIT_SECONDS = 180


def fit_sequences(
    replayer: Replayer, pool: ConditionPool, trigger: StateTrigger, action: Action, needed: float
) -> list[Candidate]:
    """The link as it is and after a quiet time, as far as either has `needed` nats of evidence."""
    prompt = (
        None if trigger.entity_id == action.entity_id else fit_link(replayer, pool, trigger, action, needed)
    )
    waiting = fit_quiet(replayer, pool, trigger, action, needed)
    if waiting and prompt and waiting.habit.wait_seconds < _LONG_WAIT_SECONDS:
        gain = waiting.chances.confidence - prompt.chances.confidence
        waiting = waiting if gain >= _LEAST_GAIN_OF_WAITING else None
    return [candidate for candidate in (prompt, waiting) if candidate]


def fit_quiet(
    replayer: Replayer, pool: ConditionPool, trigger: StateTrigger, action: Action, needed: float
) -> Candidate | None:
    is_timer = trigger.entity_id == action.entity_id
    for wait in quiet_times(replayer, trigger, action, needed):
        fit = fit_link(replayer, pool, structs.replace(trigger, for_seconds=wait), action, needed)
        if fit and (not is_timer or fit.habit.within_seconds <= TIMER_PRECISION * wait):
            return fit
    return None


def fit_link(
    replayer: Replayer, pool: ConditionPool, trigger: Link, action: Action, needed: float
) -> Candidate | None:
    windows = windows_of(trigger)
    habit = Habit("", trigger, action, int(windows[-1]))
    chances = replayer.chances(habit)
    if chances.hits < _FEWEST_HITS:
        return None
    hits = np.sort((chances.action_at - chances.at)[chances.hit]).searchsorted(windows, "right")
    # The rhythm is costly to work out, and seldom expects less than actions spread evenly would give.
    rate = len(replayer.done(action)) / replayer.attended.seconds
    if excess(hits, -np.expm1(-windows * rate) * len(chances) + 1e-9).max() < needed / 2:
        return None
    baseline = sequence_baseline(replayer, habit)
    if contrast(hits, len(chances), baseline.rates * baseline.moments, baseline.moments).max() < needed:
        return None

    index = best_window(windows, hits / len(chances), baseline.rates, len(chances))
    best = replace(habit, within_seconds=int(windows[index]))
    if narrowed := _narrowed(replayer, pool, best):
        return narrowed
    confidence = hits[index] / len(chances)
    if confidence >= LEAST_CONFIDENCE or attributable(confidence, baseline.rates[index]) >= _CLEAR_EFFECT:
        return assess(replayer, best, baseline=baseline.up_to(best.within_seconds))
    # The tail of a slow reaction may be what is missing, with or without a condition.
    for longer in range(index + 1, min(index + 1 + _MOST_STEPS_LONGER, len(windows))):
        if hits[longer] >= LEAST_CONFIDENCE * len(chances):
            window = int(windows[longer])
            return assess(replayer, replace(habit, within_seconds=window), baseline=baseline.up_to(window))
    return _narrowed(replayer, pool, habit) if hits[-1] > hits[index] else None


def _narrowed(replayer: Replayer, pool: ConditionPool, habit: Habit) -> Candidate | None:
    chosen = choose_conditions(replayer, replayer.chances(habit), pool.around(habit.entity_ids))
    if not chosen.conditions:
        return None
    return assess(replayer, replace(habit, conditions=chosen.conditions), chosen.cost)
