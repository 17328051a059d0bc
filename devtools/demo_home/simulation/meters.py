"""Electricity, gas and water, hour by hour. In each hour, what comes into the home equals what is used."""

import math
from datetime import datetime
from random import Random
from typing import Final

from ..facts import Span
from ..life import HOUR, MINUTE
from ..tariffs import BATTERY_KWH, COST_SENSORS, EXPORT_PRICE, EXPORTS, GAS, GAS_PRICE, IMPORTS, PRICE
from .heating import showers
from .load import Load
from .timeline import Timeline
from .weather import Weather

SEED: Final = 14
SOLAR: Final = "sensor.se4000h_lifetime_energy"
CHARGED: Final = "sensor.home_battery_charged"
DISCHARGED: Final = "sensor.home_battery_discharged"
WATER: Final = "sensor.watermeter_total"
# What the meters showed when the past began.
FIRST_READINGS: Final = {
    IMPORTS[0]: 8412.337,
    IMPORTS[1]: 6105.902,
    EXPORTS[0]: 1288.04,
    EXPORTS[1]: 3120.561,
    SOLAR: 9874.2,
    CHARGED: 1402.6,
    DISCHARGED: 1255.1,
    GAS: 3921.448,
    WATER: 512.306,
    "sensor.laundry_circuit_energy": 655.4,
}
# The appliances that have a meter, with its first reading.
PLUGS: Final = {
    "washing_machine": 214.37,
    "tumble_dryer": 301.82,
    "freezer": 388.05,
    "tv_corner": 172.6,
    "ts011f": 41.13,
    "car_charger": 3310.4,
}
# What has a switch but no meter.
SWITCHED_WATTS: Final = {
    "switch.coffee_machine": 1250,
    "switch.towel_rail": 400,
    "switch.office_monitor": 110,
}
LITRES_PER_RUN: Final = {"washing_machine": 52, "ts011f": 38, "dishwasher": 11}
SOLAR_PEAK_KW: Final = 3.6
BATTERY_KW: Final = 2.0
BATTERY_RESERVE_KWH: Final = 0.5
# It lags behind kettles and clouds, so some of each surplus and each lack is left to the grid.
BATTERY_SHARE: Final = 0.8
CHARGING_EFFICIENCY: Final = 0.9
KWH_PER_M3_OF_GAS: Final = 9.77
# A meter reports just before the hour ends, so that its step falls into that hour and has that hour's price.
EARLY_SECONDS: Final = 0.5


def read_meters(timeline: Timeline, weather: Weather, loads: dict[str, Load], burner: Load) -> None:
    random, hours, hourly = Random(SEED), timeline.hours, timeline.facts.hourly
    drawn = {name: load.hourly(hours) for name, load in loads.items()}
    hourly["home"] = _added(_unmetered(timeline, random), *drawn.values())
    hourly[SOLAR] = [
        SOLAR_PEAK_KW * sunshine**1.5 * _length(hour)
        for hour, sunshine in zip(hours, weather.sunshine, strict=True)
    ]
    _balance(timeline)
    hourly["sensor.laundry_circuit_energy"] = _added(drawn["washing_machine"], drawn["tumble_dryer"])
    hourly[GAS] = [kwh / KWH_PER_M3_OF_GAS for kwh in burner.hourly(hours)]
    hourly[WATER] = _water(timeline, random)
    _set_prices(timeline, random, weather)

    for entity_id, first in FIRST_READINGS.items():
        _count(timeline, entity_id, first, digits=2 if entity_id.endswith("circuit_energy") else 3)
    for entity_id in COST_SENSORS.values():
        _count(timeline, entity_id, 0, digits=4)
    for name, first in PLUGS.items():
        hourly[f"sensor.{name}_energy"] = drawn[name]
        _count_at_plug(timeline, name, loads[name], first)
    _glitch(timeline)


def _unmetered(timeline: Timeline, random: Random) -> list[float]:
    """The fridge, the router, lamps and cooking."""
    used = []
    for hour in timeline.hours:
        clock = timeline.local(hour.start).hour
        is_busy = clock >= 7 and timeline.is_anyone_home(hour.start)
        kw = 0.11 + is_busy * (0.9 if clock == 18 else 0.12)
        used.append(kw * random.uniform(0.8, 1.25) * _length(hour))
    for entity_id, watts in SWITCHED_WATTS.items():
        load = Load(timeline.start)
        for start, end in timeline.spans(entity_id):
            load.play(start, [(end - start, watts)])
        used = _added(used, load.hourly(timeline.hours))
    return used


