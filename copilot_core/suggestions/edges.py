"""Who accepted or dismissed what, in the graph."""

from collections.abc import Iterable, Mapping

from copilot_core.home.model import Home
from copilot_core.knowledge_graph.models import Edge, EdgeType, Subgraph, node_key
from copilot_core.suggestions.inbox import Suggestion

_EDGE_TYPES: Mapping[str, EdgeType] = {"accepted": "preferred_by", "dismissed": "avoided_by"}


def build_decisions(home: Home, suggestions: Iterable[Suggestion]) -> Subgraph:
    graph = Subgraph()
    for suggestion in suggestions:
        user_id = suggestion.decision.user_id if suggestion.decision else None
        if user_id and user_id in home.users and (edge_type := _EDGE_TYPES.get(suggestion.status)):
            pattern, user = node_key("pattern", suggestion.habit.id), node_key("user", user_id)
            graph.link(Edge(pattern, user, edge_type, evidence={"suggestion": suggestion.status}))
    return graph
