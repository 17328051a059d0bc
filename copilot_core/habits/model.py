"""What a habit is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from msgspec import Struct, structs

HabitStatus = Literal["active", "faded", "automated", "unconfirmed"]
HabitKind = Literal["sequence", "routine", "threshold", "adjustment"]
Sun = Literal["sunrise", "sunset"]

# The states that an appliance's power has for us, by the runs that were found in it.
RUN_BEGUN, RUN_ENDED = "run_begun", "run_ended"
LONGEST_WINDOW = 1800
_CHANCES_TO_JUDGE = 5


class StateTrigger(Struct, frozen=True, omit_defaults=True, tag="state"):
    entity_id: str
    state: str
    for_seconds: int | None = None


class LimitTrigger(Struct, frozen=True, omit_defaults=True, tag="limit"):
    """A reading comes to be within these limits."""

    entity_id: str
    above: int | float | None = None
    below: int | float | None = None
    for_seconds: int | None = None
    attribute: str | None = None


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
    attribute: str | None = None


# A trigger that follows an entity, as against the clock or the sun.
Link = StateTrigger | LimitTrigger
Trigger = Link | TimeTrigger | SunTrigger
Condition = TimeCondition | WeekdayCondition | StateCondition | NumericCondition


class Action(Struct, frozen=True, omit_defaults=True):
    entity_id: str
    state: str
    data: Mapping[str, int | float] | None = None
    # The setting of `data` that it changes, on a device that is in its state already.
    adjusts: str | None = None

    @property
    def level(self) -> float | None:
        return self.data[self.adjusts] if self.data and self.adjusts else None

    @property
    def goal(self) -> tuple[str, str, float]:
        """Equal for actions that come to the same, whatever settings go with them."""
        return self.entity_id, self.adjusts or self.state, self.level or 0

    def __hash__(self) -> int:
        return hash(self.goal)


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
    # The automation whose work it is. It is none of `entity_ids`, as the habit outlasts it.
    automation: str | None = None

    @property
    def kind(self) -> HabitKind:
        if self.action.adjusts:
            return "adjustment"
        return "threshold" if is_threshold(self.trigger) else "sequence" if self.is_link else "routine"

    @property
    def is_link(self) -> bool:
        return isinstance(self.trigger, Link)

    @property
    def wait_seconds(self) -> int:
        """How long the trigger's state must last."""
        return (self.trigger.for_seconds or 0) if isinstance(self.trigger, Link) else 0

    @cached_property
    def entity_ids(self) -> frozenset[str]:
        parts = (self.trigger, *self.conditions, self.action)
        return frozenset(part.entity_id for part in parts if hasattr(part, "entity_id"))

    def sets_off(self, other: "Habit") -> bool:
        """Whether its action is the other's trigger, state and all."""
        trigger, made = other.trigger, (self.action.entity_id, self.action.state)
        is_next = isinstance(trigger, StateTrigger) and (trigger.entity_id, trigger.state) == made
        return is_next and not self.action.adjusts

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
        """Orders habits: people's, then an automation's work, then rules that are merely imported."""
        if not self.holds:
            return self.trust / 10
        return (self.confidence + self.evidence.lower_bound) / (4 if self.automation else 2)

    def with_entity_ids(self, translate: Callable[[str], str]) -> Self:
        return replace(
            self,
            trigger=renamed(self.trigger, translate),
            conditions=tuple(renamed(condition, translate) for condition in self.conditions),
            action=renamed(self.action, translate),
        )


def is_threshold(trigger: Trigger) -> bool:
    return isinstance(trigger, LimitTrigger) or (
        isinstance(trigger, StateTrigger) and trigger.state == RUN_ENDED
    )


def renamed(part: Any, translate: Callable[[str], str]) -> Any:
    """A trigger, condition or action, with its entity called otherwise."""
    return structs.replace(part, entity_id=translate(part.entity_id)) if hasattr(part, "entity_id") else part


def stored_names(refs: Mapping[str, int]) -> dict[str, str]:
    """A stored habit calls its entities by their refs, as text."""
    return {entity_id: str(ref) for entity_id, ref in refs.items()}


def entity_ids_by_stored_name(refs: Mapping[str, int]) -> dict[str, str]:
    return {str(ref): entity_id for entity_id, ref in refs.items()}
