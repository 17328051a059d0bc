"""Reads what sets a wish off, or must hold for it. The words are those of a question's conditions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from copilot_core.figures.members import is_set
from copilot_core.figures.query import HAIR, Subject
from copilot_core.figures.result import Member
from copilot_core.figures.states import has_limits, literals, resting_states
from copilot_core.habits.model import RUN_ENDED, NumericCondition, StateCondition, StateTrigger, SunTrigger
from copilot_core.habits.replay import SUN
from copilot_core.habits.rules.model import (
    HouseholdCondition,
    HouseholdTrigger,
    PlainCondition,
    RuleTrigger,
    StatesCondition,
)
from copilot_core.habits.rules.proof import OCCUPANCY_CLASSES
from copilot_core.habits.rules.running import starting, tests_of, trigger_for
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import PRESSED
from copilot_core.home.model import domain_of
from copilot_core.parsing.automating.marks import Marked, has, without, words_of
from copilot_core.parsing.automating.reading import WishReading
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.cues import Cue, pieces_of
from copilot_core.parsing.limits import MONEY, take_limits
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant
from copilot_core.parsing.resolving import reading_bounds
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.words import shown
from copilot_core.things.energy.tariffs import money_factor
from copilot_core.things.health import LOW_BATTERY
from copilot_core.things.kinds import kinds
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs.series import is_followed
from copilot_core.units import are_at_odds, converted

# What a clause may say beside its subject. Any other wish, such as "usually", is not understood.
_FITTING = dict.fromkeys(("quantity", "leaning", "unit", "negated", "throughout", "order", "trend"))
_OFTEN = 10
_HAPPENING_CLASSES = OCCUPANCY_CLASSES | {"moisture", "smoke", "gas", "carbon_monoxide", "vibration", "sound"}
_NO_PART_OF_A_SUBJECT = ("filler", "still", "same_room", "polite")


@dataclass(frozen=True)
class Happening:
    meant: Meant
    area_id: str | None
    # Any one of them will do, unless it `needs_all`. A press has none.
    tests: tuple[PlainCondition, ...]
    needs_all: bool
    # Where they are not simply the tests coming to hold.
    triggers: tuple[RuleTrigger, ...] = ()
    is_change: bool = False
    rest_seconds: int = 0
    # Of a room or the house.
    is_emptiness: bool = False

    def triggers_after(self, seconds: int | None) -> tuple[RuleTrigger, ...]:
        if self.triggers and not seconds:
            return self.triggers
        found: list[RuleTrigger] = []
        for test in self.tests:
            if isinstance(test, HouseholdCondition):
                found.append(HouseholdTrigger(test.at_home, seconds))
            elif isinstance(test, StateCondition) and test.entity_id != SUN:
                found.append(StateTrigger(test.entity_id, test.state, seconds))
            elif isinstance(test, StatesCondition | NumericCondition) and not self.rest_seconds:
                found.append(trigger_for(test, seconds))
        if len(found) < max(len(self.tests), 1):
            raise Doubt("cannot_wait")
        return tuple(found)


def happening_of(
    run: Sequence[Marked], reading: WishReading, near: str | None, like: Meant | None, *, is_denied: bool
) -> Happening:
    """`near` is the room of the other clause, and `like` what "it" would mean."""
    setting, said = reading.setting, without(run, *_NO_PART_OF_A_SUBJECT)
    is_finished, is_denied = has(said, "finished"), is_denied != has(said, "negates")
    limits, pieces = take_limits(
        pieces_of(words_of(without(said, "negates")), setting.language, setting.names)
    )
    verbs = words_of(each for each in said if each.mark.happens and limits)
    pieces = [piece for piece in pieces if piece.words[0] not in verbs]
    if odd := [p for p in pieces if not p.is_content and structs.replace(p.cue, **_FITTING).is_wish]:
        raise Doubt("unclear", (shown(odd[0].words),))
    is_price = any(each.bounds.unit == MONEY for each in limits)
    limits = [e._replace(bounds=structs.replace(e.bounds, unit=None)) if is_price else e for e in limits]
    clause = Clause(tuple(pieces), tuple(limits), "when")
    if any(each.is_on_a_figure for each in limits):
        raise Doubt("unclear", (shown(words_of(run)),))
    cue, bounds = clause.cue, reading_bounds(clause)
    room = setting.readers.home.areas.get(reading.area_id or near or "")
    mention = Mention(
        clause.words, "states", "price" if is_price else cue.quantity, bounds, is_condition=True, near=room
    )
    meant = _meant(run[0].place, mention, cue, like, reading)
    subject = meant.subject
    found = reading.members(meant, mention)
    # "Motion" and "under 30 lux" are those in the room of the lamp.
    is_of_a_room = _senses_people(found, reading) or (has_limits(subject) and not subject.thing)
    is_named = meant.place or cue.of_set or cue.link or cue.plural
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
    states = sorted(
        (each.state for each in read(clause.words, setting).states), key=lambda state: state == "running"
    )
    if played := _player(found, states, clause, reading):
        subject = Subject(entity=played, is_=states[0])
        found = reading.members(replace(meant, subject=subject), mention)
    is_telling = sort_of(clause.words, setting).names_something or cue.event
    is_said = states or meant.says_state or meant.is_of_people or subject.is_ is False or subject.not_
    if not (is_said or has_limits(subject) or (is_telling and _is_an_event(found, reading))):
        raise Doubt("unclear", (shown(words_of(run)),))
    is_vague = (cue.quantity or cue.trend or subject.changes) and not has_limits(subject)
    if meant.conditions or subject.by or not found or is_vague or (bounds and not has_limits(subject)):
        raise Doubt("which_limit") if is_vague else Doubt("unclear", (shown(words_of(run)),))
    if is_finished and subject.aspect == "running":
        subject = structs.replace(subject, is_=False)
    is_motion = _senses_people(found, reading) and subject.is_ is not False
    is_change = (
        (meant.says_change or is_finished or is_motion or has(said, "happens"))
        and not is_denied
        and not has(run, "still")
    )
    happening = Happening(meant, reading.area_of(found), (), False, is_change=is_change)
    is_of_people = meant.is_of_people or found[0].key == "household"
    if is_of_people and (people := _of_the_household(happening, subject, cue, reading, is_denied=is_denied)):
        return people
    if cue.order:
        raise Doubt("unclear", (shown(words_of(run)),))
    return _of_members(happening, subject, found, reading, is_denied=is_denied, is_price=is_price)


def _senses_people(found: Sequence[Member], reading: WishReading) -> bool:
    entities = reading.setting.readers.home.entities
    return all(
        entities[key].device_class in OCCUPANCY_CLASSES for member in found for key in member.entity_ids
    )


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
    players = reading.best_named(
        [key for key in thing.entity_ids if domain_of(key) == "media_player"], clause.words
    )
    return max(players, key=lambda key: states[0] in history.states(key), default=None)


def _relay_of(member: Member, reading: WishReading) -> str | None:
    """A machine that people switch at its plug is on while that is, whatever it draws."""
    thing, history = member.thing, reading.setting.readers[HistoryReader]
    if not thing or member.aspect != "running" or any(each.phases for each in thing.sources("running")):
        return None
    relays = (each.entity_id for each in thing.sources("switch"))
    return next((key for key in relays if len(history.last_changes(key, _OFTEN)) == _OFTEN), None)


def _meant(place: int, mention: Mention, cue: Cue, like: Meant | None, reading: WishReading) -> Meant:
    if not like or sort_of(mention.words, reading.setting).names_something:
        return reading.meant(place, mention)
    if (bounds := mention.bounds) and has_limits(like.subject):
        # "…, and off again when it falls below 60"
        limits = {"above": bounds.above, "below": bounds.below, "unit": bounds.unit or like.subject.unit}
        return replace(like, subject=structs.replace(like.subject, **limits))
    if (mention.bounds and mention.near) or cue.event:
        return reading.meant(place, mention)
    return reading.meant(place, replace(mention, like=like))


def _of_the_household(
    happening: Happening, subject: Subject, cue: Cue, reading: WishReading, *, is_denied: bool
) -> Happening | None:
    """None where it is about particular people, or about each of them."""
    is_home = (subject.is_ is not False) != (subject.not_ != is_denied)
    is_whole = bool(subject.thing) or (bool(subject.domain) and (subject.every != is_home or subject.not_))
    is_whole &= not (subject.domain and happening.is_change and not subject.every)
    if subject.domain and not (
        is_whole or cue.order or subject.every or cue.of_set == "any" or happening.is_change
    ):
        raise Doubt("unclear")
    if not (is_whole or (subject.domain and cue.order)) or (subject.every and is_home):
        return None
    if not any(each.domain == "person" for each in reading.setting.readers.home.personal_entities):
        raise Doubt("presence")
    return replace(happening, tests=(HouseholdCondition(is_home),), area_id=None, is_emptiness=not is_home)


def _of_members(
    happening: Happening,
    subject: Subject,
    found: Sequence[Member],
    reading: WishReading,
    *,
    is_denied: bool,
    is_price: bool,
) -> Happening:
    readers, is_denied = reading.setting.readers, is_denied != subject.not_
    is_on = (subject.is_ is not False) != is_denied
    if all(member.kind == "presses" and member.sources for member in found) and not is_denied:
        press = next(iter(literals(subject)), PRESSED)
        return replace(
            happening, triggers=tuple(StateTrigger(m.entity_ids[0], press) for m in found), is_change=True
        )
    if found[0].entity_ids == (SUN,):
        tests = (StateCondition(SUN, "above_horizon" if is_on else "below_horizon"),)
        return replace(
            happening, tests=tests, triggers=(SunTrigger("sunrise" if is_on else "sunset", 0),), area_id=None
        )
    each_own = [
        _tests(member, subject, reading, is_on=is_on, is_denied=is_denied, is_price=is_price)
        for member in found
    ]
    # A thing is on if any of its sources is, and "no window is open" speaks of all windows.
    needs_all = subject.every != is_denied if found[1:] else not is_on
    if found[1:] and any(own[1:] for own in each_own) and needs_all == is_on:
        raise Doubt("one_at_a_time")
    happening = replace(happening, tests=tuple(test for own in each_own for test in own), needs_all=needs_all)
    happening = replace(happening, is_emptiness=not is_on and _senses_people(found, reading))
    things = [
        m.thing for m in found if m.thing and m.aspect == "running" and not m.sources and is_followed(m.thing)
    ]
    usual = [kinds()[thing.kind].runs for thing in things]
    if len(things) < len(found) or not all(usual) or is_denied:
        return happening
    sources = [thing.sources("running")[0].entity_id for thing in things]
    # The end of a personal device's run is told to nobody.
    if (
        not is_on
        and all(each and each.is_announced for each in usual)
        and readers.home.owners.keys().isdisjoint(sources)
    ):
        ends = tuple(StateTrigger(key, RUN_ENDED) for key in sources)
        return (
            replace(happening, triggers=ends, is_change=True, needs_all=False)
            if not subject.every
            else happening
        )
    if is_on and (start := starting(readers, things[0])) and start.rest_seconds and not is_set(subject):
        return replace(happening, triggers=start.triggers, rest_seconds=start.rest_seconds)
    return happening


def _tests(
    member: Member, subject: Subject, reading: WishReading, *, is_on: bool, is_denied: bool, is_price: bool
) -> list[PlainCondition]:
    readers, thing = reading.setting.readers, member.thing
    name = (
        reading.setting.names.items[member.key].spoken
        if member.key in reading.setting.names.items
        else member.key
    )
    source = member.sources[0] if len(member.sources) == 1 else None
    if has_limits(subject):
        if not source or member.kind != "readings" or are_at_odds(subject.unit, member.unit):
            raise Doubt("cannot_watch", (name,))
        scale = money_factor(member.unit) if is_price else 1
        above, below = (
            None if limit is None else _tidy(converted(limit, subject.unit, member.unit) / scale)
            for limit in (subject.above, subject.below)
        )
        if is_denied and above is not None and below is not None:
            raise Doubt("one_at_a_time")
        return [
            NumericCondition(
                source.entity_id, *((below, above) if is_denied else (above, below)), source.attribute
            )
        ]
    if thing and member.aspect == "battery_low":
        battery = thing.sources("battery")[0]
        if battery.phases:
            return [StateCondition(battery.entity_id, "on" if is_on else "off")]
        return [NumericCondition(battery.entity_id, *((None, LOW_BATTERY) if is_on else (LOW_BATTERY, None)))]
    if (
        thing
        and member.aspect
        and not source
        and (tests := tests_of(readers, thing, member.aspect, is_on=is_on))
    ):
        return list(tests)
    if not source or member.kind != "states":
        raise Doubt("which_limit" if member.kind == "readings" else "cannot_watch", (name,))
    key = source.entity_id
    if named := literals(subject):
        return [StatesCondition(key, named, is_denied, source.attribute)]
    resting = resting_states(member)
    if domain_of(key) == "person":
        return [StateCondition(key, "home" if is_on else "not_home")]
    if not member.has_use or domain_of(key) in ("sensor", "select", "automation"):
        raise Doubt("cannot_watch", (name,))
    if resting == ("off",) and domain_of(key) not in ("climate", "water_heater") and not source.attribute:
        return [StateCondition(key, "on" if is_on else "off")]
    return [StatesCondition(key, resting, is_on, source.attribute)]


def _tidy(limit: float) -> float:
    """Home Assistant's limits are never included, so "at least 20" is a little below it."""
    near = round(limit, 4)
    near += 0.001 * round((limit - near) / HAIR) if 0 < abs(limit - near) < 2 * HAIR else 0
    return int(near) if float(near).is_integer() else round(near, 4)
