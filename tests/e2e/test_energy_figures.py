"""Our energy and cost figures are those of Home Assistant's Energy dashboard."""

import json
import subprocess
from collections import Counter, defaultdict
from datetime import UTC, datetime

import pytest

from devtools.demo_home.dashboard import PREFERENCES
from devtools.demo_home.facts import HOUR
from devtools.demo_home.tariffs import COST_SENSORS
from devtools.process import REPOSITORY
from devtools.sidecar import COMMAND
from tests.core.things.energy.by_hand import flows_of

ROLES = {
    "grid": {"stat_energy_from": "import", "stat_energy_to": "export"},
    "solar": {"stat_energy_from": "solar"},
    "battery": {"stat_energy_from": "discharge", "stat_energy_to": "charge"},
    "gas": {"stat_energy_from": "gas"},
    "water": {"stat_energy_from": "water"},
}
COSTS = {"import": "cost", "export": "compensation", "gas": "gas_cost"}


def figures_by_statistic():
    """What each statistic of the dashboard adds to."""
    figures = {}
    for source in PREFERENCES["energy_sources"]:
        for key, role in ROLES[source["type"]].items():
            figures[source[key]] = [role]
            if source[key] in COST_SENSORS:
                figures[COST_SENSORS[source[key]]] = [COSTS[role]]
    for device in PREFERENCES["device_consumption"]:
        meter = device["stat_consumption"]
        figures[meter] = [meter] if device.get("included_in_stat") else [meter, "devices"]
    return figures


def test_by_day_week_and_month(demo, facts):
    def changes(period, statistics):
        asked = {
            "statistic_ids": statistics,
            "period": period,
            "types": ["change"],
            "units": {"energy": "kWh"},
        }
        start = datetime.fromtimestamp(facts.start, UTC).isoformat()
        for statistic, rows in demo.ha.ask("recorder.get_statistics", start_time=start, **asked)[
            "statistics"
        ].items():
            for row in rows:
                span = tuple(datetime.fromisoformat(row[key]).timestamp() for key in ("start", "end"))
                # The last hours are Home Assistant's to compile, and other tests may add to them.
                if span[1] < facts.end - 2 * HOUR:
                    yield statistic, span, row["change"]

    figures, hours = figures_by_statistic(), defaultdict(Counter)
    for statistic, (start, _), change in changes("hour", list(figures)):
        hours[start].update(dict.fromkeys(figures[statistic], change))
    spans = [span for period in ("day", "week", "month") for _, span, _ in changes(period, list(figures)[:1])]
    program = [COMMAND.with_name("python"), "-m", "tests.core.things.energy.printing", demo.sidecar.data]
    ours = json.loads(subprocess.check_output([*program, json.dumps(spans)], cwd=REPOSITORY))

    assert len(spans) > 55
    for number, (start, end) in enumerate(spans):
        within = [hour for at, hour in hours.items() if start <= at < end]
        shown = {name: sum(hour[name] for hour in within) for name, *_ in figures.values()} | flows_of(within)
        assert {name: ours[name][number]["value"] for name in shown} == pytest.approx(shown, abs=1e-4), start
        assert ours["water_cost"][number]["value"] is None
