"""Finds automations that work against each other, or set each other off."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from copilot_core.checkup.model import Conflict
from copilot_core.checkup.moves import Move, is_indirect_group, is_machine_timed
from copilot_core.checkup.period import StudyPeriod
from copilot_core.habits.model import Example

_CLASH_SECONDS = 30
_FEWEST_CLASHES = 3
# A timer that runs out just as someone walks in is chance.
_LEAST_CLASH_SHARE = 0.2
_LONGEST_HOP_SECONDS = 60
# Two automations that keep two switches in step go round once, and then find nothing left to change.
_ROUNDS_OF_A_LOOP = 2
_LONGEST_LOOP = 4


class _Step(NamedTuple):
    automation: int
    device: int


def find_conflicts(period: StudyPeriod, devices: Mapping[int, Sequence[Move]]) -> Iterator[Conflict]:
    """One finding for each set of automations."""
    found: dict[frozenset[int], Conflict] = {}
    for conflict in sorted((*_loops(period, devices), *_opposed(period, devices)), key=lambda c: -c.weight):
        if not any(known >= set(conflict.automations) for known in found):
            found[frozenset(conflict.automations)] = conflict
    yield from found.values()


def _opposed(period: StudyPeriod, devices: Mapping[int, Sequence[Move]]) -> Iterator[Conflict]:
    for ref, moves in devices.items():
        acts: dict[int | None, list[float]] = defaultdict(list)
        for move in moves:
            acts[move.cause.automation].append(move.at)
        remotes = {move.cause.automation for move in moves if move.cause.may_be_a_remote}
        for pair, clashes in _clashes(period, ref, moves).items():
            chances = min(len(acts[automation]) for automation in pair)
            if len(clashes) < max(_FEWEST_CLASHES, _LEAST_CLASH_SHARE * chances):
                continue
            delays = np.array([(clash.action_at or clash.at) - clash.at for clash in clashes])
            if remotes.intersection(pair) and not is_machine_timed(delays):
                continue
            since_first = [at for at in acts[pair[0]] if at >= clashes[0].at]
            faulty = np.isin(since_first, [clash.at for clash in clashes])
            is_real = not any(is_indirect_group(period, ref, automation) for automation in pair)
            if is_real and not period.is_over(ref, clashes[-1].at, faulty):
                yield Conflict("opposed", pair, (ref,), tuple(clashes))


def _clashes(period: StudyPeriod, device: int, moves: Sequence[Move]) -> dict[tuple[int, int], list[Example]]:
    clashes = defaultdict(list)
    for first, then in pairwise(moves):
        one, other = first.cause.automation, then.cause.automation
        if not one or not other or one == other or then.at - first.at > _CLASH_SECONDS:
            continue
        if then.reverses(first) and not _is_on_off_pair(period, device, first, then):
            clashes[one, other].append(Example(first.at, then.at))
    return clashes


def _is_on_off_pair(period: StudyPeriod, device: int, first: Move, then: Move) -> bool:
    """Whether both follow one thing that has changed again, as a cupboard's light follows its door."""

    def followed(move: Move) -> set[int]:
        if move.cause.trigger:
            return {move.cause.trigger}
        refs, reads = period.home.refs, period.entity(move.cause.automation or 0).reads
        return {refs[used.entity_id] for used in reads if used.entity_id in refs}

    return any(
        period.reports.has_changed(ref, period.entity(ref).domain, first.at, then.at)
        for ref in (followed(first) & followed(then)) - {device}
    )


def _loops(period: StudyPeriod, devices: Mapping[int, Sequence[Move]]) -> Iterator[Conflict]:
    """Follows each automated move back to the one that set it off."""
    times = {ref: [move.at for move in moves] for ref, moves in devices.items()}
    in_order = sorted(
        (m.at, ref, i) for ref, moves in devices.items() for i, m in enumerate(moves) if m.cause.automation
    )
    # For each move, when its chain began and the chain's latest steps.
    chains: dict[tuple[int, int], tuple[float, tuple[_Step, ...]]] = {}
    loops: dict[frozenset[int], tuple[tuple[_Step, ...], dict[float, float]]] = {}
    for at, ref, index in in_order:
        cause = devices[ref][index].cause
        began, steps = at, tuple[_Step, ...]()
        if cause.trigger in times:
            source = bisect_left(times[cause.trigger], at) - 1
            if source >= 0 and at - times[cause.trigger][source] <= _LONGEST_HOP_SECONDS:
                began, steps = chains.get((cause.trigger, source), (began, steps))
        steps = (*steps[-_ROUNDS_OF_A_LOOP * _LONGEST_LOOP :], _Step(cause.automation or 0, ref))
        chains[ref, index] = began, steps
        if cycle := _cycle(steps):
            loops.setdefault(frozenset(step.automation for step in cycle), (cycle, {}))[1][began] = at
    for cycle, episodes in loops.values():
        if not period.is_long_ago(cycle[0].device, max(episodes.values())):
            yield Conflict(
                "loop",
                tuple(dict.fromkeys(step.automation for step in cycle)),
                tuple(dict.fromkeys(step.device for step in cycle)),
                tuple(Example(*episode) for episode in episodes.items()),
            )


def _cycle(steps: Sequence[_Step]) -> tuple[_Step, ...]:
    """The steps of one round, if the chain has come back to its last automation often enough."""
    rounds = [index for index, step in enumerate(steps) if step.automation == steps[-1].automation]
    cycle = tuple(steps[rounds[-2] : -1]) if len(rounds) > _ROUNDS_OF_A_LOOP else ()
    return cycle if len(cycle) > 1 else ()
