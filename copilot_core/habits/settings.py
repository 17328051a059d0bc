"""The brightness, position or set point that goes with an action."""

import numpy as np
from numpy.typing import NDArray

from copilot_core.habits.observations import StateTrack
from copilot_core.habits.operated import rows_in

# People switch a lamp on and then dim it: what it is set to after this long is what they wanted.
SETTLING_SECONDS = 60
# How far apart two values may be and still feel the same.
_TOLERANCES = {
    "brightness": 20.0,
    "color_temp_kelvin": 200.0,
    "current_position": 5.0,
    "humidity": 3.0,
    "percentage": 5.0,
    "temperature": 0.5,
    "volume_level": 0.05,
}
_OTHER_TOLERANCE_SHARE = 0.05
_STEADY_SHARE = 0.7
_FEWEST_VALUES = 4
# Only the latest count, so that a new taste takes over.
_LATEST_VALUES = 30
_STATES_WITHOUT_SETTINGS = frozenset({"off", "closed"})


def tolerance_of(setting: str, value: float) -> float:
    return _TOLERANCES.get(setting, abs(value) * _OTHER_TOLERANCE_SHARE)


def usual_settings(track: StateTrack, state: str, rows: NDArray[np.intp]) -> dict[str, float]:
    """The attributes that were steady in those of the rows that have this state."""
    if state in _STATES_WITHOUT_SETTINGS or not track.settings:
        return {}
    rows = rows[rows_in(track, state)[rows]][-_LATEST_VALUES:]
    usual = {}
    for name, column in sorted(track.settings.items()):
        values = np.sort(column[rows][~np.isnan(column[rows])])
        if len(values) < _FEWEST_VALUES:
            continue
        # A value that was really chosen, since a device may refuse one between its steps.
        middle = float(values[len(values) // 2])
        if (np.abs(values - middle) <= tolerance_of(name, middle)).sum() >= _STEADY_SHARE * len(rows):
            usual[name] = int(middle) if middle.is_integer() else round(middle, 2)
    return usual
