import json

from copilot_core.copilot import Copilot


def test_a_stored_home_is_not_held_to_the_limits_on_input(folder, write):
    # A name without letters gets an id of its bytes in hexadecimal, which here is longer than a name may be.
    name = "🏠" * 300
    home = {"time_zone": "UTC", "entities": [{"entity_id": "light.lamp", "area": name}]}
    with Copilot(folder) as copilot:
        copilot.import_files([], home=write("home.json", json.dumps(home)))
    with Copilot(folder) as copilot:
        assert [area["name"] for area in copilot.panel.list_zones()["areas"]] == [name]
