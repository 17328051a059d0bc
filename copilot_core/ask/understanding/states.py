"""Which of an entity's states a question's word stands for."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from copilot_core.ask.understanding.mention import Mention
from copilot_core.history.states import PRESS_DOMAINS, PRESSED, State, has_value
from copilot_core.history.timeline import StateTest
from copilot_core.home.model import PERSONAL_DOMAINS, Entity
from copilot_core.language.words import words
from copilot_core.things.model import Thing
from copilot_core.units import converted

_STARTS = frozenset({"on", "running", "triggered", "open", "unlocked", "home", "playing", "up", "heating"})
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
}
# Words that stand for one state of a domain.
_EXACT = {
    ("media_player", "playing"): "playing",
    ("media_player", "paused"): "paused",
    ("alarm_control_panel", "triggered"): "triggered",
    ("alarm_control_panel", "went_off"): "triggered",
    ("climate", "heating"): "heat",
    ("climate", "cooling"): "cool",
    ("vacuum", "docked"): "docked",
    ("lawn_mower", "docked"): "docked",
}
# Their states are free text.
TEXT_DOMAINS = frozenset({"sensor", "select", "input_select", "weather", "text", "input_text"})
_TEXTS_IN_USE = frozenset({"on", "run", "running", "active", "open"})
_OPENINGS = (None, "door", "window", "opening", "garage_door", "lock")
_SET_OFF = ("motion", "occupancy", "presence", "smoke", "gas", "moisture", "carbon_monoxide", "vibration")


class Sought(NamedTuple):
    """`state` names it: one of Home Assistant's, or `changed`, `run`, `above`, `below` or `between`."""

    state: str
    test: StateTest
    limits: tuple[float, ...] = ()
    # Whether the question said it, as against its being the obvious one.
    is_said: bool = True
    # The thing that the entity stands in for. The states are then those of that aspect.
    thing: Thing | None = None
    aspect: str = "running"

    @property
    def can_last(self) -> bool:
        return self.state not in ("changed", "run", PRESSED)

    @property
    def is_in_use(self) -> bool:
        """As against the states that most things are in most of the time."""
        return self.can_last and self.state not in ("off", "closed", "locked", "idle", "finished")


CHANGED = Sought("changed", has_value)


def sought_reading(mention: Mention, entity: Entity) -> Sought | None:
    if mention.state == "unavailable":
        return _UNAVAILABLE
    limits = {
        side: converted(float(mention.tags[side]), mention.tags.get("limit_unit"), entity.unit)
        for side in ("above", "below")
        if mention.has(side)
    }
    if not limits:
        return None
    above, below = limits.get("above", -math.inf), limits.get("below", math.inf)
    name = "between" if len(limits) == 2 else next(iter(limits))
    return Sought(name, lambda state: isinstance(state, float) and above < state < below, (*limits.values(),))


def sought_state(mention: Mention, entity: Entity, seen: Callable[[], Collection[State]]) -> Sought | None:
    """None where the word does not go with the entity, as "locked" with a lamp."""
    if mention.has("above", "below"):
        return None
    if "literal" in mention.tags:
        return Sought(mention.tags["literal"], lambda state: state == mention.tags["literal"])
    word = _word_for(mention, entity)
    if word in ("changed", "unavailable"):
        return CHANGED if word == "changed" else _UNAVAILABLE
    if word and not _goes_with(word, entity):
        return None
    is_run = entity.domain in ("automation", "script") and word in (None, "running", "triggered", "went_off")
    if is_run or entity.domain in PRESS_DOMAINS:
        return Sought("run" if is_run else PRESSED, has_value, is_said=bool(word))
    is_of_playback = word == "stopped" or (word in ("off", "went_off") and mention.has("playback"))
    if entity.domain == "media_player" and is_of_playback and "playing" in seen():
        return Sought("idle", lambda state: has_value(state) and state not in ("playing", "buffering"))
    # A thermostat that only heats may call that `auto`.
    if (exact := _EXACT.get((entity.domain, word or ""))) and (exact != "heat" or "cool" in seen()):
        return Sought(exact, lambda state: state == exact)
    is_set_off = word == "went_off" and (entity.device_class in _SET_OFF or entity.domain == "siren")
    is_start = (not word or word in _STARTS or is_set_off) != (mention.tags.get("people") == "none")
    # "Until when was it on?" asks when it went off.
    is_start = is_start != mention.has("until")
    if entity.domain in TEXT_DOMAINS:
        in_use = {state for state in seen() if _TEXTS_IN_USE.intersection(words(str(state)))}
        if not in_use:
            return None if word else CHANGED._replace(is_said=False)
        return Sought("on" if is_start else "off", lambda s: has_value(s) and (s in in_use) == is_start)
    name, resting = _SIDES.get(entity.domain, ("on", ("off",)))
    return Sought(
        name if is_start else resting[0],
        lambda state: has_value(state) and (state in resting) != is_start,
        is_said=bool(word),
    )


def _word_for(mention: Mention, entity: Entity) -> str | None:
    word = mention.state or next((word for word in mention.weak_states if _goes_with(word, entity)), None)
    if entity.domain in PERSONAL_DOMAINS and mention.has("departs") and word == "triggered":
        return "away"
    if entity.domain == "media_player" and mention.has("playback") and word in (None, "on", "running"):
        return "playing"
    # "Cool" is also an exclamation, so it counts only where no other state is said.
    mode = mention.tags.get("mode")
    if entity.domain == "climate" and (not word or (mode == "heating" and word in ("on", "running"))):
        # The "heat" of a Heat pump is only its name.
        return word if _EXACT.get(("climate", mode or "")) in words(entity.label) else mode
    return word


def is_natural(word: str, entity: Entity, kinds: Collection[str]) -> bool:
    """Whether people would say it of the entity without naming it, as in "what is on?"."""
    is_opening = not {"door", "window", "gate", "cover"}.isdisjoint(kinds)
    if word in ("open", "closed", "up", "down"):
        return is_opening
    if word == "playing":
        return not {"media_player", "tv", "speaker"}.isdisjoint(kinds)
    if word not in ("on", "off", "running"):
        return True
    is_sensor = entity.domain == "binary_sensor" and entity.device_class not in (None, "running", "power")
    return not (
        is_opening or is_sensor or entity.domain in (*PERSONAL_DOMAINS, "sun", "lock", *PRESS_DOMAINS)
    )


def _goes_with(word: str, entity: Entity) -> bool:
    domain = entity.domain
    if word in ("home", "away"):
        return domain in PERSONAL_DOMAINS or entity.device_class == "presence"
    if word == "sets":
        return domain == "sun"
    if word in ("locked", "unlocked"):
        return "lock" in (domain, entity.device_class)
    if word in ("open", "closed"):
        is_contact = domain in ("binary_sensor", "sensor") and entity.device_class in _OPENINGS
        return is_contact or domain in ("cover", "valve", "lock", "sun")
    return word not in ("paused", "cooling", "docked") or (domain, word) in _EXACT


_UNAVAILABLE = Sought("unavailable", lambda state: state == "unavailable")
