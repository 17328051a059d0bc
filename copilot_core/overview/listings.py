"""Habits and zones, as lists."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, get_args

from copilot_core import validation as v
from copilot_core.errors import UnknownNameError
from copilot_core.habits.model import Habit, Status
from copilot_core.home.model import Area, Zone
from copilot_core.home.scope import View
from copilot_core.language.words import fold, words
from copilot_core.overview.sight import Sight


@dataclass(frozen=True)
class HabitFilter:
    status: str | None = None
    kind: str | None = None
    entity_id: str | None = None
    zone_id: str | None = None
    area_id: str | None = None
    text: str = ""
    limit: int = 20
    offset: int = 0


HABIT_FIELDS = {
    "status": v.one_of(*get_args(Status)),
    "kind": v.one_of("sequence", "routine"),
    "entity_id": v.entity_id,
    "zone_id": v.name,
    "area_id": v.name,
    "text": v.text,
    "limit": v.whole_number(1, 100),
    "offset": v.whole_number(0, 10**6),
}
HABIT_FILTER = v.built(HabitFilter, v.record({}, HABIT_FIELDS))


def list_habits(sight: Sight, wanted: HabitFilter) -> dict[str, Any]:
    view, habits = sight.view, list(sight.habits.values())
    if wanted.kind:
        habits = [habit for habit in habits if habit.kind == wanted.kind]
    if wanted.entity_id:
        entity = view.entity(wanted.entity_id)
        habits = [habit for habit in habits if entity.entity_id in habit.entity_ids]
    for place in _places(view, wanted):
        inside = view.entity_ids_in(place)
        habits = [habit for habit in habits if habit.entity_ids & inside]
    if sought := words(wanted.text):
        habits = [habit for habit in habits if all(map(_searched(sight, habit).__contains__, sought))]
    counts = Counter(habit.status for habit in habits)
    habits = [habit for habit in habits if wanted.status in (None, habit.status)]
    return {
        "total": len(habits),
        "counts": {status: counts[status] for status in get_args(Status)},
        "habits": list(map(sight.habit, habits[wanted.offset : wanted.offset + wanted.limit])),
    }


def list_zones(view: View) -> dict[str, Any]:
    return {
        "zones": [
            {
                "zone_id": zone.zone_id,
                "name": zone.name,
                "kind": zone.kind,
                "areas": [area_id for area_id in zone.area_ids if area_id in view.areas],
            }
            for zone in sorted(view.zones.values(), key=lambda zone: (zone.kind != "floor", fold(zone.name)))
        ],
        "areas": [
            {
                "area_id": area.area_id,
                "name": area.name,
                "floor_id": area.floor_id,
                "entities": len(view.entity_ids_in(area)),
            }
            for area in sorted(view.areas.values(), key=lambda area: fold(area.name))
        ],
    }


def _places(view: View, wanted: HabitFilter) -> Iterator[Zone | Area]:
    if wanted.zone_id:
        yield view.place(wanted.zone_id)
    # `zone_id` takes an area too, but only if no zone has that id or name.
    if wanted.area_id:
        if wanted.area_id not in view.areas:
            raise UnknownNameError("area", wanted.area_id, view.areas)
        yield view.areas[wanted.area_id]


def _searched(sight: Sight, habit: Habit) -> str:
    areas = filter(None, map(sight.home.area_of, habit.entity_ids))
    return fold(" ".join([sight.words.rule(habit), *(area.name for area in areas)]))
