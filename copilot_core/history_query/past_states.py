"""An entity's rows as they came, for replaying an automation. Times are epoch seconds."""

from functools import cache

from msgspec import Struct

from copilot_core.history.model import CauseKind
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.inputs import EntityId, EpochSeconds, Request
from copilot_core.times import DAY, FOREVER, SECOND, Micros, Span, common, from_seconds

PAGE_ROWS = 2000
# Readings are unpacked in whole blocks, so a page looks no further ahead than this.
_PAGE_LENGTH = 10 * DAY


class ReadPast(Request):
    start: EpochSeconds
    end: EpochSeconds
    entity_id: EntityId | None = None
    is_first: bool = True


class PastState(Struct, omit_defaults=True):
    at: float
    state: str | float
    is_found: bool = False
    attributes: str | None = None
    cause: CauseKind = "unknown"
    actor: str | None = None


class PastStates(Struct):
    known: list[list[float]]
    rows: list[PastState] = []
    runs: list[float] = []
    next: float | None = None


def past_states(readers: Readers, request: ReadPast) -> PastStates:
    """A page of an entity's states after `start`, and its runs. The first page has the last before that too.

    `known` is when it was listened to, or without an entity the home. `next` is the next page's `start`.
    """
    history, entity_id = readers[HistoryReader], request.entity_id
    if entity_id is None:
        return PastStates(_in_seconds(history.coverage))
    if entity_id not in readers.home.entities or (since := history.detailed_since(entity_id)) is None:
        return PastStates([])
    start, end = from_seconds(request.start), from_seconds(request.end)
    until = min(end, start + _PAGE_LENGTH)
    rows = history.page(entity_id, (start + 1, until + 1), PAGE_ROWS)
    until = rows[-1].at if len(rows) == PAGE_ROWS else until
    runs: list[Micros | None] = []
    if entity_id.startswith(("automation.", "script.")) and entity_id not in readers.home.private_runs:
        runs += [mark.at for mark in history.runs(entity_id, (start + 1, until + 1)).marks]
    if request.is_first:
        rows[:0] = filter(None, [history.row_at(entity_id, start)])
        runs.insert(0, history.last_run(entity_id, start + 1))
    cause_of = cache(history.cause)
    return PastStates(
        _in_seconds(common(history.heard_itself(entity_id), [(since, FOREVER)])),
        [
            PastState(at / SECOND, state, bool(is_found), attributes, cause.kind, cause.entity_id)
            for at, state, is_found, cause_id, attributes in rows
            for cause in [cause_of(cause_id)]
        ],
        [at / SECOND for at in runs if at],
        until / SECOND if until < end else None,
    )


def _in_seconds(spans: list[Span]) -> list[list[float]]:
    return [[start / SECOND, end / SECOND] for start, end in spans]
