"""How each type of query is answered."""

from collections.abc import Callable, Mapping

from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.models import QueryType
from copilot_core.rag.recipes.causal import causal
from copilot_core.rag.recipes.contextual import contextual
from copilot_core.rag.recipes.semantic import semantic
from copilot_core.rag.recipes.structural import structural
from copilot_core.rag.recipes.temporal import temporal
from copilot_core.rag.retriever import Retriever

RECIPES: Mapping[QueryType, Callable[[Retriever, ParsedQuery], list[Hit]]] = {
    "semantic": semantic,
    "structural": structural,
    "causal": causal,
    "temporal": temporal,
    "contextual": contextual,
}
