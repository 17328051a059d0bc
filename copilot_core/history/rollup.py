"""Turns raw readings into hourly figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from copilot_core.history.states import State
from copilot_core.times import HOUR, SECOND, Micros

# As in Home Assistant, a meter that falls by more than a tenth was reset; less is jitter.
_RESET_BELOW = 0.9
# A `total` may fall, as a net meter does, so only a fall to near nothing is its reset.
_TOTAL_RESET_BELOW = 0.1


class Hour(NamedTuple):
    at: Micros
    minimum: float | None
    maximum: float | None
    mean: float | None
    known_seconds: float
    used: float
    last: float | None
    ends_known: bool


@dataclass
class Carry:
    """What one hour hands to the next: the last reading, and whether it still holds."""

    last: float | None = None
    holds: bool = False


def reset_share(state_class: str | None) -> float:
    """A reading below this share of the one before it means that the meter began anew."""
    return _TOTAL_RESET_BELOW if state_class == "total" else _RESET_BELOW


def summarise(
    start: Micros, rows: Sequence[tuple[Micros, State]], carry: Carry, resets_below: float = _RESET_BELOW
) -> Hour:
    """Sum up one hour's rows, and leave its end state in `carry`."""
    values: list[float] = []
    weighted = used = 0.0
    since, known = start, Micros(0)
    for at, state in (*rows, (start + HOUR, None)):
        if carry.holds and carry.last is not None and at > since:
            values.append(carry.last)
            weighted += carry.last * int(at - since)
            known += at - since
        since = at
        if isinstance(state, float):
            if carry.last is not None:
                used += state if 0 <= state < resets_below * carry.last else state - carry.last
            carry.last, carry.holds = state, True
        elif state is not None:
            carry.holds = False
    return Hour(
        start,
        min(values, default=None),
        max(values, default=None),
        weighted / int(known) if known else None,
        known / SECOND,
        used,
        carry.last,
        carry.holds,
    )
