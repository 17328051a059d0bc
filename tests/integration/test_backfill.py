"""Reading from a real recorder."""

import asyncio
import time

import pytest
from homeassistant.components.recorder.db_schema import StateAttributes, States
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance, session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done
from sqlalchemy import event
from sqlalchemy.dialects import mysql, postgresql
from sqlalchemy.exc import OperationalError

from custom_components.home_copilot.client import SidecarClient, UnreachableError
from custom_components.home_copilot.feed import recorded, upload
from custom_components.home_copilot.models import SyncState
from tests.integration.harness import (
    LIGHT,
    add_entity,
    add_hall_with_a_habit,
    crash_the_recorded_run,
    flip,
    hall_habit,
    until,
)


def light_changes(happenings):
    """The first row of an entity is a state that was found."""
    return [(h.state, pytest.approx(h.at, abs=1e-3)) for h in happenings if h.entity_id == LIGHT][1:]


async def test_the_first_set_up_reads_every_row_shows_progress_and_learns(hass, copilot, monkeypatch):
    monkeypatch.setattr(recorded, "PAGE_ROWS", 10)
    happenings = await add_hall_with_a_habit(hass)
    events = async_capture_events(hass, EVENT_STATE_CHANGED)

    await copilot.set_up()

    assert [(change.state, change.at) for change in copilot.stored.changes(LIGHT)] == light_changes(
        happenings
    )
    assert hall_habit(await copilot.habits())
    shown = [e.data["new_state"] for e in events if e.data["entity_id"] == "sensor.home_copilot_status"]
    progress = [state.attributes["progress"] for state in shown if state.state == "backfilling"]
    assert progress == sorted(progress)
    assert 10 <= len(set(progress)) <= 20
    assert "progress" not in shown[-1].attributes
    assert copilot.stored.coverage()[0][0] == pytest.approx(happenings[0].at, abs=1e-3)


async def test_an_interrupted_backfill_goes_on_where_it_was(hass, copilot, monkeypatch):
    monkeypatch.setattr(recorded, "PAGE_ROWS", 5)
    happenings = await add_hall_with_a_habit(hass)
    await copilot.load()
    await until(lambda: len(copilot.sent_items("changes")) > 100)

    await copilot.kill_sidecar()
    await copilot.start_sidecar()
    await copilot.settle()

    assert [(change.state, change.at) for change in copilot.stored.changes(LIGHT)] == light_changes(
        happenings
    )
    assert len(copilot.sent_items("changes")) < len(happenings) + 50
    assert hall_habit(await copilot.habits())


async def test_a_first_learning_that_is_cut_off_is_made_up_for(hass, copilot, sidecar, monkeypatch):
    await add_hall_with_a_habit(hass)
    learn = SidecarClient.learn

    async def learn_as_the_sidecar_dies(client):
        monkeypatch.setattr(SidecarClient, "learn", learn)
        sidecar.kill()
        raise UnreachableError("Server disconnected")

    monkeypatch.setattr(SidecarClient, "learn", learn_as_the_sidecar_dies)
    await copilot.load()
    await until(lambda: not sidecar.is_running)
    await copilot.start_sidecar()
    await copilot.settle()

    assert hall_habit(await copilot.habits())


