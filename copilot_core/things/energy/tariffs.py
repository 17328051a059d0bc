"""Which meters are paid for, and by what: a meter of money, a changing price or a fixed one."""

import re
from typing import Literal, NamedTuple

from copilot_core.home.energy import Meter
from copilot_core.home.model import Home
from copilot_core.things.model import DASHBOARD, USER, Thing
from copilot_core.units import base_of, conversion

_CENTS = re.compile(
    r"(€|euro?|us)?[ -]?(c|ct|cts|cents?)\.?|¢|p|pence|[öø]re|rp\.?|rappen|gr|snt", re.IGNORECASE
)
_CURRENCY_CODE = re.compile(r"[A-Z]{3}")


class Tariff(NamedTuple):
    meters: tuple[str, ...]
    cost_meters: tuple[str, ...] = ()
    price_entity_id: str | None = None
    fixed_price: float | None = None
    # The unit that is priced, unless the price's entity names one. None for the meters' own.
    price_per: str | None = None
    # The meters of the other direction, which count only while this tariff is in force.
    companions: tuple[str, ...] = ()

    @property
    def has_price(self) -> bool:
        return self.price_entity_id is not None or self.fixed_price is not None


def tariffs_of(home: Home, supply: Thing, role: Literal["import", "export"]) -> list[Tariff]:
    """A price that was found by its name or unit may be a spot price, which nobody pays."""
    meters = tuple(source.entity_id for source in supply.sources(role))
    listed = {
        meter.entity_id: _as_listed(meter, row.meters)
        for row in home.energy
        if row.utility == supply.kind
        for meter in row.meters
        if meter.role == role
    }
    # A meter that the user has put in place of the dashboard's has their price, if they have just one.
    prices = {
        Tariff((), (), each.price_entity_id, each.fixed_price, each.price_per) for each in listed.values()
    }
    usual = prices.pop() if len(prices) == 1 else Tariff(())
    tariffs = [listed.get(key, usual)._replace(meters=(key,)) for key in meters]
    if role == "import":
        tariffs = _as_corrected(tariffs, supply)
    # Home Assistant's own cost sensors take cents for euros.
    return [
        each._replace(cost_meters=())
        if _is_priced_in_cents(home, each) and _is_listed(each, listed)
        else each
        for each in tariffs
    ]


def price_factor(tariff: Tariff, price_unit: str | None, meter_unit: str | None) -> float | None:
    """From the price to whole money for each `meter_unit`. None if it is a price of something else."""
    per = (price_unit or "").partition("/")[2].strip()
    per = {"m3": "m³", "kwh": "kWh", "mwh": "MWh", "l": "L", "ccf": "CCF"}.get(per.lower(), per)
    per = per or tariff.price_per or meter_unit or ""
    if not meter_unit or base_of(per) != base_of(meter_unit):
        return None
    return money_factor(price_unit) * conversion(meter_unit, per)[0]


def money_factor(unit: str | None) -> float:
    return 0.01 if _CENTS.fullmatch(_money(unit)) else 1.0


def currency_of(home: Home, tariffs: list[Tariff]) -> str | None:
    entity_ids = [key for each in tariffs for key in (*each.cost_meters, each.price_entity_id) if key]
    named = [unit for key in entity_ids if money_factor(unit := _money(home.entities[key].unit)) == 1]
    return next(filter(None, [*filter(_CURRENCY_CODE.fullmatch, named), home.currency, *named]), None)


def _money(unit: str | None) -> str:
    return (unit or "").partition("/")[0].strip()


def _as_listed(meter: Meter, row: tuple[Meter, ...]) -> Tariff:
    cost_meters = (meter.cost_entity_id,) if meter.cost_entity_id else ()
    companions = tuple(other.entity_id for other in row if other.entity_id and other != meter)
    return Tariff((), cost_meters, meter.price_entity_id, meter.price, meter.price_per, companions)


def _as_corrected(tariffs: list[Tariff], supply: Thing) -> list[Tariff]:
    meters = tuple(key for each in tariffs for key in each.meters)
    prices = [source.entity_id for source in supply.sources("price") if source.rule == USER]
    costs = [source for source in supply.sources("cost") if source.rule != DASHBOARD]
    costs = [source for source in costs if source.rule == USER or not prices]
    if not (prices or costs):
        # What is hidden may be the user's word, which the dashboard's must not stand in for.
        return [Tariff(meters)] if supply.is_corrected and supply.lacks & {"price", "cost"} else tariffs
    per = "kWh" if supply.kind == "electricity" else next((each.price_per for each in tariffs), None)
    # Of several prices, nothing tells which is for which meter.
    price = prices[0] if len(prices) == 1 else None
    return [Tariff(meters, tuple(source.entity_id for source in costs), price, None, per)]


def _is_priced_in_cents(home: Home, tariff: Tariff) -> bool:
    return bool(tariff.price_entity_id) and money_factor(home.entities[tariff.price_entity_id or ""].unit) < 1


def _is_listed(tariff: Tariff, listed: dict[str | None, Tariff]) -> bool:
    return any(each.cost_meters == tariff.cost_meters for each in listed.values())
