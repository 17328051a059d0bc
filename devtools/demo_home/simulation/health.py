"""Batteries that drain, connections that fail and updates that wait, and the sensors that suffer them."""

from random import Random
from typing import Final

from ..facts import Span
from ..layout import ENTITIES
from ..life import HOUR, MINUTE
from .timeline import Timeline, merged
from .weather import Weather

SEED: Final = 15
DAY: Final = 24 * HOUR
# The level at the end, and the percent that a day takes.
BATTERIES: Final = {
    "sensor.front_door_battery": (6, 0.55),
    "sensor.hallway_motion_battery": (71, 0.12),
    "sensor.patio_door_battery": (58, 0.25),
    "sensor.lywsd03mmc_7c1e_battery": (44, 0.2),
    "sensor.washing_machine_leak_battery": (93, 0.04),
    "sensor.herb_bed_battery": (62, 0.15),
}
CHANGED_BATTERY: Final = "sensor.trvzb_battery"
INTERNET: Final = "binary_sensor.fritz_box_7590_internet"
# How far through the past, at which hour, and for how many minutes.
INTERNET_OUTAGES: Final = ((0.2, 4.1, 6), (0.5, 14.6, 95), (0.78, 4.2, 4), (0.93, 20.3, 23))
FLAKY: Final = "sensor.0x00158d0004a7c3f2_temperature"
# How far through the past each came out, and its version.
UPDATES: Final = {
    "update.fritz_box_7590_firmware": (0.6, "8.20"),
    "update.washing_machine_firmware": (0.9, "1.7.1"),
}


def wear_devices(timeline: Timeline, weather: Weather) -> None:
    random = Random(SEED)
    _drain_batteries(timeline, random)
    _cut_the_internet(timeline)
    _garage_sensor(timeline, random, weather)
    _herb_bed(timeline, random)
    _patio_door(timeline, random)
    for at, _ in timeline.hours[::4]:
        timeline.report(at, "sensor.system_monitor_processor_temperature", f"{random.gauss(53, 2.5):.1f}")
    for entity_id, (share, version) in UPDATES.items():
        versions = {**ENTITIES[entity_id].attributes, "latest_version": version}
        timeline.report(timeline.clock(timeline.day_at(share), 5.3), entity_id, "on", versions)


def _drain_batteries(timeline: Timeline, random: Random) -> None:
    changed = timeline.facts.moments["battery_changed"] = timeline.clock(timeline.day_at(0.6), 19.2)
    timeline.report(changed, CHANGED_BATTERY, "100")
    for day in timeline.days:
        at = timeline.clock(day, 0 if day == timeline.days[0] else random.uniform(0, 23))
        for entity_id, (last, daily) in BATTERIES.items():
            timeline.report(at, entity_id, str(min(100, round(last + daily * (timeline.end - at) / DAY))))
        level = (9 if at < changed else 100) - 0.6 * (at - changed) / DAY
        timeline.report(at, CHANGED_BATTERY, str(min(100, max(1, round(level)))))


def _cut_the_internet(timeline: Timeline) -> None:
    starts = [
        (timeline.clock(timeline.day_at(share), hour), minutes) for share, hour, minutes in INTERNET_OUTAGES
    ]
    outages = timeline.facts.outages[INTERNET] = merged(
        [Span(at, at + minutes * MINUTE) for at, minutes in starts]
    )
    for start, end in outages:
        timeline.report(start, INTERNET, "off")
        timeline.report(end, INTERNET, "on")


def _garage_sensor(timeline: Timeline, random: Random, weather: Weather) -> None:
    """It is at the edge of the radio's reach."""
    for (at, _), outdoors in list(zip(timeline.hours, weather.celsius, strict=True))[::4]:
        timeline.report(at, FLAKY, f"{random.gauss(7 + 0.7 * outdoors, 0.2):.1f}")
    starts = [timeline.clock(day, random.uniform(1, 23)) for day in timeline.days for _ in range(2)]
    outages = merged([Span(at, at + random.uniform(5, 70) * MINUTE) for at in starts])
    timeline.drop_out(FLAKY, [outage for outage in outages if outage.end < timeline.end])


def _herb_bed(timeline: Timeline, random: Random) -> None:
    """It has been offline for some days."""
    moisture = 45.0
    for at, _ in timeline.hours[::12]:
        moisture = random.uniform(48, 60) if moisture < 30 else moisture - random.uniform(1, 4)
        timeline.report(at, "sensor.herb_bed_moisture", f"{moisture:.0f}")
    gone = Span(timeline.clock(timeline.day_at(0.92), 15.4), timeline.end)
    for entity_id in ("sensor.herb_bed_moisture", "sensor.herb_bed_battery"):
        timeline.drop_out(entity_id, [gone])


def _patio_door(timeline: Timeline, random: Random) -> None:
    for day in timeline.days:
        for earliest in (10, 15, 19):
            at = timeline.clock(day, earliest + random.uniform(0, 3))
            if random.random() < 0.6 and timeline.is_anyone_home(at):
                timeline.pulse(at, "binary_sensor.patio_door_door", random.uniform(15, 150))
