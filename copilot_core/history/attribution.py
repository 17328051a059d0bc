"""Works out why an entity changed, from contexts, automation runs and service calls.

A context alone misleads: a time-triggered automation has neither user nor parent, an entity keeps a
command's context for five seconds, and a slow device reports without it.
"""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copilot_core.history.causes import Causes
from copilot_core.history.commands import Command, command_behind, travel_direction
from copilot_core.history.contexts import Contexts
from copilot_core.history.effects import LONGEST_WAIT, TRANSITIONS, effect_of
from copilot_core.history.levels import REPORTING_DOMAINS, is_own_report
from copilot_core.history.model import UNKNOWN_CAUSE, Cause, CauseKind, Context
from copilot_core.history.states import HAS_VALUE, SELECT_ROWS, Row, has_value
from copilot_core.storage.database import Storage
from copilot_core.times import SECOND, Micros, Span

_ON_OFF_DOMAINS = frozenset({"light", "switch", "fan", "input_boolean", "humidifier", "siren", "remote"})
# These may report several states for one command, but none that it does not lead to.
_ORDERLY_DOMAINS = frozenset({"cover", "valve", "lock", "alarm_control_panel"})
_MOST_COMMANDS = 20
# Between two reports of a cover that is on its way.
_STILL_MOVING = 30 * SECOND
_WITH_VALUE = f"{SELECT_ROWS} WHERE entity = ?1 AND {HAS_VALUE}"


class Explanation(NamedTuple):
    cause: Cause
    # The context of the command behind it, which a late report does not bear.
    context_id: str | None = None


class _Run(NamedTuple):
    context_id: str
    at: Micros
    kind: CauseKind
    actor: int | None
    trigger_kind: str | None
    trigger: int | None


