"""Reads what sets a wish off, or must hold for it. The words are those of a question's conditions."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from copilot_core.figures.query import Subject
from copilot_core.figures.result import Member
from copilot_core.figures.states import has_limits, literals
from copilot_core.habits.model import StateCondition
from copilot_core.habits.rules.proof import OCCUPANCY_CLASSES
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import domain_of
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.automating.marks import Marked, Way, has, pieces_in, without, words_of
from copilot_core.parsing.automating.reaching import take_reached, way_to
from copilot_core.parsing.automating.reading import WishReading
from copilot_core.parsing.automating.watching import Happening, of_members, of_the_household, senses_people
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.cues import Cue
from copilot_core.parsing.limits import MONEY, take_limits
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant
from copilot_core.parsing.resolving import reading_bounds
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.words import shown
from copilot_core.things.reader import ThingReader
from copilot_core.units import base_of

# What a clause may say beside its subject. Any other wish, such as "usually", is not understood.
_FITTING = dict.fromkeys(("quantity", "leaning", "unit", "negated", "throughout", "order", "trend"))
_OFTEN = 10
_HAPPENING_CLASSES = OCCUPANCY_CLASSES | {"moisture", "smoke", "gas", "carbon_monoxide", "vibration", "sound"}
_NO_PART_OF_A_SUBJECT = ("filler", "still", "same_room", "polite")


def happening_of(
    run: Sequence[Marked],
    reading: WishReading,
    near: str | None,
    like: Meant | None,
    *,
    is_denied: bool,
    way: Way | None = None,
) -> Happening:
    """`near` is the room of the other clause, and `like` what "it" would mean."""
    setting, said = reading.setting, without(run, *_NO_PART_OF_A_SUBJECT)
    is_finished, was_denied, is_denied = has(said, "finished"), is_denied, is_denied != has(said, "negates")
    limits, pieces = take_limits(pieces_in(without(said, "negates"), setting))
    way = None if limits else way or next(filter(None, (each.mark.reaches for each in said)), None)
    if way and (reached := take_reached(without(said, "negates"), way, setting))[0]:
        limits, pieces = reached
    verbs = words_of(each for each in said if each.mark.happens and limits)
    pieces = [piece for piece in pieces if piece.words[0] not in verbs]
    is_price = any(each.bounds.unit == MONEY for each in limits)
    pieces = [piece for piece in pieces if not (is_price and piece.cue.measure == "cost")]
    if odd := [p for p in pieces if not p.is_content and structs.replace(p.cue, **_FITTING).is_wish]:
        raise Doubt("unclear", (shown(odd[0].words),))
    limits = [e._replace(bounds=structs.replace(e.bounds, unit=None)) if is_price else e for e in limits]
    clause = Clause(tuple(pieces), tuple(limits), "when")
    names_a_doer = any("automation" in concept_keys(word.text, "kinds") for word in words_of(run))
    if names_a_doer or any(each.is_on_a_figure for each in limits):
        raise Doubt("unclear", (shown(words_of(run)),))
    cue, bounds = clause.cue, reading_bounds(clause)
    room = setting.readers.home.areas.get(reading.area_id or near or "")
    quantity = "price" if is_price else cue.quantity
    if bounds and not quantity and sort_of(clause.words, setting).is_only_place:
        quantity = "humidity" if bounds.unit == "%" else None if bounds.unit else "temperature"
    mention = Mention(clause.words, "states", quantity, bounds, is_condition=True, near=room)
    meant = _meant(run[0].place, mention, cue, like, reading)
    subject = meant.subject
    found = reading.members(meant, mention)
    if has_limits(subject) and len({base_of(member.unit) for member in found}) > 1:
        raise Doubt("unclear", (shown(words_of(run)),))
    if way == "either" and limits:
        way = way_to(limits[0], found[0], setting)
        return happening_of(run, reading, near, like, is_denied=was_denied, way=way)
    # "Motion" and "under 30 lux" are those in the room of the lamp.
    is_of_a_room = senses_people(found, reading) or (has_limits(subject) and not subject.thing)
    is_named = (
        meant.place
        or cue.link
        or cue.plural
        or cue.of_set == "all"
        or (cue.of_set and not (room and is_denied))
    )
    is_bare = is_of_a_room and not reading.area_of(found) and not is_named and bool(found[1:])
    if is_bare and not room:
        raise Doubt("which_room")
    if room and (reading.area_id or has(run, "same_room") or is_bare):
        found = reading.in_room(found, room.area_id)
    chargers = setting.readers[ThingReader].things.of_kind("car_charger")
    if is_finished and len(chargers) == 1 and any(each.thing and each.thing.kind == "car" for each in found):
        # Few cars are charged to the brim.
        subject = Subject(thing=chargers[0].thing_id, aspect="running")
        found = reading.members(replace(meant, subject=subject), mention)
    if not is_finished and len(found) == 1 and (relay := _relay_of(found[0], reading)):
        subject = structs.replace(subject, thing=(), aspect=None, entity=relay)
        found = reading.members(meant := replace(meant, subject=subject, entity_ids=(relay,)), mention)
    senses = read(clause.words, setting).states
    states = sorted((each.state for each in senses), key=lambda state: state == "running")
    if played := _player(found, states, clause, reading):
        subject = Subject(entity=played, is_=states[0])
        found = reading.members(replace(meant, subject=subject), mention)
    is_telling = sort_of(clause.words, setting).names_something or cue.event
    is_said = states or meant.says_state or meant.is_of_people or subject.is_ is False or subject.not_
    if not (is_said or has_limits(subject) or (is_telling and _is_an_event(found, reading))):
        raise Doubt("unclear", (shown(words_of(run)),))
    is_vague = (cue.quantity or cue.trend or subject.changes) and not (
        has_limits(subject) or literals(subject)
    )
    if (
        (meant.conditions and not meant.is_of_people)
        or subject.by
        or not found
        or is_vague
        or (bounds and not has_limits(subject))
    ):
        raise Doubt("which_limit") if is_vague else Doubt("unclear", (shown(words_of(run)),))
    # "If it has not opened by 10" asks for more than that it is closed then.
    is_of_the_past = has(said, "negates") and meant.says_change and not senses_people(found, reading)
    is_misplaced = any(each.state in ("home", "away") and not each.weak for each in senses)
    is_of_people = meant.is_of_people or found[0].key == "household"
    if (is_of_the_past or is_misplaced) and subject.is_ is True and not is_of_people:
        raise Doubt("unclear", (shown(words_of(run)),))
    if subject.aspect == "running" and not {"plugged", "unplugged"}.isdisjoint(states):
        raise Doubt("cannot_watch", (shown(words_of(run)),))
    if is_finished and subject.aspect == "running":
        subject = structs.replace(subject, is_=False)
    is_motion = senses_people(found, reading) and subject.is_ is not False
    is_change = (
        (meant.says_change or is_finished or is_motion or has(said, "happens"))
        and not is_denied
        and not has(run, "still")
    )
    happening = Happening(meant, reading.area_of(found), (), False, is_change=is_change)
    if is_of_people and (people := of_the_household(happening, subject, cue, reading, is_denied=is_denied)):
        return people
    if cue.order or (meant.conditions and (is_denied or found[1:])):
        raise Doubt("unclear", (shown(words_of(run)),))
    happening = of_members(happening, subject, found, reading, is_denied=is_denied, is_price=is_price)
    if not meant.conditions:
        return happening
    # "When I am home alone"
    others = (each.key for each in setting.names.people if each.key not in meant.entity_ids)
    away = (StateCondition(key, "not_home") for key in others)
    return replace(happening, tests=(*happening.tests, *away), needs_all=True)


def _is_an_event(found: Sequence[Member], reading: WishReading) -> bool:
    """Such as motion or a leak, whose name says its state."""
    entities = [reading.setting.readers.home.entities[key] for member in found for key in member.entity_ids]
    return all(
        each.domain in ("event", "sun") or each.device_class in _HAPPENING_CLASSES for each in entities
    )


def _player(
    found: Sequence[Member], states: Sequence[str | None], clause: Clause, reading: WishReading
) -> str | None:
    """A TV is on while it shows anything, but only one of its devices plays or pauses."""
    readers = reading.setting.readers
    history, things = readers[HistoryReader], readers[ThingReader].things
    thing = None if len(found) != 1 else found[0].thing or things.of_entity(found[0].key)
    if not thing or list(states[:1]) not in (["playing"], ["paused"]):
        return None
    players = [key for key in thing.entity_ids if domain_of(key) == "media_player"]
    players = reading.best_named(players, clause.words)
    return max(players, key=lambda key: states[0] in history.states(key), default=None)


def _relay_of(member: Member, reading: WishReading) -> str | None:
    """A machine that people switch at its plug is on while that is, whatever it draws."""
    thing, history = member.thing, reading.setting.readers[HistoryReader]
    if not thing or member.aspect != "running" or any(each.phases for each in thing.sources("running")):
        return None
    relays = (each.entity_id for each in thing.sources("switch"))
    return next((key for key in relays if len(history.last_changes(key, _OFTEN)) == _OFTEN), None)


def _meant(place: int, mention: Mention, cue: Cue, like: Meant | None, reading: WishReading) -> Meant:
    sense = (said := read(mention.words, reading.setting)).sense
    # "And I am not" is about the asker, but "when I shut it" is not.
    is_of_others = like and (sense.people not in (None, "they") if like.is_of_people else cue.order)
    # Nor is "when I wake up" about the device.
    is_of_others = is_of_others or (
        sense.people in ("me", "we")
        and not sense.refers
        and all(e.state not in ("playing", "paused") for e in said.states)
    )
    if not like or is_of_others or sort_of(mention.words, reading.setting).names_something:
        return reading.meant(place, mention)
    if (bounds := mention.bounds) and has_limits(like.subject):
        # "…, and off again when it falls below 60"
        limits = {"above": bounds.above, "below": bounds.below, "unit": bounds.unit or like.subject.unit}
        return replace(like, subject=structs.replace(like.subject, **limits))
    if (mention.bounds and mention.near) or cue.event:
        return reading.meant(place, mention)
    return reading.meant(place, replace(mention, like=like))
