"""What can be seen of a place right now: what is in use, who is home, and where something moves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property

from copilot_core.history.reader import HistoryReader
from copilot_core.history.timeline import Mark
from copilot_core.home.day_parts import day_part
from copilot_core.home.model import Area, Zone
from copilot_core.home.reader import Readers
from copilot_core.language.tokens import concept_keys
from copilot_core.things.household import is_anybody_home, is_by_hand
from copilot_core.things.model import Thing
from copilot_core.things.notable import main_entity
from copilot_core.things.reader import ThingReader
from copilot_core.things.use import is_in_use, is_mode, operation_of
from copilot_core.things.words import keys_of, name_words
from copilot_core.times import DAY, HOUR, MINUTE, Micros, to_datetime

_RECENT_MOTION = 10 * MINUTE
_WAKING_MOTION = 20 * MINUTE
# Without trackers, a dark house in which nothing has stirred for this long is more likely empty than asleep.
_SINCE_BEDTIME = 10 * HOUR
# Fewer movements may be a neighbour who waters the plants.
_FEWEST_IN_AN_EVENING = 4
_SEEN_AT_NIGHT = frozenset({"lamp", "tv", "tv_box", "console", "speaker"})
# After this long without any event, the last states say nothing of the present.
_STALE_AFTER = 2 * DAY
_SLEEPING_PLACES = frozenset({"bedroom", "nursery"})
# An asker who is shown only some entities must see this many things, of an area and of more than one.
_FEWEST_IN_AN_AREA, _FEWEST_IN_A_ZONE = 2, 5


@dataclass(frozen=True)
class PlaceState:
    time: datetime
    # Whether there is enough to go by. If not, all else is empty.
    is_seen: bool = False
    # The entities that stand for the things in use, and the modes that are on.
    in_use: tuple[str, ...] = ()
    # How often motion began lately, and whether there was any in a longer while.
    movements: int = 0
    is_still: bool = False
    # All its lamps and screens are seen, and none is on.
    is_dark: bool = False
    # None where we cannot tell.
    is_anybody_home: bool | None = None
    was_anybody_about: bool = False
    has_beds: bool = False


class PlaceReader:
    """Reads each thing once, however many places are asked about.

    Finding runs in a power is slow, so it is done only for the entities for which `matters` holds.
    """

    def __init__(self, readers: Readers, matters: Callable[[str], bool] = bool) -> None:
        self._matters = matters
        self._readers, self._history = readers, readers[HistoryReader]
        self._home, self._things, self._now = readers.home, readers[ThingReader].things, readers.now
        self._uses: dict[str, bool | None] = {}
        self._changes = cache(self._changes_within)

    def state(self, place: Zone | Area | None) -> PlaceState:
        """Of that place, or with None of the whole home."""
        home, now, time = self._home, self._now, to_datetime(self._now, self._home.time_zone)
        if now - self._history.start_of_last(0, now) > _STALE_AFTER + DAY:
            return PlaceState(time)
        area_ids = None if place is None else place.area_ids if isinstance(place, Zone) else (place.area_id,)
        inside = [thing for thing in self._things if area_ids is None or thing.area_id in area_ids]
        known = [thing for thing in inside if self._use(thing) is not None]
        sensors = [
            key for key in self._motion_sensors(inside) if self._history.current_state(key) in ("on", "off")
        ]
        sees_all = home.scope.entity_ids is None
        if not sees_all and len(known) < (
            _FEWEST_IN_AN_AREA if isinstance(place, Area) else _FEWEST_IN_A_ZONE
        ):
            return PlaceState(time)
        changes = [change for key in sensors for change in self._changes(key, _WAKING_MOTION)]
        is_still = not (changes or any(map(self._is_moving, sensors)))
        # A dishwasher that starts by its timer wakes nobody.
        is_unattended = is_still and day_part(time.hour) == "night"
        used = [t for t in known if self._use(t) and not (is_unattended and operation_of(t) == "started")]
        lamps = [thing for thing in known if self._keeps_awake(thing)]
        is_dark = sees_all and bool(lamps or sensors) and not any(map(self._use, lamps))
        rooms = (thing.name or "" for thing in inside if thing.kind == "room")
        return PlaceState(
            time,
            is_seen=True,
            in_use=(*filter(None, map(main_entity, used)), *self._modes(place)),
            movements=sum(change.state == "on" and now - change.at < _RECENT_MOTION for change in changes),
            is_still=is_still,
            is_dark=is_dark,
            is_anybody_home=self._is_anybody_home,
            was_anybody_about=is_dark and is_still and self._was_anybody_about,
            has_beds=place is None or any(concept_keys(name, "places") & _SLEEPING_PLACES for name in rooms),
        )

    def _use(self, thing: Thing) -> bool | None:
        if not thing.parts or not thing.sources("running"):
            return None
        if thing.thing_id not in self._uses:
            is_quick = all(source.phases for source in thing.sources("running"))
            is_read = is_quick or self._keeps_awake(thing) or self._matters(main_entity(thing) or "")
            self._uses[thing.thing_id] = is_in_use(self._readers, thing) if is_read else None
        return self._uses[thing.thing_id]

    def _changes_within(self, entity_id: str, duration: Micros) -> list[Mark]:
        return self._history.timeline(entity_id, (self._now - duration, self._now + MINUTE)).changes()

    def _modes(self, place: Zone | Area | None) -> list[str]:
        keys = sorted(self._home.entity_ids_of(place) if place else self._home.entities)
        return [
            key for key in keys if is_mode(self._things, key) and self._history.current_state(key) == "on"
        ]

    def _motion_sensors(self, things: Iterable[Thing]) -> list[str]:
        """The rooms' own, and those that have no area."""
        rooms = (t for t in things if t.kind == "room" or not (t.area_id or self._is_outdoors(t)))
        return list(dict.fromkeys(source.entity_id for room in rooms for source in room.sources("occupied")))

    def _is_moving(self, entity_id: str) -> bool:
        """A presence sensor stays on over a sleeper; a motion sensor does not."""
        is_motion = self._home.entities[entity_id].device_class == "motion"
        return is_motion and self._history.current_state(entity_id) == "on"

    def _keeps_awake(self, thing: Thing) -> bool:
        """A porch light or a night light burns while people sleep."""
        if thing.kind not in _SEEN_AT_NIGHT or self._is_outdoors(thing):
            return False
        return "night" not in concept_keys(thing.name or thing.parts[0].name, "times")

    def _is_outdoors(self, thing: Thing) -> bool:
        if thing.area_id:
            return not self._things.room(thing.area_id)
        return any("outdoors" in keys_of(name_words(thing.name or part.name)) for part in thing.parts[:1])

    @cached_property
    def _is_anybody_home(self) -> bool | None:
        return is_anybody_home(self._readers)

    @cached_property
    def _was_anybody_about(self) -> bool:
        """Anywhere in the home."""
        if sensors := self._motion_sensors(self._things):
            starts = (c.state == "on" for key in sensors for c in self._changes(key, _SINCE_BEDTIME))
            return sum(starts) >= _FEWEST_IN_AN_EVENING
        lamps = filter(None, (main_entity(thing) for thing in self._things if self._keeps_awake(thing)))
        changes = (change for key in lamps for change in self._changes(key, _SINCE_BEDTIME))
        return any(is_by_hand(self._history, change.cause) is not False for change in changes)
