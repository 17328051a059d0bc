"""The steps from each reading to the next, and what size and pace are usual around one."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.history.rules import Plausibility
from copilot_core.times import HOUR

# How many steps on either side show what is usual.
_NEARBY = 24
# And so many what kind of sensor it is: daylight, too, rises for a while.
_WIDELY = 400


class Usual(NamedTuple):
    """For each of some steps. The first two are nan where there are no others to go by."""

    step: Floats
    an_hour: Floats
    falls: Ints

    def only(self, number: int) -> "Usual":
        return Usual(self.step[[number]], self.an_hour[[number]], self.falls[[number]])


class Steps:
    """Step n leads from reading n to the next."""

    def __init__(self, rule: Plausibility, times: Ints, values: Floats) -> None:
        self.rule, self._times, self._values, self.sizes = rule, times, values, np.diff(values)

    @cached_property
    def hours(self) -> Floats:
        """A value that is only repeated, as at a restart, may be stale: the time counts from its first."""
        is_new = np.append(True, self.sizes != 0)[:-1]
        since = self._times[np.maximum.accumulate(np.where(is_new, np.arange(len(is_new)), 0))]
        return np.asarray(np.maximum(self._times[1:] - since, 1) / int(HOUR))

    def usual(self, steps: Ints) -> Usual:
        if not len(steps):
            return Usual(np.zeros(0), np.zeros(0), steps)
        sizes, hours = (
            np.pad(each, _NEARBY + 2, constant_values=np.nan) for each in (self.sizes, self.hours)
        )
        places = steps[:, None] + np.delete(np.arange(2, 2 * _NEARBY + 3), _NEARBY)
        around = sizes[places]
        if self.rule.kind in ("rising", "unknown"):
            # A rise beside a fall may be the other half of a fault.
            is_ordinary = (around > 0) & ~(np.fmin(sizes[places - 1], sizes[places + 1]) < -around / 2)
        else:
            is_ordinary = (around != 0) & (places != steps[:, None] + _NEARBY + 1)
        ordinary = np.where(is_ordinary, np.abs(around), np.nan)
        falls = (around < 0).sum(axis=1)
        return Usual(_upper_quartile(ordinary), _upper_quartile(ordinary / hours[places]), falls)

    def are_unusual(self, amounts: Floats, steps: Ints, usual: Usual, times: float) -> Bools:
        """Whether each amount is so many times too much for a step, and for the time that this one took."""
        return np.asarray(amounts > times * np.maximum(usual.step, usual.an_hour * self.hours[steps]))

    def are_beyond_belief(self, amounts: Floats, steps: Ints, usual: Usual) -> Bools:
        if np.isfinite(most := self.rule.most_an_hour):
            is_too_much = amounts > most * np.maximum(self.hours[steps], 1)
            return np.asarray(is_too_much & ~(amounts < 20 * usual.step))
        # Without a unit, only its own past tells. A charger that starts is hundreds of times its standby.
        return self.are_unusual(amounts, steps, usual, 1000) & (amounts > 100)

    def is_unusual(self, step: int, usual: Usual, times: float) -> bool:
        return bool(self.are_unusual(np.abs(self.sizes[[step]]), np.array([step]), usual, times)[0])

    def is_beyond_belief(self, step: int, usual: Usual) -> bool:
        return bool(self.are_beyond_belief(np.abs(self.sizes[[step]]), np.array([step]), usual)[0])

    def among_rises(self, steps: Ints) -> Ints:
        """What has no class is judged as a meter only where it behaves like one."""
        if self.rule.kind != "unknown":
            return steps
        first, last = np.maximum(steps - _WIDELY, 0), np.minimum(steps + _WIDELY, len(self.sizes))
        # A meter falls to near nothing, and hardly ever by a little.
        is_slight = (self.sizes < 0) & (self._values[1:] > self._values[:-1] / 4)
        totals = (np.append(0, each.cumsum()) for each in (self.sizes > 0, self.sizes < 0, is_slight))
        rises, falls, slight_falls = (total[last] - total[first] for total in totals)
        return steps.compress(rises >= np.maximum(3 * np.maximum(falls, 1), 20 * slight_falls))


def _upper_quartile(rows: Floats) -> Floats:
    """Of each row's numbers. NumPy's own way around nan is many times slower."""
    last = np.maximum(np.count_nonzero(~np.isnan(rows), axis=1) - 1, 0)
    return np.asarray(np.sort(rows, axis=1)[np.arange(len(rows)), 3 * last // 4])
