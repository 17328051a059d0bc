"""A power trace in seconds and W, with the sums that finding runs asks of it."""

from functools import cached_property
from typing import Self

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints, as_rows, lies_in
from copilot_core.history.summaries import Levels
from copilot_core.times import HOUR, SECOND, Micros, Span

_JOULES_A_KWH = 3.6e6


class PowerTrace:
    """Each value holds from one edge to the next, and is nan where it is not known."""

    def __init__(self, edges: Ints, watts: Floats) -> None:
        self.edges, self.watts = edges, watts
        self.seconds: Floats = np.diff(edges) / int(SECOND)

    @classmethod
    def of(cls, levels: Levels, period: Span, listening: list[Span] | None = None) -> Self:
        heard = as_rows([period] if listening is None else listening)
        start, end = map(int, period)
        inner = np.union1d(levels.at, heard.ravel())
        edges = np.concatenate(([start], inner[(inner > start) & (inner < end)], [max(start, end)]))
        values = np.append(np.nan, levels.value)[levels.at.searchsorted(edges[:-1], "right")]
        # A clamp that is fitted the wrong way round counts backwards.
        return cls(edges, np.where(lies_in(heard, edges[:-1]), np.abs(values), np.nan))

    @property
    def end(self) -> Micros:
        return Micros(int(self.edges[-1]))

    @property
    def period(self) -> Span:
        return Micros(int(self.edges[0])), self.end

    def then(self, following: Self) -> Self:
        """With a trace that begins where this one ends."""
        return type(self)(np.append(self.edges[:-1], following.edges), np.append(self.watts, following.watts))

    def plus(self, other: Self) -> Self:
        """Of the same period."""
        edges = np.union1d(self.edges, other.edges)
        own, others = (t.watts[t.edges.searchsorted(edges[:-1], "right") - 1] for t in (self, other))
        return type(self)(edges, own + others) if len(edges) > 1 else self

    def since(self, start: Micros) -> Self:
        first = min(int(self.edges.searchsorted(int(start), "right")), len(self.watts))
        return type(self)(np.append(int(start), self.edges[first:]), self.watts[first - 1 :])

    def coarser(self, threshold: float) -> Self:
        """With one mean for each hour of unbroken work or rest. Those last as long, and take as much."""
        side = np.where(np.isnan(self.watts), 2, self.watts > threshold)
        firsts = np.flatnonzero(np.diff(3 * (self.edges[:-1] // int(HOUR)) + side, prepend=-1))
        joules, seconds = (np.add.reduceat(x, firsts) for x in (self.watts * self.seconds, self.seconds))
        return type(self)(np.append(self.edges[firsts], self.edges[-1]), joules / np.maximum(seconds, 1e-9))

    def scaled(self, factor: float) -> Self:
        return self if factor == 1 else type(self)(self.edges, self.watts * factor)

    def spans(self, where: Bools) -> Ints:
        """Rows of start and end."""
        return self.edges[np.flatnonzero(np.diff(where, prepend=False, append=False))].reshape(-1, 2)

    @cached_property
    def unknown(self) -> Ints:
        return self.spans(np.isnan(self.watts))

    def between(self, start: int, end: int) -> tuple[Floats, Floats]:
        """The values of that time, and for how many seconds each held."""
        first = max(int(self.edges.searchsorted(start, "right")) - 1, 0)
        last = min(int(self.edges.searchsorted(end)), len(self.watts))
        return self.watts[first:last], np.diff(self.edges[first : last + 1].clip(start, end)) / int(SECOND)

    def kwh(self, start: int, end: int) -> float:
        """Of the time that is known."""
        watts, seconds = self.between(start, end)
        return float(np.nansum(watts * seconds)) / _JOULES_A_KWH

    def unknown_seconds(self, start: int, end: int) -> float:
        watts, seconds = self.between(start, end)
        return float(seconds[np.isnan(watts)].sum())


def quantile(values: Floats, weights: Floats, share: float) -> float:
    order = values.argsort()
    passed = weights[order].cumsum()
    return float(values[order[min(int(passed.searchsorted(share * passed[-1])), len(order) - 1)]])


def joined_rows(spans: Ints, is_parted: Bools) -> Ints:
    """`is_parted` tells of each gap between the spans whether it stays."""
    if not len(spans):
        return spans
    return np.column_stack((spans[np.append(True, is_parted), 0], spans[np.append(is_parted, True), 1]))


def gap_seconds(spans: Ints) -> Floats:
    return (spans[1:, 0] - spans[:-1, 1]) / int(SECOND)
