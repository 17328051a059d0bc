"""Reads what comes from outside into typed records, with errors that name the field and say what it takes.

msgspec checks the types and limits. What it refuses is gone through field by field, to forgive what people
type (a null, a space, a capital, 5.0 for 5) or to say what is wrong.
"""

import re
import reprlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import is_dataclass
from datetime import datetime
from functools import cache
from inspect import signature
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints, overload
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from msgspec import Meta, Struct, inspect

from copilot_core.errors import InvalidRequestError

MAX_TEXT = 2000
MAX_ITEMS = 100_000
ENTITY_ID = re.compile(r"[a-z0-9_]{1,64}\.[a-z0-9_]{1,255}")
# SQLite cannot store half a surrogate pair, and its text functions stop at a NUL.
_STORABLE = r"[^\x00\ud800-\udfff]*"
_REFUSALS = (msgspec.ValidationError, UnicodeError, OverflowError)
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxstring, _BRIEF.maxother = 2, 60, 60

T = TypeVar("T")


class Request(Struct, forbid_unknown_fields=True):
    """A record that refuses a misspelt field. Plain structs and dataclasses pass over it."""


class Check(NamedTuple):
    """Alone or in `Annotated`: a function that makes the value of what was given, or raises `FieldError`."""

    read: Callable[[Any], object]


class FieldError(ValueError):
    def __init__(self, problem: str, path: str = "") -> None:
        super().__init__(problem)
        self.path = path


def trimmed(longest: int) -> Meta:
    return Meta(min_length=1, max_length=longest, pattern=rf"^(?!\s){_STORABLE}(?<!\s)\Z")


def _moment(value: object) -> datetime:
    try:
        moment = value if isinstance(value, datetime) else datetime.fromisoformat(read(Name, value))
    except ValueError as error:
        raise FieldError(f"expected a time such as 2026-03-01T18:00, not {shown(value)}") from error
    if not 1971 <= moment.year <= 2999:
        raise FieldError(f"expected a year from 1971 to 2999, not {moment.year}")
    return moment


def _time_zone(value: object) -> str:
    key = read(Name, value)
    try:
        return ZoneInfo(key).key
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise FieldError(f"expected a time zone such as Europe/Berlin, not {shown(value)}") from error


Text = Annotated[str, Meta(max_length=MAX_TEXT, pattern=rf"^{_STORABLE}\Z")]
Name = Annotated[str, trimmed(MAX_TEXT)]
EntityId = Annotated[
    str, Meta(pattern=rf"^{ENTITY_ID.pattern}\Z", description="an entity id such as light.kitchen")
]
Number = Annotated[float, Meta(ge=-1e15, le=1e15)]
Amount = Annotated[float, Meta(ge=0, le=1e15)]
EpochSeconds = Annotated[float, Meta(ge=0, le=1e11)]
Share = Annotated[float, Meta(ge=0, le=1)]
Limit = Annotated[int, Meta(ge=1, le=100)]
Offset = Annotated[int, Meta(ge=0, le=10**6)]
Many = Annotated[tuple[T, ...], Meta(max_length=MAX_ITEMS)]
# With or without an offset.
Moment = Annotated[datetime, Check(_moment)]
TimeZone = Annotated[str, Check(_time_zone)]


@overload
def checked(kind: type[T], data: object, field: str = "") -> T: ...
@overload
def checked(kind: object, data: object, field: str = "") -> Any: ...
def checked(kind: Any, data: object, field: str = "") -> Any:
    """`data` as that type. Raises `InvalidRequestError`, whose message begins with the path of the field."""
    try:
        return read(kind, data)
    except FieldError as error:
        path = f"{field}{error.path}".lstrip(".")
        raise InvalidRequestError(f"{path}: {error}" if path else str(error)) from error


def read(kind: Any, value: object) -> Any:
    """Like `checked`, for use inside a `Check`: it raises `FieldError`."""
    if isinstance(value, Struct):
        value = as_given(value)  # msgspec would take it on trust.
    if _is_plain(kind):
        with suppress(*_REFUSALS):
            return msgspec.convert(value, kind)
    if get_origin(kind) in (Union, UnionType):
        kind = _fitting([each for each in get_args(kind) if each is not NoneType], value)
    base, *notes = get_args(kind) if get_origin(kind) is Annotated else [kind]
    if check := next((note for note in (base, *notes) if isinstance(note, Check)), None):
        return check.read(value)
    if _is_record(base):
        strict = issubclass(base, Struct) and base.__struct_config__.forbid_unknown_fields
        _refuse_null_for_true(base, value)
        names = _names_in_python(base)
        kinds = {name: fields_of(base)[own] for name, own in names.items()}
        given = read_fields(kinds, value, required_of(base), strict=strict)
        return base(**{names[name]: item for name, item in given.items()})
    if get_origin(base) in (tuple, frozenset):
        most = next((note.max_length for note in notes if getattr(note, "max_length", None)), MAX_ITEMS)
        return _read_list(base, value, most)
    return _read_value(kind, value)


def as_given(record: Struct) -> dict[str, Any]:
    """Its fields, by the names that they have outside."""
    return dict(zip(record.__struct_encode_fields__, msgspec.structs.astuple(record), strict=True))


@contextmanager
def inside(step: str | int) -> Iterator[None]:
    """Add a field's name, or an item's number, to the path of an error."""
    try:
        yield
    except FieldError as error:
        error.path = (f"[{step}]" if isinstance(step, int) else f".{step}") + error.path
        raise


