"""What is said in place of an answer: a question back, or why there is none."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from copilot_core.ask.phrasing import Phrasing
from copilot_core.parsing.question import Doubt, Option, Question, Reason, Topic

Status = Literal["answered", "clarify", "no_data", "out_of_scope"]
# A reply that would do: another thing for the same question, or another question with its label.
Offer = Option | tuple[str, Question]

MOST_CHOICES = 6
# The status, and the public type of the gap.
_OUTCOMES: dict[Reason | Topic, tuple[Status, str]] = {
    "which": ("clarify", "entity"),
    "which_device": ("clarify", "entity"),
    "which_limit": ("clarify", "state"),
    "which_period": ("clarify", "period"),
    "which_measure": ("clarify", "intent"),
    "unclear": ("clarify", "wording"),
    "one_at_a_time": ("clarify", "intent"),
    "with_what": ("clarify", "intent"),
    **dict.fromkeys(("which_action", "which_way_back", "too_much"), ("clarify", "intent")),
    **dict.fromkeys(("which_moment", "too_long"), ("clarify", "period")),
    "which_room": ("clarify", "entity"),
    "which_level": ("clarify", "state"),
    **dict.fromkeys(("cannot_operate", "cannot_watch", "cannot_wait", "no_voice"), ("no_data", "state")),
    **dict.fromkeys(("safety", "one_off"), ("out_of_scope", "order")),
    "unknown_name": ("no_data", "unknown_name"),
    "unknown_thing": ("no_data", "unknown_thing"),
    "no_meter": ("no_data", "unknown_thing"),
    "cannot_tell": ("no_data", "state"),
    "presence": ("no_data", "entity"),
    "no_automation": ("no_data", "intent"),
    "scope": ("out_of_scope", "scope"),
    "language": ("out_of_scope", "scope"),
    "future": ("out_of_scope", "future"),
    "order": ("out_of_scope", "order"),
    "withdrawn": ("out_of_scope", "withdrawn"),
    "thanks": ("out_of_scope", "withdrawn"),
    "greeting": ("out_of_scope", "withdrawn"),
}


@dataclass(frozen=True)
class Gap:
    gap_type: str
    severity: Literal["critical", "important", "optional"]
    description: str
    # What to ask back, and replies that would do.
    suggested_query: str | None = None
    examples: tuple[str, ...] = ()


class Refusal(NamedTuple):
    reason: Reason | Topic | Literal["by_model"]
    status: Status
    gap: Gap
    offers: tuple[Offer, ...] = ()

    @property
    def text(self) -> str:
        return self.gap.suggested_query or self.gap.description


def refusal_of(question: Question, phrasing: Phrasing) -> Refusal | None:
    """None for a question that can be looked into."""
    doubt = question.doubt or (Doubt("scope") if question.topic == "unknown" else None)
    reason = doubt.reason if doubt and question.topic not in _OUTCOMES else question.topic
    if reason not in _OUTCOMES:
        return None
    if doubt and reason == "which":
        return _which(doubt, phrasing)
    status, gap_type = _OUTCOMES[reason]
    words = doubt.words if doubt else ()
    bare = None if words else phrasing.wording.first("refused", f"{reason}_bare")
    text = bare or phrasing.say(
        f"refused.{reason}",
        words=words and phrasing.quoted(words),
        name=words and phrasing.wording.listing(words),
    )
    return Refusal(reason, status, Gap(gap_type, "critical", text), doubt.options if doubt else ())


def label_of(offer: Offer, phrasing: Phrasing) -> str:
    return (offer.label or phrasing.say("asking.all")) if isinstance(offer, Option) else offer[0]


def _which(doubt: Doubt, phrasing: Phrasing) -> Refusal:
    named = [option for option in doubt.options if option.label][:MOST_CHOICES]
    count = max(doubt.count, len(named))
    asked = phrasing.say(
        "asking.which" if count == len(named) else "asking.which_of_many",
        choices=phrasing.either([option.in_sentence for option in named]),
        count=count,
    )
    labels = tuple(option.label for option in named)
    gap = Gap("entity", "critical", phrasing.say("asking.several", count=count), asked, labels)
    return Refusal("which", "clarify", gap, (*named, *(each for each in doubt.options if not each.label)))
