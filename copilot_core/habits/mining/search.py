"""Searches one stretch of history for the habits of an action."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from copilot_core.habits.mining import routines, sequences
from copilot_core.habits.mining.candidate import Candidate
from copilot_core.habits.mining.context import NOT_ABOUT_THE_HOME, Context
from copilot_core.habits.mining.likelihood import evidence_needed
from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.mining.screening import Screen
from copilot_core.habits.mining.selection import explained_by
from copilot_core.habits.mining.stream import Stream
from copilot_core.habits.model import Action, Habit, StateTrigger
from copilot_core.habits.operated import action_states, domain_of
from copilot_core.habits.replay import SUN, Replayer

# The share of searches in which luck alone may get a habit through.
FALSE_SHARE = 0.05
# Nested windows and quiet times are far from independent, so a pair counts as this many tries.
_TRIES_PER_PAIR = 10
# The share of the needed evidence from which a candidate is fitted, and worth watching.
_PROMISING_SHARE = 0.6
# Faster than a person can react.
_INSTANT_SECONDS = 2.0
_FEWEST_ACTIONS = 3
_PRESENCE_CLASSES = frozenset({"motion", "occupancy", "presence"})
_STATES_OF_USE = frozenset({"on", "playing"})
_MOST_OF_A_KIND = 4


class Search:
    def __init__(self, replayer: Replayer, mirrors: Mirrors, context: Context, *, thorough: bool) -> None:
        """Only a thorough search looks for quiet times that the screening does not point to."""
        self.replayer, self._context, self._thorough = replayer, context, thorough
        tracks = replayer.observations.tracks
        sources = [
            entity_id
            for entity_id in sorted(tracks)
            if entity_id not in mirrors.echoes
            and entity_id != SUN
            and domain_of(entity_id) not in NOT_ABOUT_THE_HOME
        ]
        stream = Stream.of(replayer, sources)
        self._screen = Screen(stream, replayer.attended.seconds)
        self._presence_by_area: dict[str | None, list[StateTrigger]] = defaultdict(list)
        for entity_id, state in stream.symbols:
            if state == "off" and tracks[entity_id].device_class in _PRESENCE_CLASSES:
                self._presence_by_area[tracks[entity_id].area_id].append(StateTrigger(entity_id, state))
        self.actions = {symbol for symbol in stream.symbols if symbol[1] in action_states(tracks[symbol[0]])}
        self._link_tries = len(self.actions) * len(stream.symbols) * _TRIES_PER_PAIR
        self._routine_tries = len(self.actions) * routines.TRIES_PER_ACTION
        self.tries = self._link_tries + self._routine_tries

    def needed(self, kind: str) -> float:
        """The evidence that makes a habit of this kind significant among all that are tried."""
        return evidence_needed(self._link_tries if kind == "sequence" else self._routine_tries, FALSE_SHARE)

    def promising(self, kind: str) -> float:
        return _PROMISING_SHARE * self.needed(kind)

    def candidates(self, action: Action, found: Sequence[Candidate]) -> list[Candidate]:
        """Fits for the action, but none where the habits already found leave next to nothing to explain."""
        if (action.entity_id, action.state) not in self.actions:
            return []
        replayer, promising = self.replayer, self.promising("sequence")
        times = replayer.changes(action.entity_id, action.state)
        times = times[~np.isin(times, explained_by(found))]
        if len(times) < _FEWEST_ACTIONS:
            return []
        fits = routines.fit_routines(replayer, self._context, action, times, self.promising("routine"))
        screened = self._screen.triggers(times, promising)
        for trigger in screened:
            if trigger.entity_id != action.entity_id:
                fits += sequences.fit_sequences(replayer, self._context, trigger, action, promising)
        for trigger in self._waiting_triggers(action) if self._thorough else ():
            if trigger.entity_id == action.entity_id or trigger not in screened:
                fit = sequences.fit_quiet(replayer, self._context, trigger, action, promising)
                fits += [fit] if fit else []
        return [candidate for candidate in fits if not is_wiring(replayer, candidate)]

    def _waiting_triggers(self, action: Action) -> list[StateTrigger]:
        """What may end a device's use: its own running time, or silence in its room.

        The one long silence among a sensor's many short ones is easily lost in the screening.
        """
        if action.state in _STATES_OF_USE:
            return []
        track = self.replayer.observations.tracks[action.entity_id]
        running = [
            StateTrigger(track.entity_id, state) for state in action_states(track) if state != action.state
        ]
        return running[:_MOST_OF_A_KIND] + self._presence_by_area.get(track.area_id, [])[:_MOST_OF_A_KIND]


def is_wiring(replayer: Replayer, candidate: Candidate) -> bool:
    """Whether a link only shows how things are built: parts of one device or group that change at once."""
    habit, chances = candidate.habit, candidate.chances
    if not chances.hits or np.nanmedian(chances.action_at - chances.at) > _INSTANT_SECONDS:
        return False
    return _belong_together(replayer, habit)


def _belong_together(replayer: Replayer, habit: Habit) -> bool:
    if not isinstance(habit.trigger, StateTrigger) or habit.trigger.for_seconds:
        return False
    tracks = replayer.observations.tracks
    cause, effect = tracks[habit.trigger.entity_id], tracks[habit.action.entity_id]
    pair = {cause.entity_id, effect.entity_id}
    if len(pair) == 1 or (cause.device_id is not None and cause.device_id == effect.device_id):
        return True
    return any(pair <= {track.entity_id, *track.members} for track in tracks.values() if track.members)
