"""People and places that the home does not know: "Dad", "the kids", "from the pub"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from msgspec import Struct, structs

from copilot_core.figures.query import listed
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.phrases import Phrases, phrases
from copilot_core.parsing.question import Doubt, Meant, Option, Setting
from copilot_core.parsing.subjects.doers import is_operated
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.people import is_at_home, of_people
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.subjects.senses import Sense, senses
from copilot_core.parsing.subjects.supply import SUPPLIES, supply_keys
from copilot_core.parsing.subjects.wish import wish_of
from copilot_core.parsing.words import Word, at, shown


class Stranger(Struct, frozen=True, forbid_unknown_fields=True):
    # One person, some of the household, or those who may be all of it.
    kin: Literal["one", "some", "all"] | None = None
    # It leads to a place.
    lead: Literal["from", "to", "at"] | None = None
    # Who is there is away, or may well be at home.
    is_far: bool = False
    is_near: bool = False
    # So the latest coming or going is likely to be the one that is meant.
    is_daily: bool = False
    # It only says which day it was, and so adds nothing to a date.
    is_occasion: bool = False


def _known(setting: Setting) -> Phrases[Stranger]:
    return phrases(Stranger, "strangers", setting.language)


def with_strangers(mention: Mention, setting: Setting, plainly: Callable[[Mention], Meant]) -> Meant | None:
    """For words that mean nothing as they stand. None where these do not explain them."""
    words = mention.words
    for start in range(len(words)):
        length, known = _known(setting).at(words, start)
        if known and known.is_occasion and mention.period:
            occasion = words[start : start + length]
            told = plainly(replace(mention, words=tuple(word for word in words if word not in occasion)))
            return replace(told, passed_over=(*told.passed_over, shown(occasion)))
        lead = known and known.lead
        if lead and (place := _place_at(words, start, setting)):
            rest = replace(mention, words=tuple(word for word in words if word not in place))
            elsewhere = partial(_elsewhere, lead=lead, place=place, setting=setting)
            if meant := _of_kin(rest, setting, elsewhere) or elsewhere(rest):
                return meant
    return _of_kin(mention, setting, plainly)


def has_kin(words: Sequence[Word], setting: Setting) -> bool:
    return any(each.kin for each in _strangers(words, setting))


def ask_about_kin(mention: Mention, setting: Setting, plainly: Callable[[Mention], Meant]) -> None:
    """Raises a `Doubt` for "are the kids home?" and "what did the kids use?", also beside a kids' room."""
    said = read(mention.words, setting)
    parts = [part for part in said.parts if not supply_keys(part)]
    if not parts or not all(has_kin(part.words, setting) and not part.people for part in parts):
        return
    words = [word for part in parts for word in part.words]
    is_of_use = said.sense.consumes or any(each.state == "used" for each in said.states)
    are_some = not said.sense.preposition and any(each.kin == "some" for each in _strangers(words, setting))
    if (is_of_use and are_some) or any(each.state in ("home", "away") for each in said.states):
        _of_kin(mention, setting, plainly)
        raise Doubt("unknown_name", (shown(words),))


def _place_at(words: Sequence[Word], start: int, setting: Setting) -> Sequence[Word]:
    """With the word that leads to it. It is empty unless that may lie outside the home."""
    end = start + 1
    while (word := at(words, end)).place == words[end - 1].place + 1 and not word.follows_a_pause:
        sense = senses(setting.language).at(words, end)[1]
        is_far = (_known(setting).at(words, end)[1] or Stranger()).is_far
        if not (is_far or (sense.article or sense.owner if sense else not word.is_harmless)):
            break
        end += 1
    place = words[start:end]
    parts, found = read(place[1:], setting).parts, _strangers(place, setting)
    is_ours = any(part.people or part.places or part.kinds for part in parts)
    is_far = any(each.is_far for each in found)
    return place if (parts or is_far) and not (is_ours or any(each.is_near for each in found)) else ()