def shown(value: object) -> str:
    """For a message. Writing all of it out first can take gigabytes, where parts are shared."""
    return _BRIEF.repr(value)[:60]


@cache
def fields_of(record: type) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    # Not from msgspec, which refuses some types that a `Check` can make, such as a union of records.
    return {name: hints[name] for name in signature(record).parameters}


@cache
def required_of(record: type) -> list[str]:
    return [name for name, field in signature(record).parameters.items() if field.default is field.empty]


def read_fields(
    kinds: Mapping[str, Any], value: object, required: Collection[str] = (), *, strict: bool = True
) -> dict[str, Any]:
    """The fields that are given, in their order. Unless `strict`, it passes over unknown ones."""
    if not isinstance(value, dict):
        raise FieldError("expected an object with named fields")
    if strict and (unknown := [name for name in value if name not in kinds]):
        advice = f"use {', '.join(kinds)}" if kinds else "it takes none"
        raise FieldError(f"is not a field here; {advice}", f".{ascii(unknown[0])[1:-1][:60]}")
    given = {}
    for name, item in value.items():
        if name in kinds and item is not None:
            with inside(name):
                given[name] = read(kinds[name], item)
    for name in required:
        if name not in given:
            raise FieldError("is required", f".{name}")
    return given


@cache
def _names_in_python(record: type) -> dict[str, str]:
    """By the names that the fields have outside, where `is_` is `is`."""
    outside = getattr(record, "__struct_encode_fields__", fields_of(record))
    return dict(zip(outside, getattr(record, "__struct_fields__", outside), strict=True))


def _fitting(kinds: list[Any], value: object) -> Any:
    """Of a union such as one name or a list of names, the part that the value is meant as."""

    def fits(kind: Any) -> bool:
        base = get_args(kind)[0] if get_origin(kind) is Annotated else kind
        is_list = get_origin(base) in (tuple, frozenset)
        return is_list == isinstance(value, list | tuple) and (base is bool) == isinstance(value, bool)

    return next(filter(fits, kinds), kinds[0])


def _refuse_null_for_true(record: type, value: object) -> None:
    """A null counts as left out. But it can also mean "no", so it must not switch anything on."""
    for name in _true_by_default(record):
        if isinstance(value, dict) and value.get(name, True) is None:
            raise FieldError("expected true or false, not null", f".{name}")


@cache
def _true_by_default(record: type) -> list[str]:
    return [name for name, field in signature(record).parameters.items() if field.default is True]


def _read_list(base: Any, value: object, most: int) -> object:
    if not isinstance(value, list | tuple | set | frozenset):
        raise FieldError("expected a list")
    if len(value) > most:
        raise FieldError(f"has {len(value)} items; send at most {most} at a time")
    kinds = get_args(base)
    is_fixed = len(kinds) > 1 and kinds[1] is not ...
    if is_fixed and len(value) != len(kinds):
        raise FieldError(f"expected a list of {len(kinds)} items, not {len(value)}")
    items = []
    for index, item in enumerate(value):
        if item is not None or is_fixed:
            with inside(index):
                items.append(read(kinds[index if is_fixed else 0], item))
    return get_origin(base)(items)


def _read_value(kind: Any, value: object) -> object:
    tidier: list[object] = []
    if isinstance(value, str) and len(value) <= (getattr(_type_info(kind), "max_length", None) or len(value)):
        tidier = [value.strip(), value.strip().lower()]
    for each in [int(value)] if isinstance(value, float) and value.is_integer() else tidier:
        with suppress(*_REFUSALS):
            return msgspec.convert(each, kind)
    described = getattr(inspect.type_info(kind), "extra_json_schema", {}).get("description")
    raise FieldError(f"expected {described}, not {shown(value)}" if described else _problem(kind, value))


def _problem(kind: Any, value: object) -> str:
    match _type_info(kind):
        case inspect.StrType(max_length=longest) if isinstance(value, str):
            if longest and len(value) > longest:
                return f"is longer than {longest} characters"
            return "holds characters that are not valid text" if value.strip() else "must not be empty"
        case inspect.StrType():
            wanted = "text"
        case inspect.BoolType():
            wanted = "true or false"
        case inspect.LiteralType():
            wanted = f"one of {', '.join(get_args(kind))}"
        case inspect.IntType() | inspect.FloatType() as number:
            wanted = "a number"
            if type(value) in (int, float) and number.ge is not None and number.le is not None:
                is_within = number.ge <= value <= number.le  # type: ignore[operator]
                wanted = "a whole number" if is_within else f"a number from {number.ge:g} to {number.le:g}"
        case _:
            return "expected a JSON object"
    return f"expected {wanted}, not {shown(value)}"


@cache
def _type_info(kind: Any) -> Any:
    info = inspect.type_info(kind)
    return info.type if isinstance(info, inspect.Metadata) else info


def _is_record(kind: Any) -> bool:
    return isinstance(kind, type) and (issubclass(kind, Struct) or is_dataclass(kind))


@cache
def _is_plain(kind: Any) -> bool:
    """Whether it holds no `Check`, so that msgspec can read all of it in one call."""
    inner = fields_of(kind).values() if _is_record(kind) else get_args(kind)
    return not isinstance(kind, Check) and all(map(_is_plain, inner))
