"""Takes figures of hours, days or months for the times of which we have no readings.

They add no active days: they must neither age other history nor stretch the learning period.
"""

from collections.abc import Collection, Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta, structs

from copilot_core.arrays import Records, as_rows, overlaps
from copilot_core.errors import InvalidRequestError
from copilot_core.history.batches import Items, span_of
from copilot_core.history.model import EARLIEST_TIME, Figures, Receipt
from copilot_core.history.series import spans_of
from copilot_core.history.spans import StoredSpans
from copilot_core.history.states import is_reading
from copilot_core.history.summaries import SUMMARY, Origin, blank
from copilot_core.history.tables import Tables
from copilot_core.history.tags import Tag
from copilot_core.home.registry import Entry
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.inputs import EntityId, EpochSeconds, Many, Request, Text
from copilot_core.storage.store import Stores
from copilot_core.text_files import MEGABYTE
from copilot_core.times import (
    DAY,
    FOREVER,
    HOUR,
    HOUR_SECONDS,
    SECOND,
    Micros,
    Span,
    common,
    from_seconds,
    merged,
    without,
)
from copilot_core.units import base_of

_MOST_DAYS = 3650


class SentHour(Request):
    """A measurement has the first three figures, and a meter the last two."""

    at: Annotated[
        float, Meta(ge=0, le=1e11, multiple_of=HOUR_SECONDS, description="the start of an hour in UTC")
    ]
    # A number of any size is taken, so that one wild hour does not cost a sensor all the others.
    minimum: float | None = None
    maximum: float | None = None
    mean: float | None = None
    used: float | None = None
    last: float | None = None


class StatisticsPage(Request):
    """All that Home Assistant has of one entity within `synced`. Its times are epoch seconds."""

    entity_id: EntityId
    synced: Many[EpochSeconds]
    hours: Items[SentHour] = ()
    unit: Text | None = None
    registry_id: Text | None = None


class LongTermStatistics:
    def __init__(self, stores: Stores, tables: Tables) -> None:
        self._storage, self._tables = stores.storage, tables
        self._homes, self._settings = stores[HomeStore], stores[SettingsStore]
        self._synced = StoredSpans(stores.storage, "statistics_synced")

    def wanted(self, now: Micros) -> dict[str, list[Span]]:
        """The whole hours that each sensor with statistics lacks. Meters come first."""
        if self.is_full:
            return {}
        period = (now - (self._settings.current.keep_days or _MOST_DAYS) * DAY, now)
        entries = [
            entry
            for entry in self._homes.registry.directory.by_ref.values()
            if entry.status == "present" and entry.entity.state_class and not entry.from_file
        ]
        entries.sort(key=lambda entry: entry.entity.state_class not in ("total", "total_increasing"))
        return {entry.entity.entity_id: spans for entry in entries if (spans := self._lacking(entry, period))}

    def add(self, page: StatisticsPage, now: Micros) -> Receipt:
        start, end = span_of(page.synced, "synced")
        with self._storage.write():
            entry = self._homes.registry.directory.find(page.entity_id, page.registry_id)
            if entry is None or entry.status != "present":
                warning = f"{page.entity_id} is unknown, excluded or forgotten."
                return Receipt(refused=len(page.hours), warnings=[warning])
            if base_of(page.unit) != base_of(entry.entity.unit):
                raise InvalidRequestError(
                    f"unit: {page.entity_id} measures in {entry.entity.unit or 'no unit'}, "
                    f"and these figures are in {page.unit or 'no unit'}"
                )
            hours = [
                Figures(at := from_seconds(hour.at), at + HOUR, *structs.astuple(hour)[1:])
                for hour in page.hours
            ]
            stored = 0
            for span in _whole_hours(common([(start, end)], [(self._earliest(entry), now)])):
                stored = store_figures(
                    self._tables, entry.ref, hours, page.unit, span, replaces_all=bool(hours)
                )
                self._synced.add(span, entry.ref)
        return Receipt(stored, repeated=len(page.hours) - stored)

    @property
    def is_full(self) -> bool:
        """Figures may take half of the cap, so that they crowd out neither fresh readings nor documents."""
        size: float = self._storage.value("SELECT total(length(data)) FROM figure_blocks")
        return size > self._settings.current.max_size_mb * MEGABYTE / 2

    def _earliest(self, entry: Entry) -> Micros:
        """What was forgotten, or had to go at the size cap, is not to come back."""
        cutoff = self._homes.tombstones.cutoffs().earliest(entry.entity.entity_id, entry.entity.registry_id)
        dropped = StoredSpans(self._storage, "dropped").of(entry.ref)
        return max([from_seconds(min(cutoff, FOREVER / SECOND)), *(end for _, end in dropped)])

    def _lacking(self, entry: Entry, period: Span) -> list[Span]:
        heard = [] if entry.entity.statistic_id else self._tables.coverage.of(entry.ref)
        known = merged([*heard, *self._synced.of(entry.ref)])
        return _whole_hours(without([(max(period[0], self._earliest(entry)), period[1])], known))


