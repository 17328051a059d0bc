"""The miner's statistics. Evidence is in nats: luck gives `x` of them less than once in e^x tries."""

import math

import numpy as np
from numpy.typing import ArrayLike

from copilot_core.arrays import Floats

# The share of searches in which luck alone may get a candidate through.
_FALSE_SHARE = 0.05
_TINY = 1e-300
# A window twice as long must hold this much more of the effect.
_GAIN_PER_DOUBLING = 1.045


def _x_log_x(x: Floats) -> Floats:
    return np.asarray(x * np.log(np.maximum(x, _TINY)))


def _fit(hits: Floats, trials: Floats) -> Floats:
    return _x_log_x(hits) + _x_log_x(trials - hits) - _x_log_x(trials)


def contrast(hits: ArrayLike, trials: ArrayLike, other_hits: ArrayLike, other_trials: ArrayLike) -> Floats:
    """Evidence that the first hit rate is above the second (half of the G statistic); 0 if it is not."""
    a, n, b, m = (np.asarray(x, dtype=np.float64) for x in (hits, trials, other_hits, other_trials))
    return np.where(a * m > b * n, _fit(a, n) + _fit(b, m) - _fit(a + b, n + m), 0.0)


def excess(counts: ArrayLike, expected: ArrayLike) -> Floats:
    """Evidence that Poisson counts are above their positive expectation; 0 if they are not."""
    mean = np.asarray(expected, dtype=np.float64)
    seen = np.maximum(np.asarray(counts, dtype=np.float64), mean)
    return np.asarray(seen * np.log(seen / mean) - seen + mean)


def concentration(inside: Floats, outside: Floats, share: float) -> Floats:
    """Evidence that more events fell inside than its share of the time explains; only where they did."""
    total = inside + outside
    return _fit(inside, total) - inside * math.log(share) - outside * math.log1p(-share)


def lower_bound(hits: ArrayLike, trials: ArrayLike, z: float = 1.96) -> Floats:
    """The lower end of Wilson's interval for a hit rate."""
    a, n = np.asarray(hits, dtype=np.float64), np.asarray(trials, dtype=np.float64)
    spread = z * np.sqrt(np.maximum(a * (n - a), 0) / np.maximum(n, 1) + z * z / 4)
    return np.asarray(np.maximum((a + z * z / 2 - spread) / (n + z * z), 0.0))


def evidence_needed(candidates: float) -> float:
    """What one of so many candidates needs, so that luck seldom gets any of them through."""
    nats = math.log(max(candidates, 1) / _FALSE_SHARE)
    # The one-sided tail of the G test is e^-x / sqrt(4 pi x).
    return nats - math.log(4 * math.pi * nats) / 2


def attributable(rate: Floats | float, expected: Floats | float) -> Floats:
    """The share of the chances that would have been misses, but were hits."""
    return np.asarray((rate - expected) / np.maximum(1 - expected, 1e-9), dtype=np.float64)


def best_window(windows: Floats, rates: Floats, expected: Floats, trials: int) -> int:
    """The index of the window that holds nearly all of the effect and little more time."""
    # Long windows gather hits by luck, so they must lead by more than their noise.
    noise = np.sqrt(expected * (1 - rates + 1 / trials) / trials) / np.maximum(1 - expected, 1e-9)
    return int(((attributable(rates, expected) - noise) / _GAIN_PER_DOUBLING ** np.log2(windows)).argmax())
