"""Stage 5: whether the answer fits the hypothesis and its own evidence."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime

from copilot_core.ask.agents.history.window import AROUND
from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.stages.running import Outcome
from copilot_core.times import HOUR, SECOND, from_datetime, length

# An event of the evening may stand for one "last night".
_EVENING = 6 * HOUR
_OF_THE_TARGET = (
    "total",
    "time_of",
    "stretch",
    "change",
    "comparison",
    "ranking",
    "best_day",
    "rate",
    "when",
    "since",
    "state",
    "in_state",
    "list",
)


def problems_of(task: Task, report: Report, outcomes: Sequence[Outcome]) -> list[str]:
    """Keys of the `mismatch` wording."""
    lead_failed = ["agent"] if outcomes and outcomes[0].status == "failed" else []
    return lead_failed + (list(_mismatches(task, report)) if report.status == "answered" else [])


def _mismatches(task: Task, report: Report) -> Iterator[str]:
    plan, value = task.plan, report.value
    named = {result["entity_id"] for result in report.results if "entity_id" in result}
    if not task.home.entities.keys() >= named | {
        each["id"] for each in report.sources if each["type"] == "entity"
    }:
        yield "scope"
    if not report.sources:
        yield "sources"
    if plan.refusal or plan.intent not in _OF_THE_TARGET:
        return
    if not named <= {*plan.target.entity_ids, *(plan.rival.entity_ids if plan.rival else ())}:
        yield "entity"
    period = plan.period
    if plan.intent in ("total", "comparison", "ranking"):
        if not isinstance(value, int | float) or not math.isfinite(value):
            yield "kind"
        elif report.results and report.results[0]["value"] != value:
            yield "evidence"
        elif (plan.measure in ("count", "duration") and value < 0) or (
            plan.measure == "duration"
            and period
            and not period.is_moment
            and value > length(period.spans) / SECOND + 1
        ):
            yield "range"
    if plan.intent in ("when", "time_of") and isinstance(value, str) and period:
        at = from_datetime(datetime.fromisoformat(value))
        if not period.start - _EVENING <= at <= period.end + AROUND * period.is_moment:
            yield "period"
