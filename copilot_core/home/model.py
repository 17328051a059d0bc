"""How the home is set up."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from copilot_core.errors import UnknownNameError
from copilot_core.home.energy import EnergySource, Meter, Resolve
from copilot_core.inputs import EntityId, FieldError, Many, Name, Number, Text
from copilot_core.language.words import fold

AUTOMATION_DOMAINS = frozenset({"automation", "script", "scene"})
PERSONAL_DOMAINS = frozenset({"person", "device_tracker"})


def domain_of(entity_id: str) -> str:
    return entity_id.partition(".")[0]


@dataclass(frozen=True)
class Floor:
    floor_id: Name
    name: Text
    level: Number | None = None
    aliases: Many[Text] = ()


@dataclass(frozen=True)
class Area:
    area_id: Name
    name: Text
    floor_id: Text | None = None
    aliases: Many[Text] = ()
    labels: Many[Text] = ()
    # The sensors that the user chose to stand for the area.
    temperature_entity_id: EntityId | None = None
    humidity_entity_id: EntityId | None = None

    def resolved(self, resolve: Resolve) -> Self:
        return replace(
            self,
            temperature_entity_id=resolve(self.temperature_entity_id),
            humidity_entity_id=resolve(self.humidity_entity_id),
        )


@dataclass(frozen=True)
class Label:
    label_id: Name
    name: Text


@dataclass(frozen=True)
class Device:
    device_id: Name
    name: Text = ""
    area_id: Text | None = None
    parent_device_id: Text | None = None
    manufacturer: Text | None = None
    model: Text | None = None
    labels: Many[Text] = ()
    # For a phone: the account that its app is signed in with.
    user_id: Text | None = None


@dataclass(frozen=True)
class User:
    user_id: Name
    name: Text = ""


@dataclass(frozen=True)
class Reference:
    """An automation's use of an entity, and the path by which it reaches it."""

    entity_id: EntityId
    via: Name = "entity"
    # What it tells the entity to do, such as `turn_on`. Empty where that is not known.
    actions: Many[Name] = ()


@dataclass(frozen=True)
class Entity:
    entity_id: EntityId
    name: Text = ""
    aliases: Many[Text] = ()
    registry_id: Text | None = None
    area_id: Text | None = None
    device_id: Text | None = None
    labels: Many[Text] = ()
    device_class: Text | None = None
    unit: Text | None = None
    state_class: Text | None = None
    category: Text | None = None
    icon: Text | None = None
    capabilities: Many[Text] = ()
    # The usual actions of its domain that it refuses, such as `turn_on`.
    unsupported: Many[Text] = ()
    members: Many[EntityId] = ()
    user_id: Text | None = None
    trackers: Many[EntityId] = ()
    reads: Many[Reference] = ()
    controls: Many[Reference] = ()
    # For an automation that was made from one of our suggestions.
    suggestion_id: Text | None = None
    # For an automation or script that sends a message.
    notifies: bool = False
    # It reveals something about an excluded person, whom the description must not name.
    admins_only: bool = False
    # For a series of Home Assistant's statistics that belongs to no entity, and so has no states.
    statistic_id: Text | None = None
    # Its states are sent although it has a category, as a battery's are.
    streamed: bool = False

    @property
    def domain(self) -> str:
        return domain_of(self.entity_id)

    @property
    def is_background(self) -> bool:
        """A setting, a diagnostic value or bare statistics, which are no part of what the household does."""
        return bool(self.category or self.statistic_id)

    @property
    def label(self) -> str:
        return self.name or self.entity_id.partition(".")[2].replace("_", " ").capitalize()

    def without(self, is_gone: Callable[[str], bool]) -> Self:
        """With no mention of those other entities."""
        return replace(
            self,
            members=tuple(member for member in self.members if not is_gone(member)),
            trackers=tuple(tracker for tracker in self.trackers if not is_gone(tracker)),
            reads=tuple(used for used in self.reads if not is_gone(used.entity_id)),
            controls=tuple(used for used in self.controls if not is_gone(used.entity_id)),
        )


