"""Searches the history for the habits of an action."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from copilot_core.habits.mining.broad import BroadRoutines
from copilot_core.habits.mining.candidate import FEWEST_DAYS, Candidate
from copilot_core.habits.mining.condition_pool import NOT_ABOUT_THE_HOME, ConditionPool
from copilot_core.habits.mining.fading import has_stopped
from copilot_core.habits.mining.likelihood import evidence_needed
from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.mining.onset import from_its_onset, from_onset_if_any, recent_views
from copilot_core.habits.mining.routines import fit_routines
from copilot_core.habits.mining.screening import TriggerScreen
from copilot_core.habits.mining.selection import unexplained
from copilot_core.habits.mining.sequences import fit_quiet, fit_sequences
from copilot_core.habits.mining.stream import ChangeStream
from copilot_core.habits.mining.wiring import is_wiring
from copilot_core.habits.model import Action, StateTrigger
from copilot_core.habits.observations import Times
from copilot_core.habits.operated import action_states
from copilot_core.habits.replay import SUN, Replayer
from copilot_core.home.model import domain_of

# Nested windows, quiet times and times of day are far from independent, so they count as this many tries.
_TRIES_PER_PAIR = 10
_TRIES_PER_ACTION = 5000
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
        self._silences_by_area: dict[str | None, list[StateTrigger]] = defaultdict(list)
        for entity_id, state in stream.symbols:
            if state == "off" and tracks[entity_id].device_class in _PRESENCE_CLASSES:
                self._silences_by_area[tracks[entity_id].area_id].append(StateTrigger(entity_id, state))
        self.actions = {symbol for symbol in stream.symbols if symbol[1] in action_states(tracks[symbol[0]])}
        tries = {
            "sequence": len(self.actions) * len(stream.symbols) * _TRIES_PER_PAIR,
            "routine": len(self.actions) * _TRIES_PER_ACTION,
        }
        self.tries = sum(tries.values())
        self._needed = {kind: evidence_needed(count) for kind, count in tries.items()}
        self._promising = {kind: _PROMISING_SHARE * needed for kind, needed in self._needed.items()}

    def run(self, action: Action) -> tuple[list[Candidate], list[Candidate]]:
        """The action's significant candidates, and those that may yet become so, best first."""
        if (action.entity_id, action.state) not in self.actions:
            return [], []
        replayer = self._replayer
        times = replayer.changes(action.entity_id, action.state)
        triggers = self._screen.triggers(times, self._promising["sequence"])
        triggers = [trigger for trigger in triggers if trigger.entity_id != action.entity_id]
        significant: list[Candidate] = []
        hopeful: list[Candidate] = []
        fits = (*self._fits(replayer, action, times, triggers), *self._switch_offs(action, triggers))
        for candidate in fits:
            kind = candidate.habit.kind
            if candidate.stands_out(self._promising[kind], _FEWEST_WATCHED_DAYS) and self._is_live(candidate):
                (significant if candidate.stands_out(self._needed[kind]) else hopeful).append(candidate)
        significant = [from_onset_if_any(replayer, candidate) for candidate in significant]
        for view in self._recent:
            significant += self._begun_lately(view, action, triggers, significant)
        significant += self._broad_routines(action, significant)
        return significant, sorted(hopeful, key=lambda candidate: -candidate.evidence)

    def _broad_routines(self, action: Action, found: Sequence[Candidate]) -> list[Candidate]:
        routines = [candidate.habit for candidate in found if candidate.habit.kind == "routine"]
        fits = self._broad.fit(action, self._promising["routine"], routines)
        return [fit for fit in fits if fit.stands_out(self._needed["routine"]) and self._is_live(fit)]

    def _begun_lately(
        self, view: Replayer, action: Action, triggers: Sequence[StateTrigger], found: Sequence[Candidate]
    ) -> list[Candidate]:
        times = view.changes(action.entity_id, action.state)
        times = times[unexplained(times, found)]
        if len(times) < FEWEST_DAYS:
            return []
        in_use = {getattr(candidate.habit.trigger, "entity_id", None) for candidate in found}
        fits = self._fits(view, action, times, [t for t in triggers if t.entity_id not in in_use])
        fits = (fit for fit in fits if fit.stands_out(self._needed[fit.habit.kind] + _EXTRA_FOR_RECENT))
        begun = (from_its_onset(self._replayer, fit) for fit in fits)
        return [candidate for candidate in begun if candidate and self._is_live(candidate)]

    def _fits(
        self, view: Replayer, action: Action, times: Times, triggers: Sequence[StateTrigger]
    ) -> Iterator[Candidate]:
        fewest = _FEWEST_WATCHED_DAYS if view is self._replayer else FEWEST_DAYS
        yield from fit_routines(view, self._pool, action, times, self._promising["routine"], fewest)
        for trigger in triggers:
            yield from fit_sequences(view, self._pool, trigger, action, self._promising["sequence"])

    def _switch_offs(self, action: Action, tried: Sequence[StateTrigger]) -> Iterator[Candidate]:
        """Fits for what may end a device's use: its own running time, or silence in its room.

        The one long silence among a sensor's many short ones is easily lost in the screening.
        """
        if action.state in _STATES_OF_USE:
            return
        track = self._replayer.observations.tracks[action.entity_id]
        running = [
            StateTrigger(track.entity_id, s) for s in sorted(action_states(track)) if s != action.state
        ]
        silences = [trigger for trigger in self._silences_by_area[track.area_id] if trigger not in tried]
        for trigger in running[:_MOST_OF_A_KIND] + silences[:_MOST_OF_A_KIND]:
            if fit := fit_quiet(self._replayer, self._pool, trigger, action, self._promising["sequence"]):
                yield fit

    def _is_live(self, candidate: Candidate) -> bool:
        replayer, habit, chances = self._replayer, candidate.habit, candidate.chances
        return not has_stopped(replayer, chances) and not is_wiring(replayer, habit, chances)
