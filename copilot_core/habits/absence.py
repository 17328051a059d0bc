"""When nobody was home for a day or more."""

from dataclasses import dataclass

import numpy as np

from copilot_core.arrays import SpanArray
from copilot_core.habits.clock import WallClock
from copilot_core.habits.observations import Actor, Observations, StateTrack, Times
from copilot_core.habits.operated import is_operated, rows_in
from copilot_core.home.model import domain_of
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

SHORTEST_ABSENCE_SECONDS = 20 * HOUR_SECONDS
# An absence starts this much later, so that what people do on leaving is still learned.
_LEAVING_SECONDS = HOUR_SECONDS
_PRESENCE_CLASSES = frozenset({"motion", "occupancy", "presence", "door", "garage_door", "opening", "window"})
# Shares of a usual day's activity. Trackers miss guests and children, so a busy house overrules them.
_EMPTY_SHARE = 0.1
_OCCUPIED_SHARE = 0.5
# With fewer signs of life than this, a skipped habit cannot be told from an empty house.
_FEWEST_DAILY_SIGNS = 8
_FEWEST_WITNESSES = 2
_WHOLE_DAY_SHARE = 0.75
_MAYBE_PEOPLE = (Actor.HAND, Actor.UNKNOWN)


@dataclass(frozen=True)
class Absence:
    spans: SpanArray
    # False where it is only inferred from a quiet house.
    tracked: bool


def find_absence(observations: Observations, clock: WallClock, listening: SpanArray) -> Absence:
    if trackers := _trackers(observations):
        return Absence(_tracked_absence(observations, trackers, listening), tracked=True)
    return Absence(_quiet_days(observations, clock, listening), tracked=False)


def household_activity(observations: Observations, actors: tuple[Actor, ...] = _MAYBE_PEOPLE) -> Times:
    """The times of all changes that suggest someone is about."""
    return np.sort(np.concatenate([np.empty(0), *_signs_of_life(observations, actors)]))


def shows_presence(entity_id: str, device_class: str | None) -> bool:
    """Whether it is a sensor or button that changes only when someone is about."""
    domain = domain_of(entity_id)
    return domain == "event" or (domain == "binary_sensor" and device_class in _PRESENCE_CLASSES)


def left_at(observations: Observations) -> float | None:
    """When the last person left, if the trackers show nobody at home in the end."""
    trackers = _trackers(observations)
    if not trackers or any(rows_in(track, "home")[-1] for track in trackers):
        return None
    return max(float(track.times[-1]) for track in trackers)


def _trackers(observations: Observations) -> list[StateTrack]:
    # One that never moves is a printer, or a person without a phone.
    moving = [
        track for track in observations.tracks.values() if "home" in track.states and track.changed.any()
    ]
    people = [track for track in moving if domain_of(track.entity_id) == "person"]
    return people or [track for track in moving if domain_of(track.entity_id) == "device_tracker"]


def _tracked_absence(
    observations: Observations, trackers: list[StateTrack], listening: SpanArray
) -> SpanArray:
    stays = [np.array([[-np.inf, min(track.times[0] for track in trackers)], [observations.end, np.inf]])]
    for track in trackers:
        stays.append(np.column_stack((track.times, np.r_[track.times[1:], np.inf]))[rows_in(track, "home")])
    empty = SpanArray.of(np.vstack(stays)).gaps()
    signs = household_activity(observations, (Actor.HAND,))
    inside = signs.searchsorted(empty.ends) - signs.searchsorted(empty.starts)
    usual_rate = (len(signs) - inside.sum()) / max(listening.without(empty).seconds, DAY_SECONDS)
    lengths = empty.ends - empty.starts
    # In a home with next to no signs of life, a few of them prove nothing.
    busy = inside > np.maximum(_OCCUPIED_SHARE * usual_rate * lengths, _FEWEST_DAILY_SIGNS)
    away = (lengths >= SHORTEST_ABSENCE_SECONDS) & ~busy
    return SpanArray.of(np.column_stack((empty.starts[away] + _LEAVING_SECONDS, empty.ends[away])))


def _quiet_days(observations: Observations, clock: WallClock, listening: SpanArray) -> SpanArray:
    midnights = clock.daily(0, observations.start, observations.end + DAY_SECONDS + HOUR_SECONDS)
    counts, witnesses = np.zeros((2, len(midnights) - 1))
    for times in _signs_of_life(observations, _MAYBE_PEOPLE):
        daily = np.diff(times.searchsorted(midnights))
        counts += daily
        witnesses += daily > 0
    lively = counts > 0
    if not lively.any() or np.median(witnesses[lively]) < _FEWEST_WITNESSES:
        return SpanArray()
    usual = np.median(counts[lively])
    if usual < _FEWEST_DAILY_SIGNS:
        return SpanArray()
    quiet = counts <= _EMPTY_SHARE * usual
    whole = np.diff(listening.seconds_until(midnights)) >= _WHOLE_DAY_SHARE * DAY_SECONDS
    # A day seen only in part, such as today, can continue an absence but not begin one.
    away = quiet & (whole | np.r_[False, (quiet & whole)[:-1]])
    return SpanArray.of(np.column_stack((midnights[:-1][away], midnights[1:][away])))


def _signs_of_life(observations: Observations, actors: tuple[Actor, ...]) -> list[Times]:
    signs = []
    for track in observations.tracks.values():
        if is_operated(track.entity_id):
            signs.append(track.times[track.changed & np.isin(track.actors, actors)])
        elif shows_presence(track.entity_id, track.device_class):
            signs.append(track.times[track.changed])
    return signs
