"""The Energy dashboard, statistics and units, in a Home Assistant of its own, as this one is restarted."""

import json
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from devtools.browser import send, signed_in
from devtools.home_assistant import HomeAssistant
from devtools.sidecar import Sidecar

METER, LAMP, GAS = "sensor.main_meter", "input_boolean.attic_lamp", "supplier:gas"
HOME_ZONE = ZoneInfo("Europe/Amsterdam")
ADDED = f"""\
  exclude:
    entities: [{LAMP}]
energy:
input_boolean:
  attic_lamp:
    name: Attic lamp
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("energy")
    with Sidecar(folder) as sidecar, HomeAssistant(folder) as ha:
        sidecar.start()
        ha.start()
        ha.stop()
        file = ha.config / "configuration.yaml"
        file.write_text(file.read_text().replace("purge_keep_days: 70\n", f"purge_keep_days: 70\n{ADDED}"))
        ha.start()
        ha.add_integration("home_copilot", url=sidecar.url, token=sidecar.token)
        sidecar.wait_for("the first learning", lambda: sidecar.api("status")["last_learned"])
        yield ha, sidecar


@pytest.fixture
def admin(home, browser):
    with signed_in(browser, home[0].url, home[0].refresh_token) as page:
        yield page


def entry_id(ha):
    return ha.api("config/config_entries/entry?domain=home_copilot")[0]["entry_id"]


def ask(ha, question):
    return ha.ask("home_copilot.ask", question=question)


def test_a_suppliers_gas_is_in_the_dashboard_and_its_correction_changes_the_answer(home, admin):
    ha, sidecar = home
    day = (datetime.now(HOME_ZONE) - timedelta(days=3)).replace(hour=10, minute=0, second=0, microsecond=0)
    metadata = {"statistic_id": GAS, "source": "supplier", "name": "Gas", "has_sum": True, "mean_type": 0}
    metadata |= {"unit_of_measurement": "m³", "unit_class": "volume"}
    starts = [day.astimezone(UTC) + timedelta(hours=n) for n in range(-24, 24)]
    hours = [{"start": at.isoformat(), "sum": min(max(n - 23, 0), 4)} for n, at in enumerate(starts)]
    send(admin, "recorder/import_statistics", metadata=metadata, stats=hours)
    ha.wait_for("the import", lambda: send(admin, "recorder/get_statistics_metadata", statistic_ids=[GAS]))
    ha.api("states/sensor.drawn", {"state": "1", "attributes": {"unit_of_measurement": "kWh"}})
    ha.api("states/sensor.stored", {"state": "1", "attributes": {"unit_of_measurement": "kWh"}})
    battery = {"type": "battery", "stat_energy_from": "sensor.drawn", "stat_energy_to": "sensor.stored"}
    send(admin, "energy/save_prefs", energy_sources=[{"type": "gas", "stat_energy_from": GAS}, battery])
    question = f"How much gas did we use on {day:%B} {day.day}, {day.year}?"

    ha.wait_for("the gas", lambda: ask(ha, question)["value"] == 4)
    [(layout,)] = sidecar.stored.rows("SELECT value FROM facts WHERE name = 'layout'")
    meters = [meter["entity_id"] for source in json.loads(layout)["energy"] for meter in source["meters"]]
    assert meters == ["sensor.supplier__gas", "sensor.stored", "sensor.drawn"]

    adjustment = {"start_time": day.isoformat(), "adjustment": 3, "adjustment_unit_of_measurement": "m³"}
    send(admin, "recorder/adjust_sum_statistics", statistic_id=GAS, **adjustment)
    ha.stop()
    ha.start()

    ha.wait_for("the correction", lambda: ask(ha, question)["value"] == 7)


def test_a_meter_that_changes_its_unit_is_converted_and_an_unrecorded_lamp_has_a_gap(home, admin):
    ha, sidecar = home

    def report(reading, unit):
        attributes = {
            "unit_of_measurement": unit,
            "device_class": "energy",
            "state_class": "total_increasing",
        }
        ha.api(
            f"states/{METER}", {"state": reading, "attributes": attributes | {"friendly_name": "Main meter"}}
        )

    report("5000", "Wh")
    report("6000", "Wh")
    ask(ha, "Is the attic lamp on?")
    send(admin, "config_entries/disable", entry_id=entry_id(ha), disabled_by="user")
    report("7000", "Wh")
    ha.call("input_boolean.turn_on", entity_id=LAMP)
    switched = time.time()
    report("7.5", "kWh")
    send(admin, "config_entries/disable", entry_id=entry_id(ha), disabled_by=None)
    ha.wait_for("the connection", lambda: ha.state("binary_sensor.home_copilot_connected") == "on")
    report("8", "kWh")

    ha.wait_for("the backfill", lambda: sidecar.api("sync")["synced"][0][1] > switched)
    assert ask(ha, "How much energy did the main meter use in the last hour?")["value"] == pytest.approx(3)
    sql = (
        "SELECT start, end FROM spans JOIN entities ON ref = entity WHERE kind = 'unheard' AND entity_id = ?"
    )
    assert any(start < switched * 1e6 < end for start, end in sidecar.stored.rows(sql, LAMP))
