"""Whether something has been quiet for far longer than its own past explains."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import SpanArray
from copilot_core.checkup.model import Rhythm
from copilot_core.checkup.period import StudyPeriod
from copilot_core.habits.observations import Times
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

SHORTEST_SILENCE_SECONDS = 20 * HOUR_SECONDS
_TIMES_LONGER = 3
# Silence while people are about shows a failure sooner, but it must be this much longer by the clock too.
_TIMES_LONGER_IF_WITNESSED = 1.5
_WITNESSED_SILENCE_SECONDS = 6 * HOUR_SECONDS
# Weeks of use on nearly every day show the longest pause more surely.
_TIMES_LONGER_IF_DAILY = 2
_DAYS_TO_BE_DAILY = 14
_DAILY_SHARE = 0.9
# A sensor that hardly ever pauses for this long also reports at night, so does not depend on people.
_SHORTEST_REST_SECONDS = 4 * HOUR_SECONDS
_CONTINUOUS_REST_SHARE = 0.1
_RECENT_SECONDS = 4 * DAY_SECONDS
# What follows people needs a week's history, or its first weekend would look like a failure.
_SHORTEST_HISTORY_SECONDS = 6 * DAY_SECONDS
_FEWEST_DAYS = 5
# One pause in so many days is put down to an earlier failure, and not taken for the rhythm.
_DAYS_PER_OUTLIER = 21


class _Pauses(NamedTuple):
    """The present pause and the earlier ones, in seconds that lie within the `counted` spans."""

    present: float
    rhythm: Rhythm
    history: float
    is_continuous: bool

    @classmethod
    def of(cls, times: Times, end: float, counted: SpanArray) -> "_Pauses":
        gaps = np.diff(counted.seconds_until(np.append(times, end)))
        past = np.sort(gaps[:-1])
        kept = past[: max(1, len(past) - _days_of(times) // _DAYS_PER_OUTLIER)]
        resting = kept[kept > _SHORTEST_REST_SECONDS].sum()
        is_continuous = kept.sum() >= DAY_SECONDS and resting <= _CONTINUOUS_REST_SHARE * kept.sum()
        # A door's two changes come seconds apart, so the median would say little of how often it is used.
        rhythm = Rhythm(float(kept.mean()), float(kept[-1]))
        return cls(float(gaps[-1]), rhythm, float(past.sum()), bool(is_continuous))

    def exceeds(self, times: float, least: float = SHORTEST_SILENCE_SECONDS) -> bool:
        return self.present >= max(least, times * self.rhythm.longest_gap)


def overdue_by_the_clock(period: StudyPeriod, ref: int, times: Times) -> Rhythm | None:
    """The rhythm of what reports or runs day and night, if it is long overdue."""
    if not _can_be_overdue(period, times):
        return None
    attended = period.attended(ref)
    passed = attended.seconds_until(times)
    # A few recent days of steady reports are enough, even if it was irregular before.
    recent = times[max(0, passed.searchsorted(passed[-1] - _RECENT_SECONDS) - 1) :]
    for stretch in (times, recent):
        pauses = _Pauses.of(stretch, period.end, attended)
        if pauses.is_continuous and pauses.exceeds(_TIMES_LONGER):
            return pauses.rhythm
    return None


def overdue_while_home(
    period: StudyPeriod, ref: int, times: Times, suspects: Collection[int], patience: float = 1
) -> Rhythm | None:
    """The rhythm of what reacts to people, if it is long overdue although they were at home."""
    if not _can_be_overdue(period, times) or _days_of(times) < _FEWEST_DAYS:
        return None
    if times[-1] - times[0] < _SHORTEST_HISTORY_SECONDS:
        return None
    occupied, witnessed = period.occupied(ref, suspects)
    pauses = _Pauses.of(times, period.end, occupied)
    if pauses.present < patience * SHORTEST_SILENCE_SECONDS:
        return None
    knows_presence = period.replayer.trips.tracked
    is_overdue = pauses.exceeds(patience * _TIMES_LONGER) and (knows_presence or witnessed is None)
    if witnessed is not None and pauses.exceeds(patience * _TIMES_LONGER_IF_WITNESSED):
        is_daily = _days_of(times) >= max(_DAYS_TO_BE_DAILY, _DAILY_SHARE * pauses.history / DAY_SECONDS)
        factor = patience * (_TIMES_LONGER_IF_DAILY if is_daily else _TIMES_LONGER)
        is_overdue |= _Pauses.of(times, period.end, witnessed).exceeds(factor, _WITNESSED_SILENCE_SECONDS)
    return pauses.rhythm if is_overdue else None


def _can_be_overdue(period: StudyPeriod, times: Times) -> bool:
    return len(times) >= _FEWEST_DAYS and bool(period.end - times[-1] >= SHORTEST_SILENCE_SECONDS)


def _days_of(times: Times) -> int:
    return len(np.unique(times // DAY_SECONDS))
