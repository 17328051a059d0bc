"""A thing is what people mean, and its aspects say which series tells what about it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from copilot_core.home.model import Home
from copilot_core.home.scope import ScopedHome

# What tells a thing's kind, the strongest first. `area` is for rooms, and `home` for what any home has.
Ground = Literal["user", "dashboard", "entity", "name", "product", "area", "home"]
# Beside the rules of the table, a source can be given by one of these.
USER, DASHBOARD, AREA = "user", "dashboard", "area"
# Two sources of these neither add up nor are on together.
ONE_SOURCE_ASPECTS = frozenset(
    {"temperature", "humidity", "set_point", "battery", "level", "brightness", "position"}
)


class Source(NamedTuple):
    """A series that tells an aspect. Of several, meters and powers are summed, and any one can be on."""

    entity_id: str
    # The rule that found it, or who named it.
    rule: str
    attribute: str | None = None
    # How its states are read as on and off. Without it, `running` comes from a power.
    phases: str | None = None
    # Of a meter: another that counts its use too.
    within: str | None = None


class Part(NamedTuple):
    """A device, or entities that go by one name. A TV, its box and its plug are three."""

    part_id: str
    # As it stands in Home Assistant, which may be unfit to be spoken.
    name: str
    entity_ids: tuple[str, ...]
    device_id: str | None = None


@dataclass(frozen=True)
class Thing:
    thing_id: str
    kind: str
    ground: Ground
    aspects: Mapping[str, tuple[Source, ...]] = field(default_factory=dict)
    # The one that names it comes first. A room or the heating has none: its sources belong to other things.
    parts: tuple[Part, ...] = ()
    area_id: str | None = None
    # For a room or a whole system; for any other thing, only if the user or the Energy dashboard gave one.
    name: str | None = None
    # The kind that it may be, to ask the user about.
    guess: str | None = None
    # Aspects that it has, but for which a source is missing or hidden. A sum that needs one is unknown.
    lacks: frozenset[str] = frozenset()
    # Whether the user has corrected it at all, has named it, or has said that it is no such thing.
    is_corrected: bool = False
    is_named_by_user: bool = False
    is_dismissed: bool = False

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """Those that belong to it."""
        return tuple(entity_id for part in self.parts for entity_id in part.entity_ids)

    def sources(self, aspect: str) -> tuple[Source, ...]:
        return self.aspects.get(aspect, ())


@dataclass(frozen=True)
class Correction:
    """What the user has said of a thing, or of one part of it."""

    kind: str | None = None
    name: str | None = None
    # By aspect, the entities. None at all means that it has no such aspect.
    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # It is not what it was taken for.
    is_dismissed: bool = False
    # It is no part of another thing.
    is_apart: bool = False

    def over(self, other: "Correction") -> "Correction":
        """With the other's name and sources, where it has none itself."""
        return replace(self, name=self.name or other.name, sources={**other.sources, **self.sources})

    @property
    def of_the_part(self) -> "Correction":
        """What stays with a device when it becomes a part of another's thing."""
        return replace(self, name=None, sources={})


@dataclass(frozen=True, eq=False)
class Things:
    """The things of a home. Those that the user has dismissed are only in `all`."""

    home: Home
    all: Mapping[str, Thing]

    def __iter__(self) -> Iterator[Thing]:
        return (thing for thing in self.all.values() if thing.parts or not thing.is_dismissed)

    def get(self, thing_id: str) -> Thing | None:
        """The ids of the household, the heating, electricity and the like are their kinds."""
        thing = self.all.get(thing_id)
        return thing if thing and (thing.parts or not thing.is_dismissed) else None

    def of_kind(self, *kinds: str) -> list[Thing]:
        return [thing for thing in self if thing.kind in kinds]

    def of_entity(self, entity_id: str) -> Thing | None:
        """The thing that it belongs to."""
        return self._by_entity.get(entity_id)

    def room(self, area_id: str) -> Thing | None:
        return self.get(room_id(area_id))

    def limited_to(self, home: ScopedHome) -> "Things":
        """As they are for someone who sees only that much of the home."""
        limited = (_limited(thing, home) for thing in self.all.values())
        return Things(home, {thing.thing_id: thing for thing in limited if thing})

    @cached_property
    def _by_entity(self) -> dict[str, Thing]:
        return {entity_id: thing for thing in self for entity_id in thing.entity_ids}


def room_id(area_id: str) -> str:
    return f"room_{area_id}"


def _limited(thing: Thing, home: ScopedHome) -> Thing | None:
    def is_seen(entity_id: str | None) -> bool:
        return entity_id in home.entities

    named = [
        *thing.entity_ids,
        *(key for s in chain(*thing.aspects.values()) for key in (s.entity_id, s.within) if key),
    ]
    if named and all(map(is_seen, named)) and (not thing.area_id or thing.area_id in home.areas):
        return thing
    aspects = {
        aspect: tuple(each if is_seen(each.within) else each._replace(within=None) for each in sources)
        for aspect, sources in thing.aspects.items()
        if all(is_seen(source.entity_id) for source in sources)
    }
    parts = tuple(filter(None, (_limited_part(part, home) for part in thing.parts)))
    area_id = thing.area_id if thing.area_id in home.areas else None
    if not (
        parts if thing.parts else aspects or area_id or (thing.is_corrected and home.scope.sees_everything)
    ):
        return None
    lacks = thing.lacks | (thing.aspects.keys() - aspects.keys())
    guess = thing.guess if "power" in aspects else None
    # The dashboard's name goes with its meter.
    is_named = thing.is_named_by_user or not parts or any(row.name == thing.name for row in home.energy)
    name = thing.name if is_named else None
    return replace(thing, aspects=aspects, parts=parts, area_id=area_id, name=name, lacks=lacks, guess=guess)


def _limited_part(part: Part, home: ScopedHome) -> Part | None:
    """It must not bear the name of a hidden entity."""
    if not (seen := {key: home.entities[key].label for key in part.entity_ids if key in home.entities}):
        return None
    device = home.devices.get(part.device_id or "")
    name = (
        part.name if part.name in seen.values() else (device and device.name) or min(seen.values(), key=len)
    )
    return part._replace(name=name, entity_ids=tuple(seen))
