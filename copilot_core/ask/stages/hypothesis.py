"""Stage 0: how the question was understood, and what is missing."""

from dataclasses import dataclass
from typing import Literal

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Gap, Plan
from copilot_core.ask.understanding.intent import INTENTS
from copilot_core.times import Micros

Confidence = Literal["high", "medium", "low", "unknown"]
# Where these gaps are, the question may be one for the documents.
_OF_STRANGE_WORDS = ("scope", "wording", "unknown_name", "unknown_thing")


@dataclass(frozen=True)
class Hypothesis:
    question_type: str
    primary_intent: str
    confidence: Confidence
    assumptions: tuple[str, ...]
    clarification_questions: tuple[str, ...]
    required_context_types: tuple[str, ...]
    information_gaps: tuple[Gap, ...]


def hypothesis_of(plan: Plan, phrasing: Phrasing, *, has_documents: bool) -> Hypothesis:
    refusal, question_type = plan.refusal, INTENTS[plan.intent][0]
    asks_back = (
        [refusal.gap.suggested_query or str(refusal)] if refusal and refusal.status == "clarify" else []
    )
    intent = phrasing.say(
        f"intents.{plan.measure if plan.intent == 'total' and plan.measure else plan.intent}"
    )
    contexts = _contexts(plan, phrasing.calendar.since, has_documents)
    return Hypothesis(
        question_type, intent, _confidence(plan), plan.assumptions, tuple(asks_back), contexts, plan.gaps
    )


def _confidence(plan: Plan) -> Confidence:
    if plan.refusal:
        return "unknown" if plan.intent == "unknown" else "low"
    has_doubt = plan.question.corrections or any(gap.severity == "important" for gap in plan.gaps)
    return "medium" if has_doubt else "high"


def _contexts(plan: Plan, record_begins: Micros, has_documents: bool) -> tuple[str, ...]:
    """Words that nothing in the home answers to may be in the documents, or be another name for a thing."""
    if not (refusal := plan.refusal):
        is_loose = plan.intent in ("mood", "liking") and plan.has_strange_words
        return INTENTS[plan.intent][1] + ("documents",) * (has_documents and is_loose)
    is_of_the_record = plan.period and plan.period.end > record_begins and plan.question.subject.says_state
    is_of_words = plan.has_strange_words or refusal.gap.gap_type in _OF_STRANGE_WORDS
    if has_documents and is_of_words and not is_of_the_record and not plan.question.is_order:
        return ("documents",)
    return ("semantic",) * (refusal.gap.gap_type == "unknown_name")
