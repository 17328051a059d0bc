"""Decides what one asker may see. Only readers use it; features get what has passed it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from copilot_core.home import energy
from copilot_core.home.model import Area, Device, Entity, Home
from copilot_core.home.registry import Entry
from copilot_core.home.scope import ANYONE, Scope, ScopedHome, hidden_from


class Visibility:
    def __init__(self, whole: Home, entries: Mapping[int, Entry], scope: Scope) -> None:
        self.whole, self.scope, self._entries = whole, scope, entries
        self.hidden_entity_ids = hidden_from(scope, whole)

    def sees(self, entity_ids: Collection[str], user_id: str | None = None) -> bool:
        """Whether something that involves these entities, and maybe one user's doings, may be shown."""
        is_private = user_id and not self.scope.may_see_person(user_id)
        return not is_private and all(map(self.home.entities.__contains__, entity_ids))

    def sees_ref(self, ref: int) -> bool:
        return ref in self.home.entity_ids_by_ref or ref in self.home.removed

    def tells_of_a_hidden_person(self, entity_ids: Iterable[str]) -> bool:
        return not self._hidden_as_personal.isdisjoint(entity_ids)

    @cached_property
    def home(self) -> ScopedHome:
        whole, scope, hidden = self.whole, self.scope, self.hidden_entity_ids
        entities = {key: self._entity(each) for key, each in whole.entities.items() if key not in hidden}
        in_use = {each.area_id for each in entities.values()}
        areas = {
            key: area.resolved(self._if_seen)
            for key, area in whole.areas.items()
            if scope.entity_ids is None or key in in_use
        }
        devices = self._devices(entities.values(), areas)
        bearers: list[Entity | Device | Area] = [*entities.values(), *devices.values(), *areas.values()]
        labels = {key for each in bearers for key in each.labels}
        absent = self._entries.values() if scope.sees_everything else ()
        reads = {key: [used.entity_id for used in whole.entities[key].reads] for key in entities if hidden}
        excluded = [entry for entry in absent if entry.status == "hidden"]
        return ScopedHome(
            whole.time_zone,
            whole.language,
            entities,
            refs={key: whole.refs[key] for key in entities},
            areas=areas,
            zones={
                key: replace(zone, area_ids=inside)
                for key, zone in whole.zones.items()
                if (inside := tuple(filter(areas.__contains__, zone.area_ids))) or scope.entity_ids is None
            },
            labels={key: label for key, label in whole.labels.items() if key in labels},
            devices=devices,
            users={key: user for key, user in whole.users.items() if scope.may_see_person(key)},
            temperature_unit=whole.temperature_unit,
            currency=whole.currency,
            energy=energy.resolved(whole.energy, self._if_seen),
            scope=scope,
            hides_people=any(e.domain == "person" and e.entity_id in hidden for e in whole.personal_entities),
            private_runs=frozenset(key for key, used in reads.items() if self.tells_of_a_hidden_person(used)),
            group_ids=frozenset(key for key in entities if whole.entities[key].members),
            removed={entry.ref: entry.entity for entry in absent if entry.status == "removed"},
            excluded_count=len(excluded) if scope.sees_everything else None,
        )

    @cached_property
    def _hidden_as_personal(self) -> frozenset[str]:
        return self.hidden_entity_ids & hidden_from(ANYONE, self.whole)

    def _if_seen(self, entity_id: str | None) -> str | None:
        return None if entity_id in self.hidden_entity_ids else entity_id

    def _entity(self, entity: Entity) -> Entity:
        def is_out_of_sight(key: str) -> bool:
            return key in self.hidden_entity_ids or key not in self.whole.entities

        if not (entity.members or entity.trackers or entity.reads or entity.controls):
            return entity
        shown = entity.without(is_out_of_sight)
        # A group stays one when its members are gone.
        return replace(shown, members=entity.members) if self.scope.sees_everything else shown

    def _devices(self, entities: Iterable[Entity], areas: Collection[str]) -> dict[str, Device]:
        devices = self.whole.devices
        used = {entity.device_id for entity in entities}
        used |= {device.parent_device_id for key, device in devices.items() if key in used}
        return {
            key: device if device.area_id in areas else replace(device, area_id=None)
            for key, device in devices.items()
            if key in used or self.scope.sees_everything
        }
