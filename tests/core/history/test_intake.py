import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.copilot import Copilot, CopilotError
from copilot_core.history.repeats import find_repeats
from copilot_core.history.states import Row
from copilot_core.times import MILLISECOND, SECOND
from tests.core.sample_home import ALEX, LIGHT, START, change, recent_changes


def send(copilot, *states, entity_id=LIGHT, step=10):
    return copilot.add_events(
        {"changes": [change(entity_id, s, START + step * n) for n, s in enumerate(states)]}
    )


def test_a_batch_sent_again_changes_nothing(described):
    assert send(described, "off", "on", "off")["stored"] == 3
    assert send(described, "off", "on", "off") == {"stored": 0, "repeated": 3, "refused": 0, "warnings": []}
    assert described.status()["events"] == 3


def test_changes_within_one_instant_keep_their_order(described, stored):
    send(described, "off", "on", "off", step=0)
    send(described, "off", "on", "off", step=0)
    assert [state for _, state in stored(LIGHT)] == ["off", "on", "off"]


def test_outages_and_the_first_row_are_no_changes(described):
    send(described, "on", "unavailable", "on", "unknown", "null", "on", "off")
    assert [c["state"] for c in recent_changes(described, LIGHT)] == ["off"]


def test_a_state_found_at_start_up_is_no_change(described):
    send(described, "off", "on")
    described.add_events({"changes": [change(LIGHT, "on", START + 50, initial=True)]})
    assert described.status()["events"] == 2
    described.add_events({"changes": [change(LIGHT, "off", START + 90, initial=True)]})
    assert [c["state"] for c in recent_changes(described, LIGHT)] == ["on"]


def test_an_event_entity_changes_at_each_press(described):
    send(described, "single", "single", "single", "double", entity_id="event.button")
    assert [c["state"] for c in recent_changes(described, "event.button")] == ["single", "single", "double"]


def test_a_button_that_returns_with_its_old_timestamp_was_not_pressed(described):
    pressed = "2026-03-01T23:01:40+00:00"
    send(described, "unknown", "2026-03-01T23:00:00+00:00", entity_id="button.bell", step=1)
    rows = [(pressed, 100), ("unavailable", 500), (pressed, 900)]
    described.add_events({"changes": [change("button.bell", state, START + after) for state, after in rows]})
    assert [c["at"] for c in recent_changes(described, "button.bell")] == ["2026-03-02T00:01:40+01:00"]


def test_a_repeat_supplies_a_missing_cause_and_never_replaces_one(described):
    bare = [{"entity_id": LIGHT, "state": state, "at": START + n} for n, state in enumerate(("off", "on"))]
    described.add_events({"changes": bare})
    assert recent_changes(described, LIGHT)[0]["cause"]["kind"] == "unknown"
    for user in ("alex", "robin"):
        described.add_events({"changes": [change(LIGHT, "on", START + 1, user)]})
        assert recent_changes(described, LIGHT)[0]["cause"]["user_id"] == "alex"


def test_events_dated_in_the_future_are_refused_with_a_warning(described):
    soon = time.time() + 3600
    receipt = described.add_events(
        {"changes": [change(LIGHT, "on", START), change(LIGHT, "off", soon)], "synced": [START, soon]}
    )
    assert (receipt["stored"], receipt["refused"]) == (1, 1)
    assert "future" in receipt["warnings"][0]
    assert [notice["code"] for notice in described.status()["notices"]] == ["future_events"]
    assert described.sync_state()["synced"][0][1] < soon
    described.add_events({"changes": [change(LIGHT, "off", START + 5)]})
    assert described.status()["notices"] == []


def test_one_bad_change_stores_nothing_of_its_batch(described):
    with pytest.raises(CopilotError, match=r"changes\[1\]\.at: expected a number"):
        described.add_events({"changes": [change(LIGHT, "on", START), change(LIGHT, "off", "noon")]})
    assert described.status()["events"] == 0


def test_places_and_secrets_are_not_stored(described, stored, sql):
    send(described, "Dentist", "home", entity_id=ALEX)
    send(
        described,
        "192.168.1.20",
        "https://cam.example/x",
        "52.52001, 13.40495",
        "eco",
        entity_id="sensor.note",
    )
    described.add_events(
        {"changes": [change(LIGHT, "on", START, attributes={"brightness": 5, "latitude": 52.5})]}
    )
    assert [state for _, state in stored(ALEX)] == ["not_home", "home"]
    assert [state for _, state in stored("sensor.note")] == ["unknown", "unknown", "unknown", "eco"]
    assert sql("SELECT attributes FROM changes WHERE attributes NOT NULL") == [('{"brightness":5.0}',)]


def test_synced_spans_merge_and_survive_a_restart(folder):
    with Copilot(folder) as copilot:
        for span in ([10, 20], [40, 50], [20, 30]):
            copilot.add_events({"synced": span})
    with Copilot(folder) as copilot:
        assert copilot.sync_state() == {"synced": [[10, 30], [40, 50]], "not_before": 0}


@given(st.lists(st.integers(20, 3 * SECOND), min_size=1, max_size=30), st.sampled_from([MILLISECOND, SECOND]))
def test_a_coarser_copy_is_all_repeats(gaps, precision):
    times = [SECOND * 1000 + sum(gaps[: n + 1]) for n in range(len(gaps))]
    fine = [Row(at, ("on", "off")[n % 2], False, None, None) for n, at in enumerate(times)]
    coarse = [row._replace(at=row.at - row.at % precision) for row in fine]
    repeats = find_repeats(coarse, fine, precision)
    assert sorted(repeats.values()) == fine


@given(st.lists(st.integers(2 * MILLISECOND, 3 * SECOND), min_size=1, max_size=30))
def test_a_later_change_is_never_taken_for_a_repeat(gaps):
    times = [SECOND * 1000 + sum(gaps[:n]) for n in range(len(gaps) + 1)]
    rows = [Row(at, ("on", "off")[n % 2], False, None, None) for n, at in enumerate(times)]
    assert find_repeats(rows[-1:], rows[:-1], 1) == {}


@pytest.mark.parametrize("step", [30, 4])
def test_a_burst_loses_nothing_to_a_time_that_is_near_or_looks_rounded(step):
    def burst(numbers):
        return [Row(SECOND + step * (n - 8), ("on", "off")[n % 2], False, None, None) for n in numbers]

    stored = burst(range(10))
    assert stored[8].at % MILLISECOND == 0
    assert find_repeats(burst(range(10, 20)), stored, 1) == {}


def test_a_stored_press_that_is_sent_twice_in_one_batch_counts_once(empty, stored):
    press = change("event.doorbell", "ring", START)
    empty.add_events({"changes": [press]})
    receipt = empty.add_events({"changes": [press, press]})
    assert (receipt["stored"], receipt["repeated"], len(stored("event.doorbell"))) == (0, 2, 1)
