"""Random homes, against sums that are made by hand from what the meters truly counted."""

import random
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from copilot_core.history.store import EventStore
from copilot_core.home.store import HomeStore
from copilot_core.things.energy import EnergyFigures
from copilot_core.times import from_datetime
from tests.core.stored import thin
from tests.core.things.energy.by_hand import flows_of
from tests.core.things.energy.metered_home import START, at, device, meter, row

HOURS, GAP = 96, (30.25, 33.75)
ROLES = {"peak": "import", "low": "import", "sold": "export", "sun": "solar"}
ROLES |= {"stored": "charge", "drawn": "discharge", "circuit": "devices", "washer": None}
UNITS = {"low": ("Wh", 1000), "sun": ("MWh", 0.001)}
LOW_PRICE = 0.21


def fill(home, chance, zone, an_hour=4):
    """Returns each meter's steps as we heard them, and each hour's price."""
    steps = {}
    for name in ROLES:
        unit, factor = UNITS.get(name, ("kWh", 1))
        reading, unheard, states, steps[name] = 500.0, 0.0, [(0, 500 * factor)], []
        reset = chance.randrange(40 * an_hour, HOURS * an_hour)
        for number in range(HOURS * an_hour):
            hours = (number + chance.uniform(0.1, 0.9)) / an_hour
            amount = chance.randrange(1, 2000 if ROLES[name] == "import" else 1200) / 1000 / an_hour
            reading, unheard = amount + reading * (number != reset), unheard + amount
            if not GAP[0] <= hours < GAP[1]:
                states.append((hours, f"{reading * factor:.10f}"))
                steps[name].append((at(hours), unheard))
                unheard = 0
        home.sensor(name, unit, states, state_class="total_increasing")
    prices = [chance.randrange(-20, 400) for _ in range(HOURS)]
    home.sensor("tariff", "EUR/MWh", enumerate(prices))
    home.load(
        HOURS,
        row(
            "grid",
            meter("import", "peak", price_entity_id="sensor.tariff"),
            meter("export", "sold", price=0.08),
        ),
        row("grid", meter("import", "low", price=LOW_PRICE, price_per="kWh")),
        row("solar", meter("solar", "sun")),
        row("battery", meter("charge", "stored"), meter("discharge", "drawn")),
        device("circuit"),
        device("washer", included_in="sensor.circuit"),
        heard=[(0, GAP[0]), (GAP[1], HOURS)],
        zone=zone,
    )
    return steps, [price / 1000 for price in prices]


def by_hand(steps, prices, spans):
    hours, money = defaultdict(Counter), Counter()
    for name, each in steps.items():
        for time, amount in each:
            for start, end in spans:
                if start <= time < end:
                    hour = (time - at(0)) // (at(1) - at(0))
                    hours[start, hour][ROLES[name]] += amount
                    money[name] += amount * {"peak": prices[hour], "low": LOW_PRICE}.get(name, 0.08)
    return flows_of(hours.values()) | {"cost": money["peak"] + money["low"], "earned": money["sold"]}


def local_days(zone):
    first = datetime.fromtimestamp(START, ZoneInfo(zone)).replace(hour=0, minute=0)
    return [[span] for span in pairwise(from_datetime(first + timedelta(day)) for day in range(6))]


def assert_agrees(home, truth, groups):
    figures = EnergyFigures(home.readers(), groups)
    for number, spans in enumerate(groups):
        for name, true in by_hand(*truth, spans).items():
            role = {"cost": "import", "earned": "export"}.get(name)
            amount = (figures.cost(role) if role else figures.amount(name))[number]
            assert amount.value == pytest.approx(true, abs=1e-5), (name, spans)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Asia/Kolkata", "America/St_Johns"])
def test_days_and_scattered_spans(home, zone):
    chance = random.Random(zone)
    truth = fill(home, chance, zone)
    assert_agrees(home, truth, local_days(zone))
    for _ in range(4):
        edges = sorted(at(chance.uniform(0, HOURS)) for _ in range(8))
        assert_agrees(home, truth, [list(zip(edges[::2], edges[1::2], strict=True))])

    day = EnergyFigures(home.readers(), [[(at(24), at(48))], [(at(31), at(33))], [(at(90), at(200))], []])
    with_gap, in_gap, until_now, nothing = day.amount()
    assert with_gap.known == pytest.approx(20.5 / 24)
    assert (in_gap.value, in_gap.known, nothing.value, until_now.known) == (None, 0, None, 1)


def test_groups_that_overlap_give_what_each_gives_alone(home):
    chance = random.Random(1)
    fill(home, chance, "UTC")
    groups = [[tuple(sorted(at(chance.uniform(0, HOURS)) for _ in range(2)))] for _ in range(8)]
    together = EnergyFigures(home.readers(), groups)
    for spans, use, cost in zip(groups, together.amount(), together.cost(), strict=True):
        alone = EnergyFigures(home.readers(), [spans])
        assert (use.value, cost.value) == pytest.approx((alone.amount()[0].value, alone.cost()[0].value))


def test_thinned_hours_give_the_same_and_a_part_of_one_is_an_estimate(home):
    truth = fill(home, random.Random(2), "Europe/Berlin")
    for entity_id in home.entities:
        thin(home.copilot, entity_id)

    assert_agrees(home, truth, local_days("Europe/Berlin"))
    whole, cut = home.figures((10, 20), (10.5, 20)).amount()
    assert (whole.is_estimate, cut.is_estimate) == (False, True)


def test_summed_hours_give_the_same(home, monkeypatch, sql):
    monkeypatch.setattr("copilot_core.history.summing.CONTEXT", 1)
    monkeypatch.setattr("copilot_core.history.summing._WORTH_SUMMING", 0)
    services = home.copilot.backend.services
    events = services[EventStore]
    monkeypatch.setattr(events.raw.blocks, "_most", 64)
    truth = fill(home, random.Random(3), "Asia/Kolkata")
    events.raw.seal_all()
    for ref in services[HomeStore].registry.directory.by_ref:
        while events.retention.summarise(ref):
            pass

    assert sql("SELECT min(count) FROM summary_blocks")[0][0] >= 24
    assert_agrees(home, truth, local_days("Asia/Kolkata"))
