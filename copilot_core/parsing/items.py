"""All that a question can name: the things and the entities, each with the terms that stand for it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Device, Entity, Home, Zone
from copilot_core.language.lexicon import Concept, entries_in, lexicon, stems
from copilot_core.language.tokens import Token, tokens
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import signed_words, words
from copilot_core.things.kinds import EntityRule, kinds
from copilot_core.things.model import Thing
from copilot_core.things.words import kind_name

# These say little of what a thing is: a switch called "Hall light" is a light.
VAGUE_KINDS = frozenset({"switch", "outlet", "plug", "sensor", "room_sensor", "device"})
OUTDOORS = frozenset({"outside", "garden", "terrace", "balcony", "driveway", "porch"})
# What else people call a thing of a kind.
_ALSO = {
    "lamp": ("light",),
    "printer_3d": ("printer",),
    "mower": ("lawn_mower",),
    "plug": ("outlet",),
    "car_charger": ("car", "charger"),
    "home_battery": ("battery",),
    "outdoors": ("weather",),
    "heating": ("boiler", "heater"),
    "cooling": ("air_conditioner",),
    "air_conditioner": ("cooling",),
    "internet": ("connectivity",),
    **dict.fromkeys(("thermostat", "boiler", "heat_pump", "heater"), ("heating",)),
}
# The names of such a kind mean different things, as a toaster is no iron. Only the first stands for all.
_MIXED = frozenset(
    {"small_appliance", "pump", "charger", "heater", "lamp", "blind", "fan", "server", "phone", "tv"}
    | {"outdoors", "speaker", "computer", "console", "device", "room_sensor"}
)
_BY_LEXICON = frozenset({"gate", "room", "household"})
# A word that people put into the name of such a thing: "the door lock".
_GOES_WITH = {"climate": "temperature", "lock": "door"}
_MACHINES = ("washer", "dishwasher", "dryer")
_PRICE = re.compile(r".+/(k?Wh|MWh|m³|L|gal|CCF|ft³|therm)")
_VOWELS = re.compile("[aeiou]")
_GLUED_NUMBER = re.compile(r"([^\W\d]+)(\d+)")


@dataclass(frozen=True, eq=False)
class Item:
    # The id of the thing, or else of the entity.
    key: str
    thing: Thing | None
    # Of a thing, the one that stands for it.
    entity: Entity | None
    area_id: str | None
    # The one that we call it by comes first.
    written: tuple[str, ...]
    # What it is, as against what its name merely mentions: "Garage door light" is no door.
    kinds: frozenset[str]
    terms: frozenset[str]

    @property
    def spoken(self) -> str:
        return self.written[0]

    @property
    def domain(self) -> str | None:
        return self.entity.domain if self.entity else None

    @property
    def sort(self) -> str | None:
        """The kind of thing."""
        return self.thing.kind if self.thing else None

    @property
    def group(self) -> str | None:
        return kinds()[self.thing.kind].group if self.thing else None

    @property
    def only_cools(self) -> bool:
        thing = self.thing
        return bool(
            thing and self.domain == "climate" and thing.sources("cooling") and not thing.sources("heating")
        )

    @property
    def is_for_pets(self) -> bool:
        return Concept("things", "pet_door").term in self.terms

    @cached_property
    def names(self) -> tuple[tuple[Token, ...], ...]:
        # "Max" is a name, though it is also a word that says nothing.
        return tuple(
            name_tokens(_written_out(name)) or (*map(Token, signed_words(name)),) for name in self.written
        )

    @cached_property
    def wordings(self) -> tuple[frozenset[str], ...]:
        return tuple(frozenset(signed_words(name)) for name in self.written)


def kind_term(kind: str) -> str:
    return Concept("kinds", kind).term


def id_term(key: str) -> str:
    return f"={key}"


def entity_item(home: Home, entity: Entity, spoken: str) -> Item:
    label = _without_stock_words(entity.label)
    written = tuple(dict.fromkeys((_without_stock_words(spoken), label, *entity.aliases)))
    device = home.devices.get(entity.device_id or "")
    around = [home.labels[key].name for key in entity.labels if key in home.labels]
    around += [device.name] if device else []
    if "dimmable" in entity.capabilities:
        around.append(Concept("things", "dimmable").name("en"))
    own = {concept.key for concept in kinds_of(entity)}
    if entity.domain not in AUTOMATION_DOMAINS and (own <= VAGUE_KINDS or own & {"cover", "media_player"}):
        # The last kind in a name says what the thing is, where its domain and class leave that open.
        named = [kind for token in name_tokens(label) for kind in token.keys_in("kinds")]
        own.update([kind for kind in named if kind not in VAGUE_KINDS][-1:])
    last = name_tokens(label)[-1:]
    is_plain = entity.domain in ("binary_sensor", "switch") and own <= VAGUE_KINDS | {"sound"}
    if is_plain and any("doorbell" in token.keys_in("things") for token in last):
        own.add("doorbell")
    is_a_contact = entity.domain == "binary_sensor" and entity.device_class in (
        "door",
        "opening",
        "garage_door",
    )
    if is_a_contact and any("gate" in token.keys_in("kinds") for token in name_tokens(spoken)):
        # There is no class for a gate's contact.
        own.add("gate")
    if entity.domain == "cover" and own <= {"cover", "blind", "curtain"}:
        # Few covers have a class, and people call most of them blinds.
        own.add("blind")
    implied = [_GOES_WITH[entity.domain]] if entity.domain in _GOES_WITH else []
    terms = _terms(home, entity.area_id, (*written, *around), (*own, *implied))
    terms |= {"price"} if _PRICE.fullmatch(entity.unit or "") else set()
    return Item(entity.entity_id, None, entity, entity.area_id, written, frozenset(own), terms)


def thing_item(home: Home, thing: Thing, spoken: str, main: Item | None) -> Item:
    area = home.areas.get(thing.area_id or "")
    written = [spoken, *filter(None, [thing.name]), *(part.name for part in thing.parts[:1])]
    written += main.entity.aliases if main and main.entity else ()
    written += area.aliases if area and thing.kind == "room" else ()
    own = {thing.kind, *_ALSO.get(thing.kind, ()), *(main.kinds if main else ())}
    own |= {aspect for aspect in ("heating", "cooling") if thing.sources(aspect)}
    own |= {"air_conditioner"} if thing.sources("cooling") else set()
    own -= {"blind"} if main and "awning" in main.kinds else set()
    around = [part.name for part in thing.parts]
    if thing.kind not in ("gate", "blind", "small_appliance"):
        around += [kind_name(thing.kind, language) for language in LANGUAGES]
    if thing.kind == "outdoors":
        around.append(Concept("places", "garden").name("en"))
    if thing.kind in _MACHINES:
        around.append(Concept("things", "machine").name("en"))
    for device in filter(None, (home.devices.get(part.device_id or "") for part in thing.parts)):
        around += filter(None, [device.manufacturer, *_brands_of(device)])
        around += [device.model] if device.model and device.device_id == thing.parts[0].device_id else []
    terms = _terms(home, thing.area_id, (*written, *around), own) | (main.terms if main else frozenset())
    # No word can be its id, which stands for it where other words have singled it out.
    terms |= {id_term(thing.thing_id)}
    for person in (each for each in home.personal_entities if set(each.trackers) & set(thing.entity_ids)):
        terms |= _name_terms(person.label)
    entity = main.entity if main else None
    return Item(
        thing.thing_id, thing, entity, thing.area_id, (*dict.fromkeys(written),), frozenset(own), terms
    )


def main_entity(home: Home, thing: Thing) -> str | None:
    """The one that people mean by the thing's name."""
    kind, own = kinds()[thing.kind], [home.entities[key] for key in thing.entity_ids]
    own = [entity for entity in own if not entity.is_background] or own[:1]
    own.sort(key=lambda entity: entity.device_class not in ("smoke", "temperature"))

    def by_rule(rules: Iterable[EntityRule]) -> Iterator[str]:
        for rule in (rule for rule in rules if rule.domain or rule.classes):
            for entity in own:
                is_of_class = not rule.classes or (entity.device_class or "") in rule.classes
                if is_of_class and (not rule.domain or entity.domain in rule.domain):
                    yield entity.entity_id

    aspects = ("running", "occupied", "ring", "switch", "level", *(["door"] * (kind.group == "device")))
    telling = (s.entity_id for a in aspects for s in thing.sources(a) if s.phases or a != "running")
    acting = (e.entity_id for e in own if e.domain in ("climate", "water_heater", "media_player"))
    found = [*by_rule(kind.settled_by), *(acting if kind.group != "device" else ()), *telling]
    # A meter with an import and an export has none, and a weather station is more than its rain gauge.
    suggested = [*dict.fromkeys(by_rule(kind.suggests[: 1 if thing.kind == "weather" else None]))]
    found += [
        *(() if suggested[1:] and kind.group == "supply" else suggested),
        *([own[0].entity_id] if len(own) == 1 else ()),
    ]
    return next((key for key in found if key in thing.entity_ids), None)


