"""Stage 1: how much work the question is, and which domains it touches."""

from typing import Literal, NamedTuple

from copilot_core.ask.plan import Plan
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


def analysis_of(plan: Plan) -> Analysis:
    keys = [
        key for target in (plan.target, plan.rival, plan.condition) if target for key in target.entity_ids
    ]
    periods = plan.question.periods
    is_long = any(period.end - period.start > _LONG for period in periods) or bool(
        plan.measure and not periods
    )
    burdens = sum([len(keys) > _MANY_ENTITIES, is_long, bool(plan.condition), plan.intent == "comparison"])
    complexity: Complexity = "simple" if not burdens else "moderate" if burdens == 1 else "complex"
    return Analysis(complexity, sorted(set(map(domain_of, keys))))
