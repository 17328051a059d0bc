"""What is suggested: the rules of one automation, and what they rest on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from copilot_core.habits.model import Action, Habit, HabitKind
from copilot_core.habits.rules.model import AutomationRule, rule_for
from copilot_core.habits.rules.proof import Proof

ProposalKind = HabitKind | Literal["saving", "wish"]
SavingType = Literal["window_open", "house_empty", "standby", "dear_hours"]


@dataclass(frozen=True)
class Saving:
    """What was measured in so many days. A figure is None where no meter or price tells it."""

    type: SavingType
    days: float
    hours: float
    amount: float | None = None
    unit: str | None = None
    cost: float | None = None
    currency: str | None = None
    # Whether the amount is that of the whole house's gas in those hours, and not the device's own.
    is_of_house: bool = False
    # What the same runs would have cost, begun at that time of day.
    cheaper_cost: float | None = None
    cheaper_from: str | None = None


@dataclass(frozen=True)
class Proposal:
    id: str
    kind: ProposalKind
    rules: tuple[AutomationRule, ...]
    # As they were then, one for each of the first rules.
    habits: tuple[Habit, ...] = ()
    saving: Saving | None = None
    # The meters and sensors behind the saving's figures.
    rests_on: tuple[str, ...] = ()
    wished_by: str | None = None

    @classmethod
    def of(cls, habits: Sequence[Habit], rules: Sequence[AutomationRule] = ()) -> Self:
        """It goes by the first habit's id."""
        own = tuple(replace(habit, automation=None) for habit in habits)
        return cls(own[0].id, own[0].kind, tuple(rules or map(rule_for, own)), own)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.id, *(habit.id for habit in self.habits))))

    @cached_property
    def entity_ids(self) -> frozenset[str]:
        return frozenset(self.rests_on).union(
            *(r.entity_ids for r in self.rules), *(h.entity_ids for h in self.habits)
        )

    @property
    def actions(self) -> list[Action]:
        return [action for rule in self.rules for action in (*rule.actions, *rule.closing)]

    def translated(self, names: Mapping[str, str]) -> Self | None:
        """With every entity under its other name. None if one has none."""
        return self.with_entity_ids(names.__getitem__) if self.entity_ids <= names.keys() else None

    def with_entity_ids(self, translate: Callable[[str], str]) -> Self:
        return replace(
            self,
            rules=tuple(rule.with_entity_ids(translate) for rule in self.rules),
            habits=tuple(habit.with_entity_ids(translate) for habit in self.habits),
            rests_on=tuple(map(translate, self.rests_on)),
        )


@dataclass(frozen=True)
class Proven:
    proposal: Proposal
    proof: Proof
    # In trips to the switch a week, by which they are ordered.
    worth: float
    # Of one that is only being watched: how many more days it should take to be sure.
    days_needed: int | None = None
