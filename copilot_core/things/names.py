"""Names that are fit to be spoken: "Back door" for "Back Door Door"."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from copilot_core.home.model import AUTOMATION_DOMAINS, Home
from copilot_core.things.model import Thing, Things
from copilot_core.things.spoken.entity_names import EntityNamer
from copilot_core.things.spoken.grammar import NameGrammar, SpokenName, alone
from copilot_core.things.spoken.namesakes import Namesakes, same_names
from copilot_core.things.spoken.thing_names import ThingNamer

# A name depends on its namesakes, so all are made at once. They are kept as long as those things are.
_MADE: WeakKeyDictionary[Things, dict[str, Mapping[str, SpokenName]]] = WeakKeyDictionary()


class SpokenNames:
    """Made from nothing but the things that it is given, so an asker's show nothing that is hidden."""

    def __init__(self, things: Things, language: str) -> None:
        self._things, self._language, self._grammar = things, language, NameGrammar(language)
        self._made = _MADE.setdefault(things, {})

    def thing(self, thing: Thing) -> str:
        """As it stands alone, in a list or a title."""
        return _alone(thing, self._of_thing(thing))

    def entity(self, entity_id: str) -> str:
        """As it stands alone."""
        name, thing = self._of_entity(entity_id), self._things.of_entity(entity_id)
        if thing and name == self._of_thing(thing):
            return self.thing(thing)
        return alone(name)

    def thing_in_sentence(self, thing: Thing) -> str:
        return self._grammar.in_sentence(self._of_thing(thing))

    def aspect_in_sentence(self, owner: Thing | str, what: str) -> str:
        """Of a thing or an entity: "the dryer's power", "the hall temperature"."""
        name = self._of_entity(owner) if isinstance(owner, str) else self._of_thing(owner)
        if name.text.casefold().endswith(what.casefold()):
            return self._grammar.in_sentence(name)
        can_own = self._grammar.can_own(name) and (isinstance(owner, str) or bool(owner.parts))
        joined = self._grammar.joined(
            "measured" if can_own else "compound", name=name, what=SpokenName(what, "common")
        )
        return self._grammar.in_sentence(joined)

    def entities_in_sentence(self, entity_ids: Sequence[str]) -> list[str]:
        return [self._grammar.in_sentence(name) for name in self._distinct(entity_ids).values()]

    def choices(self, entity_ids: Sequence[str]) -> dict[str, str]:
        """As they stand alone, and no two alike."""
        return {
            key: self.entity(key) if name == self._of_entity(key) else name.text
            for key, name in self._distinct(entity_ids).items()
        }

    def _distinct(self, entity_ids: Sequence[str]) -> dict[str, SpokenName]:
        """Those that differ in nothing else have their ids added."""
        names = {key: self._of_entity(key) for key in entity_ids}
        alike = (key for keys in same_names(names) for key in keys)
        return names | {key: SpokenName(f"{self.entity(key)} ({key})", "quoted") for key in alike}

    def _of_thing(self, thing: Thing) -> SpokenName:
        if self._things.get(thing.thing_id) == thing:
            return self._thing_names[thing.thing_id]
        return ThingNamer(self._things, self._language).called(thing).name

    def _of_entity(self, entity_id: str) -> SpokenName:
        """Automations, scripts and scenes keep their titles."""
        name = self._entity_names.get(entity_id)
        return name or SpokenName(self._things.home.entities[entity_id].label, "title")

    @cached_property
    def _thing_names(self) -> Mapping[str, SpokenName]:
        if (key := f"things {self._language}") not in self._made:
            namer = ThingNamer(self._things, self._language)
            self._made[key] = self._namesakes.told_apart({t.thing_id: namer.called(t) for t in self._things})
        return self._made[key]

    @cached_property
    def _entity_names(self) -> Mapping[str, SpokenName]:
        if (key := f"entities {self._language}") not in self._made:
            namer = EntityNamer(self._things, self._thing_names, self._language)
            named = (e for e in self._things.home.entities.values() if e.domain not in AUTOMATION_DOMAINS)
            self._made[key] = self._namesakes.told_apart({e.entity_id: namer.called(e) for e in named})
        return self._made[key]

    @property
    def _namesakes(self) -> Namesakes:
        return Namesakes(self._things, self._language)


def stored_name(home: Home, thing: Thing) -> str:
    """For what is stored for all askers: no other thing and no person has a part in it."""
    return _alone(thing, ThingNamer(Things(home, {}), home.language).called(thing).name)


def _alone(thing: Thing, name: SpokenName) -> str:
    return thing.name if thing.name and thing.name.casefold() == name.text.casefold() else alone(name)
