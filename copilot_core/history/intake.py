"""Writes batches into the store, inside the caller's transaction."""

from collections import defaultdict
from collections.abc import Sequence

from copilot_core.history.causes import Causes
from copilot_core.history.long_term import give_way_to_readings
from copilot_core.history.model import (
    CLOCK_SLACK,
    DAY,
    HOUR,
    SECOND,
    Batch,
    Cause,
    Change,
    Receipt,
    Span,
    to_iso,
)
from copilot_core.history.repeats import find_repeats
from copilot_core.history.spans import WHOLE_HOME, Spans
from copilot_core.history.states import SELECT_ROWS, Row, to_row
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.privacy import is_listed
from copilot_core.home.private_states import is_private_in_a_file
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Storage

_NOT_ALLOWED = 0


class Intake:
    def __init__(self, storage: Storage, homes: HomeStore, now: int, *, from_file: bool) -> None:
        self._storage, self._registry, self._from_file = storage, homes.registry, from_file
        self._causes = Causes(storage)
        self._directory = homes.registry.directory
        self._cutoffs = homes.tombstones.cutoffs()
        self._excluded = homes.excluded_digests
        self._latest = now + CLOCK_SLACK
        self._added: dict[str, int] = {}
        self._counts = Receipt()
        self._private = 0
        self.future_times: list[int] = []

    @property
    def receipt(self) -> Receipt:
        warnings = []
        if self.future_times:
            warnings.append(
                f"{len(self.future_times)} changes are dated in the future, the first at "
                f"{to_iso(min(self.future_times))}, and were not stored. Check the clocks."
            )
        if self._private:
            warnings.append(f"{self._private} changes are of excluded, forgotten or private entities.")
        refused = len(self.future_times) + self._private
        return Receipt(self._counts.stored, self._counts.repeated, refused, warnings)

    def add(self, batch: Batch) -> None:
        by_entity: dict[tuple[str, str | None], list[Change]] = defaultdict(list)
        for change in batch.changes:
            by_entity[change.entity_id, change.registry_id].append(change)
        admitted = [(key, self._admit(*key, changes)) for key, changes in by_entity.items()]
        refs = {key: self._ref(*key, create=True) for key, changes in admitted if changes}
        earliest = self._cutoffs.earliest() * SECOND
        self._causes.record(
            [run for run in batch.runs if earliest <= run.at <= self._latest],
            [call for call in batch.calls if earliest <= call.at <= self._latest],
            lambda entity_id: self._ref(entity_id) if entity_id else _NOT_ALLOWED,
        )
        for key, changes in admitted:
            if changes:
                self._store(refs[key], domain_of(key[0]), changes, batch.precision)
        for user_id in {call.context.user_id for call in batch.calls}:
            if user_id and self._cutoffs.blocks(f"user:{user_id}"):
                self._causes.forget_user(user_id)
        self._add_spans(batch, int(earliest))

    def _admit(self, entity_id: str, registry_id: str | None, changes: list[Change]) -> list[Change]:
        entry = self._directory.find(entity_id, registry_id)
        known_as = (entry.entity.entity_id, entry.entity.registry_id) if entry else ()
        if (entry and entry.status == "hidden") or is_listed(self._excluded, entity_id, registry_id):
            self._private += len(changes)
            return []
        earliest = self._cutoffs.earliest(entity_id, registry_id, *known_as) * SECOND
        allowed = [change for change in changes if change.at >= earliest]
        if self._from_file:
            allowed = [change for change in allowed if not is_private_in_a_file(entity_id, change.state)]
        self._private += len(changes) - len(allowed)
        self.future_times += [change.at for change in allowed if change.at > self._latest]
        return sorted((change for change in allowed if change.at <= self._latest), key=lambda c: c.at)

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

    def _store(self, ref: int, domain: str, changes: Sequence[Change], precision: int) -> None:
        rows = [to_row(domain, change) for change in changes]
        reach = max(precision, SECOND) + SECOND
        stored = self._stored_rows(ref, rows[0].at - reach, rows[-1].at + reach)
        repeats = find_repeats(rows, stored, precision)
        give_way_to_readings(self._storage, ref, [row.at for row in rows])
        rolled_up = self._rolled_up_hours(ref, rows[0].at, rows[-1].at)
        taken = {row.at for row in stored}
        fresh: list[Row] = []
        unexplained: list[tuple[Row, Change]] = []
        for index, (row, change) in enumerate(zip(rows, changes, strict=True)):
            if twin := repeats.get(index):
                row = self._complete(ref, twin, row)
            elif row.at - row.at % HOUR in rolled_up or self._adds_nothing(ref, row, fresh, precision):
                continue
            else:
                at = max(row.at, fresh[-1].at + 1) if fresh else row.at
                while at in taken:
                    at += 1
                row = row if at == row.at else row._replace(at=at)
                fresh.append(row)
            if row.cause is None and (change.context or change.cause):
                unexplained.append((row, change))
        connection = self._storage.db.conn
        connection.executemany(f"INSERT INTO changes VALUES ({ref:d}, ?, ?, ?, ?, ?)", fresh)
        days = {(row.at // DAY,) for row in fresh}
        connection.executemany("INSERT OR IGNORE INTO active_days VALUES (?)", days)
        self._explain(ref, domain, unexplained)
        self._counts.stored += len(fresh)
        self._counts.repeated += len(rows) - len(fresh)

    def _adds_nothing(self, ref: int, row: Row, fresh: Sequence[Row], precision: int) -> bool:
        if precision == 1 and fresh and fresh[-1] == row:
            return True
        if fresh or not row.initial:
            return False
        # An export opens with the state at its start, and so does each start of the integration.
        sql = "SELECT state FROM changes WHERE entity = ? AND at <= ? ORDER BY at DESC LIMIT 1"
        return bool(self._storage.value(sql, ref, row.at) == row.state)

    def _complete(self, ref: int, twin: Row, row: Row) -> Row:
        completed = twin._replace(
            initial=twin.initial and row.initial, attributes=twin.attributes or row.attributes
        )
        if completed != twin:
            self._storage.db.execute(
                "UPDATE changes SET initial = ?, attributes = ? WHERE entity = ? AND at = ?",
                [completed.initial, completed.attributes, ref, twin.at],
            )
        return completed

    def _explain(self, ref: int, domain: str, rows: Sequence[tuple[Row, Change]]) -> None:
        ids: dict[Cause, int | None] = {}
        updates = []
        for row, change in rows:
            if change.context and domain != "sensor":
                cause = self._causes.explain(ref, domain, row, change.context)
            else:
                cause = change.cause or Cause("device")
            if cause.user_id and row.at < self._cutoffs.earliest(f"user:{cause.user_id}") * SECOND:
                cause = cause._replace(user_id=None)
            if cause not in ids:
                ids[cause] = self._causes.id_of(cause)
            if ids[cause]:
                updates.append((ids[cause], ref, row.at))
        self._storage.db.conn.executemany("UPDATE changes SET cause = ? WHERE entity = ? AND at = ?", updates)

    def _stored_rows(self, ref: int, start: int, end: int) -> list[Row]:
        sql = f"{SELECT_ROWS} WHERE entity = ? AND at BETWEEN ? AND ? ORDER BY at"
        return [Row(*row) for row in self._storage.rows(sql, ref, start, end)]

    def _rolled_up_hours(self, ref: int, start: int, end: int) -> set[int]:
        sql = "SELECT at FROM hourly WHERE entity = ? AND at > ? AND at <= ?"
        return {at for (at,) in self._storage.rows(sql, ref, start - HOUR, end)}

    def _add_spans(self, batch: Batch, earliest: int) -> None:
        def clipped(spans: Sequence[Span]) -> list[Span]:
            # A span that reaches into the future comes from a wrong clock, and its events were refused.
            cut = [(max(start, earliest), min(end, self._latest)) for start, end in spans]
            return [(start, end) for start, end in cut if start < end]

        entity = self._ref(batch.covered_entity_id) if batch.covered_entity_id else WHOLE_HOME
        if entity or not batch.covered_entity_id:
            for span in clipped(batch.coverage):
                Spans(self._storage, "coverage").add(span, entity)
        for span in clipped([batch.synced] if batch.synced else []):
            Spans(self._storage, "synced").add(span)
