"""Entities that are one device under several names, and groups that only sum up others."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from copilot_core.habits.clock import seconds_to_nearest
from copilot_core.habits.mining.stream import ChangeStream
from copilot_core.habits.observations import Observations, StateTrack, Times
from copilot_core.habits.operated import is_operated, rows_in
from copilot_core.habits.replay import Replayer
from copilot_core.home.model import domain_of

_TOGETHER_SECONDS = 1.0
_MIRRORED_SHARE = 0.95
_FEWEST_CHANGES = 6
_SAMPLED_CHANGES = 24
# Bounds the work where hundreds of entities change at once.
_NEAREST_CHANGES = 32
_MOST_COMPANIONS = 16
# Two people who always leave together are still two people.
_NEVER_MIRRORS = frozenset({"person", "device_tracker"})


@dataclass(frozen=True)
class Mirrors:
    # Each with its representative first.
    groups: tuple[tuple[str, ...], ...]
    representatives: Mapping[str, str]
    # Entities whose changes only repeat those of others.
    duplicates: frozenset[str]

    def representative(self, entity_id: str) -> str:
        return self.representatives.get(entity_id, entity_id)


def find_mirrors(replayer: Replayer) -> Mirrors:
    observations = replayer.observations
    tracks = observations.tracks
    stream = ChangeStream.of(replayer, [e for e in sorted(tracks) if domain_of(e) not in _NEVER_MIRRORS])
    sets: dict[str, set[str]] = {}
    companions = {e: _companions(stream, tracks[e]) for e in sorted({e for e, _ in stream.symbols})}
    for entity_id, nearby in companions.items():
        track = tracks[entity_id]
        for other in nearby:
            if other not in sets.get(entity_id, ()) and _mirror_each_other(track, tracks[other]):
                joined = sets.get(entity_id, {entity_id}) | sets.get(other, {other})
                sets.update(dict.fromkeys(joined, joined))
    distinct = {frozenset(members) for members in sets.values()}
    groups = tuple(sorted(_real_device_first(observations, members) for members in distinct))
    representatives = {member: group[0] for group in groups for member in group[1:]}
    # A group of sensors is a fine trigger, but a group of lamps would count each of their actions again.
    declared = {
        entity_id
        for entity_id, track in tracks.items()
        if any(member in tracks and is_operated(member) for member in track.members)
    }
    duplicates = frozenset(representatives) | declared
    undeclared = {
        entity_id
        for entity_id, nearby in companions.items()
        if entity_id not in duplicates
        and _acts_as_group(tracks[entity_id], [tracks[e] for e in nearby if e not in duplicates])
    }
    return Mirrors(groups, representatives, duplicates | undeclared)


def _acts_as_group(track: StateTrack, nearby: list[StateTrack]) -> bool:
    """Whether the entity is on while any of several others is, and changes only with them."""
    if len(nearby) < 2 or not is_operated(track.entity_id):
        return False
    on = np.append(False, rows_in(track, "on"))
    members = []
    for other in nearby:
        # Looking after the changes of both finds every moment at which the other is on alone.
        moments = np.concatenate((track.times, other.times)) + _TOGETHER_SECONDS
        moments = moments[np.append(False, rows_in(other, "on"))[other.times.searchsorted(moments)]]
        if is_operated(other.entity_id) and len(moments):
            members += (
                [other.times] if on[track.times.searchsorted(moments)].mean() >= _MIRRORED_SHARE else []
            )
    if len(members) < 2:
        return False
    changes = track.times[track.changed]
    return _are_simultaneous(seconds_to_nearest(changes, np.sort(np.concatenate(members))))


def _are_simultaneous(lags: Times) -> bool:
    together = np.abs(lags) <= _TOGETHER_SECONDS
    return len(lags) >= _FEWEST_CHANGES and bool(together.mean() >= _MIRRORED_SHARE)


def _companions(stream: ChangeStream, track: StateTrack) -> list[str]:
    """Entities that changed together with a fair part of a sample of this one's changes."""
    times = track.times[track.changed]
    times = times[:: max(1, len(times) // _SAMPLED_CHANGES)]
    own = stream.times.searchsorted(times)
    first = np.maximum(stream.times.searchsorted(times - _TOGETHER_SECONDS), own - _NEAREST_CHANGES)
    last = np.minimum(stream.times.searchsorted(times + _TOGETHER_SECONDS, "right"), own + _NEAREST_CHANGES)
    nearby = Counter(stream.symbols[code][0] for code in stream.codes[stream.rows(first, last)].tolist())
    seen = nearby.pop(track.entity_id, 0)
    return [other for other, count in nearby.most_common(_MOST_COMPANIONS) if count >= max(2, seen / 8)]


def _mirror_each_other(a: StateTrack, b: StateTrack) -> bool:
    # A lamp that follows a door contact is an automation, not the same device.
    if is_operated(a.entity_id) != is_operated(b.entity_id):
        return False
    return _are_simultaneous(_lags(a, b)) and _are_simultaneous(_lags(b, a))


def _lags(track: StateTrack, other: StateTrack) -> Times:
    """For each change while both existed, the seconds to the other's nearest change to the same state."""
    lags = [np.empty(0)]
    shared = track.changed & (track.times > other.times[0] + _TOGETHER_SECONDS)
    for code, state in enumerate(track.states):
        times = track.times[shared & (track.codes == code)]
        theirs = other.times[other.codes == (other.states.index(state) if state in other.states else -1)]
        lags.append(seconds_to_nearest(times, theirs))
    return np.concatenate(lags)


def _real_device_first(observations: Observations, members: frozenset[str]) -> tuple[str, ...]:
    reference = observations.tracks[min(members)]

    def rank(entity_id: str) -> tuple[bool, bool, bool, float, str]:
        track = observations.tracks[entity_id]
        lags = _lags(reference, track)
        lag = float(np.median(lags[np.isfinite(lags)])) if np.isfinite(lags).any() else 0.0
        # A switch shown as a light is the name that the household uses. Otherwise the copy comes later.
        return bool(track.members), track.device_id is None, domain_of(entity_id) == "switch", lag, entity_id

    return tuple(sorted(members, key=rank))
