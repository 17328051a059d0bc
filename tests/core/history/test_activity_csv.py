import csv
import io
from datetime import UTC, datetime

import pytest

from copilot_core.copilot import CopilotError
from copilot_core.history.importers import activity_csv
from copilot_core.history.importers.activity_csv import read_activity_csv
from copilot_core.history.importers.source import ImportSource
from copilot_core.times import SECOND
from tests.core.sample_home import START, ZONE, change, recent_changes

COLUMNS = (
    "time,entity_id,state,event_type,name,message,source,context_id,context_user_id,context_event_type,"
    "context_domain,context_service,context_entity_id,context_state,context_source"
)
HALL, MOTION, NIGHT, BEDTIME = "light.hall", "binary_sensor.hall_motion", "automation.night", "script.bedtime"
BY_MOTION = f"state of {MOTION}"
BY_NIGHT = {
    "context_event_type": "automation_triggered",
    "context_domain": "automation",
    "context_entity_id": NIGHT,
    "context_source": BY_MOTION,
}
NIGHT_CAUSE = {
    "kind": "automation",
    "probable": False,
    "entity_id": NIGHT,
    "trigger_entity_id": MOTION,
    "trigger_kind": "state",
}
DEVICE = {"kind": "device", "probable": True}


def iso(after):
    return datetime.fromtimestamp(START + after, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def row(after, entity_id="", state="", **cells):
    return {"time": iso(after), "entity_id": entity_id, "state": state, **cells}


def ran(after, context_id="RUN", **cells):
    message = f"triggered by {BY_MOTION}"
    return row(
        after, NIGHT, name="Night light", message=message, source=BY_MOTION, context_id=context_id, **cells
    )


def called(service, user="ab12"):
    domain, _, action = service.partition(".")
    return {
        "context_user_id": user,
        "context_event_type": "call_service",
        "context_domain": domain,
        "context_service": action,
    }


def itself(after, message):
    return row(after, name="Home Assistant", message=message)


def download(rows, delimiter=","):
    """Newest first, as the panel writes it."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS.split(","), delimiter=delimiter, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows[::-1])
    return text.getvalue()


A_NIGHT = [
    row(61, MOTION, "on"),
    ran(61.02),
    row(61.05, HALL, "on", **BY_NIGHT),
    row(361.5, HALL, "off", **BY_NIGHT),
    row(500.5, HALL, "on"),
    row(600.5, HALL, "off", **called("light.turn_off")),
]


@pytest.fixture
def take(empty, write):
    def take_rows(rows):
        (report,) = empty.import_files([write("activity.csv", download(rows))], time_zone=ZONE.key)["files"]
        return report

    return take_rows


@pytest.fixture
def read(write):
    def read_batches(rows):
        return list(read_activity_csv(ImportSource(write("activity.csv", download(rows)))).batches)

    return read_batches


def causes(copilot, entity_id=HALL):
    return [each["cause"] for each in recent_changes(copilot, entity_id)]


def coverage(batches):
    return {
        batch.covered_entity_id: [tuple(round(at / SECOND - START) for at in span) for span in batch.coverage]
        for batch in batches
        if batch.coverage
    }


def test_each_change_has_its_cause_and_the_first_counts(empty, take):
    assert take(A_NIGHT)["kind"] == "activity_csv"
    user = {"kind": "user", "probable": False, "user_id": "ab12"}
    assert causes(empty) == [NIGHT_CAUSE, NIGHT_CAUSE, DEVICE, user]
    now = datetime.fromtimestamp(START + 700, UTC)
    assert empty.ask("How often did the hall light turn on today?", now=now)["value"] == 2
    earlier = datetime.fromtimestamp(START + 300, UTC)
    assert "Night light" in empty.ask("Why did the hall light turn on?", now=earlier)["answer"]
    assert take(A_NIGHT)["stored"] == 0


@pytest.mark.parametrize(
    "content",
    [
        download(A_NIGHT[::-1]),
        download(A_NIGHT, ";").upper(),
        download(A_NIGHT, "\t").encode("utf-16"),
        "My flat\n\n" + download(A_NIGHT).replace(",,,,,,,,,,,,\n", "\n"),
        download(A_NIGHT) * 2,
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, write, content):
    def held(batches):
        return sorted(c for b in batches for c in b.changes), [run for b in batches for run in b.runs]

    assert held(list(read_activity_csv(ImportSource(write("saved.csv", content))).batches)) == held(
        read(A_NIGHT)
    )


def test_a_download_of_one_lamp_names_the_automation_and_vouches_only_for_the_lamp(empty, take, read):
    rows = [each for each in A_NIGHT if each["entity_id"] == HALL]
    take(rows)
    assert causes(empty)[:2] == [NIGHT_CAUSE, NIGHT_CAUSE]
    assert list(coverage(read(rows))) == [HALL]


def test_who_changed_the_trigger_did_not_run_the_automation(empty, take):
    take([ran(1.1, context_user_id="ab12"), row(1.2, HALL, "on", context_user_id="ab12", **BY_NIGHT)])
    assert causes(empty) == [NIGHT_CAUSE]


@pytest.mark.parametrize("service", [BEDTIME, "script.turn_on"])
def test_a_script_that_a_user_started(empty, take, service):
    started = row(1.1, BEDTIME, name="Bedtime", message="started", context_id="S", **called(service))
    take([started, row(1.2, HALL, "off", **called(service))])
    assert causes(empty) == [{"kind": "script", "probable": False, "user_id": "ab12", "entity_id": BEDTIME}]


def test_a_script_is_credited_until_it_ends(empty, take):
    script = [
        row(1.2, BEDTIME, name="Bedtime", message="started", context_id="RUN", **BY_NIGHT),
        row(1.3, BEDTIME, "on", **BY_NIGHT),
        row(1.4, HALL, "on", **BY_NIGHT),
        row(1.5, BEDTIME, "off", **BY_NIGHT),
    ]
    take([ran(1.1), *script, row(9.1, HALL, "off", **BY_NIGHT)])
    assert causes(empty) == [{**NIGHT_CAUSE, "via_entity_id": BEDTIME}, NIGHT_CAUSE]


@pytest.mark.parametrize(
    "cells",
    [called("light.turn_on", user=""), {"context_entity_id": "switch.relay", "context_state": "on"}],
    ids=["a call that names nobody", "it follows another entity"],
)
def test_a_cause_that_the_file_does_not_tell_is_unknown(empty, take, cells):
    take([row(1.1, HALL, "on", **cells)])
    assert [cause["kind"] for cause in causes(empty)] == ["unknown"]


def test_the_end_of_a_movement_has_the_cause_of_its_start(empty, take):
    take([ran(1.1), row(1.2, "cover.hall", "opening", **BY_NIGHT), row(21.2, "cover.hall", "open")])
    assert causes(empty, "cover.hall")[-1] == NIGHT_CAUSE


@pytest.mark.parametrize(
    ("entity_id", "states", "earlier"),
    [
        (HALL, ["off"], ["on"]),
        ("cover.hall", ["closing", "open"], ["open"]),
        ("climate.hall", ["heat", "off", "heat"], ["off"]),
        ("media_player.tv", ["playing", "paused", "playing", "off", "playing"], []),
        ("media_player.tv", ["off"], []),
        (HALL, ["unavailable", "on"], []),
    ],
)
def test_the_state_before_the_first_row_is_given_only_where_it_can_be_told(read, entity_id, states, earlier):
    batches = read([row(10.5 + n, entity_id, state) for n, state in enumerate(states)])
    assert [change.state for batch in batches for change in batch.changes if change.initial] == earlier


def test_each_press_counts_but_not_one_that_is_shown_again(empty, take):
    presses = [
        row(at, "event.bell", iso(pressed), event_type="ring") for at, pressed in ((1.5, 1.5), (9.5, 9.5))
    ]
    take([*presses, row(500.5, "event.bell", "unavailable"), {**presses[1], "time": iso(600.5)}])
    assert [each["state"] for each in recent_changes(empty, "event.bell")] == ["ring", "ring"]


def test_a_restart_is_a_gap_and_what_is_found_after_it_is_no_change(empty, take, read):
    rows = [
        row(1.1, HALL, "on"),
        itself(1000.1, "stopped"),
        row(1990.1, HALL, "on"),
        row(1991.1, MOTION, "on"),
    ]
    rows += [itself(2000.1, "started"), row(3000.1, HALL, "off"), itself(9000.1, "started")]
    rows += [row(9900.1, HALL, "on")]
    assert take(rows)["warnings"] == []
    assert (len(causes(empty)), causes(empty, MOTION)) == (3, [])
    assert coverage(read(rows))[HALL] == [(1, 1000), (2000, 3000), (9000, 9900)]


def test_the_time_between_two_equal_rows_is_not_known(empty, take, read):
    rows = [row(at, HALL, state, **BY_NIGHT) for at, state in ((1.1, "on"), (500.1, "on"), (900.1, "off"))]
    assert "filtered by cause" in take(rows)["warnings"][0]
    assert (len(causes(empty)), coverage(read(rows))) == (3, {HALL: [(500, 900)]})


@pytest.mark.parametrize("activity_first", [True, False])
@pytest.mark.parametrize("other", ["export", "stream"])
def test_beside_other_history_it_doubles_nothing_and_adds_the_causes(
    empty, take, write, other, activity_first
):
    states = [(0, "off"), (61.05, "on"), (361.5, "off"), (500.5, "on"), (600.5, "off")]
    text = "entity_id,state,last_changed\n" + "".join(f"{HALL},{state},{iso(at)}\n" for at, state in states)
    streamed = [{**change(HALL, state, START + at + 0.0004), "context": None} for at, state in states]
    others = {
        "export": lambda: empty.import_files([write("history.csv", text)]),
        "stream": lambda: empty.add_events({"changes": streamed}),
    }
    for step in [lambda: take(A_NIGHT), others[other]][:: 1 if activity_first else -1]:
        step()
    assert [cause["kind"] for cause in causes(empty)] == ["automation", "automation", "device", "user"]


@pytest.mark.parametrize("step", [1, -1])
def test_a_run_counts_once_whatever_tells_of_it(empty, take, sql, step):
    run = {"kind": "automation", "entity_id": NIGHT, "at": START + 61.0204, "context": {"id": "RUN"}}
    empty.add_events({"changes": [change(NIGHT, "on", START)]})
    lamp = [each for each in A_NIGHT if each["entity_id"] == HALL]
    for source in [lambda: empty.add_events({"runs": [run]}), lambda: take(A_NIGHT), lambda: take(lamp)][
        ::step
    ]:
        source()
    assert sql("SELECT context_id FROM runs") == [("RUN",)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (download([row(1, "Hall light", "on")]), "line 2: 'Hall light' is not an entity id"),
        (download(A_NIGHT) + "yesterday,light.hall,on", "line 8: 'yesterday' is not a date with a time"),
        (download(A_NIGHT) + "2026-03-01T10:00", "line 8: expected 3 fields and found 1"),
        (download(A_NIGHT * 2), "line 12: it has more than 10 rows"),
    ],
)
def test_a_wrong_file_is_named_by_line(empty, write, monkeypatch, content, message):
    monkeypatch.setattr(activity_csv, "MOST_ROWS", 10)
    with pytest.raises(CopilotError, match=rf"^bad\.csv, {message}"):
        empty.import_files([write("bad.csv", content)])
