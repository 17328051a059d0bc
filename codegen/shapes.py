"""Reads the types of requests and replies, as they are in JSON."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias, get_type_hints

from msgspec import NODEFAULT, Struct, inspect, to_builtins

Record: TypeAlias = inspect.StructType | inspect.DataclassType | inspect.TypedDictType


class Field(NamedTuple):
    name: str
    # Without its null.
    kind: inspect.Type
    is_nullable: bool
    # A request need not have it, or a reply may not.
    is_optional: bool
    default: object


def fields(record: Record, is_request: bool) -> Iterator[Field]:
    """A reply holds its defaults too, unless its type leaves them out."""
    omits_defaults = issubclass(record.cls, Struct) and record.cls.__struct_config__.omit_defaults
    # msgspec sorts the fields of a TypedDict.
    order = list(get_type_hints(record.cls)) if isinstance(record, inspect.TypedDictType) else []
    for field in sorted(record.fields, key=lambda field: order.index(field.name) if order else 0):
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        is_optional = not field.required and (is_request or omits_defaults or default is NODEFAULT)
        kinds = field.type.types if isinstance(field.type, inspect.UnionType) else (field.type,)
        others = tuple(kind for kind in kinds if not isinstance(kind, inspect.NoneType))
        may_give_null = others != kinds and not (omits_defaults and default is None)
        yield Field(
            field.encode_name,
            others[0] if len(others) == 1 else inspect.UnionType(others),
            is_nullable=is_optional if is_request else may_give_null,
            is_optional=is_optional,
            default=None if default is NODEFAULT else to_builtins(default),
        )


def record_of(annotation: type) -> Record | None:
    """None for a request or a reply that has no fields."""
    kind = bare(inspect.type_info(annotation))
    return kind if isinstance(kind, Record) and kind.fields else None


def records_in(kind: inspect.Type | None) -> Iterator[Record]:
    """Itself, if it is a record, and all that are inside it."""
    if kind is None or is_file(kind):
        return
    if isinstance(kind, Record):
        yield kind
    for part in _parts(kind):
        yield from records_in(part)


def bare(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def is_file(kind: inspect.Type) -> bool:
    """A path, or a record around one."""
    kinds = [kind, *(field.type for field in getattr(kind, "fields", ()))]
    return any(isinstance(each, inspect.CustomType) and each.cls is Path for each in kinds)


def is_array(record: Record) -> bool:
    """Whether it is sent as a list of its values."""
    return isinstance(record, inspect.StructType) and record.array_like


def _parts(kind: inspect.Type) -> list[inspect.Type]:
    match kind:
        case inspect.Metadata(type=part) | inspect.DictType(value_type=part):
            return [part]
        case inspect.CollectionType(item_type=part):
            return [part]
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            return list(parts)
    return [field.type for field in getattr(kind, "fields", ())]
