"""Other values for an automation's own waits, limits and times."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final, Literal, NamedTuple

import probatio as vol
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..models import Json
from .engine.nodes import Path, kind_of, walk

_UNITS: Final = {"hours": 3600, "minutes": 60, "seconds": 1}
_ROUND_WAITS: Final = tuple(
    60 * minutes for minutes in (1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240)
)
_LONGER_WAITS: Final = 4
_LIMIT_STEPS: Final = (0.05, 0.1, 0.25, 0.5)
_TIME_STEPS: Final = (1800, -1800, 3600, -3600, 7200)


class Knob(NamedTuple):
    kind: Literal["wait", "above", "below", "time"]
    path: Path
    # A wait is in seconds, and a time in seconds after midnight.
    value: float
    entity_id: Any = None
    # For a wait that is written as a number: the seconds in its unit.
    unit: int | None = None

    def tries(self) -> list[float]:
        """The smallest change first. A limit only gets stricter."""
        if self.kind == "wait":
            return [float(wait) for wait in _ROUND_WAITS if wait >= 1.4 * self.value][:_LONGER_WAITS]
        if self.kind == "time":
            return [self.value + step for step in _TIME_STEPS if 0 <= self.value + step < 24 * 3600]
        moved = (
            self.value + abs(self.value) * step * (1 if self.kind == "above" else -1) for step in _LIMIT_STEPS
        )
        digits = 0 if abs(self.value) >= 10 else 1
        return [
            value for value in dict.fromkeys(round(each, digits) for each in moved) if value != self.value
        ]

    def written(self, value: float) -> Any:
        if self.kind == "time" or (self.kind == "wait" and self.unit is None):
            return f"{int(value // 3600):02}:{int(value // 60 % 60):02}:00"
        number = round(value / (self.unit or 1), 3)
        return int(number) if number == int(number) else number


def knobs_of(config: Json) -> Iterator[Knob]:
    for role, path, node in walk(config):
        kind = None if role == "action" else kind_of(node, role)
        for key in ("for", "delay", "timeout"):
            yield from _wait((*path, key), node.get(key))
        if isinstance(options := node.get("options"), dict):
            yield from _wait((*path, "options", "for"), options.get("for"))
        for side in ("above", "below") if kind in ("numeric_state", "device") else ():
            if isinstance(node.get(side), int | float):
                yield Knob(side, (*path, side), node[side], node.get("entity_id"))
        for key in ("at", "after", "before") if kind == "time" else ():
            if isinstance(node.get(key), str) and (clock := dt_util.parse_time(node[key])):
                yield Knob("time", (*path, key), clock.hour * 3600 + clock.minute * 60)


def _wait(path: Path, written: Any) -> Iterator[Knob]:
    if not written:
        return
    with suppress(vol.Invalid):  # A template has no length that could be changed.
        seconds = cv.positive_time_period(written).total_seconds()
        given = [key for key, value in written.items() if value] if isinstance(written, dict) else []
        if len(given) == 1 and given[0] in ("minutes", "seconds"):
            yield Knob("wait", (*path, given[0]), seconds, unit=_UNITS[given[0]])
        elif seconds:
            yield Knob("wait", path, seconds, unit=1 if isinstance(written, int | float) else None)
