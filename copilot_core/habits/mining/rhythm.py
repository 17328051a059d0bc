"""How often an action would follow by coincidence: the habit's test, at moments with no trigger."""

import math
from dataclasses import dataclass

import numpy as np

from copilot_core.arrays import Floats
from copilot_core.habits.model import Habit, StateTrigger, Trigger, is_threshold
from copilot_core.habits.observations import Times
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

LINK_WINDOWS = np.array([5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 450, 600, 900], dtype=np.float64)
# Nobody sees a reading pass a value, or a machine finish, so people take longer over these.
SLOW_WINDOWS = np.append(LINK_WINDOWS[LINK_WINDOWS >= 30], [1200, 1800])
_NEAR_SECONDS = np.array([s * sign for s in (120, 240, 420, 600, 900, 1200, 1600, 2100) for sign in (-1, 1)])
_NEAR_REACH_SECONDS = 900
_NEAR_REACH_WINDOWS = 3
# The nearest days share the season, and whole weeks share the weekday.
_NEAR_DAYS = (-3, -2, -1, 1, 2, 3)
_WHOLE_WEEKS = (-14, -7, 7, 14)
_OTHER_DAYS = (-6, -5, -4, 4, 5, 6)
_DAY_SHIFTS = np.array([*_NEAR_DAYS, *_WHOLE_WEEKS, *_OTHER_DAYS])
_MOST_FIRINGS = 300
# A comparison with few moments is pulled towards the others, as if it had this many of theirs.
_BORROWED_MOMENTS = 10
_MOST_FLANK_WINDOWS = 30
_HOURS_AROUND = np.arange(-12, 12)
# The hours next to a broad routine are part of it.
_FAR_HOURS = np.abs(_HOURS_AROUND) > 1
_FITTING_ROUNDS = 20


@dataclass(frozen=True)
class Baseline:
    """Hit rates, one for each window, and how many moments each rests on."""

    windows: Floats
    rates: Floats
    moments: Floats

    def up_to(self, seconds: float) -> "Baseline":
        chosen = self.windows <= seconds
        return Baseline(self.windows[chosen], self.rates[chosen], self.moments[chosen])


@dataclass(frozen=True)
class Peak:
    """How a routine's window compares with its flanks: the windows just before and after it."""

    days: int
    days_with_action: int
    # The share of windows with an action, on the busier side. Flanks can be empty by luck, so it is no less
    # than the share over the whole day.
    flank_rate: float
    flank_windows: int
    # The confidence that the habit would have had on the flanks.
    flank_confidence: float
    # The share of days with an action, if it were spread like all that the household does.
    household_rate: float


def windows_of(trigger: Trigger) -> Floats:
    return SLOW_WINDOWS if is_threshold(trigger) else LINK_WINDOWS


