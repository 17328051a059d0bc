"""Readings that no device measures, and times from a clock that was never set."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot
from tests.core.sample_home import START, change, entity
from tests.fixtures.make_release import RELEASES

GAS, ROOM = "sensor.gas", "sensor.attic"
HOME = {
    "time_zone": "Europe/Berlin",
    "entities": [
        entity(GAS, "Gas", unit="m³", device_class="gas", state_class="total_increasing"),
        entity(ROOM, "Attic temperature", unit="°C", device_class="temperature"),
    ],
}
END = START + 7200


def fill(copilot, last_reading, first_time):
    copilot.set_home(HOME)
    changes = [change(GAS, "5", first_time), change(GAS, "5", START + 1), change(GAS, "6", START + 60)]
    changes += [change(ROOM, "20", START + 1), change(ROOM, last_reading, START + 60)]
    return copilot.add_events({"changes": changes, "coverage": [[first_time, END]]})


def check_answers(copilot):
    def ask(question):
        return copilot.ask(question, now="2026-03-02T02:00")

    present = ask("What is the attic temperature?")
    assert (present["status"], present["value"]) == ("no_data", None)
    assert ask("What was the average attic temperature today?")["value"] == 20
    assert ask("How much gas did we use last year?")["value"] is None
    assert ask("How much gas did we use today?")["value"] == 1


@pytest.mark.parametrize("reading", ["nan", "-inf", "Infinity", "1e308", "-3.4028235e38", "1e999"])
def test_they_reach_no_answer(empty, reading):
    receipt = fill(empty, reading, 40)
    assert receipt["warnings"] == ["1 changes are dated before 2000, and were not stored."]
    check_answers(empty)


@pytest.mark.parametrize("reading", ["nan", 1e308])
def test_nor_do_those_that_an_earlier_release_stored(folder, reading):
    shutil.copytree(RELEASES / "0.1.0", folder)
    with closing(sqlite3.connect(folder / "home-copilot.db")) as db, db:
        for ref, each in enumerate(HOME["entities"], 1001):
            details = {key: value for key, value in each.items() if not key.endswith("_id")}
            sql = "INSERT INTO entities (ref, entity_id, details) VALUES (?, ?, ?)"
            db.execute(sql, [ref, each["entity_id"], json.dumps(details)])
        rows = [(1001, 40, 5.0), (1001, START + 1, 5.0), (1001, START + 60, 6.0)]
        rows += [(1002, START + 1, 20.0), (1002, START + 60, reading)]
        db.executemany("INSERT INTO changes VALUES (?, ? * 1000000, ?, 0, NULL, NULL)", rows)
        db.execute("UPDATE spans SET start = 40e6 WHERE kind = 'coverage'")
    with Copilot(folder) as copilot:
        check_answers(copilot)
