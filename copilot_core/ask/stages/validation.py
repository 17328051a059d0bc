"""Stage 5: whether the query is what was asked, and the answer one that it can give."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime

from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.stages.running import Outcome
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import HistoryQuery, Subject, listed
from copilot_core.figures.result import Found
from copilot_core.figures.when import around, calendar_for
from copilot_core.language.wording import read_data
from copilot_core.parsing.question import Question
from copilot_core.times import SECOND, from_datetime, length

_NAMING = ("thing", "entity", "kind", "domain", "area", "floor", "zone", "label")
_OF_A_TIME = ("first", "last")
_NEVER_NEGATIVE = ("count", "duration", "share", "since", "longest", "usual", "between")
_PERCENT = 100


def problems_of(task: Task, report: Report, outcomes: Sequence[Outcome]) -> list[str]:
    """Keys of the `mismatch` wording."""
    lead_failed = ["agent"] if outcomes and outcomes[0].status == "failed" else []
    return lead_failed + (list(_mismatches(task, report)) if report.status == "answered" else [])


def _mismatches(task: Task, report: Report) -> Iterator[str]:
    question, found = task.question, report.found
    named = {result["entity_id"] for result in report.results if "entity_id" in result}
    cited = {each["id"] for each in report.sources if each["type"] == "entity"}
    if not task.home.entities.keys() >= named | cited:
        yield "scope"
    if not report.sources:
        yield "sources"
    if task.refusal or question.topic != "figure" or not (query := question.query):
        return
    if not found or not _asks_it_all(task, query, found):
        yield "query"
        return
    if not named <= {key for subject in _measured(query) for key in task.entity_ids_of(subject)}:
        yield "entity"
    if question.verdict and not _gives_a_verdict(task, report.text):
        yield "verdict"
    if report.value is not None:
        yield from _of_the_value(task, report.value, found)


def _measured(query: HistoryQuery) -> list[Subject]:
    return list(filter(None, (query.of, query.until, query.compare.of if query.compare else None)))


def _asks_it_all(task: Task, asked: HistoryQuery, found: Found) -> bool:
    """Whether each thing, condition and period of the question is in the query, and took effect."""
    question, query = task.question, found.query
    conditions = {*query.while_, *((query.compare and query.compare.while_) or ())}
    return (
        query == asked
        and bool(query.compare) == bool(found.contrast)
        and _names(question.about.subject if question.about else query.of) <= _names(*_measured(query))
        and conditions.issuperset(question.conditions)
        and (found.meanwhile is not None or not query.while_)
        and _keeps_the_period(task, question, found)
    )


def _names(*subjects: Subject) -> set[tuple[str, str]]:
    return {(field, name) for each in subjects for field in _NAMING for name in listed(getattr(each, field))}


def _keeps_the_period(task: Task, question: Question, found: Found) -> bool:
    if not (period := question.period):
        return True
    if period.event or period.trip:
        ran = found.query.period
        return ran is not None and (ran.event, ran.trip) == (period.event, period.trip)
    asked = spans_of(period, calendar_for(task.readers, period, found.members))
    sides = [found.when, *([found.contrast.other.when] if found.contrast else [])]
    return any(when.spans in (asked.spans, around(asked).spans) for when in sides)


def _gives_a_verdict(task: Task, text: str) -> bool:
    return text.startswith(tuple(read_data(task.phrasing.home.language)["verdict"].values()))


def _of_the_value(task: Task, value: float | str, found: Found) -> Iterator[str]:
    query, when = found.query, around(found.when)
    # The hour or the weekday that stands out, and a time of day, are names.
    is_a_time = query.give == "time" or (query.measure in _OF_A_TIME and not (query.give or query.group_by))
    if is_a_time and query.group_by not in ("hour", "weekday"):
        try:
            at = from_datetime(datetime.fromisoformat(str(value)))
        except ValueError:
            yield "kind"
            return
        # A week or a month is given by its start, and the start of a state may lie before any period.
        is_bound = query.measure not in ("since", "state") and not query.group_by
        if at > task.past.now + SECOND or (is_bound and not when.start - SECOND < at <= when.end):
            yield "period"
    elif isinstance(value, str):
        if not query.give and query.measure not in ("state", "usual_time", *_OF_A_TIME):
            yield "kind"
    elif not math.isfinite(value):
        yield "kind"
    elif not _is_possible(value, found):
        yield "range"
    if str(value) != str(found.value):
        yield "evidence"


def _is_possible(value: float, found: Found) -> bool:
    query = found.query
    if query.across == "count":
        return 0 <= value <= found.judged
    if query.measure == "share" and not query.across:
        return 0 <= value <= _PERCENT
    is_one_time = not (query.across or query.give or found.when.is_moment or query.group_by == "stretch")
    if query.measure == "duration" and found.unit == "s" and is_one_time:
        return 0 <= value <= length(found.when.spans) / SECOND + 1
    return value >= 0 or query.measure not in _NEVER_NEGATIVE
