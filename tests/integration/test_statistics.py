"""Long-term statistics, from a real recorder."""

import asyncio
import json
import logging
import subprocess
import time
from datetime import timedelta
from statistics import mean

import pytest
from homeassistant.components.recorder import statistics as recorder_statistics
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.home_copilot.client import SidecarClient
from custom_components.home_copilot.feed import feeder, fingerprints
from devtools.demo_home.life import Happening
from devtools.demo_home.past import async_record_past
from devtools.sidecar import COMMAND, REPOSITORY
from tests.integration.harness import LIGHT, add_entity, crash_the_recorded_run, exclusion_label, flip, until

HOUR, DAY = 3600, 86_400
GAS, ROOM, SECRET, ODD = "sensor.gas", "sensor.room_temperature", "sensor.secret", "sensor.odd"
FIRST_HOUR = (time.time() - 200 * DAY) // HOUR * HOUR
HOURS = 30 * 24


async def add_sensor(hass, entity_id, figures, unit, *, recorded_in=None, unit_class=None, first=FIRST_HOUR):
    is_meter = "sum" in figures[0]
    attributes = {
        "unit_of_measurement": unit,
        "state_class": "total_increasing" if is_meter else "measurement",
    }
    add_entity(
        hass, entity_id, "5000", attributes, original_device_class="gas" if is_meter else "temperature"
    )
    metadata = {"statistic_id": entity_id, "source": "recorder", "name": None, "has_sum": is_meter}
    metadata |= {"unit_of_measurement": recorded_in or unit, "unit_class": unit_class}
    metadata["mean_type"] = StatisticMeanType.NONE if is_meter else StatisticMeanType.ARITHMETIC
    rows = [{"start": dt_util.utc_from_timestamp(first + n * HOUR), **row} for n, row in enumerate(figures)]
    async_import_statistics(hass, metadata, rows)
    await async_wait_recording_done(hass)


def meter(hours):
    """Half a unit an hour, on a meter that is replaced on the tenth day."""
    return [{"sum": (n + 1) / 2, "state": (n % 240 + 1) / 2} for n in range(hours)]


def stored(copilot, entity_id):
    """Its hours, by column. They are packed, so only the sidecar's own Python can read them."""
    command = [COMMAND.with_name("python"), "-m", "tests.core.stored", copilot.sidecar.data, entity_id]
    return json.loads(subprocess.check_output(command, cwd=REPOSITORY))


def pages(copilot):
    return [body for route, body in copilot.sent if route == "statistics" and body]


def warnings(caplog):
    ours = (record for record in caplog.records if record.name == "custom_components.home_copilot")
    return [record.getMessage() for record in ours if record.levelno >= logging.WARNING]


async def test_old_statistics_answer_on_the_first_day_and_are_sent_once(hass, copilot, monkeypatch):
    monkeypatch.setattr(fingerprints, "PAGE_HOURS", 200)
    celsius = [{"min": 10, "mean": 20, "max": 30}] * 3
    await add_sensor(hass, GAS, meter(HOURS), "m³", unit_class="volume")
    await add_sensor(hass, ROOM, celsius, "°F", recorded_in="°C", unit_class="temperature")
    await add_sensor(hass, ODD, celsius, "lx", recorded_in="steps")
    await add_sensor(hass, SECRET, meter(3), "m³", unit_class="volume")

    await copilot.load(excluded_patterns=[SECRET])
    await until(lambda: any(page["hours"] for page in pages(copilot)))
    await copilot.kill_sidecar()
    await copilot.start_sidecar()
    await copilot.settle()

    assert stored(copilot, GAS)["used"] == [0.5] * HOURS
    room = stored(copilot, ROOM)
    assert (min(room["minimum"]), mean(room["mean"]), max(room["maximum"])) == pytest.approx((50, 68, 86))
    assert stored(copilot, ODD)["at"] == []
    assert SECRET not in copilot.everything_sent
    gas_pages = [tuple(page["synced"]) for page in pages(copilot) if page["entity_id"] == GAS]
    assert len(gas_pages) <= len(set(gas_pages)) + 1  # Only the page in flight may be repeated.

    day = dt_util.as_local(dt_util.utc_from_timestamp(FIRST_HOUR + 10 * DAY))
    hours_of_that_day = (
        dt_util.start_of_local_day(day + timedelta(days=1)).timestamp()
        - dt_util.start_of_local_day(day).timestamp()
    ) / HOUR
    answer = await copilot.call("ask", question=f"How much gas did we use on {day:%B} {day.day}, {day.year}?")
    assert (answer["status"], answer["value"]) == ("answered", hours_of_that_day / 2)


