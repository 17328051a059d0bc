"""Exact statistics of a numeric sensor, over raw readings and rolled-up hours alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Floats, elapsed
from copilot_core.history.rollup import HourRow
from copilot_core.times import HOUR, SECOND, Micros, Span, common

# Arrays hold bare numbers of microseconds, which floats keep exactly.
_HOUR_MICROS = int(HOUR)


class ReadingStats(NamedTuple):
    minimum: float
    minimum_at: Micros
    maximum: float
    maximum_at: Micros
    # Weighted by time.
    mean: float
    # What a meter counted, across its resets.
    used: float
    known: Micros
    # Whether the period cuts through a rolled-up hour.
    cuts_an_hour: bool


class Readings:
    """Pieces of time, each a reading that held or a rolled-up hour. None stands for an outage."""

    def __init__(
        self,
        raw: Sequence[tuple[Micros, float | None]],
        hours: Sequence[HourRow],
        end: Micros,
        listening: Sequence[Span],
        resets_below: float,
    ) -> None:
        self._listening = listening
        nan = np.nan
        read = np.array(raw, np.float64).reshape(-1, 2)
        summed = np.array(hours, np.float64).reshape(-1, len(HourRow._fields))
        at, low, high, mean, known_seconds, used, last, ends_known = summed.T
        value, held = read[:, 1], np.where(ends_known > 0, last, nan)
        # Of pieces that start together the last counts, so what holds after an hour comes first.
        starts = np.concatenate([at + _HOUR_MICROS, at, read[:, 0]])
        order = np.argsort(starts, kind="stable")

        def column(after_hours: Floats | float, in_hours: Floats | float, as_read: Floats | float) -> Floats:
            parts = zip((after_hours, in_hours, as_read), (at, at, value), strict=True)
            return np.take(np.concatenate([np.broadcast_to(part, like.shape) for part, like in parts]), order)

        self._starts = starts[order]
        self._ends = np.maximum(np.append(self._starts[1:], int(end))[: len(order)], self._starts)
        self._low, self._high = column(held, low, value), column(held, high, value)
        self._mean = column(held, mean, value)
        self._is_hour = column(0, 1, 0) > 0
        self._known_share = column(1, known_seconds * int(SECOND) / _HOUR_MICROS, 1) * ~np.isnan(self._mean)
        given = column(0, used, nan)
        self._used = np.where(np.isnan(given), _increases(column(last, last, value), resets_below), given)

    def summary(self, spans: Sequence[Span]) -> ReadingStats | None:
        """None where nothing is known of that time."""
        if not (heard := common(spans, self._listening)):
            return None
        first = max(int(np.searchsorted(self._starts, int(spans[0][0]))) - 1, 0)
        part = slice(first, int(np.searchsorted(self._starts, int(spans[-1][1]))))
        starts, ends, is_hour = self._starts[part], self._ends[part], self._is_hour[part]
        rows = np.array(heard, np.float64)
        overlaps = elapsed(rows, ends) - elapsed(rows, starts)
        weights = overlaps * self._known_share[part]
        if not len(counted := np.flatnonzero(weights > 0)):
            return None
        lowest = counted[np.argmin(self._low[part][counted])]
        highest = counted[np.argmax(self._high[part][counted])]
        starts_inside = np.searchsorted(np.array(spans).ravel(), starts, side="right") % 2
        return ReadingStats(
            float(self._low[part][lowest]),
            _first_moment(Micros(starts[lowest]), heard),
            float(self._high[part][highest]),
            _first_moment(Micros(starts[highest]), heard),
            float(np.average(self._mean[part][counted], weights=weights[counted])),
            float(self._used[part] @ np.where(is_hour, overlaps / _HOUR_MICROS, starts_inside)),
            Micros(round(weights.sum())),
            bool((is_hour & (overlaps > 0) & (overlaps < _HOUR_MICROS)).any()),
        )


def _increases(readings: Floats, resets_below: float) -> Floats:
    """What each reading adds to the last one before it, by the rule of `rollup.summarise`."""
    latest = np.maximum.accumulate(np.where(np.isnan(readings), 0, np.arange(len(readings))))
    before = np.append(np.nan, readings[latest])[:-1]
    is_reset = (readings >= 0) & (readings < resets_below * before)
    return np.asarray(np.nan_to_num(np.where(is_reset, readings, readings - before)))


def _first_moment(start: Micros, spans: Sequence[Span]) -> Micros:
    return next(max(start, begins) for begins, ends in spans if ends > start)
