"""Answers questions: sets up what one needs, runs the pipeline, and remembers the turn."""

import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.ask.agents.task import MOST_RESULTS, Sources, Task
from copilot_core.ask.conversations import (
    LONGEST_THREAD,
    Conversations,
    Turn,
    after_others,
    in_context,
    lengthened,
    question_about,
)
from copilot_core.ask.model_help import ModelHelp
from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.pipeline import Pipeline
from copilot_core.ask.plan import Plan
from copilot_core.ask.samples import sample_questions
from copilot_core.ask.topic import topic_of
from copilot_core.ask.trail import Listener, Trail
from copilot_core.ask.understanding.names import NameIndex, Names
from copilot_core.ask.understanding.planning import Planner
from copilot_core.ask.understanding.question import read_question
from copilot_core.ask.understanding.refusals import Refusals
from copilot_core.ask.understanding.things import Things
from copilot_core.ask.understanding.times.period import Calendar
from copilot_core.ask.understanding.words import language_of
from copilot_core.errors import CopilotError
from copilot_core.history.past import Past
from copilot_core.home.model import Home
from copilot_core.home.scope import Scope, View
from copilot_core.json_object import Json
from copilot_core.language.locale import LOCALE_FIELDS, TimeFormat
from copilot_core.language.wording import LANGUAGES, language_name
from copilot_core.storage.database import Cached
from copilot_core.times import from_datetime, from_seconds

LONGEST_QUESTION = 500


def _question(value: object) -> str:
    if len(text := v.name(value)) > LONGEST_QUESTION:
        raise vol.Invalid(f"is longer than {LONGEST_QUESTION} characters")
    return text


ASK_OPTIONS = {
    **LOCALE_FIELDS,
    "conversation_id": v.name,
    "area_id": v.name,
    "now": v.moment,
    "thread": v.list_of(_question, LONGEST_THREAD),
    "about": v.list_of(v.entity_id, MOST_RESULTS),
}
_ASK = v.record({"question": _question}, ASK_OPTIONS)
_SAMPLES = v.record({}, {"language": language_name})
_WORKERS = 8


class Asking:
    def __init__(self, sources: Sources, load_embeddings: Callable[[], None]) -> None:
        self._sources, self._load_embeddings = sources, load_embeddings
        self._conversations = Conversations()
        self._workers = ThreadPoolExecutor(_WORKERS, "agent")
        self._indexed = Cached(sources.storage, ["home"], self._index)

    def close(self) -> None:
        self._workers.shutdown(wait=False, cancel_futures=True)

    def ask(
        self,
        fields: Mapping[str, object],
        scope: Scope,
        listener: Listener | None,
        cancelled: threading.Event | None,
    ) -> Json:
        given = v.validated(_ASK, fields)
        trail = Trail(given.get("conversation_id"), listener, cancelled)
        try:
            answer = self._answer(given, scope, trail)
        except Exception as error:
            is_ours = isinstance(error, CopilotError)
            message = (
                str(error) if is_ours else "Something went wrong in the sidecar. Its log has the details."
            )
            trail.tell(
                "error", message, {"code": getattr(error, "code", CopilotError.code), "message": message}
            )
            raise
        trail.tell("result", answer["answer"], answer)
        return answer

    def samples(self, language: str | None, scope: Scope) -> Json:
        given = v.validated(_SAMPLES, {"language": language})
        with self._sources.storage.snapshot():
            names, past, phrasing = self._setting(given.get("language"), scope, None)
            found = (
                next(
                    (
                        text
                        for text in tries
                        if not self._plan(text, None, names, past, phrasing, None)[0].refusal
                    ),
                    None,
                )
                for tries in sample_questions(names, past, phrasing)
            )
            return {"questions": list(filter(None, found))}

    def _answer(self, given: Json, scope: Scope, trail: Trail) -> Json:
        last = self._last_turn(given, scope, trail)
        answer, turn = self._take_turn(given["question"], last, given, scope, trail)
        self._conversations.keep(trail.session_id, scope, turn)
        return answer

    def _last_turn(self, given: Json, scope: Scope, trail: Trail) -> Turn | None:
        last = self._conversations.last(trail.session_id, scope)
        if thread := given.get("thread"):
            if not last or last.thread != thread:
                # It has lapsed, or we were restarted, while the asker still has our question before them.
                last = None
                for text in thread:
                    _, last = self._take_turn(text, last, given, scope, trail.silenced())
            last = last and replace(last, is_pending=True)
        if "about" in given:
            return after_others(last, given["about"], self._language(given, last))
        return last

    def _language(self, given: Json, last: Turn | None) -> str:
        return last.question.language if last else given.get("language") or self._sources.homes.home.language

    def _take_turn(
        self, text: str, last: Turn | None, given: Json, scope: Scope, trail: Trail
    ) -> tuple[Json, Turn | None]:
        sources = self._sources
        with sources.storage.snapshot():
            language = language_of(text, self._language(given, last))
            names, past, phrasing = self._setting(
                language, scope, given.get("now"), given.get("time_format", "24")
            )
            trail.tell("stage", phrasing.say("stage.0"))
            plan, stands_alone = self._plan(text, last, names, past, phrasing, given.get("area_id"))
            chosen = sources.settings.current.language_model
        reflects = bool(chosen and chosen.enable_llm_thinking) and not trail.is_silenced
        model = ModelHelp(sources.settings.chat, phrasing, reflects=reflects)
        task = Task(plan, names.view, past, phrasing, sources, None, trail.go_on, "now" in given)
        pipeline = Pipeline(task, names, trail, model, self._workers, self._load_embeddings)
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
        return answer, None if report.status == "out_of_scope" else turn

    def _setting(
        self, language: str | None, scope: Scope, now: datetime | None, time_format: TimeFormat = "24"
    ) -> tuple[Names, Past, Phrasing]:
        index, homes = self._indexed.get()
        home = homes[language or self._sources.homes.home.language]
        moment = (
            from_datetime(now.replace(tzinfo=now.tzinfo or home.time_zone))
            if now
            else from_seconds(time.time())
        )
        past = Past(self._sources.storage, self._sources.events, moment)
        return (
            Names(index, View(home, scope)),
            past,
            Phrasing(home, Calendar(home.time_zone, moment, past.start()), time_format),
        )

    def _plan(
        self, text: str, last: Turn | None, names: Names, past: Past, phrasing: Phrasing, area_id: str | None
    ) -> tuple[Plan, bool]:
        """And whether the words make that question without the last turn."""
        said = read_question(text, phrasing.home.language, names, phrasing.calendar)
        if last and last.is_pending and said.subject.has("no") and not said.subject.parts:
            withdrawn = Refusals(phrasing).out_of_scope("withdrawn")
            return Plan(replace(said, is_order=False), "unknown", refusal=withdrawn), True
        question = in_context(said, last, names)
        things = Things(names, past, area_id)
        planner = Planner(question, things, names, phrasing, self._sources.habits.knowledge.mirrors)
        return planner.plan(), question is said

    def _index(self) -> tuple[NameIndex, dict[str, Home]]:
        """An answer is in its question's language, so the home is kept in each."""
        home = self._sources.homes.home
        return NameIndex(home), {language: replace(home, language=language) for language in LANGUAGES}
