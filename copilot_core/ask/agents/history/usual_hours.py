"""The hours in which something happens on most days, for where no habit was learned."""

from dataclasses import replace
from datetime import date

from copilot_core.ask.agents.history.gauges import Track
from copilot_core.ask.agents.task import Report, Task, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.states import sought_state
from copilot_core.ask.understanding.times.period import each_day
from copilot_core.times import common, to_datetime

_DAYS_LOOKED_AT = 56
_FEWEST_DAYS = 5
# Minutes. The narrowest that holds enough is taken.
_WIDTHS = (90, 150, 240)
# Of the changes, so that one of several times a day does not pass for the usual one.
_LEAST_SHARE = 0.75


def usual_hours(task: Task) -> Report | None:
    plan, calendar = task.plan, task.phrasing.calendar
    if not (target := _target(task)):
        return None
    extent = (calendar.days_before(calendar.now, _DAYS_LOOKED_AT), calendar.now)
    track = Track(task, target, extent)
    spans = common(track.known, common(plan.period.spans, [extent]) if plan.period else [extent])
    local = [to_datetime(event.at, calendar.zone) for event in track.events_in(spans)]
    usual = _bulk(sorted((each.hour * 60 + each.minute, each.date()) for each in local))
    hits = len({day for _, day in usual})
    if hits < _FEWEST_DAYS:
        return None
    days = {day for start, end in spans for day in each_day(calendar.day_of(start), calendar.day_of(end - 1))}
    after, before = map(task.phrasing.clock_at, (usual[0][0], usual[-1][0] + 1))
    often = task.say("usual.hours", hits=hits, total=len(days), after=after, before=before)
    period = task.say("spoken.since", start=task.phrasing.dated(min(days)))
    text = sentence(task.phrasing.event(target, period, times=often))
    return Report(
        text,
        results=[task.result(key, text) for key in target.entity_ids],
        sources=sources_of(target.entity_ids, "history"),
        confidence=round(len(usual) / len(local), 3),
    )


def _target(task: Task) -> Target | None:
    """The one thing that is asked about, in the state that was said."""
    plan = task.plan
    is_of_a_link = plan.condition or plan.question.unplaced or plan.has("effect", "negation", "first", "last")
    if is_of_a_link or not plan.has("when") or len(plan.target.entity_ids) != 1 or not plan.target.sought:
        return None
    (key,) = plan.target.entity_ids
    entity = task.home.entities[key]
    sought = sought_state(plan.question.subject, entity, lambda: task.past.states(key))
    return replace(plan.target, sought={key: sought}) if sought and sought.state != "changed" else None


def _bulk(times: list[tuple[int, date]]) -> list[tuple[int, date]]:
    """Most of the times of day, if they lie close together."""
    starts = sorted({minutes for minutes, _ in times})
    for width in _WIDTHS:
        runs = ([each for each in times if start <= each[0] <= start + width] for start in starts)
        if len(densest := max(runs, key=len, default=[])) >= _LEAST_SHARE * len(times):
            return densest
    return []
