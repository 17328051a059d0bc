"""What the house and its devices used."""

import pytest

from copilot_core.things.energy import Amount
from tests.core.things.energy.metered_home import START, device, meter, row, values

GRID = row("grid", meter("import", "bought"), meter("export", "sold"))
SUN = row("solar", meter("solar", "sun"))
ONLY_IMPORT = row("grid", meter("import", "bought"))


def sunny(home):
    home.counter("bought", [1, 0, 0, 2])
    home.counter("sold", [0, 1, 2, 0])
    home.counter("sun", [0, 4, 3, 0])


def test_the_shares_of_sun_and_battery(home):
    sunny(home)
    home.counter("stored", [0, 2, 0, 0])
    home.counter("drawn", [0, 0, 0, 1])
    home.load(4, GRID, SUN, row("battery", meter("charge", "stored"), meter("discharge", "drawn")))
    figures = home.figures()

    assert figures.amount() == [Amount(6, "kWh", 1)]
    shares = [*figures.self_sufficiency(), *figures.solar_share(), *figures.solar_self_use()]
    assert values(shares) == pytest.approx([50, 100 / 3, 50])


def test_a_battery_that_is_measured_by_direction(home):
    sunny(home)
    home.counter("total", [9, 9, 9, 9])
    home.counter("from_grid", [0, 0, 0, 1])
    home.counter("to_grid", [0, 1, 0, 0])
    directed = (
        meter("charge", "from_grid", counterpart="grid"),
        meter("discharge", "to_grid", counterpart="grid"),
    )
    home.load(4, GRID, SUN, row("battery", meter("charge", "total"), *directed))
    figures = home.figures()

    found = [
        figures.amount(flow)[0].value for flow in ("use", "charge", "used_solar", "used_battery", "used_grid")
    ]
    assert found == [7, 1, 5, 0, 2]


def test_a_meter_of_the_house_has_the_last_word_from_its_first_reading_on(home):
    sunny(home)
    home.counter("house", [5, 5], since=2)
    home.load(4, GRID, SUN, row("home", meter("use", "house")))

    assert values(home.figures((0, 2), (2, 4)).amount()) == [4, 10]
    assert values(home.figures(hidden=["house"]).amount()) == [None]


def test_an_hour_in_which_the_inverter_lags_is_made_up_for(home):
    home.counter("bought", [0, 0])
    home.counter("sold", [2, 2])
    home.counter("sun", [0, 6])
    home.load(2, GRID, SUN)

    assert values(home.figures((0, 1), (0, 2)).amount()) == [0, 2]


@pytest.mark.parametrize("hidden", ["bought", "sold", "sun"])
def test_a_sum_that_needs_a_hidden_meter_is_unknown(home, hidden):
    sunny(home)
    home.load(4, GRID, SUN)
    figures = home.figures(hidden=[hidden])

    unknown = figures.amount(), figures.amount("untracked"), figures.self_sufficiency(), figures.solar_share()
    assert [amount.value for (amount,) in unknown] == [None] * 4
    assert values(figures.amount("import")) == [None if hidden == "bought" else 3]


def test_before_the_sun_was_metered_the_use_is_an_estimate_or_unknown(home):
    home.counter("bought", [1, 1, 1])
    home.counter("sold", [0, 1, 1])
    home.counter("sun", [3], since=2)
    home.load(3, GRID, SUN)
    before, exporting, since = home.figures((0, 1), (1, 2), (2, 3)).amount()

    assert (before, exporting.value, since) == (Amount(1, "kWh", 1, True), None, Amount(3, "kWh", 1))


def test_a_meter_that_rests_at_night_leaves_no_gap_but_one_that_went_on_counting_does(home):
    home.counter("bought", [1] * 12)
    home.counter("sold", [0] * 12)
    states = [(0, 50), (1.5, 51), (2, "unavailable"), (5, 51), (6, "unavailable"), (9, 53)]
    home.sensor("sun", "kWh", states, state_class="total_increasing")
    home.load(12, GRID, SUN)

    found = home.figures((0, 6), (3, 4), (6, 12)).amount()
    assert [(each.value, each.known) for each in found] == [(7, 1), (1, 1), (8, 0.5)]


def test_a_faulty_reading_is_left_out_and_told(home):
    states = [(n, 0 if n == 20 else 1000 + n) for n in range(40)]
    home.sensor("bought", "kWh", states, state_class="total_increasing")
    home.load(40, ONLY_IMPORT)
    (use,) = home.figures().amount()

    assert (use.value, use.left_out) == (39, 1)


