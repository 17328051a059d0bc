"""Works out why an entity changed, from contexts, automation runs and service calls.

A context alone misleads: a time-triggered automation has neither user nor parent, an entity keeps a
command's context for five seconds, and a slow device reports without it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from copilot_core.history.model import SECOND, UNKNOWN_CAUSE, Call, Cause, Context, Run
from copilot_core.history.states import TRANSITIONAL, Row, State, has_value
from copilot_core.storage.database import Storage

_LATE_REPORT = 60 * SECOND
_CALLS_KEPT = 20_000
_ON_OFF_DOMAINS = frozenset({"light", "switch", "fan", "input_boolean", "humidifier", "siren", "remote"})
_OPENED, _CLOSED = ("open", "opening"), ("closed", "closing")
_RESULTS = {
    "turn_off": ("off", "standby"),
    "open_cover": _OPENED,
    "open_valve": _OPENED,
    "close_cover": _CLOSED,
    "close_valve": _CLOSED,
    "set_cover_position": _OPENED + _CLOSED,
    "lock": ("locked", "locking"),
    "unlock": ("unlocked", "unlocking"),
    "media_play": ("playing", "buffering"),
    "play_media": ("playing", "buffering"),
    "media_pause": ("paused",),
    "media_stop": ("idle",),
    "start": ("cleaning", "mowing"),
    "return_to_base": ("returning", "docked"),
}


class _Command(NamedTuple):
    context_id: str
    parent_id: str | None
    user_id: str | None
    at: int
    entity: int
    service: str
    state: str | None

    def asks_for(self, domain: str, state: State) -> bool | None:
        """None where the service does not say what state it leads to."""
        action = self.service.partition(".")[2]
        if self.state is not None:
            return state == self.state
        if action == "turn_on":
            return state == "on" if domain in _ON_OFF_DOMAINS else state != "off"
        return state in _RESULTS[action] if action in _RESULTS else None


_COMMANDS = f"SELECT {', '.join(_Command._fields)} FROM calls"


class Causes:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def record(self, runs: Sequence[Run], calls: Sequence[Call], ref_of: Callable[[str | None], int]) -> None:
        """`ref_of` gives 0 for an entity that may not be stored."""
        with self._storage.write() as db:
            db.conn.executemany(
                "INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, nullif(?, 0))",
                [
                    (
                        r.context.id,
                        r.at,
                        ref_of(r.entity_id),
                        r.kind,
                        r.trigger_kind,
                        ref_of(r.trigger_entity_id),
                    )
                    for r in runs
                ],
            )
            if calls:
                db.execute("DELETE FROM calls WHERE id <= (SELECT max(id) FROM calls) - ?", [_CALLS_KEPT])
            db.conn.executemany(
                f"INSERT OR IGNORE INTO calls ({', '.join(_Command._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                [
                    # A script's service is its entity id, which must not outlive the entity.
                    (*call.context, call.at, ref, _anonymous(call.service), call.state)
                    for call in calls
                    for ref in {ref_of(entity_id) for entity_id in call.entity_ids} or {0}
                ],
            )

    def explain(self, ref: int, domain: str, row: Row, context: Context) -> Cause:
        """The cause of a row that is already stored."""
        if row.initial or not has_value(row.state):
            return UNKNOWN_CAUSE
        commands = self._commands("context_id = ? AND at <= ?", context.id, row.at)
        if self._overrides_command(ref, domain, row, commands):
            return Cause("device", probable=True)
        if origin := self._origin(context, row.at):
            return origin
        if commands:
            # HomeKit and voice satellites call services without saying who asked.
            return UNKNOWN_CAUSE
        if late := self._awaited_command(ref, domain, row):
            origin = self._origin(Context(late.context_id, late.parent_id, late.user_id), row.at)
            return origin._replace(probable=True) if origin else UNKNOWN_CAUSE
        # A template or group takes the change of its source as parent, and so does an automation we missed.
        return UNKNOWN_CAUSE if context.parent_id else Cause("device")

    def id_of(self, cause: Cause) -> int | None:
        if cause.kind == "unknown":
            return None
        same = " AND ".join(f"{name} IS ?" for name in Cause._fields)
        if known := self._storage.value(f"SELECT id FROM causes WHERE {same}", *cause):
            return int(known)
        with self._storage.write() as db:
            return db.execute("INSERT INTO causes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", cause).lastrowid

    def by_id(self, cause_id: int | None) -> Cause:
        rows = self._storage.rows(f"SELECT {', '.join(Cause._fields)} FROM causes WHERE id = ?", cause_id)
        return Cause(rows[0][0], bool(rows[0][1]), *rows[0][2:]) if rows else UNKNOWN_CAUSE

    def rename(self, old: int, new: int | None) -> None:
        """Point every mention of an entity at another one, or at none."""
        with self._storage.write() as db:
            for table, column in (
                ("causes", "actor"),
                ("causes", "via"),
                ("causes", "trigger"),
                ("runs", "trigger"),
            ):
                db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", [new, old])
            for table in ("runs", "calls"):
                if new is not None:
                    db.execute(f"UPDATE OR IGNORE {table} SET entity = ? WHERE entity = ?", [new, old])
                db.execute(f"DELETE FROM {table} WHERE entity = ?", [old])

    def forget_user(self, user_id: str) -> None:
        with self._storage.write() as db:
            for table in ("causes", "calls"):
                db.execute(f"UPDATE {table} SET user_id = NULL WHERE user_id = ?", [user_id])

    def _origin(self, context: Context, at: int) -> Cause | None:
        runs = self._storage.rows(
            "SELECT kind, nullif(entity, 0), trigger_kind, trigger FROM runs "
            "WHERE context_id = ? AND at <= ? ORDER BY at, kind",
            context.id,
            at,
        )
        if not runs:
            return Cause("user", user_id=context.user_id) if context.user_id else None
        kind, actor, trigger_kind, trigger = runs[0]
        via = runs[-1][1] if len(runs) > 1 else None
        return Cause(kind, False, context.user_id, actor, via, trigger_kind, trigger)

    def _overrides_command(self, ref: int, domain: str, row: Row, commands: Sequence[_Command]) -> bool:
        """Whether the change only inherited a command's context: a wall switch pressed just after it."""
        own = [command for command in commands if command.entity == ref]
        if not own or domain not in _ON_OFF_DOMAINS or self._state_before(ref, row.at) == row.state:
            return False
        answers = [command.asks_for(domain, row.state) for command in own]
        if not any(answer is not False for answer in answers):
            return True
        # Each command explains one change; any further one came from elsewhere.
        return self._changes_between(ref, own[0].at, row.at) >= len(own)

    def _awaited_command(self, ref: int, domain: str, row: Row) -> _Command | None:
        recent = self._commands("entity = ? AND at BETWEEN ? AND ?", ref, row.at - _LATE_REPORT, row.at)
        if not recent or self._changes_between(ref, recent[-1].at, row.at):
            return None
        command = recent[-1]
        fits = command.asks_for(domain, row.state)
        if fits is None:
            only_setting_changed = self._state_before(ref, row.at) == row.state
            fits = only_setting_changed if ".set_" in command.service else command.service.endswith(".toggle")
        return command if fits else None

    def _commands(self, where: str, *parameters: object) -> list[_Command]:
        return [
            _Command(*row)
            for row in self._storage.rows(f"{_COMMANDS} WHERE {where} ORDER BY at", *parameters)
        ]

    def _state_before(self, ref: int, at: int) -> State | None:
        sql = "SELECT state FROM changes WHERE entity = ? AND at < ? ORDER BY at DESC LIMIT 1"
        state: State | None = self._storage.value(sql, ref, at)
        return state

    def _changes_between(self, ref: int, start: int, end: int) -> int:
        sql = "SELECT state FROM changes WHERE entity = ? AND at >= ? AND at < ? ORDER BY at"
        count, previous = 0, self._state_before(ref, start)
        for (state,) in self._storage.rows(sql, ref, start, end):
            if has_value(state) and state not in TRANSITIONAL and state != previous:
                count, previous = count + 1, state
        return count


def _anonymous(service: str) -> str:
    domain = service.partition(".")[0]
    return f"{domain}.call" if domain in ("script", "notify", "rest_command", "shell_command") else service
