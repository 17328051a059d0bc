"""The home's wall clock, for whole arrays of times."""

from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from copilot_core.habits.observations import Times
from copilot_core.home.day_parts import WEEK_HOURS
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS

_EPOCH_WEEKDAY = 3
_MARGIN_DAYS = 32
# Every zone changes its clocks on a quarter of an hour.
_CHANGE_STEP_SECONDS = 900


def parse_time(text: str) -> int:
    """Turn "07:30" or "07:30:15" into seconds after midnight."""
    return sum(
        int(part) * unit
        for part, unit in zip(text.split(":"), (HOUR_SECONDS, MINUTE_SECONDS, 1), strict=False)
    )


def format_time(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / MINUTE_SECONDS) % (DAY_SECONDS // MINUTE_SECONDS), 60)
    return f"{hours:02}:{minutes:02}"


def seconds_to_nearest(times: Times, targets: Times) -> Times:
    """Signed, from each time to the nearest of ascending targets; infinite if there are none."""
    padded = np.concatenate(([-np.inf], targets, [np.inf]))
    later = padded.searchsorted(times)
    before, after = padded[later - 1] - times, padded[later] - times
    return np.where(-before < after, before, after)


class WallClock:
    """Converts between epoch seconds and wall seconds, which count from 1970 on the home's clock."""

    def __init__(self, time_zone: str, start: float, end: float) -> None:
        zone = ZoneInfo(time_zone)

        def offset_at(moment: int) -> float:
            offset = datetime.fromtimestamp(moment, zone).utcoffset()
            return offset.total_seconds() if offset else 0.0

        first, last = int(start // DAY_SECONDS) - _MARGIN_DAYS, int(end // DAY_SECONDS) + _MARGIN_DAYS
        changes, offsets = [], [offset_at(first * DAY_SECONDS)]
        for midnight in range(first * DAY_SECONDS, last * DAY_SECONDS, DAY_SECONDS):
            if offset_at(midnight + DAY_SECONDS) != offsets[-1]:
                steps = range(midnight, midnight + DAY_SECONDS + 1, _CHANGE_STEP_SECONDS)
                changes.append(next(step for step in steps if offset_at(step) != offsets[-1]))
                offsets.append(offset_at(changes[-1]))
        self._changes = np.array(changes, dtype=np.float64)
        self._offsets = np.array(offsets)
        self._wall_changes = self._changes + np.maximum(self._offsets[:-1], self._offsets[1:])

    def wall(self, times: Times) -> Times:
        offsets: Times = self._offsets[self._changes.searchsorted(times, "right")]
        return times + offsets

    def epoch(self, wall: Times) -> Times:
        """A time that the clocks repeat is its first occurrence; one they skip comes that much later."""
        offsets: Times = self._offsets[self._wall_changes.searchsorted(wall, "right")]
        return wall - offsets

    def day(self, times: Times) -> NDArray[np.int64]:
        return np.floor(self.wall(times) / DAY_SECONDS).astype(np.int64)

    def weekday(self, times: Times) -> NDArray[np.int64]:
        return (self.day(times) + _EPOCH_WEEKDAY) % 7

    def time_of_day(self, times: Times) -> Times:
        return self.wall(times) % DAY_SECONDS

    def counts_by_week_hour(self, times: Times) -> tuple[int, ...]:
        hours = self.weekday(times) * 24 + (self.time_of_day(times) // HOUR_SECONDS).astype(np.int64)
        return tuple(np.bincount(hours, minlength=WEEK_HOURS).tolist())

    def daily(self, seconds: float, start: float, end: float) -> Times:
        """That time of day on every calendar day from `start` to `end`."""
        first, last = self.day(np.array([start, end]))
        return self.epoch(np.arange(first, last + 1, dtype=np.float64) * DAY_SECONDS + seconds)
