"""The state at a moment, and which things were in a state."""

from dataclasses import replace

from copilot_core.ask.agents.history.gauges import Track
from copilot_core.ask.agents.history.levels import attributes_at, details
from copilot_core.ask.agents.history.window import Window, no_history
from copilot_core.ask.agents.task import MOST_RESULTS, Report, Task, no_data, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.levels import level_shown
from copilot_core.habits.describing import as_shown
from copilot_core.history.states import State, as_text, has_value
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import MEASURED
from copilot_core.json_object import Json
from copilot_core.things import aspects
from copilot_core.times import HOUR, Micros, common, holds
from copilot_core.units import converted

# By the question's word, a thermostat's actions that bear it out.
_ACTIONS = {
    "heating": ("heating", "preheating"),
    "cooling": ("cooling",),
    "running": ("heating", "preheating", "cooling", "defrosting", "drying", "fan"),
}
_RUNNING: dict[State, str] = {"on": "running", "off": "not_running"}


def moment_of(task: Task) -> Micros:
    """Of a period that is no moment, its end."""
    period = task.plan.period
    return min(period.end - 1, task.past.now) if period else task.past.now


def state_at(task: Task, entity_id: str, at: Micros) -> State | None:
    """None where we were not listening."""
    if (sought := task.plan.target.sought.get(entity_id)) and sought.thing:
        line = aspects.timeline(task.readers, sought.thing, sought.aspect, (at, at + 1))
        return "on" if line.spans_in(aspects.is_on) else "off" if line.known else None
    marks = task.past.marks(entity_id, (at, at + 1))
    if not at % HOUR and task.past.is_rolled_up(entity_id, (at, at + 1)):
        # On the hour, the last reading of the hour before still holds; the new hour only has its mean.
        marks = [mark for mark in task.past.marks(entity_id, (at - 1, at)) if mark.at == at - 1] or marks
    return marks[-1].state if marks and holds(task.past.listening(entity_id), at) else None


def state_result(task: Task, entity_id: str, at: Micros) -> Json:
    state = state_at(task, entity_id, at)
    if state is None:
        return task.result(
            entity_id, task.say("result.no_state", name=task.phrasing.name(entity_id)), state=None
        )
    return task.result(entity_id, _described(task, entity_id, state, at), state=as_text(state))


def present_state(task: Task) -> Report:
    plan, phrasing, at = task.plan, task.phrasing, moment_of(task)
    (entity_id,) = plan.target.entity_ids
    if (sought := plan.target.sought.get(entity_id)) and sought.thing:
        return _running(task, entity_id, at)
    state = state_at(task, entity_id, at)
    if state is None or not has_value(state):
        last = next(
            (mark for mark in reversed(task.past.marks(entity_id, (at, at + 1))) if has_value(mark.state)),
            None,
        )
        report = (
            no_history(task, plan.target, phrasing.at(at))
            if state is None
            else no_data(_described(task, entity_id, state, at))
        )
        if not last:
            return report
        known = task.say(
            "figure.last_known", state=phrasing.value(entity_id, last.state), moment=phrasing.at(last.at)
        )
        return replace(report, text=f"{report.text} {known}")
    text = description = _described(task, entity_id, state, at)
    attributes = attributes_at(task, entity_id, state, at)
    if (
        plan.is_yes_or_no
        and (sought := plan.target.sought.get(entity_id))
        and sought.is_said
        and sought.state != "changed"
    ):
        action, meant = attributes.get("hvac_action"), _ACTIONS.get(plan.question.subject.state or "")
        is_so = action in meant if action and meant else sought.test(state)
        text = f"{task.say('spoken.yes' if is_so else 'spoken.no')} {text}"
    level = level_shown(plan.question.subject)
    names = level.attributes.get(domain_of(entity_id), ()) if level else ()
    shown = [name for name in names if name in attributes]
    if names and not shown and (state != "off" or MEASURED.intersection(names)):
        return no_data(f"{text} {task.say('reported.missing')}")
    is_reading, own = isinstance(state, float), task.home.entities[entity_id].unit
    value, unit = state, plan.unit_for(own)
    if isinstance(state, float) and unit != own:
        value = round(converted(state, own, unit), 4)
        text = f"{text} {task.say('figure.converted', amount=phrasing.reading(value, unit))}"
    unit = unit if is_reading else None
    if len(shown) == 1:
        value, unit = as_shown(shown[0], float(attributes[shown[0]])), own if "temp" in shown[0] else "%"
    return Report(
        text,
        value=value,
        unit=unit,
        results=[task.result(entity_id, description, state=as_text(state), at=phrasing.iso(at))],
        sources=sources_of([entity_id], "history"),
        caveats=(task.say("caveat.rough"),)
        * (is_reading and task.past.is_rolled_up(entity_id, (at, at + 1))),
    )


