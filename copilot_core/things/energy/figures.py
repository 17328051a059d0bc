"""The figures of electricity, gas or water, for any groups of spans."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from copilot_core.home.reader import Readers
from copilot_core.things.energy.devices import DeviceMeters
from copilot_core.things.energy.flows import Flows, Routes, solar_kept
from copilot_core.things.energy.metering import Metering
from copilot_core.things.energy.model import Amount, BaseLoad, Consumer, Flow, Own, PeakPower, Utility
from copilot_core.things.energy.power import HousePower
from copilot_core.things.energy.pricing import Pricing
from copilot_core.things.energy.slots import PRICE_MOVED, Column, Slots, total
from copilot_core.things.model import Thing
from copilot_core.times import MINUTE, Micros, Span

# No market changes its price more often.
_PRICE_STEP = 5 * MINUTE
_MOST_HOURS_IN_PARTS = 32 * 24


class EnergyFigures:
    """Each method gives a figure for each group: a day is one span, and "while we were away" many.

    A meter is read once, so ask one object for all groups and all figures.
    """

    def __init__(
        self, readers: Readers, groups: Sequence[Sequence[Span]], utility: Utility = "electricity"
    ) -> None:
        self._slots = Slots(groups, readers.now)
        self._flows = Flows(Metering(readers, self._slots), utility)

    def amount(self, of: Flow | Thing | Own = "use") -> list[Amount]:
        """A flow of the house, or what a device used together with its sub-meters."""
        amounts = self._slots.amounts(self._column(of))
        return amounts if isinstance(of, Thing) else list(map(_at_least_zero, amounts))

    def cost(self, of: Flow | Thing | Own = "import") -> list[Amount]:
        """`use` and `import` cost what was paid, and `export` gives what was earned.

        Anything else is at the grid's price of that time, as if it had all come from there.
        """
        return self._slots.amounts(self._exact_cost(of))

    def net_cost(self) -> list[Amount]:
        """What was paid less what was earned. An export without a price leaves it unknown."""
        if not self._flows.has("export"):
            return self.cost()
        return self._slots.amounts(total([self._exact_cost("import")], [self._exact_cost("export")]))

    def price(self) -> list[Amount]:
        """The grid's price, as a mean over the time."""
        price, hours = self._buying.price, self._flows.metering.hours
        currency = self._buying.currency
        unit = f"{currency}/{self._buying.unit}" if currency else None
        doubts = price.doubts & ~PRICE_MOVED
        summed = self._slots.amounts(replace(price, values=price.values * hours, doubts=doubts, unit=unit))
        priced_hours = self._slots.sums(hours * ~np.isnan(price.values)).tolist()
        return [_divided(amount, each) for amount, each in zip(summed, priced_hours, strict=True)]

    def self_sufficiency(self) -> list[Amount]:
        """In percent: the part of the use that the import does not cover."""
        shares = _percentages(self.amount("import"), self.amount("use"))
        return [
            each if each.value is None else each._replace(value=round(100 - each.value, 9)) for each in shares
        ]

    def solar_share(self) -> list[Amount]:
        """In percent: the part of the use that came straight from the sun."""
        return _percentages(self.amount("used_solar"), self.amount("use"))

    def solar_self_use(self) -> list[Amount]:
        """In percent: the part of the sun's yield that the house used, also by way of the battery."""
        shares = _percentages(self.amount("used_solar"), self.amount("solar"))
        if not self._flows.has("charge"):
            return shares
        kept = (
            solar_kept(Routes(*(each[slots] for each in self._flows.routes))) for slots in self._slots.members
        )
        return [
            share if share.value is None else share._replace(value=part and round(100 * part, 9))
            for share, part in zip(shares, kept, strict=True)
        ]

    def consumers(self) -> list[Consumer]:
        """Every device with a meter or a power, the largest `own` amount over all groups first."""
        devices, use, found = self.devices, self.amount("use"), []
        for thing in devices.things:
            own = list(map(_at_least_zero, self._slots.amounts(devices.own(thing))))
            shares = _percentages(own, use)
            found.append(
                Consumer(
                    thing, self.amount(thing), own, shares, devices.is_tracked(thing), devices.within(thing)
                )
            )
        return sorted(found, key=self._rank)

    def mean_power(self) -> list[Amount]:
        return self._slots.means(self.power.mean)

    def peak(self) -> list[PeakPower]:
        return self.power.peaks()

    def base_load(self) -> list[BaseLoad]:
        return self.power.base_loads(self.devices)

    def power_now(self) -> Amount:
        """Of the house, in W. It needs no groups."""
        return self.power.now()

    def _cost(self, of: Flow | Thing | Own) -> Column:
        if of == "export":
            return self._selling.paid
        if of in ("use", "import") or (isinstance(of, Thing) and of.kind == self._flows.utility):
            return self._buying.paid
        return self._buying.cost_of(self._column(of))

    def _exact_cost(self, of: Flow | Thing | Own) -> Column:
        """Hours in which the price changed are priced again in parts, unless they are too many to read."""
        cost = self._cost(of)
        moved = cost.has_doubt(PRICE_MOVED)
        # Where the sun's energy went is defined by the hour.
        if not 0 < moved.sum() <= _MOST_HOURS_IN_PARTS or of in Routes._fields:
            return cost
        parts = self._slots.cut(np.flatnonzero(moved), _PRICE_STEP)
        fine = EnergyFigures(self._flows.metering.readers, parts, self._flows.utility)
        priced, owners = fine._cost(of), self._slots.starts.searchsorted(fine._slots.starts, "right") - 1
        values = np.bincount(owners, priced.values, len(moved)).astype(np.float64)
        is_exact = np.bincount(owners, priced.has_doubt(), len(moved)) == 0
        doubts = np.where(is_exact, cost.doubts & ~PRICE_MOVED, cost.doubts)
        return cost.replaced(moved & ~np.isnan(values), replace(cost, values=values, doubts=doubts))

    def _column(self, of: Flow | Thing | Own) -> Column:
        if isinstance(of, Own):
            return self.devices.own(of.thing)
        if isinstance(of, Thing):
            return self._flows.use if of.kind == self._flows.utility else self.devices.used(of)
        match of:
            case "use":
                return self._flows.use
            case "untracked":
                return self.devices.untracked()
            case "used_solar" | "used_battery" | "used_grid":
                needed = {"used_solar": "solar", "used_battery": "discharge", "used_grid": "import"}[of]
                return self._flows.routed(of) if self._flows.has(needed) else self._flows.counted(needed)
            case "import" | "export" | "solar" | "charge" | "discharge":
                return self._flows.counted(of)

    def _rank(self, consumer: Consumer) -> tuple[bool, float, str]:
        """What is in another unit than the house's cannot be compared, and comes last."""
        is_apart = any(each.unit != (self._flows.unit or "kWh") for each in consumer.own)
        return is_apart, -sum(each.value or 0 for each in consumer.own), consumer.thing.thing_id

    @cached_property
    def devices(self) -> DeviceMeters:
        return DeviceMeters(self._flows)

    @cached_property
    def _buying(self) -> Pricing:
        return Pricing(self._flows)

    @cached_property
    def _selling(self) -> Pricing:
        return Pricing(self._flows, "export")

    @cached_property
    def power(self) -> HousePower:
        return HousePower(self._flows)


