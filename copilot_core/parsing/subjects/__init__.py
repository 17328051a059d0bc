"""From the words of one clause to what they mean in this home."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from copilot_core.figures.members import members
from copilot_core.figures.query import Condition, Subject
from copilot_core.home.model import AUTOMATION_DOMAINS
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects.doers import with_its_doer
from copilot_core.parsing.subjects.matching import NameMatch, preferring
from copilot_core.parsing.subjects.parts import NamePart
from copilot_core.parsing.subjects.people import of_people
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.subjects.series import alike
from copilot_core.parsing.subjects.sets import meant_of
from copilot_core.parsing.subjects.strangers import ask_about_kin, with_strangers
from copilot_core.parsing.subjects.supply import supply_keys
from copilot_core.parsing.subjects.wish import Wish, completed, wish_of
from copilot_core.parsing.words import Word


class Glance(NamedTuple):
    names_something: bool
    says_state: bool
    # Those that nothing in the home answers to.
    strange: tuple[Word, ...]
    # Whether it has a word for something that homes have, if not this one.
    is_of_a_home: bool
    # Whether it names a place, and nothing in it.
    is_only_place: bool


def meant_by(mention: Mention, setting: Setting) -> Meant:
    """Every word is used or harmless. Otherwise it raises a `Doubt`."""
    plainly = partial(_plainly, setting=setting)
    ask_about_kin(mention, setting, plainly)
    try:
        return plainly(mention)
    except Doubt as doubt:
        if doubt.options:
            raise
        try:
            meant = _counted(mention, setting) or with_strangers(mention, setting, plainly)
        except Doubt as other:
            raise (other if other.options else doubt) from None
        if not meant:
            raise
        return meant


def _counted(mention: Mention, setting: Setting) -> Meant | None:
    """For "the three fans", if there are just so many."""
    meanings = senses(setting.language).meanings
    for before, word in pairwise(mention.words):
        sense = meanings.get(before.text)
        if (
            word.number
            and not (word.is_ordinal or word.is_name)
            and sense
            and (sense.article or sense.of_set)
        ):
            with suppress(Doubt):
                meant = _plainly(
                    replace(mention, words=tuple(w for w in mention.words if w != word)), setting
                )
                return (
                    meant
                    if meant.is_set and len(members(setting.readers, meant.subject)) == word.number
                    else None
                )
    return None


def _plainly(mention: Mention, setting: Setting) -> Meant:
    said = read(mention.words, setting)
    wish = wish_of(said, mention)
    meant = of_people(said, wish, mention, setting) or with_its_doer(said, wish, mention, setting)
    if meant.subject.aspect == "power" and any(part.aspect == "base_load" for part in said.aspects):
        if meant.is_set:
            raise Doubt("which_device")
        # A device's standby draw is its power while it does not run.
        return replace(meant, conditions=(Condition(thing=meant.subject.thing, aspect="running", is_=False),))
    return meant


def loosely(words: Sequence[Word], setting: Setting) -> Meant | None:
    """What the words that we know point to, for a question that has many others."""
    said, entities = read(words, setting), setting.readers.home.entities
    keys, place = list(said.entity_ids), None
    for name in said.names or [()]:
        match = NameMatch(completed((*name, *said.doer), said, Mention(())), setting)
        known = [part for part in match.parts if match.fitting(part)]
        match = NameMatch(known, setting)
        if not match.items:
            match = NameMatch([part for part in known if not part.is_neutral], setting)
        place = place or match.place
        if match.is_only_place:
            continue
        found = preferring(match.series(Wish()), lambda each: each.item.domain not in AUTOMATION_DOMAINS)
        for each in found if match.aspects else ():
            keys += each.entity_ids
        for item in [] if match.aspects else [each.item for each in found] or match.items:
            is_whole = item.group in ("appliance", "machine")
            own = item.thing.entity_ids if item.thing and is_whole else ()
            keys += [item.entity.entity_id] if item.entity else []
            keys += [key for key in own if not entities[key].is_background]
    if not keys:
        return Meant(Subject(), "states", place=place) if place else None
    return replace(of_entities(keys, setting), place=place, is_set=any(part.is_plural for part in said.parts))


def sort_of(word_run: Sequence[Word], setting: Setting) -> Glance:
    said = read(word_run, setting)
    match, sense = NameMatch((*said.parts, *said.doer), setting), said.sense

    def is_known(part: NamePart) -> bool:
        return bool(part.aspect or supply_keys(part) or match.fitting(part))

    known = [part for part in match.parts if is_known(part)]
    strange = dict.fromkeys(word for part in match.parts if part not in known for word in part.words)
    is_implied = any(verb.sense.implies for verb in said.verbs) or bool(said.aspects) or sense.ongoing
    is_of_people = sense.people in ("any", "none", "every") or (
        sense.people in ("me", "we") and any(each.state in ("home", "away") for each in said.states)
    )
    is_of_a_home = any(part.is_of_a_home for part in match.parts)
    names_something = bool(known or said.entity_ids) or is_implied or is_of_people or is_of_a_home
    # "How much energy did it use?" is about what was spoken of.
    is_of_use = sense.consumes or sense.owner or any(each.state == "used" for each in said.states)
    names_something &= not (sense.refers and is_of_use and not match.naming and not match.places)
    says_state = bool(said.states or sense.changes or sense.alone) or sense.aspect in (
        "set_point",
        "battery_days",
    )
    return Glance(
        names_something,
        says_state,
        tuple(strange),
        names_something or is_of_a_home or sense.devices or sense.consumes,
        bool(match.places and known) and match.is_only_place and not (strange or is_implied),
    )


def of_entities(entity_ids: Sequence[str], setting: Setting) -> Meant:
    """For "it", after something else spoke of these."""
    names, match = setting.names, NameMatch((), setting)
    keys = tuple(key for key in dict.fromkeys(entity_ids) if key in names.entity_ids)
    found = [each for key in keys if (each := match.series_of(names.items[key], Wish()))]
    try:
        meant = meant_of(alike(found), setting) if found else Meant(Subject(), "states")
    except Doubt:
        meant = Meant(Subject(), "states")
    return replace(meant, entity_ids=keys)
