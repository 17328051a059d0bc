"""Habits and zones, as lists."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from copilot_core.errors import UnknownNameError
from copilot_core.habits.model import Habit, HabitKind, HabitStatus
from copilot_core.home.model import Area, Zone
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ScopedHome
from copilot_core.inputs import EntityId, Limit, Name, Offset, Text
from copilot_core.language.wording import Locale
from copilot_core.language.words import fold, words
from copilot_core.overview.presenter import ListedHabit, PanelPresenter


class ListHabits(Locale):
    status: HabitStatus | None = None
    kind: HabitKind | None = None
    entity_id: EntityId | None = None
    zone_id: Name | None = None
    area_id: Name | None = None
    text: Text = ""
    limit: Limit = 20
    offset: Offset = 0


class HabitList(Struct):
    habits: list[ListedHabit]
    total: int
    counts: dict[HabitStatus, int]


class ListedZone(Struct):
    zone_id: str
    name: str
    kind: Literal["floor", "custom"]
    areas: list[str]


class ListedArea(Struct):
    area_id: str
    name: str
    floor_id: str | None
    entities: int


class ZoneList(Struct):
    zones: list[ListedZone]
    areas: list[ListedArea]


def list_habits(readers: Readers, wanted: ListHabits) -> HabitList:
    """The habits that pass the filters, strongest first."""
    home, presenter = readers.home, PanelPresenter(readers, wanted)
    habits = list(presenter.habits.values())
    if wanted.kind:
        habits = [habit for habit in habits if habit.kind == wanted.kind]
    if wanted.entity_id:
        entity = home.entity(wanted.entity_id)
        habits = [habit for habit in habits if entity.entity_id in habit.entity_ids]
    for place in _places(home, wanted):
        inside = home.entity_ids_of(place)
        habits = [habit for habit in habits if habit.entity_ids & inside]
    if sought := words(wanted.text):
        habits = [habit for habit in habits if all(map(_searched(presenter, habit).__contains__, sought))]
    counts = Counter(habit.status for habit in habits)
    habits = [habit for habit in habits if wanted.status in (None, habit.status)]
    page = list(map(presenter.listed, habits[wanted.offset :][: wanted.limit]))
    return HabitList(page, len(habits), {status: counts[status] for status in get_args(HabitStatus)})


def list_zones(readers: Readers, _: Locale) -> ZoneList:
    """The floors, the zones that users made, and the areas."""
    home = readers.home
    zones = sorted(home.zones.values(), key=lambda zone: (zone.kind != "floor", fold(zone.name)))
    areas = sorted(home.areas.values(), key=lambda area: fold(area.name))
    return ZoneList(
        [ListedZone(zone.zone_id, zone.name, zone.kind, list(zone.area_ids)) for zone in zones],
        [ListedArea(area.area_id, area.name, area.floor_id, len(home.entity_ids_of(area))) for area in areas],
    )


def _places(home: ScopedHome, wanted: ListHabits) -> Iterator[Zone | Area]:
    if wanted.zone_id:
        yield home.place(wanted.zone_id)
    # `zone_id` takes an area too, but only if no zone has that id or name.
    if wanted.area_id:
        if wanted.area_id not in home.areas:
            raise UnknownNameError("area", wanted.area_id, home.areas)
        yield home.areas[wanted.area_id]


def _searched(presenter: PanelPresenter, habit: Habit) -> str:
    areas = filter(None, map(presenter.home.area_of, habit.entity_ids))
    labels = (presenter.home.entities[key].label for key in habit.entity_ids)
    return fold(" ".join([presenter.rule(habit), *labels, *(area.name for area in areas)]))
