"""Finds the condition that separates hits from misses, if one does so clearly enough."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.habits.mining.candidate import LEAST_CONFIDENCE
from copilot_core.habits.mining.condition_pool import AnyTrack
from copilot_core.habits.mining.likelihood import contrast, lower_bound
from copilot_core.habits.mining.splits import Splits, by_number, by_state, by_time, by_weekday
from copilot_core.habits.model import Condition, WeekdayCondition
from copilot_core.habits.observations import StateTrack
from copilot_core.habits.replay import Chances, Replayer

_NEEDED_NATS = 4.0
_NEEDED_FOR_A_SECOND = 8.0
# Real conditions mostly switch a habit off. One that only weakens it is more often luck, and needs more.
_SWITCHED_OFF_SHARE = 1 / 3
_EXTRA_FOR_WEAKENING = 3.0
# Where two conditions are needed together, the first alone leaves most chances misses.
_LEAST_HALFWAY_CONFIDENCE = 0.15
_LEAST_GAIN = 0.07
_FEWEST_HITS = 4
_MOST_TRIED = 4
_KINDS_OF_CONDITION = 4


@dataclass(frozen=True)
class ChosenConditions:
    conditions: tuple[Condition, ...] = ()
    # Nats that trying so many conditions may have won by luck.
    cost: float = 0.0


def choose_conditions(
    replayer: Replayer, chances: Chances, tracks: Sequence[tuple[AnyTrack, float]], *, by_clock: bool = True
) -> ChosenConditions:
    """Up to two conditions under which the chances are hits clearly more often than otherwise."""
    first = _best(replayer, chances, tracks, by_clock, _NEEDED_NATS, LEAST_CONFIDENCE)
    stands_alone = bool(first.conditions)
    if not stands_alone and chances.confidence < LEAST_CONFIDENCE:
        first = _best(replayer, chances, tracks, by_clock, _NEEDED_FOR_A_SECOND, _LEAST_HALFWAY_CONFIDENCE)
    if not first.conditions:
        return first
    inside = chances.where(replayer.holds(first.conditions, chances.at, chances.read_at))
    used = getattr(first.conditions[0], "entity_id", None)
    others = [(track, cost) for track, cost in tracks if track.entity_id != used]
    second = _best(replayer, inside, others, by_clock, _NEEDED_FOR_A_SECOND, LEAST_CONFIDENCE)
    if not second.conditions or (used is None and type(second.conditions[0]) is type(first.conditions[0])):
        return first if stands_alone else ChosenConditions()
    return ChosenConditions(first.conditions + second.conditions, first.cost + second.cost)


def _best(
    replayer: Replayer,
    chances: Chances,
    tracks: Sequence[tuple[AnyTrack, float]],
    by_clock: bool,
    needed: float,
    least_confidence: float,
) -> ChosenConditions:
    total, hits = len(chances), chances.hits
    if hits < _FEWEST_HITS or chances.confidence > 1 - _LEAST_GAIN:
        return ChosenConditions()
    families = [splits for splits in _families(replayer, chances, tracks, by_clock) if len(splits.hits)]
    inside_hits = np.concatenate([splits.hits for splits in families])
    inside = np.concatenate([splits.chances for splits in families])
    usable = (
        (inside_hits >= _FEWEST_HITS)
        & (inside_hits >= (chances.confidence + _LEAST_GAIN) * inside)
        & (inside_hits >= least_confidence * inside)
        # A habit that holds on both sides needs no condition.
        & (hits - inside_hits < LEAST_CONFIDENCE * (total - inside))
    )
    usable[usable] = lower_bound(inside_hits[usable], inside[usable], z=1.0) >= least_confidence
    if not usable.any():
        return ChosenConditions()
    evidence = np.zeros(len(inside))
    evidence[usable] = contrast(
        inside_hits[usable], inside[usable], hits - inside_hits[usable], total - inside[usable]
    )
    parts = np.split(evidence, np.cumsum([len(splits.hits) for splits in families])[:-1])
    ranked = sorted(zip(families, parts, strict=True), key=lambda pair: pair[0].cost - pair[1].max())
    for splits, part in ranked[:_MOST_TRIED]:
        if part.max() - splits.cost < needed:
            break
        condition = splits.condition(int(part.argmax()))
        held = replayer.holds([condition], chances.at, chances.read_at)
        weakens = chances.hit[~held].mean() > _SWITCHED_OFF_SHARE * chances.hit[held].mean()
        cost = splits.cost + weakens * _EXTRA_FOR_WEAKENING
        lasting = isinstance(condition, WeekdayCondition) or part.max() > _evidence_of_a_trend(chances) + 1e-6
        if lasting and part.max() / _dispersion(replayer, chances, held) - cost >= needed:
            return ChosenConditions((condition,), splits.cost + math.log(_KINDS_OF_CONDITION))
    return ChosenConditions()


def _families(
    replayer: Replayer, chances: Chances, tracks: Sequence[tuple[AnyTrack, float]], by_clock: bool
) -> Iterator[Splits]:
    hit = chances.hit
    yield from by_weekday(replayer.clock.weekday(chances.at), hit)
    if by_clock:
        yield by_time(replayer.clock.time_of_day(chances.at), hit)
    for track, cost in tracks:
        if isinstance(track, StateTrack):
            yield by_state(track, replayer.codes_before(track.entity_id, chances.read_at), hit, cost)
        else:
            yield by_number(track, replayer.values_before(track.entity_id, chances.read_at), hit, cost)


def _evidence_of_a_trend(chances: Chances) -> float:
    """The evidence of a mere split into early and late, which a reading that follows the season can mimic."""
    early_hits, early = chances.hit.cumsum(), np.arange(1, len(chances) + 1)
    late_hits, late = chances.hits - early_hits, len(chances) - early
    return float(
        (contrast(early_hits, early, late_hits, late) + contrast(late_hits, late, early_hits, early)).max()
    )


def _dispersion(replayer: Replayer, chances: Chances, held: Bools) -> float:
    """By how much the chances of one day, being alike, overstate the evidence."""
    hit = chances.hit
    rates = np.where(held, hit[held].mean(), hit[~held].mean())
    variance = float((rates * (1 - rates)).sum())
    days = replayer.clock.day(chances.at)
    residuals = np.bincount(2 * (days - days.min()) + held, weights=hit - rates)
    return 1.0 if math.isclose(variance, 0) else max(1.0, float(residuals @ residuals) / variance)