class Attribution:
    """For the changes of one batch, whose runs and calls it reads all at once."""

    def __init__(self, storage: Storage, context_ids: set[str], domains: Mapping[int, str], span: Span):
        self._storage, self._domains = storage, domains
        self._explained: dict[tuple[int, Micros], Explanation] = {}
        sql = "SELECT context_id, min(at) FROM json_each(?) CROSS JOIN calls ON context_id = value GROUP BY 1"
        self._first_calls: dict[str, Micros] = dict(storage.rows(sql, json.dumps(list(context_ids))))
        self._commands = self._read_commands(span[0] - LONGEST_WAIT, span[1])
        # A slow device's report is explained by the run behind the command.
        awaited = (command.context.id for commands in self._commands.values() for command in commands)
        sql = (
            "SELECT context_id, at, kind, nullif(entity, 0), trigger_kind, trigger "
            "FROM json_each(?) CROSS JOIN runs ON context_id = value ORDER BY at, kind, entity"
        )
        self._runs: dict[str, list[_Run]] = defaultdict(list)
        for run in map(_Run._make, storage.rows(sql, json.dumps(list({*context_ids, *awaited})))):
            self._runs[run.context_id].append(run)

    def explain(self, ref: int, row: Row, context: Context) -> Explanation:
        """For a row that is already stored. Each entity's rows must come in order."""
        if row.initial or not has_value(row.state):
            return Explanation(UNKNOWN_CAUSE)
        if self._domains[ref] in REPORTING_DOMAINS and self._is_own_report(ref, row):
            return Explanation(Cause("device"))
        commands = self._commands_before(ref, row, context)
        explained = self._inherited(ref, row, commands) or self._own(ref, row, context, commands)
        self._explained[ref, row.at] = explained
        return explained

    def _is_own_report(self, ref: int, row: Row) -> bool:
        return any(is_own_report(before, row) for before in self._latest(ref, row.at, 1))

    def _inherited(self, ref: int, row: Row, commands: Sequence[Command]) -> Explanation | None:
        """The end of a movement, such as `open` after `opening`, has the cause of its start."""
        if not (transitions := TRANSITIONS.get(self._domains[ref])):
            return None
        latest = self._latest(ref, row.at, 2)
        # A player that names its app while it buffers is still doing what it was told.
        while latest[1:] and latest[0].state in transitions and is_own_report(latest[1], latest[0]):
            latest = self._latest(ref, latest[0].at, 2)
        if not latest:
            return None
        last = latest[0]
        if (transition := transitions.get(str(last.state))) and row.at - last.at <= transition.longest:
            is_overruled = any(
                each.at > last.at and each.effect and each.effect.goals == (row.state,) for each in commands
            )
            goes_on = row.state in (last.state, transition.goal) or (
                row.state in transition.others and not is_overruled
            )
        else:
            way = travel_direction(last, row) if row.at - last.at <= _STILL_MOVING else None
            goes_on = way is not None and way == travel_direction(latest[-1], last)
        if not goes_on:
            return None
        return self._explained.get((ref, last.at)) or Explanation(
            Causes(self._storage).by_id(last.cause), Contexts(self._storage).of(ref, last.at)
        )

    def _own(self, ref: int, row: Row, context: Context, commands: Sequence[Command]) -> Explanation:
        earlier = self._rows_since(ref, commands[0].at, row.at) if commands else []
        behind = command_behind(row, context.id, commands, earlier)
        own = [command for command in commands if command.context.id == context.id]
        if own and behind not in own and self._is_unrequested(ref, row, own, earlier):
            # It only bears the context of a command just before it.
            return self._late(behind) if behind else Explanation(Cause("device", probable=True))
        if origin := self._origin(context, own[-1].at if own else row.at):
            return Explanation(origin, context.id)
        if self._first_calls.get(context.id, row.at + 1) <= row.at:
            # HomeKit and voice satellites call services without saying who asked.
            return Explanation(UNKNOWN_CAUSE)
        if behind:
            return self._late(behind)
        # A template or group takes the change of its source as parent, and so does an automation we missed.
        return Explanation(UNKNOWN_CAUSE if context.parent_id else Cause("device"))

    def _is_unrequested(self, ref: int, row: Row, own: Sequence[Command], earlier: Sequence[Row]) -> bool:
        if earlier and earlier[-1].state == row.state:
            return not any(command.may_have_set(earlier[-1], row) for command in own)
        if self._domains[ref] in _ORDERLY_DOMAINS:
            return not any(command.allows(row.state) for command in own)
        return self._domains[ref] in _ON_OFF_DOMAINS

    def _late(self, command: Command) -> Explanation:
        if command.effect and (origin := self._origin(command.context, command.at)):
            return Explanation(origin._replace(probable=True), command.context.id)
        return Explanation(UNKNOWN_CAUSE)

    def _origin(self, context: Context, at: Micros) -> Cause | None:
        runs = [run for run in self._runs.get(context.id, ()) if run.at <= at]
        if not runs:
            return Cause("user", user_id=context.user_id) if context.user_id else None
        # A script shares the context of its caller, who goes on once it has ended.
        via = next((run.actor for run in reversed(runs[1:]) if not self._has_ended(run, at)), None)
        first = runs[0]
        return Cause(first.kind, False, context.user_id, first.actor, via, first.trigger_kind, first.trigger)

    def _has_ended(self, script: _Run, at: Micros) -> bool:
        sql = "SELECT 1 FROM changes WHERE entity = ? AND at > ? AND at < ? AND state = 'off' LIMIT 1"
        return bool(self._storage.value(sql, script.actor, script.at, at))

    def _commands_before(self, ref: int, row: Row, context: Context) -> list[Command]:
        """Those that may still have an effect."""
        commands = self._commands.get(ref, ())
        end = bisect_right(commands, row.at, key=lambda command: command.at)
        latest = commands[max(end - _MOST_COMMANDS, 0) : end]
        return [each for each in latest if row.at <= each.expires_at or each.context.id == context.id]

    def _read_commands(self, start: Micros, end: Micros) -> dict[int, list[Command]]:
        sql = (
            "SELECT entity, at, service, state, levels, context_id, parent_id, user_id FROM json_each(?) "
            "CROSS JOIN calls ON entity = value AND at BETWEEN ? AND ? ORDER BY at, calls.id"
        )
        commands = defaultdict(list)
        rows = self._storage.rows(sql, json.dumps(list(self._domains)), start, end)
        for ref, at, service, state, levels, *context in rows:
            effect = effect_of(self._domains[ref], service, state, json.loads(levels) if levels else {})
            commands[ref].append(Command(Context(*context), at, effect))
        return dict(commands)

    def _rows_since(self, ref: int, start: Micros, end: Micros) -> list[Row]:
        """Those with a value, from the last one before `start`."""
        since = self._storage.rows(f"{_WITH_VALUE} AND at >= ?2 AND at < ?3 ORDER BY at", ref, start, end)
        return [*self._latest(ref, start, 1), *map(Row._make, since)]

    def _latest(self, ref: int, before: Micros, most: int) -> list[Row]:
        """Those with a value, newest first."""
        sql = f"{_WITH_VALUE} AND at < ?2 ORDER BY at DESC LIMIT ?3"
        return list(map(Row._make, self._storage.rows(sql, ref, before, most)))
