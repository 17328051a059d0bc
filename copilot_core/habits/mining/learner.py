"""One learning run, from observations and the known habits to the new list."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.mining.condition_pool import ConditionPool
from copilot_core.habits.mining.evidence import with_evidence
from copilot_core.habits.mining.holdout import hold_out
from copilot_core.habits.mining.identity import new_id
from copilot_core.habits.mining.mirrors import find_mirrors
from copilot_core.habits.mining.review import Review
from copilot_core.habits.mining.search import HabitSearch
from copilot_core.habits.mining.selection import adds_to
from copilot_core.habits.mining.summary import summarise
from copilot_core.habits.model import Action, Habit
from copilot_core.habits.observations import Observations
from copilot_core.habits.operated import action_states, rows_in
from copilot_core.habits.preferences import preferences_for
from copilot_core.habits.replay import Replayer

_MOST_WATCHED = 5
_RESTING_STATES = ("off", "paused")


def learn(observations: Observations, known: Sequence[Habit] = ()) -> Knowledge:
    replayer = Replayer(observations)
    mirrors = find_mirrors(replayer)
    pool = ConditionPool(observations, mirrors.duplicates)
    search = HabitSearch(replayer, mirrors, pool)
    review = Review(replayer, mirrors, len(known))
    known_by_action: dict[tuple[str, str], list[Habit]] = defaultdict(list)
    for habit in known:
        known_by_action[mirrors.representative(habit.action.entity_id), habit.action.state].append(habit)

    habits: list[Habit] = []
    promising: list[Candidate] = []
    for symbol in sorted(search.actions | set(known_by_action)):
        significant, hopeful = search.run(Action(*symbol))
        settled, kept = review.settle(significant, known_by_action[symbol])
        habits += settled
        promising += [candidate for candidate in hopeful if adds_to(replayer, candidate, kept)][:1]

    promising.sort(key=lambda candidate: -candidate.evidence)
    watching = [with_evidence(replayer, candidate, "unconfirmed") for candidate in promising[:_MOST_WATCHED]]
    taken = {habit.id for habit in known}
    habits, watching = _named(habits, taken), _named(watching, taken)
    holdouts = {h.id: hold_out(replayer, mirrors, pool, h) for h in habits if h.status == "active"}
    devices = [track for e, track in sorted(observations.tracks.items()) if e not in mirrors.representatives]
    return Knowledge(
        habits=tuple(sorted(habits, key=lambda habit: (-habit.evidence.lower_bound, habit.id))),
        mirrors=mirrors.groups,
        usage=_usage(replayer),
        summary=summarise(replayer, mirrors, search.tries),
        watching=tuple(watching),
        holdouts={habit_id: holdout for habit_id, holdout in holdouts.items() if holdout},
        preferences=tuple(
            p for track in devices for p in preferences_for(track, observations, replayer.clock)
        ),
    )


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
