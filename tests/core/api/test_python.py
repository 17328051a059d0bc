"""The Python API takes what programs give it."""

import pytest

from copilot_core.copilot import CopilotError, RAGQuery, Scope
from tests.core.sample_home import KETTLE, LIGHT, ids


@pytest.mark.parametrize("kind", [set, list, frozenset])
def test_a_scope_may_list_its_entities_in_any_collection(described, kind):
    listed = described.panel.list_zones(scope=Scope(entity_ids=kind([LIGHT])))

    assert described.get_mood(scope=Scope(entity_ids=kind([LIGHT])))["mood"] == "unknown"
    assert [area["area_id"] for area in listed["areas"]] == ["kitchen"]


def test_none_is_no_scope_and_makes_nobody_an_admin(described):
    for read in (described.get_mood, lambda **scope: described.query(RAGQuery(text="kettle"), **scope)):
        with pytest.raises(CopilotError, match="scope: expected a Scope"):
            read(scope=None)


def test_a_method_that_takes_a_whole_request_takes_its_fields_too(described):
    described.set_settings(learn_days=30)

    assert described.panel.overview()["stored"]["learn_days"] == 30
    assert ids(described.query(text="kettle"))[0] == KETTLE


def test_the_files_to_import_may_come_from_a_generator(empty, write):
    path = write("history.csv", "entity_id,state,last_changed\nlight.hall,on,2026-03-01T18:00:00Z\n")

    assert empty.import_files(path.parent.glob("*.csv"), time_zone="UTC")["files"][0]["stored"] == 1
