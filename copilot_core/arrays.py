"""Times and spans as NumPy arrays, for looking up many moments at once."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from copilot_core.times import SECOND, Micros, Span, common, union, without

Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Ints = NDArray[np.int64]
# An array with named columns.
Records = NDArray[Any]


def in_seconds(times: Sequence[Micros] | Sequence[Span]) -> Floats:
    return np.array(times, np.float64) / int(SECOND)


def elapsed(spans: Floats, moments: Floats) -> Floats:
    """How much of the spans, which are ascending rows of start and end, has passed at each moment."""
    if not len(spans):
        return np.zeros(len(moments))
    lengths = spans[:, 1] - spans[:, 0]
    passed = lengths.cumsum()
    return np.asarray(np.interp(moments, spans.ravel(), np.column_stack((passed - lengths, passed)).ravel()))


def as_rows(spans: Sequence[Span]) -> Ints:
    return np.array(spans, np.int64).reshape(-1, 2)


def joined_spans(starts: Ints, ends: Ints) -> list[Span]:
    """Of ascending spans that do not overlap, with those joined that touch."""
    if not len(starts):
        return []
    breaks = np.flatnonzero(starts[1:] != ends[:-1])
    return list(
        zip(starts[np.append(0, breaks + 1)].tolist(), ends[np.append(breaks, -1)].tolist(), strict=True)
    )


def lies_in(spans: Ints, times: Ints) -> Bools:
    """`spans` are ascending rows of start and end."""
    return (spans.ravel().searchsorted(times, "right") & 1).astype(np.bool_)


def overlaps(spans: Ints, starts: Ints, ends: Ints) -> Floats:
    """How much of each interval lies within the spans."""
    rows = spans.astype(np.float64)
    return np.rint(elapsed(rows, ends.astype(np.float64)) - elapsed(rows, starts.astype(np.float64)))


def carried_forward(values: Floats) -> Floats:
    """With each nan replaced by the last number before it."""
    return values.take(np.maximum.accumulate(np.where(np.isnan(values), 0, np.arange(len(values)))))


class SpanArray:
    """Ascending spans in seconds that neither overlap nor touch. `of` makes one from any others."""

    def __init__(self, pairs: Sequence[tuple[float, float]] = ()) -> None:
        self.pairs, self._rows = pairs, np.array(pairs, np.float64).reshape(-1, 2)
        self.starts, self.ends = self._rows[:, 0].copy(), self._rows[:, 1].copy()

    @classmethod
    def of(cls, pairs: ArrayLike) -> Self:
        rows = np.asarray(pairs, np.float64).reshape(-1, 2)
        return cls(union(map(tuple[float, float], rows[rows[:, 1] > rows[:, 0]].tolist()), 0.0))

    @property
    def seconds(self) -> float:
        return float((self.ends - self.starts).sum())

    def between(self, start: float, end: float) -> Self:
        return type(self)(common(self.pairs, [(start, end)]))

    def gaps(self) -> Self:
        return type(self)(without([(-np.inf, np.inf)], self.pairs))

    def without(self, other: Self) -> Self:
        return type(self)(without(self.pairs, other.pairs))

    def covers(self, starts: Floats, ends: Floats) -> Bools:
        """Whether each interval lies wholly inside one span."""
        reach = np.concatenate(([-np.inf], self.ends))
        return ends <= reach[self.starts.searchsorted(starts, "right")]

    def select(self, times: Floats) -> Floats:
        """Those that lie inside a span."""
        return times[self.covers(times, times)]

    def seconds_until(self, times: Floats) -> Floats:
        return elapsed(self._rows, times)
