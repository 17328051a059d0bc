"""Building blocks for input schemas, and errors that name the field."""

import math
import re
import reprlib
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import voluptuous as vol

from copilot_core.errors import InvalidRequestError

Validator = Callable[[Any], Any]

MAX_TEXT = 2000
MAX_ITEMS = 100_000
ENTITY_ID = re.compile(r"[a-z0-9_]{1,64}\.[a-z0-9_]{1,255}")
# SQLite cannot store half a surrogate pair, and its text functions stop at a NUL.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxstring, _BRIEF.maxother = 2, 60, 60


def validated(schema: Validator, data: object) -> Any:
    try:
        return schema(data)
    except vol.Invalid as error:
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.path)
        message = f"{path.lstrip('.')}: {error.msg}" if path else error.msg
        raise InvalidRequestError(message) from error


def record(
    required: Mapping[str, Any], optional: Mapping[str, Any] | None = None, *, ignore_extra: bool = False
) -> Validator:
    """An object in which null means absent. A misspelt field is refused unless `ignore_extra` is set."""
    fields = {**required, **(optional or {})}
    rules = {name: _as_given if rule is object else rule for name, rule in fields.items()}

    # A loop, because `vol.Schema` is several times slower, and every event passes through here.
    def validate(value: object) -> Any:
        if not isinstance(value, dict):
            raise vol.Invalid("expected an object with named fields")
        if not ignore_extra and not value.keys() <= rules.keys():
            extra = next(name for name in value if name not in rules)
            raise vol.Invalid(f"is not a field here; use {', '.join(fields)}", path=[ascii(extra)[1:-1][:60]])
        checked = {}
        try:
            for name, item in value.items():
                if item is not None and name in rules:
                    checked[name] = rules[name](item)
        except (vol.Invalid, ValueError) as error:
            raise _located(error, name) from error
        for name in required:
            if name not in checked:
                raise vol.Invalid("is required", path=[name])
        return checked

    return validate


def list_of(rule: Validator, most: int = MAX_ITEMS) -> Validator:
    """A list, as a tuple without its nulls."""

    def validate(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            raise vol.Invalid("expected a list")
        if len(value) > most:
            raise vol.Invalid(f"has {len(value)} items; send at most {most} at a time")
        items = []
        for index, item in enumerate(value):
            try:
                if item is not None:
                    items.append(rule(item))
            except (vol.Invalid, ValueError) as error:
                raise _located(error, index) from error
        return tuple(items)

    return validate


def built(build: Callable[..., Any], rule: Validator) -> Validator:
    return lambda value: build(**rule(value))


def one_of(*choices: str) -> Validator:
    def validate(value: object) -> str:
        if isinstance(value, str) and (choice := value.strip().lower()) in choices:
            return choice
        raise vol.Invalid(f"expected one of {', '.join(choices)}, not {_shown(value)}")

    return validate


def text(value: object) -> str:
    if not isinstance(value, str):
        raise vol.Invalid(f"expected text, not {_shown(value)}")
    if len(value) > MAX_TEXT:
        raise vol.Invalid(f"is longer than {MAX_TEXT} characters")
    if not value.isprintable() and _UNSTORABLE.search(value):
        raise vol.Invalid("holds characters that are not valid text")
    return value


def name(value: object) -> str:
    if stripped := text(value).strip():
        return stripped
    raise vol.Invalid("must not be empty")


def entity_id(value: object) -> str:
    if isinstance(value, str) and ENTITY_ID.fullmatch(clean := value.strip().lower()):
        return clean
    raise vol.Invalid(f"expected an entity id such as light.kitchen, not {_shown(value)}")


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise vol.Invalid(f"expected true or false, not {_shown(value)}")


def number(lowest: float = -1e15, highest: float = 1e15) -> Callable[[object], float]:
    def validate(value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, (int, float)):
            raise vol.Invalid(f"expected a number, not {_shown(value)}")
        if not lowest <= value <= highest:
            raise vol.Invalid(f"expected a number from {lowest:g} to {highest:g}, not {_shown(value)}")
        return float(value)

    return validate


def whole_number(lowest: int, highest: int) -> Callable[[object], int]:
    def validate(value: object) -> int:
        checked = number(lowest, highest)(value)
        if checked != math.floor(checked):
            raise vol.Invalid(f"expected a whole number, not {checked}")
        return int(checked)

    return validate


def moment(value: object) -> datetime:
    """With or without an offset."""
    try:
        checked = value if isinstance(value, datetime) else datetime.fromisoformat(name(value))
    except ValueError as error:
        raise vol.Invalid(f"expected a time such as 2026-03-01T18:00, not {_shown(value)}") from error
    if not 1971 <= checked.year <= 2999:
        raise vol.Invalid(f"expected a year from 1971 to 2999, not {checked.year}")
    return checked


def time_zone(value: object) -> str:
    key = name(value)
    try:
        ZoneInfo(key)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise vol.Invalid(f"expected a time zone such as Europe/Berlin, not {_shown(value)}") from error
    return key


def _as_given(value: object) -> object:
    return value


def _located(error: vol.Invalid | ValueError, step: str | int) -> vol.Invalid:
    if isinstance(error, vol.Invalid):
        return vol.Invalid(error.msg, path=[step, *error.path])
    return vol.Invalid("not a valid value", path=[step])


def _shown(value: object) -> str:
    """Without writing all of it out first, which for shared parts can take gigabytes."""
    return _BRIEF.repr(value)[:60]
