"""A file that a real recorder wrote is imported in the end-to-end tests. These cover the rarer rows."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

import pytest

from copilot_core.copilot import CopilotError
from copilot_core.history.importers.recorder import read_recorder
from copilot_core.history.importers.source import ImportSource
from copilot_core.times import SECOND
from tests.core.sample_home import START, ZONE, ids, recent_changes

CONTEXT = "context_id_bin, context_parent_id_bin, context_user_id_bin"
SCHEMA = f"""
    CREATE TABLE states (state_id INTEGER PRIMARY KEY, metadata_id, state, last_updated_ts, last_changed_ts,
                         old_state_id, attributes_id, {CONTEXT});
    CREATE TABLE states_meta (metadata_id, entity_id);
    CREATE TABLE state_attributes (attributes_id, shared_attrs);
    CREATE TABLE events (event_type_id, data_id, time_fired_ts, {CONTEXT});
    CREATE TABLE event_types (event_type_id, event_type);
    CREATE TABLE event_data (data_id, shared_data);
    CREATE TABLE recorder_runs (start, "end", closed_incorrect);
    CREATE TABLE statistics_meta (id, statistic_id, unit_of_measurement, name, has_sum);
    CREATE TABLE statistics (metadata_id, start_ts, min, max, mean, state, sum);
