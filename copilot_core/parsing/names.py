"""What the home's entities are called, indexed for one asker's questions."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Entity, Home, Zone
from copilot_core.home.scope import ScopedHome
from copilot_core.language.lexicon import Concept, lexicon
from copilot_core.language.tokens import Token, tokens
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import signed_words
from copilot_core.things.model import Things
from copilot_core.things.names import SpokenNames

METER_KINDS = frozenset({"energy", "gas", "water"})
ELECTRIC = frozenset({"energy", "power"})
# These say little of what a thing is: a switch called "Hall light" is a light.
_VAGUE_KINDS = frozenset({"switch", "outlet", "sensor"})
# A word that people put into the name of such a thing: "the door lock".
_GOES_WITH = {"climate": "temperature", "lock": "door"}
_VOWELS = re.compile("[aeiou]")
_GLUED_NUMBER = re.compile(r"([^\W\d]+)(\d+)")


@dataclass(frozen=True)
class Profile:
    entity: Entity
    names: tuple[tuple[Token, ...], ...]
    # The tokens of its area's name.
    area: tuple[Token, ...]
    # What it is, as against what its name merely mentions: "Garage door light" is no door.
    kinds: frozenset[str]
    terms: frozenset[str]
    # The stems of the name that we call it by.
    spoken: frozenset[str]

    @property
    def places(self) -> set[str]:
        return {place for token in (*self.names[0], *self.area) for place in token.keys_in("places")}

    @property
    def is_of_an_appliance(self) -> bool:
        """For a meter: whether its name holds a thing beside what it measures."""
        others = (token for token in self.names[0] if not self._goes_without_saying(token))
        return any(token.keys_in("things") or token.keys_in("kinds") for token in others)

    def is_named_by(self, said: Collection[Token]) -> bool:
        terms = {term for token in said for term in token.terms}
        return any(name and all(not terms.isdisjoint(token.terms) for token in name) for name in self.names)

    def leaves_nothing_unsaid(self, terms: set[str]) -> bool:
        """The "light" is not the one called Light in the kitchen; the "gas" is the Gas meter anywhere."""
        return any(all(not terms.isdisjoint(token.terms) for token in each) for each in self._to_be_said)

    @cached_property
    def _to_be_said(self) -> list[Sequence[Token]]:
        """For each of its names."""
        is_meter = self.entity.domain == "sensor" and not self.kinds.isdisjoint(METER_KINDS | ELECTRIC)
        needed = ([token for token in name if not self._goes_without_saying(token)] for name in self.names)
        return [each or (() if is_meter else self.area) for each in needed]

    def _goes_without_saying(self, token: Token) -> bool:
        kinds = self.kinds | ELECTRIC if self.kinds & ELECTRIC else self.kinds
        return not kinds.isdisjoint(token.keys_in("kinds")) or is_neutral(token)


def is_neutral(token: Token) -> bool:
    return not _neutral_terms().isdisjoint(token.terms)


@cache
def _neutral_terms() -> frozenset[str]:
    listed = (read_data(language)["lexicon"]["neutral"] for language in LANGUAGES)
    return frozenset(term for text in listed for token in tokens(text) for term in token.terms)


@lru_cache(maxsize=4096)
def name_tokens(text: str) -> tuple[Token, ...]:
    """People say "lamp 2" for what is written "Lamp2"."""
    apart = (
        word if lexicon().entry_for(word) else _GLUED_NUMBER.sub(r"\1 \2", word)
        for word in signed_words(text)
    )
    return tokens(" ".join(apart))


class NameIndex:
    """Of what an asker may see, since the names that we say depend on that."""

    def __init__(self, made: dict[tuple[Entity, str], Profile], things: Things, language: str) -> None:
        """`made` has the profiles of all askers, most of which are the same."""
        home, spoken = things.home, SpokenNames(things, language)
        said = {key: spoken.entity(key) for key in home.entities}
        self.profiles: dict[str, Profile] = {}
        for key, entity in home.entities.items():
            profile = made.get((entity, said[key])) or _profile(home, entity, said[key])
            self.profiles[key] = made[entity, said[key]] = profile
        self.by_term: dict[str, set[str]] = defaultdict(set)
        self.by_word: dict[str, set[str]] = defaultdict(set)
        self.by_name: dict[str, set[str]] = defaultdict(set)
        self.by_hint: dict[Concept, set[str]] = defaultdict(set)
        by_area: dict[str | None, tuple[list[str], set[Concept]]] = {}
        for key, profile in self.profiles.items():
            entity = profile.entity
            if entity.area_id not in by_area:
                places = _place_names(home, entity)
                by_area[entity.area_id] = (
                    places,
                    {h for n in places for token in tokens(n) for h in token.hints},
                )
            places, hints = by_area[entity.area_id]
            for term in profile.terms:
                self.by_term[term].add(key)
            for name in dict.fromkeys((entity.label, *entity.aliases, said[key], *places)):
                self.by_name[" ".join(parts := signed_words(name))].add(key)
                for word in parts:
                    self.by_word[word].add(key)
            for hint in hints:
                self.by_hint[hint].add(key)


class Names:
    """Knows only what the asker may see, so that not even a corrected typo gives a name away."""

    def __init__(self, index: NameIndex, home: ScopedHome) -> None:
        self._index, self.home, self.profiles = index, home, index.profiles
        self.fitting = cache(self._fitting)

    @cached_property
    def entity_ids(self) -> set[str]:
        return set(self.profiles)

    @cached_property
    def words(self) -> list[str]:
        return list(self._index.by_word)

    def has_word(self, word: str) -> bool:
        return word in self._index.by_word

    def called(self, phrase: str) -> set[str]:
        """The entities that have this whole name, or lie in a place that has it."""
        return set(self._index.by_name.get(phrase, ()))

    def of_kind(self, *kinds: str) -> set[str]:
        found = self._with(Concept("kinds", kind).term for kind in kinds)
        return {key for key in found if not self.profiles[key].kinds.isdisjoint(kinds)}

    def _fitting(self, token: Token) -> set[str]:
        """The entities that a token may stand for. A place that the home lacks may point to one it has."""
        if found := self._with(token.terms):
            return found
        if found := self._with(hint.term for hint in token.hints if hint.section == "places"):
            return found
        places = (concept for concept in (*token.concepts, *token.hints) if concept.section == "places")
        return {key for place in places for key in self._index.by_hint.get(place, ())}

    def _with(self, terms: Iterable[str]) -> set[str]:
        return {key for term in terms for key in self._index.by_term.get(term, ())}


def _place_names(home: Home, entity: Entity) -> list[str]:
    area = home.areas.get(entity.area_id or "")
    places: list[Area | Zone] = [area, *home.zones_of(area.area_id)] if area else []
    return [name for place in places for name in (place.name, *place.aliases)]


def _profile(home: Home, entity: Entity, spoken: str) -> Profile:
    written = dict.fromkeys(map(_written_out, (entity.label, *entity.aliases, spoken)))
    names = tuple(map(name_tokens, written))
    area, device = home.areas.get(entity.area_id or ""), home.devices.get(entity.device_id or "")
    labels = [home.labels[key].name for key in entity.labels if key in home.labels]
    around = [*_place_names(home, entity), *labels, device.name if device else ""]
    concepts = kinds_of(entity)
    if "dimmable" in entity.capabilities:
        around.append(Concept("things", "dimmable").name("en"))
    around.append(entity.label)
    said = [token for name in (*names, *map(name_tokens, around)) for token in name]
    terms = {term for token in said for term in token.terms} | {concept.term for concept in concepts}
    kinds = {concept.key for concept in concepts}
    if entity.domain not in AUTOMATION_DOMAINS:
        kinds |= _named_kinds(names[0], entity, is_vague=kinds <= _VAGUE_KINDS)
    if implied := _GOES_WITH.get(entity.domain):
        terms.add(Concept("kinds", implied).term)
    if entity.domain == "cover" and kinds <= {"cover", "blind", "curtain"}:
        # Few covers have a class, and people call most of them blinds.
        kinds.add("blind")
        terms.add(Concept("kinds", "blind").term)
    stems = frozenset(token.stem for token in name_tokens(spoken))
    return Profile(
        entity, names, name_tokens(area.name) if area else (), frozenset(kinds), frozenset(terms), stems
    )


def _written_out(name: str) -> str:
    """People name a thing "Frnt door", and ask for the front door."""
    return " ".join(_by_consonants().get(word, word) for word in signed_words(name))


@cache
def _by_consonants() -> dict[str, str]:
    shortened = {_VOWELS.sub("", entry): entry for entry in sorted(lexicon().named, key=len, reverse=True)}
    return {
        short: entry
        for short, entry in shortened.items()
        if len(short) > 2 and short[0] == entry[0] and not lexicon().entry_for(short)
    }


def _named_kinds(name: tuple[Token, ...], entity: Entity, *, is_vague: bool) -> set[str]:
    """The last kind in a name says what the thing is, where its domain and class leave that open."""
    named = [kind for token in name for kind in token.keys_in("kinds") if kind not in _VAGUE_KINDS]
    is_open = is_vague or entity.domain in ("cover", "media_player")
    return set(named[-1:]) if is_open else set()
