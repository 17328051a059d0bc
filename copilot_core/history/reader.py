"""The stored history, as one asker may see it. An entity that is hidden from them is a `KeyError`."""

import json
from collections import defaultdict
from contextlib import closing
from functools import cached_property
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from copilot_core.history.contexts import Contexts, TriggerMark
from copilot_core.history.model import CLOCK_SLACK, SHORTEST_OUTAGE, CauseKind
from copilot_core.history.readings import Readings
from copilot_core.history.retention import SAMPLE_STEP
from copilot_core.history.rollup import HourRow, reset_share
from copilot_core.history.states import (
    PRESS_DOMAINS,
    PRESSED,
    SELECT_ROWS,
    TRANSITIONAL,
    Row,
    State,
    has_value,
)
from copilot_core.history.store import EventStore
from copilot_core.history.timeline import Mark, Timeline
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import NO_VALUE, SETTINGS
from copilot_core.home.reader import Reader
from copilot_core.home.store import SettingsStore
from copilot_core.times import EPOCH, FOREVER, HOUR, Micros, Span, common, current_time

_UNSETTLED = ", ".join(f"'{state}'" for state in sorted(NO_VALUE | TRANSITIONAL))
_IN_PERIOD = "entity = ?1 AND at >= ?2 AND at < ?3"
_LATEST = "ORDER BY at DESC LIMIT 1"
_MOST_STATES = 50


class VisibleCause(Struct, omit_defaults=True):
    """Why something changed, without the people and entities that the asker may not know of."""

    kind: CauseKind
    probable: bool
    user_id: str | None = None
    entity_id: str | None = None
    via_entity_id: str | None = None
    trigger_entity_id: str | None = None
    trigger_kind: str | None = None


