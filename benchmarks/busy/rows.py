"""The home and its rows. It needs only NumPy, because it also runs in Home Assistant's environment."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.large_home import describe

# The year 2024, in microseconds.
START, END = 1_704_067_200 * 10**6, 1_735_689_600 * 10**6
HOUR, DAY = 3600 * 10**6, 86_400 * 10**6
# Of size 1, which is a tenth of the busy home.
_ENTITIES, _SENSORS = 300, 30
# With these, 300 sensors make five million changes a day.
_SHORTEST_STEP, _LONGEST_STEP = 2_000_000, 8_368_000
_SWITCHES_A_DAY = 10
_KINDS = (
    ("power", "W", "measurement"),
    ("energy", "kWh", "total_increasing"),
    ("voltage", "V", "measurement"),
    ("power", "W", "measurement"),
    ("current", "A", "measurement"),
)


class Rows(NamedTuple):
    entity: dict[str, Any]
    times: NDArray[np.int64]
    # 1 and 0 for on and off.
    values: NDArray[np.floating[Any]]

    @property
    def is_sensor(self) -> bool:
        return "unit" in self.entity


def home(size: int) -> dict[str, Any]:
    described = describe(size * (_ENTITIES - _SENSORS))
    for number in range(size * _SENSORS):
        kind, unit, state_class = _KINDS[number % len(_KINDS)]
        described["entities"].append(
            {"entity_id": f"sensor.plug_{number}_{kind}", "name": f"Plug {number} {kind}"}
            | {"device_class": kind, "unit": unit, "state_class": state_class}
        )
    return described | {"time_zone": "UTC"}


def rows(size: int, start: int, end: int) -> Iterator[Rows]:
    """Entity by entity, a month at a time. The same period always gives the same rows."""
    for number, entity in enumerate(home(size)["entities"]):
        if "unit" in entity:
            for first, last in pairwise([*range(start, end, 30 * DAY), end]):
                yield _readings(entity, number, first, last)
        elif "controls" not in entity:
            chance = np.random.default_rng([number, start])
            count = chance.poisson(_SWITCHES_A_DAY * (end - start) / DAY)
            yield Rows(entity, np.unique(chance.integers(start, end, count)), np.arange(count) % 2.0)


def changes(size: int, start: int, end: int) -> list[tuple[float, dict[str, Any], str]]:
    """In the order of time: the seconds, the entity and its state."""
    found = [
        (at / 1e6, each.entity, str(value) if each.is_sensor else ("off", "on")[int(value)])
        for each in rows(size, start, end)
        for at, value in zip(each.times.tolist(), each.values.tolist(), strict=False)
    ]
    return sorted(found, key=lambda change: change[0])


def _readings(entity: dict[str, Any], number: int, start: int, end: int) -> Rows:
    """Times have the microseconds of live events. A value seldom equals the one before."""
    chance = np.random.default_rng([number, start])
    times = start + chance.integers(_SHORTEST_STEP, _LONGEST_STEP, (end - start) // 5_000_000 + 9).cumsum()
    count = len(times := times[times < end])
    load = np.repeat(chance.choice([3, 3, 60, 150, 2000], count // 200 + 1), 200)[:count]
    if (kind := entity["device_class"]) == "energy":
        first, last = (1000 + (at - START) / HOUR * (2 + number % 7 / 4) for at in (start, end))
        return Rows(
            entity, times, (first + (last - first) * (load + 500).cumsum() / (load + 500).sum()).round(3)
        )
    noise = chance.integers(1, 25, count).cumsum() % 25
    if kind == "voltage":
        return Rows(entity, times, (229 + noise / 10).round(1))
    return Rows(
        entity,
        times,
        (load + noise / 10).round(1) if kind == "power" else (load / 230 + noise / 1000).round(3),
    )