def _balance(timeline: Timeline) -> None:
    """The battery takes what the sun has to spare and covers what is lacking. The grid does the rest."""
    hourly = timeline.facts.hourly
    hourly.update({meter: [0.0] * len(timeline.hours) for meter in (*IMPORTS, *EXPORTS, CHARGED, DISCHARGED)})
    stored = BATTERY_RESERVE_KWH
    for number, hour in enumerate(timeline.hours):
        local, most = timeline.local(hour.start), BATTERY_KW * _length(hour)
        lacking = hourly["home"][number] - hourly[SOLAR][number]
        offered = max(0.0, -lacking * BATTERY_SHARE)
        # In the dark months it fills up at night, and keeps that for the day.
        is_saving = not 3 <= local.month <= 10 and local.hour < 7
        if is_saving and local.hour in (3, 4):
            offered = most
        charged = max(0.0, min(offered, most, (BATTERY_KWH - stored) / CHARGING_EFFICIENCY))
        discharged = (
            0.0 if is_saving else max(0.0, min(lacking * BATTERY_SHARE, most, stored - BATTERY_RESERVE_KWH))
        )
        stored += charged * CHARGING_EFFICIENCY - discharged
        from_grid, tariff = lacking + charged - discharged, _tariff(local)
        hourly[CHARGED][number], hourly[DISCHARGED][number] = charged, discharged
        hourly[(IMPORTS if from_grid > 0 else EXPORTS)[tariff]][number] = abs(from_grid)
        for entity_id, kwh in (
            ("sensor.electricity_meter_power", from_grid),
            ("sensor.se4000h_ac_power", hourly[SOLAR][number]),
            ("sensor.home_battery_power", discharged - charged),
        ):
            timeline.report(hour.start, entity_id, str(round(kwh * 1000 / _length(hour))))
        level = str(round(100 * stored / BATTERY_KWH))
        timeline.report(hour.end - EARLY_SECONDS, "sensor.home_battery_state_of_charge", level)


def _tariff(local: datetime) -> int:
    """The first is for nights and weekends."""
    return int(local.weekday() < 5 and 7 <= local.hour < 23)


def _water(timeline: Timeline, random: Random) -> list[float]:
    uses = [(shower.start, random.uniform(45, 75)) for shower in showers(timeline)]
    uses += [(visit.start, 8) for visit in timeline.spans("light.bathroom")]
    uses += [(visit.start, random.uniform(1, 9)) for visit in timeline.spans("binary_sensor.kitchen_motion")]
    uses += [
        (run.start, litres) for name, litres in LITRES_PER_RUN.items() for run in timeline.facts.runs[name]
    ]
    used = [0.0] * len(timeline.hours)
    for at, litres in uses:
        used[min(int((at - timeline.start) // HOUR), len(used) - 1)] += litres / 1000
    return used


def _set_prices(timeline: Timeline, random: Random, weather: Weather) -> None:
    """Electricity is dear at breakfast and at supper, and cheap at night and in sunshine."""
    facts, market = timeline.facts, 0.0
    for hour, sunshine in zip(timeline.hours, weather.sunshine, strict=True):
        clock = timeline.local(hour.start).hour
        market = 0.97 * market + random.gauss(0, 0.005)
        peaks = 0.06 * math.exp(-(((clock - 8) / 2) ** 2)) + 0.12 * math.exp(-(((clock - 18.5) / 2.5) ** 2))
        facts.prices.append(round(0.23 + market + peaks - 0.1 * sunshine, 2))
        timeline.report(hour.start, PRICE, f"{facts.prices[-1]:.2f}")
    for meter, cost_sensor in COST_SENSORS.items():
        fixed = [GAS_PRICE if meter == GAS else EXPORT_PRICE] * len(timeline.hours)
        priced = zip(facts.hourly[meter], facts.prices if meter in IMPORTS else fixed, strict=True)
        facts.hourly[cost_sensor] = [amount * price for amount, price in priced]


def _count(timeline: Timeline, entity_id: str, reading: float, digits: int) -> None:
    timeline.report(timeline.start, entity_id, f"{reading:.{digits}f}")
    for hour, amount in zip(timeline.hours, timeline.facts.hourly[entity_id], strict=True):
        if amount:
            reading += amount
            timeline.report(hour.end - EARLY_SECONDS, entity_id, f"{reading:.{digits}f}")


def _count_at_plug(timeline: Timeline, name: str, load: Load, first: float) -> None:
    """It also reports when a programme ends, which a freezer does too often."""
    ends = [hour.end for hour in timeline.hours]
    ends += [] if name == "freezer" else [run.end + MINUTE for run in timeline.facts.runs[name]]
    timeline.report(timeline.start, f"sensor.{name}_energy", f"{first:.2f}")
    for at in ends:
        timeline.report(at - EARLY_SECONDS, f"sensor.{name}_energy", f"{first + load.kwh_until(at):.2f}")


def _glitch(timeline: Timeline) -> None:
    """The water meter shows zero for a moment. Its state class lets Home Assistant net that out."""
    hour = timeline.clock(timeline.day_at(0.65), 14)
    at = timeline.facts.moments["water_meter_glitch"] = hour + 21 * MINUTE
    reading = FIRST_READINGS[WATER] + timeline.facts.total(WATER, timeline.start, hour)
    timeline.report(at, WATER, "0.000")
    timeline.report(at + 40, WATER, f"{reading:.3f}")


def _length(hour: Span) -> float:
    return (hour.end - hour.start) / HOUR


def _added(*series: list[float]) -> list[float]:
    return [sum(amounts) for amounts in zip(*series, strict=True)]
