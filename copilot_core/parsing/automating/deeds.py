"""Reads what a wish wants done to devices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.automating.marks import Marked, Verb, has, pieces_in, without, words_of
from copilot_core.parsing.limits import DEGREES, amount_at
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.times import take_times
from copilot_core.parsing.words import shown

_NO_PART_OF_A_NAME = ("filler", "polite", "modal", "again", "same_room", "past", "still")


class WishedLevel(NamedTuple):
    value: float
    unit: str | None
    is_a_step: bool = False


class Look(NamedTuple):
    """A lamp's setting that words give: a colour, or that it flashes."""

    setting: str
    value: int


@dataclass(frozen=True)
class Deed:
    """An order, before its devices are looked up."""

    place: int
    verb: Verb | None
    level: WishedLevel | None
    names: tuple[Marked, ...]
    spared: tuple[tuple[Marked, ...], ...]
    is_in_same_room: bool
    is_of_two: bool
    looks: tuple[Look, ...]


def take_level(run: Sequence[Marked], setting: Setting) -> tuple[WishedLevel | None, list[Marked]]:
    for position, each in enumerate(run):
        lead = takewhile(lambda one: one.mark.levels or one.mark.filler, reversed(run[:position]))
        start = position - len(leads := [one for one in lead if not one.mark.again])
        if each.mark.percent is not None:
            return WishedLevel(each.mark.percent, "%"), [*run[:start], *run[position + 1 :]]
        if each.words[0].number is None or each.words[0].is_name:
            continue
        pieces = pieces_in(run[position:], setting)
        length, value, unit = amount_at(pieces)
        # "To 21" is a level, and "from 6 to 8", "at 7" and "to 7 pm" are none.
        is_a_time = take_times(words_of(run[position : position + 2]), setting.language)[0] or any(
            word.number is not None or word.form == "clock" for word in words_of(run[start - 1 : start])
        )
        is_bare = (
            unit is None and not is_a_time and has(leads, "levels") and not has(leads[:1], "may_be_timed")
        )
        if value is not None and (unit in (DEGREES, "°C", "°F", "%") or is_bare):
            if has(run[:position][-1:], "relative"):
                return WishedLevel(value, unit, is_a_step=True), [
                    *run[: position - 1],
                    *(e for e in run[position:] if e.place > pieces[length - 1].words[-1].place),
                ]
            last = pieces[length - 1].words[-1].place
            # "On" also says what is done: "the lamp on 20%".
            kept = [one for one in run[start:position] if one.mark.does in ("on", "up", "down")]
            return WishedLevel(value, unit), [
                *run[:start],
                *kept,
                *(e for e in run[position:] if e.place > last),
            ]
    return None, list(run)


def deed_of(run: Sequence[Marked], level: WishedLevel | None, place: int) -> Deed:
    """`run` is without its level and its times."""
    said = without(run, *_NO_PART_OF_A_NAME)
    looks = tuple(
        Look(name, int(value)) for name, _, value in (e.mark.look.partition(":") for e in said) if name
    )
    said = [each for each in said if not each.mark.look or each.mark.orders]
    cut = next((n for n, each in enumerate(said) if each.mark.but_for), len(said))
    verbs = [each for each in said if each.mark.orders and _is_a_verb(each, run, said)]
    # A particle stands next to its verb or at the end. Elsewhere it is a preposition.
    ends = [*said[:1], *said[cut - 1 : cut], *said[-1:], *(b for a, b in pairwise(said) if a in verbs)]
    telling = [
        each
        for each in said
        if each.mark.does and (each in verbs if each.mark.orders else each in ends or not each.mark.particle)
    ]
    telling = telling or [each for each in said if each.mark.particle and not level][:1]
    # "Shut down" goes by its verb, and "turn down" by its particle.
    by_verb, by_particle = (
        {e.mark.does for e in telling if e.mark.particle == side} for side in (False, True)
    )
    if len(by_verb or by_particle) > 1:
        raise Doubt("unclear", (shown(words_of(run)),))
    # The German "schließ ab" locks.
    verb = (
        "guard"
        if (by_verb, by_particle) == ({"close"}, {"off"})
        else next(iter(by_verb or by_particle), None)
    )
    names, spared = (
        tuple(
            each
            for each in side
            if (each not in (*telling, *verbs) and not each.mark.levels)
            or (each.mark.may_be_timed and each not in telling)
        )
        for side in (said[:cut], said[cut + 1 :])
    )
    return Deed(
        place, verb, level, names, (spared,) if spared else (), has(run, "same_room"), has(run, "both"), looks
    )


def _is_a_verb(one: Marked, run: Sequence[Marked], said: Sequence[Marked]) -> bool:
    """And no noun, as "switch" is in "the light switch"."""
    before = [each for each in run if each.place < one.place][-1:]
    return (
        one == said[0]
        or has(before, "modal", "levels", "filler", "polite")
        or (one == said[-1] and one.mark.does in ("open", "close"))
    )


def completed(deeds: Sequence[Deed], setting: Setting) -> list[Deed]:
    """In "switch the hall and kitchen lights off" one word says what is done to both, and one to what."""
    found: list[Deed] = []
    for position, deed in enumerate(deeds):
        goes_on = found and found[-1].spared and not (deed.verb or deed.level)
        if goes_on or (found and deed.spared and not deed.names):
            # "…, except the hall and the porch"
            spared = (*found[-1].spared, *filter(None, [deed.names]), *deed.spared)
            found = [replace(each, spared=spared) for each in (*found, found[-1])]
            continue
        if found and deed.level and not (deed.names or deed.verb or found[-1].level):
            # "…, at full brightness"
            found = _with_level(found, deed.level, deeds)
            found.append(found[-1])
            continue
        if deed.level and not deed.verb and found and _is_a_place(deeds[position - 1], setting):
            # "The hall and porch lights at full"
            found = _with_level(found, deed.level, deeds)
        others = (deed, *reversed(found), *deeds[position + 1 :])
        if not (telling := next((each for each in others if each.verb or each.level or each.looks), None)):
            raise Doubt("which_action")
        names = deed.names
        if _is_a_place(deed, setting) and (telling.level is None or telling.level.unit == "%"):
            nearest = (each for each in (*deeds[position + 1 :], *reversed(deeds[:position])) if each.names)
            noun = next((_noun_of(each, setting) for each in nearest if not _is_a_place(each, setting)), ())
            names = (*names, *noun)
        if found and has(found[-1].names[:1], "mine") and names and not _is_led(names, setting):
            # "My lamp and radiator"
            names = (found[-1].names[0], *names)
        found.append(replace(deed, verb=telling.verb, level=telling.level, looks=telling.looks, names=names))
    return found


def _with_level(found: Sequence[Deed], level: WishedLevel, said: Sequence[Deed]) -> list[Deed]:
    """For all since the last verb."""
    first = max((n for n, each in enumerate(said[: len(found)]) if each.verb), default=0)
    return [*found[:first], *(replace(each, level=each.level or level) for each in found[first:])]


def _is_led(names: Sequence[Marked], setting: Setting) -> bool:
    first = pieces_in(names, setting)[0]
    return (
        first.cue.article
        or first.cue.personal
        or bool(first.cue.of_set)
        or first.words[0].is_name
        or sort_of(first.words, setting).is_only_place
    )


def _is_a_place(deed: Deed, setting: Setting) -> bool:
    return sort_of(words_of(deed.names), setting).is_only_place


def _noun_of(deed: Deed, setting: Setting) -> tuple[Marked, ...]:
    return tuple(each for each in deed.names if concept_keys(each.words[-1].text, "kinds"))[-1:]
