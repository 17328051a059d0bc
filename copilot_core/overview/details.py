"""A node's or an edge's evidence, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import Struct, structs

from copilot_core.errors import CopilotError, InvalidRequestError
from copilot_core.habits.model import Habit
from copilot_core.habits.timing import usual_times
from copilot_core.history.reader import HistoryReader
from copilot_core.home.day_parts import DAY_PARTS
from copilot_core.home.reader import Readers
from copilot_core.inputs import Name, Request
from copilot_core.knowledge_graph.models import Direction, Edge, EdgeType, Link, Node, NodeType, SourceType
from copilot_core.knowledge_graph.reader import GraphReader
from copilot_core.language.wording import Locale
from copilot_core.overview.chains import Chains, ShownStep
from copilot_core.overview.presenter import CARRIED_TYPES, ListedHabit, PanelPresenter
from copilot_core.things.notable import notable_thing_of, notable_things
from copilot_core.things.reader import ThingReader
from copilot_core.things.words import kind_name

_DIRECTIONS: tuple[Direction, ...] = ("out", "in")
_ENTITY_TYPES = ("entity", "automation")
_COUNTED_TYPES: tuple[NodeType, ...] = ("area", "device", "entity", "automation", "pattern", "document")


class UnknownPartError(CopilotError):
    """Also for a part that is hidden from the asker, who must not be able to tell the two apart."""

    def __init__(self, kind: str) -> None:
        self.code = f"unknown_{kind}"
        super().__init__(f"The graph has no such {kind}. Load the graph again, as it may have changed.")


class EdgeName(Request):
    source: Name
    type: EdgeType
    target: Name


class GraphDetail(Locale):
    node: Name | None = None
    edge: EdgeName | None = None


class Detail(Struct):
    title: str
    evidence: list[str]
    entity_id: str | None
    before: list[ShownStep]
    after: list[ShownStep]
    source_type: SourceType | None = None
    confidence: float | None = None
    habit: ListedHabit | None = None


def graph_detail(readers: Readers, request: GraphDetail) -> Detail:
    """The evidence for either a node, by its key, or an edge."""
    if bool(request.node) == bool(request.edge):
        raise InvalidRequestError("Give either node or edge.")
    details = _Details(readers, PanelPresenter(readers, request))
    return details.of_edge(request.edge) if request.edge else details.of_node(request.node or "")


class _Details:
    def __init__(self, readers: Readers, presenter: PanelPresenter) -> None:
        self._home, self._graph, self._history = readers.home, readers[GraphReader], readers[HistoryReader]
        self._presenter, self._say, self._chains = presenter, presenter.say, Chains(presenter)
        self._things = readers[ThingReader].things

    def of_node(self, key: str) -> Detail:
        node = self._graph.node(key)
        links = self._links(key)
        if not node or not self._presenter.shows_node(node) or (node.type in CARRIED_TYPES and not links):
            raise UnknownPartError("node")
        if node.type == "pattern":
            return self._of_habit(node)
        about = self._about_entity if node.type in _ENTITY_TYPES else self._about_group
        return self._reply(node, self._presenter.node_name(node), list(about(node, links)))

    def of_edge(self, name: EdgeName) -> Detail:
        start = self._graph.node(name.source)
        links = list(filter(self._shows, self._graph.links([name.source], [name.type], "out", [name.target])))
        if not start or not self._presenter.shows_node(start) or not links:
            raise UnknownPartError("edge")
        edge, end = links[0]
        if edge.type in ("triggers", "correlates"):
            return self._of_habit(start if start.type == "pattern" else end)
        title = self._say(f"edge_titles.{edge.type}", source=self._called(start), target=self._called(end))
        subject = end if start.type == "document" else start
        detail = self._reply(subject, title, [self._reason(start, edge, end)])
        return structs.replace(detail, source_type=edge.source_type, confidence=round(edge.confidence, 3))

    def _of_habit(self, node: Node) -> Detail:
        habit, title = self._presenter.habits[node.id], self._presenter.node_name(node)
        detail = self._reply(node, title, list(self._about_habit(habit)))
        detail.source_type = "learned" if habit.holds else "inferred"
        detail.confidence = round(habit.trust, 3)
        return structs.replace(detail, entity_id=habit.action.entity_id, habit=self._presenter.listed(habit))

    def _reply(self, subject: Node, title: str, evidence: list[str]) -> Detail:
        entity_id = subject.id if subject.type in _ENTITY_TYPES else None
        return Detail(title, evidence, entity_id, *self._chains.around(subject.key, entity_id))

    def _about_habit(self, habit: Habit) -> Iterator[str]:
        seen, wording = habit.evidence, self._presenter.wording
        if seen.chances:
            yield self._say("habit.tally", hits=seen.hits, chances=seen.chances)
        if seen.hits:
            yield self._say("evidence.days", count=seen.days)
            yield self._say("evidence.expected", percent=max(1, round(100 * seen.expected_rate)))
            if habit.is_link and seen.usual_delay_seconds is not None:
                yield self._say("evidence.delay", delay=wording.duration(max(1, seen.usual_delay_seconds)))
        for actor, count in (("by_hand", seen.hits_by_hand), ("automated", seen.hits_automated)):
            if count:
                yield self._say(f"evidence.{actor}{'_always' if count == seen.hits else ''}", count=count)
        if times := [self._say(f"times.{time}") for time in usual_times(habit) if time in DAY_PARTS]:
            yield self._say("evidence.habit_times", times=wording.listing(times))
        if habit.status != "active":
            yield self._say(f"habit.{habit.status}")

    def _about_entity(self, node: Node, links: list[Link]) -> Iterator[str]:
        entity = self._home.entities[node.id]
        if node.type == "automation":
            yield self._chains.automation(entity)
        else:
            yield from self._things_of(node.key, [node.id])
            count = sum(
                habit.holds and node.id in habit.entity_ids for habit in self._presenter.habits.values()
            )
            yield self._say("evidence.in_habits" if count else "evidence.in_no_habit", count=count)
        for edge, end in links:
            if edge.source == node.key and edge.type in ("active_during", "preferred_by", "avoided_by"):
                yield self._reason(node, edge, end)
        if entity.statistic_id:
            yield self._say("evidence.only_statistics")
        elif node.type == "entity" and self._history.current_state(node.id) is None:
            is_streamed = entity.streamed or not entity.category
            yield self._say("evidence.no_history" if is_streamed else "evidence.not_streamed")

    def _about_group(self, node: Node, links: list[Link]) -> Iterator[str]:
        """Of a node that gathers others, such as an area or a mood."""
        if node.type == "device":
            yield from self._things_of(node.key, node.entity_ids)
        counts = Counter(
            link.node.type for link in links if link.edge.target == node.key or node.type == "document"
        )
        parts = [
            self._say(f"node_counts.{kind}", count=counts[kind]) for kind in _COUNTED_TYPES if counts[kind]
        ]
        things = self._presenter.wording.listing(parts)
        yield self._say("evidence.gathers" if parts else "evidence.gathers_nothing", things=things)
        if node.type in ("area", "zone"):
            inside = self._home.entity_ids_of(
                self._home.areas[node.id] if node.type == "area" else self._home.zones[node.id]
            )
            count = sum(
                h.holds and not h.automation and h.action.entity_id in inside
                for h in self._presenter.habits.values()
            )
            yield self._say("evidence.habits_here" if count else "evidence.no_habit_here", count=count)

    def _things_of(self, node_key: str, entity_ids: Iterable[str]) -> Iterator[str]:
        """What it is a part of, and what else it tells of, such as its room or the heating."""
        notable, language = notable_things(self._things), self._presenter.wording.language
        own = {thing.thing_id: thing for key in entity_ids if (thing := notable_thing_of(self._things, key))}
        for thing in own.values():
            name = self._presenter.thing_name(thing)
            yield self._say("evidence.thing", name=name, kind=kind_name(thing.kind, language))
        for link in self._graph.links([node_key], ["measures"], "out"):
            if link.node.id not in own:
                name = self._presenter.thing_name(notable[link.node.id])
                yield self._say("evidence.source_of", name=name)

    def _reason(self, start: Node, edge: Edge, end: Node) -> str:
        """Why the edge is there."""
        facts = edge.evidence
        if edge.type == "relates_mood":
            return self._say(f"mood_reasons.{facts['because']}")
        if edge.type == "active_during":
            time = self._say(f"times.{end.id}")
            if "uses" in facts:
                return self._say("evidence.uses", time=time, uses=facts["uses"], total=facts["of"])
            return self._say("evidence.share", time=time, percent=round(100 * edge.weight))
        if "suggestion" in facts:
            return self._say(f"evidence.{facts['suggestion']}", user=self._presenter.node_name(end))
        if edge.type in ("preferred_by", "avoided_by"):
            return self._preference(start, edge, end)
        if "via" in facts:
            ways = (self._presenter.wording.first("reached_via", via, "other") for via in facts["via"])
            return self._say("evidence.via", ways=self._presenter.wording.listing(list(dict.fromkeys(ways))))
        if edge.type == "documents":
            return self._say("evidence.document")
        is_own_zone = end.type == "zone" and self._home.zones[end.id].kind == "custom"
        return self._say("evidence.own_zone" if is_own_zone else "evidence.set_up")

    def _preference(self, entity: Node, edge: Edge, user: Node) -> str:
        key = "evidence.operates" if edge.type == "preferred_by" else "evidence.undoes"
        count = edge.evidence["actions" if edge.type == "preferred_by" else "reversals"]
        return self._say(key, user=self._presenter.node_name(user), name=self._called(entity), count=count)

    def _called(self, node: Node) -> str:
        """A node as it stands in a sentence."""
        if node.type == "pattern":
            device = self._presenter.habits[node.id].action.entity_id
            return self._say("evidence.habit_of", name=self._presenter.name(device))
        if node.type == "time":
            return self._say(f"times.{node.id}")
        if node.type == "entity":
            return self._presenter.name(node.id)
        return self._say("general.name", name=self._presenter.node_name(node))

    def _links(self, key: str) -> list[Link]:
        found = (link for way in _DIRECTIONS for link in self._graph.links([key], get_args(EdgeType), way))
        return list(filter(self._shows, found))

    def _shows(self, link: Link) -> bool:
        return self._presenter.shows_edge(link.edge) and self._presenter.shows_node(link.node)
