"""Works out why an entity changed, from contexts, automation runs and service calls.

A context alone misleads: a time-triggered automation has neither user nor parent, an entity keeps a
command's context for five seconds, and a slow device reports without it.
"""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from copilot_core.history.model import SECOND, UNKNOWN_CAUSE, Cause, CauseKind, Context, Span
from copilot_core.history.states import TRANSITIONAL, Row, State, has_value
from copilot_core.storage.database import Storage

_LATE_REPORT = 60 * SECOND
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


class _Run(NamedTuple):
    context_id: str
    at: int
    kind: CauseKind
    actor: int | None
    trigger_kind: str | None
    trigger: int | None


_COMMANDS = f"SELECT {', '.join(f'calls.{name}' for name in _Command._fields)}"
_DEVICE = Cause("device")


class Attribution:
    """For the changes of one batch, whose runs and calls it reads all at once."""

    def __init__(self, storage: Storage, context_ids: Collection[str], refs: Collection[int], span: Span):
        self._storage = storage
        self._by_context: dict[str, list[_Command]] = defaultdict(list)
        self._by_entity: dict[int, list[_Command]] = defaultdict(list)
        self._runs: dict[str, list[_Run]] = defaultdict(list)
        for command in self._commands("context_id = value", list(context_ids)):
            self._by_context[command.context_id].append(command)
        recent = (span[0] - _LATE_REPORT, span[1])
        for command in self._commands("entity = value AND at BETWEEN ? AND ?", list(refs), *recent):
            self._by_entity[command.entity].append(command)
        # A slow device's report is explained by the run behind the command.
        awaited = (command.context_id for commands in self._by_entity.values() for command in commands)
        sql = (
            "SELECT context_id, at, kind, nullif(entity, 0), trigger_kind, trigger "
            "FROM json_each(?) CROSS JOIN runs ON context_id = value ORDER BY at, kind, entity"
        )
        for run in map(_Run._make, storage.rows(sql, json.dumps(list({*context_ids, *awaited})))):
            self._runs[run.context_id].append(run)

    def explain(self, ref: int, domain: str, row: Row, context: Context) -> Cause:
        """The cause of a row that is already stored."""
        if row.initial or not has_value(row.state):
            return UNKNOWN_CAUSE
        commands = [command for command in self._by_context.get(context.id, ()) if command.at <= row.at]
        if commands and self._overrides_command(ref, domain, row, commands):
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
        return UNKNOWN_CAUSE if context.parent_id else _DEVICE

    def _origin(self, context: Context, at: int) -> Cause | None:
        runs = [run for run in self._runs.get(context.id, ()) if run.at <= at]
        if not runs:
            return Cause("user", user_id=context.user_id) if context.user_id else None
        first, via = runs[0], runs[-1].actor if len(runs) > 1 else None
        return Cause(first.kind, False, context.user_id, first.actor, via, first.trigger_kind, first.trigger)

    def _overrides_command(self, ref: int, domain: str, row: Row, commands: Sequence[_Command]) -> bool:
        """Whether the change only inherited a command's context: a wall switch pressed just after it."""
        own = [command for command in commands if command.entity == ref]
        if not own or domain not in _ON_OFF_DOMAINS:
            return False
        is_unasked = all(command.asks_for(domain, row.state) is False for command in own)
        # Each command explains one change; any further one came from elsewhere.
        if is_unasked or self._changes_between(ref, own[0].at, row.at) >= len(own):
            return self._state_before(ref, row.at) != row.state
        return False

    def _awaited_command(self, ref: int, domain: str, row: Row) -> _Command | None:
        commands = self._by_entity.get(ref, ())
        if not (earlier := bisect_right(commands, row.at, key=lambda command: command.at)):
            return None
        command = commands[earlier - 1]
        if command.at < row.at - _LATE_REPORT or self._changes_between(ref, command.at, row.at):
            return None
        fits = command.asks_for(domain, row.state)
        if fits is None:
            only_setting_changed = self._state_before(ref, row.at) == row.state
            fits = only_setting_changed if ".set_" in command.service else command.service.endswith(".toggle")
        return command if fits else None

    def _commands(self, on: str, values: Sequence[str | int], *parameters: int) -> list[_Command]:
        sql = f"{_COMMANDS} FROM json_each(?) CROSS JOIN calls ON {on} ORDER BY at, calls.id"
        return list(map(_Command._make, self._storage.rows(sql, json.dumps(values), *parameters)))

    def _state_before(self, ref: int, at: int) -> State | None:
        sql = "SELECT state FROM changes WHERE entity = ? AND at < ? ORDER BY at DESC LIMIT 1"
        state: State | None = self._storage.value(sql, ref, at)
        return state

    def _changes_between(self, ref: int, start: int, end: int) -> int:
        sql = "SELECT state FROM changes WHERE entity = ? AND at >= ? AND at < ? ORDER BY at"
        if not (states := self._storage.rows(sql, ref, start, end)):
            return 0
        count, previous = 0, self._state_before(ref, start)
        for (state,) in states:
            if has_value(state) and state not in TRANSITIONAL and state != previous:
                count, previous = count + 1, state
        return count