def store_figures(
    tables: Tables,
    ref: int,
    given: Sequence[Figures],
    unit: str | None,
    within: Span,
    *,
    replaces_all: bool = False,
) -> int:
    """Our own record stands, and so do shorter figures. Returns how many are new or corrected.

    With `replaces_all`, what is stored of that time and not given again is deleted.
    """
    usable = {each.start: each for each in given if _is_usable(each, within)}
    records = _as_records([usable[start] for start in sorted(usable)])
    span = (
        within
        if replaces_all or not len(records)
        else (min(usable), max(each.end for each in usable.values()))
    )
    stored = tables.figures.between(ref, *span)
    is_thinned = stored["origin"] == Origin.THINNED
    records = _without_own_record(tables, ref, records, stored[is_thinned])
    stored = stored[~is_thinned]
    beside = stored["end"].searchsorted(records["at"], "right")
    lengths = np.append(stored["end"] - stored["at"], int(FOREVER))[beside]
    is_coarser = (np.append(stored["at"], int(FOREVER))[beside] < records["end"]) & (
        2 * lengths <= records["end"] - records["at"]
    )
    records = records[~is_coarser]
    if len(records):
        records["tag"] = tables.raw.tags.number(ref, Tag(unit))
    if not replaces_all:
        stored = stored[overlaps(as_rows(spans_of(records)), stored["at"], stored["end"]) > 0]
    known = {record.tobytes() for record in stored}
    if (new := sum(record.tobytes() not in known for record in records)) or len(stored) != len(records):
        _remove(tables, ref, [span] if replaces_all and not is_thinned.any() else spans_of(stored))
        tables.figures.put(ref, records)
        for run in spans_of(records):
            tables.coverage.from_statistics.add(run, ref)
        tables.distrust_summaries(ref, span)
    return new


def drop_replaced_figures(tables: Tables, ref: int, figures: Records, times: Collection[Micros]) -> None:
    """Drop the statistics of times in which readings have turned up."""
    moments = np.sort(np.array(list(times), np.int64))
    has_readings = moments.searchsorted(figures["at"]) < moments.searchsorted(figures["end"])
    _remove(tables, ref, spans_of(figures[has_readings & (figures["origin"] == Origin.STATISTICS)]))


def _remove(tables: Tables, ref: int, spans: Sequence[Span]) -> None:
    for span in spans:
        tables.figures.cut(ref, *span)
        tables.coverage.from_statistics.cut(span, ref)


def _without_own_record(tables: Tables, ref: int, records: Records, thinned: Records) -> Records:
    taken = spans_of(thinned)
    for first, _ in tables.raw.periods([ref]).values():
        taken += common(tables.coverage.by_own_record(ref), [(first, FOREVER)])
    is_free = overlaps(as_rows(merged(taken)), records["at"], records["end"]) == 0
    rows = (row for span in spans_of(records[is_free]) for row in tables.raw.rows(ref, *span))
    times = np.array([row.at for row in rows if isinstance(row.state, float)], np.int64)
    is_free &= times.searchsorted(records["at"]) == times.searchsorted(records["end"])
    return records.compress(is_free)


def _whole_hours(spans: Sequence[Span]) -> list[Span]:
    hours = [(start + -start % HOUR, end - end % HOUR) for start, end in spans]
    return [(start, end) for start, end in hours if start < end]


def _is_usable(figures: Figures, within: Span) -> bool:
    start, end, *values = figures
    is_sound = all(is_reading(value) for value in values if value is not None)
    has_any = (figures.mean, figures.used, figures.last) != (None, None, None)
    return is_sound and has_any and max(within[0], EARLIEST_TIME) <= start < end <= within[1]


def _as_records(figures: Sequence[Figures]) -> Records:
    records: Records = blank(len(figures))
    for name, column in zip(("at", *Figures._fields[1:]), zip(*figures, strict=True), strict=False):
        records[name] = np.array(column, SUMMARY[name])
    last, mean = records["last"], records["mean"]
    # Of a measurement no last reading is kept, but one that never moved is known.
    has_held = np.isnan(last) & (records["minimum"] == records["maximum"])
    last[has_held] = mean[has_held]
    # Of a meter only the reading at the end is kept.
    follows = records["at"] == np.append(0, records["end"])[:-1]
    before = np.where(follows, np.append(np.nan, last)[:-1], np.nan)
    for name, pick in (("minimum", np.fmin), ("maximum", np.fmax)):
        records[name] = np.where(np.isnan(mean), pick(before, last), records[name])
    records["mean"] = np.where(np.isnan(mean), (records["minimum"] + records["maximum"]) / 2, mean)
    records["known"], records["ends_known"] = records["end"] - records["at"], ~np.isnan(records["last"])
    records["origin"] = Origin.STATISTICS
    # Of two that overlap, the first stands.
    is_clear = records["at"] >= np.maximum.accumulate(np.append(0, records["end"]))[:-1]
    return records.compress(is_clear)
