import pytest

from copilot_core.copilot import CopilotError, RAGQuery
from tests.core.sample_home import (
    DESK,
    END,
    KETTLE,
    LAMP,
    LIGHT,
    MOTION,
    START,
    change,
    description,
    edited,
    entity,
    history,
    ids,
    rules,
    without,
)

NEW = "light.galley"


def test_history_habits_and_edges_follow_a_rename(learned, stored, sql):
    habit, rows = rules(learned)[MOTION, "on", LIGHT, "on"], stored(LIGHT)
    edges = sql("SELECT source, type, target, created FROM edges ORDER BY 1, 2, 3")
    renamed = edited(LIGHT, new_id=NEW, name="Galley light")
    renamed["areas"][0]["aliases"] = ["Galley"]
    renamed["areas"][0]["name"] = "Kitchenette"
    learned.set_home(renamed)
    assert stored(NEW) == rows
    assert sql("SELECT source, type, target, created FROM edges ORDER BY 1, 2, 3") == edges
    assert learned.search("galley light").results[0]["area"] == "Kitchenette"
    assert "Galley light" in rules(learned)[MOTION, "on", NEW, "on"]["description"]
    learned.learn()
    assert rules(learned)[MOTION, "on", NEW, "on"]["id"] == habit["id"]


def test_events_on_either_side_of_a_rename_reach_the_same_entity(described, stored):
    registry_id = entity(LIGHT, "")["registry_id"]
    described.add_events({"changes": [change(NEW, "on", START, registry_id=registry_id)]})
    described.set_home(edited(LIGHT, new_id=NEW))
    described.add_events({"changes": [change(LIGHT, "off", START + 2)]})
    assert [state for _, state in stored(NEW)] == ["on", "off"]


def test_two_entities_may_swap_ids(learned, stored):
    before, swap = (stored(LIGHT), stored(DESK)), {LIGHT: DESK, DESK: LIGHT}
    learned.set_home(
        description(
            entities=[
                {**e, "entity_id": swap.get(e["entity_id"], e["entity_id"])}
                for e in description()["entities"]
            ]
        )
    )
    assert (stored(DESK), stored(LIGHT)) == before


def test_a_removed_entity_is_gone_at_once_and_whole_if_it_returns(learned):
    before = rules(learned)
    learned.set_home(without(KETTLE))
    assert KETTLE not in ids(learned.search("kettle"))
    assert not any(KETTLE in rule for rule in rules(learned))
    with pytest.raises(CopilotError, match="Unknown entity"):
        learned.query(RAGQuery(entity_id=KETTLE))
    learned.learn()
    learned.set_home(description())
    assert rules(learned)[LIGHT, "on", KETTLE, "on"] == before[LIGHT, "on", KETTLE, "on"]


@pytest.fixture
def replaced(learned):
    learned.set_home(
        description(entities=[*without(LIGHT)["entities"], entity(NEW, "Galley light", "kitchen")])
    )
    learned.add_events({"changes": [change(NEW, "off", END + 10), change(NEW, "on", END + 20)]})
    return learned


def test_a_replaced_device_keeps_its_past(replaced, stored):
    rows = stored(LIGHT) + stored(NEW)
    for _ in range(2):
        replaced.merge_entity(LIGHT, NEW)
    assert (stored(NEW), stored(LIGHT)) == (rows, [])
    habit = rules(replaced)[MOTION, "on", NEW, "on"]
    replaced.learn()
    assert rules(replaced)[MOTION, "on", NEW, "on"]["id"] == habit["id"]


def test_giving_the_new_device_the_old_id_merges_them(replaced, stored):
    rows = stored(LIGHT) + stored(NEW)
    replaced.set_home(edited(LIGHT, registry_id=entity(NEW, "")["registry_id"]))
    assert stored(LIGHT) == rows
    assert (MOTION, "on", LIGHT, "on") in rules(replaced)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (LAMP, LAMP, "must differ"),
        (MOTION, LAMP, "cannot take over"),
        ("light.flor_lamp", DESK, f"Nearest: {LAMP}"),
    ],
)
def test_a_senseless_merge_is_refused(described, old, new, message):
    with pytest.raises(CopilotError, match=message):
        described.merge_entity(old, new)


def test_a_merge_holds_while_home_assistant_still_has_the_old_entity(learned, stored):
    home = description(entities=[*description()["entities"], entity(NEW, "Galley light", "kitchen")])
    learned.set_home(home)
    learned.merge_entity(LIGHT, NEW)
    learned.set_home(home)
    assert learned.add_events(history())["stored"] == 0
    learned.learn()
    assert (stored(LIGHT), (MOTION, "on", NEW, "on") in rules(learned)) == ([], True)
