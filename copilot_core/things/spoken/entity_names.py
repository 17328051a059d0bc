"""What an entity is called: as its thing is, with what it measures."""

from collections.abc import Mapping
from dataclasses import replace

from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import Entity
from copilot_core.language.lexicon import lexicon
from copilot_core.language.wording import Wording
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Part, Thing, Things
from copilot_core.things.spoken.cleaning import Words, without
from copilot_core.things.spoken.grammar import NameGrammar, SpokenName
from copilot_core.things.spoken.thing_names import Called, ThingNamer
from copilot_core.things.spoken.word_sets import folded, listed, places
from copilot_core.things.words import kind_name, name_words

_OF_A_ROOM = ("temperature", "humidity")


class EntityNamer:
    """`names` has the things' names, by id."""

    def __init__(self, things: Things, names: Mapping[str, SpokenName], language: str) -> None:
        self._things, self._names, self._language = things, names, language
        self._namer, self._grammar = ThingNamer(things, language), NameGrammar(language)
        self._wording = Wording(language)
        self._mains = {main.entity_id for thing in things if (main := self._namer.main_entity(thing))}
        self._rooms = {
            source.entity_id: room
            for room in things.of_kind("room")
            for aspect in _OF_A_ROOM
            for source in room.sources(aspect)
            if not source.attribute and room.area_id
        }

    def called(self, entity: Entity) -> Called:
        thing, concepts = self._things.of_entity(entity.entity_id), kinds_of(entity)
        is_main = entity.entity_id in self._mains
        return Called(
            self._names[thing.thing_id] if thing and is_main else self._name(entity, thing),
            entity.label,
            entity.area_id,
            concepts[0].name(self._language) if concepts else "",
            rank=0 if is_main else 2 if entity.is_background else 1,
        )

    def _name(self, entity: Entity, thing: Thing | None) -> SpokenName:
        part = next((p for p in thing.parts if entity.entity_id in p.entity_ids), None) if thing else None
        if not (thing and part):
            return self._as_it_is(entity, None)
        own, given = self._own_words(entity, part), thing.name
        is_source = any(s.entity_id == entity.entity_id for each in thing.aspects.values() for s in each)
        is_lead = part is thing.parts[0]
        if own is None:
            # Somebody has named it, which only a name for the whole thing can outweigh.
            if not (given and (is_source or thing.kind == "room_sensor") and self._measured(entity)):
                return self._as_it_is(entity, part)
            own = ()
        if not (is_lead or (given and is_source) or (is_source and entity.domain == "sensor")):
            return self._as_it_is(entity, part)
        if not (what := self._what(entity, own)):
            return self._as_it_is(entity, part)
        owner = self._names[thing.thing_id]
        if not given and (room := self._rooms.get(entity.entity_id)):
            return self._grammar.joined("compound", name=self._room_name(room), what=what)
        if thing.kind == "room_sensor" and not given and not entity.is_background:
            where = without(owner.text.split(), listed("thing_kinds", "room_sensor"))
            is_a_place = where and folded(where[-1]) in places()
            if entity.device_class != "battery" and is_a_place and len(where) < len(owner.text.split()):
                return self._grammar.joined("compound", name=owner._replace(text=" ".join(where)), what=what)
        if folded(what.text) in folded(owner.text).split() and not entity.is_background:
            # Not "the gas meter's gas".
            return owner
        can_own = self._grammar.can_own(owner) and what.form != "quoted"
        return self._grammar.joined("measured" if can_own else "compound", name=owner, what=what)

    def _as_it_is(self, entity: Entity, part: Part | None) -> SpokenName:
        found = self._namer.cleaned(entity.label, part)
        if not found.words:
            noun = self._measured(entity) or next((k.name(self._language) for k in kinds_of(entity)), "")
            if found.maker and found.maker == entity.label:
                return SpokenName(found.maker, "common")
            if not (noun and found.is_from_factory):
                return SpokenName(entity.label, "quoted")
            return self._namer.in_area(SpokenName(noun, "common"), entity.area_id)
        name = self._namer.with_person(found.words)
        is_unplaced = found.is_from_factory and len(name_words(" ".join(found.words))) == 1
        if is_unplaced and found.maker and entity.area_id not in self._things.home.areas:
            # "Hue temperature" is not "the temperature".
            return name._replace(text=f"{found.maker} {name.text}")
        return self._namer.in_area(name, entity.area_id) if is_unplaced else name

    def _own_words(self, entity: Entity, part: Part) -> Words | None:
        """What its name adds to its device's. None if it has a name of its own."""
        device = self._things.home.devices.get(part.device_id or "")
        label, prefix = entity.label, device.name if device else ""
        # A channel of a device, such as one socket of a strip, is named after its entities.
        is_whole = prefix and not part.name.startswith(f"{prefix} ")
        if is_whole and f"{label} ".casefold().startswith(f"{prefix} ".casefold()):
            return self._namer.cleaned(label[len(prefix) :].strip(" -:"), None).words
        if (own := self._after_its_thing(entity, part)) is not None:
            return own
        said = name_words(label)
        is_bare = all(word.keys and not any(key in kinds() for key in word.keys) for word in said)
        return tuple(label.split()) if device and said and is_bare else None

    def _after_its_thing(self, entity: Entity, part: Part) -> Words | None:
        """The "power" of a sensor that somebody has called "Washer power" or "Washer plug power"."""
        thing = self._things.of_entity(entity.entity_id)
        if not thing or entity.domain != "sensor" or kinds()[thing.kind].carries:
            return None
        owner = self._namer.called(replace(thing, name=None)).name.text.split()
        said = without(self._namer.cleaned(entity.label, part).words, listed("thing_kinds", "plug"))
        is_after = folded(" ".join(said[: len(owner)])) == folded(" ".join(owner))
        return said[len(owner) :] if is_after and said[len(owner) :] else None

    def _what(self, entity: Entity, own: Words) -> SpokenName | None:
        """In our language, where its own words say no more than its class does."""
        is_a_plug = entity.domain == "switch" and not own
        ours = kind_name("plug", self._language) if is_a_plug else self._measured(entity)
        entry = folded(" ".join(own))
        classes = {concept.key for concept in lexicon().named.get(entry, ())}
        if ours and (not own or (entity.device_class in classes and entry not in ("electricity", "strom"))):
            return SpokenName(ours, "common")
        if not own:
            return None
        what = self._grammar.name(own)
        # Home Assistant begins these with a capital, whatever they are.
        if self._grammar.has_articles and own[0].istitle() and self._things.home.language == self._language:
            rest = self._grammar.name(own[1:]).text if own[1:] else ""
            return what._replace(text=f"{self._grammar.name([own[0].lower()]).text} {rest}".strip())
        return what

    def _measured(self, entity: Entity) -> str:
        return str(self._wording.first("measured", entity.device_class, entity.domain) or "")

    def _room_name(self, room: Thing) -> SpokenName:
        name = self._names[room.thing_id]
        return name if room.is_corrected else self._grammar.name(name.text.split())
