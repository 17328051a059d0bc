"""Sets of time intervals."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from copilot_core.habits.observations import Times

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Spans:
    """Ascending intervals that neither overlap nor touch."""

    starts: Times
    ends: Times

    @classmethod
    def of(cls, pairs: ArrayLike) -> Self:
        rows = np.asarray(pairs, dtype=np.float64).reshape(-1, 2)
        rows = rows[rows[:, 1] > rows[:, 0]]
        if not len(rows):
            return cls(np.empty(0), np.empty(0))
        rows = rows[rows[:, 0].argsort()]
        reach = np.maximum.accumulate(rows[:, 1])
        apart = rows[1:, 0] > reach[:-1]
        return cls(rows[np.r_[True, apart], 0], reach[np.r_[apart, True]])

    @property
    def pairs(self) -> Times:
        return np.column_stack((self.starts, self.ends))

    @property
    def seconds(self) -> float:
        return float((self.ends - self.starts).sum())

    def between(self, start: float, end: float) -> Self:
        return self.of(np.column_stack((np.maximum(self.starts, start), np.minimum(self.ends, end))))

    def gaps(self) -> Self:
        return self.of(np.column_stack((np.r_[-np.inf, self.ends], np.r_[self.starts, np.inf])))

    def without(self, other: Self) -> Self:
        return self.of(np.vstack((self.gaps().pairs, other.pairs))).gaps()

    def covers(self, starts: Times, ends: Times) -> Mask:
        """Whether each interval lies wholly inside one span."""
        reach = np.concatenate(([-np.inf], self.ends))
        return ends <= reach[self.starts.searchsorted(starts, "right")]

    def seconds_until(self, times: Times) -> Times:
        """How much of the spans has passed at each time."""
        if not len(self.starts):
            return np.zeros(len(times))
        lengths = self.ends - self.starts
        passed = lengths.cumsum()
        corners = np.column_stack((passed - lengths, passed))
        return np.asarray(np.interp(times, self.pairs.ravel(), corners.ravel()))
