"""What a thing is called, whatever the others are called."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from copilot_core.home.model import Entity, domain_of
from copilot_core.language.wording import Wording
from copilot_core.things.kinds import EntityRule, kinds
from copilot_core.things.model import Part, Thing, Things
from copilot_core.things.spoken.cleaning import Cleaned, Words, cleaned, phrase_at, without
from copilot_core.things.spoken.grammar import NameGrammar, SpokenName
from copilot_core.things.spoken.word_sets import folded, is_common, listed, places
from copilot_core.things.words import keys_of, kind_name, name_words, product_words

_OPERATED = frozenset({"light", "switch", "cover", "fan"})
_CARRIERS = frozenset({"plug", "switch", "device"})
_OPENINGS = frozenset({"door", "window"})
# These are often called after another thing: the lock "Front door".
_NAMED_AFTER = frozenset({"lock", "camera", "doorbell", "leak_sensor", "motion_sensor"})
_DETECTORS = frozenset({"motion_sensor", "leak_sensor", "smoke_alarm"})
# A home has many of these, so what the factory called them does not tell which.
_MANY = (
    _CARRIERS | _OPENINGS | _DETECTORS | {"lamp", "room_sensor", "contact", "blind", "button", "thermostat"}
)
_MANY |= {"speaker", "camera", "lock", "fan"}
_MEASURED = ("power", "energy", "temperature", "humidity", "battery", "level", "electrical", "operation")
_BESIDE_MEASURED = ("total", "period", "past", "use", "cost", "status", "running", "vibration", "connection")
_REPORTING = frozenset({"sensor", "update", "number", "select", "button"})


class Called(NamedTuple):
    """A name, and what could be added to tell it from its namesakes."""

    name: SpokenName
    raw: str
    area_id: str | None = None
    kind: str = ""
    maker: str = ""
    number: str = ""
    # Where namesakes differ in this, the lowest keeps its name.
    rank: int = 1


class ThingNamer:
    def __init__(self, things: Things, language: str) -> None:
        self._things, self._home, self._language = things, things.home, language
        self._wording, self._grammar = Wording(language), NameGrammar(language)

    def called(self, thing: Thing) -> Called:
        if not thing.parts:
            noun = kind_name(thing.kind, self._language)
            name = self._grammar.typed(thing.name) if thing.name else SpokenName(noun, "common")
            return Called(name, thing.name or noun, thing.area_id, rank=0)
        main = self.main_entity(thing)
        raw, noun = self._raw_name(thing, main), self._noun(thing, main)
        if given := (thing.name or "").strip():
            typed = SpokenName(given, "person") if thing.kind == "person" else self._grammar.typed(given)
            return Called(typed, given, thing.area_id, noun, rank=0)
        if thing.kind == "person":
            return Called(SpokenName(raw, "person"), raw, rank=0)
        found = self.cleaned(raw, thing.parts[0])
        if found.maker == raw:
            return Called(SpokenName(raw, "common"), raw, thing.area_id, noun)
        said = self._essential(found.words, thing, is_an_entitys=self._is_an_entitys(raw, thing.parts[0]))
        # The factory counts its lamps. The 2 of "Bedroom 2" is somebody's own.
        is_counted = found.is_from_factory and said and said[-1].isdigit() and _is_generic(said[-2:])
        said, number = (said[:-1], said[-1]) if is_counted else (said, "")
        called = Called(SpokenName(raw, "quoted"), raw, thing.area_id, noun, found.maker, number)
        if not said or (found.is_from_factory and _is_generic(said)):
            return called._replace(name=self._unnamed(thing, found, said, noun))
        name = self._completed(self._in_order(said, thing.kind), thing.kind, noun)
        # "The light" does not say which, where there are others.
        is_vague = (
            thing.kind in _MANY and self._counts[thing.kind] > 1 and len(said) == 1 and _is_generic(said)
        )
        return called._replace(name=self.in_area(name, thing.area_id) if is_vague else name)

    def main_entity(self, thing: Thing) -> Entity | None:
        """The one that stands for the thing: a door's contact, a lamp's light, a kettle's plug."""
        if not thing.parts:
            return None
        part, kind = thing.parts[0], kinds()[thing.kind]
        entities = [self._home.entities[key] for key in part.entity_ids]
        entities = [each for each in entities if not each.category or each.domain == "device_tracker"]
        if kind.group == "appliance" and "switch" in thing.aspects and thing.sources("running"):
            # Its plug is always on, which must not read as "the dryer is on".
            entities = [e for e in entities if e.domain != "switch" or e.entity_id in _ids(thing, "running")]
        name, rules = folded(part.name), (*kind.settled_by, *kind.suggests)
        telling = [
            e for e in entities if e.domain not in _REPORTING and any(_fits(e, rule) for rule in rules)
        ]
        namesakes = [e for e in entities if e.domain not in _REPORTING and folded(e.label) == name]
        running, switches = (
            [
                e
                for e in entities
                if any(s.entity_id == e.entity_id and s.phases for s in thing.sources(aspect))
            ]
            for aspect in ("running", "switch")
        )
        both = [each for each in telling if each in namesakes]
        detecting = [each for each in telling if each.entity_id in _ids(thing, "occupied")]
        choices = (both, telling if len(telling) == 1 else detecting, namesakes, running, switches)
        return next((each[0] for each in choices if each), None)

    def cleaned(self, name: str, part: Part | None) -> Cleaned:
        device = self._home.devices.get(part.device_id or "") if part else None
        found = cleaned(name, (device and device.manufacturer) or "")
        # Somebody may be called Shelly.
        is_a_person = folded(found.maker) in self._people and len(found.words) + 1 == len(name.split())
        return Cleaned(tuple(name.split())) if is_a_person else found

    def with_person(self, said: Sequence[str]) -> SpokenName:
        """ "Emma PC" is Emma's."""
        first = folded(said[0])
        person = self._people.get(first) or self._people.get(first.removesuffix("s"))
        if person and said[1:] and self._grammar.has_articles:
            rest = self._grammar.name(said[1:])
            if rest.form == "common" and folded(said[-1]) not in self._people:
                return self._grammar.joined("of_person", person=SpokenName(person, "person"), name=rest)
        if folded(said[-1]) in self._people:
            name = self._grammar.name(said)
            return name if name.form == "quoted" else SpokenName(" ".join(said), "proper")
        return self._grammar.name(said)

    def in_area(self, name: SpokenName, area_id: str | None) -> SpokenName:
        area = self._home.areas.get(area_id or "")
        return self.in_place(name, area.name) if area else name

    def in_place(self, name: SpokenName, place: str) -> SpokenName:
        """Unless it says so already."""
        if not (said := set(folded(place).split()) - {"room", "s"}) or said <= set(folded(name.text).split()):
            return name
        where = self._grammar.name(place.split())
        if name.form == "common" and where.form != "quoted":
            return self._grammar.joined("in_place", place=where, name=name)
        return self._grammar.joined("marked", name=name, mark=SpokenName(place, "proper"))

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(thing.kind for thing in self._things)

    @cached_property
    def _people(self) -> dict[str, str]:
        """First names, by their folded form."""
        people = (key for thing in self._things.of_kind("person") for key in thing.entity_ids)
        names = (self._home.entities[key].label.split() for key in people if domain_of(key) == "person")
        return {folded(name[0]): name[0] for name in names if name and folded(name[0])}

    def _raw_name(self, thing: Thing, main: Entity | None) -> str:
        """Many rename a lamp's entity, and leave its device as it came."""
        name = thing.parts[0].name
        if not main or main.domain == "sensor":
            return name
        # Home Assistant may put the device's name before the one that was typed.
        is_after = f"{folded(main.label)} ".startswith(f"{folded(name)} ")
        if is_after and main.domain not in _OPERATED:
            return name
        own = main.label[len(name) :] if is_after else main.label
        said = without(self.cleaned(own, thing.parts[0]).words, listed("measured"))
        return name if _is_generic(said) else main.label

    def _is_an_entitys(self, raw: str, part: Part) -> bool:
        """Whether it is a sensor's name, which also says what is measured."""
        device = self._home.devices.get(part.device_id or "")
        if device and device.name == raw:
            return False
        entities = [self._home.entities[key] for key in part.entity_ids]
        return all(each.domain in ("sensor", "binary_sensor") for each in entities if each.label == raw)

    def _essential(self, said: Words, thing: Thing, *, is_an_entitys: bool) -> Words:
        """Without the words for what only measures or feeds the thing."""
        told = set(keys_of(name_words(" ".join(said))))
        if is_an_entitys and thing.kind not in _DETECTORS:
            said = _before_measured(said)
        if thing.kind not in _CARRIERS:
            said = without(said, listed("thing_kinds", "plug"))
        if thing.kind in _OPENINGS and thing.kind in told:
            said = without(said, listed("name_words", "sensing"))
        if thing.kind == "room_sensor":
            said = without(said, _climate_words() - listed("thing_kinds", "room_sensor"))
        return said

    def _unnamed(self, thing: Thing, found: Cleaned, said: Words, noun: str) -> SpokenName:
        """Nobody has said which one it is."""
        has_room = thing.area_id in self._home.areas and thing.kind in _MANY
        is_product = thing.kind == "device" or (keys_of(product_words(found.maker)) and not has_room)
        if found.maker and not found.words and is_product:
            return SpokenName(found.maker, "common")
        is_apt = thing.kind in keys_of(name_words(text := " ".join(said))) and is_common(text, self._language)
        name = self._grammar.name(said) if is_apt else SpokenName(noun, "common")
        return self.in_area(name, thing.area_id) if has_room else name

    def _in_order(self, said: Words, kind: str) -> Words:
        """People write "Light kitchen" to sort their lists, and say "kitchen light"."""
        length = phrase_at(said, 0, listed("thing_kinds", kind))
        if not (self._grammar.has_articles and length and is_common(" ".join(said), self._language)):
            return said
        rest = " ".join(said[length:])
        is_where = all(word in places() for word in folded(rest).split())
        is_at_a_thing = kind in _NAMED_AFTER and any(
            key in _OPENINGS or (key in kinds() and kinds()[key].group == "appliance")
            for key in keys_of(name_words(rest)[-1:])
        )
        return (*said[length:], *said[:length]) if is_where or is_at_a_thing else said

    def _completed(self, said: Words, kind: str, noun: str) -> SpokenName:
        """With its kind, where its words only say where it is or whose."""
        keys, last = set(keys_of(name_words(" ".join(said)))), folded(said[-1])
        name = self.with_person(said)
        if kind in _DETECTORS and last in listed("name_words", "detected"):
            return self._grammar.joined("detector", name=name)
        if kind in keys or name.form == "quoted" or kind == "device":
            return name
        kind_noun = SpokenName(noun, "common")
        if last in self._people:
            is_alone = len(said) == 1
            person = SpokenName(said[0], "person")
            return self._grammar.joined("of_person", person=person, name=kind_noun) if is_alone else name
        where = [word for word in folded(" ".join(said)).split() if word not in self._people and word != "s"]
        is_only_where = bool(where) and all(word in places() or word.isdigit() for word in where)
        ends_in_a_thing = any(
            key in kinds() and key != "person" for key in keys_of(name_words(" ".join(said))[-1:])
        )
        is_after = kind in _NAMED_AFTER and ends_in_a_thing and last not in listed("name_words", "sensing")
        if is_only_where or is_after:
            return self._grammar.joined("of_kind", name=self._as_attribute(said, name), kind=kind_noun)
        return name

    def _as_attribute(self, said: Words, name: SpokenName) -> SpokenName:
        """ "Bedroom 1" stands alone with a capital, and has none in "the bedroom 1 light"."""
        if said[-1].isdigit() and said[1:]:
            before = self.with_person(said[:-1])
            return before._replace(text=f"{before.text} {said[-1]}")
        return name

    def _noun(self, thing: Thing, main: Entity | None) -> str:
        own = self._wording.first(
            "kind_nouns", f"{thing.kind}.{main.device_class}" if main else None, thing.kind
        )
        return str(own or kind_name(thing.kind, self._language))


