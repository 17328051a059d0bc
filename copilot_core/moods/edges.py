"""The `relates_mood` edges of entities, things, habits and zones: from hints, habits and users."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.timing import usual_times
from copilot_core.home.model import Home, domain_of
from copilot_core.knowledge_graph.models import Edge, SourceType, Subgraph, entity_key, node_key
from copilot_core.language.tokens import concept_keys, is_negated
from copilot_core.moods.base import SHOWN_BY_ABSENCE
from copilot_core.moods.feedback import Feedback
from copilot_core.moods.hints import ONLY_MEASURES, hinted_moods
from copilot_core.things.model import Things
from copilot_core.things.notable import main_entity, only_reports
from copilot_core.things.use import puts_to_use

# One correction gives two thirds, two give four fifths.
_DOUBT = 0.5
_WEAKEST_TIE = 0.3
_GOOD_TIE = 0.5
_PASSED_ON = 0.9
_REMEMBERED = 0.85


class _MoodEdge(NamedTuple):
    weight: float
    source_type: SourceType
    because: str
    user_id: str | None = None


_MoodEdges = dict[str, _MoodEdge]


def build_moods(
    things: Things, knowledge: Knowledge, corrections: Sequence[Feedback], preferences: Sequence[Feedback]
) -> Subgraph:
    home = things.home
    entities: dict[str, _MoodEdges] = defaultdict(dict)
    for entity in home.entities.values():
        for mood, confidence, reason in hinted_moods(things, entity):
            _keep_stronger(entities[entity.entity_id], mood, _MoodEdge(confidence, "inferred", reason))
    taught = _teach(home, entities, corrections)
    habits = {habit.id: _moods_of(things, habit, entities) for habit in knowledge.holding}
    for habit in knowledge.holding:
        # The lamp that comes on with the television is part of relaxing too.
        device = _device_of(things, habit.action.entity_id)
        if _puts_to_use(things, habit) and device not in taught:
            for mood, tie in habits[habit.id].items():
                weight = tie.weight * habit.confidence * _PASSED_ON
                _keep_stronger(entities[device], mood, _MoodEdge(weight, "learned", "habit"))
    for preference in preferences:
        _add_remembered(home, entities, preference)
    tied = {mood_node(things, entity_id): ties for entity_id, ties in entities.items() if ties}
    tied |= {node_key("pattern", habit_id): ties for habit_id, ties in habits.items()}
    for key in home.zones:
        tied[node_key("zone", key)] = _zone_ties(home, key, knowledge, habits, corrections)
    graph = Subgraph()
    for source, ties in tied.items():
        for mood, tie in ties.items():
            if (weight := round(tie.weight, 3)) >= _WEAKEST_TIE:
                evidence = {"because": tie.because} | ({"user_id": tie.user_id} if tie.user_id else {})
                ends = source, node_key("mood", mood)
                graph.link(Edge(*ends, "relates_mood", weight, weight, tie.source_type, evidence))
    return graph


def mood_node(things: Things, entity_id: str) -> str:
    """The node that has an entity's moods. A dishwasher has them itself, if all it has are sensors."""
    thing = things.of_entity(entity_id)
    if thing and only_reports(thing) and main_entity(thing) == entity_id:
        return node_key("thing", thing.thing_id)
    return entity_key(things.home, entity_id)


def _keep_stronger(ties: _MoodEdges, mood: str, tie: _MoodEdge) -> None:
    if mood not in ties or tie.weight > ties[mood].weight:
        ties[mood] = tie


def _teach(home: Home, entities: dict[str, _MoodEdges], corrections: Sequence[Feedback]) -> set[str]:
    """Return the entities that corrections spoke of."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for correction in corrections:
        for entity_id in filter(None, map(home.entity_ids_by_ref.get, correction.refs)):
            counts[entity_id][correction.mood or ""] += 1
    for entity_id, by_mood in counts.items():
        total, ties = by_mood.total() + _DOUBT, entities[entity_id]
        for mood, tie in ties.items():
            # What was guessed counts as half a correction.
            ties[mood] = tie._replace(weight=tie.weight * _DOUBT / total)
        for mood, count in by_mood.items():
            ties[mood] = _MoodEdge(
                count / total + (ties[mood].weight if mood in ties else 0), "learned", "taught"
            )
    return set(counts)


def _add_remembered(home: Home, entities: dict[str, _MoodEdges], preference: Feedback) -> None:
    if is_negated(text := preference.text or ""):
        return
    for entity_id in filter(None, map(home.entity_ids_by_ref.get, preference.refs)):
        if domain_of(entity_id) not in ONLY_MEASURES:
            for mood in concept_keys(text, "moods"):
                # Only its author sees a private tie, so it must not displace one that everybody sees.
                is_tied = mood in entities[entity_id] and entities[entity_id][mood].weight >= _GOOD_TIE
                if not (is_tied and preference.user_id):
                    tie = _MoodEdge(_REMEMBERED, "learned", "remembered", preference.user_id)
                    _keep_stronger(entities[entity_id], mood, tie)


def _puts_to_use(things: Things, habit: Habit) -> bool:
    return puts_to_use(things, habit.action.entity_id, habit.action.state)


def _device_of(things: Things, entity_id: str) -> str:
    """A television's plug goes with the television's moods."""
    thing = things.of_entity(entity_id)
    is_its_plug = thing and any(source.entity_id == entity_id for source in thing.sources("switch"))
    return (main_entity(thing) if thing and is_its_plug else None) or entity_id


def _moods_of(things: Things, habit: Habit, entities: dict[str, _MoodEdges]) -> _MoodEdges:
    ties: _MoodEdges = {}
    trigger, own = habit.trigger, entities.get(_device_of(things, habit.action.entity_id), {})
    is_late = not usual_times(habit).keys().isdisjoint({"evening", "night"})
    if isinstance(trigger, StateTrigger) and trigger.state == "not_home":
        ties["away"] = _MoodEdge(habit.confidence, "learned", "leaving")
    elif _puts_to_use(things, habit):
        passed_on: _MoodEdges = {}
        if isinstance(trigger, StateTrigger) and puts_to_use(things, trigger.entity_id, trigger.state):
            passed_on = entities.get(_device_of(things, trigger.entity_id), {})
        for mood, tie in (*own.items(), *passed_on.items()):
            if mood not in SHOWN_BY_ABSENCE:
                _keep_stronger(ties, mood, _MoodEdge(tie.weight, "learned", "devices"))
    elif is_late and habit.action.state in ("off", "closed"):
        # Putting out the bedroom's light is for sleeping, and closing the living room's blind for relaxing.
        for mood in own.keys() & ({"sleep", "relax"} if habit.action.state == "closed" else {"sleep"}):
            ties[mood] = _MoodEdge(own[mood].weight, "learned", "devices")
    return ties


def _zone_ties(
    home: Home,
    zone_id: str,
    knowledge: Knowledge,
    habits: dict[str, _MoodEdges],
    corrections: Sequence[Feedback],
) -> _MoodEdges:
    """Each mood's share of what the zone's habits and corrections speak for."""
    inside = home.entity_ids_in(*home.zones[zone_id].area_ids)
    votes: dict[str, float] = defaultdict(float)
    for habit in knowledge.holding:
        for mood, tie in habits[habit.id].items() if habit.action.entity_id in inside else ():
            votes[mood] += tie.weight
    for correction in corrections:
        if correction.mood and correction.zone_id == zone_id:
            votes[correction.mood] += 1
    total = sum(votes.values()) + _DOUBT
    return {mood: _MoodEdge(count / total, "learned", "use") for mood, count in votes.items()}
