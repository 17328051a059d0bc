"""What a user sees when the sidecar's machine fails, and that nothing is missing afterwards."""

import resource
import sqlite3
import time
from contextlib import closing

import pytest

from custom_components.home_copilot.feed import live
from devtools.demo_home.life import Happening
from devtools.demo_home.past import async_record_past
from devtools.process import REPOSITORY
from devtools.sidecar import COMMAND
from tests.integration.harness import CONNECTED, LIGHT, add_entity, flip, until

DAY = 86_400


@pytest.fixture(autouse=True)
def _no_bytecode(monkeypatch):
    """Python would keep a cache file that a limit on file sizes has cut short."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def message_of(copilot, repair):
    return copilot.repairs[repair].translation_placeholders["message"]


def execute(sidecar, sql):
    with closing(sqlite3.connect(sidecar.data / "home-copilot.db")) as db, db:
        return db.execute(sql).fetchall()


async def test_a_day_without_the_sidecar_in_which_home_assistant_restarted(
    hass, copilot, sidecar, monkeypatch
):
    """Its first hours are only in the recorder, and its last overflow the queue."""
    monkeypatch.setattr(live, "CAPACITY", 10)
    went_down = time.time() - DAY
    day = [Happening(went_down + (hour - 2.5) * 3600, LIGHT, ("off", "on")[hour % 2]) for hour in range(25)]
    known = [{"entity_id": LIGHT, "state": each.state, "at": each.at} for each in day[:3]]
    known[0]["initial"] = True
    sidecar.api("events", {"changes": known, "synced": [0, went_down]})
    sidecar.kill()
    await async_record_past(hass, day, {})
    add_entity(hass, LIGHT)
    await copilot.load()
    since_the_restart = flip(hass, LIGHT, 30)

    await copilot.start_sidecar()
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == [each.state for each in day[1:]] + since_the_restart
    assert len(sidecar.api("sync")["synced"]) == 1


async def test_a_damaged_database_is_a_repair_and_is_filled_again(hass, copilot, sidecar):
    add_entity(hass, LIGHT)
    add_entity(hass, "switch.private")
    await copilot.set_up()
    states = flip(hass, LIGHT, 4)
    flip(hass, "switch.private", 2)
    await copilot.call("forget", entity_id="switch.private")
    await copilot.settle()
    [(page,)] = execute(sidecar, "SELECT rootpage FROM sqlite_master WHERE name = 'changes'")
    await hass.async_add_executor_job(sidecar.stop)
    with (sidecar.data / "home-copilot.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    states += flip(hass, LIGHT, 3)

    await copilot.start_sidecar()
    await until(lambda: "database_damaged" in copilot.repairs)
    await copilot.settle()

    assert "home-copilot.db.damaged-1" in message_of(copilot, "database_damaged")
    assert copilot.stored.states(LIGHT) == states
    await copilot.call("forget", damaged_copies=True)
    await until(lambda: not copilot.repairs)
    assert not copilot.stored.mentions("switch.private")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits another process")
async def test_a_full_disk_is_a_repair_until_there_is_room(hass, copilot, sidecar):
    def leave_room(size):
        resource.prlimit(sidecar.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    add_entity(hass, LIGHT)
    await copilot.set_up()
    leave_room(4096)
    states = flip(hass, LIGHT, 5)

    await until(lambda: "storage_failed" in copilot.repairs)
    assert hass.states.is_state(CONNECTED, "on")
    leave_room(resource.RLIM_INFINITY)

    await until(lambda: copilot.stored.states(LIGHT) == states and not copilot.repairs)


async def test_a_newer_releases_database_is_a_repair_at_once(copilot, sidecar):
    sidecar.kill()
    execute(
        sidecar, "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('home', 'not_written_yet')"
    )
    await copilot.start_sidecar()
    await copilot.load()

    [repair] = await until(lambda: copilot.repairs)

    assert "Update Home CoPilot" in message_of(copilot, repair)


async def test_what_a_slow_clock_refused_is_read_back_once_it_is_right(hass, copilot, sidecar, tmp_path):
    (clock := tmp_path / "clock").write_text(str(-3650 * DAY))
    sidecar.kill()
    altered = [COMMAND.with_name("python"), "-m", "tests.core.faults.altered"]
    await hass.async_add_executor_job(
        lambda: sidecar.start(altered, PYTHONPATH=str(REPOSITORY), SHIFTED_CLOCK=str(clock))
    )
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 4)
    await copilot.settle()
    await until(lambda: "future_events" in copilot.repairs)
    assert copilot.stored.states(LIGHT) == []

    (draft := tmp_path / "draft").write_text("0")
    draft.replace(clock)
    states += flip(hass, LIGHT, 1)

    await until(lambda: copilot.stored.states(LIGHT) == states and not copilot.repairs)
