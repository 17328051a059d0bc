"""Three weeks of the demo home, read from each kind of recorder."""

from datetime import UTC, datetime, time, timedelta

import pytest
from homeassistant.helpers.recorder import get_instance

from devtools.demo_home.layout import DEVICES, PEOPLE
from devtools.demo_home.life import RAN, Happening, live
from devtools.demo_home.past import async_record_past
from tests.integration.harness import add_entity, crash_the_recorded_run
from tests.recorders.servers import MariaDB, PostgreSQL

END = datetime.combine(datetime.now(UTC) - timedelta(days=1), time(), UTC)
USER_IDS = {name: f"{number:032x}" for number, name in enumerate(PEOPLE, 1)}
SCENE = "input_select.scene"
# MariaDB takes some of these for equal, and a narrow character set loses others.
SCENES = ["Gemütlich", "Gemutlich", "gemutlich", "Kino 🎬", "50% 'hell'", "Straße", "Strasse"]


def sun_on(day):
    return [datetime.combine(day, time(hour), UTC).timestamp() for hour in (7, 18)]


def the_past():
    days = live(21, END, UTC, sun_on)
    scenes = [Happening(days[0].at + 60.000001 * n, SCENE, scene) for n, scene in enumerate(SCENES, 1)]
    return sorted(days + scenes, key=lambda happening: happening.at)


@pytest.fixture(scope="session")
def first_result():
    """Holds what the first recorder gave, for the others to match."""
    return {}


@pytest.mark.parametrize("database_server", [None, MariaDB, PostgreSQL], indirect=True)
async def test_every_recorder_gives_the_same_history_and_habits(hass, copilot, database_server, first_result):
    assert (
        get_instance(hass).dialect_name
        == (database_server.account if database_server else "sqlite:").split(":")[0]
    )
    past = the_past()
    await async_record_past(hass, past, USER_IDS)
    await crash_the_recorded_run(hass)
    last = {happening.entity_id: happening.state for happening in past if happening.state != RAN}
    lived = [(device.area, spec) for device in DEVICES for spec in device.entities if spec.entity_id in last]
    for area, spec in lived:
        attributes = {"unit_of_measurement": spec.unit} if spec.unit else {}
        state = last[spec.entity_id]
        add_entity(
            hass, spec.entity_id, state, attributes, area=area, original_device_class=spec.device_class
        )
    for entity_id in last.keys() - {spec.entity_id for _, spec in lived}:
        add_entity(hass, entity_id, last[entity_id])

    await copilot.set_up()

    changes = {
        entity_id: [change for change in copilot.stored.changes(entity_id) if change.at <= END.timestamp()]
        for entity_id in last
    }
    assert [change.state for change in changes[SCENE]] == SCENES[1:]
    for entity_id in (entity_id for entity_id in last if not entity_id.startswith("sensor.")):
        happened = [h for h in past if h.entity_id == entity_id and h.state != RAN][1:]
        assert [(change.state, change.at, change.user_id) for change in changes[entity_id]] == [
            (h.state, pytest.approx(h.at, abs=2e-6, rel=0), USER_IDS.get(h.person))
            for h in happened
            if h.state != "unavailable"
        ]
    assert {change.cause for of_one in changes.values() for change in of_one} == {
        "user",
        "automation",
        "device",
    }
    habits = await copilot.all_habits()
    result = {
        "changes": changes,
        "coverage": copilot.stored.coverage()[0],
        "habits": sorted((habit["description"], habit["status"], habit["confidence"]) for habit in habits),
    }
    assert len(habits) >= 5
    for name, part in result.items():
        assert part == first_result.setdefault(name, part), name
