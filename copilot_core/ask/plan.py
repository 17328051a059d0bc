"""A question with its words resolved against the home: all that the agents need to know."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from copilot_core.ask.understanding.intent import Measure
from copilot_core.ask.understanding.question import Question
from copilot_core.ask.understanding.states import Sought
from copilot_core.ask.understanding.times.period import Period
from copilot_core.home.model import Area, Zone
from copilot_core.things.energy import Flow
from copilot_core.units import base_of

Status = Literal["answered", "clarify", "no_data", "out_of_scope"]
Role = Literal["subject", "rival", "condition", "anchor"]


@dataclass(frozen=True)
class Choice:
    label: str
    entity_ids: tuple[str, ...]
    # Where it stands for another question altogether.
    question: Question | None = None


@dataclass(frozen=True)
class Gap:
    gap_type: str
    severity: Literal["critical", "important", "optional"]
    description: str
    # What to ask back, and replies that would do.
    suggested_query: str | None = None
    examples: tuple[str, ...] = ()


class Refusal(Exception):  # noqa: N818 - it is an answer, and no error
    """Why a question gets no figure."""

    def __init__(
        self, status: Status, gap: Gap, choices: tuple[Choice, ...] = (), role: Role = "subject"
    ) -> None:
        super().__init__(gap.description)
        self.status, self.gap, self.choices, self.role = status, gap, choices, role


@dataclass(frozen=True)
class Target:
    """Entities, each with the state that is asked about."""

    entity_ids: tuple[str, ...] = ()
    sought: Mapping[str, Sought] = field(default_factory=dict)
    # Whether all of them must be in the state, as when nobody is home.
    needs_all: bool = False
    # Whether they stand for the household.
    is_everyone: bool = False
    place: Zone | Area | None = None
    # Of the house's electricity, for which its one entity then stands in.
    flow: Flow | None = None

    @property
    def is_any_of_several(self) -> bool:
        return len(self.entity_ids) > 1 and not self.needs_all


@dataclass(frozen=True)
class Anchor:
    """The event that gives a question's time."""

    target: Target
    # `at`, `since`, `after` or `before`.
    side: str
    order: Literal["first", "last"] | None
    # The sentence about the event, once that is looked up.
    told: str = ""


@dataclass(frozen=True)
class Plan:
    question: Question
    intent: str
    measure: Measure | None = None
    target: Target = field(default_factory=Target)
    rival: Target | None = None
    condition: Target | None = None
    anchor: Anchor | None = None
    assumptions: tuple[str, ...] = ()
    gaps: tuple[Gap, ...] = ()
    # Whether the question has words that nothing in the home answers to.
    has_strange_words: bool = False
    # With no agent for the intent this is the answer; otherwise it is what to say if they find nothing.
    refusal: Refusal | None = None

    @property
    def period(self) -> Period | None:
        return next(iter(self.question.periods), None)

    def has(self, *tags: str) -> bool:
        return self.question.subject.has(*tags)

    def unit_for(self, own: str | None) -> str | None:
        """The one that was asked for, where it measures the same. A limit is held in the entity's own."""
        wanted = None if self.has("above", "below") else self.question.subject.tags.get("in_unit")
        return wanted if wanted and base_of(wanted) == base_of(own) else own

    @property
    def is_of_the_past(self) -> bool:
        """For what is known of the present alone."""
        return bool(self.period or self.question.condition or self.question.unplaced)

    @property
    def wants_least(self) -> bool:
        return self.has("least", "less", "min")

    @property
    def is_yes_or_no(self) -> bool:
        asks_more = self.has("what", "which", "who", "where", "when", "how_much", "how_many", "list", "or")
        return self.has("asks") and not asks_more and not self.has("negation", "which_time", "by_how_much")
