"""Replays a habit on days that it was not fitted to."""

import math
from dataclasses import dataclass

import numpy as np

from copilot_core.habits.clock import seconds_to_nearest
from copilot_core.habits.mining.broad import BroadRoutines
from copilot_core.habits.mining.candidate import BROAD_SECONDS
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.identity import distance
from copilot_core.habits.mining.limits import Passing, fit_limit
from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.mining.onset import midnight_before_last
from copilot_core.habits.mining.routines import fit_routines
from copilot_core.habits.mining.sequences import fit_link, fit_sequences
from copilot_core.habits.model import RUN_ENDED, Action, Example, Habit, LimitTrigger, StateTrigger
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

_HELD_OUT_SHARE = 1 / 3
_MOST_HELD_OUT_DAYS = 28
# Only one habit is tried here, so this is less than the search needs.
_NEEDED_NATS = 5.0
_FEWEST_DAYS = 3
# Wide enough for any refit of the same routine, with its flanks.
_ABOUT_THEN_SECONDS = 3 * HOUR_SECONDS


@dataclass(frozen=True)
class Holdout:
    start: float
    end: float
    examples: tuple[Example, ...]

    @property
    def hits(self) -> int:
        return sum(example.action_at is not None for example in self.examples)


def hold_out(replayer: Replayer, mirrors: Mirrors, pool: ConditionPool, habit: Habit) -> Holdout | None:
    """Refit the habit on the earlier days and replay that fit on the later ones."""
    since, end = habit.evidence.since or replayer.observations.start, replayer.observations.end
    replayer = replayer.between(since, end)
    held_out = min(_HELD_OUT_SHARE * replayer.attended.seconds, _MOST_HELD_OUT_DAYS * DAY_SECONDS)
    start = midnight_before_last(replayer, held_out)

    earlier = replayer.between(since, start)
    action = habit.action if habit.action.adjusts else Action(habit.action.entity_id, habit.action.state)
    if isinstance(habit.trigger, LimitTrigger):
        passing = Passing(habit.trigger.entity_id, rises=habit.trigger.above is not None)
        fits = list(filter(None, [fit_limit(earlier, pool, passing, action, _NEEDED_NATS)]))
    elif isinstance(habit.trigger, StateTrigger) and habit.trigger.state == RUN_ENDED:
        fits = list(filter(None, [fit_link(earlier, pool, habit.trigger, action, _NEEDED_NATS)]))
    elif isinstance(habit.trigger, StateTrigger):
        trigger = StateTrigger(habit.trigger.entity_id, habit.trigger.state)
        fits = fit_sequences(earlier, pool, trigger, action, _NEEDED_NATS)
    else:
        times = earlier.done(action)
        about_then = np.abs(seconds_to_nearest(times, replayer.firings(habit.trigger))) <= _ABOUT_THEN_SECONDS
        fits = fit_routines(earlier, pool, action, times[about_then], _NEEDED_NATS, _FEWEST_DAYS)
        if habit.within_seconds == BROAD_SECONDS:
            fits += BroadRoutines(earlier).fit(action, _NEEDED_NATS)
    fits = [
        fit
        for fit in fits
        if fit.stands_out(_NEEDED_NATS, _FEWEST_DAYS)
        and distance(replayer, mirrors, habit, fit.habit) < math.inf
    ]
    if not fits:
        return None
    best = max(fits, key=lambda fit: fit.merit)
    return Holdout(start, end, tuple(replayer.as_reported(start, end).chances(best.habit).examples()))
