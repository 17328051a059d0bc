"""Tells faulty readings from real ones, and what a meter has counted. All that uses readings asks here.

A verdict rests only on the readings within `CONTEXT` of it, so it is the same for any period asked.
"""

from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints, Records
from copilot_core.history.excursions import LEAST_TELLING_LEVEL, Excursions
from copilot_core.history.meters import counted
from copilot_core.history.rules import Plausibility, Probe
from copilot_core.history.steps import Steps
from copilot_core.times import HOUR, MINUTE

# Raise it with any change of how readings are judged, and the summaries are made anew.
JUDGING_VERSION = 1
CONTEXT = 1024
_NEAR = 200
_BRIEF = int(5 * MINUTE)


class Verdicts(NamedTuple):
    # Readings that are not to be used.
    is_faulty: Bools
    # A reading after which the meter goes on from another level, so that its step is not known.
    is_leap: Bools
    used: Floats


class Trace(NamedTuple):
    """Readings in order, none of them nan."""

    times: Ints
    values: Floats
    last_resets: Ints
    # A number that changes where another device takes over, or the unit changes.
    sources: Ints
    # The last reading of a thinned hour was judged among its own neighbours, which are gone.
    is_settled: Bools

    @classmethod
    def bare(cls, times: Ints, values: Floats) -> "Trace":
        zeros = np.zeros(len(values), np.int64)
        return cls(times, values, zeros, zeros, zeros != 0)


def judge(rule: Plausibility, trace: Trace) -> Verdicts:
    times, values, last_resets, sources, is_settled = trace
    sound = np.arange(len(values))
    if rule.probe:
        sound = sound[(values >= rule.probe.lowest) & (values <= rule.probe.highest)]
        sound = sound[is_settled[sound] | ~_are_spikes(rule, rule.probe, times[sound], values[sound])]
    elif rule.kind != "measurement":
        if rule.kind == "rising" and (values < 0).any():
            # One that is negative throughout only has its sign the other way round.
            positives_near = np.convolve(values > 0, np.ones(2 * _NEAR + 1))[_NEAR:-_NEAR]
            sound = sound[(values >= 0) | (positives_near == 0)]
        # Zeros go first: a meter that reads 0 all night is no meter that has a peak all day.
        for only_zeros in (True, False):
            believed = times[sound], values[sound]
            excursions = Excursions(Steps(rule, *believed), *believed, last_resets[sound])
            sound = sound[is_settled[sound] | ~excursions.find(only_zeros=only_zeros)]
    verdicts = Verdicts(
        np.ones(len(values), np.bool_), np.zeros(len(values), np.bool_), np.zeros(len(values))
    )
    verdicts.is_faulty[sound] = False
    verdicts.is_leap[sound[1:]], verdicts.used[sound[1:]] = counted(
        Steps(rule, times[sound], values[sound]),
        values[sound],
        last_resets[sound],
        np.diff(sources[sound]) != 0,
    )
    return verdicts


def judge_figures(rule: Plausibility, figures: Records) -> None:
    """Corrects hours whose readings we do not have, and which whoever summed them up believed."""
    if len(figures) and rule.probe:
        _judge_extremes(rule.probe, figures)
    elif len(figures) and rule.kind != "measurement":
        _judge_amounts(rule, figures)
    figures["used"] = np.nan_to_num(figures["used"])


def _judge_extremes(probe: Probe, figures: Records) -> None:
    mean, lowest, highest = figures["mean"], figures["minimum"].copy(), figures["maximum"].copy()
    for name, value, other in (("minimum", lowest, highest), ("maximum", highest, lowest)):
        # A real peak, as of a sauna, shows in an hour beside it too.
        around = np.stack([np.append(np.nan, value)[:-1], np.append(value, np.nan)[1:], other])
        is_alone = ~(np.abs(around - value) < 1.5 * probe.least_spike).any(axis=0)
        is_faulty = (
            (_is_among(value, probe.error_values) & is_alone)
            | (value < probe.lowest)
            | (value > probe.highest)
        )
        figures["left_out"] += is_faulty
        figures["last"][is_faulty & (figures["last"] == value)] = np.nan
        figures[name][is_faulty] = mean[is_faulty]
        figures["known"][is_faulty & ((np.abs(mean - other) > probe.least_spike / 4) | (mean == value))] = 0
    figures["known"][(mean < probe.lowest) | (mean > probe.highest)] = 0


