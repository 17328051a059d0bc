"""The demo home's floors, rooms, people and devices."""

from typing import Final

from .equipment import APPLIANCES, HEATING, METERS, NETWORK
from .specs import Device, EntitySpec, battery, firmware, measurement, power, temperature

DOMAIN: Final = "demo_home"
# Each floor's rooms, with their icons.
FLOORS: Final = {
    "Ground floor": {
        "Hallway": "door",
        "Kitchen": "stove",
        "Living room": "sofa",
        "Garden": "flower",
        "Utility room": "washing-machine",
        "Garage": "garage",
    },
    "Upstairs": {"Bedroom": "bed", "Bathroom": "shower", "Office": "desk"},
}
# The areas' own sensors of temperature and of humidity. The other rooms leave it to be guessed.
AREA_SENSORS: Final = {
    "Living room": ("sensor.living_room_temperature", None),
    "Bedroom": ("sensor.lywsd03mmc_7c1e_temperature", "sensor.lywsd03mmc_7c1e_humidity"),
}
PEOPLE: Final = ("Alex", "Sam")

_BULB: Final = ("IKEA of Sweden", "TRADFRI bulb E27 WW 806lm")
_LAMP: Final = ("Signify Netherlands B.V.", "Hue white lamp")
_MOTION: Final = ("Aqara", "Motion sensor P1")
_CONTACT: Final = ("Aqara", "Door and window sensor")
_OUTLET: Final = ("IKEA of Sweden", "TRETAKT Smart plug")
_BLIND: Final = ("IKEA of Sweden", "FYRTUR block-out roller blind")
_CLIMATE_SENSOR: Final = ("SONOFF", "SNZB-02P")


def _of_class(entity_id: str, device_class: str, state: str = "off") -> EntitySpec:
    return EntitySpec(entity_id, device_class=device_class, state=state)


_ROOM_DEVICES: Final = (
    Device("Hallway light", "Hallway", *_BULB, EntitySpec("light.hallway")),
    Device(
        "Hallway motion",
        "Hallway",
        *_MOTION,
        _of_class("binary_sensor.hallway_motion", "motion"),
        battery("sensor.hallway_motion_battery"),
    ),
    Device(
        "Hallway illuminance",
        "Hallway",
        "Xiaomi",
        "GZCGQ01LM",
        measurement("sensor.hallway_illuminance", None, "illuminance", "lx"),
    ),
    Device(
        "Front door",
        "Hallway",
        *_CONTACT,
        _of_class("binary_sensor.front_door", "door"),
        battery("sensor.front_door_battery"),
    ),
    Device("Kitchen light", "Kitchen", *_BULB, EntitySpec("light.kitchen")),
    Device("Kitchen motion", "Kitchen", *_MOTION, _of_class("binary_sensor.kitchen_motion", "motion")),
    Device("Fridge door", "Kitchen", *_CONTACT, _of_class("binary_sensor.fridge_door", "door")),
    Device(
        "Coffee machine",
        "Kitchen",
        "Shelly",
        "Plus Plug S",
        _of_class("switch.coffee_machine", "outlet"),
        power("sensor.coffee_machine_power"),
    ),
    Device("TV", "Living room", "LG Electronics", "OLED55C26LB", _of_class("media_player.tv", "tv")),
    Device("Floor lamp", "Living room", *_LAMP, EntitySpec("light.floor_lamp")),
    Device("Living room ceiling light", "Living room", *_BULB, EntitySpec("light.living_room_ceiling")),
    Device(
        "Living room blinds", "Living room", *_BLIND, _of_class("cover.living_room_blinds", "blind", "open")
    ),
    Device(
        "Living room temperature",
        "Living room",
        *_CLIMATE_SENSOR,
        temperature("sensor.living_room_temperature", None),
    ),
    Device(
        "Patio Door",
        "Living room",
        "IKEA of Sweden",
        "PARASOLL Door/Window Sensor",
        EntitySpec("binary_sensor.patio_door_door", "Door", "door"),
        battery("sensor.patio_door_battery"),
        firmware("update.patio_door_firmware", "1.0.19"),
    ),
    Device("Porch light", "Garden", *_LAMP, EntitySpec("light.porch")),
    Device(
        "Outdoor temperature",
        "Garden",
        *_CLIMATE_SENSOR,
        temperature("sensor.outdoor_temperature", None, "10"),
    ),
    Device("Letterbox", "Garden", *_CONTACT, _of_class("binary_sensor.letterbox", "opening")),
    Device(
        "Herb bed",
        "Garden",
        "Third Reality",
        "3RSM0147Z",
        measurement("sensor.herb_bed_moisture", "Moisture", "moisture", "%", "40"),
        battery("sensor.herb_bed_battery"),
    ),
    Device(
        "0x00158d0004a7c3f2",
        "Garage",
        "LUMI",
        "lumi.weather",
        temperature("sensor.0x00158d0004a7c3f2_temperature", state="14"),
    ),
    Device("Bedside lamp", "Bedroom", *_LAMP, EntitySpec("light.bedside_lamp")),
    Device("Bedroom blinds", "Bedroom", *_BLIND, _of_class("cover.bedroom_blinds", "blind", "closed")),
    Device("Bedroom window", "Bedroom", *_CONTACT, _of_class("binary_sensor.bedroom_window", "window")),
    Device(
        "LYWSD03MMC 7C1E",
        "Bedroom",
        "Xiaomi",
        "LYWSD03MMC",
        temperature("sensor.lywsd03mmc_7c1e_temperature", state="18"),
        measurement("sensor.lywsd03mmc_7c1e_humidity", "Humidity", "humidity", "%", "50"),
        battery("sensor.lywsd03mmc_7c1e_battery"),
    ),
    Device("Bathroom light", "Bathroom", *_BULB, EntitySpec("light.bathroom")),
    Device("Bathroom fan", "Bathroom", "SONOFF", "ZBMINIL2", EntitySpec("switch.bathroom_fan")),
    Device("Towel rail", "Bathroom", *_OUTLET, _of_class("switch.towel_rail", "outlet")),
    Device(
        "Bathroom humidity",
        "Bathroom",
        *_CLIMATE_SENSOR,
        measurement("sensor.bathroom_humidity", None, "humidity", "%", "50"),
    ),
    Device("Office monitor", "Office", *_OUTLET, _of_class("switch.office_monitor", "outlet")),
    Device("Desk lamp", "Office", *_LAMP, EntitySpec("light.desk_lamp")),
)
DEVICES: Final = (*_ROOM_DEVICES, *APPLIANCES, *HEATING, *METERS, *NETWORK)
ENTITIES: Final = {spec.entity_id: spec for device in DEVICES for spec in device.entities}
