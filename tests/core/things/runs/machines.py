"""Made-up appliances. A programme is a list of steps, each seconds and watts."""

import random
from functools import partial

import numpy as np

from copilot_core.history.summaries import Levels
from copilot_core.things.kinds import kinds
from copilot_core.things.runs.finding import RunFinder
from copilot_core.things.runs.model import RunPriors
from copilot_core.things.runs.power import PowerTrace
from copilot_core.things.runs.profiling import learn_profile

MINUTE, HOUR, DAY = 60, 3600, 86_400
# The first of March 2026.
START = 1_772_323_200
UNKNOWN = float("nan")


def rest(minutes, watts=0.4):
    return [(minutes * MINUTE, watts)]


def tumbling(minutes, chance):
    steps = []
    for _ in range(minutes * 2):
        steps += [(20, chance.uniform(90, 220)), (10, chance.uniform(3.5, 5))]
    return steps


def wash(seed=0, *, soak=0, heating=14):
    tumble = partial(tumbling, chance=random.Random(seed))
    washing = [(90, 22), *tumble(4), (heating * MINUTE, 2050), *tumble(15)]
    return [*washing, *rest(soak, 3.6), *tumble(30), (60, 40), (7 * MINUTE, 480), (30, 35)]


def dry(cycles=9):
    return [(5 * MINUTE, 2400), (50, 190)] * cycles + [(8 * MINUTE, 185)]


def creases(minutes, every=90):
    return [(every - 10, 2.5), (10, 170)] * (minutes * MINUTE // every)


def dishes(drying=35):
    washing = [(40, 30), (8 * MINUTE, 60), (15 * MINUTE, 1950), (45 * MINUTE, 62), (12 * MINUTE, 1950)]
    return [*washing, (40, 30), *([*rest(drying, 2), (45, 32)] if drying else [])]


def seconds(steps):
    return sum(length for length, _ in steps)


def readings(steps, every=None, start=START):
    """Times and values: on each change, or as a plug that is asked every so many seconds."""
    lengths, values = np.array([step for step in steps if step[0]], float).T
    times = start + np.append(0, lengths.cumsum()[:-1])
    if not every:
        return times, values
    asked = np.arange(start, start + lengths.sum(), every)
    return asked, values[times.searchsorted(asked, "right") - 1]


def levels(steps, every=None):
    times, values = readings(steps, every)
    zeros = np.zeros(len(times), np.int64)
    return Levels(np.rint(times * 1e6).astype(np.int64), values, zeros * 0.0, zeros > 0, zeros + 1)


def found(kind, steps, every=None, unit="W"):
    """As a look at the end of those steps finds them."""
    priors = kinds()[kind].runs or kinds()[kind].levels or RunPriors()
    trace = PowerTrace.of(levels(steps, every), (START * 10**6, round((START + seconds(steps)) * 1e6)))
    return RunFinder(trace, learn_profile(trace, priors, unit), priors).runs()


def minutes(runs):
    """Start and end of each, in minutes from the first step."""
    return [tuple(at and (at / 1e6 - START) / MINUTE for at in run[:2]) for run in runs]
