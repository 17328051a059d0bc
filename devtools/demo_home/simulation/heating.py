"""Rooms that lose warmth to the weather, the thermostats that make up for it, and the boiler."""

import math
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import Final, NamedTuple

from ..facts import Span
from ..life import HOUR, MINUTE
from ..specs import Attributes
from .load import Load
from .timeline import Timeline, merged
from .weather import Weather

SEED: Final = 13
STEP_SECONDS: Final = 10 * MINUTE
STEPS_PER_HOUR: Final = HOUR // STEP_SECONDS
# A thermostat calls for heat so far below its set point, and until so far above.
SWING: Final = 0.4
# Without heating, a room comes to rest so much warmer than outdoors, within about so many hours.
FREE_WARMTH: Final = 4
COOLING_HOURS: Final = 45
SHOWER_WATTS: Final = 19_000


class Zone(NamedTuple):
    entity_id: str
    # From the local time, and whether anyone is home.
    set_point: Callable[[datetime, bool], float]
    degrees_per_hour: float
    watts: float
    room_sensor: str | None = None


def _living_room(local: datetime, is_anyone_home: bool) -> float:
    if not 6 <= local.hour < 22:
        return 17
    return 20.5 if is_anyone_home else 18


def _bathroom(local: datetime, _: bool) -> float:
    """So warm that it heats on summer mornings too."""
    return 24 if (6 <= local.hour < 8 if local.weekday() < 5 else 8 <= local.hour < 10) else 17


def _office(local: datetime, _: bool) -> float:
    return 20 if local.weekday() in (0, 2, 4) and 8 <= local.hour < 18 else 15


ZONES: Final = (
    Zone("climate.living_room", _living_room, 1.4, 6000, "sensor.living_room_temperature"),
    Zone("climate.bathroom_radiator", _bathroom, 2.6, 1400),
    Zone("climate.trvzb", _office, 1.8, 1800),
)


def heat(timeline: Timeline, weather: Weather) -> Load:
    """Return the power of the gas that the boiler burns."""
    random = Random(SEED)
    steps = range(int(timeline.start), math.ceil(timeline.end), STEP_SECONDS)
    moments = [(at, timeline.local(at), timeline.is_anyone_home(at)) for at in steps]
    demands = [(span, SHOWER_WATTS * 1.0) for span in showers(timeline)]
    for zone in ZONES:
        spans = timeline.facts.heating[zone.entity_id] = _regulate(timeline, weather, zone, moments)
        demands += [(span, zone.watts) for span in spans]
    _report_boiler(timeline, random, merged([span for span, _ in demands]))
    _report_bedroom(timeline, random, weather)

    burner = Load(timeline.start)
    edges = [edge for (start, end), watts in demands for edge in ((start, watts), (end, -watts))]
    for at, change in sorted(edges):
        burner.step(at, burner.watts[-1] + change)
    return burner


def showers(timeline: Timeline) -> list[Span]:
    """Each ends when the mirror has misted up."""
    damp = [reading.at for reading in timeline.lived("sensor.bathroom_humidity") if float(reading.state) > 65]
    return [Span(at - 5 * MINUTE, at) for at in damp]


def _regulate(
    timeline: Timeline, weather: Weather, zone: Zone, moments: list[tuple[int, datetime, bool]]
) -> list[Span]:
    celsius, is_heating = max(18, weather.celsius[0] + FREE_WARMTH), False
    spans, shown, told = [], 0.0, None
    for number, (at, local, is_anyone_home) in enumerate(moments):
        set_point = zone.set_point(local, is_anyone_home)
        is_heating = celsius < set_point + (SWING if is_heating else -SWING)
        if is_heating:
            spans.append(Span(at, at + STEP_SECONDS))
        if (is_heating, set_point) != told or abs(celsius - shown) >= 1:
            shown, told = round(celsius, 1), (is_heating, set_point)
            action = "heating" if is_heating else "idle"
            now: Attributes = {
                "hvac_action": action,
                "current_temperature": shown,
                "temperature": float(set_point),
            }
            timeline.report(at, zone.entity_id, "heat", now)
        if zone.room_sensor and number % STEPS_PER_HOUR == 0:
            timeline.report(at, zone.room_sensor, f"{celsius - 0.3:.1f}")  # It hangs on an outer wall.
        hour = number // STEPS_PER_HOUR
        loss = (celsius - weather.celsius[hour] - FREE_WARMTH) / COOLING_HOURS
        gain = zone.degrees_per_hour * is_heating + 0.2 * weather.sunshine[hour]
        celsius += (gain - loss) / STEPS_PER_HOUR
    return timeline.clipped(merged(spans))


def _report_boiler(timeline: Timeline, random: Random, burning: list[Span]) -> None:
    flow = "sensor.boiler_flow_temperature"
    timeline.facts.flame = burning
    next_starts = [*(span.start for span in burning), timeline.end][1:]
    for (start, end), next_start in zip(burning, next_starts, strict=True):
        timeline.pulse(start, "binary_sensor.boiler_flame", end - start)
        timeline.report(start + 3 * MINUTE, flow, f"{random.gauss(56, 3):.1f}")
        if (cooled := end + 15 * MINUTE) < next_start:
            timeline.report(cooled, flow, f"{random.gauss(29, 2):.1f}")


def _report_bedroom(timeline: Timeline, random: Random, weather: Weather) -> None:
    """It has no thermostat, and lives on the warmth of the other rooms."""
    for (at, _), outdoors in list(zip(timeline.hours, weather.celsius, strict=True))[::4]:
        celsius = random.gauss(16.2 + 0.28 * outdoors, 0.15)
        humidity = random.gauss(58 if timeline.local(at).hour < 9 else 50, 1.5)
        timeline.report(at, "sensor.lywsd03mmc_7c1e_temperature", f"{celsius:.1f}")
        timeline.report(at, "sensor.lywsd03mmc_7c1e_humidity", f"{humidity:.0f}")
