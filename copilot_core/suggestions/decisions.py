"""What users decided about suggestions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from copilot_core.habits.clock import parse_time
from copilot_core.habits.model import Habit, LimitTrigger, StateTrigger, SunTrigger, TimeTrigger
from copilot_core.suggestions.proposal import Proposal
from copilot_core.times import HOUR_SECONDS

SuggestionStatus = Literal["open", "trial", "accepted", "snoozed", "dismissed"]
STATUSES: tuple[str, ...] = get_args(SuggestionStatus)


@dataclass(frozen=True)
class Decision:
    # As it was then. A trial tests these very rules, whatever is learned meanwhile.
    proposal: Proposal
    status: SuggestionStatus
    at: float
    # When a snooze or a trial ends.
    until: float | None = None
    user_id: str | None = None
    tried_from: float | None = None

    def is_over(self, now: float) -> bool:
        return self.until is not None and self.until <= now

    def reopened(self) -> "Decision":
        return replace(self, status="open", until=None)


class Decisions:
    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.all = decisions
        self._by_id = {key: decision for decision in decisions for key in decision.proposal.ids}

    def about(self, proposal: Proposal) -> Decision | None:
        """A decision on "A, then B" also covers it when it is found anew, a little changed."""
        alike = (
            decision
            for decision in reversed(self.all)
            if any(_are_alike(one, other) for one in proposal.habits for other in decision.proposal.habits)
        )
        return next(filter(None, map(self._by_id.get, proposal.ids)), None) or next(alike, None)


def _are_alike(one: Habit, other: Habit) -> bool:
    if one.action.goal != other.action.goal:
        return False
    match one.trigger, other.trigger:
        case StateTrigger() as a, StateTrigger() as b:
            return (a.entity_id, a.state) == (b.entity_id, b.state)
        case LimitTrigger() as old, LimitTrigger() as new:
            return (old.entity_id, old.above is None) == (new.entity_id, new.above is None)
        case TimeTrigger() as early, TimeTrigger() as late:
            return abs(parse_time(early.time) - parse_time(late.time)) <= HOUR_SECONDS / 2
        case SunTrigger() as first, SunTrigger() as second:
            return first.sun == second.sun
    return False
