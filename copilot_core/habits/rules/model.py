"""What a rule is, and which states each of its parts accepts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from msgspec import Struct, structs

from copilot_core.habits.model import (
    Action,
    Condition,
    Habit,
    Link,
    StateCondition,
    StateTrigger,
    Trigger,
    renamed,
)
from copilot_core.history.states import PRESS_DOMAINS, PRESSED
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of

NO_STATE = ("unavailable", "unknown")
# A shorter pause is only the walk to the switch, which the automation should not copy.
DELIBERATE_SECONDS = 120
# By domain and state: the other states which show that the action has been taken.
_AS_GOOD_AS = {
    ("cover", "open"): ("opening",),
    ("cover", "closed"): ("closing",),
    ("media_player", "on"): ("idle", "playing", "paused", "buffering"),
    ("media_player", "playing"): ("buffering",),
}
_MOVING = {"cover": ("opening", "closing")}
_SWITCHED_OFF = {"cover": ("closed",), "media_player": ("off", "standby")}


class States(NamedTuple):
    """Those states, or all but those."""

    names: tuple[str, ...]
    excluded: bool = False


class StateChange(NamedTuple):
    before: States
    after: States


class StatesTrigger(Struct, frozen=True, omit_defaults=True, tag="states"):
    """It comes into one of several states, or with `excluded` leaves them all."""

    entity_id: str
    states: tuple[str, ...]
    excluded: bool = False
    for_seconds: int | None = None
    attribute: str | None = None


class HouseholdTrigger(Struct, frozen=True, omit_defaults=True, tag="household"):
    """The first person comes home, or the last one leaves."""

    at_home: bool
    for_seconds: int | None = None


class StatesCondition(Struct, frozen=True, omit_defaults=True, tag="states"):
    entity_id: str
    states: tuple[str, ...]
    excluded: bool = False
    attribute: str | None = None


class HouseholdCondition(Struct, frozen=True, omit_defaults=True, tag="household"):
    at_home: bool


class DateCondition(Struct, frozen=True, omit_defaults=True, tag="date"):
    """Where one is empty, any will do."""

    months: tuple[int, ...] = ()
    days: tuple[int, ...] = ()


class SeasonCondition(Struct, frozen=True, tag="season"):
    """From one day of each year to another, as 100 times the month plus the day."""

    first: int
    last: int


PlainCondition = Condition | StatesCondition | HouseholdCondition | DateCondition | SeasonCondition


class AnyCondition(Struct, frozen=True, tag="any"):
    conditions: tuple[PlainCondition, ...]


RuleTrigger = Trigger | StatesTrigger | HouseholdTrigger
RuleCondition = PlainCondition | AnyCondition


class Notice(Struct, frozen=True, omit_defaults=True):
    # Without one, it says what has happened.
    message: str | None = None
    # The phones' `notify` entities. Without any, it is shown in Home Assistant.
    phones: tuple[str, ...] = ()
    # Or the player that reads it out, and the `tts` entity that it does so with.
    speaker: str | None = None
    voice: str | None = None
    # The sensor whose reading it gives.
    reading: str | None = None

    @property
    def entity_ids(self) -> list[str]:
        return [*self.phones, *filter(None, (self.speaker, self.voice, self.reading))]


@dataclass(frozen=True)
class AutomationRule:
    # Any of them sets it off.
    triggers: tuple[RuleTrigger, ...]
    actions: tuple[Action, ...] = ()
    conditions: tuple[RuleCondition, ...] = ()
    notice: Notice | None = None
    # Between the conditions and the actions. Triggers in that time are ignored.
    delay_seconds: int = 0
    # After the actions it waits so long, ignoring triggers, and then takes the `closing` ones.
    rest_seconds: int = 0
    closing: tuple[Action, ...] = ()
    # For a TV or a bulb that is `unavailable` whenever it is off.
    from_unavailable: bool = False
    # It also acts on a device that is in the state already, for the sake of the settings.
    insists: bool = False
    # Only for an automation's one rule, since Home Assistant keeps one last run.
    once_a_day: bool = False
    # Of a rule that copies people: how long they take, and how many trips to the switch a miss costs.
    window_seconds: int = 0
    miss_cost: int = 1

    @property
    def parts(self) -> Iterator[Struct]:
        yield from (*self.triggers, *self.actions, *self.closing)
        for each in self.conditions:
            yield from each.conditions if isinstance(each, AnyCondition) else (each,)

    @property
    def watched_ids(self) -> set[str]:
        return {part.entity_id for part in self.parts if hasattr(part, "entity_id")}

    @property
    def entity_ids(self) -> set[str]:
        return self.watched_ids.union(self.notice.entity_ids if self.notice else ())

    @property
    def tells_of_absence(self) -> bool:
        """Whether its runs show when the household came or went."""
        return any(
            isinstance(part, HouseholdTrigger) or (isinstance(part, HouseholdCondition) and not part.at_home)
            for part in self.parts
        )

    @property
    def follows_people(self) -> bool:
        return any(isinstance(part, HouseholdTrigger | HouseholdCondition) for part in self.parts)

    @property
    def ignores_returns(self) -> bool:
        """Of a sensor from an outage, with a reading beyond the limit. A warning must not miss that."""
        return bool(self.window_seconds)

    @property
    def checks_devices(self) -> bool:
        """Whether it runs only if one of its actions would change something."""
        return bool(self.actions) and not (self.insists or self.notice)

    def transition(self, trigger: StateTrigger | StatesTrigger) -> StateChange:
        if isinstance(trigger, StatesTrigger):
            listed, others = States(trigger.states), States((*trigger.states, *NO_STATE), excluded=True)
            if trigger.excluded:
                return StateChange(States(trigger.states + NO_STATE[:1] * self.from_unavailable), others)
            return StateChange(others, listed)
        if domain_of(trigger.entity_id) in PRESS_DOMAINS:
            # Its state in Home Assistant is the time of the press, and `unknown` before the first one.
            return StateChange(States(("unavailable",), excluded=True), States(NO_STATE, excluded=True))
        if _is_away(trigger):
            return StateChange(States(("home",)), States(NO_STATE, excluded=True))
        refused = ("unknown",) if self.from_unavailable else NO_STATE
        return StateChange(States(refused, excluded=True), States((trigger.state,)))

    def with_entity_ids(self, translate: Callable[[str], str]) -> Self:
        def each(parts: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(
                AnyCondition(each(p.conditions)) if isinstance(p, AnyCondition) else renamed(p, translate)
                for p in parts
            )

        if notice := self.notice:
            others = (key and translate(key) for key in (notice.speaker, notice.voice, notice.reading))
            notice = Notice(notice.message, tuple(map(translate, notice.phones)), *others)
        lists = {name: each(getattr(self, name)) for name in ("triggers", "actions", "conditions", "closing")}
        return replace(self, notice=notice, **lists)  # type: ignore[arg-type]


def rule_for(habit: Habit) -> AutomationRule:
    """It acts at once, unless people wait on purpose. Over a reading or the heating they are only slow."""
    trigger, usual = habit.trigger, habit.evidence.usual_delay_seconds or 0
    are_slow = habit.kind == "threshold" or habit.action.adjusts == "temperature"
    is_deliberate = habit.is_link and not are_slow and usual >= DELIBERATE_SECONDS
    delay = 60 * round(usual / 60) if is_deliberate else 0
    if isinstance(trigger, Link) and trigger.for_seconds:
        # Unlike a delay, a longer `for` starts again when the state changes meanwhile.
        trigger, delay = structs.replace(trigger, for_seconds=trigger.for_seconds + delay), 0
    return AutomationRule(
        (trigger,),
        (habit.action,),
        habit.conditions,
        delay_seconds=delay,
        window_seconds=habit.within_seconds,
    )


def switches_off(action: Action) -> bool:
    """Whether it takes away something that people may still be using."""
    return action.state in ("off", "paused") and not action.adjusts


def lasts(action: Action) -> bool:
    """Whether the device stays as it is told, and does not come back by itself."""
    return domain_of(action.entity_id) not in ("vacuum", "lawn_mower")


def done_states(action: Action) -> States:
    return States((action.state, *_AS_GOOD_AS.get((domain_of(action.entity_id), action.state), ())))


def ready_states(action: Action) -> States:
    """The device is left alone if it is there already, is moving, or would not get the command.

    One that is off is not adjusted, which would switch it on.
    """
    domain = domain_of(action.entity_id)
    barred = _SWITCHED_OFF.get(domain, ("off",)) if action.adjusts else done_states(action).names
    return States(tuple(dict.fromkeys((*barred, *_MOVING.get(domain, ()), "unavailable"))), excluded=True)


def accepted_states(condition: StateCondition | StatesCondition) -> States:
    if isinstance(condition, StatesCondition):
        return States(condition.states + NO_STATE * condition.excluded, condition.excluded)
    return States(("home", *NO_STATE), excluded=True) if _is_away(condition) else States((condition.state,))


def named_press(trigger: RuleTrigger) -> StateTrigger | None:
    """The trigger, if it waits for a particular kind of press."""
    if isinstance(trigger, StateTrigger) and domain_of(trigger.entity_id) == "event":
        return None if trigger.state == PRESSED else trigger
    return None


def _is_away(part: StateTrigger | StateCondition) -> bool:
    """Our `not_home` is any place but home, and Home Assistant has a state for each."""
    return domain_of(part.entity_id) in PERSONAL_DOMAINS and part.state == "not_home"
