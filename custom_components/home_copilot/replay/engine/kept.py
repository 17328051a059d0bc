"""Turns what the sidecar has kept of an entity back into states as Home Assistant had them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, time
from functools import cache
from typing import Final

from homeassistant.const import STATE_HOME, STATE_NOT_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.util import dt as dt_util

from .host import Json
from .rows import By, Details, Row

NO_VALUE: Final = (STATE_UNAVAILABLE, STATE_UNKNOWN)
PEOPLE: Final = ("person", "device_tracker")
_PRESSED: Final = ("event", "button", "input_button", "scene")
# Of these, the sidecar is told `unknown` in place of a text that must stay in Home Assistant.
_TEXTS: Final = ("sensor", "text", "input_text", "select", "input_select", "input_datetime")


def kept_rows(
    domain: str, sent: list[Json], bare: Details, examples: Sequence[Row], by_of: Callable[[Json], By]
) -> list[Row]:
    """`bare` holds what describes the entity. `examples` are rows as Home Assistant has them."""
    is_text = domain in _TEXTS and "unit_of_measurement" not in bare.values
    is_text = is_text and not any(isinstance(row["state"], int | float) for row in sent)
    has_point = any(str(row.state).endswith(".0") for row in examples)

    @cache
    def details_of(kept: str | None, state: str | None) -> Details:
        values = json.loads(kept or "{}")
        if domain == "weather":
            values = {name.removeprefix("current_"): value for name, value in values.items()}
        values = {name: value for name, value in values.items() if name in bare.watched}
        if domain == "event" and state:
            values["event_type"] = state
        if domain in PEOPLE:
            values["in_zones"] = ["zone.home"] if state == STATE_HOME else []
        return replace(bare, values={**bare.values, **values})

    rows = []
    for row in sent:
        at, state = row["at"], row["state"]
        details = details_of(row.get("attributes"), state if isinstance(state, str) else None)
        if not isinstance(state, str):
            state = f"{state:.1f}" if has_point and state == int(state) else f"{state:.15g}"
        elif domain in _PRESSED and state not in NO_VALUE:
            state = dt_util.utc_from_timestamp(at).isoformat(timespec="milliseconds")
        elif is_text and state == STATE_UNKNOWN:
            state = None
        rows.append(Row(at, state, details, row.get("is_found", False), by_of(row)))
    return rows


def with_time_spelled_out(row: Row) -> Row:
    """The attributes of an `input_datetime` only repeat its state, and a time trigger goes by them."""
    values: Json = {}
    if clock := dt_util.parse_time((row.state or "").rpartition(" ")[2]):
        values |= {"hour": clock.hour, "minute": clock.minute, "second": clock.second}
        values["timestamp"] = clock.hour * 3600 + clock.minute * 60 + clock.second
    if day := dt_util.parse_date((row.state or "").partition(" ")[0]):
        moment = datetime.combine(day, clock or time(), dt_util.get_default_time_zone())
        values |= {"year": day.year, "month": day.month, "day": day.day, "timestamp": moment.timestamp()}
    details = Details({**values, **row.details.values}, row.details.unrecorded)
    return row._replace(details=details) if values else row


def without_other_places(rows: list[Row]) -> list[Row]:
    """For an automation that tells zones apart, as the sidecar does not."""
    return [row._replace(state=None) if row.state == STATE_NOT_HOME else row for row in rows]


def home_zone_rows(people: dict[str, list[Row]], bare: Details) -> list[Row]:
    """The zone counts the people in it."""
    states: dict[str, str | None] = dict.fromkeys(people)
    rows: list[Row] = []
    for row, person in sorted(
        ((row, key) for key in people for row in people[key]), key=lambda each: each[0].at
    ):
        states[person] = row.state
        at_home = [key for key, state in states.items() if state == STATE_HOME]
        count = None if None in states.values() else str(len(at_home))
        if not rows or count != rows[-1].state:
            details = replace(bare, values={**bare.values, "persons": at_home})
            rows.append(Row(row.at, count, details, row.is_found))
    return rows
