"""A generated home of any size."""

import random
from collections.abc import Sequence
from typing import Any

ROOMS = (
    "Kitchen",
    "Living room",
    "Bedroom",
    "Office",
    "Bathroom",
    "Hall",
    "Garage",
    "Nursery",
    "Cellar",
    "Terrace",
)
THINGS = (
    ("light", None, "ceiling light"),
    ("binary_sensor", "motion", "motion"),
    ("light", None, "floor lamp"),
    ("binary_sensor", "window", "window"),
    ("switch", "outlet", "socket"),
    ("binary_sensor", "door", "door"),
    ("fan", None, "fan"),
    ("binary_sensor", "occupancy", "presence"),
    ("light", None, "spotlight"),
    ("switch", None, "radio"),
)
_ENTITIES_PER_AREA = 20
_ENTITIES_PER_AUTOMATION = 20


def describe(entity_count: int, things: Sequence[tuple[str, str | None, str]] = THINGS) -> dict[str, Any]:
    """Areas of twenty entities on floors of ten areas, with devices, labels and automations."""
    chance = random.Random(1)
    automation_count = entity_count // _ENTITIES_PER_AUTOMATION
    areas = [
        {
            "area_id": f"area_{n}",
            "name": f"{ROOMS[n % len(ROOMS)]} {n // len(ROOMS) + 1}",
            "floor_id": f"floor_{n // 10}",
        }
        for n in range(entity_count // _ENTITIES_PER_AREA)
    ]
    entities: list[dict[str, Any]] = []
    for n in range(entity_count - automation_count):
        area, (domain, device_class, name) = areas[n // _ENTITIES_PER_AREA], things[n % len(things)]
        entities.append(
            {
                "entity_id": f"{domain}.thing_{n}",
                "name": f"{area['name']} {('left', 'right')[n // len(things) % 2]} {name}",
                "area_id": area["area_id"],
                "device_id": f"device_{n // 2}",
                "device_class": device_class,
                "capabilities": ["dimmable"] if domain == "light" else [],
                "labels": [f"label_{n % 7}"] if n % 3 == 0 else [],
            }
        )
    devices = {
        e["device_id"]: {"device_id": e["device_id"], "name": e["name"], "area_id": e["area_id"]}
        for e in entities
    }
    automations = [
        {
            "entity_id": f"automation.rule_{n}",
            "name": f"Rule {n}",
            **{
                role: [{"entity_id": e["entity_id"]} for e in chance.sample(entities, 3)]
                for role in ("reads", "controls")
            },
        }
        for n in range(automation_count)
    ]
    return {
        "time_zone": "Europe/Berlin",
        "floors": [
            {"floor_id": key, "name": f"Storey {n}"}
            for n, key in enumerate(dict.fromkeys(a["floor_id"] for a in areas))
        ],
        "areas": areas,
        "devices": list(devices.values()),
        "entities": entities + automations,
    }
