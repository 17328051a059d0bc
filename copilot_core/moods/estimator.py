"""Refines the base estimate by the most similar past situations, their habits, and those habits' moods."""

from collections import defaultdict
from functools import cached_property

from msgspec import Struct

from copilot_core.embeddings.state_text import situation
from copilot_core.habits.describing import StoredDescriber
from copilot_core.habits.model import Habit
from copilot_core.habits.timing import happens_at
from copilot_core.home.day_parts import day_part
from copilot_core.home.model import Area, Zone
from copilot_core.home.reader import Readers
from copilot_core.inputs import Name, Request
from copilot_core.knowledge_graph.models import MOODS, node_key
from copilot_core.language.tokens import tokens
from copilot_core.moods.base import SHOWN_BY_ABSENCE, base_scores, best_of, either, reasons_in
from copilot_core.moods.edges import mood_node
from copilot_core.moods.evidence import MoodHabit, MoodObservation, habits_at_play, observations
from copilot_core.moods.place_state import PlaceReader, PlaceState
from copilot_core.moods.reader import MoodReader
from copilot_core.rag.retriever import Retriever
from copilot_core.things.notable import main_entity
from copilot_core.things.use import puts_to_use

_SITUATIONS = 5
_EVIDENCE_HABITS = 3
_MOST_DEVICES_NAMED = 8
# Low enough that habits decide between likely moods, but do not outweigh the devices' states.
_HABITS_COUNT = 0.6
_AT_ANOTHER_TIME = 0.3


class GetMood(Request):
    zone_id: Name | None = None


class Estimate(Struct):
    zone_id: str | None
    base: str
    mood: str
    confidence: float
    # By mood: how strongly the habits of similar situations speak for it.
    correlations: dict[str, float]
    # The habits at play, or else the observations. Empty only if the mood is unknown.
    evidence: list[MoodHabit | MoodObservation]
    observations: list[MoodObservation]
    set_by_user: bool


def get_mood(readers: Readers, request: GetMood) -> Estimate:
    """The mood of the home, or of a zone or an area."""
    return Estimator(readers).estimate(readers.home.place(request.zone_id) if request.zone_id else None)


def place_id(place: Zone | Area | None) -> str | None:
    if place is None:
        return None
    return place.zone_id if isinstance(place, Zone) else place.area_id


class Estimator:
    def __init__(self, readers: Readers) -> None:
        self._readers, self._retriever = readers, Retriever(readers)
        self._places = PlaceReader(readers, self._has_a_mood)

    def _has_a_mood(self, entity_id: str) -> bool:
        return mood_node(self._retriever.things, entity_id) in self._tied

    @cached_property
    def _tied(self) -> set[str]:
        moods = [node_key("mood", mood) for mood in MOODS]
        return {link.node.key for link in self._retriever.links(moods, "relates_mood", "in")}

    def estimate(self, place: Zone | Area | None) -> Estimate:
        retriever, seen = self._retriever, self._places.state(place)
        in_use = {mood_node(retriever.things, key): key for key in seen.in_use}
        ties = retriever.links(in_use, "relates_mood", "out")
        reasons = reasons_in(seen, [(in_use[tie.near], tie) for tie in ties])
        scores = base_scores(seen, reasons)
        base, _ = best_of(scores)
        support = {} if base == "away" or not seen.is_seen else self._support(place, seen)
        correlations = {mood: either(by_habit.values()) for mood, by_habit in support.items()}
        # Closed blinds speak for sleep only once the lights are out too.
        counted = correlations.keys() - (SHOWN_BY_ABSENCE - scores.keys())
        refined = {
            mood: either([scores.get(mood, 0), _HABITS_COUNT * correlations[mood] if mood in counted else 0])
            for mood in {*scores, *counted}
        }
        mood, confidence = best_of(refined)
        if told := self._readers[MoodReader].corrected_mood(place_id(place)):
            mood, confidence = told, 1.0
        strongest = sorted(support.get(mood, {}).items(), key=lambda item: -item[1])[:_EVIDENCE_HABITS]
        habits = habits_at_play(retriever.things, [retriever.habits[key] for key, _ in strongest])
        reasons = [reason for reason in reasons if reason.mood == mood]
        observed = list(observations(retriever.things, reasons, is_told=bool(told)))
        return Estimate(
            place_id(place),
            base,
            mood,
            round(confidence, 3),
            {mood: round(value, 3) for mood, value in sorted(correlations.items())},
            [*(habits or observed)],
            observed,
            bool(told),
        )

    def _support(self, place: Zone | Area | None, seen: PlaceState) -> dict[str, dict[str, float]]:
        """By mood and habit id. A habit counts only while its device is as the habit leaves it."""
        retriever, naming, time = (
            self._retriever,
            StoredDescriber(self._readers.home),
            day_part(seen.time.hour),
        )
        inside = retriever.home.entity_ids_of(place) if place else retriever.home.entities
        nearby = {
            node_key("pattern", h.id): h for h in retriever.knowledge.holding if h.action.entity_id in inside
        }
        ties = retriever.links(nearby, "relates_mood", "out")
        tied = (nearby[key] for key in dict.fromkeys(tie.edge.source for tie in ties))
        if not (in_play := [habit for habit in tied if self._is_in_play(habit, seen)]):
            return {}
        devices = list(dict.fromkeys(habit.action.entity_id for habit in in_play))
        name = place.name if place else naming.wording.say("general.home")
        text = situation(naming, name, time, devices[:_MOST_DEVICES_NAMED])
        likeness: dict[str, float] = defaultdict(float)
        similar = retriever.passages.search(text, tokens(text), _SITUATIONS, ["context"], devices)
        for match in similar[:_SITUATIONS]:
            then = match.passage.key.rpartition(":")[2]
            for habit in in_play:
                if habit.action.entity_id in match.passage.entity_ids and happens_at(habit, [then]):
                    weight = min(1.0, match.score) * (1.0 if then == time else _AT_ANOTHER_TIME)
                    likeness[habit.id] = max(likeness[habit.id], weight * habit.confidence)
        support: dict[str, dict[str, float]] = defaultdict(dict)
        for tie in ties:
            if (habit_id := tie.edge.source.partition(":")[2]) in likeness:
                support[tie.node.id][habit_id] = likeness[habit_id] * tie.edge.weight
        return support

    def _is_in_play(self, habit: Habit, seen: PlaceState) -> bool:
        """A plug that was switched on counts only while its thing is in use."""
        things, key, state = self._retriever.things, habit.action.entity_id, habit.action.state
        if (thing := things.of_entity(key)) and puts_to_use(things, key, state):
            return main_entity(thing) in seen.in_use
        return self._retriever.history.current_state(key) == state
