"""Short ways to describe a home, and to look at its things."""

import time
from zoneinfo import ZoneInfo

from copilot_core.home.model import Area, Description, Home
from copilot_core.home.scope import ADMIN
from copilot_core.inputs import checked
from copilot_core.language.words import slug
from copilot_core.things.reader import ThingReader
from copilot_core.things.recognition.identity import FormerIds
from copilot_core.things.recognition.recognising import Recognition

HOUR, DAY = 3600, 86_400
_UNITS = {
    "power": "W",
    "energy": "kWh",
    "temperature": "°C",
    "humidity": "%",
    "battery": "%",
    "gas": "m³",
    "water": "L",
}


def part(domain, own="", device_class=None, **details):
    """An entity of a device: `own` is what its name adds to the device's."""
    unit = _UNITS.get(device_class) if domain == "sensor" else None
    return {"domain": domain, "own": own, "device_class": device_class, "unit": unit, **details}


def sensor(own, device_class=None, **details):
    return part("sensor", own, device_class, **details)


def binary(own, device_class=None, **details):
    return part("binary_sensor", own, device_class, **details)


PLUG = (part("switch"), sensor("Power", "power"), sensor("Energy", "energy"))
THERMOMETER = (sensor("Temperature", "temperature"), sensor("Humidity", "humidity"))


def device(name, *parts, area=None, **details):
    return {"name": name, "parts": parts, "area": area, **details}


def helper(domain, name, device_class=None, area=None, **details):
    """An entity without a device."""
    return device("", part(domain, name, device_class, **details), area=area)


def described(*devices, areas=(), **more):
    entities, listed = [], []
    for number, given in enumerate(devices):
        name, area_id = given["name"], given["area"] and slug(given["area"])
        device_id = given.get("device_id", f"device{number}") if name else None
        if name:
            made = {key: given.get(key) for key in ("manufacturer", "model")}
            listed.append({"device_id": device_id, "name": name, "area_id": area_id, **made})
        for each in map(dict, given["parts"]):
            label = f"{name} {each.pop('own')}".strip()
            entity_id = f"{each.pop('domain')}.{slug(label)}"
            entity_id += "_2" * any(entity["entity_id"] == entity_id for entity in entities)
            entity = {
                "entity_id": entity_id,
                "name": label,
                "device_id": device_id,
                "area_id": area_id,
            } | each
            entities.append({"registry_id": f"r-{entity['entity_id']}"} | entity)
    names = dict.fromkeys(given["area"] for given in devices if given["area"])
    rooms = {slug(name): {"area_id": slug(name), "name": name} for name in names}
    rooms |= {area["area_id"]: area for area in areas}
    return {
        "time_zone": "UTC",
        "devices": listed,
        "entities": entities,
        "areas": list(rooms.values()),
        **more,
    }


def recognised(*devices, seen=None, **more):
    """Without a database. `seen` has the tags of behaviour, by entity."""
    given = checked(Description, described(*devices, **more))
    areas: dict[str, Area] = {area.area_id: area for area in given.areas}
    home = Home(
        ZoneInfo("UTC"),
        "en",
        {entity.entity_id: entity for entity in given.entities},
        {entity.entity_id: ref for ref, entity in enumerate(given.entities, 1)},
        areas,
        devices={each.device_id: each for each in given.devices},
        energy=given.energy,
    )
    tags = {entity_id: frozenset(text.split()) for entity_id, text in (seen or {}).items()}
    return Recognition(home, tags, {}, FormerIds({})).things


def exported(*entity_ids, seen=None):
    """A History export has only ids."""
    bare = (helper(key.partition(".")[0], "", entity_id=key) for key in entity_ids)
    return recognised(*bare, seen=seen)


def sources(thing, aspect):
    return [source.entity_id for source in thing.sources(aspect)] if thing else []


def readers_of(copilot, scope=ADMIN):
    return copilot.backend.services.readers(scope)


def things_of(copilot, scope=ADMIN):
    return readers_of(copilot, scope)[ThingReader].things


def record(copilot, days, **states):
    """Of the last days. Each argument is an entity id with __ for its dot, and gives (hours, state)."""
    start = int(time.time()) - days * DAY
    changes = [
        {
            "entity_id": key.replace("__", "."),
            "at": start + hours * HOUR,
            "state": str(state),
            "attributes": dict(*more),
        }
        for key, rows in states.items()
        for hours, state, *more in rows
    ]
    copilot.add_events(
        {"changes": sorted(changes, key=lambda each: each["at"]), "coverage": [[start, time.time()]]}
    )
    return start
