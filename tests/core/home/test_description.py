import json

import pytest

from copilot_core.copilot import CopilotError, RAGQuery
from tests.core.sample_home import BLIND, DESK, KETTLE, LAMP, LIGHT, MOTION, description, edited, entity, ids

FILE = {
    "time_zone": "Europe/Lisbon",
    "entities": [
        {"entity_id": "light.a", "name": "Sewing lamp", "area": "Sótão", "floor": "Top", "device_class": None}
    ],
}


def inside(copilot, zone):
    found = copilot.query(RAGQuery(query_type="structural", zone_id=zone)).results
    return {result["id"] for result in found if result["type"] == "entity"}


def test_a_null_alias_is_skipped_and_both_names_are_found(empty):
    empty.set_home(edited(LAMP, aliases=[None, "Leselampe"]))
    assert ids(empty.search("Leselampe"))[0] == ids(empty.search("floor lamp"))[0] == LAMP


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"time_zone": "Mars/Olympus"}, "time_zone: expected a time zone"),
        ({"entities": [{"name": "x"}]}, r"entities\[0\]\.entity_id: is required"),
        ({"entities": [entity(LIGHT, "a"), entity(LIGHT, "b")]}, "listed twice"),
        ({"areas": "kitchen"}, "areas: expected a list"),
    ],
)
def test_a_bad_description_names_the_field_and_changes_nothing(described, changes, message):
    with pytest.raises(CopilotError, match=message):
        described.set_home(description(**changes))
    assert inside(described, "kitchen") == {MOTION, LIGHT, KETTLE}


def test_a_home_file_gives_names_areas_and_floors(empty, write):
    empty.import_files([], home=write("home.json", "\ufeff" + json.dumps(FILE)))
    assert inside(empty, "top") == inside(empty, "sotao") == {"light.a"}


def test_a_home_file_adds_to_what_home_assistant_said_without_overruling_it(described, write):
    entities = [*FILE["entities"], {"entity_id": LIGHT, "name": "Other name", "area": "Attic"}]
    described.import_files([], home=write("home.json", json.dumps({**FILE, "entities": entities})))
    described.set_home(description())
    assert inside(described, "top") == {"light.a"}
    assert described.search("kitchen light").results[0]["name"] == "Kitchen light"


def test_zones_can_be_defined_changed_and_removed(described):
    assert described.set_zone("Quiet side", ["Bedroom", "office"]) == {
        "zone_id": "quiet_side",
        "name": "Quiet side",
        "areas": ["bedroom", "office"],
    }
    assert inside(described, "Quiet side") == {BLIND, DESK, "sensor.office_temperature"}
    described.set_zone("Quiet side", ["bedroom"])
    assert inside(described, "quiet_side") == {BLIND}
    described.set_zone("Quiet side", [])
    with pytest.raises(CopilotError, match="Unknown zone"):
        inside(described, "quiet_side")


@pytest.mark.parametrize(
    ("name", "areas", "message"),
    [
        ("Nook", ["kitchn"], "Nearest: kitchen"),
        ("Upstairs", ["office"], "is a floor"),
        (" ", ["office"], "name: must not be empty"),
    ],
)
def test_a_bad_zone_is_refused(described, name, areas, message):
    with pytest.raises(CopilotError, match=message):
        described.set_zone(name, areas)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"learn_days": 3}, "learn_days: expected a number from 7 to 400"),
        ({"learn_days": 90, "keep_days": 30}, "keep_days: must be at least learn_days"),
        ({"embedding": {"provider": "ollama"}}, "needs a url and a model"),
        (
            {"embedding": {"provider": "openai", "model": "m", "url": "file:///etc"}},
            "embedding.url: expected an address",
        ),
    ],
)
def test_bad_settings_are_refused(empty, settings, message):
    with pytest.raises(CopilotError, match=message):
        empty.set_settings(settings)
