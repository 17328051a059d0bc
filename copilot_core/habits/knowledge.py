"""Everything that learning has found."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

from copilot_core.habits.mining.holdout import Holdout
from copilot_core.habits.mining.summary import Summary
from copilot_core.habits.model import Habit
from copilot_core.habits.preferences import Preference

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Knowledge:
    habits: tuple[Habit, ...] = ()
    # By habit id.
    holdouts: Mapping[str, Holdout] = field(default_factory=dict)
    # Promising but not yet significant, with the status `unconfirmed`.
    watching: tuple[Habit, ...] = ()
    # Entities that count as one device, the representative first.
    mirrors: tuple[tuple[str, ...], ...] = ()
    preferences: tuple[Preference, ...] = ()
    # How often each device was put to use in each local hour of the week.
    usage: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    summary: Summary | None = None
    # By id, for those that are being watched.
    days_needed: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def by_id(self) -> dict[str, Habit]:
        return {habit.id: habit for habit in self.habits}

    @cached_property
    def holding(self) -> list[Habit]:
        return [habit for habit in self.habits if habit.holds]

    @cached_property
    def discovered(self) -> list[Habit]:
        """Without those that only tell what one of the household's automations does."""
        return [habit for habit in self.holding if not habit.automation]

    @cached_property
    def greatest_strength(self) -> float:
        return max((habit.strength for habit in self.habits), default=0.0)

    def translated(self, names: Mapping[str, str]) -> Self:
        """With every entity under its other name, and without whatever involves one that has none."""

        def habits(listed: tuple[Habit, ...]) -> tuple[Habit, ...]:
            return tuple(
                replace(each.with_entity_ids(names.__getitem__), automation=names.get(each.automation or ""))
                for each in listed
                if each.entity_ids <= names.keys()
            )

        kept = habits(self.habits)
        mirrors = (tuple(names[member] for member in group if member in names) for group in self.mirrors)
        return replace(
            self,
            habits=kept,
            holdouts=of_habits(self.holdouts, kept),
            watching=habits(self.watching),
            mirrors=tuple(group for group in mirrors if len(set(group)) > 1),
            preferences=tuple(
                replace(p, entity_id=names[p.entity_id]) for p in self.preferences if p.entity_id in names
            ),
            usage={names[entity_id]: hours for entity_id, hours in self.usage.items() if entity_id in names},
        )

    def limited_to(self, sees: Callable[[Collection[str], str | None], bool]) -> Self:
        """Only what `sees` allows, given its entities and user. The summary covers all, so is dropped."""
        kept = tuple(
            replace(habit, automation=None)
            if habit.automation and not sees([habit.automation], None)
            else habit
            for habit in self.habits
            if sees(habit.entity_ids, None)
        )
        mirrors = (tuple(member for member in group if sees([member], None)) for group in self.mirrors)
        return type(self)(
            kept,
            of_habits(self.holdouts, kept),
            tuple(habit for habit in self.watching if sees(habit.entity_ids, None)),
            tuple(group for group in mirrors if len(group) > 1),
            tuple(each for each in self.preferences if sees([each.entity_id], each.user)),
            {key: hours for key, hours in self.usage.items() if sees([key], None)},
            days_needed=self.days_needed,
        )


def of_habits(by_id: Mapping[str, _Value], habits: Iterable[Habit]) -> dict[str, _Value]:
    return {habit.id: by_id[habit.id] for habit in habits if habit.id in by_id}
