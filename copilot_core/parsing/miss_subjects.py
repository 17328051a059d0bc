"""Finds the automations that a miss is about, and what was expected of them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import get_args

from copilot_core.automations.wiring import Goal, goal_states, may_lead_to
from copilot_core.habits.operated import is_operated
from copilot_core.home.model import domain_of
from copilot_core.language.tokens import tokens
from copilot_core.parsing.automation_names import AutomationNames
from copilot_core.parsing.cues import Piece, subject_words
from copilot_core.parsing.follow_ups import Turn
from copilot_core.parsing.miss_clauses import MissClause
from copilot_core.parsing.miss_devices import Named, devices_in
from copilot_core.parsing.question import Miss, Setting
from copilot_core.parsing.subjects import loosely
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.words import shown

_MOST = 6
_NEVER_WARMING = ("light", "media_player")
# "The house did not lock itself" is about its locks.
_ONLY_FOR: Mapping[Goal | None, str] = {"locked": "lock", "armed": "alarm_control_panel"}
# Whatever the verb, these can hardly have failed in another way.
_WITH_ONE_JOB = ("light", "cover", "lock", "fan", "vacuum", "lawn_mower")
_GOALS: Mapping[object, Goal] = {
    **{name: name for name in get_args(Goal)},
    **dict.fromkeys(("running", "heating", "cooling", "charging"), "on"),
    "stopped": "off",
}
_PAIRS: Mapping[Goal, Goal] = {
    "on": "off",
    "open": "closed",
    "up": "down",
    "locked": "unlocked",
    "armed": "disarmed",
}
_OPPOSITES = {**_PAIRS, **{other: one for one, other in _PAIRS.items()}}


def miss_of(
    focus: MissClause,
    clauses: Sequence[MissClause],
    setting: Setting,
    last: Turn | None,
    goal: Goal | None = None,
) -> Miss | None:
    """A clause that names nothing is about what another one names, or what was spoken of."""
    finder = _Finder(focus, clauses, setting)
    finder.goal = finder.goal or goal
    # "The pot was cold" names nothing that could have helped, but another clause may.
    is_enough = finder.is_naming(focus) and not (focus.marks.of_a_room and not finder.miss(focus))
    others = (each for each in clauses if not (finder.is_naming(focus) and each.marks.wants))
    naming = [focus] if is_enough else list(filter(finder.is_naming, others))
    if naming or not (last and last.about):
        found = list(filter(None, map(finder.miss, naming)))
        return next((each for each in found if each.devices), next(iter(found), None))
    if last.question.miss:
        return last.question.miss
    said = last.question.query and last.question.query.of.is_
    goal = finder.goal or _GOALS.get("on" if said in (None, True) else said or "off")
    if automations := tuple(key for key in last.about.entity_ids if domain_of(key) == "automation"):
        return Miss(automations)
    return finder.of_devices(last.about.entity_ids, goal, is_set=True)


def _is_vague(run: Sequence[Piece]) -> bool:
    return [token.keys_in("things") for token in tokens(shown(subject_words(run)))] == [["machine"]]


class _Finder:
    def __init__(self, focus: MissClause, clauses: Sequence[MissClause], setting: Setting) -> None:
        self._focus, self._clauses, self._setting = focus, clauses, setting
        self._automations = AutomationNames(clauses, setting)
        self._orders = self._automations.orders

    def is_naming(self, clause: MissClause) -> bool:
        is_titled = clause.marks.automation and self._automations.best(clause, self._orders)
        # "The machine" is what another clause names.
        names = (run for run in clause.names if not _is_vague(run))
        return bool(
            any(names) or clause.marks.notice or is_titled or (clause.marks.house and self.goal in _ONLY_FOR)
        )

    @cached_property
    def _like(self) -> MissClause | None:
        """The clause that tells what "the one on the terrace" is."""
        focus = self._focus
        if not (focus.marks.another and focus.names and all(map(focus.is_a_place, focus.names))):
            return None
        return next((each for each in self._clauses if each is not focus and each.names), None)

    @cached_property
    def goal(self) -> Goal | None:
        focus = self._focus
        if focus.marks.wants and not focus.says_state:
            return "on"
        expected = [each for each in self._clauses if each.marks.expected or each.marks.usually]
        denying = [each for each in self._clauses if each.marks.no and not focus.names]
        for clause in (focus, *expected, *denying, *filter(None, [self._like])):
            states = read(subject_words(clause.pieces), self._setting).states
            if goal := next(filter(None, (_GOALS.get(each.state) for each in states)), None):
                return _OPPOSITES.get(goal) if clause.marks.stays and not clause.marks.no else goal
        return "on" if focus.marks.absent else None

    def miss(self, clause: MissClause) -> Miss | None:
        marks, focus, automations = clause.marks, self._focus.marks, self._automations
        if marks.notice or focus.notice:
            return self._by_words(clause, list(filter(automations.notifies, self._orders)) or self._orders)
        devices, is_set = self._devices(clause)
        if named := tuple(key for key in devices if key in self._orders):
            is_meant = marks.automation or any(automations.is_named_whole(key, [clause]) for key in named)
            return Miss(named[:_MOST]) if is_meant else self._of_their_devices(Miss(named[:_MOST]))
        if marks.automation and (miss := self._by_words(clause, self._orders)):
            return miss
        return None if clause.is_of_a_strange_place else self._of_named(clause, devices, is_set=is_set)

    def _of_named(self, clause: MissClause, devices: Sequence[str], *, is_set: bool) -> Miss | None:
        marks, goal, focus = clause.marks, self.goal, self._focus.marks
        is_dated = (focus.past or clause is not self._focus) and any(each.times for each in self._clauses)
        is_plain = (focus.past or is_dated) and any(domain_of(key) in _WITH_ONE_JOB for key in devices)
        is_understood = goal or marks.automation or focus.broken or is_plain or not clause.glance.strange
        if not (is_understood or is_dated) or (focus.stays and focus.no):
            return None  # "Why doesn't the dishwasher drain?" is one for its manual.
        # A strange verb mostly means that it should have started. A blind may go either way.
        guess: Goal | None = None if any(domain_of(key) in ("cover", "lock") for key in devices) else "on"
        miss = self.of_devices(
            devices, goal or (guess if clause.glance.strange and not focus.broken else None), is_set=is_set
        )
        if miss and (miss.automations or miss.choices):
            return replace(miss, is_implied=not is_understood)
        if focus.stays or focus.wants or not is_understood:
            return None  # Nothing was to end it, so the question is what began it.
        if not any(self._doers(key, None) for key in devices):
            acting = [key for key in self._orders if self._may_be_for(key, devices)]
            titled = self._by_words(clause, acting, is_unknown=not devices)
            miss = replace(self._of_their_devices(titled), is_implied=not devices) if titled else miss
        return miss if miss and (goal or miss.automations) else None

    def of_devices(
        self, devices: Collection[str], goal: Goal | None, *, is_set: bool, may_narrow: bool = True
    ) -> Miss | None:
        doers = {key: found for key in devices if (found := self._doers(key, goal))}
        if not doers:
            operated = tuple(filter(is_operated, devices))
            return Miss((), operated, goal) if operated and (is_set or not operated[1:]) else None
        if not is_set:
            doers = {key: found for key, found in doers.items() if key in self._in_places_told} or doers
        automations = list(dict.fromkeys(key for found in doers.values() for key in found))
        # What else was said may tell which: "… when we left".
        best = self._automations.best(self._focus, automations, are_all_fit=True) if may_narrow else []
        chosen = best or automations
        doers = {
            key: own for key, found in doers.items() if (own := [each for each in found if each in chosen])
        }
        if is_set or len({frozenset(found) for found in doers.values()}) == 1:
            return Miss(tuple(chosen[:_MOST]), tuple(doers), goal, is_narrowed=len(chosen) < len(automations))
        return Miss(
            choices={key: Miss(tuple(found), (key,), goal) for key, found in list(doers.items())[:_MOST]}
        )

    def _of_their_devices(self, titled: Miss) -> Miss:
        """ "The chickens" may be in the name of only one of the automations that work their door."""
        worked = dict.fromkeys(
            key for each in titled.automations for key in self._orders[each] if is_operated(key)
        )
        known = [key for key in worked if key in self._setting.readers.home.entities]
        miss = self.of_devices(known, self.goal, is_set=True, may_narrow=False)
        return miss if miss and miss.automations else titled

    @cached_property
    def _in_places_told(self) -> set[str]:
        """As in "I went into the garage, and the light stayed off"."""
        runs = (run for clause in self._clauses if clause is not self._focus for run in clause.names)
        meant = filter(None, (loosely(subject_words(run), self._setting) for run in runs))
        home = self._setting.readers.home
        return {key for each in meant if each.place for key in home.entity_ids_of(each.place)}

    def _doers(self, device: str, goal: Goal | None) -> list[str]:
        states = goal_states(device, goal)
        return [
            key
            for key, orders in self._orders.items()
            if device in orders and may_lead_to(device, orders[device], states)
        ]

    def _may_reach_the_goal(self, automation: str) -> bool:
        orders = self._orders[automation]
        return not orders or any(automation in self._doers(key, self.goal) for key in orders)

    def _may_be_for(self, automation: str, devices: Collection[str]) -> bool:
        """One that only tells, or is known to work other devices, was not to work this one."""
        orders, entities = self._orders[automation], self._setting.readers.home.entities
        if not orders:
            return not self._automations.notifies(automation)
        if not any(is_operated(key) for key in orders if key in entities):
            return True
        # A car has only sensors, and is charged by switching something else.
        return not any(map(is_operated, devices))

    def _devices(self, clause: MissClause) -> Named:
        keys, is_set = devices_in(
            clause, self._like, lambda key: key in self._orders or bool(self._doers(key, None))
        )
        if self._focus.marks.of_a_room:
            keys = [key for key in keys if domain_of(key) not in _NEVER_WARMING]
        if self.goal in _ONLY_FOR and clause.marks.house and not any(map(is_operated, keys)):
            entities = self._setting.readers.home.entities
            return Named([key for key in entities if domain_of(key) == _ONLY_FOR[self.goal]], True)
        return Named(keys, is_set)

    def _by_words(
        self, clause: MissClause, among: Collection[str], *, is_unknown: bool = False
    ) -> Miss | None:
        is_notice = clause.marks.notice or self._focus.marks.notice
        name = [word for run in clause.names[:1] for piece in run for word in piece.words]
        is_a_device = not (is_notice or clause.marks.automation)
        if not is_notice:
            places = filter(clause.is_a_place, clause.names[1:])
            whole = [*name, *(word for run in places for piece in run for word in piece.words)]
            among = [
                key for key in among if self._automations.answers_to(key, whole, is_a_device=is_a_device)
            ]
        if is_unknown:
            # An electric blanket is no block heater, though both are "Heiz…".
            among = [key for key in among if self._automations.has_head_of(key, name)]
        best = self._automations.best(clause, among)
        if not best and is_notice and not any(each.names for each in self._clauses):
            best = list(among)
        if self.goal and best[1:] and not is_notice:
            best = [key for key in best if self._may_reach_the_goal(key)] or best
        shared = set.intersection(*(set(self._orders[key]) for key in best)) if best else ()
        if best[1:] and not shared:
            return Miss(choices={key: Miss((key,)) for key in best[:_MOST]})
        return Miss(tuple(best[:_MOST])) if best else None
