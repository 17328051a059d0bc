"""What is stored about the home, and what of it can be forgotten."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

from copilot_core.history.reader import HistoryReader
from copilot_core.history.reports import ReportReader
from copilot_core.home.reader import Readers
from copilot_core.language.words import fold
from copilot_core.moods.reader import MoodReader
from copilot_core.overview.presenter import PanelPresenter
from copilot_core.times import DAY, length, merged, to_iso


class Totals(Struct):
    entities: int
    devices: int
    areas: int
    events: int
    habits: int
    preferences: int
    first_event: str | None
    last_event: str | None
    days: float
    database_bytes: int | None
    excluded_entities: int | None
    learn_days: int
    keep_days: int | None
    max_size_mb: int


class ShownPreference(Struct):
    id: str
    text: str
    at: str
    user: str | None


class Amounts(Struct):
    """What goes if it is forgotten."""

    name: str
    events: int
    habits: int


class StoredArea(Amounts):
    area_id: str
    entities: int


class StoredDevice(Amounts):
    device_id: str
    area_id: str | None
    entities: int


class StoredEntity(Amounts):
    entity_id: str
    area_id: str | None
    device_id: str | None
    first_event: str | None
    last_event: str | None
    removed: bool


class Forgettable(Struct):
    areas: list[StoredArea]
    devices: list[StoredDevice]
    entities: list[StoredEntity]


Listed = TypeVar("Listed", bound=Amounts)


class Inventory:
    def __init__(self, readers: Readers, presenter: PanelPresenter) -> None:
        self._readers, self._presenter, self._reports = readers, presenter, readers[ReportReader]
        self._home = home = readers.home
        self.entities = {**{home.refs[key]: entity for key, entity in home.entities.items()}, **home.removed}
        self.periods, self.event_count = self._reports.periods(), self._reports.total()
        # The time in which we were listening: throughout, if the client reported no coverage.
        spans = (readers[HistoryReader].coverage or merged(self.periods.values())) if self.periods else []
        self.days = round(length(spans) / DAY, 1)
        self.preferences = [
            ShownPreference(
                each.id,
                each.text or "",
                presenter.iso_time(each.at),
                each.user_id and presenter.user(each.user_id),
            )
            for each in reversed(readers[MoodReader].preferences)
        ]

    def totals(self) -> Totals:
        home, settings = self._home, self._readers.settings
        first_event, last_event = self._period(self.periods)
        return Totals(
            entities=len(home.entities),
            devices=len({entity.device_id for entity in home.entities.values()} & home.devices.keys()),
            areas=len(home.areas),
            events=self.event_count,
            habits=sum(habit.holds and not habit.automation for habit in self._presenter.habits.values()),
            preferences=len(self.preferences),
            first_event=first_event,
            last_event=last_event,
            days=self.days,
            database_bytes=self._reports.database_bytes(),
            excluded_entities=home.excluded_count,
            learn_days=settings.learn_days,
            keep_days=settings.keep_days,
            max_size_mb=settings.max_size_mb,
        )

    def forgettable(self) -> Forgettable:
        home, events = self._home, {ref: self._reports.count(ref) for ref in self.entities}
        habit_ids: dict[str, set[str]] = defaultdict(set)
        for habit in self._presenter.habits.values():
            for entity_id in habit.entity_ids:
                habit_ids[entity_id].add(habit.id)
        by_area: dict[str | None, list[int]] = defaultdict(list)
        by_device: dict[str | None, list[int]] = defaultdict(list)
        for ref, entity in self.entities.items():
            by_area[entity.area_id].append(ref)
            if device := home.devices.get(entity.device_id or ""):
                # Forgetting a device forgets its parts too.
                by_device[device.device_id].append(ref)
                by_device[device.parent_device_id].append(ref)

        def amounts(name: str, refs: Sequence[int]) -> tuple[str, int, int]:
            habits = {key for ref in refs for key in habit_ids[self.entities[ref].entity_id]}
            return name, sum(events[ref] for ref in refs), len(habits)

        areas, devices, entities = [], [], []
        for key, area in home.areas.items():
            areas.append(StoredArea(*amounts(area.name, by_area[key]), key, len(by_area[key])))
        for key, device in home.devices.items():
            if refs := by_device[key]:
                place = (key, device.area_id)
                devices.append(StoredDevice(*amounts(device.name or key, refs), *place, len(refs)))
        for ref, each in self.entities.items():
            ids, period = (each.entity_id, each.area_id, each.device_id), self._period([ref])
            entities.append(StoredEntity(*amounts(each.label, [ref]), *ids, *period, ref in home.removed))
        return Forgettable(_by_name(areas), _by_name(devices), _by_name(entities))

    def _period(self, refs: Iterable[int]) -> tuple[str | None, str | None]:
        times, zone = [at for ref in refs for at in self.periods.get(ref, ())], self._home.time_zone
        return (to_iso(min(times), zone), to_iso(max(times), zone)) if times else (None, None)


def _by_name(items: Iterable[Listed]) -> list[Listed]:
    return sorted(items, key=lambda item: fold(item.name))