def costs_of_runs(
    readers: Readers, thing: Thing, runs: Sequence[tuple[Micros, Micros, float | None]]
) -> list[Amount]:
    """Of runs with their start, end and kWh, at the grid's prices. Give all runs at once.

    The kWh are spread over a run as the thing's meter or power tells, and else evenly. Without them there is
    no cost, since a meter or a power that could not give them has only a part.
    """
    figures = EnergyFigures(readers, [[(start, end)] for start, end, _ in runs])
    costs = []
    for (*_, energy), used, cost, price in zip(
        runs, figures.amount(thing), figures.cost(thing), figures.price(), strict=True
    ):
        if energy is None:
            costs.append(Amount(None, cost.unit))
        elif used.value and cost.value is not None and used.unit == "kWh":
            costs.append(cost._replace(value=round(cost.value * energy / used.value, 9)))
        elif price.value is not None:
            costs.append(Amount(round(price.value * energy, 9), cost.unit, price.known, is_estimate=True))
        else:
            costs.append(Amount(None, cost.unit))
    return costs


def _at_least_zero(amount: Amount) -> Amount:
    return amount._replace(value=0.0) if (amount.value or 0) < 0 else amount


def _divided(amount: Amount, divisor: float) -> Amount:
    value, partial = (
        None if each is None else round(each / divisor, 9) for each in (amount.value, amount.partial)
    )
    return amount._replace(value=value, partial=partial)


def _percentages(parts: Sequence[Amount], wholes: Sequence[Amount]) -> list[Amount]:
    return [
        Amount(
            round(100 * min(part.value / whole.value, 1), 9),
            "%",
            min(part.known, whole.known),
            part.is_estimate or whole.is_estimate,
            max(part.left_out, whole.left_out),
        )
        if part.value is not None and whole.value and part.unit == whole.unit
        else Amount(None, "%")
        for part, whole in zip(parts, wholes, strict=True)
    ]
