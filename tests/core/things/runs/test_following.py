"""Runs as they are stored, read and told."""

import random
import time
from datetime import UTC, datetime
from itertools import pairwise

import pytest

from copilot_core.copilot import Copilot
from copilot_core.history.store import EventStore
from copilot_core.home.scope import ADMIN
from copilot_core.services import housekeeping
from copilot_core.services.importing import ImportFiles, store_files
from copilot_core.services.runs import follow_runs
from copilot_core.services.things import study_behaviour
from copilot_core.things import aspects
from copilot_core.things.model import Correction
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs import following
from copilot_core.things.runs.reader import RunReader
from copilot_core.things.runs.series import RunSeries
from copilot_core.things.store import ThingStore
from copilot_core.times import EPOCH, FOREVER
from tests.core.stored import thin
from tests.core.things.runs import machines
from tests.core.things.runs.machines import (
    DAY,
    MINUTE,
    START,
    UNKNOWN,
    creases,
    dishes,
    dry,
    minutes,
    rest,
    wash,
)

POWER, ENERGY, STATE, SHAKING = "sensor.power", "sensor.energy", "sensor.operation", "binary_sensor.shaking"
_ENTITIES = {
    POWER: {"name": "Power", "device_class": "power", "unit": "W", "state_class": "measurement"},
    ENERGY: {"name": "Energy", "device_class": "energy", "unit": "kWh", "state_class": "total_increasing"},
    STATE: {"name": "Operation state", "device_class": "enum"},
    SHAKING: {"name": "Vibration", "device_class": "vibration"},
}
NEW_POWER = "sensor.new_power"
_ENTITIES[NEW_POWER] = _ENTITIES[POWER]
NIGHT = rest(600)


class Laundry:
    """A home with one appliance, and a clock that goes with what it is sent."""

    def __init__(self, copilot, monkeypatch):
        self.copilot, self.now = copilot, START
        monkeypatch.setattr(time, "time", lambda: self.now)

    @property
    def services(self):
        return self.copilot.backend.services

    def describe(self, name="Washing machine", entity_ids=(POWER,), user_id=None, others=(), **more):
        entities = [
            {"entity_id": key, "registry_id": key, "device_id": entity_ids[0], **_ENTITIES[key]}
            | {"name": f"{name} {_ENTITIES[key]['name']}", "user_id": user_id}
            for key in entity_ids
        ]
        entities += [{"entity_id": key, **_ENTITIES[ENERGY], "name": "Grid"} for key in others]
        if user_id:
            entities.append({"entity_id": "person.alex", "name": "Alex", "user_id": user_id})
        devices = [{"device_id": entity_ids[0], "name": name}]
        self.copilot.set_home({"time_zone": "UTC", "devices": devices, "entities": entities, **more})
        return self

    def send(self, steps, entity_id=POWER, start=None):
        start = start or self.now
        changes, at = [], start
        for length, state in steps:
            if length:
                changes.append(
                    {"entity_id": entity_id, "at": at, "state": str(state).replace("nan", "unavailable")}
                )
            at += length
        self.now = max(self.now, at)
        for first in range(0, len(changes), 4000):
            self.copilot.add_events({"changes": changes[first : first + 4000], "coverage": [[start, at]]})

    def live(self, steps, every=2 * MINUTE):
        """With the job at work, as often as that or after each long step."""
        waiting = []
        for step in steps:
            if machines.seconds(waiting := [*waiting, step]) >= every:
                self.send(waiting)
                follow_runs(self.services)
                waiting = []
        self.send(waiting)
        follow_runs(self.services)

    def import_file(self, steps, write):
        times, values = machines.readings(steps, start=self.now)
        rows = [
            f"{POWER},{v},{datetime.fromtimestamp(t, UTC).isoformat()}"
            for t, v in zip(times, values, strict=True)
        ]
        self.now = times[-1]
        path = write("history.csv", "\n".join(["entity_id,state,last_changed", *rows]))
        store_files(self.services, ImportFiles(files=[path]))

    def follow(self):
        study_behaviour(self.services, of_all=True)
        follow_runs(self.services, of_all=True)

    @property
    def thing(self):
        (thing,) = (
            each for each in self.services.readers(ADMIN)[ThingReader].things if each.sources("running")
        )
        return thing

    def runs(self):
        return self.services.readers(ADMIN)[RunReader].runs(self.thing, (EPOCH, FOREVER))

    def stored(self):
        return self.services.storage.rows("SELECT start, end, energy_kwh FROM thing_runs ORDER BY start")

    def told(self):
        return self.copilot.status()["finished_runs"]

    def running(self):
        return aspects.current(self.services.readers(ADMIN), self.thing, "running")

    def correct(self, **said):
        self.services[ThingStore].correct(self.thing.thing_id, Correction(**said))


