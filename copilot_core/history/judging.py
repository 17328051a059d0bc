"""Tells faulty readings from real ones, and what a meter has counted. All that uses readings asks here.

A verdict rests only on the readings within `CONTEXT` of it, so it is the same for any period asked.
"""

from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints, Records
from copilot_core.history.meters import Meter
from copilot_core.history.rules import Probe, Rule
from copilot_core.history.steps import Steps
from copilot_core.times import HOUR, MINUTE

# Raise it with any change of how readings are judged, and the summaries are made anew.
JUDGING_VERSION = 1
CONTEXT = 1024
_BRIEF = int(10 * MINUTE)


class Verdicts(NamedTuple):
    # Readings that are not to be used.
    is_faulty: Bools
    # A reading after which the meter goes on from another level, so that its step is not known.
    is_leap: Bools
    used: Floats


def judge(rule: Rule, times: Ints, values: Floats, resets: Ints) -> Verdicts:
    """`values` has no nan."""
    sound = np.arange(len(values))

    def meter() -> Meter:
        return Meter(rule, times[sound], values[sound], resets[sound])

    if rule.probe:
        sound = sound[(values >= rule.probe.lowest) & (values <= rule.probe.highest)]
        sound = np.delete(sound, _spikes(rule.probe, times[sound], values[sound]))
    elif rule.kind != "measurement":
        # Zeros go first: a meter that reads 0 all night is no meter that has a peak all day.
        for only_zeros in (True, False):
            sound = sound[~meter().excursions(only_zeros=only_zeros)]
    verdicts = Verdicts(
        np.ones(len(values), np.bool_), np.zeros(len(values), np.bool_), np.zeros(len(values))
    )
    verdicts.is_faulty[sound] = False
    verdicts.is_leap[sound[1:]], verdicts.used[sound[1:]] = meter().counted()
    return verdicts


def judge_figures(rule: Rule, figures: Records) -> None:
    """Corrects hours whose readings we do not have, and which whoever summed them up believed."""
    if not len(figures):
        return
    if probe := rule.probe:
        mean = figures["mean"]
        for name in ("minimum", "maximum", "last"):
            value = figures[name]
            is_far = _is_among(value, probe.error_values) & (np.abs(value - mean) > 1.5 * probe.least_spike)
            # A real peak, as of a sauna, moves the mean too.
            other = figures["maximum" if name == "minimum" else "minimum"]
            is_far &= np.abs(value - mean) > 10 * np.abs(other - mean)
            is_faulty = is_far | (value < probe.lowest) | (value > probe.highest)
            figures["left_out"] += is_faulty & (name != "last")
            figures[name][is_faulty] = np.nan if name == "last" else mean[is_faulty]
        figures["known"][(mean < probe.lowest) | (mean > probe.highest)] = 0
    elif rule.kind != "measurement":
        _judge_amounts(rule, figures)
    figures["used"] = np.nan_to_num(figures["used"])


def _judge_amounts(rule: Rule, figures: Records) -> None:
    used, last = figures["used"], figures["last"]
    (read,) = np.nonzero(~np.isnan(last))
    verdicts = judge(rule, figures["end"][read], last[read], np.zeros(len(read), np.int64))
    by_reading = np.full(len(used), np.nan)
    by_reading[read[1:]] = verdicts.used[1:]
    hours = np.maximum(np.diff(figures["end"], prepend=figures["at"][:1]) / int(HOUR), 1)
    size = np.nan_to_num(np.abs(used))
    beside = np.minimum(np.append(0, size[:-1]), np.append(size[1:], 0))
    # After a reading of 0, the whole of the meter is counted once more, though it has hardly moved.
    moved = np.abs(last - np.append(np.nan, last[:-1]))
    is_counted_again = (size >= 0.99 * np.abs(last)) & (size > 100 * np.maximum(beside, moved))
    is_faulty = (size > rule.most_an_hour * hours) | is_counted_again
    is_worked_out = is_faulty | np.isnan(used)
    figures["left_out"] += is_faulty
    figures["left_out"][read] += (
        is_worked_out[read] & ~is_faulty[read] & (verdicts.is_faulty | verdicts.is_leap)
    )
    used[is_worked_out] = by_reading[is_worked_out]
    # A sensor without a class that has only means is no meter, and lacks nothing.
    figures["known"][np.isnan(used) & (is_faulty | ~np.isnan(last) & (rule.kind != "unknown"))] = 0


def _spikes(probe: Probe, times: Ints, values: Floats) -> Ints:
    """Single readings far from those on both sides."""
    steps = Steps(times, values, only_rises=False)
    is_far = np.abs(steps.sizes) >= probe.least_spike
    (found,) = np.nonzero(np.append(True, is_far) & np.append(is_far, True) & (len(values) > 1))
    up, down = np.append(np.nan, steps.sizes)[found], np.append(-steps.sizes, np.nan)[found]
    size, usual = np.fmin(np.abs(up), np.abs(down)), steps.usual(found).step
    is_error_value = _is_among(values[found], probe.error_values) & ~(size < 5 * usual)
    # The first and the newest reading have one side only.
    is_error_value &= (up * down > 0) | (np.isnan(up + down) & (size >= 3 * probe.least_spike))
    is_brief = np.diff(times, append=0)[found] <= _BRIEF
    comes_back = (np.abs(up - down) < size / 5) & is_brief & ~(size < 20 * usual)
    return found.compress(is_error_value | comes_back)


def _is_among(values: Floats, choices: tuple[float, ...]) -> Bools:
    return np.asarray(np.isclose(values[:, None], np.array(choices), rtol=0, atol=0.01).any(axis=1))
