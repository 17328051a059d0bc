"""When something happened, and since when it has been so."""

from collections.abc import Callable
from dataclasses import replace

from copilot_core.ask.agents.history.gauges import Event, Figure, Track
from copilot_core.ask.agents.history.states import present_state
from copilot_core.ask.agents.history.window import Window, evening_before, no_history, record_of
from copilot_core.ask.agents.task import Report, Task, no_data, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.times import DAY, EPOCH, SECOND, Micros, Span, common, holds, length, without

_SPOKEN_TIMES = 4
_LISTED_TIMES = 20
_EACH_LOOK_FURTHER = 8


def last_event(
    task: Task, target: Target, end: Micros, events_in: Callable[[Span], list[Event]] | None = None
) -> Event | None:
    """Looks back step by step, as the latest is mostly near. By default, among the changes of state."""
    record, reach = record_of(task, target), DAY
    while record:
        extent = (end - reach, end)
        if events := events_in(extent) if events_in else Track(task, target, extent).events:
            return events[-1]
        if end - reach <= record[0]:
            break
        reach *= _EACH_LOOK_FURTHER
    return None


def told(task: Task, target: Target, event: Event, order: str = "") -> str:
    """Of several things, the one that it happened to."""
    single = target if target.needs_all else Target((event.entity_id,), target.sought)
    return task.phrasing.event(
        single, task.phrasing.at(event.at), order=order and task.say(f"spoken.{order}")
    )


def when(task: Task) -> Report:
    plan, target, phrasing = task.plan, task.plan.target, task.phrasing
    is_of_the_latest = not plan.period and not plan.condition and not plan.has("first")
    if is_of_the_latest and (event := last_event(task, target, task.past.now + 1)):
        report = _report(task, [event], event, sentence(told(task, target, event, "last")))
        if plan.has("how_long_ago"):
            seconds = round((task.past.now - event.at) / SECOND)
            ago = task.say("figure.ago", amount=phrasing.length(seconds))
            report = replace(report, text=f"{report.text} {ago}", value=seconds, unit="s")
        ends = [end for _, end in filter(None, [record_of(task, target)]) if end <= task.past.now]
        return replace(
            report, caveats=tuple(task.say("caveat.record_ends", end=phrasing.at(end)) for end in ends)
        )
    window = Window(task, plan.period)
    track = Track(task, target, window.extent)
    figure = Figure(0, length(common(track.known, window.spans)), track.is_rough, left_out=track.left_out)
    if not figure.known and not window.never_held:
        return window.nothing_known(target)
    suffix = window.meanwhile
    if not (events := track.events_in(window.spans)):
        text = sentence(phrasing.event(target, window.text, never=True) + suffix)
        if not plan.period:
            return no_data(text)
        earlier = last_event(task, target, window.extent[0])
        evening = evening_before(plan.period)
        if earlier and evening and earlier.at >= evening.start and not plan.condition:
            return _report(task, [earlier], earlier, sentence(told(task, target, earlier)))
        if earlier:
            text += f" {task.say('figure.before_that', moment=phrasing.at(earlier.at))}"
        results = [task.result(key, text) for key in target.entity_ids]
        report = Report(text, results=results, sources=sources_of(target.entity_ids, "history"))
    elif plan.has("first", "last") or len(events) == 1 or not plan.period:
        order = "first" if plan.has("first") else "last"
        event = events[0 if order == "first" else -1]
        report = _report(
            task, [event], event, sentence(told(task, target, event, order * (len(events) > 1)) + suffix)
        )
    else:
        counted = sentence(phrasing.event(target, window.text, times=phrasing.times(len(events))) + suffix)
        moments = phrasing.moments([event.at for event in events[-_SPOKEN_TIMES:]])
        listed = task.say(
            "figure.all_times" if len(events) <= _SPOKEN_TIMES else "figure.last_times", moments=moments
        )
        report = _report(task, events[-_LISTED_TIMES:][::-1], events[-1], f"{counted} {listed}")
        report = replace(report, left_out=len(events) - len(report.results))
    return replace(report, caveats=window.caveats(target, figure), confidence=window.known_share(figure))


def since(task: Task) -> Report:
    plan, target, phrasing, now = task.plan, task.plan.target, task.phrasing, task.past.now
    track = Track(task, target, (now, now + 1))
    if not holds(track.known, now):
        return (
            present_state(task) if len(target.entity_ids) == 1 else no_history(task, target, phrasing.at(now))
        )
    first = target.entity_ids[0]
    slots = {"name": phrasing.subject(target), "state": phrasing.being(first, target.sought[first])}
    event = last_event(task, target, now + 1)
    if not holds(track.spans, now):
        last = f" {sentence(told(task, target, event, 'last'))}" if event else ""
        return no_data(sentence(task.say("figure.not_now", **slots)) + last)
    if found_at := _found_so(task, event):
        return no_data(sentence(task.say("figure.found_so", moment=phrasing.at(found_at), **slots)))
    if not event:
        return no_data(sentence(task.say("figure.always", **slots)))
    seconds = round((now - event.at) / SECOND)
    text = sentence(
        task.say("figure.since", start=phrasing.point(event.at), amount=phrasing.length(seconds), **slots)
    )
    report = _report(task, [event], event, text)
    return replace(report, value=seconds, unit="s") if plan.measure else report


def _found_so(task: Task, event: Event | None) -> Micros | None:
    """When it was found in its state, if it has been in another since `event` and we missed the change."""
    track = Track(task, task.plan.target, (event.at if event else EPOCH, task.past.now + 1))
    otherwise = without(track.known, track.spans)
    return next(start for start, _ in track.spans if start >= otherwise[-1][1]) if otherwise else None


def _report(task: Task, events: list[Event], chosen: Event, text: str) -> Report:
    iso, target = task.phrasing.iso, task.plan.target
    results = [task.result(e.entity_id, sentence(told(task, target, e)), at=iso(e.at)) for e in events]
    condition = task.plan.condition.entity_ids if task.plan.condition else ()
    return Report(
        text,
        value=iso(chosen.at),
        results=results,
        sources=sources_of([*target.entity_ids, *condition], "history"),
    )
