"""Nodes and edges."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from copilot_core.home.model import Home

NodeType = Literal[
    "entity",
    "domain",
    "area",
    "zone",
    "pattern",
    "mood",
    "cap",
    "tag",
    "user",
    "time",
    "device",
    "automation",
    "document",
    "thing",
]
EdgeType = Literal[
    "belongs_to", "has_cap", "has_tag", "triggers", "correlates", "active_during", "relates_mood",
    "preferred_by", "avoided_by", "controls", "reads", "documents", "measures", "feeds",
]  # fmt: skip
Direction = Literal["out", "in"]
SourceType = Literal["explicit", "inferred", "learned"]

THING_EDGES: tuple[EdgeType, ...] = ("measures", "feeds")
MOODS = ("relax", "focus", "active", "sleep", "away")


def node_key(node_type: NodeType, identifier: str) -> str:
    return f"{node_type}:{identifier}"


def entity_key(home: Home, entity_id: str) -> str:
    """Made from the ref, so that a renamed entity keeps its node and edges."""
    return node_key("entity", str(home.refs[entity_id]))


def ref_in(entity_key: str) -> int:
    return int(entity_key.partition(":")[2])


class Node(NamedTuple):
    key: str
    type: NodeType
    # What users call it by: an entity id, an area id, a habit's id.
    id: str
    name: str
    # The entities that it reveals, which decide who may see it.
    entity_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, node_type: NodeType, identifier: str, name: str, entity_ids: tuple[str, ...] = ()) -> "Node":
        return cls(node_key(node_type, identifier), node_type, identifier, name, entity_ids)


class Edge(NamedTuple):
    source: str
    target: str
    type: EdgeType
    weight: float = 1.0
    confidence: float = 1.0
    source_type: SourceType = "explicit"
    # Figures, aspects and habit ids only. A retired edge outlives renames, so it must not name entities.
    evidence: Mapping[str, Any] = MappingProxyType({})
    created: float = 0.0
    updated: float = 0.0
    retired: float | None = None


@dataclass
class Subgraph:
    """The nodes and edges that one builder makes."""

    nodes: dict[str, Node] = field(default_factory=dict)
    edges: dict[tuple[str, EdgeType, str], Edge] = field(default_factory=dict)

    def add(self, node: Node) -> str:
        return self.nodes.setdefault(node.key, node).key

    def link(self, edge: Edge) -> None:
        """Of two edges that say the same, the more certain one stays."""
        key = (edge.source, edge.type, edge.target)
        if key not in self.edges or edge.confidence > self.edges[key].confidence:
            self.edges[key] = edge


class Link(NamedTuple):
    """An edge, and the node at its far end."""

    edge: Edge
    node: Node

    @property
    def near(self) -> str:
        return self.edge.source if self.node.key == self.edge.target else self.edge.target