@pytest.fixture
def home(empty, monkeypatch):
    return Laundry(empty, monkeypatch)


def test_reading_writes_nothing_and_gives_what_the_job_then_stores(home):
    home.describe().send([*NIGHT, *wash(soak=20), *NIGHT, *wash(), *rest(60)])
    read = home.runs()
    assert minutes(read) == [(600, 693), (1293, 1366)]
    assert not home.stored()

    home.follow()
    assert home.stored() == [run[:3] for run in read]
    assert home.runs() == read
    timeline = aspects.timeline(home.services.readers(ADMIN), home.thing, "running", (EPOCH, FOREVER))
    assert timeline.spans_in(aspects.is_on) == [run[:2] for run in read]
    assert [mark.at for mark in timeline.changes()] == [at for run in read for at in run[:2]]


@pytest.mark.parametrize("seed", range(6))
def test_however_readings_arrive_the_runs_are_those_of_one_pass(home, monkeypatch, seed):
    chance = random.Random(seed)
    name, kind, programmes = [
        ("Washing machine", "washer", [wash(), wash(soak=18), [*wash(), *creases(40)], wash()[:30]]),
        ("Dishwasher", "dishwasher", [dishes(), dishes(0), dishes()[:2]]),
        ("Tumble dryer", "dryer", [dry(), [*dry(3), *creases(50)]]),
    ][seed % 3]
    steps = [*NIGHT]
    for _ in range(7):
        steps += [*chance.choice(programmes), *rest(chance.choice([2, 7, 25, 50, 200, 900]))]
        steps.insert(chance.randrange(1, len(steps)), (chance.choice([30, 900, 4000]), UNKNOWN))
    steps += NIGHT
    profiles = []
    with monkeypatch.context() as noting:
        learn = machines.learn_profile
        noting.setattr(
            machines, "learn_profile", lambda *given: profiles.append(learn(*given)) or profiles[0]
        )
        wanted = machines.found(kind, steps)
    monkeypatch.setattr(following, "learn_profile", lambda *_: profiles[0])
    # As if it had long been known, so that learning does not find all of them again.
    monkeypatch.setattr(following, "_FEW_RUNS", 0)
    cuts = [0, *sorted(chance.sample(range(1, len(steps)), 25)), len(steps)]
    batches = [(steps[a:b], START + machines.seconds(steps[:a])) for a, b in pairwise(cuts)]
    for _ in range(3):
        late = batches.pop(place := chance.randrange(len(batches)))
        batches.insert(place + chance.randrange(10), late)
        batches.insert(chance.randrange(len(batches)), chance.choice(batches))

    home.describe(name)
    for batch, start in batches:
        home.send(batch, start=start)
        follow_runs(home.services, of_all=chance.random() < 0.7)
    assert home.runs() == wanted
    follow_runs(home.services, of_all=True)
    assert home.stored() == [run[:3] for run in wanted]


def test_a_finished_run_is_told_once_and_not_in_a_soak(home, folder):
    home.describe().send([*NIGHT, *wash(soak=20), *NIGHT])
    home.live([*wash()[:78], *rest(1, 3.6) * 20], every=5 * MINUTE)
    assert (home.running(), home.told(), home.copilot.status()["awaits_run_end"]) == ("on", [], True)

    home.live([*wash()[78:], *rest(1, 3.6) * 4], every=20 * MINUTE)
    (told,) = home.told()
    assert (home.running(), home.copilot.status()["awaits_run_end"]) == ("off", False)
    assert (told["kind"], told["name"].lower(), told["duration"]) == (
        "washer",
        "washing machine",
        93 * MINUTE,
    )
    assert (told["end"], told["energy"]) == ("2026-03-01T23:06:00+00:00", round(home.runs()[1].energy_kwh, 3))

    home.correct(kind="dishwasher")
    home.live(rest(1) * 6)
    home.correct()
    home.follow()
    home.copilot.close()
    with Copilot(folder) as home.copilot:
        home.live(rest(1) * 2)
        assert home.told() == [told]


