"""The days of the week to which something has clearly kept."""

import math
from collections.abc import Collection

from copilot_core.habits.mining.splits import WEEKEND, WORKDAYS

_BY_LUCK = 0.02


def only_weekdays(weekdays: Collection[int]) -> tuple[int, ...] | None:
    """`weekdays` has an entry for each day on which it happened. None unless luck would seldom do that."""
    seen = tuple(sorted(set(weekdays)))
    named = [(days, 1) for days in (WORKDAYS, WEEKEND) if set(seen) <= set(days)]
    for days, choices in ((seen, math.comb(7, len(seen))), *named):
        if len(days) < 7 and choices * (len(days) / 7) ** len(weekdays) < _BY_LUCK:
            return days
    return None
