"""Finds the devices and the automations that a miss is about."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from copilot_core.automations.wiring import Goal, goal_states, may_lead_to, orders_of
from copilot_core.habits.operated import is_operated
from copilot_core.home.model import AUTOMATION_DOMAINS, PERSONAL_DOMAINS, domain_of
from copilot_core.language.tokens import Token, tokens
from copilot_core.language.wording import LANGUAGES
from copilot_core.parsing.contexts import names_in
from copilot_core.parsing.cues import Piece, subject_words
from copilot_core.parsing.follow_ups import Turn
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.miss_clauses import MissClause
from copilot_core.parsing.question import Doubt, Miss, Setting
from copilot_core.parsing.subjects import loosely, meant_by
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.words import Word, cut

_MOST_AUTOMATIONS = 6
_GOALS: Mapping[str | None, Goal] = {
    **dict.fromkeys(("on", "running", "heating", "cooling", "charging"), "on"),
    **dict.fromkeys(("off", "stopped"), "off"),
    **{name: name for name in ("open", "closed", "up", "down", "locked", "unlocked", "armed", "disarmed")},  # type: ignore[misc]
    **{name: name for name in ("playing", "paused", "docked", "triggered", "went_off")},  # type: ignore[misc]
}
_OPPOSITES: Mapping[Goal | None, Goal] = {
    one: other
    for pair in (
        ("on", "off"),
        ("open", "closed"),
        ("up", "down"),
        ("locked", "unlocked"),
        ("armed", "disarmed"),
    )
    for one, other in (pair, pair[::-1])  # type: ignore[misc]
}
# What a word counts for: by where it stands in the question, and by where the automation has it.
_IN_FOCUS, _ELSEWHERE, _AS_A_TIME = 2.0, 1.0, 0.4
_IN_ITS_NAME, _IN_ITS_ENTITIES = 1.0, 0.6
_AS_GOOD = 0.85


def miss_of(
    focus: MissClause, clauses: Sequence[MissClause], setting: Setting, last: Turn | None
) -> Miss | None:
    """A clause that names nothing is about what another one names, or what was spoken of."""
    finder = _Finder(focus, clauses, setting)
    for clause in [focus] if finder.names(focus) else [each for each in clauses if finder.names(each)]:
        if miss := finder.miss(clause):
            return miss
    if any(map(finder.names, clauses)) or not (last and last.about):
        return None
    if last.question.miss:
        return last.question.miss
    said = last.question.query and last.question.query.of.is_
    goal = finder.goal or _GOALS.get({None: "on", True: "on", False: "off"}.get(said, said))  # type: ignore[arg-type]
    spoken_of = last.about.entity_ids
    if automations := tuple(key for key in spoken_of if key in finder.orders):
        return Miss(automations)
    return finder.of_devices(spoken_of, goal, is_set=True)


class _Finder:
    def __init__(self, focus: MissClause, clauses: Sequence[MissClause], setting: Setting) -> None:
        self._focus, self._clauses, self._setting = focus, clauses, setting
        home = self._home = setting.readers.home
        self.orders = {
            key: orders_of(home, e) for key, e in home.entities.items() if e.domain == "automation"
        }

    def names(self, clause: MissClause) -> bool:
        return bool(
            self._runs(clause) or clause.marks.notice or (clause.marks.automation and self._scores(clause))
        )

    @cached_property
    def goal(self) -> Goal | None:
        expected = [each for each in self._clauses if each.marks.expected or each.marks.usually]
        for clause in (self._focus, *expected):
            states = (
                _GOALS.get(each.state) for each in read(subject_words(clause.pieces), self._setting).states
            )
            if goal := next(filter(None, states), None):
                return _OPPOSITES.get(goal) if clause.marks.stays and not clause.marks.no else goal
        return None

    def miss(self, clause: MissClause) -> Miss | None:
        marks, goal = clause.marks, self.goal
        if marks.notice or self._focus.marks.notice:
            notifying = [key for key in self.orders if self._notifies(key)]
            return self._by_words(clause, notifying or self.orders)
        devices, is_set = self._devices(clause)
        if named := tuple(key for key in devices if key in self.orders):
            return Miss(named[:_MOST_AUTOMATIONS])
        if marks.automation and (miss := self._by_words(clause, self.orders)):
            return miss
        is_strange = bool(clause.glance.strange) and not (
            goal or marks.automation or self._focus.marks.broken
        )
        if is_strange or (marks.stays and marks.no):
            return None  # "Why doesn't the dishwasher drain?" is one for its manual.
        miss = self.of_devices(devices, goal, is_set=is_set)
        if miss and (miss.automations or miss.choices):
            return miss
        if self._focus.marks.stays:
            return None  # Nothing was to end it, so the question is what began it.
        is_controlled = any(not orders.keys().isdisjoint(devices) for orders in self.orders.values())
        acting = [key for key in self.orders if not self._notifies(key) or self.orders[key]]
        by_words = (
            None
            if is_controlled
            else self._by_words(clause, [k for k in acting if self._may_be_for(k, devices)])
        )
        return by_words or (miss if goal else None)

    def of_devices(self, devices: Collection[str], goal: Goal | None, *, is_set: bool) -> Miss | None:
        doers = {key: found for key in devices if (found := self._doers(key, goal))}
        if not doers:
            operated = tuple(filter(is_operated, devices))
            return Miss((), operated, goal) if operated and (is_set or not operated[1:]) else None
        automations = list(dict.fromkeys(key for found in doers.values() for key in found))
        if len({frozenset(found) for found in doers.values()}) > 1:
            automations = (
                self._best(self._scores(self._focus, automations, with_devices=False)) or automations
            )
            doers = {d: own for d, found in doers.items() if (own := [k for k in found if k in automations])}
        if is_set or len({frozenset(found) for found in doers.values()}) == 1:
            return Miss(tuple(automations[:_MOST_AUTOMATIONS]), tuple(doers), goal)
        choices = {
            key: Miss(tuple(found), (key,), goal) for key, found in list(doers.items())[:_MOST_AUTOMATIONS]
        }
        return Miss(choices=choices)

    def _doers(self, device: str, goal: Goal | None) -> list[str]:
        states = goal_states(device, goal)
        return [
            key
            for key, orders in self.orders.items()
            if device in orders and may_lead_to(device, orders[device], states)
        ]

    def _may_be_for(self, automation: str, devices: Collection[str]) -> bool:
        """One that is known to work other devices is not the one that was to work this."""
        present = [key for key in self.orders[automation] if key in self._home.entities]
        return (
            not devices
            or not present
            or not any(map(is_operated, devices))
            or not any(map(is_operated, present))
        )

    def _notifies(self, automation: str) -> bool:
        keys = (automation, *self.orders[automation])
        return any(self._home.entities[key].notifies for key in keys if key in self._home.entities)

    def _runs(self, clause: MissClause) -> list[tuple[Piece, ...]]:
        """Its names, without those of people: "Kim's light didn't come on for Alex"."""
        runs = filter(None, names_in(clause.pieces, self._setting))
        return [run for run in runs if not self._is_a_person(run)]

    def _is_a_person(self, run: Sequence[Piece]) -> bool:
        meant = loosely(subject_words(run), self._setting)
        return len(run) == 1 and bool(meant and meant.is_of_people)

    def _devices(self, clause: MissClause) -> tuple[list[str], bool]:
        """All that its words may mean, and whether they mean several at once."""
        runs, things = self._runs(clause), self._setting.names.things
        tries = [
            clause.pieces,
            *([piece for run in runs[:count] for piece in run] for count in range(len(runs), 0, -1)),
        ]
        for words in map(subject_words, tries):
            loose = loosely(words, self._setting)
            try:
                meant = meant_by(Mention(words, "states"), self._setting)
                keys, is_set = list(meant.entity_ids), meant.is_set or len(meant.entity_ids) > 1
            except Doubt as doubt:
                if not doubt.options:
                    continue
                keys = [key for option in doubt.options for key in option.meant.entity_ids]
                keys, is_set = keys + list(loose.entity_ids if loose else ()), bool(loose and loose.is_set)
            keys = [key for key in keys if domain_of(key) not in PERSONAL_DOMAINS]
            # A washer is told by its power and switched by its plug, and "the heating" is its thermostats.
            of_things = [
                key for each in keys if (thing := things.of_entity(each)) for key in thing.entity_ids
            ]
            is_alike = [
                key for key in (loose.entity_ids if loose else ()) if domain_of(key) not in AUTOMATION_DOMAINS
            ]
            for wider in (keys, of_things, is_alike if not clause.glance.strange else []):
                if any(key in self.orders or self._doers(key, None) for key in wider):
                    return list(dict.fromkeys(wider)), is_set
            if keys:
                return keys, is_set
        return [], False

    def _by_words(self, clause: MissClause, among: Collection[str]) -> Miss | None:
        """Each known word of the name in question must be the automation's, or one of its entities'."""
        scores = self._scores(clause, among)
        first = next(iter(self._runs(clause)), ())
        needed = [
            t for piece in first for t in _tokens_of(piece.words) if t.keys_in("kinds") or t.keys_in("places")
        ]
        if not clause.marks.notice:
            scores = {
                key: score for key, score in scores.items() if all(self._weight(key, t) for t in needed)
            }
        if not (best := self._best(scores)):
            return Miss(tuple(among)) if clause.marks.notice and len(among) == 1 and not first else None
        if self.goal and best[1:]:
            fitting = [
                k for k in best if any(k in self._doers(device, self.goal) for device in self.orders[k])
            ]
            best = fitting or best
        return Miss(tuple(best[:_MOST_AUTOMATIONS]))

    def _best(self, scores: Mapping[str, float]) -> list[str]:
        top = max(scores.values(), default=0)
        return sorted(
            (key for key in scores if scores[key] >= _AS_GOOD * top > 0), key=lambda key: -scores[key]
        )

    def _scores(
        self, naming: MissClause, among: Collection[str] | None = None, *, with_devices: bool = True
    ) -> dict[str, float]:
        """Of those that a word other than a time points to. A word that few automations have counts for more."""
        scores, is_named = dict.fromkeys(self.orders if among is None else among, 0.0), set[str]()
        for token, weight in self._weighted(naming).items():
            found = {key: own for key in scores if (own := self._weight(key, token))}
            if not with_devices and len(found) == len(scores):
                continue
            for key, own in found.items():
                scores[key] += weight * own * math.log(1 + len(self.orders) / len(found))
            is_named.update(found if weight > _AS_A_TIME else ())
        for state in {
            each for clause in self._clauses if clause is not naming for each in _whereabouts(clause.words)
        }:
            for key in scores:
                entity = self._home.entities[key]
                follows = any(domain_of(used.entity_id) in PERSONAL_DOMAINS for used in entity.reads)
                scores[key] += 2 * _ELSEWHERE * (state in _whereabouts(cut(entity.label)) or follows / 2)
                is_named.update([key] if scores[key] and not with_devices else ())
        return {key: scores[key] for key in scores if key in is_named}

    def _weighted(self, naming: MissClause) -> dict[Token, float]:
        weights: dict[Token, float] = {}
        for clause in self._clauses:
            content = {word for piece in clause.pieces if piece.is_content for word in piece.words}
            # In "the morning routine" no time is meant.
            titled = (
                clause.words[:0] if not clause.marks.automation or self._runs(clause) else clause.times.words
            )
            for word in clause.words:
                is_telling = word in content or word in titled or word.is_name
                weight = (_IN_FOCUS if clause is naming else _ELSEWHERE) if is_telling else _AS_A_TIME
                for token in _tokens_of([word]) if is_telling or word in clause.times.words else ():
                    weights[token] = max(weight, weights.get(token, 0))
        return weights

    def _weight(self, automation: str, token: Token) -> float:
        own, others = self._terms[automation]
        return (
            _IN_ITS_NAME
            if not own.isdisjoint(token.terms)
            else _IN_ITS_ENTITIES * (not others.isdisjoint(token.terms))
        )

    @cached_property
    def _terms(self) -> dict[str, tuple[frozenset[str], set[str]]]:
        names, terms = self._setting.names, {}
        for key, orders in self.orders.items():
            used = [*orders, *(each.entity_id for each in self._home.entities[key].reads)]
            items = [
                item
                for each in used
                for item in (names.items.get(each), names.owner_of(each) if each in names.items else None)
                if item
            ]
            terms[key] = names.items[key].terms, {term for item in items for term in item.terms}
        return terms


def _tokens_of(words: Sequence[Word]) -> Iterator[Token]:
    return (token for word in words if word.form == "word" for token in tokens(word.text))


def _whereabouts(words: Sequence[Word]) -> set[str]:
    found = (senses(language).at(words, n)[1] for language in LANGUAGES for n in range(len(words)))
    return {each.state for each in found if each and each.state in ("home", "away")}  # type: ignore[misc]
