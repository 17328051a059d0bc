"""A home whose names are as untidy as real ones, and a short way to write what a question is about."""

from msgspec import to_builtins

from copilot_core.ask.reader import AskReader
from copilot_core.figures.calendar import Calendar
from copilot_core.history.reader import HistoryReader
from copilot_core.home.scope import Scope
from copilot_core.parsing.question import Setting
from copilot_core.parsing.reading import language_of
from copilot_core.parsing.understanding import understand
from copilot_core.services.things import study_behaviour
from tests.core.things.homes import PLUG, THERMOMETER, binary, described, device, helper, part, record, sensor

NORA = Scope(user_id="nora", admin=True)
_BATTERY = sensor("Battery", "battery", category="diagnostic", streamed=True)
_METER = {"state_class": "total_increasing"}
_FLOORS = {"Kitchen": "down", "Living Room": "down", "Hallway": "down", "Laundry": "down", "Garage": "down"}
_FLOORS |= dict.fromkeys(
    ("Landing", "Master Bedroom", "Guest Bedroom", "Nora's Office", "Ben's Office"), "up"
)

HOME = described(
    device("Washer plug", *PLUG, area="Laundry"),
    device("Washer leak", binary("Moisture", "moisture"), _BATTERY, area="Laundry"),
    device("Dryer", *PLUG, area="Laundry"),
    device("Dishwasher", sensor("Operation state", "enum"), binary("Door", "door"), area="Kitchen"),
    device("Oven", *PLUG, sensor("Temperature", "temperature"), area="Kitchen"),
    device("Iron", *PLUG, area="Laundry"),
    device("Freezer", *PLUG, sensor("Temperature", "temperature"), area="Garage"),
    device("Wallbox", *PLUG[1:], area="Garage"),
    device("Dusty", part("vacuum"), _BATTERY, area="Living Room"),
    device("LG TV", part("media_player", device_class="tv"), area="Living Room"),
    device("Sonos", part("media_player", device_class="speaker"), area="Kitchen"),
    device("Thermostat", part("climate"), area="Hallway"),
    device("Guest TRV", part("climate"), _BATTERY, area="Guest Bedroom"),
    device("ATC 9A0B", *THERMOMETER, _BATTERY, area="Kitchen"),
    device("Aranet", *THERMOMETER, sensor("CO2", "carbon_dioxide", unit="ppm"), area="Master Bedroom"),
    device("0x00aa11bb22", binary("Occupancy", "occupancy"), _BATTERY, area="Hallway"),
    device("0x00cc33dd44", binary("Occupancy", "occupancy"), _BATTERY, area="Landing"),
    device("Front Door", binary("Contact", "door"), _BATTERY, area="Hallway"),
    device("Front Door Lock", part("lock"), _BATTERY, area="Hallway"),
    device("Back Door", binary("Contact", "opening"), area="Kitchen"),
    device("Küchenfenster", binary("", "window"), area="Kitchen"),
    device("Bedroom Window", binary("", "window"), area="Master Bedroom"),
    device("Garage Door", part("cover", device_class="garage"), part("light", "Light"), area="Garage"),
    device("Blind", part("cover"), area="Master Bedroom"),
    device("Ceiling Fan", part("fan"), part("light", "Light"), area="Master Bedroom"),
    device("Hallway", part("light"), area="Hallway"),
    device("Landing light", part("light"), area="Landing"),
    device("Night light", part("light"), area="Guest Bedroom"),
    device("Island", part("light"), area="Kitchen"),
    device("Under cabinet", part("light"), area="Kitchen"),
    device("Desk lamp", part("light"), area="Nora's Office"),
    device("Desk lamp", part("light"), area="Ben's Office"),
    device("Reading lamp", part("switch"), area="Living Room"),
    device("Porch light", part("light"), area="Porch"),
    device("Doorbell", part("event", "Ding", "doorbell"), area="Porch"),
    device("Rain gauge", sensor("Total", "precipitation", unit="mm", **_METER)),
    device(
        "Smart meter", sensor("Import", "energy", **_METER), sensor("Export", "energy", **_METER), PLUG[1]
    ),
    device("Solar inverter", sensor("Production", "energy", **_METER)),
    helper("sensor", "Gas meter", "gas", **_METER),
    helper("sensor", "Water meter", "water", **_METER),
    helper("light", "Downstairs group", members=["light.hallway", "light.island"]),
    helper("alarm_control_panel", "Alarm"),
    helper("weather", "Home"),
    helper("sun", "Sun"),
    helper("input_boolean", "Guest mode"),
    helper("input_select", "House mode"),
    helper("automation", "Good night"),
    helper("automation", "Porch light off"),
    helper("automation", "Washer finished"),
    helper("scene", "Movie time"),
    *(helper("person", name, user_id=name.lower()) for name in ("Nora", "Ben", "Max")),
    areas=[
        {"area_id": name.lower().replace(" ", "_").replace("'", "_"), "name": name, "floor_id": floor}
        for name, floor in _FLOORS.items()
    ],
    floors=[{"floor_id": "down", "name": "Ground floor"}, {"floor_id": "up", "name": "First floor"}],
    users=[{"user_id": name.lower(), "name": name} for name in ("Nora", "Ben", "Max")],
)
_ACTION = [
    (1, "heat", {"temperature": 20, "current_temperature": 19, "hvac_action": each})
    for each in ("idle", "heating")
]
_STATES = {
    "climate": [_ACTION[0], (2, *_ACTION[1][1:])],
    "media_player": [
        (1, "off"),
        (2, "playing", {"app_name": "Netflix"}),
        (3, "playing", {"app_name": "YouTube"}),
    ],
    "input_select": [(1, "Normal"), (2, "Party"), (3, "Away")],
    "sensor.dishwasher_operation_state": [(1, "ready"), (2, "run"), (3, "pause")],
    "light.landing_light": [(1, "off"), (30, "on")],
    **{
        domain: [(1, state)]
        for domain, state in (("vacuum", "docked"), ("lock", "locked"), ("cover", "open"))
    },
    **{domain: [(1, state)] for domain, state in (("person", "home"), ("weather", "rainy"), ("sensor", 20))},
    "alarm_control_panel": [(1, "disarmed")],
    "sun": [(1, "above_horizon")],
    "event": [],
    "scene": [],
}


