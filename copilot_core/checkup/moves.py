"""What was done to each device, and by whom."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from copilot_core.checkup.period import StudyPeriod
from copilot_core.habits.observations import Times
from copilot_core.habits.operated import is_operated
from copilot_core.history.levels import settings_in
from copilot_core.history.reader import VisibleCause
from copilot_core.history.states import PRESS_DOMAINS, TRANSITIONAL, Row, State, has_value
from copilot_core.home.model import Entity
from copilot_core.times import SECOND

_HEADED_FOR = {"opening": "open", "closing": "closed", "locking": "locked", "unlocking": "unlocked"}
_SETTINGS = ("temperature", "brightness", "current_position", "percentage", "volume_level")
_MACHINE_JITTER_SECONDS = 1.5
_MACHINE_SHARE = 0.8
_COUNTING_DOMAINS = frozenset({"counter", "input_number", "number"})
# These also change by themselves: a song ends, a lock falls shut.
_SELF_CHANGING_DOMAINS = frozenset({"media_player", "vacuum", "lawn_mower", "siren", "lock", "valve"})


class MoveCause(NamedTuple):
    # The automation, unless a person's press or call only passed through it.
    automation: int | None = None
    is_person: bool = False
    # Whether it may as well have been the device itself.
    is_wall_switch: bool = False
    trigger: int | None = None
    # Many remotes set an automation off by an event that names no entity.
    may_be_a_remote: bool = False


class Move(NamedTuple):
    """One change of a device's state or setting."""

    at: float
    # None for a change of state.
    setting: str | None
    before: State
    after: State
    cause: MoveCause

    @property
    def direction(self) -> str:
        if isinstance(self.before, str) or isinstance(self.after, str):
            return str(self.after)
        return "up" if self.after > self.before else "down"

    def reverses(self, earlier: "Move") -> bool:
        if self.setting != earlier.setting:
            return False
        if isinstance(self.after, str):
            return self.after in (earlier.before, "off")
        return self.direction != earlier.direction


def automated_devices(period: StudyPeriod) -> dict[int, list[Move]]:
    """By ref, the moves of each device that an automation has acted on since it was last edited."""
    history, found = period.history, {}
    edited_at, cause_of, role_of = cache(period.edited_at), cache(history.cause), cache(history.account_role)

    def is_outdated(move: Move) -> bool:
        return move.cause.automation is not None and move.at < edited_at(move.cause.automation)

    devices = [
        e for e in period.home.entities.values() if is_operated(e.entity_id) or e.domain in _COUNTING_DOMAINS
    ]
    for done, entity in enumerate(devices, 1):
        period.progress("Checking automations", done, len(devices))
        ref = period.home.refs[entity.entity_id]
        rows = history.rows(entity.entity_id, *period.history_span)
        causes = {
            key: MoveCause() if role_of(key) else _classify(period, entity, cause_of(key))
            for key in {row.cause for row in rows}
        }
        if any(cause.automation for cause in causes.values()):
            found[ref] = [
                move._replace(cause=MoveCause()) if is_outdated(move) else move
                for move in _moves(rows, causes)
            ]
    return found


def is_indirect_group(period: StudyPeriod, device: int, automation: int) -> bool:
    """Whether it is a group that the automation changes only by way of a member."""
    entity = period.entity(device)
    named = {used.entity_id for used in period.entity(automation).controls}
    return bool(entity.members) and entity.entity_id not in named


def is_machine_timed(delays: Times) -> bool:
    """Whether the delays are too uniform to come from a person."""
    return bool(np.mean(np.abs(delays - np.median(delays)) <= _MACHINE_JITTER_SECONDS) >= _MACHINE_SHARE)


def _classify(period: StudyPeriod, device: Entity, cause: VisibleCause) -> MoveCause:
    if cause.kind == "device":
        return MoveCause(is_person=device.domain not in _SELF_CHANGING_DOMAINS, is_wall_switch=True)
    actor, trigger = (period.home.refs.get(key or "") for key in (cause.entity_id, cause.trigger_entity_id))
    if cause.user_id or (trigger and period.entity(trigger).domain in PRESS_DOMAINS):
        return MoveCause(is_person=True)
    is_unnamed = trigger is None and cause.trigger_kind in ("event", "other")
    automation = actor if cause.kind == "automation" else None
    return MoveCause(automation, trigger=trigger, may_be_a_remote=is_unnamed)


def _moves(rows: Iterable[Row], causes: Mapping[int | None, MoveCause]) -> Iterator[Move]:
    """The changes of state or setting. A blind's arrival is dated at the command that started it."""
    state: State | None = None
    settings: dict[str, float] = {}
    under_way: Row | None = None
    for row in rows:
        if not has_value(row.state) or (under_way and row.state == under_way.state):
            continue
        is_moving = row.state in TRANSITIONAL
        if under_way and is_moving and (goal := _HEADED_FOR.get(str(under_way.state))):
            if state not in (None, goal):
                yield Move(under_way.at / SECOND, None, state or "", goal, causes[under_way.cause])
            state = goal
        if is_moving:
            under_way = row
            continue
        command, under_way = under_way or row, None
        earlier, settings = settings, settings_in(row.attributes)
        if state is not None and not row.initial:
            at, cause = command.at / SECOND, causes[command.cause]
            if row.state != state:
                yield Move(at, None, state, row.state, cause)
            elif name := _changed_setting(earlier, settings):
                yield Move(at, name, earlier[name], settings[name], cause)
        state = row.state


def _changed_setting(before: Mapping[str, float], after: Mapping[str, float]) -> str | None:
    shared = (name for name in _SETTINGS if name in before and name in after)
    return next((name for name in shared if before[name] != after[name]), None)
