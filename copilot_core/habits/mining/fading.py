"""Whether a habit has stopped."""

import math

import numpy as np

from copilot_core.habits.mining.likelihood import contrast
from copilot_core.habits.replay import Chances, Replayer
from copilot_core.times import DAY_SECONDS

_NEEDED_NATS = 7.0
_FEWEST_BAD_DAYS = 3
# Below this, the chances since a drop no longer bear the habit out.
_FADED_CONFIDENCE = 0.45
_FEWEST_SILENT_DAYS = 7


def has_stopped(replayer: Replayer, chances: Chances) -> bool:
    return not chances.hits or _stopped_holding(replayer, chances) or _stopped_arising(replayer, chances)


def _stopped_holding(replayer: Replayer, chances: Chances) -> bool:
    """Whether the days since some day are clearly worse than those before."""
    days = np.unique(replayer.clock.day(chances.at), return_inverse=True)[1]
    hits, trials = np.bincount(days, chances.hit).cumsum(), np.bincount(days).cumsum()
    early_hits, early = hits[:-_FEWEST_BAD_DAYS], trials[:-_FEWEST_BAD_DAYS]
    late_hits, late = hits[-1] - early_hits, trials[-1] - early
    dropped = contrast(early_hits, early, late_hits, late) >= _NEEDED_NATS
    faded = np.flatnonzero(dropped & (late_hits < _FADED_CONFIDENCE * late))
    if not len(faded):
        return False
    # It may have come back after the drop.
    back = contrast(late_hits, late, early_hits - hits[faded[0]], early - trials[faded[0]])[faded[0] + 1 :]
    holds_again = (late_hits >= _FADED_CONFIDENCE * late)[faded[0] + 1 :]
    return not np.any(holds_again & (back >= _NEEDED_NATS))


def _stopped_arising(replayer: Replayer, chances: Chances) -> bool:
    """Whether the time since the last chance is too long for the habit's own pace."""
    days = replayer.attended.seconds_until(chances.at) / DAY_SECONDS
    silent_days = replayer.attended.seconds / DAY_SECONDS - days[-1]
    if silent_days < max(_FEWEST_SILENT_DAYS, np.diff(days).max(initial=0)):
        return False
    days_with_chances = len(np.unique(replayer.clock.day(chances.at)))
    lifetime = days[-1] - days[0] + 1
    # The odds that so many days, spread at random, would all fall before the silence.
    return days_with_chances * math.log1p(silent_days / lifetime) >= _NEEDED_NATS
