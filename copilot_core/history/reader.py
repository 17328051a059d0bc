"""The stored history, as one asker may see it. An entity that is hidden from them is a `KeyError`."""

import json
from contextlib import closing
from functools import cached_property
from itertools import groupby, islice, pairwise, takewhile
from typing import Literal

import numpy as np
from msgspec import Struct

from copilot_core.arrays import Bools, Floats, Ints
from copilot_core.history import power_cuts
from copilot_core.history.causes import EVERY_REF
from copilot_core.history.contexts import Contexts, TriggerMark
from copilot_core.history.marking import marks_of_numbers
from copilot_core.history.model import CLOCK_SLACK, SHORTEST_OUTAGE, CauseKind
from copilot_core.history.readings import Readings
from copilot_core.history.series import Series
from copilot_core.history.states import (
    NUMERIC_DOMAINS,
    PRESS_DOMAINS,
    PRESSED,
    TRANSITIONAL,
    Row,
    State,
    column_of,
    has_value,
)
from copilot_core.history.store import EventStore
from copilot_core.history.summaries import Levels, Origin
from copilot_core.history.timeline import Mark, StateTest, Timeline
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import KEPT_ATTRIBUTES, NO_VALUE, SETTINGS
from copilot_core.home.reader import Reader
from copilot_core.home.store import SettingsStore
from copilot_core.times import EPOCH, FOREVER, MINUTE, SECOND, Micros, Span, common, current_time, without