def fill(copilot):
    copilot.set_home(HOME)
    keys = (each["entity_id"] for each in HOME["entities"])
    rows = {key: _STATES.get(key, _STATES.get(key.partition(".")[0], [(1, "off")])) for key in keys}
    record(copilot, 2, **{key.replace(".", "__"): each for key, each in rows.items()})
    study_behaviour(copilot.backend.services)
    return copilot


def setting_of(copilot, language="en", scope=NORA, area_id=None):
    readers = copilot.backend.services.readers(scope)
    calendar = Calendar(readers.home.time_zone, readers.now, readers[HistoryReader].start())
    return Setting(readers, readers[AskReader].names(language), calendar, language, area_id)


def about(copilot, *texts, **asker):
    """What the last of the questions is about, or its doubt."""
    turn = None
    for text in texts:
        setting = setting_of(copilot, language_of(text, "en"), **asker)
        turn = understand(text, setting, turn)
    if doubt := turn.question.doubt:
        return " ".join(
            [f"{doubt.reason}:", *doubt.words, *(f"[{each.label}]" for each in doubt.options if each.label)]
        ).strip(":")
    if not (query := turn.question.query):
        return f"({turn.question.topic})"
    return " while ".join(written(each, setting_of(copilot, **asker)) for each in (query.of, *query.while_))


def written(subject, setting):
    """Things by their names, and the rest as it is."""

    def field(name, value):
        values = [value] if not isinstance(value, list | tuple) else value
        if name in ("thing", "entity"):
            return ", ".join(
                sorted(setting.names.items[key].spoken if name == "thing" else key for key in values)
            )
        return value if name == "aspect" else f"{name}={'+'.join(map(str, values))}"

    return " ".join(field(name, value) for name, value in to_builtins(subject).items())
