"""Finds the series that a name and a wish may mean."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Zone
from copilot_core.language.tokens import Token
from copilot_core.parsing.items import VAGUE_KINDS, Item, is_neutral
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.entities import of_entity
from copilot_core.parsing.subjects.parts import Part
from copilot_core.parsing.subjects.series import Series
from copilot_core.parsing.subjects.things import of_thing
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.things.kinds import kinds

T = TypeVar("T")

# Of several that are said, the first is asked for, and the others say which thing: "the thermometer's battery".
_ASPECTS_FIRST = (
    *("battery_days", "battery_change", "battery", "online", "update", "set_point", "mode", "app", "reading"),
    *("brightness", "volume", "position", "humidity", "temperature", "power", "energy"),
    *("door", "heating", "cooling", "switch"),
)
# Only a thing that is named has these: the kitchen door is not the dishwasher's.
_OF_THE_NAMED = frozenset({"door", "switch", "temperature", "window", "lock"})
_MACHINES = ("appliance", "machine", "supply")
# These go with the others of their set without being said.
_ALSO_SAYS = {"temperature": {"set_point"}, "power": {"energy"}, "energy": {"power"}}
_ALSO_SAYS |= {"battery": {"battery_days", "battery_change"}}
# Any entity of a thing may be meant by these, as the car's tracker is by "home".
_OWN_STATES = ("open", "closed", "locked", "unlocked", "home", "away", "stuck", "wet", "charging")


def preferring(found: Sequence[T], test: Callable[[T], object]) -> list[T]:
    return [each for each in found if test(each)] or list(found) if found[1:] else list(found)


def place_ids(place: Zone | Area) -> tuple[str, ...]:
    return place.area_ids if isinstance(place, Zone) else (place.area_id,)


class Match:
    """The things and entities that all parts of one name fit."""

    def __init__(self, parts: Sequence[Part], setting: Setting) -> None:
        self.parts, self.setting, self._names = tuple(parts), setting, setting.names
        self.place, used = setting.names.place_in([part.token for part in parts if part.words])
        self._place_parts = [p for p in parts if p.token in used or (p.places and not p.kinds - {"outdoors"})]
        # What is left of it without places and aspects.
        self.naming = [part for part in parts if part not in self._place_parts and not part.aspect]
        self.aspects = sorted((part for part in parts if part.aspect), key=_rank)
        self.terms = frozenset[str]().union(*(part.terms for part in parts))
        self.kinds = frozenset[str]().union(*(p.kinds for p in parts if p not in self._place_parts))

    @property
    def is_only_place(self) -> bool:
        return not self.naming and not self.aspects

    @property
    def has_place(self) -> bool:
        return bool(self._place_parts)

    def fitting(self, part: Part) -> set[str]:
        found = self._names.with_terms(part.terms)
        return found or (set() if part.kinds else self._names.fitting(part.token))

    @cached_property
    def missing(self) -> list[Part]:
        return [part for part in self.parts if not part.aspect and not self.fitting(part)]

    @cached_property
    def items(self) -> list[Item]:
        """Things come first. Whether they have the aspects is still open."""
        names, needed = self._names, [self.fitting(part) for part in self.parts if not part.aspect]
        keys = set.intersection(*needed) if needed else set(names.items)
        found = [names.items[key] for key in sorted(keys) if self._may_be_meant(names.items[key])]
        if self.place:
            # The very place, as against one of a similar name; and what is only called after it.
            inside = place_ids(self.place)
            found = [i for i in found if i.area_id in inside or not i.area_id or self.names_whole(i)] or found
        return sorted(found, key=lambda item: item.thing is None)

    def names_whole(self, item: Item) -> bool:
        return any(name and all(map(self._says, name)) for name in item.names)

    def leaves_nothing_unsaid(self, item: Item) -> bool:
        """The "light" is not the one called Light in the kitchen; the "gas" is the Gas meter anywhere."""
        for name in item.names:
            needed = [t for t in name if not is_neutral(t) and item.kinds.isdisjoint(t.keys_in("kinds"))]
            if all(map(self._says, needed)) and (needed or self.has_place or not item.area_id):
                return True
        return False

    def series(self, wish: Wish) -> list[Series]:
        found: dict[str, Series] = {}
        told: set[str] = set()
        for item in self.items:
            owner = self._owner(item)
            if owner and not self._is_singled_out(item, owner, wish, is_told=owner.key in told):
                continue
            if each := self.series_of(item, wish):
                told.update([] if each.is_makeshift else [item.key])
                # A car and its charger come to the same, and so do a lamp and its entity.
                found.setdefault(each.key, each)
        return list(found.values())

    def _says(self, token: Token) -> bool:
        return not self.terms.isdisjoint(token.terms)

    def _owner(self, item: Item) -> Item | None:
        thing = None if item.thing else self._names.things.of_entity(item.key)
        return self._names.items[thing.thing_id] if thing else None

    def _may_be_meant(self, item: Item) -> bool:
        if item.domain in AUTOMATION_DOMAINS:
            is_special = any(not part.is_of_a_home for part in self.naming)
            return (
                bool(item.kinds & self.kinds) or is_special or (bool(self.parts) and self.names_whole(item))
            )
        if not item.thing and not all(self._fits(item, part) for part in self.aspects):
            return False
        owner = self._owner(item)
        said = frozenset[str]().union(*(part.kinds for part in self.naming)) - VAGUE_KINDS
        if not said or not said.isdisjoint(item.kinds) or (owner and not said.isdisjoint(owner.kinds)):
            return True
        # "The garage light" may be the lamp of the garage door.
        is_of_aspect = any(part.kinds & item.kinds for part in self.aspects if part.aspect != "door")
        return self.names_whole(item) or (is_of_aspect and not item.thing)

    def _fits(self, item: Item, part: Part) -> bool:
        is_level = part.aspect in ("set_point", "brightness", "volume", "position", "mode")
        is_alike = any(kind in item.kinds for kind in _ALSO_SAYS.get(part.aspect or "", ()))
        owner = self._owner(item)
        terms = item.terms | owner.terms if owner else item.terms
        return (is_level and not owner) or is_alike or not part.terms.isdisjoint(terms)

    def _is_singled_out(self, item: Item, owner: Item, wish: Wish, *, is_told: bool) -> bool:
        """Whether the words mean this entity, and not just the thing that it belongs to."""
        if (
            self.names_whole(item)
            and len(self.parts) == min(map(len, item.names))
            and item.entity != owner.entity
        ):
            return not self._is_a_probe(item, owner)
        if is_told and all(not part.terms.isdisjoint(owner.terms) for part in self.naming):
            # A fan's lamp is one of the lights.
            return (
                item.entity != owner.entity
                and bool(self.kinds & item.kinds - owner.kinds - VAGUE_KINDS)
                and not self.aspects
            )
        if self._is_a_probe(item, owner):
            return False
        is_its_own = any(p.terms.isdisjoint(owner.terms) for p in self.parts if p not in self._place_parts)
        is_fit = bool(item.kinds - VAGUE_KINDS) and (
            wish.state in _OWN_STATES or wish.need in ("readings", "meter")
        )
        return is_its_own or not owner.entity or (is_fit and not self.is_only_place)

    def _is_a_probe(self, item: Item, owner: Item) -> bool:
        """The freezer's temperature is not the kitchen's."""
        is_of_machine = owner.thing and kinds()[owner.thing.kind].group in _MACHINES
        return bool(is_of_machine and not self.naming and item.kinds & self.kinds & _OF_THE_NAMED)

    def series_of(self, item: Item, wish: Wish) -> Series | None:
        for aspect in self._aspects_of(item):
            if wish.state:
                if found := self._resolved(item, wish, aspect):
                    return found
                continue
            for word in wish.maybe:
                maybe = replace(wish, state=word.state, maybe=())
                is_idle = wish.changes or wish.consumes or (wish.need == "meter" and not word.change)
                if not is_idle and (found := self._resolved(item, maybe, aspect)):
                    return found._replace(says_state=True)
            if found := self._resolved(item, wish, aspect):
                return found
        return None

    def _resolved(self, item: Item, wish: Wish, aspect: str | None) -> Series | None:
        if item.thing:
            found = of_thing(item, item.thing, wish, aspect, self.setting)
        else:
            found = of_entity(item, wish, aspect, self.setting)
        if found and found.kind in ("states", "presses") and wish.need in ("readings", "meter"):
            return found._replace(is_makeshift=True)
        return found

    def _aspects_of(self, item: Item) -> Iterator[str | None]:
        """The aspects that may be asked of it. None stands for its main one."""
        named = [part for part in self.aspects if not part.terms.isdisjoint(item.terms)]
        asked = [part for part in self.aspects if part not in named]
        if not item.thing:
            levels = [part.aspect for part in self.aspects if not self._fits_by_name(item, part)]
            if levels or self._is_of_their_kind(item):
                yield next(iter(levels), None)
            return
        first = self.aspects[0].aspect if self.aspects else None
        group = kinds()[item.thing.kind].group
        is_unnamed = not self.naming and not any(part.aspect in ("heating", "cooling") for part in named)
        if asked:
            aspect = (
                asked[0].aspect
                if first in ("switch", "door", "heating", "cooling") or first is None
                else first
            )
            others = {part.aspect or "" for part in asked} - {aspect or "", "switch"}
            if others - {key for key, same in _ALSO_SAYS.items() if aspect in same}:
                return
            is_of_a_room = aspect == "temperature" and group not in _MACHINES
            is_a_lamps = aspect == "brightness" and any("illuminance" in part.kinds for part in asked)
            if not (is_unnamed and ((aspect in _OF_THE_NAMED and not is_of_a_room) or is_a_lamps)):
                yield aspect
            return
        if (
            first
            and first not in ("switch", "door")
            and not (is_unnamed and group in _MACHINES[:2] and first == "temperature")
        ):
            yield first
        elif (
            first and self.naming and item.thing.kind not in ("plug", "switch") and item.thing.sources(first)
        ):
            yield first
        if self._is_of_their_kind(item):
            yield None

    def _fits_by_name(self, item: Item, part: Part) -> bool:
        owner, alike = self._owner(item), _ALSO_SAYS.get(part.aspect or "", set())
        is_its_level = part.aspect == "set_point" and item.domain == "climate"
        terms = item.terms | owner.terms if owner else item.terms
        return not is_its_level and (not part.terms.isdisjoint(terms) or not item.kinds.isdisjoint(alike))

    def _is_of_their_kind(self, item: Item) -> bool:
        """Where a word such as "door" is all that says what is meant."""
        said = frozenset[str]().union(*(part.kinds for part in self.aspects)) - VAGUE_KINDS
        said |= {"power", "energy"} if said & {"power", "energy"} else set()
        is_named = any(part.kinds - VAGUE_KINDS for part in self.naming) and said <= {
            "door",
            "heating",
            "cooling",
        }
        return (
            not said
            or is_named
            or not said.isdisjoint(item.kinds)
            or self.names_whole(item)
            or "lock" in item.kinds
        )


def _rank(part: Part) -> int:
    return _ASPECTS_FIRST.index(part.aspect) if part.aspect in _ASPECTS_FIRST else -1


def keys_of(found: Iterable[Series]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for each in found for key in each.entity_ids))
