"""What the devices in question really did."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, product
from operator import itemgetter

from copilot_core.ask.agents.changes import change_of, what_happened, who_did_it
from copilot_core.ask.misses.reasons import Rank, Reason
from copilot_core.ask.misses.triggering import spans_in
from copilot_core.ask.misses.wording import MissWording
from copilot_core.automations.wiring import BY_LEVEL, orders_of
from copilot_core.history.levels import is_own_report
from copilot_core.history.states import has_value
from copilot_core.history.timeline import Mark
from copilot_core.home.model import domain_of
from copilot_core.times import MINUTE, Micros, Span, common

_SOON = 30 * MINUTE

Change = tuple[str, Mark]


class Devices:
    """`goals` has, by device, the states that were expected, or none for any."""

    def __init__(self, words: MissWording, goals: Mapping[str, tuple[str, ...]], window: Span) -> None:
        self._words, self._past, self._goals, self._window = words, words.task.past, goals, window
        self._by_state = {
            key: states for key, states in goals.items() if states and domain_of(key) not in BY_LEVEL
        }

    @cached_property
    def arrivals(self) -> list[Change]:
        """The changes that were expected."""
        return [
            (key, mark)
            for key, states in self._by_state.items()
            for mark in self._past.timeline(key, self._window).changes(states.__contains__)
        ]

    @property
    def have_all_arrived(self) -> bool:
        return self._goals.keys() == {key for key, _ in self.arrivals}

    def actor_of(self, change: Change) -> str | None:
        return self._past.cause(change[1].cause).entity_id

    def told(self, change: Change) -> str:
        task = self._words.task
        cause, said = self._past.cause(change[1].cause), what_happened(task, change_of(*change))
        return said if cause.kind == "unknown" else f"{said} {who_did_it(task, cause)}"

    def undoing(self, change: Change) -> Change | None:
        """The automation that did it may well end it, too, and that is no news."""
        key, mark = change
        span = (mark.at + 1, max(self._window[1], mark.at + _SOON))
        for later in self._past.timeline(key, span).changes()[:1]:
            if later.at - mark.at <= _SOON or self.actor_of((key, later)) != self.actor_of(change):
                return key, later
        return None

    def overruling(self, runs: Sequence[Micros], automations: Sequence[str]) -> Change | None:
        """What somebody else made of a device, soonest after a run."""
        found: list[tuple[Micros, Change]] = []
        ends = [*runs[1:], *(max(self._window[1], at + _SOON) for at in runs[-1:])]
        for key, (start, end) in product(self._goals, zip(runs, ends, strict=True)):
            if domain_of(key) not in BY_LEVEL:
                soon = self._past.timeline(key, (start, min(end, start + _SOON))).changes()[1:]
                others = (each for each in soon if self.actor_of((key, each)) not in automations)
                found += [(mark.at - start, (key, mark)) for mark in others if has_value(mark.state)]
                continue
            rows = self._past.rows(key, start, end)
            for before, row in pairwise(rows):
                is_set = not is_own_report(before, row) and not row.initial and row.state != "unavailable"
                if is_set and self._past.cause(row.cause).entity_id not in automations:
                    found.append((row.at - start, (key, Mark(*row[:4]))))
        return min(found, key=itemgetter(0))[1] if found else None

    def ended_by_somebody(self) -> Change | None:
        """The last change away from what was expected, unless an automation made it."""
        for key, states in self._by_state.items():
            line = self._past.timeline(key, self._window)
            for mark in line.changes()[-1:]:
                has_ended = line.spans_in(states.__contains__) and mark.state not in states
                if has_ended and has_value(mark.state) and not self.actor_of((key, mark)):
                    return key, mark
        return None

    def so_throughout(self) -> str:
        """If they were as expected all that time."""
        if not self._by_state or len(self._by_state) < len(self._goals):
            return ""
        lines = {key: self._past.timeline(key, self._window) for key in self._by_state}
        if any(
            not line.listening or line.spans_in(self._by_state[key].__contains__) != list(line.listening)
            for key, line in lines.items()
        ):
            return ""
        words, (key, line) = self._words, next(iter(lines.items()))
        slots = {"state": words.value(key, line.marks[-1].state), "span": words.span(self._window)}
        return words.say("so_throughout", name=words.several(list(lines)), **slots)

    def outages(self) -> Iterator[Reason]:
        words, (start, end) = self._words, self._window
        for key in self._goals:
            marks = self._past.marks(key, (start, words.now + 1))
            for span in spans_in(marks, lambda state: state == "unavailable", words.now + 1):
                if any(
                    last - first >= min(_SOON, end - start) for first, last in common([span], [self._window])
                ):
                    text = words.during("device_down", span, name=words.name(key))
                    yield Reason("device_unavailable", Rank.FAULT, text, (span,), (key,))

    def without_automation(self) -> str:
        words, home = self._words, self._words.task.home
        automations = (each for each in home.entities.values() if each.domain == "automation")
        others = [each.entity_id for each in automations if self._goals.keys() & orders_of(home, each)]
        names = words.several(list(self._goals))
        if others:
            return words.say("only_others", name=names, automations=words.phrasing.names(others))
        return words.say("no_automation", name=names)
