"""Places the things that a text names among the other results."""

from collections.abc import Sequence

from copilot_core.embeddings.thing_text import sources_asked_for
from copilot_core.knowledge_graph.models import node_key
from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import Token
from copilot_core.language.wording import LANGUAGES, Wording
from copilot_core.language.words import words
from copilot_core.rag.hits import Hit
from copilot_core.rag.retriever import Retriever
from copilot_core.things.notable import notable_things

_JUST_BEHIND = 0.999
_LEAST_COVERAGE = 0.5
# An entity that has the word only in the other language fits a little less.
_AS_WELL = 0.85


def beside_entities(
    retriever: Retriever, things: Sequence[Hit], others: Sequence[Hit], question: Sequence[Token]
) -> list[Hit]:
    """A thing stands behind its own entity if that fits the words as well. Of such, only the best is kept."""
    entities = {hit.id: (hit.score, hit.match.words) for hit in others if hit.type == "entity" and hit.match}
    news, repeats = [], []
    for hit in things:
        if not hit.match or hit.match.words.coverage < _LEAST_COVERAGE:
            continue
        thing, coverage = notable_things(retriever.things)[hit.id], hit.match.words.coverage
        asked = sources_asked_for(thing, question)
        hit = hit._replace(entity_id=asked[0] if len(asked) == 1 else None)
        own = entities.keys() & {*thing.entity_ids, *hit.match.passage.entity_ids} if hit.match else set()
        if scores := [entities[key][0] for key in own if entities[key][1].coverage >= _AS_WELL * coverage]:
            repeats.append(hit._replace(score=min(hit.score, max(scores) * _JUST_BEHIND)))
        else:
            news.append(hit)
    return news + sorted(repeats, key=lambda hit: (-hit.score, hit.id))[:1]


def consumers(
    retriever: Retriever, things: Sequence[Hit], text: str, within: frozenset[str] | None
) -> list[Hit]:
    """For "what uses electricity": the meter, and the things that it feeds."""
    said = words(text)
    verbs = words(" ".join(Wording(language).say("aspect_words.using") for language in LANGUAGES))
    if lexicon().listing.isdisjoint(said[:1]) or set(verbs).isdisjoint(said[:3]):
        return []
    for meter in sorted(things, key=lambda hit: -hit.score):
        if links := retriever.links([node_key("thing", meter.id)], "feeds", "out"):
            score = 1 + meter.score
            fed = (Hit.at(link.node, score * _JUST_BEHIND, meter.confidence, (link,)) for link in links)
            return [meter._replace(score=score), *(hit for hit in fed if is_within(retriever, hit, within))]
    return []


def is_within(retriever: Retriever, hit: Hit, inside: frozenset[str] | None) -> bool:
    """False for a thing that was reached in the graph, and has none of those entities."""
    thing = notable_things(retriever.things)[hit.id] if hit.type == "thing" and hit.path else None
    return inside is None or thing is None or not inside.isdisjoint(thing.entity_ids)
