"""The Energy dashboard and areas' own sensors, as a feature reads them."""

import pytest

from copilot_core.copilot import Copilot, Scope
from copilot_core.home.energy import Meter
from copilot_core.home.privacy import digest
from copilot_core.home.reader import read_folder
from copilot_core.home.scope import ADMIN
from copilot_core.progress import no_progress
from tests.core.sample_home import entity

GRID, COST, WING, OVEN, HOUSE, PROBE = (
    f"sensor.{name}" for name in ("quay", "bill", "wing", "oven", "house", "probe")
)
ALL = (GRID, COST, WING, OVEN, HOUSE, PROBE)


def device(entity_id, name, inside=None):
    meters = [{"role": "use", "entity_id": entity_id}]
    return {"kind": "device", "name": name, "meters": meters, "included_in": inside}


def description(renamed=None, without=(), **others):
    entities = [entity(key, "Meter", "den" if key == HOUSE else None) for key in ALL if key not in without]
    meter = {"role": "import", "entity_id": GRID, "cost_entity_id": COST, "price": 0.3}
    return {
        "time_zone": "UTC",
        "temperature_unit": "°F",
        "currency": "USD",
        "entities": [
            e | {"entity_id": (renamed or {}).get(e["entity_id"], e["entity_id"])} for e in entities
        ],
        "areas": [{"area_id": "den", "name": "Den", "temperature_entity_id": PROBE}],
        "energy": [
            {"kind": "grid", "name": "Quay contract", "meters": [meter]},
            device(HOUSE, "House"),
            device(WING, "Wing annex", HOUSE),
            device(OVEN, "Oven", WING),
        ],
        **others,
    }


def read(folder, scope=ADMIN):
    return read_folder(folder, scope, lambda readers: readers.home, no_progress)


@pytest.fixture
def copilot(folder):
    with Copilot(folder) as copilot:
        copilot.set_home(description())
        yield copilot


def test_it_follows_renames_that_home_assistants_settings_do_not(copilot, folder):
    copilot.set_home(description({GRID: "sensor.mains", WING: "sensor.annex", PROBE: "sensor.den"}))

    home = read(folder)
    assert home.energy[0].meters == (Meter("import", "sensor.mains", cost_entity_id=COST, price=0.3),)
    assert [source.included_in for source in home.energy] == [None, None, HOUSE, "sensor.annex"]
    assert home.areas["den"].temperature_entity_id == "sensor.den"
    assert (home.temperature_unit, home.currency) == ("°F", "USD")


def test_a_meter_that_took_over_from_another_counts_once(copilot, folder):
    copilot.merge_entity(WING, HOUSE)

    devices = read(folder).energy[1:]
    assert [(each.name, each.included_in) for each in devices] == [("House", None), ("Oven", HOUSE)]


@pytest.mark.parametrize("how", ["hidden", "excluded", "forgotten"])
def test_what_is_out_of_sight_is_left_out(copilot, folder, how):
    gone, scope = (GRID, WING, PROBE), ADMIN
    if how == "hidden":
        scope = Scope(entity_ids=frozenset(ALL) - set(gone))
    elif how == "excluded":
        copilot.set_home(description(without=gone, excluded=list(map(digest, gone))))
    else:
        copilot.forget(entity_ids=gone)

    home = read(folder, scope)
    grid, house, oven = home.energy
    assert (grid.name, grid.meters) == ("", (Meter("import"),))
    assert (house.name, oven.included_in) == ("House", HOUSE)
    assert home.areas["den"].temperature_entity_id is None


def test_forgetting_leaves_no_byte_though_the_dashboard_is_sent_again(copilot, folder):
    copilot.forget(entity_ids=[GRID, WING, PROBE])
    copilot.set_home(description())

    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert OVEN.encode() in stored
    assert not [
        text for text in (GRID, WING, PROBE, "Quay contract", "Wing annex") if text.encode() in stored
    ]
