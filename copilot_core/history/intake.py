"""Writes batches into the store, inside the caller's transaction."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from math import inf
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from copilot_core.history.attribution import Attribution
from copilot_core.history.causes import Causes
from copilot_core.history.contexts import Contexts
from copilot_core.history.journal import READING
from copilot_core.history.long_term import store_figures
from copilot_core.history.meters import NEVER_RESET
from copilot_core.history.model import (
    CLOCK_SLACK,
    EARLIEST_TIME,
    Batch,
    Cause,
    Change,
    Context,
    Receipt,
    Statistics,
)
from copilot_core.history.repeats import Around
from copilot_core.history.spans import WHOLE_HOME, StoredSpans
from copilot_core.history.states import Row, as_attributes, to_row
from copilot_core.history.tables import Tables
from copilot_core.history.tags import Tag
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.privacy import is_listed
from copilot_core.home.private_states import state_filter
from copilot_core.home.registry import Entry
from copilot_core.home.store import HomeStore
from copilot_core.times import (
    DAY,
    EPOCH,
    FOREVER,
    MICROSECOND,
    SECOND,
    Micros,
    Span,
    common,
    current_time,
    from_seconds,
    to_iso,
)

_NOT_ALLOWED = 0
_DEVICE = Cause("device")
_TIME = attrgetter("at")


class _Unexplained(NamedTuple):
    ref: int
    domain: str
    row: Row
    context: Context


@dataclass
class Tally:
    stored: int = 0
    repeated: int = 0
    private: int = 0
    too_early: int = 0
    summed_up: int = 0
    future_times: list[Micros] = field(default_factory=list)

    @property
    def receipt(self) -> Receipt:
        warnings = []
        if self.future_times:
            warnings.append(
                f"{len(self.future_times)} changes are dated in the future, the first at "
                f"{to_iso(min(self.future_times))}, and were not stored. Check the clocks."
            )
        if self.too_early:
            warnings.append(f"{self.too_early} changes are dated before 2000, and were not stored.")
        if self.private:
            warnings.append(f"{self.private} changes are of excluded, forgotten or private entities.")
        if self.summed_up:
            warnings.append(
                f"{self.summed_up} readings count as repeated: only the figures of their hours are kept, "
                "and they lie within those."
            )
        refused = len(self.future_times) + self.too_early + self.private
        return Receipt(self.stored, self.repeated, refused, warnings)


class Intake:
    """For one batch."""

    def __init__(self, tables: Tables, homes: HomeStore, tally: Tally, *, from_file: bool) -> None:
        self._tables, self._storage, self._tally = tables, tables.storage, tally
        self._registry, self._from_file = homes.registry, from_file
        self._causes = Causes(tables.storage)
        self._cause_id = cache(self._causes.id_of)
        self._tag_number = cache(tables.raw.tags.number)
        self._directory = homes.registry.directory
        self._cutoffs = homes.tombstones.cutoffs()
        self._excluded = set(homes.excluded_digests.get())
        self._personal = homes.home.owners
        self._latest = current_time() + CLOCK_SLACK
        self._added: dict[str, int] = {}
        self._rows: list[tuple[int, Row]] = []
        self._readings: list[tuple[Micros, float, Micros | int, int, int]] = []
        self._replacing = 0
        self._new: dict[int, Span] = {}
        self._unexplained: list[_Unexplained] = []

    def add(self, batch: Batch) -> dict[int, Span]:
        """Returns by ref the time of what was new: rows, readings or coverage."""
        by_entity: dict[tuple[str, str | None], list[Change]] = defaultdict(list)
        for change in batch.changes:
            by_entity[change.entity_id, change.registry_id].append(change)
        admitted = [
            (self._ref(*key, create=True), changes)
            for key, given in by_entity.items()
            if (changes := self._admit(*key, given))
        ]
        earliest = self._cutoffs.earliest() * SECOND
        first = max(earliest, EARLIEST_TIME)
        self._causes.record(
            [run for run in batch.runs if first <= run.at <= self._latest],
            [call for call in batch.calls if first <= call.at <= self._latest],
            lambda entity_id: self._ref(entity_id) if entity_id else _NOT_ALLOWED,
            batch.precision,
        )
        if admitted:
            self._store(admitted, batch.precision)
        self._causes.drop_implied(batch.runs)
        for user_id in {call.context.user_id for call in batch.calls}:
            if user_id and self._cutoffs.blocks(f"user:{user_id}"):
                self._causes.forget_user(user_id)
        self._add_spans(batch, Micros(earliest))
        for statistics in batch.statistics:
            self._add_figures(statistics)
        return self._new

    def _note_new(self, ref: int, span: Span) -> None:
        known = self._new.get(ref, span)
        self._new[ref] = min(known[0], span[0]), max(known[1], span[1])

    def _admit(self, entity_id: str, registry_id: str | None, changes: list[Change]) -> list[Change]:
        entry = self._directory.find(entity_id, registry_id)
        earliest = self._wanted_from(entry, entity_id, registry_id) * SECOND
        allowed = sorted(changes, key=_TIME)
        if allowed[0].at < earliest:
            allowed = [change for change in allowed if change.at >= earliest]
        entity = entry.entity if entry else Entity(entity_id)
        states = state_filter(entity, is_personal=entity.entity_id in self._personal)
        if not states.admits_all:
            allowed = [change for change in allowed if states.admits(change.state)]
        if entity.domain == "sensor" and (
            withheld := set(filter(states.withholds, {c.state for c in allowed}))
        ):
            # Leaving a row out would make the state before it last.
            has_others = entry or any(change.state not in withheld for change in allowed)
            allowed = [
                c._replace(state="unknown") if c.state in withheld else c for c in allowed if has_others
            ]
        self._tally.private += len(changes) - len(allowed)
        unset = bisect_left(allowed, EARLIEST_TIME, key=_TIME)
        self._tally.too_early += unset
        del allowed[:unset]
        while allowed and allowed[-1].at > self._latest:
            self._tally.future_times.append(allowed.pop().at)
        return allowed

    def _wanted_from(self, entry: Entry | None, *names: str | None) -> float:
        """In seconds. It is infinite for what is excluded, or forgotten for good."""
        if (entry and entry.status == "hidden") or is_listed(self._excluded, *names):
            return inf
        known_as = (entry.entity.entity_id, entry.entity.registry_id) if entry else ()
        return self._cutoffs.earliest(*names, *known_as)

    def _ref(self, entity_id: str, registry_id: str | None = None, *, create: bool = False) -> int:
        if entry := self._directory.find(entity_id, registry_id):
            return _NOT_ALLOWED if entry.status == "hidden" else entry.ref
        if ref := self._added.get(registry_id or entity_id) or self._added.get(entity_id):
            return ref
        if not create:
            return _NOT_ALLOWED
        ref = self._registry.add(Entity(entity_id, registry_id=registry_id), from_file=self._from_file)
        self._added[entity_id] = self._added[registry_id or entity_id] = ref
        return ref

    def _store(self, admitted: Sequence[tuple[int, Sequence[Change]]], precision: Micros) -> None:
        # How far from an incoming row its stored twin may lie.
        raw, reach = self._tables.raw, max(precision, SECOND) + SECOND
        by_ref: dict[int, Sequence[Change]] = {}
        # Around a rename, an entity comes under two names.
        for ref, changes in admitted:
            by_ref[ref] = sorted([*by_ref[ref], *changes], key=_TIME) if ref in by_ref else changes
        spans = {ref: (changes[0].at - reach, changes[-1].at + reach) for ref, changes in by_ref.items()}
        with_stored = raw.with_any(spans, self._tables.figures)
        for ref, changes in by_ref.items():
            self._take(ref, changes, precision, spans[ref] if ref in with_stored else None)
        raw.add_rows(self._rows)
        raw.add_readings(np.array(self._readings, READING), self._replacing)
        days = {row.at // DAY for _, row in self._rows} | {reading[0] // DAY for reading in self._readings}
        self._storage.db.conn.executemany(
            "INSERT OR IGNORE INTO active_days VALUES (?)", [(d,) for d in days]
        )
        if self._unexplained:
            self._explain(self._unexplained)

    def _take(self, ref: int, changes: Sequence[Change], precision: Micros, near_stored: Span | None) -> None:
        """Note what is to be stored. A row whose cause depends on other rows is explained afterwards."""
        domain, tally = domain_of(changes[0].entity_id), self._tally
        entity = entry.entity if (entry := self._directory.by_ref.get(ref)) else Entity(changes[0].entity_id)
        is_sensor, rows = domain == "sensor", [to_row(domain, change) for change in changes]
        tally.repeated += len(rows)
        if precision == MICROSECOND:
            once = [index for index, row in enumerate(rows) if not index or row != rows[index - 1]]
            rows, changes = [rows[index] for index in once], [changes[index] for index in once]
        around = Around(self._tables, ref, rows, precision, near_stored)
        noted, stored, last = len(self._rows) + len(self._readings), 0, None
        first_new: Micros | None = None
        for index, (row, change) in enumerate(zip(rows, changes, strict=True)):
            context = None if is_sensor else change.context
            cause = None if context else change.cause or (_DEVICE if change.context else None)
            is_reading = is_sensor and isinstance(row.state, float)
            if twin := around.twins.get(index):
                row = self._completed(twin, row, cause)
                if is_reading:
                    self._correct_reading(ref, entity, row, change, around)
                elif row != twin:
                    self._tables.raw.update_row(ref, row)
            elif index in around.summed_up or (row.initial and not last and self._is_as_found(ref, row)):
                tally.summed_up += index in around.summed_up
                continue
            else:
                at = max(row.at, last.at + 1) if last else row.at
                while at in around.times:
                    at += 1
                row = last = Row(
                    at, row.state, row.initial, self._id(cause, at) if cause else None, row.attributes
                )
                stored, first_new = stored + 1, first_new or at
                if is_reading:
                    self._readings.append(self._reading(ref, entity, row, change))
                else:
                    self._rows.append((ref, row))
            if context and row.cause is None:
                self._unexplained.append(_Unexplained(ref, domain, row, context))
        tally.stored, tally.repeated = tally.stored + stored, tally.repeated - stored
        if first_new and last:
            self._note_new(ref, (first_new, last.at))
        if is_sensor and len(self._rows) + len(self._readings) > noted:
            self._tables.distrust_summaries(ref, (rows[0].at, rows[-1].at))

    def _reading(
        self, ref: int, entity: Entity, row: Row, change: Change
    ) -> tuple[Micros, float, Micros | int, int, int]:
        # A source that tells the unit would tell of a reset too.
        reset = change.last_reset or (NEVER_RESET if change.unit and entity.state_class == "total" else 0)
        tag = self._tag_number(ref, Tag(change.unit or entity.unit, row.initial, row.cause))
        return row.at, float(row.state), reset, tag, ref

    def _correct_reading(self, ref: int, entity: Entity, row: Row, change: Change, around: Around) -> None:
        """A recorder file knows more of a reading than an export that came before it."""
        reset, tag = around.kept_with(row.at)
        unit, new_reset = change.unit or tag.unit, change.last_reset or reset
        if (Tag(unit, row.initial, row.cause), new_reset) != (tag, reset):
            number = self._tag_number(ref, Tag(unit or entity.unit, row.initial, row.cause))
            self._readings.append((row.at, float(row.state), new_reset, number, ref))
            self._replacing += 1

    def _is_as_found(self, ref: int, row: Row) -> bool:
        """An export opens with the state at its start, and so does each start of the integration."""
        before = self._tables.raw.latest(ref, row.at)
        return bool(before and before.state == row.state and row.attributes in (None, before.attributes))

    def _completed(self, twin: Row, row: Row, cause: Cause | None) -> Row:
        attributes = twin.attributes or row.attributes
        if twin.attributes and row.attributes and twin.attributes != row.attributes:
            attributes = as_attributes(json.loads(row.attributes) | json.loads(twin.attributes))
        cause_id = twin.cause or (self._id(cause, twin.at) if cause else None)
        return Row(twin.at, twin.state, twin.initial and row.initial, cause_id, attributes)

    def _add_figures(self, statistics: Statistics) -> None:
        names = (statistics.entity_id, statistics.registry_id)
        entry = self._directory.find(*names)
        earliest = self._wanted_from(entry, *names)
        entity = entry.entity if entry else Entity(statistics.entity_id)
        is_private = not state_filter(entity, is_personal=entity.entity_id in self._personal).admits("1.5")
        if is_private or earliest * SECOND > self._latest:
            self._tally.private += len(statistics.figures)
            return
        ref, within = self._ref(*names, create=True), (from_seconds(earliest), self._latest)
        stored = store_figures(self._tables, ref, statistics.figures, statistics.unit or entity.unit, within)
        self._tally.stored += stored
        self._tally.repeated += len(statistics.figures) - stored

    def _explain(self, unexplained: Sequence[_Unexplained]) -> None:
        refs, domains, rows, contexts = zip(*unexplained, strict=True)
        span = min(map(_TIME, rows)), max(map(_TIME, rows))
        context_ids = {context.id for context in contexts}
        attribution = Attribution(self._storage, context_ids, dict(zip(refs, domains, strict=True)), span)
        stored = Contexts(self._storage)
        updates, kept = [], []
        for ref, _, row, context in unexplained:
            cause, behind = attribution.explain(ref, row, context)
            if cause_id := self._id(cause, row.at):
                updates.append((cause_id, ref, row.at))
            if behind and cause.trigger is not None:
                kept.append((ref, row.at, behind, behind != context.id))
            elif not stored.leads_to(context.id, ref, row.at):
                kept.append((ref, row.at, context.id, False))
        self._storage.db.conn.executemany("UPDATE changes SET cause = ? WHERE entity = ? AND at = ?", updates)
        stored.record(kept)

    def _id(self, cause: Cause, at: Micros) -> int | None:
        if cause.user_id and at < self._cutoffs.earliest(f"user:{cause.user_id}") * SECOND:
            cause = cause._replace(user_id=None)
        return self._cause_id(cause)

    def _add_spans(self, batch: Batch, earliest: Micros) -> None:
        def clipped(spans: Sequence[Span]) -> list[Span]:
            # A span that reaches into the future comes from a wrong clock, and its events were refused.
            return [part for span in spans for part in common([span], [(earliest, self._latest)])]

        coverage = self._tables.coverage
        if gap := batch.unrecorded:
            for ref in filter(None, map(self._ref, gap.entity_ids)):
                coverage.note_unrecorded(ref, gap.span)
        entity = self._ref(batch.covered_entity_id) if batch.covered_entity_id else WHOLE_HOME
        if entity or not batch.covered_entity_id:
            for span in clipped(_credible_coverage(batch)):
                for part in coverage.heard.add(span, entity):
                    self._note_new(entity, part)
        if batch.synced:
            # A clock that was ahead may have marked future time as synced.
            StoredSpans(self._storage, "synced").cut((self._latest, FOREVER), WHOLE_HOME)
        for span in clipped([batch.synced] if batch.synced else []):
            StoredSpans(self._storage, "synced").add(span)


def _credible_coverage(batch: Batch) -> list[Span]:
    """A span that began before the clock was set counts from its first change with a real time."""
    real = (change.at for change in batch.changes if change.at >= EARLIEST_TIME)
    first = min(real, default=FOREVER) if any(start < EARLIEST_TIME for start, _ in batch.coverage) else EPOCH
    return [(start if start >= EARLIEST_TIME else first, end) for start, end in batch.coverage]
