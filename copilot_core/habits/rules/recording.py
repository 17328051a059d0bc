"""The history as an automation meets it. Unlike the miner's, it keeps every outage and every reading."""

import json
import re
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Bools, Floats, SpanArray, in_seconds
from copilot_core.habits.clock import WallClock
from copilot_core.habits.levels import VALUE
from copilot_core.habits.model import Action
from copilot_core.habits.observations import Times
from copilot_core.habits.rules.model import AutomationRule, States, done_states
from copilot_core.habits.settings import tolerance_of
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import as_text
from copilot_core.home.reader import Readers
from copilot_core.things.household import is_by_hand
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs.reader import RunReader
from copilot_core.times import DAY, DAY_SECONDS, SECOND, Span, common, from_seconds, union

# A replay begins this much early, as Home Assistant's does, so that what is under way at the start is there.
LEAD_SECONDS = DAY_SECONDS
_TOUCHING = 5 * SECOND
_NUMBER = re.compile(r"-?[\d.]+")


@dataclass(frozen=True)
class StateLog:
    """One entity's rows. A row may repeat the state, as a new brightness does."""

    times: Times = field(default_factory=lambda: np.empty(0))
    states: NDArray[np.str_] = field(default_factory=lambda: np.empty(0, np.str_))
    # False where the state was only found.
    changed: Bools = field(default_factory=lambda: np.empty(0, np.bool_))
    # False for an automation, a program or an ignored account.
    by_people: Bools = field(default_factory=lambda: np.empty(0, np.bool_))
    # The automation or script behind each row, or an empty text.
    automations: NDArray[np.str_] = field(default_factory=lambda: np.empty(0, np.str_))
    device_class: str | None = None

    @cached_property
    def turns(self) -> Times:
        """When the state changed, and infinity."""
        return np.append(self.times[1:][self.states[1:] != self.states[:-1]], np.inf)

    @cached_property
    def values(self) -> Floats:
        """NaN where the state is no number."""
        return np.array(
            [float(s) if _NUMBER.fullmatch(s) else np.nan for s in self.states.tolist()], np.float64
        )

    def rows_in(self, states: States) -> Bools:
        return np.isin(self.states, states.names, invert=states.excluded)

    def is_in(self, states: States, times: Times) -> Bools:
        return np.append(False, self.rows_in(states))[self.times.searchsorted(times, "right")]

    def only(self, rows: Bools) -> "StateLog":
        return StateLog(
            self.times[rows],
            self.states[rows],
            self.changed[rows],
            self.by_people[rows],
            self.automations[rows],
        )


@dataclass(frozen=True)
class NumberLog:
    times: Times
    # NaN while it has no number.
    values: Floats

    def at(self, times: Times) -> Floats:
        return np.append(np.nan, self.values)[self.times.searchsorted(times, "right")]


