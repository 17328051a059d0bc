"""Finds the entities that a clause names."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from copilot_core.ask.understanding.levels import level_set, level_shown
from copilot_core.ask.understanding.meant import about_running, about_the_house, sought_running
from copilot_core.ask.understanding.mention import Mention, NamePart, is_plural
from copilot_core.ask.understanding.states import (
    TEXT_DOMAINS,
    Sought,
    is_natural,
    sought_reading,
    sought_state,
)
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import NUMERIC_DOMAINS
from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Zone, domain_of
from copilot_core.language.tokens import Token, says
from copilot_core.parsing.names import (
    ELECTRIC,
    METER_KINDS,
    Names,
    Profile,
    is_neutral,
    name_tokens,
)
from copilot_core.rag.interpreting import place_in
from copilot_core.things.kinds import kinds as kinds_of_thing
from copilot_core.things.model import Thing, Things
from copilot_core.units import base_of

Need = Literal["any", "states", "readings", "meter"]

_NO_READINGS = ("enum", "timestamp", "date")
# These are devices, whose sensors may be called after them: "the thermostat" for its temperature.
_DEVICE_KINDS = frozenset(
    {"light", "switch", "outlet", "fan", "climate", "tv", "speaker", "water_heater", "camera"}
)
_OUTDOORS = frozenset({"outside", "garden", "terrace", "balcony", "driveway"})
_MOST_TEXT_SENSORS = 5
_USUAL_UNITS = {"energy": "kWh", "gas": "m³", "water": "L"}
_OF_LIQUIDS = ("L", "gal")


@dataclass(frozen=True)
class Matches:
    # All that fit, and those among them that the words single out.
    entity_ids: list[str]
    closest: list[str]
    # Words that nothing in the home answers to.
    missing: tuple[NamePart, ...]
    place: Zone | Area | None
    # Whether only a place was named, and no kind of thing.
    is_only_place: bool


class EntityFinder:
    def __init__(self, names: Names, past: HistoryReader, things: Things, area_id: str | None) -> None:
        self._names, self._past, self._things = names, past, things
        self._home, self._area_id = names.home, area_id

    def as_meant(self, mention: Mention, need: Need) -> Mention:
        """For a question about the history."""
        if need == "meter":
            return about_the_house(mention, self._things)
        if need == "states" or (need == "any" and mention.says_state):
            return about_running(mention, self._things, self._names, is_of_a_moment=need == "any")
        return mention

    def _sources(self, things: Iterable[Thing], *aspects: str) -> set[str]:
        return {source.entity_id for thing in things for each in aspects for source in thing.sources(each)}

    def is_numeric(self, entity_id: str) -> bool:
        entity = self._home.entities[entity_id]
        if entity.domain not in NUMERIC_DOMAINS:
            return False
        is_declared = entity.unit or (entity.device_class and entity.device_class not in _NO_READINGS)
        return bool(is_declared) or self._past.is_numeric(entity_id)

    def is_meter(self, entity_id: str) -> bool:
        entity = self._home.entities[entity_id]
        if entity.state_class:
            return entity.state_class in ("total", "total_increasing")
        return self.is_numeric(entity_id) and not METER_KINDS.isdisjoint(
            self._names.profiles[entity_id].kinds
        )

    def is_power(self, entity_id: str) -> bool:
        entity = self._home.entities[entity_id]
        return (
            entity.domain == "sensor" and entity.device_class == "power" and entity.unit in (None, "W", "kW")
        )

    def sought(self, mention: Mention, entity_id: str) -> Sought | None:
        if mention.has("thing") and (running := sought_running(mention, self._things, entity_id)):
            return running
        if self.is_numeric(entity_id):
            return sought_reading(mention, self._home.entities[entity_id])
        if entity_id in self._home.private_runs:
            return None
        return sought_state(mention, self._home.entities[entity_id], lambda: self._past.states(entity_id))

    def literal_state(self, part: NamePart, entity_ids: Iterable[str]) -> str | None:
        """A state in free text that the word names, such as "rainy"."""
        texts = [key for key in entity_ids if domain_of(key) in (*TEXT_DOMAINS, "event")][:_MOST_TEXT_SENSORS]
        states = (state for key in texts for state in self._past.states(key))
        fitting = {state for state in states if isinstance(state, str) and says(state, part.shown)}
        return fitting.pop() if len(fitting) == 1 else None

    def find(self, mention: Mention, need: Need) -> Matches:
        mention = self._without_the_superfluous(mention)
        known = [part for part in mention.parts if self._fitting(part.token)]
        missing = tuple(part for part in mention.parts if part not in known)
        said = [part.token for part in known]
        place, place_tokens = place_in(said, self._home)
        named = [key for key in mention.entity_ids if key in self._names.entity_ids]
        if mention.entity_ids and not (said and [domain_of(key) for key in named] == ["person"]):
            return Matches(named, named, missing, place, False)
        is_only_place = bool(known) and all(part.is_place or part.token in place_tokens for part in known)
        is_only_place = is_only_place and not mention.has("kind")
        # In "Robin's light" the person is part of the name.
        said += [
            token for key in named for token in name_tokens(self._home.entities[key].label) or [Token(key)]
        ]
        items = self._listed(said) if mention.has("listed") and not self._with_all(said) else [said]
        keys = {key for each in items for key in self._of_the_kind(self._with_all(each), mention, each, need)}
        keys = self._of_the_room(keys, mention, place)
        if mention.has("takes_levels"):
            keys = self._with_the_level(keys, mention, said, need)
        if place and self._with_all(said):
            keys = self._in_place(keys, place, said, is_listing=is_only_place and need == "any")
        if mention.state and (doer := mention.tags.get("done_by")):
            # An oven that was cleaned did not run.
            keys &= self._with_all(name_tokens(doer))
        if mention.has("playback") and "tv" not in mention.kinds:
            keys = keys - self._names.of_kind("tv") or keys
        keys = self._suitable(keys, mention, need)
        if is_only_place or not said:
            keys = self._of_the_unnamed(keys, mention)
        ordered = sorted(keys, key=lambda key: (self._home.entities[key].label.casefold(), key))
        # A plain name does not make the gas the answer to "how much did we use?".
        groups = self._by_supply(ordered) if need == "meter" and not mention.kinds else [ordered]
        closest = [key for group in groups for key in self._closest(group, mention, said, is_only_place)]
        return Matches(ordered, closest, missing, place, is_only_place)

    def _of_the_room(self, keys: set[str], mention: Mention, place: Zone | Area | None) -> set[str]:
        """A room's temperature is that of its own source, and never its freezer's."""
        room = self._things.room(place.area_id) if isinstance(place, Area) else None
        names_no_device = all(part.is_place or part.is_of_a_reading for part in mention.parts)
        if not (room and names_no_device and len(mention.kinds) == 1) or mention.has(
            "list", "every", "which"
        ):
            return keys
        if (aspect := min(mention.kinds)) not in ("temperature", "humidity") or mention.is_plural:
            return keys
        if room.sources(aspect) or (aspect in room.lacks and room.is_corrected):
            own = [source for source in room.sources(aspect) if not source.attribute]
            return {source.entity_id for source in own}
        machines = (
            thing for thing in self._things if kinds_of_thing()[thing.kind].group in ("appliance", "machine")
        )
        return keys.difference(*(thing.entity_ids for thing in machines))

    def _with_the_level(
        self, keys: set[str], mention: Mention, said: Collection[Token], need: Need
    ) -> set[str]:
        """A device's own attribute stands in where there is no sensor, and it alone is ever set."""
        if not (level := level_set(mention) if need == "states" else level_shown(mention)):
            return keys
        having = {key for key in self._with_all(said) if domain_of(key) in level.attributes}
        names_no_device = all(part.is_place or part.is_of_a_reading for part in mention.parts)
        if names_no_device and not mention.has("dims"):
            # The water in the boiler, or the weather, tells nothing of a room.
            of_a_room = ("climate", "humidifier") if "humidity" in mention.kinds else ("climate",)
            having = {key for key in having if domain_of(key) in of_a_room}
        comes_first = need == "states" or (mention.has("setting") and names_no_device and not mention.kinds)
        return having if having and (comes_first or not keys) else keys

    def _by_supply(self, keys: Iterable[str]) -> Iterable[list[str]]:
        groups: dict[frozenset[str], list[str]] = {}
        for key in keys:
            groups.setdefault(self._names.profiles[key].kinds & METER_KINDS, []).append(key)
        return groups.values()

    def _fitting(self, token: Token) -> set[str]:
        # People say "power" for energy, and "Strom" for both.
        is_electric = ELECTRIC.intersection(token.keys_in("kinds"))
        fitting = self._names.fitting(token)
        return fitting | self._names.of_kind(*ELECTRIC) if is_electric else fitting

    def _with_all(self, said: Iterable[Token]) -> set[str]:
        return self._names.entity_ids.intersection(*map(self._fitting, said))

    def _listed(self, said: Sequence[Token]) -> list[list[Token]]:
        """The names in a list of places or things: "the light in the kitchen, bedroom or office"."""
        listed, rest = [], list(said)
        while tokens := place_in(rest, self._home)[1] or tuple(t for t in rest if t.keys_in("things"))[:1]:
            listed.append(list(tokens))
            rest = [token for token in rest if token not in tokens]
        # In "the kettle, the hall light or the fan", the kettle is no light.
        return [
            each if each[0].keys_in("things") and not self._with_all(each + rest) else each + rest
            for each in listed
            if any(self._with_all(other + rest) for other in listed)
        ]

    def _without_the_superfluous(self, mention: Mention) -> Mention:
        """What people call the gas meter may be named Gas, and the kettle plug Kettle."""
        needed = [part for part in mention.parts if not is_neutral(part.token)]
        if len(needed) == len(mention.parts) or (
            all(part.is_place for part in needed) and mention.kinds and not mention.has("kind")
        ):
            return mention
        if not (needed or mention.has("kind")) or set.intersection(
            *(self._fitting(part.token) for part in mention.parts)
        ):
            return mention
        return replace(mention, parts=tuple(needed))

    def _in_place(
        self, keys: set[str], place: Zone | Area, said: Collection[Token], *, is_listing: bool
    ) -> set[str]:
        """Those in the very place, as against one of a similar name; and what is only called after it."""
        inside, profiles = self._home.entity_ids_of(place), self._names.profiles
        called = (
            ()
            if is_listing
            else (key for key in keys if not profiles[key].area or profiles[key].is_named_by(said))
        )
        return (keys & inside).union(called) or keys

    def _of_the_kind(self, keys: set[str], mention: Mention, said: Collection[Token], need: Need) -> set[str]:
        profiles, implied = self._names.profiles, mention.tags.get("kind")
        thermostats = keys & self._names.of_kind("climate")
        if (
            mention.has("setting")
            and need == "any"
            and mention.kinds & {"climate", "temperature"}
            and thermostats
        ):
            return {key for key in thermostats if domain_of(key) == "climate"} or thermostats
        if implied and (
            of_kind := keys & self._names.of_kind(*(ELECTRIC if implied in ELECTRIC else [implied]))
        ):
            return of_kind
        # Blinds may be moved too.
        if implied and not (implied == "motion" and len(mention.kinds) > 1):
            return set()
        kinds = {kind for token in said for kind in token.keys_in("kinds")}
        kinds |= ELECTRIC if kinds & ELECTRIC else set()
        kinds = kinds - {"sensor", "switch", "outlet"} or kinds

        def is_of_kind(profile: Profile) -> bool:
            entity = profile.entity
            if not kinds.isdisjoint(profile.kinds):
                return True
            if entity.domain == "lock" and mention.state in ("locked", "unlocked"):
                return True
            is_device_sensor = need in ("readings", "meter") and kinds <= _DEVICE_KINDS
            return (
                (is_device_sensor or not kinds)
                and entity.domain not in AUTOMATION_DOMAINS
                and not entity.category
            )

        if of_kind := {key for key in keys if is_of_kind(profiles[key])}:
            return of_kind
        # A lock called Front door does not say whether the door is open.
        is_of_opening = mention.state in ("open", "closed")
        return {key for key in keys if profiles[key].is_named_by(said) and not is_of_opening}

    def _suitable(self, keys: set[str], mention: Mention, need: Need) -> set[str]:
        if need == "meter":
            return self._meters(keys, mention)
        if (mention.has("reading") or "motion" in mention.kinds) and not mention.has("above", "below"):
            # A motion sensor detects motion, and a motion level is a reading.
            is_of_readings = need == "readings" or (mention.has("reading") and not mention.says_state)
            keys = _preferring(keys, lambda key: (domain_of(key) in NUMERIC_DOMAINS) == is_of_readings)
        if need == "states" or (need == "any" and (mention.state or mention.has("above", "below"))):
            in_state = {key for key in keys if self.sought(mention, key)}
            # For a sensor of readings, we ask back for a limit.
            return in_state if in_state or mention.state not in (None, "running", "on") else keys
        if need == "readings":
            keys = set(filter(self.is_numeric, keys))
        if mention.asks_for_a_level:
            return _preferring(keys, self.is_meter)
        is_of_use = mention.has("consumption", "use") and not mention.kinds & {"gas", "water"}
        if (is_of_use or mention.kinds & ELECTRIC) and not mention.has("list", "every"):
            is_of_power = is_of_use or "power" in mention.kinds or need == "readings" or mention.has("now")
            return _preferring(keys, self.is_power if is_of_power else self.is_meter)
        if need == "any" and mention.weak_states:
            return _preferring(keys, lambda key: (sought := self.sought(mention, key)) and sought.is_said)
        return keys

    def _meters(self, keys: set[str], mention: Mention) -> set[str]:
        """One appliance's meter does not stand for the home, and the home's is no appliance."""
        profiles = self._names.profiles
        keys = {key for key in keys if self.is_meter(key) or self.is_power(key)}
        if unit := mention.tags.get("in_unit"):
            keys = {key for key in keys if self._can_count_in(key, unit)}
        if unit in _OF_LIQUIDS and not mention.kinds:
            keys -= self._names.of_kind("gas")
        if mention.asks_for_a_consumer:
            devices = (thing for thing in self._things if thing.parts)
            keys = (
                keys
                if mention.kinds - ELECTRIC
                else _preferring(keys, self._sources(devices, "energy").__contains__)
            )
            keys = {key for key in keys if not profiles[key].leaves_nothing_unsaid(set())}
            keys = keys if mention.kinds else _preferring(keys, lambda key: profiles[key].kinds & ELECTRIC)
        elif all(
            METER_KINDS.union(ELECTRIC).intersection(part.token.keys_in("kinds")) for part in mention.parts
        ):
            keys = {key for key in keys if not profiles[key].is_of_an_appliance}
        return _preferring(keys, self.is_meter)

    def _can_count_in(self, entity_id: str, unit: str) -> bool:
        entity = self._home.entities[entity_id]
        if self.is_power(entity_id):
            return base_of(unit) == "kWh"
        own = entity.unit or _USUAL_UNITS.get(entity.device_class or "", unit)
        return base_of(own) == base_of(unit)

    def _of_the_unnamed(self, keys: set[str], mention: Mention) -> set[str]:
        """Where no thing is named: a window is not "on", and the garden is no room."""
        profiles = self._names.profiles
        if word := None if mention.has("kind") else mention.state or next(iter(mention.weak_states), None):
            natural = {key for key in keys if is_natural(word, profiles[key].entity, profiles[key].kinds)}
            # Where there is no player, a lamp does not play in its place.
            keys = natural if natural or word == "playing" else keys
        if mention.has("places", "indoors"):
            of_rooms = self._sources(self._things.of_kind("room"), "temperature", "humidity")
            keys = _preferring(keys, of_rooms.__contains__)
            keys = _preferring(
                keys, lambda key: profiles[key].area and _OUTDOORS.isdisjoint(profiles[key].places)
            )
        return keys

    def _closest(
        self, keys: list[str], mention: Mention, said: Collection[Token], is_only_place: bool
    ) -> list[str]:
        """Those whose name leaves nothing unsaid; then those that other words or the asker's room favour."""
        terms = {term for token in (*said, *mention.extras) for term in token.terms}
        extras = {term for token in mention.extras for term in token.terms}
        stems = {token.stem for token in said} - mention.kinds
        tests: list[Callable[[Profile], object]] = [
            # "The light" is not the group that is called Lights.
            lambda profile: (
                mention.is_plural or not (profile.entity.members and is_plural(profile.entity.label))
            ),
            lambda profile: not is_only_place and profile.leaves_nothing_unsaid(terms),
            lambda profile: (
                extras and any(not extras.isdisjoint(t.terms) for t in (*profile.names[0], *profile.area))
            ),
            # What we call the landing light is not the hall light, although a landing is a hall.
            lambda profile: profile.spoken == {token.stem for token in said},
            # "The garage" opens by its garage door.
            lambda profile: (profile.entity.device_class or "").partition("_")[0] in stems,
            # The CO2 is the reading, and not the sensor that puts it into words.
            lambda profile: (
                profile.entity.domain == "sensor" and profile.entity.device_class in mention.kinds
            ),
            lambda profile: self._area_id and profile.entity.area_id == self._area_id,
        ]
        for test in tests if len(keys) > 1 else ():
            keys = [key for key in keys if test(self._names.profiles[key])] or keys
        return keys


def _preferring(keys: set[str], test: Callable[[str], object]) -> set[str]:
    return set(filter(test, keys)) or keys
