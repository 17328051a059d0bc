"""Answers questions: sets up what one needs, runs the pipeline, and remembers the turn."""

from dataclasses import replace
from typing import cast

from copilot_core.ask.agents.task import MOST_RESULTS, Task
from copilot_core.ask.conversations import (
    Turn,
    after_others,
    in_context,
    lengthened,
    question_about,
)
from copilot_core.ask.messages import Answer, Ask, Examples, GetExamples
from copilot_core.ask.model_help import ModelHelp
from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.pipeline import Pipeline
from copilot_core.ask.plan import Plan
from copilot_core.ask.reader import AskReader
from copilot_core.ask.samples import sample_questions
from copilot_core.ask.topic import topic_of
from copilot_core.ask.trail import Trail
from copilot_core.ask.understanding.planning import Planner
from copilot_core.ask.understanding.question import read_question
from copilot_core.ask.understanding.refusals import Refusals
from copilot_core.ask.understanding.things import EntityFinder
from copilot_core.ask.understanding.times.period import Calendar
from copilot_core.ask.understanding.words import language_of
from copilot_core.errors import CopilotError
from copilot_core.habits.reader import HabitReader
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.language.wording import Locale
from copilot_core.parsing.names import Names
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_datetime


def ask(readers: Readers, request: Ask) -> Answer:
    """Answers a question in words.

    `language` counts where the question does not show its own, and `area_id` is where the asker stands.
    `thread` is the last answer's, so that a late reply is understood. `about` lists the entities that another
    agent last spoke of.
    """
    trail = Trail(request.conversation_id, readers.hooks.on_event, readers.hooks.cancelled)
    try:
        answer, turn = _take_turn(
            readers, request.question, _last_turn(readers, request, trail), request, trail
        )
        readers[AskReader].keep_turn(trail.session_id, turn)
    except Exception as error:
        is_ours = isinstance(error, CopilotError)
        message = str(error) if is_ours else "Something went wrong in the sidecar. Its log has the details."
        trail.tell("error", message, {"code": getattr(error, "code", CopilotError.code), "message": message})
        raise
    trail.tell("result", answer["answer"], answer)
    return answer


def example_questions(readers: Readers, request: GetExamples) -> Examples:
    """Questions that suit this home."""
    names, phrasing = _setting(readers, Locale(language=request.language or readers.home.language))
    found = (
        next(
            (text for text in tries if not _plan(readers, text, None, names, phrasing, None)[0].refusal), None
        )
        for tries in sample_questions(names, readers[HistoryReader], phrasing)
    )
    return Examples(list(filter(None, found)))


def _last_turn(readers: Readers, request: Ask, trail: Trail) -> Turn | None:
    last = readers[AskReader].last_turn(trail.session_id)
    if request.thread:
        if not last or last.thread != request.thread:
            # It has lapsed, or we were restarted, while the asker still has our question before them.
            last = None
            for text in request.thread:
                _, last = _take_turn(readers, text, last, request, trail.silenced())
        last = last and replace(last, is_pending=True)
    return (
        last
        if request.about is None
        else after_others(last, request.about, _language(readers, request, last))
    )


def _language(readers: Readers, request: Ask, last: Turn | None) -> str:
    return last.question.language if last else request.language or readers.home.language


def _take_turn(
    readers: Readers, text: str, last: Turn | None, request: Ask, trail: Trail
) -> tuple[Answer, Turn | None]:
    now = from_datetime(request.now, readers.home.time_zone) if request.now else None
    with readers.snapshot(now) as readers:
        language = language_of(text, _language(readers, request, last))
        names, phrasing = _setting(readers, Locale(language=language, time_format=request.time_format))
        trail.tell("stage", phrasing.say("stage.0"))
        plan, stands_alone = _plan(readers, text, last, names, phrasing, request.area_id)
    chosen = readers.settings.language_model
    model = ModelHelp(
        readers.chat, phrasing, reflects=bool(chosen and chosen.enable_llm_thinking) and not trail.is_silenced
    )
    pipeline = Pipeline(
        Task(plan, readers, phrasing, None, trail.raise_if_cancelled, bool(now)), names, trail, model
    )
    report, checks = pipeline.run()
    settled = pipeline.task.plan
    about = topic_of(settled, report)
    is_picked = about and about != settled.target.entity_ids
    turn = Turn(
        plan.question,
        report.status == "clarify" or bool(report.choices),
        report.choices,
        settled.refusal.role if settled.refusal else "subject",
        lengthened(last.thread if last and not stands_alone else (), text),
        about,
        question_about(about, language) if is_picked else None,
    )
    answer = {
        "status": report.status,
        "answer": " ".join([report.text, *report.caveats]),
        "value": report.value,
        "unit": report.unit,
        "results": report.results[:MOST_RESULTS],
        "total": len(report.results) + report.left_out,
        "sources": report.sources[:MOST_RESULTS],
        "confidence": report.confidence,
        **checks,
        "choices": [choice.label for choice in report.choices],
        "thread": list(turn.thread) if turn.is_pending else None,
        "about": list(about) if len(about) <= MOST_RESULTS else [],
        "chart": report.chart,
        "warnings": [*report.warnings, *model.warnings],
        "is_command": plan.question.is_order,
        "language": language,
        "conversation_id": trail.session_id,
        "query_id": trail.query_id,
    }
    return cast(Answer, answer), None if report.status == "out_of_scope" else turn


def _setting(readers: Readers, locale: Locale) -> tuple[Names, Phrasing]:
    names = readers[AskReader].names(locale.language or readers.home.language)
    return names, Phrasing(
        readers[ThingReader].things,
        Calendar(names.home.time_zone, readers.now, readers[HistoryReader].start()),
        locale,
    )


def _plan(
    readers: Readers, text: str, last: Turn | None, names: Names, phrasing: Phrasing, area_id: str | None
) -> tuple[Plan, bool]:
    """And whether the words make that question without the last turn."""
    said = read_question(text, phrasing.home.language, names, phrasing.calendar)
    if last and last.is_pending and said.subject.has("no") and not said.subject.parts:
        withdrawn = Refusals(phrasing).out_of_scope("withdrawn")
        return Plan(replace(said, is_order=False), "unknown", refusal=withdrawn), True
    question = in_context(said, last, names)
    things = EntityFinder(names, readers[HistoryReader], phrasing.things, area_id)
    planner = Planner(question, things, names, phrasing, readers[HabitReader].knowledge.mirrors)
    return planner.plan(), question is said
