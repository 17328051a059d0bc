"""Finds out which pages of a series' statistics have changed, since nothing announces that.

The database does the adding up, in the recorder's executor, and no rows are fetched.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, Final, NamedTuple

from homeassistant.components.recorder.db_schema import Statistics
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from sqlalchemy import Row, func, select
from sqlalchemy.orm import Session

from ..models import Span
from ..replay.engine.spans import within
from .recorded import are_tables_known

HOUR_SECONDS: Final = 3600
# Small enough that encoding a page holds the event loop for a few milliseconds only.
PAGE_HOURS: Final = 1500
# Sums of floats differ in their last digits with the order of adding.
_DIGITS: Final = 3


class Fingerprints(NamedTuple):
    # By page number, for the pages that have rows.
    pages: dict[int, str]
    rows: int


def page_span(number: int) -> Span:
    return number * PAGE_HOURS * HOUR_SECONDS, (number + 1) * PAGE_HOURS * HOUR_SECONDS


def page_of(at: float) -> int:
    return int(at // (PAGE_HOURS * HOUR_SECONDS))


def outline(hass: HomeAssistant, metadata_id: int, unit: str | None, spans: Sequence[Span]) -> str:
    """A digest of each span's first and last row. An adjusted sum, a new unit and most imports change it."""
    if not are_tables_known():
        return ""
    with session_scope(hass=hass, read_only=True) as session:
        return _digest([unit, *(_ends(session, metadata_id, span) for span in spans)])


def fingerprints(
    hass: HomeAssistant, metadata_id: int, unit: str | None, spans: Sequence[Span]
) -> Fingerprints:
    if not are_tables_known():  # Any page may have rows, and none is seen to change.
        return Fingerprints({number: "" for span in spans for number, _ in _pages(span)}, 0)
    totals: dict[int, list[object]] = defaultdict(list)
    rows = 0
    with session_scope(hass=hass, read_only=True) as session:
        for span in spans:
            if ends := _ends(session, metadata_id, span):
                for number, part in _pages((ends[0].start_ts, ends[1].start_ts + 1)):
                    count, *sums = _totals(session, metadata_id, part)
                    if count:
                        totals[number] += [count, *((total and round(total, _DIGITS)) or 0 for total in sums)]
                        rows += count
    return Fingerprints({number: _digest([unit, *found]) for number, found in totals.items()}, rows)


def _pages(span: Span) -> Iterator[tuple[int, Span]]:
    for number in range(page_of(span[0]), page_of(span[1]) + 1):
        for part in within([span], *page_span(number)):
            yield number, part


def _ends(session: Session, metadata_id: int, span: Span) -> list[Row[Any]]:
    at = Statistics.start_ts
    query = select(at, Statistics.mean, Statistics.sum).where(*_of(metadata_id, span)).limit(1)
    return [row for order in (at, at.desc()) for row in session.execute(query.order_by(order))]


def _totals(session: Session, metadata_id: int, span: Span) -> Row[Any]:
    # An adjustment shifts the sum of all later hours, whose use stays the same.
    earlier = select(Statistics.sum).where(*_of(metadata_id, (0, span[0])))
    before = session.scalar(earlier.order_by(Statistics.start_ts.desc()).limit(1)) or 0
    figures = (Statistics.mean, Statistics.min, Statistics.max, Statistics.state, Statistics.sum - before)
    return session.execute(select(func.count(), *map(func.sum, figures)).where(*_of(metadata_id, span))).one()


def _of(metadata_id: int, span: Span) -> tuple[Any, ...]:
    return (
        Statistics.metadata_id == metadata_id,
        Statistics.start_ts >= span[0],
        Statistics.start_ts < span[1],
    )


def _digest(values: list[Any]) -> str:
    return sha256(repr(values).encode()).hexdigest()[:12]
