"""The power that the house draws: now, at its highest, and in its quiet hours."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.history.reader import HistoryReader
from copilot_core.things.energy.devices import DeviceMeters
from copilot_core.things.energy.flows import Flows
from copilot_core.things.energy.metering import Metering
from copilot_core.things.energy.model import Amount, BaseLoad, PeakPower
from copilot_core.things.energy.slots import Column, Slots, total
from copilot_core.things.model import DASHBOARD, USER, Thing
from copilot_core.times import HOUR, MINUTE, Micros
from copilot_core.units import base_of, conversion

# So many hours are read in detail for peaks, shared among the groups.
_HOURS_SEARCHED = 48
# The quiet hours, among all in the order of their draw. The very lowest are faults and power cuts.
_QUIET = (0.05, 0.2)
_FEWEST_HOURS = 4
_MOSTLY = 0.9


class _Term(NamedTuple):
    entity_id: str
    # To W.
    factor: float
    # If not, it flows one way only, and only its size counts.
    is_signed: bool
    is_solar: bool

    def watts(self, values: Floats) -> Floats:
        return (values if self.is_signed else np.abs(values)) * self.factor


class HousePower:
    def __init__(self, flows: Flows) -> None:
        self._flows, self._metering, self._slots = flows, flows.metering, flows.metering.slots

    def now(self) -> Amount:
        watts = [each for term in self._terms if (each := self._present(term)) is not None]
        if not watts or len(watts) < len(self._terms):
            return Amount(None, "W")
        return Amount(round(max(sum(watts), 0.0), 6), "W", 1.0)

    @property
    def entity_ids(self) -> list[str]:
        return [term.entity_id for term in self._terms]

    @cached_property
    def mean(self) -> Column:
        """By the powers, and by the meters where those tell nothing."""
        by_power = self._sum(self._metering) if self._terms else None
        if by_power and (by_power.known > 0).all():
            return by_power
        by_meters = _as_power(self._flows.use, self._metering).guessed()
        return by_meters.replaced(by_power.known > 0, by_power) if by_power else by_meters

    def peaks(self) -> list[PeakPower]:
        """Of one sensor, its highest reading. Of several, which lag each other, the highest minute."""
        bounds, mean = self._highest(self._metering), self.mean
        has_mean = (mean.known > 0) & ~np.isnan(mean.values)
        # A meter that was not heard for a while has all of that time in one slot.
        has_mean &= ~mean.has_doubt() | self._is_steady_hour(mean)
        means = np.where(has_mean, mean.values, -np.inf)
        most = max(_HOURS_SEARCHED // max(len(self._slots.members), 1), 2) if len(self._terms) > 1 else 1
        amounts = self._slots.amounts(mean.with_values(np.where(has_mean, 0, np.nan)))
        peaks = []
        for members, amount in zip(self._slots.members, amounts, strict=True):
            if not has_mean[members].any():
                peaks.append(PeakPower(Amount(None, "W")))
                continue
            best = members[means[members].argmax()]
            searched = members[np.argsort(-bounds[members], kind="stable")[:most]]
            found = self._highest_minute(searched[bounds[searched] >= means[best] - 1e-6], bounds)
            if not found or found[0] < means[best] - 1e-6:
                found = means[best], Micros(int(self._slots.starts[best])), False
            watts, at, is_exact = found
            is_estimate = amount.is_estimate or not is_exact
            power = Amount(round(max(float(watts), 0), 6), "W", amount.known, is_estimate, amount.left_out)
            peaks.append(PeakPower(power, at))
        return peaks

    def base_loads(self, devices: DeviceMeters) -> list[BaseLoad]:
        mean = self.mean
        is_usable = self._is_steady_hour(mean) & ~np.isnan(mean.values)
        if self._flows.meters("solar") and not self._flows.meters("use"):
            # An inverter that reports late makes the hours by day look quieter than they are.
            is_usable &= ~(self._flows.counted("solar").values > 0)
        draws = [(thing, self._draw(devices, thing)) for thing in devices.things]
        amounts = self._slots.amounts(mean)
        return [
            self._base_load(members[is_usable[members]], amount, draws)
            for members, amount in zip(self._slots.members, amounts, strict=True)
        ]

    def _base_load(self, hours: Ints, amount: Amount, draws: list[tuple[Thing, Column]]) -> BaseLoad:
        values = self.mean.values
        hours = hours[values[hours].argsort(kind="stable")]
        first, last = (int(share * len(hours)) for share in _QUIET)
        quiet = hours[first : last + 1]
        # A meter whose steps are too coarse counts nothing in a quiet hour.
        if len(hours) < _FEWEST_HOURS or values[quiet[0]] <= 0:
            return BaseLoad(Amount(None, "W"))
        watts, parts = round(float(values[quiet].mean()), 6), []
        for thing, draw in draws:
            known = float(np.nan_to_num(draw.known[quiet]).mean())
            if known and (part := round(float(draw.values[quiet].mean()), 6)) > 0:
                parts.append((thing, Amount(part, "W", known, True, round(draw.left_out[quiet].sum()))))
        parts.sort(key=lambda part: -(part[1].value or 0))
        rest = round(max(watts - sum(part.value or 0 for _, part in parts), 0), 6)
        return BaseLoad(Amount(watts, "W", amount.known, True, amount.left_out), tuple(parts), rest)

    def _draw(self, devices: DeviceMeters, thing: Thing) -> Column:
        return _as_power(devices.own(thing), self._metering)

    def _is_steady_hour(self, column: Column) -> Bools:
        """Long and known enough to go by, and not just after a gap."""
        is_known = column.known >= _MOSTLY
        follows_gap = np.append(False, ~is_known[:-1] & (self._slots.ends[:-1] == self._slots.starts[1:]))
        return np.asarray(is_known & ~follows_gap[: len(is_known)] & (self._slots.lengths >= int(HOUR) / 2))

    def _highest_minute(self, slots: Ints, bounds: Floats) -> tuple[float, Micros, bool] | None:
        """The power, its time, and whether it is a reading."""
        if not (minutes := self._slots.cut(slots, MINUTE)):
            return None
        if len(self._terms) == 1 and len(self._slots.members) > _HOURS_SEARCHED:
            # One sensor's highest is known without its readings, though not to the minute.
            return float(bounds[slots[0]]), Micros(int(self._slots.starts[slots[0]])), True
        readers = self._metering.readers
        fine = Metering(readers, Slots(minutes, readers.now))
        if len(self._terms) == 1:
            watts = self._highest(fine)
            pieces = fine.pieces(self._terms[0].entity_id)
            is_exact = bool((pieces.maximum != pieces.mean).any() or not pieces.ends_rough.any())
        else:
            summed = self._sum(fine)
            watts, is_exact = np.where(summed.known >= _MOSTLY, summed.values, -np.inf), False
        best = watts.argmax()
        return float(watts[best]), Micros(int(fine.slots.starts[best])), is_exact

    def _highest(self, metering: Metering) -> Floats:
        """What the sum of the powers cannot have passed."""
        summed = np.full(len(metering.slots), 0.0 if self._terms else np.nan)
        for term in self._terms:
            pieces = metering.pieces(term.entity_id)
            highest = np.maximum(term.watts(pieces.minimum), term.watts(pieces.maximum))
            summed += np.nan_to_num(highest) if term.is_solar else highest
        return np.where(np.isnan(summed), -np.inf, summed)

    def _sum(self, metering: Metering) -> Column:
        columns = []
        for term in self._terms:
            level = metering.level(term.entity_id, metering.unit(term.entity_id))
            level = metering.resting_by_night(level) if term.is_solar else level
            columns.append(replace(level.required(), values=term.watts(level.values), unit="W"))
        return total(columns)

    def _present(self, term: _Term) -> float | None:
        history = self._metering.readers[HistoryReader]
        listening, value = history.listening(term.entity_id), history.current_state(term.entity_id)
        if not listening or listening[-1][1] < history.now:
            return None
        if isinstance(value, float):
            return float(term.watts(np.array(value)))
        return 0.0 if term.is_solar and self._metering.is_night_now() else None

    @cached_property
    def _terms(self) -> list[_Term]:
        """The sensors that add up to it. One that was found by name may have either sign for either way."""
        flows, thing = self._flows, self._flows.thing
        needed = ["grid_power"]
        needed += ["solar_power"] if any(map(flows.has, ("solar", "solar_power"))) else []
        needed += ["battery_power"] if any(map(flows.has, ("charge", "discharge", "battery_power"))) else []

        def is_given(aspect: str) -> bool:
            return bool(sources := thing.sources(aspect)) and all(
                s.rule in (DASHBOARD, USER) for s in sources
            )

        is_one_way = len(needed) == 1 and not flows.has("export")
        can_be_summed = all(
            is_given(aspect) or (aspect in thing.aspects and (aspect == "solar_power" or is_one_way))
            for aspect in needed
        ) and (is_one_way or len(needed) > 1)
        has_own = is_given("power") or ("power" in thing.aspects and not all(map(is_given, needed)))
        aspects = ["power"] if has_own or not can_be_summed else needed
        units = {key: self._metering.unit(key) for aspect in aspects for key in flows.meters(aspect)}
        if any(base_of(unit) != "W" for unit in units.values()):
            return []
        return [
            _Term(key, conversion(units[key], "W")[0], is_given(aspect), aspect == "solar_power")
            for aspect in aspects
            for key in flows.meters(aspect)
        ]


def _as_power(energy: Column, metering: Metering) -> Column:
    if energy.unit != "kWh":
        return metering.slots.lacking("W")
    return replace(energy, values=energy.values * 1000 / metering.hours, unit="W")
