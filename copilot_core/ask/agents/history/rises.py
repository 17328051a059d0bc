"""How far a reading rose or fell from the start of a period to its end."""

from dataclasses import replace

from copilot_core.ask.agents.history.gauges import ReadingGauge
from copilot_core.ask.agents.history.states import state_at
from copilot_core.ask.agents.history.totals import measured
from copilot_core.ask.agents.history.window import Window, no_history
from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.phrasing import sentence


def change(task: Task) -> Report:
    """The value is negative where it went against the direction that was asked about."""
    plan, phrasing = task.plan, task.phrasing
    task = replace(task, plan=replace(plan, measure="mean"))
    window, (entity_id,) = Window(task, plan.period), plan.target.entity_ids
    found = measured(task, plan.target, window)
    if not (found and found.figure.summary and isinstance(found.gauge, ReadingGauge)):
        return window.nothing_known(plan.target)
    ends = []
    for at in (window.extent[0], min(window.extent[1], task.past.now)):
        if not isinstance(state := state_at(task, entity_id, at), float):
            return no_history(task, plan.target, phrasing.at(at))
        ends.append(found.gauge.in_unit(state))
    rise, direction = round(ends[1] - ends[0], 4), plan.question.subject.direction
    way = "up" if rise > 0 else "down" if rise < 0 else "level"
    first, last, amount = map(found.amount, (*ends, abs(rise)))
    low, high = map(found.amount, (found.figure.summary.minimum, found.figure.summary.maximum))
    slots = {"name": phrasing.name(entity_id), "period": window.text, "amount": amount}
    said = sentence(task.say(f"change.{way}", first=first, last=last, **slots))
    text = f"{said} {task.say('figure.range', low=low, high=high)}"
    if plan.is_yes_or_no and direction:
        text = f"{task.say('spoken.yes' if way == direction else 'spoken.no')} {text}"
    value = -rise if direction == "down" and rise else rise
    results = [{**each, "description": said} for each in found.results(measure="change", value=value)]
    return replace(found.report(text), value=value, results=results)
