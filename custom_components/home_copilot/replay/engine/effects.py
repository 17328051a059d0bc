"""What an action makes of an entity that follows it at once."""

from collections.abc import Callable
from typing import Any, Final

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from .host import Json
from .track import STATE

_SWITCHES: Final = (
    *("light", "switch", "fan", "input_boolean", "automation", "siren", "remote", "humidifier", "group"),
    "media_player",
)
_RESTING: Final = ("off", "standby", "closed", "closing", "unknown")
_ARMED: Final = ("away", "home", "night", "vacation", "custom_bypass")
_LEADS_TO: Final = {
    "lock": {"lock": "locked", "unlock": "unlocked", "open": "unlocked"},
    "alarm_control_panel": {"alarm_disarm": "disarmed", "alarm_trigger": "triggered"}
    | {f"alarm_arm_{kind}": f"armed_{kind}" for kind in _ARMED},
    "media_player": {"media_play": "playing", "play_media": "playing", "media_pause": "paused"},
    "climate": {"turn_off": "off"},
    "water_heater": {"turn_off": "off"},
}
# By domain, the attribute that each field sets.
_FIELDS: Final = {
    "light": {name: name for name in ("color_temp_kelvin", "effect", "rgb_color", "hs_color")},
    "fan": {name: name for name in ("percentage", "preset_mode", "oscillating", "direction")},
    "climate": {"hvac_mode": STATE}
    | {name: name for name in ("temperature", "target_temp_low", "target_temp_high", "humidity")}
    | {name: name for name in ("preset_mode", "fan_mode", "swing_mode")},
    "water_heater": {"temperature": "temperature", "operation_mode": STATE},
    "humidifier": {"humidity": "humidity", "mode": "mode"},
    "media_player": {name: name for name in ("volume_level", "is_volume_muted", "source", "shuffle")},
    "cover": {"tilt_position": "current_tilt_position"},
    **{domain: {"option": STATE} for domain in ("select", "input_select")},
    **{domain: {"value": STATE} for domain in ("text", "input_text")},
}
_NUMBERS: Final = (
    "temperature",
    "target_temp_low",
    "target_temp_high",
    "humidity",
    "percentage",
    "volume_level",
)


def effect(service: str, data: Json, state: State) -> Json:
    """The new state and attributes. It is empty where only the record can tell, as for a vacuum."""
    domain = state.domain
    values = {name: data[field] for field, name in _FIELDS.get(domain, {}).items() if field in data}
    values |= {name: float(values[name]) for name in _NUMBERS if name in values}
    if service == "toggle" and domain in (*_SWITCHES, "cover", "valve"):
        service = "turn_on" if state.state in _RESTING else "turn_off"
    if new := _LEADS_TO.get(domain, {}).get(service):
        values[STATE] = new
    elif domain in _SWITCHES and service in ("turn_on", "turn_off"):
        is_awake = domain == "media_player" and service == "turn_on" and state.state not in _RESTING
        values |= {} if is_awake else {STATE: service.removeprefix("turn_")}
    if special := _SPECIAL.get(domain):
        values |= special(service, data, state)
    if STATE in values:
        values[STATE] = str(values[STATE])
    return values


def _light(service: str, data: Json, state: State) -> Json:
    if service == "turn_off":
        return {"brightness": None}
    for field, scale in (("", 1), ("_pct", 2.55)):
        if f"brightness{field}" in data:
            level = float(data[f"brightness{field}"]) * scale
        elif f"brightness_step{field}" in data:
            level = (state.attributes.get("brightness") or 0) + float(data[f"brightness_step{field}"]) * scale
        else:
            continue
        return {"brightness": min(round(level), 255)} if level > 0 else {STATE: "off", "brightness": None}
    return {}


def _fan(_service: str, data: Json, _state: State) -> Json:
    return {STATE: "on" if float(data["percentage"]) else "off"} if "percentage" in data else {}


def _opening(service: str, data: Json, state: State) -> Json:
    ends = {"turn_on": 100, f"open_{state.domain}": 100, "turn_off": 0, f"close_{state.domain}": 0}
    if (position := data.get("position", ends.get(service))) is None:
        return {}
    position = int(float(position))
    has_position = "position" in data or state.attributes.get("current_position") is not None
    return {
        STATE: "open" if position else "closed",
        **({"current_position": position} if has_position else {}),
    }


def _number(service: str, data: Json, state: State) -> Json:
    is_counter, attributes = state.domain == "counter", state.attributes
    if service in ("increment", "decrement"):
        value = float(state.state) + attributes.get("step", 1) * (1 if service == "increment" else -1)
        low, high = (
            attributes.get(name) for name in (("minimum", "maximum") if is_counter else ("min", "max"))
        )
        value = max(value, value if low is None else low)
        value = min(value, value if high is None else high)
    elif service in ("set_value", "reset"):
        value = float(data.get("value", attributes.get("initial") or 0))
    else:
        return {}
    return {STATE: int(value) if is_counter else value}


def _choice(service: str, data: Json, state: State) -> Json:
    if service in ("select_option", "set_options") or not (options := state.attributes.get("options")):
        return {}
    index = {"select_first": 0, "select_last": -1}.get(service)
    if index is None:
        index = options.index(state.state) + (1 if service == "select_next" else -1)
        index = index % len(options) if data.get("cycle", True) else min(max(index, 0), len(options) - 1)
    return {STATE: options[index]}


def _moment(service: str, data: Json, state: State) -> Json:
    if service != "set_datetime":
        return {}
    has_date, has_time = (state.attributes.get(name) for name in ("has_date", "has_time"))
    written = data.get("datetime") or f"{data.get('date', dt_util.now().date())} {data.get('time', '00:00')}"
    moment = dt_util.as_local(
        dt_util.utc_from_timestamp(float(data["timestamp"]))
        if "timestamp" in data
        else dt_util.parse_datetime(str(written), raise_on_error=True)
    )
    names = ("year", "month", "day") * bool(has_date) + ("hour", "minute", "second") * bool(has_time)
    text = " ".join([f"{moment:%Y-%m-%d}"] * bool(has_date) + [f"{moment:%H:%M:%S}"] * bool(has_time))
    stamp = moment.timestamp() if has_date else moment.hour * 3600 + moment.minute * 60 + moment.second
    return {STATE: text, "timestamp": stamp, **{name: getattr(moment, name) for name in names}}


def _press(service: str, _data: Json, _state: State) -> Json:
    return {STATE: dt_util.utcnow().isoformat()} if service in ("press", "turn_on") else {}


_SPECIAL: Final[dict[str, Callable[[str, Json, State], dict[str, Any]]]] = {
    "light": _light,
    "fan": _fan,
    "input_datetime": _moment,
    **dict.fromkeys(("cover", "valve"), _opening),
    **dict.fromkeys(("number", "input_number", "counter"), _number),
    **dict.fromkeys(("select", "input_select"), _choice),
    **dict.fromkeys(("button", "input_button", "scene"), _press),
}
