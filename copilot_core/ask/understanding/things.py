"""Finds the entities that a clause names."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from copilot_core.ask.understanding.mention import Mention, NamePart
from copilot_core.ask.understanding.names import Names, Profile, name_tokens
from copilot_core.ask.understanding.states import TEXT_DOMAINS, Sought, sought_reading, sought_state
from copilot_core.history.past import Past
from copilot_core.history.states import NUMERIC_DOMAINS
from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Entity, Zone
from copilot_core.language.reading import Token, says
from copilot_core.language.wording import read_data
from copilot_core.rag.reading import place_in

Need = Literal["any", "states", "readings", "meter"]

METER_KINDS = frozenset({"energy", "gas", "water"})
_ELECTRIC = frozenset({"energy", "power"})
_NO_READINGS = ("enum", "timestamp", "date")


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


class Things:
    def __init__(self, names: Names, past: Past, area_id: str | None) -> None:
        self._names, self._past, self._view = names, past, names.view
        self._home, self._area_id = names.view.home, area_id

    def is_numeric(self, entity_id: str) -> bool:
        entity = self._home.entities[entity_id]
        if entity.domain not in NUMERIC_DOMAINS:
            return False
        is_declared = entity.unit or (entity.device_class and entity.device_class not in _NO_READINGS)
        return bool(is_declared) or self._past.is_numeric(self._home.refs[entity_id])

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
        if self.is_numeric(entity_id):
            return sought_reading(mention)
        ref = self._home.refs[entity_id]
        return sought_state(mention, self._home.entities[entity_id], lambda: self._past.states(ref))

    def literal_state(self, part: NamePart, entity_ids: Iterable[str]) -> str | None:
        """A state in free text that the word names, such as "rainy"."""
        texts = [key for key in entity_ids if self._home.entities[key].domain in TEXT_DOMAINS]
        states = (
            s for key in texts[:5] for s in self._past.states(self._home.refs[key]) if isinstance(s, str)
        )
        return next((state for state in states if says(part.shown, state)), None)

    def find(self, mention: Mention, need: Need) -> Matches:
        fitting = [(part, self._fitting(part.token)) for part in mention.parts]
        missing = tuple(part for part, found in fitting if not found)
        said = [part.token for part, found in fitting if found]
        place, place_tokens = place_in(said, self._view)
        is_only_place = (
            bool(said)
            and not mention.has("kind")
            and all(part.is_place or part.token in place_tokens for part, found in fitting if found)
        )
        if mention.entity_ids:
            named = [key for key in mention.entity_ids if key in self._names.entity_ids]
            if not said or len(named) > 1 or not self._is_person(named):
                return Matches(named, named, missing, place, False)
        # "Robin's light": the person is part of the name.
        said += [token for key in mention.entity_ids for token in name_tokens(self._home.entities[key].label)]
        keys = self._names.entity_ids.intersection(*map(self._fitting, said))
        keys = self._of_the_kind(keys, mention, said, need)
        if place:
            inside = self._view.entity_ids_in(place)
            keys = {
                key
                for key in keys
                if key in inside
                or ((not is_only_place or need != "any") and self._is_placeless_or_named(key, said))
            } or keys
        keys = self._suitable(keys, mention, need)
        ordered = sorted(keys, key=lambda key: (self._home.entities[key].label.casefold(), key))
        return Matches(ordered, self._closest(ordered, mention, said), missing, place, is_only_place)

    def _fitting(self, token: Token) -> set[str]:
        found = self._names.fitting(token)
        # People say "power" for energy, and "Strom" for both.
        return (
            found | self._names.of_kind(*_ELECTRIC)
            if _ELECTRIC.intersection(token.keys_in("kinds"))
            else found
        )

    def _is_person(self, keys: Collection[str]) -> bool:
        return any(self._home.entities[key].domain == "person" for key in keys)

    def _is_placeless_or_named(self, key: str, said: Collection[Token]) -> bool:
        profile = self._names.profiles[key]
        return not profile.area or _is_fully_named(profile, said)

    def _of_the_kind(self, keys: set[str], mention: Mention, said: Collection[Token], need: Need) -> set[str]:
        profiles, implied = self._names.profiles, mention.tags.get("kind")
        if implied and (of_kind := keys & self._names.of_kind(implied)):
            return of_kind
        if implied and (implied != "motion" or not mention.kinds - {implied}):
            return keys & self._names.of_kind(*_ELECTRIC) if implied in _ELECTRIC else set()
        kinds = {kind for token in said for kind in token.keys_in("kinds")}
        kinds |= _ELECTRIC if kinds & _ELECTRIC else set()
        kinds = kinds - {"sensor", "switch", "outlet"} or kinds

        def is_of_kind(profile: Profile) -> bool:
            entity = profile.entity
            if not kinds.isdisjoint(profile.kinds):
                return True
            if entity.domain in AUTOMATION_DOMAINS:
                return False
            is_lock = entity.domain == "lock" and mention.state in ("locked", "unlocked")
            return (
                is_lock
                or (not kinds and not entity.category)
                or (need == "meter" and not kinds & METER_KINDS)
            )

        return {key for key in keys if is_of_kind(profiles[key])} or {
            key
            for key in keys
            if _is_fully_named(profiles[key], said) and mention.state not in ("open", "closed")
        }

    def _suitable(self, keys: set[str], mention: Mention, need: Need) -> set[str]:
        def preferring(test: Callable[[str], object]) -> set[str]:
            return set(filter(test, keys)) or keys

        if need == "meter":
            return set(filter(self.is_meter, keys)) or set(filter(self.is_power, keys))
        if need == "states" or (need == "any" and (mention.state or mention.has("above", "below"))):
            in_state = {key for key in keys if self.sought(mention, key)}
            return in_state if in_state or mention.state not in (None, "running", "on") else keys
        if need == "readings":
            keys = set(filter(self.is_numeric, keys))
        if mention.has("meter_level"):
            return preferring(self.is_meter)
        is_of_power = "power" in mention.kinds or (
            mention.has("consumption", "use") and not mention.kinds & {"gas", "water"}
        )
        if is_of_power and not mention.has("which", "list", "every"):
            return preferring(self.is_power)
        if "energy" in mention.kinds and not mention.has("which", "list", "every"):
            return preferring(self.is_power if need == "readings" or mention.has("now") else self.is_meter)
        if need == "any" and mention.weak_states and not mention.has("exists"):
            return preferring(lambda key: (sought := self.sought(mention, key)) and sought.is_said)
        return keys

    def _closest(self, keys: list[str], mention: Mention, said: Collection[Token]) -> list[str]:
        """Those whose name leaves nothing unsaid; then those that other words or the asker's room favour."""
        profiles = self._names.profiles
        terms = {term for token in (*said, *mention.extras) for term in token.terms}
        extras = {term for token in mention.extras for term in token.terms}
        stems = {token.stem for token in said}
        tests: list[Callable[[Profile], object]] = [
            lambda profile: _leaves_nothing_unsaid(profile, terms),
            lambda profile: any(not extras.isdisjoint(t.terms) for t in (*profile.names[0], *profile.area)),
            lambda profile: (profile.entity.device_class or "").partition("_")[0] in stems - mention.kinds,
            lambda profile: self._area_id and profile.entity.area_id == self._area_id,
        ]
        for test in tests if len(keys) > 1 else ():
            keys = [key for key in keys if test(profiles[key])] or keys
        return keys


def _is_fully_named(profile: Profile, said: Collection[Token]) -> bool:
    terms = {term for token in said for term in token.terms}
    return any(name and all(not terms.isdisjoint(token.terms) for token in name) for name in profile.names)


def _leaves_nothing_unsaid(profile: Profile, terms: set[str]) -> bool:
    """ "The light" is not the one called Light in the kitchen, but "the electricity" is the Energy meter."""
    entity: Entity = profile.entity
    neutral = {term for token in name_tokens(read_data("lexicon")["neutral"]) for term in token.terms}

    def is_plain(token: Token) -> bool:
        return not profile.kinds.isdisjoint(token.keys_in("kinds")) or not neutral.isdisjoint(token.terms)

    is_whole_home = entity.domain == "sensor" and not profile.kinds.isdisjoint(METER_KINDS | _ELECTRIC)
    for name in profile.names:
        needed = [token for token in name if not is_plain(token)]
        if not needed and not is_whole_home:
            needed = list(profile.area)
        if all(not terms.isdisjoint(token.terms) for token in needed):
            return True
    return False