@dataclass(frozen=True)
class Zone:
    """A named group of areas: a floor, or one that a user defined."""

    zone_id: str
    name: str
    area_ids: tuple[str, ...]
    kind: Literal["floor", "custom"] = "custom"
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Description:
    """A home as Home Assistant or a file describes it."""

    time_zone: str = "UTC"
    language: Text | None = None
    floors: Many[Floor] = ()
    areas: Many[Area] = ()
    labels: Many[Label] = ()
    devices: Many[Device] = ()
    users: Many[User] = ()
    entities: Many[Entity] = ()
    excluded: Many[Text] = ()
    temperature_unit: Text | None = None
    currency: Text | None = None
    energy: Many[EnergySource] = ()


@dataclass(frozen=True, eq=False)
class Home:
    """The home as it is now, without what was removed or excluded."""

    time_zone: ZoneInfo
    language: str
    entities: Mapping[str, Entity]
    # An entity's number in the database, which survives renames.
    refs: Mapping[str, int]
    areas: Mapping[str, Area] = field(default_factory=dict)
    zones: Mapping[str, Zone] = field(default_factory=dict)
    labels: Mapping[str, Label] = field(default_factory=dict)
    devices: Mapping[str, Device] = field(default_factory=dict)
    users: Mapping[str, User] = field(default_factory=dict)
    # The entities that are not for everyone, and the account that may see each beside admins.
    owners: Mapping[str, str | None] = field(default_factory=dict)
    # Whoever may not see one of an entity's parts may not see the entity.
    parts: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # Of the temperatures among attributes, and of fixed prices. None where only a file described the home.
    temperature_unit: str | None = None
    currency: str | None = None
    energy: tuple[EnergySource, ...] = ()

    @cached_property
    def entity_ids_by_ref(self) -> dict[int, str]:
        return {ref: entity_id for entity_id, ref in self.refs.items()}

    @cached_property
    def personal_entities(self) -> list[Entity]:
        return [e for e in self.entities.values() if e.domain in PERSONAL_DOMAINS or e.user_id]

    @cached_property
    def automations_by_suggestion(self) -> dict[str, str]:
        """One that was made of several habits has all their ids."""
        made = (entity for entity in self.entities.values() if entity.suggestion_id)
        return {key: entity.entity_id for entity in made for key in (entity.suggestion_id or "").split("_")}

    @cached_property
    def _entity_ids_by_area(self) -> dict[str | None, list[str]]:
        grouped: dict[str | None, list[str]] = {}
        for entity in self.entities.values():
            grouped.setdefault(entity.area_id, []).append(entity.entity_id)
        return grouped

    def area_of(self, entity_id: str) -> Area | None:
        return self.areas.get(self.entities[entity_id].area_id or "")

    def zones_of(self, area_id: str | None) -> list[Zone]:
        return [zone for zone in self.zones.values() if area_id in zone.area_ids]

    def entity_ids_in(self, *area_ids: str) -> frozenset[str]:
        return frozenset(e for area_id in area_ids for e in self._entity_ids_by_area.get(area_id, ()))

    def find_area(self, wanted: str) -> Area:
        if area := self.areas.get(wanted) or next(
            (a for a in self.areas.values() if is_called(wanted, a.area_id, a.name, *a.aliases)), None
        ):
            return area
        raise UnknownNameError("area", wanted, self.areas)


_PARTS = {"floors": Floor, "areas": Area, "labels": Label, "devices": Device, "users": User}
_PARTS |= {"reads": Reference, "controls": Reference, "energy": EnergySource, "meters": Meter}


def from_stored(kind: Any, fields: Mapping[str, Any]) -> Any:
    """Not by msgspec, which would apply the limits on input: an id that we made of a name may be longer."""
    lists = {
        name: tuple(from_stored(_PARTS[name], each) if isinstance(each, dict) else each for each in value)
        for name, value in fields.items()
        if isinstance(value, list)
    }
    return kind(**{**fields, **lists})


def is_called(wanted: str, *names: str) -> bool:
    return fold(wanted).strip() in map(fold, names)


def refuse_repeats(entities: Iterable[Entity]) -> None:
    seen: set[str] = set()
    for entity in entities:
        for key in {entity.entity_id, entity.registry_id or entity.entity_id}:
            if key in seen:
                raise FieldError(f"{key} is listed twice", ".entities")
            seen.add(key)
