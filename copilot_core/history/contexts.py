"""Ties a change to the run that made it, and a run to the change that set it off.

A run's parent is the context of that change. Most contexts are made for one change, and their id tells
its time. Only the others are stored, and those of runs that an entity set off.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from copilot_core.history.model import Cause
from copilot_core.history.raw import RawHistory
from copilot_core.history.timeline import Mark
from copilot_core.storage.database import Storage
from copilot_core.times import DAY, MILLISECOND, MINUTE, SECOND, Micros

_ULID = re.compile(r"[0-7][0-9A-HJKMNP-TV-Z]{25}")
_TO_BASE_32 = str.maketrans("JKMNPQRSTVWXYZ", "IJKLMNOPQRSTUV")
# How far apart two things may be that Home Assistant does one right after the other.
_AT_ONCE = 2 * SECOND
_MAY_STILL_RUN = 10 * MINUTE


class TriggerMark(NamedTuple):
    mark: Mark
    probable: bool = False


def made_at(context_id: str) -> Micros | None:
    """To the millisecond, if the id is one of Home Assistant's."""
    if not _ULID.fullmatch(context_id):
        return None
    return int(context_id[:10].translate(_TO_BASE_32), 32) * MILLISECOND


class Contexts:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def leads_to(self, context_id: str, ref: int, at: Micros) -> bool:
        """Whether the id alone finds this change: the entity's first since it was made, and at once."""
        made = made_at(context_id)
        if made is None or not 0 <= at - made <= _AT_ONCE:
            return False
        sql = "SELECT 1 FROM changes WHERE entity = ? AND at >= ? AND at < ? LIMIT 1"
        return at - made <= MILLISECOND or not self._storage.value(sql, ref, made, at)

    def record(self, rows: Iterable[tuple[int, Micros, str, bool]]) -> None:
        """Each is a ref, a time, a context, and whether that is only the one of the command behind it."""
        with self._storage.write() as db:
            db.conn.executemany("INSERT OR REPLACE INTO contexts VALUES (?, ?, ?, ?)", rows)

    def of(self, ref: int, at: Micros) -> str | None:
        sql = "SELECT context_id FROM contexts WHERE entity = ? AND at = ?"
        context_id: str | None = self._storage.value(sql, ref, at)
        return context_id

    def trigger_of(self, raw: RawHistory, ref: int, at: Micros, cause: Cause) -> TriggerMark | None:
        """The change of the cause's trigger that set off the run behind this one, if that can be told."""
        if cause.actor is None or cause.trigger is None:
            return None
        context_id = self.of(ref, at)
        runs = self._storage.rows(
            "SELECT at, parent_id FROM runs WHERE entity = ? AND trigger = ? AND at <= ? "
            f"{'AND context_id = ?' if context_id else ''} ORDER BY at DESC LIMIT 2",
            *(cause.actor, cause.trigger, at, *filter(None, [context_id])),
        )
        if not runs or not (found := self._trigger_of_run(raw, cause.trigger, *runs[0])):
            return None
        # What an earlier release stored has no context, and the run before may still have been waiting.
        is_in_doubt = at - runs[0][0] > _AT_ONCE and any(at - each < _MAY_STILL_RUN for each, _ in runs[1:])
        return found._replace(probable=found.probable or is_in_doubt)

    def _trigger_of_run(
        self, raw: RawHistory, trigger: int, start: Micros, parent_id: str | None
    ) -> TriggerMark | None:
        made = made_at(parent_id or "")
        sql = "SELECT max(at) FROM contexts WHERE entity = ? AND at BETWEEN ? AND ? AND context_id = ?"
        at = self._storage.value(f"{sql} AND NOT is_borrowed", trigger, made or 0, start, parent_id)
        if since := at or made:
            rows = raw.rows(trigger, since, min(since + _AT_ONCE, start) + 1)
            return TriggerMark(Mark(*rows[0][:4])) if rows else None
        # With no parent to go by, it is the last change before the run.
        if (row := raw.latest(trigger, start)) and start - row.at <= DAY:
            return TriggerMark(Mark(*row[:4]), probable=start - row.at > _AT_ONCE)
        return None
