"""What was paid, and what a thing cost."""

import pytest

from copilot_core.things.energy import Amount, costs_of_runs
from tests.core.things.energy.metered_home import at, meter, row, values

PRICE, COST = {"price_entity_id": "sensor.tariff"}, {"cost_entity_id": "sensor.paid"}


def grid(name="bought", **prices):
    return row("grid", meter("import", name, price_per="kWh", **prices))


def money(home, amounts, **details):
    home.counter("paid", amounts, "EUR", state_class="total", **details)


@pytest.mark.parametrize(
    ("unit", "price", "cost"),
    [
        ("EUR/kWh", 0.3, (0.6, "EUR")),
        ("ct/kWh", 30, (0.6, "EUR")),
        ("€/MWh", 300, (0.6, "EUR")),
        ("öre/kWh", 30, (0.6, "EUR")),
        ("SEK/kWh", 3, (6, "SEK")),
        ("EUR", 0.3, (0.6, "EUR")),
        ("EUR/m³", 0.3, (None, "EUR")),
    ],
)
def test_units_of_prices(home, unit, price, cost):
    home.counter("bought", [2000], "Wh")
    home.sensor("tariff", unit, [(0, price)])
    home.load(1, grid(**PRICE))

    assert home.figures().cost()[0][:2] == cost


def test_a_cost_sensor_that_took_cents_for_euros_is_not_believed(home):
    home.counter("bought", [2])
    home.sensor("tariff", "ct/kWh", [(0, 30)])
    money(home, [60])
    home.load(1, grid(**PRICE, **COST))

    assert values(home.figures().cost()) == [0.6]


def test_no_price_is_no_cost_and_a_price_found_by_name_is_none(home):
    home.counter("bought", [2, 0])
    home.counter("dryer_energy", [1, 0], device="Dryer")
    home.sensor("electricity_price", "EUR/kWh", [(0, 0.1)])
    home.load(2, grid())
    figures = home.figures((0, 1), (1, 2))

    assert (
        values([*figures.cost(), *figures.cost(home.thing("dryer_energy")), *figures.price()]) == [None] * 6
    )

    home.copilot.set_thing(thing_id="electricity", sources={"price": ["sensor.electricity_price"]})
    assert values(home.figures().cost()) == [0.2]
    assert values(home.figures(hidden=["electricity_price"]).cost()) == [None]


def test_a_home_without_a_meter_of_the_house_can_have_costs(home):
    home.counter("dryer_energy", [1, 2], device="Dryer")
    home.counter("electricity_cost", [1, 1], "EUR", state_class="total")
    home.sensor("contract", "EUR/kWh", [(0, 0.1)])
    home.load(2)
    assert values([*home.figures().cost(), *home.figures().cost(home.thing("dryer_energy"))]) == [2, None]

    home.copilot.set_thing(thing_id="electricity", sources={"price": ["sensor.contract"]})
    assert values(home.figures().cost(home.thing("dryer_energy"))) == [0.3]


def test_the_users_price_beats_the_dashboards_cost(home):
    home.counter("bought", [2])
    money(home, [1])
    home.sensor("contract", "EUR/kWh", [(0, 0.1)])
    home.load(1, grid(**COST))
    home.copilot.set_thing(thing_id="electricity", sources={"price": ["sensor.contract"]})

    assert values(home.figures().cost()) == [0.2]
    assert values(home.figures(hidden=["contract"]).cost()) == [None]


def test_a_cost_of_one_tariff_is_not_that_of_both(home):
    home.counter("bought", [2, 0])
    home.counter("night", [0, 2])
    home.load(2, grid(price=0.3), grid("night"))
    by_day, whole = home.figures((0, 1), (0, 2)).cost()

    assert (by_day, whole) == (Amount(0.6, "EUR", 1), Amount(None, "EUR", 0.5, partial=0.6))


@pytest.mark.parametrize(
    ("prices", "expected"),
    [
        (COST, Amount(None, "EUR", 0.5, partial=1)),
        (COST | {"price": 0.25}, Amount(1.5, "EUR", 1, is_estimate=True)),
        (COST | PRICE, Amount(1.3, "EUR", 1)),
    ],
)
def test_the_time_before_the_cost_sensor(home, prices, expected):
    home.counter("bought", [1, 1, 1, 1])
    home.sensor("tariff", "EUR/kWh", [(0, 0.1), (1, 0.2), (2, 0.5)])
    money(home, [0.5, 0.5], since=2)
    home.load(4, grid(**prices))

    assert home.figures().cost() == [expected]


