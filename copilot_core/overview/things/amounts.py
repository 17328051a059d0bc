"""What a thing used and cost in a period; for electricity, gas and water, the whole balance."""

from typing import get_args

from msgspec import Struct

from copilot_core.home.reader import Readers
from copilot_core.overview.things.presenting import ThingPresenter
from copilot_core.things.energy import Amount, EnergyFigures, Flow, Utility
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.times import Span

_METERED: tuple[Flow, ...] = ("import", "export", "solar", "charge", "discharge")
_OWN_METERS: dict[str, Utility] = {
    "energy": "electricity",
    "power": "electricity",
    "gas": "gas",
    "water": "water",
}
_MOST_CONSUMERS = 100


class ShownAmount(Struct):
    name: str
    value: float | None
    unit: str | None
    # The share of the period that is known.
    known: float
    estimate: bool


class ShownConsumer(Struct):
    id: str
    # Without its sub-meters. `share` is in percent of the house's use.
    used: ShownAmount
    share: float | None
    # Those that are tracked, and `untracked`, add up to the house's use.
    tracked: bool


def amounts_of(
    readers: Readers, presenter: ThingPresenter, thing: Thing, period: Span
) -> tuple[dict[str, ShownAmount], list[ShownConsumer]]:
    found: dict[str, Amount] = {}
    consumers: list[ShownConsumer] = []
    if utility := next((each for each in get_args(Utility) if each == thing.kind), None):
        figures = EnergyFigures(readers, [[period]], utility)
        consumers = [
            ShownConsumer(
                each.thing.thing_id,
                _shown(presenter.name(each.thing), each.own[0]),
                _rounded(each.shares[0].value),
                each.is_tracked,
            )
            for each in figures.consumers()[:_MOST_CONSUMERS]
        ]
        found = _balance(figures, thing, has_devices=any(each.tracked for each in consumers))
    elif utility := _own_utility(thing):
        figures = EnergyFigures(readers, [[period]], utility)
        found = {"use": figures.amount(thing)[0], "cost": figures.cost(thing)[0]}
    return {key: _shown(presenter.say(f"amount_names.{key}"), each) for key, each in found.items()}, consumers


def _own_utility(thing: Thing) -> Utility | None:
    """An inverter's power is no use, and neither is what the house's meter counts."""
    if not thing.parts or kinds()[thing.kind].group == "supply":
        return None
    return next((each for aspect, each in _OWN_METERS.items() if thing.sources(aspect)), None)


def _balance(figures: EnergyFigures, thing: Thing, *, has_devices: bool) -> dict[str, Amount]:
    flows = [flow for flow in _METERED if thing.sources(flow)]
    found = {"use": figures.amount("use")}
    if flows != ["import"]:
        found |= {flow: figures.amount(flow) for flow in flows}
    found["cost"] = figures.cost()
    if "export" in flows:
        found |= {"earned": figures.cost("export"), "net_cost": figures.net_cost()}
    if "solar" in flows:
        found["self_sufficiency"] = figures.self_sufficiency()
        found |= {"solar_share": figures.solar_share(), "solar_self_use": figures.solar_self_use()}
    if has_devices:
        found["untracked"] = figures.amount("untracked")
    if thing.kind == "electricity":
        found["base_load"] = [each.power for each in figures.base_load()]
    return {key: amount for key, (amount,) in found.items()}


def _shown(name: str, amount: Amount) -> ShownAmount:
    return ShownAmount(name, _rounded(amount.value), amount.unit, round(amount.known, 3), amount.is_estimate)


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)
