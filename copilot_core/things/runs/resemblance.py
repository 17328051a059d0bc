"""Which kind of appliance a power trace clearly behaves like."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from copilot_core.history.summaries import Levels
from copilot_core.things.runs.finding import RunFinder
from copilot_core.things.runs.model import RunPriors, ThingRun
from copilot_core.things.runs.power import PowerTrace, quantile
from copilot_core.things.runs.profiling import learn_profile
from copilot_core.times import MINUTE, Micros

_PROGRAMME = RunPriors(
    least_work_watts=300,
    most_standby_watts=15,
    resting_share=0.005,
    pause_minutes=5,
    shortest_minutes=0.5,
    least_kwh=0.02,
)
_COMPRESSOR = RunPriors(least_work_watts=25, most_standby_watts=15, resting_share=0.35, shortest_minutes=2)
_HEATING_WATTS = 1000
_AGREEING_SHARE = 0.7


class RunShape(NamedTuple):
    minutes: float
    # The level that it reaches for more than a moment, and the middle one.
    top: float
    middle: float
    # The shares of its time near the top, and at the power of a heater.
    flat: float
    heating: float
    # How often it starts to heat, and how far into the run it last did, as a share.
    heatings: int
    last_heating: float
    # How often in a minute the power halves or doubles, while it does not heat.
    swings: float
    # The highest level of its last quarter.
    finale: float


_TESTS: dict[str, Callable[[RunShape], bool]] = {
    "kettle": lambda run: run.minutes <= 6 and 1700 <= run.top <= 3200 and run.flat > 0.8,
    "car_charger": lambda run: run.minutes >= 45 and run.middle >= 3400 and run.flat > 0.6,
    # It heats early. Its drum starts and stops all the time, or is at least seen to spin at the end.
    "washer": lambda run: (
        30 <= run.minutes <= 300
        and 0.02 < run.heating < 0.4
        and run.last_heating < 0.7
        and (run.swings > 0.5 or 100 < 2.5 * run.middle < run.finale < _HEATING_WATTS)
    ),
    # It heats again for the last rinse, and its pump runs evenly.
    "dishwasher": lambda run: (
        25 <= run.minutes <= 300
        and 0.08 < run.heating < 0.7
        and 2 <= run.heatings <= 5
        and run.last_heating > 0.7
        and run.swings < 1.2
        and run.middle > 15
    ),
    # It heats for most of the time, and cools down with only the drum turning.
    "dryer": lambda run: (
        30 <= run.minutes <= 200 and run.heating > 0.5 and run.heatings > 4 and 0.5 < run.last_heating < 0.92
    ),
}


def resembles(levels: Levels) -> str | None:
    """Of levels in W. None in any doubt."""
    if len(levels.at) < 2:
        return None
    trace = PowerTrace.of(levels, (Micros(int(levels.at[0])), Micros(int(levels.at[-1])) + 10 * MINUTE))
    if _cycles_like_a_fridge(trace):
        return "fridge"
    shapes = [_shape(trace, start, end) for start, end in _whole_runs(trace, _PROGRAMME)]
    fitting = [
        kind
        for kind, fits in _TESTS.items()
        if sum(map(fits, shapes)) >= max(5 if kind == "kettle" else 2, _AGREEING_SHARE * len(shapes))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _whole_runs(trace: PowerTrace, priors: RunPriors) -> list[tuple[int, int]]:
    runs: list[ThingRun] = RunFinder(trace, learn_profile(trace, priors), priors).runs()
    return [(int(r.start), int(r.end)) for r in runs if r.end and r.is_start_seen and r.is_end_seen]


def _cycles_like_a_fridge(trace: PowerTrace) -> bool:
    """Day and night, at a small and even power, with next to nothing in between."""
    if len(runs := np.array(_whole_runs(trace, _COMPRESSOR))) < 12:
        return False
    on, beats = (runs[:, 1] - runs[:, 0]) / int(MINUTE), np.diff(runs[:, 0]) / int(MINUTE)
    low, beat, high = np.quantile(beats, [0.1, 0.5, 0.95])
    level = np.median([quantile(*trace.between(*run), 0.5) for run in runs[-50:].tolist()])
    return bool(
        15 <= beat <= 200
        and low > beat / 3
        and high < 2.5 * beat
        and 5 <= np.median(on) <= 0.8 * beat
        and 35 <= level <= 250
        and np.nanmedian(trace.between(runs[-2, 1], runs[-1, 0])[0]) < 5
    )


def _shape(trace: PowerTrace, start: int, end: int) -> RunShape:
    watts, seconds = trace.between(start, end)
    watts, seconds = watts[~np.isnan(watts)], seconds[~np.isnan(watts)]
    total, top, is_heating = seconds.sum(), quantile(watts, seconds, 0.97), watts > _HEATING_WATTS
    steps = np.abs(np.diff(np.log2(watts + 5)))[~is_heating[1:] & ~is_heating[:-1]]
    return RunShape(
        minutes=total / 60,
        top=top,
        middle=quantile(watts, seconds, 0.5),
        flat=seconds[watts > 0.85 * top].sum() / total,
        heating=seconds[is_heating].sum() / total,
        heatings=int((np.diff(is_heating.astype(int), prepend=0) > 0).sum()),
        last_heating=seconds.cumsum()[is_heating].max(initial=0) / total,
        finale=watts[seconds.cumsum() > 0.75 * total].max(),
        swings=(steps > 1).sum() / max(seconds[~is_heating].sum() / 60, 1),
    )
