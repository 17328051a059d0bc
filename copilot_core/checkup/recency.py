"""Whether a fault that shows only now and then is over."""

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.checkup.period import Period
from copilot_core.times import DAY_SECONDS

_FORGIVEN_AFTER_SECONDS = 14 * DAY_SECONDS
# So long a clean streak would be rarer than this if nothing had been fixed.
_UNLIKELY = 0.01
_SHORTEST_CLEAN_SECONDS = 2 * DAY_SECONDS


def has_lapsed(period: Period, ref: int, last_fault: float, seconds: float = _FORGIVEN_AFTER_SECONDS) -> bool:
    return period.attended(ref).between(last_fault, period.end).seconds >= seconds


def is_over(period: Period, ref: int, last_fault: float, faulty: Bools) -> bool:
    """`faulty` tells of each chance, oldest first, whether the fault showed."""
    until_last = int(np.flatnonzero(faulty)[-1]) + 1
    rate = faulty.sum() / (until_last + 1)
    is_fixed = (1 - rate) ** (len(faulty) - until_last) < _UNLIKELY
    # Faults cluster, at night say, so a clean afternoon proves nothing.
    needed = _SHORTEST_CLEAN_SECONDS if is_fixed else _FORGIVEN_AFTER_SECONDS
    return has_lapsed(period, ref, last_fault, needed)
