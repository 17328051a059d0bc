"""The part of the graph that follows from habits, our own and imported ones."""

from copilot_core.habits.describing import StoredDescriber
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit, Link
from copilot_core.habits.preferences import Preference
from copilot_core.habits.timing import shares_by_time, usual_times
from copilot_core.home.day_parts import DAY_PARTS
from copilot_core.home.model import Home
from copilot_core.knowledge_graph.models import (
    Edge,
    EdgeType,
    Node,
    SourceType,
    Subgraph,
    entity_key,
    node_key,
)

_FEWEST_USES = 10


def build_patterns(home: Home, knowledge: Knowledge) -> Subgraph:
    graph, describer = Subgraph(), StoredDescriber(home)
    for habit in knowledge.habits:
        graph.add(Node.of("pattern", habit.id, describer.rule(habit), tuple(sorted(habit.entity_ids))))
        # A faded habit keeps its node. Its edges are no longer given, and so the store retires them.
        if habit.status != "faded":
            _link_habit(graph, home, habit)
    for preference in knowledge.preferences:
        if preference.user in home.users:
            _link_preference(graph, home, preference)
    for entity_id, week_hours in knowledge.usage.items():
        if (total := sum(week_hours)) >= _FEWEST_USES:
            for time, share in shares_by_time(week_hours).items():
                # Five days in seven are workdays, so only a stronger leaning says something.
                if time in DAY_PARTS or share > (0.9 if time == "weekday" else 0.5):
                    source, target = entity_key(home, entity_id), node_key("time", time)
                    evidence = {"uses": round(share * total), "of": total}
                    graph.link(Edge(source, target, "active_during", share, share, "learned", evidence))
    return graph


def _link_habit(graph: Subgraph, home: Home, habit: Habit) -> None:
    source_type: SourceType = "inferred" if habit.status == "unconfirmed" else "learned"
    seen = habit.evidence
    evidence: dict[str, object] = {"habit": habit.id, "chances": seen.chances, "hits": seen.hits}
    if habit.imported is not None:
        evidence["imported"] = dict(habit.imported)

    def link(source: str, edge_type: EdgeType, target: str, weight: float = 1.0) -> None:
        graph.link(Edge(source, target, edge_type, weight, habit.trust, source_type, evidence))

    pattern, device = node_key("pattern", habit.id), entity_key(home, habit.action.entity_id)
    link(pattern, "triggers", device)
    ends = {habit.action.entity_id}
    if isinstance(habit.trigger, Link):
        ends.add(habit.trigger.entity_id)
        link(trigger := entity_key(home, habit.trigger.entity_id), "triggers", pattern)
        if trigger != device:
            link(trigger, "correlates", device)
    for entity_id in habit.entity_ids - ends:
        link(pattern, "correlates", entity_key(home, entity_id))
    for time, share in usual_times(habit).items():
        link(pattern, "active_during", node_key("time", time), share)


def _link_preference(graph: Subgraph, home: Home, preference: Preference) -> None:
    entity, user = entity_key(home, preference.entity_id), node_key("user", preference.user)

    def link(edge_type: EdgeType, share: float, **evidence: object) -> None:
        graph.link(Edge(entity, user, edge_type, share, share, "learned", evidence))

    if preference.preferred:
        usual = {"usual_state": preference.usual_state, **preference.usual_settings}
        link("preferred_by", preference.share, actions=preference.actions, **usual)
    if preference.avoided:
        share = preference.reversal_share
        link("avoided_by", share, reversals=preference.reversals, state=preference.reversed_state)
