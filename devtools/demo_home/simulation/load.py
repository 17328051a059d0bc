"""The power that something draws over time."""

from bisect import bisect_right
from collections.abc import Iterable

from ..facts import Run, Span
from ..life import HOUR

# So many seconds at so many watts.
type Phase = tuple[float, float]


class Load:
    """Power in steps, which are added in the order of their times."""

    def __init__(self, start: float, standby_watts: float = 0) -> None:
        self._standby_watts = standby_watts
        self.times, self.watts, self._kwh = [start], [standby_watts], [0.0]

    def step(self, at: float, watts: float) -> None:
        assert at >= self.times[-1], "one programme has begun before the other has ended"
        self._kwh.append(self.kwh_until(at))
        self.times.append(at)
        self.watts.append(watts)

    def play(self, at: float, phases: Iterable[Phase]) -> float:
        """Go through the phases and back to standby, and return when that is."""
        for seconds, watts in phases:
            self.step(at, watts)
            at += seconds
        self.step(at, self._standby_watts)
        return at

    def kwh_until(self, at: float) -> float:
        place = bisect_right(self.times, at) - 1
        return self._kwh[place] + self.watts[place] * (at - self.times[place]) / HOUR / 1000

    def hourly(self, hours: list[Span]) -> list[float]:
        return [self.kwh_until(end) - self.kwh_until(start) for start, end in hours]

    def run(self, span: Span) -> Run:
        return Run(*span, self.kwh_until(span.end) - self.kwh_until(span.start))
