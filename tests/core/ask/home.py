"""A home whose week is written out, so that each answer can be worked out by hand."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.core.sample_home import change, entity

ZONE = ZoneInfo("Europe/Berlin")
# A Wednesday. The clocks went forward on Sunday, 29 March.
NOW = "2026-04-01T20:00"

HALL, STUDY, SPOTS = "light.hall", "switch.relay_3", "light.spots"
MOTION, DOOR, GARAGE, LOCK = "binary_sensor.pir", "binary_sensor.door", "cover.garage", "lock.door"
WARMTH, COLD, GAS, POWER = "sensor.study", "sensor.garden", "sensor.gas", "sensor.freezer"
KIM, MAX, NIGHT_LIGHT, SECRET = "person.kim", "person.max", "automation.night", "light.wine_vault"
WELCOME, HEATING, GROUP = "automation.welcome", "climate.heating", "light.all"


def at(text):
    """From "30 08:15", a day of March or 1 April."""
    day, clock = text.split()
    return (
        datetime.fromisoformat(f"2026-0{4 if day == '1' else 3}-{day:0>2}T{clock}")
        .replace(tzinfo=ZONE)
        .timestamp()
    )


def iso(text):
    return datetime.fromtimestamp(at(text), ZONE).isoformat()


DESCRIPTION = {
    "time_zone": ZONE.key,
    "floors": [{"floor_id": "up", "name": "First floor"}, {"floor_id": "down", "name": "Ground floor"}],
    "areas": [
        {"area_id": "hall", "name": "Hall", "floor_id": "down"},
        {"area_id": "study", "name": "Study", "floor_id": "up"},
        {"area_id": "kitchen", "name": "Küche", "floor_id": "down"},
        {"area_id": "garden", "name": "Garden"},
        {"area_id": "vault", "name": "Vinotheca"},
    ],
    "users": [{"user_id": "kim", "name": "Kim"}, {"user_id": "max", "name": "Max"}],
    "entities": [
        entity(HALL, "Hall light", "hall"),
        entity(STUDY, "Desk lamp", "study"),
        entity(SPOTS, "Küchenlicht", "kitchen"),
        entity(SECRET, "Bordeaux lamp", "vault"),
        entity(GROUP, "Lights", members=[HALL, SPOTS]),
        entity(MOTION, "Hall motion", "hall", device_class="motion"),
        entity(DOOR, "Front door", "hall", device_class="door"),
        entity(LOCK, "Front door lock", "hall"),
        entity(GARAGE, "Garage door", device_class="garage"),
        entity(HEATING, "Heating", "study"),
        entity(WARMTH, "Study temperature", "study", device_class="temperature", unit="°C"),
        entity(COLD, "Garden temperature", "garden", device_class="temperature", unit="°C"),
        entity(GAS, "Gas meter", device_class="gas", unit="m³", state_class="total_increasing"),
        entity(POWER, "Freezer power", "kitchen", device_class="power", unit="W"),
        entity(KIM, "Kim", user_id="kim"),
        entity(MAX, "Max", user_id="max"),
        entity(NIGHT_LIGHT, "Night path", reads=[{"entity_id": MOTION}], controls=[{"entity_id": HALL}]),
        entity(WELCOME, "Welcome Kim", reads=[{"entity_id": KIM}], controls=[{"entity_id": SPOTS}]),
    ],
}

_STATES = {
    HALL: "off, 24 19:00 on, 24 20:00 off, 29 01:30 on, 29 03:30 off, 31 03:02:01 on, 31 03:05:01 off, "
    "31 18:00 on, 31 18:20 unavailable, 31 18:50 on, 31 19:00 off",
    STUDY: "off, 25 09:00 on, 25 12:00 off, 31 09:00 on, 31 11:00 off, 1 19:15 on",
    SPOTS: "off, 31 17:00:01 on, 31 17:30:01 off",
    SECRET: "off, 31 01:00 on, 31 23:00 off, 1 10:00 on",
    GROUP: "off, 31 00:30 on, 31 23:45 off",
    MOTION: "off, 31 03:02 on, 31 03:03 off, 31 17:59 on, 31 18:01 off",
    DOOR: "off, 30 08:00 on, 30 08:01 off, 31 07:59 on, 31 08:01 off, 31 16:59 on, 31 17:01 off",
    LOCK: "locked, 31 07:58 unlocked, 31 08:02 locked",
    GARAGE: "closed, 31 07:00 opening, 31 07:00:20 open, 31 07:10 closed, 31 12:00 open, 31 12:05 closed",
    HEATING: "off, 1 06:00 heat",
    WARMTH: "18, 31 06:00 20, 31 12:00 24, 31 18:00 22, 1 06:00 21",
    COLD: "5, 31 04:00 -2, 31 10:00 9",
    GAS: "100, 24 12:00 107, 30 12:00 110, 31 08:00 112, 31 12:00 0.5, 31 20:00 2, 1 12:00 3",
    POWER: "100, 31 12:00 50",
    KIM: "home, 31 08:00 not_home, 31 17:00 home",
    MAX: "home, 31 09:00 not_home, 31 15:00 home, 1 18:00 not_home",
    NIGHT_LIGHT: "on",
    WELCOME: "on",
}
_BY_AUTOMATION = {
    (HALL, "31 03:02:01"): (NIGHT_LIGHT, MOTION),
    (SPOTS, "31 17:00:01"): (WELCOME, KIM),
}
_BY_USER = {(STUDY, "1 19:15"): "kim"}


def history():
    changes, runs = [], []
    for entity_id, written in _STATES.items():
        first, *later = written.split(", ")
        changes.append(change(entity_id, first, at("23 00:00"), initial=True))
        for when, state in (each.rsplit(" ", 1) for each in later):
            settings = {"attributes": {"temperature": 21.5}} if entity_id == HEATING else {}
            changes.append(change(entity_id, state, at(when), _BY_USER.get((entity_id, when)), **settings))
            if names := _BY_AUTOMATION.get((entity_id, when)):
                run = {"kind": "automation", "at": at(when) - 0.5, "context": changes[-1]["context"]}
                runs.append(
                    {**run, "entity_id": names[0], "trigger_kind": "state", "trigger_entity_id": names[1]}
                )
    coverage = [[at("23 00:00"), at("26 00:00")], [at("27 00:00"), at("1 20:00")]]
    return {"changes": changes, "runs": runs, "coverage": coverage}
