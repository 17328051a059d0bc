"""Matches the changes of one entity with the commands that it was given."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from copilot_core.history.effects import LATE_REPORT, CallEffect
from copilot_core.history.levels import settings_in
from copilot_core.history.model import Context
from copilot_core.history.states import TRANSITIONAL, Row, State
from copilot_core.times import MILLISECOND, Micros

# A group, or `homeassistant.toggle`, passes a command on within this time.
_PASSED_ON = 100 * MILLISECOND
# Devices round a level to their own steps.
_ROUNDING = 3


class Command(NamedTuple):
    context: Context
    at: Micros
    # None where the service is not one of Home Assistant's own.
    effect: CallEffect | None

    def allows(self, state: State) -> bool:
        return self.effect is None or self.effect.allows(state)

    def is_in_time(self, row: Row) -> bool:
        patience = self.effect.patience if self.effect else LATE_REPORT
        # Even a long movement reports its start soon.
        return row.at - self.at <= (min(patience, LATE_REPORT) if row.state in TRANSITIONAL else patience)

    @property
    def expires_at(self) -> Micros:
        """No change after this time is put down to it."""
        effect = self.effect or CallEffect()
        return self.at + max(effect.patience, effect.level_patience + effect.fade)

    def may_have_set(self, before: Row, row: Row) -> bool:
        """False if it touches no state or level, or if its level went the other way than it asked."""
        if not self.effect or not (level := self.effect.level):
            return self.effect != CallEffect()
        was, now = (settings_in(each.attributes).get(level.name) for each in (before, row))
        if was is None or now is None or self.is_reached_in(row):
            return True
        return now == was or (now - was) * (level.value - was) > 0

    def is_reached_in(self, row: Row) -> bool:
        level = self.effect.level if self.effect else None
        now = settings_in(row.attributes).get(level.name) if level else None
        return level is not None and now is not None and abs(now - level.value) <= _ROUNDING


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


def travel_direction(before: Row, row: Row) -> str | None:
    """Which way a cover or valve went, for those that report only their position."""
    was, now = _position(before), _position(row)
    if was is None or now is None or was == now:
        return None
    return "opening" if now > was else "closing"


def _position(row: Row) -> float | None:
    return 0 if row.state == "closed" else settings_in(row.attributes).get("current_position")


def _unanswered(commands: Sequence[Command], rows: Iterable[Row]) -> list[Command]:
    """Each command explains one change, and is void once somebody else has stepped in."""
    waiting = list(commands)
    for before, row in pairwise(rows):
        if row.state == before.state:
            continue
        given = [command for command in waiting if command.at <= row.at]
        answered = _answered(row.state, given)
        done = [each for each in answered if not each.effect or each.effect.ends_in(row.state)]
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
        is_a_toggle = command.effect is not None and command.effect.goals is None
        is_another = is_a_toggle and command.effect == first.effect and command.at - first.at > _PASSED_ON
        return command.allows(state) and not is_another

    return list(takewhile(repeats, waiting[start:]))


def _behind_a_setting(row: Row, commands: Sequence[Command], earlier: Sequence[Row]) -> Command | None:
    way = travel_direction(earlier[-1], row)
    for command in reversed(commands):
        effect = command.effect
        since = [(before, each) for before, each in pairwise(earlier) if each.at >= command.at]
        if not command.may_have_set(earlier[-1], row):
            continue
        if effect and row.at - command.at <= effect.fade:
            return command
        if effect and (not effect.adjusts or (way and effect.steps and way not in effect.steps)):
            continue
        # A lamp may come on at its old brightness, and report the new one later.
        if command.is_reached_in(row) and not any(command.is_reached_in(each) for _, each in since):
            return command
        is_spent = any(
            settings_in(each.attributes) != settings_in(before.attributes) for before, each in since
        )
        return None if is_spent else command
    return None
