"""The steps from each reading to the next, and what size and pace are usual around one."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Floats, Ints
from copilot_core.times import HOUR

# How many steps on either side show what is usual.
NEARBY = 24


class Usual(NamedTuple):
    """For each of some steps. The first two are nan where there are no others to go by."""

    step: Floats
    an_hour: Floats
    falls: Ints

    def only(self, number: int) -> "Usual":
        return Usual(self.step[[number]], self.an_hour[[number]], self.falls[[number]])


class Steps:
    """Step n leads from reading n to the next."""

    def __init__(self, times: Ints, values: Floats, *, only_rises: bool) -> None:
        self._times, self._only_rises, self.sizes = times, only_rises, np.diff(values)

    @cached_property
    def hours(self) -> Floats:
        """A value that is only repeated, as at a restart, may be stale: the time counts from its first."""
        is_new = np.append(True, self.sizes != 0)[:-1]
        since = self._times[np.maximum.accumulate(np.where(is_new, np.arange(len(is_new)), 0))]
        return np.asarray(np.maximum(self._times[1:] - since, 1) / int(HOUR))

    def usual(self, steps: Ints) -> Usual:
        if not len(steps):
            return Usual(np.zeros(0), np.zeros(0), steps)
        sizes, hours = (np.pad(each, NEARBY + 2, constant_values=np.nan) for each in (self.sizes, self.hours))
        places = steps[:, None] + np.delete(np.arange(2, 2 * NEARBY + 3), NEARBY)
        around = sizes[places]
        if self._only_rises:
            # A rise beside a fall may be the other half of a fault.
            is_ordinary = (around > 0) & ~(np.fmin(sizes[places - 1], sizes[places + 1]) < -around / 2)
        else:
            is_ordinary = (around != 0) & (places != steps[:, None] + NEARBY + 1)
        ordinary = np.where(is_ordinary, np.abs(around), np.nan)
        falls = (around < 0).sum(axis=1)
        return Usual(_upper_quartile(ordinary), _upper_quartile(ordinary / hours[places]), falls)


def _upper_quartile(rows: Floats) -> Floats:
    """Of each row's numbers. NumPy's own way around nan is many times slower."""
    last = np.maximum(np.count_nonzero(~np.isnan(rows), axis=1) - 1, 0)
    return np.asarray(np.sort(rows, axis=1)[np.arange(len(rows)), 3 * last // 4])
