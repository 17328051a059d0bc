"""Why something changed: the chain of causes that was recorded."""

from collections.abc import Iterator

from msgspec import structs

from copilot_core.ask.agents.changes import (
    change_in_question,
    change_of,
    is_of_a_level,
    what_happened,
    who_did_it,
)
from copilot_core.ask.agents.task import Report, Task, no_data, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.telling import failure_told, report_of
from copilot_core.ask.triggers import TriggerTeller, fitting_change, fitting_time
from copilot_core.errors import InvalidRequestError
from copilot_core.figures.engine import run
from copilot_core.figures.query import HistoryQuery, Subject
from copilot_core.figures.result import Found, Occurrence
from copilot_core.habits.model import StateTrigger
from copilot_core.history.reader import VisibleCause
from copilot_core.history.states import as_text, has_value
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.json_object import Json, as_json
from copilot_core.times import DAY, to_datetime

_LONGEST_CHAIN = 4
_MOST_OTHERS = 3
_PROBABLE = 0.7
_SENSING = frozenset({"binary_sensor", "sensor", *PERSONAL_DOMAINS})


def causes(task: Task) -> Report | None:
    phrasing, query = task.phrasing, task.question.query
    if not query:
        return None
    try:
        event, found = change_in_question(task, query)
    except InvalidRequestError as error:
        return failure_told(error, task.readers, phrasing)
    if not event:
        return _no_such_change(task, found)
    subject = found.query.of
    happened = _correction(task, subject, event) + what_happened(task, event, subject)
    others = _others(task, found, event)
    kind = task.past.cause(event.mark.cause).kind
    if kind == "unknown":
        return no_data(" ".join([happened, task.say("cause.unknown"), *others]))
    if kind == "device" and task.question.facet == "who" and domain_of(event.entity_id) in _SENSING:
        return no_data(f"{happened} {task.say('cause.only_sensed')}")
    sentences, results, confidence = [happened], list[Json](), 1.0
    step: Occurrence | None = event
    while step and len(results) < _LONGEST_CHAIN:
        cause = task.past.cause(step.mark.cause)
        said, shown, trigger = _explained(task, step, cause)
        results.append(
            task.result(
                step.entity_id,
                what_happened(task, step, subject if step is event else None),
                at=phrasing.iso(step.at),
                state=as_text(step.mark.state),
                cause=shown,
            )
        )
        # That a sensor reported by itself goes without saying.
        if step is event or cause.kind not in ("device", "unknown"):
            # A trigger that waits is told without the change, and "that was" needs one.
            is_told = step is event or phrasing.clock(step.at) in sentences[-1]
            sentences += [said] if is_told else [what_happened(task, step, None), said]
        confidence *= _PROBABLE if cause.probable else 1
        step = trigger
    involved = [
        key
        for r in results
        for key in (r["entity_id"], r["cause"].get("entity_id"), r["cause"].get("via_entity_id"))
        if key
    ]
    return Report(
        " ".join([*sentences, *others]),
        value=phrasing.iso(event.at),
        results=results,
        sources=sources_of(involved, "causes"),
        confidence=round(confidence, 3),
        found=found if found.figure.at == event.at else None,
        automations=tuple(filter(None, (result["cause"].get("entity_id") for result in results))),
    )


def _no_such_change(task: Task, found: Found) -> Report:
    phrasing, subject = task.phrasing, found.query.of
    is_level = bool(found.members) and is_of_a_level(subject, found.members[0])
    if not is_level and not (found.members and found.overall.coverage):
        return no_data(report_of(found, task.readers, phrasing, None).text)
    period = phrasing.period(found.query.period, found.when)
    if is_level:
        # A file or the recorder may lack the level, so this does not say that nothing happened.
        return no_data(task.say("cause.no_adjustment", name=phrasing.owner(found.members[0]), period=period))
    never = phrasing.event(subject, found.members, period, never=True)
    return no_data(sentence(never + phrasing.meanwhile(task.readers, found.query.while_)))


def _correction(task: Task, subject: Subject, event: Occurrence) -> str:
    """For "why is it on?" about something that is off."""
    if task.question.facet != "now" or subject.changes or event.member.kind == "presses":
        return ""
    now = run(task.readers, HistoryQuery(of=structs.replace(subject, by=None), measure="state"))
    if now.figure.holds is not False:
        return ""
    name, said = task.phrasing.owner(event.member), task.phrasing.being(subject, event.member)
    return sentence(task.say("cause.not_now", name=name, state=said)) + " "


