"""What can be seen of a place right now: what is in use, who is home, and where something moves."""

from dataclasses import dataclass
from datetime import datetime

from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import State, has_value
from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import Area, Entity, Zone
from copilot_core.language.tokens import concept_keys
from copilot_core.times import DAY, MINUTE, to_datetime

_IN_USE = {
    **dict.fromkeys(("light", "switch", "fan", "input_boolean"), ("on",)),
    "media_player": ("on", "playing", "paused", "buffering"),
    "vacuum": ("cleaning",),
}
_RECENT_MOTION = 10 * MINUTE
_WAKING_MOTION = 20 * MINUTE
_RECENT_CHANGES = 12
_SEEN_AT_NIGHT = frozenset({"light", "tv"})
# After this long without any event, the last states say nothing of the present.
_STALE_AFTER = 2 * DAY
_SLEEPING_PLACES = frozenset({"bedroom", "nursery"})


def is_in_use(domain: str, state: State | None) -> bool:
    return state in _IN_USE.get(domain, ())


@dataclass(frozen=True)
class PlaceState:
    time: datetime
    # Of the entities that could be in use or moving, and whose state is known.
    states: dict[str, State]
    in_use: tuple[Entity, ...]
    # How often motion began lately, and whether there was any in a longer while.
    movements: int
    is_still: bool
    is_lit: bool
    # None where we cannot tell.
    is_anybody_home: bool | None
    has_beds: bool


def read_place_state(history: HistoryReader, place: Zone | Area | None) -> PlaceState:
    """Of that place, or with None of the whole home."""
    home, moment = history.home, history.now
    wanted = home.entity_ids_of(place) if place else home.entities.keys()
    if moment - history.start_of_last(0, moment) > _STALE_AFTER + DAY:
        return PlaceState(to_datetime(moment, home.time_zone), {}, (), 0, True, False, None, False)
    states: dict[str, State] = {}
    in_use = []
    movements, is_still, is_lit = 0, True, False
    for entity in (home.entities[key] for key in sorted(wanted)):
        senses_motion = entity.domain == "binary_sensor" and "motion" in (k.key for k in kinds_of(entity))
        is_relevant = senses_motion or entity.domain in (*_IN_USE, "cover")
        if not is_relevant or entity.category or entity.entity_id in home.group_ids:
            continue
        if (state := history.current_state(entity.entity_id)) is None or not has_value(state):
            continue
        states[entity.entity_id] = state
        # Many a lamp hangs on a relay or a smart plug.
        if is_in_use(entity.domain, state):
            in_use.append(entity)
            is_named_a_light = bool(concept_keys(entity.label, "kinds") & _SEEN_AT_NIGHT)
            is_lit |= entity.domain in ("light", "media_player") or is_named_a_light
        if senses_motion:
            changes = history.last_changes(entity.entity_id, _RECENT_CHANGES)
            movements += sum(
                change.state == "on" and moment - change.at < _RECENT_MOTION for change in changes
            )
            # A presence sensor stays on over a sleeper; a motion sensor does not.
            is_moving = state == "on" and entity.device_class == "motion"
            is_still &= not is_moving and all(moment - change.at > _WAKING_MOTION for change in changes)
    areas = {area for key in wanted if (area := home.area_of(key))}
    has_beds = place is None or any(concept_keys(area.name, "places") & _SLEEPING_PLACES for area in areas)
    time, is_anybody_home = to_datetime(moment, home.time_zone), _is_anybody_home(history)
    return PlaceState(time, states, tuple(in_use), movements, is_still, is_lit, is_anybody_home, has_beds)


def _is_anybody_home(history: HistoryReader) -> bool | None:
    states = {
        history.current_state(e.entity_id) for e in history.home.personal_entities if e.domain == "person"
    }
    if "home" in states:
        return True
    return False if states == {"not_home"} and not history.home.hides_people else None
