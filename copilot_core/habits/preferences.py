"""What each user does with each device, and which automated changes they undo."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from copilot_core.habits.clock import WallClock
from copilot_core.habits.observations import Actor, Observations, StateTrack
from copilot_core.habits.operated import action_states, command_rows, rows_in
from copilot_core.habits.settings import usual_settings

REVERSAL_SECONDS = 300
_FEWEST_ACTIONS = 5
_FEWEST_REVERSALS = 3
_FEWEST_DAYS = 3
# Undoing three runs in a thousand is no dislike.
_LEAST_REVERSAL_SHARE = 0.1
_RESTING_STATES = frozenset({"off"})


@dataclass(frozen=True)
class Preference:
    user: str
    entity_id: str
    # The user's own changes, reversals aside, and their share of all changes made by hand.
    actions: int
    share: float
    usual_state: str | None
    usual_settings: Mapping[str, int | float]
    # Automated changes that the user undid soon after, and their share of those to `reversed_state`.
    reversals: int
    reversal_share: float
    reversed_state: str | None
    last_seen: float
    # Which of the two sides has enough evidence; at least one has.
    preferred: bool
    avoided: bool


def preferences_for(track: StateTrack, observations: Observations, clock: WallClock) -> Iterator[Preference]:
    if not (track.users >= 0).any():
        return
    rows = np.flatnonzero(rows_in(track, *action_states(track)))
    commands = command_rows(track)[rows]
    times, codes, users = track.times[rows], track.codes[rows], track.users[commands]
    counted = track.changed[rows] & (times >= observations.start)
    by_hand = counted & (track.actors[commands] == Actor.HAND)
    automated = counted & (track.actors[commands] == Actor.AUTOMATION)
    undoes = np.zeros(len(rows), dtype=np.bool_)
    undoes[2:] = (
        by_hand[2:]
        & automated[1:-1]
        & (codes[2:] == codes[:-2])
        & (codes[2:] != codes[1:-1])
        & (track.times[commands[2:]] - times[1:-1] <= REVERSAL_SECONDS)
    )
    days = clock.day(times)

    for user in np.unique(users[by_hand & (users >= 0)]):
        own = by_hand & ~undoes & (users == user)
        undone = np.flatnonzero(undoes & (users == user)) - 1
        reversed_code = int(np.bincount(codes[undone]).argmax()) if len(undone) else -1
        undone = undone[codes[undone] == reversed_code]
        reversal_share = len(undone) / max(1, int((automated & (codes == reversed_code)).sum()))
        preferred = int(own.sum()) >= _FEWEST_ACTIONS and len(np.unique(days[own])) >= _FEWEST_DAYS
        avoided = (
            len(undone) >= _FEWEST_REVERSALS
            and len(np.unique(days[undone])) >= _FEWEST_DAYS
            and reversal_share >= _LEAST_REVERSAL_SHARE
        )
        if not preferred and not avoided:
            continue
        state = _usual_state([track.states[code] for code in codes[own]])
        yield Preference(
            user=observations.users[user],
            entity_id=track.entity_id,
            actions=int(own.sum()),
            share=float(own.sum() / max(1, (by_hand & ~undoes).sum())),
            usual_state=state,
            usual_settings=usual_settings(track, state, rows[own]) if state else {},
            reversals=len(undone),
            reversal_share=reversal_share,
            reversed_state=track.states[reversed_code] if len(undone) else None,
            last_seen=float(times[by_hand & (users == user)][-1]),
            preferred=preferred,
            avoided=avoided,
        )


def _usual_state(chosen: list[str]) -> str | None:
    # Whoever switches a thing on also switches it off, which says less about what they like.
    counts = Counter(chosen)
    return max(sorted(counts), key=lambda s: counts[s] * (0.5 if s in _RESTING_STATES else 1), default=None)
