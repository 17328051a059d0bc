"""Finds the automations that people keep reversing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from copilot_core.checkup.model import Undone
from copilot_core.checkup.moves import Move, is_indirect_group, is_machine_timed
from copilot_core.checkup.period import StudyPeriod
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.conditions import choose_conditions
from copilot_core.habits.mining.likelihood import contrast
from copilot_core.habits.model import renamed, stored_names
from copilot_core.habits.preferences import REVERSAL_SECONDS
from copilot_core.habits.replay import Chances
from copilot_core.things.household import shows_presence
from copilot_core.times import DAY_SECONDS, MINUTE_SECONDS

_FEWEST_REVERSALS = 4
_FEWEST_DAYS = 3
# Whoever tries out a new automation resets the lamp a few times, but not this often.
_REVERSALS_THAT_NEED_NO_DAYS = 8
_LEAST_SHARE = 0.25
# Someone who walks in and later switches the light off has used it, not undone it.
_SHORTEST_VISIT_SECONDS = MINUTE_SECONDS
_FEWEST_MOVES_BY_HAND = 8
_NEEDED_NATS = 3.0
# People close these after passing through, which is no reversal.
_PASSAGE_CLASSES = frozenset({"garage", "gate", "door"})


def find_undone(period: StudyPeriod, devices: Mapping[int, Sequence[Move]]) -> Iterator[Undone]:
    """One finding for each automation, about the device that shows it best."""
    by_automation: dict[int, list[Undone]] = defaultdict(list)
    for ref, moves in devices.items():
        acts: dict[tuple[int | None, str | None, str], list[int]] = defaultdict(list)
        for index, move in enumerate(moves):
            if move.cause.automation or move.cause.is_person:
                acts[move.cause.automation, move.setting, move.direction].append(index)
        for (automation, setting, direction), indexes in acts.items():
            if not automation or is_indirect_group(period, ref, automation):
                continue
            by_hand = acts.get((None, setting, direction), [])
            if found := _judge(period, automation, ref, moves, indexes, by_hand):
                by_automation[automation].append(found)
    for findings in by_automation.values():
        findings.sort(key=lambda each: (each.weight, not period.entity(each.device).members), reverse=True)
        yield replace(findings[0], others=tuple(findings[1:]))


def _judge(
    period: StudyPeriod,
    automation: int,
    ref: int,
    moves: Sequence[Move],
    acts: Sequence[int],
    by_hand: Sequence[int],
) -> Undone | None:
    device, first = period.entity(ref), moves[acts[0]]
    if first.after == "unlocked" or (first.after == "open" and device.device_class in _PASSAGE_CLASSES):
        return None
    window = _SHORTEST_VISIT_SECONDS if _turns_on_for_presence(period, moves[acts[-1]]) else REVERSAL_SECONDS
    chances = _reversals(moves, acts, window)
    if chances.hits < _FEWEST_REVERSALS:
        return None
    reversed_at = chances.action_at[chances.hit]
    days = len(np.unique(reversed_at // DAY_SECONDS))
    if chances.hits < _REVERSALS_THAT_NEED_NO_DAYS and days < _FEWEST_DAYS:
        return None
    if period.is_long_ago(ref, reversed_at[-1]):
        return None

    replayer = period.replayer_for(device.area_id)
    tracks = ConditionPool(replayer.observations, ()).around([device.entity_id])
    conditions = choose_conditions(replayer, chances, tracks).conditions
    unwanted = chances.where(replayer.holds(conditions, chances.at, chances.read_at))
    if unwanted.confidence < _LEAST_SHARE or period.is_over(ref, reversed_at[-1], unwanted.hit):
        return None
    # A pantry light is off again within a minute, whoever switched it on.
    usual = _reversals(moves, by_hand, window)
    if len(usual) >= _FEWEST_MOVES_BY_HAND and (
        contrast(unwanted.hits, len(unwanted), usual.hits, len(usual)) < _NEEDED_NATS
    ):
        return None
    names = stored_names(period.home.refs)
    return Undone(
        automation,
        ref,
        first.direction,
        first.setting,
        tuple(chances.examples()),
        tuple(renamed(condition, names.__getitem__) for condition in conditions),
        unwanted.hits,
        len(unwanted) - unwanted.hits,
    )


def _turns_on_for_presence(period: StudyPeriod, move: Move) -> bool:
    trigger = period.entity(move.cause.trigger) if move.cause.trigger else None
    is_presence = trigger is not None and shows_presence(trigger.entity_id, trigger.device_class)
    return move.after == "on" and (is_presence or move.cause.may_be_a_remote)


def _reversals(moves: Sequence[Move], acts: Sequence[int], window: float) -> Chances:
    """Those moves as chances, of which a reversal by a person makes a hit."""
    at = np.array([moves[index].at for index in acts])
    action_at, at_the_wall = np.full(len(acts), np.nan), np.zeros(len(acts), np.bool_)
    for number, index in enumerate(acts):
        act = moves[index]
        for later in map(moves.__getitem__, range(index + 1, len(moves))):
            if later.at - act.at > window:
                break
            # Dimming a lamp may come before switching it off.
            if later.setting == act.setting or later.setting is None:
                if later.cause.is_person and later.reverses(act):
                    action_at[number], at_the_wall[number] = later.at, later.cause.is_wall_switch
                break
    # A device's own timer is recorded like a press of its switch, but always has the same delay.
    if at_the_wall.sum() >= _FEWEST_REVERSALS and is_machine_timed((action_at - at)[at_the_wall]):
        action_at[at_the_wall] = np.nan
    return Chances(at, at, action_at)
