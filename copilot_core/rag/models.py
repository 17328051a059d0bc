"""A query and its result."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.day_parts import TIMES
from copilot_core.knowledge_graph.models import MOODS
from copilot_core.language.reading import concept_keys

QueryType = Literal["semantic", "structural", "causal", "temporal", "contextual"]
QUERY_TYPES: tuple[str, ...] = get_args(QueryType)


def mood_name(value: object) -> str:
    name = v.name(value)
    if len(named := concept_keys(name, "moods")) != 1:
        raise UnknownNameError("mood", name, MOODS)
    return named.pop()


QUERY_FIELDS = {
    "query_type": v.one_of(*QUERY_TYPES),
    "text": lambda value: v.text(value).strip() or None,
    "entity_id": v.entity_id,
    "zone_id": v.name,
    "mood": mood_name,
    "time_context": v.one_of(*TIMES),
    "max_results": v.whole_number(1, 100),
    "min_confidence": v.number(0, 1),
    "include_evidence": v.flag,
    "max_hops": v.whole_number(1, 5),
}
_QUERY = v.record({}, QUERY_FIELDS)


@dataclass(frozen=True, kw_only=True)
class RAGQuery:
    """Without a `query_type`, the other fields decide it."""

    query_type: QueryType | None = None
    text: str | None = None
    entity_id: str | None = None
    zone_id: str | None = None
    mood: str | None = None
    time_context: str | None = None
    max_results: int = 10
    min_confidence: float = 0.5
    include_evidence: bool = False
    max_hops: int = 2

    def checked(self) -> "RAGQuery":
        query = RAGQuery(**v.validated(_QUERY, vars(self)))
        if not (query.text or query.entity_id or query.zone_id or query.mood or query.time_context):
            if query.query_type in ("causal", "temporal"):
                return query
            raise InvalidRequestError(
                "text: is required, unless entity_id, zone_id, mood or time_context is given"
            )
        return query


@dataclass(frozen=True)
class RAGResult:
    results: list[dict[str, Any]] = field(default_factory=list)
    sources: list[dict[str, Any]] = field(default_factory=list)
    confidence: float = 0.0
    evidence: list[dict[str, Any]] = field(default_factory=list)
    # Why there are no results, in the home's language.
    note: str | None = None

    def as_dict(self) -> dict[str, Any]:
        return dict(vars(self))
