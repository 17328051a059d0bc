"""What usually happens, by the habits that were learned."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from copilot_core.ask.agents.changes import change_in_question
from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.errors import InvalidRequestError
from copilot_core.figures.calendar import each_day
from copilot_core.figures.periods import WEEKDAYS, minutes_of, spans_of
from copilot_core.figures.query import Period, Subject, listed
from copilot_core.habits.model import RUN_ENDED, Habit, Link, StateTrigger
from copilot_core.habits.reader import HabitReader
from copilot_core.habits.timing import happens_at, shares_by_time
from copilot_core.history.states import ENDED_STATES
from copilot_core.home.day_parts import DAY_PARTS, day_part
from copilot_core.json_object import as_json
from copilot_core.rag.aggregating import aggregate
from copilot_core.rag.hits import Hit
from copilot_core.rag.models import RAGQuery
from copilot_core.rag.presenter import Presenter
from copilot_core.rag.recipes.temporal import share_of_hour
from copilot_core.times import SECOND, to_datetime

_SPOKEN_HABITS = 2
_LEAST_SHARE_OF_A_WINDOW = 0.25
_FEWEST_USES = 10
_LAST_SPANS = 14


def habits(task: Task) -> Report | None:
    seen = [habit for habit in task.readers[HabitReader].knowledge.habits if habit.status != "faded"]
    if task.question.topic == "cause":
        return _borne_out(task, [habit for habit in seen if habit.holds])
    conditions = [(each, task.entity_ids_of(each)) for each in task.question.conditions]
    scored = [
        (habit, habit.strength * share)
        for habit in seen
        if _is_meant(task, habit, conditions) and (share := _share_of_time(task, habit))
    ]
    if scored:
        report = _report(task, scored)
        return replace(
            report, text=" ".join(result["description"] for result in report.results[:_SPOKEN_HABITS])
        )
    return _usual_times(task) or no_data(task.say("note.no_matching_habit" if seen else "note.no_habits"))


def _report(task: Task, scored: list[tuple[Habit, float]]) -> Report:
    hits = [Hit("pattern", habit.id, score, habit.trust, habits=(habit,)) for habit, score in scored]
    presenter = Presenter(task.readers, task.phrasing.locale)
    found = aggregate(hits, RAGQuery(min_confidence=0), presenter)
    left_out = len(hits) - len(found.results)
    return Report(
        "",
        results=as_json(found.results),
        left_out=left_out,
        sources=as_json(found.sources),
        confidence=found.confidence,
    )


def _is_meant(task: Task, habit: Habit, conditions: Sequence[tuple[Subject, set[str]]]) -> bool:
    """`conditions` come with their entities."""
    about, facet, keys = task.question.about, task.question.facet, task.entity_ids_meant
    trigger = habit.trigger if isinstance(habit.trigger, Link) else None
    if not all(trigger and trigger.entity_id in ids and _sets_off(each, trigger) for each, ids in conditions):
        return False
    if not about or keys is None:
        return True
    said = about.subject if about.says_state else Subject()
    is_action = habit.action.entity_id in keys and (
        said.is_ is None if habit.action.adjusts else _fits(said, habit.action.state)
    )
    is_trigger = bool(trigger and trigger.entity_id in keys and _sets_off(said, trigger))
    if facet == "trigger":
        return is_trigger
    return is_action or (is_trigger and not facet and not conditions)


def _sets_off(subject: Subject, trigger: Link) -> bool:
    if isinstance(trigger, StateTrigger):
        return _fits(subject, "off" if trigger.state == RUN_ENDED else trigger.state)
    rises = trigger.above is not None
    return (subject.below if rises else subject.above) is None and _fits(subject, "on" if rises else "off")


def _fits(subject: Subject, state: str) -> bool:
    """Only whether both are a start or both an end, as habits tell no more apart."""
    if subject.is_ is None:
        return True
    ends = (
        {not subject.is_}
        if isinstance(subject.is_, bool)
        else {each in ENDED_STATES for each in listed(subject.is_)}
    )
    return ((state in ENDED_STATES) in ends) != subject.not_


def _days_of(task: Task, period: Period) -> set[int]:
    """The days of the week that it falls on."""
    calendar = task.phrasing.calendar
    if not (period.relative or period.start or period.weekdays or period.except_):
        return set(range(7))
    spans = spans_of(structs.replace(period, hours=None, at=None), calendar).spans[-_LAST_SPANS:]
    days = {
        day.weekday() for start, end in spans for day in each_day(*map(calendar.day_of, (start, end - 1)))
    }
    return days or set(map(WEEKDAYS.index, period.weekdays))


def _share_of_time(task: Task, habit: Habit) -> float:
    """How much of the habit falls into the hours and days that were asked about; 0 for too little."""
    if not (period := task.question.period):
        return 1.0
    if period.at:
        moment = spans_of(period, task.phrasing.calendar).start
        return share_of_hour(habit, to_datetime(moment, task.home.time_zone).hour)
    days = _days_of(task, period)
    after, before = map(minutes_of, period.hours or ("00:00", "24:00"))
    hours = {hour % 24 for hour in range(after // 60, -(before // -60) + 24 * (before <= after))}
    if not any(counts := habit.evidence.week_hours):
        return float(happens_at(habit, [day_part(after // 60)] if period.hours else []))
    on_days = [count for hour, count in enumerate(counts) if hour // 24 in days]
    share = sum(count for hour, count in enumerate(on_days) if hour % 24 in hours) / max(sum(on_days), 1)
    is_on_those_days = sum(on_days) / sum(counts) >= len(days) / 7 / 2
    return share * (share >= _LEAST_SHARE_OF_A_WINDOW and is_on_those_days)


def _usual_times(task: Task) -> Report | None:
    """With no habit to tell, when a device is mostly put to use."""
    about = task.question.about
    if (
        not about
        or len(about.entity_ids) != 1
        or task.question.facet != "time"
        or not _fits(about.subject, "on")
    ):
        return None
    (entity_id,) = about.entity_ids
    hours = task.readers[HabitReader].knowledge.usage.get(entity_id, ())
    shares = {time: share for time, share in shares_by_time(hours).items() if time in DAY_PARTS}
    if sum(hours) < _FEWEST_USES or not shares:
        return None
    time = max(shares, key=shares.__getitem__)
    counts = {"hits": round(shares[time] * sum(hours)), "total": sum(hours)}
    text = task.say(
        "usual.times", name=task.phrasing.name(entity_id), time=task.say(f"times.{time}"), **counts
    )
    sources = [{"type": "entity", "id": entity_id, "found_by": ["habits"]}]
    return Report(
        text, results=[task.result(entity_id, text)], sources=sources, confidence=round(shares[time], 3)
    )


def _borne_out(task: Task, holding: list[Habit]) -> Report | None:
    """For a change that no automation made: a habit whose trigger came just before."""
    query, event = task.question.query, None
    # The leading agent tells why there is none.
    with suppress(InvalidRequestError):
        event = change_in_question(task, query).change if query else None
    if not event or task.past.cause(event.mark.cause).kind in ("automation", "script"):
        return None
    if task.past.only_adjusts(event.entity_id, event.mark):
        return None
    for habit in sorted((each for each in holding if each.kind == "sequence"), key=lambda h: -h.strength):
        trigger = habit.trigger
        if not isinstance(trigger, StateTrigger) or (habit.action.entity_id, habit.action.state) != (
            event.entity_id,
            event.mark.state,
        ):
            continue
        end = event.at - (trigger.for_seconds or 0) * SECOND + 1
        line = task.past.timeline(trigger.entity_id, (end - habit.within_seconds * SECOND, end))
        if any(mark.state == trigger.state for mark in line.changes()):
            return replace(
                _report(task, [(habit, habit.strength)]),
                text=task.say("usual.fits", habit=task.phrasing.rule(habit)),
            )
    return None
