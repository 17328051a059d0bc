"""The history as an automation meets it. Unlike the miner's, it keeps every outage and every reading."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Bools, Floats, SpanArray, in_seconds
from copilot_core.habits.clock import WallClock
from copilot_core.habits.observations import Times
from copilot_core.habits.rules.model import AutomationRule, States
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import as_text
from copilot_core.things.household import is_by_hand
from copilot_core.times import DAY, DAY_SECONDS, SECOND, Span, common, from_seconds, union

# A replay begins this much early, as Home Assistant's does, so that what is under way at the start is there.
LEAD_SECONDS = DAY_SECONDS
_TOUCHING = 5 * SECOND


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

    def rows_in(self, states: States) -> Bools:
        return np.isin(self.states, states.names, invert=states.excluded)

    def is_in(self, states: States, times: Times) -> Bools:
        return np.append(False, self.rows_in(states))[self.times.searchsorted(times, "right")]

    def arrivals(self, states: States) -> NDArray[np.intp]:
        """The rows with which it came into those states from another."""
        inside = self.rows_in(states)
        return np.flatnonzero(inside[1:] & ~inside[:-1]) + 1


@dataclass(frozen=True)
class NumberLog:
    times: Times
    # NaN while it has no number.
    values: Floats

    def at(self, times: Times) -> Floats:
        return np.append(np.nan, self.values)[self.times.searchsorted(times, "right")]


class RecordedStates:
    """Reads each entity once, when it is first needed."""

    def __init__(self, history: HistoryReader, start: float, end: float) -> None:
        self.start, self.end = start - LEAD_SECONDS, end
        self.clock = WallClock(history.home.time_zone.key, self.start, end)
        # From still earlier, to show when the sun rose and set.
        span = from_seconds(self.start) - DAY, from_seconds(end)
        self.log = cache(lambda entity_id: _state_log(history, entity_id, span))
        self.numbers = cache(lambda entity_id: NumberLog(*history.bare_readings(entity_id, span)))
        self.coverage = cache(lambda entity_id: _coverage(history, entity_id, span))

    def known(self, rule: AutomationRule) -> SpanArray:
        """The time in which all of the rule's entities were recorded."""
        spans = SpanArray([(self.start, self.end)])
        for entity_id in rule.entity_ids:
            spans = SpanArray(common(spans.pairs, self.coverage(entity_id).pairs))
        return spans


def _coverage(history: HistoryReader, entity_id: str, span: Span) -> SpanArray:
    # Hourly figures do not say what a condition would have read.
    span = (max(span[0], history.detailed_since(entity_id) or span[1]), span[1])
    # A client that reports no coverage is taken to have listened throughout.
    spans = common(history.heard_itself(entity_id), [span]) if history.coverage else [span]
    return SpanArray.of(in_seconds(union(spans, _TOUCHING)))


def _state_log(history: HistoryReader, entity_id: str, span: Span) -> StateLog:
    if entity_id not in history.home.entities:
        return StateLog()
    rows = [
        *filter(None, [history.row_at(entity_id, span[0])]),
        *history.page(entity_id, (span[0] + 1, span[1] + 1)),
    ]
    by_people = cache(lambda cause: is_by_hand(history, cause) is not False)
    automation = cache(lambda cause: history.cause(cause).entity_id or "")
    return StateLog(
        in_seconds([row.at for row in rows]),
        np.array([as_text(row.state) for row in rows], np.str_),
        np.array([not row.initial for row in rows], np.bool_),
        np.array([by_people(row.cause) for row in rows], np.bool_),
        np.array([automation(row.cause) for row in rows], np.str_),
        history.home.entities[entity_id].device_class,
    )
