"""What comes in and goes out, and what the house used of it, by the rules of the Energy dashboard."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Floats
from copilot_core.things.energy.metering import NOISE, Metering
from copilot_core.things.energy.model import Utility
from copilot_core.things.energy.slots import Column, total
from copilot_core.things.model import Thing
from copilot_core.things.reader import ThingReader
from copilot_core.units import base_of


class Routes(NamedTuple):
    used_solar: Floats
    used_battery: Floats
    used_grid: Floats
    grid_to_battery: Floats
    solar_to_battery: Floats
    solar_to_grid: Floats
    battery_to_grid: Floats


class Flows:
    def __init__(self, metering: Metering, utility: Utility) -> None:
        self.metering, self.utility, self._slots = metering, utility, metering.slots
        self.thing = metering.readers[ThingReader].things.get(utility) or Thing(utility, utility, "home")
        self.unit = common_unit(
            utility, [metering.unit(key) for key in self.meters("import") or self.meters("use")]
        )

    def meters(self, aspect: str) -> list[str]:
        return [source.entity_id for source in self.thing.sources(aspect)]

    def has(self, aspect: str) -> bool:
        """Even if its meter is missing or hidden."""
        return aspect in self.thing.aspects or aspect in self.thing.lacks

    def counted(self, aspect: str) -> Column:
        meters = self.meters(aspect)
        unit = self.unit or common_unit(self.utility, list(map(self.metering.unit, meters)))
        counted = self.metering.counted(meters, unit)
        return self.metering.resting_by_night(counted) if aspect == "solar" else counted

    @cached_property
    def use(self) -> Column:
        """An hour may be negative where one meter lags behind the others. The next makes up for it."""
        if not (meters := self.meters("use")):
            return self._slots.lacking(self.unit) if self.has("use") and self._is_listed else self._balance
        own = self.counted("use")
        own = own.with_values(np.maximum(own.values, 0))
        is_early = np.all([self.metering.is_before_record(key) for key in meters], axis=0)
        if not is_early.any():
            return own
        balance = self._balance
        return own.replaced(is_early & ~np.isnan(balance.values) & (balance.known > 0), balance)

    @cached_property
    def routes(self) -> Routes:
        to_battery = {end: self._measured("charge", end) for end in ("grid", "solar")}
        from_battery = {end: self._measured("discharge", end) for end in ("home", "grid")}
        imported, exported, solar, charge, discharge = (
            np.maximum(self.counted(aspect).values, 0) if self.has(aspect) else np.zeros(len(self._slots))
            for aspect in ("import", "export", "solar", "charge", "discharge")
        )
        found = _routes(
            np.maximum(imported - to_battery["grid"], 0),
            np.maximum(exported - from_battery["grid"], 0),
            np.maximum(solar - to_battery["solar"], 0),
            np.maximum(charge - to_battery["grid"] - to_battery["solar"], 0),
            np.maximum(discharge - from_battery["home"] - from_battery["grid"], 0),
            np.maximum(self._balance.values - from_battery["home"], 0),
        )
        return found._replace(
            used_battery=found.used_battery + from_battery["home"],
            grid_to_battery=found.grid_to_battery + to_battery["grid"],
            solar_to_battery=found.solar_to_battery + to_battery["solar"],
            battery_to_grid=found.battery_to_grid + from_battery["grid"],
        )

    def routed(self, route: str) -> Column:
        return self._balance.with_values(getattr(self.routes, route))

    @property
    def _is_listed(self) -> bool:
        return self.thing.ground == "dashboard"

    @cached_property
    def _balance(self) -> Column:
        made, taken = (
            [self.counted(aspect) for aspect in aspects if self.has(aspect)]
            for aspects in (("solar", "discharge"), ("export", "charge"))
        )
        is_off_grid = self._is_listed and not self.has("import") and bool(made)
        balance = total(made if is_off_grid else [self.counted("import").required(), *made], taken)
        if not self.has("export"):
            return balance
        # What is exported was made somewhere. Without a record of that, the use is higher by who knows what.
        maker = self.counted("solar") if self.has("solar") else made[0] if made else None
        is_unmetered = np.isnan(maker.known) if maker else True
        is_lacking = is_unmetered & (self.counted("export").values > NOISE)
        return balance.with_values(np.where(is_lacking, np.nan, balance.values))

    def _measured(self, aspect: str, counterpart: str) -> Floats:
        """What the batteries that are measured by direction took from there, or gave."""
        meters = [
            meter.entity_id
            for row in self.metering.home.energy
            for meter in row.meters
            if meter.entity_id and meter.entity_id in self.meters(aspect) and meter.counterpart == counterpart
        ]
        values = self.metering.counted(meters, self.unit).values if meters else np.zeros(len(self._slots))
        return np.maximum(values, 0)


def common_unit(utility: Utility, units: list[str | None]) -> str | None:
    """Electricity is in kWh. Gas and water keep their meters' unit, if those agree."""
    if not units or not units[0]:
        return None
    if utility != "electricity" and len(set(units)) == 1:
        return units[0]
    return "m³" if utility == "gas" and base_of(units[0]) == "L" else base_of(units[0])


def _routes(
    imported: Floats, exported: Floats, solar: Floats, charge: Floats, discharge: Floats, use: Floats
) -> Routes:
    """The sun charges the battery first, then feeds the grid, and then the house."""
    spare_import = np.maximum(np.minimum(charge, imported - use), 0)
    solar_to_battery = np.minimum(solar, charge - spare_import)
    solar_to_grid = np.minimum(solar - solar_to_battery, exported)
    battery_to_grid = np.minimum(discharge, exported - solar_to_grid)
    grid_to_battery = np.minimum(imported, charge - solar_to_battery)
    used_solar = np.minimum(use, solar - solar_to_battery - solar_to_grid)
    used_battery = np.minimum(discharge - battery_to_grid, use - used_solar)
    used_grid = np.minimum(use - used_solar - used_battery, imported - grid_to_battery)
    return Routes(
        used_solar, used_battery, used_grid, grid_to_battery, solar_to_battery, solar_to_grid, battery_to_grid
    )


def solar_kept(routes: Routes) -> float | None:
    """The share that the house used, also by way of the battery. What goes into that last comes out first."""
    used, exported = float(routes.used_solar.sum()), float(routes.solar_to_grid.sum())
    stored: list[tuple[bool, float]] = []

    def solar_among(drawn: float) -> float:
        solar = 0.0
        while drawn > 0 and stored:
            is_solar, held = stored.pop()
            if held > drawn:
                stored.append((is_solar, held - drawn))
            solar, drawn = solar + is_solar * min(held, drawn), drawn - held
        return solar

    steps = (routes.grid_to_battery, routes.solar_to_battery, routes.used_battery, routes.battery_to_grid)
    for from_grid, from_sun, to_house, to_grid in np.column_stack(steps).tolist():
        stored += [each for each in ((False, from_grid), (True, from_sun)) if each[1]]
        used += solar_among(to_house)
        exported += solar_among(to_grid)
    return used / (used + exported) if used + exported > 0 else None
