"""Finds "when this reading passes about that much, people do this"."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Floats
from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.likelihood import contrast
from copilot_core.habits.mining.rhythm import SLOW_WINDOWS
from copilot_core.habits.mining.sequences import fit_link
from copilot_core.habits.model import Action, Habit, LimitTrigger
from copilot_core.habits.observations import NumericTrack, Times
from copilot_core.habits.replay import Replayer

# The screening compares a reading at each action with those this much earlier.
_LOOKS_BACK_SECONDS = (300, 900, 2100)
_SAMPLED_ACTIONS = 40
_SAMPLED_MOMENTS = 1500
_EVEN_EDGES, _QUANTILE_EDGES = 20, 12
_FEWEST_HITS = 4
_LEAST_SCREENED_SHARE = 0.15
_MOST_READINGS = 3
_MOST_LIMITS = 24
# Limits that fit this nearly as well as the best cannot be told from it, and the roundest of them is taken.
_AS_GOOD_SHARE, _NEARLY_AS_SURE = 0.95, 0.07
# Neighbouring limits give nearly the same chances, so this many count as one try.
_LIMITS_PER_TRY = 4
_HOPELESS_CONFIDENCE = 0.25


class Passing(NamedTuple):
    entity_id: str
    rises: bool

    def at(self, limit: float) -> LimitTrigger:
        limit = int(limit) if float(limit).is_integer() else limit
        return LimitTrigger(self.entity_id, **{"above" if self.rises else "below": limit})  # type: ignore[arg-type]


def screen_readings(
    replayer: Replayer, actions: Mapping[Action, Times], needed: float
) -> dict[Action, list[Passing]]:
    """For each action, the few readings that have just passed some value more often than at other times."""
    attended = replayer.attended
    if not actions or not attended.seconds:
        return {}
    moments = attended.select(np.linspace(attended.starts[0], attended.ends[-1], _SAMPLED_MOMENTS))
    samples = [times[:: len(times) // _SAMPLED_ACTIONS + 1] for times in actions.values()] + [moments]
    sizes = np.array([len(each) for each in samples])
    order = (times := np.concatenate(samples)).argsort()
    owners, times = np.repeat(np.arange(len(samples)), sizes)[order], times[order]
    found: dict[Action, list[tuple[float, Passing]]] = defaultdict(list)
    keys = list(actions)
    for track in replayer.observations.numbers.values():
        for rises, evidence in _evidence(track, times, owners, sizes):
            for index in np.flatnonzero(evidence >= needed).tolist():
                found[keys[index]].append((-evidence[index], Passing(track.entity_id, rises)))
    return {
        action: [each for _, each in sorted(passed) if each.entity_id != action.entity_id][:_MOST_READINGS]
        for action, passed in found.items()
    }


def fit_limit(
    replayer: Replayer, pool: ConditionPool, passing: Passing, action: Action, needed: float
) -> Candidate | None:
    done = replayer.done(action)
    limits = _limits(replayer, passing, done)
    rate = max(len(done), 1) / max(replayer.attended.seconds, 1)
    fit_at = cache(lambda limit: _fit(replayer, passing.at(limit), action, rate))
    # Most readings pass the screening by luck, which a few limits show.
    if not any(fit_at(limit)[0] for limit in limits[1::_LIMITS_PER_TRY].tolist()):
        return None
    merits, confidences = np.array(list(map(fit_at, limits.tolist()))).T
    if merits.max() < needed:
        return None
    is_good = merits >= _AS_GOOD_SHARE * merits.max()
    good = limits[is_good & (confidences >= confidences[is_good].max() - _NEARLY_AS_SURE)]
    # Where a reading jumps, all limits between are alike, and those at the edges are the least safe.
    edge = len(good) // 4 * (len(good) > len(limits) / 2)
    good = good[edge : len(good) - edge]
    # People act some time after the reading has passed their limit, so in doubt it is the earlier one.
    limit = max(good.tolist() if passing.rises else good[::-1].tolist(), key=_roundness)
    if not (fit := fit_link(replayer, pool, passing.at(limit), action, needed)):
        return None
    cost = math.log(max(len(limits) / _LIMITS_PER_TRY, 1))
    return replace(fit, evidence=fit.evidence - cost, merit=fit.merit - cost)


def _evidence(
    track: NumericTrack, times: Times, owners: np.ndarray, sizes: np.ndarray
) -> Iterator[tuple[bool, Floats]]:
    """For rising and falling, by action. The last owner is that of the moments to compare with."""
    if len(track.values) < 2 * _FEWEST_HITS:
        return
    quantiles = np.quantile(
        track.values[:: len(track.values) // 2000 + 1], np.linspace(0, 1, _QUANTILE_EDGES)
    )
    edges = np.union1d(np.linspace(track.values.min(), track.values.max(), _EVEN_EDGES), quantiles)

    own = edges.searchsorted(track.values)

    def bins(moments: Times) -> np.ndarray:
        """Most sensors have fewer readings than there are moments, so those are looked up."""
        firsts = moments.searchsorted(track.times[1:], "right")
        return np.repeat(own, np.diff(firsts, prepend=0, append=len(moments)))

    now, width = bins(times), len(edges) + 1
    best = np.zeros((2, len(sizes) - 1))
    fewest = np.maximum(_FEWEST_HITS, _LEAST_SCREENED_SHARE * sizes[:-1, None])
    for seconds in _LOOKS_BACK_SECONDS:
        then = bins(times - seconds)
        for side, (low, high) in enumerate(((then, now), (now, then))):
            moved = low < high
            cells, size = owners[moved] * width, len(sizes) * width
            ends = np.bincount(cells + low[moved], minlength=size) - np.bincount(
                cells + high[moved], minlength=size
            )
            passed = ends.reshape(-1, width).cumsum(1)
            rows, columns = np.nonzero(passed[:-1] >= fewest)
            evidence = contrast(passed[rows, columns], sizes[rows], passed[-1, columns], sizes[-1])
            np.maximum.at(best[side], rows, evidence)
    yield from ((True, best[0]), (False, best[1]))


def _limits(replayer: Replayer, passing: Passing, done: Times) -> Floats:
    """Round values, ascending, from those before the actions to those at them."""
    now = replayer.values_before(passing.entity_id, done)
    earlier = (replayer.values_before(passing.entity_id, done - each) for each in _LOOKS_BACK_SECONDS)
    sign = 1 if passing.rises else -1
    start = np.min([sign * each for each in earlier], axis=0)
    if not (moved := start < sign * now).any():
        return np.empty(0)
    low, high = sorted(sign * np.array([np.quantile(start[moved], 0.2), np.quantile(sign * now[moved], 0.8)]))
    if low == high:
        return np.empty(0)
    rough = (high - low) / _MOST_LIMITS
    step = min(s for m in (1, 2.5, 5, 10) if (s := m * 10 ** math.floor(math.log10(rough))) >= rough)
    limits: Floats = (np.arange(math.floor(low / step), math.ceil(high / step) + 1) * step).round(9)
    return limits


def _fit(replayer: Replayer, trigger: LimitTrigger, action: Action, rate: float) -> tuple[float, float]:
    """The gain in log likelihood over actions that come at random, and the confidence, in the best window."""
    chances = replayer.chances(Habit("", trigger, action, int(SLOW_WINDOWS[-1])))
    if chances.hits < _FEWEST_HITS:
        return 0.0, 0.0
    delays = np.sort((chances.action_at - chances.at)[chances.hit])
    # A reading that goes on rising would make every later limit look quicker, so the spread counts too.
    windows = np.maximum(delays - delays[0] / 2, SLOW_WINDOWS[0])
    hits = np.arange(1, len(delays) + 1)
    confidence = (hits + 0.5) / (len(chances) + 1)
    merit = hits * np.log(confidence / (windows * rate)) + (len(chances) - hits) * np.log1p(-confidence)
    merit *= (hits >= _FEWEST_HITS) & (confidence >= _HOPELESS_CONFIDENCE)
    return float(merit.max()), float(confidence[merit.argmax()])


def _roundness(limit: float) -> float:
    """The largest of the steps 1, 2.5 and 5, in any power of ten, of which it is a multiple."""
    steps = (m * 10.0**power for power in range(6, -7, -1) for m in (5, 2.5, 1))
    return next((step for step in steps if math.isclose(limit / step, round(limit / step), abs_tol=1e-9)), 0)
