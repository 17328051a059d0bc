"""Puts the rules of a suggestion into sentences."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from babel.dates import format_skeleton, get_month_names

from copilot_core.habits.model import Action, Link, StateCondition, StateTrigger, SunTrigger, TimeTrigger
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.rules.model import (
    AnyCondition,
    AutomationRule,
    DateCondition,
    HouseholdCondition,
    HouseholdTrigger,
    RuleCondition,
    RuleTrigger,
    SeasonCondition,
    StatesCondition,
    StatesTrigger,
)
from copilot_core.home.model import domain_of
from copilot_core.suggestions.commands import as_supported
from copilot_core.suggestions.proposal import Proposal, Saving
from copilot_core.times import DAY_SECONDS

_MOST_NAMED, _MOST_TOLD = 4, 9
_LEAP_YEAR = 2000
# No name can hold it.
_NAME = "\0"


class RuleDescriber(HabitPresenter):
    def title(self, proposal: Proposal) -> str:
        return " ".join(self.sentence(rule, is_exact=not proposal.habits) for rule in proposal.rules)

    def alias(self, proposal: Proposal) -> str:
        """It has to fit into lists, so the conditions are left to the description."""
        first = self.sentence(replace(proposal.rules[0], conditions=()), is_exact=not proposal.habits)
        first = first.removesuffix(".")
        return self._text("alias_of_several", first=first) if proposal.rules[1:] else first

    def sentence(self, rule: AutomationRule, *, is_exact: bool) -> str:
        """A habit's time is only about right, and a wish's is exact."""
        order = self.wording.listing([*self._orders(rule.actions), *self._notice(rule)])
        if rule.delay_seconds:
            order = self._text("delayed", order=order, delay=self.wording.duration(rule.delay_seconds))
        if rule.closing:
            closing, rest = (
                self.wording.listing(self._orders(rule.closing)),
                self.wording.duration(rule.rest_seconds),
            )
            order = self._text("and_later", order=order, closing=closing, rest=rest)
        guards = [*map(self._guard, rule.conditions), *[self._text("once_a_day")] * rule.once_a_day]
        conditions = self._say("conditions", conditions=self.wording.listing(guards)) if guards else ""
        moments = [
            self._moment(t, is_exact) for t in rule.triggers if isinstance(t, TimeTrigger | SunTrigger)
        ]
        if len(moments) == len(rule.triggers):
            moments[1:] = [each[0].lower() + each[1:] for each in moments[1:]]
            return self._text(
                "routine", moment=self.wording.listing(moments), order=order, conditions=conditions
            )
        return self._text(
            "sequence", trigger=self._any_trigger(rule.triggers), order=order, conditions=conditions
        )

    def message(self, rule: AutomationRule) -> str:
        """What its notice says."""
        if rule.notice and rule.notice.message:
            return rule.notice.message
        if rule.notice and rule.notice.reading:
            return f"{self.home.entities[rule.notice.reading].label}:"
        if not all(isinstance(each, TimeTrigger | SunTrigger) for each in rule.triggers):
            return self._text("happened", trigger=self._any_trigger(rule.triggers))
        states = [self._guard(each) for each in rule.conditions if not _is_by_clock(each)]
        told = (self._text("happened_while", condition=each) for each in states[:_MOST_TOLD])
        return " ".join(told) or self._text("reminder")

    def saving(self, saving: Saving, device: str) -> str:
        """The figures as they were measured."""
        number = self.wording.number
        values = {
            "period": self.wording.duration(saving.days * DAY_SECONDS),
            "hours": number(round(saving.hours, 1 if saving.hours < 10 else 0)),
            "name": self.thing_name(thing) if (thing := self.things.of_entity(device)) else self.name(device),
            "amount": saving.amount is not None and f"{number(round(saving.amount, 1))} {saving.unit}",
            "cost": self._money(saving.cost, saving.currency),
            "cheaper": self._money(saving.cheaper_cost, saving.currency),
            "time": saving.cheaper_from and self.clock_time(saving.cheaper_from),
            "o_clock": self._o_clock,
        }
        keys = [f"saving_{saving.type}"]
        if saving.amount is None:
            keys.append("saving_unmetered")
        else:
            keys.append(
                f"saving_{'house' if saving.is_of_house else 'own'}{'_priced' if values['cost'] else ''}"
            )
        keys += ["saving_cheaper"] * (saving.cheaper_cost is not None)
        return " ".join(self._text(key, **values) for key in keys)

    def _money(self, value: float | None, currency: str | None) -> str | None:
        return self.money(value, currency) if value is not None and currency else None

    def _moment(self, trigger: TimeTrigger | SunTrigger, is_exact: bool) -> str:
        if not is_exact:
            return self.moment(trigger)
        if isinstance(trigger, TimeTrigger):
            return self._with_clock_times("exact_clock", time=trigger.time)
        offset = trigger.offset_seconds
        key = "exact_after_sun" if offset > 0 else "exact_before_sun" if offset else "exact_sun"
        return self._say(key, sun=self._say(trigger.sun), duration=self.wording.duration(abs(offset)))

    def _any_trigger(self, triggers: Sequence[RuleTrigger]) -> str:
        """Those that differ only in their device share their words: "the door or the window opens"."""
        alike: dict[str, list[str]] = defaultdict(list)
        for trigger in triggers:
            said, key = self._trigger(trigger), getattr(trigger, "entity_id", None)
            is_named = key and self.name(key) in said
            alike[said.replace(self.name(key), _NAME, 1) if key and is_named else said] += (
                [key] if key and is_named else []
            )
        return self._text("or").join(
            said.replace(_NAME, self._either(keys), 1) if keys else said for said, keys in alike.items()
        )

    def _trigger(self, trigger: RuleTrigger) -> str:
        if isinstance(trigger, TimeTrigger | SunTrigger):
            moment = self._moment(trigger, is_exact=True)
            return self._text("time_comes", moment=moment[0].lower() + moment[1:])
        if isinstance(trigger, Link):
            return self.trigger(trigger)
        if isinstance(trigger, HouseholdTrigger):
            key = f"{'arrival' if trigger.at_home else 'departure'}{'_lasted' if trigger.for_seconds else ''}"
            return self._text(key, duration=self.wording.duration(trigger.for_seconds or 0))
        return self.trigger(StateTrigger(trigger.entity_id, _standing_for(trigger), trigger.for_seconds))

    def _guard(self, condition: RuleCondition) -> str:
        match condition:
            case HouseholdCondition():
                return self._text("somebody_home" if condition.at_home else "nobody_home")
            case DateCondition(months, days):
                names = get_month_names(locale=self._text("date_locale"))
                said = {"on_days": list(map(str, days)), "in_months": [names[each] for each in months]}
                return " ".join(
                    self._text(k, listed=self.wording.listing(own)) for k, own in said.items() if own
                )
            case SeasonCondition(first, last):
                since, until = (
                    format_skeleton(
                        "MMMMd", date(_LEAP_YEAR, *divmod(each, 100)), locale=self._text("date_locale")
                    )
                    for each in (first, last)
                )
                return self._text("in_season", first=since, last=until)
            case AnyCondition():
                return self._any_of(condition.conditions)
            case StatesCondition(entity_id):
                state = self.state(entity_id, _standing_for(condition))
                return self._say("in_state", name=self.name(entity_id), state=state)
        return self.condition(condition)

    def _any_of(self, conditions: Sequence[RuleCondition]) -> str:
        """Several in one state share their words: "if the door or the window is open"."""
        alike = [each for each in conditions if isinstance(each, StateCondition)]
        states = {self.state(each.entity_id, each.state) for each in alike}
        if len(alike) < len(conditions) or len(states) > 1:
            return self._text("or").join(map(self._guard, conditions))
        return self._say(
            "in_state", name=self._either([each.entity_id for each in alike]), state=states.pop()
        )

    def _either(self, entity_ids: Sequence[str]) -> str:
        names = [self.name(key) for key in dict.fromkeys(entity_ids)]
        if len(names) > _MOST_NAMED + 1:
            names[_MOST_NAMED:] = [self._text("one_of_others", count=len(names) - _MOST_NAMED)]
        *others, last = names
        return self._text("or").join(filter(None, (", ".join(others), last)))

    def _orders(self, actions: Sequence[Action]) -> list[str]:
        """Devices that are told the same share one order."""
        alike: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        for action in actions:
            entity = self.home.entities[action.entity_id]
            settings = self.settings(as_supported(action, entity).data or {})
            template = self.phrase("orders", entity, action.state) or self.wording.first("orders", "other")
            template = self.wording.first("orders", "adjust") if action.adjusts else template
            alike[template, action.state, settings].append(action.entity_id)
        orders = []
        for (template, state, settings), entity_ids in alike.items():
            names = self.spoken.entities_in_sentence(entity_ids[: _MOST_NAMED + 1])
            names = [self._as_a_plug(key) or name for key, name in zip(entity_ids, names, strict=False)]
            if len(entity_ids) > _MOST_NAMED + 1:
                names[_MOST_NAMED:] = [self._text("other_devices", count=len(entity_ids) - _MOST_NAMED)]
            order = template.format(name=self.wording.listing(names), state=state, settings=settings)
            is_said = not settings or "{settings}" in template
            orders.append(order if is_said else self._say("with_settings", action=order, settings=settings))
        return orders

    def _as_a_plug(self, entity_id: str) -> str | None:
        """To cut a TV's power is not to switch it off, so its plug goes by its own name."""
        thing = self.things.of_entity(entity_id) if domain_of(entity_id) == "switch" else None
        feeds_a_player = thing and any(domain_of(key) == "media_player" for key in thing.entity_ids)
        return (
            self.wording.say("general.name", name=self.home.entities[entity_id].label)
            if feeds_a_player
            else None
        )

    def _notice(self, rule: AutomationRule) -> list[str]:
        if not (notice := rule.notice):
            return []
        if notice.speaker:
            return [self._text("announcement", message=self.message(rule), speaker=self.name(notice.speaker))]
        devices = (self.home.devices.get(self.home.entities[key].device_id or "") for key in notice.phones)
        names = [
            d.name if d and d.name else self.home.entities[k].label
            for d, k in zip(devices, notice.phones, strict=True)
        ]
        where = (
            self._text("to_phones", phones=self.wording.listing(names))
            if names
            else self._text("in_home_assistant")
        )
        if notice.reading and not notice.message:
            return [self._text("notice_of_reading", where=where, name=self.name(notice.reading))]
        return [
            self._text("notice_saying" if notice.message else "notice", where=where, message=notice.message)
        ]

    def _text(self, key: str, **values: object) -> str:
        return self.wording.say(f"suggestion.{key}", **values)


def _is_by_clock(condition: RuleCondition) -> bool:
    return not hasattr(condition, "entity_id") and not isinstance(
        condition, AnyCondition | HouseholdCondition
    )


def _standing_for(part: StatesTrigger | StatesCondition) -> str:
    """The one state by which people would call them all."""
    if not part.excluded:
        return "off" if part.states[1:] and domain_of(part.entity_id) == "sensor" else part.states[0]
    return {"closed": "open", "locked": "unlocked", "disarmed": "armed", "home": "not_home"}.get(
        part.states[0], "on"
    )
