"""Notes what a replay needed and did not have, and which runs that concerns."""

import time
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from typing import Final, Literal, NamedTuple

from homeassistant.util import dt as dt_util

from .host import Json
from .spans import Span, merged, within, without

type Reason = Literal[
    "no_record",
    "no_history",
    "attribute",
    "unknown_entity",
    "switched_off",
    "events",
    "trigger",
    "condition",
    "response",
    "random",
    "limit",
]

# An entity gets its first state some time after Home Assistant has started.
SHORTEST_SECONDS: Final = 120
MOST_SPANS: Final = 20
MOST_LACKS: Final = 200
_MESSAGES: Final[dict[Reason, str]] = {
    "no_record": "Nothing was recorded in this time.",
    "no_history": "There is no history of {entity_id} for this time.",
    "attribute": "The attribute {name} of {entity_id} was not recorded.",
    "unknown_entity": "Home Assistant has no entity {entity_id}, and no history of one.",
    "switched_off": "The automation was switched off in this time.",
    "events": "Events of the type {name} were not recorded in this time.",
    "trigger": "What sets off a trigger of the kind {name} is not recorded.",
    "condition": "What a condition of the kind {name} looks at is not recorded.",
    "response": "What the action {name} would have replied or done is not known.",
    "random": "It chooses at random, so what is shown is one of several outcomes.",
    "limit": "The replay reached its limit on {name}. Try fewer days.",
}


class Lack(NamedTuple):
    reason: Reason
    entity_id: str | None = None
    name: str | None = None


@dataclass(eq=False)
class Run:
    """What came of one trigger so far. Once it lacks something, the rest of it is not believed."""

    at: float
    actions: list[Json] = field(default_factory=list)
    lacks: set[Lack] = field(default_factory=set)
    has_begun: bool = False
    is_over: bool = False


# A run's scripts and parallel steps inherit it.
RUN: Final[ContextVar[Run | None]] = ContextVar("run", default=None)


class Lacks:
    def __init__(self, period: Span) -> None:
        self._period = period
        self._spans: dict[Lack, list[Span]] = {}
        self._run_times: dict[Lack, list[float]] = {}
        self._met_by_trigger: tuple[float, Lack] | None = None

    def note(self, lack: Lack, spans: Iterable[Span] | None = None) -> None:
        """For what concerns the replay as a whole. Without spans, it does so all the time."""
        spans = within([self._period] if spans is None else spans, *self._period)
        self._spans[lack] = merged([*self._spans.get(lack, ()), *spans])

    def meet(self, lack: Lack, spans: Iterable[Span] | None = None) -> None:
        """For what is needed just now: by a run, or else by a trigger."""
        if (run := RUN.get()) and not run.is_over:
            self.doubt(run, lack)
            return
        self._met_by_trigger = time.time(), lack
        if lack not in self._spans:
            self.note(lack, spans)

    def doubt(self, run: Run, lack: Lack) -> None:
        if lack not in run.lacks and run.at >= self._period[0]:
            self._run_times.setdefault(lack, []).append(run.at)
        run.lacks.add(lack)

    def begin(self) -> Run:
        """A trigger that has just read what we lack may have fired for that reason alone."""
        RUN.set(run := Run(time.time()))
        if self._met_by_trigger and self._met_by_trigger[0] == run.at:
            self.doubt(run, self._met_by_trigger[1])
        return run

    def listed(self, heard: list[Span]) -> list[Json]:
        """Outside `heard` everything is lacking, which is told once."""
        entries, gaps = [], without([self._period], heard)
        for lack in dict.fromkeys([*self._spans, *self._run_times]):
            times = self._run_times.get(lack, [])
            spans = self._spans.get(lack, [])
            if lack.reason in ("no_history", "attribute"):
                spans = [
                    (start, end) for start, end in without(spans, gaps) if end - start >= SHORTEST_SECONDS
                ]
            spans = spans or ([(min(times), max(times))] if times else [])
            if len(spans) > MOST_SPANS:
                spans = [(spans[0][0], spans[-1][1])]
            told = {**lack._asdict(), "message": _MESSAGES[lack.reason].format(**lack._asdict())}
            for start, end in spans:
                runs = sum(start <= at <= end for at in times)
                entries.append({**told, "start": local(start), "end": local(end), "runs": runs})
        return entries[:MOST_LACKS]


def local(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, dt_util.get_default_time_zone())
