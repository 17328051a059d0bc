"""Whatever happens to readings on their way and afterwards, a figure equals a count second by second."""

import random
import shutil
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest

from copilot_core.copilot import Copilot
from copilot_core.history.reader import HistoryReader
from copilot_core.history.store import EventStore
from copilot_core.home.scope import ADMIN
from copilot_core.services.housekeeping import keep_up, tidy
from tests.core.sample_home import START, entity
from tests.core.stored import rows_of, thin

HOUR = 3600
SECONDS = 30 * HOUR
METER, POWER, OLD_POWER = "sensor.meter", "sensor.power", "sensor.old_power"
POWER_KIND = {"device_class": "power", "unit": "W", "state_class": "measurement"}
ENTITIES = [
    entity(METER, "Meter", device_class="energy", unit="kWh", state_class="total_increasing"),
    entity(POWER, "Power", **POWER_KIND),
    entity(OLD_POWER, "Old power", **POWER_KIND),
]


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    """So that a few thousand readings meet every border."""
    for name, value in {
        "raw.JOURNAL_READINGS": 400,
        "tables.BLOCK_READINGS": 200,
        "raw.BLOCK_READINGS": 200,
        "tables._BLOCK_HOURS": 8,
        "summing.CONTEXT": 100,
        "journal._SENSORS_A_GROUP": 1,
    }.items():
        monkeypatch.setattr(f"copilot_core.history.{name}", value)


class Truth(NamedTuple):
    rows: dict[int, float | str]
    # For each second: the value, or nan; and what a meter counted in it.
    values: np.ndarray
    used: np.ndarray


def invent(chance, is_meter, is_heard):
    rows, values, used, level = {}, np.full(SECONDS, np.nan), np.zeros(SECONDS), None
    seconds = [0, *sorted(chance.sample(range(1, SECONDS), 2500))]
    quiet = range(start := chance.randrange(1, SECONDS), start + 3 * HOUR)
    for second in (each for each in seconds if is_heard[each] and each not in quiet):
        if rows and chance.random() < 0.01:
            rows[second], values[second:] = "unavailable", np.nan
            continue
        more = chance.randrange(1, 20) / 1000
        if not is_meter:
            level = chance.randrange(3000) / 10
        elif level is None:
            level = 2.0
        else:
            used[second], level = more, round(more + level * (level < 1 or chance.random() > 0.002), 3)
        rows[second] = values[second:] = level
    values[~is_heard] = np.nan
    return Truth(rows, values, used)


def parcels(chance, truths, is_heard, handover):
    """Stretches of time with their coverage, as the integration sends them. Some come twice."""
    cuts, sent = [0, *sorted(chance.sample(range(1, SECONDS), 24)), SECONDS], []
    for start, end in pairwise(cuts):
        changes = [
            {
                "entity_id": OLD_POWER if key == POWER and at < handover else key,
                "state": str(state),
                "at": START + at,
            }
            for key, truth in truths.items()
            for at, state in truth.rows.items()
            if start <= at < end
        ]
        edges = np.flatnonzero(np.diff(is_heard[start:end], prepend=False, append=False)) + start + START
        chance.shuffle(changes)
        sent.append({"changes": changes + changes[:3], "coverage": edges.reshape(-1, 2).tolist()})
    return sent


def figure_of(copilot, entity_id, spans):
    asked = [(round((START + start) * 1e6), round((START + end) * 1e6)) for start, end in spans]
    history = copilot.backend.services.readers(ADMIN)[HistoryReader]
    return history.readings(entity_id, (asked[0][0], asked[-1][1])).summary(asked)


def check(chance, copilot, entity_id, truth, *, is_whole):
    """Returns how many figures were exact."""
    exact = 0
    for step in (1, HOUR) * 8:
        edges = sorted(chance.sample(range(0, SECONDS + 1, step), 2 * chance.randint(1, 3)))
        spans = list(zip(edges[::2], edges[1::2], strict=True))
        seconds = np.concatenate([np.arange(*span) for span in spans])
        values, found = truth.values[seconds], figure_of(copilot, entity_id, spans)
        known = np.count_nonzero(~np.isnan(values))
        if not found or found.is_rough or found.known < known * 10**6:
            assert not (is_whole and known), (spans, found)
            continue
        assert (found.known, found.left_out) == (known * 10**6, 0), spans
        assert (found.minimum, found.maximum) == (np.nanmin(values), np.nanmax(values)), spans
        assert found.mean == pytest.approx(np.nanmean(values)), spans
        if entity_id == METER:
            assert found.used == pytest.approx(truth.used[seconds].sum()), spans
        if is_whole:
            assert found.maximum_at == (START + seconds[np.nanargmax(values)]) * 10**6
        exact += 1
    return exact


