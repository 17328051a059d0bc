from typing import get_args

from copilot_core.copilot import RAGQuery
from copilot_core.home.scope import ADMIN
from copilot_core.knowledge_graph.models import Edge, EdgeType, Node, NodeType, Subgraph
from copilot_core.knowledge_graph.reader import GraphReader
from copilot_core.knowledge_graph.store import GraphStore
from tests.core.sample_home import (
    AUTOMATION,
    DAYS,
    DESK,
    LAMP,
    LIGHT,
    MOTION,
    PORCH,
    TV,
    at,
    change,
    description,
    edited,
    history,
    ids,
    rules,
)


def edges(sql, edge_type, retired=False):
    return set(
        sql(
            "SELECT s.id, t.id FROM edges e JOIN nodes s ON s.key = source JOIN nodes t ON t.key = target "
            "WHERE e.type = ? AND (retired NOT NULL) = ?",
            edge_type,
            retired,
        )
    )


def test_the_home_and_its_habits_give_every_type_but_those_of_documents_and_meters(learned, sql):
    runs = [
        {"kind": "automation", "entity_id": AUTOMATION, "at": at(day, 2), "context": {"id": str(day)}}
        for day in range(9)
    ]
    changes = [change(DESK, "on", run["at"] + 1, context=run["context"]) for run in runs]
    learned.add_events(
        {"runs": runs, "changes": changes + [change(DESK, "off", run["at"] + 9, "robin") for run in runs]}
    )
    learned.learn()
    assert {row[0] for row in sql("SELECT type FROM nodes")} == set(get_args(NodeType)) - {"document"}
    assert {row[0] for row in sql("SELECT type FROM edges")} == set(get_args(EdgeType)) - {
        "documents",
        "feeds",
    }
    assert sql("SELECT DISTINCT confidence FROM edges WHERE source_type = 'explicit'") == [(1,)]
    assert edges(sql, "belongs_to") >= {
        (LIGHT, "kitchen"),
        ("kitchen", "ground"),
        ("plug", "kitchen"),
        (LIGHT, "light"),
    }
    assert (edges(sql, "reads"), edges(sql, "controls")) == ({(AUTOMATION, MOTION)}, {(AUTOMATION, PORCH)})
    assert (LAMP, "alex") in edges(sql, "preferred_by")
    assert edges(sql, "avoided_by") == {(DESK, "robin")}
    habit = rules(learned)[TV, "on", LAMP, "on"]["id"]
    assert edges(sql, "triggers") >= {(TV, habit), (habit, LAMP)}
    assert (TV, LAMP) in edges(sql, "correlates")
    assert {time for source, time in edges(sql, "active_during") if source == habit} == {
        "evening",
        "weekday",
        "weekend",
    }


def test_the_edges_of_a_habit_that_stopped_are_retired_not_erased(learned, sql):
    later = history(range(DAYS, DAYS + 21))
    learned.add_events({**later, "changes": [c for c in later["changes"] if c["entity_id"] != LAMP]})
    learned.learn()
    assert (TV, "on", LAMP, "on") in rules(learned, "faded")
    assert (TV, LAMP) in edges(sql, "correlates", retired=True) - edges(sql, "correlates")
    assert ids(learned.related_patterns(TV, min_confidence=0)) == []


def test_a_cached_query_follows_a_registry_change(described):
    query = RAGQuery(zone_id="office")
    assert LAMP not in ids(described.query(query))
    described.set_home(edited(LAMP, area_id="office"))
    assert LAMP in ids(described.query(query))


def test_sending_the_same_description_again_writes_nothing(learned, folder):
    learned.set_home(description())
    before = (folder / "home-copilot.db-wal").read_bytes()
    learned.set_home(description())
    learned.backend.jobs.index()
    assert (folder / "home-copilot.db-wal").read_bytes() == before


def test_a_walk_meets_each_node_of_a_cycle_once_and_repeats_come_from_the_cache(empty):
    ring, graph = Subgraph(), empty.backend.services[GraphStore]
    keys = [ring.add(Node.of("pattern", name, name)) for name in "abcd"]
    for source, target in zip(keys, keys[1:] + keys[:1], strict=True):
        ring.link(Edge(source, target, "triggers"))
    graph.replace("ring", ring)
    reader = empty.backend.services.readers(ADMIN)[GraphReader]

    def walk(directions, hops):
        return {
            found.node.id: len(found.path) for found in reader.walk(keys[0], ["triggers"], directions, hops)
        }

    assert walk(["out"], 2) == {"b": 1, "c": 2}
    assert walk(["out"], 9) == {"b": 1, "c": 2, "d": 3}
    assert graph.links(keys[:1], ["triggers"], "out") is graph.links(keys[:1], ["triggers"], "out")
    assert walk(["out", "in"], 9) == {"b": 1, "d": 1, "c": 2}
