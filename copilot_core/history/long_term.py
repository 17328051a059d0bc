"""Takes Home Assistant's long-term statistics as hourly figures, for the times that we have no history of.

They add no active days: they must neither age other history nor stretch the learning period.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, structs

from copilot_core.errors import InvalidRequestError
from copilot_core.history.batches import Items, span_of
from copilot_core.history.model import Receipt
from copilot_core.history.rollup import HourRow, LastReading, summarise
from copilot_core.history.spans import StoredSpans
from copilot_core.history.states import is_reading
from copilot_core.home.registry import Entry
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.inputs import EntityId, EpochSeconds, Many, Request, Text
from copilot_core.storage.database import Storage
from copilot_core.storage.store import Stores
from copilot_core.times import DAY, HOUR, HOUR_SECONDS, SECOND, Micros, Span, from_seconds, merged, without


class Figures(Request):
    """One hour. A measurement has the first three figures, and a meter the last two."""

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
    hours: Items[Figures] = ()
    unit: Text | None = None
    registry_id: Text | None = None


class LongTermStatistics:
    def __init__(self, stores: Stores) -> None:
        self._storage = storage = stores.storage
        self._homes, self._settings = stores[HomeStore], stores[SettingsStore]
        self._coverage = StoredSpans(storage, "coverage")
        self._synced = StoredSpans(storage, "statistics_synced")
        self._stored = StoredSpans(storage, "statistics")

    def wanted(self, now: Micros) -> dict[str, list[Span]]:
        """The whole hours that each sensor with statistics lacks. Meters come first."""
        if self.is_full:
            return {}
        period = (now - (self._settings.current.keep_days or 3650) * DAY, now)
        entries = [
            entry
            for entry in self._homes.registry.directory.by_ref.values()
            if entry.status == "present" and entry.entity.state_class and not entry.from_file
        ]
        entries.sort(key=lambda entry: entry.entity.state_class not in ("total", "total_increasing"))
        return {entry.entity.entity_id: spans for entry in entries if (spans := self._lacking(entry, period))}

    def add(self, page: StatisticsPage, now: Micros) -> Receipt:
        synced = span_of(page.synced, "synced")
        with self._storage.write():
            entry = self._homes.registry.directory.find(page.entity_id, page.registry_id)
            if entry is None or entry.status != "present":
                warning = f"{page.entity_id} is unknown, excluded or forgotten."
                return Receipt(refused=len(page.hours), warnings=[warning])
            if page.unit != entry.entity.unit:
                raise InvalidRequestError(
                    f"unit: {page.entity_id} measures in {entry.entity.unit or 'no unit'}, "
                    f"and these figures are in {page.unit or 'no unit'}"
                )
            by_hour = {from_seconds(figures.at): figures for figures in page.hours if _is_usable(figures)}
            stored = 0
            for start, end in self._lacking(entry, (synced[0], min(synced[1], now))):
                taken = self._hours_with_history(entry.ref, start, end)
                free = [(at, at + HOUR) for at in by_hour if start <= at < end and at not in taken]
                for run in merged(free):
                    self._store(entry.ref, run, [by_hour[Micros(at)] for at in range(*run, HOUR)])
                self._synced.add((start, end), entry.ref)
                stored += len(free)
        return Receipt(stored, repeated=len(page.hours) - stored)

    @property
    def is_full(self) -> bool:
        """Statistics may take the database to half its cap, so that they crowd out none of our own detail."""
        return self._storage.used_bytes() > self._settings.current.max_size_mb * 2**20 / 2

    def _lacking(self, entry: Entry, period: Span) -> list[Span]:
        cutoff = self._homes.tombstones.cutoffs().earliest(entry.entity.entity_id, entry.entity.registry_id)
        if cutoff * SECOND >= period[1]:
            return []
        known = merged([*self._coverage.of(entry.ref), *self._synced.of(entry.ref)])
        gaps = without([(max(period[0], from_seconds(cutoff)), period[1])], known)
        whole_hours = [(start + -start % HOUR, end - end % HOUR) for start, end in gaps]
        return [(start, end) for start, end in whole_hours if start < end]

    def _hours_with_history(self, ref: int, start: Micros, end: Micros) -> set[Micros]:
        within = "WHERE entity = ?1 AND at >= ?2 AND at < ?3"
        sql = f"SELECT at - at % ?4 FROM changes {within} UNION SELECT at FROM hourly {within}"
        return {at for (at,) in self._storage.rows(sql, ref, start, end, HOUR)}

    def _store(self, ref: int, run: Span, hours: Sequence[Figures]) -> None:
        rows = list(_as_rows(hours))
        self._storage.db.conn.executemany(
            f"INSERT INTO hourly VALUES ({ref:d}, ?, ?, ?, ?, ?, ?, ?, ?)", rows
        )
        self._stored.add(run, ref)
        if hours[-1].used is not None and hours[-1].last is not None:
            self._correct_next_hour(ref, run[1], hours[-1].last)

    def _correct_next_hour(self, ref: int, end: Micros, reading: float) -> None:
        """Our first hour after a gap includes the use during the gap, which the statistics now hold."""
        following = self._storage.rows(
            "SELECT at, last FROM hourly WHERE entity = ? AND at >= ? AND last NOTNULL ORDER BY at LIMIT 1",
            ref,
            end,
        )
        for at, last in following:
            raw = "SELECT 1 FROM changes WHERE entity = ? AND at >= ? AND at < ? AND typeof(state) = 'real'"
            if not (self._stored.touches((at, at + HOUR), ref) or self._storage.value(raw, ref, end, at)):
                used = summarise(at, [(at, last)], LastReading(reading)).used
                self._storage.db.execute(
                    "UPDATE hourly SET used = ? WHERE entity = ? AND at = ?", [used, ref, at]
                )


def drop_replaced_statistics(storage: Storage, ref: int, times: Collection[Micros]) -> None:
    """Drop the statistics of the hours in which raw readings have turned up."""
    stored = StoredSpans(storage, "statistics")
    if not stored.touches((min(times), max(times) + 1), ref):
        return
    hours = merged((start, start + HOUR) for start in {at - at % HOUR for at in times})
    not_from_statistics = without(hours, stored.of(ref))
    for span in without(hours, not_from_statistics):
        storage.db.execute("DELETE FROM hourly WHERE entity = ? AND at >= ? AND at < ?", [ref, *span])
        stored.cut(span, ref)


def _is_usable(figures: Figures) -> bool:
    is_sound = all(is_reading(figure) for figure in structs.astuple(figures)[1:] if figure is not None)
    return is_sound and (figures.mean is not None or figures.used is not None)


def _as_rows(hours: Sequence[Figures]) -> Iterator[HourRow]:
    """Turn hours that follow each other into rows. One in which a value only held needs none."""
    before: float | None = None
    for at, minimum, maximum, mean, used, last in map(structs.astuple, hours):
        if mean is None and last is not None:
            # Of a meter only the reading at each full hour is kept.
            minimum, maximum = sorted((last if before is None else before, last))
            mean = (minimum + maximum) / 2
        elif last is None and minimum == maximum:
            # Of a measurement no last reading is kept, but one that never moved is known.
            last = minimum
        ends_known = last is not None and at != hours[-1].at
        if used or not (ends_known and before == minimum == maximum == last):
            yield HourRow(
                from_seconds(at), minimum, maximum, mean, HOUR_SECONDS, used or 0.0, last, ends_known
            )
        before = last
