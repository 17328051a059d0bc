"""Finds the long-term statistics in a History export, where they stand unmarked before a sensor's readings.

Each is stamped with the end of its hour, and holds the hour's mean or a meter's reading. Of a run of equal
values the panel writes only the first two.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from copilot_core.history.importers.recording import Stated
from copilot_core.history.model import EARLIEST_TIME, Figures
from copilot_core.history.states import is_reading
from copilot_core.times import DAY, FOREVER, HOUR, MINUTE, Micros

# A sensor rounds its readings. A mean has as many places as the number holds.
_MOST_PLACES_OF_A_READING = 4
# So many rises with hardly a fall are a meter, and no warm morning.
_FEWEST_RISES = 16
_RISES_PER_RESET = 4
_LONGEST_STANDSTILL = 366 * DAY


class _Hour(NamedTuple):
    end: Micros
    value: float


class HourlyRows:
    """Those of one sensor. `times` are of all its rows, and `exact_since` is that of the whole file."""

    def __init__(self, rows: Iterable[Stated], times: NDArray[np.int64], exact_since: Micros) -> None:
        hours = _opening_hours(rows)
        later = times[times > int(hours[-1].end)] if hours else times
        self._hours = hours if _are_statistics(hours, later, exact_since) else []
        self._readings_begin = Micros(later[0]) if len(later) else None

    @property
    def end(self) -> Micros | None:
        """The time of the last one."""
        return self._hours[-1].end if self._hours else None

    def figures(self) -> Iterator[Figures]:
        hours, is_meter = self._hours, _only_rises(self._hours)
        for index, (end, value) in enumerate(hours):
            following = hours[index + 1].end if index + 1 < len(hours) else self._readings_begin
            stands_still = index > 0 and hours[index - 1].value == value
            until = min(following, end + _LONGEST_STANDSTILL) if following and stands_still else end + 1
            for at in map(Micros, range(end, until, HOUR)):
                yield Figures(at - HOUR, at, last=value) if is_meter else Figures(at - HOUR, at, mean=value)


def first_exact(times: NDArray[np.int64]) -> Micros:
    """The first of these sorted times that has seconds, as only those of real states do."""
    exact = times[(times % int(MINUTE) != 0) & (times >= int(EARLIEST_TIME))]
    return Micros(exact[0]) if len(exact) else FOREVER


def _opening_hours(rows: Iterable[Stated]) -> list[_Hour]:
    hours: dict[Micros, float] = {}
    for row in rows:
        try:
            value = float(row.state)
        except ValueError:
            break
        if row.at % HOUR or row.at < EARLIEST_TIME or not is_reading(value):
            break
        hours[row.at] = value
    return list(map(_Hour._make, hours.items()))


def _are_statistics(hours: Sequence[_Hour], later: NDArray[np.int64], exact_since: Micros) -> bool:
    """In doubt they are readings, which lose nothing. A single one is the state at the export's start."""
    steps = [after.end - before.end for before, after in pairwise(hours)]
    if 2 * steps.count(HOUR) < max(len(steps), 1):
        return False
    if len(later):
        # A sensor that reports on the hour goes on doing so.
        return first_exact(later) != FOREVER and 2 * int(np.count_nonzero(later % int(HOUR))) > len(later)
    if exact_since != FOREVER:
        # Statistics stand in only for the time before the recorder's oldest states.
        return hours[-1].end <= exact_since + HOUR
    has_means = any(hour.value != round(hour.value, _MOST_PLACES_OF_A_READING) for hour in hours)
    rises = sum(after.value > before.value for before, after in pairwise(hours))
    return has_means or (rises >= _FEWEST_RISES and _only_rises(hours))


def _only_rises(hours: Sequence[_Hour]) -> bool:
    """But for a meter's resets. The file does not say which sensors are meters."""
    steps = list(pairwise(hour.value for hour in hours))
    rises = sum(after > before for before, after in steps)
    falls = [(before, after) for before, after in steps if after < before]
    resets = sum(0 <= after <= before / 2 for before, after in falls)
    # One in a hundred may be a correction.
    return resets * _RISES_PER_RESET <= rises and (len(falls) - resets) * 100 <= rises
