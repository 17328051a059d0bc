"""Puts the parts of a wish together as the rules of an automation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from msgspec import structs

from copilot_core.habits.model import Action, LimitTrigger, TimeTrigger, WeekdayCondition
from copilot_core.habits.rules.model import AutomationRule, Notice, RuleCondition, RuleTrigger
from copilot_core.parsing.automating.clocks import RuleClocks
from copilot_core.parsing.automating.cutting import WishPart
from copilot_core.parsing.automating.deeds import Deed, completed, deed_of
from copilot_core.parsing.automating.devices import (
    actions_for,
    controls_of,
    devices_of,
    names_something,
    undone,
)
from copilot_core.parsing.automating.grouping import TimedPart, groups_of
from copilot_core.parsing.automating.happenings import happening_of
from copilot_core.parsing.automating.marks import Marked, has, words_of
from copilot_core.parsing.automating.notices import notice_of, person_called
from copilot_core.parsing.automating.reading import UndecidedError, WishReading
from copilot_core.parsing.automating.triggering import Awaited, with_triggers
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant
from copilot_core.parsing.subjects import loosely, meant_by, of_entities, sort_of
from copilot_core.parsing.words import shown

_MIDNIGHT = TimeTrigger("00:00")
_Step = tuple[TimedPart, list[Action]]


@dataclass
class _Carried:
    """What the next rule may refer to."""

    devices: list[str] = field(default_factory=list)
    actions: tuple[Action, ...] = ()
    subject: Meant | None = None
    weekdays: frozenset[int] | None = None
    dates: Sequence[RuleCondition] = ()
    time: str | None = None


def rules_of(sentences: Sequence[Sequence[WishPart]], reading: WishReading) -> list[AutomationRule]:
    carried = _Carried()
    groups = [group for parts in sentences for group in groups_of(parts, reading.setting)]
    read = [_RuleReader(group, reading, carried).rules() for group in groups]
    rules = [rule for own, _ in read for rule in own]
    # "While it is open" needs no way back where the wish goes on to say what happens when it closes.
    awaited = {rule.triggers for rule in rules}
    return rules + [
        AutomationRule(endings, undone(own[0].actions, reading), insists=True)
        for own, endings in read
        if endings and endings not in awaited
    ]


def _only_reading(rule: AutomationRule) -> str:
    sensors = {
        each.entity_id for each in rule.triggers if isinstance(each, LimitTrigger) and not each.attribute
    }
    if len(sensors) != 1:
        raise Doubt("which_device")
    return sensors.pop()


class _RuleReader:
    def __init__(self, group: Sequence[TimedPart], reading: WishReading, carried: _Carried) -> None:
        self._group, self._reading, self._carried, self._setting = group, reading, carried, reading.setting
        self._orders: list[TimedPart] = []
        self._notice: list[Marked] = []
        for each in (each for each in group if each.part.role == "deed"):
            # What follows a notice with no verb of its own is who else is told, or what.
            run = each.part.run
            is_switched = has(run[-1:], "does") and sort_of(words_of(run), self._setting).names_something
            is_an_order = has(run[:1], "orders") or (
                is_switched and not has([*self._notice, *run], "reminds", "says")
            )
            if has(run, "tells") or (self._notice and not is_an_order):
                self._notice += each.timing.rest
            else:
                self._orders.append(each)
        self._undoes = any(has(each.part.run, "undoes") for each in self._orders)
        if self._undoes and self._orders[1:]:
            raise Doubt("one_at_a_time")
        self._orders = [] if self._undoes else self._orders
        self._deeds = completed(
            [deed_of(each.timing.rest, each.level, each.part.place) for each in self._orders], self._setting
        )

    def rules(self) -> tuple[list[AutomationRule], tuple[RuleTrigger, ...]]:
        """And the triggers that take them back."""
        tests = (one for each in self._group if each.part.role == "test" for one in each.timing.rest)
        named = (person_called(each, self._setting) for each in (*tests, *self._reading.remarked))
        people = [person.entity_id for person in named if person]
        notice, message = notice_of(self._notice, self._reading, people) if self._notice else (None, [])
        awaited, carried = list(self._awaited(message)), self._carried
        near = next((each.happening.area_id for each in awaited if each.happening.area_id), None)
        near = near or (None if awaited else self._reading.remarked_area_id)
        carried.subject = awaited[0].happening.meant if awaited else carried.subject
        rule = self._with_steps(list(self._steps(near)), notice)
        if self._undoes:
            rule = replace(rule, actions=undone(carried.actions, self._reading), insists=True)
        carried.actions = rule.actions
        rooms = {self._setting.readers.home.entities[each.entity_id].area_id for each in rule.actions}
        if len(rooms) > 1 and any(has(each.said.part.run, "same_room") for each in awaited):
            # "When their windows open" would need a rule for each.
            raise Doubt("one_at_a_time")
        clocks = RuleClocks(self._group, rule.actions, self._reading, carried.time)
        rule, endings = with_triggers(rule, awaited, clocks)
        if notice and has(self._notice, "with_reading"):
            rule = replace(rule, notice=structs.replace(notice, reading=_only_reading(rule)))
        # The days of "on workdays on at 6 and off at 8" hold for both.
        carried.weekdays = clocks.weekdays or (carried.weekdays if clocks.moments else None)
        carried.time = next((each.time for each in rule.triggers if isinstance(each, TimeTrigger)), None)
        carried.dates = dates = clocks.dates or (carried.dates if clocks.moments else [])

        def on_days(own: AutomationRule, days: frozenset[int] | None) -> AutomationRule:
            if days and own.triggers == (_MIDNIGHT,):
                # "Friday at midnight" ends that day.
                days = frozenset((day + 1) % 7 for day in days)
            weekdays = [WeekdayCondition(tuple(sorted(days)))] if days and len(days) < 7 else []
            return replace(own, conditions=(*own.conditions, *weekdays, *dates))

        timed = clocks.days_by_time.items()
        rules = [on_days(replace(rule, triggers=(TimeTrigger(time),)), days) for time, days in timed]
        return rules or [on_days(rule, carried.weekdays)], endings

    def _awaited(self, message: Sequence[Marked]) -> Iterator[Awaited]:
        keys, entities = self._carried.devices, self._setting.readers.home.entities
        # The devices tell which window and which room are meant, where they can be told by themselves.
        if named := next((deed for deed in self._deeds if names_something(deed, self._setting)), None):
            keys = []
            with suppress(Doubt, UndecidedError):
                keys = devices_of(named, replace(self._reading, passed_over=[]), None)
        told = self._named_in(message)
        areas = {entities[key].area_id for key in keys or (told.entity_ids if told else ())}
        own_room = areas.pop() if len(areas) == 1 else None
        near = own_room or (None if keys else self._reading.remarked_area_id)
        like = self._carried.subject or (of_entities(keys, self._setting) if keys else told)
        like = like if like and like.entity_ids else None if self._reading.remarked else self._reading.earlier
        for said in (each for each in self._group if each.part.role == "test"):
            part, run = said.part, said.timing.rest
            is_nameless = not sort_of(words_of(run), self._setting).names_something and not has(run, "motion")
            if (is_nameless and not like) or has(run[:1], "other"):
                run = [*self._reading.remarked, *run]
                # "She" is not the asker.
                asker = self._setting.names.asker
                like = None if like and asker and like.entity_ids == (asker.key,) else like
            is_denied = (part.joint == "unless") != bool(part.opener and part.opener.mark.negates)
            happening = happening_of(run, self._reading, near, like, is_denied=is_denied)
            opposite = None
            with suppress(Doubt):
                opposite = (
                    happening_of(run, self._reading, near, like, is_denied=True)
                    if part.joint == "while"
                    else None
                )
            yield Awaited(said, happening, opposite if opposite and not opposite.tests[1:] else None)
            like, own_room = happening.meant, own_room or happening.area_id
            near = own_room or near

    def _named_in(self, message: Sequence[Marked]) -> Meant | None:
        """For "remind me to shut my window if it is open"."""
        about = loosely(words_of(message), self._setting)
        mine = next((n for n, each in enumerate(message) if each.mark.mine), None)
        if mine is None or not about or not about.entity_ids[1:]:
            return about
        with suppress(Doubt):
            return meant_by(Mention(tuple(words_of(message[mine : mine + 2]))), self._setting)
        return None

    def _steps(self, near: str | None) -> Iterator[_Step]:
        for said, deed in zip(self._orders, self._deeds, strict=True):
            if names_something(deed, self._setting):
                earlier, self._carried.devices = self._carried.devices, devices_of(deed, self._reading, near)
                # "My light and my LEDs" are not the same.
                if earlier == self._carried.devices and self._orders[0] is not said and self._reading.chosen:
                    raise Doubt("which_device")
            elif (
                self._reading.remarked
                and not self._carried.devices
                and (self._group[0] is said or not self._carried.subject)
            ):
                self._carried.devices = devices_of(
                    replace(deed, names=self._reading.remarked), self._reading, near
                )
            else:
                self._carried.devices = self._carried.devices or self._spoken_of(said, deed)
            yield said, actions_for(self._carried.devices, deed, self._reading)

    def _spoken_of(self, said: TimedPart, deed: Deed) -> list[str]:
        """For "…, switch it off"."""
        reading, words = self._reading, tuple(words_of(said.part.run))
        if not (about := self._carried.subject or reading.earlier):
            raise Doubt("safety" if deed.verb == "guard" else "which_device")
        found = reading.members(about, Mention(words))
        if keys := controls_of(
            reading.in_room(found, reading.area_id) if reading.area_id else found, deed, reading
        ):
            return keys
        raise Doubt("cannot_operate", (shown(words),))

    def _with_steps(self, steps: Sequence[_Step], notice: Notice | None) -> AutomationRule:
        """A later order with a wait of its own comes after the first ones: "…, and off after 10 minutes"."""
        opening = next(each for each in self._group if each.part.role == "deed")
        later = [step for step in steps if step[0].timing.delay and not opening.timing.delay]
        first = [e for e in self._group if e.part.role != "test" and all(e is not step[0] for step in later)]
        actions = tuple(dict.fromkeys(action for said, own in steps if said in first for action in own))
        delays = {each.timing.delay for each in first} - {None}
        rests = ({each.timing.lasting for each in first} | {said.timing.delay for said, _ in later}) - {None}
        if len(delays) > 1 or len(rests) > 1 or len({each.entity_id for each in actions}) < len(actions):
            raise Doubt("one_at_a_time")
        closing = tuple(action for _, own in later for action in own) or (
            undone(actions, self._reading) if rests else ()
        )
        delay, rest = (next(iter(each), None) or 0 for each in (delays, rests))
        # It does as it is told whatever state a device is in, but a set point is not sent again and again.
        insists = not all(each.adjusts == "temperature" for each in actions)
        return AutomationRule((), actions, (), notice, delay, rest, closing, insists=insists)
