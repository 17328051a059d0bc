"""The reference page of the HTTP API."""

import json
from collections.abc import Iterator, Sequence
from inspect import cleandoc
from itertools import groupby
from typing import get_type_hints

from msgspec import inspect

from codegen.shapes import Field, Record, fields, is_array, is_file, record_of, records_in
from copilot_core.api.operation import Operation
from copilot_core.api.table import Operations
from copilot_core.inputs import MAX_ITEMS, MAX_TEXT

_HEAD = f"""\
<!-- Written by scripts/generate from the sidecar's table of operations. Do not edit. -->

# HTTP reference

Each route, with its fields and its [Python method](command-line.md#python). [HTTP API](http-api.md) has the
token, errors and streams, and says what the fields mean.

- A route for anyone may be called on any user's behalf. It also takes a [`scope`](http-api.md#scope), and
  sees only what that allows.
- A request's field that is not required may be left out. Null means the same, unless the default is true.
- A text has at most {MAX_TEXT:,} characters and a list {MAX_ITEMS:,} items, unless its type says less.

## Routes"""


def page() -> str:
    groups = dict(_groups("Copilot", Operations))
    blocks = [_HEAD]
    for owner, group in groups.items():
        rows = [
            (f"[`{row.method} /api/v1/{row.route}`]({_anchor(row)})", _gist(row), _who(row), f"`{row.name}`")
            for row in _rows(group)
        ]
        blocks += [_prose(group), _table(("Route", "Does", "For", f"Method of `{owner}`"), rows)]
    links: dict[type, str] = {}
    for owner, group in groups.items():
        for row in _rows(group):
            blocks += _section(row, owner, links)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _groups(owner: str, group: type) -> Iterator[tuple[str, type]]:
    yield owner, group
    for name, member in vars(group).items():
        if isinstance(member, property):
            yield from _groups(f"{owner}.{name}", get_type_hints(member.fget)["return"])


def _rows(group: type) -> list[Operation]:
    return [row for row in vars(group).values() if isinstance(row, Operation)]


def _section(row: Operation, owner: str, links: dict[type, str]) -> Iterator[str]:
    """An object is described where it first occurs, and noted in `links`."""
    request, reply = record_of(row.request), record_of(row.reply)
    yield f"## {row.method} {row.route}"
    yield row.summary
    argument = f"({row.argument})" if row.argument else ""
    facts = [f"For {_who(row).lower()}.", f"In Python: `{owner}.{row.name}{argument}`."]
    facts += ["It may take minutes."] * row.is_slow
    facts += ["Over HTTP it is an [upload](http-api.md#uploads)."] * row.is_upload
    facts += ["It takes no fields."] * (not request) + ["The reply is `{}`."] * (not reply)
    yield " ".join(facts)
    if request:
        yield _fields(request, "Request", is_request=True)
    if reply and reply.cls in links:
        yield f"The reply is that of {links[reply.cls]}."
    elif reply:
        links[reply.cls] = f"[`{row.route}`]({_anchor(row)})"
        yield _fields(reply, "Reply", is_request=False)
    for whole, is_request in ((request, True), (reply, False)):
        for record in list(records_in(whole))[1:]:
            if record.cls not in links:
                links[record.cls] = _type(record)
                yield f"### {record.cls.__name__}"
                yield _prose(record.cls)
                yield "A list of these values, in this order." if is_array(record) else ""
                yield _fields(record, "Field", is_request)


def _fields(record: Record, title: str, is_request: bool) -> str:
    """Neighbours of the same type share a row."""

    def cells(field: Field) -> tuple[str, ...]:
        if is_request:
            default = "" if field.default in (None, "", [], ()) else _value(field.default)
            return _type(field.kind), default if field.is_optional else "required"
        return (_type(field.kind) + ", or null" * field.is_nullable + "; may be absent" * field.is_optional,)

    rows = [
        (", ".join(f"`{field.name}`" for field in alike), *rest)
        for rest, alike in groupby(fields(record, is_request), cells)
    ]
    if isinstance(record, inspect.TypedDictType):
        rows.append(("…", "There may be more fields."))
    return _table((title, "Type", "Default") if is_request else (title, "Type"), rows)


def _type(kind: inspect.Type) -> str:
    match kind:
        case _ if is_file(kind):
            return "file"
        case inspect.Metadata():
            described = (kind.extra_json_schema or {}).get("description", "")
            return described.partition(" such as")[0].removeprefix("an ") or _type(kind.type)
        case inspect.AnyType():
            return "any JSON"
        case inspect.NoneType():
            return "null"
        case inspect.BoolType():
            return "boolean"
        case inspect.IntType() | inspect.FloatType():
            name = "integer" if isinstance(kind, inspect.IntType) else "number"
            limits = [_figure(limit) for limit in (kind.ge, kind.le) if limit is not None]
            return name + (f" from {' to '.join(limits)}" if kind.ge is not None else _at_most(kind.le, None))
        case inspect.StrType():
            return "text" + _at_most(kind.max_length, MAX_TEXT, " characters")
        case inspect.DateTimeType():
            return "ISO time"
        case inspect.LiteralType():
            return _either([_value(each) for each in kind.values])
        case inspect.UnionType():
            return _either([_type(each) for each in kind.types])
        case inspect.CollectionType():
            return f"list{_at_most(kind.max_length, MAX_ITEMS)} of {_type(kind.item_type)}"
        case inspect.TupleType():
            return f"[{', '.join(map(_type, kind.item_types))}]"
        case inspect.DictType(value_type=inspect.AnyType()):
            return "object"
        case inspect.DictType():
            return f"map from {_type(kind.key_type)} to {_type(kind.value_type)}"
        case _ if isinstance(kind, Record):
            return f"[{kind.cls.__name__}](#{kind.cls.__name__.lower()})"
    raise NotImplementedError(f"No words for {kind}")


def _at_most(limit: float | None, usual: int | None, unit: str = "") -> str:
    return "" if limit is None or limit == usual else f" (up to {_figure(limit)}{unit})"


def _value(value: object) -> str:
    return f"`{value}`" if isinstance(value, str) and value.isidentifier() else f"`{json.dumps(value)}`"


def _figure(number: float) -> str:
    return f"{number:,}" if abs(number) < 1e9 else f"{number:g}".replace("+", "")


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _prose(described: type) -> str:
    """Its own docstring. A dataclass without one makes one up from its signature."""
    text = cleandoc(vars(described).get("__doc__") or "")
    return "" if text.startswith(f"{described.__name__}(") else text


def _gist(row: Operation) -> str:
    return row.summary.splitlines()[0].partition(". ")[0].removesuffix(".")


def _who(row: Operation) -> str:
    return "Anyone" if row.is_scoped else "Admins"


def _anchor(row: Operation) -> str:
    return f"#{row.method.lower()}-{row.route}"


def _table(head: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])
