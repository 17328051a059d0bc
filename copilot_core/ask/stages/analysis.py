"""Stage 1: how much work the question is, and which domains it touches."""

from typing import Literal, NamedTuple

from copilot_core.ask.agents.task import Task
from copilot_core.ask.topic import subjects_of
from copilot_core.figures.periods import spans_of
from copilot_core.home.model import domain_of
from copilot_core.times import DAY

Complexity = Literal["simple", "moderate", "complex"]

_MANY_ENTITIES = 20
_LONG = 31 * DAY
_PATIENCE = {"simple": 1, "moderate": 2, "complex": 3}


class Analysis(NamedTuple):
    complexity: Complexity
    domains: list[str]

    @property
    def patience(self) -> int:
        """How many times its usual time an agent may take."""
        return _PATIENCE[self.complexity]


def analysis_of(task: Task) -> Analysis:
    query, keys = task.question.query, {*task.entity_ids}
    burdens = 0
    if query:
        keys.update(key for subject in subjects_of(query) for key in task.entity_ids_of(subject))
        when = query.period and spans_of(query.period, task.phrasing.calendar)
        is_long = when.end - when.start > _LONG if when else query.measure not in ("state", "since", "last")
        burdens = sum([len(keys) > _MANY_ENTITIES, is_long, bool(query.while_), bool(query.compare)])
    complexity: Complexity = "simple" if not burdens else "moderate" if burdens == 1 else "complex"
    return Analysis(complexity, sorted(set(map(domain_of, keys))))
