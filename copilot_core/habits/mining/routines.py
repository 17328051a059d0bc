"""Fits actions that come at a time of day, or at a distance from sunrise or sunset."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Floats
from copilot_core.habits.clock import format_time, seconds_to_nearest
from copilot_core.habits.mining.candidate import LEAST_CONFIDENCE, LEAST_PEAK_RATIO, Candidate, assess
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.conditions import choose_conditions
from copilot_core.habits.mining.likelihood import best_window, concentration
from copilot_core.habits.mining.splits import WEEKEND, WORKDAYS
from copilot_core.habits.model import Action, Habit, Sun, SunTrigger, TimeTrigger, WeekdayCondition
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS

WINDOWS = np.array([60, 120, 180, 300, 420, 600, 900, 1200, 1800], dtype=np.float64)
_SLOT_SECONDS = 300
_SLOTS = DAY_SECONDS // _SLOT_SECONDS
# Half-widths of the peaks looked for, and the width of each flank, in slots.
_PEAK_REACHES = (0, 1, 3, 6)
_FLANK_SLOTS = 12
_DAY_SETS = (tuple(range(7)), WORKDAYS, WEEKEND, *((day,) for day in range(7)))
_IN_DAY_SET = np.array([[day in days for day in range(7)] for days in _DAY_SETS], dtype=np.float64)
_LEAST_CENTRING_SECONDS = 600
_MOST_PEAKS = 6
_FEWEST_ACTIONS = 3
_LEAST_SHARE_OF_DAYS = 0.25
_FARTHEST_FROM_SUN_SECONDS = 2 * HOUR_SECONDS
# The sun must explain the timing clearly better than the clock, which is the simpler rule.
_SUN_SPREAD_RATIO = 0.8


@dataclass(frozen=True)
class _Peak:
    # Seconds after midnight, or after the sun's event.
    position: float
    reach: float
    weekdays: tuple[int, ...]


def fit_routines(
    replayer: Replayer, pool: ConditionPool, action: Action, actions: Times, needed: float, fewest: int
) -> list[Candidate]:
    """The routines behind those times of the action, at peaks with `fewest` actions and `needed` nats."""
    found = []
    anchors: tuple[Sun | None, ...] = (None, "sunrise", "sunset")
    for sun in anchors:
        for peak in _peaks(replayer, actions, sun, needed, fewest):
            habit = _centred(replayer, action, actions, sun, peak)
            if habit is None:
                continue
            nearby = pool.around(habit.entity_ids)
            chosen = choose_conditions(replayer, replayer.chances(habit), nearby, by_clock=False)
            habit = replace(habit, conditions=chosen.conditions)
            if replayer.chances(habit).confidence >= LEAST_CONFIDENCE:
                found.append(assess(replayer, habit, chosen.cost))
    return found


def _trigger(sun: Sun | None, position: float) -> TimeTrigger | SunTrigger:
    return SunTrigger(sun, _to_the_minute(position)) if sun else TimeTrigger(format_time(position))


def _to_the_minute(seconds: float) -> int:
    return round(seconds / MINUTE_SECONDS) * MINUTE_SECONDS


def _peaks(
    replayer: Replayer, actions: Times, sun: Sun | None, needed: float, fewest: int
) -> Iterator[_Peak]:
    """The places on the circle of the day that stand above both flanks, best first."""
    anchor = _trigger(sun, 0 if sun else DAY_SECONDS / 2)
    if len(actions) < fewest or not len(anchors := replayer.firings(anchor)):
        return
    if sun:
        positions = -seconds_to_nearest(actions, anchors)
        near = np.abs(positions) < DAY_SECONDS / 2
        actions, positions = actions[near], positions[near]
    else:
        positions = replayer.clock.time_of_day(actions)
    # Slots are centred on round times, which is where routines gather.
    slots_of_actions = np.rint(positions / _SLOT_SECONDS).astype(np.intp) % _SLOTS
    cells = replayer.clock.weekday(actions) * _SLOTS + slots_of_actions
    attended = replayer.attended.select(anchors)
    days = _IN_DAY_SET @ np.bincount(replayer.clock.weekday(attended), minlength=7)
    counts = _IN_DAY_SET @ np.bincount(cells, minlength=7 * _SLOTS).reshape(7, _SLOTS)

    farthest = _FARTHEST_FROM_SUN_SECONDS // _SLOT_SECONDS
    slots = np.arange(-farthest, farthest) if sun else np.arange(_SLOTS)
    evidence = _peak_evidence(counts, np.maximum(fewest, _LEAST_SHARE_OF_DAYS * days), slots, needed)
    for _ in range(_MOST_PEAKS):
        day_set, scale, index = np.unravel_index(evidence.argmax(), evidence.shape)
        if evidence[day_set, scale, index] < needed:
            return
        reach = _PEAK_REACHES[scale]
        yield _Peak(slots[index] * _SLOT_SECONDS, (reach + 0.5) * _SLOT_SECONDS, _DAY_SETS[day_set])
        close = (
            np.abs((slots - slots[index] + _SLOTS // 2) % _SLOTS - _SLOTS // 2) <= reach + _PEAK_REACHES[-2]
        )
        # The weekend may have its own time close to that of the workdays.
        evidence[np.ix_(_IN_DAY_SET @ _IN_DAY_SET[day_set] > 0, range(len(_PEAK_REACHES)), close)] = 0


def _peak_evidence(counts: Floats, fewest: Floats, slots: NDArray[np.intp], needed: float) -> Floats:
    """Nats for a peak of each day set and width at each of a run of slots, where `needed` are possible."""
    margin = _PEAK_REACHES[-1] + _FLANK_SLOTS + 1
    running = counts.take(np.arange(slots[0] - margin, slots[-1] + margin + 1), axis=1, mode="wrap").cumsum(1)

    def until(offset: int) -> Floats:
        return running[:, margin + offset : margin + offset + len(slots)]

    evidence = np.zeros((len(counts), len(_PEAK_REACHES), len(slots)))
    for scale, reach in enumerate(_PEAK_REACHES):
        left, right = until(-reach - 1), until(reach)
        inside = right - left
        width = 2 * reach + 1
        share = width / (width + 2 * _FLANK_SLOTS)
        # Even between empty flanks, each action gives no more than -log(share).
        possible = inside >= np.maximum(fewest, needed / -math.log(share))[:, None]
        if possible.any():
            flank = np.maximum(left - until(-reach - 1 - _FLANK_SLOTS), until(reach + _FLANK_SLOTS) - right)
            possible &= inside / width >= LEAST_PEAK_RATIO * flank / _FLANK_SLOTS
            evidence[:, scale][possible] = concentration(inside[possible], 2 * flank[possible], share)
    return evidence


def _centred(
    replayer: Replayer, action: Action, actions: Times, sun: Sun | None, peak: _Peak
) -> Habit | None:
    """The routine at the peak's median, with the shortest window that holds it."""

    def firings(position: float) -> Times:
        at = replayer.attended.select(replayer.firings(_trigger(sun, position)))
        return at[replayer.holds([WeekdayCondition(peak.weekdays)], at, at)]

    position = peak.position
    for _ in range(2):
        offsets = seconds_to_nearest(firings(position), actions)
        offsets = offsets[np.abs(offsets) <= max(1.5 * peak.reach, _LEAST_CENTRING_SECONDS)]
        if len(offsets) < _FEWEST_ACTIONS:
            return None
        position = _to_the_minute(position + float(np.median(offsets)))
    at = firings(position)
    offsets = seconds_to_nearest(at, actions)
    if not len(at):
        return None
    rates = np.sort(np.abs(offsets)).searchsorted(WINDOWS, "right") / len(at)
    distances = np.abs(seconds_to_nearest(actions, at))
    around = np.count_nonzero((distances > WINDOWS[-1]) & (distances <= WINDOWS[-1] + HOUR_SECONDS)) + 0.5
    expected = -np.expm1(-around / (len(at) * HOUR_SECONDS) * WINDOWS)
    window = int(WINDOWS[best_window(WINDOWS, rates, expected, len(at))])
    if sun and not _follows_the_sun(replayer, at, offsets, window):
        return None
    return Habit("", _trigger(sun, position), action, window)


def _follows_the_sun(replayer: Replayer, at: Times, offsets: Floats, window: int) -> bool:
    # Looking well beyond the window takes in the days on which sun and clock disagree.
    near = np.abs(offsets) <= max(3 * window, HOUR_SECONDS)
    if near.sum() < _FEWEST_ACTIONS:
        return False
    wall = replayer.clock.wall(at[near] + offsets[near])
    by_clock = (wall - wall[0] + DAY_SECONDS / 2) % DAY_SECONDS
    return _spread(offsets[near]) < _SUN_SPREAD_RATIO * _spread(by_clock)


def _spread(values: Floats) -> float:
    return float(np.quantile(np.abs(values - np.median(values)), 0.75))
