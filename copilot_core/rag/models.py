"""A query and its result."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from copilot_core.errors import UnknownNameError
from copilot_core.home.day_parts import TimeName
from copilot_core.inputs import Check, EntityId, Limit, Name, Request, Share, Text, read
from copilot_core.json_object import Json
from copilot_core.knowledge_graph.models import MOODS
from copilot_core.language.tokens import concept_keys

QueryType = Literal["semantic", "structural", "causal", "temporal", "contextual"]


def _mood(value: object) -> str:
    name = read(Name, value)
    if len(named := concept_keys(name, "moods")) != 1:
        raise UnknownNameError("mood", name, MOODS)
    return named.pop()


# In a request: any word for one of the moods, in either language.
MoodName = Annotated[str, Check(_mood)]
SearchText = Annotated[str, Check(lambda value: read(Text, value).strip())]


class RAGQuery(Request, kw_only=True):
    """Without a `query_type`, the other fields decide it."""

    query_type: QueryType | None = None
    text: SearchText | None = None
    entity_id: EntityId | None = None
    zone_id: Name | None = None
    mood: MoodName | None = None
    time_context: TimeName | None = None
    max_results: Limit = 10
    min_confidence: Share = 0.5
    include_evidence: bool = False
    max_hops: Annotated[int, Meta(ge=1, le=5)] = 2


class Result(TypedDict):
    """Each type of result adds fields of its own."""

    type: str
    id: str
    description: str
    score: float
    confidence: float
    entity_id: NotRequired[str | None]
    # Of a passage in a document.
    file: NotRequired[str]
    page: NotRequired[int | None]
    section: NotRequired[str | None]
    text: NotRequired[str]


class ResultSource(TypedDict):
    type: str
    id: str
    found_by: list[str]


class ResultEvidence(TypedDict):
    """With what bears that type of result out."""

    type: str
    id: str


@dataclass(frozen=True)
class RAGResult:
    results: list[Result] = field(default_factory=list)
    sources: list[ResultSource] = field(default_factory=list)
    confidence: float = 0.0
    evidence: list[ResultEvidence] = field(default_factory=list)
    # Why there are no results, in the home's language.
    note: str | None = None

    def as_dict(self) -> Json:
        return dict(vars(self))
