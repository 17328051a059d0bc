"""Reads a query as people, templates and language models write it."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time
from typing import Any

import yaml
from msgspec import Struct

from copilot_core.documents.user_files import parsed
from copilot_core.figures.periods import DAY_MINUTES, WEEKDAYS
from copilot_core.figures.query import HistoryQuery
from copilot_core.inputs import ENTITY_ID, FieldError, as_given, read

LONGEST_TEXT = 50_000
# A query goes five levels deep. What lies below is refused anyway.
_DEEPEST = 8
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d)(?::00)?)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_FLAGS = {"true": True, "false": False}
_UNITS = {"seconds": "s", "minutes": "min", "hours": "h", "days": "d"}

Tidy = Callable[[Any], object]


def read_query(value: object) -> HistoryQuery:
    """From its fields, or from JSON or YAML text."""
    return read(HistoryQuery, _tidied(_loaded(value) if isinstance(value, str) else value, 0))  # type: ignore[no-any-return]


def _loaded(text: str) -> object:
    if len(text) > LONGEST_TEXT:
        raise FieldError(f"is longer than {LONGEST_TEXT:,} characters")
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    parsed(text, "query")  # For its checks. The values are typed as in an automation, where `on` is true.
    try:
        return yaml.safe_load(text.replace("\xa0", " "))
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError) as error:
        raise FieldError("holds a value that is not valid, such as a date that does not exist") from error


def _tidied(value: object, depth: int) -> object:
    """What it cannot make sense of stays as it is, for the error to show."""
    if depth > _DEEPEST:
        return value
    if isinstance(value, Struct):
        value = as_given(value)
    if isinstance(value, list | tuple):
        return [_tidied(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _tidied(_BY_FIELD.get(name, lambda same: same)(item), depth + 1)
        for name, item in value.items()
        if item is not None
    }


def _each(tidy: Tidy) -> Tidy:
    """Of a field that takes a list, for which one item may stand."""
    return lambda value: [tidy(item) for item in (value if isinstance(value, list | tuple) else [value])]


def _subject(value: object) -> object:
    if not isinstance(value, str):
        return value
    return {"entity" if ENTITY_ID.fullmatch(value.strip()) else "thing": value}


def _names(value: object) -> object:
    return list(map(_name, value)) if isinstance(value, list | tuple) else _name(value)


def _name(value: object) -> object:
    """YAML makes a number of the floor 1, and a truth of `on`."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) if isinstance(value, int | float) else value


def _states(value: object) -> object:
    return flag if isinstance(flag := _flag(value), bool) else _names(value)


def _flag(value: object) -> object:
    return _FLAGS.get(value.strip().lower(), value) if isinstance(value, str) else value


def _number(value: object) -> object:
    with suppress(ValueError):
        return float(value) if isinstance(value, str) else value
    return value


def _period(value: object) -> object:
    if not isinstance(value, str | date):
        return value
    name = str(_day(value))
    if _DATE.fullmatch(name):
        return {"start": name, "end": name}
    return {"at" if _DATE.match(name) else "relative": name}


def _exception(value: object) -> object:
    """ "Except Sunday" is every Sunday."""
    return {"weekdays": value} if _weekday(value) in WEEKDAYS else _period(value)


def _day(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    is_a_name = isinstance(value, str) and not _DATE.match(value.strip())
    return "_".join(str(value).lower().split()) if is_a_name else value


def _weekday(value: object) -> object:
    """Home Assistant writes `mon`."""
    name = value.strip().lower() if isinstance(value, str) else None
    return next((day for day in WEEKDAYS if name in (day, day[:3])), value)


def _hours(value: object) -> object:
    ends = re.split("[-\N{EN DASH}]", value) if isinstance(value, str) else value
    return list(map(_clock, ends)) if isinstance(ends, list | tuple) else value


def _clock(value: object) -> object:
    if isinstance(value, time):
        value = value.isoformat()
    if isinstance(value, str) and (match := _CLOCK.fullmatch(value.strip())):
        return f"{int(match[1]):02}:{match[2] or '00'}"
    if type(value) is not int:
        return value
    # Without quotes, YAML reads 7:30 as 450 and 7:30:00 as 27000.
    for least, most, scale in ((0, 24, 60), (60, DAY_MINUTES, 1), (3600, DAY_MINUTES * 60, 1 / 60)):
        if least <= value <= most:
            return "{:02}:{:02}".format(*divmod(round(value * scale), 60))
    return value


_BY_FIELD: dict[str, Tidy] = {
    **dict.fromkeys(("of", "until", "event"), _subject),
    **dict.fromkeys(("while", "or"), _each(_subject)),
    **dict.fromkeys(("thing", "area", "floor", "zone", "label"), _names),
    **dict.fromkeys(("above", "below", "limit"), _number),
    **dict.fromkeys(("not", "every"), _flag),
    **dict.fromkeys(("relative", "start", "end"), _day),
    "is": _states,
    "unit": lambda value: _UNITS.get(value, value) if isinstance(value, str) else value,
    "period": _period,
    "except": _each(_exception),
    "weekdays": _each(_weekday),
    "hours": _hours,
    "at": lambda value: _day(_clock(value)),
}
