"""Home Assistant itself takes the demo's devices and their past for real ones."""

from datetime import UTC, datetime

import pytest

from devtools.browser import send
from devtools.demo_home.facts import HOUR
from devtools.demo_home.layout import ENTITIES
from devtools.demo_home.tariffs import COST_SENSORS


def test_the_energy_dashboard_has_the_true_figures_by_day_week_and_month(demo, facts, page):
    assert send(page, "energy/info")["cost_sensors"] == COST_SENSORS
    assert not [issues for group in send(page, "energy/validate").values() for issues in group if issues]
    assert not send(page, "recorder/validate_statistics").keys() & ENTITIES.keys()

    meters = sorted(facts.hourly.keys() - {"home"})
    start = datetime.fromtimestamp(facts.start, UTC).isoformat()
    for period in ("day", "week", "month"):
        asked = {"statistic_ids": meters, "start_time": start, "period": period, "types": ["change"]}
        figures = send(page, "recorder/statistics_during_period", **asked)
        for meter in meters:
            # The last hours are Home Assistant's to compile, and other tests may add to them.
            rows = [row for row in figures[meter] if row["end"] / 1000 < facts.end - 2 * HOUR]
            true = [facts.total(meter, row["start"] / 1000, row["end"] / 1000) for row in rows]
            assert rows
            assert [row["change"] for row in rows] == pytest.approx(true, abs=0.011), (meter, period)


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes"),
    [
        ("climate.trvzb", "heat", {"hvac_action": "heating", "current_temperature": 12.5, "temperature": 23}),
        ("media_player.streaming_box", "playing", {"app_name": "Radio"}),
        ("weather.forecast_home", "snowy", {"temperature": -3}),
        ("vacuum.roborock_s7", "error", {}),
        ("update.patio_door_firmware", "on", {}),
        ("sensor.dishwasher_operation_state", "pause", {}),
        ("sensor.0x00158d0004a7c3f2_temperature", "unknown", {}),
    ],
)
def test_a_device_reports_what_it_is_told_to(demo, entity_id, state, attributes):
    before = demo.ha.api(f"states/{entity_id}")
    demo.ha.call("demo_home.report", entity_id=entity_id, state=state, attributes=attributes)
    reported = demo.ha.api(f"states/{entity_id}")
    usual = {name: before["attributes"].get(name, "") for name in attributes}
    demo.ha.call("demo_home.report", entity_id=entity_id, state=before["state"], attributes=usual)

    assert reported["state"] == state
    assert reported["attributes"].items() >= attributes.items()
