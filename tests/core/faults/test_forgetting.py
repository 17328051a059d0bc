"""With habits, suggestions, findings, documents, preferences, news and an upgrade's copy in play."""

import json

from tests.core.faults import full_home
from tests.core.faults.full_home import THERMOMETER
from tests.core.sample_home import KETTLE, hash_of
from tests.core.traces import traces

# Stems too, as the full-text index holds those.
WORDS = ["kettl", "quinc", "apfelkamm", "p110", "citric", str(hash_of(KETTLE)), str(hash_of(THERMOMETER))]


def test_the_id_and_the_name_are_in_no_byte_of_the_data_folder(sidecar):
    sidecar.start(NEXT_RELEASE="1", HOME_COPILOT_EMBEDDING="local")
    sidecar.api("ask", {"question": "How often was the kettle on in March 2026?"})
    sidecar.api("zones", {"name": "Cooking", "areas": ["kitchen"]})
    export = f"entity_id,state,last_changed\n{KETTLE},on,2026-03-23T10:00:00Z\n".encode()
    assert sidecar.upload("import", ("file", "kettle.csv", export))[0] == 200
    shown = json.dumps(
        [sidecar.api(route, {}) for route in ("list_habits", "list_suggestions", "list_documents")]
    )
    assert KETTLE in shown
    assert "Quince" in json.dumps(sidecar.api("status")["news"])
    assert traces(sidecar.folder, *WORDS) == WORDS

    sidecar.api("forget", {"entity_ids": [KETTLE, THERMOMETER]})
    assert traces(sidecar.folder, *WORDS) == []

    sidecar.api("home", full_home.description())
    sidecar.api("events", full_home.history())
    sidecar.api("learn", {})
    sidecar.api("list_findings", {})
    sidecar.until(lambda: sidecar.api("status")["state"] == "ready")
    assert traces(sidecar.folder, "floor lamp", *WORDS) == ["floor lamp"]
    sidecar.stop()
    assert traces(sidecar.folder, *WORDS) == []
