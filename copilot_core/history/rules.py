"""What can be believed of each kind of sensor."""

import re
from math import inf
from typing import Literal, NamedTuple

from copilot_core.home.model import Entity
from copilot_core.units import base_of, conversion


class Probe(NamedTuple):
    lowest: float
    highest: float
    # Nothing real jumps by that much and is back at the next reading.
    least_spike: float
    # What such devices send in place of a reading.
    error_values: tuple[float, ...] = ()


class Plausibility(NamedTuple):
    # A `rising` meter only counts up, and a `net` one both ways. What has no class may be either or none.
    kind: Literal["rising", "net", "measurement", "unknown"]
    most_an_hour: float = inf
    probe: Probe | None = None


# No home uses more.
_MOST_AN_HOUR = {"kWh": 100.0, "L": 30_000.0}
_THERMOMETER = Probe(-100, 1500, 10, (85, 0, -40, -50, -127, 127, 127.5, 255))
_PROBES = {
    ("temperature", "°C"): _THERMOMETER,
    ("humidity", "%"): Probe(0, 110, 25, (0, 100)),
    ("battery", "%"): Probe(0, 110, 40, (0,)),
    ("atmospheric_pressure", "hPa"): Probe(300, 1200, 30),
    # A kettle or an oven is a real spike. A register that has wrapped around is none.
    ("power", "W"): Probe(-1e6, 1e6, 30_000, (32_767, -32_768, 65_535)),
}
_CLASSES_BY_UNIT = {"°C": "temperature", "W": "power"}
# An export has neither classes nor units.
_NAMED_TEMPERATURE = re.compile(r"(?<!color)(?<!colour)[._]temp(eratur\w*)?(_|$)")


def plausibility_of(entity: Entity) -> Plausibility:
    """In the entity's own unit."""
    if entity.domain != "sensor":
        return Plausibility("measurement")
    base = base_of(entity.unit) or ""
    factor, offset = conversion(base, entity.unit)
    most = _MOST_AN_HOUR.get(base, inf) * factor
    if entity.state_class in ("total", "total_increasing"):
        return Plausibility("net" if entity.state_class == "total" else "rising", most)
    if probe := _PROBES.get((entity.device_class or _CLASSES_BY_UNIT.get(base, ""), base)):
        values = (probe.lowest, probe.highest, *probe.error_values)
        lowest, highest, *errors = (value * factor + offset for value in values)
        return Plausibility(
            "measurement", probe=Probe(lowest, highest, probe.least_spike * factor, tuple(errors))
        )
    if not base and (entity.device_class == "temperature" or _NAMED_TEMPERATURE.search(entity.entity_id)):
        return Plausibility("measurement", probe=_THERMOMETER._replace(lowest=-inf, highest=inf))
    is_a_level = entity.state_class or (base and base not in _MOST_AN_HOUR)
    return Plausibility("measurement") if is_a_level else Plausibility("unknown", most)