def sequence_baseline(replayer: Replayer, habit: Habit) -> Baseline:
    """The highest hit rate of the trigger moved by minutes, days or weeks, in windows up to the habit's."""
    windows = windows_of(habit.trigger)
    windows = np.append(windows[habit.within_seconds > windows], habit.within_seconds)
    firings = replayer.firings(habit.trigger)
    trigger = habit.trigger
    if isinstance(trigger, StateTrigger) and trigger.entity_id == habit.action.entity_id:
        # The stays that ended early belong to the comparison, or it could hold no hit.
        firings = replayer.stays(trigger.entity_id, trigger.state)[0] + habit.wait_seconds
    firings = replayer.attended.select(firings)
    firings = firings[:: len(firings) // _MOST_FIRINGS + 1]
    other_days = replayer.clock.epoch(replayer.clock.wall(firings) + _DAY_SHIFTS[:, None] * DAY_SECONDS)
    moved = np.vstack((firings + _NEAR_SECONDS[:, None], other_days))
    at, shift = moved.ravel(), np.repeat(np.arange(len(moved)), len(firings))
    lookahead = replayer.lookahead(habit.action, at)
    usable = lookahead.ready & replayer.attended.covers(at, at + windows[-1])
    at, shift, next_at = at[usable], shift[usable], lookahead.next_at[usable]
    held = replayer.holds(habit.conditions, at, at)
    cells = shift[held] * (len(windows) + 1) + windows.searchsorted((next_at - at)[held])
    table = np.bincount(cells, minlength=len(moved) * (len(windows) + 1)).reshape(len(moved), -1).cumsum(1)
    hits, moments = table[:, :-1], table[:, -1:]

    # Which shifts belong to each comparison, by window. A shift within the window would see the habit itself.
    near = np.abs(_NEAR_SECONDS)[:, None]
    reach = np.maximum(_NEAR_REACH_SECONDS, _NEAR_REACH_WINDOWS * windows)
    member = np.zeros((4, len(moved), len(windows)), dtype=np.bool_)
    member[0, : len(near)] = (near >= windows) & (near <= reach)
    for index, days in enumerate((_NEAR_DAYS, _WHOLE_WEEKS, _OTHER_DAYS), start=1):
        member[index, len(near) :] = np.array([day in days for day in _DAY_SHIFTS.tolist()])[:, None]
    hits, moments = (member * hits).sum(1), (member * moments).sum(1)
    pooled = (hits.sum(0) + 0.5) / (moments.sum(0) + 1)
    rates = (hits + _BORROWED_MOMENTS * pooled) / (moments + _BORROWED_MOMENTS)
    return Baseline(windows, rates[:-1].max(0), moments.sum(0).astype(np.float64))


def routine_peak(replayer: Replayer, habit: Habit) -> Peak:
    reach = habit.within_seconds
    at = replayer.firings(habit.trigger)
    at = at[
        replayer.attended.covers(at - reach, at + reach) & replayer.holds(habit.conditions, at, at - reach)
    ]
    actions = replayer.done(habit.action)
    steps = 2 * reach * np.arange(1, min(_MOST_FLANK_WINDOWS, max(1, HOUR_SECONDS // max(2 * reach, 1))) + 1)

    def with_action(centres: Times) -> int:
        return int(
            np.sum(actions.searchsorted(centres + reach, "right") > actions.searchsorted(centres - reach))
        )

    sides = [(at + sign * steps[:, None]).ravel() for sign in (-1, 1)]
    sides = [side[replayer.attended.covers(side - reach, side + reach)] for side in sides]
    flanks = np.concatenate(sides)
    lookahead = replayer.lookahead(habit.action, flanks - reach)
    followed = lookahead.ready & (lookahead.next_at <= flanks + reach)
    activity, attended = replayer.activity, replayer.attended
    in_windows = (activity.searchsorted(at + reach) - activity.searchsorted(at - reach)).sum()
    in_all = (activity.searchsorted(attended.ends) - activity.searchsorted(attended.starts)).sum()
    days_with_action = with_action(at)
    elsewhere = (len(actions) - days_with_action) * 2 * reach / max(attended.seconds, 1)
    return Peak(
        days=len(at),
        days_with_action=days_with_action,
        flank_rate=max(-math.expm1(-elsewhere), *(with_action(side) / max(len(side), 1) for side in sides)),
        flank_windows=len(flanks),
        flank_confidence=float(followed.sum() / (lookahead.ready.sum() + 1)),
        household_rate=float(-np.expm1(-len(actions) * in_windows / max(in_all, 1) / max(len(at), 1))),
    )


def rest_of_day(replayer: Replayer, habit: Habit) -> tuple[float, int]:
    """The confidence that a routine should have, going by the other hours, and the chances in those."""
    reach = habit.within_seconds
    at = replayer.firings(habit.trigger)
    at = at[replayer.holds(habit.conditions, at, at - reach)] + HOUR_SECONDS * _HOURS_AROUND[:, None]
    attended = replayer.attended.covers(at - reach, at + reach)
    lookahead = replayer.lookahead(habit.action, at - reach)
    ready = (lookahead.ready & attended)[_FAR_HOURS]
    hits, chances = np.sum(ready & (lookahead.next_at <= at + reach)[_FAR_HOURS]) + 0.5, ready.sum(1)
    signs = replayer.activity.searchsorted(at + reach) - replayer.activity.searchsorted(at - reach)
    busy = ((signs * attended).sum(1) + 1) / (attended.sum(1) + 1)
    # Some actions come at a steady pace, and others the sooner the busier the household is.
    steady, pace = hits / (chances.sum() + 1), 1 / busy.mean()
    for _ in range(_FITTING_ROUNDS):
        pace *= hits / (0.5 - chances @ np.expm1(-pace * busy[_FAR_HOURS]))
    return max(float(steady), -math.expm1(-pace * busy[_HOURS_AROUND == 0].item())), int(chances.sum())
