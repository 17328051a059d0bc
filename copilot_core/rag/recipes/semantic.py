"""What matches the words, and the habits of the best match."""

from collections.abc import Iterable

from copilot_core.embeddings.reader import Match
from copilot_core.habits.timing import happens_at
from copilot_core.history.states import ENDED_STATES, has_value
from copilot_core.language.tokens import tokens
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.retriever import Retriever
from copilot_core.rag.thing_hits import beside_entities, consumers, is_within
from copilot_core.things.aspects import current
from copilot_core.things.notable import notable_things

# Unless a habit or preference is asked for, the thing itself comes first.
_ASIDE = 0.75
_NEIGHBOUR = 0.6
_SURE_ENOUGH = 0.5
_HAS_ALL_WORDS = 0.85


def semantic(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
    query, home = parsed.query, parsed.home
    within = home.entity_ids_of(parsed.place) if parsed.place and query.zone_id else None
    if query.entity_id:
        within = frozenset([query.entity_id]) & (within if within is not None else {query.entity_id})
    hits = matching(retriever, query.text or "", query.max_results, within)
    if parsed.place:
        inside = home.entity_ids_of(parsed.place)
        hits = [hit for hit in hits if not _is_elsewhere(hit, inside) and is_within(retriever, hit, inside)]
    if "listing" in parsed.cues and parsed.polarity:
        return [hit for hit in hits if _is_in_state(retriever, hit, parsed.polarity)]
    best = max(hits, key=lambda hit: hit.score, default=None)
    if best and best.match and best.type in ("entity", "thing") and best.confidence >= _SURE_ENOUGH:
        hits += [
            hit._replace(score=hit.score * best.score * _NEIGHBOUR)
            for hit in retriever.patterns_of(retriever.entities_of(best.match, parsed.subject))
        ]
    if query.time_context:
        hits = [hit for hit in hits if all(happens_at(habit, parsed.times) for habit in hit.habits)]
    return hits


def _is_elsewhere(hit: Hit, inside: frozenset[str]) -> bool:
    """Something outside the named place counts only if it has all of the words, as "Kitchen light" may."""
    if not hit.match or not (entity_ids := hit.match.passage.entity_ids):
        return False
    return inside.isdisjoint(entity_ids) and hit.match.words.coverage < _HAS_ALL_WORDS


def _is_in_state(retriever: Retriever, hit: Hit, polarity: str) -> bool:
    if hit.type == "thing":
        state = current(retriever.readers, notable_things(retriever.things)[hit.id], "running")
    else:
        state = retriever.history.current_state(hit.id) if hit.type == "entity" else None
    return isinstance(state, str) and has_value(state) and (state in ENDED_STATES) == (polarity == "end")


def matching(retriever: Retriever, text: str, most: int, within: frozenset[str] | None = None) -> list[Hit]:
    question = tokens(text)
    wants_more = any(token.keys_in("cues") or token.keys_in("times") for token in question)
    matches = retriever.passages.search(text, question, most, entity_ids=within)
    hits = [
        hit if hit.type == "entity" or wants_more else hit._replace(score=hit.score * _ASIDE)
        for hit in as_hits(retriever, (match for match in matches if match.passage.type != "thing"))
    ]
    things = [
        Hit("thing", m.passage.key, m.score, m.confidence, match=m) for m in matches if retriever.thing_of(m)
    ]
    hits += consumers(retriever, things, text, within)
    return hits + beside_entities(retriever, things, hits, question)


def as_hits(retriever: Retriever, matches: Iterable[Match]) -> list[Hit]:
    hits = []
    for match in matches:
        passage = match.passage
        hit = Hit(passage.type, passage.key, match.score, match.confidence, match=match)
        if passage.type == "state_snapshot":
            hits.append(hit._replace(type="entity"))
        elif passage.type != "pattern":
            hits.append(hit)
        elif habit := retriever.habits.get(passage.key):
            # A true habit that has nothing to do with the question is no result to be trusted.
            confidence = (
                habit.trust if match.confidence >= _SURE_ENOUGH else min(habit.trust, match.confidence)
            )
            hits.append(hit._replace(confidence=confidence, habits=(habit,)))
    return hits
