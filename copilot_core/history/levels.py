"""Tells what somebody set, such as a brightness, from what a device reports of its own accord."""

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from copilot_core.history.states import TRANSITIONAL, Row, has_value
from copilot_core.home.privacy import SETTINGS

# Those that report what they measure or do, beside their state.
REPORTING_DOMAINS = frozenset({"climate", "water_heater", "humidifier", "media_player", "weather"})


class LevelChange(NamedTuple):
    row: Row
    name: str
    before: float
    after: float


def settings_in(attributes: str | None) -> dict[str, float]:
    """Of a row's attributes."""
    return {name: value for name, value in json.loads(attributes or "{}").items() if name in SETTINGS}


def is_own_report(before: Row, row: Row) -> bool:
    """Whether nothing moved but what the device measures or does."""
    return (
        row.state == before.state
        and row.attributes != before.attributes
        and settings_in(row.attributes) == settings_in(before.attributes)
    )


def level_changes(rows: Iterable[Row]) -> Iterator[LevelChange]:
    """A level that only appears, as when a lamp comes on, or that was only found, has not changed."""
    settled = (row for row in rows if has_value(row.state) and row.state not in TRANSITIONAL)
    for (_, earlier), (row, now) in pairwise((row, settings_in(row.attributes)) for row in settled):
        for name in () if row.initial else now:
            if earlier.get(name, now[name]) != now[name]:
                yield LevelChange(row, name, earlier[name], now[name])
