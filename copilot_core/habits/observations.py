"""The miner's input: the learning period as arrays. Times are epoch seconds, ascending."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from copilot_core.habits.nearness import Position
from copilot_core.things.household import WitnessRole

Times = NDArray[np.float64]


class Actor(IntEnum):
    """Who made a change, as far as learning cares."""

    UNKNOWN = 0
    # A user's account, a wall switch or the device itself.
    HAND = 1
    # An automation, a script, or an account that is really a program.
    AUTOMATION = 2
    # An account that is not to be learned from.
    IGNORED = 3


class Doer(NamedTuple):
    actor: Actor
    # Indexes into `Observations.users` and `Observations.makers`, or -1.
    user: int = -1
    maker: int = -1


class Maker(NamedTuple):
    """An automation or a script, with the entity that set off its run."""

    entity_id: str
    trigger: str | None
    reads: frozenset[str]


@dataclass(frozen=True)
class StateTrack:
    """One entity's real states. Rows of `unavailable`, and the repeats around them, are left out."""

    entity_id: str
    states: tuple[str, ...]
    times: Times
    # Indexes into `states`. Neighbours differ, except that a button repeats at each press.
    codes: NDArray[np.int32]
    # False where the state was only found, as in an entity's first row.
    changed: NDArray[np.bool_]
    actors: NDArray[np.int8]
    # Indexes into `Observations.users`, or -1.
    users: NDArray[np.int16]
    # By attribute name: the value that each row settled on, NaN where it has none.
    settings: Mapping[str, NDArray[np.float32]] = field(default_factory=dict)
    device_class: str | None = None
    area_id: str | None = None
    device_id: str | None = None
    # Declared members, if this is a group.
    members: tuple[str, ...] = ()
    # What it says of the household, and for a tracker the states that mean at home.
    role: WitnessRole | None = None
    home_states: tuple[str, ...] = ("home",)
    # Indexes into `Observations.makers`, or -1.
    makers: NDArray[np.int16] | None = None


@dataclass(frozen=True)
class NumericTrack:
    """A measurement that may serve as a trigger or a condition; each value holds until the next."""

    entity_id: str
    times: Times
    values: NDArray[np.float64]
    device_class: str | None = None
    area_id: str | None = None


@dataclass(frozen=True)
class LevelTrack:
    """A setting of one entity. It is NaN while the device is off."""

    entity_id: str
    setting: str
    # The one that the device is mostly in while it has a level. None where the level is its state.
    state: str | None
    times: Times
    values: NDArray[np.float64]
    # False where the value came with switching on, or was only found.
    adjusted: NDArray[np.bool_]
    actors: NDArray[np.int8]
    makers: NDArray[np.int16]


@dataclass(frozen=True)
class Observations:
    time_zone: str
    start: float
    end: float
    # Disjoint rows of (start, end): when we were listening.
    coverage: NDArray[np.float64]
    # A track's first row may lie before `start`, to give the state at that time.
    tracks: Mapping[str, StateTrack]
    numbers: Mapping[str, NumericTrack] = field(default_factory=dict)
    users: tuple[str, ...] = ()
    makers: tuple[Maker, ...] = ()
    # By entity and setting.
    levels: Mapping[tuple[str, str], LevelTrack] = field(default_factory=dict)
    # By the power in which an appliance's runs are found.
    runs: Mapping[str, StateTrack] = field(default_factory=dict)
    positions: Mapping[str, Position] = field(default_factory=dict)

    def states_of(self, entity_id: str) -> StateTrack | None:
        return self.tracks.get(entity_id) or self.runs.get(entity_id)

    def position_of(self, entity_id: str) -> Position:
        track = self.states_of(entity_id) or self.numbers.get(entity_id)
        plain = Position(track.area_id, None, track.device_class) if track else Position()
        return self.positions.get(entity_id, plain)