def _strangers(words: Sequence[Word], setting: Setting) -> list[Stranger]:
    return [each for start in range(len(words)) if (each := _known(setting).at(words, start)[1])]


def _elsewhere(mention: Mention, lead: str, place: Sequence[Word], setting: Setting) -> Meant | None:
    """The record has only home and away, so "left the pub" and "is at school" cannot be told."""
    said = read(mention.words, setting)
    wish = wish_of(said, mention)
    at_home = is_at_home(wish)
    if at_home is None:
        is_a_town = len(place) == 2 and place[1].shown.istitle() and not setting.names.has_word(place[1].text)
        is_far = is_a_town or any(each.is_far for each in _strangers(place, setting))
        if wish.state or not is_far or (lead == "at" and not mention.is_condition):
            return None
        wish = replace(wish, state="home" if lead == "from" else "away", says_change=lead != "at")
    elif at_home != (lead == "from"):
        return None
    is_of_a_trip = mention.is_condition and lead == "at" and said.sense.people in ("we", "every")
    if not (mention.period or is_of_a_trip or any(each.is_daily for each in _strangers(place, setting))):
        return None
    meant = of_people(said, wish, mention, setting)
    return meant and replace(meant, passed_over=(shown(place),))


def _of_kin(mention: Mention, setting: Setting, meant_by: Callable[[Mention], Meant | None]) -> Meant | None:
    words, known = mention.words, senses(setting.language).meanings
    found = ((start, *_known(setting).at(words, start)) for start in range(len(words)))
    start, length, kin = next(((s, n, each.kin) for s, n, each in found if each and each.kin), (0, 0, None))
    end = start + length
    start -= known.get(at(words, start - 1).text, Sense()).article
    before, after = (known.get(at(words, n).text, Sense()) for n in (start - 1, end))
    is_in_a_name = at(words, end).text == "s" or at(words, end).shown == at(words, end - 1).shown
    if not kin or is_in_a_name or before.preposition or before.joins or after.joins:
        return None
    rest = replace(mention, words=(*words[:start], *words[end:]))
    said = read(rest.words, setting)
    if not said.parts and not any(verb.sense.implies for verb in said.verbs):
        _ask_who(words[start], rest, setting, meant_by)
        return None
    if NameMatch(said.parts, setting).is_only_place and not any(verb.sense.implies for verb in said.verbs):
        return None
    if not (meant := meant_by(rest)):
        return None
    if kin == "one" and meant.says_change and is_operated(meant) and setting.names.people[1:]:
        options = (
            Option(
                each.spoken, each.spoken, replace(meant, subject=structs.replace(meant.subject, by=each.key))
            )
            for each in setting.names.people
        )
        raise Doubt("which", options=tuple(options), count=len(setting.names.people))
    is_a_supply = not set(SUPPLIES).isdisjoint(listed(meant.subject.thing))
    # "The kids room" says whose it is.
    says_whose = not said.verbs[:1] or any(at(words, end) in part.words for part in said.parts)
    says_whose &= not any(verb.sense.implies for verb in said.verbs)
    is_a_doer = kin == "all" if is_a_supply else meant.says_state and not says_whose
    return replace(meant, passed_over=(shown(words[start:end]),)) if is_a_doer else None


def _ask_who(
    word: Word, rest: Mention, setting: Setting, meant_by: Callable[[Mention], Meant | None]
) -> None:
    """Asks back if the rest can be said of a person. Even the only one that we know may be another."""
    options = []
    for each in setting.names.people:
        named = replace(word, text=each.key, form="entity", is_harmless=False)
        meant = meant_by(replace(rest, words=(named, *rest.words)))
        options += [Option(each.spoken, each.spoken, meant)] if meant and meant.says_state else []
    if options[1:]:
        raise Doubt("which", options=tuple(options), count=len(options))
