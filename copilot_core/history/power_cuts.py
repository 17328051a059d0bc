"""A TV, or a bulb behind a wall switch, is `unavailable` when it is off. Others only drop out."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice, pairwise

from copilot_core.history.states import ENDED_STATES, Row, has_value
from copilot_core.history.timeline import Mark
from copilot_core.times import DAY, MINUTE, Micros

DOMAINS = frozenset({"light", "media_player"})
# So many of its latest changes show a device's habit.
_TELLING_CHANGES = 100
# Anything shorter is a drop-out, also of such a device.
_SHORTEST_REST = 2 * MINUTE
_LONG_REST = 30 * MINUTE
# A TV is found `off` or `idle` for a moment while it starts.
_STARTING = 2 * MINUTE
_FEWEST_DAYS = 3


def is_its_habit(newest_first: Iterable[Row]) -> bool:
    """Whether it is away for much of the time, and on most days on which it comes back, is then in use."""
    latest = islice(groupby(newest_first, key=lambda row: row.state), _TELLING_CHANGES)
    states = [list(same)[-1] for _, same in latest][::-1]
    rests = [
        (place, back.at - gone.at)
        for place, (gone, back) in enumerate(pairwise(states), 1)
        if gone.state == "unavailable" and back.at - gone.at >= _LONG_REST and not back.initial
    ]
    used = [
        states[place].at // DAY
        for place, _ in rests
        if any(_is_in_use(row) for row in states[place : place + 4] if row.at - states[place].at <= _STARTING)
    ]
    if len(set(used)) < _FEWEST_DAYS or len(used) < 0.7 * len(rests):
        return False
    return sum((length for _, length in rests), Micros(0)) / (states[-1].at - states[0].at) >= 0.3


def with_rests_as_off(marks: Sequence[Mark], next_at: Micros) -> list[Mark]:
    """`next_at` is the time of the change after the last of them, or the present."""
    shown: list[Mark] = []
    for mark in reversed(marks):
        is_off = mark.state == "unavailable" and next_at - mark.at >= _SHORTEST_REST
        shown.append(mark._replace(state="off") if is_off else mark)
        next_at = next_at if mark.state == "unavailable" else mark.at
    return shown[::-1]


def _is_in_use(row: Row) -> bool:
    return has_value(row.state) and row.state not in ENDED_STATES
