"""Stage 2: the agents that can supply what the hypothesis needs, the leading one first."""

from collections.abc import Sequence

from copilot_core.ask.agents import Agent
from copilot_core.ask.stages.hypothesis import Hypothesis


def select(hypothesis: Hypothesis, registry: Sequence[Agent]) -> list[Agent]:
    wanted = hypothesis.required_context_types
    return list(dict.fromkeys(agent for need in wanted for agent in registry if need in agent.capabilities))
