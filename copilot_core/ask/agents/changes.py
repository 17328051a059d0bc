"""The change that a question for a cause means, and how it is told."""

from typing import NamedTuple

from msgspec import structs

from copilot_core.ask.agents.task import Task
from copilot_core.ask.phrasing import sentence
from copilot_core.figures.engine import run, when_of
from copilot_core.figures.query import HistoryQuery, Subject
from copilot_core.figures.result import Found, Member, Occurrence
from copilot_core.figures.tracks import Track, last_occurrence
from copilot_core.history.levels import LevelChange, level_changes
from copilot_core.history.reader import VisibleCause
from copilot_core.history.timeline import Mark
from copilot_core.times import MINUTE, holds

# The level that a cover had before it set out lies this far back at most.
_TRAVEL = 10 * MINUTE


class Sought(NamedTuple):
    change: Occurrence | None
    # Of the time that was searched.
    found: Found


def change_in_question(task: Task, query: HistoryQuery) -> Sought:
    if task.question.facet == "now" and query.of.changes:
        query = structs.replace(query, of=_whichever_way(query.of))
    readers, subject = task.readers, query.of
    found = run(readers, query, task.raise_if_cancelled)
    changes = found.occurrences
    when = when_of(readers, query.period, found.members)[0] if query.period else None
    if when and when.is_moment and changes:
        return Sought(min(changes, key=lambda each: abs(each.at - when.start)), found)
    if changes:
        return Sought(changes[0 if query.measure == "first" else -1], found)
    if (
        not when
        or subject.changes
        or query.while_
        or (task.question.about and task.question.about.says_change and not when.is_moment)
    ):
        return Sought(None, found)
    # What was on at 3 may have come on long before.
    was_so = holds(Track(readers, subject, (when.start, when.start + 1)).spans, when.start)
    return Sought(last_occurrence(readers, subject, when.start) if was_so else None, found)


def _whichever_way(subject: Subject) -> Subject:
    """The latest change made a level what it is, and a lamp that is dim may have come on like that."""
    if "brightness" in (subject.aspect, subject.attribute):
        subject = structs.replace(subject, aspect=None, attribute=None)
    return structs.replace(subject, changes="any")


def change_of(entity_id: str, mark: Mark) -> Occurrence:
    return Occurrence(mark.at, Member(entity_id, "states", (entity_id,)), entity_id, mark)


def is_of_a_level(subject: Subject, member: Member) -> bool:
    return bool(subject.changes and member.aspect and member.kind == "readings")


def what_happened(task: Task, change: Occurrence, subject: Subject | None = None) -> str:
    """Where the subject does not say which change it was, the history does."""
    phrasing, key, mark = task.phrasing, change.entity_id, change.mark
    if subject and not subject.changes:
        return sentence(phrasing.happened(subject, change))
    is_level = bool(subject and is_of_a_level(subject, change.member))
    level = _adjustment(task, change)
    if level and (is_level or not task.past.timeline(key, (change.at, change.at + 1)).changes()):
        before, after = (phrasing.settings({level.name: value}) for value in (level.before, level.after))
        slots = {"name": phrasing.name(key), "moment": phrasing.at(change.at)}
        return sentence(task.say("cause.adjusted", before=before, after=after, **slots))
    if subject and change.member.aspect:
        return sentence(phrasing.happened(subject, change))
    state = mark.state if isinstance(mark.state, str) and not task.past.only_adjusts(key, mark) else None
    plain = Subject(entity=key, is_=state, changes=None if state else "any")
    return sentence(phrasing.happened(plain, change_of(key, mark)))


def who_did_it(task: Task, cause: VisibleCause, via: str | None = None) -> str:
    """The sentence "That was …"."""
    phrasing, by = task.phrasing, task.say(f"cause.by_{cause.kind}")
    if cause.kind == "user" and cause.user_id:
        by = task.say("cause.by_named_user", name=phrasing.user(cause.user_id))
    elif cause.entity_id:
        by = task.say(f"cause.by_named_{cause.kind}", name=phrasing.name(cause.entity_id))
    if via and via != cause.entity_id:
        by = task.say("cause.via", by=by, name=phrasing.name(via))
    return task.say("cause.probable" if cause.probable else "cause.certain", by=by)


def _adjustment(task: Task, change: Occurrence) -> LevelChange | None:
    rows = task.past.rows(change.entity_id, change.at - _TRAVEL, change.at)
    made = [each for each in level_changes(rows) if each.row.at == change.at]
    return next((each for each in made if each.name == change.member.aspect), next(iter(made), None))