def place_names(home: Home, area_id: str | None) -> list[str]:
    area = home.areas.get(area_id or "")
    places: list[Area | Zone] = [area, *home.zones_of(area.area_id)] if area else []
    return [name for place in places for name in (place.name, *place.aliases)]


def kinds_called(text: str) -> frozenset[str]:
    """The kinds of thing that have this name, which is folded and has no spaces."""
    return next(filter(None, map(_kinds_by_name().get, stems(text))), frozenset())


def is_a_thing(word: str) -> bool:
    """Whether some kind of thing has this name, which then is no typo and no compound."""
    return not names_of_things().isdisjoint(stems(word))


def is_neutral(token: Token) -> bool:
    return not _neutral_terms().isdisjoint(token.terms)


@lru_cache(maxsize=8192)
def name_tokens(text: str) -> tuple[Token, ...]:
    """People say "lamp 2" for what is written "Lamp2"."""
    apart = (
        word if lexicon().entry_for(word) else _GLUED_NUMBER.sub(r"\1 \2", word)
        for word in signed_words(text)
    )
    return tokens(" ".join(apart))


def _without_stock_words(name: str) -> str:
    return _stock_words().sub("", name).strip() or name


@cache
def _stock_words() -> re.Pattern[str]:
    listed = (each for language in LANGUAGES for each in read_data(language)["lexicon"]["stock"].split(", "))
    return re.compile("|".join(each.replace(" ", r"\W+") for each in listed), re.IGNORECASE)


