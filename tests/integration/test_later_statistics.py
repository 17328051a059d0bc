"""Statistics that belong to no entity, and those that change after they were sent."""

import time
from datetime import timedelta

import pytest
from homeassistant.components.recorder.db_schema import Statistics
from homeassistant.components.recorder.statistics import async_change_statistics_unit
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.home_copilot.feed import feeder, fingerprints, ledger, recorded, statistics
from tests.integration.harness import add_entity, add_statistics, rename, until

HOUR, PAGE = 3600, 200
GAS, SUPPLIER, SERIES = "sensor.gas", "tibber:consumption_7", "sensor.tibber__consumption_7"
# The start of a page.
FIRST = (time.time() // HOUR // PAGE - 10) * PAGE * HOUR
HOURS = 4 * PAGE


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(fingerprints, "PAGE_HOURS", PAGE)


@pytest.fixture
def next_check(copilot, monkeypatch):
    """Gives the pages that have hours. Moving the clock on instead would end the connection too."""
    timers = []

    def track(_hass, action, interval, **_):
        timers.extend([action] * (interval == feeder.STATISTICS_INTERVAL))
        return lambda: None

    async def check():
        await copilot.settle()
        timers[-1](dt_util.utcnow())
        await copilot.settle()
        pages = pages_with_hours(copilot)
        copilot.sent.clear()
        return pages

    monkeypatch.setattr(feeder, "async_track_time_interval", track)
    return check


def pages_with_hours(copilot):
    return [body for route, body in copilot.sent if route == "statistics" and body and body["hours"]]


def halves(count, after=0):
    return [{"sum": (n + 1) / 2, "state": 0.5} for n in range(after, after + count)]


async def add_gas(hass):
    add_entity(
        hass, GAS, "5000", {"unit_of_measurement": "m³", "state_class": "total", "device_class": "gas"}
    )
    await add_statistics(hass, GAS, halves(HOURS), "m³", unit_class="volume", first=FIRST)


async def add_supplier(hass, rows, first, statistic_id=SUPPLIER, name="Tibber consumption"):
    await add_statistics(hass, statistic_id, rows, "kWh", unit_class="energy", first=first, name=name)


async def adjust(hass, hour, amount):
    start = dt_util.utc_from_timestamp(FIRST + hour * HOUR)
    get_instance(hass).async_adjust_statistics(GAS, start, amount, "m³")
    await async_wait_recording_done(hass)


def numbers(pages):
    return [(page["synced"][0] - FIRST) // HOUR // PAGE for page in pages]


async def used_on(copilot, what, at):
    day = dt_util.as_local(dt_util.utc_from_timestamp(at))
    answer = await copilot.call(
        "ask", question=f"How much {what} did we use on {day:%B} {day.day}, {day.year}?"
    )
    return answer["value"]


async def test_an_adjustment_sends_its_page_alone_and_changes_the_answer(
    hass, copilot, monkeypatch, next_check
):
    monkeypatch.setattr(statistics, "ROWS_PER_RUN", 0)
    await add_gas(hass)
    await copilot.set_up()
    assert numbers(await next_check()) == [3, 2, 1, 0]
    assert await next_check() == []
    before = await used_on(copilot, "gas", FIRST + 300 * HOUR)

    await adjust(hass, 300, 7)

    assert numbers(await next_check()) == [1]
    assert await used_on(copilot, "gas", FIRST + 300 * HOUR) == before + 7


async def test_changes_that_leave_the_ends_alone_are_found_in_turn(hass, copilot, monkeypatch, next_check):
    await add_gas(hass)
    await copilot.set_up()
    await next_check()
    monkeypatch.setattr(statistics, "ROWS_PER_RUN", 0)
    await adjust(hass, 450, 40_000)
    await adjust(hass, 451, -40_000)
    assert await next_check() == []

    monkeypatch.setattr(statistics, "ROWS_PER_RUN", 1)

    assert numbers(await next_check()) == [2]


async def test_imported_and_converted_statistics_are_sent_again(hass, copilot, next_check):
    await add_gas(hass)
    await copilot.set_up()
    await next_check()

    await add_statistics(
        hass, GAS, [{"sum": 0}] * 3, "m³", unit_class="volume", first=FIRST - 2 * PAGE * HOUR
    )
    assert numbers(await next_check()) == [-2]

    await async_change_statistics_unit(hass, GAS, new_unit_of_measurement="L", old_unit_of_measurement="m³")
    await async_wait_recording_done(hass)
    pages = await next_check()
    assert set(numbers(pages)) == {3, 2, 1, 0, -2}
    assert (pages[0]["unit"], pages[0]["hours"][0]["used"]) == ("m³", pytest.approx(0.5))


async def test_a_restart_and_a_rename_send_nothing_again(
    hass, hass_storage, copilot, monkeypatch, next_check
):
    monkeypatch.setattr(ledger, "SAVE_SECONDS", 0)
    await add_gas(hass)
    await copilot.set_up()
    await next_check()
    await hass.config_entries.async_unload(copilot.entry.entry_id)
    await until(
        lambda: any(sent["outline"] for sent in hass_storage["home_copilot.statistics"]["data"].values())
    )
    del hass.data[next(key for key, value in hass.data.items() if isinstance(value, ledger.Ledger))]

    await hass.config_entries.async_setup(copilot.entry.entry_id)
    await copilot.settle()
    rename(hass, GAS, "sensor.gas_meter")
    await async_wait_recording_done(hass)

    assert await next_check() == []


async def test_a_recorder_that_lost_its_past_erases_nothing(hass, copilot, next_check):
    await add_gas(hass)
    await copilot.set_up()
    await next_check()
    before = await used_on(copilot, "gas", FIRST + 250 * HOUR)

    def lose():
        with session_scope(hass=hass) as session:
            session.query(Statistics).filter(Statistics.start_ts < FIRST + 350 * HOUR).delete()

    await get_instance(hass).async_add_executor_job(lose)

    assert [page["synced"][0] for page in await next_check()] == [FIRST + 350 * HOUR]
    assert await used_on(copilot, "gas", FIRST + 250 * HOUR) == before > 0


async def test_what_was_forgotten_does_not_return_with_a_correction(hass, copilot, next_check):
    await add_gas(hass)
    await copilot.set_up()
    await copilot.call("forget", entity_id=GAS, keep_learning=True)

    await adjust(hass, 300, 7)
    await next_check()

    assert await used_on(copilot, "gas", FIRST + 300 * HOUR) is None


@pytest.mark.parametrize("schemas", [recorded.KNOWN_SCHEMAS, ()])
async def test_a_suppliers_series_appears_and_its_late_hours_follow(
    hass, copilot, monkeypatch, schemas, next_check
):
    monkeypatch.setattr(recorded, "KNOWN_SCHEMAS", schemas)
    await copilot.set_up()
    first = (time.time() // HOUR - 24 * 8) * HOUR
    await add_supplier(hass, halves(24 * 3), first)
    await next_check()
    await add_supplier(hass, halves(24 * 4, after=24 * 3), first + 24 * 3 * HOUR)
    pages = await next_check()

    assert max(page["synced"][1] for page in pages) == first + 24 * 7 * HOUR
    assert await used_on(copilot, "electricity", first + 24 * 5 * HOUR) in (11.5, 12, 12.5)
    assert (await copilot.call("list_findings"))["findings"] == []


async def test_the_check_comes_by_itself(hass, copilot, monkeypatch):
    monkeypatch.setattr(feeder, "STATISTICS_INTERVAL", timedelta(seconds=2))
    await copilot.set_up()

    await add_supplier(hass, halves(3), FIRST)

    assert (await until(lambda: pages_with_hours(copilot)))[0]["entity_id"] == SERIES


async def test_such_a_series_is_described_and_judged_as_a_sensor(hass, copilot, next_check):
    await add_supplier(hass, halves(3), FIRST)
    await add_supplier(hass, halves(3), FIRST, "secret:one", "Secret one")
    await add_supplier(hass, halves(3), FIRST, "other:secret", "Secret two")
    await add_statistics(hass, "car:position", [{"mean": 52.1}], "°", name="Car latitude")
    await add_statistics(hass, "watch:count", [{"sum": 9000}], "steps", name="Robin steps")
    add_entity(hass, "person.robin", "home", {"friendly_name": "Robin"})

    await copilot.set_up(excluded_patterns=["secret:*", "sensor.other__*", "person.robin"])

    assert copilot.described(SERIES) == {
        "entity_id": SERIES,
        "statistic_id": SUPPLIER,
        "registry_id": SUPPLIER,
        "name": "Tibber consumption",
        "unit": "kWh",
        "device_class": "energy",
        "state_class": "total",
        "capabilities": ["power_metering"],
    }
    assert {body["entity_id"] for route, body in copilot.sent if route == "statistics" and body} == {SERIES}
    assert not any(word in copilot.everything_sent.lower() for word in ("secret", "robin", "watch"))

    await copilot.call("forget", entity_id=SERIES)
    await next_check()
    assert not copilot.stored.mentions("consumption_7")
