"""A small home, and five weeks in which its household has known habits."""

import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from copilot_core.copilot import RAGQuery

ZONE = ZoneInfo("Europe/Berlin")
FIRST_DAY = datetime(2026, 3, 2, tzinfo=ZONE)
DAYS = 35
START = FIRST_DAY.timestamp()
END = (FIRST_DAY + timedelta(DAYS)).timestamp()

MOTION, LIGHT, KETTLE = "binary_sensor.kitchen_motion", "light.kitchen", "switch.kettle"
TV, LAMP, BLIND = "media_player.tv", "light.floor_lamp", "cover.bedroom_blind"
DESK, PORCH, ALEX, ROBIN = "light.desk", "light.porch", "person.alex", "person.robin"
AUTOMATION = "automation.porch_at_dusk"


def entity(entity_id, name, area_id=None, **details):
    return {
        "entity_id": entity_id,
        "name": name,
        "area_id": area_id,
        "registry_id": f"r-{hash_of(entity_id)}",
        **details,
    }


def hash_of(text):
    return random.Random(text).getrandbits(48)


def description(**changes):
    return {
        "time_zone": ZONE.key,
        "language": "en",
        "floors": [{"floor_id": "ground", "name": "Ground floor"}, {"floor_id": "upper", "name": "Upstairs"}],
        "areas": [
            {"area_id": "kitchen", "name": "Kitchen", "floor_id": "ground"},
            {"area_id": "living_room", "name": "Living room", "floor_id": "ground"},
            {"area_id": "bedroom", "name": "Bedroom", "floor_id": "upper"},
            {"area_id": "office", "name": "Office", "floor_id": "upper"},
        ],
        "labels": [{"label_id": "vintage", "name": "Vintage"}],
        "devices": [{"device_id": "plug", "name": "Kettle", "area_id": "kitchen", "model": "P110"}],
        "users": [{"user_id": "alex", "name": "Alex Winter"}, {"user_id": "robin", "name": "Robin"}],
        "entities": [
            entity(MOTION, "Kitchen motion", "kitchen", device_class="motion"),
            entity(LIGHT, "Kitchen light", "kitchen", capabilities=["dimmable"]),
            entity(KETTLE, "Kettle", "kitchen", device_id="plug"),
            entity(TV, "Television", "living_room", device_class="tv"),
            entity(LAMP, "Floor lamp", "living_room", labels=["vintage"]),
            entity(BLIND, "Bedroom blind", "bedroom", device_class="blind"),
            entity(DESK, "Desk lamp", "office"),
            entity(PORCH, "Porch light"),
            entity(
                "sensor.office_temperature",
                "Office temperature",
                "office",
                device_class="temperature",
                unit="°C",
            ),
            entity(ALEX, "Alex", user_id="alex"),
            entity(ROBIN, "Robin", user_id="robin"),
            entity(
                AUTOMATION,
                "Porch at dusk",
                reads=[{"entity_id": MOTION, "via": "template"}],
                controls=[{"entity_id": PORCH}],
            ),
        ],
        **changes,
    }


def edited(entity_id, **changes):
    """The description with one entity changed; `new_id` renames it."""
    if "new_id" in changes:
        changes["entity_id"] = changes.pop("new_id")
    entities = description()["entities"]
    return description(entities=[{**e, **changes} if e["entity_id"] == entity_id else e for e in entities])


def without(*entity_ids, **changes):
    return description(
        entities=[e for e in description()["entities"] if e["entity_id"] not in entity_ids], **changes
    )


def change(entity_id, state, at, user=None, **details):
    context = {"id": f"{hash_of(f'{entity_id}{at}'):x}", "user_id": user}
    return {"entity_id": entity_id, "state": state, "at": at, "context": context, **details}


def at(day, hours):
    return (FIRST_DAY + timedelta(day, hours=hours)).timestamp()


def history(days=range(DAYS)):
    """Motion, light, kettle; television, lamp; the blind at 22:30; the porch light when Robin gets home."""
    between = random.Random(days[0]).uniform
    resting = {
        BLIND: "open",
        ALEX: "home",
        ROBIN: "home",
        **dict.fromkeys((MOTION, LIGHT, KETTLE, TV, LAMP, DESK, PORCH), "off"),
    }
    changes = [change(key, state, at(days[0], 0), initial=True) for key, state in resting.items()]

    def pulse(entity_id, start, seconds, states=("on", "off"), user=None, **details):
        changes.extend(
            [
                change(entity_id, states[0], start, user, **details),
                change(entity_id, states[1], start + seconds),
            ]
        )

    for day in days:
        for earliest in (5.5, 11, 17):
            moment = at(day, between(earliest, earliest + 4))
            pulse(MOTION, moment, between(40, 80))
            pulse(LIGHT, lit := moment + between(3, 10), between(900, 5000))
            pulse(KETTLE, lit + between(30, 240), between(60, 1800))
        pulse(TV, watching := at(day, between(17.5, 21.5)), between(1000, 5000))
        pulse(
            LAMP, watching + between(10, 40), between(1000, 9000), user="alex", attributes={"brightness": 102}
        )
        pulse(BLIND, at(day, 22.5) + between(-240, 240), between(2000, 4500), ("closed", "open"))
        pulse(DESK, at(day, between(6, 20)), between(1000, 9000))
        pulse(
            ROBIN, leaving := at(day, between(7, 11)), away := between(10_000, 36_000), ("not_home", "home")
        )
        pulse(PORCH, leaving + away + between(5, 20), between(200, 4000), user="robin")
    return {
        "changes": sorted(changes, key=lambda c: c["at"]),
        "coverage": [[at(days[0], 0), at(days[-1] + 1, 0)]],
    }


def ids(result):
    return [found["id"] for found in result.results]


def rule(habit):
    trigger, action = habit["trigger"], habit["action"]
    return trigger.get("entity_id"), trigger.get("state"), action["entity_id"], action["state"]


def rules(copilot, status="active"):
    return {rule(habit): habit for habit in copilot.habits()["habits"] if habit["status"] == status}


def recent_changes(copilot, entity_id, **options):
    """Oldest first, as a query's evidence gives them."""
    query = RAGQuery(
        text=entity_id, entity_id=entity_id, include_evidence=True, min_confidence=0, max_results=100
    )
    evidence = copilot.query(query, **options).evidence
    return next(item["recent_changes"] for item in evidence if item["id"] == entity_id)[::-1]
