"""The headings under which things are listed, with what people ask about most at the top."""

from typing import Literal

from copilot_core.things.kinds import kinds

ThingCategory = Literal[
    "appliances", "climate", "energy", "rooms", "media", "people", "lights", "openings", "sensors", "other"
]

# By kind, or else by its group, so that a new kind needs no entry.
_MEMBERS: dict[ThingCategory, str] = {
    "appliances": "appliance machine",
    "climate": "climate heating cooling water_heater humidifier dehumidifier purifier fan",
    "energy": "supply electricity gas water car car_charger",
    "rooms": "room outdoors weather",
    "media": "tv tv_box console speaker computer printer server router internet",
    "people": "household person phone",
    "lights": "lamp",
    "openings": "door window contact blind gate lock doorbell",
    "sensors": "room_sensor motion_sensor leak_sensor smoke_alarm camera alarm",
}
_CATEGORIES = {member: category for category, members in _MEMBERS.items() for member in members.split()}


def category_of(kind: str) -> ThingCategory:
    return _CATEGORIES.get(kind) or _CATEGORIES.get(kinds()[kind].group, "other")
