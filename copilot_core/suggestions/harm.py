"""What it costs when an automation acts and nobody wanted it, in trips to the switch."""

from copilot_core.habits.model import Action
from copilot_core.habits.rules.model import switches_off
from copilot_core.home.model import domain_of
from copilot_core.things.model import Things

_A_TRIP, _A_NUISANCE, _A_HAZARD = 1, 3, 6
# What people are in the middle of using, for as long as they are in the room.
USED_IN_THE_ROOM = frozenset({"lamp", "tv", "tv_box", "console", "speaker", "computer", "plug", "switch"})
_HOT = frozenset({"coffee_machine", "kettle", "heater"})
# These must not start with nobody beside them. The last two would only take up whatever was on last.
_NEVER_STARTED = frozenset({"oven", "hob", "microwave", "small_appliance", "sauna", "tv_box", "console"})
# Switching these off early leaves nobody in the dark.
_UNMISSED = frozenset({"fan", "purifier", "humidifier", "dehumidifier", *_HOT})


def kind_behind(things: Things, entity_id: str) -> str:
    """An entity that belongs to no thing goes by its domain."""
    if domain_of(entity_id) == "light":
        return "lamp"
    thing = things.of_entity(entity_id)
    return thing.kind if thing else domain_of(entity_id)


def miss_cost(things: Things, action: Action) -> int:
    kind = kind_behind(things, action.entity_id)
    if action.adjusts:
        return _A_TRIP
    if switches_off(action):
        return _A_TRIP if kind in _UNMISSED else _A_HAZARD if kind == "computer" else _A_NUISANCE
    if kind in _HOT:
        return _A_HAZARD
    return _A_NUISANCE if domain_of(action.entity_id) in ("media_player", "vacuum") else _A_TRIP


def is_for_people_only(things: Things, action: Action) -> bool:
    """Whether it is never suggested, however regularly it is done."""
    kind = kind_behind(things, action.entity_id)
    is_a_start = not switches_off(action) and not action.adjusts
    return is_a_start and (kind in _NEVER_STARTED or (kind == "tv" and action.state == "playing"))
