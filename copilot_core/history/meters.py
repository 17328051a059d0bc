"""Tells a meter's faults from its resets and its bursts, and works out what it has counted."""

from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.history.rules import Rule
from copilot_core.history.steps import NEARBY, Steps, Usual
from copilot_core.times import HOUR

# For a reading whose source tells of `last_reset`, and has none. 0 is a source that does not tell.
NEVER_RESET = 1
# In readings. A lost phase may last; an overflow is over at the next poll or so.
_LONGEST_DIP, _LONGEST_PEAK = 400, 8
# As in Home Assistant, a meter that falls by more than a tenth was reset, and less is jitter.
_RESET_BELOW = 0.9


class _Excursion(NamedTuple):
    first: int
    # The reading that is back at the level.
    back: int


class Meter:
    def __init__(self, rule: Rule, times: Ints, values: Floats, resets: Ints) -> None:
        self._rule, self._times, self._values, self._resets = rule, times, values, resets
        self._is_net = rule.kind == "net"
        self._steps = Steps(times, values, only_rises=not self._is_net)
        self._sizes = self._steps.sizes

    def excursions(self, *, only_zeros: bool) -> Bools:
        """The readings for which it has leapt away from its level, to leap back afterwards."""
        before, after = self._values[:-1], self._values[1:]
        if not only_zeros:
            is_suspect = after < before
        else:
            is_suspect = (after == 0) & (before != 0) if self._is_net else (after <= 0) & (before > 0)
        falls = self._among_rises(np.flatnonzero(is_suspect))
        usual, depths = self._steps.usual(falls), np.abs(self._sizes[falls])
        is_large = ~(depths <= 2 * usual.step)
        if self._is_net and not only_zeros:
            is_large &= self._is_beyond_belief(depths, falls, usual)
        found = []
        for number in np.flatnonzero(is_large).tolist():
            fall, around = int(falls[number]), usual.only(number)
            found += [self._dip(fall, around), None if only_zeros else self._peak(fall, around)]
        is_away = np.zeros(len(self._values), np.bool_)
        # Sound readings between two dips look like a peak, and the other way round. But they last longer.
        for first, back in sorted(filter(None, found), key=lambda each: np.diff(self._times[list(each)])[0]):
            if not (is_away[first - 1] or is_away[back]):
                is_away[first:back] = True
        return is_away

    def counted(self) -> tuple[Bools, Floats]:
        """For each step: whether it is a leap to another level, and else what was used."""
        steps, before, after = self._sizes, self._values[:-1], self._values[1:]
        is_reset = self._net_resets() if self._is_net else (after >= 0) & (after < _RESET_BELOW * before)
        used, is_leap = np.where(is_reset, after, steps), np.zeros(len(steps), np.bool_)
        if self._rule.kind == "measurement":
            return is_leap, used
        size = np.abs(used)
        beside = np.fmin(np.append(np.nan, size)[:-1], np.append(size, np.nan)[1:])
        stands_out = is_reset | ~(size < 20 * beside) | (size > self._rule.most_an_hour)
        doubted = self._among_rises(np.flatnonzero(stands_out & (size > 0)))
        usual, size = self._steps.usual(doubted), size[doubted]
        is_leap[doubted] = self._is_beyond_belief(size, doubted, usual)
        if not self._is_net:
            # One that has lost a phase, or was replaced by a used one, does not start from nothing.
            is_partial = (steps[doubted] < 0) & ((size > before[doubted] / 4) | (usual.falls == 0))
            is_leap[doubted] |= is_partial & self._is_unusual(size, doubted, usual, 50)
        if self._rule.kind == "rising":
            is_leap |= (after < 0) != (before < 0)
        return is_leap, np.where(is_leap, 0, used)

    def _net_resets(self) -> Bools:
        """As in Home Assistant, by `last_reset`. Where the source lacks that, by a leap to near nothing."""
        before, after, sizes = self._resets[:-1], self._resets[1:], np.abs(self._values)
        is_told = (before > 0) & (after > 0)
        is_reset: Bools = is_told & (after != before) & (after != NEVER_RESET)
        (emptied,) = np.nonzero(~is_told & (sizes[1:] < 0.1 * sizes[:-1]))
        is_reset[emptied] = ~(np.abs(self._sizes[emptied]) < 1.5 * self._steps.usual(emptied).step)
        return is_reset

    def _dip(self, fall: int, usual: Usual) -> _Excursion | None:
        """One that begins with this step."""
        values, level, depth = self._values, self._values[fall], abs(self._sizes[fall])
        slack = 0.1 * depth if self._is_net else min(0.001 * abs(level), 0.1 * depth)
        missing = (values[fall + 2 : fall + 2 + _LONGEST_DIP] - level) * np.sign(self._sizes[fall])
        if not (missing <= slack).any():
            return None
        dip = _Excursion(fall + 1, fall + 2 + int((missing <= slack).argmax()))
        step = np.array([dip.back - 1])
        leap, gained = np.abs(self._sizes[step]), abs(values[dip.back] - level)
        if leap[0] < depth / 4 or gained > depth or self._resets[fall] != self._resets[dip.back]:
            return None
        if self._is_beyond_belief(leap, step, usual)[0]:
            return dip
        if abs(values[dip.first]) < abs(level) / 10 and values[dip.back - 1] > max(values[dip.first], 0):
            return None  # It was reset, and has counted since.
        if np.isnan(usual.step[0]):
            return dip if usual.falls[0] == 0 and gained < depth / 10 else None
        is_soon = self._times[dip.back] - self._times[dip.first] <= int(HOUR)
        is_as_it_was = is_soon and gained <= usual.step[0] < leap[0] / 2
        return dip if is_as_it_was or self._is_unusual(leap, step, usual, 3)[0] else None

    def _peak(self, fall: int, usual: Usual) -> _Excursion | None:
        """One that ends with this step."""
        values, level, height = self._values, self._values[fall + 1], -self._sizes[fall]
        is_before = values[max(fall - _LONGEST_PEAK, 0) : fall][::-1] <= level + height / 1000
        if not is_before.any():
            return None
        peak = _Excursion(fall - int(is_before.argmax()), fall + 1)
        step = np.array([peak.first - 1])
        base, leap = values[step[0]], self._sizes[step]
        if abs(level - base) > height / 4 or leap[0] < height / 2:
            return None
        # From nothing and back to it may be a day of a daily meter, unless it shows the day before again.
        is_out_of_place = abs(base) > 10 * usual.step[0] or self._repeats_last_total(peak)
        is_fault = is_out_of_place and self._is_unusual(leap, step, usual, 3)[0]
        return peak if is_fault or self._is_beyond_belief(leap, step, usual)[0] else None

    def _repeats_last_total(self, peak: _Excursion) -> bool:
        earlier = self._values[max(peak.first - _LONGEST_DIP, 0) : peak.first]
        totals = earlier[:-1][earlier[1:] < _RESET_BELOW * earlier[:-1]]
        return bool(np.isclose(totals[-1:], self._values[peak.first], rtol=0.02).any())

    def _is_unusual(self, size: Floats, steps: Ints, usual: Usual, times: float) -> Bools:
        return np.asarray(size > times * np.maximum(usual.step, usual.an_hour * self._steps.hours[steps]))

    def _is_beyond_belief(self, size: Floats, steps: Ints, usual: Usual) -> Bools:
        if np.isfinite(most := self._rule.most_an_hour):
            is_too_much = size > most * np.maximum(self._steps.hours[steps], 1)
            return np.asarray(is_too_much & ~(size < 20 * usual.step))
        # Without a unit, only its own past tells. A charger that starts is hundreds of times its standby.
        return self._is_unusual(size, steps, usual, 1000) & (size > 100)

    def _among_rises(self, steps: Ints) -> Ints:
        """What has no class is judged as a meter only where it behaves like one."""
        if self._rule.kind != "unknown":
            return steps
        rises, falls = (np.append(0, np.cumsum(sign * self._sizes > 0)) for sign in (1, -1))
        first, last = np.maximum(steps - NEARBY, 0), np.minimum(steps + NEARBY, len(self._sizes))
        return steps.compress(rises[last] - rises[first] >= 3 * np.maximum(falls[last] - falls[first], 1))
