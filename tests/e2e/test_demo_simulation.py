"""The demo's past holds together, whenever it is made. Nothing is booted for this."""

from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from astral import Observer, sun

from devtools.demo_home.facts import HOUR, Facts, seconds_within
from devtools.demo_home.layout import ENTITIES
from devtools.demo_home.simulation import simulate
from devtools.demo_home.tariffs import EXPORTS, IMPORTS

ZONE = ZoneInfo("Europe/Amsterdam")
WEEK = 7 * 24 * HOUR
STARTS = {
    "as a year begins": (56, "2027-01-01 00:00:00.2"),
    "as the clocks have gone forward": (56, "2027-03-28 03:00:00"),
    "on a summer Saturday": (56, "2027-08-07 11:17:00"),
    "after the clocks went back": (56, "2027-11-10 19:59:59.9"),
    "in a young home": (2, "2028-02-29 06:40:00"),
}


def sun_on(day):
    amsterdam = Observer(52.37, 4.89)
    return sun.sunrise(amsterdam, day).timestamp(), sun.sunset(amsterdam, day).timestamp()


@pytest.fixture(scope="module", params=STARTS.values(), ids=STARTS)
def past(request):
    days, now = request.param
    happenings, facts = simulate(days, datetime.fromisoformat(now).replace(tzinfo=ZONE), ZONE, sun_on)
    by_entity = {}
    for happening in happenings:
        by_entity.setdefault(happening.entity_id, []).append(happening)
    return by_entity, facts


def test_the_past_is_in_order_and_of_modest_size(past):
    by_entity, facts = past
    assert by_entity.keys() >= ENTITIES.keys()
    assert sum(map(len, by_entity.values())) < 40_000
    for entity_id, changes in by_entity.items():
        assert facts.start <= changes[0].at <= changes[-1].at < facts.end, entity_id
        assert all(earlier.at < later.at for earlier, later in pairwise(changes)), entity_id


def test_in_each_hour_the_electricity_that_comes_in_is_used(past):
    hourly = past[1].hourly
    sources = (*IMPORTS, "sensor.se4000h_lifetime_energy", "sensor.home_battery_discharged")
    sinks = (*EXPORTS, "home", "sensor.home_battery_charged")
    metered = [f"sensor.{name}_energy" for name in ("laundry_circuit", "freezer", "tv_corner", "car_charger")]

    def added(keys):
        return [sum(amounts) for amounts in zip(*map(hourly.get, keys), strict=True)]

    assert added(sources) == pytest.approx(added(sinks))
    assert all(part < whole for part, whole in zip(added(metered), hourly["home"], strict=True))
    assert min(map(min, hourly.values())) >= 0


def test_meters_show_the_true_amounts_and_only_one_ever_falls(past):
    by_entity, facts = past
    falls = []
    for entity_id in facts.hourly.keys() - {"home"}:
        readings = [(change.at, float(change.state)) for change in by_entity[entity_id]]
        assert readings[-1][1] - readings[0][1] == pytest.approx(sum(facts.hourly[entity_id]), abs=0.011)
        falls += [at for (_, before), (at, after) in pairwise(readings) if after < before]
    assert falls == [facts.moments["water_meter_glitch"]]


def test_the_true_runs_and_heating_show_in_what_is_reported(past):
    by_entity, facts = past
    for run in facts.runs["washing_machine"]:
        watts = [
            float(c.state)
            for c in by_entity["sensor.washing_machine_power"]
            if run.start <= c.at <= run.end + 1
        ]
        assert (max(watts) > 1900, min(watts[:-1]) < 3, watts[-1]) == (True, True, 0.4)
    states = by_entity["sensor.dishwasher_operation_state"]
    assert [c.at for c in states if c.state == "run"] == [run.start for run in facts.runs["dishwasher"]]
    for entity_id, spans in facts.heating.items():
        changes = by_entity[entity_id]
        ends = [*(change.at for change in changes[1:]), facts.end]
        lasted = [
            end - c.at
            for c, end in zip(changes, ends, strict=True)
            if c.attributes["hvac_action"] == "heating"
        ]
        assert sum(lasted) == pytest.approx(seconds_within(spans, facts.start, facts.end))


def test_each_season_has_runs_heating_and_faults(past):
    by_entity, facts = past
    assert all(facts.start < at < facts.end for at in facts.moments.values())
    assert float(by_entity["sensor.front_door_battery"][-1].state) < 10
    assert by_entity["sensor.herb_bed_moisture"][-1].state == "unavailable"
    assert by_entity["update.fritz_box_7590_firmware"][-1].state == "on"
    if facts.end - facts.start > 4 * WEEK:
        assert min(map(sum, facts.hourly.values())) > 0
        assert min(map(len, facts.runs.values())) >= 10
        assert seconds_within(facts.heating["climate.bathroom_radiator"], facts.end - 2 * WEEK, facts.end) > 0
        first, last = (
            facts.total("sensor.freezer_energy", at, at + WEEK) for at in (facts.start, facts.end - WEEK)
        )
        assert last > 1.5 * first


def test_the_facts_come_back_from_their_file(past, tmp_path):
    past[1].write(tmp_path)
    read = Facts.read(tmp_path)
    assert read == past[1]
    assert read.runs["freezer"][0].kwh > 0
