"""The `history` operation."""

import time
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.telling import report_of, rows_of
from copilot_core.errors import InvalidRequestError
from copilot_core.figures.calendar import Calendar
from copilot_core.figures.engine import run
from copilot_core.figures.query import HistoryQuery
from copilot_core.figures.result import Found
from copilot_core.history.reader import HistoryReader
from copilot_core.history_query.names import with_ids
from copilot_core.history_query.written import read_query
from copilot_core.home.reader import Readers
from copilot_core.inputs import Check, Moment
from copilot_core.language.wording import Locale
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_datetime

MOST_ROWS = 1000
MOST_SECONDS = 30


class RunHistory(Locale):
    query: Annotated[HistoryQuery, Check(read_query)]
    now: Moment | None = None


class HistoryRow(Struct):
    key: int | str
    name: str
    value: float | str | None
    coverage: float
    is_estimate: bool
    start: str | None = None
    end: str | None = None
    at: str | None = None


class HistorySide(Struct):
    value: float | str | None
    unit: str | None
    rows: list[HistoryRow]
    total: int
    coverage: float
    is_estimate: bool
    start: str
    end: str


class Compared(HistorySide):
    """The other side. `values` are the figures of both sides, made comparable as `basis` says."""

    basis: Literal["whole", "same_part", "per_day"]
    values: tuple[float, float] | None


class HistoryResult(HistorySide):
    answer: str
    compared: Compared | None
    query: HistoryQuery


def history(readers: Readers, request: RunHistory) -> HistoryResult:
    """Computes one figure from the history, with a row for each group.

    [The history query](history-query.md) explains the fields. `query` may also be JSON or YAML text. The
    reply has it again, with ids for names.
    """
    deadline = time.monotonic() + MOST_SECONDS

    def raise_if_overdue() -> None:
        if time.monotonic() > deadline:
            raise InvalidRequestError("query: takes too long. Ask for fewer things, or a shorter period.")

    zone = readers.home.time_zone
    with readers.snapshot(from_datetime(request.now, zone) if request.now else None) as readers:
        things, query = readers[ThingReader].things, with_ids(request.query, readers[ThingReader].things)
        phrasing = Phrasing(things, Calendar(zone, readers.now, readers[HistoryReader].start()), request)
        found = run(readers, query, raise_if_overdue)
        report, compared = report_of(found, readers, phrasing, None, raise_if_overdue), None
        if contrast := found.contrast:
            other = asdict(_side(contrast.other, readers, phrasing))
            compared = Compared(**other, basis=contrast.basis, values=contrast.values)
        own, answer = asdict(_side(found, readers, phrasing)), " ".join([report.text, *report.caveats])
        return HistoryResult(**own, answer=answer, compared=compared, query=query)


def _side(found: Found, readers: Readers, phrasing: Phrasing) -> HistorySide:
    shown = replace(found, groups=found.groups[:MOST_ROWS])
    start = found.when.start
    return HistorySide(
        found.value,
        found.unit,
        [HistoryRow(**row) for row in rows_of(shown, readers, phrasing)],
        found.kept,
        round(found.overall.coverage, 3),
        found.figure.is_estimate or found.overall.is_estimate,
        phrasing.iso(start),
        phrasing.iso(max(start, min(found.when.end, readers.now))),
    )
