"""The types of the requests and replies, for the cards."""

import json

from msgspec import inspect

from codegen.shapes import Record, fields, is_array, record_of, records_in
from copilot_core.api.table import OPERATIONS

_HEAD = """\
// Written by scripts/generate from the sidecar's table of operations. Do not edit.
// Only the map is exported: name a type by its route, with `Fields` and `Reply` of api.ts.

type Nothing = Record<string, never>;

/** By route. The method is POST, unless it is named. An upload takes no JSON. */
"""


def module() -> str:
    rows, declarations = [], dict[type, str]()
    for row in OPERATIONS:
        request, reply = None if row.is_upload else record_of(row.request), record_of(row.reply)
        key = row.route if row.method == "POST" else f'"{row.method} {row.route}"'
        taken = "never" if row.is_upload else _type(request)
        rows.append(f"  /** {row.summary.splitlines()[0]} */\n")
        rows.append(f"  {key}: {{ request: {taken}; reply: {_type(reply)} }};\n")
        for whole, is_request in ((request, True), (reply, False)):
            for record in records_in(whole):
                declarations.setdefault(record.cls, _declaration(record, is_request))
    return "\n".join([f"{_HEAD}export interface Operations {{\n{''.join(rows)}}}\n", *declarations.values()])


def _declaration(record: Record, is_request: bool) -> str:
    members = [
        f"{field.name}{'?' * field.is_optional}: {_type(field.kind)}{' | null' * field.is_nullable}"
        for field in fields(record, is_request)
    ]
    if is_array(record):
        return f"type {_type(record)} = [\n" + "".join(f"  {each},\n" for each in members) + "];\n"
    return f"interface {_type(record)} {{\n" + "".join(f"  {each};\n" for each in members) + "}\n"


def _type(kind: inspect.Type | None) -> str:
    match kind:
        case None:
            return "Nothing"
        case inspect.Metadata():
            return _type(kind.type)
        case inspect.AnyType():
            return "unknown"
        case inspect.NoneType():
            return "null"
        case inspect.BoolType():
            return "boolean"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.StrType() | inspect.DateTimeType():
            return "string"
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.UnionType():
            return " | ".join(map(_type, kind.types))
        case inspect.CollectionType():
            return f"({item})[]" if " | " in (item := _type(kind.item_type)) else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(map(_type, kind.item_types))}]"
        case inspect.DictType():
            return f"Record<{_type(kind.key_type)}, {_type(kind.value_type)}>"
        case _ if isinstance(kind, Record):
            return kind.cls.__name__
    raise NotImplementedError(f"No TypeScript for {kind}")
