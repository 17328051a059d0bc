"""Exact figures from the recorded history."""

from collections.abc import Callable

from copilot_core.ask.agents.history import comparing, moments, rates, rises, states, totals
from copilot_core.ask.agents.task import Report, Task

_BY_INTENT: dict[str, Callable[[Task], Report]] = {
    "total": totals.total,
    "time_of": totals.time_of,
    "stretch": totals.stretch,
    "comparison": comparing.comparison,
    "ranking": comparing.ranking,
    "best_day": comparing.best_day,
    "days": comparing.days_with,
    "rate": rates.rate,
    "change": rises.change,
    "when": moments.when,
    "since": moments.since,
    "state": states.present_state,
    "in_state": states.in_state,
}


def history(task: Task) -> Report:
    return _BY_INTENT[task.plan.intent](task)
