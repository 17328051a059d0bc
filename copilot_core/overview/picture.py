"""The whole graph, small enough to send at once: edges name their ends by position."""

from typing import Any

from copilot_core.habits.model import SunTrigger, TimeTrigger
from copilot_core.knowledge_graph.graph_store import GraphStore
from copilot_core.knowledge_graph.models import Node
from copilot_core.overview.sight import CARRIED_TYPES, Sight


def picture(sight: Sight, graph: GraphStore) -> dict[str, Any]:
    nodes = {node.key: node for node in graph.all_nodes() if sight.shows_node(node)}
    edges = [e for e in graph.all_edges() if e.source in nodes and e.target in nodes and sight.shows_edge(e)]
    linked = {key for edge in edges for key in (edge.source, edge.target)}
    shown = [node for key, node in nodes.items() if key in linked or node.type not in CARRIED_TYPES]
    position = {node.key: index for index, node in enumerate(shown)}
    return {
        "nodes": [_node(sight, node) for node in shown],
        "edges": [
            [
                position[edge.source],
                position[edge.target],
                edge.type,
                edge.source_type,
                round(edge.confidence, 2),
            ]
            for edge in edges
        ],
    }


def _node(sight: Sight, node: Node) -> dict[str, Any]:
    shown: dict[str, Any] = {"key": node.key, "type": node.type, "id": node.id, "name": sight.name(node)}
    if node.type == "entity" and sight.home.entities[node.id].category:
        shown["minor"] = True
    elif node.type == "zone" and sight.home.zones[node.id].kind == "floor":
        shown["floor"] = True
    elif node.type == "pattern":
        habit = sight.habits[node.id]
        shown |= {"status": habit.status, "strength": round(habit.strength, 3)}
        if isinstance(habit.trigger, TimeTrigger):
            shown["moment"] = sight.words.clock_time(habit.trigger.time)
        elif isinstance(habit.trigger, SunTrigger):
            shown |= {"moment": sight.say(f"time_names.{habit.trigger.sun}"), "sun": habit.trigger.sun}
    return shown