class HistoryReader(Reader):
    @cached_property
    def _events(self) -> EventStore:
        return self._stores[EventStore]

    @cached_property
    def coverage(self) -> list[Span]:
        """When we were listening to the home, or to any part of it."""
        return self._events.coverage.of_any(self._visible.sees_ref)

    def start(self) -> Micros:
        """When the record of the whole home begins."""
        ((ref, first),) = self._storage.rows("SELECT entity, min(start) FROM spans WHERE kind = 'coverage'")
        if ref and not self._visible.sees_ref(ref):
            first = self.coverage[0][0] if self.coverage else None
        return self.now if first is None else min(Micros(first), self.now)

    def newest(self) -> Micros | None:
        return self._events.newest()

    def start_of_last(self, days: int, end: Micros) -> Micros:
        return self._events.start_of_last(days, end)

    def coverage_of(self, entity_id: str) -> list[Span]:
        return self._events.coverage.of(self.home.refs[entity_id])

    def listening(self, entity_id: str) -> list[Span]:
        """Its coverage until now."""
        spans = self.coverage_of(entity_id)
        # A file ends with its last change, and the integration reports only every so often.
        if spans and self.now - spans[-1][1] < SHORTEST_OUTAGE:
            spans[-1] = (spans[-1][0], self.now + 1)
        return common(spans, [(EPOCH, self.now + 1)])

    def recorded(self, entity_id: str) -> Span | None:
        """From the entity's first state to the last moment at which we were listening."""
        first = self._events.first_at(self.home.refs[entity_id])
        spans = common(self.listening(entity_id), [(first, self.now + 1)]) if first is not None else []
        return (spans[0][0], spans[-1][1]) if spans else None

    def is_numeric(self, entity_id: str) -> bool:
        return self._events.is_numeric(self.home.refs[entity_id])

    def cause(self, cause_id: int | None) -> VisibleCause:
        cause, visible = self._events.causes.by_id(cause_id), self._visible
        actor, via, trigger = (
            self.home.entity_ids_by_ref.get(r or 0) for r in (cause.actor, cause.via, cause.trigger)
        )
        if visible.tells_of_a_hidden_person([visible.whole.entity_ids_by_ref.get(cause.trigger or 0, "")]):
            # The name of such an automation tells who came or went.
            actor = via = None
        user_id = cause.user_id if visible.scope.may_see_person(cause.user_id) else None
        return VisibleCause(cause.kind, cause.probable, user_id, actor, via, trigger, cause.trigger_kind)

    def account_role(self, cause_id: int | None) -> Literal["program", "ignored"] | None:
        """What the settings say of the account behind a cause, whose name may be hidden."""
        user_id, settings = self._events.causes.by_id(cause_id).user_id, self._stores[SettingsStore].current
        if user_id in settings.program_users:
            return "program"
        return "ignored" if user_id in settings.ignored_users else None

    def trigger(self, entity_id: str, mark: Mark) -> TriggerMark | None:
        """The change that set off the automation behind this one."""
        if not self.cause(mark.cause).trigger_entity_id:
            return None
        cause = self._events.causes.by_id(mark.cause)
        return Contexts(self._storage).trigger_of(self.home.refs[entity_id], mark.at, cause)

    def only_adjusts(self, entity_id: str, mark: Mark) -> bool:
        """Whether it repeats the state before it, as a new brightness or set point does."""
        sql = "SELECT state FROM changes WHERE entity = ? AND at < ? ORDER BY at DESC LIMIT 1"
        return (
            not _is_pressed(entity_id)
            and self._storage.value(sql, self.home.refs[entity_id], mark.at) == mark.state
        )

    def states(self, entity_id: str) -> set[State]:
        """Those that it has had lately."""
        sql = "SELECT state FROM changes WHERE entity = ? ORDER BY at DESC LIMIT ?"
        return {state for (state,) in self._storage.rows(sql, self.home.refs[entity_id], _MOST_STATES)}

    def settings(self, entity_id: str, at: Micros) -> dict[str, float]:
        """The brightness, set point and the like at that moment."""
        return {
            name: float(value) for name, value in self.attributes(entity_id, at).items() if name in SETTINGS
        }

    def attributes(self, entity_id: str, at: Micros) -> dict[str, float | str]:
        """Its settings, and what it reported of its own accord."""
        sql = "SELECT attributes FROM changes WHERE entity = ? AND at <= ? ORDER BY at DESC LIMIT 1"
        return dict(json.loads(self._storage.value(sql, self.home.refs[entity_id], at) or "{}"))

    def current_state(self, entity_id: str) -> State | None:
        # A clock that has jumped back leaves rows ahead, which count only if there are no others.
        sql = f"SELECT at, state FROM changes WHERE entity = ? AND at <= ? {_LATEST}"
        ref, latest_allowed = self.home.refs[entity_id], current_time() + CLOCK_SLACK
        raw = self._storage.rows(sql, ref, latest_allowed) or self._storage.rows(sql, ref, FOREVER)
        sql = f"SELECT at, iif(ends_known, last, 'unavailable') FROM hourly WHERE entity = ? {_LATEST}"
        latest = max(raw + self._storage.rows(sql, ref), key=lambda row: row[0], default=None)
        return latest[1] if latest else None

    def last_changes(self, entity_id: str, most: int) -> list[Row]:
        """Real changes, newest first: outages, repeats and states that were only found are none."""
        found: list[Row] = []
        with closing(self._events.rows_backwards(self.home.refs[entity_id])) as rows:
            for later, row in pairwise(row for row in rows if has_value(row.state)):
                if not later.initial and (later.state != row.state or _is_pressed(entity_id)):
                    found.append(later)
                    if len(found) == most:
                        break
        return found

    def rows(self, entity_id: str, start: Micros, end: Micros) -> list[Row]:
        """The rows of a period, after the last one with a value before it."""
        ref = self.home.refs[entity_id]
        with closing(self._events.rows_backwards(ref, start - 1)) as earlier:
            before = next(([row] for row in earlier if has_value(row.state)), [])
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at BETWEEN ? AND ? ORDER BY at"
        return before + list(map(Row._make, self._storage.rows(sql, ref, start, end)))

    def samples(self, entity_id: str, start: Micros, end: Micros) -> list[tuple[Micros, float]]:
        """The last reading of every few minutes, from raw rows and from what retention left of older ones."""
        within = "WHERE entity = ?1 AND at BETWEEN ?2 AND ?3"
        sql = (
            f"SELECT max(at), value FROM (SELECT at, value FROM samples {within} UNION ALL "
            f"SELECT at, state FROM changes {within} AND typeof(state) = 'real') GROUP BY at / ?4 ORDER BY 1"
        )
        return self._storage.rows(sql, self.home.refs[entity_id], start, end, SAMPLE_STEP)

    def timeline(self, entity_id: str, period: Span) -> Timeline:
        listening = common(self.listening(entity_id), [period])
        return Timeline(self.marks(entity_id, period), period, listening, of_presses=_is_pressed(entity_id))

    def runs(self, entity_id: str, period: Span) -> Timeline:
        """An automation's runs, as presses. Files hold none, so they are known only from the first on."""
        if entity_id in self.home.private_runs:
            raise KeyError(entity_id)
        first = self._storage.value("SELECT min(at) FROM runs")
        listening = common(self.listening(entity_id), [(max(first, period[0]), period[1])]) if first else []
        rows = self._storage.rows(
            f"SELECT at FROM runs WHERE {_IN_PERIOD} ORDER BY at", self.home.refs[entity_id], *period
        )
        marks = [Mark(EPOCH, "unknown"), *(Mark(at, PRESSED) for (at,) in rows)]
        return Timeline(marks, period, listening, of_presses=True)

    def marks(self, entity_id: str, period: Span) -> list[Mark]:
        """From the last settled state before the period. A rolled-up hour gives its samples, or its mean."""
        bounds = self._bounds(entity_id, period)
        sql = f"SELECT at, state, initial, cause FROM changes WHERE {_IN_PERIOD} ORDER BY at"
        marks = list(map(Mark._make, self._storage.rows(sql, *bounds)))
        if not (hours := self._hours(*bounds)):
            return marks
        samples = self._storage.rows(f"SELECT at, value FROM samples WHERE {_IN_PERIOD}", *bounds)
        sampled: dict[Micros, list[float]] = defaultdict(list)
        for at, value in samples:
            sampled[at - at % HOUR].append(value)
        marks += [Mark(at, value) for at, value in samples]
        for hour in hours:
            if hour.at not in sampled and hour.mean is not None:
                marks.append(Mark(hour.at, hour.mean))
            marks += _extremes(hour, sampled.get(hour.at) or [hour.mean or 0.0])
            if not hour.ends_known:
                marks.append(Mark(hour.at + HOUR - 1, "unavailable"))
            elif hour.last is not None:
                marks.append(Mark(hour.at + HOUR - 1, hour.last))
        return sorted((mark for mark in marks if mark.at < period[1]), key=lambda mark: mark.at)

    def is_rolled_up(self, entity_id: str, period: Span) -> bool:
        sql = f"SELECT 1 FROM hourly WHERE {_IN_PERIOD} LIMIT 1"
        return bool(self._storage.value(sql, self.home.refs[entity_id], period[0] - HOUR + 1, period[1]))

    def readings(self, entity_id: str, period: Span) -> Readings:
        bounds = self._bounds(entity_id, period)
        sql = (
            f"SELECT at, iif(typeof(state) = 'real', state, NULL) FROM changes WHERE {_IN_PERIOD} ORDER BY at"
        )
        return Readings(
            self._storage.rows(sql, *bounds),
            self._hours(*bounds),
            period[1],
            self.listening(entity_id),
            reset_share(self.home.entities[entity_id].state_class),
        )

    def _hours(self, ref: int, start: Micros, end: Micros) -> list[HourRow]:
        sql = f"SELECT {', '.join(HourRow._fields)} FROM hourly WHERE {_IN_PERIOD} ORDER BY at"
        return list(map(HourRow._make, self._storage.rows(sql, ref, start, end)))

    def _bounds(self, entity_id: str, period: Span) -> tuple[int, Micros, Micros]:
        """The ref and the period, extended back to the last settled state so that the first change shows."""
        ref, before = self.home.refs[entity_id], "WHERE entity = ?1 AND at < ?2"
        sql = (
            f"SELECT max(at) FROM (SELECT max(at) AS at FROM changes {before} "
            f"AND state NOT IN ({_UNSETTLED}) UNION ALL SELECT max(at) FROM hourly {before})"
        )
        return ref, self._storage.value(sql, ref, period[0]) or EPOCH, period[1]


def _is_pressed(entity_id: str) -> bool:
    return domain_of(entity_id) in PRESS_DOMAINS


def _extremes(hour: HourRow, kept: list[float]) -> list[Mark]:
    """Brief marks at the hour's end for extremes that the samples miss, so a passed limit is found."""
    if hour.minimum is None or hour.maximum is None:
        return []
    missed = [hour.minimum] * (hour.minimum < min(kept)) + [hour.maximum] * (hour.maximum > max(kept))
    return [
        Mark(hour.at + HOUR - Micros(4 - step), value)
        for step, value in enumerate([*missed, kept[-1]])
        if missed
    ]
