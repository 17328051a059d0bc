"""Reads a recorder's long-term statistics, which reach back years where its states reach back days."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from copilot_core.history.importers.batching import figure_batches
from copilot_core.history.importers.entities import class_of_unit, entity_of_statistic, is_wanted
from copilot_core.history.importers.recorder_coverage import read_time
from copilot_core.history.model import EARLIEST_TIME, Batch, Figures
from copilot_core.history.states import is_reading
from copilot_core.home.model import Entity
from copilot_core.home.private_states import is_secret
from copilot_core.inputs import MAX_TEXT
from copilot_core.times import HOUR, Span, without

_SERIES = """
    SELECT id, CAST(statistic_id AS TEXT), CAST(unit_of_measurement AS TEXT), CAST(name AS TEXT), has_sum
    FROM statistics_meta m WHERE EXISTS (SELECT 1 FROM statistics WHERE metadata_id = m.id)"""
_HOURS = """
    SELECT start_ts, min, max, mean, state, sum FROM statistics
    WHERE metadata_id = ? AND start_ts IS NOT NULL ORDER BY start_ts"""


class StatisticSeries(NamedTuple):
    metadata_id: int
    entity: Entity
    # It may differ from the unit that the entity has now.
    unit: str | None


def read_series(connection: sqlite3.Connection, with_states: Mapping[str, Entity]) -> list[StatisticSeries]:
    found = []
    for metadata_id, statistic_id, unit, name, has_sum in connection.execute(_SERIES):
        if not (bare := entity_of_statistic(statistic_id or "")) or not is_wanted(bare.entity_id):
            continue
        unit, entity = unit[:MAX_TEXT] if unit else None, with_states.get(bare.entity_id, bare)
        # An entity that is no longer provided has states with hardly any attributes.
        entity = replace(
            entity,
            name=name[:MAX_TEXT] if name and entity is bare else entity.name,
            device_class=entity.device_class or class_of_unit(unit),
            unit=entity.unit or unit,
            state_class=entity.state_class or ("total" if has_sum else "measurement"),
        )
        if not is_secret(entity):
            found.append(StatisticSeries(metadata_id, entity, unit))
    return found


def statistics_batches(
    connection: sqlite3.Connection, series: StatisticSeries, outages: Sequence[Span]
) -> Iterator[Batch]:
    rows = [
        (read_time(start), *map(_figure, figures))
        for start, *figures in connection.execute(_HOURS, [series.metadata_id])
    ]
    # A utility's figures hold whether Home Assistant ran or not.
    hours = _hours(rows, () if series.entity.statistic_id else outages)
    return figure_batches(series.entity, series.unit, hours)


def _hours(rows: Sequence[tuple[Any, ...]], outages: Sequence[Span]) -> Iterator[Figures]:
    before = _sum_at_the_start([row[-1] for row in rows if row[-1] is not None])
    for start, minimum, maximum, mean, last, total in rows:
        hour = (start, start + HOUR)
        # Home Assistant fills the hours in which it was off with the last value that it had.
        if outages and outages[0][0] < hour[1] and not without([hour], outages):
            continue
        used = None if total is None or before is None else total - before
        before = before if total is None else total
        if start >= EARLIEST_TIME and (mean, used, last) != (None, None, None):
            yield Figures(*hour, minimum, maximum, mean, used, last)


def _sum_at_the_start(sums: Sequence[float]) -> float | None:
    """Sums begin at 0, but imported ones often at the meter's reading, which was not used in one hour."""
    largest = max((abs(after - before) for before, after in pairwise(sums)), default=0)
    return 0 if sums and abs(sums[0]) <= 2 * largest else None


def _figure(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and is_reading(value) else None