_UNSETTLED = ", ".join(f"'{state}'" for state in sorted(NO_VALUE | TRANSITIONAL))
_IN_PERIOD = "entity = ?1 AND at >= ?2 AND at < ?3"
_MOST_STATES, _MOST_ROWS_FOR_STATES = 50, 2000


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
        return self._events.coverage.heard.of_any(self._visible.sees_ref)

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
        if self.home.entities[entity_id].statistic_id:
            # It has no states to listen to, and its hours come late.
            spans = self._events.coverage.from_statistics.of(self.home.refs[entity_id])
            return common(spans, [(EPOCH, self.now + 1)])
        spans = self.coverage_of(entity_id)
        # A file ends with its last change, and the integration reports only every so often.
        if spans and self.now - spans[-1][1] < SHORTEST_OUTAGE:
            spans[-1] = (spans[-1][0], self.now + 1)
        return common(spans, [(EPOCH, self.now + 1)])

    def recorded(self, entity_id: str) -> Span | None:
        """From the entity's first state to the last moment at which we were listening."""
        period = self._events.tables.period(self.home.refs[entity_id])
        spans = common(self.listening(entity_id), [(period[0], self.now + 1)]) if period else []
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
        return Contexts(self._storage).trigger_of(self._events.raw, self.home.refs[entity_id], mark.at, cause)

    def only_adjusts(self, entity_id: str, mark: Mark) -> bool:
        """Whether it repeats the state before it, as a new brightness or set point does."""
        before = self._events.raw.latest(self.home.refs[entity_id], mark.at - 1)
        return not _is_pressed(entity_id) and before is not None and before.state == mark.state

    def states(self, entity_id: str) -> set[State]:
        """Those that it has had lately."""
        with closing(self._events.raw.backwards(self.home.refs[entity_id])) as rows:
            # A thermostat's reports repeat its state many times over.
            changes = groupby(row.state for row in islice(rows, _MOST_ROWS_FOR_STATES))
            return {state for state, _ in islice(changes, _MOST_STATES)}

    def settings(self, entity_id: str, at: Micros) -> dict[str, float]:
        """The brightness, set point and the like at that moment."""
        return {
            name: float(value) for name, value in self.attributes(entity_id, at).items() if name in SETTINGS
        }

    def attributes(self, entity_id: str, at: Micros) -> dict[str, float | str]:
        """Its settings, and what it reported of its own accord."""
        sql = "SELECT attributes FROM changes WHERE entity = ? AND at <= ? ORDER BY at DESC LIMIT 1"
        kept = json.loads(self._storage.value(sql, self.home.refs[entity_id], at) or "{}")
        return {name: value for name, value in kept.items() if name in KEPT_ATTRIBUTES}

    def current_state(self, entity_id: str) -> State | None:
        # A clock that has jumped back leaves rows ahead, which count only if there are no others.
        raw, ref = self._events.raw, self.home.refs[entity_id]
        row = raw.latest(ref, current_time() + CLOCK_SLACK) or raw.latest(ref)
        if domain_of(entity_id) in NUMERIC_DOMAINS and self._events.tables.figures.extents(
            ref, row.at if row else EPOCH, most=1
        ):
            *_, hour = self._series(entity_id).figures(FOREVER, FOREVER, around=1)
            return float(hour["last"]) if hour["ends_known"] else "unknown"
        if row and row.state == "unavailable":
            return self._with_rests(entity_id, [Mark(*row[:4])])[0].state
        return row.state if row else None

    def current_value(self, entity_id: str, attribute: str | None) -> State | None:
        """Its state, or that attribute."""
        state = self.current_state(entity_id)
        if attribute is None or state is None or not has_value(state):
            return state
        return self.attributes(entity_id, current_time() + CLOCK_SLACK).get(attribute)

    def attribute_values(self, entity_id: str, attribute: str) -> set[State]:
        """Some of those that it has ever had."""
        sql = (
            f"SELECT DISTINCT {column_of(attribute)} FROM changes "
            "WHERE entity = ? AND json_extract(attributes, ?) IS NOT NULL LIMIT ?"
        )
        most = _MOST_STATES if attribute == "hvac_action" else 1
        return {
            value for (value,) in self._storage.rows(sql, self.home.refs[entity_id], f"$.{attribute}", most)
        }

    def lost_at(self, entity_id: str) -> Micros | None:
        """Since when it has had no value. None while it has one, or if it never had a state."""
        with closing(self._events.raw.backwards(self.home.refs[entity_id])) as rows:
            lost = [row.at for row in takewhile(lambda row: not has_value(row.state), rows)]
        return lost[-1] if lost else None

    def last_changes(self, entity_id: str, most: int) -> list[Row]:
        """Real changes, newest first: outages, repeats and states that were only found are none."""
        found: list[Row] = []
        with closing(self._events.raw.backwards(self.home.refs[entity_id])) as rows:
            for later, row in pairwise(row for row in rows if has_value(row.state)):
                if not later.initial and (later.state != row.state or _is_pressed(entity_id)):
                    found.append(later)
                    if len(found) == most:
                        break
        return found

    def rows(self, entity_id: str, start: Micros, end: Micros) -> list[Row]:
        """The rows of a period, after the last one with a value before it."""
        ref = self.home.refs[entity_id]
        with closing(self._events.raw.backwards(ref, start - 1)) as earlier:
            before = next(([row] for row in earlier if has_value(row.state)), [])
        return before + self._events.raw.rows(ref, start, end + 1)

    def page(self, entity_id: str, period: Span, most: int | None = None) -> list[Row]:
        """The rows of a period as they came, or the first few."""
        return self._events.raw.rows(self.home.refs[entity_id], *period, most)

    def row_at(self, entity_id: str, at: Micros) -> Row | None:
        return self._events.raw.latest(self.home.refs[entity_id], at)

    def last_run(self, entity_id: str, before: Micros) -> Micros | None:
        if entity_id in self.home.private_runs:
            return None
        sql = "SELECT max(at) FROM runs WHERE entity = ? AND at < ?"
        at: Micros | None = self._storage.value(sql, self.home.refs[entity_id], before)
        return at

    def samples(self, entity_id: str, start: Micros, end: Micros, turns: int = 0) -> tuple[Ints, Floats]:
        """Times and values of the last sound reading of every few minutes, and of some turns between."""
        series, end = self._series(entity_id), max(start, end) + 1
        parts = [
            series.sampled(first, last, round(turns * (last - first) / (end - start)))[:2]
            for ((first, last),) in series.stretches([(start, end)])
        ]
        times, values = map(np.concatenate, zip(*parts, strict=True))
        return times, values

    def timeline(self, entity_id: str, period: Span, test: StateTest | None = None) -> Timeline:
        """With a `test`, it suits only that one: readings that come out alike are one mark."""
        listening = common(self.listening(entity_id), [period])
        marks = self.marks(entity_id, period, test)
        return Timeline(marks, period, listening, of_presses=_is_pressed(entity_id))

    def runs(self, entity_id: str, period: Span) -> Timeline:
        """An automation's runs, as presses. Files hold none, so they are known only from the first on."""
        if entity_id in self.home.private_runs:
            raise KeyError(entity_id)
        first = self._storage.value(
            f"SELECT min((SELECT min(at) FROM runs WHERE entity = ref)) FROM ({EVERY_REF})"
        )
        listening = common(self.listening(entity_id), [(max(first, period[0]), period[1])]) if first else []
        rows = self._storage.rows(
            f"SELECT at FROM runs WHERE {_IN_PERIOD} ORDER BY at", self.home.refs[entity_id], *period
        )
        marks = [Mark(EPOCH, "unknown"), *(Mark(at, PRESSED) for (at,) in rows)]
        return Timeline(marks, period, listening, of_presses=True)

    def marks(
        self, entity_id: str, period: Span, test: StateTest | None = None, attribute: str | None = None
    ) -> list[Mark]:
        """From the last settled state before the period. A reading that is not believed is `unknown`."""
        ref, (start, end) = self.home.refs[entity_id], period
        sql = f"SELECT max(at) FROM changes WHERE entity = ? AND at < ? AND state NOT IN ({_UNSETTLED})"
        start = self._storage.value(sql, ref, start) or EPOCH
        sql = f"SELECT at, {column_of(attribute)}, initial, cause FROM changes WHERE {_IN_PERIOD} ORDER BY at"

        def of_rows(since: Micros) -> list[Mark]:
            return list(map(Mark._make, self._storage.rows(sql, ref, max(start, since), end)))

        if domain_of(entity_id) in NUMERIC_DOMAINS:
            return marks_of_numbers(self._series(entity_id), period, test, of_rows)
        marks = of_rows(EPOCH)
        is_about_outages = test and test("unavailable") and not test("off")
        return marks if is_about_outages or attribute else self._with_rests(entity_id, marks)

    def is_rolled_up(self, entity_id: str, period: Span) -> bool:
        return len(self._events.tables.figures.between(self.home.refs[entity_id], *period)) > 0

    def readings(self, entity_id: str, period: Span, attribute: str | None = None) -> Readings:
        return Readings(self._series(entity_id, attribute), period, self.listening(entity_id))

    def levels(self, entity_id: str, period: Span) -> Levels:
        """Its judged readings of that time, and some around it."""
        return self._series(entity_id).levels(*period)

    def only_found(self, entity_id: str, levels: Levels) -> Bools:
        """Which of those readings were found, and not seen to come."""
        return np.isin(
            levels.tag, [number for number, tag in self._series(entity_id).tags.items() if tag.initial]
        )

    def bare_values(self, entity_id: str, period: Span) -> Floats:
        """Its readings from the last one before that time, as they came: far quicker than `levels`."""
        readings = self._events.raw.readings(self.home.refs[entity_id], *period, margin=1)
        values: Floats = readings["value"][readings["at"] <= int(period[1])]
        return values

    def bare_readings(self, entity_id: str, period: Span) -> tuple[Floats, Floats]:
        """As `bare_values`, with their times in seconds, and with nan where it had no number."""
        raw, ref = self._events.raw, self.home.refs[entity_id]
        readings = raw.readings(ref, *period, margin=1)
        sql = f"SELECT at, iif(typeof(state) = 'real', state, NULL) FROM changes WHERE {_IN_PERIOD}"
        first = raw.latest(ref, period[0])
        rows = self._storage.rows(sql, ref, first.at if first else period[0], period[1] + 1)
        others = np.array(rows, np.float64).reshape(-1, 2)
        times, values = np.append(readings["at"], others[:, 0]), np.append(readings["value"], others[:, 1])
        return times[order := times.argsort()] / int(SECOND), values[order]

    def outage_times(self, entity_id: str, period: Span) -> list[Micros]:
        """When a sensor reported something other than a number."""
        sql = f"SELECT at FROM changes WHERE {_IN_PERIOD} AND typeof(state) != 'real' ORDER BY at"
        return [at for (at,) in self._storage.rows(sql, self.home.refs[entity_id], *period)]

    def reading_borders(self, entity_id: str, period: Span) -> list[Micros]:
        """Where to cut the period, so that each part's readings are few enough to be held at once."""
        return [stretch[0] for (stretch,) in self._series(entity_id).stretches([period])][1:]

    def detailed_since(self, entity_id: str) -> Micros | None:
        """From when none of its rows and readings were thinned or deleted."""
        ref = self.home.refs[entity_id]
        if not (period := self._events.raw.periods([ref]).get(ref)):
            return None
        heard = self._events.coverage.by_own_record(ref)
        figures = self._events.tables.figures.between(ref, *period)
        thinned_until = figures["end"][figures["origin"] == Origin.THINNED].max(initial=0)
        # From a moment earlier, as a file's coverage begins with a change.
        return max(period[0], heard[0][0] - MINUTE if heard else EPOCH, Micros(int(thinned_until)))

    def last_heard(self, entity_id: str) -> Micros:
        """The last moment until now for which we can vouch."""
        spans = common(self._events.coverage.by_own_record(self.home.refs[entity_id]), [(EPOCH, self.now)])
        return spans[-1][1] if spans else EPOCH

    def heard_itself(self, entity_id: str) -> list[Span]:
        """As `listening`, without the time of which there are only statistics."""
        ref, coverage = self.home.refs[entity_id], self._events.coverage
        return without(self.listening(entity_id), without(coverage.of(ref), coverage.by_own_record(ref)))

    def _series(self, entity_id: str, attribute: str | None = None) -> Series:
        return Series(
            self._events.tables, self.home.refs[entity_id], self.home.entities[entity_id], attribute
        )

    def _with_rests(self, entity_id: str, marks: list[Mark]) -> list[Mark]:
        """For a device that is `unavailable` whenever it is off."""
        if domain_of(entity_id) not in power_cuts.DOMAINS or all(m.state != "unavailable" for m in marks):
            return marks
        with closing(self._events.raw.backwards(self.home.refs[entity_id])) as rows:
            if not power_cuts.is_its_habit(rows):
                return marks
        sql = "SELECT min(at) FROM changes WHERE entity = ? AND at > ? AND state != 'unavailable'"
        back_at = self._storage.value(sql, self.home.refs[entity_id], marks[-1].at)
        return power_cuts.with_rests_as_off(marks, back_at or self.now)


def _is_pressed(entity_id: str) -> bool:
    return domain_of(entity_id) in PRESS_DOMAINS
