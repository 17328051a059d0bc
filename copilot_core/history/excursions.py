"""Finds the readings for which a meter leaps away from its level, to leap back afterwards.

A reset that is followed by a burst has the same shape. So the shapes are found first, and then each is
weighed against the meter's usual steps, and against its resets nearby.
"""

from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.history.steps import Steps, Usual
from copilot_core.times import DAY, HOUR, MINUTE

# In readings: how long an excursion may last, and how far away a reset still tells something.
_REACH = 400
_DAY, _HOUR, _BRIEF = int(DAY), int(HOUR), int(10 * MINUTE)
# A reset shows at the next poll, and summer time moves it.
_ABOUT_THE_SAME_TIME = int(65 * MINUTE)
# Twice the same small amount may well be two runs of one machine.
LEAST_TELLING_LEVEL = 20


class _Excursion(NamedTuple):
    first: int
    # The reading that is back at the level.
    back: int


class Excursions:
    def __init__(self, steps: Steps, times: Ints, values: Floats, last_resets: Ints) -> None:
        self._steps, self._times, self._values, self._last_resets = steps, times, values, last_resets
        self._is_net, before, after = steps.rule.kind == "net", values[:-1], values[1:]
        is_emptied = (after < before / 4) & (before > 0)
        falls = steps.among_rises(
            np.flatnonzero((after < before) | (self._is_net & (after == 0) & (before != 0)))
        )
        usual, depths = steps.usual(falls), np.abs(steps.sizes[falls])
        is_large = is_emptied[falls] | ~(depths <= 2 * usual.step)
        if self._is_net:
            # One that counts both ways may fall by any amount that a home can feed in.
            is_large &= (
                (after[falls] == 0) | (usual.falls <= 2) | steps.are_beyond_belief(depths, falls, usual)
            )
        self._falls = {int(falls[number]): usual.only(number) for number in np.flatnonzero(is_large).tolist()}
        self._dips = {fall: dip for fall in self._falls if (dip := self._dip(fall))}
        self._peaks = {fall: peak for fall in self._falls if (peak := self._peak(fall))}
        goes_on = [fall for fall, peak in self._peaks.items() if values[peak.first - 1] > 0]
        self._emptyings = np.array([fall for fall in self._falls if is_emptied[fall]], np.int64)
        # The newest reading may yet turn out to be a dip.
        self._resets = np.setdiff1d(self._emptyings, [*self._dips, *goes_on, len(values) - 2])

    def find(self, *, only_zeros: bool) -> Bools:
        found = [dip for fall, dip in self._dips.items() if self._is_false_dip(dip, self._falls[fall])]
        if only_zeros:
            found = [dip for dip in found if self._values[dip.first : dip.back].max() <= 0]
        else:
            found += [
                peak for fall, peak in self._peaks.items() if self._is_false_peak(peak, self._falls[fall])
            ]
        is_away = np.zeros(len(self._values), np.bool_)
        # Sound readings between two dips look like a peak, and the other way round. But they last longer.
        for first, back in sorted(found, key=self._lasted):
            if not (is_away[first - 1] or is_away[back]):
                is_away[first:back] = True
        return is_away

    def _dip(self, fall: int) -> _Excursion | None:
        """One that begins with this step."""
        values, sizes = self._values, self._steps.sizes
        level, depth = values[fall], abs(sizes[fall])
        missing = (values[fall + 1 : fall + 2 + _REACH] - level) * np.sign(sizes[fall])
        is_back = missing <= (0.1 * depth if self._is_net else min(0.001 * abs(level), 0.1 * depth))
        if not is_back.any():
            return None
        back = fall + 1 + int(is_back.argmax())
        # After a reset it climbs back step by step, or climbs and falls again first.
        inside = values[fall + 1 : back]
        # Lost phases may return one by one.
        least_leap = depth * (0.6 if abs(inside[0]) < abs(level) / 4 else 0.25)
        has_climbed = (
            abs(sizes[back - 1]) < least_leap or inside.max() - max(inside[0], inside[-1]) > depth / 4
        )
        is_elsewhere = abs(values[back] - level) > depth or self._last_resets[fall] != self._last_resets[back]
        return None if has_climbed or is_elsewhere else _Excursion(fall + 1, back)

    def _peak(self, fall: int) -> _Excursion | None:
        """One that ends with this step."""
        values, sizes = self._values, self._steps.sizes
        level, height = values[fall + 1], -sizes[fall]
        is_before = values[max(fall - _REACH, 0) : fall][::-1] <= level + min(abs(level), height) / 1000
        if height <= 0 or not is_before.any():
            return None
        first = fall - int(is_before.argmax())
        is_one = abs(level - values[first - 1]) <= height / 4 and sizes[first - 1] >= height / 2
        stays_up = values[first : fall + 1].min() >= level + height / 4
        return _Excursion(first, fall + 1) if is_one and stays_up else None

    def _is_false_dip(self, dip: _Excursion, usual: Usual) -> bool:
        values, fall = self._values, dip.first - 1
        level, lowest, leap = abs(values[fall]), values[dip.first], abs(self._steps.sizes[dip.back - 1])
        gained, resets = abs(values[dip.back] - values[fall]), self._resets_near(fall)
        if self._steps.is_beyond_belief(dip.back - 1, usual):
            return True
        if abs(lowest) < level / 4 and lowest >= 0:
            if self._is_due(fall, resets):
                return False
            if values[dip.back - 1] > lowest:
                # It has counted from nothing, as after a reset.
                was_low = values[max(fall - _REACH, 0) : fall].min(initial=level) < level / 4
                return not (len(resets) or was_low) and self._steps.is_unusual(dip.back - 1, usual, 10)
        if lowest <= 0 and self._are_daily(resets):
            return True
        is_soon = self._lasted(dip) <= _HOUR
        if np.isnan(usual.step[0]):
            is_no_coincidence = gained > 0 or (is_soon and level >= LEAST_TELLING_LEVEL)
            return not len(resets) and gained < leap / 10 and is_no_coincidence
        is_as_it_was = is_soon and gained <= usual.step[0] < leap / 2
        return bool(is_as_it_was) or self._steps.is_unusual(dip.back - 1, usual, 10 if self._is_net else 3)

    def _is_false_peak(self, peak: _Excursion, usual: Usual) -> bool:
        rise, fall = peak.first - 1, peak.back - 1
        if self._steps.is_beyond_belief(rise, usual):
            return True
        resets = self._resets_near(fall)
        if self._values[peak.back] < self._values[fall] / 4 and self._is_due(fall, resets):
            return False
        last_total = self._values[
            self._emptyings[(rise - _REACH < self._emptyings) & (self._emptyings < rise)][-1:]
        ]
        shows_it_again = np.isclose(last_total, self._values[peak.first], rtol=0.02).any()
        if shows_it_again and self._steps.sizes[rise] > 2 * usual.step[0]:
            return True
        # From nothing and back to it may be a whole session of a charger.
        is_no_session = self._lasted(peak) <= _BRIEF or self._are_daily(resets)
        times = 3 if self._values[rise] != 0 else 20 if is_no_session else np.inf
        return self._steps.is_unusual(rise, usual, max(times, 10 * self._is_net))

    def _resets_near(self, fall: int) -> Ints:
        resets = self._resets[slice(*self._resets.searchsorted([fall - _REACH, fall + _REACH]))]
        return resets.compress(resets != fall)

    def _is_due(self, fall: int, resets: Ints) -> bool:
        """Whether the meter is to be reset about then, and no other fall is that reset."""
        times = self._times[resets + 1]
        if len(times) > 2 and (cycle := np.median(np.diff(times))) < _DAY / 4:
            return bool(np.abs(times - self._times[fall + 1]).min() > 0.9 * cycle)
        # A record that begins at nothing begins with a reset.
        if self._values[0] == 0 and fall < _REACH:
            times = np.append(self._times[0], times)
        apart = times - self._times[fall + 1]
        return 2 * _are_days(apart).sum() >= len(apart) > 0 and not (np.abs(apart) < _DAY / 2).any()

    def _are_daily(self, resets: Ints) -> bool:
        return len(resets) > 1 and bool(_are_days(np.diff(self._times[resets + 1])).all())

    def _lasted(self, excursion: _Excursion) -> int:
        return int(self._times[excursion.back] - self._times[excursion.first])


def _are_days(durations: Ints) -> Bools:
    return np.asarray(np.abs((durations + _DAY // 2) % _DAY - _DAY // 2) <= _ABOUT_THE_SAME_TIME)
