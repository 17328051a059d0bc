"""Stage 0: how the question was understood, and what is missing."""

from dataclasses import dataclass
from typing import Literal

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Gap, Plan
from copilot_core.ask.understanding.intent import INTENTS

# Where these gaps are, the question may be one for the documents.
_OF_STRANGE_WORDS = ("scope", "wording", "unknown_name", "unknown_thing")


@dataclass(frozen=True)
class Hypothesis:
    question_type: str
    primary_intent: str
    confidence: Literal["high", "medium", "low", "unknown"]
    assumptions: tuple[str, ...]
    clarification_questions: tuple[str, ...]
    required_context_types: tuple[str, ...]
    information_gaps: tuple[Gap, ...]


def hypothesis_of(plan: Plan, phrasing: Phrasing, *, has_documents: bool) -> Hypothesis:
    question_type, contexts = INTENTS[plan.intent]
    confidence: Literal["high", "medium", "low", "unknown"] = "high"
    if refusal := plan.refusal:
        gap_type = refusal.gap.gap_type
        may_be_documented = (
            has_documents and gap_type in _OF_STRANGE_WORDS and not plan.question.is_order and not plan.period
        )
        contexts = ("documents",) * may_be_documented + ("semantic",) * (gap_type == "unknown_name")
        confidence = "unknown" if plan.intent == "unknown" else "low"
    elif plan.question.corrections or any(gap.severity == "important" for gap in plan.gaps):
        confidence = "medium"
    asks_back = (
        [refusal.gap.suggested_query or str(refusal)] if refusal and refusal.status == "clarify" else []
    )
    intent = plan.measure if plan.intent == "total" and plan.measure else plan.intent
    return Hypothesis(
        question_type,
        phrasing.say(f"intents.{intent}"),
        confidence,
        plan.assumptions,
        tuple(asks_back),
        contexts,
        plan.gaps,
    )
