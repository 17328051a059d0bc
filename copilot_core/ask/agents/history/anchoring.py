"""Looks up the event that a question's time is given by, and makes a period of it."""

from dataclasses import replace

from copilot_core.ask.agents.history.gauges import Event, Track
from copilot_core.ask.agents.history.moments import last_event, told
from copilot_core.ask.agents.history.window import AROUND, evening_before, no_history
from copilot_core.ask.agents.task import Task
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Anchor, Gap, Plan, Refusal
from copilot_core.ask.understanding.refusals import Refusals
from copilot_core.ask.understanding.times.period import Period
from copilot_core.times import EPOCH, Micros, Span, common


def anchored(task: Task, anchor: Anchor) -> Plan:
    plan = task.plan
    try:
        event, order = _event(task, anchor)
    except Refusal as refusal:
        return replace(plan, gaps=(refusal.gap,), refusal=refusal)
    period = _period(task, anchor, event.at)
    said = sentence(told(task, anchor.target, event, order))
    return replace(
        plan,
        question=replace(plan.question, periods=(period,)),
        anchor=replace(anchor, told=said),
        assumptions=(
            *plan.assumptions,
            said,
            task.say("assumed.period", period=task.phrasing.period(period)),
        ),
    )


def _event(task: Task, anchor: Anchor) -> tuple[Event, str]:
    """Also whether it is the first or the last, where that is worth saying."""
    target, phrasing, now = anchor.target, task.phrasing, task.past.now
    if not task.plan.period and anchor.order != "first" and (event := last_event(task, target, now + 1)):
        return event, "last"
    searched = _searched(task.plan.period, task)
    spans, named = searched.until(now), phrasing.period(searched)
    track = Track(task, target, (searched.start, spans[-1][1]))
    if not (events := track.events_in(spans)):
        never = sentence(phrasing.event(target, named, never=True))
        text = never if common(track.known, spans) else no_history(task, target, named).text
        raise Refusal("no_data", Gap("period", "critical", text))
    if len(events) == 1:
        return events[0], ""
    if not anchor.order and anchor.side != "since":
        counted = sentence(phrasing.event(target, named, times=phrasing.times(len(events))))
        raise Refusals(phrasing).ask_back("period", "which_time", counted=counted)
    return (events[0], "first") if anchor.order == "first" else (events[-1], "last")


def _searched(period: Period | None, task: Task) -> Period:
    if not period:
        return Period(((task.phrasing.calendar.since, task.past.now + 1),))
    if period.is_moment:
        return Period(((period.start - AROUND, period.start + AROUND),))
    evening = evening_before(period)
    return Period(((evening.start, period.end),)) if evening else period


def _period(task: Task, anchor: Anchor, at: Micros) -> Period:
    """The event itself is neither before nor after itself."""
    if anchor.side == "at":
        return Period.at(at)
    calendar, asked = task.phrasing.calendar, task.plan.period
    bounds: tuple[Span, ...] = ((calendar.at(calendar.day_of(at)), task.past.now + 1),)
    if asked and anchor.side != "since":
        bounds = (
            (calendar.whole_day(calendar.day_of(at)),) if asked.is_moment else _searched(asked, task).spans
        )
    side = (EPOCH, at) if anchor.side == "before" else (at + 1, task.past.now + 1)
    return Period(tuple(common(bounds, [side])) or ((at, at + 1),))
