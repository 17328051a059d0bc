"""Cuts an entity's rows and figures into batches that are each quick to store."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from copilot_core.history.model import Batch, Change, Figures, Statistics
from copilot_core.history.states import NUMERIC_DOMAINS
from copilot_core.home.model import Entity, domain_of
from copilot_core.times import Micros, Span

BATCH_ROWS = 5000
_BATCH_READINGS = 20_000


def change_batches(
    entity_id: str, changes: Iterable[Change], coverage: Sequence[Span], precision: Micros
) -> Iterator[Batch]:
    most = _BATCH_READINGS if domain_of(entity_id) in NUMERIC_DOMAINS else BATCH_ROWS
    page: list[Change] = []
    for change in changes:
        # Rows that share a time stay in one batch, where their order is known.
        if len(page) >= most and change.at != page[-1].at:
            yield Batch(page, precision=precision)
            page = []
        page.append(change)
    if page or coverage:
        yield Batch(page, coverage=coverage, covered_entity_id=entity_id, precision=precision)


def figure_batches(entity: Entity, unit: str | None, figures: Iterable[Figures]) -> Iterator[Batch]:
    rest = iter(figures)
    while page := list(islice(rest, BATCH_ROWS)):
        yield Batch(statistics=[Statistics(entity.entity_id, page, unit, entity.registry_id)])
