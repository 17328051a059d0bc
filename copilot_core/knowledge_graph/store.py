"""The graph in SQLite."""

import json
import time
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any

from sqlite_utils import Database, Migrations

from copilot_core.habits.store import HabitStore
from copilot_core.home.store import HomeStore
from copilot_core.home.visibility import Visibility
from copilot_core.knowledge_graph.builder import build_structure
from copilot_core.knowledge_graph.models import (
    Direction,
    Edge,
    EdgeType,
    Link,
    Node,
    NodeType,
    Subgraph,
    node_key,
)
from copilot_core.knowledge_graph.pattern_importer import build_patterns
from copilot_core.knowledge_graph.thing_links import build_things
from copilot_core.storage.store import Cached, Erasure, Store, Stores
from copilot_core.things.store import ThingStore

migrations = Migrations("graph")
_CACHED_STEPS = 256
_NODE = "n.key, n.type, n.id, n.name, n.entity_ids"
_EDGE = ", ".join(f"e.{name}" for name in Edge._fields)


@migrations()
def create_graph(db: Database) -> None:
    db.table("nodes").create(
        {"key": str, "owner": str, "type": str, "id": str, "name": str, "entity_ids": str}, pk="key"
    )
    db.table("edges").create(
        {
            **dict.fromkeys(("source", "type", "target", "owner", "source_type", "evidence"), str),
            **dict.fromkeys(("weight", "confidence", "created", "updated", "retired"), float),
        },
        pk=("source", "type", "target"),
    )
    db.table("edges").create_index(["target", "type", "source"])