async def test_hours_since_the_oldest_recorded_state_take_no_statistics(hass, copilot):
    """Home Assistant also compiles statistics for hours in which it was off."""
    this_hour = time.time() // HOUR * HOUR
    readings = [Happening(this_hour - 5.5 * HOUR, GAS, "2.2"), Happening(this_hour - 5.4 * HOUR, GAS, "2.3")]
    await async_record_past(hass, readings, {})
    await add_sensor(hass, GAS, meter(10), "m³", unit_class="volume", first=this_hour - 10 * HOUR)
    await crash_the_recorded_run(hass)

    await copilot.set_up()

    assert stored(copilot, GAS)["at"] == [(this_hour - n * HOUR) * 1e6 for n in (10, 9, 8, 7)]


@pytest.mark.parametrize("rejected", ["statistics", "sync"])
async def test_a_rejected_request_is_logged_and_not_repeated_and_the_stream_goes_on(
    hass, copilot, monkeypatch, caplog, rejected
):
    await add_sensor(hass, GAS, meter(3), "m³", unit_class="volume")
    add_entity(hass, LIGHT)
    request = SidecarClient.request

    def misdirected(client, method, route, *args, **kwargs):
        return request(client, method, "unknown_route" if route == rejected else route, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(SidecarClient, "request", misdirected)
        await copilot.set_up()
        states = flip(hass, LIGHT, 2)
        await copilot.settle()

    [warning] = warnings(caplog)
    assert "rejected a part of the backfill" in warning
    assert "no such route" in warning
    assert copilot.sent.count(("unknown_route", None)) == 1
    assert copilot.stored.states(LIGHT) == states

    await copilot.kill_sidecar()
    await copilot.start_sidecar()
    await copilot.settle()

    assert (rejected, None) in copilot.sent
    assert len(stored(copilot, GAS)["at"]) == 3


async def test_a_rejected_sensor_is_logged_once_and_holds_up_no_other(hass, copilot, caplog):
    await add_sensor(hass, ODD, meter(3), "m³", recorded_in="steps")
    await add_sensor(hass, GAS, meter(3), "m³", unit_class="volume")
    await copilot.set_up()
    await copilot.kill_sidecar()
    await copilot.start_sidecar()
    await copilot.settle()

    assert sum(page["entity_id"] == ODD for page in pages(copilot)) > 1
    [warning] = warnings(caplog)
    assert f"The statistics of {ODD} are left out" in warning
    assert len(stored(copilot, GAS)["at"]) == 3


async def test_an_exclusion_holds_for_a_page_that_is_being_read(hass, copilot, monkeypatch):
    await add_sensor(hass, GAS, meter(3), "m³", unit_class="volume")
    read_hours = recorder_statistics.statistics_during_period

    async def exclude():
        er.async_get(hass).async_update_entity(GAS, labels=exclusion_label(hass))

    def excluded_while_reading(*args):
        asyncio.run_coroutine_threadsafe(exclude(), hass.loop).result()
        return read_hours(*args)

    monkeypatch.setattr(feeder, "GATHER_SECONDS", 3600)
    monkeypatch.setattr(recorder_statistics, "statistics_during_period", excluded_while_reading)
    await copilot.set_up()

    assert er.async_get(hass).async_get(GAS).labels
    assert pages(copilot) == []
