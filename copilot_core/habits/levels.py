"""Set points, brightnesses and positions that people change while a device stays on."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from copilot_core.arrays import Floats
from copilot_core.habits.model import Action
from copilot_core.habits.observations import Actor, Doer, LevelTrack
from copilot_core.habits.settings import SETTLING_SECONDS, tolerance_of
from copilot_core.history.levels import settings_in
from copilot_core.history.states import TRANSITIONAL, Row, as_text, has_value
from copilot_core.times import SECOND

# The one level of a `number` or an `input_number`, which is its state.
VALUE = "value"
SET_BY_VALUE = frozenset({"number", "input_number"})
WITHOUT_LEVELS = frozenset({"off", "closed", "standby"})
_FEWEST_ADJUSTMENTS = 3
_MOST_TARGETS = 4


def level_tracks(
    entity_id: str, rows: Sequence[Row], doer_of: Callable[[int | None], Doer]
) -> dict[str, LevelTrack]:
    """By setting, for those that were adjusted a few times. A few quick steps are one adjustment."""
    steps: dict[str, list[tuple[float, float, bool, Doer]]] = defaultdict(list)
    touched: dict[str, float] = {}
    parsed: dict[str | None, dict[str, float]] = {}
    command, states = None, defaultdict[str, int](int)
    for row in rows:
        if row.state in TRANSITIONAL:
            command = command or row
        if row.state in TRANSITIONAL or not has_value(row.state):
            continue
        begun, command = command or row, None
        if isinstance(row.state, float):
            levels = {VALUE: row.state}
        elif row.state in WITHOUT_LEVELS:
            levels = {}
        else:
            levels = parsed.get(row.attributes) or parsed.setdefault(
                row.attributes, settings_in(row.attributes)
            )
            states[row.state] += 1
        for name in {*steps, *levels}:
            own, value = steps[name], levels.get(name, math.nan)
            before = own[-1][1] if own else math.nan
            if value == before or (math.isnan(value) and math.isnan(before)):
                continue
            is_step = not (math.isnan(value) or math.isnan(before) or row.initial)
            if is_step and begun.at / SECOND - touched[name] <= SETTLING_SECONDS:
                own[-1] = (own[-1][0], value, *own[-1][2:])
            else:
                own.append((begun.at / SECOND, value, is_step, doer_of(begun.cause)))
            touched[name] = row.at / SECOND
    state = max(states, key=states.__getitem__, default=None)
    tracks = {}
    for name, own in steps.items():
        times, values, adjusted, doers = zip(*own, strict=True) if own else ((), (), (), ())
        if sum(adjusted) >= _FEWEST_ADJUSTMENTS:
            who = np.array(doers, np.int16)
            columns = np.array(times), np.array(values), np.array(adjusted)
            tracks[name] = LevelTrack(entity_id, name, state, *columns, who[:, 0].astype(np.int8), who[:, 2])
    return tracks


def usual_adjustments(track: LevelTrack) -> Iterator[Action]:
    """One for each value that the level is often set to, the commonest first."""
    values = np.sort(track.values[track.adjusted & (track.actors != Actor.IGNORED)])
    for _ in range(_MOST_TARGETS):
        if len(values) < _FEWEST_ADJUSTMENTS:
            return
        reach = _reach(track)
        near = values.searchsorted(values + reach, "right") - values.searchsorted(values - reach)
        # Of values that have as many near them, the one that was chosen most.
        same = values.searchsorted(values, "right") - values.searchsorted(values)
        members = values[np.abs(values - values[(near + same / len(values)).argmax()]) <= reach]
        if len(members) < _FEWEST_ADJUSTMENTS:
            return
        target = float(members[len(members) // 2])
        target = int(target) if target.is_integer() else round(target, 2)
        yield Action(track.entity_id, track.state or as_text(target), {track.setting: target}, track.setting)
        values = values[np.abs(values - target) > reach]


def is_at(track: LevelTrack, target: float, values: Floats | float) -> np.ndarray:
    return np.asarray(np.abs(values - target) <= _reach(track))


def _reach(track: LevelTrack) -> float:
    """How far a value may be from a target: what feels the same, and well under a usual adjustment."""
    steps = np.abs(np.diff(track.values))[track.adjusted[1:]]
    usual = float(np.median(np.abs(track.values[track.adjusted])))
    return min(1.5 * tolerance_of(track.setting, usual), 0.4 * float(np.median(steps)))