def test_what_is_old_imported_or_of_no_interest_is_not_told(home, write):
    home.describe().live([*NIGHT, *wash(), *rest(45)], every=DAY)
    home.import_file([*rest(5), *wash(), *rest(5), *rest(1, 0.5)], write)
    home.live(rest(1) * 10)
    assert len(home.stored()) == 2
    home.correct(kind="fridge")
    home.live([*rest(10, 900), *rest(5)] * 5)
    assert len(home.stored()) > 2
    assert home.told() == []


def test_changes_beside_a_files_long_silences_were_seen_and_a_found_reading_was_not(home, write):
    home.describe("Tumble dryer").import_file([*rest(2000), *dry(), *rest(2000, 5), *dry(), *rest(1)], write)
    home.now += DAY
    home.copilot.add_events(
        {"changes": [{"entity_id": POWER, "state": "2400", "at": home.now, "initial": True}]}
    )
    home.now += 1
    home.send([*dry(), *NIGHT])
    assert [run[3:] for run in home.runs()] == [(True, True), (True, True), (False, True)]


def test_a_run_whose_readings_stop_is_not_told(home):
    home.describe().live([*NIGHT, *wash()[:150], *rest(5, UNKNOWN) * 12], every=10 * MINUTE)
    assert [run.is_end_seen for run in home.runs()] == [False]
    assert (home.running(), home.told()) == (None, [])


def test_only_what_everyone_may_see_is_told(home):
    def kettle_boils():
        home.live([*rest(30), *rest(2, 2000), *rest(2)])

    home.describe("Kettle")
    kettle_boils()
    assert len(home.told()) == 1
    home.describe("Kettle", user_id="alex")
    kettle_boils()
    assert (len(home.runs()), home.told()) == (2, [])


def test_what_a_run_cost_is_told(home):
    meter = {"role": "import", "entity_id": ENERGY, "price": 0.3}
    home.describe("Kettle", [POWER, ENERGY], currency="EUR", energy=[{"kind": "grid", "meters": [meter]}])
    home.send([*rest(30, 5), *rest(5, 5.1)], ENERGY)
    home.send([*rest(30, 0), *rest(3, 2000), *rest(2, 0)], start=START)
    home.follow()
    assert [(told["energy"], told["cost"]) for told in home.told()] == [(0.1, 0.03)]


def test_time_in_which_no_runs_could_be_found_is_not_known(home, monkeypatch):
    monkeypatch.setattr(home.services[EventStore].raw.blocks, "_most", 50)
    home.describe().send([*NIGHT, *wash(), *NIGHT])
    thin(home.copilot, POWER)
    start = home.now
    chatter = [(100, 0.3), (100, 0.4)] * 200
    home.send([*chatter, *rest(60, UNKNOWN), *chatter, *chatter])
    home.services[EventStore].raw.seal_all()
    known = aspects.timeline(home.services.readers(ADMIN), home.thing, "running", (EPOCH, FOREVER)).known
    assert known[0][0] / 1e6 > START + 600 * MINUTE
    assert [round(at / 1e6 - start) for span in known for at in span][1:] == [40_000, 43_600, 123_600]


def test_own_states_with_a_delay_a_pause_and_a_drop_out(home):
    home.describe("Dishwasher", [STATE, POWER])
    states = [
        (60, "ready"),
        (120, "delayed_start"),
        (30, "run"),
        (20, "pause"),
        (10, "unavailable"),
        (30, "run"),
    ]
    home.send([*rest(180), *rest(90, 1000), *rest(2)])
    home.send([*((n * MINUTE, state) for n, state in states), (2 * MINUTE, "finished")], STATE, START)
    home.follow()
    assert [(*at, run.energy_kwh) for run in home.runs() for at in minutes([run])] == [(180, 270, 1.5)]
    assert [each["duration"] for each in home.told()] == [90 * MINUTE]


def test_shaking_with_rests_is_one_run_and_a_knock_is_none(home):
    shaking = [(240, "on"), (300, "off")] * 6
    home.describe(entity_ids=[SHAKING]).send(
        [(3600, "off"), (60, "on"), (3540, "off"), *shaking, (3600, "off")], SHAKING
    )
    assert minutes(home.runs()) == [(120, 169)]
    assert home.runs()[0].energy_kwh is None


