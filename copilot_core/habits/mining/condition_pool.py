"""Which entities may serve as a habit's condition."""

import math
from collections import defaultdict
from collections.abc import Collection

from copilot_core.habits.observations import NumericTrack, Observations, StateTrack
from copilot_core.habits.replay import SUN
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import domain_of

# Their states describe Home Assistant, not the home.
NOT_ABOUT_THE_HOME = frozenset({"automation", "scene", "script", "update", "zone"})
_HOME_WIDE_DOMAINS = frozenset(
    {"alarm_control_panel", "calendar", "input_boolean", "input_select", "media_player", "schedule"}
)
_MOST_ENTITIES = 24
_MOST_STATES = 16
# A far-fetched condition needs this many more nats than an obvious one.
_OBVIOUS, _LIKELY, _PLAUSIBLE, _FAR_FETCHED = 0.0, 0.5, 1.0, 3.0

AnyTrack = StateTrack | NumericTrack


class ConditionPool:
    def __init__(self, observations: Observations, duplicates: Collection[str]) -> None:
        self._position_of = observations.position_of
        usable: list[AnyTrack] = [
            track
            for entity_id, track in sorted(observations.tracks.items())
            if entity_id not in duplicates
            and domain_of(entity_id) not in NOT_ABOUT_THE_HOME | PRESS_DOMAINS
            and 1 < len(track.states) <= _MOST_STATES
        ]
        usable += [track for _, track in sorted(observations.numbers.items())]
        self._by_area: dict[str | None, list[AnyTrack]] = defaultdict(list)
        for track in usable:
            self._by_area[track.area_id].append(track)
        self._home_wide = [track for track in usable if _remoteness(track, ()) < _FAR_FETCHED]

    def around(self, entity_ids: Collection[str]) -> list[tuple[AnyTrack, float]]:
        """The tracks worth trying for a habit of these entities, each with the nats that trying it costs."""
        areas = sorted({area for e in entity_ids if (area := self._position_of(e).area_id)})
        nearby = [
            track for area in (*areas, None) for track in self._by_area.get(area, ())[: 4 * _MOST_ENTITIES]
        ]
        tracks = {t.entity_id: t for t in (*nearby, *self._home_wide) if t.entity_id not in entity_ids}
        ranked = sorted(((t, _remoteness(t, areas)) for t in tracks.values()), key=lambda pair: pair[1])
        ranked = ranked[:_MOST_ENTITIES]
        costs = [cost for _, cost in ranked]
        return [(track, cost + math.log(costs.count(cost))) for track, cost in ranked]


def _remoteness(track: AnyTrack, areas: Collection[str]) -> float:
    domain, in_the_room = domain_of(track.entity_id), track.area_id in areas
    light_level = track.device_class == "illuminance"
    if domain == "person" or track.entity_id == SUN or (light_level and in_the_room):
        return _OBVIOUS
    if light_level:
        return _LIKELY
    return _PLAUSIBLE if in_the_room or domain in _HOME_WIDE_DOMAINS else _FAR_FETCHED
