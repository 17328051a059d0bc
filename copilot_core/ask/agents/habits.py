"""What usually happens, by the habits that were learned."""

from dataclasses import replace

from copilot_core.ask.agents.causes import change_in_question
from copilot_core.ask.agents.history.usual_hours import usual_hours
from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.understanding.mention import Mention
from copilot_core.habits.model import Habit, StateTrigger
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
from copilot_core.times import SECOND

_SPOKEN_HABITS = 2
_LEAST_SHARE_OF_A_WINDOW = 0.25
_FEWEST_USES = 10
_ENDS = frozenset({"off", "closed", "locked", "away", "stopped", "down", "went_off", "paused"})


def habits(task: Task) -> Report | None:
    seen = [habit for habit in task.readers[HabitReader].knowledge.habits if habit.status != "faded"]
    if task.plan.intent == "why":
        return _borne_out(task, [habit for habit in seen if habit.holds])
    scored = [
        (habit, habit.strength * share)
        for habit in seen
        if _is_meant(task, habit) and (share := _share_of_time(task, habit))
    ]
    if scored:
        report = _report(task, scored)
        return replace(
            report, text=" ".join(result["description"] for result in report.results[:_SPOKEN_HABITS])
        )
    return (
        usual_hours(task)
        or _usual_times(task)
        or no_data(task.say("note.no_matching_habit" if seen else "note.no_habits"))
    )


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


def _is_meant(task: Task, habit: Habit) -> bool:
    plan, question = task.plan, task.plan.question
    trigger = habit.trigger if isinstance(habit.trigger, StateTrigger) else None
    if plan.condition and not (
        trigger
        and trigger.entity_id in plan.condition.entity_ids
        and _fits(question.condition, trigger.state)
    ):
        return False
    subject = question.subject
    if not subject.names_something and not subject.is_of_the_household:
        return True
    is_action = habit.action.entity_id in plan.target.entity_ids and _fits(subject, habit.action.state)
    is_trigger = bool(
        trigger and trigger.entity_id in plan.target.entity_ids and _fits(subject, trigger.state)
    )
    link = subject.tags.get("link")
    asks_what_does_it = plan.has("what") and plan.has("agency") and not plan.has("effect", "joins", "while")
    if plan.has("precedes", "why", "who") or asks_what_does_it or link == "before" or plan.condition:
        return is_action
    if link == "after" or plan.has("enter") or (plan.has("effect") and plan.has("joins", "while")):
        return is_trigger
    return is_action or (is_trigger and not plan.has("when"))


def _fits(mention: Mention | None, state: str) -> bool:
    word = mention and (
        mention.state or next(iter(mention.weak_states), "on" if mention.has("enter") else None)
    )
    return word in (None, "changed") or (word in _ENDS) == (state in ENDED_STATES)


def _share_of_time(task: Task, habit: Habit) -> float:
    """How much of the habit falls into the hours and days that were asked about; 0 for too little."""
    if not (period := task.plan.period):
        return 1.0
    if period.is_moment and period.window:
        return share_of_hour(habit, period.window[0] // 60)
    days = period.weekdays or ((5, 6) if period.unit == "weekend" else ())
    if not days and period.days and period.unit == "day":
        days = (period.days[0].weekday(),)
    hours = (
        {hour % 24 for hour in range(period.window[0] // 60, -(period.window[1] // -60))}
        if period.window
        else set(range(24))
    )
    if not any(counts := habit.evidence.week_hours):
        return float(happens_at(habit, [day_part(period.window[0] // 60)] if period.window else []))
    on_days = [count for hour, count in enumerate(counts) if not days or hour // 24 in days]
    share = sum(count for hour, count in enumerate(on_days) if hour % 24 in hours) / max(sum(on_days), 1)
    is_on_those_days = sum(on_days) / sum(counts) >= len(days) / 7 / 2
    return share * (share >= _LEAST_SHARE_OF_A_WINDOW and is_on_those_days)


def _usual_times(task: Task) -> Report | None:
    """With no habit to tell, when a device is mostly put to use."""
    plan = task.plan
    if (
        len(plan.target.entity_ids) != 1
        or not plan.has("when")
        or plan.has("effect")
        or not _fits(plan.question.subject, "on")
    ):
        return None
    (entity_id,) = plan.target.entity_ids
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
    event = change_in_question(task)
    if not event or task.past.cause(event.mark.cause).kind in ("automation", "script"):
        return None
    if task.past.only_adjusts(event.entity_id, event.mark):
        return None
    for habit in sorted(holding, key=lambda habit: -habit.strength):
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
