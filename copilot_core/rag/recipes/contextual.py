"""What fits a mood, in a place, at a time."""

from collections.abc import Iterator
from dataclasses import replace

from copilot_core.embeddings.reader import Match
from copilot_core.embeddings.word_match import WordMatch
from copilot_core.habits.timing import happens_at
from copilot_core.home.model import Zone
from copilot_core.knowledge_graph.models import Node, node_key
from copilot_core.language.lexicon import Concept
from copilot_core.language.tokens import concept_keys
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.recipes.semantic import semantic
from copilot_core.rag.recipes.structural import structural
from copilot_core.rag.recipes.temporal import during, temporal
from copilot_core.rag.retriever import Retriever

_AT_THAT_TIME = 1.3
_BACKGROUND = 0.3
_BESIDE_THINGS = 0.8


def contextual(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
    if parsed.mood:
        return _for_mood(retriever, parsed, parsed.mood)
    if parsed.times:
        return temporal(retriever, parsed)
    if parsed.subject:
        return semantic(retriever, parsed)
    set_up = [hit._replace(score=hit.score * _BACKGROUND) for hit in structural(retriever, parsed)]
    return temporal(retriever, parsed) + set_up


def _for_mood(retriever: Retriever, parsed: ParsedQuery, mood: str) -> list[Hit]:
    links = retriever.links([node_key("mood", mood)], "relates_mood", "in")
    # Words that name nothing here ("I want to relax a bit") must not empty the answer.
    about = retriever.entities_about(parsed) or retriever.entities_about(replace(parsed, subject=()))
    things = [
        Hit.at(link.node, link.edge.weight, link.edge.confidence, (link,))
        for link in links
        if link.node.type in ("entity", "automation", "thing") and _is_about(retriever, link.node, about)
    ]
    if parsed.times:
        entity_ids = frozenset(hit.id for hit in things if hit.type != "thing")
        used_then = {hit.id for hit in during(retriever, parsed.times, entity_ids)}
        things = [
            hit._replace(score=hit.score * _AT_THAT_TIME) if hit.id in used_then else hit for hit in things
        ]
    near = [link for link in links if about is None or not about.isdisjoint(link.node.entity_ids)]
    habits = [
        hit._replace(score=hit.score * hit.path[0].edge.weight * _BESIDE_THINGS)
        for hit in retriever.patterns(near)
        if happens_at(hit.habits[0], parsed.times)
    ]
    return [*_remembered(retriever, parsed, mood, about), *things, *habits]


def _is_about(retriever: Retriever, node: Node, about: frozenset[str] | None) -> bool:
    thing = retriever.things.get(node.id) if node.type == "thing" else None
    return about is None or not about.isdisjoint(thing.entity_ids if thing else [node.id])


def _remembered(
    retriever: Retriever, parsed: ParsedQuery, mood: str, about: frozenset[str] | None
) -> Iterator[Hit]:
    """What users said about this mood, unless they said it of another time or place."""
    concept = Concept("moods", mood)
    for passage in retriever.passages.mentioning(concept, "user_pref"):
        times = concept_keys(passage.shown, "times")
        is_elsewhere = about is not None and passage.entity_ids and about.isdisjoint(passage.entity_ids)
        places = concept_keys(passage.shown, "places")
        if parsed.place and places and not passage.entity_ids:
            area_ids = parsed.place.area_ids if isinstance(parsed.place, Zone) else ()
            names = [parsed.place.name, *(parsed.home.areas[key].name for key in area_ids)]
            is_elsewhere = places.isdisjoint(concept_keys(", ".join(names), "places"))
        if not is_elsewhere and (not times or not parsed.times or times & set(parsed.times)):
            yield Hit(
                "user_pref", passage.key, 1.0, 1.0, match=Match(passage, WordMatch(1.0, 1.0), None, 0.0)
            )
