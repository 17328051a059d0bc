"""Runs of which a part was not heard, and meters that lag or drop out."""

import pytest

from copilot_core.home.privacy import digest
from copilot_core.home.scope import ADMIN
from copilot_core.services.runs import follow_runs
from copilot_core.things.aspects import timeline
from copilot_core.things.model import Correction
from copilot_core.things.store import ThingStore
from tests.core.stored import thin
from tests.core.things.runs.machines import DAY, MINUTE, START, UNKNOWN, rest, seconds, wash
from tests.core.things.runs.test_following import ENERGY, NIGHT, POWER, STATE, Laundry

GRID = [{"kind": "grid", "meters": [{"role": "import", "entity_id": "sensor.grid", "price": 0.3}]}]


@pytest.fixture
def home(empty, monkeypatch):
    return Laundry(empty, monkeypatch)


@pytest.fixture
def washer(home):
    home.describe(entity_ids=[POWER], others=["sensor.grid"], currency="EUR", energy=GRID)
    home.send([(1, 5)], "sensor.grid")
    home.send([*NIGHT, *wash(), *NIGHT], start=START)
    home.follow()
    return home


def counting(minutes, every, kwh_an_hour=1):
    """From the end of the night on, in hundredths."""
    counted = (round(5 + kwh_an_hour * min(n, minutes) / 60, 2) for n in range(0, minutes + every, every))
    return [*rest(600, 5), *((every * MINUTE, each) for each in counted)]


@pytest.mark.parametrize(
    ("steps", "is_complete"),
    [
        ([*wash()[:60], *rest(15, UNKNOWN), *wash()[60:], *rest(8)], True),
        ([*wash()[:60], *rest(40, UNKNOWN), *wash()[60:], *rest(8)], False),
        ([*wash()[:-2], *rest(8, UNKNOWN), *rest(8)], False),
    ],
)
def test_a_part_of_a_run_is_not_told_as_its_energy_or_cost(washer, steps, is_complete):
    washer.live([*steps, *rest(10), *rest(10), *rest(10)], every=10 * MINUTE)
    assert [(each["energy"], each["cost"]) for each in washer.told()] == [(None, None)]
    assert washer.told()[0]["complete"] == is_complete


@pytest.mark.parametrize(("down", "watts", "told"), [(45, 0.5, 1), (45, 2000, 0), (90, 0.5, 0)])
def test_an_end_just_before_an_outage_is_told_after_it(washer, down, watts, told):
    washer.live([*wash(), *rest(1)], every=30 * MINUTE)
    washer.now += down * MINUTE
    follow_runs(washer.services)
    washer.live([(20, watts)])
    assert len(washer.told()) == told


def test_what_was_told_goes_when_its_meter_is_excluded(home):
    home.describe("Dishwasher", [STATE, ENERGY]).send(counting(60, 1), ENERGY)
    home.send([*rest(600, "ready"), *rest(60, "run"), *rest(3, "finished")], STATE, START)
    home.follow()
    assert [each["energy"] for each in home.told()] == [1]
    home.describe("Dishwasher", [STATE], excluded=[digest(ENERGY)])
    assert home.told() == []


@pytest.mark.parametrize(("source", "kwh"), [(POWER, 2), (STATE, None)])
def test_a_meter_that_missed_the_end_does_not_give_the_energy(home, source, kwh):
    home.describe("Tumble dryer", [source, ENERGY])
    off, on = (0, 1000) if source == POWER else ("ready", "run")
    home.send([*rest(600, off), *rest(120, on), *rest(600, off)], source)
    home.send([*counting(120, 1)[:60], *rest(200, UNKNOWN), *rest(1, 7)], ENERGY, START)
    assert [run.energy_kwh for run in home.runs()] == [kwh]


def test_a_meter_that_is_stuck_or_was_put_in_midway_does_not_give_the_energy(home):
    home.describe("Tumble dryer", [POWER, ENERGY]).send([*NIGHT, *rest(120, 1000), *NIGHT] * 2)
    home.send(counting(60, 1)[1:], ENERGY, START + 660 * MINUTE)
    home.send([(60, 6 + n / 60) for n in range(60)], ENERGY, START + 1920 * MINUTE)
    assert [run.energy_kwh for run in home.runs()] == [2, 2]


@pytest.mark.parametrize(("minutes", "every"), [(31, 5), (30, 5), (61, 5)])
def test_a_run_has_the_figure_of_a_meter_that_reports_seldom(home, minutes, every):
    home.describe("Tumble dryer", [POWER, ENERGY]).send([*NIGHT, *rest(minutes, 1030), *NIGHT])
    home.send(counting(minutes, every), ENERGY, START)
    assert [run.energy_kwh for run in home.runs()] == [round(minutes / 60, 2)]


def test_a_meters_late_step_is_in_the_stored_run_too(home):
    home.describe("Dishwasher", [STATE, ENERGY]).send(counting(60, 5), ENERGY)
    home.now = START
    home.send([*rest(600, "ready"), *rest(61, "run"), *rest(4.8, "finished")], STATE)
    home.follow()
    home.send(rest(10, 6.02), ENERGY)
    home.follow()
    assert [run.energy_kwh for run in home.runs()] == [1.02]


@pytest.mark.parametrize("is_late", [True, False])
def test_thinned_time_in_which_nobody_looked_for_runs_is_not_known(home, is_late):
    day = [*NIGHT, *wash(), *NIGHT]
    home.describe().live(day, every=DAY)
    thing_id, missed = home.thing.thing_id, home.now
    if is_late:
        home.now += seconds(day)
    else:
        home.correct(sources={"running": ()})
        home.live(day, every=DAY)
    home.live(day, every=DAY)
    thin(home.copilot, POWER)
    home.services[ThingStore].correct(thing_id, Correction())
    if is_late:
        home.send(day, start=missed)
    home.live(day, every=DAY)

    def is_known(at):
        moment = round(at * 1e6)
        return bool(timeline(home.services.readers(ADMIN), home.thing, "running", (moment, moment + 1)).known)

    assert [is_known(at) for at in (START + MINUTE, missed + 630 * MINUTE, home.now - MINUTE)] == [
        True,
        False,
        True,
    ]
