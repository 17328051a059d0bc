"""A question as it was understood, and why it may not have been."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from copilot_core.automations.wiring import Goal
from copilot_core.figures.calendar import Calendar
from copilot_core.figures.query import Bounds, Condition, HistoryQuery, Period, Subject
from copilot_core.figures.result import SeriesKind
from copilot_core.habits.rules.model import AutomationRule
from copilot_core.home.model import PERSONAL_DOMAINS, Area, Zone, domain_of
from copilot_core.home.reader import Readers
from copilot_core.parsing.names import Names

Topic = Literal[
    "figure",
    # Why something changed, or who did it.
    "cause",
    "why_not",
    # It wants an automation.
    "wish",
    "habits",
    "mood",
    "liking",
    "findings",
    "suggestions",
    "documents",
    # What there is, where it is, which rooms or floors there are, and which automations use it.
    "inventory",
    "location",
    "areas",
    "floors",
    "automations",
    # What asks nothing.
    "order",
    "thanks",
    "greeting",
    "withdrawn",
    "unknown",
]
# When the answer is yes: it happened or is so at all, never, throughout or in every group, the figure is
# within the question's `bounds`, or the first side is more or less, or rose or fell.
Verdict = Literal["any", "none", "all", "within", "more", "less"]
Reason = Literal[
    # Asked back.
    "which",
    "which_device",
    "which_limit",
    "which_period",
    "which_measure",
    "unclear",
    "one_at_a_time",
    "with_what",
    # Asked back about a wish.
    "which_action",
    "which_moment",
    "which_level",
    "which_room",
    "which_way_back",
    "too_long",
    "too_much",
    # No data. An unknown thing is one that homes have and this one lacks, and an unknown name any other.
    "unknown_name",
    "unknown_thing",
    "no_meter",
    "cannot_tell",
    "presence",
    "no_automation",
    "cannot_operate",
    "cannot_watch",
    "cannot_wait",
    "no_voice",
    # Out of scope.
    "scope",
    "future",
    "language",
    "safety",
    "one_off",
]


@dataclass(frozen=True)
class Setting:
    """What a question is read against. It holds nothing that is hidden from the asker."""

    readers: Readers
    names: Names
    calendar: Calendar
    language: str
    # Where the asker stands.
    area_id: str | None = None


@dataclass(frozen=True)
class Meant:
    """What some words name."""

    subject: Subject
    kind: SeriesKind
    # All that were named, or that the things are read from.
    entity_ids: tuple[str, ...] = ()
    place: Zone | Area | None = None
    # What the words also say, as "home alone" does of the others.
    conditions: tuple[Condition, ...] = ()
    # Whether the words said the state, as against its being the obvious one.
    says_state: bool = False
    # Whether they tell of a change ("was opened", "came home") and not of a state ("was open").
    says_change: bool = False
    # Whether the state is one of use, such as on or open, as against those that hold most of the time.
    is_in_use: bool = True
    # Whether it runs as an appliance does, with a start and an end.
    has_runs: bool = False
    # Whether they name a set ("the lights", "anybody"), also if it has only one member here.
    is_set: bool = False
    # The one that was taken although others fitted too, by its spoken name.
    assumed: str | None = None
    # What the record cannot tell, as typed: "from the pub".
    passed_over: tuple[str, ...] = ()

    @property
    def is_of_people(self) -> bool:
        return bool(self.entity_ids) and all(domain_of(key) in PERSONAL_DOMAINS for key in self.entity_ids)


@dataclass(frozen=True)
class Option:
    """A reply that would do."""

    # As it stands alone, and in a sentence. Both are empty for "all of them".
    label: str
    in_sentence: str
    meant: Meant


@dataclass(frozen=True)
class Miss:
    """What was expected, and did not happen."""

    # Those that could have done it.
    automations: tuple[str, ...] = ()
    # Empty where the question is about the automations themselves.
    devices: tuple[str, ...] = ()
    goal: Goal | None = None
    # By device, where several fit and only one is meant.
    choices: Mapping[str, "Miss"] = field(default_factory=dict)
    # The question's period twelve hours apart, and a time of day that was only mentioned.
    other_half: Period | None = None
    near: Period | None = None
    # Whether other automations do the same, and are not meant.
    is_narrowed: bool = False
    # How it was put: "it didn't come on", "it is still off", or only "it was dark".
    is_denied: bool = False
    is_lasting: bool = False
    # It "never" does, or only sometimes.
    is_recurring: bool = False
    is_implied: bool = False


@dataclass(frozen=True)
class WishedFor:
    rules: tuple[AutomationRule, ...] = ()
    # In place of rules, where a word can be read in several ways: by its label, each of them.
    choices: Mapping[str, "Question"] = field(default_factory=dict)


class Doubt(Exception):  # noqa: N818 - it is an answer, and no error
    """Why a question was not understood whole."""

    def __init__(
        self, reason: Reason, words: tuple[str, ...] = (), options: tuple[Option, ...] = (), count: int = 0
    ) -> None:
        """`words` are as they were typed, or for `cannot_tell` and `which_limit` the spoken name.

        `count` is how many fit, of which `options` has the likeliest first.
        """
        super().__init__(reason)
        self.reason, self.words, self.options, self.count = reason, words, options, count


@dataclass(frozen=True)
class Question:
    text: str
    language: str
    topic: Topic
    # Of a figure. For a cause, the `last` or `first` query that finds the change in question.
    query: HistoryQuery | None = None
    # None unless it asks for yes or no.
    verdict: Verdict | None = None
    bounds: Bounds | None = None
    # What it speaks of. With a doubt, or a topic such as findings, as much of that as was recognised.
    about: Meant | None = None
    period: Period | None = None
    conditions: tuple[Condition, ...] = ()
    # For habits: what follows it, what leads to it, or when it happens. For automations: only those that
    # control it. For documents: how to do something. For a cause: who did it, or why it is so now.
    # For an inventory: with states.
    facet: Literal["trigger", "action", "time", "controls", "how_to", "who", "now", "states"] | None = None
    miss: Miss | None = None
    wish: WishedFor | None = None
    doubt: Doubt | None = None
    # Typos as they were typed and read, and remarks around the question that were passed over.
    corrections: tuple[tuple[str, str], ...] = ()
    passed_over: tuple[str, ...] = ()
    # Whether it has words that nothing in the home answers to, and so may be one for the documents.
    has_strange_words: bool = False
    # Whether it builds on the question before.
    is_follow_up: bool = False
