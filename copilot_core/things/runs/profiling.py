"""Learns an appliance's levels and pauses from its own power trace."""

from math import inf

import numpy as np
from msgspec.structs import replace

from copilot_core.arrays import lies_in
from copilot_core.things.runs.finding import RunFinder, RunPiece
from copilot_core.things.runs.model import PowerProfile, RunPriors
from copilot_core.things.runs.power import PowerTrace, gap_seconds, joined_rows, quantile
from copilot_core.times import MINUTE_SECONDS, SECOND
from copilot_core.units import conversion

_SECOND = int(SECOND)
_LONGEST_INTERVAL = 5 * MINUTE_SECONDS
# A level must add up to this to count as a standby.
_LASTING_SECONDS = 15 * MINUTE_SECONDS
_MOST_REMEMBERED = 40


def learn_profile(trace: PowerTrace, priors: RunPriors, unit: str | None = "W") -> PowerProfile:
    scale = conversion(unit, "W")[0] if unit else _guessed_scale(trace)
    profile = _levels(trace.scaled(scale), priors, scale)
    if profile.is_constant or not profile.work:
        return profile
    if priors.soak_minutes:
        profile = _with_programmes(trace, profile, priors)
    return _with_endings(trace, profile, priors)


def _guessed_scale(trace: PowerTrace) -> float:
    """An export has no unit. No plug tells hundredths of a W and never gets beyond a few."""
    drawn = trace.watts[trace.watts > 0]
    return 1000 if len(drawn) and drawn.min() < 0.02 and 30 * drawn.min() < drawn.max() < 25 else 1


def _levels(trace: PowerTrace, priors: RunPriors, scale: float) -> PowerProfile:
    is_known = ~np.isnan(trace.watts) & (trace.seconds > 0)
    watts, seconds = trace.watts[is_known], trace.seconds[is_known]
    pause = priors.pause_minutes * MINUTE_SECONDS
    if not len(watts):
        return PowerProfile(scale, 0, 0, priors.least_work_watts, pause=pause)
    floor = quantile(watts, seconds, min(0.02, 4 * _LASTING_SECONDS / seconds.sum()))
    if floor > priors.most_standby_watts:
        if not priors.is_announced:
            return PowerProfile(scale, floor, floor, floor / 2, is_constant=True)
        # What runs now and then has been at work for as long as we have known it.
        floor = 0
    least = max(priors.least_work_watts, 2 * floor + 2)
    is_work, bursts = watts >= least, np.diff(trace.spans(trace.watts >= least)) / _SECOND
    if not (bursts >= min(priors.shortest_minutes, 1) * MINUTE_SECONDS / 2).any():
        is_constant = floor >= priors.least_work_watts
        threshold = floor / 2 if is_constant else least
        return PowerProfile(scale, floor, floor * is_constant, threshold, is_constant, pause=pause)
    work = quantile(watts[is_work], (watts * seconds)[is_work], 0.5)
    standby = max(floor, _standby(trace, min(priors.most_standby_watts, work / 4), priors))
    threshold = max(1.3 * standby + 1, 1.7 * floor, floor + priors.resting_share * (work - floor))
    interval = min(float(np.quantile(seconds[watts > threshold], 0.1)), _LONGEST_INTERVAL)
    # A sensor that reports only changes has long steps too, but then its pauses are no trouble either.
    pause = max(pause, 1.2 * interval) if priors.soak_minutes else pause
    return PowerProfile(scale, floor, work, threshold, interval=interval, pause=pause)


def _standby(trace: PowerTrace, most: float, priors: RunPriors) -> float:
    """The highest low level that lasts, such as a lit display. Near work, it may be a part of that."""
    near = int((priors.soak_minutes + priors.pause_minutes) * MINUTE_SECONDS * _SECOND)
    busy = trace.spans(trace.watts > most) + np.array([-near, near])
    busy = joined_rows(busy, gap_seconds(busy) > 0)
    middles = (trace.edges[:-1] + trace.edges[1:]) // 2
    is_idle = (trace.watts <= most) & ~lies_in(busy, middles)
    total = trace.seconds[is_idle].sum()
    if total < _LASTING_SECONDS:
        return 0
    return quantile(trace.watts[is_idle], trace.seconds[is_idle], min(1 - _LASTING_SECONDS / total, 0.999))


def _with_programmes(trace: PowerTrace, profile: PowerProfile, priors: RunPriors) -> PowerProfile:
    """What a whole programme takes, and how long it rests in between."""
    # With nothing taken for whole, loads that follow each other are one. The smallest are single loads.
    finder = RunFinder(trace, replace(profile, whole_seconds=inf), priors)
    loads = finder.loads()
    if not loads:
        return profile
    seconds, kwh = np.quantile([(load.seconds, load.kwh) for load in loads], 0.2, axis=0).tolist()
    profile = replace(
        profile,
        whole_seconds=min(0.4 * seconds, priors.programme_minutes * MINUTE_SECONDS / 3),
        whole_kwh=min(0.3 * kwh, 0.3),
        keeps_turning=any(load.turning_seconds for load in loads),
    )
    if profile.interval < MINUTE_SECONDS:
        # Where readings are further apart, a few that hit a rest look like the time between two loads.
        finder = RunFinder(trace, profile, priors)
        loads = finder.loads() or loads
    most = max(2 * priors.pause_minutes * MINUTE_SECONDS, 3.2 * profile.interval)
    rests = [max((rest for _, rest in _rests(finder, load) if rest <= most), default=0) for load in loads]
    return replace(profile, pause=max(profile.pause, min(1.5 * float(np.quantile(rests, 0.7)), most)))


def _with_endings(trace: PowerTrace, profile: PowerProfile, priors: RunPriors) -> PowerProfile:
    finder = RunFinder(trace, profile, priors)
    # The newest may only be pausing.
    sure = int(trace.end) - max(priors.soak_minutes, priors.drying_minutes) * MINUTE_SECONDS * _SECOND
    runs = [
        RunPiece(int(run.start), int(run.end), 0)
        for run in finder.runs()
        if run.end is not None and int(run.end) < sure and run.is_start_seen and run.is_end_seen
    ][-_MOST_REMEMBERED:]
    pauses = [each for run in runs for each in _rests(finder, run) if each[1] > 0.8 * profile.pause]
    return replace(
        profile,
        lengths=tuple(run.seconds for run in runs),
        pauses=tuple(pauses) if priors.soak_minutes else (),
    )


def _rests(finder: RunFinder, piece: RunPiece) -> list[tuple[float, float]]:
    """How far into the piece each began, and how long it lasted."""
    work = finder.work[slice(*finder.work[:, 0].searchsorted([piece.start, piece.end]))]
    return list(
        zip(((work[:-1, 1] - piece.start) / _SECOND).tolist(), gap_seconds(work).tolist(), strict=True)
    )
