"""The registry of agents. Each supplies one type of context."""

from collections.abc import Callable
from typing import NamedTuple

from copilot_core.ask.agents import (
    causes,
    checkup,
    documents,
    graph,
    habits,
    history,
    misses,
    moods,
    semantic,
    suggestions,
    wishes,
)
from copilot_core.ask.agents.task import Report, Task
from copilot_core.ha_requests import LIMIT_SECONDS
from copilot_core.llm import chat_client


class Agent(NamedTuple):
    name: str
    # None where it has nothing to add.
    run: Callable[[Task], Report | None]
    capabilities: frozenset[str]
    seconds: float = 10.0
    needs_embeddings: bool = False
    # A snapshot must not stay open while a language model thinks, nor while a wish is stored.
    reads_one_moment: bool = True


AGENTS = (
    Agent("history", history.history, frozenset({"history"})),
    Agent("causes", causes.causes, frozenset({"causes"})),
    Agent("misses", misses.misses, frozenset({"misses"}), seconds=10.0 + LIMIT_SECONDS["replay"]),
    Agent("graph", graph.graph, frozenset({"graph"})),
    Agent("habits", habits.habits, frozenset({"habits"})),
    Agent("moods", moods.moods, frozenset({"moods"}), needs_embeddings=True),
    Agent("checkup", checkup.checkup, frozenset({"checkup"}), seconds=30.0),
    Agent("suggestions", suggestions.suggestions, frozenset({"suggestions"})),
    Agent("wishes", wishes.wishes, frozenset({"wishes"}), reads_one_moment=False),
    Agent("semantic", semantic.semantic, frozenset({"semantic"}), needs_embeddings=True),
    Agent(
        "documents",
        documents.documents,
        frozenset({"documents"}),
        10.0 + chat_client.SECONDS,
        needs_embeddings=True,
        reads_one_moment=False,
    ),
)
