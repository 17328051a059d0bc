"""Finds the change to an automation's own values that would have spared people the most undoing."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from copilot_core.automations.endings import Order
from copilot_core.automations.wiring import may_lead_to
from copilot_core.checkup.model import Undone
from copilot_core.habits.clock import seconds_to_nearest
from copilot_core.habits.model import Action
from copilot_core.habits.observations import Times
from copilot_core.habits.rules.model import States, done_states
from copilot_core.habits.rules.recording import RecordedStates, StateLog
from copilot_core.home.reader import Readers
from copilot_core.inputs import EntityId, Number

# A device has followed by then, and a replayed run this near is the recorded one.
_NEAR_SECONDS = 120
_FOLLOWED_SECONDS = 5
_LEAST_REPRODUCED_SHARE = 0.8
_LEAST_SPARED_SHARE = 0.5
# A larger change must do better than a smaller one by this share of the reversals.
_WORTH_MORE_SHARE = 0.05
_MARGIN_SECONDS = 3 * 3600


class Edit(Struct, frozen=True):
    """Where in the automation's configuration, and the new value as it is written."""

    path: tuple[int | str, ...]
    value: Any


class Variant(Struct, frozen=True):
    orders: tuple[Order, ...]
    # None for the automation as it is.
    change: Edit | None = None
    # A wait is in seconds, and a time in seconds after midnight.
    kind: Literal["wait", "above", "below", "time"] = "wait"
    before: Number = 0
    after: Number = 0
    entity_id: EntityId | None = None


class Advice(NamedTuple):
    variant: Variant
    reversals: int
    prevented: int
    lost: int


def variants_for(readers: Readers, found: Undone) -> list[Variant] | None:
    """None if Home Assistant does not reply. Call it outside any snapshot."""
    names = readers.home.entity_ids_by_ref
    start, end = _period(found)
    fields = {"entity_id": names[found.automation], "device": names[found.device], "start": start, "end": end}
    if (reply := readers.hooks.ask_ha("what_if", fields)) is None:
        return None
    try:
        return msgspec.convert(reply.get("variants"), list[Variant])
    except msgspec.ValidationError:
        return []


def best_advice(readers: Readers, found: Undone, variants: Sequence[Variant]) -> Advice | None:
    """None unless it replays as it ran, and a change does at least as well as a new condition."""
    device = readers.home.entity_ids_by_ref[found.device]
    log, done = RecordedStates(readers, *_period(found)).log(device), done_states(Action(device, found.state))
    ran = np.array([run.at for run in found.runs])

    def times_of(variant: Variant) -> Times:
        orders = (each for each in variant.orders if may_lead_to(device, [each.action], [found.state]))
        return np.sort([each.at for each in orders if ran[0] - _NEAR_SECONDS <= each.at])

    is_reproduced = (
        np.abs(seconds_to_nearest(ran, times_of(variants[0]))) <= _NEAR_SECONDS if variants else [0]
    )
    if np.mean(is_reproduced) < _LEAST_REPRODUCED_SHARE:
        return None
    reversals, best = len(found.delays), None
    for variant in variants[1:]:
        unwanted, lost = _judged(found, times_of(variant), log, done)
        advice = Advice(msgspec.structs.replace(variant, orders=()), reversals, reversals - unwanted, lost)
        to_beat = best.prevented - best.lost + _WORTH_MORE_SHARE * reversals if best else 0
        if advice.prevented >= _LEAST_SPARED_SHARE * reversals and advice.prevented - lost > to_beat:
            best = advice
    is_outdone = best and found.conditions and best.prevented - best.lost < found.prevented - found.lost
    return None if is_outdone else best


def _judged(found: Undone, times: Times, log: StateLog, done: States) -> tuple[int, int]:
    """How many orders people would not have wanted, and how many runs that they left alone have none."""
    is_against = ~log.is_in(done, times + _FOLLOWED_SECONDS)
    lost, endings = 0, np.append(log.times[~log.rows_in(done)], np.inf)
    for run in found.runs:
        until = run.action_at or endings[endings.searchsorted(run.at, "right")]
        is_meanwhile = (times >= run.at - _NEAR_SECONDS) & (times < until)
        is_against[is_meanwhile] = run.action_at is not None
        lost += run.action_at is None and not is_meanwhile.any()
    return int(is_against.sum()), lost


def _period(found: Undone) -> tuple[float, float]:
    return found.runs[0].at - _MARGIN_SECONDS, found.runs[-1].at + _MARGIN_SECONDS
