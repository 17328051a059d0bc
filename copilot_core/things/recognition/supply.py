"""Electricity, gas and water: as the Energy dashboard has them, or else from names and classes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from copilot_core.home.energy import EnergySource
from copilot_core.home.model import Home
from copilot_core.things.kinds import kinds
from copilot_core.things.model import DASHBOARD, Source, Thing
from copilot_core.things.recognition.clues import Clue
from copilot_core.things.recognition.sources import find_aspects

UTILITIES = ("electricity", "gas", "water")
_POWERS = {"grid": "grid_power", "solar": "solar_power", "battery": "battery_power", "home": "power"}
# These go into no sum of the dashboard's, so they can be added to what it has.
_ALSO_BY_NAME = frozenset({"price", "level", *_POWERS.values()})


def supply(utility: str, home: Home, clues: Sequence[Clue], devices: Sequence[Thing]) -> Thing:
    listed = [row for row in home.energy if row.utility == utility and row.kind != "device"]
    of_devices = {meter.entity_id for row in home.energy if row.kind == "device" for meter in row.meters}
    aspects = find_aspects(kinds()[utility], [clue for clue in clues if clue.entity_id not in of_devices])
    if any(row.meters for row in listed):
        given: dict[str, list[str | None]] = defaultdict(list)
        for aspect, entity_id in (pair for row in listed for pair in _roles(row)):
            given[aspect].append(entity_id)
        # One sensor that was found by name cannot stand for several plants or batteries.
        by_name = _ALSO_BY_NAME - {key for key in _POWERS.values() if len(given.get(key, ())) > 1}
        aspects = {aspect: sources for aspect, sources in aspects.items() if aspect in by_name}
        aspects |= {
            aspect: tuple(Source(entity_id or "", DASHBOARD) for entity_id in dict.fromkeys(entity_ids))
            for aspect, entity_ids in given.items()
            if aspect in kinds()[utility].aspects and all(entity_ids)
        }
        lacks = given.keys() - aspects.keys() - {"price", "level"}
        lacks -= set() if any(given.get("cost", ())) else {"cost"}
        return Thing(utility, utility, "dashboard", aspects, lacks=frozenset(lacks))
    if utility != "electricity":
        return Thing(utility, utility, "name", aspects if "import" in aspects else {})
    for aspect, own in (("solar", "solar"), ("solar_power", "power")):
        if plants := _of_each_plant(home, devices, own):
            aspects[aspect] = plants
    present = {thing.kind for thing in devices}
    needed = {
        "import",
        *(("solar", "export") if "solar" in {*present, *aspects} or "export" in aspects else ()),
    }
    if "home_battery" in present or "discharge" in aspects or aspects.keys() >= {"charge", "solar"}:
        needed |= {"charge", "discharge"}
    else:
        # A battery that never gives back is a bicycle's or a tool's, and its charge is use.
        aspects.pop("charge", None)
    return Thing(utility, utility, "name", aspects, lacks=frozenset(needed - aspects.keys()))


def _roles(row: EnergySource) -> Iterator[tuple[str, str | None]]:
    # Of a battery that is measured by direction, the dashboard does not read the totals.
    is_by_direction = any(meter.counterpart for meter in row.meters)
    for meter in row.meters:
        if meter.counterpart or not is_by_direction:
            yield meter.role, meter.entity_id
        if meter.role == "import":
            yield "cost", meter.cost_entity_id
            yield from (("price", meter.price_entity_id),) if meter.price_entity_id else ()
    # A second tariff is a row of its own, without a second power.
    if row.power_entity_id or row.kind in ("solar", "battery"):
        yield _POWERS[row.kind], row.power_entity_id
    if row.level_entity_id:
        yield "level", row.level_entity_id


def _of_each_plant(home: Home, devices: Sequence[Thing], aspect: str) -> tuple[Source, ...]:
    """One maker's inverter and its gateway report the same plant, and so does a helper or a plug."""
    plants = [thing for thing in devices if thing.kind == "solar" and thing.sources(aspect)]
    own = [plant for plant in plants if plant.parts[0].device_id and not _is_plug(home, plant)]
    areas = {plant.area_id for plant in own} - {None}
    plants = [plant for plant in plants if plant in own or plant.area_id not in areas]
    models: dict[str | None, str | None] = {}
    found: list[Source] = []
    for plant in plants:
        if device := home.devices.get(plant.parts[0].device_id or ""):
            is_another = models.setdefault(device.manufacturer, device.model) == device.model
            found += plant.sources(aspect) if is_another else ()
    return tuple(found)


def _is_plug(home: Home, plant: Thing) -> bool:
    """An inverter's switches are settings, or come with more than one power."""
    entities = [entity for key in plant.parts[0].entity_ids if not (entity := home.entities[key]).category]
    powers = sum(entity.device_class == "power" for entity in entities)
    return powers <= 1 and any(entity.domain == "switch" for entity in entities)
