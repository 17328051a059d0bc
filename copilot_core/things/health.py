"""How a device is doing: its connection, its battery and its updates."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Floats, in_seconds
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.things import aspects
from copilot_core.things.model import Thing
from copilot_core.times import DAY, DAY_SECONDS, HOUR_SECONDS, SECOND, Micros, Span, length

LOW_BATTERY = 20
_LOOKING_BACK = 3 * 366 * DAY
# In percentage points. A coin cell gains less than this on a warm day.
_FRESH_RISE = 30
_RISE_SECONDS = 3 * HOUR_SECONDS
_LEAST_FALL, _FEWEST_LEVELS, _FEWEST_DAYS = 5, 3, 3
# The shortest that shows a fall counts, as many cells stay full for long and then drop.
_TREND_DAYS = (21, 90, 1100)
_MOST_DAYS_LEFT = 1000
# No battery is changed as often as this in a month.
_CHARGES_A_MONTH = 3
_CHARGED_KINDS = frozenset({"phone", "vacuum", "mower", "computer", "speaker", "server"})


class Connection(NamedTuple):
    # None where it is not known.
    is_online: bool | None
    offline_since: Micros | None
    # Those that began in the period. A device that is `unavailable` whenever it is off has none for that.
    dropouts: list[Span]
    offline: Micros
    known: Micros


class Battery(NamedTuple):
    # In percent, as last reported. None for one that only says whether it is low.
    level: float | None
    is_low: bool
    is_rechargeable: bool = False
    changed_at: Micros | None = None
    # A rough figure, from how it has fallen lately. None while it does not fall.
    days_left: int | None = None


def connection(readers: Readers, thing: Thing, period: Span) -> Connection | None:
    if not thing.sources("online"):
        return None
    line = aspects.timeline(readers, thing, "online", period)
    off, began = line.spans_in(_is_off), {mark.at for mark in line.changes(_is_off)}
    now, since = aspects.current(readers, thing, "online"), None
    if now == "off":
        ever = aspects.timeline(readers, thing, "online", (readers.now - _LOOKING_BACK, readers.now + 1))
        online_until = max((end for _, end in ever.spans_in(aspects.is_on)), default=None)
        since = next(
            (start for start, _ in ever.spans_in(_is_off) if online_until and start >= online_until), None
        )
    dropouts = [span for span in off if span[0] in began]
    return Connection(None if now is None else now == "on", since, dropouts, length(off), length(line.known))


def battery(readers: Readers, thing: Thing) -> Battery | None:
    """None if it has none, or has never reported it."""
    if not (sources := thing.sources("battery")):
        return None
    period = (readers.now - _LOOKING_BACK, readers.now + 1)
    if sources[0].phases:
        return _of_warnings(readers, thing, period)
    marks = readers[HistoryReader].marks(sources[0].entity_id, period)
    if not (read := [mark for mark in marks if isinstance(mark.state, float)]):
        return None
    times, levels = (
        in_seconds([mark.at for mark in read]),
        np.array([mark.state for mark in read], np.float64),
    )
    level, now = float(levels[-1]), readers.now / SECOND
    if (
        thing.kind in _CHARGED_KINDS
        or _charges(levels[times > times[-1] - 30 * DAY_SECONDS]) >= _CHARGES_A_MONTH
    ):
        return Battery(level, level <= LOW_BATTERY, is_rechargeable=True)
    first = _last_change(times, levels, now)
    # A device that has dropped out tells nothing of the time since.
    lost_at = next((mark.at for mark in marks if mark.at > read[-1].at), readers.now) / SECOND
    if (days_left := _days_left(times[first:], levels[first:], lost_at)) is not None:
        days_left = max(days_left - round((now - lost_at) / DAY_SECONDS), 0)
    return Battery(level, level <= LOW_BATTERY, False, read[first].at if first else None, days_left)


def pending_updates(readers: Readers, thing: Thing) -> list[str]:
    """The ids of the entities that offer one."""
    state_of = readers[HistoryReader].current_state
    return [source.entity_id for source in thing.sources("update") if state_of(source.entity_id) == "on"]


def _is_off(state: object) -> bool:
    return state == "off"


def _of_warnings(readers: Readers, thing: Thing, period: Span) -> Battery | None:
    line = aspects.timeline(readers, thing, "battery", period)
    if not line.known:
        return None
    low = line.spans_in(aspects.is_on)
    is_low = bool(low) and low[-1][1] == line.known[-1][1]
    # A warning that comes and goes with the cold does not last a day.
    lasting = [end for start, end in low if end - start >= DAY]
    ended = (mark.at for mark in line.changes(_is_off) if lasting and mark.at >= lasting[-1])
    return Battery(None, is_low, changed_at=None if is_low else next(ended, None))


def _charges(levels: Floats) -> int:
    """How often it has risen by much, in however many steps."""
    count, lowest, is_rising = 0, np.inf, False
    for before, level in pairwise(levels.tolist()):
        if level < before:
            lowest, is_rising = level if is_rising else min(lowest, level), False
        elif not is_rising and level - (lowest := min(lowest, before)) >= _FRESH_RISE:
            count, is_rising = count + 1, True
    return count


def _last_change(times: Floats, levels: Floats, now: float) -> int:
    """The place of the first reading of the present battery, or 0."""
    # A new battery's level may be reported in a few steps.
    rises = levels - _held(times, levels, times - _RISE_SECONDS)
    for place in np.flatnonzero(np.diff(rises >= _FRESH_RISE, prepend=False) & (rises >= _FRESH_RISE))[::-1]:
        # One low reading in the cold is no flat battery, and one high reading no new one.
        before = _mean(times, levels, times[place] - 2 * DAY_SECONDS, times[place])
        after = _mean(
            times, levels, times[place], min(times[place] + 2 * DAY_SECONDS, max(now, times[-1] + 1))
        )
        if after - before >= _FRESH_RISE * 0.8:
            return int(place)
    return 0


def _mean(times: Floats, levels: Floats, start: float, end: float) -> float:
    return float(_held(times, levels, np.arange(max(start, times[0]), end, HOUR_SECONDS / 4)).mean())


def _held(times: Floats, levels: Floats, moments: Floats) -> Floats:
    return levels.take(np.maximum(times.searchsorted(moments, "right") - 1, 0))


def _days_left(times: Floats, levels: Floats, now: float) -> int | None:
    for days in _TREND_DAYS:
        moments = np.arange(max(now - days * DAY_SECONDS, times[0]), now, 6 * HOUR_SECONDS)
        held = _held(times, levels, moments)
        if len(moments) < 4 * _FEWEST_DAYS or len(np.unique(held)) < _FEWEST_LEVELS:
            continue
        ages = (moments - now) / DAY_SECONDS
        slope, _ = np.polyfit(ages, held, 1)
        # A level that swings with the weather has a slope too, which explains little of it.
        if slope * ages[0] >= _LEAST_FALL and np.corrcoef(ages, held)[0, 1] < -0.7:
            left = round(float(levels[-1] / -slope))
            return left if left <= _MOST_DAYS_LEFT else None
    return None
