import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot, CopilotError
from tests.core.sample_home import DESK, LIGHT, description, history
from tests.fixtures.make_release import RELEASES


def zones(copilot):
    return {zone["zone_id"]: zone["name"] for zone in copilot.panel.list_zones()["zones"]}


def with_floor(floor_id, name):
    return description(floors=[*description()["floors"], {"floor_id": floor_id, "name": name}])


def test_a_former_name_is_free_again(described):
    described.set_zone("Work", ["office"])
    described.set_zone("Daytime", ["office"], "work")
    assert described.set_zone("Work", ["bedroom"])["zone_id"] == "work_2"
    assert zones(described).items() >= {"work": "Daytime", "work_2": "Work"}.items()
    assert described.get_mood("Work")["zone_id"] == "work_2"

    described.set_zone("Work", [])
    with pytest.raises(CopilotError, match="Work"):
        described.set_zone("Work", [])
    assert "work" in zones(described)


@pytest.mark.parametrize("names", [("Etage 1", "Etage -1"), ("Küche", "Kuche"), ("A/B", "A+B")])
def test_names_that_look_alike_are_two_zones(described, names):
    made = [described.set_zone(name, ["office"])["zone_id"] for name in names]
    assert tuple(zones(described)[key] for key in made) == names
    assert [described.get_mood(name)["zone_id"] for name in names] == made
    assert [described.set_zone(f" {name.upper()}", ["bedroom"])["zone_id"] for name in names] == made


def test_a_question_tells_the_basement_from_the_first_floor(described):
    described.set_zone("Etage 1", ["kitchen"])
    described.set_zone("Etage -1", ["office"])
    described.add_events(history(range(2)))
    for zone, light in (("Etage 1", LIGHT), ("Etage -1", DESK)):
        results = described.ask(f"Welche Lichter sind in {zone} aus?", now="2026-03-02T01:00")["results"]
        assert [result["entity_id"] for result in results] == [light]


def test_a_zone_takes_no_other_places_id_or_name(described):
    assert described.set_zone("Kitchen", ["kitchen", "office"])["zone_id"] == "kitchen_2"
    assert described.set_zone("Upper", ["office"])["zone_id"] == "upper_2"
    with pytest.raises(CopilotError, match="is a floor"):
        described.set_zone("Upstairs", ["office"])
    with pytest.raises(CopilotError, match="already"):
        described.set_zone("Kitchen", ["office"], "upper_2")


def test_a_new_floor_named_like_a_zone_leaves_it_alone(described):
    described.set_zone("Attic", ["office"])
    described.set_home(with_floor("attic", "Attic"))
    assert zones(described).items() >= {"attic": "Attic", "attic_floor": "Attic"}.items()
    assert described.set_zone("Attic", ["bedroom"])["zone_id"] == "attic"


def test_a_zone_that_a_floor_hid_in_the_first_release_is_back(folder):
    shutil.copytree(RELEASES / "0.1.0", folder)
    with closing(sqlite3.connect(folder / "home-copilot.db")) as db, db:
        db.execute("INSERT INTO zones VALUES ('upper', 'Upper', ?)", [json.dumps(["office"])])
    with Copilot(folder) as copilot:
        assert zones(copilot).items() >= {"upper": "Upstairs", "upper_2": "Upper"}.items()


def test_a_former_name_removes_no_zone(described):
    described.set_zone("Work", ["office"])
    described.set_zone("Daytime", ["office"], "work")
    with pytest.raises(CopilotError, match="zone"):
        described.set_zone("work", [])
    assert zones(described)["work"] == "Daytime"