class GraphStore(Store):
    migrations = migrations
    derived_from = ("home", "habits", "things")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        # For a type of node whose owner alone knows who may see it: the ids that an asker may.
        self.visible_ids: dict[NodeType, Callable[[Visibility], Collection[str]]] = {}
        self._counts = Cached(self._storage, ["graph"], self._count)
        # Kept before any scope is applied, so that askers share entries and none sees another's.
        self._steps = Cached(self._storage, ["graph"], lambda: lru_cache(_CACHED_STEPS)(self._read_links))

    def derive(self) -> None:
        home = self._stores[HomeStore].home
        self.replace("structure", build_structure(home))
        self.replace("things", build_things(self._stores[ThingStore].things))
        self.replace("patterns", build_patterns(home, self._stores[HabitStore].knowledge))

    def erase(self, erasure: Erasure) -> None:
        users = (node_key("user", user_id) for user_id in erasure.user_ids)
        self._erase_edges_of([*(node_key("entity", str(ref)) for ref in erasure.refs), *users])

    @property
    def counts(self) -> tuple[int, int]:
        """Nodes, and edges that are not retired."""
        return self._counts.get()

    def replace(self, owner: str, subgraph: Subgraph) -> None:
        """Make this the owner's part of the graph, writing only what differs."""
        with self._storage.write() as db:
            before = db.conn.total_changes
            self._replace_nodes(owner, subgraph)
            self._replace_edges(owner, subgraph, time.time())
            if db.conn.total_changes != before:
                self._storage.touch("graph")

    def node(self, key: str) -> Node | None:
        rows = self._storage.rows(f"SELECT {_NODE} FROM nodes n WHERE key = ?", key)
        return _node(rows[0]) if rows else None

    def all_nodes(self) -> list[Node]:
        return list(map(_node, self._storage.rows(f"SELECT {_NODE} FROM nodes n ORDER BY key")))

    def all_edges(self) -> list[Edge]:
        """Those that are not retired."""
        return _edges(self._storage.rows(f"SELECT {_EDGE} FROM edges e WHERE retired IS NULL"))

    def links(
        self,
        keys: Collection[str],
        types: Collection[EdgeType],
        direction: Direction,
        among: Collection[str] | None = None,
    ) -> list[Link]:
        """The edges of those nodes that are not retired; with `among`, only those that lead there."""
        return self._steps.get()(
            frozenset(keys), frozenset(types), direction, None if among is None else frozenset(among)
        )

    def _read_links(
        self,
        keys: Collection[str],
        types: Collection[EdgeType],
        direction: Direction,
        among: Collection[str] | None,
    ) -> list[Link]:
        near, far = ("source", "target") if direction == "out" else ("target", "source")
        wanted = {near: sorted(keys), "type": types} | ({} if among is None else {far: among})
        matching = " AND ".join(f"e.{column} IN (SELECT value FROM json_each(?))" for column in wanted)
        rows = self._storage.rows(
            f"SELECT {_EDGE}, {_NODE} FROM edges e CROSS JOIN nodes n ON n.key = e.{far} "
            f"WHERE {matching} AND e.retired IS NULL",
            *(json.dumps(list(values)) for values in wanted.values()),
        )
        return [Link(edge, _node(row[10:])) for edge, row in zip(_edges(rows), rows, strict=True)]

    def _erase_edges_of(self, keys: Collection[str]) -> None:
        """Retired ones too."""
        with self._storage.write() as db:
            for end in ("source", "target"):
                db.conn.executemany(f"DELETE FROM edges WHERE {end} = ?", [(key,) for key in keys])
            self._storage.touch("graph")

    def _replace_nodes(self, owner: str, subgraph: Subgraph) -> None:
        rows = self._storage.rows(f"SELECT {_NODE} FROM nodes n WHERE owner = ?", owner)
        stored = {node.key: node for node in map(_node, rows)}
        changed = (
            {**node._asdict(), "owner": owner, "entity_ids": " ".join(node.entity_ids)}
            for key, node in subgraph.nodes.items()
            if stored.get(key) != node
        )
        self._storage.db.table("nodes").upsert_all(changed, pk="key")
        if gone := stored.keys() - subgraph.nodes.keys():
            self._storage.db.conn.executemany("DELETE FROM nodes WHERE key = ?", [(key,) for key in gone])
            self._erase_edges_of(gone)

    def _replace_edges(self, owner: str, subgraph: Subgraph, now: float) -> None:
        rows = self._storage.rows(f"SELECT {_EDGE} FROM edges e WHERE owner = ?", owner)
        stored = {(edge.source, edge.type, edge.target): edge for edge in _edges(rows)}
        changed = [
            {
                **edge._asdict(),
                "owner": owner,
                "evidence": json.dumps(edge.evidence) if edge.evidence else None,
                "created": old.created if old else now,
                "updated": now,
            }
            for key, edge in subgraph.edges.items()
            if not (old := stored.get(key)) or old.retired or _content(old) != _content(edge)
        ]
        db = self._storage.db
        db.table("edges").upsert_all(changed, pk=("source", "type", "target"))
        for key in stored.keys() - subgraph.edges.keys():
            where = "WHERE source = ? AND type = ? AND target = ?"
            if stored[key].source_type != "learned":
                db.execute(f"DELETE FROM edges {where}", key)
            elif stored[key].retired is None:
                db.execute(f"UPDATE edges SET retired = ?, updated = ? {where}", (now, now, *key))

    def _count(self) -> tuple[int, int]:
        edges = self._storage.value("SELECT count(*) FROM edges WHERE retired IS NULL")
        return self._storage.value("SELECT count(*) FROM nodes"), edges


def _content(edge: Edge) -> tuple[object, ...]:
    return edge.weight, edge.confidence, edge.source_type, edge.evidence


def _node(row: Sequence[Any]) -> Node:
    key, node_type, identifier, name, entity_ids = row
    return Node(key, node_type, identifier, name, tuple(entity_ids.split()))


def _edges(rows: Sequence[Any]) -> list[Edge]:
    """Of rows that begin with an edge's columns. One call of the JSON parser serves them all."""
    evidence = json.loads(f"[{','.join([row[6] or '{}' for row in rows])}]")
    return [Edge._make((*row[:6], details, *row[7:10])) for row, details in zip(rows, evidence, strict=True)]
