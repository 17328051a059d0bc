"""What fits a mood, in a place, at a time."""

from dataclasses import replace

from copilot_core.habits.timing import happens_at
from copilot_core.knowledge_graph.models import node_key
from copilot_core.rag.hits import Hit
from copilot_core.rag.reading import Reading
from copilot_core.rag.recipes.semantic import semantic
from copilot_core.rag.recipes.structural import structural
from copilot_core.rag.recipes.temporal import during, temporal
from copilot_core.rag.retriever import Retriever

_AT_THAT_TIME = 1.3
_BACKGROUND = 0.3


def contextual(retriever: Retriever, reading: Reading) -> list[Hit]:
    if reading.mood:
        return _for_mood(retriever, reading, reading.mood)
    if reading.times:
        return temporal(retriever, reading)
    if reading.subject:
        return semantic(retriever, reading)
    set_up = [replace(hit, score=hit.score * _BACKGROUND) for hit in structural(retriever, reading)]
    return temporal(retriever, reading) + set_up


def _for_mood(retriever: Retriever, reading: Reading, mood: str) -> list[Hit]:
    links = retriever.links([node_key("mood", mood)], "relates_mood", "in")
    things = [Hit.at(link.node, link.edge.weight, link.edge.confidence, (link,)) for link in links]
    # Words that name nothing here ("I want to relax a bit") must not empty the answer.
    about = retriever.entities_about(reading) or retriever.entities_about(replace(reading, subject=()))
    things = [hit for hit in things if about is None or hit.id in about]
    ties = {hit.id: hit for hit in things}
    habits = [
        replace(
            hit,
            score=hit.score * ties[habit.action.entity_id].score,
            path=ties[habit.action.entity_id].path + hit.path,
        )
        for hit in retriever.patterns(retriever.links(retriever.keys_of(ties), "triggers", "in"))
        if (habit := hit.habits[0]).action.state != "off" or mood in ("sleep", "away")
        if happens_at(habit, reading.times)
    ]
    if reading.times:
        used_then = {hit.id for hit in during(retriever, reading.times, frozenset(ties))}
        things = [
            replace(hit, score=hit.score * _AT_THAT_TIME) if hit.id in used_then else hit for hit in things
        ]
    return things + habits
