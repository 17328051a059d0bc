"""What each of Home Assistant's services does to an entity, and which states lead to which."""

from collections.abc import Mapping
from typing import NamedTuple

from copilot_core.times import HOUR, MINUTE, SECOND, Micros

# The numbers in a call's data that tell where it leads, and how soon.
LEVELS = (
    *("brightness", "brightness_pct", "brightness_step", "brightness_step_pct", "white"),
    *("percentage", "position", "transition"),
)
LATE_REPORT = MINUTE
LONGEST_WAIT = 2 * HOUR
_PROMPTLY = 10 * SECOND
# A radiator valve sleeps between its reports.
_ASLEEP = 3 * MINUTE
_TRAVEL = 5 * MINUTE
# Mowers and vacuums are mostly polled from a cloud.
_POLLED = 10 * MINUTE
_WAY_HOME = HOUR
# By the number in a call's data: the attribute that it sets, and the factor between them.
_SETS = {
    "brightness": ("brightness", 1),
    "brightness_pct": ("brightness", 2.55),
    "percentage": ("percentage", 1),
}
# Services whose names begin like this only fetch or pass on a state, and operate nothing.
_READ_ONLY = ("get_", "read", "refresh", "poll", "ping", "report", "snapshot")


class Level(NamedTuple):
    name: str
    value: float


class CallEffect(NamedTuple):
    # The states in which the command is carried out. None stands for any but those it `leaves`.
    goals: tuple[str, ...] | None = ()
    # States that the entity may pass through first.
    steps: tuple[str, ...] = ()
    # How long after the command the state may be reported.
    patience: Micros = LATE_REPORT
    # Whether it may change a brightness, set point, position or the like.
    adjusts: bool = False
    leaves: tuple[str, ...] = ()
    # How long a light was told to take.
    fade: Micros = Micros(0)
    # How long after the command, and the fade, a new level may be reported.
    level_patience: Micros = LATE_REPORT
    # The one that it asks for, where the call tells.
    level: Level | None = None

    def ends_in(self, state: object) -> bool:
        return state not in self.leaves if self.goals is None else state in self.goals

    def allows(self, state: object) -> bool:
        return state in self.steps or self.ends_in(state)


class Transition(NamedTuple):
    """A state that ends by itself."""

    # Where it ends if nothing interferes, and where else it may.
    goal: str | None
    others: tuple[str, ...] = ()
    longest: Micros = 10 * MINUTE


def _each(actions: str, effect: CallEffect) -> dict[str, CallEffect]:
    return dict.fromkeys(actions.split(), effect)


def _moving(thing: str) -> dict[str, CallEffect]:
    either = CallEffect(("open", "closed"), ("opening", "closing"), _TRAVEL, adjusts=True)
    return {
        f"open_{thing}": CallEffect(("open",), ("opening",), _TRAVEL, adjusts=True),
        f"close_{thing}": CallEffect(("closed",), ("closing",), _TRAVEL, adjusts=True),
        **_each(f"set_{thing}_position toggle", either),
        f"stop_{thing}": either._replace(steps=(), patience=LATE_REPORT),
    }


def _armed(mode: str) -> CallEffect:
    # Some panels call their exit delay `pending`.
    return CallEffect((f"armed_{mode}",), ("arming", "pending"), _TRAVEL)


