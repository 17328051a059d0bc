"""What a state means, and the form in which it is stored."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from copilot_core.history.model import Change
from copilot_core.home.privacy import (
    ACTIVITIES,
    KEPT_ATTRIBUTES,
    NO_VALUE,
    storable_attributes,
    storable_state,
)
from copilot_core.times import MINUTE, Micros, from_datetime

NUMERIC_DOMAINS = frozenset({"sensor", "number", "input_number", "counter"})
# These change at each use, also when the state stays the same.
PRESS_DOMAINS = frozenset({"event", "button", "input_button", "scene"})
# A press whose source does not name the event type.
PRESSED = "pressed"
ENDED_STATES = frozenset(
    {"off", "closed", "closing", "locked", "paused", "idle", "standby", "docked", "not_home"}
)
TRANSITIONAL = frozenset({"opening", "closing", "locking", "unlocking", "arming", "disarming", "buffering"})
# Beyond any meter. Larger numbers are a device's way to say that it has none, and their sums overflow.
LARGEST_READING = 1e18
# Habits need no more than one reading in this time.
SAMPLE_STEP = 5 * MINUTE
_CONDITION_CLASSES = frozenset(
    {
        None,
        "illuminance",
        "irradiance",
        "temperature",
        "humidity",
        "moisture",
        "carbon_dioxide",
        "pm25",
        "power",
    }
)

State = str | float


class Row(NamedTuple):
    at: Micros
    state: State
    initial: bool
    cause: int | None
    attributes: str | None


SELECT_ROWS = f"SELECT {', '.join(Row._fields)} FROM changes"
HAS_VALUE = f"state NOT IN {tuple(sorted(NO_VALUE))}"


def to_row(domain: str, change: Change) -> Row:
    kept = storable_attributes(change.attributes) if change.attributes else None
    if domain in NUMERIC_DOMAINS and (reading := _number(change.state)) is not None:
        state: State = reading if is_reading(reading) else "unknown"
        # A sensor's unit is in its reading's tag.
        unit = as_attributes({"unit": change.unit}) if change.unit and domain != "sensor" else None
        return Row(change.at, state, change.initial, None, unit)
    attributes = as_attributes(kept) if kept else None
    if domain in PRESS_DOMAINS and (pressed_at := _moment(change.state)) is not None:
        # After an outage the entity repeats the time of its last press, which is no new press.
        restored = abs(change.at - pressed_at) > MINUTE
        return Row(change.at, PRESSED, change.initial or restored, None, attributes)
    return Row(change.at, storable_state(domain, change.state), change.initial, None, attributes)


def column_of(attribute: str | None) -> str:
    """SQL for a change's state, or for one of its attributes. That is lost with the state."""
    if attribute is None:
        return "state"
    if attribute not in KEPT_ATTRIBUTES:
        raise KeyError(attribute)
    # A thermostat that is switched off often reports no action.
    lacking = "iif(state = 'off', 'off', 'unknown')" if attribute in ACTIVITIES else "'unknown'"
    return f"iif({HAS_VALUE}, coalesce(json_extract(attributes, '$.{attribute}'), {lacking}), state)"


def as_attributes(values: Mapping[str, float | str]) -> str:
    return json.dumps(values, separators=(",", ":"), sort_keys=True)


def is_reading(number: float) -> bool:
    """False for nan too."""
    return abs(number) <= LARGEST_READING


def has_value(state: State) -> bool:
    return state not in NO_VALUE


def as_text(state: State) -> str:
    return state if isinstance(state, str) else f"{state:.15g}"


def can_be_condition(device_class: str | None, state_class: str | None) -> bool:
    """Whether a habit may depend on this kind of reading."""
    return device_class in _CONDITION_CLASSES and state_class not in ("total", "total_increasing")


def _number(state: str) -> float | None:
    try:
        return None if "_" in state else float(state)
    except ValueError:
        return None


def _moment(state: str) -> Micros | None:
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(state)).tzinfo:
            return from_datetime(moment)
    return None
