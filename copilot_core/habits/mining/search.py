"""Searches the history for the habits of an action."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from copilot_core.habits.levels import usual_adjustments
from copilot_core.habits.mining.broad import BroadRoutines
from copilot_core.habits.mining.candidate import FEWEST_DAYS, Candidate
from copilot_core.habits.mining.condition_pool import NOT_ABOUT_THE_HOME, ConditionPool
from copilot_core.habits.mining.fading import has_stopped
from copilot_core.habits.mining.likelihood import evidence_needed
from copilot_core.habits.mining.limits import fit_limit, screen_readings
from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.mining.onset import from_its_onset, from_onset_if_any, recent_views
from copilot_core.habits.mining.retelling import is_mistold
from copilot_core.habits.mining.routines import fit_routines
from copilot_core.habits.mining.screening import TriggerScreen
from copilot_core.habits.mining.selection import unexplained
from copilot_core.habits.mining.sequences import fit_link, fit_quiet, fit_sequences
from copilot_core.habits.mining.stream import ChangeStream
from copilot_core.habits.mining.wiring import is_wiring
from copilot_core.habits.model import RUN_BEGUN, RUN_ENDED, Action, Habit, StateTrigger, is_threshold
from copilot_core.habits.nearness import nearness
from copilot_core.habits.observations import Times
from copilot_core.habits.operated import action_states
from copilot_core.habits.replay import SUN, Replayer
from copilot_core.home.model import domain_of

# Nested windows, quiet times and times of day are far from independent, so they count as this many tries.
_TRIES_PER_PAIR = 10
_TRIES_PER_ACTION = 5000
# Rising and falling, in several windows. Each fit pays for its choice of a limit itself.
_TRIES_PER_READING = 10
# The share of the needed evidence from which a candidate is fitted, and worth watching.
_PROMISING_SHARE = 0.6
_FEWEST_WATCHED_DAYS = 3
# The recent stretches are further tries, and new ones every night.
_EXTRA_FOR_RECENT = 2.0
_PRESENCE_CLASSES = frozenset({"motion", "occupancy", "presence"})
_STATES_OF_USE = frozenset({"on", "playing"})
_MOST_OF_A_KIND = 4


class HabitSearch:
    def __init__(self, replayer: Replayer, mirrors: Mirrors, pool: ConditionPool) -> None:
        self._replayer, self._pool = replayer, pool
        self._recent = recent_views(replayer)
        self._broad = BroadRoutines(replayer)
        tracks = replayer.observations.tracks
        sources = sorted(tracks.keys() - mirrors.duplicates - {SUN})
        stream = ChangeStream.of(replayer, (e for e in sources if domain_of(e) not in NOT_ABOUT_THE_HOME))
        self._screen = TriggerScreen(stream, replayer.attended.seconds)
        self._sensors_by_area: dict[tuple[str | None, str], list[StateTrigger]] = defaultdict(list)
        for entity_id, state in stream.symbols:
            if tracks[entity_id].device_class in _PRESENCE_CLASSES:
                self._sensors_by_area[tracks[entity_id].area_id, state].append(StateTrigger(entity_id, state))
        observations = replayer.observations
        switched = [
            Action(*symbol) for symbol in stream.symbols if symbol[1] in action_states(tracks[symbol[0]])
        ]
        levels = (each for (key, _), each in observations.levels.items() if key not in mirrors.duplicates)
        operated = [*switched, *(action for each in levels for action in usual_adjustments(each))]
        self._endings = [StateTrigger(key, RUN_ENDED) for key in observations.runs]
        self.actions = {*operated, *(Action(key, RUN_BEGUN) for key in observations.runs)}
        readings = len(observations.numbers) * _TRIES_PER_READING + len(self._endings) * _TRIES_PER_PAIR
        area_of = cache(lambda key: observations.position_of(key).area_id)
        by_area = Counter[str | None](filter(None, map(area_of, (*observations.numbers, *observations.runs))))
        tries = {
            "link": len(operated) * len(stream.symbols) * _TRIES_PER_PAIR,
            "routine": len(operated) * _TRIES_PER_ACTION,
            "threshold": len(self.actions) * readings,
            "near_threshold": sum(by_area[area_of(each.entity_id)] for each in self.actions)
            * _TRIES_PER_READING,
        }
        self.tries = sum(tries.values()) - tries["near_threshold"]
        # Without rooms, what is near is only the same thing.
        tries["near_threshold"] = tries["near_threshold"] or tries["threshold"]
        self._needed = {kind: evidence_needed(count) for kind, count in tries.items()}
        self._promising = {kind: _PROMISING_SHARE * needed for kind, needed in self._needed.items()}
        done = {action: replayer.done(action) for action in operated} if observations.numbers else {}
        self._passings = screen_readings(replayer, done, self._promising["near_threshold"])

    def needed(self, habit: Habit) -> float:
        """The nats of evidence from which it counts."""
        return self._needed[self._search_of(habit)]

    def run(self, action: Action) -> tuple[list[Candidate], list[Candidate]]:
        """The action's significant candidates, and those that may yet become so, best first."""
        if action not in self.actions:
            return [], []
        replayer = self._replayer
        if action.state == RUN_BEGUN:
            # Only its power tells of it, so that it is no action for a sequence or a routine.
            return self._sorted(self._thresholds(replayer, action))
        times = replayer.done(action)
        triggers = self._screen.triggers(times, self._promising["link"])
        if action.state in _STATES_OF_USE or action.adjusts:
            triggers += [each for each in self._sensors_near(action, "on") if each not in triggers]
        triggers = [trigger for trigger in triggers if trigger.entity_id != action.entity_id]
        significant, hopeful = self._sorted(
            (*self._fits(replayer, action, times, triggers), *self._switch_offs(action, triggers))
        )
        significant = [from_onset_if_any(replayer, candidate) for candidate in significant]
        for view in self._recent:
            significant += self._begun_lately(view, action, triggers, significant)
        significant += self._broad_routines(action, significant)
        return significant, hopeful

    def _sorted(self, fits: Iterable[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
        significant: list[Candidate] = []
        hopeful: list[Candidate] = []
        for fit in fits:
            if fit.stands_out(
                self._promising[self._search_of(fit.habit)], _FEWEST_WATCHED_DAYS
            ) and self._is_live(fit):
                (significant if fit.stands_out(self.needed(fit.habit)) else hopeful).append(fit)
        return significant, sorted(hopeful, key=lambda candidate: -candidate.evidence)

    def _broad_routines(self, action: Action, found: Sequence[Candidate]) -> list[Candidate]:
        routines = [candidate.habit for candidate in found if not candidate.habit.is_link]
        fits = self._broad.fit(action, self._promising["routine"], routines)
        return [fit for fit in fits if fit.stands_out(self._needed["routine"]) and self._is_live(fit)]

    def _begun_lately(
        self, view: Replayer, action: Action, triggers: Sequence[StateTrigger], found: Sequence[Candidate]
    ) -> list[Candidate]:
        times = view.done(action)
        times = times[unexplained(times, found)]
        if len(times) < FEWEST_DAYS:
            return []
        in_use = {getattr(candidate.habit.trigger, "entity_id", None) for candidate in found}
        fits = self._fits(view, action, times, [t for t in triggers if t.entity_id not in in_use])
        fits = (fit for fit in fits if fit.stands_out(self.needed(fit.habit) + _EXTRA_FOR_RECENT))
        begun = (from_its_onset(self._replayer, fit) for fit in fits)
        return [candidate for candidate in begun if candidate and self._is_live(candidate)]

    def _fits(
        self, view: Replayer, action: Action, times: Times, triggers: Sequence[StateTrigger]
    ) -> Iterator[Candidate]:
        fewest = _FEWEST_WATCHED_DAYS if view is self._replayer else FEWEST_DAYS
        yield from fit_routines(view, self._pool, action, times, self._promising["routine"], fewest)
        for trigger in triggers:
            yield from fit_sequences(view, self._pool, trigger, action, self._promising["link"])
        yield from self._thresholds(view, action)

    def _thresholds(self, view: Replayer, action: Action) -> Iterator[Candidate]:
        pool, needed = self._pool, self._promising["near_threshold"]
        fits = [fit_limit(view, pool, each, action, needed) for each in self._passings.get(action, ())]
        fits += [
            fit_link(view, pool, t, action, needed) for t in self._endings if t.entity_id != action.entity_id
        ]
        return filter(None, fits)

    def _sensors_near(self, action: Action, state: str) -> list[StateTrigger]:
        area_id = self._replayer.observations.position_of(action.entity_id).area_id
        return self._sensors_by_area[area_id, state][:_MOST_OF_A_KIND] if area_id or state == "off" else []

    def _switch_offs(self, action: Action, tried: Sequence[StateTrigger]) -> Iterator[Candidate]:
        """Fits for what may end a device's use: its own running time, or silence in its room.

        The one long silence among a sensor's many short ones is easily lost in the screening.
        """
        if action.state in _STATES_OF_USE or action.adjusts:
            return
        track = self._replayer.observations.tracks[action.entity_id]
        running = [
            StateTrigger(track.entity_id, s) for s in sorted(action_states(track)) if s != action.state
        ]
        silences = [trigger for trigger in self._sensors_near(action, "off") if trigger not in tried]
        for trigger in running[:_MOST_OF_A_KIND] + silences:
            if fit := fit_quiet(self._replayer, self._pool, trigger, action, self._promising["link"]):
                yield fit

    def _is_live(self, candidate: Candidate) -> bool:
        replayer, habit, chances = self._replayer, candidate.habit, candidate.chances
        return not (
            has_stopped(replayer, chances)
            or is_wiring(replayer, habit, chances)
            or is_mistold(replayer, habit, chances)
        )

    def _search_of(self, habit: Habit) -> str:
        """Each search pays for its own tries. The readings in a device's own room are far fewer than all."""
        if is_threshold(habit.trigger):
            is_near = nearness(habit, self._replayer.observations.position_of) == "near"
            return "near_threshold" if is_near else "threshold"
        return "link" if habit.is_link else "routine"
