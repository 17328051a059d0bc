"""When entities were heard from and automations ran. By ref, because what was removed has no id."""

from collections import defaultdict
from contextlib import closing
from functools import cached_property
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Records, as_rows, lies_in
from copilot_core.history.blocks import in_order
from copilot_core.history.causes import EVERY_REF
from copilot_core.history.series import Series, spans_of
from copilot_core.history.states import HAS_VALUE, NUMERIC_DOMAINS, PRESS_DOMAINS, State, has_value
from copilot_core.history.store import EventStore
from copilot_core.history.summaries import SUMMARY, Origin
from copilot_core.home.reader import Reader
from copilot_core.home.store import HomeStore
from copilot_core.times import DAY, MINUTE, Micros, Span, without

_RAW = "FROM changes WHERE entity = ?1 AND at BETWEEN ?2 AND ?3"
# Of a busy sensor's older readings, the hours tell enough.
_BY_THE_MINUTE = 14 * DAY


class StateReport(NamedTuple):
    at: Micros
    state: State
    # True for a press, or a reading that moved and came back, though the state equals the one before.
    shows_activity: bool


class ReportReader(Reader):
    @cached_property
    def _events(self) -> EventStore:
        return self._stores[EventStore]

    def of(self, ref: int, domain: str, start: Micros, end: Micros) -> list[StateReport]:
        """Readings come one a minute at most, and one an hour where they are old and summed up."""
        rows = self._storage.rows(
            f"SELECT at, state, ?4 AND NOT initial {_RAW} AND typeof(state) != 'real' UNION ALL "
            f"SELECT max(at), state, count(*) > 1 {_RAW} AND typeof(state) = 'real' GROUP BY at / {MINUTE}",
            self._checked(ref),
            start,
            end,
            domain in PRESS_DOMAINS,
        )
        if domain in NUMERIC_DOMAINS:
            series = self._series(ref)
            hours = in_order(
                [series.figures(start, end), series.summaries(start, end - _BY_THE_MINUTE)], SUMMARY
            )
            rows += [report for report in _of_hours(hours) if start <= report.at <= end]
            for spans in series.stretches(without([(start, end + 1)], spans_of(hours))):
                readings = self._events.raw.readings(ref, spans[0][0], spans[-1][1])
                rows += _by_the_minute(readings[lies_in(as_rows(spans), readings["at"])])
        return sorted(map(StateReport._make, rows), key=lambda report: report.at)

    def latest(self, ref: int, end: Micros, *, with_value: bool = False) -> StateReport | None:
        with closing(self._events.raw.backwards(self._checked(ref), end)) as rows:
            row = next((row for row in rows if has_value(row.state) or not with_value), None)
        found = [StateReport(row.at, row.state, False)] if row else []
        for hour in self._events.tables.figures.before(ref, end + 1, 1):
            if not np.isnan(last := float(hour["last"])):
                state = last if hour["ends_known"] or with_value else "unavailable"
                found.append(StateReport(Micros(int(hour["at"])), state, False))
        return max(found, key=lambda report: report.at, default=None)

    def has_changed(self, ref: int, domain: str, start: Micros, end: Micros) -> bool:
        """Whether raw rows show a real change after `start`."""
        sql = f"SELECT 1 {_RAW} AND {HAS_VALUE} AND {{}} LIMIT 1"
        if domain in PRESS_DOMAINS:
            return bool(self._storage.value(sql.format("NOT initial"), self._checked(ref), start + 1, end))
        before = self.latest(ref, start, with_value=True)
        state = before.state if before else None
        return bool(self._storage.value(sql.format("state IS NOT ?4"), ref, start + 1, end, state)) or any(
            (
                self._events.raw.readings(ref, *stretch)["value"]
                != (state if isinstance(state, float) else np.nan)
            ).any()
            for (stretch,) in self._series(ref).stretches(
                [(start + 1, end + 1)] if domain == "sensor" else []
            )
        )

    def last_dropout(self, ref: int, start: Micros, end: Micros) -> Micros | None:
        """When it last turned unavailable. An automation does that for a moment when it is edited."""
        at: Micros | None = self._storage.value(
            f"SELECT max(at) {_RAW} AND state = 'unavailable'", self._checked(ref), start, end
        )
        return at

    def first_at(self, ref: int) -> Micros | None:
        period = self._events.tables.period(self._checked(ref))
        return period[0] if period else None

    def periods(self) -> dict[int, Span]:
        """The first and last stored moment of each entity that has any."""
        refs = list(filter(self._visible.sees_ref, self._stores[HomeStore].registry.directory.by_ref))
        return self._events.raw.periods(refs, self._events.tables.figures)

    def count(self, ref: int) -> int:
        return self._events.raw.count([self._checked(ref)])

    def total(self) -> int:
        """Counting rows is slow, so whichever is fewer is counted: the visible entities or the others."""
        refs = self._stores[HomeStore].registry.directory.by_ref.keys()
        shown = set(filter(self._visible.sees_ref, refs))
        if len(refs) < 2 * len(shown):
            return self._events.count - self._events.raw.count(refs - shown)
        return self._events.raw.count(shown)

    def database_bytes(self) -> int | None:
        return self._storage.used_bytes() if self.home.scope.sees_everything else None

    def runs(self, start: Micros, end: Micros) -> dict[int, list[tuple[Micros, int | None]]]:
        """By automation: when it ran, and the entity that set it off."""
        runs = defaultdict(list)
        sql = (
            f"SELECT entity, at, trigger FROM runs WHERE entity IN ({EVERY_REF}) AND at BETWEEN ? AND ? "
            "AND kind = 'automation'"
        )
        for ref, at, trigger in self._storage.db.conn.execute(f"{sql} ORDER BY at", (start, end)):
            if self._visible.sees_ref(ref):
                runs[ref].append((at, trigger if self._visible.sees_ref(trigger) else None))
        return dict(runs)

    def _series(self, ref: int) -> Series:
        return Series(self._events.tables, ref, self._stores[HomeStore].registry.directory.by_ref[ref].entity)

    def _checked(self, ref: int) -> int:
        if not self._visible.sees_ref(ref):
            raise KeyError(ref)
        return ref


def _of_hours(hours: Records) -> list[StateReport]:
    """Each in its middle. One in which a value only held tells of no report."""
    hours = hours[(hours["readings"] > 0) | (hours["origin"] != Origin.READINGS)]
    columns = (
        (hours["at"] + hours["end"]) // 2,
        hours["last"],
        hours["ends_known"],
        hours["minimum"] < hours["maximum"],
    )
    return [
        StateReport(at, last if ends_known else "unavailable", has_moved)
        for at, last, ends_known, has_moved in zip(*(column.tolist() for column in columns), strict=True)
    ]


def _by_the_minute(readings: Records) -> list[tuple[Micros, float, bool]]:
    (lasts,) = np.nonzero(np.diff(readings["at"] // int(MINUTE), append=-1))
    columns = readings["at"][lasts], readings["value"][lasts], np.diff(lasts, prepend=-1) > 1
    return list(zip(*(column.tolist() for column in columns), strict=True))