def test_devices_and_the_rest_add_up_to_the_house(home):
    home.counter("bought", [5, 5])
    home.counter("garage_energy", [2, 2], device="Garage")
    home.counter("freezer_energy", [500, 1000], "Wh", device="Freezer")
    home.counter("kettle_energy", [0.25, 0], device="Kettle")
    home.sensor("aquarium_power", "W", [(0, 100), (1, 300)], device="Aquarium")
    home.load(
        2, ONLY_IMPORT, device("garage_energy"), device("freezer_energy", included_in="sensor.garage_energy")
    )
    figures = home.figures()

    found = [
        (each.thing.parts[0].name, *values([*each.amounts, *each.own, *each.shares]), each.is_tracked)
        for each in figures.consumers()
    ]
    assert found == [
        ("Garage", 4, 2.5, 25, True),
        ("Freezer", 1.5, 1.5, 15, True),
        ("Aquarium", 0.4, 0.4, 4, False),
        ("Kettle", 0.25, 0.25, 2.5, False),
    ]
    assert [each.own[0].is_estimate for each in figures.consumers()] == [False, False, True, False]
    assert figures.consumers()[1].within == home.thing("garage_energy").thing_id
    assert values(figures.amount("untracked")) == [6]
    assert values(home.figures(hidden=["garage_energy"]).amount("untracked")) == [8.5]


def test_a_meter_that_the_user_chose_takes_the_place_of_the_listed_one(home):
    home.counter("bought", [5, 5])
    home.counter("freezer_energy", [1, 1], device="Freezer")
    home.counter("better_energy", [2, 2], device="Shelly")
    home.load(2, ONLY_IMPORT, device("freezer_energy"))
    freezer = home.thing("freezer_energy").thing_id
    home.copilot.set_thing(thing_id=freezer, sources={"energy": ["sensor.better_energy"]})
    figures = home.figures()

    assert [(each.thing.thing_id, each.own[0].value) for each in figures.consumers()] == [(freezer, 4)]
    assert values(figures.amount("untracked")) == [6]


def test_without_a_dashboard_tariffs_are_summed_and_money_is_no_device(home):
    home.counter("p1_meter_energy_import_tariff_1", [3, 0])
    home.counter("p1_meter_energy_import_tariff_2", [0, 4])
    home.counter("dishwasher_energy", [1, 0])
    home.counter("electricity_cost", [1, 1.5], "EUR", state_class="total")
    home.load(2)
    figures = home.figures()

    assert values([*figures.amount(), *figures.cost(), *figures.amount("untracked")]) == [7, 2.5, 6]
    assert [each.thing.kind for each in figures.consumers()] == ["dishwasher"]


def test_without_a_dashboard_an_export_of_unknown_making_hides_the_use(home):
    home.counter("grid_import", [3, 0])
    home.counter("grid_export", [0, 4])
    home.load(2)

    assert values([*home.figures().amount(), *home.figures().amount("import")]) == [None, 3]


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        (("CCF", "CCF"), (101, "CCF")),
        (("CCF", "ft³"), (pytest.approx(5.6634, abs=1e-4), "m³")),
        (("MWh", "kWh"), (1100, "kWh")),
        (("m³", "kWh"), (None, "m³")),
    ],
)
def test_gas_meters_are_put_into_one_unit(home, units, expected):
    for name, amount, unit in zip(("house", "annex"), (1, 100), units, strict=True):
        home.counter(name, [amount / 100] * 100, unit, device_class="gas")
    home.load(100, *(row("grid", meter("import", name), utility="gas") for name in ("house", "annex")))

    assert home.figures(utility="gas").amount()[0][:2] == expected


def test_a_supplier_that_has_only_statistics(home):
    home.sensor(
        "supplier__water", "L", state_class="total", statistic_id="supplier:water", device_class="water"
    )
    home.counter("garden", [0.01, 0, 0], "m³", device_class="water")
    water = row("grid", meter("import", "supplier__water", price=2, price_per="m³"), utility="water")
    home.load(3, water, device("garden", utility="water"))
    hours = [{"at": START + n * 3600, "used": 50} for n in range(2)]
    page = {"entity_id": "sensor.supplier__water", "unit": "L", "hours": hours}
    home.copilot.add_statistics({**page, "synced": [START, START + 7200]})
    figures = home.figures(utility="water")

    assert figures.amount() == [Amount(100, "L", pytest.approx(2 / 3))]
    rest, garden = figures.amount("untracked"), figures.cost(home.thing("garden"))
    assert values([*figures.cost(), *rest, *garden]) == [0.2, 90, 0.02]