def _running(task: Task, entity_id: str, at: Micros) -> Report:
    plan, phrasing = task.plan, task.phrasing
    sought, name = plan.target.sought[entity_id], phrasing.subject(plan.target)
    if (state := state_at(task, entity_id, at)) is None:
        return no_data(task.say("declined.cannot_tell", name=name))
    said = phrasing.state(entity_id, state if sought.state in ("on", "off") else _RUNNING[state])
    key = "result.entity" if at == task.past.now else "figure.state_then"
    text = description = task.say(key, name=name, state=said, moment=phrasing.at(at))
    if plan.is_yes_or_no:
        text = f"{task.say('spoken.yes' if sought.test(state) else 'spoken.no')} {text}"
    results = [task.result(entity_id, description, state=state, at=phrasing.iso(at))]
    return Report(text, value=state, results=results, sources=sources_of([entity_id], "history"))


def in_state(task: Task) -> Report:
    plan, target, phrasing = task.plan, task.plan.target, task.phrasing
    at = moment_of(task)
    is_over_time = plan.condition or plan.has("ever") or (plan.period and not plan.period.is_moment)
    window = Window(task, plan.period) if is_over_time or plan.has("happened", "effect") else None
    was_so = {key: _was_in(task, key, window) if window else _is_in(task, key, at) for key in target.sought}
    known = [key for key, verdict in was_so.items() if verdict is not None]
    if not known:
        return window.nothing_known(target) if window else no_history(task, target, phrasing.at(at))
    is_inverted = plan.has("negation") and not plan.has("people")
    found = [key for key in known if was_so[key] != is_inverted]
    first = (found or known)[0]
    state = phrasing.being(first, target.sought[first])
    slots = {
        "state": task.say("spoken.not", state=state) if is_inverted else state,
        "period": window.text if window else phrasing.at(at) if plan.period else "",
        "names": phrasing.names(found),
        "count": len(found),
        "total": len(known),
    }
    tense = "past" if window or plan.period else "now"
    key = "some" if found else "nobody" if target.is_everyone else "none"
    if is_inverted and not found:
        key, slots["state"] = "all", state
    elif found and target.sought[first].state == "changed":
        key, tense = "changed", "past"
    sentences = [
        sentence(task.say(f"in_state.{key}_{tense}", **slots) + (window.meanwhile if window else ""))
    ]
    if plan.is_yes_or_no:
        is_of_all = target.needs_all or plan.has("every") or not plan.has("any", "one", "people")
        is_so = len(found) == len(known) if is_of_all else bool(found)
        others = [key for key in known if key not in found]
        sentences = [task.say("spoken.yes" if is_so else "spoken.no"), *sentences]
        if is_of_all and found and others:
            sentences[1] = task.say("in_state.all_but", names=phrasing.names(others))
    unknown = len(was_so) - len(known)
    return Report(
        " ".join(sentences),
        value=len(found),
        results=[state_result(task, key, at) for key in found[:MOST_RESULTS]],
        left_out=len(found[MOST_RESULTS:]),
        sources=sources_of([*found, *known], "history"),
        confidence=round(len(known) / len(was_so), 3),
        caveats=(task.say("caveat.others_unknown", count=unknown),) * bool(unknown),
    )


def _is_in(task: Task, entity_id: str, at: Micros) -> bool | None:
    task.raise_if_cancelled()
    state, sought = state_at(task, entity_id, at), task.plan.target.sought[entity_id]
    if state is None or not (has_value(state) or sought.state == "unavailable"):
        return None
    return sought.can_last and sought.test(state)


def _was_in(task: Task, entity_id: str, window: Window) -> bool | None:
    sought = task.plan.target.sought[entity_id]
    track = Track(task, Target((entity_id,), {entity_id: sought}), window.extent)
    if not common(track.known, window.asked):
        return None
    lasted = common(track.spans, window.spans)
    # Most things are off or closed most of the time, so "which were closed" asks for the change.
    is_a_state = not task.plan.question.subject.state and not sought.is_in_use and task.plan.has("copula")
    if sought.can_last and (is_a_state or task.plan.has("stays", "throughout")):
        return bool(lasted) and lasted == common(track.known, window.spans)
    return bool(track.events_in(window.spans) or (sought.is_in_use and lasted))


def _described(task: Task, entity_id: str, state: State, at: Micros) -> str:
    phrasing, said = task.phrasing, task.phrasing.value(entity_id, state)
    if domain_of(entity_id) == "climate":
        # A thermostat in heat mode need not be heating.
        said = phrasing.wording.first("modes", as_text(state)) or said
    if more := details(task, entity_id, attributes_at(task, entity_id, state, at)):
        said = task.say("habit.with_settings", action=said, settings=more)
    if at == task.past.now:
        return task.say("result.entity", name=phrasing.name(entity_id), state=said)
    return task.say("figure.state_then", name=phrasing.name(entity_id), state=said, moment=phrasing.at(at))
