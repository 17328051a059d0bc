"""What the home's things and entities are called, indexed for one asker's questions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from copilot_core.home.model import Area, Entity, Zone
from copilot_core.home.scope import ScopedHome
from copilot_core.language.lexicon import Concept, lexicon
from copilot_core.language.tokens import Token, tokens
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import fold, signed_words
from copilot_core.parsing.items import Item, entity_item, kind_term, main_entity, place_names, thing_item
from copilot_core.parsing.nicknames import is_short_for
from copilot_core.things.model import Things
from copilot_core.things.names import SpokenNames


class NameIndex:
    """Of what an asker may see, since the names that we say depend on that."""

    def __init__(self, made: dict[tuple[Entity, str], Item], things: Things, language: str) -> None:
        """`made` has the entities' items of all askers, most of which are the same."""
        home, spoken = things.home, SpokenNames(things, language)
        self.things, self.items = things, dict[str, Item]()
        for key, entity in home.entities.items():
            said = spoken.entity(key)
            item = made.get((entity, said)) or entity_item(home, entity, said)
            self.items[key] = made[entity, said] = item
        for thing in things:
            main = self.items.get(main_entity(home, thing) or "")
            self.items[thing.thing_id] = thing_item(home, thing, spoken.thing(thing), main)
        self.by_term: dict[str, set[str]] = defaultdict(set)
        self.by_name: dict[str, set[str]] = defaultdict(set)
        self.by_hint: dict[Concept, set[str]] = defaultdict(set)
        by_area: dict[str | None, set[str]] = defaultdict(set)
        for key, item in self.items.items():
            owner = things.of_entity(key)
            for term in item.terms | self.items[owner.thing_id].terms if owner else item.terms:
                self.by_term[term].add(key)
            for name in item.written:
                self.by_name[" ".join(signed_words(name))].add(key)
            by_area[item.area_id].add(key)
        for area_id, keys in by_area.items():
            for name in place_names(home, area_id):
                self.by_name[" ".join(signed_words(name))] |= keys
                for hint in (hint for token in tokens(name) for hint in token.hints):
                    self.by_hint[hint] |= keys
        self.people = [self.items[e.entity_id] for e in home.personal_entities if e.domain == "person"]
        for area in filter(self._is_a_childs, home.areas.values()):
            self.by_hint[Concept("places", "nursery")] |= by_area[area.area_id]
        for person in self.people:
            for first_name in signed_words(person.spoken)[:1]:
                self.by_name[first_name].add(person.key)
        self.words = dict.fromkeys(word for name in self.by_name for word in name.split())
        places: list[Area | Zone] = [*home.areas.values(), *home.zones.values()]
        self.places = [(place, tokens(name)) for place in places for name in (place.name, *place.aliases)]
        # The master bedroom is "the bedroom", unless another is called just that.
        self.places += [
            (place, name[1:])
            for place, name in self.places
            if name[1:] and name[0].keys_in("things") == ["main"]
        ]
        # All that stands for itself: the things, and the entities that belong to none.
        self.mains = {key for key in self.items if not things.of_entity(key)}
        self.by_aspect: dict[str, set[str]] = defaultdict(set)
        for thing in things:
            for aspect in filter(thing.sources, thing.aspects):
                self.by_aspect[aspect].add(thing.thing_id)

    def _is_a_childs(self, area: Area) -> bool:
        """Parents call the children's rooms after them, and their own the bedroom."""
        own = [token for token in tokens(area.name) if token.keys_in("things") != ["room"]]
        if len(own) != 1 or own[0].concepts:
            return False
        first_names = {name for person in self.people for name in signed_words(person.spoken)[:1]}
        said, inside = signed_words(area.name), (i for i in self.items.values() if i.area_id == area.area_id)
        is_possessed = "s" in said or any({word, word.removesuffix("s")} & first_names for word in said)
        return is_possessed or any(item.wordings[0] & lexicon().of_a_child for item in inside)


