"""Four weeks of a flat, with waste that can be worked out by hand and with things to wish about."""

from random import Random

from tests.core.sample_home import ZONE, at, change, entity

DAYS = range(-7, 21)
NOW = "2026-03-23T00:00"
KIM, MAX, PHONE, OTHER_PHONE = "person.kim", "person.max", "notify.kims_phone", "notify.maxs_phone"
WINDOW, RADIATOR, THERMOSTAT = "binary_sensor.study_window", "climate.study", "climate.living_room"
TV, TV_PLUG, TV_POWER = "media_player.tv", "switch.tv_plug", "sensor.tv_power"
WASHER, PRICE, GRID, GAS = "sensor.washer_power", "sensor.price", "sensor.grid", "sensor.gas"
MOTION, HALL, LAMP, FAN = "binary_sensor.hall_motion", "light.hall", "light.floor_lamp", "switch.bath_fan"
HUMIDITY, FREEZER, DOOR, LOCK = "sensor.bath", "sensor.freezer", "binary_sensor.front_door", "lock.front_door"
BLIND, SPEAKER, BELL, COFFEE = "cover.blind", "media_player.kitchen", "event.doorbell", "switch.coffee"
ROOMS = ("hall", "study", "living_room", "bathroom", "kitchen")
_POWER = {"device_class": "power", "unit": "W", "state_class": "measurement"}
_METER = {"state_class": "total_increasing"}
_HEATED = {"capabilities": ["target_temperature"]}

DESCRIPTION = {
    "time_zone": ZONE.key,
    "currency": "EUR",
    "areas": [{"area_id": each, "name": each.replace("_", " ").capitalize()} for each in ROOMS],
    "users": [{"user_id": "kim", "name": "Kim"}, {"user_id": "max", "name": "Max"}],
    "devices": [
        {"device_id": "tv_plug", "name": "TV plug", "area_id": "living_room"},
        {"device_id": "washer", "name": "Washing machine", "area_id": "bathroom"},
        {"device_id": "kims", "name": "Kim's phone", "user_id": "kim"},
        {"device_id": "maxs", "name": "Max's phone", "user_id": "max"},
    ],
    "energy": [
        {
            "kind": "grid",
            "meters": [{"role": "import", "entity_id": GRID, "price_entity_id": PRICE, "price_per": "kWh"}],
        },
        {
            "kind": "grid",
            "utility": "gas",
            "meters": [{"role": "import", "entity_id": GAS, "price": 1.5, "price_per": "m³"}],
        },
    ],
    "entities": [
        entity(KIM, "Kim", user_id="kim"),
        entity(MAX, "Max", user_id="max"),
        entity(PHONE, "Kim's phone", device_id="kims"),
        entity(OTHER_PHONE, "Max's phone", device_id="maxs"),
        entity("tts.voice", "Voice"),
        entity(WINDOW, "Study window", "study", device_class="window"),
        entity(RADIATOR, "Study radiator", "study", **_HEATED),
        entity(THERMOSTAT, "Living room thermostat", "living_room", **_HEATED),
        entity(TV, "TV", "living_room", device_class="tv"),
        entity(TV_PLUG, "TV plug", "living_room", device_id="tv_plug", device_class="outlet"),
        entity(TV_POWER, "TV plug power", "living_room", device_id="tv_plug", **_POWER),
        entity(WASHER, "Washing machine power", "bathroom", device_id="washer", **_POWER),
        entity(PRICE, "Electricity price", unit="EUR/kWh", state_class="measurement"),
        entity(GRID, "Grid import", device_class="energy", unit="kWh", **_METER),
        entity(GAS, "Gas meter", device_class="gas", unit="m³", **_METER),
        entity(MOTION, "Hall motion", "hall", device_class="motion"),
        entity(HALL, "Hall light", "hall", capabilities=["dimmable"]),
        entity(LAMP, "Floor lamp", "living_room", capabilities=["dimmable"]),
        entity(FAN, "Bathroom fan", "bathroom"),
        entity(HUMIDITY, "Bathroom humidity", "bathroom", device_class="humidity", unit="%"),
        entity(FREEZER, "Freezer temperature", "kitchen", device_class="temperature", unit="°C"),
        entity(DOOR, "Front door", "hall", device_class="door"),
        entity(LOCK, "Front door lock", "hall"),
        entity(BLIND, "Living room blind", "living_room", device_class="blind"),
        entity(SPEAKER, "Kitchen speaker", "kitchen", device_class="speaker"),
        entity(BELL, "Doorbell", "hall", device_class="doorbell"),
        entity(COFFEE, "Coffee machine", "kitchen"),
        entity("sun.sun", "Sun"),
    ],
}
_RESTING = {
    **dict.fromkeys((WINDOW, TV, MOTION, HALL, LAMP, FAN, DOOR, COFFEE), "off"),
    **dict.fromkeys((KIM, MAX), "home"),
    TV_PLUG: "on",
    TV_POWER: "10",
    WASHER: "0",
    HUMIDITY: "50",
    FREEZER: "-19",
    LOCK: "locked",
    BLIND: "open",
    SPEAKER: "idle",
    "sun.sun": "below_horizon",
}


def history(days=DAYS):
    """Both are out from 08:00 to 16:30 on workdays, and the living room stays at 21° from 06:00 to 22:00.

    The study is aired for 33 minutes each evening, with its radiator on. The TV stands by at 10 W. Every
    other day the washing machine takes 2 kWh from 18:00, at 0.40 EUR instead of 0.10. Gas runs at 0.1 m³ an
    hour. The freezer is too warm each Sunday.
    """
    random, start = Random(1), at(days[0], 0)
    changes = [change(key, state, start, initial=True) for key, state in _RESTING.items()]

    def note(entity_id, day, states, **attributes):
        details = {"attributes": attributes} if attributes else {}
        changes.extend(
            change(entity_id, str(state), at(day, hour), **details) for hour, state in states.items()
        )

    note(RADIATOR, days[0], {0: "heat"}, temperature=20, hvac_action="heating")
    note(THERMOSTAT, days[0], {0: "heat"}, temperature=16, hvac_action="idle")
    for day in days:
        note("sun.sun", day, {6.5: "above_horizon", 18: "below_horizon"})
        note(THERMOSTAT, day, {6: "heat"}, temperature=21, hvac_action="heating")
        note(THERMOSTAT, day, {22: "heat"}, temperature=16, hvac_action="idle")
        note(WINDOW, day, {19: "on", 19.55: "off"})
        note(TV, day, {(evening := random.uniform(19, 21)): "on", (bed := random.uniform(21.5, 22.9)): "off"})
        note(TV_POWER, day, {evening + 0.001: 110, bed + 0.001: 10})
        note(PRICE, day, {0: 0.11, 12: 0.1, 15: 0.11, 17: 0.4, 21: 0.11})
        counted = {hour + 0.25: 24 * (day - days[0]) + hour + 1 for hour in range(24)}
        note(GAS, day, {hour: round(count / 10, 1) for hour, count in counted.items()})
        note(GRID, day, {hour: 2 * count for hour, count in counted.items()})
        for person in (KIM, MAX) if day % 7 < 5 else ():
            note(person, day, {8: "not_home", 16.5: "home"})
        if day % 2:
            note(WASHER, day, {18 + n / 10: 1000 + (-1) ** n * 50 for n in range(20)} | {20: 0})
        if day % 7 == 6:
            note(FREEZER, day, {11: -12, 12: -19})
    coverage = [[start, at(days[-1] + 1, 0)]]
    changes.sort(key=lambda each: each["at"])
    return {"changes": changes, "coverage": coverage}