_NOTHING, _ANY, _SETTING = CallEffect(), CallEffect(None), CallEffect(adjusts=True)
_ON, _OFF = CallEffect(("on",), adjusts=True), CallEffect(("off",))
_AWAKE = CallEffect(None, adjusts=True, leaves=("off", "standby"))
_SWITCHED = {"turn_on": _ON, "turn_off": _OFF, "toggle": _ANY}
_HEATED = {
    "turn_on": _AWAKE._replace(patience=_ASLEEP),
    "turn_off": _OFF._replace(patience=_ASLEEP),
    **_each("toggle set_hvac_mode set_operation_mode", _ANY._replace(patience=_ASLEEP)),
    # Many thermostats come on when they are given a temperature.
    "set_temperature": _AWAKE._replace(patience=_PROMPTLY, level_patience=_ASLEEP),
    **_each(
        "set_preset_mode set_away_mode",
        CallEffect(None, patience=_PROMPTLY, adjusts=True, level_patience=_ASLEEP),
    ),
    "set_humidity": _SETTING._replace(level_patience=_ASLEEP),
    **_each("set_fan_mode set_swing_mode set_swing_horizontal_mode", _NOTHING),
}
_PLAYING = CallEffect(("playing",), ("on", "idle", "buffering"))
_CHOSEN = _each("select_option select_first select_last select_next select_previous set_options", _ANY)
_COUNTED = _each("set_value increment decrement reset", _ANY)
_ALARM_MODES = ("home", "away", "night", "vacation", "custom_bypass")
_DOCKED = CallEffect(("docked",), ("returning",), _WAY_HOME)

EFFECTS: Mapping[str, Mapping[str, CallEffect]] = {
    **dict.fromkeys(("light", "switch", "input_boolean", "siren"), _SWITCHED),
    **dict.fromkeys(("climate", "water_heater"), _HEATED),
    **dict.fromkeys(("select", "input_select"), _CHOSEN),
    **dict.fromkeys(("number", "input_number", "counter"), _COUNTED),
    **dict.fromkeys(("text", "input_text", "date", "time", "datetime"), _each("set_value", _ANY)),
    "input_datetime": {"set_datetime": _ANY},
    "remote": {**_SWITCHED, **_each("send_command learn_command delete_command", _NOTHING)},
    "humidifier": {**_SWITCHED, **_each("set_mode set_humidity", _SETTING)},
    "fan": {
        **_SWITCHED,
        **_each("set_percentage set_preset_mode increase_speed", _ON),
        "decrease_speed": CallEffect(("off",), patience=_PROMPTLY, adjusts=True),
        **_each("oscillate set_direction", _NOTHING),
    },
    "cover": {
        **_moving("cover"),
        **_each(
            "open_cover_tilt close_cover_tilt toggle_cover_tilt set_cover_tilt_position stop_cover_tilt",
            CallEffect(("open", "closed"), ("opening", "closing"), _PROMPTLY),
        ),
    },
    "valve": _moving("valve"),
    "lock": {
        "lock": CallEffect(("locked", "jammed"), ("locking",)),
        # Some locks pull the latch whenever they unlock.
        "unlock": CallEffect(("unlocked", "jammed"), ("unlocking", "opening", "open")),
        "open": CallEffect(("open", "jammed"), ("unlocking", "unlocked", "opening")),
    },
    "alarm_control_panel": {
        **{f"alarm_arm_{mode}": _armed(mode) for mode in _ALARM_MODES},
        "alarm_disarm": CallEffect(("disarmed",), ("disarming",)),
        "alarm_trigger": CallEffect(("triggered",), ("pending",), _TRAVEL),
    },
    "vacuum": {
        **_each("start clean_spot clean_area", CallEffect(("cleaning",), ("idle",), _POLLED)),
        "pause": CallEffect(("paused", "idle"), patience=_POLLED),
        "stop": CallEffect(("idle", "paused", "returning"), patience=_POLLED),
        "return_to_base": _DOCKED._replace(steps=("returning", "idle", "paused")),
        "send_command": _ANY,
        **_each("locate set_fan_speed", _NOTHING),
    },
    "lawn_mower": {
        "start_mowing": CallEffect(("mowing",), ("idle",), _POLLED),
        **_each("pause stop", CallEffect(("paused", "idle"), patience=_POLLED)),
        "dock": _DOCKED,
    },
    "media_player": {
        **_each("turn_on select_source", _AWAKE._replace(adjusts=False)),
        "turn_off": CallEffect(("off", "standby"), ("idle", "paused")),
        "toggle": _ANY,
        **_each("media_play play_media", _PLAYING),
        **_each(
            "media_next_track media_previous_track media_seek join", _PLAYING._replace(patience=_PROMPTLY)
        ),
        "media_pause": CallEffect(("paused", "idle")),
        "media_play_pause": CallEffect(("playing", "paused", "idle"), ("buffering",)),
        **_each("media_stop unjoin clear_playlist", CallEffect(("idle", "paused", "on"))),
        **_each("volume_set volume_up volume_down volume_mute", _SETTING),
        **_each("select_sound_mode shuffle_set repeat_set browse_media search_media", _NOTHING),
    },
    "camera": {
        **_each("turn_on turn_off play_stream", _ANY),
        "record": CallEffect(("recording",)),
        **_each("enable_motion_detection disable_motion_detection snapshot", _NOTHING),
    },
    "timer": {
        "start": CallEffect(("active",)),
        "pause": CallEffect(("paused",)),
        **_each("cancel finish", CallEffect(("idle",))),
        "change": _NOTHING,
    },
    "update": {"install": _OFF._replace(patience=HOUR), "skip": _OFF, "clear_skipped": CallEffect(("on",))},
}

