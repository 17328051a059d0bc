"""Finds the automations that words point to: by their names, and by what they read and control."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from copilot_core.automations.wiring import orders_of
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.language.tokens import Token, tokens
from copilot_core.language.wording import LANGUAGES, supported_language
from copilot_core.language.words import signed_words
from copilot_core.parsing.items import Item
from copilot_core.parsing.miss_clauses import Marks, MissClause
from copilot_core.parsing.phrases import phrases
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.words import Word, cut

# What a word counts for: by where it stands in the question, and by where the automation has it.
_IN_FOCUS, _ELSEWHERE, _AS_A_TIME = 2.0, 1.0, 0.4
_IN_ITS_NAME, _HINTED, _IN_ITS_ENTITIES = 1.0, 0.8, 0.6
_WHOLE_NAME, _WHEREABOUTS = 6.0, 2.0
_AS_GOOD = 0.85


class AutomationNames:
    def __init__(self, clauses: Sequence[MissClause], setting: Setting) -> None:
        self._clauses, self._names, self._home = clauses, setting.names, setting.readers.home
        self._language = supported_language(self._home.language)
        automations = (each for each in self._home.entities.values() if each.domain == "automation")
        self.orders = {each.entity_id: orders_of(self._home, each) for each in automations}

    def notifies(self, automation: str) -> bool:
        entities = self._home.entities
        return any(
            entities[key].notifies for key in (automation, *self.orders[automation]) if key in entities
        )

    def best(self, naming: MissClause, among: Collection[str], *, are_all_fit: bool = False) -> list[str]:
        """With `are_all_fit`, what all of them have tells nothing."""
        scores = self._scores(naming, among, are_all_fit)
        top = max(scores.values(), default=0)
        return sorted(
            (key for key in scores if scores[key] >= _AS_GOOD * top > 0), key=lambda key: -scores[key]
        )

    def is_named_whole(self, automation: str, clauses: Sequence[MissClause]) -> bool:
        name = " ".join(signed_words(self._home.entities[automation].label))
        return any(f" {name} " in f" {clause.text} " for clause in clauses)

    def has_head_of(self, automation: str, name: Sequence[Word]) -> bool:
        return any(self._weight(automation, token) for token in list(_tokens_of(name))[-1:])

    def answers_to(self, automation: str, name: Sequence[Word], *, is_a_device: bool) -> bool:
        """The porch light's is not that of the hall light, nor of the aquarium light."""
        said = list(_tokens_of(name))
        others = [token for token in said if not self._weight(automation, token)]
        if any(token not in others and not token.keys_in("kinds") for token in said):
            return not any(token.keys_in("kinds") or token.keys_in("places") for token in others)
        # A name that only mentions a kind does not make it one that works that kind.
        controlled = _terms_of(self._items(self.orders[automation])) if is_a_device else set()
        return not others and (
            not controlled or any(not controlled.isdisjoint(_with_hints(token)) for token in said)
        )

    def _scores(self, naming: MissClause, among: Collection[str], are_all_fit: bool) -> dict[str, float]:
        """Of those that a word other than a time points to. A rare word counts for more."""
        scores, pointed_to = dict.fromkeys(among, 0.0), set[str]()
        device = set(_tokens_of([word for run in naming.names[:1] for piece in run for word in piece.words]))
        for token, weight in self._weighted(naming).items():
            found = {key: own for key in among if (own := self._weight(key, token))}
            if are_all_fit and (
                len(found) == len(among) or (token in device and max(found.values(), default=0) < _HINTED)
            ):
                continue
            for key, own in found.items():
                scores[key] += weight * own * math.log(1 + len(self.orders) / len(found))
            pointed_to.update(found if weight > _AS_A_TIME else ())
        others = [clause for clause in self._clauses if clause is not naming]
        # Who has "left the lid up" has not left.
        comings = {state for clause in others if not clause.names for state in _whereabouts(clause.words)}
        for key in among:
            entity = self._home.entities[key]
            follows_people = any(domain_of(used.entity_id) in PERSONAL_DOMAINS for used in entity.reads)
            if comings and (bonus := bool(comings & _whereabouts(cut(entity.label))) or follows_people / 2):
                scores[key] += _WHEREABOUTS * bonus
                pointed_to.update([key] * (are_all_fit and bonus == 1))
            if " " in entity.label and self.is_named_whole(key, others if are_all_fit else self._clauses):
                scores[key] += _WHOLE_NAME
                pointed_to.add(key)
        return {key: scores[key] for key in among if key in pointed_to}

    def _weighted(self, naming: MissClause) -> dict[Token, float]:
        weights: dict[Token, float] = {}
        for clause in self._clauses:
            telling = {word for piece in clause.pieces if piece.is_content for word in piece.words}
            # A thing tells more than whoever used it.
            named = {word for run in clause.names for piece in run for word in piece.words}
            # In "the morning routine" no time is meant.
            telling.update(clause.times.words if clause.marks.automation and not clause.names else ())
            for word in clause.words:
                is_telling = word in telling or word.is_name
                elsewhere = _ELSEWHERE if word in named else _ELSEWHERE / 2
                weight = (_IN_FOCUS if clause is naming else elsewhere) if is_telling else _AS_A_TIME
                for token in _tokens_of([word]) if is_telling or word in clause.times.words else ():
                    weights[token] = max(weight, weights.get(token, 0))
        return weights

    def _weight(self, automation: str, token: Token) -> float:
        own, others = self._own_terms[automation], self._entity_terms[automation]
        if not own.isdisjoint(token.terms):
            return _IN_ITS_NAME
        if any(hint.term in own for hint in token.hints):
            return _HINTED
        return _IN_ITS_ENTITIES * (not others.isdisjoint(_with_hints(token)))

    @cached_property
    def _own_terms(self) -> Mapping[str, set[str]]:
        """In an English home, "Auto lock" has nothing to do with a car."""
        marks, found = phrases(Marks, "misses", self._language), {}
        for key in self.orders:
            name = cut(self._home.entities[key].label)
            meant = [marks.at(name, n)[1] for n in range(len(name))]
            idle = [word for word, each in zip(name, meant, strict=True) if each and each.automation]
            found[key] = set(self._names.items[key].terms).difference(*(t.terms for t in _tokens_of(idle)))
        return found

    @cached_property
    def _entity_terms(self) -> Mapping[str, set[str]]:
        return {
            key: _terms_of(
                self._items([*orders, *(used.entity_id for used in self._home.entities[key].reads)])
            )
            for key, orders in self.orders.items()
        }

    def _items(self, entity_ids: Collection[str]) -> Iterator[Item]:
        for key in filter(self._names.items.__contains__, entity_ids):
            yield from filter(None, (self._names.items[key], self._names.owner_of(key)))


def _with_hints(token: Token) -> list[str]:
    return [*token.terms, *(hint.term for hint in token.hints)]


def _terms_of(items: Iterator[Item]) -> set[str]:
    return {term for item in items for term in item.terms}


def _tokens_of(words: Sequence[Word]) -> Iterator[Token]:
    return (token for word in words if word.form == "word" for token in tokens(word.text))


def _whereabouts(words: Sequence[Word]) -> set[str]:
    found = (senses(language).at(words, n)[1] for language in LANGUAGES for n in range(len(words)))
    return {each.state for each in found if each and each.state in ("home", "away")}
