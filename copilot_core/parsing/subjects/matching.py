"""Finds the series that a name and a wish may mean."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from copilot_core.home.model import AUTOMATION_DOMAINS, Zone
from copilot_core.language.tokens import Token
from copilot_core.language.words import signed_words
from copilot_core.parsing.items import VAGUE_KINDS, Item, is_neutral, kinds_called, name_tokens
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.conduct import is_switched
from copilot_core.parsing.subjects.entities import of_entity
from copilot_core.parsing.subjects.parts import NamePart
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.things import of_thing
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.units import base_of

T = TypeVar("T")

# Of several that are said, the first is asked for, and the others say which thing: "the heating's set point".
_RANKS = {"battery": 1, "online": 1, "update": 1, "door": 3, "heating": 3, "cooling": 3, "switch": 4}
_RANKS |= dict.fromkeys(("temperature", "humidity", "power", "energy"), 2)
# Beside such an aspect these add nothing: "the target temperature".
_IMPLIED = {"set_point": "temperature", "energy": "power", "power": "energy"}
_IMPLIED |= dict.fromkeys(("battery_days", "battery_change"), "battery")
# Where no thing is named, only those with such a source are looked at.
_READ_FROM: dict[str, tuple[str, ...]] = {
    key: (key,) for key in ("temperature", "humidity", "door", "heating", "cooling", "update")
}
_READ_FROM |= {"battery": ("battery", "level"), **dict.fromkeys(("energy", "power"), ("energy", "power"))}
_LEVELS = ("set_point", "brightness", "volume", "position", "mode")
# A machine has these only where it is named: the kitchen door is not the dishwasher's.
_INNER = frozenset({"door", "temperature", "window", "lock"})
_MACHINES = ("appliance", "machine", "supply")
# Any entity of a thing may be meant by these, as the car's tracker is by "home".
_OWN_STATES = {"open", "closed", "locked", "unlocked", "home", "away", "stuck", "wet", "charging"}
_UNITS = {"temperature": "°C", "set_point": "°C", "humidity": "%", "energy": "kWh", "power": "W"}
_TELLING_UNITS: dict[str | None, str] = {
    unit: unit for unit in ("%", "°C", "ppm", "L", "m", "m/s", "hPa", "W")
}
_TELLING_UNITS |= {"°": "°C", "kWh": "W"}
_PIECES = ("heating_rod", "compressor", "pump")
_ON_OR_OFF = frozenset({"on", "off", "went_off"})
_HEAT_SOURCES = frozenset({"boiler", "heat_pump"})
_BEINGS = frozenset({"cat", "dog", "child"})


def preferring(found: Sequence[T], test: Callable[[T], object]) -> list[T]:
    return [each for each in found if test(each)] or list(found) if len(found) > 1 else list(found)


def _tells_of_hot_water(item: Item) -> bool:
    own = signed_words(item.spoken)
    runs = (*(token.stem for token in item.names[0]), *own, *map("".join, pairwise(own)))
    return any("water_heater" in kinds_called(run) for run in runs)


class NameMatch:
    """The things and entities that all parts of one name fit."""

    def __init__(self, parts: Sequence[NamePart], setting: Setting) -> None:
        self.parts, self.setting, self._names = tuple(parts), setting, setting.names
        self.place, used = setting.names.place_in([part.token for part in parts if part.words])
        kinds = [part.kinds - {"outdoors", "room"} for part in parts if part.token in used]
        has_another = any(part.token not in used and not part.aspect for part in parts)
        if len(kinds) == 1 and not has_another and setting.names.things.of_kind(*kinds[0]):
            # The sauna is the thing, also where its room is called that.
            self.place, used = None, ()
        self.places = [p for p in parts if p.token in used or (p.places and not p.kinds - {"outdoors"})]
        rest = [part for part in parts if part not in self.places]
        self.naming = [part for part in rest if not part.aspect]
        self.aspects = sorted(
            (p for p in reversed(rest) if p.aspect), key=lambda p: _RANKS.get(p.aspect or "", 0)
        )
        self.terms = {term for part in parts for token in part.tokens for term in (*part.terms, *token.terms)}
        self.kinds = frozenset[str]().union(*(part.kinds for part in rest))
        self._named_kinds = frozenset[str]().union(*(part.kinds for part in self.naming)) - VAGUE_KINDS
        self.aspect = self.aspects[0].aspect if self.aspects else None

    @property
    def is_only_place(self) -> bool:
        return not self.naming and not self.aspects

    @property
    def is_plural(self) -> bool:
        return any(part.is_plural for part in self.parts)

    def fitting(self, part: NamePart) -> set[str]:
        return self._names.with_terms(part.terms) or (
            set() if part.kinds else self._names.fitting(part.token)
        )

    @cached_property
    def missing(self) -> list[NamePart]:
        return [part for part in self.parts if not part.aspect and not self.fitting(part)]

    @cached_property
    def items(self) -> list[Item]:
        """Things come first. Whether they have the aspects is still open."""
        names, needed = self._names, [self.fitting(part) for part in (*self.naming, *self.places)]
        keys = set.intersection(*needed) if needed else names.items.keys()
        if self.aspects:
            having = (self.fitting(part) for part in self.aspects if part.aspect not in _LEVELS)
            is_told = not self.naming and self.aspect in _READ_FROM
            things = names.having(*_READ_FROM[self.aspect or ""]) if is_told else names.things.all.keys()
            keys = (keys & things) | set(keys).intersection(*having)
        elif not self.parts:
            keys = names.mains
        found = list(filter(self._is_of_the_kind, map(names.items.__getitem__, keys)))
        if place := self.place:
            # The very place, as against one of a similar name; and what is only called after it.
            inside = (None, *(place.area_ids if isinstance(place, Zone) else [place.area_id]))
            found = [item for item in found if item.area_id in inside or self._is_called_after_it(item)]
            found = preferring(found, lambda item: item.area_id or self._is_called_after_it(item))
        return sorted(found, key=lambda item: (not item.thing, item.spoken.casefold(), item.key))

    def names_whole(self, item: Item) -> bool:
        return any(name and all(map(self._says, name)) for name in item.names)

    def leaves_nothing_unsaid(self, item: Item) -> bool:
        """The "light" is not the one called Light in the kitchen; the "gas" is the Gas meter anywhere."""
        for name in () if item.domain in AUTOMATION_DOMAINS else item.names:
            own = (t for t in name if item.kinds.isdisjoint((*t.keys_in("kinds"), *kinds_called(t.stem))))
            needed = [token for token in own if not is_neutral(token)]
            is_placed = self.places or not item.area_id or item.group == "supply"
            if name and all(map(self._says, needed)) and (needed or is_placed):
                return True
        return False

    def series(self, wish: Wish) -> list[MeantSeries]:
        found: dict[str, MeantSeries] = {}
        # The things that gave what is needed, and what that is read from.
        told: set[str] = set()
        for item in self.items:
            owner = None if item.thing else self._names.owner_of(item.key)
            if self._is_for_hot_water and (owner or item).sort in _HEAT_SOURCES:
                # That it runs does not tell what for.
                is_meant = _tells_of_hot_water(item)
            else:
                is_meant = not owner or self._is_singled_out(item, owner, wish, owner.key in told)
            if item.key in told or not is_meant:
                continue
            if each := self.series_of(item, wish):
                is_alone = item.thing and not item.thing.parts and item.thing.kind != "room"
                may_be_more = not each.says_state and any(word.state == "home" for word in wish.maybe)
                told.update(
                    []
                    if each.is_makeshift or may_be_more
                    else [item.key, *(() if is_alone else each.entity_ids)]
                )
                # A car and its charger come to the same, and so do a lamp and its entity.
                found.setdefault(each.key, each)
        return list(found.values())

    def series_of(self, item: Item, wish: Wish) -> MeantSeries | None:
        is_open = not (wish.state or wish.changes or wish.consumes or wish.need == "meter")
        tries = [replace(wish, state=word.state) for word in wish.maybe if is_open]
        for aspect in self._aspects_of(item, wish):
            for tried in (*tries, wish):
                if item.thing:
                    found = of_thing(item, item.thing, tried, aspect, self.setting)
                else:
                    found = of_entity(item, tried, aspect, self.setting)
                if found and self._has_the_unit(found, wish):
                    is_short = found.kind in ("states", "presses") and wish.need in ("readings", "meter")
                    return found._replace(is_makeshift=True) if is_short else found
        return None

    def _has_the_unit(self, found: MeantSeries, wish: Wish) -> bool:
        """No temperature is above 70 %, and no pump's energy comes in litres."""
        asked = base_of((wish.bounds and wish.bounds.unit) or wish.unit)
        if asked not in _TELLING_UNITS or found.subject.attribute:
            return True
        if found.kind not in ("readings", "meter"):
            return asked not in ("L", "m")
        own = _UNITS.get(found.subject.aspect or "") or self._names.home.entities[found.entity_ids[0]].unit
        return not own or _TELLING_UNITS[asked] == _TELLING_UNITS.get(base_of(own))

    def _says(self, token: Token) -> bool:
        return not self.terms.isdisjoint(token.terms)

    def _is_called_after_it(self, item: Item) -> bool:
        area = self._names.home.areas.get(item.area_id or "")
        is_in_a_namesake = area and all(map(self._says, name_tokens(area.name)))
        own = {term for name in item.names for token in name for term in token.terms}
        return not (is_in_a_namesake or self.is_only_place) and all(own & part.terms for part in self.places)

    def _is_of_the_kind(self, item: Item) -> bool:
        """The leak sensor of the washing machine is no washing machine."""
        if item.domain in AUTOMATION_DOMAINS:
            is_special = any(not part.is_of_a_home for part in self.naming)
            return bool(item.kinds & self.kinds) or is_special or self.names_whole(item)
        owner = None if item.thing else self._names.owner_of(item.key)
        own = item.kinds | owner.kinds if owner else item.kinds
        if self._is_a_being:
            # The cat is not its feeder.
            is_tracked = item.entity and (
                item.domain == "device_tracker" or item.entity.device_class == "presence"
            )
            return bool(is_tracked) or self.names_whole(item)
        if owner and owner.group in (*_MACHINES, "climate") and self._names_a_piece(item, owner):
            return True
        # A monitor that is called CO2 may measure much else.
        is_only_called_so = self._named_kinds and self._named_kinds.isdisjoint(own) and not self.aspects
        its_own = item.thing.entity_ids if item.thing and is_only_called_so else ()
        if any(self._named_kinds & self._names.items[key].kinds for key in its_own):
            return False
        is_measured = not item.thing and self.aspect != "door" and self.kinds & item.kinds - VAGUE_KINDS
        return bool(not self._named_kinds or self._named_kinds & own or is_measured or self.names_whole(item))

    @cached_property
    def _is_a_being(self) -> bool:
        are_beings = all(_BEINGS.intersection(part.token.keys_in("things")) for part in self.naming)
        return bool(self.naming) and are_beings and not self.aspects

    @cached_property
    def _is_for_hot_water(self) -> bool:
        """As in "the boiler made hot water"."""
        makers = [part for part in self.naming if part.kinds & _HEAT_SOURCES]
        return bool(makers) and any("water_heater" in p.kinds for p in self.naming if p not in makers)

    def _names_a_piece(self, item: Item, owner: Item) -> bool:
        """As the heating rod is of a heat pump."""
        pieces = {c.term for part in self.naming for c in part.token.concepts if c.key in _PIECES}
        return bool(pieces & item.terms - owner.terms)

    def _is_singled_out(self, item: Item, owner: Item, wish: Wish, is_told: bool) -> bool:
        """Whether the words mean this entity, and not just the thing that it belongs to."""
        if owner.group in _MACHINES and not self.naming and item.kinds & self.kinds & _INNER:
            return False
        if any(part.terms.isdisjoint(owner.terms) for part in self.naming):
            return True
        if item.entity == owner.entity:
            return False
        # A fan's lamp is one of the lights.
        is_another_kind = self._named_kinds & item.kinds - owner.kinds
        if is_another_kind or (self.names_whole(item) and len(self.parts) == min(map(len, item.names))):
            return True
        is_fit = (
            not _OWN_STATES.isdisjoint([wish.state, *(each.state for each in wish.maybe)])
            or wish.need in ("readings", "meter")
            or bool(wish.bounds or wish.unit)
        )
        is_fit = is_fit and bool(self.naming and (item.kinds - VAGUE_KINDS or wish.unit))
        return not is_told and (is_fit or bool(self.aspects) or not owner.entity)

    def _aspects_of(self, item: Item, wish: Wish) -> Iterator[str | None]:
        """Those that may be asked of it. None stands for its main one."""
        first, owner = self.aspect, None if item.thing else self._names.owner_of(item.key)
        terms = item.terms | owner.terms if owner else item.terms
        foreign = {part.aspect for part in self.aspects if part.terms.isdisjoint(terms)}
        if not first:
            # A thermostat is the air conditioner only while it cools.
            is_cooler = "air_conditioner" in self.kinds and item.thing and item.sort != "air_conditioner"
            # One that does nothing else, and is switched off between uses, is on by its mode.
            is_on_or_off = _ON_OR_OFF.intersection(
                [wish.state] if wish.state else [e.state for e in wish.maybe]
            )
            if is_cooler and is_on_or_off and item.entity and item.only_cools:
                is_cooler = not is_switched(item.entity.entity_id, self.setting)
            yield "cooling" if is_cooler and item.sort != "cooling" and wish.need != "meter" else None
            return
        is_adjusted = wish.is_adjusted and wish.need != "readings"
        if (
            first == "temperature"
            and item.domain == "climate"
            and (any(p.aspect == "heating" for p in self.aspects) or (is_adjusted and self.naming))
        ):
            # The temperature of "the heating" is its set point, and so is one that somebody changes.
            first = "set_point"
        if item.thing:
            is_inner = item.group in _MACHINES and first in _INNER
            is_a_lamps = first == "brightness" and "illuminance" in self.kinds
            needs_a_name = is_inner or is_a_lamps or first == "switch"
            # A window's contact is its `door`, and "the door lock" asks for none.
            is_no_door = first == "door" and (
                (item.group != "appliance" and item.sort != "lock") or "lock" in self.kinds
            )
            if foreign <= {first, "switch", _IMPLIED.get(first)} and (self.naming or not needs_a_name):
                yield from [] if is_no_door else [first]
        elif first in _LEVELS and first in foreign and foreign <= {first, _IMPLIED.get(first)}:
            yield first
        # The word may also be part of its name, or say what it is.
        said = self.aspects[0].kinds - VAGUE_KINDS
        is_locked = first == "door" and wish.state in ("locked", "unlocked")
        is_named = first != "door" or "lock" not in item.kinds
        is_named &= self.names_whole(item) or any(not p.places and not p.is_qualifier for p in self.naming)
        is_of_its_kind = not said or said & item.kinds or (is_locked and "lock" in item.kinds)
        is_its_state = item.thing and item.thing.sources(first) and _RANKS.get(first) != _RANKS["door"]
        if (
            not foreign
            and (is_of_its_kind or is_named or "lock" in self.kinds)
            and not (is_its_state and said)
        ):
            yield None
