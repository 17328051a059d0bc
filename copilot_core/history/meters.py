"""Works out what a meter has counted, from readings that are believed."""

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.history.steps import Steps

# In place of a `last_reset`, for a source that tells of them and has none. 0 is a source that does not tell.
NEVER_RESET = 1
# As in Home Assistant, a meter that falls by more than a tenth was reset, and less is jitter.
_RESET_BELOW = 0.9


def counted(steps: Steps, values: Floats, last_resets: Ints, is_seam: Bools) -> tuple[Bools, Floats]:
    """For each step: whether it is a leap to another level, and else what was used.

    At a seam the readings go on from another device, or in another unit.
    """
    kind, before, after = steps.rule.kind, values[:-1], values[1:]
    is_reset = (
        _net_resets(steps, values, last_resets)
        if kind == "net"
        else (after >= 0) & (after < _RESET_BELOW * before)
    )
    used, is_leap = np.where(is_reset, after, steps.sizes), np.zeros(len(after), np.bool_)
    if kind == "measurement":
        return is_leap, used
    size = np.abs(used)
    beside = np.fmin(np.append(np.nan, size)[:-1], np.append(size, np.nan)[1:])
    stands_out = is_reset | is_seam | ~(size < 20 * beside) | (size > steps.rule.most_an_hour)
    doubted = steps.among_rises(np.flatnonzero(stands_out & (size > 0)))
    usual, size = steps.usual(doubted), size[doubted]
    has_fallen = steps.sizes[doubted] < 0
    if kind == "net":
        is_another = has_fallen & (usual.falls == 0) & ~is_reset[doubted] & (size > before[doubted] / 4)
    else:
        # One that has lost a phase, or was replaced by a used one, does not start from nothing.
        is_another = has_fallen & ((size > before[doubted] / 4) | (usual.falls == 0))
    is_leap[doubted] = (
        steps.are_beyond_belief(size, doubted, usual)
        | (is_another & steps.are_unusual(size, doubted, usual, 100 if kind == "net" else 50))
        | (is_seam[doubted] & steps.are_unusual(size, doubted, usual, 3))
    )
    return is_leap, np.where(is_leap, 0, used)


def _net_resets(steps: Steps, values: Floats, last_resets: Ints) -> Bools:
    """As in Home Assistant, by `last_reset`. Where the source lacks that, by a leap to near nothing."""
    before, after, sizes = last_resets[:-1], last_resets[1:], np.abs(values)
    is_told = (before > 0) & (after > 0)
    is_reset: Bools = is_told & (after != before) & (after != NEVER_RESET)
    # Some show their 0 a moment before their new `last_reset`.
    is_reset |= (values[1:] == 0) & np.append(is_reset, False)[1:]
    (emptied,) = np.nonzero(~is_told & (sizes[1:] < 0.1 * sizes[:-1]))
    is_reset[emptied] = ~(np.abs(steps.sizes[emptied]) < 1.5 * steps.usual(emptied).step)
    return is_reset