class RecordedStates:
    """Reads each entity once, when it is first needed."""

    def __init__(self, readers: Readers, start: float, end: float) -> None:
        self._readers, history = readers, readers[HistoryReader]
        self.start, self.end = start - LEAD_SECONDS, end
        self.clock = WallClock(history.home.time_zone.key, self.start, end)
        # From still earlier, to show when the sun rose and set.
        self._span = span = from_seconds(self.start) - DAY, from_seconds(end)
        self._logs = cache(lambda entity_id, attribute: _state_log(history, entity_id, attribute, span))
        self._numbers = cache(self._number_log)
        self.coverage = cache(lambda entity_id: _coverage(history, entity_id, span))

    def log(self, entity_id: str, attribute: str | None = None) -> StateLog:
        return self._logs(entity_id, attribute)

    def numbers(self, entity_id: str, attribute: str | None = None) -> NumberLog:
        return self._numbers(entity_id, attribute)

    def known(self, *rules: AutomationRule) -> SpanArray:
        """The time in which all of the rules' entities were recorded."""
        history = self._readers[HistoryReader]
        heard = SpanArray.of(in_seconds(union(history.coverage or [self._span], _TOUCHING)))
        entity_ids = {key for rule in rules for key in rule.watched_ids}
        spans = SpanArray([(self.start, self.end)])
        for each in map(self.coverage, entity_ids) if entity_ids else [heard]:
            spans = SpanArray(common(spans.pairs, each.pairs))
        return spans

    @cached_property
    def people_at_home(self) -> NumberLog:
        """As Home Assistant's home zone counts them. It is empty for an asker who cannot see everybody."""
        home = self._readers.home
        logs = [self.log(each.entity_id) for each in home.personal_entities if each.domain == "person"]
        times = np.unique(
            np.concatenate([np.empty(0), *(log.times for log in logs if not home.hides_people)])
        )
        at_home = [np.zeros(len(times)), *(log.is_in(States(("home",)), times) for log in logs)]
        return NumberLog(times, np.sum(at_home, axis=0))

    def ends_of_runs(self, entity_id: str) -> Times:
        thing = self._readers[ThingReader].things.of_entity(entity_id)
        runs = self._readers[RunReader].runs(thing, self._span) if thing else []
        return in_seconds([run.end for run in runs if run.end and run.is_end_seen])

    def done(self, action: Action) -> StateLog:
        """The rows with which the device came to where the action puts it."""
        log, inside = self._rows_done(action)
        return log.only(inside & ~np.append(True, inside[:-1]))

    def is_done(self, action: Action, times: Times) -> Bools:
        log, inside = self._rows_done(action)
        return np.append(False, inside)[log.times.searchsorted(times, "right")]

    def turns(self, action: Action) -> Times:
        """When the device's state changed, or the level that the action adjusts, and infinity."""
        return np.union1d(self.log(action.entity_id).turns, self.log(action.entity_id, action.adjusts).turns)

    def _rows_done(self, action: Action) -> tuple[StateLog, Bools]:
        log = self.log(action.entity_id, action.adjusts)
        if action.adjusts is None or action.level is None:
            return log, log.rows_in(done_states(action))
        return log, np.abs(log.values - action.level) <= tolerance_of(action.adjusts, action.level)

    def _number_log(self, entity_id: str, attribute: str | None) -> NumberLog:
        if attribute in (None, VALUE):
            return NumberLog(*self._readers[HistoryReader].bare_readings(entity_id, self._span))
        return NumberLog((log := self.log(entity_id, attribute)).times, log.values)


def _coverage(history: HistoryReader, entity_id: str, span: Span) -> SpanArray:
    # Hourly figures do not say what a condition would have read.
    span = (max(span[0], history.detailed_since(entity_id) or span[1]), span[1])
    # A client that reports no coverage is taken to have listened throughout.
    spans = common(history.heard_itself(entity_id), [span]) if history.coverage else [span]
    return SpanArray.of(in_seconds(union(spans, _TOUCHING)))


def _state_log(history: HistoryReader, entity_id: str, attribute: str | None, span: Span) -> StateLog:
    if entity_id not in history.home.entities:
        return StateLog()
    rows = [
        *filter(None, [history.row_at(entity_id, span[0])]),
        *history.page(entity_id, (span[0] + 1, span[1] + 1)),
    ]
    states = [row.state for row in rows]
    if attribute not in (None, VALUE):
        states = [json.loads(row.attributes or "{}").get(attribute, "unknown") for row in rows]
    by_people = cache(lambda cause: is_by_hand(history, cause) is not False)
    automation = cache(lambda cause: history.cause(cause).entity_id or "")
    return StateLog(
        in_seconds([row.at for row in rows]),
        np.array(list(map(as_text, states)), np.str_),
        np.array([not row.initial for row in rows], np.bool_),
        np.array([by_people(row.cause) for row in rows], np.bool_),
        np.array([automation(row.cause) for row in rows], np.str_),
        history.home.entities[entity_id].device_class,
    )
