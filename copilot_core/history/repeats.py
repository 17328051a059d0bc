"""Recognises rows that are already stored, also when the sources differ in precision."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from copilot_core.arrays import Records
from copilot_core.history.long_term import drop_replaced_figures
from copilot_core.history.states import PRESSED, Row, has_value
from copilot_core.history.summaries import Origin
from copilot_core.history.tables import Tables
from copilot_core.history.tags import Tag
from copilot_core.times import MICROSECOND, MILLISECOND, SECOND, Micros, Span

# Rows that share a time are stored a microsecond apart.
_NUDGE = 10 * MICROSECOND


class Around:
    """What is stored of an entity near incoming rows, if anything is. Statistics give way to them."""

    def __init__(
        self, tables: Tables, ref: int, rows: Sequence[Row], precision: Micros, span: Span | None
    ) -> None:
        self._tables, self._ref, self._span = tables, ref, span or (rows[0].at, rows[0].at)
        stored = tables.raw.rows(ref, *span) if span else []
        self.times = {row.at for row in stored}
        # By the index of an incoming row.
        self.twins = find_repeats(rows, stored, precision)
        self.summed_up: set[int] = set()
        if span and len(figures := tables.figures.between(ref, *span)):
            drop_replaced_figures(tables, ref, figures, [r.at for r in rows if isinstance(r.state, float)])
            self.summed_up = _within(figures[figures["origin"] == Origin.THINNED], rows)

    def kept_with(self, at: Micros) -> tuple[int, Tag]:
        """The `last_reset` and the tag of a stored reading."""
        return self._kept[at]

    @cached_property
    def _kept(self) -> dict[Micros, tuple[int, Tag]]:
        readings, tags = (
            self._tables.raw.readings(self._ref, *self._span),
            self._tables.raw.tags.of(self._ref),
        )
        return {at: (reset, tags[tag]) for at, _, reset, tag, _ in readings.tolist()}


def _within(hours: Records, rows: Sequence[Row]) -> set[int]:
    """We heard all of a thinned hour, so a reading in it is new only if it lies outside its range."""
    if not len(hours):
        return set()
    times = np.array([row.at for row in rows], np.int64)
    values = np.array([row.state if isinstance(row.state, float) else np.nan for row in rows])
    own = hours[np.minimum(hours["end"].searchsorted(times, "right"), len(hours) - 1)]
    is_known = ~(values < own["minimum"]) & ~(values > own["maximum"]) | (own["left_out"] > 0)
    return set(np.flatnonzero((own["at"] <= times) & (times < own["end"]) & is_known).tolist())


def find_repeats(incoming: Sequence[Row], stored: Sequence[Row], precision: Micros) -> dict[int, Row]:
    """Map the index of each incoming row that repeats a stored one to that row. Both are in time order."""
    if not stored:
        return {}
    exact = {row.at: row for row in stored}
    repeats: dict[int, Row] = {}
    for index, row in enumerate(incoming):
        if (twin := exact.get(row.at)) and _same(row, twin):
            repeats[index] = exact.pop(row.at)
    times = [row.at for row in stored]
    for index, row in enumerate(incoming):
        if index in repeats:
            continue
        position = bisect_left(times, row.at - max(precision, SECOND))
        while position < len(stored) and times[position] <= row.at + precision + MILLISECOND:
            twin = stored[position]
            position += 1
            if twin.at in exact and _same(row, twin):
                following = min(
                    times[position] if position < len(times) else row.at,
                    incoming[index - 1].at if index and incoming[index - 1].at > twin.at else row.at,
                )
                if _same_moment(row, twin, precision, adjacent=following >= row.at) or _was_rounded(
                    row, twin, times
                ):
                    repeats[index] = exact.pop(twin.at)
                    break
    return repeats


def _same(row: Row, twin: Row) -> bool:
    if PRESSED in (row.state, twin.state):
        return has_value(row.state) and has_value(twin.state)
    return row.state == twin.state


def _same_moment(row: Row, twin: Row, precision: Micros, *, adjacent: bool) -> bool:
    later_by = twin.at - row.at
    # A stored row that another has followed since is over, however near it is.
    if abs(later_by) <= _NUDGE and (adjacent or later_by >= -MICROSECOND):
        return True
    # The incoming time was cut or rounded.
    if precision >= MILLISECOND and -precision // 2 - MILLISECOND <= later_by < precision + MILLISECOND // 2:
        return True
    same_settings = None in (row.attributes, twin.attributes) or row.attributes == twin.attributes
    return adjacent and same_settings and not twin.at % SECOND and -SECOND < later_by < 0


def _was_rounded(row: Row, twin: Row, stored_times: Sequence[Micros]) -> bool:
    """Whether the stored time is the incoming one in whole milliseconds."""
    if abs(twin.at - row.at) > MILLISECOND:
        return False
    # One exact time in a hundred looks round by chance; its neighbours in a burst give it away.
    first, last = (bisect_left(stored_times, twin.at + side * MILLISECOND) for side in (-1, 1))
    return all(at % MILLISECOND <= _NUDGE for at in stored_times[first:last])
