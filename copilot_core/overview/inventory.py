"""What is stored about the home, and what of it can be forgotten."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from copilot_core.history.extent import count_events, periods
from copilot_core.history.store import EventStore
from copilot_core.home.registry import Entry
from copilot_core.home.settings import Settings
from copilot_core.home.store import HomeStore
from copilot_core.json_object import Json
from copilot_core.language.words import fold
from copilot_core.moods.lessons import LessonStore
from copilot_core.overview.sight import Sight
from copilot_core.storage.database import Storage
from copilot_core.times import DAY, Span, merged, to_iso


class Inventory:
    def __init__(
        self, sight: Sight, storage: Storage, homes: HomeStore, events: EventStore, lessons: LessonStore
    ) -> None:
        self._sight, self._storage, self._events, self._lessons = sight, storage, events, lessons
        self._all = homes.registry.directory.by_ref
        self.entries = {ref: entry for ref, entry in self._all.items() if self._shows(entry)}
        self.periods = {ref: period for ref, period in periods(storage).items() if ref in self.entries}

    @cached_property
    def event_count(self) -> int:
        """Counting rows is slow, so whichever is fewer is counted: the shown entities or the others."""
        others = self._all.keys() - self.entries.keys()
        if len(others) < len(self.entries):
            return self._events.count - sum(count_events(self._storage, ref) for ref in others)
        return sum(count_events(self._storage, ref) for ref in self.entries)

    @cached_property
    def days(self) -> float:
        """The time in which we were listening: throughout, if the client reported no coverage."""
        spans = (self._events.coverage.of_any() or merged(self.periods.values())) if self.periods else []
        return round(sum(end - start for start, end in spans) / DAY, 1)

    @cached_property
    def preferences(self) -> list[Json]:
        words = self._sight.words
        return [
            {
                "id": lesson.id,
                "text": lesson.text,
                "at": words.time(lesson.at),
                "user": words.user(lesson.user_id) if lesson.user_id else None,
            }
            for lesson in reversed(self._lessons.preferences)
            if self._sight.view.sees((), lesson.user_id) and self.entries.keys() >= set(lesson.refs)
        ]

    def totals(self, settings: Settings) -> Json:
        sight, present = self._sight, [e.entity for e in self.entries.values() if e.status == "present"]
        excluded = sum(entry.status == "hidden" for entry in self._all.values())
        return {
            "entities": len(present),
            "devices": len({entity.device_id for entity in present} & sight.home.devices.keys()),
            "areas": len(sight.view.areas),
            "events": self.event_count,
            "habits": sum(habit.holds for habit in sight.habits.values()),
            "preferences": len(self.preferences),
            **self._period(list(self.periods.values())),
            "days": self.days,
            "database_bytes": self._storage.used_bytes() if sight.sees_everything else None,
            "excluded_entities": excluded if sight.sees_everything else None,
            "learn_days": settings.learn_days,
            "keep_days": settings.keep_days,
            "max_size_mb": settings.max_size_mb,
        }

    def forgettable(self) -> Json:
        sight = self._sight
        events = {ref: count_events(self._storage, ref) for ref in self.entries}
        habit_ids: dict[str, set[str]] = defaultdict(set)
        for habit in sight.habits.values():
            for entity_id in habit.entity_ids:
                habit_ids[entity_id].add(habit.id)
        by_area: dict[str | None, list[Entry]] = defaultdict(list)
        by_device: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in self.entries.values():
            by_area[entry.entity.area_id].append(entry)
            if device := sight.home.devices.get(entry.entity.device_id or ""):
                # Forgetting a device forgets its parts too.
                by_device[device.device_id].append(entry)
                by_device[device.parent_device_id].append(entry)

        def amounts(entries: Sequence[Entry]) -> Json:
            habits = {key for entry in entries for key in habit_ids[entry.entity.entity_id]}
            return {"events": sum(events[entry.ref] for entry in entries), "habits": len(habits)}

        return {
            "areas": _by_name(
                {"area_id": key, "name": area.name, "entities": len(by_area[key]), **amounts(by_area[key])}
                for key, area in sight.view.areas.items()
            ),
            "devices": _by_name(
                {
                    "device_id": key,
                    "name": device.name or key,
                    "area_id": device.area_id if device.area_id in sight.view.areas else None,
                    "entities": len(by_device[key]),
                    **amounts(by_device[key]),
                }
                for key, device in sight.home.devices.items()
                if by_device[key]
            ),
            "entities": _by_name(self._entity(entry) | amounts([entry]) for entry in self.entries.values()),
        }

    def _entity(self, entry: Entry) -> Json:
        entity = entry.entity
        return {
            "entity_id": entity.entity_id,
            "name": entity.label,
            "area_id": entity.area_id,
            "device_id": entity.device_id,
            **self._period([self.periods[entry.ref]] if entry.ref in self.periods else []),
            "removed": entry.status == "removed",
        }

    def _period(self, spans: Sequence[Span]) -> Json:
        if not spans:
            return {"first_event": None, "last_event": None}
        zone = self._sight.home.time_zone
        starts, ends = zip(*spans, strict=True)
        return {"first_event": to_iso(min(starts), zone), "last_event": to_iso(max(ends), zone)}

    def _shows(self, entry: Entry) -> bool:
        if entry.status == "removed":
            return self._sight.sees_everything
        return entry.status == "present" and self._sight.view.sees([entry.entity.entity_id])


def _by_name(items: Iterable[Json]) -> list[Json]:
    return sorted(items, key=lambda item: fold(item["name"]))