@pytest.mark.parametrize("recorder_config", [{"commit_interval": 3600}])
async def test_rows_that_the_recorder_has_not_committed_yet_are_read_too(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    await hass.config_entries.async_unload(copilot.entry.entry_id)
    states = flip(hass, LIGHT, 5)

    await hass.config_entries.async_setup(copilot.entry.entry_id)
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states


async def test_a_backfill_that_resumes_misses_no_row_within_the_sidecars_rounding(hass, copilot, sidecar):
    light = add_entity(hass, "light.spot").entity_id
    now = time.time()
    hass.states.async_set(light, "on", timestamp=now)
    sidecar.api("events", {"synced": [0, now + 0.000001]})

    await copilot.set_up()

    assert copilot.stored.states(light) == ["on"]


async def test_rows_of_one_instant_are_not_lost_between_pages(hass, copilot, monkeypatch):
    monkeypatch.setattr(recorded, "PAGE_ROWS", 3)
    lights = [add_entity(hass, f"light.spot_{number}").entity_id for number in range(10)]
    now = time.time()
    for light in lights:
        hass.states.async_set(light, "on", timestamp=now)

    await copilot.set_up()

    assert [copilot.stored.states(light) for light in lights] == [["on"]] * 10


async def test_an_instant_with_more_rows_than_a_batch_holds_is_sent_in_parts(hass, copilot, monkeypatch):
    monkeypatch.setattr(upload, "BATCH_SIZE", 4)
    lights = [add_entity(hass, f"light.spot_{number}").entity_id for number in range(10)]
    now = time.time()
    for light in lights:
        hass.states.async_set(light, "on", timestamp=now)

    await copilot.set_up()

    assert [copilot.stored.states(light) for light in lights] == [["on"]] * 10
    assert max(len(body.get("changes", ())) for route, body in copilot.sent if route == "events") <= 4


async def test_rows_with_spoiled_attributes_or_no_context_still_count(hass, copilot):
    add_entity(hass, LIGHT)
    states = flip(hass, LIGHT, 3)
    await async_wait_recording_done(hass)

    def spoil():
        with session_scope(hass=hass) as session:
            session.query(StateAttributes).update({"shared_attrs": '{"cut off'})
            session.query(States).update({"context_id_bin": None})

    await get_instance(hass).async_add_executor_job(spoil)
    await copilot.set_up()

    assert [(change.state, change.cause) for change in copilot.stored.changes(LIGHT)] == [
        (state, "unknown") for state in states
    ]


async def test_the_time_after_a_crash_is_not_taken_for_covered(hass, copilot):
    happenings = await add_hall_with_a_habit(hass)
    await crash_the_recorded_run(hass)
    await copilot.set_up()

    before, after = copilot.stored.coverage()
    assert before == pytest.approx((happenings[0].at, happenings[-1].at), abs=1e-3)
    assert after[0] > dt_util.utcnow().timestamp() - 3600


async def test_an_unknown_schema_is_read_as_plain_history(hass, copilot, monkeypatch):
    monkeypatch.setattr(recorded, "KNOWN_SCHEMAS", ())
    monkeypatch.setattr(recorded, "HISTORY_PAGE_SECONDS", 0.2)
    add_entity(hass, LIGHT)
    states = []
    for _ in range(5):  # Spread over several pages.
        states += flip(hass, LIGHT, 3)
        await asyncio.sleep(0.1)

    await copilot.set_up()

    assert [(change.state, change.cause) for change in copilot.stored.changes(LIGHT)] == [
        (state, "unknown") for state in states
    ]


async def test_the_queries_suit_mariadb_and_postgresql(hass, copilot):
    """No such server runs here, but a statement in one dialect's own SQL would show."""
    await add_hall_with_a_habit(hass)
    await get_instance(hass).async_block_till_done()
    statements = []
    engine = get_instance(hass).engine
    event.listen(engine, "before_execute", lambda _connection, statement, *_: statements.append(statement))
    reader = recorded.reader_for(hass, [])

    await get_instance(hass).async_add_executor_job(reader.coverage, time.time())
    page = await get_instance(hass).async_add_executor_job(reader.page, 0, time.time())

    assert len(page.changes) > 100
    assert len(statements) >= 7
    for statement in statements:
        assert statement.is_select
        for dialect in (mysql, postgresql):
            assert str(statement.compile(dialect=dialect.dialect())).startswith("SELECT")


async def test_a_failing_recorder_is_asked_again(hass, copilot, monkeypatch):
    add_entity(hass, LIGHT)
    states = flip(hass, LIGHT, 3)
    page = recorded.TableReader.page

    def fail_once(*_):
        monkeypatch.setattr(recorded.TableReader, "page", page)
        raise OperationalError("SELECT", None, Exception("server has gone away"))

    monkeypatch.setattr(recorded.TableReader, "page", fail_once)
    await copilot.set_up()

    assert copilot.stored.states(LIGHT) == states


async def test_without_a_recorder_the_stream_works_alone(hass, copilot, monkeypatch):
    add_entity(hass, LIGHT)
    flip(hass, LIGHT, 2)
    with monkeypatch.context() as patch:
        patch.delitem(hass.data, DATA_INSTANCE)
        await copilot.set_up()
        states = flip(hass, LIGHT, 1)
        await copilot.settle()

    assert copilot.stored.states(LIGHT) == states


@pytest.mark.parametrize(
    ("synced", "not_before", "gaps"),
    [
        ([], None, [(0, 100)]),
        ([[40, 60], [0, 20]], 10, [(20, 40), (60, 100)]),
        ([[0, 99.9999]], 0, []),
        ([[150, 200]], 30, [(30, 100)]),
        ([], 120, []),
    ],
)
def test_gaps(synced, not_before, gaps):
    assert SyncState.from_json({"synced": synced, "not_before": not_before}).gaps(100) == gaps
