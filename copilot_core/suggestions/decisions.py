"""What users decided about suggestions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from copilot_core.habits.model import Habit, StateTrigger

SuggestionStatus = Literal["open", "trial", "accepted", "snoozed", "dismissed"]
STATUSES: tuple[str, ...] = get_args(SuggestionStatus)


@dataclass(frozen=True)
class Decision:
    # As it was then. A trial tests this very rule, whatever is learned meanwhile.
    habit: Habit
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
        self._by_id = {decision.habit.id: decision for decision in decisions}
        self._by_link = {_link_of(decision.habit): decision for decision in decisions}

    def about(self, habit: Habit) -> Decision | None:
        """A decision on "A, then B" also covers the same link found anew, with other conditions."""
        return self._by_id.get(habit.id) or self._by_link.get(_link_of(habit))


def _link_of(habit: Habit) -> tuple[str, ...]:
    trigger = habit.trigger
    if not isinstance(trigger, StateTrigger):
        return (habit.id,)
    return trigger.entity_id, trigger.state, habit.action.entity_id, habit.action.state
