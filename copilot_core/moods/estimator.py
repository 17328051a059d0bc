"""Refines the base estimate by the most similar past situations, their habits, and those habits' moods."""

from collections import defaultdict

from msgspec import Struct

from copilot_core.embeddings.state_text import situation
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.replies import HabitOutline
from copilot_core.habits.timing import happens_at
from copilot_core.home.day_parts import day_part
from copilot_core.home.model import Area, Zone
from copilot_core.home.reader import Readers
from copilot_core.inputs import Name, Request
from copilot_core.knowledge_graph.models import node_key
from copilot_core.language.tokens import tokens
from copilot_core.moods.base import SHOWN_BY_ABSENCE, base_scores, best_of, either
from copilot_core.moods.place_state import PlaceState, read_place_state
from copilot_core.moods.reader import MoodReader
from copilot_core.rag.retriever import Retriever
from copilot_core.things.naming import Naming
from copilot_core.things.reader import ThingReader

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
    evidence: list[HabitOutline]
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

    def estimate(self, place: Zone | Area | None) -> Estimate:
        retriever, seen = self._retriever, read_place_state(self._retriever.history, place)
        in_use = retriever.keys_of(entity.entity_id for entity in seen.in_use)
        scores = base_scores(seen, retriever.links(in_use, "relates_mood", "out"))
        base, _ = best_of(scores)
        support = {} if base == "away" else self._support(place, seen)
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
        outline = HabitPresenter(self._readers[ThingReader].things).outline
        return Estimate(
            place_id(place),
            base,
            mood,
            round(confidence, 3),
            {mood: round(value, 3) for mood, value in sorted(correlations.items())},
            [outline(retriever.habits[key]) for key, _ in strongest],
            bool(told),
        )

    def _support(self, place: Zone | Area | None, seen: PlaceState) -> dict[str, dict[str, float]]:
        """By mood and habit id. A habit counts only while its device is as the habit leaves it."""
        retriever, naming, time = (
            self._retriever,
            Naming(self._readers[ThingReader].things),
            day_part(seen.time.hour),
        )
        holding = retriever.knowledge.holding
        in_play = [h for h in holding if seen.states.get(h.action.entity_id) == h.action.state]
        ties = retriever.links([node_key("pattern", habit.id) for habit in in_play], "relates_mood", "out")
        tied = {tie.edge.source for tie in ties}
        if not (in_play := [habit for habit in in_play if node_key("pattern", habit.id) in tied]):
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
