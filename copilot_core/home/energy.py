"""The Energy dashboard's set-up: which entities measure what comes in, what goes out, and what uses it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from copilot_core.inputs import EntityId, Many, Number, Text

# Gives an entity's present id, or None if it is to be left out.
Resolve = Callable[[str | None], str | None]


@dataclass(frozen=True)
class Meter:
    role: Literal["import", "export", "solar", "charge", "discharge", "use"]
    # None if it is gone, excluded or hidden. A sum that needs this meter is then unknown.
    entity_id: EntityId | None = None
    # For a battery that is measured by direction: where the charge comes from, or the discharge goes.
    counterpart: Literal["grid", "solar", "home"] | None = None
    # A meter of money, paid or, for an export, earned. It has the last word over a price.
    cost_entity_id: EntityId | None = None
    price: Number | None = None
    price_entity_id: EntityId | None = None
    # The unit that is priced, unless the price's entity names one. None for the meter's own.
    price_per: Text | None = None


@dataclass(frozen=True)
class EnergySource:
    """One row of the dashboard's settings. Each tariff is a `grid` of its own, and so are gas and water."""

    kind: Literal["grid", "solar", "battery", "home", "device"]
    utility: Literal["electricity", "gas", "water"] = "electricity"
    name: Text = ""
    meters: Many[Meter] = ()
    # Or the rate of flow. It is negative while a grid takes, or a battery charges.
    power_entity_id: EntityId | None = None
    # For a device: the meter of another device, which counts this one's use too.
    included_in: EntityId | None = None
    # For a battery: its charge in percent, and what it holds in kWh or as an entity says.
    level_entity_id: EntityId | None = None
    capacity: Number | None = None
    capacity_entity_id: EntityId | None = None


def resolved(sources: Sequence[EnergySource], resolve: Resolve) -> tuple[EnergySource, ...]:
    """Under their entities' present ids. A device goes with its meter; any other source shows the lack."""
    parents = {meter.entity_id: s.included_in for s in sources if s.kind == "device" for meter in s.meters}
    kept: dict[object, EnergySource] = {}
    for number, source in enumerate(sources):
        meters = tuple(_resolved_meter(meter, resolve) for meter in source.meters)
        is_whole = all(meter.entity_id for meter in meters)
        if source.kind == "device" and not is_whole:
            continue
        # An old meter that was merged into its successor must not be counted twice.
        key = (source.kind, *(meter.entity_id for meter in meters)) if meters and is_whole else number
        if key in kept:
            continue
        kept[key] = replace(
            source,
            name=source.name if is_whole else "",
            meters=meters,
            power_entity_id=resolve(source.power_entity_id),
            included_in=_nearest(source.included_in, dict(parents), resolve),
            level_entity_id=resolve(source.level_entity_id),
            capacity_entity_id=resolve(source.capacity_entity_id),
        )
    return tuple(kept.values())


def _resolved_meter(meter: Meter, resolve: Resolve) -> Meter:
    if not (entity_id := resolve(meter.entity_id)):
        return Meter(meter.role, counterpart=meter.counterpart)
    return replace(
        meter,
        entity_id=entity_id,
        cost_entity_id=resolve(meter.cost_entity_id),
        price_entity_id=resolve(meter.price_entity_id),
    )


def _nearest(parent: str | None, parents: dict[str | None, str | None], resolve: Resolve) -> str | None:
    """The first meter above that is not left out. Using up `parents` ends a circle."""
    while parent and not resolve(parent):
        parent = parents.pop(parent, None)
    return resolve(parent)
