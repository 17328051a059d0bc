"""When entities were heard from and automations ran. By ref, because what was removed has no id."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from copilot_core.history.states import HAS_VALUE, PRESS_DOMAINS, State
from copilot_core.history.store import EventStore
from copilot_core.home.reader import Reader
from copilot_core.home.store import HomeStore
from copilot_core.times import HOUR, MINUTE, Micros, Span

_RAW = "FROM changes WHERE entity = ?1 AND at BETWEEN ?2 AND ?3"


class StateReport(NamedTuple):
    at: Micros
    state: State
    # True for a press, or a reading that moved and came back, though the state equals the one before.
    shows_activity: bool


class ReportReader(Reader):
    def of(self, ref: int, domain: str, start: Micros, end: Micros) -> list[StateReport]:
        """Readings come one a minute at most, and one an hour where retention has thinned them."""
        rows = self._storage.rows(
            f"SELECT at, state, ?4 AND NOT initial {_RAW} AND typeof(state) != 'real' UNION ALL "
            f"SELECT max(at), state, count(*) > 1 {_RAW} AND typeof(state) = 'real' GROUP BY at / {MINUTE} "
            f"UNION ALL SELECT at + {HOUR // 2}, iif(ends_known, last, 'unavailable'), minimum < maximum "
            f"FROM hourly WHERE entity = ?1 AND at BETWEEN ?2 AND ?3 - {HOUR // 2} ORDER BY 1",
            self._checked(ref),
            start,
            end,
            domain in PRESS_DOMAINS,
        )
        return list(map(StateReport._make, rows))

    def latest(self, ref: int, end: Micros, *, with_value: bool = False) -> StateReport | None:
        last = "WHERE entity = ?1 AND at <= ?2 AND {} ORDER BY at DESC LIMIT 1"
        rows = self._storage.rows(
            f"SELECT * FROM (SELECT at, state, 0 FROM changes {last.format(f'(NOT ?3 OR {HAS_VALUE})')}) "
            "UNION ALL SELECT * FROM (SELECT at, iif(ends_known OR ?3, last, 'unavailable'), 0 "
            f"FROM hourly {last.format('last IS NOT NULL')}) ORDER BY 1 DESC LIMIT 1",
            self._checked(ref),
            end,
            with_value,
        )
        return StateReport(*rows[0]) if rows else None

    def has_changed(self, ref: int, domain: str, start: Micros, end: Micros) -> bool:
        """Whether raw rows show a real change after `start`."""
        sql = f"SELECT 1 {_RAW} AND {HAS_VALUE} AND {{}} LIMIT 1"
        if domain in PRESS_DOMAINS:
            return bool(self._storage.value(sql.format("NOT initial"), self._checked(ref), start + 1, end))
        before = self.latest(ref, start, with_value=True)
        return bool(
            self._storage.value(sql.format("state IS NOT ?4"), ref, start + 1, end, before and before.state)
        )

    def last_dropout(self, ref: int, start: Micros, end: Micros) -> Micros | None:
        """When it last turned unavailable. An automation does that for a moment when it is edited."""
        at: Micros | None = self._storage.value(
            f"SELECT max(at) {_RAW} AND state = 'unavailable'", self._checked(ref), start, end
        )
        return at

    def first_at(self, ref: int) -> Micros | None:
        return self._stores[EventStore].first_at(self._checked(ref))

    def periods(self) -> dict[int, Span]:
        """The first and last stored moment of each entity that has any. Old readings are only hours."""
        rows = self._storage.rows(
            "SELECT ref, min(first), max(last) FROM ("
            " SELECT ref, (SELECT min(at) FROM changes WHERE entity = ref) AS first,"
            " (SELECT max(at) FROM changes WHERE entity = ref) AS last FROM entities UNION ALL"
            " SELECT ref, (SELECT min(at) FROM hourly WHERE entity = ref),"
            " (SELECT max(at) FROM hourly WHERE entity = ref) FROM entities"
            ") WHERE first IS NOT NULL GROUP BY ref"
        )
        return {ref: (first, last) for ref, first, last in rows if self._visible.sees_ref(ref)}

    def count(self, ref: int) -> int:
        return self._count([self._checked(ref)])

    def total(self) -> int:
        """Counting rows is slow, so whichever is fewer is counted: the visible entities or the others."""
        refs = self._stores[HomeStore].registry.directory.by_ref.keys()
        shown = set(filter(self._visible.sees_ref, refs))
        if len(refs) < 2 * len(shown):
            return self._stores[EventStore].count.get() - self._count(refs - shown)
        return self._count(shown)

    def database_bytes(self) -> int | None:
        return self._storage.used_bytes() if self.home.scope.sees_everything else None

    def runs(self, start: Micros, end: Micros) -> dict[int, list[tuple[Micros, int | None]]]:
        """By automation: when it ran, and the entity that set it off."""
        runs = defaultdict(list)
        sql = "SELECT entity, at, trigger FROM runs WHERE kind = 'automation' AND at BETWEEN ? AND ?"
        for ref, at, trigger in self._storage.db.conn.execute(f"{sql} ORDER BY at", (start, end)):
            if self._visible.sees_ref(ref):
                runs[ref].append((at, trigger if self._visible.sees_ref(trigger) else None))
        return dict(runs)

    def _count(self, refs: Iterable[int]) -> int:
        return sum(self._storage.value("SELECT count(*) FROM changes WHERE entity = ?", ref) for ref in refs)

    def _checked(self, ref: int) -> int:
        if not self._visible.sees_ref(ref):
            raise KeyError(ref)
        return ref