def _others(task: Task, found: Found, event: Occurrence) -> list[str]:
    """The sentence about who else did it in the period that was asked about, if anybody did."""
    period, phrasing = task.question.query and task.question.query.period, task.phrasing
    if not period or period != found.query.period or found.query.measure != "last":
        return []
    latest = dict(_doers(task, found.occurrences))
    for name, _ in _doers(task, (event,)):
        latest.pop(name, None)
    said = [
        task.say("cause.other_that_day", name=name, time=phrasing.clock(each.at))
        if phrasing.calendar.day_of(each.at) == phrasing.calendar.day_of(event.at)
        else task.say("cause.other", name=name, moment=phrasing.at(each.at))
        for name, each in sorted(latest.items(), key=lambda pair: pair[1].at)[-_MOST_OTHERS:]
    ]
    return [task.say("cause.others", others=phrasing.wording.listing(said))] if said else []


def _doers(task: Task, changes: tuple[Occurrence, ...]) -> Iterator[tuple[str, Occurrence]]:
    """Only where it is certain, and the asker may know."""
    for each in changes:
        cause = task.past.cause(each.mark.cause)
        if cause.kind == "device" and domain_of(each.entity_id) not in _SENSING:
            yield task.say("cause.by_hand"), each
        elif cause.kind == "user" and cause.user_id and not cause.probable:
            yield task.phrasing.user(cause.user_id), each
        elif cause.entity_id and not cause.probable:
            yield task.say(f"cause.by_named_{cause.kind}", name=task.phrasing.name(cause.entity_id)), each


def _explained(task: Task, event: Occurrence, cause: VisibleCause) -> tuple[str, Json, Occurrence | None]:
    """The sentence, the cause as the asker may see it, and the change that set it off."""
    phrasing, user = task.phrasing, cause.user_id
    trigger, shown = cause.trigger_entity_id, as_json(structs.replace(cause, trigger_kind=None))
    if cause.kind == "device" and domain_of(event.entity_id) in _SENSING:
        return task.say("cause.only_sensed"), shown, None
    sentences = [who_did_it(task, cause, cause.via_entity_id)]
    earlier = None
    # A helper that holds the time is named as the trigger, though it did not change.
    if said := phrasing.wording.first("trigger_kinds", cause.trigger_kind):
        sentences.append(_as_set_up(task, event, cause) or said)
    elif trigger and (found := task.past.trigger(event.entity_id, event.mark)):
        earlier = change_of(trigger, found.mark)
        said = _as_set_up(task, event, cause, None if found.probable else earlier)
        sentences.append(said or _set_off(task, earlier, event, is_probable=found.probable))
    elif trigger:
        sentences.append(
            _as_set_up(task, event, cause) or task.say("cause.set_off_by", name=phrasing.name(trigger))
        )
    elif cause.kind == "script" and user:
        sentences.append(task.say("cause.started_by", name=phrasing.user(user)))
    return " ".join(sentences), shown, earlier


def _as_set_up(task: Task, effect: Occurrence, cause: VisibleCause, change: Occurrence | None = None) -> str:
    """The automation's own trigger, if Home Assistant has told of one that fits what was recorded."""
    actor, trigger = cause.entity_id or "", cause.trigger_entity_id
    if not (setup := task.setups.get(actor)) or actor not in task.home.entities:
        return ""
    teller = TriggerTeller(task.phrasing)
    # The automation may have waited before it acted.
    runs = task.past.runs(actor, (effect.at - DAY, effect.at + 1)).changes()
    began = to_datetime(runs[-1].at if runs else effect.at, task.home.time_zone)
    if cues := fitting_time(setup, cause.trigger_kind, trigger, f"{began:%H:%M}"):
        return teller.behind(cues)
    state = change.mark.state if change else None
    if not (cues := fitting_change(setup, trigger or "", state)):
        return ""
    return teller.behind(cues, task.phrasing.at(change.at) if change else "", state)


def _set_off(task: Task, trigger: Occurrence, effect: Occurrence, *, is_probable: bool) -> str:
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
