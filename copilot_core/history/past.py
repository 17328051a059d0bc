"""The stored history as it stood at one moment, read for exact statistics."""

import json
from collections import defaultdict

from copilot_core.history.contexts import Contexts, Trigger
from copilot_core.history.model import SHORTEST_OUTAGE, Cause
from copilot_core.history.readings import Readings
from copilot_core.history.reports import Reports
from copilot_core.history.rollup import Hour
from copilot_core.history.states import PRESS_DOMAINS, PRESSED, TRANSITIONAL, State
from copilot_core.history.store import EventStore
from copilot_core.history.timeline import Mark, Timeline
from copilot_core.home.privacy import NO_VALUE
from copilot_core.storage.database import Storage
from copilot_core.times import HOUR, Span, common

_UNSETTLED = ", ".join(f"'{state}'" for state in sorted(NO_VALUE | TRANSITIONAL))
_IN_PERIOD = "entity = ?1 AND at >= ?2 AND at < ?3"
_MOST_STATES = 50


class Past:
    def __init__(self, storage: Storage, events: EventStore, now: int) -> None:
        self._storage, self._events, self.now = storage, events, now

    def listening(self, ref: int) -> list[Span]:
        spans = self._events.coverage.of(ref)
        # A file ends with its last change, and the integration reports only every so often.
        if spans and self.now - spans[-1][1] < SHORTEST_OUTAGE:
            spans[-1] = (spans[-1][0], self.now + 1)
        return common(spans, [(0, self.now + 1)])

    def recorded(self, ref: int) -> Span | None:
        """From the entity's first state to the last moment at which we were listening."""
        first = Reports(self._storage).first_at(ref)
        spans = common(self.listening(ref), [(first, self.now + 1)]) if first is not None else []
        return (spans[0][0], spans[-1][1]) if spans else None

    def start(self) -> int:
        """When the record of the whole home begins."""
        first = self._storage.value("SELECT min(start) FROM spans WHERE kind = 'coverage'")
        return self.now if first is None else min(int(first), self.now)

    def is_numeric(self, ref: int) -> bool:
        return self._events.is_numeric(ref)

    def cause(self, mark: Mark) -> Cause:
        return self._events.causes.by_id(mark.cause)

    def trigger(self, ref: int, mark: Mark) -> Trigger | None:
        """The change that set off the automation behind this one."""
        return Contexts(self._storage).trigger_of(ref, mark.at, self.cause(mark))

    def only_adjusts(self, ref: int, domain: str, mark: Mark) -> bool:
        """Whether it repeats the state before it, as a new brightness or set point does."""
        sql = "SELECT state FROM changes WHERE entity = ? AND at < ? ORDER BY at DESC LIMIT 1"
        return domain not in PRESS_DOMAINS and self._storage.value(sql, ref, mark.at) == mark.state

    def states(self, ref: int) -> set[State]:
        """Those that it has had lately."""
        sql = "SELECT state FROM changes WHERE entity = ? ORDER BY at DESC LIMIT ?"
        return {state for (state,) in self._storage.rows(sql, ref, _MOST_STATES)}

    def settings(self, ref: int, at: int) -> dict[str, float]:
        """The brightness, set point and the like at that moment."""
        sql = "SELECT attributes FROM changes WHERE entity = ? AND at <= ? ORDER BY at DESC LIMIT 1"
        return dict(json.loads(self._storage.value(sql, ref, at) or "{}"))

    def timeline(self, ref: int, domain: str, period: Span) -> Timeline:
        listening = common(self.listening(ref), [period])
        return Timeline(self.marks(ref, period), period, listening, of_presses=domain in PRESS_DOMAINS)

    def runs(self, ref: int, period: Span) -> Timeline:
        """An automation's runs, as presses. Files hold none, so they are known only from the first on."""
        first = self._storage.value("SELECT min(at) FROM runs")
        listening = common(self.listening(ref), [(max(first, period[0]), period[1])]) if first else []
        rows = self._storage.rows(f"SELECT at FROM runs WHERE {_IN_PERIOD} ORDER BY at", ref, *period)
        marks = [Mark(0, "unknown"), *(Mark(at, PRESSED) for (at,) in rows)]
        return Timeline(marks, period, listening, of_presses=True)

    def marks(self, ref: int, period: Span) -> list[Mark]:
        """From the last settled state before the period. A rolled-up hour gives its samples, or its mean."""
        bounds = (ref, self._anchor(ref, period[0]), period[1])
        sql = f"SELECT at, state, initial, cause FROM changes WHERE {_IN_PERIOD} ORDER BY at"
        marks = list(map(Mark._make, self._storage.rows(sql, *bounds)))
        if not (hours := self._hours(*bounds)):
            return marks
        samples = self._storage.rows(f"SELECT at, value FROM samples WHERE {_IN_PERIOD}", *bounds)
        sampled: dict[int, list[float]] = defaultdict(list)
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

    def is_rolled_up(self, ref: int, period: Span) -> bool:
        sql = f"SELECT 1 FROM hourly WHERE {_IN_PERIOD} LIMIT 1"
        return bool(self._storage.value(sql, ref, period[0] - HOUR + 1, period[1]))

    def readings(self, ref: int, period: Span, resets_below: float) -> Readings:
        bounds = (ref, self._anchor(ref, period[0]), period[1])
        sql = (
            f"SELECT at, iif(typeof(state) = 'real', state, NULL) FROM changes WHERE {_IN_PERIOD} ORDER BY at"
        )
        return Readings(
            self._storage.rows(sql, *bounds),
            self._hours(*bounds),
            period[1],
            self.listening(ref),
            resets_below,
        )

    def _hours(self, ref: int, start: int, end: int) -> list[Hour]:
        sql = f"SELECT {', '.join(Hour._fields)} FROM hourly WHERE {_IN_PERIOD} ORDER BY at"
        return list(map(Hour._make, self._storage.rows(sql, ref, start, end)))

    def _anchor(self, ref: int, start: int) -> int:
        """The time of the last settled state before `start`, which tells what the first change is from."""
        anchor = self._storage.value(
            "SELECT max(at) FROM ("
            " SELECT max(at) AS at FROM changes WHERE entity = ?1 AND at < ?2"
            f" AND state NOT IN ({_UNSETTLED})"
            " UNION ALL SELECT max(at) FROM hourly WHERE entity = ?1 AND at < ?2)",
            ref,
            start,
        )
        return int(anchor or 0)


def _extremes(hour: Hour, kept: list[float]) -> list[Mark]:
    """For an instant at the hour's end, those that its kept values miss: a limit was passed all the same."""
    if hour.minimum is None or hour.maximum is None:
        return []
    missed = [hour.minimum] * (hour.minimum < min(kept)) + [hour.maximum] * (hour.maximum > max(kept))
    return [
        Mark(hour.at + HOUR - 4 + step, value) for step, value in enumerate([*missed, kept[-1]]) if missed
    ]
