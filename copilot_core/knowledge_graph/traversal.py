"""Walks the graph as one asker may see it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from copilot_core.home.scope import View
from copilot_core.knowledge_graph.graph_store import Direction, GraphStore, Link
from copilot_core.knowledge_graph.models import Edge, EdgeType, Node

# Half the home shares these, so a path through one would say nothing.
_HUBS = frozenset({"domain", "cap", "tag", "time", "mood", "user"})
_CACHED_STEPS = 256


@dataclass(frozen=True)
class Reached:
    node: Node
    path: tuple[Link, ...]

    @property
    def edges(self) -> list[Edge]:
        return [link.edge for link in self.path]


class Traversal:
    def __init__(self, graph: GraphStore) -> None:
        self._graph = graph
        # Cached before the scope is applied, so that askers share entries and none sees another's.
        self._step = lru_cache(_CACHED_STEPS)(self._read_step)

    def clear_cache(self) -> None:
        self._step.cache_clear()

    def links(
        self,
        view: View,
        keys: Collection[str],
        types: Collection[EdgeType],
        direction: Direction,
        among: Collection[str] | None = None,
    ) -> list[Link]:
        far = None if among is None else frozenset(among)
        step = self._step(self._graph.revision, frozenset(keys), frozenset(types), direction, far)
        return [link for link in step if sees_edge(view, link.edge) and sees_node(view, link.node)]

    def walk(
        self,
        view: View,
        start: str,
        types: Collection[EdgeType],
        directions: Sequence[Direction],
        max_hops: int,
        enough: int | None = None,
    ) -> list[Reached]:
        """Each node once, by a shortest path. No further hop is begun once `enough` are found."""
        paths: dict[str, tuple[Link, ...]] = {start: ()}
        reached: list[Reached] = []
        frontier = [start]
        for _ in range(max_hops):
            links = [
                link for direction in directions for link in self.links(view, frontier, types, direction)
            ]
            frontier = []
            for link in links:
                if link.node.key not in paths:
                    paths[link.node.key] = (*paths[link.near], link)
                    reached.append(Reached(link.node, paths[link.node.key]))
                    if link.node.type not in _HUBS:
                        frontier.append(link.node.key)
            if not frontier or (enough and len(reached) >= enough):
                break
        return reached

    def _read_step(
        self,
        _revision: str,
        keys: frozenset[str],
        types: frozenset[EdgeType],
        direction: Direction,
        among: frozenset[str] | None,
    ) -> list[Link]:
        return self._graph.links(sorted(keys), types, direction, among)


def sees_edge(view: View, edge: Edge) -> bool:
    """Its ends aside: a tie that follows from a private note is for its author."""
    return not (author := edge.evidence.get("user_id")) or view.sees((), author)


def sees_node(view: View, node: Node) -> bool:
    if node.type == "area":
        return node.id in view.areas
    if node.type == "zone":
        return node.id in view.zones
    if node.type == "document":
        # Only the library knows with whom it is shared, so the graph has it for those who see everything.
        return view.scope.admin and view.scope.entity_ids is None
    if node.type == "device":
        return any(view.sees([entity_id]) for entity_id in node.entity_ids)
    return view.sees(node.entity_ids, node.id if node.type == "user" else None)
