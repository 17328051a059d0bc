"""What a habit is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from msgspec import Struct, structs

HabitStatus = Literal["active", "faded", "automated", "unconfirmed"]
Sun = Literal["sunrise", "sunset"]

LONGEST_WINDOW = 1800
_CHANCES_TO_JUDGE = 5


class StateTrigger(Struct, frozen=True, omit_defaults=True, tag="state"):
    entity_id: str
    state: str
    for_seconds: int | None = None


class TimeTrigger(Struct, frozen=True, omit_defaults=True, tag="time"):
    time: str


class SunTrigger(Struct, frozen=True, omit_defaults=True, tag="sun"):
    sun: Sun
    offset_seconds: int


class TimeCondition(Struct, frozen=True, omit_defaults=True, tag="time"):
    after: str
    before: str


class WeekdayCondition(Struct, frozen=True, omit_defaults=True, tag="weekday"):
    weekdays: tuple[int, ...]


class StateCondition(Struct, frozen=True, omit_defaults=True, tag="state"):
    entity_id: str
    state: str


class NumericCondition(Struct, frozen=True, omit_defaults=True, tag="numeric"):
    entity_id: str
    above: int | float | None = None
    below: int | float | None = None


Trigger = StateTrigger | TimeTrigger | SunTrigger
Condition = TimeCondition | WeekdayCondition | StateCondition | NumericCondition


class Action(Struct, frozen=True, omit_defaults=True):
    entity_id: str
    state: str
    data: Mapping[str, int | float] | None = None


@dataclass(frozen=True)
class Example:
    """A chance, in epoch seconds, and when the action followed, if it did."""

    at: float
    action_at: float | None


@dataclass(frozen=True)
class Evidence:
    """What our own history says. It names no entity, so renames and erasing never touch it."""

    chances: int = 0
    hits: int = 0
    lower_bound: float = 0.0
    # The share of chances that the household's rhythm alone would have made hits.
    expected_rate: float = 0.0
    usual_delay_seconds: float | None = None
    days: int = 0
    first_seen: float | None = None
    last_seen: float | None = None
    hits_by_hand: int = 0
    hits_automated: int = 0
    # Hits in each local hour of the week, from Monday 00:00; empty without hits.
    week_hours: tuple[int, ...] = ()
    examples: tuple[Example, ...] = ()
    # Chances are counted from here: the start of the learning period, or later for a habit that began lately.
    since: float | None = None


@dataclass(frozen=True)
class Habit:
    id: str
    trigger: Trigger
    action: Action
    within_seconds: int
    conditions: tuple[Condition, ...] = ()
    status: HabitStatus = "active"
    confidence: float = 0.0
    evidence: Evidence = field(default_factory=Evidence)
    # The figures that an imported rule came with; None for a habit we found ourselves.
    imported: Mapping[str, float] | None = None
    # Its trigger comes out of `unavailable`, as a TV does that leaves the network when it is off.
    from_unavailable: bool = False

    @property
    def kind(self) -> Literal["sequence", "routine"]:
        return "sequence" if isinstance(self.trigger, StateTrigger) else "routine"

    @property
    def wait_seconds(self) -> int:
        """How long the trigger's state must last."""
        return (self.trigger.for_seconds or 0) if isinstance(self.trigger, StateTrigger) else 0

    @cached_property
    def entity_ids(self) -> frozenset[str]:
        parts = (self.trigger, *self.conditions, self.action)
        return frozenset(part.entity_id for part in parts if hasattr(part, "entity_id"))

    def sets_off(self, other: "Habit") -> bool:
        """Whether its action is the other's trigger, state and all."""
        trigger, made = other.trigger, (self.action.entity_id, self.action.state)
        return isinstance(trigger, StateTrigger) and (trigger.entity_id, trigger.state) == made

    @property
    def holds(self) -> bool:
        return self.status in ("active", "automated")

    @cached_property
    def trust(self) -> float:
        """The hit rate: ours, or the file's for an imported rule that has hardly been tested here."""
        if self.imported and self.status == "unconfirmed" and self.evidence.chances < _CHANCES_TO_JUDGE:
            return self.imported.get("confidence", 0.0)
        return self.confidence

    @cached_property
    def strength(self) -> float:
        """Orders habits. A rule that is merely imported comes after all that we have seen ourselves."""
        return (self.confidence + self.evidence.lower_bound) / 2 if self.holds else self.trust / 10

    def with_entity_ids(self, translate: Callable[[str], str]) -> Self:
        return replace(
            self,
            trigger=renamed(self.trigger, translate),
            conditions=tuple(renamed(condition, translate) for condition in self.conditions),
            action=renamed(self.action, translate),
        )


def renamed(part: Any, translate: Callable[[str], str]) -> Any:
    """A trigger, condition or action, with its entity called otherwise."""
    return structs.replace(part, entity_id=translate(part.entity_id)) if hasattr(part, "entity_id") else part


def stored_names(refs: Mapping[str, int]) -> dict[str, str]:
    """A stored habit calls its entities by their refs, as text."""
    return {entity_id: str(ref) for entity_id, ref in refs.items()}


def entity_ids_by_stored_name(refs: Mapping[str, int]) -> dict[str, str]:
    return {str(ref): entity_id for entity_id, ref in refs.items()}
