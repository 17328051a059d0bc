"""How an automation can tell what a clause of a wish is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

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
from copilot_core.history.states import PRESSED
from copilot_core.home.model import domain_of
from copilot_core.parsing.automating.reading import WishReading
from copilot_core.parsing.cues import Cue
from copilot_core.parsing.question import Doubt, Meant
from copilot_core.things.energy.tariffs import money_factor
from copilot_core.things.health import LOW_BATTERY
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.things.runs.series import is_followed
from copilot_core.units import are_at_odds, converted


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


def senses_people(found: Sequence[Member], reading: WishReading) -> bool:
    entities = reading.setting.readers.home.entities
    return all(
        entities[key].device_class in OCCUPANCY_CLASSES for member in found for key in member.entity_ids
    )


def of_the_household(
    happening: Happening, subject: Subject, cue: Cue, reading: WishReading, *, is_denied: bool
) -> Happening | None:
    """None where it is about particular people, or about each of them."""
    is_home = (subject.is_ is not False) != (subject.not_ != is_denied)
    if cue.order and (cue.order == "first") != is_home:
        # Neither the first to leave nor the last to come changes whether anybody is at home.
        raise Doubt("unclear")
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


def of_members(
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
    things = [] if is_denied else _with_runs(found)
    ends = _ends_of_runs(things, reading) if not (is_on or subject.every) else ()
    try:
        each_own = [
            _tests(member, subject, reading, is_on=is_on, is_denied=is_denied, is_price=is_price)
            for member in found
        ]
    except Doubt:
        # Before its first run it is not known what it draws, but the end of a run will be told.
        if not ends:
            raise
        each_own = []
    # A thing is on if any of its sources is, and "no window is open" speaks of all windows.
    needs_all = subject.every != is_denied if found[1:] else not is_on
    if found[1:] and any(own[1:] for own in each_own) and needs_all == is_on:
        raise Doubt("one_at_a_time")
    happening = replace(
        happening,
        tests=tuple(test for own in each_own for test in own),
        needs_all=needs_all,
        is_emptiness=not is_on and senses_people(found, reading),
    )
    if ends:
        return replace(happening, triggers=ends, is_change=True, needs_all=False)
    start = starting(readers, things[0]) if things and is_on and not is_set(subject) else None
    if start and start.rest_seconds:
        return replace(happening, triggers=start.triggers, rest_seconds=start.rest_seconds)
    return happening


def _with_runs(found: Sequence[Member]) -> list[Thing]:
    """None unless all are appliances whose runs we follow."""
    things = [m.thing for m in found if m.thing and m.aspect == "running" and not m.sources]
    are_followed = all(is_followed(thing) and kinds()[thing.kind].runs for thing in things)
    return things if are_followed and len(things) == len(found) else []


def _ends_of_runs(things: Sequence[Thing], reading: WishReading) -> tuple[RuleTrigger, ...]:
    sources, usual = (
        [t.sources("running")[0].entity_id for t in things],
        (kinds()[t.kind].runs for t in things),
    )
    # The end of a personal device's run is told to nobody.
    is_personal = not reading.setting.readers.home.owners.keys().isdisjoint(sources)
    is_told = all(each and each.is_announced for each in usual) and not is_personal
    return tuple(StateTrigger(key, RUN_ENDED) for key in sources if is_told)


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
