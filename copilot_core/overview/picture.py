"""The whole graph, small enough to send at once: edges name their ends by position."""

from typing import Literal

from msgspec import Struct

from copilot_core.habits.model import HabitStatus, SunTrigger, TimeTrigger
from copilot_core.home.reader import Readers
from copilot_core.knowledge_graph.models import EdgeType, Node, NodeType, SourceType
from copilot_core.knowledge_graph.reader import GraphReader
from copilot_core.language.wording import Locale
from copilot_core.overview.presenter import CARRIED_TYPES, PanelPresenter


class ShownNode(Struct, omit_defaults=True):
    key: str
    type: NodeType
    id: str
    name: str
    # A diagnostic entity, and a zone that is a floor.
    minor: bool = False
    floor: bool = False
    # Of a habit.
    status: HabitStatus | None = None
    strength: float | None = None
    moment: str | None = None
    sun: Literal["sunrise", "sunset"] | None = None


class ShownEdge(Struct, array_like=True):
    source: int
    target: int
    type: EdgeType
    source_type: SourceType
    confidence: float


class Picture(Struct):
    nodes: list[ShownNode]
    edges: list[ShownEdge]


def picture(readers: Readers, locale: Locale) -> Picture:
    """The brain graph. An edge gives its ends as positions in `nodes`."""
    presenter, (nodes, edges) = PanelPresenter(readers, locale), readers[GraphReader].whole()
    nodes = {key: node for key, node in nodes.items() if presenter.shows_node(node)}
    edges = [e for e in edges if e.source in nodes and e.target in nodes and presenter.shows_edge(e)]
    linked = {key for edge in edges for key in (edge.source, edge.target)}
    shown = [node for key, node in nodes.items() if key in linked or node.type not in CARRIED_TYPES]
    position = {node.key: index for index, node in enumerate(shown)}
    return Picture(
        [_node(presenter, node) for node in shown],
        [
            ShownEdge(position[e.source], position[e.target], e.type, e.source_type, round(e.confidence, 2))
            for e in edges
        ],
    )


def _node(presenter: PanelPresenter, node: Node) -> ShownNode:
    shown, home = ShownNode(node.key, node.type, node.id, presenter.node_name(node)), presenter.home
    shown.minor = node.type == "entity" and bool(home.entities[node.id].category)
    shown.floor = node.type == "zone" and home.zones[node.id].kind == "floor"
    if node.type == "pattern":
        habit = presenter.habits[node.id]
        shown.status, shown.strength = habit.status, round(habit.strength, 3)
        if isinstance(habit.trigger, TimeTrigger):
            shown.moment = presenter.clock_time(habit.trigger.time)
        elif isinstance(habit.trigger, SunTrigger):
            shown.moment, shown.sun = presenter.say(f"time_names.{habit.trigger.sun}"), habit.trigger.sun
    return shown
