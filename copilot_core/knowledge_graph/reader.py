"""The graph, as one asker may see it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from copilot_core.home.reader import Reader
from copilot_core.knowledge_graph.models import Direction, Edge, EdgeType, Link, Node, NodeType
from copilot_core.knowledge_graph.store import GraphStore

# Half the home shares these, so a path through one would say nothing.
_HUBS = frozenset({"domain", "cap", "tag", "time", "mood", "user"})


class ReachedNode(NamedTuple):
    node: Node
    path: tuple[Link, ...]


class GraphReader(Reader):
    def node(self, key: str) -> Node | None:
        node = self._stores[GraphStore].node(key)
        return node if node and self._sees_node(node) else None

    def whole(self) -> tuple[dict[str, Node], list[Edge]]:
        """The nodes by key, and the edges between them that are not retired."""
        graph = self._stores[GraphStore]
        nodes = {node.key: node for node in graph.all_nodes() if self._sees_node(node)}
        return nodes, [
            e for e in graph.all_edges() if e.source in nodes and e.target in nodes and self._sees_edge(e)
        ]

    def links(
        self,
        keys: Collection[str],
        types: Collection[EdgeType],
        direction: Direction,
        among: Collection[str] | None = None,
    ) -> list[Link]:
        """The edges of those nodes; with `among`, only those that lead there."""
        found = self._stores[GraphStore].links(keys, types, direction, among)
        return [link for link in found if self._sees_edge(link.edge) and self._sees_node(link.node)]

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
        return {"area": home.areas, "zone": home.zones, "device": home.devices, "user": home.users, **owned}

    def _sees_edge(self, edge: Edge) -> bool:
        """An edge that comes from a user's private preference is shown only to that user and admins."""
        return not (author := edge.evidence.get("user_id")) or self.home.scope.may_see_person(author)

    def _sees_node(self, node: Node) -> bool:
        ids = self._visible_ids.get(node.type)
        return self._visible.sees(node.entity_ids) if ids is None else node.id in ids
