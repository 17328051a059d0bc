"""One learning run, from observations and the known habits to the new list."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.levels import is_at
from copilot_core.habits.mining.candidate import FEWEST_DAYS, Candidate
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.evidence import with_evidence
from copilot_core.habits.mining.holdout import hold_out
from copilot_core.habits.mining.identity import new_id
from copilot_core.habits.mining.mirrors import find_mirrors
from copilot_core.habits.mining.retelling import is_automated
from copilot_core.habits.mining.review import Review
from copilot_core.habits.mining.search import HabitSearch
from copilot_core.habits.mining.selection import adds_to, without_outdone
from copilot_core.habits.mining.summary import summarise
from copilot_core.habits.model import Action, Habit
from copilot_core.habits.observations import Observations
from copilot_core.habits.operated import action_states, rows_in
from copilot_core.habits.preferences import preferences_for
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS

_MOST_WATCHED = 5
_RESTING_STATES = ("off", "paused")


def learn(observations: Observations, known: Sequence[Habit] = ()) -> Knowledge:
    replayer = Replayer(observations)
    mirrors = find_mirrors(replayer)
    pool = ConditionPool(observations, mirrors.duplicates)
    search = HabitSearch(replayer, mirrors, pool)
    review = Review(replayer, mirrors, len(known))
    known_by_action: dict[Action, list[Habit]] = defaultdict(list)
    for habit in known:
        action = _as_searched(replayer, search, habit.action, mirrors.representative(habit.action.entity_id))
        known_by_action[action].append(replace(habit, action=action) if action.adjusts else habit)

    habits: list[Habit] = []
    promising: list[Candidate] = []
    for action in sorted(search.actions | set(known_by_action), key=lambda action: action.goal):
        significant, hopeful = search.run(action)
        settled, kept = review.settle(significant, known_by_action[action])
        habits += settled
        # An automation's work is nothing to wait for.
        hopeful = [each for each in hopeful if not is_automated(replayer, each.habit, each.chances)]
        hopeful = [each for each in without_outdone(replayer, hopeful) if adds_to(replayer, each, kept)]
        promising += hopeful[:1]

    promising = sorted(promising, key=lambda candidate: -candidate.evidence)[:_MOST_WATCHED]
    watching = [with_evidence(replayer, candidate, "unconfirmed") for candidate in promising]
    taken = {habit.id for habit in known}
    habits, watching = _named(habits, taken), _named(watching, taken)
    days_needed = {
        habit.id: _days_needed(replayer, candidate, search.needed(habit))
        for habit, candidate in zip(watching, promising, strict=True)
    }
    holdouts = {h.id: hold_out(replayer, mirrors, pool, h) for h in habits if h.status == "active"}
    devices = [track for e, track in sorted(observations.tracks.items()) if e not in mirrors.representatives]
    return Knowledge(
        habits=tuple(sorted(habits, key=lambda habit: (-habit.evidence.lower_bound, habit.id))),
        mirrors=mirrors.groups,
        usage=_usage(replayer),
        summary=summarise(replayer, mirrors, search.tries),
        watching=tuple(watching),
        days_needed=days_needed,
        holdouts={habit_id: holdout for habit_id, holdout in holdouts.items() if holdout},
        preferences=tuple(
            p for track in devices for p in preferences_for(track, observations, replayer.clock)
        ),
    )


def _as_searched(replayer: Replayer, search: HabitSearch, action: Action, entity_id: str) -> Action:
    """A known habit's action, whose usual level may have moved a little."""
    if action.level is None:
        return Action(entity_id, action.state)
    level = replayer.observations.levels.get(action.goal[:2])
    alike = (each for each in search.actions if each.goal[:2] == action.goal[:2] and each.adjusts)
    near = [each for each in alike if level and is_at(level, each.level or 0, action.level)]
    return min(near, key=lambda each: each.goal, default=action)


def _days_needed(replayer: Replayer, candidate: Candidate, needed: float) -> int:
    """If it goes on as it has. Evidence grows in line with the time."""
    growth = max(needed / candidate.evidence, FEWEST_DAYS / candidate.days) - 1
    return max(1, math.ceil(growth * replayer.attended.seconds / DAY_SECONDS))


def _usage(replayer: Replayer) -> dict[str, tuple[int, ...]]:
    usage = {}
    for entity_id, track in replayer.observations.tracks.items():
        in_use = rows_in(track, *(state for state in action_states(track) if state not in _RESTING_STATES))
        if len(times := track.times[in_use & track.changed & (track.times >= replayer.observations.start)]):
            usage[entity_id] = replayer.clock.counts_by_week_hour(times)
    return usage


def _named(habits: Sequence[Habit], taken: set[str]) -> list[Habit]:
    named = []
    for habit in habits:
        named.append(replace(habit, id=habit.id or new_id(habit, habit.evidence.first_seen or 0.0, taken)))
        taken.add(named[-1].id)
    return named
