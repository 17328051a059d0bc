"""The house's figures, and hours of which only statistics are kept."""

import pytest

from copilot_core.figures.errors import CannotTellError
from copilot_core.history.model import Batch, Figures, Statistics
from copilot_core.history.store import EventStore
from copilot_core.times import HOUR, from_seconds
from tests.core.figures.conftest import START
from tests.core.things.homes import helper


def of(aspect, **more):
    return {"thing": "electricity", "aspect": aspect, **more}


def test_the_house_with_solar(small):
    def meter(role, name, **more):
        return {"role": role, "entity_id": f"sensor.{name}", **more}

    def rising(an_hour):
        return [(0, 100), *((hour + 0.5, 100 + an_hour * (hour + 1)) for hour in range(4))]

    small.describe(
        *(
            helper("sensor", name, "energy", state_class="total_increasing")
            for name in ("Bought", "Sold", "Roof")
        ),
        helper("sensor", "House power", "power", state_class="measurement"),
        currency="EUR",
        energy=[
            {"kind": "grid", "meters": [meter("import", "bought", price=0.25), meter("export", "sold")]},
            {"kind": "solar", "meters": [meter("solar", "roof")]},
            {"kind": "home", "power_entity_id": "sensor.house_power"},
        ],
    )
    small.record(
        4,
        sensor__bought=rising(1),
        sensor__sold=rising(0.5),
        sensor__roof=rising(1.5),
        sensor__house_power=[(0, 1000), (1, 5000), (2, 1000)],
    )

    assert [small.ask(of(each), "amount").value for each in ("use", "import", "solar")] == [8, 4, 6]
    assert small.ask(of("use"), "cost").value == 1
    assert small.ask(of("import"), "share").value == 50
    assert small.ask(of("export"), "share").value == pytest.approx(100 / 3, abs=0.001)
    assert small.ask(of("self_sufficiency"), "mean").value == 50
    assert [small.ask(of("power"), each).value for each in ("state", "mean", "maximum")] == [1000, 2000, 5000]
    assert small.ask(of("power", above=3, unit="kW"), "duration").value == 3600
    assert small.ask(of("use"), "amount", while_=[of("power", above=3000)]).value == 2
    with pytest.raises(CannotTellError):
        small.ask(of("self_sufficiency"), "maximum")


def test_whole_hours_of_statistics_are_exact_and_anything_finer_is_an_estimate(small):
    small.describe(helper("sensor", "Air", "temperature", state_class="measurement"))
    start, small.hours = from_seconds(START), 3
    hours = [Figures(start + n * HOUR, start + (n + 1) * HOUR, 18 + n, 22 + n, 20 + n) for n in range(3)]
    small.copilot.backend.services[EventStore].append(
        [Batch(statistics=[Statistics("sensor.air", hours, "°C")])]
    )

    def asked(subject, measure, end):
        found = small.ask(subject, measure, {"relative": "today", "hours": ["00:00", end]})
        return found.value, found.figure.is_estimate

    assert asked("sensor.air", "mean", "02:00") == (20.5, False)
    assert asked("sensor.air", "maximum", "02:00") == (23, False)
    assert asked("sensor.air", "maximum", "01:30") == (23, True)
    assert asked({"entity": "sensor.air", "above": 20.5}, "duration", "02:00") == (3600, True)
