"""The temperature outdoors and the sunshine, and what reports them."""

import math
from random import Random
from typing import Final, NamedTuple

from ..life import BRIGHTEST_LUX, HOUR
from .timeline import Timeline, is_within

SEED: Final = 11


class Weather(NamedTuple):
    """Both have a value for each hour of the timeline."""

    celsius: list[float]
    # From 0 to 1, which is a clear noon in June.
    sunshine: list[float]


def make_weather(timeline: Timeline) -> Weather:
    random = Random(SEED)
    daylight = _daylight(timeline)
    sun_is_up = timeline.spans("sun.sun", "above_horizon")
    weather, spell = Weather([], []), 0.0
    for number, (at, _) in enumerate(timeline.hours):
        local = timeline.local(at)
        year = (local.timetuple().tm_yday + local.hour / 24) / 365 * 2 * math.pi
        spell = 0.99 * spell + random.gauss(0, 0.3)  # Mild and cold spells last some days.
        warmth = math.sin((local.hour - 9) / 24 * 2 * math.pi)
        celsius = 10.5 - 7.5 * math.cos(year - 0.35) + 2.5 * warmth + spell
        weather.celsius.append(celsius)
        weather.sunshine.append(daylight[number] * (0.65 - 0.35 * math.cos(year + 0.17)))
        timeline.report(at, "sensor.outdoor_temperature", f"{random.gauss(celsius, 0.15):.1f}")
        if number % 4 == 0:
            today = daylight[number - local.hour if number >= local.hour else 0 :][:24]
            forecast = {"temperature": round(celsius + 0.6, 1), "humidity": round(80 - 12 * warmth)}
            condition = _condition(max(today), is_within(sun_is_up, at))
            timeline.report(at, "weather.forecast_home", condition, forecast)
    return weather


def _daylight(timeline: Timeline) -> list[float]:
    """From the hallway's sensor, so that a dull day is dull for the solar panels too."""
    brightest = [0.0] * len(timeline.hours)
    for reading in timeline.lived("sensor.hallway_illuminance"):
        number = min(int((reading.at - timeline.start) // HOUR), len(brightest) - 1)
        brightest[number] = max(brightest[number], float(reading.state) / BRIGHTEST_LUX)
    return brightest


def _condition(brightest: float, is_day: bool) -> str:
    if brightest > 0.8:
        return "sunny" if is_day else "clear-night"
    return "partlycloudy" if brightest > 0.6 else "rainy" if 0.25 < brightest < 0.4 else "cloudy"
