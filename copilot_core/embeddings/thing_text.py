"""Puts things into words. One is found by its kind in every language, whatever its entities are called."""

from collections.abc import Iterator, Sequence

from copilot_core.embeddings.passage import Passage, terms
from copilot_core.embeddings.state_text import with_concepts
from copilot_core.home.model import Area, Zone
from copilot_core.home.privacy import NameMask
from copilot_core.language.lexicon import Concept
from copilot_core.language.tokens import Token, says
from copilot_core.language.wording import LANGUAGES, Wording
from copilot_core.things.model import Thing, Things
from copilot_core.things.names import stored_name
from copilot_core.things.notable import SUPPLIED_BY, main_entity, notable_things, own_aspects
from copilot_core.things.words import kind_name

# The aspects that the lexicon has words for.
_CONCEPTS = {key: Concept("kinds", key) for key in ("temperature", "humidity", "power", "energy", "door")}
_CONCEPTS |= {"occupied": Concept("kinds", "motion"), "level": Concept("kinds", "battery")}


def thing_passages(things: Things) -> Iterator[Passage]:
    home, mask = things.home, NameMask(things.home)
    wordings = list(map(Wording, LANGUAGES))
    for thing in notable_things(things).values():
        aspects, main, area = own_aspects(thing), main_entity(thing), home.areas.get(thing.area_id or "")
        told_of = [main, *(source.entity_id for sources in aspects.values() for source in sources)]
        # Its name is that of its first part.
        if thing.parts and set(told_of).isdisjoint(thing.parts[0].entity_ids):
            told_of += thing.parts[0].entity_ids[:1]
        places: list[Area | Zone] = [area, *home.zones_of(area.area_id)] if area else []
        kinds = [kind_name(thing.kind, language) for language in LANGUAGES]
        aliases = home.entities[main].aliases if main else area.aliases if area else ()
        # "Which room" does not name each room.
        names = [stored_name(home, thing), *aliases, *(kinds if thing.kind != "room" else ())]
        words = [wording.first("aspect_words", aspect) for aspect in aspects for wording in wordings]
        if thing.kind in SUPPLIED_BY.values():
            words += [wording.first("aspect_words", key) for key in ("use", "using") for wording in wordings]
        yield Passage(
            "thing",
            thing.thing_id,
            mask(", ".join(dict.fromkeys([*names, *(place.name for place in places)]))),
            terms(*names),
            terms(*(name for place in places for name in (place.name, *place.aliases))),
            with_concepts(terms(*kinds, *words), filter(None, map(_CONCEPTS.get, aspects))),
            tuple(dict.fromkeys(filter(None, told_of))),
        )


def names_given(things: Things) -> dict[str, tuple[str, ...]]:
    """By the entity that stands for a thing: the name and kind that it was given, and does not say itself.

    So a correction also holds for an asker who sees nothing of the thing but that entity.
    """
    found = {}
    for thing in notable_things(things).values():
        if (main := main_entity(thing)) and not thing.is_dismissed:
            is_told = thing.ground in ("user", "dashboard")
            given = [thing.name, kind_name(thing.kind, things.home.language) if is_told else None]
            found[main] = tuple(n for n in given if n and not says(things.home.entities[main].label, n))
    return found


def sources_asked_for(thing: Thing, question: Sequence[Token]) -> list[str]:
    """Of the aspects that a question names."""
    said = {concept for token in question for concept in token.concepts}
    aspects = (aspect for aspect in own_aspects(thing) if _CONCEPTS.get(aspect) in said)
    return [source.entity_id for aspect in aspects for source in thing.sources(aspect)]
