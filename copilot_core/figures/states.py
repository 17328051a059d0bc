"""Which of a member's states a subject means."""

import math

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.query import Subject, listed
from copilot_core.figures.result import Member
from copilot_core.history.states import PRESSED, State, as_text, has_value
from copilot_core.history.timeline import StateTest
from copilot_core.home.model import PERSONAL_DOMAINS, Home, domain_of
from copilot_core.home.privacy import NO_VALUE
from copilot_core.things.kinds import phase_of
from copilot_core.units import are_at_odds, converted

# Their states are free text.
TEXT_DOMAINS = frozenset({"sensor", "select", "input_select", "weather", "text", "input_text"})
RUN_DOMAINS = frozenset({"automation", "script"})
_ON_OR_OFF = frozenset(
    {"", "automation", "binary_sensor", "fan", "input_boolean", "light", "script", "switch"}
)
_IDLE = ("docked", "idle", "paused", "returning", "error", "off")
# The name of the state in use, and the states at rest.
_SIDES = {
    "cover": ("open", ("closed",)),
    "valve": ("open", ("closed",)),
    "lock": ("unlocked", ("locked",)),
    "media_player": ("on", ("off", "standby")),
    "person": ("home", ("not_home",)),
    "device_tracker": ("home", ("not_home",)),
    "sun": ("above_horizon", ("below_horizon",)),
    "vacuum": ("cleaning", _IDLE),
    "lawn_mower": ("mowing", _IDLE),
    "alarm_control_panel": ("armed", ("disarmed",)),
    "timer": ("on", ("idle", "paused")),
    "attribute": ("on", ("off", "idle")),
}


def has_limits(subject: Subject) -> bool:
    return subject.above is not None or subject.below is not None


def literals(subject: Subject) -> tuple[str, ...]:
    return () if subject.is_ is None or isinstance(subject.is_, bool) else listed(subject.is_)


def is_text_in_use(state: State) -> bool:
    return "on" in (phase_of("work", state), phase_of("switch", state))


def can_last(member: Member, subject: Subject) -> bool:
    """Whether a state is meant, and not only moments."""
    is_said = subject.is_ is not None or has_limits(subject)
    is_obvious = member.kind == "states" and member.has_use
    return not subject.changes and member.kind != "presses" and (is_said or is_obvious)


def state_name(home: Home, member: Member, subject: Subject) -> str:
    """A state of Home Assistant's, or `changed`, `run`, `above`, `below` or `between`. Without `not`."""
    if has_limits(subject):
        return "below" if subject.above is None else "above" if subject.below is None else "between"
    if named := literals(subject):
        return named[0]
    if member.kind == "presses":
        return "run" if domain_of(member.key) in RUN_DOMAINS else PRESSED
    if not can_last(member, subject):
        return "changed"
    name, resting = _SIDES.get(_domain(member), ("on", ("off",)))
    return resting[0] if subject.is_ is False else name


def resting_states(member: Member) -> tuple[str, ...]:
    return _SIDES.get(_domain(member), ("on", ("off",)))[1]


def state_test(member: Member, subject: Subject) -> StateTest | None:
    """None where any press or change is meant."""
    test = _plain_test(member, subject)
    if not subject.not_:
        return test
    if not test or member.kind == "presses":
        raise CannotTellError("not", member.key, "has no state here that could be denied")
    return lambda state: has_value(state) and not test(state)


def _plain_test(member: Member, subject: Subject) -> StateTest | None:
    if has_limits(subject):
        return _limit_test(member, subject)
    domain = _domain(member)
    if named := {each.casefold() for each in literals(subject)}:
        own = ("home", "not_home") if domain in PERSONAL_DOMAINS else ("on", "off") * (domain in _ON_OR_OFF)
        if own and (strange := sorted(named - NO_VALUE - set(own))):
            raise CannotTellError("is", member.key, f"is {' or '.join(own)}, and never {strange[0]!r}")
        return lambda state: as_text(state).casefold() in named
    is_plain = member.kind == "presses" and subject.is_
    if is_plain or (subject.is_ is None and not can_last(member, subject)):
        return None
    if member.kind != "states" or not member.has_use:
        raise CannotTellError("is", member.key, "is not on or off. Give its state, or `above` or `below`")
    is_use, resting = subject.is_ is not False, resting_states(member)
    if domain in TEXT_DOMAINS:
        return lambda state: has_value(state) and is_text_in_use(state) == is_use
    return lambda state: has_value(state) and (state in resting) != is_use


def _limit_test(member: Member, subject: Subject) -> StateTest:
    if member.kind in ("states", "presses") or are_at_odds(subject.unit, member.unit):
        raise CannotTellError("above, below", member.key, f"has no readings in {subject.unit or 'numbers'}")
    above, below = (
        otherwise if limit is None else converted(limit, subject.unit, member.unit)
        for limit, otherwise in ((subject.above, -math.inf), (subject.below, math.inf))
    )
    if above >= below or subject.is_ is not None:
        raise InvalidRequestError(
            "above, below: `above` must be less than `below`, and neither goes with `is`."
        )
    return lambda state: isinstance(state, float) and above < state < below


def _domain(member: Member) -> str:
    """Empty for an aspect that is derived, whose states are on and off."""
    if not member.sources:
        return "" if member.kind == "states" else "sensor"
    return "attribute" if member.sources[0].attribute else domain_of(member.sources[0].entity_id)