@pytest.mark.parametrize(("every", "kwh"), [(1, 2.3), (40, 2.0)])
def test_energy_comes_from_a_meter_that_is_fine_enough(home, every, kwh):
    home.describe("Tumble dryer", [POWER, ENERGY]).send([*NIGHT, *rest(120, 1000), *NIGHT])
    counted = [(every * MINUTE, 5 + 2.3 * n / 120) for n in range(0, 121, every)]
    home.send([*rest(600, 5), *counted], ENERGY, START)
    assert [run.energy_kwh for run in home.runs()] == [pytest.approx(kwh)]


def test_runs_outlast_thinning_and_a_correction_finds_only_the_later_ones_again(home):
    home.describe().send([*NIGHT, *wash(soak=20), *NIGHT] * 2)
    home.follow()
    thin(home.copilot, POWER)
    home.send([*wash(soak=20), *NIGHT])
    before = home.runs()
    assert len(before) == 3

    home.correct(kind="small_appliance")
    corrected = home.runs()
    home.follow()
    assert home.runs() == corrected
    assert corrected[:2] == before[:2]
    assert len(corrected) > 3


def test_thinned_runs_follow_a_plug_that_is_replaced(home):
    home.describe().send([*NIGHT, *wash(), *NIGHT] * 2)
    home.follow()
    thin(home.copilot, POWER)
    home.describe(entity_ids=[NEW_POWER]).send([*wash(), *NIGHT], NEW_POWER)
    home.follow()
    home.copilot.merge_entity(POWER, NEW_POWER)
    home.follow()
    assert [end - start for start, end in minutes(home.runs())] == [73, 73, 73]


def test_runs_are_stored_before_the_size_cap_takes_readings(home, monkeypatch):
    home.describe().send([*NIGHT, *wash(), *NIGHT])
    stored_by_then = []
    monkeypatch.setattr(housekeeping, "_cap", lambda _: 1)
    monkeypatch.setattr(
        home.services[EventStore].retention, "shrink", lambda *_: stored_by_then.extend(home.stored())
    )
    housekeeping.keep_up(home.services)
    assert len(stored_by_then) == len(home.stored()) == 1

    ref = home.services.readers(ADMIN).home.refs[POWER]
    home.services[EventStore].retention.dropped.add((EPOCH, round(home.now * 1e6)), ref)
    housekeeping.keep_up(home.services)
    assert home.stored() == []


def test_the_night_reads_only_what_is_new(home, monkeypatch):
    home.describe("Tumble dryer").send([*dry(), *rest(23 * 60)] * 60)
    home.follow()
    home.send([*dry(), *rest(23 * 60)])
    read, power = [], RunSeries.power
    monkeypatch.setattr(RunSeries, "power", lambda self, period: read.append(period) or power(self, period))
    follow_runs(home.services, of_all=True)
    assert len(home.stored()) == 61
    assert min(read)[0] / 1e6 > home.now - 2 * DAY


def test_retention_and_forgetting_hold_for_runs(home):
    home.describe("Tumble dryer").send([*NIGHT, *dry(), *rest(13 * 60)] * 40)
    home.follow()
    home.copilot.set_settings({"keep_days": 30, "learn_days": 30})
    housekeeping.tidy(home.services)
    assert len(home.runs()) == len(home.stored()) == 31

    home.copilot.forget(entity_ids=[POWER], keep_learning=True)
    assert home.runs() == home.stored() == home.services.storage.rows("SELECT * FROM run_searches") == []


def test_a_plug_that_behaves_like_a_washer_is_guessed_to_be_one(home):
    home.describe("Plug 7").send([*NIGHT, *wash()] * 3 + NIGHT)
    home.follow()
    assert (home.thing.kind, home.thing.guess) == ("plug", "washer")


def test_a_television_is_on_by_its_learned_levels_and_a_constant_load_always(home):
    home.describe("TV").send([*rest(600, 14), *rest(90, 110), *rest(600, 14)])
    assert home.running() == "off"
    home.send(rest(5, 110))
    assert home.running() == "on"
    home.copilot.forget(entity_ids=[POWER], keep_learning=True)
    home.now += 1
    home.send([*rest(30, 60), *rest(30, 65)] * 5)
    assert (home.running(), home.runs()) == ("on", [])
