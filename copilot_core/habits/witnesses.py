"""Hands the miner's tracks to the household's rules of absence."""

from zoneinfo import ZoneInfo

import numpy as np

from copilot_core.arrays import SpanArray
from copilot_core.habits.observations import Actor, Observations, StateTrack, Times
from copilot_core.habits.operated import rows_in
from copilot_core.things.household import SignsOfLife, Trips, Whereabouts, find_trips


def trips_in(observations: Observations, listening: SpanArray) -> Trips:
    tracks, period = observations.tracks.values(), (observations.start, observations.end)
    trackers = [Whereabouts(t.times, rows_in(t, *t.home_states)) for t in tracks if t.role == "tracks"]
    return find_trips(trackers, _signs(observations), listening, period, ZoneInfo(observations.time_zone))


def household_activity(observations: Observations) -> Times:
    """The times of all changes that suggest someone is about."""
    return np.sort(np.concatenate([np.empty(0), *(signs.likely for signs in _signs(observations))]))


def _signs(observations: Observations) -> list[SignsOfLife]:
    return [
        _signs_of(track) for track in observations.tracks.values() if track.role in ("senses", "operated")
    ]


def _signs_of(track: StateTrack) -> SignsOfLife:
    times, actors = track.times[track.changed], track.actors[track.changed]
    if track.role == "senses":
        return SignsOfLife(times, times)
    by_hand = actors == Actor.HAND
    return SignsOfLife(times[by_hand | (actors == Actor.UNKNOWN)], times[by_hand])
