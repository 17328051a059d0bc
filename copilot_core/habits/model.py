"""What a habit is, and its JSON form."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

Status = Literal["active", "faded", "automated", "unconfirmed"]

LONGEST_WINDOW = 1800
_CHANCES_TO_JUDGE = 5


@dataclass(frozen=True)
class StateTrigger:
    entity_id: str
    state: str
    for_seconds: int | None = None


@dataclass(frozen=True)
class TimeTrigger:
    time: str


@dataclass(frozen=True)
class SunTrigger:
    sun: Literal["sunrise", "sunset"]
    offset_seconds: int


@dataclass(frozen=True)
class TimeCondition:
    after: str
    before: str


@dataclass(frozen=True)
class WeekdayCondition:
    weekdays: tuple[int, ...]


@dataclass(frozen=True)
class StateCondition:
    entity_id: str
    state: str


@dataclass(frozen=True)
class NumericCondition:
    entity_id: str
    above: float | None = None
    below: float | None = None


Trigger = StateTrigger | TimeTrigger | SunTrigger
Condition = TimeCondition | WeekdayCondition | StateCondition | NumericCondition


@dataclass(frozen=True)
class Action:
    entity_id: str
    state: str
    data: Mapping[str, float] | None = None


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
    status: Status = "active"
    confidence: float = 0.0
    evidence: Evidence = field(default_factory=Evidence)
    # The figures that an imported rule came with; None for a habit we found ourselves.
    imported: Mapping[str, float] | None = None

    @property
    def kind(self) -> Literal["sequence", "routine"]:
        return "sequence" if isinstance(self.trigger, StateTrigger) else "routine"

    @property
    def entity_ids(self) -> set[str]:
        parts = (self.trigger, *self.conditions, self.action)
        return {part.entity_id for part in parts if hasattr(part, "entity_id")}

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

    def rule_as_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "kind": self.kind,
            "status": self.status,
            "trigger": part_as_dict(self.trigger),
            "conditions": [part_as_dict(condition) for condition in self.conditions],
            "action": part_as_dict(self.action),
            "within_seconds": self.within_seconds,
            "confidence": self.confidence,
        }

    def as_dict(self) -> dict[str, Any]:
        return {**self.rule_as_dict(), "evidence": asdict(self.evidence), "imported": self.imported}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        evidence = dict(data["evidence"])
        evidence["week_hours"] = tuple(evidence["week_hours"])
        evidence["examples"] = tuple(Example(**example) for example in evidence["examples"])
        return cls(
            id=data["id"],
            trigger=_trigger_from_dict(data["trigger"]),
            action=Action(**data["action"]),
            within_seconds=data["within_seconds"],
            conditions=tuple(map(_condition_from_dict, data["conditions"])),
            status=data["status"],
            confidence=data["confidence"],
            evidence=Evidence(**evidence),
            imported=data["imported"],
        )


def renamed(part: Any, translate: Callable[[str], str]) -> Any:
    """A trigger, condition or action, with its entity called otherwise."""
    return replace(part, entity_id=translate(part.entity_id)) if hasattr(part, "entity_id") else part


def part_as_dict(part: Trigger | Condition | Action) -> dict[str, Any]:
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in vars(part).items()
        if value is not None
    }


def _trigger_from_dict(data: Mapping[str, Any]) -> Trigger:
    if "time" in data:
        return TimeTrigger(**data)
    return SunTrigger(**data) if "sun" in data else StateTrigger(**data)


def _condition_from_dict(data: Mapping[str, Any]) -> Condition:
    if "weekdays" in data:
        return WeekdayCondition(tuple(data["weekdays"]))
    if "after" in data:
        return TimeCondition(**data)
    return StateCondition(**data) if "state" in data else NumericCondition(**data)