"""
HALL, AUTOMATION = "light.hall", "automation.hall_light"


def add_state(db, entity_id, value, after, context=0, user=None, first=False, changed=None, **attributes):
    db.execute(
        "INSERT INTO states_meta SELECT ?1, ?1 WHERE ?1 NOT IN (SELECT entity_id FROM states_meta)",
        [entity_id],
    )
    number = db.execute("SELECT count(*) + 1 FROM state_attributes").fetchone()[0]
    db.execute("INSERT INTO state_attributes VALUES (?, ?)", [number, json.dumps(attributes)])
    row = [entity_id, value, START + after, changed, None if first else 1, number]
    db.execute(
        "INSERT INTO states VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
        [*row, (context or number).to_bytes(16), user],
    )


def add_run(db, start, end, crashed=False):
    times = [None if at is None else str(datetime.fromtimestamp(START + at, UTC))[:19] for at in (start, end)]
    db.execute("INSERT INTO recorder_runs VALUES (?, ?, ?)", [*times, crashed])


def add_statistics(db, statistic_id, unit, hours, name=None):
    """`hours` gives a mean, or a reading and a sum, by the hours since the start."""
    is_meter = isinstance(next(iter(hours.values())), tuple)
    db.execute(
        "INSERT INTO statistics_meta VALUES (?1, ?1, ?2, ?3, ?4)", [statistic_id, unit, name, is_meter]
    )
    for hour, value in hours.items():
        figures = (None, None, None, *value) if is_meter else (value - 1, value + 1, value, None, None)
        row = [statistic_id, START + hour * 3600, *figures]
        db.execute("INSERT INTO statistics VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def batches_of(path):
    return list(read_recorder(ImportSource(path)).batches)


def changes_of(path):
    return [change for batch in batches_of(path) for change in batch.changes]


def coverage_of(path):
    return {
        batch.covered_entity_id: [tuple(at / SECOND - START for at in span) for span in batch.coverage]
        for batch in batches_of(path)
        if batch.coverage
    }


def figures_of(path, entity_id):
    return {
        (each.start / SECOND - START) / 3600: each[2:]
        for batch in batches_of(path)
        for series in batch.statistics
        for each in series.figures
        if series.entity_id == entity_id
    }


@pytest.fixture
def blank(tmp_path):
    path = tmp_path / "home-assistant_v2.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; {SCHEMA}")
        yield path, db


@pytest.fixture
def recorder(blank):
    path, db = blank
    state = partial(add_state, db)
    state(AUTOMATION, "on", 1, first=True)
    state(HALL, "off", 2, first=True)
    state("sensor.phone_geocoded_location", "1 Example Street", 3, first=True)
    state(HALL, "on", 10, user=bytes.fromhex("ab" * 16))
    state(HALL, "on", 11, changed=START + 10, supported_features=4)
    state(HALL, "off", 21, context=777, friendly_name="Corridor lamp")
    db.execute("INSERT INTO event_types VALUES (1, 'automation_triggered')")
    db.execute(
        "INSERT INTO event_data VALUES (1, ?)",
        [json.dumps({"entity_id": AUTOMATION, "source": "time pattern"})],
    )
    db.execute("INSERT INTO events VALUES (1, 1, ?, ?, NULL, NULL)", [START + 20, (777).to_bytes(16)])
    return path, db


@pytest.mark.parametrize("still_open", [False, True])
def test_rows_names_and_causes_are_read_and_the_file_is_left_alone(empty, recorder, still_open):
    path, connection = recorder
    if not still_open:
        connection.close()
    before = sorted(path.parent.glob("home-assistant*")), path.read_bytes()
    (report,) = empty.import_files([path])["files"]
    assert (report["kind"], report["stored"], report["refused"]) == ("recorder", 4, 1)
    assert [change["cause"] for change in recent_changes(empty, HALL)] == [
        {"kind": "user", "probable": False, "user_id": "ab" * 16},
        {"kind": "automation", "probable": False, "entity_id": AUTOMATION, "trigger_kind": "time_pattern"},
    ]
    assert empty.search("corridor lamp").results[0]["name"] == "Corridor lamp"
    assert ids(empty.search("geocoded")) == []
    assert (sorted(path.parent.glob("home-assistant*")), path.read_bytes()) == before


def test_a_light_that_a_template_automation_dims_to_nothing(empty, recorder):
    path, db = recorder
    run = {"entity_id": AUTOMATION, "source": f"{HALL} via template"}
    call = {"domain": "light", "service": "turn_on", "service_data": {"entity_id": HALL, "brightness": "0"}}
    db.execute("UPDATE event_data SET shared_data = ?", [json.dumps(run)])
    db.execute("INSERT INTO event_types VALUES (2, 'call_service')")
    db.execute("INSERT INTO event_data VALUES (2, ?)", [json.dumps(call)])
    db.execute("INSERT INTO events VALUES (2, 2, ?, ?, NULL, NULL)", [START + 20.5, (777).to_bytes(16)])
    empty.import_files([path])
    cause = recent_changes(empty, HALL)[-1]["cause"]
    assert (cause["entity_id"], cause["trigger_entity_id"]) == (AUTOMATION, HALL)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("states", "not a Home Assistant recorder"),
        ("states_meta", "before Home Assistant 2023.4"),
        ("events", "no such table"),
    ],
)
def test_another_database_is_refused(empty, recorder, table, message):
    path, connection = recorder
    connection.execute(f"DROP TABLE {table}")
    with pytest.raises(CopilotError, match=message):
        empty.import_files([path])
    assert empty.status()["events"] == 0


def test_a_run_that_began_before_the_clock_was_set_counts_from_its_first_state(recorder):
    path, db = recorder
    db.execute("INSERT INTO recorder_runs VALUES ('1970-01-01 00:00:30', NULL, 0)")
    db.execute("UPDATE states SET last_updated_ts = 40 WHERE state_id = 1")
    assert coverage_of(path)[HALL] == [(2, 21)]


def test_a_reading_has_the_unit_and_reset_of_its_own_row(blank):
    path, db = blank
    reset = datetime.fromtimestamp(START, UTC).isoformat()
    meter = partial(add_state, db, "sensor.meter", "5", state_class="total")
    meter(1, unit_of_measurement="Wh")
    meter(2, changed=START + 1, unit_of_measurement="Wh", icon="mdi:flash")
    meter(3, changed=START + 1, unit_of_measurement="kWh")
    meter(4, changed=START + 1, unit_of_measurement="kWh", last_reset=reset)
    assert [(c.at / SECOND - START, c.unit, c.last_reset) for c in changes_of(path)] == [
        (1, "Wh", None),
        (3, "kWh", None),
        (4, "kWh", START * SECOND),
    ]


def test_attributes_are_kept_by_what_they_mean_in_their_domain(blank):
    path, db = blank
    add_state(db, "climate.bath", "heat", 1, temperature=21, current_temperature=19, hvac_action="idle")
    add_state(db, "climate.bath", "heat", 2, changed=START + 1, temperature=21, hvac_action="heating")
    add_state(db, "weather.home", "sunny", 3, temperature=7, humidity=80, pressure=1000)
    add_state(db, "media_player.tv", "playing", 4, app_name="Radio", media_title="News")
    add_state(db, "media_player.tv", "paused", 4.5, app_name="News", media_title="News")
    add_state(db, "binary_sensor.motion", "on", 5, temperature=23)
    assert [change.attributes for change in changes_of(path)] == [
        {"current_temperature": 19, "hvac_action": "idle", "temperature": 21},
        {"hvac_action": "heating", "temperature": 21},
        {"current_humidity": 80, "current_temperature": 7},
        {"app_name": "Radio"},
        {},
        {},
    ]


def test_a_state_whose_own_row_was_purged_is_found_and_no_change(blank):
    path, db = blank
    add_state(db, HALL, "on", 1, changed=START - 1e6)
    assert [(change.state, change.initial) for change in changes_of(path)] == [("on", True)]


def test_what_only_its_name_shows_to_be_private_stays_out(blank):
    path, db = blank
    add_state(db, "sensor.car_1", "52.5", 1, friendly_name="Car latitude")
    add_state(db, HALL, "on", 2)
    add_statistics(db, "sensor.car_1", None, {-5: 52.5})
    assert [change.entity_id for change in changes_of(path)] == [HALL]
    assert figures_of(path, "sensor.car_1") == {}


def test_an_entity_is_vouched_for_only_in_the_runs_that_recorded_it(blank):
    path, db = blank
    for run in ((0, 100), (200, 1000, True), (1000, None)):
        add_run(db, *run)
    rows = {HALL: (0, 201, 300, 1001, 1500), "light.excluded_later": (1, 50), "light.new": (250, 1002)}
    for entity_id, times in rows.items():
        for at in times:
            add_state(db, entity_id, "on", at)
    add_state(db, "light.new", None, 1200)
    assert coverage_of(path) == {
        HALL: [(0, 100), (200, 300), (1000, 1500)],
        "light.excluded_later": [(1, 100)],
        "light.new": [(250, 300), (1000, 1200)],
    }


def test_statistics_follow_the_states_and_need_no_entity(blank):
    path, db = blank
    add_state(db, "sensor.gas", "7", 0, friendly_name="Gas", unit_of_measurement="m³", device_class="gas")
    add_statistics(db, "sensor.gas", "L", {-9: (900, 2), -8: (3, 5), -7: (4, 6)})
    add_statistics(db, "sensor.attic", "°C", {-9: 20})
    add_statistics(db, "grid_co:meter_1", "kWh", {-9: (1, 8000), -8: (2, 8002)}, name="Utility")
    entities = read_recorder(ImportSource(path)).entities
    assert [
        (e.entity_id, e.name, e.device_class, e.unit, e.state_class, e.statistic_id) for e in entities
    ] == [
        ("sensor.gas", "Gas", "gas", "m³", "total", None),
        ("sensor.attic", "", "temperature", "°C", "measurement", None),
        ("sensor.grid_co__meter_1", "Utility", "energy", "kWh", "total", "grid_co:meter_1"),
    ]
    assert [(s.unit, s.registry_id) for batch in batches_of(path)[-3:] for s in batch.statistics] == [
        ("L", None),
        ("°C", None),
        ("kWh", "grid_co:meter_1"),
    ]
    assert [each[3:] for each in figures_of(path, "sensor.gas").values()] == [(2, 900), (3, 3), (1, 4)]
    assert figures_of(path, "sensor.attic") == {-9: (19, 21, 20, None, None)}
    assert [each[3] for each in figures_of(path, "sensor.grid_co__meter_1").values()] == [None, 2]


def test_the_hours_in_which_home_assistant_was_off_have_only_a_utility_s_figures(blank):
    path, db = blank
    add_run(db, 0, 4 * 3600, crashed=True)
    add_run(db, 4 * 3600, None)
    for hours in (0, 0.5, 4.1, 5):
        add_state(db, "sensor.attic", str(hours), hours * 3600)
    for statistic_id in ("sensor.attic", "weather_co:attic"):
        add_statistics(db, statistic_id, "°C", dict.fromkeys(range(-1, 5), 20))
    assert list(figures_of(path, "sensor.attic")) == [-1, 0, 4]
    assert len(figures_of(path, "sensor.weather_co__attic")) == 6


def test_a_question_about_purged_days_is_answered_from_statistics(empty, blank):
    path, db = blank
    add_state(db, "sensor.gas", "24.5", 60, unit_of_measurement="m³", device_class="gas")
    add_statistics(db, "sensor.gas", "L", {hour: ((hour + 50) * 500,) * 2 for hour in range(-49, 0)})
    empty.import_files([path], time_zone=ZONE.key)
    answer = empty.ask("How much gas did we use yesterday?", now=datetime.fromtimestamp(START + 90, UTC))
    assert (answer["value"], answer["unit"]) == (pytest.approx(12), "m³")


def test_years_of_statistics_come_in_short_batches(blank):
    path, db = blank
    add_statistics(db, "sensor.attic", "°C", dict.fromkeys(range(-12_000, 0), 20))
    assert [len(batch.statistics[0].figures) for batch in batches_of(path)] == [5000, 5000, 2000]
