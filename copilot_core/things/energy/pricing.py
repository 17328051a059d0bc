"""What the grid cost or paid, and its price in each slot."""

from dataclasses import replace
from functools import cached_property
from typing import Literal

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.things.energy.flows import Flows
from copilot_core.things.energy.metering import Metering
from copilot_core.things.energy.slots import (
    ENDS_ROUGH,
    GUESSED,
    PRICE_MOVED,
    STARTS_ROUGH,
    Column,
    Slots,
    total,
)
from copilot_core.things.energy.tariffs import Tariff, currency_of, money_factor, price_factor, tariffs_of
from copilot_core.times import DAY, HOUR
from copilot_core.units import base_of, conversion

# So far off, a slot's price is looked for when the slot itself does not tell it.
_AROUND = 7 * DAY
_LONGEST_PRICE_OUTAGE = DAY
# A price is worked out from what was paid within so many hours: the fewest in which enough was bought.
_REACHES = (24 * 7, 24, 12, 3, 1, 0)
_ENOUGH = {"kWh": 0.25, "L": 20.0}
# Prices that differ by less are the same.
_ALIKE = 0.02


class Pricing:
    def __init__(self, flows: Flows, role: Literal["import", "export"] = "import") -> None:
        self._metering, self._slots = flows.metering, flows.metering.slots
        # A home that meters only its plugs can still have a price.
        self.unit = "kWh" if flows.utility == "electricity" else flows.unit
        self._tariffs = tariffs_of(flows.metering.home, flows.thing, role)
        self.currency = currency_of(flows.metering.home, self._tariffs)

    @cached_property
    def paid(self) -> Column:
        if not self._is_priced:
            return self._slots.lacking(self.currency)
        return total([self._paid_for(tariff) for tariff in self._tariffs])

    def cost_of(self, amounts: Column) -> Column:
        """As if it had all come from the grid."""
        if not self._is_priced or not self.unit or base_of(amounts.unit) != base_of(self.unit):
            return self._slots.lacking(self.currency)
        values = amounts.values * conversion(amounts.unit, self.unit)[0]
        return self._at_price(amounts.with_values(values), self.price)

    @cached_property
    def price(self) -> Column:
        """Of several tariffs, that whose meters count."""
        if not self._is_priced:
            return self._slots.lacking()
        prices = [self._price_of(tariff) for tariff in self._tariffs]
        values = np.array([each.values for each in prices])
        is_agreed = np.ptp(values, axis=0) == 0
        if len(prices) == 1 or is_agreed.all():
            return prices[0]
        weights, is_told = self._weights()
        counts = weights > 0
        mixed = np.where(counts, values * weights, 0).sum(axis=0) / _or_nan(weights.sum(axis=0))
        doubts = np.bitwise_or.reduce(np.array([each.doubts for each in prices]) * counts)
        column = replace(prices[0], values=mixed, doubts=doubts).guessed(~is_told | (counts.sum(axis=0) > 1))
        return column.replaced(is_agreed, prices[0])

    @property
    def _is_priced(self) -> bool:
        return any(each.has_price or each.cost_meters for each in self._tariffs)

    def _paid_for(self, tariff: Tariff) -> Column:
        metering = self._metering
        if not tariff.cost_meters:
            return self._at_price(metering.counted(tariff.meters, self.unit), self._stated(tariff))
        paid = self._money(metering, tariff)
        # Within its record, a meter of money makes up for what it has missed.
        is_outside = np.any(
            [metering.is_before_record(key) | metering.is_after_loss(key) for key in tariff.cost_meters],
            axis=0,
        )
        if not is_outside.any():
            return paid
        priced = self._at_price(metering.counted(tariff.meters, self.unit), self._stated(tariff))
        # A fixed price is today's, and may have been another then.
        priced = priced.guessed((priced.values != 0) & (tariff.price_entity_id is None))
        is_no_better = (paid.known > 0) & (np.isnan(priced.values) | (np.nan_to_num(priced.known) == 0))
        return paid.replaced(is_outside & ~is_no_better, priced)

    def _money(self, metering: Metering, tariff: Tariff) -> Column:
        columns = [metering.counted([key], metering.unit(key)) for key in tariff.cost_meters]
        return total(
            [
                replace(each, values=each.values * money_factor(each.unit), unit=self.currency)
                for each in columns
            ]
        )

    def _at_price(self, amounts: Column, price: Column) -> Column:
        """Nothing costs nothing, but only where there is a price at all."""
        is_priced, is_nothing = ~np.isnan(price.values), amounts.values == 0
        is_spread = amounts.has_doubt(STARTS_ROUGH | ENDS_ROUGH) & _differs_from_next(price.values)
        doubts = price.doubts | np.where(is_spread, GUESSED, 0)
        return replace(
            amounts,
            values=np.where(is_nothing, 0, amounts.values * price.values),
            known=np.where(is_priced | (len(self._tariffs) > 1), amounts.known, 0),
            doubts=amounts.doubts | np.where(is_nothing, 0, doubts),
            unit=self.currency,
        )

    def _stated(self, tariff: Tariff) -> Column:
        """The price that the dashboard or the user gives, for one unit of the meters."""
        entity_id, slots = tariff.price_entity_id, self._slots
        unit = self._metering.unit(entity_id) if entity_id else None
        own_unit = next(map(self._metering.unit, tariff.meters), None)
        factor = price_factor(tariff._replace(price_per=tariff.price_per or own_unit), unit, self.unit)
        if factor is None or not tariff.has_price:
            return slots.lacking()
        if not entity_id:
            return slots.constant((tariff.fixed_price or 0) * factor)
        pieces = self._metering.pieces(entity_id)
        # A price that changes a moment after the full hour has not moved within it.
        moved = np.minimum(pieces.mean - pieces.minimum, pieces.maximum - pieces.mean)
        price = slots.constant(0).with_values(pieces.mean * factor)
        least = _ALIKE * (pieces.maximum - pieces.minimum) + 1e-9
        price = price.guessed(moved > least, PRICE_MOVED)
        if not (is_out := np.isnan(pieces.mean) & ~self._metering.is_before_record(entity_id)).any():
            return price
        hourly = self._around.pieces(entity_id).mean
        last, is_near = self._last_of(~np.isnan(hourly), int(_LONGEST_PRICE_OUTAGE))
        held = price.with_values(np.where(is_near, hourly[last] * factor, np.nan))
        return price.replaced(is_out, held.guessed())

    def _price_of(self, tariff: Tariff) -> Column:
        """What was paid stands in for a price that is lacking, and for a fixed one that was another then."""
        stated = self._stated(tariff)
        if not tariff.cost_meters or (tariff.price_entity_id and not np.isnan(stated.values).any()):
            return stated
        paid = self._paid_by_unit(tariff)
        is_outdated = (np.abs(paid - stated.values) > _ALIKE * np.abs(paid)) & (not tariff.price_entity_id)
        is_early = self._metering.is_before_record(tariff.cost_meters[0]) & (not tariff.price_entity_id)
        return stated.guessed(is_early).replaced(
            np.isnan(stated.values) | is_outdated, stated.with_values(paid).guessed()
        )

    def _paid_by_unit(self, tariff: Tariff) -> Floats:
        around = self._around
        money, bought = self._money(around, tariff), around.counted(tariff.meters, self.unit)
        is_sound = (money.known > 0.99) & (bought.known > 0.99) & ~np.isnan(bought.values)
        paid, amounts = np.where(is_sound, money.values, 0), np.where(is_sound, bought.values, 0)
        base = base_of(self.unit) or ""
        enough = _ENOUGH.get(base, np.inf) * conversion(base, self.unit)[0]
        starts = around.slots.starts

        def near(values: Floats | Bools, hours: int) -> Floats:
            passed, reach = np.append(0, values.cumsum()), hours * int(HOUR)
            first, stop = starts.searchsorted(starts - reach), starts.searchsorted(starts + reach, "right")
            return np.asarray(passed[stop] - passed[first])

        # A meter of money that is posted now and then says nothing of single hours.
        is_large = amounts >= enough
        keeps_pace = near(is_large & (paid != 0), _REACHES[0]) >= 0.8 * near(is_large, _REACHES[0])
        prices = np.full(len(starts), np.nan)
        for hours in _REACHES:
            amount = near(amounts, hours)
            is_told = (amount >= enough) & (keeps_pace | (hours == _REACHES[0]))
            prices = np.where(is_told, near(paid, hours) / _or_nan(amount), prices)
        is_outside = around.is_before_record(tariff.cost_meters[0]) & ~(money.known > 0)
        is_outside |= around.is_after_loss(tariff.cost_meters[0]) | (near(paid != 0, _REACHES[0]) == 0)
        return np.where(is_outside, np.nan, prices)[self._hours]

    def _weights(self) -> tuple[Floats, Bools]:
        """By tariff and slot, what its meters counted in the last hour in which any did."""
        around = self._around
        counted = np.array(
            [
                np.sum([np.abs(around.pieces(key).used) for key in (*each.meters, *each.companions)], axis=0)
                for each in self._tariffs
            ]
        )
        last, is_near = self._last_of(counted.sum(axis=0) > 0, int(_AROUND))
        return counted[:, last] * is_near, last == self._hours

    def _last_of(self, is_wanted: Bools, reach: int) -> tuple[Ints, Bools]:
        """For each slot: the last such hour up to its own, and whether there is one within reach."""
        starts = self._around.slots.starts
        last = np.maximum.accumulate(np.where(is_wanted, np.arange(len(starts)), 0))[self._hours]
        return last, is_wanted[last] & (starts[self._hours] - starts[last] <= reach)

    @cached_property
    def _around(self) -> Metering:
        """Whole hours, so that a price does not depend on what else is asked."""
        spans = [
            (start - start % HOUR - _AROUND, end - end % HOUR + HOUR + _AROUND)
            for start, end in self._slots.spans
        ]
        readers = self._metering.readers
        return Metering(readers, Slots([spans], readers.now))

    @cached_property
    def _hours(self) -> Ints:
        """Where each slot lies in `_around`."""
        return self._around.slots.starts.searchsorted(self._slots.starts, "right") - 1


def _or_nan(divisors: Floats) -> Floats:
    return np.where(divisors == 0, np.nan, divisors)


def _differs_from_next(values: Floats) -> Bools:
    return np.asarray(np.abs(np.diff(values, append=values[-1:])) > 0)
