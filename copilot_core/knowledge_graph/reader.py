"""The graph, as one asker may see it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from copilot_core.home.reader import Reader
from copilot_core.knowledge_graph.models import THING_EDGES, Direction, Edge, EdgeType, Link, Node, NodeType
from copilot_core.knowledge_graph.store import GraphStore
from copilot_core.knowledge_graph.thing_links import edges_of
from copilot_core.things.model import Things
from copilot_core.things.notable import notable_things
from copilot_core.things.store import ThingStore

# Half the home shares these, so a path through one would say nothing.
_HUBS = frozenset({"domain", "cap", "tag", "time", "mood", "user"})


class ReachedNode(NamedTuple):
    node: Node
    path: tuple[Link, ...]


class GraphReader(Reader):
    """A thing's node has the name that an admin sees. Word it from the asker's own things."""

    def node(self, key: str) -> Node | None:
        node = self._stores[GraphStore].node(key)
        return node if node and self._sees_node(node) else None

    def whole(self) -> tuple[dict[str, Node], list[Edge]]:
        """The nodes by key, and the edges between them that are not retired."""
        graph = self._stores[GraphStore]
        nodes = {node.key: node for node in graph.all_nodes() if self._sees_node(node)}
        edges = (edge for edge in graph.all_edges() if edge.source in nodes and edge.target in nodes)
        return nodes, list(filter(None, map(self._as_seen, edges)))

    def links(
        self,
        keys: Collection[str],
        types: Collection[EdgeType],
        direction: Direction,
        among: Collection[str] | None = None,
    ) -> list[Link]:
        """The edges of those nodes; with `among`, only those that lead there."""
        found = self._stores[GraphStore].links(keys, types, direction, among)
        return [
            link if edge is link.edge else Link(edge, link.node)
            for link in found
            if self._sees_node(link.node) and (edge := self._as_seen(link.edge))
        ]

    def walk(
        self,
        start: str,
        types: Collection[EdgeType],
        directions: Sequence[Direction],
        max_hops: int,
        enough: int | None = None,
    ) -> list[ReachedNode]:
        """Each node once, by a shortest path. No further hop is begun once `enough` are found."""
        paths: dict[str, tuple[Link, ...]] = {start: ()}
        reached: list[ReachedNode] = []
        frontier = [start]
        for _ in range(max_hops):
            links = [link for direction in directions for link in self.links(frontier, types, direction)]
            frontier = []
            for link in links:
                if link.node.key not in paths:
                    paths[link.node.key] = (*paths[link.near], link)
                    reached.append(ReachedNode(link.node, paths[link.node.key]))
                    if link.node.type not in _HUBS:
                        frontier.append(link.node.key)
            if not frontier or (enough and len(reached) >= enough):
                break
        return reached

    @cached_property
    def _visible_ids(self) -> dict[NodeType, Collection[str]]:
        """By type of node: the ids that may be seen, where a node's entities do not decide that."""
        home, by_owner = self.home, self._stores[GraphStore].visible_ids
        owned = {kind: ids_for(self._visible) for kind, ids_for in by_owner.items()}
        owned["thing"] = notable_things(self._things)
        return {"area": home.areas, "zone": home.zones, "device": home.devices, "user": home.users, **owned}

    @cached_property
    def _things(self) -> Things:
        return self._stores[ThingStore].limited_to(self.home)

    def _as_seen(self, edge: Edge) -> Edge | None:
        """An edge to a thing is shown as far as it follows from what the asker sees of that thing."""
        if edge.type not in THING_EDGES or self.home.scope.sees_everything:
            return edge if self._sees_edge(edge) else None
        thing = notable_things(self._things).get(edge.target.partition(":")[2])
        own = next((e for e in edges_of(self._things, thing) if e[:3] == edge[:3]), None) if thing else None
        return own and edge._replace(evidence=own.evidence, source_type=own.source_type)

    def _sees_edge(self, edge: Edge) -> bool:
        """An edge that comes from a user's private preference is shown only to that user and admins."""
        return not (author := edge.evidence.get("user_id")) or self.home.scope.may_see_person(author)

    def _sees_node(self, node: Node) -> bool:
        ids = self._visible_ids.get(node.type)
        return self._visible.sees(node.entity_ids) if ids is None else node.id in ids
