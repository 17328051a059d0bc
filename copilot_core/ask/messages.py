"""A question as it is asked, and its answer."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from copilot_core.ask.agents.task import MOST_RESULTS
from copilot_core.ask.conversations import LONGEST_THREAD
from copilot_core.ask.refusals import Status
from copilot_core.ask.stages.hypothesis import Hypothesis
from copilot_core.figures.query import HistoryQuery
from copilot_core.inputs import EntityId, Moment, Name, Request, trimmed
from copilot_core.language.wording import Language, Locale
from copilot_core.rag.models import Result, ResultSource

LONGEST_QUESTION = 500

QuestionText = Annotated[str, trimmed(LONGEST_QUESTION)]


class Ask(Locale):
    question: QuestionText
    conversation_id: Name | None = None
    area_id: Name | None = None
    now: Moment | None = None
    thread: Annotated[tuple[QuestionText, ...], Meta(max_length=LONGEST_THREAD)] = ()
    about: Annotated[tuple[EntityId, ...], Meta(max_length=MOST_RESULTS)] | None = None


class GetExamples(Request):
    language: Language | None = None


class Examples(Struct):
    questions: list[str]


class Chart(TypedDict):
    kind: Literal["bars", "line", "spans"]
    unit: str | None
    start: str
    end: str
    # A time and a figure, which for `spans` is the length in seconds.
    points: list[tuple[str, float]]


class Validation(TypedDict):
    passed: bool
    problems: list[str]
    retried: bool


class Answer(TypedDict):
    status: Status
    answer: str
    value: float | str | None
    unit: str | None
    results: list[Result]
    total: int
    sources: list[ResultSource]
    confidence: float
    hypothesis: Hypothesis
    validation: Validation
    choices: list[str]
    thread: list[str] | None
    about: list[str]
    chart: Chart | None
    # What the `history` action takes to give the same value.
    history_query: HistoryQuery | None
    warnings: list[str]
    is_command: bool
    language: str
    conversation_id: str
    query_id: str
