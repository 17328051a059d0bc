"""Works out when a recorder was running, and which entities it recorded then."""

import sqlite3
from bisect import bisect_right
from collections.abc import Iterator
from datetime import UTC, datetime

from copilot_core.history.model import EARLIEST_TIME
from copilot_core.inputs import EpochSeconds, read
from copilot_core.times import (
    FOREVER,
    MICROSECOND,
    SECOND,
    Micros,
    Span,
    from_datetime,
    from_seconds,
    merged,
    union,
    without,
)


class RecorderCoverage:
    """Each start of Home Assistant writes a row for every entity that is recorded.

    So an entity without a row in a run was excluded or gone.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._runs = runs = _runs(connection)
        self._starts = [start for start, _ in runs]
        self._spans: dict[str, list[Span]] = {}
        # When Home Assistant was off, between its oldest and newest states.
        self.outages = without([(runs[0][0], runs[-1][1])], runs) if runs else []

    def note(self, entity_id: str, at: Micros, *, is_removal: bool) -> None:
        """For each row, oldest first."""
        spans = self._spans.setdefault(entity_id, [])
        if spans and at < spans[-1][1]:
            if is_removal:
                spans[-1] = (spans[-1][0], at)
        elif not is_removal and (index := bisect_right(self._starts, at)):
            start, end = self._runs[index - 1]
            if at <= end:
                was_in_the_run_before = index > 1 and spans and spans[-1][1] == self._runs[index - 2][1]
                spans.append((start if was_in_the_run_before else at, end))

    def by_entity(self) -> Iterator[tuple[str, list[Span]]]:
        return ((entity_id, merged(spans)) for entity_id, spans in self._spans.items() if spans)


def read_time(seconds: object) -> Micros:
    # The full check is slow, and this runs for every row.
    if isinstance(seconds, float) and 0 <= seconds <= 1e10:
        return from_seconds(seconds)
    return from_seconds(read(EpochSeconds, seconds))


def _runs(connection: sqlite3.Connection) -> list[Span]:
    def row_time(which: str, start: Micros, end: Micros) -> Micros | None:
        sql = f"SELECT {which}(last_updated_ts) FROM states WHERE last_updated_ts > ? AND last_updated_ts < ?"
        (seconds,) = connection.execute(sql, [start / SECOND, end / SECOND]).fetchone()
        return None if seconds is None else read_time(seconds)

    oldest, newest = (row_time(which, EARLIEST_TIME, FOREVER) for which in ("min", "max"))
    if oldest is None or newest is None:
        return []
    rows = connection.execute('SELECT start, "end", closed_incorrect FROM recorder_runs')
    runs = [(_moment(start), _moment(end) if end else None, crashed) for start, end, crashed in rows]
    spans = []
    for start, end, crashed in runs:
        if end is None or crashed:
            # After a crash, the recorder takes the next start for the end.
            following = min((other for other, _, _ in runs if other > max(start, oldest)), default=FOREVER)
            end = row_time("max", start - SECOND, end or following) or start
        if start < EARLIEST_TIME:
            # It began before the clock was set, so it counts from its first state with a real time.
            before = max([EARLIEST_TIME, *(other for _, other, _ in runs if other and other < end)])
            start = row_time("min", before, FOREVER) or end
        if max(oldest, start) <= end:
            spans.append((max(oldest, start), end))
    # A clock that was put back makes runs overlap. Those that only touch stay apart.
    return union(spans, -MICROSECOND) or [(oldest, newest)]


def _moment(text: str) -> Micros:
    return from_datetime(datetime.fromisoformat(text).replace(tzinfo=UTC))
