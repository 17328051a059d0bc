"""An entity's states over a period: when it was in which, and when it changed."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from copilot_core.history.states import TRANSITIONAL, State, has_value
from copilot_core.times import Micros, Span, common

StateTest = Callable[[State], bool]


class Mark(NamedTuple):
    """A state, from `at` until the next mark."""

    at: Micros
    state: State
    initial: bool = False
    cause: int | None = None


class Timeline:
    """`marks` reach back to the last settled state before the period; `listening` lies within the period."""

    def __init__(
        self, marks: Sequence[Mark], period: Span, listening: Sequence[Span], *, of_presses: bool = False
    ) -> None:
        self.marks, self.period, self.listening = marks, period, listening
        self._of_presses = of_presses

    @cached_property
    def known(self) -> list[Span]:
        # A button that was never pressed has no state, and is known all the same.
        return self.spans_in(lambda state: state != "unavailable" if self._of_presses else has_value(state))

    def spans_in(self, test: StateTest) -> list[Span]:
        spans: list[Span] = []
        for mark, following in pairwise([*self.marks, Mark(self.period[1], "")]):
            if test(mark.state):
                start = spans.pop()[0] if spans and spans[-1][1] == mark.at else mark.at
                spans.append((start, following.at))
        return common(spans, self.listening)

    def changes(self, test: StateTest | None = None) -> list[Mark]:
        """The changes into a state that passes, from one that does not; without a test, all of them.

        Outages, states on the way to another, and states that were only found are no changes.
        """
        found, before = [], None
        for mark in self.marks:
            if not has_value(mark.state) or mark.state in TRANSITIONAL:
                if before is None and self._of_presses:
                    before = mark.state
                continue
            if before is not None and not mark.initial and mark.at >= self.period[0]:
                is_new = self._of_presses or (not test(before) if test else before != mark.state)
                if is_new and (not test or test(mark.state)):
                    found.append(mark)
            before = mark.state
        return found

    def outages(self) -> list[Mark]:
        return [
            mark
            for before, mark in pairwise(self.marks)
            if mark.state == "unavailable" != before.state and mark.at >= self.period[0]
        ]
