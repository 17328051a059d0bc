"""Which changes are something that a person does, and who did them."""

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Bools
from copilot_core.habits.observations import StateTrack
from copilot_core.history.states import TRANSITIONAL
from copilot_core.home.model import domain_of
from copilot_core.things.household import OPERATED_DOMAINS

_ON_OFF = frozenset({"on", "off"})
_OPEN_CLOSED = frozenset({"open", "closed"})
# For each of `OPERATED_DOMAINS`, the states that one can ask for; None where every state is such a choice.
_REQUESTABLE: dict[str, frozenset[str] | None] = {
    "alarm_control_panel": frozenset(
        {"disarmed", "armed_home", "armed_away", "armed_night", "armed_vacation", "armed_custom_bypass"}
    ),
    "climate": None,
    "cover": _OPEN_CLOSED,
    "fan": _ON_OFF,
    "humidifier": _ON_OFF,
    "input_boolean": _ON_OFF,
    "input_select": None,
    "lawn_mower": frozenset({"mowing"}),
    "light": _ON_OFF,
    "lock": frozenset({"locked", "unlocked"}),
    "media_player": frozenset({"on", "off", "playing", "paused"}),
    "remote": _ON_OFF,
    "select": None,
    "siren": _ON_OFF,
    "switch": _ON_OFF,
    "vacuum": frozenset({"cleaning"}),
    "valve": _OPEN_CLOSED,
    "water_heater": None,
}


def is_operated(entity_id: str) -> bool:
    return domain_of(entity_id) in OPERATED_DOMAINS


def action_states(track: StateTrack) -> list[str]:
    """The track's states that someone can have asked for; none for a sensor."""
    requestable = _REQUESTABLE.get(domain_of(track.entity_id), frozenset())
    return [state for state in track.states if requestable is None or state in requestable]


def rows_in(track: StateTrack, *states: str) -> Bools:
    return np.array([state in states for state in track.states], dtype=np.bool_)[track.codes]


def rows_under_way(track: StateTrack) -> Bools:
    """Rows in which the device is still carrying out a command."""
    return rows_in(track, *(TRANSITIONAL if is_operated(track.entity_id) else ()))


def command_rows(track: StateTrack) -> NDArray[np.intp]:
    """For each row, the row that tells who asked for it: a blind arrives long after the command."""
    rows = np.arange(len(track.times))
    rows[1:] -= rows_under_way(track)[:-1] & ~rows_under_way(track)[1:]
    return rows
