"""Matches the changes of one entity with the commands that it was given."""

import json
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from copilot_core.history.model import Context
from copilot_core.history.outcomes import LATE_REPORT, Outcome
from copilot_core.history.states import TRANSITIONAL, Row, State
from copilot_core.times import MILLISECOND, Micros

# A group, or `homeassistant.toggle`, passes a command on within this time.
_PASSED_ON = 100 * MILLISECOND


class Command(NamedTuple):
    context: Context
    at: Micros
    # None where the service is not one of Home Assistant's own.
    outcome: Outcome | None

    def allows(self, state: State) -> bool:
        return self.outcome is None or self.outcome.allows(state)

    def is_in_time(self, row: Row) -> bool:
        patience = self.outcome.patience if self.outcome else LATE_REPORT
        # However long the way, its beginning is reported soon.
        return row.at - self.at <= (min(patience, LATE_REPORT) if row.state in TRANSITIONAL else patience)

    @property
    def lapses(self) -> Micros:
        """After this time it explains nothing."""
        outcome = self.outcome or Outcome()
        return self.at + max(outcome.patience, LATE_REPORT + outcome.fade)


def command_behind(
    row: Row, context_id: str, commands: Sequence[Command], earlier: Sequence[Row]
) -> Command | None:
    """`earlier` are the rows with a value before this one, from the last before the first command."""
    if earlier and earlier[-1].state == row.state:
        return _behind_a_setting(row, commands, earlier)
    fitting = [
        command
        for command in _answered(row.state, _unanswered(commands, earlier))
        if command.context.id == context_id or command.is_in_time(row)
    ]
    return fitting[-1] if fitting else None


def heading(before: Row, row: Row) -> str | None:
    """Which way a cover or valve went, for those that report only their position."""
    was, now = _position(before), _position(row)
    if was is None or now is None or was == now:
        return None
    return "opening" if now > was else "closing"


def _position(row: Row) -> float | None:
    return 0 if row.state == "closed" else json.loads(row.attributes or "{}").get("current_position")


def _unanswered(commands: Sequence[Command], rows: Iterable[Row]) -> list[Command]:
    """Each command explains one change, and is void once somebody else has stepped in."""
    waiting = list(commands)
    for before, row in pairwise(rows):
        if row.state == before.state:
            continue
        given = [command for command in waiting if command.at <= row.at]
        answered = _answered(row.state, given)
        done = [each for each in answered if not each.outcome or each.outcome.ends_in(row.state)]
        if done:
            del waiting[: given.index(done[-1]) + 1]
        elif not answered:
            del waiting[: len(given)]
    return waiting


def _answered(state: State, waiting: Sequence[Command]) -> list[Command]:
    """The first command that leads to this state, and those after it that only repeat it."""
    start = next((index for index, command in enumerate(waiting) if command.allows(state)), None)
    if start is None:
        return []
    first = waiting[start]

    def repeats(command: Command) -> bool:
        # A second toggle asks for a second change.
        is_a_toggle = command.outcome is not None and command.outcome.goals is None
        is_another = is_a_toggle and command.outcome == first.outcome and command.at - first.at > _PASSED_ON
        return command.allows(state) and not is_another

    return list(takewhile(repeats, waiting[start:]))


def _behind_a_setting(row: Row, commands: Sequence[Command], earlier: Sequence[Row]) -> Command | None:
    way = heading(earlier[-1], row)
    for command in reversed(commands):
        outcome = command.outcome
        since = [(before, each) for before, each in pairwise(earlier) if each.at >= command.at]
        if outcome and row.at - command.at <= outcome.fade:
            return command
        if outcome and (not outcome.adjusts or (way and outcome.steps and way not in outcome.steps)):
            continue
        is_spent = any(each.attributes != before.attributes for before, each in since)
        return None if is_spent else command
    return None