_MOVING = {"opening": Transition("open"), "closing": Transition("closed", ("open",))}
_RETURNING = {"returning": Transition("docked", longest=_WAY_HOME)}
_ARMED = tuple(f"armed_{mode}" for mode in _ALARM_MODES)

TRANSITIONS: Mapping[str, Mapping[str, Transition]] = {
    **dict.fromkeys(("cover", "valve"), _MOVING),
    **dict.fromkeys(("vacuum", "lawn_mower"), _RETURNING),
    "lock": {
        "locking": Transition("locked", ("jammed",)),
        "unlocking": Transition("unlocked", ("jammed",)),
        "opening": Transition("open", ("unlocked", "jammed")),
    },
    "alarm_control_panel": {
        "arming": Transition(None, _ARMED),
        "pending": Transition(None, ("triggered", *_ARMED)),
        "disarming": Transition("disarmed"),
    },
    "media_player": {"buffering": Transition("playing")},
}


def effect_of(domain: str, service: str, state: str | None, levels: Mapping[str, float]) -> CallEffect | None:
    """For an entity of that domain. None where we cannot know, as with an integration's own service."""
    owner, _, action = service.partition(".")
    known = EFFECTS.get(domain, {}).get(action) if owner in (domain, "homeassistant") else None
    if known is None:
        return _NOTHING if owner == "homeassistant" or action.startswith(_READ_ONLY) else None
    if state is not None:
        return known._replace(goals=(state,), patience=max(known.patience, LATE_REPORT))
    return _with_levels(known, levels) if levels else known


def _with_levels(effect: CallEffect, levels: Mapping[str, float]) -> CallEffect:
    def is_zero(name: str, scale: float = 1) -> bool:
        return name in levels and levels[name] * scale < 1

    if "position" in levels and effect.steps:
        return effect._replace(goals=("closed" if is_zero("position") else "open",))
    if effect == _ON:
        # Home Assistant rounds a percentage to the nearest of 255 steps.
        if any(map(is_zero, ("brightness", "white", "percentage"))) or is_zero("brightness_pct", 2 * 2.55):
            effect = _OFF
        elif is_zero("brightness_step") or is_zero("brightness_step_pct"):
            effect = CallEffect(("off",), patience=_PROMPTLY, adjusts=True)
    fade = round(min(max(levels.get("transition", 0), 0) * SECOND, LONGEST_WAIT - effect.patience))
    asked = (Level(name, levels[key] * factor) for key, (name, factor) in _SETS.items() if key in levels)
    return effect._replace(patience=effect.patience + fade, fade=fade, level=next(asked, None))
