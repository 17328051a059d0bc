"""What a question speaks of, and what "it" and "them" mean after its answer."""

from collections.abc import Iterator

from copilot_core.ask.agents.task import Report, Task
from copilot_core.figures.query import Comparison, HistoryQuery, Subject
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of

_OF_THE_THING_ITSELF = ("figure", "cause", "why_not", "inventory", "location")


def subjects_of(query: HistoryQuery) -> Iterator[Subject]:
    """Its own first."""
    yield query.of
    sides: list[HistoryQuery | Comparison] = [query, query.compare] if query.compare else [query]
    for side in sides:
        for condition in side.while_ or ():
            yield from (condition, *condition.or_)
        if side.period and side.period.event:
            yield side.period.event
    yield from filter(None, (query.until, query.compare and query.compare.of))


def topic_of(task: Task, report: Report) -> tuple[str, ...]:
    """The entities that were spoken of. There are none where that is in doubt."""
    question, asked = task.question, task.entity_ids
    if task.refusal or question.topic not in _OF_THE_THING_ITSELF or report.status == "clarify":
        return ()
    if question.query and _names_another(task, question.query):
        return ()
    is_picked = question.query and question.query.group_by in ("thing", "room")
    is_one = len(asked) == 1 or (question.about and not question.about.is_set)
    if question.verdict == "all" or (is_one and not is_picked):
        return asked
    # Of "which lights are on?", those that are.
    found = {result.get("entity_id") for result in report.results}
    return () if report.left_out and is_picked else tuple(sorted(key for key in asked if key in found))


def _names_another(task: Task, query: HistoryQuery) -> bool:
    _, *others = subjects_of(query)
    keys = {key for subject in others for key in task.entity_ids_of(subject)}.difference(task.entity_ids)
    return any(domain_of(key) not in PERSONAL_DOMAINS for key in keys)