class Home:
    def __init__(self, folder):
        self.folder, self.copilot = folder, Copilot(folder)
        self.copilot.set_home({"time_zone": "UTC", "entities": ENTITIES})

    def restart(self):
        self.copilot.close()
        self.copilot = Copilot(self.folder)

    def crash(self):
        """Goes on with the files as they are while it runs, with nothing closed or moved out of the log."""
        survivor = shutil.copytree(self.folder, f"{self.folder}+", ignore=shutil.ignore_patterns("*-shm"))
        self.copilot.close()
        self.folder = self.folder.with_name(survivor.rpartition("/")[2])
        self.copilot = Copilot(self.folder)

    def fail_midway(self):
        with suppress(InterruptedError), self.copilot.backend.services.storage.write():
            self.copilot.add_events({"changes": [{"entity_id": METER, "state": "77", "at": START + 0.5}]})
            self.seal()
            raise InterruptedError

    def seal(self):
        self.copilot.backend.services[EventStore].raw.seal_all()

    def sum_up(self):
        keep_up(self.copilot.backend.services)


def live_through(chance, home, sent, also=()):
    happenings = [home.restart, home.crash, home.fail_midway, home.seal, home.sum_up, home.sum_up, *also]
    for parcel in sent:
        home.copilot.add_events(parcel)
        if chance.random() < 0.5:
            chance.choice(happenings)()


@pytest.fixture
def home(folder):
    yield (opened := Home(folder))
    opened.copilot.close()


def story(seed):
    chance, is_heard = random.Random(seed), np.ones(SECONDS, bool)
    for _ in range(2):
        is_heard[(start := chance.randrange(1, SECONDS)) : start + chance.randrange(2 * HOUR)] = False
    return chance, is_heard, {key: invent(chance, key == METER, is_heard) for key in (METER, POWER)}


@pytest.mark.parametrize("seed", range(12))
def test_in_any_order_and_through_a_merge_nothing_is_lost_and_each_figure_is_exact(home, seed):
    chance, is_heard, truths = story(seed)
    handover = chance.choice([at for at, state in truths[POWER].rows.items() if isinstance(state, float)])
    sent = parcels(chance, truths, is_heard, handover)
    live_through(chance, home, chance.sample(sent + sent[::3], len(sent) + len(sent[::3])))
    home.copilot.merge_entity(OLD_POWER, POWER)

    for _ in ("as it is", "and summed up"):
        for key, truth in truths.items():
            assert rows_of(home.folder, key) == [(START + at, state) for at, state in truth.rows.items()]
            assert check(chance, home.copilot, key, truth, is_whole=True) >= 12
        tidy(home.copilot.backend.services)
    assert home.copilot.status()["events"] == sum(len(truth.rows) for truth in truths.values())
    assert home.copilot.backend.services.storage.value("SELECT sum(count) FROM summary_blocks") > 30


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("is_in_order", [True, False])
def test_after_thinning_a_figure_is_exact_or_says_that_it_is_not(home, seed, is_in_order):
    chance, is_heard, truths = story(seed)
    sent = parcels(chance, truths, is_heard, 0)
    order = sent if is_in_order else chance.sample(sent, len(sent))

    def thin_some():
        thin(home.copilot, chance.choice([METER, POWER]), chance.randrange(3000))

    live_through(chance, home, [*order, *sent[::3]], [thin_some] * 5)

    for key, truth in truths.items():
        assert check(chance, home.copilot, key, truth, is_whole=False) >= 6 * is_in_order
    assert home.copilot.status()["events"] < sum(len(truth.rows) for truth in truths.values())


def test_a_late_reading_counts_in_an_hour_that_was_summed_up_and_in_one_that_was_thinned(home):
    chance, is_heard, truths = story(1)
    for parcel in parcels(chance, truths, is_heard, 0):
        home.copilot.add_events(parcel)
    tidy(home.copilot.backend.services)

    def highest_after(value):
        late = {"entity_id": POWER, "state": str(value), "at": START + 100.5 + value}
        assert home.copilot.add_events({"changes": [late]})["stored"] == 1
        found = figure_of(home.copilot, POWER, [(0, HOUR)])
        return found.maximum, found.is_rough

    assert highest_after(1000) == (1000, False)
    thin(home.copilot, POWER)
    assert highest_after(2000) == (2000, True)
