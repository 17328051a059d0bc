"""Recognises a fit that only retells one of the household's automations."""

import numpy as np

from copilot_core.habits.model import Habit, Link
from copilot_core.habits.observations import Actor, Maker
from copilot_core.habits.replay import SUN, Chances, Replayer

_RECENT_HITS = 5


def is_automated(replayer: Replayer, habit: Habit, chances: Chances) -> bool:
    """Whether an automation or a program made most of the latest hits."""
    track = replayer.track_of(habit.action)
    return bool(np.mean(track.actors[_latest_rows(replayer, habit, chances)] == Actor.AUTOMATION) > 0.5)


def maker_of(replayer: Replayer, habit: Habit, chances: Chances) -> Maker | None:
    """The automation that made most of the latest hits."""
    makers = replayer.track_of(habit.action).makers[_latest_rows(replayer, habit, chances)].tolist()
    commonest = max(makers, key=makers.count, default=-1)
    is_known = commonest >= 0 and makers.count(commonest) > len(makers) / 2
    return replayer.observations.makers[commonest] if is_known else None


def is_mistold(replayer: Replayer, habit: Habit, chances: Chances) -> bool:
    """Whether an automation does it, and has another trigger than the one that was fitted."""
    if not (maker := maker_of(replayer, habit, chances)):
        return False
    if not isinstance(habit.trigger, Link):
        return maker.trigger not in (None, SUN)
    # One whose run names no trigger may still wait for anything that it reads.
    return habit.trigger.entity_id not in ({maker.trigger} if maker.trigger else maker.reads)


def _latest_rows(replayer: Replayer, habit: Habit, chances: Chances) -> np.ndarray:
    times = replayer.track_of(habit.action).times
    return np.unique(times.searchsorted(chances.action_at[chances.hit]))[-_RECENT_HITS:]
