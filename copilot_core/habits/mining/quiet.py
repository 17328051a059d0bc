"""Finds the wait in "after ten minutes without motion"."""

import numpy as np

from copilot_core.arrays import Floats
from copilot_core.habits.mining.candidate import LEAST_CONFIDENCE
from copilot_core.habits.mining.likelihood import lower_bound
from copilot_core.habits.model import Action, StateTrigger
from copilot_core.habits.replay import Replayer
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import domain_of
from copilot_core.times import MINUTE_SECONDS

_WAITS = np.array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30], dtype=np.float64) * MINUTE_SECONDS
_WINDOWS = np.array([5, 15, 30, 60, 120, 180, 300, 450, 600, 900], dtype=np.float64)
_FEWEST_HITS = 3
# Below this, no condition is likely to make a habit of it.
_HOPELESS_CONFIDENCE = 0.15
# "Off after 20 minutes" is a habit only if it is punctual, since every lamp goes off in the end.
TIMER_PRECISION = 0.5


def quiet_times(replayer: Replayer, trigger: StateTrigger, action: Action, needed: float) -> list[int]:
    """The waits worth fitting, best first: none if the action is foreseen as well without waiting."""
    if domain_of(trigger.entity_id) in PRESS_DOMAINS:
        return []
    hits, actions, chances = _tally(replayer, trigger, action)
    rate = max(len(replayer.done(action)), 1) / max(replayer.attended.seconds, 1)
    confidence = (hits + 0.5) / (chances + 1)
    merit = actions * np.log(confidence / (_WINDOWS * rate)) + (chances - hits) * np.log1p(-confidence)
    merit[(actions < _FEWEST_HITS) | (confidence < _HOPELESS_CONFIDENCE) | (merit < needed)] = 0
    if not merit.any():
        return []
    reliable = lower_bound(hits, chances, z=1.0) >= LEAST_CONFIDENCE
    if trigger.entity_id == action.entity_id:
        merit *= reliable & (TIMER_PRECISION * _WAITS[:, None] >= _WINDOWS)
    # If no wait is reliable, a condition may help: try the best, the most punctual and the best likely one.
    fallbacks = [merit, merit * (_WINDOWS <= MINUTE_SECONDS), merit * (hits >= LEAST_CONFIDENCE * chances)]
    choices = [merit * reliable] if (merit * reliable).any() else fallbacks
    waits = [int(_WAITS[choice.max(1).argmax()]) for choice in choices]
    return [wait for wait in dict.fromkeys(waits) if wait]


def _tally(replayer: Replayer, trigger: StateTrigger, action: Action) -> tuple[Floats, Floats, Floats]:
    """Hits, distinct actions among them, and chances; a row for each wait and a column for each window."""
    begins, ends = replayer.stays(trigger.entity_id, trigger.state)
    lookahead = replayer.lookahead(action, begins)
    usable = lookahead.ready & replayer.attended.covers(begins, begins + _WAITS[-1] + _WINDOWS[-1])
    begins, ends, acted = begins[usable], ends[usable], lookahead.next_at[usable]
    wait, stay = np.nonzero(np.minimum(ends, acted) - begins > _WAITS[:, None])
    columns = len(_WINDOWS) + 1
    cells = wait * columns + _WINDOWS.searchsorted(acted[stay] - begins[stay] - _WAITS[wait])
    last_before_action = np.append(acted[stay][1:], np.nan) != acted[stay]
    hits, actions = (
        np.bincount(chosen, minlength=len(_WAITS) * columns).reshape(-1, columns).cumsum(1, np.float64)
        for chosen in (cells, cells[last_before_action])
    )
    return hits[:, :-1], actions[:, :-1], hits[:, -1:]
