"""What the devices used, with no meter counted twice, and what is left of the house's use."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from copilot_core.things.energy.flows import Flows, common_unit
from copilot_core.things.energy.model import Utility
from copilot_core.things.energy.slots import Column, total
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.things.reader import ThingReader
from copilot_core.units import base_of

_ASPECTS: dict[Utility, str] = {"electricity": "energy", "gas": "gas", "water": "water"}
_OF_THE_HOUSE = ("import", "export", "solar", "charge", "discharge", "use")


class DeviceMeters:
    def __init__(self, flows: Flows) -> None:
        self._flows, self._metering, self._aspect = flows, flows.metering, _ASPECTS[flows.utility]
        rows = [row for row in flows.metering.home.energy if row.utility == flows.utility]
        self._listed = {
            meter.entity_id: row.included_in
            for row in rows
            if row.kind == "device"
            for meter in row.meters
            if meter.entity_id
        }
        self._has_dashboard = any(row.meters for row in rows)
        self._of_house = {key for aspect in _OF_THE_HOUSE for key in flows.meters(aspect)}
        self._of_house -= self._listed.keys()

    @cached_property
    def things(self) -> list[Thing]:
        things = self._metering.readers[ThingReader].things
        return [thing for thing in things if thing.parts and (self._meters(thing) or self.powers(thing))]

    def powers(self, thing: Thing) -> list[str]:
        """An inverter's power is no use, and neither is that of the house's meter."""
        is_a_load = self._flows.utility == "electricity" and kinds()[thing.kind].group != "supply"
        of_house = {key for aspect in self._flows.thing.aspects for key in self._flows.meters(aspect)}
        powers = [source.entity_id for source in thing.sources("power")]
        return powers if is_a_load and of_house.isdisjoint(powers) else []

    def is_tracked(self, thing: Thing) -> bool:
        return not self._tracked.keys().isdisjoint(self._meters(thing))

    def within(self, thing: Thing) -> str | None:
        above = (key for meter in self._topmost(thing) for key in self._above(meter))
        return next((self._owners[key].thing_id for key in above if key in self._owners), None)

    def used(self, thing: Thing) -> Column:
        """By its meter. Without one, and before its record begins, by its power."""
        meters, powers = self._topmost(thing), self.powers(thing)
        if self._aspect in thing.lacks or not (meters or powers):
            return self._metering.slots.lacking(self._flows.unit)
        if not meters:
            return self._by_power(powers)
        counted = self._metering.counted(meters, self._unit(meters))
        is_early = np.isnan(counted.known)
        if not (powers and counted.unit == "kWh" and is_early.any()):
            return counted
        estimated = self._by_power(powers)
        return counted.replaced(is_early & (estimated.known > 0) & ~np.isnan(estimated.values), estimated)

    def own(self, thing: Thing) -> Column:
        meters = self._meters(thing)
        under = [key for key, parent in self._tracked.items() if parent in meters and key not in meters]
        return self._less(self.used(thing), under)

    def untracked(self) -> Column:
        """Without a dashboard, nothing says whether one meter lies under another."""
        topmost = [key for key in self._tracked if not any(self._above(key))]
        return self._less(self._flows.use, topmost).guessed(not self._has_dashboard and len(topmost) > 1)

    def _less(self, whole: Column, meters: list[str]) -> Column:
        """What a meter has not counted, as while it was unplugged, stays in the rest."""
        if not meters:
            return whole
        parts = [self._metering.counted([key], whole.unit) for key in meters]
        return total([whole], [replace(part, known=whole.known) for part in parts])

    def _by_power(self, powers: list[str]) -> Column:
        power = total([self._metering.level(key, "W") for key in powers])
        values = np.abs(power.values) * np.nan_to_num(power.known) * self._metering.hours / 1000
        return replace(power, values=values, unit="kWh").guessed()

    def _unit(self, meters: list[str]) -> str | None:
        own = common_unit(self._flows.utility, [self._metering.unit(key) for key in meters])
        return self._flows.unit if base_of(own) == base_of(self._flows.unit) else own

    def _meters(self, thing: Thing) -> list[str]:
        return [s.entity_id for s in thing.sources(self._aspect) if s.entity_id not in self._of_house]

    def _topmost(self, thing: Thing) -> list[str]:
        meters = self._meters(thing)
        return [key for key in meters if set(meters).isdisjoint(self._above(key))]

    def _above(self, meter: str) -> Iterator[str]:
        seen = {meter}
        while (parent := self._tracked.get(meter)) in self._tracked and parent and parent not in seen:
            seen.add(meter := parent)
            yield parent

    @cached_property
    def _owners(self) -> dict[str, Thing]:
        return {key: thing for thing in self.things for key in self._meters(thing)}

    @cached_property
    def _tracked(self) -> dict[str, str | None]:
        """The meters that are taken off the house's use, each with the one above it."""
        if not self._has_dashboard:
            unit = base_of(self._flows.unit)
            return {key: None for key in self._owners if base_of(self._metering.unit(key)) == unit}
        # Where the user has given a listed device other meters, those take its place.
        things, successors = self._metering.readers[ThingReader].things, {}
        for key in self._listed:
            thing = None if key in self._owners else things.of_entity(key)
            is_replaced = thing and thing.is_corrected and self._aspect not in thing.lacks
            successors[key] = self._meters(thing) if thing and is_replaced else [key]
        return {
            successor: next(iter(successors.get(parent or "", ())), None)
            for key, parent in self._listed.items()
            for successor in successors[key]
        }
