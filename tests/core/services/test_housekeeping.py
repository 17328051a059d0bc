import time

import pytest

from copilot_core.services.housekeeping import tidy
from tests.core.sample_home import LIGHT, START, change

SENSOR, DAY = "sensor.office_temperature", 86400


def readings(days, step=600):
    times = range(0, days * DAY, step)
    changes = [
        {"entity_id": SENSOR, "state": str(20 + after // step % 6), "at": START + after} for after in times
    ]
    return [
        {"changes": changes[n : n + 5000], "coverage": [[START, START + days * DAY]]}
        for n in range(0, len(changes), 5000)
    ]


def send_and_tidy(copilot, batches):
    stored = sum(copilot.add_events(batch)["stored"] for batch in batches)
    tidy(copilot.backend.services)
    return stored


def test_old_readings_become_hours_and_samples_and_are_not_stored_again(described, stored, sql):
    send_and_tidy(described, readings(20))
    raw, hours = stored(SENSOR), sql("SELECT minimum, maximum, mean, known_seconds FROM hourly")
    assert 14 <= (raw[-1][0] - raw[0][0]) / DAY <= 15
    assert set(hours) == {(20, 25, 22.5, 3600)}
    assert len(hours) * 6 == sql("SELECT count(*) FROM samples")[0][0] == 20 * 144 - len(raw)
    assert send_and_tidy(described, readings(20)) == 0
    assert described.status()["events"] == len(raw)


def test_an_hour_that_was_only_half_covered_stays_raw(described, stored):
    batches = [{**batch, "coverage": [[START + 1800, START + 20 * DAY]]} for batch in readings(20)]
    send_and_tidy(described, batches)
    assert sum(at < START + DAY for at, _ in stored(SENSOR)) == 6


def test_changes_are_kept_for_the_set_number_of_days(described, stored):
    described.set_settings({"learn_days": 30, "keep_days": 30})
    send_and_tidy(
        described,
        [{"changes": [change(LIGHT, ("on", "off")[day % 2], START + day * DAY) for day in range(50)]}],
    )
    assert [round((at - START) / DAY) for at, _ in stored(LIGHT)] == list(range(18, 50))


def test_a_clock_that_jumps_purges_nothing(described, monkeypatch):
    count = send_and_tidy(described, readings(10))
    later = time.time() + 3650 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    send_and_tidy(described, [{"changes": [change(LIGHT, "on", later)], "coverage": [[START, later]]}])
    assert described.status()["events"] == count + 1


def test_at_the_size_cap_numeric_detail_goes_first_and_the_user_is_told(described, stored):
    switched = {"changes": [change(LIGHT, ("on", "off")[day % 2], START + day * DAY) for day in range(12)]}
    send_and_tidy(described, [switched, *readings(12, step=20)])
    assert described.status()["database_bytes"] > 2**20
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("copilot_core.services.housekeeping.MEGABYTE", 2**10)
        tidy(described.backend.services)
    status = described.status()
    assert status["database_bytes"] <= 2**20
    assert [notice["code"] for notice in status["notices"]] == ["size_cap"]
    assert len(stored(LIGHT)) == 12
    described.set_settings({"max_size_mb": 2048})
    assert described.status()["notices"] == []
