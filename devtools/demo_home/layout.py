"""The demo home's floors, rooms and things."""

from dataclasses import dataclass
from typing import Final

DOMAIN: Final = "demo_home"
# Each floor's rooms, with their icons.
FLOORS: Final = {
    "Ground floor": {"Hallway": "door", "Kitchen": "stove", "Living room": "sofa", "Garden": "flower"},
    "Upstairs": {"Bedroom": "bed", "Bathroom": "shower", "Office": "desk"},
}
PEOPLE: Final = ("Alex", "Sam")


@dataclass(frozen=True)
class Thing:
    entity_id: str
    name: str
    area: str
    device_class: str | None = None
    unit: str | None = None
    state: str = "off"
    # The name of the device that it is part of, unless it is one itself.
    part_of: str | None = None


THINGS: Final = (
    Thing("light.hallway", "Hallway light", "Hallway"),
    Thing("binary_sensor.hallway_motion", "Hallway motion", "Hallway", "motion"),
    Thing("sensor.hallway_illuminance", "Hallway illuminance", "Hallway", "illuminance", "lx", "0"),
    Thing("binary_sensor.front_door", "Front door", "Hallway", "door"),
    Thing("light.kitchen", "Kitchen light", "Kitchen"),
    Thing("binary_sensor.kitchen_motion", "Kitchen motion", "Kitchen", "motion"),
    Thing("binary_sensor.fridge_door", "Fridge door", "Kitchen", "door"),
    Thing("switch.coffee_machine", "Coffee machine", "Kitchen", "outlet"),
    Thing("sensor.coffee_machine_power", "Power", "Kitchen", "power", "W", "0", part_of="Coffee machine"),
    Thing("switch.dishwasher", "Dishwasher", "Kitchen", "outlet"),
    Thing("media_player.tv", "TV", "Living room", "tv"),
    Thing("light.floor_lamp", "Floor lamp", "Living room"),
    Thing("light.living_room_ceiling", "Living room ceiling light", "Living room"),
    Thing("cover.living_room_blinds", "Living room blinds", "Living room", "blind", state="open"),
    Thing(
        "sensor.living_room_temperature", "Living room temperature", "Living room", "temperature", "°C", "20"
    ),
    Thing("light.porch", "Porch light", "Garden"),
    Thing("sensor.outdoor_temperature", "Outdoor temperature", "Garden", "temperature", "°C", "10"),
    Thing("binary_sensor.letterbox", "Letterbox", "Garden", "opening"),
    Thing("light.bedside_lamp", "Bedside lamp", "Bedroom"),
    Thing("cover.bedroom_blinds", "Bedroom blinds", "Bedroom", "blind", state="closed"),
    Thing("binary_sensor.bedroom_window", "Bedroom window", "Bedroom", "window"),
    Thing("light.bathroom", "Bathroom light", "Bathroom"),
    Thing("switch.bathroom_fan", "Bathroom fan", "Bathroom"),
    Thing("switch.towel_rail", "Towel rail", "Bathroom", "outlet"),
    Thing("sensor.bathroom_humidity", "Bathroom humidity", "Bathroom", "humidity", "%", "50"),
    Thing("switch.office_monitor", "Office monitor", "Office", "outlet"),
    Thing("light.desk_lamp", "Desk lamp", "Office"),
)
