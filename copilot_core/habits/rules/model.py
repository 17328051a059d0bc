"""What a rule is, and which states each of its parts accepts."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import structs

from copilot_core.habits.model import (
    Action,
    Condition,
    Habit,
    StateCondition,
    StateTrigger,
    Trigger,
)
from copilot_core.history.states import PRESS_DOMAINS, PRESSED
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of

_NO_VALUE = ("unavailable", "unknown")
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


class States(NamedTuple):
    """Those states, or all but those."""

    names: tuple[str, ...]
    excluded: bool = False


class StateChange(NamedTuple):
    before: States
    after: States
    # Those in which a wait goes on.
    lasting: States


@dataclass(frozen=True)
class AutomationRule:
    trigger: Trigger
    action: Action
    conditions: tuple[Condition, ...] = ()
    # Between the conditions and the action. Triggers in that time are ignored.
    delay_seconds: int = 0
    # For a TV or a bulb that is `unavailable` whenever it is off.
    from_unavailable: bool = False

    @property
    def entity_ids(self) -> set[str]:
        parts = (self.trigger, *self.conditions, self.action)
        return {part.entity_id for part in parts if hasattr(part, "entity_id")}

    @property
    def lasts(self) -> bool:
        """Whether the device stays as it is told, and does not come back by itself."""
        return domain_of(self.action.entity_id) not in ("vacuum", "lawn_mower")

    @property
    def switches_off(self) -> bool:
        """Whether it takes away something that people may still be using."""
        return self.action.state in ("off", "paused")

    @property
    def done_states(self) -> States:
        return done_states(self.action.entity_id, self.action.state)

    @property
    def ready_states(self) -> States:
        """The device is left alone if it is there already, is moving, or would not get the command."""
        moving = _MOVING.get(domain_of(self.action.entity_id), ())
        return States(tuple(dict.fromkeys((*self.done_states.names, *moving, "unavailable"))), excluded=True)

    def transition(self, trigger: StateTrigger) -> StateChange:
        if domain_of(trigger.entity_id) in PRESS_DOMAINS:
            # Its state in Home Assistant is the time of the press, and `unknown` before the first one.
            pressed = States(_NO_VALUE, excluded=True)
            return StateChange(States(("unavailable",), excluded=True), pressed, pressed)
        if _is_away(trigger):
            home = ("home",)
            return StateChange(States(home), States(_NO_VALUE, excluded=True), States(home, excluded=True))
        refused, state = ("unknown",) if self.from_unavailable else _NO_VALUE, States((trigger.state,))
        return StateChange(States(refused, excluded=True), state, state)


def rule_for(habit: Habit) -> AutomationRule:
    """It acts at once, unless people wait on purpose."""
    trigger, usual = habit.trigger, habit.evidence.usual_delay_seconds or 0
    delay = 60 * round(usual / 60) if habit.kind == "sequence" and usual >= DELIBERATE_SECONDS else 0
    if isinstance(trigger, StateTrigger) and trigger.for_seconds:
        # Unlike a delay, a longer `for` starts again when the state changes meanwhile.
        trigger, delay = structs.replace(trigger, for_seconds=trigger.for_seconds + delay), 0
    return AutomationRule(trigger, habit.action, habit.conditions, delay, habit.from_unavailable)


def done_states(entity_id: str, state: str) -> States:
    return States((state, *_AS_GOOD_AS.get((domain_of(entity_id), state), ())))


def accepted_states(condition: StateCondition) -> States:
    return States(("home", *_NO_VALUE), excluded=True) if _is_away(condition) else States((condition.state,))


def named_press(trigger: Trigger) -> StateTrigger | None:
    """The trigger, if it waits for a particular kind of press."""
    if isinstance(trigger, StateTrigger) and domain_of(trigger.entity_id) == "event":
        return None if trigger.state == PRESSED else trigger
    return None


def _is_away(part: StateTrigger | StateCondition) -> bool:
    """Our `not_home` is any place but home, and Home Assistant has a state for each."""
    return domain_of(part.entity_id) in PERSONAL_DOMAINS and part.state == "not_home"
