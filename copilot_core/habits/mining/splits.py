"""Every way in which one kind of condition can divide a set of chances."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Bools, Floats
from copilot_core.habits.clock import format_time
from copilot_core.habits.model import (
    Condition,
    NumericCondition,
    StateCondition,
    TimeCondition,
    WeekdayCondition,
)
from copilot_core.habits.observations import NumericTrack, StateTrack
from copilot_core.times import DAY_SECONDS

WORKDAYS, WEEKEND = (0, 1, 2, 3, 4), (5, 6)
_SLOT_SECONDS = 1800
_SLOTS = DAY_SECONDS // _SLOT_SECONDS
# Shortest ranges first, so that of equally good ones the tightest wins.
_RANGE_LENGTHS, _RANGE_STARTS = (grid.ravel() for grid in np.mgrid[2:_SLOTS, 0:_SLOTS])
_MOST_THRESHOLDS = 1000
# Neighbouring ranges and thresholds give nearly the same split, so they count as this many tries.
_RANGE_TRIES = 100
_THRESHOLD_TRIES = 20
_WEEKDAY_SETS = 2**7 - 2


@dataclass(frozen=True)
class Splits:
    """For each condition of a family, the hits and chances under it."""

    hits: Floats
    chances: Floats
    condition: Callable[[int], Condition]
    # Nats that the best of the family may have won by luck.
    cost: float


def _tally(bins: NDArray[np.integer], hit: Bools, size: int) -> Floats:
    return np.array([np.bincount(bins[hit], minlength=size), np.bincount(bins, minlength=size)], np.float64)


def by_weekday(weekdays: NDArray[np.int64], hit: Bools) -> Iterator[Splits]:
    tally = _tally(weekdays, hit, 7)

    def among(sets: list[tuple[int, ...]], cost: float) -> Splits:
        hits, chances = tally @ np.array([[day in days for days in sets] for day in range(7)])
        return Splits(hits, chances, lambda index: WeekdayCondition(sets[index]), cost)

    yield among([WORKDAYS, WEEKEND], 0.0)
    best_first = np.argsort(-tally[0] / np.maximum(tally[1], 1), kind="stable").tolist()
    yield among([tuple(sorted(best_first[:count])) for count in range(1, 7)], math.log(_WEEKDAY_SETS))


def by_time(seconds: Floats, hit: Bools) -> Splits:
    tally = _tally((seconds // _SLOT_SECONDS).astype(np.intp), hit, _SLOTS)
    running = np.hstack((np.zeros((2, 1)), tally, tally)).cumsum(1)
    hits, chances = running[:, _RANGE_STARTS + _RANGE_LENGTHS] - running[:, _RANGE_STARTS]

    def condition(index: int) -> Condition:
        start, length = int(_RANGE_STARTS[index]) * _SLOT_SECONDS, int(_RANGE_LENGTHS[index]) * _SLOT_SECONDS
        return TimeCondition(format_time(start), format_time(start + length))

    return Splits(hits, chances, condition, math.log(_RANGE_TRIES))


def by_state(track: StateTrack, codes: NDArray[np.int32], hit: Bools, cost: float) -> Splits:
    hits, chances = _tally(codes + 1, hit, len(track.states) + 1)[:, 1:]
    cost += math.log(len(track.states))
    return Splits(hits, chances, lambda index: StateCondition(track.entity_id, track.states[index]), cost)


def by_number(track: NumericTrack, values: Floats, hit: Bools, cost: float) -> Splits:
    order = values.argsort()[: np.count_nonzero(~np.isnan(values))]
    values, running = values[order], hit[order].cumsum(dtype=np.float64)
    cuts = np.flatnonzero(values[1:] > values[:-1])
    cuts = cuts[:: len(cuts) // _MOST_THRESHOLDS + 1]

    def condition(index: int) -> Condition:
        cut = cuts[index % len(cuts)]
        low, high = float(values[cut]), float(values[cut + 1])
        if index < len(cuts):
            return NumericCondition(track.entity_id, below=_roundest(low, high, allowed=high))
        return NumericCondition(track.entity_id, above=_roundest(low, high, allowed=low))

    return Splits(
        hits=np.concatenate((running[cuts], running[-1:] - running[cuts])),
        chances=np.concatenate((cuts + 1.0, len(values) - cuts - 1.0)),
        condition=condition,
        cost=cost + math.log(_THRESHOLD_TRIES),
    )


def _roundest(low: float, high: float, allowed: float) -> float:
    """The roundest number between two readings. Comparisons are strict, so one of the two will do too."""
    for digits in range(-6, 7):
        number = round((low + high) / 2, digits)
        if low < number < high or number == allowed:
            return number
    return allowed
