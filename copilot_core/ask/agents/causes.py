"""Why something changed: the chain of causes that was recorded."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from copilot_core.ask.agents.history.gauges import Event, Track
from copilot_core.ask.agents.history.levels import adjustments
from copilot_core.ask.agents.history.moments import last_event, told
from copilot_core.ask.agents.history.states import state_at
from copilot_core.ask.agents.history.window import AROUND, Window, no_history
from copilot_core.ask.agents.task import Report, Task, no_data, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.levels import ANY_LEVEL, BRIGHTNESS, AskedLevel, level_set
from copilot_core.ask.understanding.states import CHANGED
from copilot_core.habits.model import StateTrigger
from copilot_core.history.reader import VisibleCause
from copilot_core.history.states import as_text, has_value
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.json_object import Json, as_json
from copilot_core.times import Span, holds

_LONGEST_CHAIN = 4
_DAYS_BACK = 7
_PROBABLE = 0.7


def change_in_question(task: Task) -> Event | None:
    plan, period = task.plan, task.plan.period
    sought = {key: each if each.is_said else CHANGED for key, each in plan.target.sought.items()}
    target = replace(plan.target, sought=sought)
    if not period:
        return last_event(task, target, task.past.now + 1, partial(_events, task, target))
    if not period.is_moment:
        window = Window(task, period)
        events = [event for event in _events(task, target, window.extent) if holds(window.spans, event.at)]
        return events[0 if plan.has("first") else -1] if events else None
    # "At 3" may be in the afternoon, and of one of the last days.
    days, calendar = range(_DAYS_BACK if period.is_undated else 1), task.phrasing.calendar
    moments = [at for at in (period.start, period.other_moment) if at]
    for moment in (calendar.days_before(at, back) for back in days for at in moments):
        extent = (moment - AROUND, min(moment + AROUND, task.past.now + 1))
        if events := _events(task, target, extent):
            return min(events, key=lambda event: abs(event.at - moment))
        if CHANGED not in sought.values() and holds(Track(task, target, extent).spans, moment):
            return last_event(task, target, moment)
    return None


def _events(task: Task, target: Target, extent: Span) -> list[Event]:
    """The changes of state or level that the question may mean."""
    level = _level(task)
    # A lamp that is dim now may have come on like that.
    is_of_states = not level or (level.attributes == BRIGHTNESS and _is_of_now(task))
    events = {*Track(task, target, extent).events} if is_of_states else set()
    for key, sought in target.sought.items():
        if level or sought == CHANGED:
            events.update(adjustments(task, key, level or AskedLevel(ANY_LEVEL), extent))
    return sorted(events, key=lambda event: (event.at, event.entity_id))


def _level(task: Task) -> AskedLevel | None:
    level = level_set(task.plan.question.subject)
    # The latest change made it what it is, whichever way that went.
    return level._replace(direction="") if level and _is_of_now(task) else level


def _is_of_now(task: Task) -> bool:
    return task.plan.has("copula") and not task.plan.has("past", "reached") and not task.plan.period


def causes(task: Task) -> Report:
    plan, phrasing = task.plan, task.phrasing
    if not (event := change_in_question(task)):
        window = Window(task, plan.period)
        if not Track(task, plan.target, window.extent).known:
            return no_history(task, plan.target, window.text)
        if _level(task):
            # A file or the recorder may lack the level, so this does not say that nothing happened.
            name = phrasing.subject(plan.target)
            return no_data(task.say("cause.no_adjustment", name=name, period=window.text))
        return no_data(sentence(phrasing.event(plan.target, window.text, never=True)))
    happened = _correction(task, event) + _happened(task, event)
    if task.past.cause(event.mark.cause).kind == "unknown":
        return no_data(f"{happened} {task.say('cause.unknown')}")
    sentences, results, confidence = [happened], list[Json](), 1.0
    step: Event | None = event
    while step and len(results) < _LONGEST_CHAIN:
        cause = task.past.cause(step.mark.cause)
        said, shown, trigger = _explained(task, step, cause)
        results.append(
            task.result(
                step.entity_id,
                _happened(task, step),
                at=phrasing.iso(step.at),
                state=as_text(step.mark.state),
                cause=shown,
            )
        )
        # That a sensor reported by itself goes without saying.
        if step is event or cause.kind not in ("device", "unknown"):
            sentences.append(said)
        confidence *= _PROBABLE if cause.probable else 1
        step = trigger
    involved = [
        key
        for r in results
        for key in (r["entity_id"], r["cause"].get("entity_id"), r["cause"].get("via_entity_id"))
        if key
    ]
    return Report(
        " ".join(sentences),
        value=phrasing.iso(event.at),
        results=results,
        sources=sources_of(involved, "causes"),
        confidence=round(confidence, 3),
    )


def _correction(task: Task, event: Event) -> str:
    """For "why is it on?" about something that is off."""
    plan, key = task.plan, event.entity_id
    state, sought = state_at(task, key, task.past.now), plan.target.sought[key]
    if (
        not _is_of_now(task)
        or not sought.is_said
        or not sought.can_last
        or state is None
        or sought.test(state)
    ):
        return ""
    name, said = task.phrasing.name(key), task.phrasing.being(key, sought)
    return sentence(task.say("figure.not_now", name=name, state=said)) + " "


def _happened(task: Task, event: Event) -> str:
    key, phrasing, level = event.entity_id, task.phrasing, _level(task)
    moment = (event.at, event.at + 1)
    change = adjustments(task, key, level or AskedLevel(ANY_LEVEL), moment).get(event)
    if change and (level or not task.past.timeline(key, moment).changes()):
        before, after = (phrasing.settings({change.name: value}) for value in (change.before, change.after))
        slots = {"name": phrasing.name(key), "moment": phrasing.at(event.at)}
        return sentence(task.say("cause.adjusted", before=before, after=after, **slots))
    is_a_repeat = isinstance(event.mark.state, str) and task.past.only_adjusts(key, event.mark)
    sought = CHANGED if is_a_repeat else CHANGED._replace(state=as_text(event.mark.state))
    return sentence(told(task, Target((event.entity_id,), {event.entity_id: sought}), event))


def _explained(task: Task, event: Event, cause: VisibleCause) -> tuple[str, Json, Event | None]:
    """The sentence, the cause as the asker may see it, and the change that set it off."""
    phrasing, user, actor, via = task.phrasing, cause.user_id, cause.entity_id, cause.via_entity_id
    trigger, shown = cause.trigger_entity_id, as_json(structs.replace(cause, trigger_kind=None))
    by = task.say(f"cause.by_{cause.kind}")
    if cause.kind == "device" and domain_of(event.entity_id) in (
        "binary_sensor",
        "sensor",
        *PERSONAL_DOMAINS,
    ):
        return task.say("cause.only_sensed"), shown, None
    if cause.kind == "user" and user:
        by = task.say("cause.by_named_user", name=phrasing.user(user))
    elif actor:
        by = task.say(f"cause.by_named_{cause.kind}", name=phrasing.name(actor))
    if via and via != actor:
        by = task.say("cause.via", by=by, name=phrasing.name(via))
    sentences = [task.say("cause.probable" if cause.probable else "cause.certain", by=by)]
    earlier = None
    # A helper that holds the time is named as the trigger, though it did not change.
    if said := phrasing.wording.first("trigger_kinds", cause.trigger_kind):
        sentences.append(said)
    elif trigger and (found := task.past.trigger(event.entity_id, event.mark)):
        earlier = Event(found.mark.at, trigger, found.mark)
        sentences.append(_set_off(task, earlier, event, is_probable=found.probable))
    elif trigger:
        sentences.append(task.say("cause.set_off_by", name=phrasing.name(trigger)))
    elif cause.kind == "script" and user:
        sentences.append(task.say("cause.started_by", name=phrasing.user(user)))
    return " ".join(sentences), shown, earlier


def _set_off(task: Task, trigger: Event, effect: Event, *, is_probable: bool) -> str:
    phrasing, key, state = task.phrasing, trigger.entity_id, trigger.mark.state
    slots = {"name": phrasing.name(key), "moment": phrasing.at(trigger.at)}
    if state == "unavailable" and not is_probable:
        return task.say("cause.set_off_by_outage", **slots)
    if isinstance(state, float) and not is_probable:
        return task.say("cause.set_off_by_reading", reading=phrasing.value(key, state), **slots)
    is_a_change = has_value(state) and not task.past.only_adjusts(key, trigger.mark)
    if isinstance(state, float) or not is_a_change:
        return task.say("cause.set_off_by", **slots)
    said = phrasing.trigger(StateTrigger(key, state))
    if is_probable:
        return task.say("cause.probably_set_off", trigger=said, **slots)
    if phrasing.calendar.day_of(trigger.at) != phrasing.calendar.day_of(effect.at):
        return task.say("cause.set_off_earlier", trigger=said, **slots)
    return task.say("cause.set_off", trigger=said, time=phrasing.clock(trigger.at))
