"""Habits as replies hold them. Times are ISO text on the home's clock."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from msgspec import UNSET, Struct, UnsetType

from copilot_core.habits.model import HabitKind, HabitStatus


class RulePart(TypedDict, total=False):
    """A trigger, condition or action, with the fields that its kind has."""

    entity_id: str
    state: str
    for_seconds: int
    time: str
    sun: Literal["sunrise", "sunset"]
    offset_seconds: int
    after: str
    before: str
    weekdays: list[int]
    above: float
    below: float
    attribute: str
    data: dict[str, float]
    adjusts: str
    # Of the household: whether anybody is at home.
    at_home: bool
    states: list[str]
    excluded: bool
    months: list[int]
    days: list[int]
    # Days of the year, as 100 times the month plus the day.
    first: int
    last: int


class ShownExample(Struct):
    at: str
    action_at: str | None


class ShownEvidence(Struct):
    chances: int
    hits: int
    lower_bound: float
    expected_rate: float
    usual_delay_seconds: float | None
    days: int
    first_seen: str | None
    last_seen: str | None
    hits_by_hand: int
    hits_automated: int
    week_hours: list[int]
    examples: list[ShownExample]
    since: str | None
    imported: Mapping[str, float] | UnsetType = UNSET


class ShownRule(Struct):
    id: str
    trigger: RulePart
    conditions: list[RulePart]
    action: RulePart
    within_seconds: int
    confidence: float
    description: str


class HabitOutline(ShownRule):
    kind: HabitKind
    status: HabitStatus
    # The automation whose work it is.
    automation_entity_id: str | None


class ShownHabit(HabitOutline):
    evidence: ShownEvidence


# With the fields of `Summary`, once there has been a learning run.
class LearningReport(TypedDict):
    summary: str
    watching: list[ShownHabit]


class AllHabits(Struct):
    habits: list[ShownHabit]
    learning: LearningReport
