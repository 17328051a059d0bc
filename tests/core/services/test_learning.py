import json
import time

import pytest

from copilot_core.copilot import Copilot, CopilotError, RAGQuery
from tests.core.sample_home import (
    BLIND,
    DAYS,
    DESK,
    END,
    KETTLE,
    LAMP,
    LIGHT,
    MOTION,
    TV,
    at,
    change,
    description,
    history,
    ids,
    rules,
)


def test_the_households_habits_are_found_and_described(learned):
    found = rules(learned)
    assert (None, None, BLIND, "closed") in found
    assert not any(DESK in rule for rule in found)
    habit = found[TV, "on", LAMP, "on"]
    assert habit["action"]["data"] == {"brightness": 102}
    assert habit["description"].startswith(
        "When the television turns on, the floor lamp is usually switched on (40% brightness) within"
    )
    assert habit["evidence"]["hits"] == habit["evidence"]["chances"] == 35


def test_what_a_device_reports_by_itself_is_no_part_of_an_action(described):
    batch = history()
    for each in batch["changes"]:
        if "attributes" in each:
            each["attributes"] |= {"current_temperature": 20, "app_name": "Radio"}
    described.add_events(batch)
    described.learn()
    assert rules(described)[TV, "on", LAMP, "on"]["action"]["data"] == {"brightness": 102}


def test_a_german_home_is_described_in_german(learned):
    learned.set_home(description(language="de"))
    assert rules(learned)[MOTION, "on", LIGHT, "on"]["description"].startswith(
        "Wenn „Kitchen motion“ Bewegung meldet, wird „Kitchen light“ meist"
    )
    assert "Gewohnheiten gefunden" in learned.habits()["learning"]["summary"]


def test_a_program_account_is_an_automation_and_a_guest_teaches_nothing(learned):
    learned.set_settings({"program_users": ["alex"]})
    learned.learn()
    assert (TV, "on", LAMP, "on") in rules(learned, "automated")
    learned.set_settings({"ignored_users": ["alex"]})
    learned.learn()
    assert (TV, "on", LAMP, "on") not in {**rules(learned), **rules(learned, "automated")}


def test_with_too_little_history_it_says_what_was_seen_and_is_needed(described):
    described.add_events(history(range(2)))
    summary = described.learn()["summary"]
    assert "Found no habit yet in 2 days" in summary
    assert "about 12 more days" in summary


def test_one_stray_newer_event_does_not_push_the_history_out(learned):
    learned.add_events({"changes": [change(DESK, "on", END + 200 * 86400)]})
    learned.learn()
    assert (MOTION, "on", LIGHT, "on") in rules(learned)


def test_the_night_brings_one_learning_run(described, monkeypatch):
    def last_learned_by(day, hour):
        monkeypatch.setattr(time, "time", lambda: at(day, hour))
        described.backend.jobs.nightly()
        return described.status()["last_learned"]

    described.add_events(history())
    assert last_learned_by(DAYS, 12) is None
    first = last_learned_by(DAYS + 1, 4)
    assert last_learned_by(DAYS + 1, 5) == first is not None
    assert described.status()["habits"] >= 4


def test_a_mining_process_that_dies_leaves_the_habits_and_a_notice(learned, folder, processes):
    before = rules(learned)

    def kill_miner(step, *_):
        if step == "Learning":
            processes[-1].kill()

    learned.close()
    with Copilot(folder, progress=kill_miner) as copilot:
        with pytest.raises(CopilotError, match="Learning failed: its process was ended"):
            copilot.learn()
        assert rules(copilot) == before
        assert [notice["code"] for notice in copilot.status()["notices"]] == ["learning_failed"]


def rule_file(write, *pairs, key="rules", **figures):
    listed = [
        {"A": a, "B": b, **(figures or {"dt_sec": 120, "nA": 20, "nAB": 18, "confidence": 0.9})}
        for a, b in pairs
    ]
    return write("rules.json", json.dumps({"version": 1, key: listed}))


def test_imported_rules_are_tested_on_our_own_history(learned, write):
    path = rule_file(
        write,
        (f"{MOTION}:on", f"{LIGHT}:on"),
        (f"{DESK}:on", f"{KETTLE}:on"),
        ("light.gone:on", f"{LIGHT}:on"),
    )
    count = len(learned.habits()["habits"])
    (report,) = learned.import_files([path])["files"]
    assert (report["stored"] + report["repeated"], report["refused"]) == (2, 1)
    assert "light.gone" in report["warnings"][0]
    assert rules(learned)[MOTION, "on", LIGHT, "on"]["evidence"]["imported"]["hits"] == 18
    assert rules(learned, "unconfirmed")[DESK, "on", KETTLE, "on"]["confidence"] < 0.2
    assert ids(learned.related_patterns(DESK)) == []
    assert learned.import_files([path])["files"][0]["stored"] == 0
    assert len(learned.habits()["habits"]) == count + 1


@pytest.mark.parametrize(
    ("key", "figures"),
    [
        ("rules", {"time_window_sec": 30, "support": 9, "nA": 10}),
        ("top_rules", {"window_sec": 30, "confidence": 0.9, "score": 1}),
    ],
)
def test_an_untested_rule_enters_the_graph_as_unconfirmed(empty, write, key, figures):
    empty.import_files(
        [rule_file(write, ("binary_sensor.a:on@hour:19;weekday:5", "light.b:on"), key=key, **figures)]
    )
    result = empty.query(RAGQuery(time_context="evening", include_evidence=True))
    (found,) = result.results
    assert (found["status"], found["confidence"], found["within_seconds"]) == ("unconfirmed", 0.9, 30)
    assert found["conditions"] == [{"after": "19:00", "before": "20:00"}, {"weekdays": [5]}]
    assert "was imported" in found["description"]
    assert result.evidence[0]["path"][0]["source_type"] == "inferred"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            '{"rules": [{"A": "light.a", "B": "light.b:on", "dt_sec": 5}]}',
            r"rules\[0\]\.A: expected entity_id:state",
        ),
        ('{"rules": [{"A": "light.a:on", "B": "light.b:on"}]}', r"rules\[0\]\.dt_sec: is required"),
        ('{\n"rules": [', "line 2, column 11 is not valid JSON"),
        ('{"habits": [{"trigger": {"time": "25:00"}}]}', r"habits\[0\]\.trigger\.time: expected a time"),
        ('{"colour": 1}', "neither"),
        ("entity_id,state,last_changed\n", "not a rule file"),
    ],
)
def test_a_bad_rule_file_names_the_field(empty, write, content, message):
    with pytest.raises(CopilotError, match=message):
        empty.import_files([write("rules.json", content)], only="rules")


def test_our_own_habits_can_be_taken_to_another_sidecar(learned, write, tmp_path):
    with Copilot(tmp_path / "other") as other:
        other.import_files([write("habits.json", json.dumps(learned.habits()))])
        assert rules(other, "unconfirmed").keys() == rules(learned).keys()
        other.set_home(description())
        other.add_events(history())
        other.learn()
        assert (rules(other).keys(), rules(other, "unconfirmed")) == (rules(learned).keys(), {})
