"""A file that a real recorder wrote is imported in the end-to-end tests. These cover the rarer rows."""

import json
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import CopilotError
from tests.core.sample_home import START, ids, recent_changes

CONTEXT = "context_id_bin, context_parent_id_bin, context_user_id_bin"
SCHEMA = f"""
    CREATE TABLE states (state_id INTEGER PRIMARY KEY, metadata_id, state, last_updated_ts, last_changed_ts,
                         old_state_id, attributes_id, {CONTEXT});
    CREATE TABLE states_meta (metadata_id, entity_id);
    CREATE TABLE state_attributes (attributes_id, shared_attrs);
    CREATE TABLE events (event_type_id, data_id, time_fired_ts, {CONTEXT});
    CREATE TABLE event_types (event_type_id, event_type);
    CREATE TABLE event_data (data_id, shared_data);
    CREATE TABLE recorder_runs (start, "end");
"""
HALL, AUTOMATION = "light.hall", "automation.hall_light"


@pytest.fixture
def recorder(tmp_path):
    path = tmp_path / "home-assistant_v2.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(f"PRAGMA journal_mode = WAL; {SCHEMA}")

        def state(entity_id, value, after, context=0, user=None, first=False, changed=None, **attributes):
            db.execute(
                "INSERT INTO states_meta SELECT ?1, ?1 WHERE ?1 NOT IN (SELECT entity_id FROM states_meta)",
                [entity_id],
            )
            db.execute("INSERT INTO state_attributes VALUES (?, ?)", [after, json.dumps(attributes)])
            row = [
                entity_id,
                value,
                START + after,
                changed,
                None if first else 1,
                after,
                (context or after).to_bytes(16),
                user,
            ]
            db.execute("INSERT INTO states VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, ?)", row)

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
        yield path, db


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


def test_a_run_that_began_before_the_clock_was_set_counts_from_its_first_state(empty, recorder, sql):
    path, db = recorder
    db.execute("INSERT INTO recorder_runs VALUES ('1970-01-01 00:00:30', NULL)")
    db.execute("UPDATE states SET last_updated_ts = 40 WHERE state_id = 1")
    empty.import_files([path])
    assert sql("SELECT min(start) / 1e6 FROM spans WHERE kind = 'coverage'") == [(START + 2,)]
