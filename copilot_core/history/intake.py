"""Writes batches into the store, inside the caller's transaction."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from copilot_core.history.attribution import Attribution
from copilot_core.history.causes import Causes
from copilot_core.history.contexts import Contexts
from copilot_core.history.long_term import drop_replaced_statistics
from copilot_core.history.model import CLOCK_SLACK, EARLIEST_TIME, Batch, Cause, Change, Context, Receipt
from copilot_core.history.repeats import find_repeats
from copilot_core.history.spans import WHOLE_HOME, StoredSpans
from copilot_core.history.states import SELECT_ROWS, Row, to_row
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.privacy import is_listed
from copilot_core.home.private_states import state_filter
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Storage
from copilot_core.times import DAY, EPOCH, FOREVER, HOUR, MICROSECOND, SECOND, Micros, Span, common, to_iso

_NOT_ALLOWED = 0
_DEVICE = Cause("device")
_TIME = attrgetter("at")


class _Unexplained(NamedTuple):
    ref: int
    domain: str
    row: Row
    context: Context


class _Stored(NamedTuple):
    """What is stored of an entity around the incoming rows."""

    repeats: dict[int, Row]
    rolled_up_hours: set[Micros]
    times: set[Micros]


_EMPTY = _Stored({}, set(), set())


class Intake:
    def __init__(self, storage: Storage, homes: HomeStore, now: Micros, *, from_file: bool) -> None:
        self._storage, self._registry, self._from_file = storage, homes.registry, from_file
        self._causes = Causes(storage)
        self._cause_id = cache(self._causes.id_of)
        self._directory = homes.registry.directory
        self._cutoffs = homes.tombstones.cutoffs()
        self._excluded = set(homes.excluded_digests.get())
        self._personal = homes.home.owners
        self._latest = now + CLOCK_SLACK
        self._added: dict[str, int] = {}
        self._stored = self._repeated = self._private = self._too_early = 0
        self.future_times: list[Micros] = []

    @property
    def receipt(self) -> Receipt:
        warnings = []
        if self.future_times:
            warnings.append(
                f"{len(self.future_times)} changes are dated in the future, the first at "
                f"{to_iso(min(self.future_times))}, and were not stored. Check the clocks."
            )
        if self._too_early:
            warnings.append(f"{self._too_early} changes are dated before 2000, and were not stored.")
        if self._private:
            warnings.append(f"{self._private} changes are of excluded, forgotten or private entities.")
        refused = len(self.future_times) + self._too_early + self._private
        return Receipt(self._stored, self._repeated, refused, warnings)

    def add(self, batch: Batch) -> None:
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
        )
        if admitted:
            self._store(admitted, batch.precision)
        for user_id in {call.context.user_id for call in batch.calls}:
            if user_id and self._cutoffs.blocks(f"user:{user_id}"):
                self._causes.forget_user(user_id)
                self._cause_id.cache_clear()
        self._add_spans(batch, Micros(earliest))

    def _admit(self, entity_id: str, registry_id: str | None, changes: list[Change]) -> list[Change]:
        entry = self._directory.find(entity_id, registry_id)
        known_as = (entry.entity.entity_id, entry.entity.registry_id) if entry else ()
        if (entry and entry.status == "hidden") or is_listed(self._excluded, entity_id, registry_id):
            self._private += len(changes)
            return []
        earliest = self._cutoffs.earliest(entity_id, registry_id, *known_as) * SECOND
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
        self._private += len(changes) - len(allowed)
        unset = bisect_left(allowed, EARLIEST_TIME, key=_TIME)
        self._too_early += unset
        del allowed[:unset]
        while allowed and allowed[-1].at > self._latest:
            self.future_times.append(allowed.pop().at)
        return allowed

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
        span = min(changes[0].at for _, changes in admitted), max(changes[-1].at for _, changes in admitted)
        with_stored = self._with_stored([ref for ref, _ in admitted], span, _reach(precision))
        unexplained: list[_Unexplained] = []
        days: set[int] = set()
        insert = self._storage.db.conn.executemany
        for ref, changes in admitted:
            fresh = self._fresh_rows(ref, changes, precision, ref in with_stored, unexplained)
            insert("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", [(ref, *row) for row in fresh])
            # Around a rename, an entity comes under two names.
            with_stored.add(ref)
            days.update([row.at // DAY for row in fresh])
            self._stored += len(fresh)
            self._repeated += len(changes) - len(fresh)
        insert("INSERT OR IGNORE INTO active_days VALUES (?)", [(day,) for day in days])
        if unexplained:
            self._explain(unexplained)

    def _with_stored(self, refs: Collection[int], span: Span, reach: Micros) -> set[int]:
        """Those with anything stored around that time. Most have nothing, and need no further look-up."""
        sql = (
            "SELECT value FROM json_each(?1) WHERE "
            "EXISTS (SELECT 1 FROM changes WHERE entity = value AND at BETWEEN ?2 - ?4 AND ?3 + ?4) OR "
            "EXISTS (SELECT 1 FROM hourly WHERE entity = value AND at BETWEEN ?2 - ?5 AND ?3) OR "
            "EXISTS (SELECT 1 FROM spans WHERE kind = 'statistics' AND entity = value AND end > ?2)"
        )
        return {ref for (ref,) in self._storage.rows(sql, json.dumps(refs), *span, reach, HOUR)}

    def _fresh_rows(
        self,
        ref: int,
        changes: Sequence[Change],
        precision: Micros,
        has_stored: bool,
        unexplained: list[_Unexplained],
    ) -> list[Row]:
        """The rows to insert. Those whose cause depends on other rows are added to `unexplained`."""
        domain = domain_of(changes[0].entity_id)
        rows = [to_row(domain, change) for change in changes]
        repeats, rolled_up, taken = self._around(ref, rows, precision) if has_stored else _EMPTY
        fresh: list[Row] = []
        last: Row | None = None
        for index, (row, change) in enumerate(zip(rows, changes, strict=True)):
            context = None if domain == "sensor" else change.context
            cause = None if context else change.cause or (_DEVICE if change.context else None)
            if twin := repeats.get(index):
                row = self._complete(ref, twin, row, cause)
            elif row.at - row.at % HOUR in rolled_up or self._adds_nothing(ref, row, last, precision):
                continue
            else:
                at = max(row.at, last.at + 1) if last else row.at
                while at in taken:
                    at += 1
                row = last = row if at == row.at else row._replace(at=at)
                fresh.append(
                    Row(at, row.state, row.initial, self._id(cause, at), row.attributes) if cause else row
                )
            if context and row.cause is None:
                unexplained.append(_Unexplained(ref, domain, row, context))
        return fresh

    def _around(self, ref: int, rows: Sequence[Row], precision: Micros) -> _Stored:
        start, end, reach = rows[0].at, rows[-1].at, _reach(precision)
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at BETWEEN ? AND ? ORDER BY at"
        stored = list(map(Row._make, self._storage.rows(sql, ref, start - reach, end + reach)))
        drop_replaced_statistics(self._storage, ref, [row.at for row in rows])
        sql = "SELECT at FROM hourly WHERE entity = ? AND at > ? AND at <= ?"
        rolled_up = {at for (at,) in self._storage.rows(sql, ref, start - HOUR, end)}
        return _Stored(find_repeats(rows, stored, precision), rolled_up, {row.at for row in stored})

    def _adds_nothing(self, ref: int, row: Row, last: Row | None, precision: Micros) -> bool:
        if precision == MICROSECOND and last == row:
            return True
        if last or not row.initial:
            return False
        # An export opens with the state at its start, and so does each start of the integration.
        sql = "SELECT state FROM changes WHERE entity = ? AND at <= ? ORDER BY at DESC LIMIT 1"
        return bool(self._storage.value(sql, ref, row.at) == row.state)

    def _complete(self, ref: int, twin: Row, row: Row, cause: Cause | None) -> Row:
        completed = twin._replace(
            initial=twin.initial and row.initial,
            cause=twin.cause or (self._id(cause, twin.at) if cause else None),
            attributes=twin.attributes or row.attributes,
        )
        if completed != twin:
            self._storage.db.execute(
                "UPDATE changes SET initial = ?, cause = ?, attributes = ? WHERE entity = ? AND at = ?",
                [completed.initial, completed.cause, completed.attributes, ref, twin.at],
            )
        return completed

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

        entity = self._ref(batch.covered_entity_id) if batch.covered_entity_id else WHOLE_HOME
        if entity or not batch.covered_entity_id:
            for span in clipped(_credible_coverage(batch)):
                StoredSpans(self._storage, "coverage").add(span, entity)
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


def _reach(precision: Micros) -> Micros:
    """How far from an incoming row its stored twin may lie."""
    return max(precision, SECOND) + SECOND