def test_a_price_holds_through_an_outage_but_not_for_days(home):
    home.counter("bought", [1] * 40)
    home.sensor("tariff", "EUR/kWh", [(0, 0.2), (2, "unavailable")])
    home.load(40, grid(**PRICE))
    soon, later = home.figures((3, 5), (0, 40)).cost()

    assert (soon, later.value) == (Amount(0.4, "EUR", 1, is_estimate=True), None)


def test_a_price_that_changes_within_the_hour_is_followed(home):
    states = [(0, 100), (0.1, 102), (0.3, 102.5), (0.8, 103)]
    home.sensor("bought", "kWh", states, state_class="total_increasing")
    home.sensor("tariff", "EUR/kWh", [(0, 0.1), (0.25, 0.2), (0.5, 0.9), (0.75, 0.4)])
    home.load(1, grid(**PRICE))

    assert home.figures().cost() == [Amount(0.5, "EUR", 1)]


def test_what_was_earned_is_taken_off_only_if_it_is_known(home):
    home.counter("bought", [2, 2])
    home.counter("sold", [0, 1])
    home.counter("refund", [0, 0.1], "EUR", state_class="total")
    sold = meter("export", "sold", cost_entity_id="sensor.refund")
    home.load(2, row("grid", meter("import", "bought", price=0.3), sold))

    assert values([*home.figures().cost("export"), *home.figures().net_cost()]) == [0.1, 1.1]
    assert values(home.figures(hidden=["refund"]).net_cost()) == [None]


def test_a_thing_pays_the_tariff_in_force_also_when_the_sun_covers_it(home):
    home.counter("bought", [2, 0, 0])
    home.counter("night", [0, 2, 0])
    home.counter("dryer_energy", [1, 1, 1], device="Dryer")
    home.load(3, grid(price=0.3), grid("night", price=0.2))
    costs = home.figures((0, 1), (1, 2), (2, 3)).cost(home.thing("dryer_energy"))

    assert [(each.value, each.is_estimate) for each in costs] == [(0.3, False), (0.2, False), (0.2, True)]


@pytest.mark.parametrize("prices", [COST, COST | {"price": 0.4}])
def test_what_was_paid_tells_the_price_of_that_time(home, prices):
    home.counter("bought", [2, 2, 0])
    money(home, [0.2, 0.8, 0])
    home.counter("dryer_energy", [1, 1, 1], device="Dryer")
    home.load(3, grid(**prices))

    assert values(home.figures((0, 1), (1, 2), (2, 3)).cost(home.thing("dryer_energy"))) == [0.1, 0.4, 0.4]


def test_a_cost_that_is_posted_once_a_day_gives_the_mean_price(home):
    home.counter("bought", [1] * 48)
    money(home, ([0] * 23 + [6]) * 2)
    home.load(48, grid(**COST))

    assert values(home.figures((5, 6), (23, 24)).price()) == [0.25, 0.25]


def test_runs_are_priced_where_their_energy_fell(home):
    home.counter("bought", [3] * 4)
    home.sensor("tariff", "EUR/kWh", [(0, 0.1), (1, 0.5)])
    home.sensor("washer_power", "W", [(0, 0), (0.5, 1800), (1, 200), (1.5, 0)], device="Washer")
    home.sensor("dishwasher_status", None, [(0, "idle")], device="Dishwasher", state_class=None)
    home.load(4, grid(**PRICE))
    runs = [(at(0.5), at(1.5), energy) for energy in (1, 2, None)]

    assert values(costs_of_runs(home.readers(), home.thing("washer_power"), runs)) == [0.14, 0.28, None]
    assert values(costs_of_runs(home.readers(), home.thing("dishwasher_status"), runs)) == [0.3, 0.6, None]
    assert values(costs_of_runs(home.readers(["tariff"]), home.thing("washer_power"), runs)) == [None] * 3
    assert costs_of_runs(home.readers(), home.thing("washer_power"), []) == []