def _brands_of(device: Device) -> list[str]:
    made_as = " ".join(words(f"{device.manufacturer or ''} {device.model or ''}"))
    return [brand for brand, beginnings in _brands().items() if made_as.startswith(beginnings)]


@cache
def _brands() -> dict[str, tuple[str, ...]]:
    return {brand: tuple(entries_in(listed)) for brand, listed in read_data("products")["brands"].items()}


def _terms(home: Home, area_id: str | None, names: Iterable[str], own: Iterable[str]) -> frozenset[str]:
    said = (*names, *place_names(home, area_id))
    terms = {*map(kind_term, own)}.union(*map(_name_terms, said))
    return frozenset(terms)


@lru_cache(maxsize=8192)
def _name_terms(name: str) -> frozenset[str]:
    said = {*name_tokens(name), *name_tokens(_written_out(name))}
    terms = {term for token in said for term in token.terms} | lexicon().fillers.intersection(
        signed_words(name)
    )
    written = signed_words(name)
    runs = (
        "".join(written[start : start + length])
        for length in (2, 3)
        for start in range(len(written) - length + 1)
    )
    terms.update(kind_term(kind) for run in (*written, *runs) for kind in kinds_called(run))
    if any(OUTDOORS.intersection(token.keys_in("places")) for token in said):
        terms.add(Concept("places", "outside").term)
    return frozenset(terms)


@cache
def _kinds_by_name() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for language in LANGUAGES:
        for kind, listed in read_data(language)["thing_kinds"].items():
            for entry in entries_in(listed)[: 0 if kind in _BY_LEXICON else 1 if kind in _MIXED else None]:
                name = entry.replace(" ", "")
                found[name] = found.get(name, frozenset()) | {kind}
    return found


@cache
def names_of_things() -> frozenset[str]:
    listed = (each for language in LANGUAGES for each in read_data(language)["thing_kinds"].values())
    return frozenset(entry for each in listed for entry in entries_in(each))


@cache
def _neutral_terms() -> frozenset[str]:
    listed = (read_data(language)["lexicon"]["neutral"] for language in LANGUAGES)
    return frozenset(term for text in listed for token in tokens(text) for term in token.terms)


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
