"""Answers questions: sets up what one needs, runs the pipeline, and remembers the turn."""

from dataclasses import replace
from typing import cast

from msgspec import json

from copilot_core.ask.agents.task import MOST_RESULTS, Report, Task
from copilot_core.ask.conversations import Exchange, lengthened
from copilot_core.ask.messages import Answer, Ask, Examples, GetExamples
from copilot_core.ask.model_help import ModelHelp
from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.pipeline import Pipeline
from copilot_core.ask.reader import AskReader
from copilot_core.ask.refusals import label_of, refusal_of
from copilot_core.ask.samples import sample_questions
from copilot_core.ask.topic import topic_of
from copilot_core.ask.trail import Trail
from copilot_core.errors import CopilotError
from copilot_core.figures.calendar import Calendar
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.json_object import Json
from copilot_core.language.wording import Locale
from copilot_core.parsing.follow_ups import Turn
from copilot_core.parsing.question import Doubt, Question, Setting
from copilot_core.parsing.reading import language_of
from copilot_core.parsing.subjects import of_entities
from copilot_core.parsing.understanding import spoken_of, understand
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
        last = _last_exchange(readers, request, trail)
        answer, last = _take_turn(readers, request.question, last, request, trail)
        readers[AskReader].keep_exchange(trail.session_id, last)
    except Exception as error:
        is_ours = isinstance(error, CopilotError)
        message = str(error) if is_ours else "Something went wrong in the sidecar. Its log has the details."
        trail.tell("error", message, {"code": getattr(error, "code", CopilotError.code), "message": message})
        raise
    trail.tell("result", answer["answer"], answer)
    return answer


def example_questions(readers: Readers, request: GetExamples) -> Examples:
    """Questions that suit this home."""
    setting, phrasing = _setting(readers, Locale(language=request.language or readers.home.language))
    found = (
        next(
            (text for text in tries if not refusal_of(understand(text, setting, None).question, phrasing)),
            None,
        )
        for tries in sample_questions(setting, phrasing)
    )
    return Examples(list(filter(None, found)))


def _last_exchange(readers: Readers, request: Ask, trail: Trail) -> Exchange | None:
    last = readers[AskReader].last_exchange(trail.session_id)
    # It may have lapsed, or we were restarted, while the asker still has our question before them.
    is_lost = request.thread and (not last or last.thread != request.thread)
    if is_lost or (last and not last.seen <= readers.home.entities.keys()):
        thread, last = request.thread or (last.thread if last else ()), None
        for text in thread:
            _, last = _take_turn(readers, text, last, request, trail.silenced())
    if last and request.thread:
        last = replace(last, turn=replace(last.turn, is_pending=True))
    return last if request.about is None else _after_others(readers, request, last, request.about)


def _after_others(readers: Readers, request: Ask, last: Exchange | None, about: tuple[str, ...]) -> Exchange:
    """Somebody else has answered in between, and spoken of these entities."""
    if last and about and set(about) == set(last.about):
        return last
    setting, _ = _setting(readers, Locale(language=_language(readers, request, last)))
    turn = spoken_of(about, setting)
    if turn.about and not turn.about.entity_ids:
        # "It" is then something that we do not know, and no reason to ask which.
        turn = replace(turn, about=replace(turn.about, entity_ids=about))
    if last and not last.turn.is_pending:
        turn = replace(last.turn, about=turn.about)
    return Exchange(turn, readers.home.entities.keys(), about=about)


def _language(readers: Readers, request: Ask, last: Exchange | None) -> str:
    return last.turn.question.language if last else request.language or readers.home.language


def _take_turn(
    readers: Readers, text: str, last: Exchange | None, request: Ask, trail: Trail
) -> tuple[Answer, Exchange | None]:
    now = from_datetime(request.now, readers.home.time_zone) if request.now else None
    with readers.snapshot(now) as readers:
        known = language_of(text, _language(readers, request, last))
        language = known or readers.home.language
        locale = Locale(language=language, time_format=request.time_format)
        setting, phrasing = _setting(readers, locale, request.area_id)
        trail.tell("stage", phrasing.say("stage.0"))
        if known:
            turn = understand(text, setting, last.turn if last else None)
        else:
            turn = Turn(Question(text, language, "unknown", doubt=Doubt("language")))
    question, chosen = turn.question, readers.settings.language_model
    model = ModelHelp(
        readers.chat, phrasing, reflects=bool(chosen and chosen.enable_llm_thinking) and not trail.is_silenced
    )
    refusal = refusal_of(question, phrasing)
    task = Task(question, readers, phrasing, None, trail.raise_if_cancelled, bool(now), refusal)
    report, checks = Pipeline(task, setting.names, trail, model).run()
    about = topic_of(task, report)
    turn = replace(turn, is_pending=report.status == "clarify" or bool(report.offers), offers=report.offers)
    if about and about != task.entity_ids:
        turn = replace(turn, about=of_entities(about, setting))
    thread = lengthened(last.thread if last and question.is_follow_up else (), text)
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
        "choices": [label_of(offer, phrasing) for offer in report.offers],
        "thread": list(thread) if turn.is_pending else None,
        "about": list(about) if len(about) <= MOST_RESULTS else [],
        "chart": report.chart,
        "history_query": _history_query(report),
        "warnings": [*report.warnings, *model.warnings],
        "is_command": question.topic == "order",
        "language": language,
        "conversation_id": trail.session_id,
        "query_id": trail.query_id,
    }
    if report.status == "out_of_scope":
        # "Thanks" ends no conversation: "and on Monday?" may follow.
        goes_on = question.topic == "thanks" and last and not last.turn.is_pending
        return cast(Answer, answer), last if goes_on else None
    return cast(Answer, answer), Exchange(turn, readers.home.entities.keys(), thread, about)


def _history_query(report: Report) -> Json | None:
    found = report.found
    gives_it = found and report.status == "answered" and found.value == report.value
    return json.decode(json.encode(found.query)) if found and gives_it else None


def _setting(readers: Readers, locale: Locale, area_id: str | None = None) -> tuple[Setting, Phrasing]:
    language = locale.language or readers.home.language
    calendar = Calendar(readers.home.time_zone, readers.now, readers[HistoryReader].start())
    return (
        Setting(readers, readers[AskReader].names(language), calendar, language, area_id),
        Phrasing(readers[ThingReader].things, calendar, locale),
    )
