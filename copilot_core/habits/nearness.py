"""Whether a habit's trigger explains its action, or the two are only steps of one routine."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from copilot_core.habits.model import Habit, Link
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.things.model import Things

Nearness = Literal["near", "unknown", "distant", "unrelated"]

# Nobody switches a lamp or the TV because of the air, though both may follow from one visit.
_OF_THE_AIR = frozenset({"temperature", "humidity", "moisture", "carbon_dioxide", "pm25"})
_UNMOVED_BY_AIR = frozenset({"light", "media_player", "lock", "alarm_control_panel", "vacuum"})


class Position(NamedTuple):
    area_id: str | None = None
    # That of the thing that it belongs to, or else of its device.
    owner_id: str | None = None
    device_class: str | None = None


def position_of(things: Things, entity_id: str) -> Position:
    entity, thing = things.home.entities[entity_id], things.of_entity(entity_id)
    is_power = thing and any(source.entity_id == entity_id for source in thing.sources("power"))
    area_id, owner_id = (
        entity.area_id or (thing and thing.area_id),
        thing.thing_id if thing else entity.device_id,
    )
    return Position(area_id or None, owner_id, "power" if is_power else entity.device_class)


def nearness_in(things: Things, habit: Habit) -> Nearness:
    return nearness(habit, lambda entity_id: position_of(things, entity_id))


def nearness(habit: Habit, locate: Callable[[str], Position]) -> Nearness:
    """Near are the same room, the same thing, somebody's coming or going, and the clock."""
    trigger, device = habit.trigger, habit.action.entity_id
    if not isinstance(trigger, Link) or trigger.entity_id == device:
        return "near"
    if domain_of(trigger.entity_id) in PERSONAL_DOMAINS:
        return "near"
    one, other = locate(trigger.entity_id), locate(device)
    if one.device_class in _OF_THE_AIR and domain_of(device) in _UNMOVED_BY_AIR:
        return "unrelated"
    if any(ours and ours == theirs for ours, theirs in zip(one[:2], other[:2], strict=True)):
        return "near"
    return "distant" if one.area_id and other.area_id else "unknown"
