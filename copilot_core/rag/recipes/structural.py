"""How the home is set up: what is in a place, and what an entity is tied to."""

import math
from dataclasses import replace

from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Zone, domain_of
from copilot_core.knowledge_graph.models import THING_EDGES, EdgeType, entity_key, node_key
from copilot_core.knowledge_graph.reader import ReachedNode
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.retriever import Retriever
from copilot_core.rag.thing_hits import beside_entities, consumers

_SET_UP: tuple[EdgeType, ...] = (
    "belongs_to",
    "has_cap",
    "has_tag",
    "controls",
    "reads",
    "documents",
    *THING_EDGES,
)
_INTEREST = {
    "automation": 1.0,
    "entity": 0.95,
    "area": 0.9,
    "device": 0.85,
    "zone": 0.8,
    "thing": 0.75,
    "domain": 0.6,
}
_USUAL_INTEREST = 0.7
_EACH_HOP = 0.5
_IN_A_PLACE = {"entity": 1.0, "automation": 0.8, "area": 0.6, "thing": 0.5, "device": 0.4}


def structural(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
    query = parsed.query
    if query.entity_id:
        return _around(retriever, parsed, entity_key(parsed.home, query.entity_id), 1.0)
    kinds = {kind for token in parsed.subject for kind in token.keys_in("kinds")} & AUTOMATION_DOMAINS
    rest = tuple(token for token in parsed.subject if kinds.isdisjoint(token.keys_in("kinds")))
    if kinds and rest:
        return _users_of(retriever, replace(parsed, subject=rest), kinds)
    if parsed.subject:
        return _named(retriever, parsed)
    return _inside(retriever, parsed, parsed.place) if parsed.place else []


def _named(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
    hits = [
        Hit(
            "thing" if retriever.thing_of(m) else "entity",
            m.passage.key,
            1 + m.score,
            max(m.confidence, m.words.coverage),
            match=m,
        )
        for m in retriever.subjects(parsed)
    ]
    entities, things = ([hit for hit in hits if hit.type == kind] for kind in ("entity", "thing"))
    if fed := consumers(retriever, things, parsed.query.text or "", None):
        return fed
    hits = entities + beside_entities(retriever, things, entities, parsed.subject)
    # Several matches are a list that was asked for; a single one is a thing to look around from.
    if len(entities) == 1:
        return hits + _around(
            retriever, parsed, entity_key(parsed.home, entities[0].id), entities[0].confidence
        )
    if len(things) == 1:
        return hits + _around(retriever, parsed, node_key("thing", things[0].id), things[0].confidence)
    return hits


def _around(retriever: Retriever, parsed: ParsedQuery, start: str, certainty: float) -> list[Hit]:
    query = parsed.query
    reached = retriever.graph.walk(start, _SET_UP, ("out", "in"), query.max_hops, query.max_results)
    interests = ((found, _INTEREST.get(found.node.type, _USUAL_INTEREST)) for found in reached)
    return [_hit(found, score * _EACH_HOP ** (len(found.path) - 1), certainty) for found, score in interests]


def _inside(retriever: Retriever, parsed: ParsedQuery, place: Zone | Area) -> list[Hit]:
    start = node_key("zone", place.zone_id) if isinstance(place, Zone) else node_key("area", place.area_id)
    hops = min(parsed.query.max_hops, 2 if isinstance(place, Zone) else 1)
    minor = {key for key, entity in parsed.home.entities.items() if entity.category}
    reached = retriever.graph.walk(start, ["belongs_to"], ["in"], hops)
    # A room's thing only repeats its area.
    rooms = {thing.thing_id for thing in retriever.things.of_kind("room")}
    reached = [each for each in reached if each.node.type != "thing" or each.node.id not in rooms]
    return [_hit(each, _IN_A_PLACE[each.node.type] / (4 if each.node.id in minor else 1)) for each in reached]


def _users_of(retriever: Retriever, parsed: ParsedQuery, domains: set[str]) -> list[Hit]:
    matches = retriever.subjects(parsed)
    meant = (key for match in matches for key in retriever.entities_of(match, parsed.subject))
    keys = retriever.keys_of(key for key in meant if domain_of(key) not in AUTOMATION_DOMAINS)
    links = [*retriever.links(keys, "reads", "in"), *retriever.links(keys, "controls", "in")]
    users = [Hit.at(link.node, 2.0, 1.0, (link,)) for link in links if domain_of(link.node.id) in domains]
    named = [m for m in matches if domain_of(m.passage.key) in domains]
    return users + [Hit("entity", m.passage.key, m.score, m.confidence, match=m) for m in named]


def _hit(found: ReachedNode, score: float, certainty: float = 1.0) -> Hit:
    confidence = certainty * math.prod(link.edge.confidence for link in found.path)
    return Hit.at(found.node, score, confidence, found.path)
