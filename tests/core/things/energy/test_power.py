"""The house's power: now, at its highest, and in its quiet hours."""

import random

import pytest

from copilot_core.things.energy import Amount, PeakPower
from tests.core.stored import thin
from tests.core.things.energy.metered_home import START, at, device, meter, row, values

SUN = row("solar", meter("solar", "sun"), power_entity_id="sensor.roof")


def sunny(home, grid_power):
    for name in ("bought", "sold", "sun"):
        home.counter(name, [1, 1, 2])
    # The inverter tells of a cloud a few seconds after the grid's meter.
    home.sensor("grid_power", "kW", [(0, -4.5), (0.5, 0.5), (1.5, 3), (1.75, -1)])
    home.sensor("roof", "W", [(0, 5000), (0.501, 0), (1.75, 1400)])
    grid = row("grid", meter("import", "bought"), meter("export", "sold"), power_entity_id=grid_power)
    home.load(3, grid, SUN)


def test_the_dashboards_powers_are_summed(home):
    sunny(home, "sensor.grid_power")
    figures = home.figures()

    assert figures.power_now() == Amount(400, "W", 1)
    assert figures.peak() == [PeakPower(Amount(3000, "W", 1, is_estimate=True), at(1.5))]
    assert home.figures(hidden=["roof"]).power_now().value is None


def test_the_sign_of_a_power_that_was_found_by_name_is_not_trusted(home):
    sunny(home, None)
    figures = home.figures()

    assert figures.power_now().value is None
    assert figures.peak() == [PeakPower(Amount(2000, "W", 1, is_estimate=True), at(2))]


def test_where_power_flows_one_way_its_sign_does_not_matter(home):
    home.counter("grid_import", [1, 1, 1])
    home.sensor("grid_power", "W", [(0, -200), (0.5, -4000), (0.501, -300), (2.5, -250)])
    home.load(3)

    assert home.figures().power_now().value == 250
    assert home.figures().peak() == [PeakPower(Amount(4000, "W", 1), at(0.5))]

    assert home.figures(*[(0, 3)] * 60).peak()[0] == PeakPower(Amount(4000, "W", 1), at(0))

    thin(home.copilot, "sensor.grid_power")
    assert home.figures().peak()[0].power.value == 4000


def test_a_power_that_is_no_longer_heard_is_not_the_present_one(home):
    home.counter("grid_import", [1])
    home.sensor("grid_power", "W", [(0, 200)])
    home.load(20, heard=[(0, 1)])

    assert home.figures().power_now().value is None


@pytest.mark.parametrize(
    ("sun", "expected"), [("below_horizon", [300, 0.3]), ("above_horizon", [None, None])]
)
def test_an_inverter_that_is_gone_gives_nothing_only_at_night(home, sun, expected):
    home.counter("bought", [0.3] * 3)
    home.sensor("grid_power", "W", [(0, 300)])
    home.sensor("sun", "kWh", [(0, 50), (1, "unavailable")], state_class="total_increasing")
    home.sensor("roof", "W", [(0, 20), (1, "unavailable")])
    home.entities["sun.sun"] = {"entity_id": "sun.sun", "name": "Sun"}
    home.changes.append({"entity_id": "sun.sun", "state": sun, "at": START})
    home.load(3, row("grid", meter("import", "bought"), power_entity_id="sensor.grid_power"), SUN)
    figures = home.figures((2, 3))

    assert values([figures.power_now(), *figures.amount()]) == expected


def test_the_hour_after_a_gap_is_no_peak(home):
    states = [(0, 100), (0.5, 101), (1.5, 103), (6.01, 112), (7.5, 113)]
    home.sensor("grid_import", "kWh", states, state_class="total_increasing")
    home.load(8, heard=[(0, 2), (6, 8)])

    assert home.figures().peak() == [PeakPower(Amount(2000, "W", 0.375, is_estimate=True), at(1))]


def test_the_base_load_is_that_of_quiet_hours_whatever_a_power_cut_did(home):
    chance = random.Random(0)
    hours = [0.2 + (chance.uniform(0.1, 3) if n % 24 > 6 else 0) for n in range(72)]
    hours[30] = 0
    home.counter("bought", hours)
    home.counter("freezer_energy", [0.06] * 72, device="Freezer")
    home.counter("oven_energy", [max(each - 0.2, 0) for each in hours], device="Oven")
    home.sensor("aquarium_power", "W", [(0, 35)], device="Aquarium")
    home.load(72, row("grid", meter("import", "bought")), device("freezer_energy"))
    base, too_short = home.figures((0, 72), (0, 2)).base_load()

    assert (base.power.value, base.rest, too_short.power.value) == (200, 105, None)
    assert [(thing.kind, part.value) for thing, part in base.parts] == [("freezer", 60), ("aquarium", 35)]


@pytest.mark.parametrize("steps", [[0, 0, 0, 1], [0]])
def test_a_meter_with_coarse_steps_gives_no_base_load(home, steps):
    home.counter("grid_import", (steps * 48)[:48])
    home.load(48)

    assert home.figures().base_load()[0].power.value is None
