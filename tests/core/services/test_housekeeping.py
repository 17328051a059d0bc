import random
import time

import pytest

from copilot_core.services.housekeeping import keep_up, tidy
from tests.core.sample_home import START, change, entity

DAY = 86_400
DOOR, GAS, BUSY, CALM, CLOCK = (
    "binary_sensor.door",
    "sensor.gas",
    "sensor.oven_power",
    "sensor.fridge_power",
    "sensor.printer_status",
)
POWER = {"device_class": "power", "unit": "W", "state_class": "measurement"}
HOME = {
    "time_zone": "UTC",
    "entities": [
        entity(DOOR, "Door", device_class="door"),
        entity(GAS, "Gas", device_class="gas", unit="m³", state_class="total_increasing"),
        entity(BUSY, "Oven power", **POWER),
        entity(CALM, "Fridge power", **POWER),
        entity(CLOCK, "Printer status"),
    ],
}


@pytest.fixture
def home(empty):
    empty.set_home(HOME)
    return empty


@pytest.fixture
def cap(home, monkeypatch):
    """Sets the cap in kilobytes, so that a test needs no 50 MB."""
    monkeypatch.setattr("copilot_core.services.housekeeping.MEGABYTE", 2**10)
    home.set_settings({"max_size_mb": 100_000})

    # At these sizes the empty tables take most of the cap, which would leave the history nothing to give up.
    monkeypatch.setattr("copilot_core.services.housekeeping._LEAST_FOR_HISTORY", 0.1)

    def set_cap(change_by=0, *, to=None):
        home.set_settings({"max_size_mb": to or kilobytes(home) + change_by})
        keep_up(home.backend.services)

    return set_cap


def kilobytes(copilot):
    return copilot.status()["database_bytes"] // 2**10


def send(copilot, entity_id, days, step, state):
    times = range(0, days * DAY, step)
    changes = [change(entity_id, state(n), START + after + n % 997 / 1e6) for n, after in enumerate(times)]
    stored = sum(
        copilot.add_events({"changes": changes[n : n + 5000], "coverage": [[START, START + days * DAY]]})[
            "stored"
        ]
        for n in range(0, len(changes), 5000)
    )
    tidy(copilot.backend.services)
    return stored


def switched(number):
    return ("off", "on")[number % 2]


def noise(number):
    return f"{random.Random(number).uniform(0, 300):.2f}"


def ask(copilot, question):
    return copilot.ask(question, now="2028-01-01T00:00:00Z")


def notice(copilot):
    return {each["code"]: each["message"] for each in copilot.status()["notices"]}.get("size_cap")


def test_nothing_goes_for_its_age_alone(home, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: START + 600 * DAY)
    count = send(home, DOOR, 500, DAY // 2, switched) + send(home, GAS, 500, DAY // 4, str)

    assert home.status()["events"] == count == 3000
    assert ask(home, "How much gas did we use on 3 March 2026?")["value"] == 4


def test_a_set_retention_is_honoured_and_what_went_is_no_data(home, stored, write):
    home.set_settings({"learn_days": 30, "keep_days": 30})
    send(home, DOOR, 50, DAY, switched)
    send(home, GAS, 50, DAY, str)

    for entity_id in (DOOR, GAS):
        assert [round((at - START) / DAY) for at, _ in stored(entity_id)] == list(range(18, 50))
    assert ask(home, "How much gas did we use on 10 March 2026?")["status"] == "no_data"
    assert ask(home, "How much gas did we use on 10 April 2026?")["value"] == 1
    export = write(
        "old.csv",
        f"entity_id,state,last_changed\n{DOOR},on,2025-01-01T10:00:01Z\n{DOOR},off,2025-01-01T11:00:01Z",
    )
    assert "kept for 30 days" in home.import_files([export])["files"][0]["warnings"][-1]


def test_a_clock_that_jumps_purges_nothing(home, monkeypatch):
    home.set_settings({"learn_days": 30, "keep_days": 30})
    count = send(home, GAS, 10, 600, str)
    later = time.time() + 3650 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    home.add_events({"changes": [change(DOOR, "on", later)], "coverage": [[START, later]]})
    tidy(home.backend.services)
    assert home.status()["events"] == count + 1


def test_at_the_cap_the_chattiest_readings_are_thinned_and_the_notice_names_them(home, cap, stored):
    doors, calm = send(home, DOOR, 6, 500, switched), send(home, CALM, 6, 60, noise)
    busy = send(home, BUSY, 6, 5, noise)
    home.backend.jobs.follow()
    questions = [f"What was the {each} oven power on 2 March 2026?" for each in ("mean", "highest", "lowest")]
    before, limit = [ask(home, each)["value"] for each in questions], kilobytes(home) - 100

    cap(to=limit)

    assert kilobytes(home) <= limit
    assert (len(stored(DOOR)), len(stored(CALM))) == (doors, calm)
    assert busy / 4 < len(stored(BUSY)) < busy and stored(BUSY)[1][0] > START + DAY
    assert [ask(home, each)["value"] for each in questions] == before
    assert BUSY in notice(home) and CALM not in notice(home) and "deleted" not in notice(home)
    assert send(home, BUSY, 6, 5, noise) == 0
    cap(1000)
    assert notice(home) is None


def test_a_single_day_of_readings_beyond_the_cap_costs_no_door_its_changes(home, cap, stored):
    doors, limit = send(home, DOOR, 1, 80, switched), kilobytes(home) + 100
    send(home, BUSY, 1, 1, noise)
    assert kilobytes(home) > limit

    cap(to=limit)

    assert (kilobytes(home) <= limit, len(stored(DOOR))) == (True, doors)


def test_what_cannot_be_thinned_goes_from_its_oldest_on_and_is_then_no_data(home, cap, stored):
    doors = send(home, DOOR, 8, 3600, switched)
    send(home, CLOCK, 8, 20, lambda number: ("idle", "printing")[number % 2])
    question, limit = "How long was the printer status printing on {} March 2026?", kilobytes(home) - 300

    cap(to=limit)

    assert (kilobytes(home) <= limit, len(stored(DOOR))) == (True, doors)
    assert ask(home, question.format(2))["status"] == "no_data"
    assert ask(home, question.format(8))["value"] == pytest.approx(DAY / 2, abs=1)
    assert f"The oldest history of {CLOCK}" in notice(home)


def test_nothing_is_deleted_where_that_cannot_help(home, cap, sql):
    count = send(home, DOOR, 6, 500, switched) + send(home, CALM, 6, 60, noise)
    sql("CREATE TABLE library AS SELECT zeroblob(?)", 2 * 2**20)

    cap(to=1024)

    assert home.status()["events"] == count
    assert "remove documents" in notice(home)


def test_a_document_that_does_not_fit_is_refused(home, cap, write):
    count, words = send(home, DOOR, 6, 500, switched), random.Random(1)
    large = write("large.txt", " ".join(f"w{words.randrange(10**6)}." for _ in range(30_000)))
    cap(200)

    refused, added = home.documents.add([large, write("small.txt", "The fuse is in the cellar.")])["files"]

    assert (refused["status"], added["status"]) == ("failed", "added")
    assert "size cap" in refused["error"]["message"]
    assert (home.status()["events"], len(home.documents.list()["documents"])) == (count, 1)
