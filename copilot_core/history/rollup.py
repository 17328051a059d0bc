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


class HourRow(NamedTuple):
    at: Micros
    minimum: float | None
    maximum: float | None
    mean: float | None
    known_seconds: float
    used: float
    last: float | None
    ends_known: bool


@dataclass
class LastReading:
    """Passed from one hour to the next. It no longer `holds` once the sensor has lost its value."""

    value: float | None = None
    holds: bool = False


def reset_share(state_class: str | None) -> float:
    """A reading below this share of the one before it means that the meter began anew."""
    return _TOTAL_RESET_BELOW if state_class == "total" else _RESET_BELOW


def summarise(
    start: Micros, rows: Sequence[tuple[Micros, State]], last: LastReading, resets_below: float = _RESET_BELOW
) -> HourRow:
    """Sum up one hour's rows, and leave its end state in `last`."""
    values: list[float] = []
    weighted = used = 0.0
    since, known = start, Micros(0)
    for at, state in (*rows, (start + HOUR, None)):
        if last.holds and last.value is not None and at > since:
            values.append(last.value)
            weighted += last.value * int(at - since)
            known += at - since
        since = at
        if isinstance(state, float):
            if last.value is not None:
                used += state if 0 <= state < resets_below * last.value else state - last.value
            last.value, last.holds = state, True
        elif state is not None:
            last.holds = False
    return HourRow(
        start,
        min(values, default=None),
        max(values, default=None),
        weighted / int(known) if known else None,
        known / SECOND,
        used,
        last.value,
        last.holds,
    )
