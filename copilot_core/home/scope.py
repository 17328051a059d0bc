"""Who asks, and the home as it exists for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from copilot_core.errors import UnknownNameError
from copilot_core.home.model import Area, Entity, Home, Zone, is_called
from copilot_core.inputs import MAX_ITEMS, EntityId, Text


class Scope(Struct, frozen=True, forbid_unknown_fields=True):
    """An asker. With `entity_ids`, only those entities exist for them."""

    user_id: Text | None = None
    admin: bool = False
    entity_ids: Annotated[frozenset[EntityId], Meta(max_length=MAX_ITEMS)] | None = None

    @property
    def sees_everything(self) -> bool:
        return self.admin and self.entity_ids is None

    def may_see_person(self, user_id: str | None) -> bool:
        return self.admin or (user_id is not None and user_id == self.user_id)


ADMIN = Scope(admin=True)
# Whoever has no account, and so what every user may see.
ANYONE = Scope()


@dataclass(frozen=True, eq=False, kw_only=True)
class ScopedHome(Home):
    """Holds nothing that is hidden from the asker."""

    scope: Scope
    # Without everybody's whereabouts, nothing can be said of the whole household.
    hides_people: bool
    # The automations that follow a hidden person: when they ran is when that person came or went.
    private_runs: frozenset[str]
    # Also those whose members are all hidden.
    group_ids: frozenset[str]
    # By ref, and how many are excluded: only for those who see everything.
    removed: Mapping[int, Entity]
    excluded_count: int | None

    def entity(self, entity_id: str) -> Entity:
        if entity_id not in self.entities:
            raise UnknownNameError("entity", entity_id, self.entities)
        return self.entities[entity_id]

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

    def entity_ids_of(self, place: Zone | Area) -> frozenset[str]:
        return self.entity_ids_in(*(place.area_ids if isinstance(place, Zone) else [place.area_id]))


def hidden_from(scope: Scope, home: Home) -> frozenset[str]:
    if isinstance(home, ScopedHome):
        raise TypeError("Give the whole home: a scoped one does not say whose its entities are.")
    hidden = {key for key, user_id in home.owners.items() if not scope.may_see_person(user_id)}
    # A group of people comes and goes with them, and so does a group of such groups.
    found = hidden
    while found:
        found = {key for key, parts in home.parts.items() if not found.isdisjoint(parts)} - hidden
        hidden |= found
    return frozenset(
        hidden if scope.entity_ids is None else hidden | (home.entities.keys() - scope.entity_ids)
    )
