"""Stage 0: how the question was understood, and what is missing."""

import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from copilot_core.ask.agents.task import Task
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.refusals import Gap
from copilot_core.errors import CopilotError
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import HistoryQuery, Period
from copilot_core.figures.when import has_days, when_of
from copilot_core.parsing.question import Question, Topic

Confidence = Literal["high", "medium", "low", "unknown"]

# The type of each topic, and the context that it needs: the first leads the answer.
_TOPICS: dict[Topic, tuple[str, tuple[str, ...]]] = {
    "figure": ("history", ("history",)),
    "cause": ("cause", ("causes", "habits")),
    "why_not": ("cause", ("misses",)),
    "inventory": ("structure", ("graph",)),
    "location": ("structure", ("graph",)),
    "areas": ("structure", ("graph",)),
    "floors": ("structure", ("graph",)),
    "automations": ("structure", ("graph",)),
    "habits": ("habit", ("habits", "graph")),
    "mood": ("mood", ("moods",)),
    "liking": ("preference", ("semantic",)),
    "findings": ("checkup", ("checkup",)),
    "suggestions": ("suggestion", ("suggestions",)),
    "wish": ("suggestion", ("wishes",)),
    "documents": ("document", ("documents",)),
    "order": ("command", ()),
    "unknown": ("unknown", ()),
}
# With these the question may be one for the documents, and with the others never.
_OF_STRANGE_WORDS = ("scope", "unclear", "unknown_name", "unknown_thing", "no_meter")
_ASKING_NOTHING = ("order", "thanks", "greeting", "withdrawn", "language")
_OF_NO_PERIOD = ("state", "since", "first", "last", "usual_time")
_QUOTED_CHARACTERS = 40


@dataclass(frozen=True)
class Hypothesis:
    question_type: str
    primary_intent: str
    confidence: Confidence
    assumptions: tuple[str, ...]
    clarification_questions: tuple[str, ...]
    required_context_types: tuple[str, ...]
    information_gaps: tuple[Gap, ...]


def hypothesis_of(task: Task, *, has_documents: bool) -> Hypothesis:
    question, refusal = task.question, task.refusal
    is_unknown = refusal and refusal.status == "out_of_scope" and question.topic not in ("order", "wish")
    topic = "unknown" if is_unknown else question.topic
    intent = _intent(question.query) if topic == "figure" and question.query else topic
    question_type = "state" if intent in ("state", "in_state") else _TOPICS[topic][0]
    confidence: Confidence = "medium" if question.corrections or question.passed_over else "high"
    if refusal:
        confidence = "unknown" if topic == "unknown" else "low"
    return Hypothesis(
        question_type,
        task.say(f"intents.{intent}"),
        confidence,
        tuple(_assumptions(task)),
        (refusal.text,) if refusal and refusal.status == "clarify" else (),
        _contexts(task, has_documents),
        (refusal.gap,) if refusal else tuple(_gaps(task)),
    )


def passed_over(task: Task) -> str | None:
    """The sentence that names the words which changed nothing."""
    words = [
        textwrap.shorten(each, _QUOTED_CHARACTERS, placeholder=" …") for each in task.question.passed_over
    ]
    return task.say("assumed.skipped", words=task.phrasing.quoted(words)) if words else None


def _intent(query: HistoryQuery) -> str:
    is_of_things = query.group_by in ("thing", "room")
    if query.compare:
        return "comparison"
    if query.order in ("highest", "lowest") and query.limit:
        return "ranking" if is_of_things else "best_time"
    if is_of_things and query.keep:
        return "in_state"
    return "grouped" if query.group_by and not is_of_things else query.measure


def _assumptions(task: Task) -> Iterator[str]:
    question = task.question
    if task.refusal:
        yield from [task.refusal.gap.description] * (task.refusal.reason == "by_model")
        return
    for said, meant in question.corrections:
        yield task.say("assumed.spelling", said=said, meant=meant)
    if query := question.query:
        for period in filter(None, (query.period, query.compare.period if query.compare else None)):
            # The agent tells why a period comes to no time.
            with suppress(CopilotError):
                yield from _period_taken(task, period)
    if _is_of_the_whole_record(question):
        yield task.say("assumed.whole_record")
    if question.about and question.about.assumed:
        yield task.say("assumed.entity", name=question.about.assumed)


def _period_taken(task: Task, period: Period) -> Iterator[str]:
    with task.readers.snapshot(task.readers.now) as readers:
        when, change = when_of(readers, period, ())
    if change and (event := period.event):
        order = event.which or ("" if has_days(period) else "last")
        yield sentence(task.phrasing.happened(event, change, order))
    yield task.say("assumed.period", period=task.phrasing.period(period, when))


def _gaps(task: Task) -> Iterator[Gap]:
    if skipped := passed_over(task):
        yield Gap("wording", "important", skipped)
    if _is_of_the_whole_record(task.question):
        examples = tuple(task.say("asking.periods").split(", "))
        yield Gap(
            "period", "optional", task.say("asking.no_period"), task.say("refused.which_period"), examples
        )


def _is_of_the_whole_record(question: Question) -> bool:
    return bool(question.query and not question.query.period and question.query.measure not in _OF_NO_PERIOD)


def _contexts(task: Task, has_documents: bool) -> tuple[str, ...]:
    """Words that nothing in the home answers to may be in the documents, or be another name for a thing."""
    question, refusal = task.question, task.refusal
    if not refusal:
        is_loose = question.topic in ("mood", "liking") and question.has_strange_words
        return _TOPICS[question.topic][1] + ("documents",) * (has_documents and is_loose)
    if refusal.reason in _ASKING_NOTHING or question.topic == "wish":
        return ()
    is_of_words = question.has_strange_words or refusal.reason in _OF_STRANGE_WORDS
    if has_documents and is_of_words and not _is_of_the_record(task):
        return ("documents",)
    return ("semantic",) * (refusal.reason == "unknown_name")


def _is_of_the_record(task: Task) -> bool:
    """No manual knows what happened here yesterday."""
    period, about, calendar = task.question.period, task.question.about, task.phrasing.calendar
    is_of_a_state = task.question.topic in ("figure", "cause") and (not about or about.says_state)
    return bool(period and is_of_a_state and spans_of(period, calendar).end > calendar.since)
