"""What a recipe finds, before it is put into words."""

from typing import NamedTuple

from copilot_core.embeddings.reader import Match
from copilot_core.habits.model import Habit
from copilot_core.knowledge_graph.models import Link, Node


class Hit(NamedTuple):
    # A node type, or `chain`, `user_pref` or `context`.
    type: str
    id: str
    score: float
    confidence: float
    # How it was reached in the graph, and how it matched the text.
    path: tuple[Link, ...] = ()
    match: Match | None = None
    # One habit for a pattern, several for a chain.
    habits: tuple[Habit, ...] = ()
    node: Node | None = None
    # Of a thing: the entity that tells what was asked about, where that is not its main one.
    entity_id: str | None = None

    @classmethod
    def at(cls, node: Node, score: float, confidence: float, path: tuple[Link, ...] = ()) -> "Hit":
        return cls(node.type, node.id, score, confidence, path, node=node)