def _judge_amounts(rule: Plausibility, figures: Records) -> None:
    """An amount stands, unless it is more than the meter's own readings tell, in the way that faults are."""
    used, last = figures["used"], figures["last"]
    by_reading, is_faulty = np.full(len(used), np.nan), np.zeros(len(used), np.bool_)
    is_in_doubt = is_faulty.copy()
    (read,) = np.nonzero(~np.isnan(last))
    times, values, later = figures["end"][read], last[read], read[1:]
    verdicts = judge(rule, Trace.bare(times, values))
    by_reading[later] = verdicts.used[1:]
    is_in_doubt[later] = (verdicts.is_faulty | verdicts.is_leap)[1:] | verdicts.is_faulty[:-1]
    # After a reading of 0, or of the day before, all that the meter showed is counted once more.
    excess, before = used[later] - by_reading[later], values[:-1]
    (again,) = np.nonzero(
        (before > 0) & (excess > 0.9 * before) & ((values[1:] >= before) | (excess < 1.1 * before))
    )
    usual = Steps(rule, times, values).usual(again).step
    is_faulty[later[again]] = before[again] >= np.where(np.isnan(usual), LEAST_TELLING_LEVEL, 5 * usual)

    size = np.abs(np.nan_to_num(used))
    # A meter that is read now and then has all since its last amount in one hour.
    since = np.maximum.accumulate(np.append(figures["at"][0], np.where(size > 0, figures["end"], 0)))[:-1]
    beside = np.minimum(np.append(0, size)[:-1], np.append(size, 0)[1:])
    is_too_much = (size > rule.most_an_hour * np.maximum((figures["end"] - since) / int(HOUR), 1)) & (
        size > 20 * beside
    )
    is_faulty |= (is_in_doubt | is_too_much) & ~np.isclose(used, by_reading, atol=1e-6) & ~np.isnan(used)
    figures["left_out"] += is_faulty | (np.isnan(used) & is_in_doubt)
    is_worked_out = is_faulty | np.isnan(used)
    used[is_worked_out] = by_reading[is_worked_out]
    # A sensor without a class that has only means is no meter, and lacks nothing.
    figures["known"][np.isnan(used) & (is_faulty | ~np.isnan(last) & (rule.kind != "unknown"))] = 0


def _are_spikes(rule: Plausibility, probe: Probe, times: Ints, values: Floats) -> Bools:
    """Single values far from those on both sides. One may be repeated, as around an outage."""
    is_new = np.diff(values, prepend=np.nan) != 0
    times, values = times[is_new], values[is_new]
    steps, is_spike = Steps(rule, times, values), np.zeros(len(values), np.bool_)
    is_far = np.abs(steps.sizes) >= probe.least_spike
    (found,) = np.nonzero(np.append(True, is_far) & np.append(is_far, True) & (len(values) > 1))
    up, down = np.append(np.nan, steps.sizes)[found], np.append(-steps.sizes, np.nan)[found]
    size, usual = np.fmin(np.abs(up), np.abs(down)), steps.usual(found).step
    is_error_value = _is_among(values[found], probe.error_values) & ~(size < 5 * usual)
    # The first and the newest reading have one side only.
    is_error_value &= (up * down > 0) | (np.isnan(up + down) & (size >= 3 * probe.least_spike))
    # A kettle's probe may be hot for one poll of an hour, but nothing is that much colder, or far hotter.
    is_too_far = size >= np.where(up < 0, 3, 8) * probe.least_spike
    is_brief = np.diff(times, append=0)[found] <= _BRIEF
    comes_back = (np.abs(up - down) < size / 10) & ~(size < 20 * usual)
    is_spike[found] = is_error_value | (comes_back & (is_brief | is_too_far))
    return np.repeat(is_spike, np.diff(np.flatnonzero(is_new), append=len(is_new)))


def _is_among(values: Floats, choices: tuple[float, ...]) -> Bools:
    return np.asarray(np.isclose(values[:, None], np.array(choices), rtol=0, atol=0.01).any(axis=1))
