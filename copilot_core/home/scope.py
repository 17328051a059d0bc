"""Who asks, and so what exists for the question."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from copilot_core import validation as v
from copilot_core.errors import UnknownNameError
from copilot_core.home.model import Area, Entity, Home, Zone, is_called


@dataclass(frozen=True)
class Scope:
    """An asker. With `entity_ids`, only those entities exist for them."""

    user_id: str | None = None
    admin: bool = False
    entity_ids: frozenset[str] | None = None


ADMIN = Scope(admin=True)

SCOPE = v.built(
    Scope,
    v.record(
        {},
        {
            "user_id": v.text,
            "admin": v.flag,
            "entity_ids": lambda value: frozenset(v.list_of(v.entity_id)(value)),
        },
    ),
)


class View:
    """The home as one asker may see it."""

    def __init__(self, home: Home, scope: Scope) -> None:
        self.home, self.scope = home, scope

    @cached_property
    def hidden_entity_ids(self) -> frozenset[str]:
        hidden = {key for key, user_id in self.home.owners.items() if not self.may_see_person(user_id)}
        # A group of people comes and goes with them, and so does a group of such groups.
        found = hidden
        while found:
            found = {key for key, parts in self.home.parts.items() if not found.isdisjoint(parts)} - hidden
            hidden |= found
        if self.scope.entity_ids is not None:
            hidden |= self.home.entities.keys() - self.scope.entity_ids
        return frozenset(hidden)

    @cached_property
    def areas(self) -> dict[str, Area]:
        return {key: area for key, area in self.home.areas.items() if self._sees_into(key)}

    @cached_property
    def zones(self) -> dict[str, Zone]:
        return {key: zone for key, zone in self.home.zones.items() if self._sees_into(*zone.area_ids)}

    def sees(self, entity_ids: Collection[str], user_id: str | None = None) -> bool:
        """Whether something that involves these entities, and maybe one user's doings, may be shown."""
        if user_id and not self.may_see_person(user_id):
            return False
        return self.hidden_entity_ids.isdisjoint(entity_ids) and all(
            map(self.home.entities.__contains__, entity_ids)
        )

    def entity(self, entity_id: str) -> Entity:
        if not self.sees([entity_id]):
            raise UnknownNameError("entity", entity_id, self.home.entities.keys() - self.hidden_entity_ids)
        return self.home.entities[entity_id]

    def place(self, wanted: str) -> Zone | Area:
        """A zone, or else a single area, by its id or name."""
        places: dict[str, Zone | Area] = {**self.areas, **self.zones}
        if wanted in places:
            return places[wanted]
        # Names first, the exact before the like: a renamed zone's id is still its former name.
        candidates: list[Zone | Area] = [*self.zones.values(), *self.areas.values()]
        if named := [place for place in candidates if is_called(wanted, place.name, *place.aliases)]:
            return next((place for place in named if place.name == wanted), named[0])
        if key := next((key for key in places if is_called(wanted, key)), None):
            return places[key]
        raise UnknownNameError("zone", wanted, places)

    def entity_ids_in(self, place: Zone | Area) -> frozenset[str]:
        area_ids = place.area_ids if isinstance(place, Zone) else (place.area_id,)
        return self.home.entity_ids_in(*area_ids) - self.hidden_entity_ids

    def _sees_into(self, *area_ids: str) -> bool:
        if self.scope.entity_ids is None:
            return True
        return not self.home.entity_ids_in(*area_ids) <= self.hidden_entity_ids

    def may_see_person(self, user_id: str | None) -> bool:
        return self.scope.admin or (user_id is not None and user_id == self.scope.user_id)