def _ids(thing: Thing, aspect: str) -> list[str]:
    return [source.entity_id for source in thing.sources(aspect)]


def _fits(entity: Entity, rule: EntityRule) -> bool:
    return (
        bool(rule.domain or rule.classes)
        and not rule.own
        and (not rule.domain or entity.domain in rule.domain)
        and (not rule.classes or entity.device_class in rule.classes)
    )


def _is_generic(said: Words) -> bool:
    """Whether it only says what kind of thing it is, and perhaps its number."""
    left = without(said, listed("thing_kinds") - places() - listed("thing_kinds", "outdoors"))
    left = without(left, listed("name_words", "sensing", "climate", "detected"))
    return all(word.isdigit() or len(word) == 1 for word in left)


def _before_measured(said: Words) -> Words:
    """ "Washer power today" and "Leistung Waschmaschine" are the washer's. A "power strip" stays one."""
    phrases = name_words(" ".join(said))
    if any(" " in phrase.text and any(key in kinds() for key in phrase.keys) for phrase in phrases[-1:]):
        return said
    named = {word for phrase in phrases if " " in phrase.text for word in phrase.text.split()}
    kept = {
        word
        for word in named
        if any(word in p.text.split() and p.keys[0] in kinds() for p in phrases if p.keys)
    }
    said = without(said, _measured_words() - kept)
    return said[:-1] if said and folded(said[-1]) in listed("thing_terms", "filler") else said


@cache
def _measured_words() -> frozenset[str]:
    return listed("thing_terms", *_MEASURED, *_BESIDE_MEASURED) | listed("measured") - listed("thing_kinds")


@cache
def _climate_words() -> frozenset[str]:
    return listed("name_words", "climate") | listed("thing_terms", "temperature", "humidity") - {"probe"}