class Names:
    """Knows only what the asker may see, so that not even a corrected typo gives a name away."""

    def __init__(self, index: NameIndex, home: ScopedHome) -> None:
        self._index, self.home = index, home
        self.things, self.items, self.people = index.things, index.items, index.people
        self.entity_ids, self.mains = home.entities.keys(), index.mains

    @cached_property
    def asker(self) -> Item | None:
        user_id = self.home.scope.user_id
        return next(
            (each for each in self.people if user_id and each.entity and each.entity.user_id == user_id), None
        )

    def nicknamed(self, word: str) -> Item | None:
        """The only person whose first name it shortens."""
        found = [each for each in self.people if is_short_for(word, "".join(signed_words(each.spoken)[:1]))]
        if len(found) != 1:
            return None
        # Where Leo and Leonie each have a room, they are two.
        rooms = {each for area in self.home.areas.values() for each in signed_words(area.name)}
        both = (word, signed_words(found[0].spoken)[0])
        return None if all(rooms & {name, f"{name}s"} for name in both) else found[0]

    def owner_of(self, entity_id: str) -> Item | None:
        thing = self.things.of_entity(entity_id)
        return self.items[thing.thing_id] if thing else None

    @cached_property
    def words(self) -> list[str]:
        return list(self._index.words)

    def has_word(self, word: str) -> bool:
        return word in self._index.words

    def called(self, phrase: str) -> set[str]:
        """The things and entities that have this whole name, or lie in a place that has it."""
        return self._index.by_name.get(phrase, set())

    def of_kind(self, *kinds: str) -> set[str]:
        """The entities."""
        found = self.with_terms(map(kind_term, kinds)) & self.entity_ids
        return {key for key in found if not self.items[key].kinds.isdisjoint(kinds)}

    def having(self, *aspects: str) -> set[str]:
        """The things."""
        return set[str]().union(*(self._index.by_aspect.get(aspect, ()) for aspect in aspects))

    def with_terms(self, terms: Iterable[str]) -> set[str]:
        return set[str]().union(*(self._index.by_term.get(term, ()) for term in terms))

    def fitting(self, token: Token) -> set[str]:
        """Those that a token may stand for. A place that the home lacks may point to one it has."""
        if found := self.with_terms(token.terms):
            return found
        if found := self.with_terms(hint.term for hint in token.hints if hint.section == "places"):
            return found
        places = (concept for concept in (*token.concepts, *token.hints) if concept.section == "places")
        return {key for place in places for key in self._index.by_hint.get(place, ())}

    def place_in(self, said: Sequence[Token]) -> tuple[Zone | Area | None, tuple[Token, ...]]:
        """The one whose whole name is said. Of several the longest name, then the very word, then an area."""
        best: tuple[Zone | Area | None, tuple[Token, ...]] = (None, ())
        best_rank, by_term = (0, 0, 0), {term: token for token in reversed(said) for term in token.terms}
        for place, name in self._index.places:
            if not name or by_term.keys().isdisjoint(name[-1].terms):
                continue
            met = (next(filter(None, map(by_term.get, part.terms)), None) for part in name)
            used = tuple(filter(None, met))
            if len(used) < len(name):
                continue
            if (rank := (len(name), sum(t in name for t in used), sum(map(_is_usual, name)))) > best_rank:
                best, best_rank = (place, used), rank
        return best if best[0] else self._hinted(said)

    def _hinted(self, said: Sequence[Token]) -> tuple[Zone | Area | None, tuple[Token, ...]]:
        """Where nothing is called upstairs, the first floor is."""
        for token in (each for each in said if each.keys_in("places") and not self.with_terms(each.terms)):
            zones = {
                p for p, name in self._index.places if any(set(t.hints) & set(token.concepts) for t in name)
            }
            if len(zones) == 1 and isinstance(zone := zones.pop(), Zone):
                return zone, (token,)
        return None, ()


def _is_usual(token: Token) -> bool:
    """The hall is rather the hallway than the landing."""
    return any(token.stem.startswith(fold(each.name(code))) for each in token.concepts for code in LANGUAGES)
