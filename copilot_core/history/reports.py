"""When entities were last heard from, and when automations ran."""

from collections import defaultdict
from typing import NamedTuple

from copilot_core.history.states import PRESS_DOMAINS, State
from copilot_core.home.privacy import NO_VALUE
from copilot_core.storage.database import Storage
from copilot_core.times import HOUR, MINUTE

_HAS_VALUE = f"state NOT IN ({', '.join(map(repr, sorted(NO_VALUE)))})"
_RAW = "FROM changes WHERE entity = ?1 AND at BETWEEN ?2 AND ?3"


class Report(NamedTuple):
    at: int
    state: State
    # It shows life even if the state is the one before: a press, or a reading that moved and came back.
    is_lively: bool


class Reports:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def of(self, ref: int, domain: str, start: int, end: int) -> list[Report]:
        """Readings come one a minute at most, and one an hour where retention has thinned them."""
        rows = self._storage.rows(
            f"SELECT at, state, ?4 AND NOT initial {_RAW} AND typeof(state) != 'real' UNION ALL "
            f"SELECT max(at), state, count(*) > 1 {_RAW} AND typeof(state) = 'real' GROUP BY at / {MINUTE} "
            f"UNION ALL SELECT at + {HOUR // 2}, iif(ends_known, last, 'unavailable'), minimum < maximum "
            f"FROM hourly WHERE entity = ?1 AND at BETWEEN ?2 AND ?3 - {HOUR // 2} ORDER BY 1",
            ref,
            start,
            end,
            domain in PRESS_DOMAINS,
        )
        return list(map(Report._make, rows))

    def latest(self, ref: int, end: int, *, with_value: bool = False) -> Report | None:
        last = "WHERE entity = ?1 AND at <= ?2 AND {} ORDER BY at DESC LIMIT 1"
        rows = self._storage.rows(
            f"SELECT * FROM (SELECT at, state, 0 FROM changes {last.format(f'(NOT ?3 OR {_HAS_VALUE})')}) "
            "UNION ALL SELECT * FROM (SELECT at, iif(ends_known OR ?3, last, 'unavailable'), 0 "
            f"FROM hourly {last.format('last IS NOT NULL')}) ORDER BY 1 DESC LIMIT 1",
            ref,
            end,
            with_value,
        )
        return Report(*rows[0]) if rows else None

    def has_changed(self, ref: int, domain: str, start: int, end: int) -> bool:
        """Whether raw rows show a real change after `start`."""
        sql = f"SELECT 1 {_RAW} AND {_HAS_VALUE} AND {{}} LIMIT 1"
        if domain in PRESS_DOMAINS:
            return bool(self._storage.value(sql.format("NOT initial"), ref, start + 1, end))
        before = self.latest(ref, start, with_value=True)
        return bool(
            self._storage.value(sql.format("state IS NOT ?4"), ref, start + 1, end, before and before.state)
        )

    def last_dropout(self, ref: int, start: int, end: int) -> int | None:
        """When it last turned unavailable. An automation does that for a moment when it is edited."""
        at: int | None = self._storage.value(
            f"SELECT max(at) {_RAW} AND state = 'unavailable'", ref, start, end
        )
        return at

    def first_at(self, ref: int) -> int | None:
        first: int | None = self._storage.value(
            "SELECT min(at) FROM (SELECT min(at) AS at FROM changes WHERE entity = ?1 "
            "UNION ALL SELECT min(at) FROM hourly WHERE entity = ?1)",
            ref,
        )
        return first

    def runs(self, start: int, end: int) -> dict[int, list[tuple[int, int | None]]]:
        """By automation: when it ran, and the entity that set it off."""
        runs = defaultdict(list)
        sql = "SELECT entity, at, trigger FROM runs WHERE kind = 'automation' AND at BETWEEN ? AND ?"
        for ref, at, trigger in self._storage.db.conn.execute(f"{sql} ORDER BY at", (start, end)):
            runs[ref].append((at, trigger))
        return dict(runs)
